version: 1
edition: 2
order: 70
title: {en: Out on patrol, ko: 순찰 나가기}
summary:
  en: Send soldiers out, face the threat die, and know when to turn back.
  ko: 군인을 보내고, 위협 주사위를 굴리고, 돌아올 때를 정합니다.
minutes: 5
teaches: [action.patrol, patrol.when, patrol.reward, patrol.return, patrol.challenge, patrol.press-on]
position: {from: landing, actions: [place die=neutral-scout space=patrol-1]}
steps:
  - tell:
      en: Your die is on **Patrol**. Take a card, and put on it the soldiers that it needs. You have one.
      ko: 주사위를 **순찰**에 놓았습니다. 카드를 하나 골라 필요한 만큼 군인을 올립니다. 내 군인은 1명입니다.
    view: patrol
    do: {en: Send out a patrol for food., ko: 음식을 구해 올 순찰을 보내세요.}
    chance: [cave]
    goal: [state players.blue.patrol.card == beach]
    solution: [start-patrol card=beach]
    reveal: patrol
    hints:
      - {en: "Two cards give food, but one needs two soldiers.", ko: "음식을 주는 카드는 둘인데, 하나는 군인이 2명 필요합니다."}
    mistakes:
      - play: [start-patrol card=river]
        reply: {en: "The River needs two soldiers, and you have one.", ko: 강에는 군인 2명이 필요한데 1명뿐입니다.}
      - play: [start-patrol card=nest]
        reply: {en: "One soldier is enough for the Nest, but it has no food.", ko: 둥지는 갈 수 있지만 음식이 없습니다.}
    done: {en: Your soldier is out. The food comes later in the turn., ko: 군인이 떠났습니다. 음식은 이번 차례가 끝날 무렵에 받습니다.}
  - tell:
      en: The **patrol step** comes after **both** actions. A card with one stage then pays, and ends.
      ko: "**순찰 단계**는 **두 액션을 모두** 마친 뒤입니다. 1단계뿐인 카드는 그때 보상을 주고 끝납니다."
    rests_on: [officer.security]
    view: board
    do: {en: "Put influence on the Chief Mate, then collect the food.", ko: 일등 항해사에게 영향력을 놓은 뒤 음식을 받으세요.}
    mark: ["officer:mate"]
    offer: [influence officer=mate amount=1, resolve-patrol]
    goal: [state players.blue.patrols == 1]
    solution: [influence officer=mate, resolve-patrol]
    reveal: patrol
    hints:
      - {en: "Click the Chief Mate, then your Beach card.", ko: 일등 항해사를 누른 뒤 내 해변 카드를 누르세요.}
    mistakes:
      - play: [resolve-patrol]
        reply:
          en: Your secondary action comes first, so it cannot use the patrol's reward.
          ko: 두 번째 액션이 먼저입니다. 그래서 순찰 보상은 거기에 쓸 수 없습니다.
    done:
      en: "Your soldier comes home. Keep the card: an officer pays for it."
      ko: 군인은 돌아옵니다. 완료한 카드는 장교 점수에 쓰이니 모아 두세요.
  - position:
      from: landing
      state: {players.blue.light: 3, offer: [beach, nest, volcano]}
      actions: [place die=neutral-scout space=patrol-1, {do: start-patrol card=volcano, chance: [cave]}, influence officer=mate]
    tell:
      en: A **challenge card** may call for the **threat die**. On a failure, the soldier who tried is lost.
      ko: "**도전 카드**를 얻으려면 **위협 주사위**를 굴려야 할 때가 있습니다. 실패하면 도전한 군인을 잃습니다."
    view: patrol
    predict:
      en: The die fails at the Volcano. How many soldiers stay on the card?
      ko: 화산에서 주사위에 실패했습니다. 카드에는 군인이 몇 명 남을까요?
    mark: ["card:volcano"]
    chance: [fail]
    play: [resolve-patrol]
    reveal: patrol
    answer: state players.blue.patrol.light
    options:
      - {is: 0, reply: {en: Only the one who tried is lost., ko: 도전한 한 명만 잃습니다.}}
      - 2
      - {is: 3, reply: {en: A failure costs more than the challenge card., ko: 실패하면 도전 카드만 놓치는 것이 아닙니다.}}
    hints:
      - {en: "Three set out, and one of them tried.", ko: 셋이 떠났고 그중 한 명이 도전했습니다.}
    done: {en: "That soldier goes back to the common supply, not to you.", ko: 그 군인은 내 앞이 아니라 공용 공급처로 돌아갑니다.}
  - position:
      from: landing
      state: {players.blue.light: 3}
      actions: [place die=neutral-scout space=patrol-1, {do: start-patrol card=river, chance: [cave]}, influence officer=mate]
    tell:
      en: The River has **two stages**. After the first, come home, or **press on** and risk a soldier on the threat die.
      ko: 강은 **2단계** 카드입니다. 1단계 뒤에 돌아오거나, 군인 하나를 걸고 위협 주사위를 굴려 **계속** 갑니다.
    rests_on: [patrol.challenge]
    view: patrol
    do: {en: "Take the food, then go for the 5 followers.", ko: 음식을 받은 뒤 팔로워 5명을 노려 보세요.}
    chance: [fail]
    offer: [resolve-patrol, press-on, come-home]
    goal: [played press-on]
    solution: [resolve-patrol, press-on]
    reveal: patrol
    hints:
      - {en: "Click your card, then “Press on”.", ko: 내 카드를 누른 뒤 ‘순찰 계속하기’를 누르세요.}
    mistakes:
      - play: [resolve-patrol, come-home]
        reply: {en: "That is safe, but it gives up stage 2.", ko: 안전하지만 2단계를 포기하게 됩니다.}
      - play: [resolve-patrol, resolve-patrol]
        reply: {en: Stage 2 is not for this turn. First decide to press on., ko: 2단계는 이번 차례가 아닙니다. 먼저 계속할지 정하세요.}
    done:
      en: One soldier fell. The other goes on, and stage 2 waits for your **next turn**.
      ko: 한 명을 잃었습니다. 남은 군인은 계속 가고, 2단계는 **다음 내 차례**에 합니다.
  - position: {from: landing, state: {players.blue.patrol: {card: river, light: 1, stage: 2}, offer: [beach, nest, cave]}}
    tell:
      en: Your next turn. The River patrol is still out, and nobody may run **two at once**.
      ko: 다음 내 차례입니다. 강 순찰이 아직 진행 중이고, 순찰은 **한 번에 하나만** 합니다.
    view: board
    do:
      en: Play a turn in Sustenance, and collect the River's 5 followers.
      ko: 생계 구역에서 한 차례를 진행해 강의 팔로워 5명을 받으세요.
    offer:
      - place die=neutral-gather space=rations-1
      - place die=neutral-talk|blue-talk space=pub-1|pub-2
      - place die=neutral-scout space=patrol-1|patrol-2
      - influence officer=mate amount=1
      - resolve-patrol
    goal: [state players.blue.followers == 15]
    solution: [place die=neutral-gather space=rations-1, influence officer=mate, resolve-patrol]
    reveal: patrol
    hints:
      - {en: Stage 2 needs no Patrol space. It follows any two actions., ko: 2단계에는 순찰 칸이 필요 없습니다. 어느 액션이든 둘을 마치면 이어집니다.}
      - {en: "Take Rations 1, click the Chief Mate, then click your card.", ko: "배급 1에 가고, 일등 항해사를 누르고, 내 카드를 누르세요."}
    mistakes:
      - play: [place die=neutral-scout space=patrol-1]
        when: [refused action.patrol]
        reply:
          en: That space starts a new patrol. Yours goes on by itself.
          ko: 그 칸은 새 순찰을 시작하는 곳입니다. 진행 중인 순찰은 저절로 이어집니다.
    done:
      en: Check for your patrol after every secondary action. It is easy to forget.
      ko: 잊기 쉬우니 두 번째 액션을 마칠 때마다 순찰을 확인하세요.
  - position:
      from: landing
      state: {players.blue.light: 2, offer: [river, cave, wreck]}
      actions: [place die=neutral-scout space=patrol-1]
    view: patrol
    do:
      en: You need 3 followers **this turn**. Choose a patrol, put influence on the Chief Mate, and collect.
      ko: "**이번 차례에** 팔로워 3명이 필요합니다. 순찰을 고르고, 일등 항해사에게 영향력을 놓은 뒤, 보상을 받으세요."
    chance: [beach]
    offer: [start-patrol, influence officer=mate amount=1, resolve-patrol]
    goal: [state players.blue.followers == 13]
    solution: [start-patrol card=wreck, influence officer=mate, resolve-patrol]
    reveal: patrol
    hints:
      - {en: "All three cards show followers. In which stage?", ko: "세 카드 모두 팔로워를 줍니다. 몇 단계에서 주나요?"}
    mistakes:
      - play: [start-patrol card=river]
        when: [played start-patrol card=river|cave]
        reply: {en: "That card's followers are in stage 2, a whole turn away.", ko: 그 카드의 팔로워는 2단계에 있어 다음 차례에나 받습니다.}
    done:
      en: One stage pays now. Two may pay more, but later, and at a risk.
      ko: 1단계 카드는 바로 보상을 줍니다. 2단계 카드는 더 줄 수도 있지만 늦고 위험합니다.
