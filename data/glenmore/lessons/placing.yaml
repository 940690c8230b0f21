version: 1
edition: 2
order: 30
title: {en: Where a tile may go, ko: 타일을 놓을 수 있는 곳}
summary: {en: "Stay near a Scotsman, and keep the river whole.", ko: "일꾼 곁에 놓고, 강은 끊기지 않게 잇습니다."}
minutes: 5
teaches: [place.scotsman, place.upright, place.river, place.possible]
position: {from: glen, actions: [take space=1]}
steps:
  - settings: {answers: no}
    tell:
      en: Besides sharing an edge, a new tile must **neighbour a Scotsman**. For that, diagonals count.
      ko: 새 타일은 면이 닿아야 할 뿐 아니라 **일꾼과 이웃**해야 합니다. 이때는 대각선도 이웃입니다.
    do: {en: Build the Meadow against your castle., ko: 양 목장을 고향 성에 붙여 놓으세요.}
    offer: [place]
    goal: [played place at=s1e1]
    solution: [place at=s1e1]
    hints:
      - en: The castle has two free sides. Which is next to the Scotsman?
        ko: 고향 성에는 빈 면이 둘 있습니다. 일꾼과 이웃한 쪽은 어디인가요?
    mistakes:
      - play: [place at=e2]
        when: [refused place.scotsman]
        reply: {en: Your Scotsman is too far from there., ko: 그 자리는 일꾼에게서 너무 멉니다.}
      - play: [place at=n1w1]
        when: [played place]
        reply: {en: "That is allowed, but it shares no edge with the castle.", ko: 놓을 수는 있지만 고향 성과 면이 닿지 않습니다.}
    done: {en: Your Scotsmen decide where the territory can grow., ko: 땅이 어느 쪽으로 넓어질지는 일꾼의 위치가 정합니다.}
  - position: {from: glen, state: {players.red.land: {n1: null, e1.scots: 1}}, actions: [take space=4]}
    settings: {answers: no}
    tell:
      en: The Crag has a **river**. You may have only one, and tiles are **never turned**.
      ko: 강변 바위에는 **강**이 흐릅니다. 내 땅의 강은 한 줄기뿐이어야 하고, 타일은 **돌릴 수 없습니다**.
    rests_on: [place.river]
    predict: {en: "On how many spots could the Crag go?", ko: "강변 바위를 놓을 수 있는 자리는 몇 군데일까요?"}
    answer: fact spots
    asks: [place.upright]
    options:
      - is: 1
        reply: {en: "A river has two ends, and each has a Scotsman beside it.", ko: "강의 끝은 둘이고, 양쪽 모두 곁에 일꾼이 있습니다."}
      - 2
      - is: 4
        reply: {en: "To branch north or south, the tile would have to be turned.", ko: 강이 남북으로 갈라지려면 타일을 돌려야 합니다.}
    hints:
      - {en: "Where can its river join yours?", ko: "내 강에 이어지는 자리는 어디인가요?"}
    done: {en: Your river is always one straight row., ko: 내 강은 언제나 가로 한 줄입니다.}
  - position: {from: glen, state: {players.red.land.n1: null}, actions: [take space=4]}
    settings: {answers: no}
    tell: {en: This time your castle is empty., ko: 이번에는 고향 성에 일꾼이 없습니다.}
    do: {en: Build the Crag., ko: 강변 바위를 놓으세요.}
    offer: [place]
    goal: [played place]
    solution: [place at=w1]
    hints:
      - {en: Only one end of the river is next to your Scotsman., ko: 강의 두 끝 중 일꾼과 이웃한 곳은 하나뿐입니다.}
    mistakes:
      - play: [place at=e2]
        reply: {en: "The river would fit, but no Scotsman is near that end.", ko: 강은 이어지지만 그쪽 끝에는 곁에 일꾼이 없습니다.}
      - play: [place at=n1 turned=yes]
        reply:
          en: In other tile games you could. Here every tile stays upright.
          ko: 다른 타일 게임과 달리, 여기서는 모든 타일을 정방향으로 놓습니다.
      - play: [place at=s1e1]
        when: [refused place.river]
        reply: {en: "Off the river's row, it would start a second river.", ko: 강줄기를 벗어나면 두 번째 강이 생깁니다.}
    done: {en: "An edge, a Scotsman and the river: check all three.", ko: "면, 일꾼, 강. 세 가지를 모두 확인하세요."}
  - position: {from: glen, state: {players.red.land: {home.scots: 0, n1e1.scots: 1}}, actions: [take space=1]}
    settings: {answers: no}
    tell: {en: Your Scotsman has moved to the Quarry., ko: 일꾼이 채석장으로 옮겨 갔습니다.}
    rests_on: [place.edge, place.scotsman, place.river]
    this_table:
      river-end: {en: A tile with no river may not block the river's end., ko: 강이 없는 타일로 강 끝을 막을 수 없습니다.}
    predict: {en: "Where may the Meadow go?", ko: "양 목장을 놓을 수 있는 자리는 어디일까요?"}
    which: can place at={}
    options:
      - is: e2
        at: spot:e2
        reply: {en: The river would run into the Meadow and stop., ko: 강이 양 목장에 막혀 끊어집니다.}
      - {is: n1e2, at: "spot:n1e2"}
      - is: n2e2
        at: spot:n2e2
        reply: {en: "It is near the Scotsman, but touches only at a corner.", ko: 일꾼과는 이웃하지만 꼭짓점만 닿습니다.}
      - is: s1e1
        at: spot:s1e1
        reply: {en: "It shares an edge, but no Scotsman is near.", ko: 면은 닿지만 곁에 일꾼이 없습니다.}
    hints:
      - {en: Each of three spots breaks a different rule., ko: 세 자리는 저마다 다른 조건에 걸립니다.}
    done: {en: Each spot now shows what speaks for or against it., ko: 이제 자리마다 놓을 수 있는지와 그 이유가 보입니다.}
  - position: {from: glen, state: {rondel: {10: tavern, 11: piper}, players.red.land: {home.scots: 0, n2: {tile: meadow, scots: 1}}}}
    tell:
      en: You may take a tile only if it **fits somewhere**. Your only Scotsman has wandered far north of the river.
      ko: 타일은 **놓을 자리가 있어야** 가져올 수 있습니다. 하나뿐인 내 일꾼은 강에서 멀리 북쪽에 가 있습니다.
    do: {en: "Find the tile that fits nowhere, and try to take it.", ko: "놓을 자리가 없는 타일을 찾아, 가져오려고 해 보세요."}
    offer: [take]
    goal: [refused place.possible]
    solution: [take space=4]
    hints:
      - {en: "Which tile can only go at an end of the river?", ko: "강 끝에만 놓을 수 있는 타일은 무엇인가요?"}
    mistakes:
      - play: [take space=1]
        when: [played take]
        reply: {en: That one you may take. Look for a river., ko: 그 타일은 가져올 수 있습니다. 강이 있는 타일을 찾으세요.}
    done:
      en: It is free, yet out of reach. Keep a Scotsman near the river.
      ko: 무료인데도 가져올 수 없습니다. 강 가까이에 일꾼을 하나 두세요.
  - position: {from: glen, state: {players.red.land: {home.scots: 0, n1e1.scots: 1}}}
    tell: {en: Your Scotsman is back on the Quarry., ko: 일꾼이 채석장으로 돌아왔습니다.}
    do: {en: "Make your river longer, without paying anything.", ko: 아무 비용도 내지 않고 내 강을 늘리세요.}
    offer: [take, place]
    goal: [played take space=4, played place]
    solution: [take space=4, place at=e2]
    hints:
      - {en: "Two tiles have a river, and one is free.", ko: "강이 있는 타일은 둘이고, 그중 하나는 무료입니다."}
      - {en: The Quarry is diagonal to the river's east end., ko: 채석장은 강의 동쪽 끝과 대각선으로 이웃합니다.}
    mistakes:
      - play: [take space=11]
        reply: {en: "The Ford has a river, but costs a stone.", ko: 나루 마을에도 강이 있지만 돌을 내야 합니다.}
      - play: [take space=1]
        when: [played take, state pieces.red != 4]
        reply: {en: That tile has no river., ko: 그 타일에는 강이 없습니다.}
      - play: [take space=4, place at=w1]
        reply: {en: No Scotsman is near that end., ko: 그쪽 끝에는 곁에 일꾼이 없습니다.}
    done: {en: A Scotsman need not stand on the river to build it., ko: "일꾼이 강 타일에 서 있지 않아도, 이웃하기만 하면 강을 이을 수 있습니다."}
