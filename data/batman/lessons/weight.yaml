version: 1
order: 140
edition: 2
role: hero
title: {en: Travelling light, ko: 짐은 가볍게}
summary: {en: How weight slows a hero and switches skills off., ko: 무게가 영웅을 느리게 하고 스킬을 막는 방식을 배웁니다.}
minutes: 4
teaches: [asset.encumbrance, move.encumbrance, asset.capacity, asset.skill-off, manip.drop]
position:
  from: yard
  state: {heroes.batman.gadgets: [grapnel, cape], items: {baton: car-park, toolkit: car-park, shield: car-park}}
steps:
  - tell:
      en: "Your **encumbrance**, or load, is the total weight of your equipment. Gadgets weigh nothing. Each item shows its weight."
      ko: "**장비 용량**은 들고 있는 장비의 무게 합입니다. 가젯은 세지 않습니다. 무게는 장비마다 적혀 있습니다."
    view: board
    do: {en: Pick things up until Batman's load is exactly 4., ko: 배트맨의 장비 용량이 딱 4가 되도록 장비를 주우세요.}
    offer: [pick-up]
    goal: [fact load batman == 4]
    solution: [pick-up figure=batman item=shield, pick-up figure=batman item=toolkit]
    mistakes:
      - play: [pick-up figure=batman item=baton, pick-up figure=batman item=toolkit]
        when: [count heroes.batman.equipment == 2]
        reply: {en: Add up only the weights of the equipment. His gadgets do not count., ko: 장비의 무게만 더하세요. 가젯은 세지 않습니다.}
    hints:
      - {en: "Which two weights make 4?", ko: "합이 4가 되는 두 장비는 무엇일까요?"}
      - {en: "Click the Shield, then the Toolkit.", ko: 방패와 공구함을 차례로 누르세요.}
    done: {en: Add it up again whenever equipment changes hands., ko: 장비가 오갈 때마다 다시 더해 보세요.}

  - position:
      from: yard
      state:
        figures!: {catwoman: crossing}
        heroes!: {catwoman: {reserve: 5, fatigue: 4, equipment: [shield]}}
        items: {baton: crossing, toolkit: crossing}
    tell:
      en: "Weight lowers the **move bonus**. Catwoman's is 2, but her board prints a 1 under load 3, and a 0 under load 5."
      ko: "짐이 무거우면 **이동 보너스**가 줄어듭니다. 캣우먼의 보너스는 2이고, 보드의 용량 3 아래에 1, 용량 5 아래에 0이 적혀 있습니다."
    rests_on: [asset.capacity]
    view: board
    predict: {en: "Her load is exactly 3. What is her bonus?", ko: "장비 용량이 딱 3입니다. 보너스는 얼마일까요?"}
    answer: fact points catwoman
    reveal: heroes
    options:
      - {is: 0, reply: {en: It reaches 0 only at a load of 5., ko: 0이 되는 것은 용량 5부터입니다.}}
      - 1
      - {is: 2, reply: {en: "The printed 3 means “from 3”, not “above 3”.", ko: 적힌 3은 ‘3 초과’가 아니라 ‘3부터’입니다.}}
    hints:
      - {en: "Has her load reached the printed figure?", ko: "용량이 적힌 수치에 닿았나요?"}
      - {en: Reaching it is enough., ko: 닿기만 해도 줄어듭니다.}
    done: {en: "At the figure, not above it.", ko: 넘을 때가 아니라 닿을 때입니다.}

  - tell:
      en: The load at which the bonus becomes 0 is also the **most** that a hero may carry. For Catwoman that is 5.
      ko: 보너스가 0이 되는 용량이 그 영웅이 들 수 있는 **최대 용량**입니다. 캣우먼은 5입니다.
    view: board
    do: {en: Load her up to her very limit., ko: 최대 용량까지 채우세요.}
    offer: [pick-up]
    goal: [fact load catwoman == 5]
    solution: [pick-up figure=catwoman item=baton]
    within: 2
    mistakes:
      - play: [pick-up figure=catwoman item=toolkit, pick-up figure=catwoman item=baton]
        reply: {en: "All three would weigh 6, one more than she can carry.", ko: 셋을 다 들면 6이라 최대 용량을 1 넘습니다.}
    hints:
      - {en: "Her limit is 5, and she has 3.", ko: 최대는 5이고 지금은 3입니다.}
      - {en: The Baton weighs 2., ko: 곤봉의 무게가 2입니다.}
    done:
      en: "Exactly 5 is allowed, though every step now costs her a cube."
      ko: 딱 5까지는 들 수 있습니다. 다만 이제 한 칸마다 큐브가 듭니다.

  - position:
      from: yard
      state:
        figures!: {catwoman: crossing, brute-1: crossing}
        heroes!: {catwoman: {reserve: 1, fatigue: 8, equipment: [shield, toolkit]}}
        river: [brute]
    tell:
      en: "A skill can be marked with a load too. Catwoman's martial arts, which adds 1 success, is marked **4**."
      ko: 스킬에도 용량 수치가 붙을 수 있습니다. 성공 1을 더하는 캣우먼의 무술에는 **4**가 적혀 있습니다.
    view: board
    predict:
      en: "Her load is 4. She punches, and rolls 2. How many successes?"
      ko: "장비 용량은 4이고 근접 공격에서 2가 나왔습니다. 성공은 몇일까요?"
    play: [melee figure=catwoman foe=brute-1 cubes=1]
    chance: [2]
    answer: value dice.successes
    options:
      - is: 1
        reply:
          en: "Weight switches the skill off, but takes nothing from the dice."
          ko: 무게는 스킬을 막을 뿐 주사위의 성공을 깎지는 않습니다.
      - 2
      - is: 3
        reply:
          en: The 4 does not mean “works up to 4”. At 4 it is already off.
          ko: 4는 ‘4까지 적용’이라는 뜻이 아닙니다. 4부터 이미 쓸 수 없습니다.
    hints:
      - {en: Read it as you read the move bonus., ko: 이동 보너스와 같은 방식으로 읽으세요.}
      - {en: The skill stops at the printed figure., ko: 적힌 수치에 닿으면 스킬이 멈춥니다.}
    done: {en: Two successes do not get past a Brute's defence of 2., ko: 성공 2로는 덩치의 방어 2를 뚫지 못합니다.}

  - tell:
      en: "You may **drop** equipment at any time, for free. Click it under the map."
      ko: 장비는 아무 때나 공짜로 **버릴** 수 있습니다. 지도 아래에서 누르면 됩니다.
    rests_on: [manip.pick-up]
    view: board
    do:
      en: "Her die will show 2 again. Beat the Brute's defence of 2, and keep the Shield."
      ko: 주사위는 또 2가 나옵니다. 방패는 든 채로 방어 2인 덩치를 쓰러뜨리세요.
    offer: [drop, melee cubes=1]
    chance: [2]
    goal: [state figures lacks brute-1, state heroes.catwoman.equipment has shield]
    solution: [drop figure=catwoman item=toolkit, melee figure=catwoman foe=brute-1 cubes=1]
    mistakes:
      - play: [melee figure=catwoman foe=brute-1 cubes=1]
        reply: {en: She is still too laden for martial arts., ko: 아직 짐이 무거워 무술을 쓸 수 없습니다.}
    hints:
      - {en: Martial arts works again at a load of 3., ko: 용량이 3이면 무술을 다시 쓸 수 있습니다.}
      - {en: "Drop the Toolkit, then attack.", ko: 공구함을 버린 뒤 공격하세요.}
    done: {en: Dropping was free. Picking it up again will cost a cube., ko: 버리는 것은 공짜지만 다시 주우려면 큐브가 듭니다.}

  - position: {from: yard, state: {heroes.batman: {reserve: 0, fatigue: 10, equipment: [shield, baton, toolkit]}}}
    tell:
      en: "Batman has no cubes. His bonus of 2 drops to 1 at a load of 4, and to 0 at 6."
      ko: "배트맨은 큐브가 없습니다. 보너스 2는 용량 4부터 1, 6부터 0이 됩니다."
    rests_on: [move.encumbrance]
    view: movement
    do: {en: "Reach the Dock, leaving just one item behind.", ko: 장비를 하나만 버리고 부두까지 가세요.}
    offer: [drop, move]
    goal: [state figures.batman == dock, count heroes.batman.equipment == 2]
    solution: [drop figure=batman item=shield, move figure=batman to=dock]
    mistakes:
      - play: [drop figure=batman item=baton, move figure=batman to=dock]
        reply: {en: "That leaves exactly 4, where the bonus is already 1.", ko: 그러면 용량이 딱 4라서 보너스는 1입니다.}
    hints:
      - {en: "He needs the full bonus, so a load of 3 or less.", ko: 보너스를 다 받으려면 용량이 3 이하여야 합니다.}
      - {en: "Drop the Shield, then click the Dock.", ko: 방패를 버린 뒤 부두를 누르세요.}
    done: {en: "Drop before you set off: the bonus is counted as the move begins.", ko: 보너스는 이동을 시작할 때 계산하니 출발 전에 버리세요.}
