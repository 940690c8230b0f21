version: 1
order: 30
edition: 2
title: {en: Getting out of a crowd, ko: 포위 빠져나가기}
summary:
  en: "Movement points, and why the area that you leave sets the price."
  ko: "이동 점수와, 떠나는 칸이 비용을 정하는 이유를 배웁니다."
minutes: 5
teaches: [move.points, move.bonus, move.simple, move.cubes, move.leftover, move.hindered, hinder.floor, move.climb]
position: yard
steps:
  - tell:
      en: "Each border costs 1 **movement point**. Your first move of a turn gets a free **move bonus**: 2 points, for Batman."
      ko: "경계를 하나 넘을 때마다 **이동 점수** 1점이 듭니다. 턴의 첫 이동에는 **이동 보너스**를 공짜로 받는데, 배트맨은 2점입니다."
    view: movement
    do: {en: Click the Crossing to walk there., ko: 교차로를 눌러 이동하세요.}
    offer: [move]
    goal: [state figures.batman == crossing]
    solution: [move figure=batman to=crossing]
    mistakes:
      - play: [move figure=batman to=dock]
        reply:
          en: "That is one area too far. Stop at the Crossing, with a point in hand."
          ko: 한 칸 더 갔습니다. 1점을 남기고 교차로에서 멈추세요.
    hints:
      - {en: "Batman is in the Car park, at the bottom left.", ko: 배트맨은 왼쪽 아래 주차장에 있습니다.}
      - {en: The Crossing is the next area to his right., ko: 교차로는 바로 오른쪽 칸입니다.}
    done:
      en: "One point is left. It lasts while he keeps moving, and is lost if he does anything else."
      ko: 1점이 남았습니다. 계속 이동하면 쓸 수 있지만 다른 행동을 하면 사라집니다.

  - tell:
      en: "When points run short, **cubes** buy more, at 1 point each. The numbers show what each area costs."
      ko: 점수가 모자라면 **큐브** 하나에 1점씩 보탭니다. 숫자는 그 칸까지 드는 점수입니다.
    view: movement
    do: {en: Go on to an area that takes exactly 2 cubes., ko: 큐브가 정확히 2개 드는 칸으로 계속 가세요.}
    offer: [move]
    goal: [count heroes.batman.spaces.move == 2]
    solution: [move figure=batman to=warehouse]
    within: 3
    mistakes:
      - play: [move figure=batman to=gate]
        reply:
          en: "That costs 2 points, but the leftover point pays for one. It took only 1 cube."
          ko: 비용은 2점이지만 남은 1점을 먼저 쓰므로 큐브는 1개만 듭니다.
    hints:
      - {en: The leftover point is spent first., ko: 남은 1점을 먼저 씁니다.}
      - {en: Look for an area that costs 3., ko: 비용이 3인 칸을 찾으세요.}
    done:
      en: "Three points: one left over, and two from cubes. The bonus came only once."
      ko: 남은 1점에 큐브로 2점을 보탰습니다. 보너스는 처음 한 번뿐입니다.

  - position: {from: yard, state: {figures: {batman: alley, thug-1: rubble, thug-2: rubble}, river: [thug]}}
    tell:
      en: "**Difficult terrain** makes a step dearer, and each enemy **hinders** by its size. Both count only in the area that you **leave**."
      ko: "**어려운 지형**은 비용을 늘리고, 적은 크기만큼 **방해**합니다. 둘 다 **떠나는** 칸의 것만 셉니다."
    rests_on: [move.hindered]
    view: board
    picks: [area:rubble]
    predict:
      en: "Two thugs of size 1 stand in the Rubble. What does stepping in cost?"
      ko: "잔해에 크기 1인 깡패가 둘 있습니다. 들어가는 데 몇 점이 들까요?"
    answer: fact cost batman rubble
    reveal: movement
    options:
      - 1
      - is: 2
        reply:
          en: "The rough ground slows him on the way out, not on the way in."
          ko: 어려운 지형은 들어갈 때가 아니라 나올 때 비용이 듭니다.
      - is: 4
        reply: {en: That counts the area entered. He is leaving the empty Alley., ko: 도착 칸을 셌습니다. 떠나는 칸은 텅 빈 골목입니다.}
    hints:
      - {en: "Which area is he leaving?", ko: "떠나는 칸은 어디인가요?"}
      - {en: The Alley has no enemies and no rough ground., ko: 골목에는 적도 어려운 지형도 없습니다.}
    done: {en: Getting into trouble is cheap. Getting out is what costs., ko: 들어가기는 쉽습니다. 빠져나올 때 점수가 듭니다.}

  - position:
      from: yard
      state:
        figures: {batman: rubble, thug-1: rubble, thug-2: rubble}
        river: [thug]
        heroes.batman: {reserve: 3, fatigue: 6, wounds: 1}
    tell:
      en: "Now Batman is in the thick of it, with 2 bonus points and 3 cubes."
      ko: 이번에는 배트맨이 한복판에 있습니다. 보너스 2점과 큐브 3개가 있습니다.
    view: movement
    do: {en: "Get away from the thugs, and keep a cube for defence.", ko: 방어에 쓸 큐브 하나를 남기고 깡패들에게서 벗어나세요.}
    offer: [move]
    goal: [state figures.batman != rubble, state heroes.batman.reserve >= 1]
    solution: [move figure=batman to=alley]
    mistakes:
      - play: [move figure=batman to=rooftop]
        reply:
          en: The climb comes on top of the thugs and the rubble. Stay on the ground.
          ko: 깡패와 잔해에 등반 비용까지 붙습니다. 지상으로 가세요.
      - play: [move figure=batman to=gate]
        when: [state heroes.batman.reserve == 0]
        reply: {en: "He got away, but that took all three cubes.", ko: 벗어나기는 했지만 큐브 3개를 모두 썼습니다.}
    hints:
      - {en: The bonus and 2 cubes make 4 points., ko: 보너스에 큐브 2개를 더하면 4점입니다.}
      - {en: Any area marked 4 will do., ko: 4라고 적힌 칸이면 어디든 됩니다.}
    done: {en: "1 for the border, 2 for the thugs and 1 for the rubble.", ko: "경계 1점, 깡패 2점, 잔해 1점입니다."}

  - position:
      from: yard
      state:
        figures: {batman: street, robin: street, catwoman: street, thug-1: street}
        heroes: {robin: {reserve: 4, fatigue: 5}, catwoman: {reserve: 4, fatigue: 5}}
        river: [thug]
    tell:
      en: Each **ally** beside you takes its size off the hindering. Hindering never goes below 0. Everyone here has size 1.
      ko: 같은 칸의 **아군**은 자기 크기만큼 적의 방해를 없앱니다. 방해는 0보다 작아지지 않습니다. 여기서는 모두 크기가 1입니다.
    view: board
    picks: [area:gate]
    predict: {en: "What does Batman's step to the Gate cost?", ko: "배트맨이 정문으로 가는 데 몇 점이 들까요?"}
    answer: fact cost batman gate
    reveal: movement
    options:
      - is: 0
        reply:
          en: A spare ally gives no discount. The border still costs its point.
          ko: 아군이 남아도 할인은 없습니다. 경계 비용은 그대로입니다.
      - 1
      - is: 2
        reply: {en: "His friends keep the thug busy, so it does not hinder him.", ko: 동료들이 깡패를 막고 있어 방해받지 않습니다.}
    hints:
      - {en: "Work out the hindering first: enemies minus allies.", ko: 먼저 방해를 계산하세요. 적에서 아군을 뺍니다.}
      - {en: "1 minus 2 is below 0, so it counts as 0.", ko: 1에서 2를 빼면 0보다 작으므로 0으로 칩니다.}
    done: {en: One ally was enough. The second adds nothing., ko: 아군은 하나로 충분했습니다. 둘째는 아무것도 더하지 않습니다.}

  - position: {from: yard, state: {figures.batman: water-tower, heroes.batman: {reserve: 2, fatigue: 8}}}
    tell:
      en: "You cross a ledge only where the map shows a way. A :climb: **climb** costs the usual step plus its level, up or down."
      ko: "높이가 다른 칸으로는 표시된 곳으로만 갑니다. :climb: **등반**은 오르든 내려가든 평소 비용에 등반 레벨을 더합니다."
    view: movement
    do: {en: Climb down as far as Batman can afford., ko: 배트맨의 점수로 갈 수 있는 데까지 내려가세요.}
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
    done: {en: 1 for the border and 2 for the climb., ko: 경계 1점에 등반 2점입니다.}

  - position:
      from: yard
      state:
        figures: {batman: rubble, robin: alley, thug-1: rubble, thug-2: rubble}
        heroes: {batman: {reserve: 3, fatigue: 7}, robin: {reserve: 4, fatigue: 5}}
        river: [thug]
    tell:
      en: "The Rooftop costs 6, and Batman has only 5. But Robin is next door, and either hero may move first."
      ko: "옥상까지 6점인데 배트맨은 5점뿐입니다. 하지만 옆 칸에 로빈이 있고, 누가 먼저 움직여도 됩니다."
    view: movement
    picks: [figure:batman]
    do: {en: Get Batman onto the Rooftop. Click a hero to choose who moves., ko: 배트맨을 옥상에 올리세요. 영웅을 누르면 움직일 영웅이 바뀝니다.}
    offer: [move]
    goal: [state figures.batman == rooftop]
    solution: [move figure=robin to=rubble, move figure=batman to=rooftop]
    within: 3
    mistakes:
      - play: [move figure=batman to=rooftop]
        reply:
          en: "One point short. Which part of the sum could a friend change?"
          ko: "1점이 모자랍니다. 동료가 줄여 줄 수 있는 비용은 무엇일까요?"
    hints:
      - {en: An ally in the area cancels one thug., ko: 같은 칸에 아군이 있으면 깡패 하나의 방해가 사라집니다.}
      - {en: "Click Robin, then the Rubble. Click Batman, then the Rooftop.", ko: "로빈을 눌러 잔해로 보낸 뒤, 배트맨을 눌러 옥상으로 보내세요."}
    done:
      en: "With Robin holding off a thug, the climb costs 5. The order of moves matters."
      ko: 로빈이 깡패 하나를 막아 주니 5점이 됩니다. 움직이는 순서가 중요합니다.
