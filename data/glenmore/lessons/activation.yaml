version: 1
order: 40
title: {en: Making the land work, ko: 땅을 일하게 하기}
summary:
  en: Choose the richest spot, then activate in the best order.
  ko: 가장 알찬 자리를 고르고, 가장 좋은 순서로 활성화합니다.
minutes: 6
teaches: [activate.once, activate.storage, activate.move, activate.convert, activate.optional]
position: {from: glen, actions: [take space=2, pay good=wood at=n1]}
steps:
  - tell:
      en: A tile can have two effects. The one marked **Once** (bottom left on a real tile) comes only when you place it. The one marked **▸** (bottom right) comes whenever it activates.
      ko: 타일의 효과는 두 가지입니다. **1회** 효과(실제 타일의 왼쪽 아래)는 놓을 때만, **▸** 효과(오른쪽 아래)는 활성화될 때마다 받습니다.
    settings: {answers: no}
    do: {en: Place the Village where the most tiles will activate., ko: 가장 많은 타일이 활성화되는 자리에 마을을 놓으세요.}
    offer: [place]
    goal: [count ready == 4]
    solution: [place at=s1e1]
    hints:
      - {en: "Count each spot's neighbours, diagonals included.", ko: 자리마다 이웃한 타일을 대각선까지 세어 보세요.}
      - {en: Below the castle it touches three tiles., ko: 고향 성 아래 자리는 타일 세 개와 이웃합니다.}
    mistakes:
      - play: [place at=n1w1]
        when: [count ready == 3]
        reply:
          en: There it activates itself and two more. Another spot has three neighbours.
          ko: 거기서는 자신과 두 타일만 활성화됩니다. 이웃이 셋인 자리가 있습니다.
    done:
      en: The Village's one-time effect put a new Scotsman on it, and four tiles are ready.
      ko: 마을의 일회성 효과로 새 일꾼이 섰고, 타일 네 개를 활성화할 수 있습니다.
  - tell:
      en: A **move** takes one Scotsman to a neighbouring tile, diagonals included. Scotsmen in your castle will score.
      ko: "**이동** 1회는 일꾼 하나를 이웃한 타일(대각선 포함)로 옮깁니다. 고향 성에 있는 일꾼은 점수가 됩니다."
    do:
      en: Activate a tile that gives a move, and walk a Scotsman into the castle.
      ko: 이동을 주는 타일을 활성화해 일꾼 하나를 고향 성으로 옮기세요.
    offer: [activate, walk]
    goal: [state players.red.land.e1.scots == 1]
    solution: [activate at=s1e1, walk start=s1e1 to=e1]
    within: 5
    hints:
      - {en: The villages and the castle each give one move., ko: 두 마을과 고향 성이 각각 이동 1회를 줍니다.}
      - {en: "Click the new Village, then the castle.", ko: 새 마을을 누른 다음 고향 성을 누르세요.}
    mistakes:
      - play: [activate at=n1]
        reply:
          en: The Forest is not next to the new tile, so it does not activate.
          ko: 숲은 새 타일과 이웃하지 않아 활성화되지 않습니다.
      - play: [activate at=home, walk start=home to=n1]
        when: [played walk]
        reply:
          en: That move led to another tile. The castle lies right of the home village.
          ko: 다른 타일로 옮겼습니다. 고향 성은 시작 마을의 오른쪽입니다.
    done:
      en: A move from any tile may be used by any of your Scotsmen.
      ko: 어느 타일에서 받은 이동이든 아무 일꾼에게나 쓸 수 있습니다.
  - predict:
      en: Two more moves are ready, but your Scotsmen stand well. May you end the turn without using them?
      ko: 이동이 두 번 더 남았지만 일꾼 위치가 마음에 듭니다. 쓰지 않고 차례를 마쳐도 될까요?
    play: [activate at=s1, end-turn]
    answer: legal
    options:
      - "yes"
      - {is: "no", reply: {en: "We treat effects as offers, not duties.", ko: 효과는 의무가 아니라 선택이라고 봅니다.}}
    hints:
      - {en: "Would it make sense to be forced out of your castle?", ko: "성에서 억지로 나와야 한다면 말이 될까요?"}
      - en: The summary does not say, and we assume the kinder answer.
        ko: 요약룰에는 없고, 여기서는 너그러운 쪽으로 추정합니다.
    done:
      en: Unused effects are lost, not saved. That they are optional is our assumption.
      ko: 쓰지 않은 효과는 남지 않고 사라집니다. 선택이라는 점은 추정입니다.
  - position: {from: midturn, state: {ready: [n1, n1e1], players.red.land.n1.goods.wood: 3}}
    tell:
      en: Resources stay on the tile that made them, and a tile holds **3 at most**.
      ko: 자원은 그것을 생산한 타일 위에 두며, 한 타일에 **3개까지**만 둘 수 있습니다.
    mark: ["spot:n1"]
    predict:
      en: You activate the Forest. How much wood lies on it afterwards?
      ko: 숲을 활성화합니다. 그 뒤 숲에는 나무가 몇 개 있을까요?
    play: [activate at=n1]
    answer: count players.red.land.n1.goods
    options:
      - {is: 1, reply: {en: "Nothing is cleared away: the old wood stays.", ko: 있던 나무는 치우지 않고 그대로 둡니다.}}
      - 3
      - {is: 4, reply: {en: There is no room for a fourth., ko: 네 번째를 둘 자리는 없습니다.}}
    hints:
      - {en: Count the squares on the Forest., ko: 숲 위의 네모를 세어 보세요.}
      - {en: It is full already., ko: 이미 가득 찼습니다.}
    done:
      en: We assume that the fourth resource is lost. Spend from your fullest tiles first.
      ko: 네 번째 자원은 사라진다고 봅니다(추정). 자원은 많이 쌓인 타일에서부터 쓰세요.
  - position:
      from: midturn
      state:
        ready: [s1, s1e1]
        players.red: {coins: 0, land!: {home: {tile: home, scots: 1}, e1: {tile: castle}, s1: {tile: field}, s1e1: {tile: distillery}}}
    tell:
      en: "Some tiles **convert**: they take resources from anywhere in your territory. A Distillery turns one barley into one whisky. You have no barley and no coins."
      ko: 자원을 **변환**하는 타일도 있습니다. 내 땅 어디에 있는 자원이든 쓸 수 있습니다. 양조장은 보리 1개를 위스키 1개로 바꿉니다. 지금은 보리도 동전도 없습니다.
    do: {en: Make a whisky this turn., ko: 이번 차례에 위스키를 하나 만드세요.}
    offer: [activate, pay]
    goal: [state players.red.whisky == 2]
    solution: [activate at=s1, activate at=s1e1, pay good=barley at=s1]
    hints:
      - {en: You choose the order of activation., ko: 활성화 순서는 내가 정합니다.}
      - en: Field first, then the Distillery, then click the Field to hand in its barley.
        ko: 보리밭, 양조장 순으로 활성화한 뒤 보리밭을 눌러 보리를 내세요.
    mistakes:
      - play: [activate at=s1e1]
        reply: {en: There is no barley yet. Grow it first., ko: 아직 보리가 없습니다. 먼저 생산하세요.}
    done:
      en: "Produce first, convert last: what one tile makes, the next can use at once."
      ko: 생산은 먼저, 변환은 나중에. 방금 만든 자원을 바로 쓸 수 있습니다.
  - position:
      from: midturn
      state:
        ready: [n1w1, n1, n1e1]
        players.red:
          coins: 0
          land!: {home: {tile: home, scots: 1}, e1: {tile: castle}, w1: {tile: grove}, n1w1: {tile: meadow}, n1: {tile: butcher}, n1e1: {tile: pasture}}
    tell:
      en: The Butcher pays 2 points for one animal, or 4 for two, once for each activation.
      ko: 정육점은 활성화 한 번에 가축(양, 소) 1개를 2점, 2개를 4점으로 바꿉니다.
    do: {en: Score 4 points., ko: 4점을 얻으세요.}
    offer: [activate at=n1w1|n1|n1e1, pay, convert]
    goal: [count players.red.points == 4]
    solution: [activate at=n1w1, activate at=n1e1, activate at=n1, pay good=sheep at=n1w1, pay good=cattle at=n1e1]
    hints:
      - en: The Butcher activates only once, so have both animals ready.
        ko: 정육점은 한 번만 활성화되니 가축 둘을 미리 준비하세요.
      - en: Meadow, Pasture, Butcher. Then click each animal's tile.
        ko: 양 목장, 소 목장, 정육점 순입니다. 그런 다음 가축이 있는 타일을 차례로 누르세요.
    mistakes:
      - play: [activate at=n1w1, activate at=n1]
        when: [played activate == 2, played activate at=n1]
        reply:
          en: You have only one animal, and the Butcher will not open again this turn.
          ko: 가축이 하나뿐인데, 정육점은 이번 차례에 다시 열리지 않습니다.
      - play: [activate at=n1w1, activate at=n1e1, activate at=n1, pay good=sheep at=n1w1, convert]
        when: [played convert]
        reply:
          en: You stopped short. For 4 points, hand in both animals at once.
          ko: 도중에 멈췄습니다. 4점을 받으려면 가축 둘을 한 번에 내세요.
    done:
      en: Build converters beside the tiles that feed them, and one placement runs the whole chain.
      ko: 변환 타일을 재료 타일 곁에 지으면 타일 하나로 전체가 돌아갑니다.
