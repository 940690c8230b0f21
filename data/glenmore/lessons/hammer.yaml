version: 1
order: 240
option: hammer
title: {en: "Chronicle 4: the Englishman", ko: "연대기4: 해머 오브 더 스콧"}
summary: {en: "Win the England token, and with it a second piece to play.", ko: 잉글랜드 토큰을 차지해 두 번째 말을 부립니다.}
minutes: 5
teaches: [hammer.setup, hammer.token, hammer.turn, hammer.row, hammer.barred]
position: {start: {players: 3, options: [hammer]}}
steps:
  - tell:
      en: This chronicle is for 3 or 4 players. The **Englishman** stands on the rondel where the first A tile would lie, and has a market row of his own, which starts with one coin.
      ko: 3~4인 전용 연대기입니다. **잉글랜드인**은 론델의 첫 A 타일 자리에 서고, 시장에 동전 1개로 시작하는 전용 줄이 생깁니다.
    do: {en: "Set up for three, and find him.", ko: 3인 게임을 세팅하고 잉글랜드인을 찾아보세요.}
    goal: [cites hammer.setup]
    solution: [set-up]
    hints:
      - {en: He will be drawn as a dark diamond., ko: 어두운 마름모로 표시됩니다.}
      - {en: Press “Set up the game”., ko: ‘게임 세팅’을 누르세요.}
    done:
      en: He waits just beyond the five starting tiles, with the England token.
      ko: 잉글랜드인은 시작 타일 다섯 개 바로 너머에서 잉글랜드 토큰과 함께 기다립니다.
  - position: {from: glen, state: {options: [hammer], pieces.englishman: 6, rondel: {6: null, 7: forest}, market.england: 1}}
    tell:
      en: The first player to **pass** him takes the England token. Whoever holds it plays his turns.
      ko: 잉글랜드인을 처음으로 **지나가는** 사람이 잉글랜드 토큰을 가져옵니다. 토큰을 가진 사람이 그의 차례를 진행합니다.
    do: {en: "Win the token, taking a free tile.", ko: 무료 타일을 가져오면서 토큰을 차지하세요.}
    offer: [take]
    goal: [state hammer.holder == red]
    solution: [take space=7]
    hints:
      - {en: Stopping behind him is not enough., ko: 잉글랜드인 뒤에 멈추는 것만으로는 부족합니다.}
      - {en: Take the Forest., ko: 숲을 가져오세요.}
    mistakes:
      - play: [take space=1]
        when: [played take]
        reply: {en: You are still behind him., ko: 아직 잉글랜드인보다 뒤에 있습니다.}
    done:
      en: Those who pass him after you get nothing. We assume that the token can be won again once he has moved.
      ko: 나중에 지나가는 사람은 토큰을 얻지 못합니다. 그가 움직인 뒤에는 다시 얻을 수 있다고 봅니다(추정).
  - position: englishman
    view: market
    settings: {answers: no}
    mark: ["stall:england"]
    tell:
      en: "He is rearmost, and you hold the token. Your first choice: play him **as your own piece**, and pay into his row as if buying."
      ko: 잉글랜드인이 맨 뒤이고 토큰은 내게 있습니다. 첫 번째 선택은 그를 **내 말처럼** 쓰고, 구매하듯 잉글랜드 줄에 돈을 내는 것입니다.
    predict:
      en: You have 4 coins, and take a free tile with him. How many are left?
      ko: 4원을 가지고 잉글랜드인으로 무료 타일을 가져옵니다. 몇 원이 남을까요?
    play: [take space=1]
    answer: state players.red.coins
    reveal: market
    options:
      - 2
      - {is: 3, reply: {en: The space marked 1 is covered. Pay the leftmost empty one., ko: 1 칸에는 이미 동전이 있습니다. 가장 왼쪽 빈칸의 값을 냅니다.}}
      - {is: 4, reply: {en: "The tile is free, but he is not.", ko: 타일은 무료여도 잉글랜드인은 무료가 아닙니다.}}
    hints:
      - {en: Read the England row as you would the wood row., ko: 잉글랜드 줄을 나무 줄처럼 읽으세요.}
      - {en: Its leftmost empty space shows 2., ko: 가장 왼쪽 빈칸은 2입니다.}
    done:
      en: The tile goes into your territory, as on any turn of yours. We assume that its own cost is paid too.
      ko: 타일은 내 차례처럼 내 땅에 놓습니다. 타일 비용도 따로 낸다고 봅니다(추정).
  - view: rondel
    tell:
      en: "Your second choice: move him to a tile and **discard** it, and collect from his row as if selling. Blue has sheep, and is eyeing the Butcher."
      ko: 두 번째 선택은 그를 타일로 옮겨 그 타일을 **없애고**, 판매하듯 잉글랜드 줄에서 돈을 받는 것입니다. 양을 가진 파랑이 정육점을 노리고 있습니다.
    do: {en: "Spoil Blue's plan, and get paid for it.", ko: 파랑의 계획을 망치고 돈도 받으세요.}
    offer: [raze, take space=6]
    goal: [played raze space=6]
    solution: [raze space=6]
    hints:
      - {en: You need not want the tile yourself., ko: 내가 그 타일을 가질 필요는 없습니다.}
      - {en: "Click the Butcher, and choose to discard it.", ko: 정육점을 누르고 없애는 쪽을 고르세요.}
    mistakes:
      - play: [take space=6]
        reply:
          en: That keeps it from Blue, but you pay instead of collecting.
          ko: 파랑은 막았지만 돈을 받기는커녕 냈습니다.
      - play: [raze space=1]
        when: [played raze]
        reply:
          en: You are paid, but the Butcher is still there for Blue.
          ko: 돈은 받았지만 파랑이 노리는 정육점은 그대로 남았습니다.
    done: {en: "Hiring him fills his row, and discarding empties it.", ko: "그를 쓰면 줄이 차고, 타일을 없애면 줄이 빕니다."}
  - position: {from: englishman, state: {market.england: 3}}
    view: market
    settings: {answers: no}
    mark: ["stall:england"]
    tell:
      en: He has been hired several times running. The summary does not cover this case, so we treat his row like any other.
      ko: 잉글랜드인을 여러 번 연달아 썼습니다. 요약룰에는 이 경우가 없어 그의 줄을 다른 줄과 똑같이 봅니다.
    predict: {en: "May you play him as your own piece now?", ko: "지금 그를 내 말처럼 쓸 수 있을까요?"}
    play: [take space=1]
    answer: legal
    options:
      - "no"
      - {is: "yes", reply: {en: There is no empty space to lay the coins on., ko: 동전을 놓을 빈칸이 없습니다.}}
    hints:
      - {en: Hiring him is like buying., ko: 그를 쓰는 것은 구매와 같습니다.}
      - {en: A full row sells nothing., ko: 가득 찬 줄에서는 살 수 없습니다.}
    done: {en: "Then he can only discard a tile, which pays you 3.", ko: "이때는 타일을 없애는 것만 가능하고, 3원을 받습니다."}
  - position: englishman
    mark: ["space:8"]
    predict:
      en: The English fort is one of this chronicle's own tiles. May you take it with the Englishman?
      ko: 잉글랜드 보루는 이 연대기의 타일입니다. 잉글랜드인으로 가져올 수 있을까요?
    play: [take space=8]
    answer: legal
    options:
      - {is: "yes", reply: {en: "You could pay for it, but these tiles are closed to him.", ko: 비용은 낼 수 있지만 그는 이 타일들로 갈 수 없습니다.}}
      - "no"
    hints:
      - {en: He has one limit that your own piece has not., ko: 내 말에는 없는 제한이 그에게 하나 있습니다.}
      - {en: It concerns the tiles that came with him., ko: 그와 함께 들어온 타일에 관한 것입니다.}
    done:
      en: He never moves to this chronicle's tiles, either to take or to discard them.
      ko: 그는 이 연대기의 타일로는 가지 못합니다. 가져올 수도 없앨 수도 없습니다.
  - position:
      from: glen
      state: {options: [hammer], pieces.englishman: 4, rondel: {2: fort, 4: null}, market.england: 1, hammer: {holder: green, passed: yes}}
    tell:
      en: "Green passed him first, and holds the token. There is one more way to get it: gain an **English landmark**."
      ko: 초록이 먼저 지나가 토큰을 가지고 있습니다. 토큰을 얻는 방법이 하나 더 있습니다. **잉글랜드 랜드마크**를 얻는 것입니다.
    do: {en: Take the token from Green., ko: 초록에게서 토큰을 빼앗으세요.}
    offer: [take, pay, place]
    goal: [state hammer.holder == red]
    solution: [take space=2, pay good=stone at=n1e1, place at=s1e1]
    hints:
      - {en: Your own piece may take this chronicle's tiles., ko: 내 말로는 이 연대기의 타일을 가져올 수 있습니다.}
      - {en: "Take the English fort, pay a stone, and build it.", ko: 잉글랜드 보루를 가져와 돌을 내고 지으세요.}
    mistakes:
      - play: [take space=6]
        when: [cites hammer.token, state hammer.holder == green]
        reply: {en: "You passed him, but not first.", ko: 지나가기는 했지만 처음이 아닙니다.}
      - play: [take space=1]
        reply:
          en: The Meadow is no English landmark.
          ko: 양 목장은 잉글랜드 랜드마크가 아닙니다.
    done: {en: His next turn is now yours to play., ko: 이제 그의 다음 차례는 내가 진행합니다.}
