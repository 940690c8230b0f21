version: 1
edition: 2
order: 70
title: {en: "Sleep, guard or scavenge", ko: "잠, 경계, 수집"}
summary: {en: "Give everyone one task for the night, and never leave the door.", ko: "모두에게 밤의 과제를 하나씩 맡기되, 문은 꼭 지킵니다."}
minutes: 4
teaches: [evening.assign, evening.bed, evening.floor, evening.guard, evening.scavenge, evening.no-guard]
position: board-evening
steps:
  - tell:
      en: Each character takes **one task** for the night. A bed clears all fatigue; the floor lowers it by 2.
      ko: 밤에는 캐릭터마다 **과제 하나**를 맡습니다. 침대에서 자면 피로가 0이 되고, 바닥에서 자면 2 내려갑니다.
    rests_on: [evening.floor]
    do:
      en: Get Nela's fatigue from 3 down to 0.
      ko: 넬라의 피로를 3에서 0으로 만드세요.
    view: shelter
    offer: [assign who=nela]
    goal: [state group.nela.fatigue == 0]
    solution: [assign who=nela to=g6]
    mistakes:
      - {play: [assign who=nela to=floor], reply: {en: The floor takes her from 3 only to 1., ko: 바닥에서는 3에서 1까지만 내려갑니다.}}
      - {play: [assign who=nela to=guard], when: [played assign to=guard|scavenge], reply: {en: Staying up raises fatigue. Only sleep lowers it., ko: 깨어 있으면 피로가 오릅니다. 자야 내려갑니다.}}
    hints:
      - {en: Click where she should sleep., ko: 넬라가 잘 곳을 누르세요.}
    done:
      en: Keep the bed for whoever is most tired.
      ko: 침대는 가장 지친 사람에게 주세요.
  - do:
      en: Now get Ivo's fatigue down to 0 as well.
      ko: 이보의 피로도 0으로 만드세요.
    rests_on: [evening.bed]
    view: shelter
    offer: [assign who=ivo]
    goal: [state group.ivo.fatigue == 0]
    solution: [assign who=ivo to=floor]
    mistakes:
      - {play: [assign who=ivo to=g6], reply: {en: Nela is in it. A bed sleeps one., ko: 넬라가 자고 있습니다. 침대는 1인용입니다.}}
      - {play: [assign who=ivo to=guard], when: [played assign to=guard|scavenge], reply: {en: Staying up raises fatigue. Only sleep lowers it., ko: 깨어 있으면 피로가 오릅니다. 자야 내려갑니다.}}
    hints:
      - {en: He has only fatigue 1., ko: 이보의 피로는 1뿐입니다.}
    done:
      en: For fatigue 1 or 2, the floor is as good as a bed. Any number can sleep there.
      ko: 피로가 2 이하라면 바닥도 침대와 같습니다. 바닥에서는 몇 명이든 잡니다.
  - tell:
      en: "**Guarding** and **scavenging** each add 1 fatigue. A night with no guard loses the game."
      ko: "**경계**와 **수집**은 피로를 1 올립니다. 아무도 경계를 서지 않으면 게임에 집니다."
    do:
      en: Give Dara her task, and begin the night.
      ko: 다라에게 과제를 맡기고 밤을 시작하세요.
    view: shelter
    reveal: shelter
    offer: [assign who=dara, nightfall]
    goal: [played nightfall, state ending == none]
    solution: [assign who=dara to=guard, nightfall]
    mistakes:
      - {play: [assign who=dara to=scavenge, nightfall], when: [state ending == unguarded], reply: {en: Sleepers do not guard. The story book's script 333 ends your game., ko: 자는 사람은 경계를 서지 않습니다. 스크립트 333을 읽고 게임이 끝납니다.}}
      - {play: [nightfall], reply: {en: Standing there is not yet a task. Click the guard space., ko: 서 있기만 해서는 안 됩니다. 경계 칸을 누르세요.}}
    hints:
      - {en: The other two are asleep., ko: 나머지 둘은 자고 있습니다.}
    done:
      en: With nobody out, the night skips straight to the raid.
      ko: 수집을 나간 사람이 없으면 곧바로 습격으로 넘어갑니다.
  - predict:
      en: Suppose Ivo, at fatigue 1, goes scavenging instead. What is his fatigue tomorrow morning?
      ko: 피로 1인 이보가 자지 않고 수집을 나간다면, 내일 아침 피로는 얼마일까요?
    rests_on: [action.count]
    position: board-evening
    view: shelter
    mark: ["person:ivo"]
    reveal: group
    play: [assign who=ivo to=scavenge]
    answer: state group.ivo.fatigue
    options:
      - {is: 0, reply: {en: Only sleep lowers fatigue; a new day does not., ko: 날이 바뀐다고 피로가 풀리지는 않습니다. 자야 내려갑니다.}}
      - {is: 1, reply: {en: Scavenging adds 1., ko: 수집을 나가면 1 오릅니다.}}
      - 2
    hints:
      - {en: Look at the corner of the Scavenge space., ko: 수집 칸의 구석을 보세요.}
    done:
      en: That token has two black marks. Tonight's work is paid for with tomorrow's actions.
      ko: 검정 마커가 둘인 토큰입니다. 밤에 일하면 내일의 행동이 줄어듭니다.
  - tell:
      en: Now there are four of you, and storage is bare. **At most three** may scavenge.
      ko: 이제 네 명이고 저장고는 비었습니다. 수집은 **세 명까지** 나갈 수 있습니다.
    do:
      en: Send out as many as you may, and begin the night.
      ko: 최대한 많이 내보내고 밤을 시작하세요.
    position: {from: board-evening, state: {storage!: {wood: 1}, group!: {dara: {}, ivo: {}, nela: {}, tomo: {newcomer: yes}}}}
    view: shelter
    reveal: shelter
    offer: [assign, nightfall]
    goal: [state stage == location, played assign to=scavenge == 3]
    solution: [assign who=dara to=guard, assign who=ivo to=scavenge, assign who=nela to=scavenge, assign who=tomo to=scavenge, nightfall]
    mistakes:
      - {play: [assign who=dara to=scavenge, assign who=ivo to=scavenge, assign who=nela to=scavenge, assign who=tomo to=scavenge], when: [refused evening.scavenge], reply: {en: "Three is the limit, and someone has to guard.", ko: 세 명까지입니다. 한 명은 경계를 서야 합니다.}}
      - {play: [assign who=dara to=floor], when: [played assign to=floor|g6], reply: {en: "With three out and one guard, nobody is left to sleep.", ko: 셋이 나가고 하나가 지키면 잘 사람은 없습니다.}}
    hints:
      - {en: "Click a character, then Scavenge, at the far left.", ko: 캐릭터를 누른 다음 맨 왼쪽의 수집 칸을 누르세요.}
    done:
      en: Nobody slept, so all four are tired tomorrow.
      ko: 아무도 못 자서 내일은 네 명 모두 피곤합니다.
  - do:
      en: Begin the night with a guard, a scavenger, and nobody above fatigue 1.
      ko: 경계와 수집을 한 명씩 두고, 피로가 1을 넘는 사람 없이 밤을 시작하세요.
    position: {from: board-evening, state: {group!: {dara: {fatigue: 3}, ivo: {}, nela: {fatigue: 4}, tomo: {newcomer: yes}}}}
    view: shelter
    reveal: shelter
    offer: [assign, nightfall]
    goal: [state stage == location, state group.dara.fatigue <= 1, state group.nela.fatigue <= 1]
    solution: [assign who=nela to=g6, assign who=dara to=floor, assign who=ivo to=scavenge, assign who=tomo to=guard, nightfall]
    mistakes:
      - {play: [assign who=dara to=g6], when: [played assign who=dara to=g6], reply: {en: "Then Nela gets the floor, and wakes at fatigue 2.", ko: 그러면 넬라가 바닥에서 자서 피로가 2 남습니다.}}
      - {play: [assign who=nela to=floor], when: [played assign who=nela to=floor], reply: {en: The floor takes her from 4 only to 2., ko: 바닥에서는 4에서 2까지만 내려갑니다.}}
    hints:
      - {en: Start with who needs the bed., ko: 침대가 꼭 필요한 사람부터 정하세요.}
    done:
      en: The rested work and the tired sleep. Tomorrow they swap.
      ko: 쉰 사람이 일하고 지친 사람이 잡니다. 내일은 서로 바꾸면 됩니다.
