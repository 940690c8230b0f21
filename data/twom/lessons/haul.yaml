version: 1
edition: 2
order: 100
title: {en: Carrying it home, ko: 집으로 들고 오기}
summary: {en: "Weigh the haul, and do not forget what you brought.", ko: "짐의 무게를 잽니다. 가져간 장비도 잊지 마세요."}
minutes: 5
teaches: [scavenge.carry, scavenge.resources, supply.any-time, dusk.early]
position: board-haul
steps:
  - tell:
      en: "Everything in the findings has a :weight: **weight**, even what you brought from home."
      ko: "찾은 것들 칸의 물건은 집에서 가져온 것까지 모두 :weight: **무게**를 따집니다."
    rests_on: [scavenge.findings]
    predict:
      en: Ivo brought the shovel and knife, and found the rest. How much weight counts against him?
      ko: 삽과 칼은 이보가 가져왔고 나머지는 찾았습니다. 들어야 할 무게는 얼마일까요?
    view: night
    mark: [findings]
    settings: {totals: "no"}
    answer: fact weight
    options:
      - {is: 7, reply: {en: The shovel and knife have to be carried back too., ko: 삽과 칼도 도로 들고 가야 합니다.}}
      - 9
      - {is: 11, reply: {en: "That counts tokens. The vegetables and meds weigh 0, and the guitar 2.", ko: "그것은 토큰의 개수입니다. 야채와 약은 무게가 0, 악기인 기타는 2입니다."}}
    hints:
      - {en: "Multiply each count by its weight, and add.", ko: 개수에 무게를 곱해서 모두 더하세요.}
    done:
      en: What you take along uses up room on the way back.
      ko: 챙겨 간 장비는 돌아올 때 자리를 차지합니다.
  - tell:
      en: Ivo's **inventory** lets him carry 7.
      ko: 이보는 **보관함** 수치인 7까지 들 수 있습니다.
    do:
      en: Leave just one token behind, so that he can carry the rest.
      ko: 나머지를 들 수 있도록 토큰을 딱 하나만 두고 가세요.
    view: night
    offer: [leave, head-home]
    goal: [fact weight <= 7, played leave == 1]
    solution: [leave item=guitar]
    mistakes:
      - {play: [head-home], reply: {en: He is 2 over his limit., ko: 한도를 2 넘습니다.}}
      - {play: [leave item=vegetable], when: [played leave item=vegetable|meds], reply: {en: That weighs nothing. Always take the weightless things., ko: 무게가 0입니다. 그런 물건은 언제나 가져가세요.}}
      - {play: [leave item=moonshine], when: [fact weight == 8], reply: {en: Still 1 too heavy. One heavier token would be enough., ko: 아직 1만큼 무겁습니다. 더 무거운 것 하나면 됩니다.}}
    hints:
      - {en: One token weighs 2., ko: 무게가 2인 토큰이 하나 있습니다.}
    done:
      en: A haul that exactly meets the limit is fine.
      ko: 한도에 딱 맞아도 괜찮습니다.
  - tell:
      en: Scavengers **add** their inventories together.
      ko: 여럿이 나가면 보관함 수치를 **더합니다**.
    predict:
      en: Tonight Ivo and Nela are out, while Dara guards. How much can they bring home?
      ko: 오늘은 이보와 넬라가 나왔고 다라는 집을 지킵니다. 얼마까지 들고 갈 수 있을까요?
    position: {from: board-exploring, state: {stage: haul, unknown: 0, findings!: {shovel: 1, knife: 1, canned-food: 3, raw-food: 2, guitar: 1, jewellery: 2}}}
    view: night
    mark: ["person:ivo", "person:nela"]
    settings: {totals: "no"}
    answer: fact capacity
    options:
      - {is: 7, reply: {en: "Use the sum, not the larger inventory.", ko: 큰 쪽이 아니라 합을 씁니다.}}
      - 11
      - {is: 16, reply: {en: "Dara stayed home, so her inventory is no help.", ko: 집에 남은 다라의 보관함은 더하지 않습니다.}}
    hints:
      - {en: The figure is beside each name., ko: 수치는 이름 옆에 있습니다.}
    done:
      en: There is one shared limit. It does not matter who carries what.
      ko: 한도는 하나로 합치며, 누가 무엇을 드는지는 상관없습니다.
  - tell:
      en: You may fill spare room with **water, wood and components**, without having found them.
      ko: 남는 자리에는 **물, 나무, 부품**을 찾지 않았어도 담을 수 있습니다.
    do:
      en: Fill it all with water.
      ko: 남는 자리를 모두 물로 채우세요.
    view: night
    offer: [gather]
    goal: [count findings.water == 2]
    solution: [gather item=water, gather item=water]
    mistakes:
      - {play: [gather item=wood], when: [played gather item=wood|components], reply: {en: "That is allowed, but it takes the room of one water.", ko: 그래도 되지만 물 1개만큼의 자리를 차지합니다.}}
    hints:
      - {en: The bar at the foot shows the spare room., ko: 맨 아래 막대에서 남는 자리를 볼 수 있습니다.}
    done:
      en: Never come home with room to spare.
      ko: 자리를 남긴 채 돌아오지 마세요.
  - tell:
      en: Outside a fight, characters may **eat at any time**. Scavengers eat from the findings. Ivo's haul is 1 too heavy.
      ko: 전투 중만 아니면 **언제든 먹을 수** 있고, 수집조는 찾은 것들에서 먹습니다. 이보의 짐은 한도를 1 넘습니다.
    do:
      en: Head home without wasting anything.
      ko: 아무것도 버리지 말고 집으로 출발하세요.
    position: {from: board-haul, state: {group.ivo.hunger: 3, group.nela.hunger: 2, storage.raw-food: null, findings!: {shovel: 1, knife: 1, canned-food: 3, raw-food: 3}}}
    view: supplies
    reveal: supplies
    offer: [serve item=canned-food|raw-food, head-home]
    goal: [played head-home]
    solution: [serve who=ivo item=canned-food, head-home]
    mistakes:
      - {play: [serve who=nela item=canned-food], when: [refused dusk.food], reply: {en: Those at home cannot eat what Ivo has found., ko: 집에 있는 사람은 이보가 찾은 것을 먹을 수 없습니다.}}
      - {play: [head-home], reply: {en: It weighs 8. Make one token disappear usefully., ko: 무게가 8입니다. 토큰 하나를 쓸모 있게 없애 보세요.}}
    hints:
      - {en: Ivo is at hunger 3., ko: 이보는 배고픔이 3입니다.}
    done:
      en: Eaten food weighs nothing. Here, he must still eat again at the next dusk.
      ko: 먹은 음식은 짐이 되지 않습니다. 여기서는 다음 해질녘에도 따로 먹어야 합니다.
