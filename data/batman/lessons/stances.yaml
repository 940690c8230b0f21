version: 1
order: 90
edition: 2
role: hero
title: {en: Push on or rest, ko: "밀어붙일까, 쉴까"}
summary:
  en: "The hero turn from upkeep to teamwork, and how cubes come back."
  ko: 업킵부터 협동까지 영웅 턴의 흐름과 큐브가 돌아오는 방법을 배웁니다.
minutes: 5
teaches: [turn.upkeep, turn.stance, turn.active, turn.resting, turn.heal, turn.interleave]
position: {from: yard, state: {phase: villain, heroes.batman: {reserve: 2, fatigue: 6, spaces: {defence: 2}}}}
steps:
  - tell:
      en: "Every hero turn opens with **upkeep**, which clears the action spaces into fatigue. Batman has just spent 2 cubes on defence."
      ko: 영웅 턴은 액션 칸의 큐브를 피로로 옮기는 **업킵**으로 시작합니다. 배트맨은 방금 방어에 큐브 2개를 썼습니다.
    view: heroes
    predict: {en: "How many cubes will be in fatigue after upkeep?", ko: "업킵이 끝나면 피로 영역의 큐브는 몇 개일까요?"}
    play: [end-turn]
    answer: state heroes.batman.fatigue
    options:
      - {is: 6, reply: {en: "The defence cubes go to fatigue, like any spent cube.", ko: 방어에 쓴 큐브도 다른 큐브처럼 피로로 갑니다.}}
      - 8
      - {is: 10, reply: {en: The reserve stays where it is., ko: 리저브의 큐브는 그대로입니다.}}
    hints:
      - {en: Look at the defence space., ko: 방어 칸을 보세요.}
      - {en: Its 2 cubes join the 6., ko: 그 2개가 6개에 더해집니다.}
    done:
      en: "Upkeep comes before recovery, so those cubes can come straight back."
      ko: 업킵이 회복보다 먼저이므로 그 큐브도 바로 회복할 수 있습니다.

  - position:
      from: yard
      state:
        phase: stance
        figures: {batman: car-park, robin: dock}
        heroes:
          batman: {reserve: 0, fatigue: 10, stance: undeclared}
          robin: {reserve: 3, fatigue: 6, stance: undeclared}
    tell:
      en: "Each hero then declares a **stance**, and recovers cubes from fatigue. An **active** hero may act. A **resting** hero recovers more, but cannot."
      ko: "이어서 영웅마다 **자세**를 선언하고 피로의 큐브를 회복합니다. **액티브**는 행동할 수 있고, **휴식**은 더 많이 회복하지만 행동하지 못합니다."
    rests_on: [turn.upkeep]
    view: heroes
    do: {en: "Get both reserves to 5, with one hero able to act.", ko: "둘 다 리저브를 5개로 만들되, 한 명은 행동할 수 있게 하세요."}
    goal: [state heroes.batman.reserve == 5, state heroes.robin.reserve == 5]
    solution: [declare hero=batman stance=resting, declare hero=robin stance=active]
    reveal: heroes
    mistakes:
      - play: [declare hero=batman stance=active]
        when: [state heroes.batman.stance == active]
        reply: {en: Staying active brings Batman only 2 cubes., ko: 액티브로는 배트맨에게 2개만 돌아옵니다.}
      - play: [declare hero=robin stance=resting]
        when: [state heroes.robin.stance == resting]
        reply: {en: "Robin reaches 5 without resting, and somebody has to act.", ko: 로빈은 쉬지 않아도 5개가 됩니다. 누군가는 행동해야 합니다.}
    hints:
      - {en: Add each stance's number to the hero's reserve., ko: 자세마다 적힌 수치를 리저브에 더해 보세요.}
      - {en: "Batman rests, and Robin stays active.", ko: "배트맨은 휴식, 로빈은 액티브입니다."}
    done:
      en: "Spend more than you recover, and sooner or later you must give up a turn."
      ko: 회복하는 것보다 많이 쓰다 보면 언젠가 한 턴을 쉬어야 합니다.

  - tell:
      en: "Batman is resting, and Robin is active. One step would cost neither of them a cube."
      ko: "배트맨은 휴식, 로빈은 액티브입니다. 한 칸 걷는 데는 둘 다 큐브가 들지 않습니다."
    view: board
    do: {en: "Click a hero, and send him to the Crossing.", ko: 영웅 한 명을 눌러 교차로로 보내세요.}
    offer: [move]
    goal: [state figures.robin == crossing]
    solution: [move figure=robin to=crossing]
    mistakes:
      - play: [move figure=batman to=crossing]
        when: [refused turn.resting]
        reply: {en: "A move is an action, even when it is free.", ko: 공짜여도 이동은 액션입니다.}
    hints:
      - {en: Move is one of the five actions., ko: 이동도 다섯 가지 액션 중 하나입니다.}
      - {en: "Click Robin, then the Crossing.", ko: 로빈을 누른 뒤 교차로를 누르세요.}
    done:
      en: "A resting hero cannot even walk, so find a safe spot the turn before."
      ko: 휴식 중에는 걷지도 못합니다. 쉬기 전 턴에 안전한 자리를 찾아 두세요.

  - position:
      from: yard
      state: {phase: stance, heroes.batman: {reserve: 4, fatigue: 2, wounds: 4, stance: undeclared}}
    tell:
      en: Wounds **heal** only when fatigue has too few cubes for your recovery. Each missing cube heals one wound.
      ko: 부상은 피로의 큐브가 회복 수치보다 적을 때만 **낫습니다**. 모자란 큐브 하나마다 부상이 하나 낫습니다.
    view: heroes
    predict:
      en: "Batman rests, for a recovery of 5. How many cubes stay in wounds?"
      ko: "배트맨이 휴식합니다. 회복 수치는 5입니다. 부상 영역에는 몇 개가 남을까요?"
    play: [declare hero=batman stance=resting]
    answer: state heroes.batman.wounds
    options:
      - {is: 0, reply: {en: Two of the five go on the cubes in fatigue., ko: 5 중 2는 피로의 큐브를 회복하는 데 쓰입니다.}}
      - 1
      - is: 4
        reply: {en: "Fatigue has only 2 cubes, so the rest of the recovery heals.", ko: 피로에 2개뿐이므로 남는 회복량만큼 부상이 낫습니다.}
    hints:
      - {en: "By how many does fatigue fall short of 5?", ko: "피로의 큐브는 5개에서 몇 개 모자라나요?"}
      - {en: Three wounds heal., ko: 부상 3개가 낫습니다.}
    done:
      en: "Tired cubes come back first, so deep wounds take a long rest."
      ko: "피로의 큐브가 먼저 돌아오므로, 많이 다치면 오래 쉬어야 합니다."

  - position:
      from: yard
      state:
        figures: {batman: crossing, robin: car-park, thug-1: crossing}
        heroes: {batman: {reserve: 0, fatigue: 10}, robin: {reserve: 1, fatigue: 8}}
        river: [thug]
    tell:
      en: "Active heroes act **one action at a time, in any order**. Batman has only his bonus of 2. Robin's one cube will fell a thug."
      ko: "액티브 영웅은 **한 액션씩, 원하는 순서로** 행동합니다. 배트맨에게는 보너스 2점뿐입니다. 로빈은 큐브 하나로 깡패를 쓰러뜨릴 수 있습니다."
    view: board
    do: {en: Get Batman to the Gate., ko: 배트맨을 정문으로 보내세요.}
    offer: [move figure=batman, move figure=robin to=crossing, ranged figure=robin cubes=1]
    chance: [1]
    goal: [state figures.batman == gate]
    solution: [ranged figure=robin foe=thug-1 cubes=1, move figure=batman to=gate]
    within: 3
    mistakes:
      - play: [move figure=batman to=gate]
        reply:
          en: "With the thug hindering him it costs 3, and he has 2. Let Robin go first."
          ko: 깡패의 방해로 3점이 드는데 2점뿐입니다. 로빈이 먼저 행동하게 하세요.
    hints:
      - {en: "Without the thug, the Gate costs only 2.", ko: 깡패가 없으면 정문까지 2점이면 됩니다.}
      - {en: "Click the thug for Robin's shot, then the Gate.", ko: 깡패를 눌러 로빈이 쏘게 한 뒤 정문을 누르세요.}
    done: {en: There is no seating order among heroes. Plan the turn together., ko: 영웅 사이에는 정해진 차례가 없습니다. 턴을 함께 계획하세요.}
