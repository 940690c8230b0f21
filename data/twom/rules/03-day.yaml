version: 1
rules:
  - id: twom.day.phases
    title: {en: The seven phases, ko: 하루의 일곱 단계}
    text:
      en: Every day runs through morning, day, dusk, evening, scavenging, the night raid and dawn, in that order. Then the next morning begins.
      ko: 하루는 아침, 낮, 해질녘, 저녁, 수집, 야간습격, 새벽 순서로 흐릅니다. 그러고 나면 다음 날 아침이 시작됩니다.
    brief:
      en: Every day runs through morning, day, dusk, evening, scavenging, the night raid and dawn, in that order.
      ko: 하루는 아침, 낮, 해질녘, 저녁, 수집, 야간습격, 새벽 순서로 흐릅니다.
    standing: summary
    topic: day
    tier: core
    seconds: 30
    cue: {en: Leaf through one day of the journal., ko: 일지의 하루 분량을 넘겨 보이세요.}
    words: [sequence of play, round structure, order, flow, what comes next, 진행 순서, 페이즈, 하루, 흐름, 다음 단계]
  - id: twom.morning.event
    title: {en: The morning event, ko: 아침 이벤트}
    text: {en: "Each morning, turn up the top event and do what it says. Add the cold tokens shown in its top left corner to the cold space.", ko: "아침마다 맨 위 이벤트 카드를 펼쳐 해결합니다. 카드 왼쪽 위에 표시된 만큼 추위 토큰도 추위 칸에 더합니다."}
    brief:
      en: Each morning, resolve the top event and add the cold tokens shown in its corner.
      ko: 아침마다 맨 위 이벤트 카드를 해결하고, 카드 모서리에 표시된 만큼 추위 토큰을 더합니다.
    standing: summary
    topic: day
    tier: core
    seconds: 15
    mistake: {en: Forgetting the cold tokens., ko: 추위 토큰을 빠뜨리는 것.}
    cue: {en: Point at an event's top left corner., ko: 이벤트 카드의 왼쪽 위를 가리키세요.}
    words: [event card, cold token, start of day, snowflake, 이벤트 카드, 추위 토큰, 하루 시작, 사건]
    requires: [day.phases]
  - id: twom.morning.objective
    title: {en: Chapter objectives, ko: 챕터 목표}
    text:
      en: A chapter sets an objective, and you track your progress with a token. Only when the chapter ends do you get its reward for meeting it, or its penalty for failing.
      ko: 챕터에는 목표가 있고 진행도는 토큰으로 표시합니다. 달성했을 때의 보상이나 실패했을 때의 불이익은 챕터가 끝날 때 받습니다.
    brief:
      en: Each chapter sets an objective, whose reward or penalty comes only when the chapter ends.
      ko: 챕터마다 목표가 있으며, 그 보상이나 불이익은 챕터가 끝날 때 받습니다.
    standing: summary
    assumes:
      en: a chapter ends when the next chapter card is turned up
      ko: 챕터는 다음 챕터 카드를 펼칠 때 끝납니다
    topic: day
    tier: later
    moment: {en: when the first chapter card is turned up, ko: 첫 챕터 카드를 펼쳤을 때}
    mistake: {en: Taking the reward as soon as the objective is met., ko: 목표를 채우자마자 보상을 받는 것.}
    words: [mission, quest, reward, penalty, chapter end, 미션, 임무, 보상, 불이익, 페널티, 챕터 종료]
    requires: [morning.event, setup.events]
  - id: twom.action.count
    title: {en: Counting actions, ko: 행동 수와 검정 마커}
    text:
      en: A character has up to three actions a day, less the black marks on their one worst state token. Marks on different tokens never add up.
      ko: 캐릭터의 행동은 하루 3번까지이며, 검정 마커가 가장 많은 상태 토큰 하나의 마커 수만큼 줄어듭니다. 여러 토큰의 마커를 더하지는 않습니다.
    brief:
      en: A character has three actions a day, less the black marks on their one worst state token.
      ko: 캐릭터의 행동은 하루 3번에서, 검정 마커가 가장 많은 상태 토큰 하나의 마커 수만큼 줄어듭니다.
    standing: summary
    assumes:
      en: black marks are counted afresh each action round
      ko: 검정 마커는 행동 라운드마다 다시 셉니다
    topic: day
    tier: core
    seconds: 35
    mistake: {en: Adding up the marks on all of a character's tokens., ko: 모든 상태 토큰의 마커를 더하는 것.}
    cue: {en: Lay two marked tokens side by side and pick up the worse., ko: 마커가 있는 토큰 둘을 놓고 더 나쁜 쪽을 집어 보이세요.}
    words: [how many actions, dots, black dots, stack, cumulative, action points, actions left, 행동 횟수, 액션 수, 검은 점, 검은 마커, 합산, 중첩, 누적, 행동력, tired and hungry, penalties stack, wounded acts less, 다치면 행동, 피곤하면 행동]
    requires: [state.levels]
  - id: twom.action.rounds
    title: {en: Action rounds, ko: 행동 라운드}
    text:
      en: The day has a first, a second and a third action round. In each, choose for everyone who still has that action, and only then resolve them all together.
      ko: 낮에는 첫째, 둘째, 셋째 행동 라운드가 있습니다. 라운드마다 그 행동이 남은 캐릭터 전원의 할 일을 먼저 정한 다음 한꺼번에 해결합니다.
    brief:
      en: In each of the day's three action rounds, choose for everyone who can still act, then resolve them all together.
      ko: 낮에는 행동 라운드를 세 번 하며, 라운드마다 행동이 남은 캐릭터 전원의 할 일을 먼저 정한 다음 한꺼번에 해결합니다.
    standing: summary
    assumes:
      en: a character with fewer actions takes them in the first rounds, and a round in which nobody can act is skipped without passing the lead
      ko: 행동이 적은 캐릭터는 앞 라운드부터 행동하고, 아무도 행동할 수 없는 라운드는 리더를 넘기지 않고 건너뜁니다
    topic: day
    tier: core
    seconds: 25
    mistake: {en: Playing all of one character's actions before the next character's., ko: 한 캐릭터의 행동을 모두 끝낸 뒤 다음 캐릭터로 넘어가는 것.}
    cue: {en: Place all three figures before turning any card., ko: 카드를 뒤집기 전에 피규어 셋을 모두 놓아 보이세요.}
    words: [simultaneous, same time, day actions, place workers, second action, 동시에, 동시 해결, 낮 행동, 배치, 개별 행동]
    requires: [action.count, day.phases]
  - id: twom.action.one-per-space
    title: {en: One to a space, ko: 한 칸에 한 명}
    text: {en: "In a round, each card or action space takes one character. Poking about is open to any number.", ko: "한 라운드에 카드나 행동 칸 하나에는 캐릭터 한 명만 놓습니다. 돌무더기 뒤지기만은 몇 명이든 할 수 있습니다."}
    brief:
      en: In a round, each card or action space takes one character, but any number may poke about.
      ko: 한 라운드에 카드나 행동 칸 하나에는 한 명만 놓지만, 돌무더기 뒤지기는 몇 명이든 할 수 있습니다.
    standing: summary
    topic: day
    tier: core
    seconds: 10
    cue: {en: Point at an occupied card., ko: 피규어가 놓인 카드를 가리키세요.}
    words: [same space, two characters, occupied, share a card, 같은 칸, 두 명, 중복 배치, 여러 명]
    requires: [action.rounds]
  - id: twom.action.poke-about
    title: {en: Poking about, ko: 돌무더기 뒤지기}
    text: {en: "Roll the d10 and take wood or components: one on 1 to 4, two on 5 or 6, three on 7 or 8, four on 9 or 10.", ko: "D10을 굴려 나무나 부품을 얻습니다. 1~4면 1개, 5~6이면 2개, 7~8이면 3개, 9~10이면 4개입니다."}
    brief:
      en: "Poking about finds wood or components by the d10: one on 1–4, two on 5–6, three on 7–8, otherwise four."
      ko: 돌무더기 뒤지기는 D10을 굴려 나무나 부품을 1~4면 1개, 5~6이면 2개, 7~8이면 3개, 9~10이면 4개 얻습니다.
    standing: outside
    source: {en: the board, ko: 보드}
    assumes:
      en: one roll finds all wood or all components, chosen beforehand
      ko: 한 번에 나무와 부품 중 미리 고른 한 가지만 얻습니다
    topic: day
    tier: later
    moment: {en: when a character has nothing better to do, ko: 캐릭터가 달리 할 일이 없을 때}
    seconds: 15
    words: [rummage, search the house, get wood, get components, spare action, 뒤지기, 나무 얻기, 부품 얻기, 남는 행동, 자원]
    requires: [action.one-per-space]
    overrides: [action.one-per-space]
  - id: twom.action.outside
    title: {en: Going outside, ko: 야외 행동}
    text: {en: "A character who goes outside by day rolls the d10, and on a 1 a sniper gives them 2 wounds. Whatever the roll, then draw and resolve a visitor.", ko: "낮에 밖으로 나간 캐릭터는 D10을 굴려 1이 나오면 저격수에게 상처 2를 입습니다. 결과와 상관없이 이어서 방문자 카드 한 장을 해결합니다."}
    brief:
      en: Whoever goes outside by day rolls the d10, takes 2 wounds on a 1, and then always draws a visitor.
      ko: 낮에 밖으로 나가면 D10을 굴려 1이면 상처 2를 입고, 결과와 상관없이 방문자 카드 한 장을 해결합니다.
    standing: summary
    topic: day
    tier: later
    moment: {en: when someone first goes outside by day, ko: 낮에 처음 밖으로 나갈 때}
    seconds: 15
    mistake: {en: Skipping the visitor after the sniper hits., ko: 저격당하면 방문자 카드를 건너뛰는 것.}
    words: [sniper, visitor, guest, street, daytime, 저격수, 스나이퍼, 방문자, 외출, 밖에 나가기]
    requires: [action.rounds]
  - id: twom.action.seek-arrival
    title: {en: Seeking an Arrival, ko: 도착 카드 찾기}
    text:
      en: With two characters or fewer in the group, whoever goes outside may find the first Arrival in the visitors deck and resolve it, instead of drawing the top card. The roll for the sniper still comes first.
      ko: 그룹이 2명 이하라면, 야외 행동에서 맨 위의 방문자를 뽑는 대신 방문자 더미의 첫 번째 도착 카드를 찾아 해결할 수 있습니다. 저격수 굴림은 그래도 먼저 합니다.
    brief:
      en: With two characters or fewer, whoever goes outside may take the visitors deck's first Arrival instead of its top card.
      ko: 그룹이 2명 이하라면 밖에 나간 캐릭터는 맨 위의 방문자 대신 더미의 첫 번째 도착 카드를 해결할 수 있습니다.
    standing: outside
    source: {en: the board, ko: 보드}
    assumes: {en: "you choose to seek as you place the character, before the roll", ko: "찾을지는 굴리기 전, 캐릭터를 놓을 때 정합니다"}
    topic: day
    tier: edge
    moment: {en: when the group is down to two, ko: 그룹이 두 명으로 줄었을 때}
    seconds: 15
    mistake: {en: Searching the deck with three in the group., ko: 그룹이 세 명인데 더미를 뒤지는 것.}
    words: [arrival card, recruit, new survivor, replace a dead character, only two left, 도착, 영입, 새 동료, 충원, 두 명 남았을 때]
    requires: [action.outside]
    overrides: [action.outside]
    see_also: [group.max-four]
