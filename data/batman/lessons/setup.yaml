version: 1
order: 120
edition: 2
title: {en: Suiting up, ko: 출동 준비}
summary: {en: "Set-up, gadgets, and the special rules that a mission brings.", ko: "셋업과 가젯, 미션이 가져오는 특별 규칙을 배웁니다."}
minutes: 5
teaches: [setup.energy, setup.gadgets, turn.start-effects, round.precedence]
position: {start: {}}
steps:
  - tell:
      en: "A mission places the figures. Each hero takes a board, a stance marker, and as many cubes as that board shows."
      ko: "피규어는 미션에 나온 대로 놓습니다. 영웅마다 히어로 보드와 스탠스 마커, 보드에 적힌 만큼의 큐브를 받습니다."
    view: heroes
    do: {en: Set up the museum mission., ko: 박물관 미션을 셋업하세요.}
    goal: [state mission == museum]
    solution: [set-up mission=museum]
    mistakes:
      - play: [set-up mission=harbour]
        reply: {en: The harbour is the long mission. Try it later in the lab., ko: 항구는 긴 미션입니다. 나중에 실험실에서 해 보세요.}
    hints:
      - {en: The missions are the buttons under the board., ko: 미션은 보드 아래의 버튼입니다.}
      - {en: Choose “Night at the museum”., ko: ‘박물관의 밤’을 고르세요.}
    done:
      en: Every cube starts in reserve or in fatigue. See your own mission's set-up for which.
      ko: 큐브는 리저브나 피로에서 시작합니다. 어느 쪽인지는 실제 미션의 셋업에서 확인하세요.

  - tell:
      en: "A hero with a **utility belt** now picks **gadgets**, up to its size. Batman's holds 3."
      ko: "**유틸리티 벨트**가 있는 영웅은 그 크기 안에서 **배트 가젯**을 고릅니다. 배트맨의 벨트는 3입니다."
    rests_on: [asset.gadget-bound]
    view: heroes
    do: {en: Fill Batman's belt with the Grapnel and a Batarang., ko: 배트맨의 벨트를 갈고리 총과 배트랑으로 채우세요.}
    offer: [equip hero=batman]
    goal: [state heroes.batman.gadgets has grapnel, state heroes.batman.gadgets has batarang]
    solution: [equip hero=batman gadget=grapnel, equip hero=batman gadget=batarang]
    mistakes:
      - play: [equip hero=batman gadget=cape]
        reply: {en: "With the Cape on it, those two will no longer both fit.", ko: 망토를 넣으면 그 둘이 다 들어가지 않습니다.}
    hints:
      - {en: The gadgets are in the bottom row., ko: 가젯은 맨 아래 줄에 있습니다.}
      - {en: "Click the Grapnel, then the Batarang.", ko: 갈고리 총을 누른 뒤 배트랑을 누르세요.}
    done: {en: Sizes 2 and 1 fill the belt., ko: 크기 2와 1로 벨트가 찼습니다.}

  - tell: {en: All the heroes draw on one supply of gadgets., ko: 가젯은 수량이 정해져 있어 영웅들이 나눠 가집니다.}
    view: heroes
    picks: [figure:robin]
    do: {en: "Fill Robin's belt, which holds 2.", ko: 크기가 2인 로빈의 벨트를 채우세요.}
    offer: [equip hero=robin]
    goal: [count heroes.robin.gadgets == 2]
    solution: [equip hero=robin gadget=scanner, equip hero=robin gadget=cape]
    mistakes:
      - play: [equip hero=robin gadget=grapnel]
        reply: {en: "It would fit, but Batman has the only one.", ko: 크기는 맞지만 하나뿐인 것을 배트맨이 가져갔습니다.}
    hints:
      - {en: See how many of each are left., ko: 가젯마다 몇 개 남았는지 보세요.}
      - {en: Take any two of size 1., ko: 크기 1인 가젯을 두 개 고르세요.}
    done: {en: Talk it over before anyone grabs a card., ko: 카드를 집기 전에 먼저 상의하세요.}

  - position:
      from: museum
      state: {mission: leak, phase: villain, figures!: {robin: boiler}, heroes!: {robin: {reserve: 5, fatigue: 4}}}
      actions: [end-turn]
    tell:
      en: "A mission's **start-of-turn effects** come before stances, in the order that the heroes choose. Robin is unhurt, but stands in gas."
      ko: "미션의 **턴 시작 효과**는 자세 선언 전에, 영웅들이 정한 순서로 발동합니다. 로빈은 멀쩡하지만 가스 속에 서 있습니다."
    rests_on: [turn.stance]
    view: board
    do: {en: "Choose the first effect, so that he ends up unhurt.", ko: 로빈에게 부상이 남지 않도록 먼저 처리할 효과를 고르세요.}
    goal: [state phase == stance, state heroes.robin.wounds == 0]
    solution: [resolve effect=fumes]
    mistakes:
      - play: [resolve effect=aid]
        reply:
          en: "There was nothing to heal yet, and then the fumes hit."
          ko: "치료할 부상이 없을 때 응급 처치를 써 버렸고, 그 뒤에 가스를 마셨습니다."
    hints:
      - {en: First aid needs a wound to work on., ko: 응급 처치는 부상이 있어야 쓸모가 있습니다.}
      - {en: Take the fumes first., ko: 유독 가스를 먼저 처리하세요.}
    done: {en: "Both effects must happen, but the order is yours.", ko: 두 효과 모두 일어나지만 순서는 영웅들이 정합니다.}

  - position:
      from: museum
      state: {figures!: {catwoman: hall, croc: hall}, river: [croc], heroes!: {catwoman: {reserve: 5, fatigue: 4}}}
    tell:
      en: "When rules clash, a **trait beats a skill**. Catwoman's skill ignores 1 hindering. Croc, of size 2, has a trait: nobody slips away from him."
      ko: 규칙이 충돌하면 **특성이 스킬보다 우선**합니다. 캣우먼의 스킬은 방해 1을 무시합니다. 크기 2인 크록에게는 아무도 빠져나가지 못하게 하는 특성이 있습니다.
    view: board
    picks: [area:lobby]
    predict: {en: "What does her step to the Lobby cost?", ko: "캣우먼이 로비로 가는 데 몇 점이 들까요?"}
    answer: fact cost catwoman lobby
    reveal: movement
    options:
      - {is: 1, reply: {en: Croc hinders her by his size., ko: 크록이 크기만큼 방해합니다.}}
      - {is: 2, reply: {en: "That lets her skill win, but a trait ranks higher.", ko: 스킬을 적용한 값입니다. 특성이 스킬보다 우선합니다.}}
      - 3
    hints:
      - {en: "Which ranks higher, a trait or a skill?", ko: "특성과 스킬 중 무엇이 우선하나요?"}
      - {en: "Her skill does nothing: 1 for the border and 2 for Croc.", ko: 스킬은 소용없습니다. 경계 1점에 크록 2점입니다.}
    done:
      en: "Her skill beats the general rule, and his trait beats her skill."
      ko: "스킬은 일반 규칙보다, 특성은 스킬보다 우선합니다."

  - position:
      from: museum
      state:
        mission: leak
        figures: {batman: lobby, robin: hall}
        heroes: {batman: {reserve: 1, fatigue: 0, wounds: 9}, robin: {reserve: 3, fatigue: 6}}
    tell:
      en: "The **mission** beats even a trait. This Batman is immune to gas, but tonight's nerve gas gives everyone 1 wound. He is down to his last cube."
      ko: "**미션 규칙**은 특성보다도 우선합니다. 이 배트맨은 가스 면역이지만, 오늘의 신경가스는 누구에게나 부상 1을 입힙니다. 배트맨은 큐브가 하나 남았습니다."
    rests_on: [round.precedence]
    view: board
    do: {en: Shut the Valve in the Boiler room., ko: 보일러실의 밸브를 잠그세요.}
    offer: [move, manipulate cubes=1]
    goal: [state done has valve]
    solution: [move figure=robin to=boiler, manipulate figure=robin objective=valve cubes=1]
    within: 4
    mistakes:
      - play: [move figure=batman to=boiler]
        when: [state heroes.batman.down]
        reply:
          en: "The mission overrules his trait, and that wound took his last cube."
          ko: "미션 규칙이 특성보다 우선해 부상을 입었고, 그 부상으로 마지막 큐브를 잃었습니다."
    hints:
      - {en: "Whoever goes in takes a wound. Who can afford one?", ko: "누가 들어가든 부상을 입습니다. 버틸 수 있는 영웅은 누구일까요?"}
      - {en: "Click Robin, then the Boiler room, then the Valve.", ko: "로빈, 보일러실, 밸브 순서로 누르세요."}
    done:
      en: "Mission, trait, skill, general rule: that is the order. Read the mission's rules aloud before you start."
      ko: "우선순위는 미션, 특성, 스킬, 일반 규칙 순입니다. 시작하기 전에 미션 규칙을 소리 내어 읽으세요."
