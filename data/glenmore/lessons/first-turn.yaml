version: 1
order: 10
title: {en: Your first turn, ko: 첫 차례}
summary:
  en: "What the game is about, and one whole turn: move, place, activate."
  ko: 어떤 게임인지 알아보고 전진, 배치, 활성화까지 한 차례를 해 봅니다.
minutes: 5
teaches: [setup.stacks, setup.rondel, setup.home, setup.coins, turn.rearmost, turn.advance, place.edge, activate.neighbours]
position: glen
steps:
  - tell:
      en: You head a Scottish clan, and build its territory from tiles. The most **points** win. They come mainly from having more landmarks, whisky and persons than your rivals, while a sprawling territory loses points at the end.
      ko: 여러분은 스코틀랜드 클랜의 수장이 되어 타일로 땅을 가꿉니다. **승점**이 가장 많으면 이깁니다. 승점은 주로 랜드마크, 위스키, 인물을 남보다 많이 모아 얻고, 땅이 너무 넓으면 마지막에 승점을 잃습니다.
    view: territory
  - position: {start: {players: 4}}
    tell:
      en: Tiles come from four stacks, A to D, onto a ring called the **rondel**. The players' pieces stand on it in a row, in random order, with the starting tiles ahead of them.
      ko: 타일은 A~D 네 더미에서 **론델**이라는 고리로 나옵니다. 각자의 말(일꾼 하나)을 무작위 순서로 론델에 나란히 세우고 그 앞에 시작 타일을 놓습니다.
    do: {en: Set up a game for four., ko: 4인 게임을 세팅하세요.}
    chance: [red, blue, green, forest, quarry, field, meadow, pasture, village, grove, distillery, piper]
    goal: [state stage == play]
    solution: [set-up]
    hints:
      - {en: There is only one thing to do., ko: 지금 할 수 있는 일은 하나뿐입니다.}
      - {en: Press “Set up the game” under the board., ko: 보드 아래의 ‘게임 세팅’을 누르세요.}
    done:
      en: "Everyone has a home tile with one Scotsman, and 5, 6, 7 or 8 coins in turn order. One space of the rondel stays empty: it marks the back of the line."
      ko: 각자 일꾼 하나가 선 고향 타일과, 턴 순서대로 5, 6, 7, 8원을 받았습니다. 론델의 한 칸은 비워 두어 줄의 맨 뒤를 표시합니다.
  - tell:
      en: You are Red. The **rearmost** piece always plays, and that is you. Move clockwise to any tile, however far, pay its cost and take it.
      ko: 여러분은 빨강입니다. 항상 **맨 뒤의 말**이 진행하는데, 지금은 여러분입니다. 시계 방향으로 원하는 타일까지 가서 비용을 내고 가져옵니다.
    do:
      en: Take the nearest free tile that makes wood. Click it on the rondel.
      ko: 나무를 생산하는 무료 타일 중 가장 가까운 것을 가져오세요. 론델에서 그 타일을 누르면 됩니다.
    offer: [take]
    goal: [played take space=4]
    solution: [take space=4]
    hints:
      - en: The line marked ▸ says what a tile makes. Two tiles make wood.
        ko: "▸ 줄이 그 타일의 생산물입니다. 나무를 생산하는 타일은 둘입니다."
      - {en: The Forest lies just ahead of Yellow., ko: 숲은 노랑 바로 앞에 있습니다.}
    mistakes:
      - play: [take space=5]
        reply: {en: "A legal move, but the Quarry makes stone.", ko: 가능한 수지만 채석장은 돌을 생산합니다.}
      - play: [take space=10]
        reply:
          en: The Grove makes wood too, but it lies far ahead, and you would wait long for your next turn. Take the nearer one.
          ko: 강변 숲도 나무를 생산하지만 너무 멀어 다음 차례까지 오래 기다려야 합니다. 가까운 쪽을 가져오세요.
      - play: [take space=6]
        when: [played take]
        reply:
          en: A legal move, but that tile makes no wood. Read the line marked ▸.
          ko: 가능한 수지만 그 타일은 나무를 생산하지 않습니다. ▸ 줄을 읽어 보세요.
    done: {en: Your piece now stands on the Forest's space. The tile is in your hand. The board has turned to your territory., ko: 내 말은 숲이 있던 칸에 서고 타일은 내 손에 들어왔습니다. 화면은 내 땅으로 바뀌었습니다.}
  - tell:
      en: "This is your territory: a village and a castle on a river. The triangle is your Scotsman. A new tile must share a whole **edge** with a tile that you have."
      ko: 여기가 내 땅입니다. 강을 낀 마을과 성이 있고, 삼각형은 내 일꾼입니다. 새 타일은 내 땅과 한 **면**이 맞닿아야 합니다.
    do: {en: Place the Forest in the empty spot above your home village., ko: 숲을 시작 마을 바로 위쪽 빈자리에 놓으세요.}
    offer: [place]
    goal: [played place at=n1]
    solution: [place at=n1]
    hints:
      - {en: Spots with a tick are allowed., ko: "✓ 표시가 있는 자리에 놓을 수 있습니다."}
      - {en: Click the spot above the tile with the triangle on it., ko: 삼각형이 서 있는 타일의 바로 위 자리를 누르세요.}
    mistakes:
      - play: [place at=n1w1]
        when: [refused place.edge]
        reply:
          en: That spot touches only at a corner. Tiles join edge to edge.
          ko: 그 자리는 꼭짓점만 닿습니다. 타일은 면끼리 붙여야 합니다.
      - play: [place at=s1]
        when: [played place]
        reply:
          en: That spot is allowed too, but it is not straight above the home village.
          ko: 놓을 수는 있지만 시작 마을의 바로 위가 아닙니다.
    done:
      en: The new tile and every tile around it, diagonals too, now carry a ★.
      ko: 새 타일과 그 둘레의 타일(대각선 포함)에 ★이 붙었습니다.
  - tell:
      en: Placing a tile **activates** it and its neighbours. You use each ★ tile's effect once, in any order. This is how a territory earns.
      ko: 타일을 놓으면 그 타일과 이웃이 **활성화**됩니다. ★ 타일의 효과를 원하는 순서로 한 번씩 받습니다. 땅은 이렇게 수입을 냅니다.
    do: {en: "Make one wood, then end your turn. Moving your Scotsman comes in a later lesson.", ko: 나무 1개를 생산하고 차례를 마치세요. 일꾼 이동은 나중에 배웁니다.}
    offer: [activate at=n1, end-turn]
    goal: [count players.red.land.n1.goods == 1, played end-turn]
    solution: [activate at=n1, end-turn]
    chance: [fair]
    hints:
      - {en: "The new tile activates too, at once.", ko: 방금 놓은 타일도 바로 활성화됩니다.}
      - {en: "Click the Forest, then press “End the turn”.", ko: 숲을 누른 다음 ‘차례 마치기’를 누르세요.}
    mistakes:
      - play: [end-turn]
        reply:
          en: The turn is over and the Forest made nothing. Activate it first.
          ko: 숲이 아무것도 생산하지 못한 채 차례가 끝났습니다. 먼저 활성화하세요.
    done:
      en: "That is a whole turn: move, place, activate. A new tile has been laid at the head of the line."
      ko: 전진, 배치, 활성화. 이것이 한 차례입니다. 줄의 맨 앞에는 새 타일이 놓였습니다.
  - position:
      from: opening
      state: {pieces: {red: 0, blue: 4, green: 1, yellow: 3}, rondel: {2: forest, 4: null}}
    tell:
      en: Here is another game. The players sit in the order Red, Blue, Green, Yellow.
      ko: 다른 판을 봅시다. 플레이어는 빨강, 파랑, 초록, 노랑 순으로 앉아 있습니다.
    predict: {en: "Red takes the Forest. Who plays next?", ko: "빨강이 숲을 가져옵니다. 다음은 누구 차례일까요?"}
    mark: ["space:2"]
    play: [take space=2, place at=n1, end-turn]
    answer: fact next
    options:
      - {is: red, say: {en: Red, ko: 빨강}, reply: {en: "To reach the Forest, Red has to pass Green.", ko: 숲까지 가려면 빨강은 초록을 지나야 합니다.}}
      - {is: blue, say: {en: Blue, ko: 파랑}, reply: {en: Seats do not matter. Only the rondel does., ko: 앉은 순서는 상관없습니다. 론델만 보세요.}}
      - {is: green, say: {en: Green, ko: 초록}}
    hints:
      - {en: Picture Red's piece on the Forest., ko: 빨강 말이 숲 칸에 서 있다고 생각해 보세요.}
      - {en: "Which piece is then at the back of the line?", ko: "그때 줄의 맨 뒤에는 어느 말이 있나요?"}
    done:
      en: Turns never go round the table. The rearmost piece plays.
      ko: 차례는 앉은 순서로 돌지 않습니다. 맨 뒤의 말이 진행합니다.
