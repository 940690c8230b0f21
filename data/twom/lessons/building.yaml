version: 1
edition: 2
order: 50
title: {en: Building and making, ko: 짓고 만들기}
summary: {en: "Build a bed, use a fitting, board up a hole, and mind the box.", ko: "침대를 짓고, 설비를 쓰고, 구멍을 막고, 박스의 수량을 살핍니다."}
minutes: 6
teaches: [setup.fittings, action.build, action.new-idea, action.fitting, action.board-up, supply.discard, supply.limited]
position: {from: board-first-day, state: {round: 2, group!: {dara: {fatigue: 2}, ivo: {fatigue: 2}, nela: {hunger: 2}}}}
steps:
  - tell:
      en: Building a **fitting** takes an action, its cost, and an **empty space** within reach. This bed costs 2 wood and 2 components.
      ko: "**설비**를 지으려면 행동 하나, 재료, 갈 수 있는 **빈 칸**이 필요합니다. 이 침대에는 나무 2개와 부품 2개가 듭니다."
    do:
      en: Pick a place for Nela to build it, and resolve.
      ko: 넬라가 침대를 지을 자리를 고르고 해결하세요.
    view: shelter
    reveal: shelter
    offer: [build fitting=bed, resolve]
    goal: [count built == 1]
    solution: [build who=nela fitting=bed at=g6, resolve]
    mistakes:
      - {play: [build who=nela fitting=bed at=floor], reply: {en: The space for sleeping on the floor is not empty., ko: 바닥에서 자기 칸은 빈 칸이 아닙니다.}}
      - {play: [build who=nela fitting=bed at=guard], reply: {en: The guard space must stay clear., ko: 경계 칸에는 지을 수 없습니다.}}
    hints:
      - {en: Click a room marked Empty., ko: "'빈 칸'이라고 적힌 방을 누르세요."}
    done:
      en: The wood and components are discarded, back to the box.
      ko: 쓴 나무와 부품은 박스에 버립니다.
  - tell:
      en: You may pick any fitting with a **green corner**. The rest are only ideas so far.
      ko: "**모서리가 초록색**인 설비는 무엇이든 고를 수 있습니다. 나머지는 아직 아이디어일 뿐입니다."
    rests_on: [setup.fittings, action.build, action.new-idea]
    predict:
      en: You have 4 wood and 4 components. Which of these can you not build?
      ko: 나무와 부품이 4개씩 있습니다. 이 중 지을 수 없는 것은 무엇일까요?
    position: board-first-day
    view: box
    which: "not can build who=dara fitting={}"
    options:
      - {is: heater, at: "fitting:heater", reply: {en: "It has a green corner, and you can pay.", ko: 모서리가 초록색이고 재료도 충분합니다.}}
      - {is: workbench, at: "fitting:workbench", reply: {en: "It has a green corner, and you can pay.", ko: 모서리가 초록색이고 재료도 충분합니다.}}
      - {is: armchair, at: "fitting:armchair", reply: {en: You need not take the top card. Any green one will do., ko: 맨 위 카드가 아니어도 초록 모서리면 됩니다.}}
      - {is: still, at: "fitting:still"}
    hints:
      - {en: "Look at the corners, not the prices.", ko: 재료가 아니라 모서리를 보세요.}
    done:
      en: You could pay for the still, but it is in the ideas deck.
      ko: 증류기는 재료가 있어도 아이디어 더미에 있어서 못 짓습니다.
  - tell:
      en: An action on **New Idea** makes **two** ideas of your choice ready to build.
      ko: "**새 아이디어** 칸에서 행동하면 아이디어 **2장**을 골라 지을 수 있는 더미에 넣습니다."
    rests_on: [action.build]
    do:
      en: Send Nela there and resolve. Then choose the still and one more.
      ko: 넬라를 보내고 해결한 뒤, 증류기와 다른 하나를 고르세요.
    position: {from: board-first-day, actions: [idle who=dara, idle who=ivo]}
    view: shelter
    reveal: box
    mark: ["space:idea"]
    offer: [place who=nela at=idea, resolve, choose-idea]
    goal: [state ideas has still, count ideas == 2]
    solution: [place who=nela at=idea, resolve, choose-idea fitting=still, choose-idea fitting=trap]
    mistakes:
      - {play: [place who=nela at=idea, resolve, choose-idea fitting=bed], when: [refused action.new-idea], reply: {en: That one can be built already. Choose one marked Idea., ko: 이미 지을 수 있는 설비입니다. '아이디어'라고 적힌 카드를 고르세요.}}
      - {play: [place who=nela at=idea, resolve, choose-idea fitting=radio, choose-idea fitting=trap], when: [played choose-idea == 2], reply: {en: "You get only two, and the still was not one of them.", ko: 2장만 고를 수 있는데 증류기가 빠졌습니다.}}
    hints:
      - {en: New Idea is next to the guard space., ko: 새 아이디어 칸은 경계 칸 옆에 있습니다.}
    done:
      en: Nothing is built yet. That takes another action, and the cost.
      ko: 아직 지은 것은 아닙니다. 지으려면 행동과 재료가 따로 듭니다.
  - tell:
      en: To **use** a fitting, spend an action there and discard what it asks for. This rain barrel turns a filter into 3 water.
      ko: 설비를 **쓰려면** 그 칸에서 행동하고 필요한 것을 버립니다. 이 빗물통은 필터 1개로 물 3개를 만듭니다.
    do:
      en: Get water with Nela's last action, and resolve.
      ko: 넬라의 마지막 행동으로 물을 얻고 해결하세요.
    position: {from: board-first-day, state: {round: 2, group!: {dara: {fatigue: 2}, ivo: {fatigue: 2}, nela: {hunger: 2}}, built: {g5: armchair, g6: collector}, storage!: {wood: 3, filter: 1}}}
    view: shelter
    reveal: shelter
    offer: [place who=nela at=g5|g6, idle, resolve]
    goal: [count storage.water == 3]
    solution: [place who=nela at=g6, resolve]
    mistakes:
      - {play: [idle who=nela, resolve], reply: {en: "With nobody on it, the barrel makes nothing.", ko: 캐릭터를 놓지 않으면 빗물통은 아무것도 만들지 않습니다.}}
      - {play: [place who=nela at=g5], reply: {en: "The armchair asks for a book, and makes no water.", ko: "안락의자에는 책이 필요하고, 물도 나오지 않습니다."}}
    hints:
      - {en: The barrel is on the ground floor., ko: 빗물통은 1층에 있습니다.}
    done:
      en: The filter is gone, and the water is in storage.
      ko: 필터는 버리고 물은 저장고에 넣습니다.
  - tell:
      en: A **board-up** on a hole helps against raids. Here it takes an action and 2 wood.
      ko: 구멍에 **나무가림막**을 대면 습격을 막는 데 도움이 됩니다. 여기서는 행동 하나와 나무 2개가 듭니다.
    rests_on: [raid.board-up]
    do:
      en: Have Nela board up a hole, and resolve.
      ko: 넬라를 보내 구멍 하나를 막고 해결하세요.
    position: {from: board-first-day, state: {round: 2, group!: {dara: {fatigue: 2}, ivo: {fatigue: 2}, nela: {hunger: 2}}, built: {g5: armchair, g6: collector}, storage!: {wood: 3, filter: 1}}}
    view: shelter
    reveal: shelter
    offer: [place who=nela at=u7|c1|c5, resolve]
    goal: [count boarded == 1]
    solution: [place who=nela at=u7, resolve]
    mistakes:
      - {play: [place who=nela at=c5], when: [refused shelter.obstacles], reply: {en: That hole has bars on one side and rubble on the other., ko: "그 구멍은 한쪽이 창살, 다른 쪽이 돌무더기에 막혀 있습니다."}}
    hints:
      - {en: Two of the three holes are lit., ko: 구멍 세 곳 중 두 곳은 갈 수 있습니다.}
    done:
      en: You still cannot pass it. The board-up is for the nights.
      ko: 막은 뒤에도 지나갈 수는 없습니다. 가림막은 야간습격 때 도움이 됩니다.
  - tell:
      en: "**Discarded** tokens return to the box; **removed** ones never do. This game has 4 jewellery: you hold 3, and one was removed."
      ko: "**버린** 토큰은 박스로 돌아가지만 **제거한** 토큰은 돌아가지 않습니다. 보석 4개 중 3개는 저장고에 있고 1개는 제거되었습니다."
    rests_on: [supply.discard]
    predict:
      en: Dara finds jewellery. How many do you hold now?
      ko: 다라가 보석을 찾았습니다. 이제 저장고의 보석은 몇 개일까요?
    position: {from: board-first-day, state: {storage.jewellery: 3, removed: {jewellery: 1}}, actions: [place who=dara at=u5, idle who=ivo, idle who=nela]}
    view: box
    mark: ["box:jewellery"]
    chance: [suitcase]
    play: [resolve]
    answer: count storage.jewellery
    options:
      - {is: 2, reply: {en: The removed one was never among your 3., ko: 제거된 보석은 저장고의 3개와 별개입니다.}}
      - 3
      - {is: 4, reply: {en: The box has none left to give., ko: 박스에 남은 보석이 없습니다.}}
    hints:
      - {en: See how many are left in the box., ko: 박스에 몇 개 남았는지 보세요.}
    done:
      en: What has run out cannot be found or bought.
      ko: 박스에서 바닥난 것은 찾을 수도 살 수도 없습니다.
  - tell:
      en: A rain barrel costs 1 wood and 2 components. Only Nela can work today, and she has two actions.
      ko: 빗물통에는 나무 1개와 부품 2개가 듭니다. 오늘 일할 수 있는 사람은 넬라뿐이고 행동은 2번입니다.
    do:
      en: Have water in storage by dusk.
      ko: 해가 지기 전에 물을 마련하세요.
    position: {from: board-first-day, state: {group!: {dara: {fatigue: 3}, ivo: {fatigue: 3}, nela: {hunger: 2}}, storage!: {wood: 2, components: 2, filter: 1}}}
    view: shelter
    reveal: shelter
    offer: [build fitting=bed|collector, place who=nela at=g5|g6|u4|u7|c1, resolve]
    goal: [count storage.water == 3]
    solution: [build who=nela fitting=collector at=g6, resolve, place who=nela at=g6, resolve]
    mistakes:
      - {play: [build who=nela fitting=bed at=g6], when: [played build fitting=bed], reply: {en: Now there is nothing left for a barrel., ko: 그러면 빗물통을 지을 재료가 없습니다.}}
      - {play: [place who=nela at=u7], when: [played place at=u7|c1], reply: {en: That used the wood that the barrel needs., ko: 빗물통에 쓸 나무를 써 버렸습니다.}}
    hints:
      - {en: "Build it in one round, and use it in the next.", ko: 첫 라운드에 짓고 다음 라운드에 쓰세요.}
    done:
      en: One action to build, and one to use.
      ko: 짓는 데 한 번, 쓰는 데 한 번 행동이 듭니다.
