version: 1
order: 160
edition: 2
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
      en: "The activated tile's figures follow the heroes' rules, move bonus and all. But their actions cost **no cubes**: they roll the tile's dice."
      ko: "활성화한 타일의 피규어는 이동 보너스까지 영웅과 규칙이 같습니다. 다만 행동에 **큐브가 들지 않고**, 타일에 적힌 주사위를 굴립니다."
    view: board
    do: {en: "Walk Thug 1 up to Batman, and attack.", ko: 깡패 1을 배트맨에게 보내 공격하세요.}
    offer: [move figure=thug-1, melee figure=thug-1]
    chance: [1, 1, 0]
    goal: [played melee]
    solution: [move figure=thug-1 to=crossing, melee figure=thug-1 foe=batman]
    mistakes:
      - play: [melee figure=thug-1 foe=batman]
        reply: {en: A thug must share the area too., ko: 깡패도 같은 칸에 있어야 때릴 수 있습니다.}
    hints:
      - {en: A thug's move bonus is 3., ko: 깡패의 이동 보너스는 3입니다.}
      - {en: "Click the Crossing, then Batman.", ko: 교차로를 누른 뒤 배트맨을 누르세요.}
    done: {en: "Two yellow dice, with an empty reserve.", ko: 리저브가 비어 있어도 노랑 주사위 2개를 굴립니다.}

  - position:
      from: gang
      state: {figures.thug-3: alley, villain: {reserve: 4, fatigue: 8}}
      actions: [activate tile=thug, move figure=thug-1 to=rubble, move figure=thug-2 to=street]
    tell:
      en: "A tile activates **all** its figures, one at a time. Each may move, act and move again, until the next one starts."
      ko: "타일 하나로 그 피규어를 **모두**, 하나씩 활성화합니다. 저마다 이동, 행동, 다시 이동을 할 수 있고 다음 피규어가 시작하면 끝납니다."
    rests_on: [activate.order]
    view: board
    predict:
      en: "Thug 1 took a step, then Thug 2 did. Who cannot move now?"
      ko: "깡패 1이 한 칸, 이어서 깡패 2가 한 칸 움직였습니다. 이제 움직일 수 없는 깡패는 누구일까요?"
    which: "not can move figure={}"
    options:
      - {is: thug-1, at: figure:thug-1}
      - is: thug-2
        at: figure:thug-2
        reply: {en: "Thug 2 is still going, until another starts.", ko: 다른 피규어가 시작하기 전까지는 깡패 2의 차례입니다.}
      - is: thug-3
        at: figure:thug-3
        reply:
          en: Thug 3 has yet to go. The tile's one payment covers him too.
          ko: 깡패 3은 아직 차례가 남았습니다. 타일 비용은 한 번만 내면 됩니다.
    hints:
      - {en: "When does a figure's activation end?", ko: "피규어의 활성화는 언제 끝나나요?"}
      - {en: Somebody was finished when Thug 2 started., ko: 깡패 2가 시작할 때 끝난 피규어가 있습니다.}
    done: {en: Heroes can go back and forth. Villain figures cannot., ko: 영웅은 번갈아 행동할 수 있지만 빌런 피규어는 안 됩니다.}

  - position:
      from: gang
      state: {figures.gunman-1: crossing, villain: {reserve: 2, fatigue: 10}, heroes.batman: {reserve: 0, fatigue: 10}}
      actions: [activate tile=gunman]
    tell:
      en: "A figure takes **one kind** of action, as often as its **multiplier** allows. The Gunman has ranged ×1 and melee ×1."
      ko: 피규어는 **한 종류**의 행동만 **멀티플라이어** 횟수까지 합니다. 총잡이에게는 원거리 공격 ×1과 근접 공격 ×1이 있습니다.
    view: board
    predict: {en: "He shoots Batman. What may he still do?", ko: "총잡이가 배트맨을 쏩니다. 그 뒤에 할 수 있는 것은 무엇일까요?"}
    play: [ranged figure=gunman-1 foe=batman]
    chance: [2, 1, 1]
    which: "can {} figure=gunman-1"
    options:
      - is: ranged
        say: {en: Shoot again, ko: 한 번 더 쏘기}
        reply: {en: The multiplier counts the first shot too., ko: 멀티플라이어는 첫 공격까지 포함한 횟수입니다.}
      - is: melee
        say: {en: Punch, ko: 주먹질}
        reply: {en: "The tile lists choices, and he has made his.", ko: "타일에 적힌 것은 선택지이고, 이미 하나를 골랐습니다."}
      - {is: move, say: {en: Move, ko: 이동}}
    hints:
      - {en: "He has used his one kind of action, once.", ko: 한 종류뿐인 행동을 이미 한 번 했습니다.}
      - {en: "Move, act, and then what?", ko: "이동, 행동, 그다음은 무엇이었나요?"}
    done: {en: "One kind of action, repeated only by its multiplier.", ko: 한 종류의 행동을 멀티플라이어만큼만 반복합니다.}

  - position: {from: gang, state: {villain: {reserve: 3, fatigue: 9}}, actions: [activate tile=thug]}
    tell:
      en: "Your cubes can help any figure with **movement, defence and rerolls**. They never buy it more attack dice."
      ko: "빌런의 큐브는 어느 피규어에게든 **이동, 방어, 재굴림**에 써 줄 수 있습니다. 공격 주사위를 늘리지는 못합니다."
    rests_on: [activate.mode]
    view: movement
    do:
      en: "With his bonus of 3 and your 2 cubes, get Thug 1 up beside the Gunman."
      ko: 보너스 3점과 큐브 2개로 깡패 1을 총잡이 옆까지 올려 보내세요.
    offer: [move figure=thug-1]
    goal: [state figures.thug-1 == rooftop]
    solution: [move figure=thug-1 to=rooftop]
    within: 2
    mistakes:
      - play: [move figure=thug-1 to=water-tower]
        reply: {en: "That is a second climb, and you cannot pay for it.", ko: 등반을 한 번 더 해야 하는데 큐브가 모자랍니다.}
    hints:
      - {en: The Gunman is on the Rooftop., ko: 총잡이는 옥상에 있습니다.}
      - {en: "It costs 5: click the Rooftop.", ko: 5점이 듭니다. 옥상을 누르세요.}
    done:
      en: Those cubes could have paid for a second tile. The villain is always short too.
      ko: 그 큐브로 두 번째 타일을 활성화할 수도 있었습니다. 빌런도 늘 빠듯합니다.

  - position:
      from: gang
      state: {figures.croc: crossing, villain: {reserve: 4, fatigue: 8}, heroes.batman: {reserve: 0, fatigue: 10}}
      actions: [activate tile=croc]
    tell:
      en: "Killer Croc has two **forms** of melee. His crush is one heavy blow. His flurry is four light ones, each with one free reroll."
      ko: "킬러 크록의 근접 공격에는 두 가지 **방식**이 있습니다. 강타는 묵직한 한 방입니다. 연타는 가볍게 네 번이고, 매번 주사위 하나에 공짜 재굴림이 있습니다."
    view: board
    do: {en: "Attack with the flurry, and use the reroll.", ko: 연타로 공격하고 공짜 재굴림을 쓰세요.}
    offer: [melee, pick, reroll]
    chance: [0, 0, 2, 1]
    goal: [played melee form=flurry, played reroll]
    solution: [melee figure=croc foe=batman form=flurry, pick die=2, reroll]
    mistakes:
      - play: [melee figure=croc foe=batman form=flurry, pick die=1]
        reply:
          en: "They look alike, but only one has the reroll. At the table, roll it apart."
          ko: 똑같아 보여도 재굴림은 하나에만 있습니다. 실제로는 구분해서 굴리세요.
      - play: [melee figure=croc foe=batman form=crush]
        reply: {en: That is the single heavy blow. Try the other form., ko: 그것은 한 번뿐인 강타입니다. 다른 방식을 골라 보세요.}
    hints:
      - {en: "Click Batman, and choose the form marked ×4.", ko: 배트맨을 누르고 ×4인 방식을 고르세요.}
      - {en: "Then pick die 2, and reroll it.", ko: 그다음 2번 주사위를 골라 재굴림하세요.}
    done:
      en: "He has three more flurries, but cannot switch to the crush. A figure keeps to one form."
      ko: 연타는 3회 남았지만 강타로 바꿀 수는 없습니다. 한번 고른 방식만 씁니다.

  - position:
      from: gang
      state:
        figures: {croc: dock, robin: crossing}
        villain: {reserve: 4, fatigue: 8}
        heroes: {batman: {reserve: 0, fatigue: 10}, robin: {reserve: 0, fatigue: 9}}
      actions: [activate tile=croc]
    tell:
      en: "Two heroes are out of cubes, and every blow of Croc's will wound. His crush is ×1, and his flurry ×4."
      ko: "두 영웅 모두 큐브가 떨어져 크록이 때리는 대로 다칩니다. 강타는 ×1, 연타는 ×4입니다."
    view: board
    do: {en: Wound both Batman and Robin., ko: 배트맨과 로빈 모두에게 부상을 입히세요.}
    offer: [move, melee, keep]
    chance: [1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0]
    goal: [state heroes.batman.wounds > 0, state heroes.robin.wounds > 0]
    solution:
      - move figure=croc to=crossing
      - melee figure=croc foe=batman form=flurry
      - keep
      - melee figure=croc foe=robin form=flurry
      - keep
    within: 9
    mistakes:
      - play: [move figure=croc to=crossing, melee figure=croc foe=batman form=crush]
        when: [played melee form=crush]
        reply:
          en: "The crush strikes only once, and he cannot change form afterwards."
          ko: "강타는 한 번뿐이고, 그 뒤에 방식을 바꿀 수도 없습니다."
    hints:
      - {en: The repeats of an action may go to different targets., ko: 반복하는 행동은 대상을 바꿔도 됩니다.}
      - {en: "Walk to the Crossing, and use the flurry on each hero.", ko: 교차로로 가서 두 영웅에게 연타를 한 번씩 쓰세요.}
    done:
      en: Many small hits wear down a team. One big one gets through armour.
      ko: "잔공격은 여러 영웅을 지치게 하고, 큰 한 방은 방어를 뚫습니다."
