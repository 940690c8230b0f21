version: 1
edition: 2
order: 240
option: hammer
title: {en: "Chronicle 4: the Englishman", ko: "연대기4: 해머 오브 더 스콧"}
summary: {en: "Win the England token, and with it a second piece to play.", ko: 잉글랜드 토큰을 차지해 두 번째 말을 부립니다.}
minutes: 5
teaches: [hammer.setup, hammer.token, hammer.turn, hammer.row, hammer.barred]
position: {start: {players: 3, options: [hammer]}}
steps:
  - tell:
      en: With three or four players, the **Englishman** waits on the rondel. The first to **pass** him takes his token, and plays his turns.
      ko: 3~4인 전용입니다. 론델에 선 **잉글랜드인**을 처음 **지나가는** 사람이 토큰을 가져오고, 잉글랜드인의 차례를 대신 진행합니다.
    do: {en: "Set up, then win the token.", ko: 세팅한 다음 토큰을 차지하세요.}
    chance: [red, blue, forest, quarry, field, meadow, pasture, grove, village, piper, mill]
    offer: [set-up, take]
    goal: [state hammer.holder == red]
    solution: [set-up, take space=9]
    reveal: rondel
    hints:
      - {en: He is the diamond with a crown. Take any tile beyond him., ko: 왕관이 그려진 마름모가 잉글랜드인입니다. 그 너머의 타일을 가져오세요.}
    mistakes:
      - play: [set-up, take space=7]
        when: [played take]
        reply: {en: You are still behind him., ko: 아직 잉글랜드인보다 뒤에 있습니다.}
    done:
      en: The token is yours. Those who follow you past him get nothing.
      ko: 토큰은 내 것입니다. 뒤따라 지나가는 사람은 토큰을 얻지 못합니다.
  - position: englishman
    view: market
    settings: {answers: no}
    tell:
      en: He is last, so you choose. You may play him **as your own piece**, paying into his market row as if buying.
      ko: 잉글랜드인이 맨 뒤이니 내가 고릅니다. 하나는 구매하듯 시장의 잉글랜드 줄에 돈을 내고 **내 말처럼** 쓰는 것입니다.
    rests_on: [hammer.row]
    predict: {en: "Where would your coins go?", ko: "동전을 어느 칸에 놓게 될까요?"}
    play: [take space=1]
    answer: value hammer.turn
    reveal: market
    options:
      - is: 1
        at: stall:england-0
        reply: {en: That space got its coin at set-up., ko: 그 칸에는 세팅 때 놓은 동전이 있습니다.}
      - {is: 2, at: "stall:england-1"}
      - is: 3
        at: stall:england-2
        reply: {en: "It is empty, but not the leftmost.", ko: 비어 있지만 가장 왼쪽 빈칸이 아닙니다.}
    hints:
      - {en: Read his row as you would the wood row., ko: 잉글랜드 줄도 나무 줄과 똑같이 보세요.}
    done: {en: "For 2 coins you get a whole extra turn, in your own territory.", ko: 2원으로 내 땅에서 한 차례를 더 하는 셈입니다.}
  - view: rondel
    tell:
      en: Or move him to a tile and **discard** it, collecting from his row as if selling. Blue has two sheep to convert.
      ko: 또 하나는 잉글랜드인을 옮겨 그 타일을 **없애고**, 판매하듯 잉글랜드 줄에서 돈을 받는 것입니다. 파랑은 양 2개를 승점으로 바꾸려 합니다.
    rests_on: [hammer.row]
    do: {en: "Spoil Blue's plan, and get paid for it.", ko: 파랑의 계획을 망치고 돈도 받으세요.}
    offer: [raze, take space=6]
    goal: [played raze space=6]
    solution: [raze space=6]
    hints:
      - {en: "Which tile turns sheep into points?", ko: "양을 승점으로 바꾸는 타일은 무엇인가요?"}
      - {en: "Click the Butcher, and choose to discard it.", ko: 정육점을 누르고 없애는 쪽을 고르세요.}
    mistakes:
      - play: [take space=6]
        reply: {en: "That keeps it from Blue, but you pay instead of collecting.", ko: 파랑은 막았지만 돈을 받기는커녕 냈습니다.}
      - play: [raze space=1]
        when: [played raze]
        reply: {en: "You are paid, but the Butcher is still there for Blue.", ko: 돈은 받았지만 파랑이 노리는 정육점은 그대로 남았습니다.}
    done: {en: "Hiring him fills his row, and discarding empties it.", ko: "내 말처럼 쓰면 줄이 차고, 타일을 없애면 줄이 빕니다."}
  - position: {from: englishman, state: {market.england: 0}}
    view: market
    settings: {answers: no}
    mark: ["stall:england"]
    tell:
      en: With his row **full**, he cannot be hired. With it **empty**, he may still discard, taking whatever lies there.
      ko: 잉글랜드 줄이 **가득 차면** 내 말처럼 쓸 수 없습니다. **비어 있어도** 타일은 없앨 수 있고, 줄에 있는 만큼만 받습니다.
    predict:
      en: You have 4 coins, and discard with him. How many then?
      ko: 4원을 가지고 잉글랜드인으로 타일을 없앱니다. 그 뒤에는 몇 원일까요?
    play: [raze space=6]
    answer: state players.red.coins
    reveal: market
    options:
      - is: 3
        reply: {en: You pay only to hire him., ko: 돈은 내 말처럼 쓸 때만 냅니다.}
      - 4
      - is: 5
        reply: {en: His row has no coin to give you., ko: 잉글랜드 줄에는 받을 동전이 없습니다.}
    hints:
      - {en: "What lies on his row?", ko: "잉글랜드 줄에 무엇이 놓여 있나요?"}
    done: {en: "Spoiling a tile is always possible, just not always paid.", ko: "타일은 언제든 없앨 수 있지만, 늘 돈을 받는 것은 아닙니다."}
  - position: englishman
    tell:
      en: "He never moves to a tile of **his own chronicle**, marked :chronicle: here."
      ko: "잉글랜드인은 **이 연대기의 타일**로는 가지 못합니다. 여기서는 :chronicle: 표시가 있는 타일입니다."
    do: {en: "Find the tile that is closed to him, and try to discard it.", ko: "잉글랜드인이 갈 수 없는 타일을 찾아, 없애려고 해 보세요."}
    offer: [raze]
    goal: [refused hammer.barred]
    solution: [raze space=8]
    hints:
      - {en: Look at each tile's top right., ko: 타일의 오른쪽 위를 보세요.}
    mistakes:
      - play: [raze space=1]
        when: [played raze]
        reply: {en: "He can go there. Look for :chronicle:.", ko: "그 타일로는 갈 수 있습니다. :chronicle: 표시를 찾으세요."}
    done:
      en: He can neither take it nor discard it. Your own piece can go there.
      ko: 잉글랜드인으로는 가져올 수도 없앨 수도 없습니다. 내 말로는 갈 수 있습니다.
  - position:
      from: glen
      state: {options: [hammer], pieces.englishman: 4, rondel: {2: garrison, 4: null, 7: fort}, market.england: 1, hammer: {holder: green, passed: yes}}
    tell:
      en: Green passed him first. But gaining an **English landmark** wins the token too.
      ko: 초록이 먼저 지나가 토큰을 가졌습니다. 하지만 **잉글랜드 랜드마크**를 얻어도 토큰을 가져옵니다.
    do: {en: Take the token from Green., ko: 초록에게서 토큰을 빼앗으세요.}
    offer: [take, pay, place at=n1w1|s1w1|s1e1]
    goal: [state hammer.holder == red]
    solution: [take space=7, pay good=stone at=n1e1, place at=s1e1]
    reveal: rondel
    hints:
      - en: "You need a tile with both :landmark: and :chronicle:."
        ko: ":landmark: 표시와 :chronicle: 표시가 모두 있는 타일이 필요합니다."
      - {en: "Take the English fort, pay a stone, and build it.", ko: 잉글랜드 보루를 가져와 돌을 내고 지으세요.}
    mistakes:
      - play: [take space=2]
        reply: {en: "The Garrison is English, but no landmark.", ko: 주둔지는 이 연대기의 타일이지만 랜드마크가 아닙니다.}
      - play: [take space=8]
        reply: {en: "The Abbey is a landmark, but not an English one.", ko: 수도원은 랜드마크지만 잉글랜드 랜드마크가 아닙니다.}
      - play: [take space=6]
        when: [played take, state pieces.red != 7]
        reply:
          en: That is no English landmark, and passing him now is too late.
          ko: 잉글랜드 랜드마크가 아니고, 이제 와서 지나가 봐야 소용없습니다.
    done: {en: His next turn is now yours to play., ko: 이제 잉글랜드인의 다음 차례는 내가 진행합니다.}
