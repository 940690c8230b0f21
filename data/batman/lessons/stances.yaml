version: 1
order: 90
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
      en: "The villain's turn is ending, and Batman spent 2 cubes defending himself. Every hero turn opens with **upkeep**, which clears the action spaces."
      ko: "빌런 턴이 끝나 갑니다. 배트맨은 방어에 큐브 2개를 썼습니다. 영웅 턴은 액션 칸을 비우는 **업킵**으로 시작합니다."
    view: heroes
    predict: {en: "How many cubes will be in fatigue after upkeep?", ko: "업킵이 끝나면 피로 영역의 큐브는 몇 개일까요?"}
    play: [end-turn]
    keep: true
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
  - tell:
      en: "Next, each hero declares a **stance**. An **active** hero recovers the lower number, from fatigue to reserve, and may act. A **resting** hero recovers the higher number, but takes no action."
      ko: "다음으로 영웅마다 **자세**를 선언합니다. **액티브**는 낮은 수치만큼 피로에서 리저브로 회복하고 행동할 수 있습니다. **휴식**은 높은 수치만큼 회복하지만 액션을 못 합니다."
    view: heroes
    do:
      en: "A bomb is ticking, and Batman must act this turn. Declare his stance."
      ko: 폭탄이 째깍거려서 이번 턴에 꼭 움직여야 합니다. 자세를 선언하세요.
    goal: [state heroes.batman.stance == active]
    solution: [declare hero=batman stance=active]
    mistakes:
      - {play: [declare hero=batman stance=resting], reply: {en: "He would have 7 cubes, and no action to spend them on.", ko: 큐브는 7개가 되지만 쓸 액션이 없습니다.}}
    hints:
      - {en: Only one stance allows actions., ko: 액션을 할 수 있는 자세는 하나뿐입니다.}
      - {en: Click “Active” at the top of the board., ko: 보드 위쪽의 ‘액티브’를 누르세요.}
    done:
      en: "Only 2 cubes came back. Spend more than that each turn, and you run down."
      ko: "2개만 돌아왔습니다. 턴마다 그보다 많이 쓰면 점점 바닥납니다."
  - position: {from: yard, state: {phase: stance, heroes.batman: {reserve: 0, fatigue: 10, stance: undeclared}}}
    view: heroes
    do:
      en: Two turns later he is exhausted. Get at least 5 cubes into his reserve.
      ko: 두 턴 뒤 배트맨은 녹초가 되었습니다. 리저브를 5개 이상으로 만드세요.
    goal: [state heroes.batman.reserve >= 5]
    solution: [declare hero=batman stance=resting]
    mistakes:
      - {play: [declare hero=batman stance=active], reply: {en: Staying active brings back only 2., ko: 액티브로는 2개만 돌아옵니다.}}
    hints:
      - {en: Compare the two recovery numbers., ko: 두 회복 수치를 비교하세요.}
      - {en: Click “Resting”., ko: ‘휴식’을 누르세요.}
    done: {en: "Five cubes back, at the price of a turn.", ko: 한 턴을 내주고 5개를 되찾았습니다.}
  - view: board
    predict:
      en: "A short walk would cost no cube. May the resting Batman use his move bonus?"
      ko: "조금 걷는 데는 큐브가 들지 않습니다. 휴식 중인 배트맨이 이동 보너스로 움직일 수 있을까요?"
    play: [move figure=batman to=crossing]
    answer: legal
    options:
      - {is: yes, reply: {en: "A move is an action, even when it is free.", ko: 공짜여도 이동은 액션입니다.}}
      - no
    hints:
      - {en: Name the five actions., ko: 다섯 가지 액션을 떠올려 보세요.}
      - {en: Move is one of them., ko: 이동도 그중 하나입니다.}
    done: {en: So find a safe spot the turn before you rest., ko: 그러니 쉬기 전 턴에 안전한 자리를 찾아 두세요.}
  - position: {from: yard, state: {phase: stance, heroes.batman: {reserve: 4, fatigue: 2, wounds: 4, stance: undeclared}}}
    tell:
      en: "Wounds **heal** only when fatigue runs short of your recovery. As we read it, each missing cube moves one from wounds to fatigue."
      ko: "부상은 피로의 큐브가 회복 수치보다 모자랄 때만 **낫습니다**. 여기서는 모자란 개수만큼 부상에서 피로로 옮기는 것으로 봅니다."
    view: heroes
    predict:
      en: "Batman rests, for a recovery of 5. How many cubes stay in wounds?"
      ko: "배트맨이 휴식합니다. 회복 수치는 5입니다. 부상 영역에는 몇 개가 남을까요?"
    play: [declare hero=batman stance=resting]
    answer: state heroes.batman.wounds
    options:
      - {is: 0, reply: {en: Two of the five go on the cubes in fatigue., ko: "5 중 2는 피로의 큐브를 회복하는 데 쓰입니다."}}
      - 1
      - {is: 4, reply: {en: "Fatigue has only 2 cubes, so the rest of the recovery heals.", ko: 피로에 2개뿐이므로 남는 회복량만큼 부상이 낫습니다.}}
    hints:
      - {en: "By how many does fatigue fall short of 5?", ko: "피로의 큐브는 5개에서 몇 개 모자라나요?"}
      - {en: Three wounds heal., ko: 부상 3개가 낫습니다.}
    done:
      en: "The healed cubes are in fatigue, so they take another turn to be ready."
      ko: 나은 큐브는 피로에 있으므로 쓰려면 한 턴이 더 걸립니다.
  - position:
      from: yard
      state:
        figures: {batman: crossing, robin: car-park, thug-1: crossing}
        heroes: {batman: {reserve: 0, fatigue: 10}, robin: {reserve: 1, fatigue: 8}}
        river: [thug]
    tell:
      en: "Then the active heroes act, **one action at a time, in any order**, back and forth until all stop. Batman has no cubes, and with that thug on him the Gate costs 3."
      ko: "그다음 액티브 영웅들이 **한 액션씩, 원하는 순서로** 모두 그만둘 때까지 주고받으며 행동합니다. 배트맨은 큐브가 없고, 깡패가 붙어 있어 정문까지 3점이 듭니다."
    view: board
    do: {en: "Get Batman to the Gate, with a little help from Robin's aim.", ko: 로빈의 사격 솜씨를 빌려 배트맨을 정문으로 보내세요.}
    offer: [move figure=batman, ranged figure=robin cubes=1]
    chance: [1]
    goal: [state figures.batman == gate]
    solution: [ranged figure=robin foe=thug-1 cubes=1, move figure=batman to=gate]
    mistakes:
      - {play: [move figure=batman to=gate], reply: {en: "With the thug hindering him it costs 3, and he has 2. Let Robin go first.", ko: 깡패의 방해로 3점이 드는데 2점뿐입니다. 로빈이 먼저 행동하게 하세요.}}
    hints:
      - {en: "Without the thug, the Gate costs only 2.", ko: 깡패가 없으면 정문까지 2점이면 됩니다.}
      - {en: "Click the thug for Robin's shot, then the Gate.", ko: 깡패를 눌러 로빈이 쏘게 한 뒤 정문을 누르세요.}
    done:
      en: There is no seating order among heroes. Plan the turn together.
      ko: 영웅 사이에는 정해진 차례가 없습니다. 턴을 함께 설계하세요.
