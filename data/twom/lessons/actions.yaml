version: 1
edition: 2
order: 30
title: {en: Counting actions, ko: 행동 수 세기}
summary: {en: "Black marks cost actions, but they never add up.", ko: "검정 마커만큼 행동이 줄지만, 서로 더하지는 않습니다."}
minutes: 5
teaches: [action.count, action.rounds, action.one-per-space, action.poke-about]
position: {from: board-first-day, state: {group: {ivo: {wounds: 1, illness: 1}, nela: {fatigue: 2}}}}
steps:
  - tell:
      en: A character has **3 actions** a day. Each **black mark** on a state token takes one away.
      ko: 캐릭터는 하루에 **3번** 행동합니다. 상태 토큰의 **검정 마커** 하나마다 한 번씩 줄어듭니다.
    rests_on: [setup.hunger]
    predict:
      en: How many actions does Dara have?
      ko: 다라는 몇 번 행동할까요?
    view: group
    settings: {totals: "no"}
    mark: ["person:dara"]
    answer: fact actions dara
    options:
      - {is: 1, reply: {en: "Count the marks, not the level.", ko: 레벨이 아니라 마커를 세세요.}}
      - 2
      - {is: 3, reply: {en: Her hunger token has a black mark., ko: 배고픔 토큰에 검정 마커가 있습니다.}}
    hints:
      - {en: Count the black dots on her token., ko: 다라의 토큰에서 검은 점을 세세요.}
    done:
      en: Everyone starts the game like this, with 2 actions.
      ko: 게임을 시작할 때는 모두 이렇게 2번 행동합니다.
  - tell:
      en: With several tokens, only the **one with the most marks** counts.
      ko: 토큰이 여러 개라면 **마커가 가장 많은 하나**만 따집니다.
    predict:
      en: Who has the fewest actions?
      ko: 행동이 가장 적은 사람은 누구일까요?
    view: group
    settings: {totals: "no"}
    which: "fact actions {} == 1"
    options:
      - {is: dara, at: "person:dara", reply: {en: One mark leaves her 2. Someone has fewer., ko: 마커가 하나라 2번입니다. 더 적은 사람이 있습니다.}}
      - {is: ivo, at: "person:ivo", reply: {en: Marks never add up. His worst token has just one., ko: 마커는 더하지 않습니다. 이보의 토큰은 모두 마커가 하나뿐입니다.}}
      - {is: nela, at: "person:nela"}
    hints:
      - {en: Find the one token with two marks., ko: 마커가 둘인 토큰을 찾으세요.}
    done:
      en: Ivo's three marks cost him one action. Nela's fatigue costs her two.
      ko: 이보는 마커가 셋이어도 한 번만 줄고, 넬라는 피로 때문에 두 번 줄어듭니다.
  - tell:
      en: "Act in **rounds**: place everyone, one to a card, then resolve them together."
      ko: 행동은 **라운드**로 진행합니다. 카드마다 한 명씩 모두 놓은 뒤 한꺼번에 해결합니다.
    do:
      en: Search both ringed heaps. Let the third character do nothing, and resolve.
      ko: 표시된 고물 더미 두 곳을 살피세요. 남은 한 명은 쉬게 하고 해결하세요.
    view: shelter
    mark: ["space:u5", "space:u6"]
    chance: [scrap, suitcase]
    offer: [place at=u5|u6, idle, resolve]
    goal: [state cleared has u5, state cleared has u6]
    solution: [place who=dara at=u5, place who=ivo at=u6, idle who=nela, resolve]
    mistakes:
      - {play: [place who=dara at=u5, resolve], when: [refused action.rounds], reply: {en: Nothing resolves until everyone has been given something., ko: 모두의 할 일을 정해야 해결할 수 있습니다.}}
      - {play: [place who=dara at=u5, place who=ivo at=u5], when: [refused action.one-per-space], reply: {en: One character to a card. Send the second elsewhere., ko: 카드 하나에는 한 명입니다. 다른 곳으로 보내세요.}}
    hints:
      - {en: "Click a character, then a heap.", ko: 캐릭터를 누른 다음 고물 더미를 누르세요.}
      - {en: "Dara to one heap, Ivo to the other. Nela's button is under the board.", ko: "다라와 이보를 하나씩 보내고, 보드 아래의 '넬라: 쉬기'를 누르세요."}
    done:
      en: Here, actions cannot be saved for later. Nela's only one has gone.
      ko: 여기서는 행동을 아껴 둘 수 없습니다. 넬라는 한 번뿐인 행동이 지나갔습니다.
  - tell:
      en: Any number may **poke about** together. Each rolls the ten-sided **d10**, for 1 to 4 wood or components.
      ko: "**뒤지기** 칸에는 몇 명이든 갈 수 있습니다. 각자 10면 주사위 **D10**을 굴려 나무나 부품을 1~4개 얻습니다."
    do:
      en: Send everyone with an action left, and resolve.
      ko: 행동이 남은 사람을 모두 보내고 해결하세요.
    view: shelter
    reveal: shelter
    mark: ["space:poke"]
    chance: [4, 9]
    offer: [poke, resolve]
    goal: [played poke == 2, played resolve]
    solution: [poke who=dara take=wood, poke who=ivo take=components, resolve]
    mistakes:
      - {play: [poke who=nela take=wood], when: [refused action.count], reply: {en: Nela has no second action. Go on without her., ko: 넬라에게는 둘째 행동이 없습니다. 넬라 없이 진행하세요.}}
    hints:
      - {en: A yellow hand beside a name is an action left., ko: 이름 옆의 노란 손이 남은 행동입니다.}
    done:
      en: A 4 found one, and a 9 found four. Nobody has a third action, so dusk falls.
      ko: 4로는 1개, 9로는 4개를 찾았습니다. 셋째 행동이 있는 사람이 없어 해가 집니다.
  - predict:
      en: Another day. Who can still act in round 3?
      ko: 다른 날입니다. 3라운드에도 행동할 수 있는 사람은 누구일까요?
    position: {from: board-first-day, state: {round: 3, group!: {dara: {fatigue: 1}, ivo: {hunger: 1, misery: 1}, nela: {illness: 1}}}}
    view: group
    settings: {totals: "no"}
    which: "fact actions {} == 3"
    options:
      - {is: dara, at: "person:dara", reply: {en: "She has only one token, but it has a mark.", ko: 토큰은 하나지만 마커가 있습니다.}}
      - {is: ivo, at: "person:ivo"}
      - {is: nela, at: "person:nela", reply: {en: Her illness token has a mark., ko: 질병 토큰에 마커가 있습니다.}}
    hints:
      - {en: A third action needs no black mark at all., ko: 셋째 행동을 하려면 검정 마커가 하나도 없어야 합니다.}
    done:
      en: Tokens without marks cost nothing, however many there are.
      ko: 마커 없는 토큰은 몇 개가 있어도 행동을 줄이지 않습니다.
  - predict:
      en: You can rid the group of one token. Which would win back an action?
      ko: 토큰 하나를 없앨 수 있습니다. 어느 것을 없애야 행동이 늘어날까요?
    position: {from: board-first-day, state: {group!: {dara: {wounds: 1, hunger: 2}, ivo: {misery: 1}, nela: {fatigue: 2, hunger: 2}}}}
    view: group
    settings: {totals: "no"}
    asks: [action.count]
    right: nela-fatigue
    options:
      - {is: dara-wounds, at: "token:dara.wounds", reply: {en: Her hunger would still cost one action., ko: 배고픔 때문에 여전히 한 번 줄어듭니다.}}
      - {is: dara-hunger, at: "token:dara.hunger", reply: {en: Her wounds would still cost one action., ko: 상처 때문에 여전히 한 번 줄어듭니다.}}
      - {is: ivo-misery, at: "token:ivo.misery", reply: {en: "That token has no mark, so it costs nothing.", ko: 마커가 없어서 행동을 줄이지 않는 토큰입니다.}}
      - {is: nela-fatigue, at: "token:nela.fatigue"}
      - {is: nela-hunger, at: "token:nela.hunger", reply: {en: Her fatigue would still cost two actions., ko: 피로 때문에 여전히 두 번 줄어듭니다.}}
    hints:
      - {en: Find a token that is worse than all the others on its card., ko: 같은 카드의 다른 토큰보다 마커가 많은 토큰을 찾으세요.}
    done:
      en: Nela goes from one action to two. Treat the worst token first.
      ko: 넬라의 행동이 한 번에서 두 번이 됩니다. 가장 나쁜 토큰부터 돌보세요.
