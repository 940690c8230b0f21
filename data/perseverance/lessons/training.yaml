version: 1
order: 50
title: {en: Raising soldiers, ko: 군인 키우기}
summary: {en: "Three different options, in the order that suits you.", ko: 서로 다른 세 항목을 유리한 순서로 고릅니다.}
minutes: 4
teaches: [action.training]
position: midday
steps:
  - tell:
      en: Soldiers go on patrol and fight dinosaurs. A **light** one kills 1, and a **heavy** one 2. You get them at **Training**, where you take **three different** options out of six.
      ko: 군인은 순찰을 나가고 공룡과 싸웁니다. **경무장**은 1마리, **중무장**은 2마리를 잡습니다. 군인은 **훈련**에서 얻으며, 여섯 항목 중 **서로 다른 세 가지**를 고릅니다.
    do: {en: "Take Training 1, and gain a soldier without paying.", ko: 훈련 1에 가서 아무것도 내지 않고 군인 1명을 얻으세요.}
    offer: [place die=neutral-drill space=training-1, train option=recruit|feed|arm|story]
    goal: [played train option=recruit]
    solution: [place die=neutral-drill space=training-1, train option=recruit]
    hints:
      - {en: "Once the die is placed, the options appear under the board.", ko: 주사위를 놓으면 보드 아래에 항목이 나옵니다.}
      - {en: The first option is free., ko: 첫 번째 항목이 공짜입니다.}
    mistakes:
      - play: [place die=neutral-drill space=training-1, train option=feed]
        reply: {en: That soldier cost a food. Another option is free., ko: 그 군인은 음식을 내야 합니다. 공짜인 항목이 따로 있습니다.}
      - play: [place die=neutral-drill space=training-1, train option=arm]
        reply: {en: That soldier cost a scrap. Another option is free., ko: 그 군인은 스크랩을 내야 합니다. 공짜인 항목이 따로 있습니다.}
      - play: [place die=neutral-drill space=training-1, train option=story]
        reply: {en: "That is free, but it gives a story, not a soldier.", ko: 공짜이긴 하지만 군인이 아니라 스토리를 주는 항목입니다.}
    done: {en: New soldiers wait in front of you until you deploy them or send them on patrol., ko: 새 군인은 배치하거나 순찰을 보낼 때까지 내 앞에 둡니다.}
  - predict: {en: "May you gain a second light soldier in this action, by paying food?", ko: "이번 액션에서 음식을 내고 경무장 군인을 한 명 더 얻어도 될까요?"}
    play: [train option=feed]
    answer: legal
    options:
      - "yes"
      - {is: "no", reply: {en: "The options must differ, not what they give.", ko: 달라야 하는 것은 항목이지 얻는 것이 아닙니다.}}
    hints:
      - {en: "What exactly has to be different?", ko: "정확히 무엇이 서로 달라야 하나요?"}
      - {en: The paid soldier is an option of its own., ko: 음식을 내는 군인은 별개의 항목입니다.}
    done: {en: Only taking the very same option twice is barred., ko: 똑같은 항목을 두 번 고르는 것만 안 됩니다.}
  - tell: {en: "Put that soldier back, so two options are left. One story makes **up to two** of your undeployed soldiers heavy.", ko: "방금 것은 무르고, 항목이 둘 남았습니다. 스토리 하나로 배치 전 군인을 **2명까지** 중무장으로 바꿀 수 있습니다."}
    do: {en: Finish the action with three heavy soldiers., ko: 중무장 군인 3명을 만들며 액션을 마치세요.}
    offer: [train option=recruit|feed|arm|upgrade|story, done]
    goal: [state players.blue.heavy == 3]
    solution: [train option=arm, train option=upgrade count=2]
    hints:
      - {en: Two options give heavy soldiers., ko: 중무장 군인을 주는 항목은 둘입니다.}
      - {en: "Pay scrap for one, and a story to upgrade two.", ko: 스크랩으로 1명을 얻고 스토리로 2명을 바꾸세요.}
    mistakes:
      - play: [train option=upgrade]
        when: [played train option=upgrade count=1]
        reply: {en: The same story would have upgraded two., ko: 같은 스토리 하나로 2명을 바꿀 수 있었습니다.}
      - play: [done]
        reply: {en: "The summary says three options, so we do not let you stop early.", ko: 요약룰이 세 가지라고 하므로 여기서는 도중에 멈출 수 없습니다.}
      - play: [train option=feed]
        when: [played train option=feed|story]
        reply: {en: "That option gives no heavy soldier, and you need both of those that do.", ko: 그 항목은 중무장 군인을 주지 않습니다. 남은 두 번을 모두 중무장 군인에 써야 합니다.}
    done: {en: "An upgrade swaps the pieces. Two light soldiers go back, and two heavy ones come.", ko: 경무장 둘을 반납하고 중무장 둘을 가져오면 됩니다.}
  - position:
      from: midday
      state: {players.blue.light: 0, defence.expansion-1.soldiers: [blue-light]}
      actions: [place die=neutral-drill space=training-1]
    predict: {en: "Your only soldier stands in Expansion. May you pay a story to make that one heavy?", ko: "하나뿐인 내 군인이 확장 구역에 서 있습니다. 스토리를 내고 중무장으로 바꿔도 될까요?"}
    mark: ["column:expansion-1"]
    play: [train option=upgrade]
    answer: legal
    options:
      - {is: "yes", reply: {en: The upgrade is for soldiers who are not yet deployed., ko: 아직 배치하지 않은 군인만 바꿀 수 있습니다.}}
      - "no"
    hints:
      - {en: "Where must a soldier be for an upgrade?", ko: "바꿀 군인은 어디에 있어야 하나요?"}
      - {en: Look at “Soldiers in hand” under the board., ko: 보드 아래의 ‘배치 전 군인’을 보세요.}
    done: {en: "Upgrade first, and deploy afterwards.", ko: 먼저 중무장으로 바꾸고 그다음에 배치하세요.}
  - position:
      from: midday
      state: {players.blue: {food: 0, scrap: 0, story: 0, light: 0}}
      actions: [place die=neutral-drill space=training-1]
    tell: {en: "Here you take the options one at a time, so what one gives can pay for the next.", ko: "여기서는 항목을 하나씩 처리하므로, 앞에서 얻은 것으로 다음 비용을 낼 수 있습니다."}
    do: {en: You own nothing at all. End the action with a heavy soldier., ko: 가진 것이 하나도 없습니다. 중무장 군인 1명을 만들어 보세요.}
    offer: [train option=recruit|feed|arm|story, train option=upgrade count=1]
    goal: [state players.blue.heavy == 1]
    solution: [train option=recruit, train option=story, train option=upgrade]
    hints:
      - {en: Two options are free., ko: 공짜 항목이 둘 있습니다.}
      - {en: "Gain a soldier and a story, then spend the story on the soldier.", ko: 군인과 스토리를 받은 뒤 그 스토리로 군인을 바꾸세요.}
    mistakes:
      - play: [train option=arm]
        reply: {en: That takes a scrap. Start with what is free., ko: 그건 스크랩이 필요합니다. 공짜부터 고르세요.}
    done: {en: "So here you can always carry out Training, however poor you are.", ko: 그래서 여기서는 아무리 가난해도 훈련을 할 수 있습니다.}
  - position: {from: midday, state: {players.blue.light: 0}, actions: [place die=neutral-drill space=training-1]}
    tell: {en: The fifth option pays a story to **deploy** to the defence area. The summary does not say how many soldiers; we assume one., ko: "다섯 번째 항목은 스토리를 내고 군인을 디펜스 영역에 **배치**하는 것입니다. 몇 명인지는 요약룰에 없어 1명으로 추정합니다."}
    do: {en: Get a heavy soldier into Military column 2., ko: 중무장 군인을 군사 2열에 세우세요.}
    mark: ["column:military-2"]
    offer: [train option=recruit|arm|story, train option=upgrade count=1, train option=deploy column=military-2]
    goal: [played train option=deploy soldier=heavy]
    solution: [train option=arm, train option=deploy soldier=heavy column=military-2]
    within: 3
    hints:
      - {en: You need the soldier before you can deploy., ko: 배치하려면 군인부터 있어야 합니다.}
      - {en: "Pay scrap for a heavy soldier, then click the column.", ko: 스크랩으로 중무장 군인을 얻은 뒤 열을 누르세요.}
    mistakes:
      - play: [train option=recruit, train option=deploy column=military-2]
        when: [played train option=deploy soldier=light]
        reply: {en: "That soldier is light, and can no longer be upgraded.", ko: "그 군인은 경무장이고, 이제는 바꿀 수도 없습니다."}
      - play: [train option=recruit, train option=story, train option=arm]
        when: [state phase == secondary]
        reply: {en: "That was your third option. Deploying is an option too, so keep one for it.", ko: 세 항목을 다 썼습니다. 배치도 항목 하나이니 한 번은 남겨 두세요.}
    done: {en: "You deployed, and your secondary action is still to come.", ko: 배치까지 했는데 두 번째 액션은 아직 남아 있습니다.}
