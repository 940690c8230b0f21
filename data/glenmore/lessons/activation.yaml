version: 1
edition: 2
order: 40
title: {en: Making the land work, ko: 활성화와 생산}
summary: {en: "Choose the richest spot, then activate in the best order.", ko: "가장 알찬 자리를 고르고, 가장 좋은 순서로 활성화합니다."}
minutes: 6
teaches: [activate.once, activate.storage, activate.move, activate.convert, activate.optional]
position:
  from: glen
  state: {players.red.land: {e2: {tile: crag}, s1e2: {tile: meadow}}}
  actions: [take space=2, pay good=wood at=n1]
steps:
  - settings: {answers: no}
    tell:
      en: "A tile's bottom left effect :one-time: comes **once**, when you build it. Its bottom right comes **whenever it activates**."
      ko: "타일 왼쪽 아래의 :one-time: 효과는 놓을 때 **한 번**, 오른쪽 아래의 효과는 **활성화될 때마다** 받습니다."
    do: {en: Build the Village where the most tiles will activate., ko: 가장 많은 타일이 활성화되는 자리에 마을을 놓으세요.}
    offer: [place]
    goal: [count ready == 6]
    solution: [place at=s1e1]
    hints:
      - {en: "Count each spot's neighbours, diagonals included.", ko: 자리마다 이웃한 타일을 대각선까지 세어 보세요.}
      - {en: One gap has five tiles around it., ko: 타일 다섯 개에 둘러싸인 빈자리가 있습니다.}
    mistakes:
      - play: [place at=n1w1]
        when: [played place]
        reply: {en: "That is allowed, but another spot has more neighbours.", ko: 놓을 수는 있지만 이웃이 더 많은 자리가 있습니다.}
    done:
      en: The Village brought a new Scotsman, and six tiles are ready.
      ko: 마을의 일회성 효과로 새 일꾼이 섰고, 타일 여섯 개를 활성화할 수 있습니다.
  - tell:
      en: "A :movement: **move** takes any one Scotsman to a neighbouring tile, diagonals included. Scotsmen in your castle will score."
      ko: ":movement: **이동** 1회로 아무 일꾼이나 하나를 이웃한 타일(대각선 포함)로 옮깁니다. 고향 성에 있는 일꾼은 점수가 됩니다."
    rests_on: [score.categories]
    do: {en: "Get a move, and walk a Scotsman into the castle.", ko: 이동 효과를 받아 일꾼 하나를 고향 성으로 옮기세요.}
    offer: [activate, walk]
    goal: [state players.red.land.e1.scots == 1]
    solution: [activate at=s1e1, walk start=s1e1 to=e1]
    within: 5
    hints:
      - {en: Both villages and the castle each give a move., ko: 두 마을과 고향 성이 각각 이동 1회를 줍니다.}
      - {en: "Click the new Village, then its Scotsman, then the castle.", ko: "새 마을, 그 위의 일꾼, 고향 성을 차례로 누르세요."}
    mistakes:
      - play: [activate at=n1]
        reply:
          en: The Forest is not next to the new tile, so it does not activate.
          ko: 숲은 새 타일과 이웃하지 않아 활성화되지 않습니다.
      - play: [activate at=home, walk start=home to=n1]
        when: [played walk]
        reply: {en: "That move led to another tile, not the castle.", ko: 고향 성이 아닌 다른 타일로 옮겼습니다.}
    done: {en: "Walk outward to build further, or inward to score.", ko: "바깥으로 가면 더 멀리 지을 수 있고, 성으로 가면 점수가 됩니다."}
  - tell:
      en: You may leave an effect **unused**, but cannot save it. Your Scotsmen stand well.
      ko: 효과는 **쓰지 않아도** 되지만 남겨 둘 수는 없습니다. 일꾼은 지금 자리가 좋습니다.
    do: {en: "Make every resource that you can, then end the turn.", ko: 생산할 수 있는 자원을 모두 생산하고 차례를 마치세요.}
    offer: [activate at=s1|s1e2|e2|n1|n1e1, end-turn]
    goal: [played activate == 3, played end-turn]
    solution: [activate at=s1, activate at=s1e2, activate at=e2, end-turn]
    hints:
      - {en: Three ★ tiles make resources., ko: ★ 타일 중 셋이 자원을 생산합니다.}
    mistakes:
      - play: [end-turn]
        when: [played end-turn]
        reply: {en: "A resource was still waiting, and now it is lost.", ko: 아직 생산할 자원이 남아 있었는데 그대로 사라졌습니다.}
    done: {en: The two moves that you left are gone., ko: 쓰지 않은 이동 2회는 사라졌습니다.}
  - position: {from: midturn, state: {ready: [n1, n1e1, s1], players.red.land: {n1.goods.wood: 3, s1.goods!: {}}}}
    tell:
      en: Resources stay on the tile that made them, and a tile holds **3 at most**.
      ko: 자원은 그것을 생산한 타일 위에 두며, 한 타일에 **3개까지**만 둘 수 있습니다.
    predict:
      en: You activate all three. Which tile's pile cannot grow?
      ko: 세 타일을 모두 활성화합니다. 자원이 늘지 않는 타일은 어느 것일까요?
    play: [activate at=s1, activate at=n1e1, activate at=n1]
    which: count players.red.land.{}.goods == 3
    options:
      - {is: n1, at: "spot:n1"}
      - is: n1e1
        at: spot:n1e1
        reply: {en: "The Quarry holds one stone, and has room for two more.", ko: 채석장에는 돌이 하나뿐이라 두 개를 더 둘 수 있습니다.}
      - is: s1
        at: spot:s1
        reply:
          en: The Field is empty. Its small picture only shows what it makes.
          ko: 보리밭은 비어 있습니다. 작은 그림은 생산물 표시일 뿐입니다.
    hints:
      - {en: Count the square tokens on each tile., ko: 타일마다 놓인 네모 토큰을 세어 보세요.}
    done: {en: So pay from your fullest tiles first., ko: 그러니 비용은 자원이 많이 쌓인 타일에서부터 내세요.}
  - position:
      from: midturn
      state:
        ready: [s1, s1e1]
        players.red: {coins: 0, land!: {home: {tile: home, scots: 1}, e1: {tile: castle}, s1: {tile: field}, s1e1: {tile: distillery}}}
    tell:
      en: Some tiles **convert** resources from anywhere in your territory. This Distillery turns one barley into one whisky.
      ko: 내 땅 어디에 있는 자원이든 받아 **변환**하는 타일도 있습니다. 이 양조장은 보리 1개를 위스키 1개로 바꿉니다.
    do: {en: You have no barley. Make a whisky anyway., ko: 지금은 보리가 없습니다. 그래도 위스키를 만들어 보세요.}
    offer: [activate, pay]
    goal: [state players.red.whisky == 2]
    solution: [activate at=s1, activate at=s1e1, pay good=barley at=s1]
    hints:
      - {en: You choose the order of activation., ko: 활성화 순서는 내가 정합니다.}
      - en: Field, Distillery, then the Field again to hand in its barley.
        ko: 보리밭, 양조장 순으로 활성화한 뒤 보리밭을 다시 눌러 보리를 내세요.
    mistakes:
      - play: [activate at=s1e1]
        reply: {en: There is no barley yet. Grow it first., ko: 아직 보리가 없습니다. 먼저 생산하세요.}
    done: {en: "What one tile makes, the next can use at once.", ko: 방금 생산한 자원도 곧바로 쓸 수 있습니다.}
  - position:
      from: midturn
      state:
        ready: [n1w1, n1, n1e1]
        players.red:
          coins: 0
          land!: {home: {tile: home, scots: 1}, e1: {tile: castle}, w1: {tile: grove}, n1w1: {tile: meadow}, n1: {tile: butcher}, n1e1: {tile: pasture}}
    tell:
      en: The Butcher opens once a turn. It pays 2 points for one animal, or 4 for two.
      ko: 정육점은 한 차례에 한 번만 씁니다. 가축(양, 소) 1개는 2점, 2개는 4점으로 바꿔 줍니다.
    do: {en: Score 4 points., ko: 4점을 얻으세요.}
    offer: [activate at=n1w1|n1|n1e1, pay, convert]
    goal: [count players.red.points == 4]
    solution: [activate at=n1w1, activate at=n1e1, activate at=n1, pay good=sheep at=n1w1, pay good=cattle at=n1e1]
    hints:
      - {en: Have both animals ready first., ko: 가축 둘을 먼저 준비하세요.}
      - en: Meadow, Pasture, Butcher. Then click each animal's tile.
        ko: 양 목장, 소 목장, 정육점 순입니다. 그런 다음 가축이 있는 타일을 차례로 누르세요.
    mistakes:
      - play: [activate at=n1w1, activate at=n1]
        when: [played activate == 2, played activate at=n1]
        reply:
          en: You have only one animal, and the Butcher will not open again this turn.
          ko: 가축이 하나뿐인데, 정육점은 이번 차례에 다시 쓸 수 없습니다.
      - play: [activate at=n1w1, activate at=n1e1, activate at=n1, pay good=sheep at=n1w1, convert]
        when: [played convert]
        reply: {en: "You stopped short. For 4 points, hand in both animals.", ko: 도중에 멈췄습니다. 4점을 받으려면 가축 둘을 모두 내세요.}
    done:
      en: Produce first, convert last. One new tile can run a whole chain.
      ko: 생산은 먼저, 변환은 나중에. 새 타일 하나로 전체가 돌아갑니다.
