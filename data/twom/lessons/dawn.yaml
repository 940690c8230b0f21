version: 1
edition: 2
order: 130
title: {en: Dawn, ko: 새벽}
summary: {en: "Unpack, hand out medicine, and only then meet fate.", ko: "짐을 풀고, 약을 놓고, 그다음에야 운명을 맞습니다."}
minutes: 7
teaches: [dawn.return, dawn.medicine, dawn.herbal, dawn.assigned, dawn.fate, dawn.alcohol, dawn.narrative, dawn.location, dawn.new-location]
position: board-dawn
steps:
  - tell:
      en: At dawn the scavengers **return**. Only now does their haul reach storage.
      ko: 새벽에 수집조가 **돌아옵니다**. 들고 온 것은 이때 비로소 저장고에 들어갑니다.
    rests_on: [dawn.fate]
    do:
      en: Dara is wounded. Get Ivo's bandages onto her card.
      ko: 다라가 다쳤습니다. 이보가 찾은 붕대를 다라에게 놓으세요.
    view: supplies
    offer: [come-home, serve item=bandages]
    goal: [count group.dara.medicine.bandages == 1]
    solution: [come-home, serve who=dara item=bandages]
    mistakes:
      - {play: [serve who=dara item=bandages], reply: {en: They are still in Ivo's bag. Bring him home first., ko: 붕대는 아직 이보의 가방에 있습니다. 먼저 복귀시키세요.}}
    hints:
      - {en: "Bring him home with the button, then click her plate.", ko: 버튼으로 이보를 복귀시킨 뒤 다라의 접시를 누르세요.}
    done:
      en: She still has wounds 2. Medicine does nothing until a fate card says so.
      ko: 상처는 아직 2입니다. 약품은 운명 카드가 정해 줘야 효과가 납니다.
  - tell:
      en: One **fate card** says what medicine does today. You must place medicine **before** you see it.
      ko: 오늘 약품이 어떤 효과를 낼지는 **운명 카드** 한 장이 정합니다. 약품은 카드를 보기 **전에** 놓아야 합니다.
    do:
      en: Nela is ill. Give her what help you can, then draw fate.
      ko: 넬라가 아픕니다. 할 수 있는 것을 해 준 뒤 운명 카드를 뽑으세요.
    view: supplies
    chance: [fever]
    offer: [serve item=meds, draw-fate]
    goal: [played draw-fate, state group.nela.illness == 0]
    solution: [serve who=nela item=meds, draw-fate]
    mistakes:
      - {play: [draw-fate], reply: {en: Meds in storage help nobody. It is too late once the card is up., ko: 저장고의 약은 소용없습니다. 카드를 뽑고 나면 늦습니다.}}
    hints:
      - {en: Meds are for illness., ko: 질병에는 약을 씁니다.}
    done:
      en: Both tokens worked, and are used up. Ignore the dice at the card's foot.
      ko: 붕대와 약 모두 효과를 내고 없어졌습니다. 카드 아래쪽의 주사위 표시는 무시합니다.
  - tell:
      en: Before or after fate, **alcohol** lowers misery by 1. Pure alcohol adds 1 fatigue, and moonshine 2.
      ko: 운명 카드 전이나 후에 **술**로 비참함을 1 내릴 수 있습니다. 100% 알코올은 피로를 1, 밀주는 2 올립니다.
    predict:
      en: Nela has no fatigue. What would she have after the moonshine?
      ko: 피로가 없는 넬라가 밀주를 마시면 피로는 얼마가 될까요?
    view: supplies
    mark: ["stock:moonshine"]
    play: [serve who=nela item=moonshine]
    answer: state group.nela.fatigue
    options:
      - {is: 0, reply: {en: Comfort has a price., ko: 위로에는 대가가 따릅니다.}}
      - {is: 1, reply: {en: That is pure alcohol. Moonshine is rougher., ko: 그것은 100% 알코올입니다. 밀주는 피로가 더 오릅니다.}}
      - 2
    hints:
      - {en: The shelf shows what it does., ko: 효과는 선반에 나와 있습니다.}
    done:
      en: The night is over, so that fatigue would cost her actions today.
      ko: 밤이 끝난 뒤라 그 피로만큼 오늘의 행동이 줄어듭니다.
  - tell:
      en: Then draw **two narrative actions**, choose one, and shuffle the other back.
      ko: 이어서 **이야기 행동 2장**을 뽑아 1장을 고르고 나머지는 다시 섞습니다.
    do:
      en: Keep the moonshine. Lower Nela's misery with a card instead.
      ko: 밀주는 아껴 두고 카드로 넬라의 비참함을 내리세요.
    view: day
    chance: [window-box, old-songs]
    offer: [draw-stories, story]
    goal: [state group.nela.misery == 1]
    solution: [draw-stories, story card=old-songs]
    mistakes:
      - {play: [draw-stories, story card=window-box], reply: {en: "You get only one of the two, and that was the vegetable.", ko: 한 장만 고를 수 있는데 야채를 골랐습니다.}}
    hints:
      - {en: "Click the deck, then read both cards.", ko: 더미를 누른 뒤 두 장을 읽어 보세요.}
    done:
      en: "The journal passes twice at dawn: after fate, and after this."
      ko: 새벽에는 운명 카드 뒤와 이야기 행동 뒤에 한 번씩 일지를 넘깁니다.
  - tell:
      en: Fate may **replace a location**. It leaves the game, and those farther away each slide one slot nearer.
      ko: 운명 카드는 **지역을 교체**하기도 합니다. 그 지역은 제거하고, 더 먼 지역을 한 칸씩 당깁니다.
    predict:
      en: Fate replaces the near location. Which slot does the new card fill?
      ko: 근거리 지역을 교체합니다. 새 카드는 어느 칸에 놓일까요?
    position: {from: board-dawn, actions: [come-home]}
    view: day
    chance: [front-moves, gardens]
    play: [draw-fate]
    which: "state locations.{} == gardens"
    options:
      - {is: 0, at: "slot:near", reply: {en: The bakery slides into that gap., ko: 그 자리에는 빵집이 내려옵니다.}}
      - {is: 1, at: "slot:middle", reply: {en: The depot slides into that slot., ko: 그 자리에는 전차 차고가 내려옵니다.}}
      - {is: 2, at: "slot:far"}
    hints:
      - {en: "Slide the other two first. Which slot is empty?", ko: "나머지 둘을 먼저 당겨 보세요. 어느 칸이 비나요?"}
    done:
      en: New places start far away, and drift nearer as the days pass.
      ko: 새 지역은 원거리에서 시작해 날이 갈수록 가까워집니다.
  - tell:
      en: Dara has the only bandages, but now Ivo is hurt worse.
      ko: 하나뿐인 붕대는 다라에게 놓여 있는데, 이보가 더 크게 다쳤습니다.
    do:
      en: Try to give them to him.
      ko: 이보에게 붕대를 줘 보세요.
    position: {from: board-first-morning, state: {day: 3, stage: medicine, group!: {dara: {wounds: 1, medicine: {bandages: 1}}, ivo: {wounds: 3}, nela: {}}}}
    view: supplies
    mark: ["serve:ivo.bandages"]
    offer: [serve who=ivo item=bandages]
    goal: [refused dawn.assigned]
    solution: [serve who=ivo item=bandages]
    hints:
      - {en: Click the ringed plate., ko: 표시된 접시를 누르세요.}
    done:
      en: Medicine on a card **stays there**. It cannot be moved, traded or stolen, and is lost with its character.
      ko: 한번 놓은 약품은 **그대로 남습니다**. 옮기거나 거래하거나 빼앗길 수 없고, 그 캐릭터를 잃으면 함께 잃습니다.
  - tell:
      en: "**Herbal meds** do not count as meds. The Fever card adds 1 illness to anyone ill without meds."
      ko: "**약초**는 약으로 치지 않습니다. 열병 카드는 약이 없는 환자의 질병을 1 올립니다."
    predict:
      en: Fever is drawn. Whose illness rises?
      ko: 열병이 나왔습니다. 누구의 질병이 오를까요?
    position: {from: board-first-morning, state: {day: 3, stage: medicine, group!: {dara: {illness: 1, medicine: {meds: 1}}, ivo: {wounds: 1}, nela: {illness: 1, medicine: {herbal-meds: 1}}}}}
    view: supplies
    reveal: supplies
    chance: [fever]
    play: [draw-fate]
    which: "state group.{}.illness == 2"
    options:
      - {is: dara, at: "person:dara", reply: {en: "She has meds, and gets better.", ko: 다라는 약이 있어서 낫습니다.}}
      - {is: ivo, at: "person:ivo", reply: {en: "He is wounded, not ill.", ko: 이보는 다쳤을 뿐 아프지는 않습니다.}}
      - {is: nela, at: "person:nela"}
    hints:
      - {en: Two are ill. See what is on their plates., ko: 환자는 둘입니다. 접시에 놓인 것을 보세요.}
    done:
      en: Herbal meds help only on a card that names them.
      ko: 약초는 카드에 약초라고 적혀 있을 때만 듣습니다.
  - do:
      en: Fever may come again, and punish anyone ill without meds. Make sure that everyone survives it, then draw fate.
      ko: 약 없는 환자를 악화시키는 열병이 또 나올지 모릅니다. 그래도 모두 살아남게 해 둔 뒤 운명 카드를 뽑으세요.
    position: {from: board-first-morning, state: {day: 3, stage: medicine, storage!: {meds: 1, herbal-meds: 1}, group!: {dara: {illness: 1}, ivo: {illness: 3}, nela: {illness: 2}}}}
    view: supplies
    reveal: supplies
    chance: [fever]
    offer: [serve item=meds|herbal-meds, draw-fate]
    within: 3
    goal: [played draw-fate, count group == 3]
    solution: [serve who=ivo item=meds, draw-fate]
    mistakes:
      - {play: [serve who=ivo item=herbal-meds, draw-fate], when: [state lost has ivo], reply: {en: "At illness 3, Ivo needed the real meds.", ko: 질병 3인 이보에게는 진짜 약이 필요했습니다.}}
      - {play: [serve who=nela item=meds], when: [played serve who=dara|nela item=meds], reply: {en: "Now they cannot be moved, and someone needed them more.", ko: "이제 옮길 수 없는데, 더 급한 사람이 있습니다."}}
    hints:
      - {en: "Who is one step from level 4?", ko: "레벨 4가 코앞인 사람은 누구인가요?"}
    done:
      en: Fever came. The others are worse, but everyone is alive.
      ko: 열병이 나왔습니다. 둘은 나빠졌지만 모두 살았습니다.
