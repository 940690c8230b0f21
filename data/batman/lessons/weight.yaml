version: 1
order: 140
role: hero
title: {en: Travelling light, ko: 짐은 가볍게}
summary: {en: How weight slows a hero and switches skills off., ko: 무게가 영웅을 느리게 하고 스킬을 막는 방식을 배웁니다.}
minutes: 4
teaches: [asset.encumbrance, move.encumbrance, asset.capacity, asset.skill-off, manip.drop]
position: {from: yard, state: {heroes.batman: {equipment: [baton, toolkit], gadgets: [grapnel, cape]}}}
steps:
  - tell:
      en: "Your **encumbrance**, or load, is the total weight of your equipment. Gadgets have their own limit, the belt, and weigh nothing."
      ko: "**장비 용량**은 들고 있는 장비의 무게 합입니다. 가젯은 벨트로 따로 제한되며 무게가 없습니다."
    view: board
    predict:
      en: "Batman has a Baton of weight 2, a Toolkit of weight 1 and two gadgets. What is his encumbrance?"
      ko: "배트맨에게 무게 2인 곤봉, 무게 1인 공구함, 가젯 두 개가 있습니다. 장비 용량은 얼마일까요?"
    answer: fact load batman
    reveal: heroes
    options:
      - {is: 2, reply: {en: "Add the weights, not the number of items.", ko: 개수가 아니라 무게를 더하세요.}}
      - 3
      - {is: 5, reply: {en: Gadgets do not count., ko: 가젯은 세지 않습니다.}}
    hints:
      - {en: Only two of the four things count., ko: 넷 중 둘만 셉니다.}
      - {en: "2 and 1.", ko: "2와 1입니다."}
    done: {en: Add it up again whenever equipment changes hands., ko: 장비가 오갈 때마다 다시 더해 보세요.}
  - position:
      from: yard
      state:
        figures!: {catwoman: crossing}
        heroes!: {catwoman: {reserve: 5, fatigue: 4, equipment: [shield]}}
        items: {baton: crossing, toolkit: crossing}
    tell:
      en: "The hero board prints the loads at which the **move bonus drops**. Catwoman's is 2, with a 1 printed under the weight 3, and a 0 under the weight 5."
      ko: "히어로 보드에는 **이동 보너스가 줄어드는** 용량이 적혀 있습니다. 캣우먼의 보너스는 2이고, 무게 3 아래에 1, 무게 5 아래에 0이 적혀 있습니다."
    view: board
    predict:
      en: "She carries a Shield of weight exactly 3. What is her move bonus?"
      ko: "캣우먼이 무게가 딱 3인 방패를 들고 있습니다. 이동 보너스는 얼마일까요?"
    answer: fact points catwoman
    reveal: heroes
    options:
      - {is: 0, reply: {en: It reaches 0 only at a load of 5., ko: "0이 되는 것은 용량 5부터입니다."}}
      - 1
      - {is: 2, reply: {en: "The printed 3 means “from 3”, not “above 3”.", ko: 적힌 3은 ‘3 초과’가 아니라 ‘3부터’입니다.}}
    hints:
      - {en: "Has her load reached the printed figure?", ko: "용량이 적힌 수치에 닿았나요?"}
      - {en: Reaching it is enough., ko: 닿기만 해도 줄어듭니다.}
    done: {en: "At the figure, not above it.", ko: 넘을 때가 아니라 닿을 때입니다.}
  - tell:
      en: "The load at which the bonus becomes 0 is also the **most** that a hero may carry."
      ko: "보너스가 0이 되는 용량이 그 영웅이 들 수 있는 **최대 용량**입니다."
    view: board
    do: {en: "Keep the Shield, and load Catwoman up to her very limit.", ko: 방패는 그대로 든 채 캣우먼의 최대 용량까지 채우세요.}
    offer: [pick-up]
    goal: [fact load catwoman == 5]
    solution: [pick-up figure=catwoman item=baton]
    within: 2
    mistakes:
      - {play: [pick-up figure=catwoman item=toolkit, pick-up figure=catwoman item=baton], reply: {en: "All three would weigh 6, one more than she can carry.", ko: 셋을 다 들면 6이라 최대 용량을 1 넘습니다.}}
    hints:
      - {en: "Her limit is 5, and she has 3.", ko: 최대는 5이고 지금은 3입니다.}
      - {en: The Baton weighs 2., ko: 곤봉의 무게가 2입니다.}
    done:
      en: "Exactly 5 is allowed, though every step now costs her a cube."
      ko: 딱 5까지는 들 수 있습니다. 다만 이제 걸음마다 큐브가 듭니다.
  - position:
      from: yard
      state:
        figures!: {catwoman: crossing, brute-1: crossing}
        heroes!: {catwoman: {reserve: 1, fatigue: 8, equipment: [shield, toolkit]}}
        river: [brute]
    tell:
      en: "A skill can have a weight figure too. Catwoman's martial arts, which adds 1 success, is marked **4**."
      ko: "스킬에도 용량 수치가 붙을 수 있습니다. 성공 1을 더하는 캣우먼의 무술에는 **4**가 적혀 있습니다."
    view: board
    predict:
      en: "With the Shield and the Toolkit her load is 4. She punches and rolls 2. How many successes?"
      ko: "방패와 공구함으로 용량이 4입니다. 근접 공격에서 2가 나왔습니다. 성공은 몇일까요?"
    play: [melee figure=catwoman foe=brute-1 cubes=1]
    chance: [2]
    answer: value dice.successes
    options:
      - 2
      - {is: 3, reply: {en: The 4 does not mean “works up to 4”. At 4 it is already off., ko: "4는 ‘4까지 적용’이라는 뜻이 아닙니다. 4부터 이미 꺼집니다."}}
    hints:
      - {en: Read it as you read the move bonus., ko: 이동 보너스와 같은 방식으로 읽으세요.}
      - {en: The skill stops at the printed figure., ko: 적힌 수치에 닿으면 스킬이 멈춥니다.}
    done: {en: "Two successes do not get past a Brute's defence of 2.", ko: 성공 2로는 덩치의 방어 2를 뚫지 못합니다.}
  - tell:
      en: "You may **drop** equipment at any time. It is free, and not an action."
      ko: "장비는 아무 때나 **버릴** 수 있습니다. 공짜이고 액션도 아닙니다."
    view: board
    do:
      en: "Her die will show 2 again. Neutralize the Brute, and keep the Shield."
      ko: 주사위는 또 2가 나옵니다. 방패는 든 채로 덩치를 무력화하세요.
    offer: [drop, melee cubes=1]
    chance: [2]
    goal: [state figures lacks brute-1, state heroes.catwoman.equipment has shield]
    solution: [drop figure=catwoman item=toolkit, melee figure=catwoman foe=brute-1 cubes=1]
    mistakes:
      - {play: [melee figure=catwoman foe=brute-1 cubes=1], reply: {en: She is still too laden for martial arts., ko: 아직 짐이 무거워 무술을 쓸 수 없습니다.}}
    hints:
      - {en: Martial arts works again at a load of 3., ko: 용량이 3이면 무술을 다시 쓸 수 있습니다.}
      - {en: "Drop the Toolkit, then attack.", ko: 공구함을 버린 뒤 공격하세요.}
    done: {en: Dropping was free. Picking it up again will cost a cube., ko: 버리는 것은 공짜지만 다시 주우려면 큐브가 듭니다.}
  - position: {from: yard, state: {heroes.batman: {reserve: 0, fatigue: 10, equipment: [shield, baton, toolkit]}}}
    tell:
      en: "Batman has no cubes, and carries a Shield of 3, a Baton of 2 and a Toolkit of 1. His bonus of 2 drops to 1 at a load of 4, and to 0 at 6."
      ko: "배트맨은 큐브가 없고 방패(3), 곤봉(2), 공구함(1)을 들었습니다. 보너스 2는 용량 4부터 1, 6부터 0이 됩니다."
    view: movement
    do: {en: "Reach the Dock, leaving just one item behind.", ko: 장비를 하나만 버리고 부두까지 가세요.}
    offer: [drop, move]
    goal: [state figures.batman == dock, count heroes.batman.equipment == 2]
    solution: [drop figure=batman item=shield, move figure=batman to=dock]
    mistakes:
      - {play: [drop figure=batman item=baton, move figure=batman to=dock], reply: {en: "That leaves exactly 4, where the bonus is already 1.", ko: 그러면 용량이 딱 4라서 보너스는 1입니다.}}
    hints:
      - {en: "He needs the full bonus, so a load of 3 or less.", ko: 보너스를 다 받으려면 용량이 3 이하여야 합니다.}
      - {en: "Drop the Shield, then click the Dock.", ko: 방패를 버린 뒤 부두를 누르세요.}
    done:
      en: "Drop before you set off: the bonus is counted as the move begins."
      ko: 보너스는 이동을 시작할 때 계산하니 출발 전에 버리세요.
