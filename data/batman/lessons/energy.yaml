version: 1
order: 20
edition: 2
title: {en: Energy is everything, ko: 모든 것은 에너지}
summary:
  en: "Where a hero's cubes lie, how they are spent and how many fit."
  ko: "영웅의 큐브가 어디에 놓이고, 어떻게 쓰이고, 몇 개까지 놓이는지 배웁니다."
minutes: 4
teaches: [setup.zones, energy.spend, energy.exertion, turn.actions, turn.end]
position: {from: brawl, state: {heroes.batman: {reserve: 6, fatigue: 3, wounds: 1}}}
steps:
  - tell:
      en: "Batman's 10 **energy cubes** are both his strength and his health. Some are ready, some are tired, and one is hurt."
      ko: "배트맨의 **에너지 큐브** 10개는 힘이자 체력입니다. 쓸 수 있는 큐브, 지친 큐브, 다친 큐브가 따로 놓입니다."
    rests_on: [wound.hero]
    view: heroes
    predict: {en: "Which cubes can he spend now?", ko: "지금 쓸 수 있는 큐브는 어디에 있을까요?"}
    answer: fact reserve batman
    options:
      - {is: 6, at: zone:batman-reserve}
      - {is: 3, at: zone:batman-fatigue, reply: {en: Cubes in fatigue must recover first., ko: 피로의 큐브는 먼저 회복해야 합니다.}}
      - {is: 1, at: zone:batman-wounds, reply: {en: A cube in wounds must heal first., ko: 부상의 큐브는 먼저 나아야 합니다.}}
    hints:
      - {en: Follow the arrow marked “spend”., ko: ‘사용’이라고 적힌 화살표를 보세요.}
      - {en: It starts at the reserve., ko: 그 화살표는 리저브에서 나옵니다.}
    done: {en: The **reserve** is your budget until the next turn., ko: "**리저브**가 다음 턴까지 쓸 수 있는 전부입니다."}

  - tell:
      en: "There are five actions: **melee**, **ranged**, **manipulation**, **thought** and **move**. You pay by sliding cubes from reserve onto the action's space."
      ko: "액션은 **근접 공격**, **원거리 공격**, **조작**, **사고**, **이동**의 다섯 가지입니다. 리저브의 큐브를 그 액션의 칸으로 옮겨 비용을 냅니다."
    rests_on: [energy.exertion]
    view: board
    do: {en: "Punch Thug 1 with 2 cubes, then keep the dice.", ko: "큐브 2개로 깡패 1을 때리고, 주사위를 그대로 확정하세요."}
    offer: [melee foe=thug-1 cubes=1|2|3, keep]
    chance: [2, 1, 0]
    goal: [count heroes.batman.spaces.melee == 2, played keep]
    solution: [melee figure=batman foe=thug-1 cubes=2, keep]
    reveal: heroes
    mistakes:
      - play: [melee figure=batman foe=thug-1 cubes=3]
        reply:
          en: "That is allowed, but he will want that third cube later. Use 2."
          ko: 그래도 되지만 세 번째 큐브는 나중에 필요합니다. 2개만 쓰세요.
    hints:
      - {en: "Click Thug 1, and choose how many cubes.", ko: 깡패 1을 누르고 큐브 수를 고르세요.}
      - {en: "Choose 2 cubes, then “Keep the dice”.", ko: 큐브 2개를 고른 뒤 ‘주사위 그대로 확정’을 누르세요.}
    done: {en: "Thug 1 is down, and the cubes stay on the melee space.", ko: "깡패 1이 쓰러졌고, 큐브는 근접 공격 칸에 남습니다."}

  - tell:
      en: Each space has an **exertion limit**. Batman's melee space holds 4 cubes in all.
      ko: 칸마다 **분투 한계**가 있습니다. 배트맨의 근접 공격 칸에는 큐브가 모두 4개까지 놓입니다.
    rests_on: [energy.exertion]
    view: heroes
    mark: [zone:batman-melee]
    predict: {en: "What is the most that he can spend on his next punch?", ko: "다음 근접 공격에는 큐브를 최대 몇 개 쓸 수 있을까요?"}
    which: "can melee figure=batman cubes={}"
    options:
      - 2
      - {is: 3, reply: {en: "With the 2 already there, that would make 5.", ko: 이미 놓인 2개와 합치면 5개가 됩니다.}}
      - is: 4
        reply:
          en: "He has 4 in reserve, but the limit counts the cubes already on the space."
          ko: "리저브에는 4개가 있지만, 한계는 이미 놓인 큐브까지 셉니다."
    hints:
      - {en: "How many cubes are on the melee space now?", ko: "근접 공격 칸에 지금 몇 개가 있나요?"}
      - {en: Two places are empty., ko: 빈자리는 두 개입니다.}
    done:
      en: "You may repeat an action, but all its cubes share one limit."
      ko: "같은 액션을 또 해도 되지만, 쓴 큐브를 모두 합쳐 한계를 넘을 수는 없습니다."

  - tell: {en: A space does not stay full. It is cleared before Batman's next turn., ko: 액션 칸은 배트맨의 다음 턴이 오기 전에 비웁니다.}
    rests_on: [turn.upkeep]
    view: heroes
    predict: {en: "Where do the 2 cubes on the melee space go?", ko: "근접 공격 칸의 큐브 2개는 어디로 갈까요?"}
    play: [end-turn, end-turn]
    which: "state heroes.batman.{} == 5"
    reveal: heroes
    options:
      - is: reserve
        at: zone:batman-reserve
        reply:
          en: Not yet. Spent cubes must recover before they are ready again.
          ko: 아직은 아닙니다. 쓴 큐브는 회복을 거쳐야 다시 쓸 수 있습니다.
      - {is: fatigue, at: zone:batman-fatigue}
      - is: wounds
        at: zone:batman-wounds
        reply: {en: "Effort tires him, but does not hurt him.", ko: 힘을 쓰면 지칠 뿐 다치지는 않습니다.}
    hints:
      - {en: Follow the arrow down from the spaces., ko: 액션 칸에서 내려오는 화살표를 보세요.}
      - {en: Spent cubes are tired., ko: 쓴 큐브는 지친 큐브입니다.}
    done:
      en: "Reserve, space, fatigue, and later reserve again: that cycle is the heart of the game."
      ko: "리저브, 액션 칸, 피로, 그리고 다시 리저브. 이 순환이 게임의 핵심입니다."

  - position:
      from: yard
      state:
        figures: {batman: crossing, thug-1: car-park, thug-2: dock}
        river: [thug]
        heroes.batman: {reserve: 2, fatigue: 5, spaces: {ranged: 3}}
    tell:
      en: "Batman's ranged space holds 4, and has 3 on it. Here one cube is enough for a thug, and a short walk is free."
      ko: "한계가 4인 원거리 공격 칸에 벌써 3개가 놓였습니다. 이번에는 큐브 하나면 깡패 하나를 쓰러뜨리고, 조금 걷는 것은 공짜입니다."
    view: board
    do: {en: Knock out both thugs with his last 2 cubes., ko: 남은 큐브 2개로 깡패 둘을 모두 쓰러뜨리세요.}
    offer: [move, melee cubes=1, ranged cubes=1, keep]
    chance: [2, 2]
    goal: [state figures lacks thug-1, state figures lacks thug-2]
    solution:
      - ranged figure=batman foe=thug-1 cubes=1
      - keep
      - move figure=batman to=dock
      - melee figure=batman foe=thug-2 cubes=1
    within: 6
    mistakes:
      - play: [ranged figure=batman foe=thug-1 cubes=1, keep, ranged figure=batman foe=thug-2 cubes=1]
        when: [refused energy.exertion]
        reply:
          en: "The ranged space is full now. Which other space has room?"
          ko: "원거리 공격 칸이 꽉 찼습니다. 자리가 남은 칸은 어디일까요?"
    hints:
      - {en: There is room for only one more shot., ko: 원거리 공격은 한 번만 더 할 수 있습니다.}
      - {en: "Shoot one thug. Then walk to the other, and punch him.", ko: "깡패 하나를 쏜 뒤, 다른 깡패에게 걸어가 때리세요."}
    done:
      en: "Every space has a limit of its own, so a busy hero mixes actions."
      ko: 한계는 칸마다 따로입니다. 할 일이 많으면 여러 액션을 섞어 쓰세요.
