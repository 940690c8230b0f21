version: 1
edition: 2
order: 20
title: {en: Getting the die you need, ko: 필요한 주사위 구하기}
summary:
  en: Turn a die, use a space with no icon, or borrow a rival's colour.
  ko: 면을 바꾸거나, 아이콘 없는 칸에 가거나, 상대 주사위를 씁니다.
minutes: 4
teaches: [draft.change, draft.blank, draft.rival, game.floor, action.supply]
position: landing
steps:
  - tell:
      en: Nobody rolled a Guard die. When **no die** shows an icon, pay 1 story to turn any die to it.
      ko: 경비 주사위가 하나도 안 나왔습니다. 필요한 아이콘이 풀에 **없으면** 스토리 1개를 내고 아무 주사위나 그 면으로 돌립니다.
    do: {en: Take a Fortify space with a neutral die., ko: 중립 주사위로 요새화 칸에 가세요.}
    offer: [place space=fortify-1|fortify-2|fortify-3 die=neutral-gather|neutral-scout|neutral-drill|neutral-talk|neutral-build]
    goal: [cites draft.change]
    solution: [place die=neutral-scout space=fortify-1]
    hints:
      - {en: "Click any white die, then a Fortify space. It turns as you place it.", ko: 흰 주사위를 아무거나 누르고 요새화 칸을 누르세요. 놓으면서 면이 바뀝니다.}
    done: {en: You choose the new face. There is no reroll., ko: 다시 굴리는 것이 아니라 원하는 면으로 돌립니다.}
  - position:
      from: landing
      state:
        pool!: {neutral-gather: 1, blue-talk: 1, neutral-guard: 1}
        dice: {rations-1: red, rations-2: neutral, patrol-1: neutral, patrol-2: green, pub-1: neutral, pub-2: neutral,
          training-1: neutral, training-2: yellow, training-3: neutral, training-4: neutral, politics-1: neutral}
    tell:
      en: If a matching die is in the pool, you **must** use one, however much story you have.
      ko: 맞는 주사위가 풀에 있으면 스토리가 아무리 많아도 **반드시** 그것을 써야 합니다.
    predict: {en: "For which space could you turn your Blue die?", ko: "파랑 주사위를 돌려서 갈 수 있는 칸은 어디일까요?"}
    asks: [draft.match, draft.change]
    which: can place die=blue-talk space={}
    options:
      - {is: supply-1, at: "space:supply-1", reply: {en: "A Gather die is in the pool, so you would have to use it.", ko: 풀에 채집 주사위가 있으니 그것을 써야 합니다.}}
      - {is: salvage-1, at: "space:salvage-1", reply: {en: "A Gather die is in the pool, so no die may be turned.", ko: 풀에 채집 주사위가 있어서 다른 주사위를 돌릴 수 없습니다.}}
      - {is: settle-1, at: "space:settle-1"}
      - {is: fortify-1, at: "space:fortify-1", reply: {en: "This pool has a Guard die, so you would have to use it.", ko: 이번 풀에는 경비 주사위가 있으니 그것을 써야 합니다.}}
    hints:
      - {en: Look for each space's icon in the pool. One is missing., ko: 칸마다 그 아이콘을 풀에서 찾아보세요. 하나는 없습니다.}
    done:
      en: No die shows :build:, so a die may be turned to that icon.
      ko: ":build: 면은 풀에 없으니, 스토리를 내고 그 면으로 돌릴 수 있습니다."
  - position:
      from: landing
      state:
        players.blue.story: 0
        pool!: {neutral-gather: 4, red-gather: 1, neutral-scout: 3, green-scout: 1, neutral-talk: 3, blue-talk: 1, yellow-build: 1}
    tell:
      en: No Drill die, and no story. But when nothing matches, a space with **no icon** takes any die, for free.
      ko: 교련 주사위도 스토리도 없습니다. 하지만 맞는 주사위가 없을 때, **아이콘 없는 칸**에는 아무 주사위나 공짜로 놓을 수 있습니다.
    do: {en: Get into Training., ko: 훈련에 들어가세요.}
    offer: [place space=training-1|training-2|training-3|training-4 die=neutral-gather|neutral-scout|neutral-talk|blue-talk]
    goal: [cites draft.blank]
    solution: [place die=neutral-scout space=training-4]
    hints:
      - {en: One of the four Training spaces says “any”., ko: 훈련의 네 칸 중 하나에 ‘아무 면’이라고 적혀 있습니다.}
    mistakes:
      - play: [place die=neutral-scout space=training-1]
        when: [refused draft.change]
        reply: {en: "That space needs a turned die, and you cannot pay for one.", ko: 그 칸은 면을 바꿔야 하는데 낼 스토리가 없습니다.}
    done:
      en: It cost no story, though this space drew two dinosaurs.
      ko: 스토리는 들지 않았습니다. 대신 이 칸은 공룡을 두 마리 불렀습니다.
  - position:
      from: landing
      state:
        pool!: &only-red {red-gather: 1, neutral-scout: 2, neutral-drill: 1, neutral-talk: 1, blue-talk: 1}
        dice: &taken {patrol-1: neutral, patrol-2: green, pub-1: neutral, pub-2: neutral,
          training-1: neutral, training-2: yellow, training-3: neutral, training-4: neutral}
    tell:
      en: The pool is everyone's, so a **rival's die** matches too.
      ko: 풀은 모두의 것이라 **상대 색상 주사위**도 쓸 수 있습니다.
    this_table:
      rival-die: {en: using one costs 2 followers., ko: 상대 주사위를 쓰면 팔로워 2명을 잃습니다.}
    do: {en: Get food and scrap with one die., ko: 주사위 하나로 음식과 스크랩을 함께 얻으세요.}
    offer: [place space=supply-1|supply-2|rations-1|salvage-1]
    goal: [cites action.supply]
    solution: [place die=red-gather space=supply-1]
    hints:
      - {en: "Supply gives both. Which die shows its icon?", ko: "둘 다 주는 곳은 보급입니다. 그 아이콘이 나온 주사위는 무엇인가요?"}
      - {en: Put Red's Gather die on Supply., ko: 빨강 채집 주사위를 보급에 놓으세요.}
    mistakes:
      - play: [place die=neutral-scout space=supply-1]
        when: [refused draft.match]
        reply: {en: "Red's die shows that icon, so you may not turn another.", ko: 빨강 주사위가 그 아이콘이라 다른 주사위를 돌릴 수 없습니다.}
      - play: [place die=red-gather space=rations-1]
        when: [played place]
        reply: {en: "The right die, but that space gives only one of the two.", ko: "주사위는 맞지만, 그 칸은 둘 중 하나만 줍니다."}
    done:
      en: Choose the space first, then see which die it forces on you.
      ko: 칸부터 고르고, 그 칸에 어느 주사위를 써야 하는지 보세요.
  - position: {from: landing, state: {players.blue.followers: 1, pool!: *only-red, dice: *taken}}
    tell:
      en: Dice on the board help their owners when zones are scored. You put Red's die on Supply again.
      ko: 보드에 놓인 주사위는 구역 점수를 낼 때 주인에게 힘이 됩니다. 이번에도 내가 빨강 주사위를 보급에 놓습니다.
    rests_on: [assembly.presence]
    predict: {en: "Whom will that die help?", ko: "그 주사위는 누구에게 힘이 될까요?"}
    play: [place die=red-gather space=supply-1]
    answer: state dice.supply-1
    options:
      - {is: blue, at: "player:blue", reply: {en: "You take the action, but placing a die never changes its colour.", ko: "액션은 내가 하지만, 놓는다고 주사위 색상이 바뀌지는 않습니다."}}
      - {is: red, at: "player:red"}
      - {is: green, at: "player:green", reply: {en: Green has no part in this. Look at the die's colour., ko: 초록은 상관없습니다. 주사위의 색상을 보세요.}}
      - {is: yellow, at: "player:yellow", reply: {en: Yellow has no part in this. Look at the die's colour., ko: 노랑은 상관없습니다. 주사위의 색상을 보세요.}}
    hints:
      - {en: You only borrow the die., ko: 주사위는 빌려 쓰는 것뿐입니다.}
    done:
      en: "It stays Red's. And you had just 1 follower to lose: followers stop at 0."
      ko: 주사위는 여전히 빨강의 것입니다. 내 팔로워는 1명뿐이었는데, 0명 밑으로는 내려가지 않습니다.
  - position:
      from: landing
      state:
        pool!: {neutral-scout: 3, blue-scout: 1, neutral-drill: 3, green-drill: 1, neutral-talk: 2, red-build: 1, neutral-guard: 2, yellow-guard: 1}
    do:
      en: You want your own colour in Expansion. Get your Blue die onto one of its spaces.
      ko: 확장 구역에 내 색상을 남기고 싶습니다. 파랑 주사위를 그 구역의 칸에 놓으세요.
    offer: [place die=blue-scout space=politics-1|politics-2|settle-1|settle-2|supply-1|supply-2]
    goal: [played place die=blue-scout]
    solution: [place die=blue-scout space=supply-1]
    hints:
      - {en: "It must be turned. Which of Expansion's three icons is missing from the pool?", ko: "면을 돌려야 합니다. 확장 구역의 세 아이콘 중 풀에 없는 것은 무엇인가요?"}
      - {en: No die shows :gather:., ko: ":gather: 면이 풀에 없습니다."}
    mistakes:
      - play: [place die=blue-scout space=settle-1]
        reply:
          en: Red's Build die matches, so Settle would force that die on you.
          ko: 빨강 건설 주사위가 있으니 정착에는 그것을 써야 합니다.
      - play: [place die=blue-scout space=politics-1]
        reply:
          en: Talk dice are in the pool, so you cannot turn yours for Politics.
          ko: 풀에 대화 주사위가 있어서, 정치에 가려고 내 주사위를 돌릴 수는 없습니다.
    done:
      en: "A missing icon is a chance: for 1 story, your own die goes there."
      ko: 풀에 없는 아이콘은 기회입니다. 스토리 1개면 내 주사위로 그 칸에 갈 수 있습니다.
