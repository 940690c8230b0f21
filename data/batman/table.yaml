version: 1
single_roles: [villain]

points:
  - id: mission
    title: {en: The mission, ko: 미션}
    say:
      en: Read tonight's objective aloud, then count the rounds on your fingers. The heroes are racing a clock, so a fight that does not serve the objective helps the villain.
      ko: 오늘의 미션 목표를 소리 내어 읽고 라운드 수를 세어 보이세요. 영웅들은 시간에 쫓기므로, 목표와 상관없는 싸움은 빌런만 돕습니다.
    rules: [round.order, round.end, round.objective, round.precedence]
    show: round.order
  - id: energy
    title: {en: Energy is everything, ko: 모든 것은 에너지}
    say:
      en: "Walk one cube round a hero board: reserve, action space, fatigue, reserve again. The whole game is deciding how many to spend now and how many to keep."
      ko: 큐브 하나를 리저브, 액션 칸, 피로, 다시 리저브로 한 바퀴 옮겨 보이세요. 지금 몇 개를 쓰고 몇 개를 남길지가 이 게임의 전부입니다.
    rules: [setup.zones, setup.energy, energy.spend, energy.exertion, setup.gadgets]
    show: energy.exertion
  - id: hero-turn
    title: {en: The heroes' turn, ko: 영웅의 턴}
    say:
      en: Nobody waits for a turn of their own. Talk it over, let one hero clear the way, and have another run through.
      ko: 자기 차례를 따로 기다리지 않습니다. 서로 상의해서 한 명이 길을 뚫고 다른 한 명이 달려가면 됩니다.
    rules: [turn.stance, turn.active, turn.resting, turn.actions, turn.interleave]
    show: turn.stance
  - id: moving
    title: {en: Getting about, ko: 이동하기}
    say:
      en: Always look at the area that you are leaving. Walking into a crowd is cheap; getting out again is what costs.
      ko: 언제나 떠나는 칸을 보세요. 적들 사이로 들어가기는 쉽지만 빠져나올 때는 점수가 많이 듭니다.
    rules: [move.points, move.bonus, move.simple, move.cubes, move.hindered, move.climb]
  - id: heights
    title: {en: Roofs and tight spots, ko: 지붕과 좁은 곳}
    say:
      en: Find each kind of border on tonight's map, and price one route over the roofs together.
      ko: 오늘 쓸 지도에서 경계를 종류별로 찾아보고, 지붕을 넘는 길 하나의 비용을 함께 계산해 보세요.
    rules: [move.jump, move.fall, move.leftover, move.occupation, move.arrival, hinder.floor, skill.parkour]
  - id: dice
    title: {en: Cubes become dice, ko: 큐브가 주사위로}
    say:
      en: Hand someone three cubes and have them roll. A hero's every attack and tricky job starts in just this way.
      ko: 한 사람에게 큐브 세 개를 주고 직접 굴려 보게 하세요. 영웅의 공격과 복합 행동은 모두 이렇게 시작합니다.
    rules: [dice.pool, dice.free-reroll, dice.paid-reroll, dice.successes, skill.bonus]
    show: dice.paid-reroll
  - id: attack
    title: {en: Attacking, ko: 공격하기}
    say:
      en: The attacker commits first, and the defender answers knowing the total. Open your rulebook at line of sight, and trace one line together.
      ko: 공격하는 쪽이 먼저 결과를 확정하고, 방어하는 쪽은 그것을 보고 대응합니다. 룰북의 시야선 항목을 펴고 선 하나를 함께 그어 보세요.
    rules: [melee.target, attack.order, sight.line, ranged.target, ranged.height]
    show: melee.target
  - id: defence
    title: {en: Defence and wounds, ko: 방어와 부상}
    say:
      en: A hero who spends every cube has none left when the villain strikes back. Say this twice; it is easy to forget in a first game.
      ko: 큐브를 다 써 버린 영웅은 빌런이 반격할 때 쓸 큐브가 없습니다. 첫 게임에서 잊기 쉬우니 두 번 말해 주세요.
    rules: [wound.amount, defence.villain, defence.automatic, defence.cubes, wound.hero, neutral.figure]
    show: defence.cubes
  - id: recovering
    title: {en: Getting your breath back, ko: 숨 고르기}
    say:
      en: Defence cubes lie on the board through the villain's turn. Clear them before you recover.
      ko: 방어에 쓴 큐브는 빌런 턴 동안 보드에 남아 있습니다. 회복하기 전에 먼저 치우세요.
    rules: [turn.end, turn.upkeep, turn.heal]
  - id: jobs
    title: {en: Getting the job done, ko: 조작과 사고}
    say:
      en: Show which jobs tonight's mission asks for, and how hard they are. Enemies beside you make a job harder, so clear them out or bring a friend.
      ko: 오늘 미션에 어떤 조작과 사고가 필요하고 난이도가 얼마인지 보여 주세요. 곁에 적이 있으면 어려워지니 먼저 치우거나 동료와 함께 가야 합니다.
    rules: [hinder.menace, ranged.hindered, manip.complex, manip.automatic, thought.action]
    show: manip.complex
  - id: river
    title: {en: The villain's river, ko: 빌런의 타일 열}
    say:
      en: "Heroes should listen too. The river is open for all to see, and the cheap tiles on its left are the likely next attackers."
      ko: 영웅들도 들어 두세요. 타일 열은 누구나 볼 수 있고, 왼쪽의 싼 타일이 다음에 공격해 올 가능성이 높습니다.
    rules: [villain.upkeep, river.cost, river.shift, villain.two-tiles, river.event]
    show: river.cost
  - id: gang
    title: {en: The villain's figures, ko: 빌런의 피규어}
    say:
      en: The villain pays once for a tile, and every figure on it acts. Four weak thugs can therefore hurt more than one leader.
      ko: 빌런은 타일 값을 한 번만 내고 그 타일의 피규어를 모두 움직입니다. 그래서 약한 조직원 넷이 리더 하나보다 무서울 수 있습니다.
    rules: [activate.order, activate.as-heroes, activate.one-kind, villain.cubes, activate.mode]
  - id: skills
    title: {en: Tokens and skills, ko: 토큰과 스킬}
    say:
      en: Have everyone read out the skills on their own board, and look up only those. Leave flame, gas and frost until a token lands.
      ko: 각자 자기 보드의 스킬을 읽게 하고 그것만 찾아보세요. 화염, 가스, 서리는 토큰이 놓일 때 설명하면 됩니다.
    rules: [move.tokens, skill.elusive, skill.mobility, skill.horror, skill.stack, skill.defence]

priority:
  # Core: the mission and the villain's turn are never the part to cut.
  [round.objective, energy.exertion, turn.interleave, turn.active, turn.resting, move.simple, move.cubes, defence.cubes,
   neutral.figure, river.shift, villain.two-tiles, activate.as-heroes,
   # Later: what the first round will bring up anyway.
   turn.upkeep, turn.heal, turn.end, defence.villain, defence.automatic, wound.hero, dice.paid-reroll, activate.one-kind, river.event,
   move.climb, ranged.hindered, manip.automatic, villain.cubes, ranged.height, move.jump, move.fall, move.leftover]

setup:
  - title: {en: The mission, ko: 미션}
    steps:
      - text: {en: "Choose a mission and lay out its map, tokens and starting figures as it shows.", ko: "미션을 고르고, 거기 나온 대로 지도, 토큰, 시작 피규어를 놓습니다."}
        standing: assumed
        lookup: true
      - text: {en: "Choose the villain player. The others play the heroes. See how many heroes your mission takes.", ko: "빌런을 맡을 사람을 정합니다. 나머지는 영웅을 맡습니다. 영웅이 몇 명 필요한지는 미션에서 확인하세요."}
        standing: assumed
        lookup: true
      - text: {en: "Read out how each side wins, and the number of rounds.", ko: "양쪽의 승리 조건과 라운드 수를 읽어 줍니다."}
        rule: round.end
      - text: {en: "Look at the hourglass by the end conditions: blue, the heroes start; white, the villain does.", ko: "종료 조건 옆의 모래시계를 봅니다. 파랑이면 영웅이, 흰색이면 빌런이 선입니다."}
        rule: round.order
  - title: {en: Each hero, ko: 영웅마다}
    steps:
      - text: {en: "Choose a hero and take its board. Put a stance marker on the space above the fatigue zone.", ko: "맡을 영웅을 정해 그 히어로 보드를 받습니다. 피로 영역 위 칸에 스탠스 마커를 놓습니다."}
        rule: setup.energy
      - text: {en: "Take as many energy cubes as the middle one of the three numbers there.", ko: "그 자리에 적힌 세 숫자 중 가운데 것이 받을 큐브의 개수입니다."}
        rule: setup.energy
      - text: {en: "Place the cubes. They start in fatigue, unless your mission splits them between reserve and fatigue.", ko: "큐브를 피로 영역에 놓습니다. 미션이 리저브와 피로에 나눠 놓게 하면 그대로 따릅니다."}
        rule: setup.energy
        lookup: true
      - rule: setup.gadgets
  - title: {en: The villain, ko: 빌런}
    steps:
      - text: {en: "Lay the mission's tiles in the river, and take the energy cubes that it gives.", ko: "미션에 나온 타일을 타일 열에 놓고, 정해진 만큼 에너지 큐브를 가져옵니다."}
        standing: assumed
        lookup: true
      - text: {en: "Keep the mission's figures that do not start on the map beside it, as the character pool.", ko: "미션의 피규어 중 지도에서 시작하지 않는 것은 캐릭터 풀로 옆에 둡니다."}
        rule: reinforce.spend
      - text: {en: "Find the mission's reinforcement areas on the map.", ko: "지도에서 미션의 증원 칸을 확인합니다."}
        rule: reinforce.entry

phases:
  - id: hero-upkeep
    title: {en: Heroes' upkeep, ko: 영웅의 업킵}
    text: {en: "Clear the action spaces into fatigue, then resolve start-of-turn effects.", ko: "액션 칸의 큐브를 피로 영역으로 옮긴 뒤 턴 시작 효과를 처리합니다."}
    missed: [round.order, turn.upkeep]
    rules: [turn.start-effects]
  - id: stance
    title: {en: Heroes' stance, ko: 영웅의 자세 선언}
    text: {en: "Each hero chooses active or resting, and moves that stance's recovery value in cubes from fatigue to reserve.", ko: "영웅마다 액티브나 휴식을 고르고, 그 회복 수치만큼 큐브를 피로에서 리저브로 옮깁니다."}
    missed: [turn.resting, turn.heal, neutral.hero]
    rules: [turn.stance, turn.active]
  - id: actions
    title: {en: Heroes' actions, ko: 영웅의 액션}
    text: {en: "In any order, one action at a time: melee, ranged attack, manipulation, thought or move.", ko: "순서에 상관없이 한 번에 하나씩 근접 공격, 원거리 공격, 조작, 사고, 이동을 합니다."}
    missed: [energy.exertion, move.bonus, move.hindered, move.leftover, hinder.menace, move.encumbrance]
    rules: [turn.actions, turn.interleave]
  - id: attack
    title: {en: An attack, ko: 공격}
    aside: true
    when: {en: whenever either side attacks, ko: 어느 쪽이든 공격할 때}
    text: {en: "Target, cubes (heroes only), roll, free rerolls, paid rerolls, total. Then defence and its rerolls, wounds, added wounds and neutralizing.", ko: "대상 선언, 큐브(영웅만), 굴림, 공짜 재굴림, 유료 재굴림, 성공 수 확정. 이어서 방어와 그 재굴림, 부상, 추가 부상, 무력화 순서입니다."}
    missed: [dice.paid-reroll, ranged.height, ranged.hindered, defence.cubes, wound.hero, wound.extra]
    rules: [attack.order, dice.pool, dice.free-reroll, wound.amount]
  - id: hero-end
    title: {en: Heroes' end of turn, ko: 영웅의 턴 종료}
    text: {en: "Resolve end-of-turn effects, and move the spent cubes to fatigue.", ko: "턴 종료 효과를 처리하고, 쓴 큐브를 피로 영역으로 옮깁니다."}
    rules: [turn.end]
  - id: villain-upkeep
    title: {en: Villain's upkeep, ko: 빌런의 업킵}
    text: {en: "Move every cube outside the reserve to fatigue, recover, then resolve start-of-turn effects.", ko: "리저브 밖의 큐브를 모두 피로로 옮기고 회복한 뒤, 턴 시작 효과를 처리합니다."}
    missed: [dredge.remove, dredge.cost, demobilize.once]
    rules: [villain.upkeep, villain.effects]
  - id: tiles
    title: {en: Villain's tiles, ko: 빌런의 타일 활성화}
    text: {en: "Up to twice: pay for a tile, send it to the river's end, and play its figures or its event.", ko: "두 번까지, 타일 비용을 내고 타일 열 끝으로 보낸 뒤 그 피규어나 이벤트를 진행합니다."}
    missed: [activate.order, activate.one-kind, villain.cubes, reinforce.spend, neutral.tile]
    rules: [villain.two-tiles, river.cost, river.shift, river.event]
  - id: villain-end
    title: {en: Villain's end of turn, ko: 빌런의 턴 종료}
    text: {en: "Resolve end-of-turn effects. Once both sides have played, the round is over.", ko: "턴 종료 효과를 처리합니다. 양쪽이 모두 턴을 마치면 라운드가 끝납니다."}
    missed: [round.end]
    rules: [villain.effects, round.order]

costs: [dice.pool, dice.paid-reroll, defence.cubes, move.simple, move.hindered, move.climb, move.jump, move.fall,
        move.cubes, manip.automatic, river.cost, dredge.cost]
scoring: [round.objective, round.end, wound.amount, neutral.figure, manip.complex]
