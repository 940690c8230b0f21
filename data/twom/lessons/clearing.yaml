version: 1
edition: 2
order: 40
title: {en: Opening up the house, ko: 집 안의 길 뚫기}
summary: {en: "What can be reached, and how rubble and locked doors give way.", ko: "갈 수 있는 곳과, 돌무더기와 잠긴 문을 여는 법을 배웁니다."}
minutes: 5
teaches: [shelter.move, shelter.obstacles, action.shelter-card, action.rubble, action.lockpick]
position: board-first-day
steps:
  - tell:
      en: Walking is free, along floors and up ladders. But nobody passes **rubble, locked doors, bars or holes**.
      ko: 같은 층이든 사다리든 이동은 공짜입니다. 하지만 **돌무더기, 잠긴 문, 창살, 구멍**은 지나갈 수 없습니다.
    rests_on: [shelter.obstacles]
    do:
      en: Send Nela to a heap that she can reach.
      ko: 넬라를 갈 수 있는 고물 더미로 보내세요.
    view: shelter
    offer: [place who=nela at=u1|u5|u6|c7]
    goal: [played place]
    solution: [place who=nela at=u5]
    mistakes:
      - {play: [place who=nela at=u1], reply: {en: A locked door and rubble stand in between., ko: 잠긴 문과 돌무더기가 가로막습니다.}}
      - {play: [place who=nela at=c7], reply: {en: The ladder to that side of the cellar is under rubble., ko: 지하 그쪽으로 가는 사다리는 돌무더기에 막혀 있습니다.}}
    hints:
      - {en: Follow the ladder up from the ground floor., ko: 1층에서 사다리를 따라 올라가 보세요.}
    done:
      en: Distance never matters; only obstacles do.
      ko: 거리는 상관없고 장애물만 따집니다.
  - predict:
      en: You want the dark heap in the cellar. Which obstacle must you clear first?
      ko: 지하의 어두운 고물 더미에 가고 싶습니다. 어느 장애물부터 치워야 할까요?
    view: shelter
    mark: ["space:c7"]
    asks: [shelter.obstacles]
    right: g7
    options:
      - {is: c3, at: "space:c3", reply: {en: "Past the bars is a hole, and a hole is never passed.", ko: "창살 너머에는 구멍이 있고, 구멍은 끝내 지나갈 수 없습니다."}}
      - {is: c6, at: "space:c6", reply: {en: That rubble is itself out of reach., ko: 그 돌무더기에도 아직 갈 수 없습니다.}}
      - {is: g7, at: "space:g7"}
    hints:
      - {en: "Trace the way back from the heap, up a ladder.", ko: 고물 더미에서 사다리를 따라 거꾸로 짚어 보세요.}
    done:
      en: That frees the ladder. Then one more lot of rubble lies in the way.
      ko: 그러면 사다리가 열립니다. 그다음에 돌무더기를 하나 더 치우면 됩니다.
  - tell:
      en: "Some cards also need a **tool** from storage: a shovel for rubble, a saw blade for bars."
      ko: 저장고의 **도구**가 있어야 하는 카드도 있습니다. 돌무더기에는 삽, 창살에는 줄톱이 필요합니다.
    rests_on: [action.rubble]
    do:
      en: Have Dara dig her way into the attic.
      ko: 다라가 다락으로 가는 길을 뚫게 하세요.
    view: shelter
    offer: [place who=dara]
    goal: [played place at=a4]
    solution: [place who=dara at=a4]
    mistakes:
      - {play: [place who=dara at=g7], reply: {en: That opens the cellar. The attic is at the top., ko: 그쪽은 지하로 통합니다. 다락은 맨 위층입니다.}}
    hints:
      - {en: Go to the top of the long ladder., ko: 긴 사다리의 꼭대기를 보세요.}
    done:
      en: The shovel goes with her.
      ko: 삽도 다라와 함께 카드에 놓입니다.
  - predict:
      en: Dara is on the rubble, and Nela on a heap. Where can Ivo work in this round?
      ko: 다라는 돌무더기에, 넬라는 고물 더미에 있습니다. 이번 라운드에 이보가 일할 수 있는 곳은 어디일까요?
    rests_on: [action.shelter-card]
    this_table: {same-round: {en: A cleared way opens only in the next round., ko: 뚫은 길은 다음 라운드부터 쓸 수 있습니다.}}
    view: shelter
    which: "can place who=ivo at={}"
    options:
      - {is: a5, at: "space:a5", reply: {en: Dara's rubble is still there until the round resolves., ko: 라운드를 해결하기 전에는 돌무더기가 그대로 있습니다.}}
      - {is: u5, at: "space:u5", reply: {en: Nela has that card., ko: 그 카드에는 넬라가 있습니다.}}
      - {is: u6, at: "space:u6"}
      - {is: c3, at: "space:c3", reply: {en: You have no saw blade., ko: 줄톱이 없습니다.}}
    hints:
      - {en: "He needs a free card, in reach, and any tool that it asks for.", ko: "갈 수 있고, 비어 있고, 필요한 도구도 있어야 합니다."}
    done:
      en: A heap needs no tool.
      ko: 고물 더미에는 도구가 필요 없습니다.
  - do:
      en: Send Ivo there, and resolve. Keep an eye on the shovel.
      ko: 이보를 그리로 보내고 해결하세요. 삽이 어떻게 되는지 보세요.
    rests_on: [action.rubble]
    view: shelter
    chance: [scrap, planks, suitcase]
    offer: [place who=ivo at=u6, resolve]
    goal: [played resolve]
    solution: [place who=ivo at=u6, resolve]
    hints:
      - {en: Click the free heap upstairs., ko: 2층의 비어 있는 고물 더미를 누르세요.}
    done:
      en: Each card's back is resolved. The shovel was only borrowed, and is in storage again.
      ko: 카드마다 뒷면을 해결했습니다. 삽은 없어지지 않고 저장고로 돌아옵니다.
  - tell:
      en: With no shovel, a **second character** can take its place.
      ko: 삽이 없으면 **캐릭터 한 명이 더** 가서 삽을 대신합니다.
    do:
      en: Clear the ringed rubble by hand, and resolve.
      ko: 표시된 돌무더기를 맨손으로 치우고 해결하세요.
    position: {from: board-first-day, state: {storage.shovel: null}}
    view: shelter
    mark: ["space:a4"]
    offer: [place at=a4, idle, resolve]
    goal: [state cleared has a4]
    solution: [place who=dara at=a4, place who=ivo at=a4, idle who=nela, resolve]
    mistakes:
      - {play: [place who=dara at=a4, idle who=ivo, idle who=nela, resolve], when: [played resolve], reply: {en: One pair of hands is not enough., ko: 혼자서는 치우지 못합니다.}}
      - {play: [place who=dara at=a4, place who=ivo at=a4, place who=nela at=a4], when: [refused action.one-per-space], reply: {en: Two are enough. There is no room for a third., ko: 두 명이면 됩니다. 세 번째는 놓을 수 없습니다.}}
    hints:
      - {en: "Put two characters on it, and let the third do nothing.", ko: 두 명을 놓고 남은 한 명은 쉬게 하세요.}
    done:
      en: So a shovel saves an action on every rubble card.
      ko: 삽이 있으면 돌무더기마다 행동을 하나 아끼는 셈입니다.
  - tell:
      en: A locked door needs a lockpick, and opens on a d10 roll of **4 or more**.
      ko: 잠긴 문에는 자물쇠 핀이 필요하고, D10이 **4 이상**이면 열립니다.
    do:
      en: Have Dara try the door that she can reach, and resolve.
      ko: 다라를 갈 수 있는 문으로 보내고 해결하세요.
    this_table: {lockpick: {en: Opening the door uses up the lockpick., ko: 문이 열리면 핀을 버립니다.}}
    position: {from: board-first-day, actions: [idle who=ivo, idle who=nela]}
    view: shelter
    chance: [3]
    offer: [place at=u3|a3|a5, resolve]
    goal: [played resolve]
    solution: [place who=dara at=u3, resolve]
    mistakes:
      - {play: [place who=dara at=a3], when: [refused shelter.obstacles], reply: {en: Rubble blocks the way into the attic., ko: 다락으로 가는 길은 돌무더기가 막고 있습니다.}}
    hints:
      - {en: Only one door is lit., ko: 밝은 문은 하나뿐입니다.}
    done:
      en: "She rolled a 3. That costs only the action: you keep the lockpick, and can try again."
      ko: 3이 나왔습니다. 행동만 썼을 뿐 핀은 남으니 다시 시도할 수 있습니다.
  - do:
      en: Three characters, one shovel. Clear both lit rubble cards in a single round.
      ko: 사람은 셋, 삽은 하나입니다. 밝은 돌무더기 두 곳을 한 라운드에 치우세요.
    position: board-first-day
    view: shelter
    offer: [place at=a4|g7, idle, resolve]
    goal: [state cleared has a4, state cleared has g7, played resolve == 1]
    solution: [place who=dara at=g7, place who=ivo at=a4, place who=nela at=a4, resolve]
    mistakes:
      - {play: [place who=dara at=g7, place who=ivo at=a4, idle who=nela, resolve], when: [played resolve], reply: {en: The shovel can be on only one card. The other needs two people., ko: 삽은 한 곳에만 놓을 수 있습니다. 다른 곳에는 두 명이 필요합니다.}}
    hints:
      - {en: "One digs with the shovel. What can the other two do?", ko: "한 명은 삽으로 팝니다. 나머지 둘은 무엇을 할 수 있을까요?"}
    done:
      en: The attic and the cellar ladder are both open.
      ko: 다락과 지하로 가는 길이 모두 열렸습니다.
