version: 1
edition: 2
order: 50
title: {en: Raising soldiers, ko: 군인 키우기}
summary: {en: "Three different options, in the order that suits you.", ko: 서로 다른 세 항목을 유리한 순서로 고릅니다.}
minutes: 4
teaches: [action.training]
position: midday
steps:
  - tell:
      en: A **light soldier** kills 1 dinosaur, and a **heavy soldier** 2. You raise them at **Training**.
      ko: "**경무장 군인**은 공룡을 1마리, **중무장 군인**은 2마리 잡습니다. 군인은 **훈련**에서 얻습니다."
    rests_on: [attack.soldiers]
    do: {en: "Take a Training space, and gain a soldier without paying.", ko: 훈련 칸에 가서 아무것도 내지 않고 군인 1명을 얻으세요.}
    offer: [place die=neutral-drill space=training-1|training-3, train option=recruit|feed|arm|story]
    goal: [played train option=recruit]
    solution: [place die=neutral-drill space=training-1, train option=recruit]
    hints:
      - {en: "Place the Drill die, and the options appear below the island.", ko: 교련 주사위를 놓으면 섬 아래에 항목이 나옵니다.}
      - {en: What stands before an arrow is a price. The first option has none., ko: 화살표 앞의 그림이 비용입니다. 첫 항목에는 비용이 없습니다.}
    mistakes:
      - play: [place die=neutral-drill space=training-1, train option=feed]
        when: [played train option=feed|arm]
        reply: {en: You paid for that soldier. Another option is free., ko: 그 군인은 비용을 냈습니다. 공짜인 항목이 따로 있습니다.}
      - play: [place die=neutral-drill space=training-1, train option=story]
        when: [played train option=story]
        reply: {en: "That is free, but it gives a story.", ko: 공짜이긴 하지만 스토리를 주는 항목입니다.}
    done:
      en: New soldiers wait beside your name until you deploy them or send them on patrol.
      ko: 새 군인은 배치하거나 순찰을 보낼 때까지 내 이름 옆에서 기다립니다.
  - tell:
      en: Training is **three different** options. You have taken one, and would like another light soldier.
      ko: 훈련에서는 **서로 다른 세 항목**을 고릅니다. 하나는 골랐는데, 경무장 군인이 한 명 더 필요합니다.
    predict: {en: "Which option can give you one?", ko: "어느 항목으로 얻을 수 있을까요?"}
    play: [train option=feed]
    answer: state task.chosen.1
    options:
      - {is: recruit, at: "option:recruit", reply: {en: You have used that one. Each option works once., ko: 이미 고른 항목입니다. 같은 항목은 한 번만 고릅니다.}}
      - {is: feed, at: "option:feed"}
      - {is: arm, at: "option:arm", reply: {en: Scrap brings a heavy soldier., ko: 스크랩을 내면 중무장 군인을 받습니다.}}
      - {is: upgrade, at: "option:upgrade", reply: {en: "That makes light soldiers heavy, and adds none.", ko: "경무장을 중무장으로 바꿀 뿐, 군인이 늘지는 않습니다."}}
    hints:
      - {en: "The options must differ, not what they give.", ko: "달라야 하는 것은 항목이지, 얻는 것이 아닙니다."}
    done: {en: "The same kind of soldier, from a different option.", ko: 같은 군인이라도 항목이 다르면 됩니다.}
  - tell:
      en: "Put that one back: two options are left. One story **upgrades** up to two of your soldiers to heavy."
      ko: 방금 것은 무르고, 항목이 둘 남았습니다. 스토리 하나로 군인을 2명까지 중무장으로 **강화**할 수 있습니다.
    do: {en: End with three heavy soldiers., ko: 중무장 군인 3명을 만드세요.}
    offer: [train option=recruit|feed|arm|upgrade|story]
    goal: [state players.blue.heavy == 3]
    solution: [train option=arm, train option=upgrade count=2]
    hints:
      - {en: "Pay scrap for one, and a story to upgrade two.", ko: 스크랩으로 1명을 얻고 스토리로 2명을 강화하세요.}
    mistakes:
      - play: [train option=upgrade]
        when: [played train option=upgrade count=1]
        reply: {en: The same story would have upgraded two., ko: 같은 스토리 하나로 2명을 강화할 수 있었습니다.}
      - play: [train option=feed]
        when: [played train option=feed|story]
        reply:
          en: That gives no heavy soldier, and you need both options that do.
          ko: 그 항목은 중무장 군인을 주지 않습니다. 남은 두 번을 모두 중무장 군인에 써야 합니다.
    done:
      en: Two light soldiers went back, and two heavy ones took their place.
      ko: 경무장 둘을 반납하고 중무장 둘을 가져왔습니다.
  - position:
      from: midday
      state: {players.blue.light: 1, defence.military-2.soldiers: [blue-light]}
      actions: [place die=neutral-drill space=training-1]
    tell:
      en: An upgrade is only for soldiers who are **not yet deployed**. You have one in hand, and one in Military.
      ko: 강화는 **아직 배치하지 않은** 군인만 됩니다. 내 군인은 내 앞에 하나, 군사 구역에 하나 있습니다.
    predict: {en: "How many can you make heavy?", ko: "몇 명을 중무장으로 바꿀 수 있을까요?"}
    mark: ["column:military-2", "light:blue"]
    play: [train option=upgrade]
    answer: state players.blue.heavy
    options:
      - {is: 0, reply: {en: “Up to two” allows just one., ko: ‘2명까지’이니 한 명만 바꿔도 됩니다.}}
      - 1
      - {is: 2, reply: {en: "The soldier in Military is deployed, and stays light.", ko: 군사 구역의 군인은 이미 배치되어 바꿀 수 없습니다.}}
    hints:
      - {en: Count only those beside your name., ko: 내 이름 옆의 군인만 세세요.}
    done: {en: "Upgrade first, and deploy afterwards.", ko: "강화가 먼저, 배치는 그다음입니다."}
  - position: {from: midday, state: {players.blue.light: 0}, actions: [place die=neutral-drill space=training-1]}
    tell:
      en: The fifth option pays a story to **deploy** a soldier to a column.
      ko: 다섯 번째 항목은 스토리를 내고 군인을 열에 **배치**하는 것입니다.
    do:
      en: You have no soldier yet. Get a heavy one into the ringed column.
      ko: 아직 군인이 없습니다. 테두리가 쳐진 열에 중무장 군인을 세우세요.
    mark: ["column:military-2"]
    offer: [train option=recruit|arm|story, train option=upgrade count=1, train option=deploy column=military-2]
    goal: [played train option=deploy soldier=heavy]
    solution: [train option=arm, train option=deploy soldier=heavy column=military-2]
    within: 3
    hints:
      - {en: "Pay scrap for a heavy soldier, then click the column.", ko: 스크랩으로 중무장 군인을 얻은 뒤 열을 누르세요.}
    mistakes:
      - play: [train option=recruit, train option=deploy column=military-2]
        when: [played train option=deploy soldier=light]
        reply: {en: "That soldier is light, and can no longer be upgraded.", ko: "그 군인은 경무장이고, 이제는 강화할 수도 없습니다."}
      - play: [train option=recruit, train option=story, train option=arm]
        when: [state phase == secondary]
        reply: {en: That was your third option. Keep one for deploying., ko: 세 항목을 다 썼습니다. 한 번은 배치에 남겨 두세요.}
    done: {en: "You deployed, and your secondary action is still to come.", ko: 배치까지 했는데 두 번째 액션은 아직 남아 있습니다.}
  - position:
      from: midday
      state: {players.blue: {food: 0, scrap: 0, story: 0, light: 0}}
      actions: [place die=neutral-drill space=training-1]
    tell: {en: What one option gives can pay for the next., ko: 앞 항목에서 얻은 것으로 다음 항목의 비용을 낼 수 있습니다.}
    do: {en: You own nothing at all. End with a heavy soldier., ko: 가진 것이 하나도 없습니다. 중무장 군인 1명을 만들어 보세요.}
    offer: [train option=recruit|feed|arm|story, train option=upgrade count=1]
    goal: [state players.blue.heavy == 1]
    solution: [train option=recruit, train option=story, train option=upgrade]
    hints:
      - {en: Two options are free., ko: 공짜 항목이 둘 있습니다.}
      - {en: "Gain a soldier and a story, then upgrade.", ko: 군인과 스토리를 받은 뒤 강화하세요.}
    mistakes:
      - play: [train option=arm]
        reply: {en: That takes a scrap. Start with what is free., ko: 그건 스크랩이 필요합니다. 공짜부터 고르세요.}
    done: {en: "From nothing to a heavy soldier, in one action.", ko: 빈손에서 액션 한 번으로 중무장 군인이 생겼습니다.}
