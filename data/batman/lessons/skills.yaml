version: 1
order: 145
edition: 2
title: {en: "Fire, frost and skills", ko: "불, 서리, 그리고 스킬"}
summary: {en: "Tokens that change the ground, and the skills that change a move.", ko: 바닥을 바꾸는 토큰과 이동을 바꾸는 스킬을 배웁니다.}
minutes: 5
teaches: [move.tokens, skill.mobility, skill.elusive, skill.horror, skill.stack, skill.defence]
position:
  from: yard
  state: {figures!: {batgirl: car-park}, heroes!: {batgirl: {reserve: 6, fatigue: 4}}, flame: {crossing: 2}}
steps:
  - tell:
      en: Each **flame** or **gas** token is a level of dangerous terrain. Entering costs 1 wound a level.
      ko: "**화염** 토큰과 **가스** 토큰은 하나가 위험 지형 1레벨입니다. 그 칸에 들어가면 레벨마다 부상을 1 입습니다."
    rests_on: [move.tokens]
    view: movement
    mark: [flame:crossing]
    do: {en: Get Batgirl to the Dock unhurt., ko: 배트걸을 다치지 않게 부두까지 보내세요.}
    offer: [move]
    goal: [state figures.batgirl == dock, state heroes.batgirl.wounds == 0]
    solution: [move figure=batgirl to=dock careful=yes]
    within: 3
    mistakes:
      - play: [move figure=batgirl to=dock]
        when: [cites move.tokens]
        reply: {en: "Running through counts: two tokens, two wounds.", ko: 지나가기만 해도 토큰이 둘이니 부상도 둘입니다.}
    hints:
      - {en: Keep out of the Crossing., ko: 교차로는 피하세요.}
      - {en: "Click the Dock, and choose the safe way.", ko: 부두를 누르고 안전한 길을 고르세요.}
    done: {en: "The way round cost one cube, and saved two wounds.", ko: 큐브 하나를 쓰고 돌아가서 부상 둘을 피했습니다.}

  - position:
      from: yard
      state: {figures!: {batgirl: rubble}, heroes!: {batgirl: {reserve: 6, fatigue: 4}}, frost: {rubble: 2}}
    tell:
      en: Each **frost** token adds a level of difficult terrain. Batgirl's **mobility 1** ignores one level.
      ko: "**서리** 토큰은 하나마다 어려운 지형을 1레벨 더합니다. 배트걸의 **기동력 1**은 그중 1레벨을 무시합니다."
    view: board
    mark: [area:rubble]
    predict: {en: "What does her step to the Street cost?", ko: "도로로 한 칸 가는 비용은 몇 점일까요?"}
    answer: fact cost batgirl street
    options:
      - {is: 1, reply: {en: "Mobility 1 ignores one level, not all of them.", ko: 기동력 1은 전부가 아니라 1레벨만 무시합니다.}}
      - 3
      - {is: 4, reply: {en: That is without her mobility., ko: 기동력을 빼지 않은 값입니다.}}
    hints:
      - {en: The Rubble has a level of its own., ko: 잔해에는 원래 어려운 지형이 1레벨 있습니다.}
      - {en: "1 for the border, and 3 levels less 1.", ko: "경계 1점에, 지형 3레벨에서 1을 뺀 값을 더합니다."}
    done: {en: "1 for the border, 1 for the Rubble and 2 for frost, less 1.", ko: "경계 1, 잔해 1, 서리 2에서 기동력 1을 뺍니다."}

  - position:
      from: yard
      state:
        figures!: {batgirl: crossing, catwoman: crossing, thug-1: crossing, thug-2: crossing, thug-3: crossing}
        heroes!: {batgirl: {reserve: 0, fatigue: 10}, catwoman: {reserve: 0, fatigue: 9}}
        river: [thug]
    tell:
      en: "**Elusive 1** ignores 1 of the enemies' size. Catwoman has it, and Batgirl does not. Everyone here has size 1."
      ko: "**탈출 1**은 적의 크기를 1만큼 무시합니다. 캣우먼에게는 있고 배트걸에게는 없습니다. 여기서는 모두 크기가 1입니다."
    view: board
    predict:
      en: "Batgirl would pay 3 to reach the Dock. What would Catwoman pay?"
      ko: "배트걸은 부두까지 3점이 듭니다. 캣우먼은 몇 점일까요?"
    answer: fact cost catwoman dock
    options:
      - {is: 1, reply: {en: "Elusive 1 ignores one thug, not all of them.", ko: 탈출 1은 깡패 전부가 아니라 하나만 무시합니다.}}
      - 2
      - {is: 3, reply: {en: That is without her skill., ko: 스킬을 빼지 않은 값입니다.}}
    hints:
      - {en: Each thug has size 1., ko: 깡패는 크기가 1씩입니다.}
      - {en: "Three thugs, less one for her ally and one for the skill.", ko: 깡패 셋에서 아군 몫 하나와 스킬 몫 하나를 뺍니다.}
    done:
      en: "Batgirl holds off one thug, Catwoman slips another, and the third adds a point."
      ko: "하나는 배트걸이 막고, 하나는 탈출로 피하고, 남은 하나 때문에 1점이 더 듭니다."

  - position:
      from: yard
      state:
        figures!: {batgirl: car-park, batman: alley, ghoul-1: crossing}
        heroes!: {batgirl: {reserve: 0, fatigue: 10}, batman: {reserve: 2, fatigue: 8}}
        river: [ghoul]
    tell:
      en: "This Ghoul has **horror 2**: its enemies pay 2 more to enter its area."
      ko: 이 구울에게는 **공포 2**가 있습니다. 적이 구울의 칸에 들어가려면 2점을 더 내야 합니다.
    rests_on: [move.hindered]
    view: board
    mark: [figure:ghoul-1]
    do:
      en: "Both have a bonus of 2, and only Batman has cubes. Get a hero to the Ghoul."
      ko: 둘 다 보너스가 2점이고 큐브는 배트맨에게만 있습니다. 한 명을 구울의 칸으로 보내세요.
    offer: [move to=crossing]
    goal: [state figures.batman == crossing]
    solution: [move figure=batman to=crossing]
    mistakes:
      - play: [move figure=batgirl to=crossing]
        reply: {en: "She is next door, but that one step costs 3.", ko: 바로 옆 칸이지만 그 한 칸에 3점이 듭니다.}
    hints:
      - {en: The last step costs 1 and 2 more., ko: 마지막 한 칸은 1점에 2점이 더 듭니다.}
      - {en: "Click Batman, then the Crossing.", ko: 배트맨을 누르고 교차로를 누르세요.}
    done: {en: "Hindering is paid on the way out, and horror on the way in.", ko: "방해는 나올 때, 공포는 들어갈 때 냅니다."}

  - position:
      from: yard
      state:
        figures!: {batgirl: crossing, gunman-1: dock}
        heroes!: {batgirl: {reserve: 0, fatigue: 10}}
        phase: villain
        river: [gunman]
        villain: {reserve: 1, fatigue: 11}
      actions: [activate tile=gunman]
    tell:
      en: Batgirl's **untouchable 1** adds 1 to her defence against shots. **Impenetrable defence** does that for melee.
      ko: 배트걸의 **탄환 회피 1**은 원거리 공격을 막을 때 방어에 1을 더합니다. 근접 공격에는 **철벽 방어**가 같은 일을 합니다.
    view: board
    predict: {en: "A shot scores 3, and her die shows 1. How many wounds?", ko: "사격의 성공은 3, 배트걸의 주사위는 1입니다. 부상은 몇일까요?"}
    play: [ranged figure=gunman-1 foe=batgirl]
    chance: [2, 1, 1]
    answer: state heroes.batgirl.wounds
    options:
      - {is: 0, reply: {en: "She is not quite untouchable: the skill stops only 1.", ko: 스킬이 막는 것은 1뿐입니다.}}
      - 1
      - {is: 2, reply: {en: The skill counts as well as the die., ko: 주사위에 스킬도 더합니다.}}
    hints:
      - {en: It is a ranged attack., ko: 원거리 공격입니다.}
      - {en: Her defence is the die plus the skill., ko: 방어는 주사위와 스킬의 합입니다.}
    done: {en: "3, less 1 for the die and 1 for the skill.", ko: 3에서 주사위 1과 스킬 1을 뺍니다.}

  - position:
      from: yard
      state: {figures!: {batgirl: rubble}, heroes!: {batgirl: {reserve: 0, fatigue: 10, gadgets: [grapnel]}}}
    tell:
      en: "Skills work together, and **levels of one skill add up**. Batgirl has mobility 1 and parkour 1, and her Grapnel gives parkour 2."
      ko: "스킬은 함께 적용되고 **같은 스킬의 레벨은 더합니다**. 배트걸에게는 기동력 1과 파쿠르 1이 있고, 갈고리 총이 파쿠르 2를 줍니다."
    view: board
    do: {en: "With just her bonus of 2, climb as high as you can.", ko: 보너스 2점만으로 가장 높은 곳까지 올라가세요.}
    offer: [move]
    goal: [state figures.batgirl == water-tower]
    solution: [move figure=batgirl to=water-tower]
    within: 2
    mistakes:
      - play: [move figure=batgirl to=gate]
        reply: {en: Stay off the ground. The climbs are cheaper than they look., ko: 위로 가세요. 등반이 보기보다 쌉니다.}
    hints:
      - {en: Parkour 3 cancels a whole climb of level 2., ko: 파쿠르 3이면 레벨 2 등반은 추가 비용이 없습니다.}
      - {en: Click the Water tower., ko: 급수탑을 누르세요.}
    done: {en: "Rubble and two climbs, for 1 point a step.", ko: 잔해와 등반 두 번을 한 칸에 1점씩으로 끝냈습니다.}
