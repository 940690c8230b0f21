version: 1
order: 110
edition: 2
title: {en: Bombs and alarms, ko: 폭탄과 경보기}
summary: {en: "Manipulation and thought, the actions that win missions.", ko: "미션을 이기게 해 주는 액션, 조작과 사고를 배웁니다."}
minutes: 5
teaches: [manip.complex, manip.automatic, thought.action]
position: {from: museum, state: {figures.batman: vault}}
steps:
  - tell:
      en: "A tricky job is a **complex manipulation**. Spend cubes, roll, and reach the **difficulty** on its token. Each die will show 2."
      ko: 까다로운 일은 **복합 조작**입니다. 큐브를 쓰고 굴려서 토큰에 적힌 **난이도** 이상이 나오면 성공입니다. 주사위는 모두 2가 나옵니다.
    do: {en: "Defuse the Bomb, wasting no cube.", ko: 큐브를 낭비하지 말고 폭탄을 해체하세요.}
    offer: [manipulate, keep]
    chance: [2, 2, 2, 2]
    goal: [state done has bomb, count heroes.batman.spaces == 2]
    solution: [manipulate figure=batman objective=bomb cubes=2, keep]
    mistakes:
      - play: [manipulate figure=batman objective=bomb cubes=3]
        reply: {en: You need not beat the difficulty. Equalling it is enough., ko: 난이도를 넘길 필요는 없습니다. 같기만 해도 됩니다.}
      - play: [manipulate figure=batman objective=bomb cubes=1, keep]
        reply: {en: Two successes fall short of the 4 on the token., ko: 성공 2로는 토큰에 적힌 4에 못 미칩니다.}
    hints:
      - {en: The difficulty is 4., ko: 난이도는 4입니다.}
      - {en: "Click the Bomb, choose 2 cubes, and keep the dice.", ko: 폭탄을 눌러 큐브 2개를 고르고 주사위를 확정하세요.}
    done:
      en: "Unlike an attack, a tie succeeds. A tool that you hold can add to the roll."
      ko: 공격과 달리 같은 값이면 성공입니다. 도구가 있으면 굴릴 때 쓸 수 있습니다.

  - position:
      from: museum
      state: {figures.batman: vault}
      actions: [{do: manipulate figure=batman objective=bomb cubes=2, chance: [2, 1]}, keep]
    tell:
      en: "This time Batman's first try scored 3, one short. He may try again, and each die will show 2."
      ko: "이번에는 첫 시도에서 3이 나와 하나가 모자랐습니다. 다시 시도할 수 있고, 주사위는 모두 2가 나옵니다."
    view: board
    do: {en: Finish the job., ko: 폭탄을 마저 해체하세요.}
    offer: [manipulate, keep]
    chance: [2, 2]
    goal: [state done has bomb]
    solution: [manipulate figure=batman objective=bomb cubes=2, keep]
    mistakes:
      - play: [manipulate figure=batman objective=bomb cubes=1, keep]
        reply: {en: Successes do not pile up. Each try starts from nothing., ko: 성공 수는 쌓이지 않습니다. 시도할 때마다 처음부터입니다.}
    hints:
      - {en: Each roll is compared with 4 by itself., ko: 굴림마다 따로 4와 비교합니다.}
      - {en: "Spend 2 cubes, and keep the dice.", ko: 큐브 2개를 쓰고 주사위를 확정하세요.}
    done: {en: "A failure wastes its cubes, so commit properly.", ko: 실패하면 큐브만 잃습니다. 할 때 제대로 쓰세요.}

  - position:
      from: museum
      state: {figures!: {robin: office, brute-1: office}, river: [brute], heroes!: {robin: {reserve: 3, fatigue: 6}}}
    tell:
      en: "**Thought** works like manipulation, on its own space. Enemies hinder both by their menace, and this Brute's is 1."
      ko: "**사고**는 사고 칸을 쓸 뿐 조작과 똑같습니다. 둘 다 적의 위협만큼 방해받는데, 이 덩치의 위협은 1입니다."
    rests_on: [manip.complex]
    do:
      en: "Robin's dice will show 2, then 1, then 1. Switch off the Alarm."
      ko: "로빈의 주사위는 차례로 2, 1, 1이 나옵니다. 경보기를 끄세요."
    offer: [think, keep]
    chance: [2, 1, 1]
    goal: [state done has alarm]
    solution: [think figure=robin objective=alarm cubes=3]
    within: 2
    mistakes:
      - play: [think figure=robin objective=alarm cubes=2, keep]
        reply: {en: "He rolled 3, but the Brute's hindering leaves 2.", ko: 3이 나왔지만 덩치의 방해로 2가 됩니다.}
    hints:
      - {en: He needs the difficulty of 3 after hindering., ko: 방해를 뺀 뒤에 난이도 3이 되어야 합니다.}
      - {en: "That takes 4 on the dice, so all 3 cubes.", ko: 주사위로 4가 필요하니 큐브 3개를 모두 쓰세요.}
    done: {en: Guards protect an objective just by standing on it., ko: 적은 목표 옆에 서 있기만 해도 그것을 지킵니다.}

  - position:
      from: museum
      state: {mission: leak, figures: {batman: boiler, hound-1: boiler, thug-1: boiler}, river: [thug, hound]}
    tell:
      en: "A simple job, with no difficulty, is **automatic**. It costs exactly one cube, needs no roll, and cannot be hindered."
      ko: "난이도가 없는 간단한 일은 **자동**으로 성공합니다. 큐브를 딱 하나 쓰고, 굴리지 않으며, 방해도 받지 않습니다."
    rests_on: [thought.action]
    do: {en: "Shut the Valve, with the gang all round you.", ko: 적에게 둘러싸인 채로 밸브를 잠그세요.}
    offer: [manipulate]
    goal: [state done has valve]
    solution: [manipulate figure=batman objective=valve cubes=1]
    mistakes:
      - play: [manipulate figure=batman objective=valve cubes=4]
        when: [refused manip.automatic]
        reply: {en: There is no hindering to overcome. One cube is the whole price., ko: 방해를 받지 않습니다. 큐브 하나면 끝입니다.}
    hints:
      - {en: The enemies make no difference here., ko: 여기서는 적이 있어도 상관없습니다.}
      - {en: "Click the Valve, and choose 1 cube.", ko: 밸브를 누르고 큐브 1개를 고르세요.}
    done: {en: Thought can be automatic too., ko: 사고에도 이런 자동 행동이 있습니다.}

  - position:
      from: museum
      state:
        mission: leak
        figures!: {batman: boiler, catwoman: boiler, robin: boiler}
        heroes:
          batman: {reserve: 4, fatigue: 2, spaces: {manipulation: 4}}
          catwoman: {reserve: 1, fatigue: 4, spaces: {melee: 4}}
          robin: {reserve: 0, fatigue: 9}
    tell:
      en: "That one cube still comes from reserve, and must fit on the manipulation space."
      ko: 그 큐브 하나도 리저브에서 꺼내 조작 칸에 놓아야 합니다.
    rests_on: [manip.automatic, energy.exertion]
    view: heroes
    predict: {en: "All three stand at the Valve. Who can shut it?", ko: "셋 다 밸브 앞에 있습니다. 잠글 수 있는 영웅은 누구일까요?"}
    which: "can manipulate figure={} objective=valve"
    options:
      - is: batman
        at: figure:batman
        reply: {en: "He has cubes, but his manipulation space is full.", ko: 큐브는 있지만 조작 칸이 꽉 찼습니다.}
      - {is: catwoman, at: figure:catwoman}
      - is: robin
        at: figure:robin
        reply: {en: "His space is free, but his reserve is empty.", ko: 칸은 비었지만 리저브에 큐브가 없습니다.}
    hints:
      - {en: "It takes a cube, and a place to put it.", ko: "큐브도, 놓을 자리도 있어야 합니다."}
      - {en: A full melee space does not matter here., ko: 근접 공격 칸이 찬 것은 상관없습니다.}
    done: {en: Leave a place free if a simple job is still to come., ko: 간단한 조작이 남았다면 한 자리를 비워 두세요.}

  - position:
      from: museum
      state:
        figures: {batman: vault, robin: gallery, thug-1: vault}
        heroes: {batman: {reserve: 2, fatigue: 8}, robin: {reserve: 0, fatigue: 9}}
        river: [thug]
        done: [alarm]
        round: 4
    tell:
      en: "The last round. Batman's 2 dice will show 2 each, but a thug guards the Bomb. Robin has no cubes. Everyone's menace is 1."
      ko: 마지막 라운드입니다. 배트맨의 주사위 2개는 모두 2가 나오지만 깡패가 폭탄을 지킵니다. 로빈은 큐브가 없습니다. 위협은 모두 1입니다.
    view: board
    do: {en: Win the mission., ko: 미션을 승리로 이끄세요.}
    offer: [move figure=robin, manipulate figure=batman cubes=2]
    chance: [2, 2]
    goal: [state winner == heroes]
    solution: [move figure=robin to=vault, manipulate figure=batman objective=bomb cubes=2]
    mistakes:
      - play: [manipulate figure=batman objective=bomb cubes=2]
        reply: {en: "Four, less one for the thug. So close.", ko: 4에서 깡패의 방해 1이 빠집니다. 아깝습니다.}
    hints:
      - en: "An ally's menace cancels an enemy's, and Robin's first move is free."
        ko: "아군의 위협은 적의 위협을 상쇄하고, 로빈의 첫 이동은 공짜입니다."
      - {en: "Send Robin into the Vault, then click the Bomb.", ko: 로빈을 금고실로 보낸 뒤 폭탄을 누르세요.}
    done: {en: A hero with no cubes can still be in the right place., ko: 큐브가 없는 영웅도 제자리에 서 있는 것만으로 도움이 됩니다.}
