version: 1
edition: 2
order: 180
title: {en: From day to day, ko: 하루 또 하루}
summary: {en: "Objectives, cold, newcomers, and stopping for the night.", ko: "챕터 목표, 추위, 새 식구, 그리고 게임 저장을 다룹니다."}
minutes: 6
teaches: [morning.objective, dawn.cold, group.max-four, action.seek-arrival, dawn.save]
position: {from: board-first-morning, state: {day: 5, cold: 4, chapter: chapter-1, built: {g6: bed, g5: heater}, storage!: {wood: 1}}}
steps:
  - tell:
      en: A chapter's **objective** pays its reward or penalty when the chapter ends. Here, the next chapter card ends it.
      ko: "**챕터 목표**의 보상이나 불이익은 챕터가 끝날 때 받습니다. 여기서는 다음 챕터 카드가 나오면 끝납니다."
    do:
      en: You have met yours. Draw the fifth morning's card.
      ko: 목표는 달성했습니다. 5일째 아침의 카드를 뽑으세요.
    view: day
    mark: [objective]
    offer: [draw-event]
    goal: [played draw-event]
    solution: [draw-event]
    hints:
      - {en: Click the event deck., ko: 이벤트 더미를 누르세요.}
    done:
      en: Only now do you get the reward, 2 canned food. A new objective begins.
      ko: 이제야 보상인 통조림 2개를 받습니다. 새 목표가 시작됩니다.
  - tell:
      en: Here, one fate card makes everyone ill at **cold 4** or more. Cold is 5, and feeding the heater takes away 2.
      ko: 여기서는 **추위가 4** 이상이면 모두를 병들게 하는 운명 카드가 있습니다. 지금 추위는 5이고, 난로를 때면 2 줄어듭니다.
    do:
      en: Use Dara's last action to get safe, and resolve.
      ko: 다라의 마지막 행동으로 대비하고 해결하세요.
    position: {from: board-first-day, state: {day: 5, round: 2, cold: 5, chapter: chapter-2, shown: null, built: {g6: bed, g5: heater}, group!: {dara: {hunger: 2}, ivo: {fatigue: 2}, nela: {fatigue: 2}}, storage!: {wood: 1}}}
    view: shelter
    reveal: day
    rests_on: [dawn.cold]
    offer: [place who=dara at=g5|g6, idle, resolve]
    goal: [state cold == 3]
    solution: [place who=dara at=g5, resolve]
    mistakes:
      - {play: [idle who=dara, resolve], reply: {en: The heater does nothing unless someone feeds it., ko: 난로는 누군가 때야 효과가 있습니다.}}
    hints:
      - {en: The heater is on the ground floor., ko: 난로는 1층에 있습니다.}
    done:
      en: One wood brought the cold down to 3.
      ko: 나무 1개로 추위가 3이 되었습니다.
  - do:
      en: Dawn has come. Draw the fate card.
      ko: 새벽입니다. 운명 카드를 뽑으세요.
    position: {from: board-first-day, state: {day: 5, stage: medicine, cold: 3, chapter: chapter-2, shown: null}}
    view: day
    mark: [cold]
    chance: [bitter-night]
    offer: [draw-fate]
    goal: [played draw-fate]
    solution: [draw-fate]
    hints:
      - {en: Click the face-down deck., ko: 뒷면으로 놓인 더미를 누르세요.}
    done:
      en: It is that very card, but the cold is only 3. Nobody falls ill.
      ko: 바로 그 카드지만 추위가 3이라 아무도 병들지 않습니다.
  - tell:
      en: Cards can bring newcomers. Tomo has made you four, and now someone else knocks.
      ko: 카드로 새 캐릭터가 합류하기도 합니다. 토모가 와서 네 명인데 또 누가 문을 두드립니다.
    do:
      en: Try to take the stranger in.
      ko: 이 사람을 받아들여 보세요.
    position: {from: board-first-day, state: {day: 6, chapter: chapter-2, group.tomo: {newcomer: yes, fatigue: 1}, stage: resolving, agenda: [{deck: visitors, card: stranger, path: [0]}]}}
    view: day
    offer: [choose]
    goal: [refused group.max-four]
    solution: [choose option=welcome]
    mistakes:
      - {play: [choose option=refuse], reply: {en: "That is what you will have to do, but try the other choice first.", ko: 결국 그래야 하지만 다른 쪽을 먼저 눌러 보세요.}}
    hints:
      - {en: Click the first choice on the card., ko: 카드의 첫 번째 선택지를 누르세요.}
    done:
      en: The group never has more than **four**.
      ko: 그룹은 **네 명**을 넘을 수 없습니다.
  - tell:
      en: With **two or fewer** left, whoever goes outside may **seek an Arrival** instead of drawing the top visitor.
      ko: "**두 명 이하**만 남았다면, 야외에서 맨 위의 방문자를 뽑는 대신 **도착 카드**를 찾을 수 있습니다."
    do:
      en: Send Dara to find someone new, and resolve.
      ko: 다라를 보내 새 식구를 찾고 해결하세요.
    position: {from: board-first-day, state: {day: 6, chapter: chapter-2, shown: null, group.nela: null, lost: [nela]}, actions: [idle who=ivo]}
    view: shelter
    reveal: day
    mark: ["space:outside"]
    chance: [6]
    offer: [seek-arrival, place at=outside, resolve]
    goal: [played seek-arrival, played resolve]
    solution: [seek-arrival who=dara, resolve]
    mistakes:
      - {play: [place who=dara at=outside], reply: {en: "That draws the top visitor, whoever it is.", ko: 그러면 누구든 맨 위의 방문자가 나옵니다.}}
    hints:
      - {en: "Click Outside, and choose to seek.", ko: 야외를 누르고 도착 카드 찾기를 고르세요.}
    done:
      en: She still had to roll for the sniper first.
      ko: 저격수 굴림은 그래도 먼저 합니다.
  - tell:
      en: A game is long. You may **save** it and pack up, but only once a dawn is over.
      ko: 게임이 길어지면 **저장**하고 정리할 수 있습니다. 단, 새벽이 완전히 끝난 뒤에만 됩니다.
    do:
      en: The narrative action is done. Save the game.
      ko: 이야기 행동까지 마쳤습니다. 게임을 저장하세요.
    position: {from: board-first-day, state: {day: 6, chapter: chapter-2, stage: closing, shown: null}}
    view: day
    offer: [end-dawn, save, new-day]
    goal: [state saved]
    solution: [end-dawn, save]
    mistakes:
      - {play: [save], reply: {en: End the dawn first. There may be a grief roll to make., ko: 새벽부터 마치세요. 슬픔 판정이 남아 있을 수 있습니다.}}
      - {play: [end-dawn, new-day], reply: {en: Now a new day has begun. The next chance is tomorrow's dawn., ko: 새 날이 시작되었습니다. 다음 기회는 내일 새벽입니다.}}
    hints:
      - {en: "End the dawn, then save.", ko: 새벽을 마친 다음 저장하세요.}
    done:
      en: Script 10 tells you what to write down.
      ko: 무엇을 적어 둘지는 스크립트 10에 있습니다.
  - tell:
      en: This chapter asks for two board-ups, at 2 wood each. Its last action round has come.
      ko: 이번 챕터의 목표는 나무가림막 2개이고, 하나에 나무 2개가 듭니다. 이제 마지막 행동 라운드입니다.
    rests_on: [morning.objective]
    do:
      en: Meet the objective, and resolve.
      ko: 목표를 달성하고 해결하세요.
    position: {from: board-first-day, state: {day: 9, round: 2, cold: 3, chapter: chapter-2, shown: null, built: {g6: bed, g5: heater}, group.nela.fatigue: 2, storage!: {wood: 4}}}
    view: shelter
    reveal: day
    offer: [place at=u7|c1|c5|g5, idle, resolve]
    goal: [count boarded == 2]
    solution: [place who=dara at=u7, place who=ivo at=c1, resolve]
    mistakes:
      - {play: [place who=dara at=g5], when: [played place at=g5], reply: {en: The heater burns wood that the holes need., ko: 구멍을 막을 나무를 난로에 써 버렸습니다.}}
      - {play: [place who=dara at=c5], when: [refused shelter.obstacles], reply: {en: That hole is out of reach., ko: 그 구멍에는 갈 수 없습니다.}}
      - {play: [place who=nela at=u7], when: [refused action.count], reply: {en: Nela has no action left., ko: 넬라는 행동이 남지 않았습니다.}}
    hints:
      - {en: "Two characters can act, and two holes are lit.", ko: "행동할 수 있는 사람도, 갈 수 있는 구멍도 둘입니다."}
    done:
      en: The objective is met. Its reward comes when the chapter ends.
      ko: 목표를 달성했습니다. 보상은 챕터가 끝날 때 받습니다.
