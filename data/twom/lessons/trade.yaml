version: 1
edition: 2
order: 170
title: {en: Visitors and trade, ko: 방문자와 거래}
summary: {en: "Pay the fee first, then match value for value.", ko: "수수료를 먼저 내고, 가치를 맞춰 바꿉니다."}
minutes: 5
teaches: [action.outside, trade.when, trade.fee, trade.value, trade.resources]
position: {from: board-first-day, state: {round: 2, group!: {dara: {hunger: 2}, ivo: {fatigue: 2}, nela: {fatigue: 2}}, storage!: {wood: 4, water: 2, jewellery: 1, moonshine: 1, shovel: 1, cigarette: 2}}}
steps:
  - tell:
      en: "Going **outside** by day brings a visitor. First roll the d10: on a 1, a sniper deals 2 wounds."
      ko: 낮에 **야외**로 나가면 방문자를 만납니다. 그 전에 D10을 굴려 1이 나오면 저격수에게 상처 2를 입습니다.
    do:
      en: Send Dara outside, and resolve.
      ko: 다라를 야외로 보내고 해결하세요.
    view: shelter
    chance: [6, pedlar]
    offer: [place who=dara at=outside, resolve]
    goal: [cites trade.when]
    solution: [place who=dara at=outside, resolve]
    hints:
      - {en: Outside is at the far left., ko: 야외는 맨 왼쪽에 있습니다.}
    done:
      en: "A pedlar. You can trade only when a card offers it: from storage at home, or from the findings at night."
      ko: 행상인입니다. 거래는 카드가 허락할 때만 하며, 집에서는 저장고의 물건을, 밖에서는 찾은 것들을 냅니다.
  - tell:
      en: First discard tokens worth the **fee**. It buys nothing.
      ko: 먼저 **수수료**만큼의 토큰을 버립니다. 수수료로는 아무것도 받지 못합니다.
    do:
      en: "Pay the fee of 3 without wasting any :value: value."
      ko: ":value: 가치를 낭비하지 말고 수수료 3을 내세요."
    this_table: {fee-change: {en: Anything extra is lost., ko: 넘치게 낸 몫은 사라집니다.}}
    view: trade
    offer: [offer, take]
    goal: [state trade.paid == 3]
    solution: [offer item=moonshine]
    mistakes:
      - {play: [take item=vegetable], when: [refused trade.fee], reply: {en: The fee comes before any goods., ko: 물건보다 수수료가 먼저입니다.}}
      - {play: [offer item=jewellery], when: [state trade.paid > 3], reply: {en: That is worth more than the fee., ko: 수수료보다 비싼 물건입니다.}}
      - {play: [offer item=cigarette], when: [played offer item=cigarette], reply: {en: "Tokens can be added up, but two cigarettes make only 2.", ko: 여러 개를 합쳐 내도 되지만 담배 2개로는 2밖에 안 됩니다.}}
      - {play: [offer item=wood], when: [refused trade.resources], reply: {en: "Wood, water and components are never traded.", ko: "나무, 물, 부품은 거래할 수 없습니다."}}
    hints:
      - {en: One of your tokens is worth exactly 3., ko: 가치가 딱 3인 토큰이 있습니다.}
    done:
      en: The fee is paid once, however much you then buy.
      ko: 몇 개를 사든 수수료는 한 번만 냅니다.
  - tell:
      en: Now give tokens worth **at least as much** as those you take.
      ko: 이제 받을 물건의 **가치 이상**이 되도록 토큰을 냅니다.
    predict:
      en: You offer the jewellery and both cigarettes for the can. How far short are you?
      ko: 통조림값으로 보석과 담배 2개를 내놓으면 가치가 얼마나 모자랄까요?
    view: trade
    mark: ["ours:jewellery", "ours:cigarette", "theirs:canned-food"]
    play: [offer item=jewellery, offer item=cigarette, offer item=cigarette, take item=canned-food]
    asks: [trade.value]
    right: 3
    options:
      - {is: 0, reply: {en: The fee does not count toward the price., ko: 수수료는 물건값에 들어가지 않습니다.}}
      - 3
      - {is: 4, reply: {en: Each of the two cigarettes is worth 1., ko: "담배는 하나에 1씩, 2개입니다."}}
    hints:
      - {en: The can is worth 15. Add up your side., ko: 통조림은 15입니다. 내는 쪽을 더해 보세요.}
    done:
      en: You offer 12 against 15.
      ko: 내는 것은 12, 받을 것은 15입니다.
  - tell:
      en: The three resources that can fill any spare room in a haul are **never traded**.
      ko: 수집 때 남는 자리에 담을 수 있는 세 가지 자원은 **거래할 수 없습니다**.
    rests_on: [scavenge.resources]
    predict:
      en: Which of these will the pedlar refuse?
      ko: 이 중 행상인이 받지 않는 것은 무엇일까요?
    view: trade
    asks: [trade.resources]
    right: wood
    options:
      - {is: wood, at: "ours:wood"}
      - {is: shovel, at: "ours:shovel", reply: {en: Tools can be traded. This one is worth 6., ko: 도구는 거래할 수 있습니다. 삽의 가치는 6입니다.}}
      - {is: cigarette, at: "ours:cigarette", reply: {en: "It is cheap, but it counts.", ko: 싸긴 해도 거래할 수 있습니다.}}
    hints:
      - {en: One of them has no value., ko: 가치가 적혀 있지 않은 것이 있습니다.}
    done:
      en: Water, wood and components can be neither sold nor bought.
      ko: 물, 나무, 부품은 팔 수도 살 수도 없습니다.
  - do:
      en: Buy the canned food. Fill both pans, then make the deal.
      ko: 통조림을 구하세요. 저울 양쪽을 채운 뒤 거래를 성사시키세요.
    view: trade
    reveal: shelter
    offer: [offer, take, deal]
    within: 6
    goal: [count storage.canned-food == 1]
    solution: [take item=canned-food, offer item=jewellery, offer item=shovel, deal]
    mistakes:
      - {play: [take item=canned-food, offer item=jewellery, deal], when: [refused trade.value], reply: {en: Your side has to reach 15., ko: 내는 쪽이 15는 되어야 합니다.}}
    hints:
      - {en: The jewellery and one tool would do it., ko: 보석에 도구 하나를 더하면 됩니다.}
    done:
      en: You get no change. The extra is the pedlar's gain.
      ko: 거스름은 없습니다. 넘친 몫은 행상인의 이익입니다.
