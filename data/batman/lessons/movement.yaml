version: 1
order: 30
title: {en: Getting out of a crowd, ko: 포위 빠져나가기}
summary:
  en: "Movement points, and why the area that you leave sets the price."
  ko: "이동 점수와, 떠나는 칸이 비용을 정하는 이유를 배웁니다."
minutes: 5
teaches: [move.points, move.bonus, move.simple, move.cubes, move.leftover, move.hindered, hinder.floor, move.climb]
position: yard
steps:
  - tell:
      en: "Moving costs **movement points**: 1 for each border that you cross. Your first move of a turn gets a free **move bonus**, and Batman's is 2. The numbers show what each area costs."
      ko: "이동에는 **이동 점수**가 듭니다. 경계를 하나 넘을 때마다 1점입니다. 턴의 첫 이동에는 **이동 보너스**를 공짜로 받는데, 배트맨은 2점입니다. 숫자는 각 칸까지의 비용입니다."
    view: movement
    do: {en: Click the Crossing to walk there., ko: 교차로를 눌러 이동하세요.}
    offer: [move]
    goal: [state figures.batman == crossing]
    solution: [move figure=batman to=crossing]
    mistakes:
      - {play: [move figure=batman to=dock], reply: {en: "That is one area too far. Stop at the Crossing, with a point in hand.", ko: 한 칸 더 갔습니다. 1점을 남기고 교차로에서 멈추세요.}}
    hints:
      - {en: "Batman is in the Car park, at the bottom left.", ko: 배트맨은 왼쪽 아래 주차장에 있습니다.}
      - {en: The Crossing is the next area to his right., ko: 교차로는 바로 오른쪽 칸입니다.}
    done:
      en: "One point is left. It lasts while he keeps moving, and is lost if he does anything else."
      ko: "1점이 남았습니다. 계속 이동하면 쓸 수 있지만 다른 행동을 하면 사라집니다."
  - tell:
      en: "When points run short, **cubes** buy more: 1 point each, placed on the move space."
      ko: "점수가 모자라면 **큐브**로 삽니다. 이동 칸에 놓는 큐브 하나에 1점입니다."
    view: movement
    do: {en: Go on to an area that takes exactly 2 cubes., ko: 큐브가 정확히 2개 드는 칸으로 계속 가세요.}
    offer: [move]
    goal: [count heroes.batman.spaces.move == 2]
    solution: [move figure=batman to=warehouse]
    within: 3
    mistakes:
      - {play: [move figure=batman to=gate], reply: {en: "That costs 2 points, but the leftover point pays for one. It took only 1 cube.", ko: 비용은 2점이지만 남은 1점을 먼저 쓰므로 큐브는 1개만 듭니다.}}
    hints:
      - {en: The leftover point is spent first., ko: 남은 1점을 먼저 씁니다.}
      - {en: Look for an area that costs 3., ko: 비용이 3인 칸을 찾으세요.}
    done:
      en: "Three points: one left over and two bought. The bonus came only once."
      ko: 남은 1점과 산 2점으로 3점을 냈습니다. 보너스는 처음 한 번뿐입니다.
  - position: {from: yard, state: {figures: {batman: alley, thug-1: rubble, thug-2: rubble}, river: [thug]}}
    tell:
      en: "Two things make a step dearer: **difficult terrain**, and enemies who **hinder** you by their size. Both count only in the area that you **leave**."
      ko: "비용을 늘리는 것은 **어려운 지형**과, 크기만큼 **방해**하는 적입니다. 둘 다 **떠나는** 칸의 것만 셉니다."
    view: board
    picks: [area:rubble]
    predict:
      en: "The Rubble has difficult terrain 1 and two thugs of size 1. What does it cost Batman to step in?"
      ko: "잔해에는 어려운 지형 1과 크기 1인 깡패 둘이 있습니다. 배트맨이 들어가는 비용은 얼마일까요?"
    answer: fact cost batman rubble
    reveal: movement
    options:
      - 1
      - {is: 2, reply: {en: "The rough ground slows him on the way out, not on the way in.", ko: 어려운 지형은 들어갈 때가 아니라 나올 때 비용이 듭니다.}}
      - {is: 4, reply: {en: That counts the area entered. He is leaving the empty Alley., ko: 도착 칸을 셌습니다. 떠나는 칸은 텅 빈 골목입니다.}}
    hints:
      - {en: "Which area is he leaving?", ko: "떠나는 칸은 어디인가요?"}
      - {en: The Alley has no enemies and no rough ground., ko: 골목에는 적도 어려운 지형도 없습니다.}
    done: {en: Getting into trouble is cheap. Getting out is what costs., ko: 들어가기는 쉽습니다. 비싼 것은 빠져나오기입니다.}
  - position:
      from: yard
      state: {figures: {batman: rubble, thug-1: rubble, thug-2: rubble}, river: [thug], heroes.batman: {reserve: 3, fatigue: 6, wounds: 1}}
    tell:
      en: "A new turn, and now Batman is in the thick of it. He has his bonus of 2, and 3 cubes in reserve."
      ko: 새 턴입니다. 이번에는 배트맨이 한복판에 있습니다. 보너스 2점과 리저브의 큐브 3개가 있습니다.
    view: movement
    do:
      en: Get away from the thugs and keep one cube for defence. Click where you want to go.
      ko: 방어용 큐브 하나를 남기고 깡패들에게서 벗어나세요. 가고 싶은 칸을 누르세요.
    offer: [move]
    goal: [state figures.batman != rubble, state heroes.batman.reserve >= 1]
    solution: [move figure=batman to=alley]
    mistakes:
      - {play: [move figure=batman to=rooftop], reply: {en: The climb comes on top of the thugs and the rubble. Stay on the ground., ko: 깡패와 잔해에 등반 비용까지 붙습니다. 지상으로 가세요.}}
      - play: [move figure=batman to=gate]
        when: [state heroes.batman.reserve == 0]
        reply: {en: "He got away, but that took all three cubes.", ko: 벗어나기는 했지만 큐브 3개를 모두 썼습니다.}
    hints:
      - {en: The bonus and 2 cubes make 4 points., ko: 보너스에 큐브 2개를 더하면 4점입니다.}
      - {en: Any area marked 4 will do., ko: "4라고 적힌 칸이면 어디든 됩니다."}
    done: {en: "1 for the border, 2 for the thugs and 1 for the rubble.", ko: "경계 1점, 깡패 2점, 잔해 1점입니다."}
  - position:
      from: yard
      state:
        figures: {batman: street, robin: street, catwoman: street, thug-1: street}
        heroes: {robin: {reserve: 4, fatigue: 5}, catwoman: {reserve: 4, fatigue: 5}}
        river: [thug]
    tell:
      en: "Your **allies** hold enemies off: take their size from the enemies' size. You do not count yourself, and hindering stops at 0. Everyone here has size 1."
      ko: "**아군**은 적을 막아 줍니다. 적의 크기에서 아군의 크기를 빼세요. 자기 자신은 세지 않으며 방해는 0보다 작아지지 않습니다. 여기서는 모두 크기가 1입니다."
    view: board
    picks: [area:gate]
    predict:
      en: "One thug, two allies. What does it cost Batman to step to the Gate?"
      ko: "깡패 하나에 아군 둘입니다. 배트맨이 정문으로 가는 비용은 얼마일까요?"
    answer: fact cost batman gate
    reveal: movement
    options:
      - {is: 0, reply: {en: A spare ally gives no discount. The border still costs its point., ko: 아군이 남아도 할인은 없습니다. 경계 비용은 그대로입니다.}}
      - 1
      - {is: 2, reply: {en: "His friends keep the thug busy, so it does not hinder him.", ko: 동료들이 깡패를 막고 있어 방해받지 않습니다.}}
    hints:
      - {en: "Work out the hindering first: enemies minus allies.", ko: 먼저 방해를 계산하세요. 적에서 아군을 뺍니다.}
      - {en: "1 minus 2 is below 0, so it counts as 0.", ko: "1에서 2를 빼면 0보다 작으므로 0으로 칩니다."}
    done: {en: One ally was enough. The second adds nothing., ko: 아군은 하나로 충분했습니다. 둘째는 아무것도 더하지 않습니다.}
  - position: {from: yard, state: {figures.batman: water-tower, heroes.batman: {reserve: 2, fatigue: 8}}}
    tell:
      en: "A ledge can be crossed only where the map shows a way. A **climb** costs the usual step plus its level, going down as well as up."
      ko: "낭떠러지는 지도에 길이 표시된 곳으로만 넘습니다. **등반**은 평소 비용에 등반 레벨을 더하며, 내려갈 때도 똑같습니다."
    view: movement
    do: {en: Climb down as far as Batman can afford., ko: 배트맨이 낼 수 있는 만큼 내려가세요.}
    offer: [move]
    goal: [state figures.batman == rooftop]
    solution: [move figure=batman to=rooftop]
    mistakes:
      - play: [move figure=batman to=rubble]
        when: [refused move.cubes]
        reply:
          en: "Going down is no cheaper. Two climbs cost 6, and he has 4."
          ko: 내려간다고 싸지 않습니다. 등반 두 번은 6점인데 4점뿐입니다.
    hints:
      - {en: He has 2 free points and 2 cubes., ko: 공짜 2점과 큐브 2개가 있습니다.}
      - {en: One climb costs 3. Click the Rooftop., ko: 등반 한 번에 3점입니다. 옥상을 누르세요.}
    done: {en: "1 for the border and 2 for the climb.", ko: 경계 1점에 등반 2점입니다.}
  - position:
      from: yard
      state:
        figures: {batman: rubble, robin: alley, thug-1: rubble, thug-2: rubble}
        heroes: {batman: {reserve: 3, fatigue: 7}, robin: {reserve: 4, fatigue: 5}}
        river: [thug]
    tell:
      en: "Back in the Rubble, the Rooftop costs 6 and Batman has 5. But this time Robin is next door, and either hero may move first."
      ko: "다시 잔해입니다. 옥상까지 6점인데 배트맨에게는 5점뿐입니다. 하지만 이번에는 옆 칸에 로빈이 있고, 누가 먼저 움직여도 됩니다."
    view: movement
    picks: [figure:batman]
    do:
      en: Get Batman onto the Rooftop. Clicking the Rubble sends Robin there.
      ko: 배트맨을 옥상에 올리세요. 잔해를 누르면 로빈이 그리로 갑니다.
    offer: [move figure=batman, move figure=robin to=rubble]
    goal: [state figures.batman == rooftop]
    solution: [move figure=robin to=rubble, move figure=batman to=rooftop]
    mistakes:
      - {play: [move figure=batman to=rooftop], reply: {en: "One point short. Which part of the sum could a friend change?", ko: "1점이 모자랍니다. 동료가 줄여 줄 수 있는 비용은 무엇일까요?"}}
    hints:
      - {en: An ally in the area cancels one thug., ko: 같은 칸의 아군은 깡패 하나를 상쇄합니다.}
      - {en: "Click the Rubble first, then the Rooftop.", ko: 잔해를 먼저 누르고 옥상을 누르세요.}
    done:
      en: "With Robin holding off a thug, the climb costs 5. The order of moves matters."
      ko: 로빈이 깡패 하나를 막아 주니 5점이 됩니다. 움직이는 순서가 중요합니다.
