version: 1
order: 40
edition: 2
title: {en: Over the rooftops, ko: 지붕 위를 달려서}
summary:
  en: "Jumps, falls, gas and full areas, and what a wound does to your cubes."
  ko: "도약, 추락, 가스, 꽉 찬 칸, 그리고 부상을 입으면 큐브가 어떻게 되는지를 배웁니다."
minutes: 5
teaches: [move.jump, move.fall, wound.hero, move.arrival, move.occupation, skill.parkour]
position: {from: roofs, state: {figures.batman: roof}}
steps:
  - tell:
      en: "Where the map marks a :jump: **jump**, you can leap the gap. It costs the usual step plus the jump's level."
      ko: ":jump: **도약**이 표시된 곳에서는 틈을 뛰어넘을 수 있습니다. 평소 비용에 점프 레벨을 더합니다."
    rests_on: [move.arrival]
    view: movement
    do: {en: Cross to the Chimneys without spending a cube., ko: 큐브를 쓰지 않고 굴뚝으로 건너가세요.}
    offer: [move]
    goal: [state figures.batman == chimneys, state heroes.batman.reserve == 6]
    solution: [move figure=batman to=chimneys]
    mistakes:
      - play: [move figure=batman to=loft]
        reply: {en: "The Loft is one step further, and that step takes a cube.", ko: 다락은 한 칸 더 멀어서 큐브가 듭니다.}
    hints:
      - {en: Follow the dashed line over the Lane., ko: 샛길 위의 점선을 따라가세요.}
      - {en: "Click the Chimneys: 1 for the step and 1 for the jump.", ko: 굴뚝을 누르세요. 기본 1점에 도약 1점입니다.}
    done:
      en: "He never entered the Lane, so nothing down there could touch him."
      ko: 샛길에는 들어가지 않았으므로 그 아래의 영향은 받지 않습니다.

  - position: {from: roofs, state: {figures.batman: roof}}
    tell:
      en: "A :fall: **fall** costs only the usual step. But you roll a yellow die for each level, and its successes are wounds."
      ko: ":fall: **추락**에는 평소 비용만 듭니다. 대신 추락 레벨만큼 노랑 주사위를 굴려 성공 수만큼 부상을 입습니다."
    view: movement
    do: {en: Get down to the Yard without spending a cube., ko: 큐브를 쓰지 않고 마당으로 내려가세요.}
    offer: [move to=yard|chimneys]
    chance: [1, 1]
    goal: [state figures.batman == yard, count heroes.batman.spaces == 0]
    solution: [move figure=batman to=yard]
    mistakes:
      - play: [move figure=batman to=yard careful=yes]
        reply: {en: "Climbing is safe, but it costs 3, which takes a cube.", ko: 등반은 안전하지만 3점이라 큐브가 듭니다.}
    hints:
      - {en: "There are two ways down this wall: a climb and a fall.", ko: 내려가는 길은 등반과 추락 두 가지입니다.}
      - {en: "Click the Yard, and choose the move with a fall.", ko: 마당을 누르고 추락하는 쪽을 고르세요.}
    done:
      en: "Two points saved, at the risk of wounds. A “!” on an area warns you of that."
      ko: 다칠 위험을 무릅쓰고 2점을 아꼈습니다. 칸의 ‘!’가 그런 길이라는 경고입니다.

  - position: {from: roofs, state: {figures!: {robin: street}, heroes!: {robin: {reserve: 5, fatigue: 4}}}}
    tell:
      en: An area's **effect** applies whenever you enter it. The gas in the Vents gives 1 wound.
      ko: 칸의 **효과**는 그 칸에 들어갈 때마다 적용됩니다. 환풍구의 가스는 부상 1을 입힙니다.
    view: board
    mark: [area:vents]
    predict:
      en: "Robin runs through the Vents to the Shed without stopping. How many wounds does he take?"
      ko: "로빈이 멈추지 않고 환풍구를 지나 헛간까지 달립니다. 부상을 얼마나 입을까요?"
    play: [move figure=robin to=shed]
    answer: state heroes.robin.wounds
    options:
      - is: 0
        reply: {en: "A move is made area by area, so he does enter the Vents.", ko: 이동은 한 칸씩 처리하므로 환풍구에도 들어간 것입니다.}
      - 1
      - {is: 2, reply: {en: The gas hurts on the way in only., ko: 가스는 들어갈 때만 적용됩니다.}}
    hints:
      - {en: "Does he enter the Vents on the way?", ko: "가는 길에 환풍구에 들어가나요?"}
      - {en: "Every area entered counts, once.", ko: 들어간 칸마다 한 번씩 적용합니다.}
    done: {en: Passing through is still arriving., ko: 지나가는 것도 도착입니다.}

  - position:
      from: roofs
      state: {figures!: {robin: street}, heroes!: {robin: {reserve: 4, fatigue: 0, wounds: 3, spaces: {melee: 2}}}}
    tell:
      en: "Each **wound** moves a cube to the wound zone: from fatigue if you can, else from an action space, else from reserve."
      ko: "**부상** 하나마다 큐브 하나를 부상 영역으로 옮깁니다. 피로에서 먼저, 없으면 액션 칸에서, 그래도 없으면 리저브에서 가져옵니다."
    view: heroes
    predict: {en: "Robin takes a wound. Where does the cube come from?", ko: "로빈이 부상 1을 입습니다. 큐브는 어디에서 가져올까요?"}
    play: [move figure=robin to=vents]
    which: "count heroes.robin.{} == 1"
    options:
      - is: reserve
        at: zone:robin-reserve
        reply: {en: The reserve goes last. He has cubes on a space., ko: 리저브는 마지막입니다. 액션 칸에 큐브가 남아 있습니다.}
      - is: fatigue
        at: zone:robin-fatigue
        reply: {en: "Fatigue comes first, but his is empty.", ko: 피로가 먼저이지만 지금은 비어 있습니다.}
      - {is: spaces, at: zone:robin-melee}
    hints:
      - {en: Go through the three places in order., ko: 세 곳을 순서대로 살펴보세요.}
      - {en: "Fatigue is empty, so look at the action spaces.", ko: 피로가 비었으니 액션 칸을 보세요.}
    done: {en: "Wounds take used cubes first, so you feel them next turn.", ko: "부상은 이미 쓴 큐브부터 가져가므로, 타격은 다음 턴에 옵니다."}

  - position: {from: roofs, state: {figures: {batman: chimneys, thug-1: loft, thug-2: loft}, river: [thug]}}
    tell:
      en: The sizes in an area may not add up to more than its **occupation limit**. Everyone here has size 1.
      ko: 한 칸에 있는 피규어의 크기 합은 그 칸의 **점유 한계**를 넘을 수 없습니다. 여기서는 모두 크기가 1입니다.
    view: board
    do: {en: "Find the area that has no room for Batman, and try to enter it.", ko: 배트맨이 들어갈 자리가 없는 칸을 찾아 들어가 보세요.}
    offer: [move to=loft|roof|yard|street|lane]
    goal: [refused move.occupation]
    solution: [move figure=batman to=loft]
    mistakes:
      - play: [move figure=batman to=roof]
        when: [played move]
        reply: {en: That area had room. Look for a printed limit., ko: 그 칸에는 자리가 있습니다. 한계가 적힌 칸을 찾으세요.}
    hints:
      - {en: Both thugs have size 1., ko: 깡패는 둘 다 크기가 1입니다.}
      - {en: The Loft has a limit of 2., ko: 다락의 한계는 2입니다.}
    done:
      en: "Two thugs can plug a small area like a wall, whatever you would pay."
      ko: 좁은 칸은 깡패 둘이면 벽처럼 막힙니다. 점수가 많아도 소용없습니다.

  - position: {from: roofs, state: {figures!: {catwoman: yard}, heroes!: {catwoman: {reserve: 2, fatigue: 7}}}}
    tell:
      en: "Catwoman's **parkour 1** takes 1 level off every climb and jump, and 1 wound off a fall. She has 4 points."
      ko: "캣우먼의 **파쿠르 1**은 등반과 도약의 레벨을 1씩, 추락 부상을 1 줄입니다. 쓸 수 있는 점수는 4점입니다."
    view: board
    do: {en: Take her as far to the right as she can get unhurt., ko: 다치지 않고 갈 수 있는 가장 오른쪽 칸으로 보내세요.}
    offer: [move]
    goal: [state figures.catwoman == loft]
    solution: [move figure=catwoman to=loft]
    within: 3
    mistakes:
      - play: [move figure=catwoman to=shed]
        reply: {en: "That is the ground route, and it goes through gas.", ko: 그쪽은 지상 길이고 가스를 지나갑니다.}
    hints:
      - {en: "The climb costs her 2, and the jump only 1.", ko: "등반은 2점, 도약은 1점이면 됩니다."}
      - {en: Four points reach the Loft., ko: 4점이면 다락까지 갑니다.}
    done: {en: "2 for the climb, 1 for the jump and 1 for the last step.", ko: "등반 2점, 도약 1점, 마지막 한 칸 1점입니다."}
