version: 1
order: 60
title: {en: Second chances, ko: 다시 굴리기}
summary:
  en: "Free rerolls, then paid ones, and skills that add successes."
  ko: "공짜 재굴림과 유료 재굴림, 성공을 더하는 스킬을 배웁니다."
minutes: 4
teaches: [dice.free-reroll, dice.paid-reroll, skill.bonus]
position:
  from: brawl
  state: {figures.brute-1: crossing, heroes.batman.equipment: [baton]}
  actions: [{do: melee figure=batman foe=brute-1 cubes=2, chance: [0, 1, 0]}]
steps:
  - tell:
      en: "Batman swings a baton at a Brute: two orange dice for his cubes, and a red one from the weapon. Some dice come with a **free reroll**, and those are taken first."
      ko: "배트맨이 곤봉으로 덩치를 칩니다. 큐브로 얻은 주황 2개와 무기의 빨강 1개입니다. 어떤 주사위에는 **공짜 재굴림**이 붙어 있고, 이것을 먼저 합니다."
    view: dice
    do: {en: "Click the blank that can be rerolled for free, and reroll it.", ko: 공짜로 다시 굴릴 수 있는 꽝을 눌러 재굴림하세요.}
    offer: [pick, reroll]
    chance: [1]
    goal: [played reroll]
    solution: [pick die=3, reroll]
    mistakes:
      - {play: [pick die=1], reply: {en: "The free reroll belongs to the baton's die alone.", ko: 공짜 재굴림은 곤봉의 주사위에만 있습니다.}}
    hints:
      - {en: Read the words under each die., ko: 주사위 아래의 글을 읽어 보세요.}
      - {en: "Click the red die, then the reroll button.", ko: 빨강 주사위를 누른 뒤 재굴림 버튼을 누르세요.}
    done: {en: "That makes 2, which only ties the Brute's defence.", ko: 합이 2가 되었지만 덩치의 방어와 같을 뿐입니다.}
  - tell:
      en: "Next come **paid rerolls**: one cube a die, onto the reroll space. Any die qualifies, even one that was just rerolled for free."
      ko: "다음은 **유료 재굴림**입니다. 주사위 하나에 큐브 하나를 재굴림 칸에 놓습니다. 방금 공짜로 굴린 것을 포함해 어느 주사위든 됩니다."
    view: dice
    do: {en: Pay one cube to reroll the die that has nothing to lose., ko: "큐브 하나를 내고, 잃을 것이 없는 주사위를 다시 굴리세요."}
    offer: [pick, reroll, keep]
    chance: [1]
    goal: [state figures lacks brute-1, count heroes.batman.spaces.reroll == 1]
    solution: [pick die=1, reroll]
    mistakes:
      - {play: [keep], reply: {en: Two successes against a defence of 2 deal no wound., ko: 성공 2로는 방어 2를 뚫지 못합니다.}}
    hints:
      - {en: "A reroll replaces the old result, for better or worse.", ko: 재굴림하면 좋든 나쁘든 새 결과를 씁니다.}
      - {en: "Reroll die 1, the blank.", ko: 꽝인 1번 주사위를 다시 굴리세요.}
    done:
      en: A cube spent after seeing the roll is never wasted on a roll that was good enough.
      ko: 결과를 본 뒤에 쓰는 큐브는 이미 충분한 굴림에 낭비될 일이 없습니다.
  - position:
      from: brawl
      state: {figures.brute-1: crossing, villain: {reserve: 1, fatigue: 11}}
      actions: [{do: melee figure=batman foe=brute-1 cubes=3, chance: [0, 0, 1]}]
    tell:
      en: "Paid rerolls happen in **one batch**. You choose all the dice, pay, and roll them together."
      ko: "유료 재굴림은 **한꺼번에 한 번**입니다. 주사위를 모두 고르고, 비용을 내고, 함께 굴립니다."
    view: dice
    predict:
      en: "Batman pays to reroll die 1 alone, and it is blank again. He has cubes left. May he now reroll die 2?"
      ko: "배트맨이 1번만 다시 굴렸는데 또 꽝입니다. 큐브는 남아 있습니다. 이어서 2번을 굴릴 수 있을까요?"
    play: [pick die=1, reroll, pick die=2]
    chance: [0]
    answer: legal
    options:
      - no
      - {is: yes, reply: {en: "That would be a second batch. After the first, the total is final.", ko: 그러면 두 번째 재굴림이 됩니다. 한 번 굴리면 성공 수가 확정됩니다.}}
    hints:
      - {en: "How many batches are there?", ko: "유료 재굴림은 몇 차례 할 수 있나요?"}
      - {en: Die 2 had to be picked along with die 1., ko: "2번은 1번과 함께 골랐어야 합니다."}
    done: {en: "You cannot reroll one die, peek and go on.", ko: 하나 굴려 보고 또 굴릴 수는 없습니다.}
  - position:
      from: brawl
      state: {figures.brute-1: crossing}
      actions: [{do: melee figure=batman foe=brute-1 cubes=3, chance: [0, 0, 1]}]
    view: dice
    do:
      en: The same roll again. This time give both blanks their second chance.
      ko: 같은 상황입니다. 이번에는 꽝 두 개 모두에 기회를 주세요.
    offer: [pick, reroll]
    chance: [0, 2]
    goal: [count heroes.batman.spaces.reroll == 2, state figures lacks brute-1]
    solution: [pick die=1, pick die=2, reroll]
    mistakes:
      - {play: [pick die=1, reroll], reply: {en: That was the whole batch. Pick both dice before you roll., ko: 그것으로 재굴림이 끝났습니다. 굴리기 전에 두 개를 모두 고르세요.}}
    hints:
      - {en: Picking a die does not roll it yet., ko: 고르기만 해서는 아직 굴리지 않습니다.}
      - {en: "Click die 1, then die 2, then reroll.", ko: "1번과 2번을 누른 뒤 재굴림하세요."}
    done:
      en: "Two dice, two cubes. The reroll space has its own limit, 4 for Batman."
      ko: 주사위 2개에 큐브 2개입니다. 재굴림 칸에도 한계가 있으며 배트맨은 4입니다.
  - position:
      from: brawl
      state: {figures!: {catwoman: crossing, thug-1: crossing}, river: [thug], heroes!: {catwoman: {reserve: 3, fatigue: 6}}}
      actions: [{do: melee figure=catwoman foe=thug-1 cubes=1, chance: [0]}]
    tell:
      en: "Skills can add **automatic successes**. Catwoman's **martial arts** adds 1 to a melee attack, if the dice show at least one success. Robin's marksman does the same for shots."
      ko: "스킬은 **자동 성공**을 더해 주기도 합니다. 캣우먼의 **무술**은 주사위에 성공이 하나라도 있으면 근접 공격에 1을 더합니다. 로빈의 명사수는 원거리 공격에 같은 효과를 냅니다."
    view: board
    predict:
      en: "She rolled a blank. If she keeps it, how many successes does she have?"
      ko: "꽝이 나왔습니다. 그대로 확정하면 성공은 몇일까요?"
    play: [keep]
    answer: value dice.successes
    options:
      - 0
      - {is: 1, reply: {en: Martial arts improves a hit. It cannot rescue a clean miss., ko: "무술은 맞힌 공격을 키울 뿐, 완전히 빗나간 공격을 살리지는 못합니다."}}
    hints:
      - {en: The skill has a condition., ko: 이 스킬에는 조건이 있습니다.}
      - {en: "Do the dice show any success?", ko: "주사위에 성공이 있나요?"}
    done:
      en: "No success, no bonus. So her blanks are well worth rerolling."
      ko: 성공이 없으면 보너스도 없습니다. 그래서 캣우먼의 꽝은 다시 굴릴 가치가 큽니다.
  - view: dice
    do:
      en: The thug has a defence of 1. Turn this miss into a knockout.
      ko: 깡패의 방어는 1입니다. 빗나간 공격을 한 방으로 바꿔 보세요.
    offer: [pick, reroll, keep]
    chance: [1]
    goal: [state figures lacks thug-1]
    solution: [pick die=1, reroll]
    mistakes:
      - {play: [keep], reply: {en: That settles for nothing. She still has cubes., ko: 아무것도 얻지 못했습니다. 큐브가 아직 남아 있습니다.}}
    hints:
      - {en: One success would wake her skill., ko: 성공 하나만 나와도 스킬이 발동합니다.}
      - {en: "Pick the die, and pay to reroll it.", ko: 주사위를 골라 큐브를 내고 다시 굴리세요.}
    done: {en: One on the die and one from martial arts beat the defence., ko: 주사위의 1에 무술의 1을 더해 방어를 뚫었습니다.}
