version: 1
edition: 2
order: 10
title: {en: A house in a siege, ko: 포위된 도시의 집}
summary: {en: "Who you are, how you win, and the shape of a day.", ko: "누구를 맡고, 어떻게 이기며, 하루가 어떻게 흐르는지 봅니다."}
minutes: 4
teaches: [group.shared, setup.characters, group.win, day.phases, morning.event, group.leader]
position: board-first-day
steps:
  - tell:
      en: Three civilians must last until the ceasefire. Only the lit rooms are within reach.
      ko: 민간인 세 명이 휴전까지 버텨야 합니다. 갈 수 있는 곳은 밝은 방뿐입니다.
    rests_on: [group.win]
    do:
      en: Dara has the only shovel. Click where she should dig to reach one of the ringed rooms.
      ko: 하나뿐인 삽은 다라가 씁니다. 어디를 파야 표시된 방 중 하나에 닿을지 눌러 보세요.
    view: shelter
    mark: ["space:a6", "space:g8"]
    offer: [place who=dara]
    goal: [played place at=g7]
    solution: [place who=dara at=g7]
    mistakes:
      - {play: [place who=dara at=a4], reply: {en: "Behind that rubble, locked doors still bar the way.", ko: 그 돌무더기를 치워도 잠긴 문이 가로막습니다.}}
      - {play: [place who=dara at=g8], when: [refused shelter.obstacles], reply: {en: That room is dark. Dig through what stands in front of it., ko: 어두운 방에는 아직 못 갑니다. 그 앞을 막은 것부터 치우세요.}}
      - {play: [place who=dara at=c3], reply: {en: A shovel is no use on bars., ko: 창살은 삽으로 뚫지 못합니다.}}
    hints:
      - {en: "A shovel clears rubble, but opens no door.", ko: 삽으로 돌무더기는 치워도 문은 못 엽니다.}
      - {en: Look at the right of the ground floor., ko: 1층 오른쪽을 보세요.}
    done:
      en: She will dig once the others have their work too.
      ko: 나머지 두 명의 할 일까지 정하고 나면 파기 시작합니다.
  - tell:
      en: Nobody owns a character. You all look after all three.
      ko: 자기 캐릭터는 따로 없습니다. 모두가 세 명을 함께 돌봅니다.
    rests_on: [group.shared]
    do:
      en: Send Ivo and Nela to search a heap each. Then resolve the round.
      ko: 이보와 넬라를 고물 더미에 한 명씩 보낸 뒤 라운드를 해결하세요.
    view: shelter
    chance: [planks, scrap, suitcase]
    offer: [place who=ivo|nela at=u1|u5|u6|c7, resolve]
    goal: [played resolve]
    solution: [place who=ivo at=u5, place who=nela at=u6, resolve]
    mistakes:
      - {play: [place who=ivo at=u1], when: [refused shelter.obstacles], reply: {en: That heap is out of reach. Choose a lit one., ko: 거기는 갈 수 없습니다. 밝은 곳을 고르세요.}}
    hints:
      - {en: "Click a character, then a lit heap upstairs.", ko: 캐릭터를 누른 다음 2층의 밝은 고물 더미를 누르세요.}
    done:
      en: The furniture is lit now, and storage has grown.
      ko: 가구가 있는 방이 밝아졌고 저장고도 불어났습니다.
  - tell:
      en: Anyone may argue, but the **Leader**, who holds the journal, decides and moves the pieces.
      ko: 의견은 누구나 내지만, 결정하고 구성물을 움직이는 사람은 일지를 든 **리더**입니다.
    rests_on: [group.leader]
    predict:
      en: Two players want to dig on. The Leader wants to build. What happens?
      ko: 두 명은 돌무더기를 더 치우자고 하고, 리더는 설비를 짓자고 합니다. 어떻게 될까요?
    view: shelter
    asks: [group.shared]
    right: build
    options:
      - {is: dig, say: {en: "They dig, two votes to one", ko: 2 대 1이니 치운다}, reply: {en: There is no vote. The others can only persuade., ko: 다수결은 없습니다. 다른 사람은 설득만 할 수 있습니다.}}
      - {is: build, say: {en: They build, ko: 짓는다}}
      - {is: each, say: {en: Each moves one character, ko: 한 명씩 맡아 움직인다}, reply: {en: Characters have no owners., ko: 캐릭터에는 주인이 없습니다.}}
    hints:
      - {en: "Who holds the journal?", ko: "일지는 누가 들고 있나요?"}
    done:
      en: The journal passes left after every round and most phases, so everyone gets to lead.
      ko: 일지는 라운드마다, 또 대부분의 단계가 끝날 때마다 왼쪽으로 넘어가므로 모두가 리더를 맡게 됩니다.
  - tell:
      en: Every day runs through **seven phases**. Morning is one event card.
      ko: 하루는 **일곱 단계**로 흐릅니다. 아침에는 이벤트 카드 한 장을 해결합니다.
    rests_on: [day.phases]
    do:
      en: It is day 2. Click the event deck.
      ko: 2일째입니다. 이벤트 더미를 누르세요.
    position: {from: board-first-morning, state: {day: 2, chapter: chapter-1}}
    view: day
    chance: [rain]
    offer: [draw-event]
    goal: [played draw-event]
    solution: [draw-event]
    hints:
      - {en: "It lies face down, under Morning.", ko: "'아침' 아래에 뒷면으로 놓여 있습니다."}
    done:
      en: Rain brings water, and a little cold.
      ko: 비가 와서 물을 얻었지만 조금 추워졌습니다.
  - predict:
      en: Ivo has scavenged a bag of food, and turns for home. Which phase comes next?
      ko: 수집을 나간 이보가 음식을 챙겨 집으로 향합니다. 다음은 어느 단계일까요?
    position: {from: board-haul, state: {findings!: {canned-food: 2}}}
    view: day
    reveal: day
    play: [head-home]
    answer: state stage
    options:
      - {is: evening, at: "phase:evening", reply: {en: Evening is over. The day runs from left to right., ko: 저녁은 지났습니다. 하루는 왼쪽에서 오른쪽으로 흐릅니다.}}
      - {is: arming, at: "phase:raid"}
      - {is: return, at: "phase:dawn", reply: {en: "He arrives at dawn, but something happens at home first.", ko: 도착은 새벽이지만 그 전에 집에서 벌어지는 일이 있습니다.}}
    hints:
      - {en: The marker shows where you are now., ko: 마커가 지금 단계를 가리킵니다.}
    done:
      en: The house is raided while he is still out.
      ko: 이보가 아직 밖에 있을 때 집이 습격당합니다.
  - tell:
      en: However many play, you start with **three characters**. You win if one of those three lives to the ceasefire.
      ko: 몇 명이 하든 **캐릭터 세 명**으로 시작합니다. 그중 한 명이라도 휴전까지 살아남으면 이깁니다.
    predict:
      en: It is day 10. Who must survive?
      ko: 10일째입니다. 꼭 살아남아야 하는 사람은 누구일까요?
    position: {from: board-first-morning, state: {day: 10, lost: [dara, ivo], group!: {tomo: {newcomer: yes}, nela: {hunger: 2, wounds: 1}, vera: {newcomer: yes}}}}
    view: group
    asks: [setup.characters, group.win]
    right: nela
    options:
      - {is: tomo, at: "person:tomo", reply: {en: "Tomo joined later, so he cannot win it for you.", ko: 토모는 나중에 합류해서 혼자 살아남아도 이기지 못합니다.}}
      - {is: nela, at: "person:nela"}
      - {is: vera, at: "person:vera", reply: {en: "Vera joined later, so she cannot win it for you.", ko: 베라는 나중에 합류해서 혼자 살아남아도 이기지 못합니다.}}
    hints:
      - {en: Read the line under each name., ko: 이름 아래의 글을 보세요.}
    done:
      en: One of the first three is enough, in whatever state.
      ko: 처음 세 명 중 한 명이면 되고, 상태는 상관없습니다.
  - do:
      en: Two days later, only Nela is left. Draw the morning's event.
      ko: 이틀 뒤, 넬라만 남았습니다. 아침 이벤트를 뽑으세요.
    position: {from: board-first-morning, state: {day: 12, group!: {nela: {hunger: 3, misery: 2}}, lost: [dara, ivo, tomo, vera]}}
    view: day
    chance: [ceasefire]
    offer: [draw-event]
    goal: [state ending == won]
    solution: [draw-event]
    hints:
      - {en: Click the event deck., ko: 이벤트 더미를 누르세요.}
    done:
      en: The ceasefire. She lived to see it, so you all win.
      ko: 휴전입니다. 넬라가 살아남았으니 모두의 승리입니다.
  - tell:
      en: Another game, on the eve of the ceasefire. Whoever eats nothing tonight will starve.
      ko: 다른 게임의 휴전 전날입니다. 오늘 굶는 사람은 죽습니다.
    rests_on: [state.level-four, group.win]
    do:
      en: One meal is left. Click a plate, so that you can still win.
      ko: 음식은 하나뿐입니다. 이길 수 있도록 접시 하나를 누르세요.
    position: {from: board-first-morning, state: {day: 12, stage: food, lost: [dara, nela], storage!: {raw-food: 1}, group!: {vera: {newcomer: yes, hunger: 3}, tomo: {newcomer: yes, hunger: 3}, ivo: {hunger: 3}}}}
    view: supplies
    offer: [serve item=raw-food]
    goal: [played serve who=ivo]
    solution: [serve who=ivo item=raw-food]
    mistakes:
      - {play: [serve who=tomo item=raw-food], when: [played serve who=tomo|vera], reply: {en: "Then only a newcomer sees the ceasefire, and you lose.", ko: 그러면 나중에 합류한 사람만 남아 게임에 집니다.}}
    hints:
      - {en: "Who was in the house on the first day?", ko: "첫날부터 집에 있던 사람은 누구인가요?"}
      - {en: "You began with Dara, Ivo and Nela.", ko: "시작 캐릭터는 다라, 이보, 넬라였습니다."}
    done:
      en: Ivo will see the ceasefire. This game often asks what you are willing to lose.
      ko: 이보는 휴전을 맞습니다. 이 게임은 무엇을 포기할지를 자주 묻습니다.
