version: 1
order: 70
title: {en: Who can see whom, ko: 누가 누구를 보는가}
summary: {en: "Line of sight: walls, obstacles, heights and letters.", ko: "시야선을 배웁니다. 벽, 장애물, 높이, 문자를 살펴봅니다."}
minutes: 6
teaches: [sight.line, ranged.target, ranged.unarmed, sight.same-area, sight.elevation, sight.letters]
position:
  from: lookout
  state: {figures: {batman: steps, thug-1: pier, thug-2: fountain}, river: [thug], heroes.batman: {reserve: 1, fatigue: 9}}
steps:
  - tell:
      en: "Sight runs between areas, not figures: a straight line from **dot to dot**. A wall or an obstacle blocks it. Click any two areas to try it. Our source omits sight, so check these rules in your rulebook."
      ko: "시야는 피규어가 아니라 칸끼리, **점에서 점까지** 직선으로 잽니다. 벽이나 장애물이 있으면 막힙니다. 아무 칸이나 두 개 눌러 보세요. 시야 규칙은 요약에 없어 추정한 것이니 룰북으로 확인하세요."
    view: sight
    picks: [area:steps, area:pier]
  - tell:
      en: "A **ranged attack** works like a melee attack, on any enemy in your line of sight. We assume that it needs no weapon."
      ko: "**원거리 공격**은 시야선이 닿는 적에게 하며, 절차는 근접 공격과 같습니다. 무기는 없어도 된다고 추정합니다."
    view: board
    do: {en: Batman has one cube. Click the thug that he can shoot., ko: 배트맨의 큐브는 하나입니다. 쏠 수 있는 깡패를 누르세요.}
    offer: [ranged cubes=1]
    chance: [2]
    goal: [played ranged]
    solution: [ranged figure=batman foe=thug-2 cubes=1]
    mistakes:
      - {play: [ranged figure=batman foe=thug-1 cubes=1], reply: {en: The crates stand on the line from the Steps to the Pier., ko: 계단에서 잔교로 가는 선 위에 상자가 있습니다.}}
    hints:
      - {en: "Imagine a line from the dot of the Steps to the dot of each thug's area.", ko: 계단의 점에서 각 깡패가 있는 칸의 점까지 선을 그어 보세요.}
      - {en: Nothing lies between the Steps and the Fountain., ko: 계단과 분수대 사이에는 아무것도 없습니다.}
    done:
      en: Distance does not matter. Only what lies on the line does.
      ko: 거리는 상관없습니다. 선 위에 무엇이 있는지만 봅니다.
  - position:
      from: lookout
      state: {figures: {batman: boat, thug-1: boat, croc: corner, gunman-1: corner}, river: [thug, gunman, croc]}
    tell:
      en: "Figures never block sight, however big they are. And within one area, no line is needed at all."
      ko: 피규어는 아무리 커도 시야를 막지 않습니다. 그리고 같은 칸 안에서는 선을 그을 필요도 없습니다.
    view: board
    picks: [area:boat, area:boat]
    predict:
      en: "Thug 1 is in the Boat with Batman. Does Batman have line of sight to it?"
      ko: "깡패 1이 배트맨과 함께 보트에 있습니다. 배트맨에게 시야가 있을까요?"
    answer: fact sight batman thug-1
    reveal: sight
    options:
      - yes
      - {is: no, reply: {en: There is no minimum range. Figures in one area always see each other., ko: 최소 사거리는 없습니다. 같은 칸의 피규어끼리는 항상 보입니다.}}
    hints:
      - {en: "Could anything lie between them?", ko: "둘 사이에 무언가 있을 수 있나요?"}
      - {en: They share one dot., ko: 둘은 같은 점을 씁니다.}
    done:
      en: "You may shoot at point-blank range, though the next lesson shows the catch."
      ko: 코앞의 적도 쏠 수 있습니다. 불리한 점은 다음 레슨에서 봅니다.
  - position: {from: lookout, state: {figures.thug-1: corner, river: [thug]}}
    tell:
      en: "Now for **height**, shown by ▲. An area that is higher than both ends of the line blocks it."
      ko: "이제 ▲로 표시된 **높이**입니다. 선의 양 끝보다 높은 칸은 시야를 막습니다."
    view: board
    picks: [area:square, area:corner]
    predict: {en: "Does Batman in the Square see the thug at the Corner?", ko: "광장의 배트맨에게 모퉁이의 깡패가 보일까요?"}
    answer: fact sight batman thug-1
    reveal: sight
    options:
      - {is: yes, reply: {en: "There is no wall, but look at the height of each area on the line.", ko: 벽은 없지만 선 위에 있는 칸들의 높이를 보세요.}}
      - no
    hints:
      - {en: The line crosses the Fountain and the Kiosk., ko: 선은 분수대와 가판대를 지납니다.}
      - {en: "Both ends are at height 0, and the Kiosk is at 1.", ko: 양 끝은 높이 0이고 가판대는 1입니다.}
    done:
      en: "From the street you see onto the Kiosk, but not past it."
      ko: 지상에서는 가판대 위는 보여도 그 너머는 보이지 않습니다.
  - position:
      from: lookout
      state: {figures: {batman: west-roof, thug-1: avenue}, river: [thug], heroes.batman: {reserve: 1, fatigue: 9}}
    tell:
      en: "Between two levels, the higher end must be **at the edge**. If another area just as high lies on the line, the roof itself is in the way."
      ko: "높이가 다른 두 칸 사이에서는 높은 쪽이 **가장자리**여야 합니다. 그만큼 높은 다른 칸이 선 위에 있으면 지붕이 시야를 가립니다."
    view: board
    do: {en: Shoot the thug in the Avenue. Move first if you need to., ko: 큰길의 깡패를 쏘세요. 필요하면 먼저 이동하세요.}
    offer: [move, ranged cubes=1]
    chance: [1, 1]
    goal: [played ranged]
    solution: [move figure=batman to=east-roof, ranged figure=batman foe=thug-1 cubes=1]
    mistakes:
      - {play: [ranged figure=batman foe=thug-1 cubes=1], reply: {en: From back here he sees only more roof., ko: 이렇게 뒤에서는 지붕밖에 보이지 않습니다.}}
    hints:
      - {en: "Which roof looks straight down on the Avenue?", ko: "큰길이 바로 내려다보이는 옥상은 어디인가요?"}
      - {en: "Click the East roof, then the thug.", ko: 동쪽 옥상을 누른 뒤 깡패를 누르세요.}
    done:
      en: "Sight goes both ways: at the edge, he can be shot too."
      ko: 시야는 양방향입니다. 가장자리에 서면 배트맨도 맞을 수 있습니다.
  - position:
      from: lookout
      state: {figures: {batman: office, thug-1: boat, thug-2: corner}, river: [thug], heroes.batman: {reserve: 1, fatigue: 9}}
    tell:
      en: "Some areas carry a **letter**. Areas with the same letter see each other whatever lies between: think of a window."
      ko: "어떤 칸에는 **문자**가 적혀 있습니다. 문자가 같은 칸끼리는 사이에 무엇이 있든 서로 보입니다. 창문이라고 생각하세요."
    view: board
    do:
      en: "Both thugs are beyond the Office's wall. Shoot one without moving."
      ko: 두 깡패 모두 사무실 벽 너머에 있습니다. 움직이지 말고 하나를 쏘세요.
    offer: [ranged cubes=1]
    chance: [2]
    goal: [played ranged]
    solution: [ranged figure=batman foe=thug-2 cubes=1]
    mistakes:
      - {play: [ranged figure=batman foe=thug-1 cubes=1], reply: {en: "The Boat has no letter, so the line is drawn, and it hits the wall.", ko: "보트에는 문자가 없어 선을 재야 하고, 선은 벽에 막힙니다."}}
    hints:
      - {en: "Look beside the areas' names.", ko: 칸 이름 옆을 보세요.}
      - {en: The Office and the Corner both have an A., ko: 사무실과 모퉁이에 모두 A가 있습니다.}
    done: {en: Check letters first. Draw a line only if none match., ko: "문자부터 확인하고, 같은 문자가 없을 때만 선을 그으세요."}
  - position:
      from: lookout
      state: {figures: {batman: fountain, gunman-1: pier}, river: [gunman], heroes.batman: {reserve: 0, fatigue: 10}}
    tell:
      en: "Now turn it round. Batman is out of cubes, and a gunman on the Pier has him in sight."
      ko: "이번에는 반대입니다. 배트맨은 큐브가 떨어졌고, 잔교의 총잡이가 그를 노립니다."
    view: board
    do: {en: "Use the move bonus to get out of the gunman's sight.", ko: 이동 보너스로 총잡이의 시야에서 벗어나세요.}
    offer: [move]
    goal: [not fact sight gunman-1 batman]
    solution: [move figure=batman to=quay]
    mistakes:
      - {play: [move figure=batman to=kiosk], reply: {en: "The Kiosk is at the edge, in full view from below.", ko: 가판대는 가장자리라 아래에서 훤히 보입니다.}}
      - {play: [move figure=batman to=square], reply: {en: "That line only brushes the corner of the crates. As we read it, that does not block it.", ko: 그 선은 상자의 모서리를 스칠 뿐입니다. 여기서는 막히지 않는 것으로 봅니다.}}
    hints:
      - {en: Put something solid on the line. The “Line of sight” view can help., ko: 선 위에 단단한 것이 오게 하세요. ‘시야선’ 보기가 도움이 됩니다.}
      - {en: "Get behind the crates, on the Quay.", ko: "상자 뒤, 선착장으로 가세요."}
    done: {en: "Right next door, and still hidden.", ko: 바로 옆 칸인데도 보이지 않습니다.}
