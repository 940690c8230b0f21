version: 1
order: 30
title: {en: Where a tile may go, ko: 타일을 놓을 수 있는 곳}
summary: {en: "Stay near a Scotsman, and keep the river whole.", ko: "일꾼 곁에 놓고, 강은 끊기지 않게 잇습니다."}
minutes: 5
teaches: [place.scotsman, place.upright, place.river, place.possible]
position: {from: glen, actions: [take space=1]}
steps:
  - tell:
      en: Sharing an edge is not enough. A new tile must also **neighbour a Scotsman**, and for this diagonals count. Your only Scotsman stands on the home village.
      ko: 면이 닿는 것만으로는 부족합니다. 새 타일은 **일꾼과 이웃**해야 하고, 이때는 대각선도 인정됩니다. 지금 일꾼은 시작 마을에 하나뿐입니다.
    settings: {answers: no}
    mark: ["spot:n1w1"]
    predict:
      en: May the Meadow go on the ringed spot, left of the Forest?
      ko: 양 목장을 숲 왼쪽의 표시된 자리에 놓을 수 있을까요?
    play: [place at=n1w1]
    answer: legal
    options:
      - "yes"
      - {is: "no", reply: {en: "It shares an edge with the Forest, and a Scotsman may be diagonal to it.", ko: "숲과 면이 닿고, 일꾼은 대각선에 있어도 됩니다."}}
    hints:
      - {en: Check the two conditions one at a time., ko: 두 조건을 하나씩 확인하세요.}
      - {en: "The edge may be with any tile, not just the Scotsman's.", ko: 면은 일꾼이 선 타일이 아니라 어느 타일과 닿아도 됩니다.}
    done:
      en: An edge with any tile; a Scotsman on any of the eight neighbours.
      ko: 면은 아무 타일과, 일꾼은 둘레 여덟 칸 중 어디든.
  - settings: {answers: no}
    do:
      en: Now place the Meadow so that it shares an edge with your castle.
      ko: 이번에는 고향 성과 면이 닿도록 양 목장을 놓으세요.
    offer: [place]
    goal: [played place at=s1e1]
    solution: [place at=s1e1]
    hints:
      - {en: The castle has two free sides., ko: 고향 성에는 비어 있는 면이 둘 있습니다.}
      - {en: Only the spot below it is next to the Scotsman., ko: 그중 아래쪽만 일꾼과 이웃합니다.}
    mistakes:
      - play: [place at=e2]
        when: [refused place.scotsman]
        reply: {en: Your Scotsman is two tiles from there., ko: 그 자리는 일꾼에게서 두 칸 떨어져 있습니다.}
      - play: [place at=n1w1]
        when: [played place]
        reply:
          en: That spot is allowed, but it shares no edge with the castle.
          ko: 놓을 수는 있지만 고향 성과 면이 닿지 않습니다.
    done: {en: Your Scotsmen decide where the territory can grow., ko: 땅이 어느 쪽으로 자랄지는 일꾼의 위치가 정합니다.}
  - position: {from: glen, actions: [take space=4]}
    settings: {answers: no}
    tell:
      en: The Crag has a **river** on it, running from left to right. You may have only one river, so it must carry on the one that you have.
      ko: 강변 바위에는 좌우로 흐르는 **강**이 있습니다. 강은 하나만 있을 수 있으므로 지금 있는 강에 이어야 합니다.
    do: {en: Place the Crag., ko: 강변 바위를 놓으세요.}
    offer: [place]
    goal: [played place]
    solution: [place at=w1]
    hints:
      - {en: The river has two ends., ko: 강에는 끝이 두 군데 있습니다.}
      - {en: Only its left end is next to your Scotsman., ko: 일꾼과 이웃한 곳은 왼쪽 끝뿐입니다.}
    mistakes:
      - play: [place at=e2]
        reply: {en: "The river would fit, but no Scotsman is near that end.", ko: 강은 이어지지만 그쪽 끝은 일꾼과 이웃하지 않습니다.}
      - play: [place at=s1e1]
        when: [refused place.river]
        reply: {en: Off the river's line it would be a second river., ko: 강줄기를 벗어나면 두 번째 강이 됩니다.}
    done: {en: A river tile has two possible spots at most., ko: 강 타일을 놓을 수 있는 곳은 많아야 두 군데입니다.}
  - position: {from: glen, actions: [take space=4]}
    settings: {answers: no}
    mark: ["spot:s1e1"]
    predict:
      en: Could you turn the Crag sideways, so that its river branches down from the castle?
      ko: 강변 바위를 옆으로 돌려, 강이 고향 성에서 아래로 갈라지게 놓을 수 있을까요?
    play: [place at=s1e1 turned=yes]
    answer: legal
    options:
      - {is: "yes", reply: {en: In other tile games you could. Here every tile stays upright., ko: "다른 타일 게임이라면 되겠지만, 여기서는 모든 타일을 정방향으로 놓습니다."}}
      - "no"
    hints:
      - {en: Look at how all your tiles lie., ko: 내 타일들이 놓인 방향을 보세요.}
      - {en: A tile has a top and a bottom., ko: 타일에는 위아래가 있습니다.}
    done:
      en: Tiles are never rotated, so the river is always one straight row.
      ko: 타일은 돌리지 않으므로 강은 언제나 가로 한 줄입니다.
  - position: {from: glen, state: {players.red.land: {home: {scots: 0}, n1e1: {scots: 1}}}, actions: [take space=1]}
    settings: {answers: no}
    tell:
      en: "The river also limits tiles that have none: one laid at the river's end would **cut it off**. Your Scotsman now stands on the Quarry."
      ko: 강은 강이 없는 타일에도 영향을 줍니다. 강 끝에 놓으면 **강이 끊기기** 때문입니다. 이제 일꾼은 채석장에 있습니다.
    do: {en: Place the Meadow to the right of your territory., ko: 양 목장을 내 땅의 오른쪽에 놓으세요.}
    offer: [place]
    goal: [played place at=n1e2]
    solution: [place at=n1e2]
    hints:
      - en: Two spots on the right share an edge and are near the Scotsman.
        ko: 오른쪽에서 면이 닿고 일꾼과도 이웃한 자리는 둘입니다.
      - {en: "Keep the river's end free: go right of the Quarry.", ko: 강 끝은 비워 두고 채석장 오른쪽에 놓으세요.}
    mistakes:
      - play: [place at=e2]
        reply:
          en: The river would run into the Meadow and stop. That spot is for a river tile.
          ko: 강이 양 목장에 막힙니다. 그 자리는 강 타일의 자리입니다.
      - play: [place at=n2e1]
        when: [played place]
        reply:
          en: That spot is allowed, but it lies above your territory, not to its right.
          ko: 놓을 수는 있지만 내 땅의 오른쪽이 아니라 위쪽입니다.
    done: {en: Both ends of the river are kept for river tiles., ko: 강의 양 끝은 강 타일만 놓을 수 있습니다.}
  - position: {from: glen, state: {players.red.land: {home: {scots: 0}, n2: {tile: meadow, scots: 1}}}}
    view: territory
    tell:
      en: Your Scotsman has wandered north. Before you take a tile, check that it fits somewhere.
      ko: 일꾼이 북쪽으로 멀리 올라갔습니다. 타일을 가져오기 전에 놓을 자리가 있는지부터 확인하세요.
    predict:
      en: May you take the Crag, a free river tile, from the rondel now?
      ko: 지금 론델에서 무료 강 타일인 강변 바위를 가져올 수 있을까요?
    play: [take space=4]
    answer: legal
    options:
      - {is: "yes", reply: {en: "It costs nothing, but where would it go?", ko: "비용은 없지만 어디에 놓을 수 있을까요?"}}
      - "no"
    hints:
      - {en: It could only go at an end of the river., ko: 강 타일은 강 끝에만 놓을 수 있습니다.}
      - {en: Neither end is next to the Scotsman., ko: 어느 쪽 끝도 일꾼과 이웃하지 않습니다.}
    done:
      en: We assume that a tile with no spot cannot be taken. Keep a Scotsman near an end of the river.
      ko: 놓을 자리가 없는 타일은 가져올 수 없다고 봅니다(추정). 강 끝 가까이에 일꾼을 하나 두세요.
