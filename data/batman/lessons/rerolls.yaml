version: 1
order: 60
edition: 2
title: {en: Second chances, ko: 다시 굴리기}
summary: {en: "Free rerolls, then paid ones, and skills that add successes.", ko: "공짜 재굴림과 유료 재굴림, 성공을 더하는 스킬을 배웁니다."}
minutes: 4
teaches: [dice.free-reroll, dice.paid-reroll, skill.bonus]
position:
  from: brawl
  state: {figures.brute-1: crossing, heroes.batman.equipment: [baton]}
  actions: [{do: melee figure=batman foe=brute-1 cubes=2, chance: [0, 1, 0]}]
steps:
  - tell:
      en: "Batman's Baton adds a red die, which has a **free reroll**. Free rerolls come first."
      ko: 배트맨의 곤봉은 **공짜 재굴림**이 붙은 빨강 주사위를 더해 줍니다. 공짜 재굴림을 가장 먼저 합니다.
    rests_on: [dice.pool]
    view: dice
    do: {en: "Click the blank that can be rerolled for free, and reroll it.", ko: 공짜로 다시 굴릴 수 있는 꽝을 눌러 재굴림하세요.}
    offer: [pick, reroll]
    chance: [1]
    goal: [played reroll]
    solution: [pick die=3, reroll]
    mistakes:
      - play: [pick die=1]
        reply: {en: The free reroll belongs to the baton's die alone., ko: 공짜 재굴림은 곤봉의 주사위에만 있습니다.}
    hints:
      - {en: Read the words under each die., ko: 주사위 아래의 글을 읽어 보세요.}
      - {en: "Click the red die, then the reroll button.", ko: 빨강 주사위를 누른 뒤 재굴림 버튼을 누르세요.}
    done: {en: "That makes 2, which only ties the Brute's defence.", ko: 합이 2가 되었지만 덩치의 방어와 같을 뿐입니다.}

  - tell:
      en: "Next come **paid rerolls**, at one cube a die. The new result stands, for better or worse."
      ko: 다음은 주사위 하나에 큐브 하나를 내는 **유료 재굴림**입니다. 좋든 나쁘든 새 결과를 씁니다.
    rests_on: [dice.paid-reroll]
    view: dice
    do: {en: Pay one cube to reroll the die that has nothing to lose., ko: "큐브 하나를 내고, 잃을 것이 없는 주사위를 다시 굴리세요."}
    offer: [pick, reroll, keep]
    chance: [1]
    goal: [state figures lacks brute-1, state heroes.batman.reserve == 3]
    solution: [pick die=1, reroll]
    mistakes:
      - {play: [keep], reply: {en: Two successes against a defence of 2 deal no wound., ko: 성공 2로는 방어 2를 뚫지 못합니다.}}
    hints:
      - {en: A die that shows a success could get worse., ko: 성공이 나온 주사위는 더 나빠질 수도 있습니다.}
      - {en: "Reroll die 1, the blank.", ko: 꽝인 1번 주사위를 다시 굴리세요.}
    done:
      en: "You pay after seeing the roll, so a good roll wastes no cube."
      ko: "결과를 보고 나서 내는 큐브이니, 잘 나왔을 때는 아낄 수 있습니다."

  - position: {from: brawl, actions: [{do: melee figure=batman foe=thug-1 cubes=2, chance: [0, 0]}]}
    tell:
      en: "Paid rerolls are **one batch**: pick all the dice, then roll them together. Here each will show 1."
      ko: 유료 재굴림은 **한꺼번에 한 번**입니다. 주사위를 모두 고른 뒤 함께 굴립니다. 이번에는 모두 1이 나옵니다.
    view: dice
    do: {en: Get a wound past the thug's defence., ko: 깡패의 방어를 뚫고 부상을 입히세요.}
    offer: [pick, reroll]
    chance: [1, 1]
    goal: [state figures lacks thug-1]
    solution: [pick die=1, pick die=2, reroll]
    mistakes:
      - play: [pick die=1, reroll]
        when: [value wound.amount == 0]
        reply:
          en: "That was the whole batch, and 1 only ties. Pick both dice before you roll."
          ko: "그것으로 재굴림은 끝이고, 1로는 방어와 같을 뿐입니다. 굴리기 전에 둘 다 고르세요."
    hints:
      - {en: Picking a die does not roll it yet., ko: 고르기만 해서는 아직 굴리지 않습니다.}
      - {en: "Click die 1, then die 2, then reroll.", ko: 1번과 2번을 누른 뒤 재굴림하세요.}
    done: {en: "You cannot reroll one die, peek, and go on.", ko: 하나를 굴려 보고 나서 또 굴릴 수는 없습니다.}

  - position:
      from: brawl
      state:
        figures!: {catwoman: crossing, brute-1: crossing}
        river: [brute]
        heroes!: {catwoman: {reserve: 3, fatigue: 6}}
      actions: [{do: melee figure=catwoman foe=brute-1 cubes=2, chance: [0, 0]}]
    tell:
      en: "Catwoman's **martial arts** adds 1 success to a melee attack, if the dice show at least one. **Marksman** does the same for shots."
      ko: 캣우먼의 **무술**은 주사위에 성공이 하나라도 있으면 근접 공격에 성공 1을 더합니다. 원거리 공격에는 **명사수**가 같은 일을 합니다.
    view: dice
    predict: {en: "She keeps two blanks. How many successes has she?", ko: "꽝 두 개를 그대로 확정하면 성공은 몇일까요?"}
    play: [keep]
    answer: value dice.successes
    options:
      - 0
      - is: 1
        reply:
          en: Martial arts improves a hit. It cannot rescue a clean miss.
          ko: "무술은 맞힌 공격을 키울 뿐, 완전히 빗나간 공격을 살리지는 못합니다."
      - is: 2
        reply:
          en: "The skill counts once an attack, and only when a die has hit."
          ko: "스킬은 공격 한 번에 한 번, 그것도 주사위에 성공이 있을 때만 더합니다."
    hints:
      - {en: The skill has a condition., ko: 이 스킬에는 조건이 있습니다.}
      - {en: "Do the dice show any success?", ko: "주사위에 성공이 있나요?"}
    done:
      en: "No success, no bonus. So her blanks are well worth rerolling."
      ko: 성공이 없으면 보너스도 없습니다. 그래서 캣우먼의 꽝은 다시 굴릴 가치가 큽니다.

  - position:
      from: brawl
      state:
        figures!: {catwoman: crossing, brute-1: crossing}
        river: [brute]
        heroes!: {catwoman: {reserve: 2, fatigue: 7, equipment: [baton]}}
      actions: [{do: melee figure=catwoman foe=brute-1 cubes=1, chance: [0, 0]}]
    tell:
      en: "Two blanks again, but now she has the Baton, and one cube left. Every reroll will show 1."
      ko: 또 꽝이 둘입니다. 이번에는 곤봉이 있고 큐브가 하나 남았습니다. 다시 굴리면 모두 1이 나옵니다.
    view: dice
    do: {en: Turn this miss into a knockout., ko: 빗나간 공격을 살려 덩치를 쓰러뜨리세요.}
    offer: [pick, reroll, keep]
    chance: [1, 1]
    goal: [state figures lacks brute-1]
    solution: [pick die=2, reroll, pick die=1, reroll]
    within: 8
    mistakes:
      - play: [keep, pick die=1, reroll]
        when: [value wound.amount == 0]
        reply:
          en: "She needs 3 to beat the defence: both dice, and her skill."
          ko: 방어를 뚫으려면 3이 필요합니다. 주사위 둘과 스킬이 모두 있어야 합니다.
    hints:
      - {en: "One cube rerolls only one die. How else can she reroll?", ko: "큐브 하나로는 주사위 하나만 굴립니다. 다른 방법은 없을까요?"}
      - {en: "Reroll the red die for free, then pay for the orange one.", ko: "빨강은 공짜로, 주황은 큐브를 내고 다시 굴리세요."}
    done: {en: "A free reroll, a paid one and martial arts make 3.", ko: "공짜 재굴림, 유료 재굴림, 무술로 성공 3을 만들었습니다."}
