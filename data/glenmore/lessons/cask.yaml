version: 1
edition: 2
order: 230
option: cask
title: {en: "Chronicle 3: single cask", ko: "연대기3: 싱글 캐스크"}
summary: {en: "Age whisky in cellars, and sell it when it is worth most.", ko: 위스키를 저장고에서 숙성해 가장 비쌀 때 팝니다.}
minutes: 5
teaches: [cask.setup, cask.store, cask.age, cask.cellar, cask.sell, cask.landing]
position: {start: {players: 3, options: [cask]}}
steps:
  - tell:
      en: This chronicle brings its own distilleries, whisky shops, and a first **cellar** for everyone.
      ko: 이 연대기에는 전용 양조장과 위스키 판매처가 들어가고, 각자 첫째 **저장고**를 받습니다.
    do: {en: "Set up. Then take the tile that can :ageing: age whisky.", ko: "세팅한 다음, 위스키를 :ageing: 숙성하는 타일을 가져오세요."}
    chance: [red, blue, forest, quarry, field, meadow, pasture, village, still, piper, grove, butcher]
    offer: [set-up, take]
    goal: [played take space=9]
    solution: [set-up, take space=9]
    reveal: cask
    hints:
      - {en: "Press “Set up the game”, then look for the hourglass.", ko: ‘게임 세팅’을 누른 뒤 모래시계를 찾으세요.}
    mistakes:
      - play: [set-up, take space=3]
        when: [played take]
        reply: {en: That tile shows no hourglass., ko: 그 타일에는 모래시계가 없습니다.}
    done:
      en: These are the cellars. A cask sells for the points on its space.
      ko: 이것이 저장고입니다. 술통을 팔면 놓여 있던 칸의 승점을 받습니다.
  - position: {from: midturn, state: {options: [cask], clan_board: lasting, cask.casks.red: [2], pending: [{kind: clan}]}}
    view: cask
    tell:
      en: A new cask takes the **leftmost empty** space of your first cellar. The grey space 0 is for when that is full.
      ko: 새 술통은 첫째 저장고의 **가장 왼쪽 빈칸**에 놓습니다. 회색 0칸은 첫째 저장고가 가득 찼을 때만 씁니다.
    predict: {en: "Red gains a whisky. Where does it go?", ko: "빨강이 위스키 하나를 얻습니다. 어느 칸에 놓을까요?"}
    play: [claim field=mull]
    which: state cask.casks.red has {}
    reveal: cask
    options:
      - is: 0
        at: cask:red-0
        reply: {en: The first cellar still has room., ko: 첫째 저장고에 아직 빈칸이 있습니다.}
      - {is: 1, at: "cask:red-1"}
      - is: 3
        at: cask:red-3
        reply: {en: "It is empty, but not the leftmost.", ko: 비어 있지만 가장 왼쪽 빈칸이 아닙니다.}
    hints:
      - {en: "The first cellar is the three orange spaces, worth 1 to 3.", ko: 1~3점짜리 주황색 세 칸이 첫째 저장고입니다.}
    done: {en: Young whisky is worth little. It has to age., ko: 갓 만든 위스키는 값이 낮습니다. 숙성해야 합니다.}
  - position: {from: midturn, state: {options: [cask], players.red.whisky: 3, cask.casks.red: [1, 2], pending: [{kind: age}]}}
    tell:
      en: "**Ageing** moves one cask to the right, onto an empty space. It never jumps another."
      ko: "**숙성** 효과는 술통 하나를 오른쪽 빈칸으로 옮깁니다. 다른 술통을 뛰어넘을 수는 없습니다."
    do: {en: Age a cask., ko: 술통 하나를 숙성하세요.}
    offer: [age]
    goal: [played age]
    solution: [age space=2]
    hints:
      - {en: "Which cask has room on its right?", ko: "오른쪽이 비어 있는 술통은 어느 것인가요?"}
    mistakes:
      - play: [age space=1]
        when: [refused cask.age]
        reply: {en: An older cask is in its way., ko: 더 오래된 술통이 길을 막고 있습니다.}
    done: {en: "Casks keep their order: the oldest leads.", ko: 술통의 순서는 바뀌지 않습니다. 오래된 것이 앞섭니다.}
  - position: {from: midturn, state: {options: [cask], players.red.whisky: 2, cask.casks.red: [1, 3], pending: [{kind: age}]}}
    tell:
      en: As a free action you may buy **further cellars**, one of each kind. You have an ageing to use, and a wood.
      ko: 프리 액션으로 **저장고를 더** 구매할 수 있습니다. 종류마다 한 장씩입니다. 지금 숙성 1회와 나무 1개가 있습니다.
    do: {en: Age your best cask further., ko: 가장 좋은 술통을 더 숙성하세요.}
    offer: [age, buy-cellar cellar=oak, pay]
    goal: [played age space=3]
    solution: [buy-cellar cellar=oak, pay good=wood at=n1, age space=3]
    reveal: cask
    hints:
      - {en: It needs a space to move into., ko: 옮겨 갈 칸이 있어야 합니다.}
      - en: Buy the Oak cellar, pay from the Forest, then click the cask on 3.
        ko: 참나무 저장고를 구매해 숲의 나무로 낸 뒤, 3점 칸의 술통을 누르세요.
    mistakes:
      - play: [age space=3]
        reply: {en: It is at the end of your cellars. Extend them first., ko: 이미 저장고의 끝입니다. 먼저 저장고를 늘리세요.}
      - play: [age space=1]
        when: [played age space=1]
        reply:
          en: That ages the young cask. Your best one lies on 3 points.
          ko: 덜 익은 술통을 숙성했습니다. 가장 좋은 술통은 3점 칸에 있습니다.
    done: {en: New casks still start in the first cellar., ko: 새 술통은 여전히 첫째 저장고에서 시작합니다.}
  - position:
      from: glen
      state: {options: [cask], players.red.whisky: 3, cask: {casks.red: [1, 3, 4], bought.red: [oak]}}
      actions: [take space=12]
    view: cask
    tell:
      en: You have taken the Poet, who costs a whisky. Any cask will do.
      ko: 위스키 1개가 비용인 시인을 가져왔습니다. 아무 술통으로나 낼 수 있습니다.
    do: {en: "Pay, losing as little as you can.", ko: 손해가 가장 적게 비용을 내세요.}
    offer: [pay-cask]
    goal: [state cask.casks.red lacks 1]
    solution: [pay-cask space=1]
    reveal: cask
    hints:
      - {en: The Poet does not care how old it is., ko: 시인은 숙성 정도를 따지지 않습니다.}
    mistakes:
      - play: [pay-cask space=4]
        when: [played pay-cask]
        reply: {en: "Allowed, but that one would have sold for more.", ko: 낼 수는 있지만 더 비싸게 팔 수 있던 술통입니다.}
    done: {en: "Pay with young casks, and sell old ones.", ko: "비용은 덜 익은 술통으로 내고, 오래된 술통은 파세요."}
  - position:
      from: glen
      state: {options: [cask], rondel.2: shop-b, players.red.whisky: 3, cask: {casks.red: [1, 3, 4], bought.red: [oak]}}
    mark: ["space:2"]
    tell:
      en: Passing a **shop** that has room, you may sell one cask. Stopping there instead of taking a tile, you may sell two.
      ko: 빈칸이 남은 **판매처**를 지나가면 술통 하나를 팔 수 있습니다. 타일을 가져오는 대신 그곳에 멈추면 둘을 팔 수 있습니다.
    rests_on: [score.categories]
    do: {en: "With casks worth 1, 3 and 4, score 7 this turn.", ko: "내 술통은 1점, 3점, 4점짜리입니다. 이번 차례에 7점을 얻으세요."}
    offer: [stop, take space=1|4, sell-cask]
    goal: [count players.red.points == 7]
    solution: [stop space=2, sell-cask space=4, sell-cask space=3]
    reveal: cask
    hints:
      - {en: One sale is not enough., ko: 하나만 팔아서는 모자랍니다.}
      - {en: "Stop on the shop, then click your two oldest casks.", ko: 판매처에 멈춘 뒤 가장 오래된 술통 둘을 누르세요.}
    mistakes:
      - play: [take space=4]
        reply: {en: "Passing allows one sale, for 4 at most.", ko: 지나가면 하나만 팔 수 있어 많아야 4점입니다.}
      - play: [take space=1]
        reply: {en: "The Meadow lies before the shop, so you can sell nothing.", ko: 양 목장은 판매처에 못 미친 칸이라 아무것도 팔 수 없습니다.}
      - play: [stop space=2, sell-cask space=1]
        when: [played sell-cask space=1]
        reply: {en: That used one of your two sales for 1 point., ko: 두 번뿐인 판매 중 한 번을 1점에 썼습니다.}
    done:
      en: Seven points now, but sold casks no longer count at scorings.
      ko: 당장 7점을 얻었지만, 판 술통은 중간 점수 계산에서 빠집니다.
