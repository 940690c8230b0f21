version: 1
order: 160
role: villain
title: {en: Running the gang, ko: 조직 움직이기}
summary:
  en: "What the figures of an activated tile can do, up to Killer Croc."
  ko: 활성화된 타일의 피규어가 할 수 있는 일을 킬러 크록까지 배웁니다.
minutes: 6
teaches: [activate.order, activate.as-heroes, activate.one-kind, activate.mode, villain.cubes]
position:
  from: gang
  state: {villain: {reserve: 1, fatigue: 11}, heroes.batman: {reserve: 0, fatigue: 10}}
  actions: [activate tile=thug]
steps:
  - tell:
      en: "You have paid for the Thug tile. Its figures follow the heroes' rules, move bonus and all. But their actions cost **no cubes**: they roll the dice printed on the tile."
      ko: "깡패 타일의 비용을 냈습니다. 피규어는 이동 보너스를 비롯해 영웅과 같은 규칙을 따릅니다. 다만 행동에 **큐브가 들지 않고** 타일에 적힌 주사위를 굴립니다."
    view: board
    do: {en: "Walk Thug 1 up to Batman, and attack.", ko: 깡패 1을 배트맨에게 보내 공격하세요.}
    offer: [move figure=thug-1, melee figure=thug-1]
    chance: [1, 1, 0]
    goal: [played melee]
    solution: [move figure=thug-1 to=crossing, melee figure=thug-1 foe=batman]
    mistakes:
      - {play: [melee figure=thug-1 foe=batman], reply: {en: A thug must share the area too., ko: 깡패도 같은 칸에 있어야 때릴 수 있습니다.}}
    hints:
      - {en: "A thug's move bonus is 3.", ko: 깡패의 이동 보너스는 3입니다.}
      - {en: "Click the Crossing, then Batman.", ko: 교차로를 누른 뒤 배트맨을 누르세요.}
    done: {en: "Two yellow dice, with an empty reserve.", ko: 리저브가 비어 있어도 노랑 주사위 2개를 굴립니다.}
  - tell:
      en: "One payment activates **every** figure of the tile, one at a time. Each may move, act and move again, and is finished when the next one starts."
      ko: "비용을 한 번 내면 그 타일의 **모든** 피규어가 하나씩 활성화됩니다. 저마다 이동, 행동, 다시 이동을 할 수 있고, 다음 피규어가 시작하면 끝납니다."
    view: board
    predict:
      en: "You move Thug 2 to the Street. May Thug 1 now take his second move?"
      ko: "깡패 2를 거리로 옮겼습니다. 이제 깡패 1이 두 번째 이동을 할 수 있을까요?"
    play: [move figure=thug-2 to=street, move figure=thug-1 to=dock]
    answer: legal
    options:
      - {is: yes, reply: {en: Heroes can go back and forth. Villain figures cannot., ko: 영웅은 번갈아 행동할 수 있지만 빌런 피규어는 안 됩니다.}}
      - no
    hints:
      - {en: "When does a figure's activation end?", ko: "피규어의 활성화는 언제 끝나나요?"}
      - {en: Thug 2 has started., ko: 깡패 2가 이미 시작했습니다.}
    done: {en: Finish with one figure before you touch the next., ko: 한 피규어를 끝낸 뒤에 다음 피규어를 잡으세요.}
  - position:
      from: gang
      state: {figures.gunman-1: crossing, villain: {reserve: 2, fatigue: 10}, heroes.batman: {reserve: 0, fatigue: 10}}
      actions: [activate tile=gunman]
    tell:
      en: "A figure takes **one kind** of action, at most as many times in all as its **multiplier** says. The Gunman's tile shows a ranged attack ×1 and a melee attack ×1."
      ko: "피규어는 **한 종류**의 행동만, 첫 행동을 포함해 **멀티플라이어** 횟수까지 할 수 있습니다. 총잡이 타일에는 원거리 공격 ×1과 근접 공격 ×1이 있습니다."
    view: board
    predict: {en: "He shoots Batman. May he then punch him as well?", ko: "총잡이가 배트맨을 쏩니다. 이어서 주먹질도 할 수 있을까요?"}
    play: [ranged figure=gunman-1 foe=batman, melee figure=gunman-1 foe=batman]
    chance: [2, 1, 1]
    answer: legal
    options:
      - no
      - {is: yes, reply: {en: The tile lists choices. He gets one of them., ko: 타일에 적힌 것은 선택지입니다. 그중 하나만 합니다.}}
    hints:
      - {en: "Are they the same kind of action?", ko: "둘은 같은 종류의 행동인가요?"}
      - {en: Shooting was his choice., ko: 이미 원거리 공격을 골랐습니다.}
    done: {en: "One kind of action, repeated only by its multiplier.", ko: 한 종류의 행동을 멀티플라이어만큼만 반복합니다.}
  - position:
      from: gang
      state: {figures.croc: crossing, villain: {reserve: 4, fatigue: 8}, heroes.batman: {reserve: 0, fatigue: 10}}
      actions: [activate tile=croc]
    tell:
      en: "Killer Croc has two **forms** of melee. One we call crush: yellow and black, once, each with a free reroll. The other, flurry: two yellow, four times, with a free reroll on just one of the dice."
      ko: "킬러 크록의 근접 공격에는 두 가지 **방식**이 있습니다. 여기서 강타라 부르는 것은 노랑과 검정을 1회, 둘 다 공짜 재굴림입니다. 연타는 노랑 2개를 4회, 그중 하나만 공짜 재굴림입니다."
    view: board
    do: {en: "Attack Batman with the flurry, and use its free reroll.", ko: 연타로 배트맨을 공격하고 공짜 재굴림을 쓰세요.}
    offer: [melee, pick, reroll]
    chance: [0, 0, 2, 1]
    goal: [played melee form=flurry, played reroll]
    solution: [melee figure=croc foe=batman form=flurry, pick die=2, reroll]
    mistakes:
      - {play: [melee figure=croc foe=batman form=flurry, pick die=1], reply: {en: "They look alike, but only one has the reroll. At the table, roll it apart.", ko: 똑같아 보여도 재굴림은 하나에만 있습니다. 실제로는 구분해서 굴리세요.}}
      - {play: [melee figure=croc foe=batman form=crush], reply: {en: That is the single heavy blow. Try the other form., ko: 그것은 한 번뿐인 강타입니다. 다른 방식을 골라 보세요.}}
    hints:
      - {en: "Click Batman, and choose the form marked ×4.", ko: 배트맨을 누르고 ×4인 방식을 고르세요.}
      - {en: "Then pick die 2, and reroll it.", ko: 그다음 2번 주사위를 골라 재굴림하세요.}
    done:
      en: "He has three more flurries, for the same target or others."
      ko: "연타가 3회 남았습니다. 같은 대상에게도, 다른 대상에게도 됩니다."
  - view: board
    predict: {en: "May Croc switch to the crush for his next attack?", ko: "크록이 다음 공격은 강타로 바꿀 수 있을까요?"}
    play: [melee figure=croc foe=batman form=crush]
    answer: legal
    options:
      - {is: yes, reply: {en: "Both are melee, but he chose his form with the first blow.", ko: 둘 다 근접 공격이지만 첫 공격 때 방식을 정했습니다.}}
      - no
    hints:
      - {en: He chooses before his first attack., ko: 방식은 첫 공격 전에 정합니다.}
      - {en: One form holds for the whole activation., ko: 한 방식을 활성화 내내 씁니다.}
    done:
      en: "Many small hits wear down a hero's cubes; one big one gets through armour."
      ko: "잔공격은 영웅의 큐브를 말리고, 큰 한 방은 방어를 뚫습니다."
  - position: {from: gang, state: {villain: {reserve: 3, fatigue: 9}}, actions: [activate tile=thug]}
    tell:
      en: "Your cubes can help any figure with **movement, defence and rerolls**. They never buy it more attack dice."
      ko: "빌런의 큐브는 어느 피규어에게든 **이동, 방어, 재굴림**에 써 줄 수 있습니다. 공격 주사위를 늘리지는 못합니다."
    view: movement
    do:
      en: "With his bonus of 3 and your 2 cubes, get Thug 1 up beside the Gunman."
      ko: 보너스 3점과 큐브 2개로 깡패 1을 총잡이 옆까지 올려 보내세요.
    offer: [move figure=thug-1]
    goal: [state figures.thug-1 == rooftop]
    solution: [move figure=thug-1 to=rooftop]
    within: 2
    mistakes:
      - {play: [move figure=thug-1 to=water-tower], reply: {en: "That is a second climb, and you cannot pay for it.", ko: 등반을 한 번 더 해야 하는데 큐브가 모자랍니다.}}
    hints:
      - {en: The Gunman is on the Rooftop., ko: 총잡이는 옥상에 있습니다.}
      - {en: "It costs 5: click the Rooftop.", ko: "5점이 듭니다. 옥상을 누르세요."}
    done:
      en: Those cubes could have paid for a second tile. The villain is always short too.
      ko: 그 큐브로 두 번째 타일을 활성화할 수도 있었습니다. 빌런도 늘 빠듯합니다.
