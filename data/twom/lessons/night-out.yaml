version: 1
edition: 2
order: 80
title: {en: A night out, ko: 밤의 수집}
summary: {en: "Choose a location, pack, and work through the unknown deck.", ko: "지역을 고르고, 장비를 챙기고, 미확인 더미를 헤쳐 나갑니다."}
minutes: 5
teaches: [scavenge.location, scavenge.equipment, scavenge.deck, scavenge.findings, scavenge.return-cards, scavenge.reshuffle]
position: board-setting-out
steps:
  - tell:
      en: All the scavengers go to **one location**. Its distance sets how many cards they explore.
      ko: 수집조는 모두 **한 지역**으로 갑니다. 거리에 따라 탐색할 카드 수가 달라집니다.
    rests_on: [scavenge.deck]
    do:
      en: You need food. Go where some is promised.
      ko: 음식이 필요합니다. 음식을 확실히 얻는 곳으로 가세요.
    view: night
    offer: [go]
    goal: [state visiting == middle]
    solution: [go to=middle]
    mistakes:
      - {play: [go to=near], reply: {en: The flats promise nothing., ko: 빈 아파트에서는 확실히 얻는 것이 없습니다.}}
      - {play: [go to=far], reply: {en: The depot gives parts and noise., ko: 전차 차고에서는 부속을 얻고 소음이 오릅니다.}}
    hints:
      - {en: Read each location's own rule., ko: 지역마다 적힌 추가 규칙을 읽어 보세요.}
    done:
      en: Ivo and Nela go together. The group never splits up.
      ko: 이보와 넬라가 함께 갑니다. 수집조는 흩어지지 않습니다.
  - tell:
      en: Out there you can use only what you **take along** or find.
      ko: 밖에서는 **챙겨 간 것**과 거기서 찾은 것만 쓸 수 있습니다.
    do:
      en: Pack just one thing, to dig with. Then set out.
      ko: 땅을 팔 도구 하나만 챙겨서 출발하세요.
    view: night
    offer: [pack, set-out]
    goal: [state stage == exploring, count findings.shovel == 1, played pack == 1]
    solution: [pack item=shovel, set-out]
    mistakes:
      - {play: [set-out], reply: {en: Pack first. Nobody can go back for it., ko: 먼저 챙기세요. 가지러 돌아올 수는 없습니다.}}
      - {play: [pack item=knife], when: [played pack item=knife|lockpick|raw-food], reply: {en: "That is allowed, but whatever goes out is missing at home. Take only the shovel.", ko: 그래도 되지만 가져간 것은 집에서 못 씁니다. 삽만 챙기세요.}}
    hints:
      - {en: Click the shovel in storage., ko: 저장고의 삽을 누르세요.}
    done:
      en: These face-down cards are the **unknown deck**. Think of them as the time you have.
      ko: 뒷면으로 놓인 카드가 **미확인 더미**입니다. 오늘 밤 남은 시간인 셈입니다.
  - tell:
      en: Explore one card at a time, and pass the journal after each.
      ko: 카드는 한 장씩 해결하고, 한 장마다 일지를 넘깁니다.
    rests_on: [scavenge.carry]
    do:
      en: Turn up the first card, and watch where the find goes.
      ko: 첫 카드를 펼치고, 찾은 물건이 어디로 가는지 보세요.
    view: night
    chance: [room, tins]
    offer: [explore]
    goal: [played explore]
    solution: [explore]
    hints:
      - {en: Click the unknown deck., ko: 미확인 더미를 누르세요.}
    done:
      en: The can goes to the **findings**, not to storage. It must still be carried home.
      ko: 통조림은 저장고가 아니라 **찾은 것들** 칸에 놓입니다. 아직 집까지 들고 가야 합니다.
  - do:
      en: Turn up the next card, and get inside by any means that you have.
      ko: 다음 카드를 펼치고, 쓸 수 있는 방법으로 안에 들어가세요.
    rests_on: [scavenge.equipment]
    view: night
    chance: [shed, sack, 9]
    offer: [explore, choose]
    goal: [played choose option=force]
    solution: [explore, choose option=force]
    mistakes:
      - {play: [explore, choose option=pick], reply: {en: "You own a lockpick, but you left it at home.", ko: 자물쇠 핀은 집에 두고 왔습니다.}}
      - {play: [explore, choose option=pass], reply: {en: "That is safe, but there is a way in.", ko: 안전하긴 하지만 들어갈 방법이 있습니다.}}
    hints:
      - {en: Check what is in the findings before you choose., ko: 고르기 전에 찾은 것들 칸에 무엇이 있는지 보세요.}
    done:
      en: A tool in storage is no use out here.
      ko: 저장고에 둔 도구는 밖에서 쓸 수 없습니다.
  - tell:
      en: To **return** cards, take them off the unknown deck unseen.
      ko: 카드를 **되돌리라**고 하면 미확인 더미에서 그만큼을 보지 않고 덜어 냅니다.
    predict:
      en: The deck has 10 cards. You turn up one that says to return 2. How many are left?
      ko: 10장 중 한 장을 펼쳤더니 2장을 되돌리라고 합니다. 몇 장이 남을까요?
    view: night
    mark: [unknown]
    chance: [detour]
    play: [explore]
    answer: state unknown
    options:
      - 7
      - {is: 8, reply: {en: The card that you turned up is gone too., ko: 방금 펼친 카드도 빠집니다.}}
      - {is: 11, reply: {en: Returned cards leave the unknown deck., ko: 되돌리는 카드는 미확인 더미에서 빠져나갑니다.}}
    hints:
      - {en: "One card is turned up, and two more leave.", ko: 한 장을 펼치고 두 장이 더 빠집니다.}
    done:
      en: Those two cards are chances that you never get.
      ko: 그 두 장만큼 기회를 잃은 것입니다.
  - tell:
      en: Exploring ends when the unknown deck is **empty**. Another night, three cards are left.
      ko: 미확인 더미가 **바닥나면** 탐색이 끝납니다. 다른 날 밤, 3장이 남았습니다.
    do:
      en: Finish exploring, and see every one of them.
      ko: 한 장도 놓치지 말고 탐색을 마치세요.
    position: {from: board-exploring, state: {unknown: 3, drawn: {room: 2, shed: 1, couple: 1}}}
    view: night
    chance: [collapse, tins, sack, room, first-aid, glass]
    offer: [explore, choose]
    goal: [state stage == haul, played explore == 3]
    solution: [explore, choose option=dig, explore, explore]
    mistakes:
      - {play: [explore, choose option=pass], reply: {en: Going round returned the last two cards unseen. You did bring a shovel., ko: 돌아가느라 남은 2장을 못 봤습니다. 챙겨 온 삽을 쓰세요.}}
    hints:
      - {en: Avoid any choice that returns cards., ko: 카드를 되돌리는 선택을 피하세요.}
    done:
      en: Now shuffle every exploration and resident card back into its deck.
      ko: 이제 탐색 카드와 거주자 카드를 모두 제 더미에 다시 섞습니다.
