version: 1
order: 70
edition: 2
title: {en: Who can see whom, ko: 누가 누구를 보는가}
summary: {en: "Line of sight: walls, obstacles, heights and letters.", ko: "시야선을 배웁니다. 벽, 장애물, 높이, 문자를 살펴봅니다."}
minutes: 6
teaches: [sight.line, ranged.target, ranged.unarmed, sight.same-area, sight.elevation, sight.letters]
position:
  from: lookout
  state:
    figures: {batman: steps, thug-1: pier, thug-2: fountain, thug-3: boat}
    river: [thug]
    heroes.batman: {reserve: 1, fatigue: 9}
steps:
  - tell:
      en: "**Line of sight** runs straight from one area's dot to another's. Walls and obstacles block it; figures never do. Click any two areas to try it."
      ko: "**시야선**은 칸의 점에서 점까지 곧게 긋습니다. 벽과 장애물은 시야를 막지만 피규어는 막지 않습니다. 아무 칸이나 두 개 눌러 보세요."
    rests_on: [sight.line]
    view: sight
    picks: [area:steps, area:pier]

  - tell:
      en: "A **ranged attack** can hit any enemy in sight, and is rolled like melee. It needs no weapon."
      ko: "**원거리 공격**은 시야에 있는 적이면 누구에게나 할 수 있고, 굴리는 법은 근접 공격과 같습니다. 무기는 없어도 됩니다."
    view: board
    do: {en: Click the thug that Batman can shoot., ko: 배트맨이 쏠 수 있는 깡패를 누르세요.}
    offer: [ranged cubes=1]
    chance: [2]
    goal: [played ranged]
    solution: [ranged figure=batman foe=thug-2 cubes=1]
    mistakes:
      - play: [ranged figure=batman foe=thug-1 cubes=1]
        when: [refused ranged.target]
        reply: {en: The crates stand on that line., ko: 그 선 위에는 상자가 있습니다.}
    hints:
      - en: Imagine a line from the dot of the Steps to the dot of each thug's area.
        ko: 계단의 점에서 각 깡패가 있는 칸의 점까지 선을 그어 보세요.
      - {en: Nothing lies between the Steps and the Fountain., ko: 계단과 분수대 사이에는 아무것도 없습니다.}
    done: {en: Distance does not matter. Only what lies on the line does., ko: 거리는 상관없습니다. 선 위에 무엇이 있는지만 봅니다.}

  - position:
      from: lookout
      state: {figures: {batman: pier, thug-1: steps, thug-2: quay, thug-3: pier}, river: [thug]}
    tell:
      en: Figures in one area always see each other. Neighbours still need a clear line.
      ko: 같은 칸의 피규어끼리는 언제나 서로 보입니다. 옆 칸이라고 꼭 보이는 것은 아닙니다.
    rests_on: [sight.line, ranged.target]
    view: board
    predict: {en: "Which thug can Batman see?", ko: "배트맨에게 보이는 깡패는 누구일까요?"}
    which: "fact sight batman {}"
    reveal: sight
    options:
      - is: thug-1
        at: figure:thug-1
        reply: {en: The crates stand between the Pier and the Steps., ko: 잔교와 계단 사이에 상자가 있습니다.}
      - {is: thug-2, at: figure:thug-2, reply: {en: "He is next door, but behind the crates.", ko: 옆 칸이지만 상자 뒤에 있습니다.}}
      - {is: thug-3, at: figure:thug-3}
    hints:
      - {en: "For whom is no line needed?", ko: "선을 그을 필요가 없는 상대는 누구일까요?"}
      - {en: One thug shares the Pier with him., ko: 깡패 하나는 배트맨과 함께 잔교에 있습니다.}
    done:
      en: "You may shoot at point-blank range, though the next lesson shows the catch."
      ko: 코앞의 적도 쏠 수 있습니다. 불리한 점은 다음 레슨에서 배웁니다.

  - position: {from: lookout, state: {figures: {thug-1: fountain, thug-2: kiosk, thug-3: corner}, river: [thug]}}
    tell:
      en: A ▲ shows an area's **height**. An area that is higher than both ends of a line blocks it.
      ko: ▲는 칸의 **높이**입니다. 선의 양 끝보다 높은 칸은 시야를 막습니다.
    view: board
    predict: {en: "Which thug is hidden from Batman?", ko: "배트맨에게 보이지 않는 깡패는 누구일까요?"}
    which: "not fact sight batman {}"
    reveal: sight
    options:
      - is: thug-1
        at: figure:thug-1
        reply: {en: Nothing lies between the Square and the Fountain., ko: 광장과 분수대 사이에는 아무것도 없습니다.}
      - is: thug-2
        at: figure:thug-2
        reply:
          en: "The Kiosk is the end of that line, and Thug 1 blocks nothing."
          ko: "가판대는 선의 끝이고, 깡패 1은 시야를 막지 않습니다."
      - {is: thug-3, at: figure:thug-3}
    hints:
      - {en: "Which line passes through a raised area?", ko: "높은 칸을 지나가는 선은 어느 것일까요?"}
      - {en: Look behind the Kiosk., ko: 가판대 너머를 보세요.}
    done: {en: "From the street you see onto the Kiosk, but not past it.", ko: 지상에서는 가판대 위는 보여도 그 너머는 보이지 않습니다.}

  - position:
      from: lookout
      state: {figures: {batman: west-roof, thug-1: avenue}, river: [thug], heroes.batman: {reserve: 1, fatigue: 9}}
    tell:
      en: "To see down, you must be **at the edge**. Another area as high as yours on the line blocks it."
      ko: 아래를 보려면 **가장자리**에 서야 합니다. 내 칸만큼 높은 칸이 선 위에 있으면 시야가 막힙니다.
    view: board
    do: {en: Shoot the thug in the Avenue. Move first if you need to., ko: 큰길의 깡패를 쏘세요. 필요하면 먼저 이동하세요.}
    offer: [move, ranged cubes=1]
    chance: [1, 1]
    goal: [played ranged]
    solution: [move figure=batman to=east-roof, ranged figure=batman foe=thug-1 cubes=1]
    mistakes:
      - play: [ranged figure=batman foe=thug-1 cubes=1]
        reply: {en: From back here he sees only more roof., ko: 이렇게 뒤에서는 지붕밖에 보이지 않습니다.}
    hints:
      - {en: "Which roof looks straight down on the Avenue?", ko: "큰길이 바로 내려다보이는 옥상은 어디인가요?"}
      - {en: "Click the East roof, then the thug.", ko: 동쪽 옥상을 누른 뒤 깡패를 누르세요.}
    done: {en: "Sight goes both ways: at the edge, he can be shot too.", ko: 시야는 양방향입니다. 가장자리에 서면 배트맨도 맞을 수 있습니다.}

  - position:
      from: lookout
      state:
        figures: {batman: office, thug-1: boat, thug-2: corner}
        river: [thug]
        heroes.batman: {reserve: 1, fatigue: 9}
    tell:
      en: "Some areas carry a **letter**. Areas with the same letter see each other whatever lies between: think of a window."
      ko: 어떤 칸에는 **문자**가 적혀 있습니다. 문자가 같은 칸끼리는 사이에 무엇이 있든 서로 보입니다. 창문이라고 생각하세요.
    view: board
    do:
      en: Both thugs are beyond the Office's wall. Shoot one without moving.
      ko: 두 깡패 모두 사무실 벽 너머에 있습니다. 움직이지 말고 하나를 쏘세요.
    offer: [ranged cubes=1]
    chance: [2]
    goal: [played ranged]
    solution: [ranged figure=batman foe=thug-2 cubes=1]
    mistakes:
      - play: [ranged figure=batman foe=thug-1 cubes=1]
        reply:
          en: "The Boat has no letter, so the line is drawn, and it hits the wall."
          ko: "보트에는 문자가 없어 선을 재야 하고, 선은 벽에 막힙니다."
    hints:
      - {en: Look beside the areas' names., ko: 칸 이름 옆을 보세요.}
      - {en: The Office and the Corner both have an A., ko: 사무실과 모퉁이에 모두 A가 있습니다.}
    done: {en: Check letters first. Draw a line only if none match., ko: "문자부터 확인하고, 같은 문자가 없을 때만 선을 그으세요."}

  - position:
      from: lookout
      state: {figures: {batman: square, gunman-1: kiosk}, river: [gunman], heroes.batman: {reserve: 1, fatigue: 9}}
    tell:
      en: "A gunman on the Kiosk has Batman in sight. Batman has his bonus of 2, and one cube."
      ko: 가판대 위의 총잡이가 배트맨을 노립니다. 배트맨에게는 보너스 2점과 큐브 하나가 있습니다.
    rests_on: [sight.line, sight.elevation]
    view: board
    do: {en: Get out of the gunman's sight., ko: 총잡이의 시야에서 벗어나세요.}
    offer: [move]
    goal: [not fact sight gunman-1 batman]
    solution: [move figure=batman to=west-roof]
    within: 2
    mistakes:
      - play: [move figure=batman to=quay]
        when: [state figures.batman == quay]
        reply:
          en: "The crates are close, but not on the line from the Kiosk."
          ko: 상자가 가깝기는 해도 가판대에서 오는 선 위에 있지는 않습니다.
      - play: [move figure=batman to=steps]
        when: [state figures.batman == steps]
        reply: {en: Distance hides nobody. Something must lie on the line., ko: 멀다고 안 보이지는 않습니다. 선 위에 무언가 있어야 합니다.}
    hints:
      - en: "Sight goes both ways. From where could Batman not see down to the Kiosk?"
        ko: "시야는 양방향입니다. 배트맨이 가판대를 내려다볼 수 없는 곳은 어디일까요?"
      - {en: Climb to the West roof., ko: 서쪽 옥상으로 올라가세요.}
    done:
      en: "The East roof lies on the line, so he is back from the edge, and hidden."
      ko: 동쪽 옥상이 선을 가로막습니다. 가장자리에서 물러나 있으면 보이지 않습니다.
