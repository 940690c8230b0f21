version: 1
order: 100
edition: 2
title: {en: Taking a hit, ko: 공격 받아 내기}
summary: {en: "Automatic and bought defence, poison, and being neutralized.", ko: "자동 방어와 큐브 방어, 독, 영웅의 무력화를 배웁니다."}
minutes: 5
teaches:
  - defence.automatic
  - defence.cubes
  - defence.resting
  - wound.extra
  - neutral.hero-when
  - neutral.hero-stays
  - neutral.hero
position:
  from: gang
  state: {figures.thug-1: crossing, villain: {reserve: 1, fatigue: 11}, heroes.batman: {reserve: 0, fatigue: 10}}
  actions: [activate tile=thug]
steps:
  - tell:
      en: "An attacked hero always rolls **automatic defence**, for free. Batman's is one yellow die."
      ko: 공격받은 영웅은 언제나 공짜로 **자동 방어**를 굴립니다. 배트맨은 노랑 주사위 하나입니다.
    view: heroes
    mark: [armour:batman]
    predict:
      en: "A thug scores 3. Batman's reserve is empty, and his die shows 1. How many wounds?"
      ko: "깡패의 성공은 3입니다. 배트맨은 리저브가 비었고 주사위는 1이 나옵니다. 부상은 몇일까요?"
    play: [melee figure=thug-1 foe=batman]
    chance: [2, 1, 1]
    answer: value wound.amount
    reveal: dice
    options:
      - is: 0
        reply: {en: "A defence success stops one success, not the whole attack.", ko: 방어 성공 하나는 공격 전체가 아니라 성공 하나를 막습니다.}
      - 2
      - {is: 3, reply: {en: Automatic defence needs no cube., ko: 자동 방어에는 큐브가 필요 없습니다.}}
    hints:
      - {en: It is the same sum as for your own attacks., ko: 내가 공격할 때와 같은 계산입니다.}
      - {en: 3 successes minus 1., ko: 성공 3에서 1을 뺍니다.}
    done: {en: One die is thin armour., ko: 주사위 하나로는 부족합니다.}

  - position:
      from: gang
      state: {figures.thug-1: crossing, villain: {reserve: 1, fatigue: 11}, heroes.batman: {reserve: 3, fatigue: 7}}
      actions: [activate tile=thug, {do: melee figure=thug-1 foe=batman, chance: [2, 1]}]
    tell:
      en: "After seeing the attack, you may **buy defence dice**: one a cube, within the space's limit. Each die will show 1."
      ko: "공격 결과를 본 뒤, 방어 칸의 한계 안에서 큐브 하나마다 **방어 주사위**를 하나 더 굴릴 수 있습니다. 주사위는 모두 1이 나옵니다."
    rests_on: [attack.order, energy.exertion]
    view: dice
    do: {en: "Stop all 3 successes, with no cube wasted.", ko: 큐브를 낭비하지 말고 성공 3을 모두 막으세요.}
    offer: [defend cubes=0|1|2|3, keep]
    chance: [1, 1, 1, 1]
    goal: [value wound.amount == 0, state heroes.batman.reserve == 1]
    solution: [defend cubes=2, keep]
    mistakes:
      - play: [defend cubes=3]
        reply:
          en: "He is safe, but the automatic die would have done one cube's work."
          ko: 막기는 했지만 큐브 하나 몫은 자동 방어가 해 주었을 것입니다.
      - play: [defend cubes=1, keep]
        reply: {en: Two dice stop two. One wound got through., ko: 주사위 2개로는 둘만 막습니다. 부상 하나가 들어왔습니다.}
    hints:
      - {en: The automatic die is rolled as well., ko: 자동 방어 주사위도 함께 굴립니다.}
      - {en: "Defend with 2 cubes, and keep the dice.", ko: 큐브 2개로 방어하고 주사위를 확정하세요.}
    done: {en: This is why heroes end their turn with cubes to spare., ko: 영웅이 큐브를 남기고 턴을 마치는 이유입니다.}

  - position:
      from: gang
      state:
        figures.thug-1: crossing
        villain: {reserve: 1, fatigue: 11}
        heroes.batman: {reserve: 5, fatigue: 5, stance: resting}
      actions: [activate tile=thug, {do: melee figure=thug-1 foe=batman, chance: [1, 1]}]
    tell:
      en: "A thug has caught Batman **resting**. But defending is not an action, so he may still spend cubes, and reroll."
      ko: "**휴식** 중인 배트맨에게 깡패가 덤빕니다. 방어는 액션이 아니므로 큐브도 쓰고 재굴림도 할 수 있습니다."
    view: dice
    do: {en: Each die will show 1. Come through unhurt., ko: 주사위는 모두 1이 나옵니다. 다치지 않고 막아 내세요.}
    offer: [defend cubes=0|1|2|3|4, keep]
    chance: [1, 1, 1, 1, 1]
    goal: [value wound.amount == 0]
    solution: [defend cubes=1, keep]
    mistakes:
      - play: [defend cubes=0, keep]
        reply:
          en: Resting does not leave him helpless. He may spend cubes here.
          ko: 휴식 중이라고 무방비는 아닙니다. 방어에는 큐브를 쓸 수 있습니다.
    hints:
      - {en: Resting forbids only the five actions., ko: 휴식이 막는 것은 다섯 가지 액션뿐입니다.}
      - {en: "Defend with 1 cube, and keep the dice.", ko: 큐브 1개로 방어하고 주사위를 확정하세요.}
    done: {en: "He can defend, but it eats into what he has just recovered.", ko: 방어는 되지만 방금 회복한 큐브가 줄어듭니다.}

  - position:
      from: gang
      state:
        figures!: {batman: crossing, catwoman: dock, robin: dock, thug-1: crossing}
        river: [thug]
        villain: {reserve: 1, fatigue: 11}
        heroes:
          batman: {reserve: 0, fatigue: 3, wounds: 7}
          catwoman: {reserve: 3, fatigue: 1, wounds: 5}
          robin: {reserve: 0, fatigue: 5, wounds: 4}
      actions: [activate tile=thug]
    tell: {en: A hero with every cube in wounds is **neutralized**., ko: 큐브가 모두 부상 영역에 놓인 영웅은 **무력화**됩니다.}
    view: heroes
    predict: {en: "Whom would 3 more wounds neutralize?", ko: "부상을 3 더 입으면 무력화되는 영웅은 누구일까요?"}
    play: [melee figure=thug-1 foe=batman]
    chance: [2, 2, 1]
    keep: true
    which: "state heroes.{}.down"
    options:
      - {is: batman, at: figure:batman}
      - is: catwoman
        at: figure:catwoman
        reply: {en: "She has 4 cubes outside wounds, so one would be left.", ko: 부상 영역 밖에 큐브가 4개 있어 하나가 남습니다.}
      - is: robin
        at: figure:robin
        reply: {en: "His reserve is empty, but 5 cubes in fatigue can take the wounds.", ko: 리저브는 비었지만 피로의 큐브 5개로 버팁니다.}
    hints:
      - {en: Count each hero's cubes outside the wound zone., ko: 영웅마다 부상 영역 밖의 큐브를 세어 보세요.}
      - {en: "Who has only 3?", ko: "3개뿐인 영웅은 누구인가요?"}
    done: {en: "Batman is down, but he stays in the game.", ko: 배트맨은 쓰러졌지만 게임에서 빠지지는 않습니다.}

  - tell:
      en: "His figure stays where it fell, and still hinders by its size of 1."
      ko: "쓰러진 피규어는 그 자리에 남아, 여전히 크기 1만큼 방해합니다."
    view: board
    mark: [area:gate]
    predict: {en: "What would the thug pay to walk to the Gate, two areas away?", ko: "깡패가 두 칸 떨어진 정문까지 가려면 몇 점이 들까요?"}
    answer: fact cost thug-1 gate
    options:
      - {is: 2, reply: {en: "Batman's figure is still in the area, so it hinders.", ko: 배트맨의 피규어가 그 칸에 남아 있어 방해합니다.}}
      - 3
      - {is: 4, reply: {en: He hinders only the step out of his own area., ko: 방해는 배트맨이 있는 칸을 떠날 때만 받습니다.}}
    hints:
      - {en: "Who else is in the Crossing?", ko: "교차로에 또 누가 있나요?"}
      - {en: "Two borders, and 1 for Batman.", ko: 경계 2점에 배트맨의 방해 1점입니다.}
    done: {en: Even a fallen hero gets in the way., ko: 쓰러진 영웅도 길은 막습니다.}

  - position:
      from: yard
      state:
        round: 2
        phase: stance
        heroes.batman: {reserve: 0, fatigue: 0, wounds: 10, down: true, dazed: true, stance: undeclared}
    tell:
      en: "On the next turn a neutralized hero **must rest**, and has no skills. Traits still work."
      ko: "무력화된 영웅은 다음 턴에 **반드시 휴식**하고, 그동안 스킬을 쓰지 못합니다. 특성은 그대로입니다."
    rests_on: [neutral.hero-stays]
    view: heroes
    do: {en: Start Batman on the road back., ko: 배트맨을 다시 일으켜 세우세요.}
    goal: [state heroes.batman.stance == resting]
    solution: [declare hero=batman stance=resting]
    reveal: heroes
    mistakes:
      - play: [declare hero=batman stance=active]
        reply: {en: "He was neutralized, so this turn he must rest.", ko: 무력화되었으므로 이번 턴에는 반드시 휴식해야 합니다.}
    hints:
      - {en: He has no choice of stance., ko: 자세를 고를 수 없습니다.}
      - {en: Click “Resting”., ko: ‘휴식’을 누르세요.}
    done: {en: "Fatigue was empty, so the whole recovery went on healing.", ko: 피로가 비어 있어 회복량이 모두 부상 치료에 쓰였습니다.}

  - position:
      from: gang
      state:
        figures!: {batman: crossing, viper: crossing}
        river: [viper]
        villain: {reserve: 1, fatigue: 11}
        heroes.batman: {reserve: 4, fatigue: 6, equipment: [shield]}
      actions: [activate tile=viper, {do: melee figure=viper foe=batman, chance: [2, 2]}]
    tell:
      en: "Viper's **poison** adds 2 wounds, but only if one gets through. Batman's Shield adds a defence die. Each die will show 1."
      ko: 바이퍼의 **독**은 부상을 하나라도 입혔을 때만 부상 2를 더합니다. 배트맨의 방패는 방어 주사위를 하나 더해 줍니다. 주사위는 모두 1이 나옵니다.
    view: dice
    do: {en: "Keep the poison out, with as few cubes as you can.", ko: 큐브를 가장 적게 써서 독을 막으세요.}
    offer: [defend cubes=0|1|2|3|4, keep]
    chance: [1, 1, 1, 1, 1, 1]
    goal: [value wound.amount == 0, state heroes.batman.reserve == 2]
    solution: [defend cubes=2, keep]
    within: 2
    mistakes:
      - play: [defend cubes=1, keep]
        when: [value wound.amount > 0]
        reply: {en: "A wound got through, and the poison added two more.", ko: 방어가 뚫려 독이 부상 2를 더했습니다.}
      - play: [defend cubes=4]
        when: [state heroes.batman.reserve < 2]
        reply:
          en: "More than he needs. Two dice are free, and poison adds nothing to the attack itself."
          ko: "너무 많이 썼습니다. 주사위 둘은 공짜이고, 독은 공격의 성공 수를 늘리지 않습니다."
    hints:
      - {en: "He must stop 4, and has two dice for free.", ko: "4를 막아야 하고, 주사위 둘은 공짜입니다."}
      - {en: "Defend with 2 cubes, and keep the dice.", ko: 큐브 2개로 방어하고 주사위를 확정하세요.}
    done: {en: "Against poison, the last defence die is worth three wounds.", ko: 독 앞에서는 마지막 방어 주사위 하나가 부상 3을 막는 셈입니다.}
