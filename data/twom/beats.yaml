version: 1

who:
  say: {en: "Together you look after three civilians, in a damaged house in a city under siege.", ko: "포위된 도시의 부서진 집에 사는 민간인 세 명을 모두가 함께 돌봅니다."}
  position: {from: board-first-day, state: {leader: 1}}
  view: shelter
  frame: [roof, space:outside, space:g8]
win:
  say: {en: "You all win if just one of those three lives to see the ceasefire.", ko: "이 셋 중 한 명이라도 휴전까지 살아남으면 모두 함께 이깁니다."}
  rules: [group.win]
  position:
    from: board-first-morning
    state: {day: 11, group!: {dara: {hunger: 2, wounds: 1}}, lost: [ivo, nela]}
  play: [{do: draw-event, chance: [ceasefire]}]
  <<: &card {view: day, frame: [card], trim: [0, 0, 0, 70]}
  also: [{view: group, frame: [person:dara], trim: [0, 0, 0, 340]}]
  tells: [group.win]
  mark: []
turn:
  say: {en: "By day you repair the house; by night some go out for supplies while others guard the door.", ko: "낮에는 집을 고치고, 밤에는 일부가 물자를 구하러 간 사이 나머지가 문을 지킵니다."}
  rules: [day.phases]
  position: board-first-day
  view: day
  frame: [phase:day]
  trim: &phase [4, 0, 4, 4]
  also: [{frame: [phase:scavenging], trim: *phase}, {frame: [phase:raid], trim: *phase}]
  mark: []

beats:
  - rules: [group.shared, group.leader]
    say: {en: "Nobody owns a character: the Leader decides, holding the journal, which passes left many times a day.", ko: "캐릭터에는 주인이 없고, 하루에도 여러 번 왼쪽으로 넘어가는 일지를 든 리더가 결정합니다."}
    position: {from: board-first-morning, actions: [{do: draw-event, chance: [chapter-1]}]}
    play: [begin-day]
    view: day
    frame: [leader]
    passes: leader
  - rules: [day.phases]
    say: {en: "Every day runs through these seven phases, from morning to dawn.", ko: "하루는 아침부터 새벽까지 이 일곱 단계를 차례로 거칩니다."}
    position: board-first-day
    view: day
    frame: [phase:morning, phase:evening]
    trim: *phase
    also: [{frame: [phase:scavenging, phase:dawn], trim: *phase}]
    mark: []

  - rules: [setup.characters, group.win, setup.hunger]
    say: {en: "Our three starting characters begin on guard at hunger 2, and only they can win, never a newcomer.", ko: "시작 캐릭터 셋은 배고픔 2로 경계 칸에서 시작하고, 나중에 합류한 사람이 아니라 이들이 살아야 이깁니다."}
    position: board-first-day
    view: supplies
    frame: [person:dara]
    also: &others [{frame: [person:ivo]}, {frame: [person:nela]}]
    mark: []
  - rules: [state.levels]
    say: {en: "Five things wear a character down: fatigue, wounds, misery, hunger and illness, each with its own token.", ko: "피로, 상처, 비참함, 배고픔, 질병 다섯 가지 상태를 각각의 토큰으로 표시합니다."}
    position: {from: board-first-morning, state: {day: 2, group.nela: {fatigue: 1, wounds: 1, misery: 1, hunger: 2, illness: 1}}}
    play: [{do: draw-event, chance: [bad-news, nela]}]
    view: group
    frame: [token:nela.fatigue, token:nela.misery]
    also: [{frame: [token:nela.hunger, token:nela.illness]}]
    mark: [token:nela.misery]
  - rules: [state.level-four]
    say: {en: "Level 4 of anything but fatigue, and that character is gone.", ko: "피로를 뺀 어느 상태든 레벨 4가 되면 그 캐릭터를 잃습니다."}
    note: {en: "Nela is at hunger 3, and gets nothing to eat.", ko: "배고픔 3인 넬라가 아무것도 먹지 못합니다."}
    position: {from: board-dusk, state: {stage: food, group: {dara: {fed: true}, ivo: {fed: true}, nela: {hunger: 3}}}}
    play: [end-meal]
    view: supplies
    frame: [person:dara]
    also: *others
    tells: [state.level-four]
    mark: [person:nela]

  - rules: [setup.decks, setup.events]
    say: {en: "We deal three locations, and stack the event deck, our calendar: three chapters, and then the endings.", ko: "지역 세 장을 펴고, 챕터 셋과 엔딩으로 이어지는 이벤트 더미를 달력처럼 쌓습니다."}
    position: board-first-day
    view: day
    frame: [locations]
    also: [{frame: ["day:*"]}]
    mark: []
  - rules: [morning.event, morning.objective]
    say: {en: "Each morning, resolve one event and add its cold tokens; a chapter's objective pays or hurts when it ends.", ko: "아침마다 이벤트 한 장을 해결하고 추위 토큰을 놓으며, 챕터 목표는 그 챕터가 끝날 때 정산합니다."}
    position: {from: board-first-morning, state: {day: 2, chapter: chapter-1}}
    play: [{do: draw-event, chance: [frost]}]
    <<: *card
    also: [{frame: [cold, objective]}]
    mark: [cold]

  - rules: [action.count]
    say: {en: "A character has three actions a day, less the black marks on their one worst token.", ko: "하루 행동은 세 번이고, 가장 나쁜 토큰 하나의 검정 마커만큼 줄어듭니다."}
    position: {from: board-first-morning, state: {day: 2, group!: {dara: {fatigue: 1, hunger: 2}, ivo: {}, nela: {}}}}
    play: [{do: draw-event, chance: [shelling, dara]}]
    view: group
    picks: [person:dara]
    frame: [token:dara.fatigue]
    also: [{frame: [token:dara.hunger]}, {frame: [person:dara], trim: [12, 412, 12, 8]}]
    mark: [token:dara.fatigue]
  - rules: [action.rounds, action.one-per-space]
    say: {en: "In each action round, place everyone first, one to a space, and only then resolve them all.", ko: "행동 라운드마다 먼저 모두를 한 칸에 한 명씩 배치하고, 그다음에 한꺼번에 해결합니다."}
    position: {from: board-first-day, actions: [place who=dara at=u5, place who=ivo at=u6, build who=nela fitting=bed at=g6]}
    play: [{do: resolve, chance: [scrap, suitcase]}]
    view: shelter
    frame: [space:u5, space:u6]
    trim: &room [2, 2, 2, 2]
    also: [&bed {frame: [space:g6], trim: *room}]
    mark: []
  - rules: [action.poke-about]
    say: {en: "Any number may poke about instead, each rolling for one to four wood or components.", ko: "뒤지기는 몇 명이든 할 수 있고, 각자 주사위를 굴려 나무나 부품을 1~4개 얻습니다."}
    position: {from: board-first-day, actions: [poke who=dara take=wood, idle who=ivo, idle who=nela]}
    play: [{do: resolve, chance: [7]}]
    view: shelter
    frame: [space:poke]
    trim: *room
    also: [&materials {frame: [stored:wood, stored:components], trim: [1, 0, 1, 0]}]
    tells: [action.poke-about]
    mark: [stored:wood]
  - rules: [action.outside]
    say: {en: "Going outside always brings a visitor, but first roll the d10: on a 1, a sniper deals 2 wounds.", ko: "야외에 나가면 늘 방문자를 만나는데, 먼저 D10을 굴려 1이면 저격수에게 상처 2를 입습니다."}
    position: {from: board-first-day, actions: [idle who=ivo, idle who=nela, place who=dara at=outside]}
    play: [{do: resolve, chance: [1, neighbour]}]
    view: shelter
    frame: [space:outside]
    trim: *room
    also: [&dara {view: supplies, frame: [person:dara]}]
    tells: [action.outside]
    mark: []

  - rules: [shelter.move, shelter.obstacles]
    say: {en: "Move freely along floors and ladders, but rubble, bars, locked doors and holes block everything behind them.", ko: "같은 층과 사다리로는 마음껏 다니지만, 돌무더기, 창살, 잠긴 문, 구멍 너머로는 못 갑니다."}
    note: {en: Ivo wants the furniture behind the rubble., ko: 이보가 돌무더기 너머의 가구로 가려고 합니다.}
    position: board-first-day
    play: [place who=ivo at=g8]
    view: shelter
    <<: &guard {frame: [space:guard], trim: *room}
    also: [{frame: [space:g7, space:g8], trim: *room}]
    mark: [space:g7]
  - rules: [action.shelter-card, action.rubble]
    say: {en: "A character turns over a shelter card, with any tool it needs; on rubble, a helper replaces the shovel.", ko: "거주지 카드는 필요한 도구를 가진 캐릭터가 뒤집어 해결하고, 돌무더기는 삽 대신 둘이서 치워도 됩니다."}
    position: {from: board-first-day, state: {storage.shovel: null}, actions: [place who=dara at=g7, place who=ivo at=g7, idle who=nela]}
    play: [{do: resolve, chance: [planks]}]
    view: shelter
    frame: [space:g7, space:g8]
    trim: *room
    also: [*materials]
    mark: [space:g7]
  - rules: [action.lockpick]
    say: {en: "A lockpick opens a locked door on a d10 of 4 or more, and only then is used up.", ko: "잠긴 문은 자물쇠 핀이 있고 D10이 4 이상이면 열리며, 그때만 핀을 버립니다."}
    house: {ruling.lockpick: {en: "A lockpick opens a locked door on a d10 of 4 or more, and you keep it.", ko: "잠긴 문은 자물쇠 핀이 있고 D10이 4 이상이면 열리며, 핀은 저장고로 돌아갑니다."}}
    position: {from: board-first-day, actions: [idle who=ivo, idle who=nela]}
    play: [place who=dara at=u3, {do: resolve, chance: [4, closet]}]
    view: shelter
    frame: [space:u2, space:u3]
    trim: *room
    also: [{frame: [stored:lockpick], trim: [1, 0, 1, 0]}]
    tells: [action.lockpick]
    mark: [space:u3]

  - rules: [setup.fittings, action.build]
    say: {en: "To build, put a character and any green-cornered fitting on an empty space, and pay its cost.", ko: "초록 모서리 설비는 무엇이든, 빈 칸에 캐릭터와 함께 놓고 비용을 내서 짓습니다."}
    position: {from: board-first-day, actions: [idle who=dara, idle who=ivo]}
    play: [build who=nela fitting=bed at=g6, resolve]
    view: box
    frame: [fitting:bed]
    trim: [1, 0, 1, 0]
    also: [{<<: *bed, view: shelter}, {<<: *materials, view: shelter}]
    mark: [space:g6]
  - rules: [action.new-idea]
    say: {en: "One action on New Idea makes two more fittings available to build.", ko: "새 아이디어 칸에서 행동을 한 번 쓰면 지을 수 있는 설비가 두 장 늘어납니다."}
    position: {from: board-first-day, actions: [idle who=dara, idle who=ivo, place who=nela at=idea]}
    play: [resolve, choose-idea fitting=still, choose-idea fitting=radio]
    view: shelter
    frame: [space:idea]
    trim: *room
    also: [{view: box, frame: [fitting:still, fitting:radio], trim: [1, 0, 1, 0]}]
    mark: [fitting:still, fitting:radio]
  - rules: [action.fitting]
    say: {en: "Using a fitting is an action: pay what it asks, and store what it makes.", ko: "설비 사용도 행동 하나로, 필요한 것을 내고 만든 것은 저장고에 넣습니다."}
    position: {from: board-first-day, state: {built: {g6: collector}, storage!: {water: 1, filter: 1}}, actions: [idle who=dara, idle who=ivo]}
    play: [place who=nela at=g6, resolve]
    view: shelter
    <<: *bed
    also: [{frame: [stored:water, stored:filter]}]
    mark: [stored:water]
  - rules: [action.board-up]
    say: {en: "An action and some wood board up a hole, though nobody can pass it.", ko: "행동 한 번과 나무로 구멍을 막을 수 있지만, 여전히 지나갈 수는 없습니다."}
    position: {from: board-first-day, actions: [idle who=dara, idle who=ivo]}
    play: [place who=nela at=u7, resolve]
    view: shelter
    frame: [space:u7]
    trim: *room
    also: [{frame: [stored:wood], trim: [1, 0, 1, 0]}]
    mark: []

  - rules: [dusk.water]
    say: {en: "At dusk each character drinks one water, or rolls for more hunger or more misery.", ko: "해질녘에는 물을 하나씩 마시고, 못 마시면 주사위를 굴려 배고픔이나 비참함이 오릅니다."}
    position: {from: board-dusk, state: {storage!: {water: 2}}, actions: [serve who=dara item=water, serve who=ivo item=water]}
    play: [{do: end-water, chance: [8]}]
    view: supplies
    frame: [person:dara, serve:dara.water]
    also: [{frame: [person:nela], trim: [0, 0, -68, 0]}]
    tells: [dusk.water]
    mark: [person:nela]
  - rules: [dusk.food]
    say: {en: "Then food: none raises hunger by 1, a vegetable holds it, raw food lowers 1, canned food 2.", ko: "배고픔은 굶으면 1 오르고, 야채는 그대로, 날음식은 1, 통조림은 2 내려갑니다."}
    position: {from: board-dusk, state: {stage: food}}
    play: [serve who=dara item=canned-food, serve who=ivo item=raw-food, end-meal]
    view: supplies
    frame: [stock:vegetable, stock:canned-food]
    trim: [3, 0, 3, 0]
    also: [*dara, {frame: [person:ivo]}, {frame: [person:nela]}]
    mark: []

  - rules: [evening.assign, evening.bed, evening.floor]
    say: {en: "In the evening each sleeps, guards or scavenges: a bed clears one sleeper's fatigue, and the floor removes 2.", ko: "저녁에는 잠자기, 경계, 수집 중 하나를 맡는데, 1인용 침대는 피로를 모두, 바닥은 2만큼 풉니다."}
    position: board-evening
    play: [assign who=dara to=guard, assign who=ivo to=floor, assign who=nela to=g6]
    view: shelter
    <<: &door {frame: [space:outside, space:guard], trim: *room}
    also: &beds [{frame: [space:floor], trim: *room}, *bed]
    mark: [space:floor, space:g6]
  - rules: [evening.guard, evening.no-guard, evening.scavenge]
    say: {en: "Guards, and up to three scavengers, gain 1 fatigue each; with no guard, the game is lost.", ko: "경계와 수집(세 명까지)은 각자 피로가 1 오르고, 아무도 경계를 서지 않으면 게임에서 집니다."}
    position: board-evening
    play: [assign who=dara to=guard, assign who=ivo to=scavenge, assign who=nela to=scavenge]
    view: shelter
    <<: *door
    mark: []

  - rules: [scavenge.location, scavenge.deck]
    say: {en: "Scavengers all go to one location, and face as many exploration cards as its slot says, one by one.", ko: "수집조는 모두 한 지역으로 가서, 그 칸에 적힌 만큼의 탐색 카드를 한 장씩 해결합니다."}
    position: board-setting-out
    play: [go to=middle, set-out]
    view: day
    frame: [locations]
    also: [{view: night, frame: [unknown]}]
    tells: [scavenge.deck]
    mark: [slot:middle]
  - rules: [noise.track, noise.roll]
    say: {en: "Cards move the noise; when one calls for a roll, a d10 at or below the noise means an encounter.", ko: "소음은 카드에 따라 오르내리고, 카드가 시켜서 굴린 D10이 소음 이하면 누군가와 마주칩니다."}
    note: {en: "Noise starts at 1, and goes back there after an encounter. Here the card adds 1 before the roll.", ko: "소음은 1에서 시작하고, 누군가와 마주치면 1로 돌아갑니다. 여기서는 굴리기 전에 카드가 소음을 1 올립니다."}
    position: {from: board-exploring, state: {noise: 4}}
    play: [{do: explore, chance: [stairs, 3, owner]}]
    view: night
    frame: [card]
    also: [&noise {frame: [noise], trim: [0, 0, 318, 0]}]
    tells: [noise.roll]
    mark: []
  - rules: [scavenge.return-cards]
    say: {en: "Some cards make you return unseen cards, and an empty deck ends the exploring.", ko: "남은 카드를 보지 않고 되돌려 놓게 하는 카드도 있고, 더미가 비면 탐색이 끝납니다."}
    position: board-exploring
    play: [{do: explore, chance: [detour]}]
    view: night
    frame: [unknown]
    also: [{frame: [card]}]
    mark: [unknown]

  - rules: [scavenge.findings, scavenge.equipment]
    say: {en: "Weapons, tools and goods that you pack, and all that you find, wait in the findings until carried home.", ko: "챙겨 간 무기, 도구, 물품과 찾은 것은 집에 가져올 때까지 한곳에 따로 모아 둡니다."}
    position: {from: board-exploring, state: {findings!: {shovel: 1}}}
    play: [{do: explore, chance: [room, sack]}]
    view: night
    <<: &findings {frame: [findings], trim: [0, 0, 275, 90]}
    mark: []
  - rules: [scavenge.carry, scavenge.resources]
    say: {en: "Carry home no more weight than your inventories total, and fill spare room with wood, components or water.", ko: "보관함 수치의 합만큼의 무게만 가져오고, 남는 자리는 나무, 부품, 물로 채울 수 있습니다."}
    position: {from: board-haul, state: {findings!: {shovel: 1, canned-food: 4}}}
    play: [gather item=water, gather item=wood]
    view: night
    frame: [person:ivo]
    also: [*findings]
    mark: [found:water, found:wood]

  - rules: [raid.timing, raid.arm]
    say: {en: "The raid comes while the scavengers are out, and each guard may first take one weapon left at home.", ko: "습격은 수집조가 없는 사이에 오고, 경계자마다 집에 남은 무기를 먼저 하나 들 수 있습니다."}
    position: board-raid
    play: [arm who=dara weapon=knife]
    view: raid
    frame: [person:dara, person:ivo]
    also: [{frame: [weapon:knife, weapon:hatchet]}]
    mark: [weapon:knife]
  - rules: [raid.loss, raid.wounds]
    say: {en: "The raid card takes things from storage, and deals wounds that the guards share.", ko: "습격 카드만큼 저장고의 물건을 잃고, 상처는 경계자들이 나눠 받습니다."}
    position: board-raid
    play: [{do: draw-raid, chance: [looters]}]
    view: raid
    frame: [raid, raid:wound]
    mark: [raid:loss, raid:wound]
  - rules: [raid.defend, raid.board-up]
    say: {en: "Each guard rolls their weapon's die, and each icon, like each board-up, prevents one loss or one wound.", ko: "경계자마다 무기에 맞는 주사위를 굴리고, 아이콘과 나무가림막 하나마다 손실이나 상처 하나를 막습니다."}
    position: {from: board-raid, actions: [arm who=dara weapon=knife, {do: draw-raid, chance: [looters]}, {do: defend, chance: [2]}, keep]}
    play: [block what=wound]
    view: raid
    frame: [raid:loss, raid:boards]
    also: [{frame: [person:dara]}, {frame: [throw:dara]}]
    mark: [raid:wound]
  - rules: [combat.dice, combat.prowess]
    say: {en: "Roll grey unarmed, yellow with a melee weapon, red with a firearm; each point of prowess allows one reroll.", ko: "맨손은 회색, 근접 무기는 노란색, 총기는 빨간색을 굴리고, 실력만큼 다시 굴릴 수 있습니다."}
    position: {from: board-raid, actions: [arm who=dara weapon=knife, {do: draw-raid, chance: [looters]}, {do: defend, chance: [miss]}]}
    play: [{do: reroll die=1, chance: [2]}]
    view: raid
    frame: [person:dara]
    also: [{frame: [throw:dara]}]
    mark: []
  - rules: [raid.crime-wave]
    say: {en: "After each raid, shuffle two red-cornered cards into their decks: the nights get worse.", ko: "습격이 끝날 때마다 빨간 모서리 카드 두 장을 더미에 섞어 넣어, 밤이 점점 험해집니다."}
    position: {from: board-raid, state: {stage: crime, leader: 1}}
    play: [{do: crime-wave mix=both, chance: [gang, thugs]}]
    view: day
    frame: [aside]
    mark: []

  - rules: [dawn.return]
    say: {en: "At dawn the scavengers come home, and their haul goes into storage.", ko: "새벽에 수집조가 돌아오면 가져온 것을 저장고에 넣습니다."}
    position: {from: board-dawn, state: {storage!: {wood: 2}, findings!: {wood: 2, canned-food: 1, meds: 1}}}
    play: [come-home]
    view: shelter
    <<: *door
    also: [{frame: ["stored:*"], trim: [-66, 0, 0, 0]}]
    mark: []
  - rules: [dawn.medicine, dawn.fate]
    say: {en: "Hand out bandages and meds, and then draw one fate card, which says what they do.", ko: "붕대와 약을 먼저 나눠 준 뒤 운명 카드 한 장을 뽑고, 그 효과는 카드가 정합니다."}
    note: {en: "The marks at the card's foot are only for fights.", ko: "카드 아래쪽의 표시는 전투에서만 씁니다."}
    position: {from: board-dawn, state: {leader: 1}, actions: [come-home, serve who=dara item=bandages]}
    play: [{do: draw-fate, chance: [mending]}]
    <<: *card
    also: [{view: supplies, frame: [person:dara, serve:dara.bandages]}]
    mark: []
  - rules: [dawn.narrative]
    say: {en: "Then draw two narrative action cards, and choose one.", ko: "그다음 이야기 행동 카드 두 장을 뽑아 하나를 고릅니다."}
    position: {from: board-first-morning, state: {stage: narrative}}
    play: [{do: draw-stories, chance: [window-box, old-songs]}]
    view: day
    frame: [card, "story:*"]
    mark: []

first_round:
  - by: next
    say: {en: "{name}, take the journal, turn up the first event and read it aloud.", ko: "{name} 님, 일지를 들고 첫 이벤트를 펼쳐 소리 내어 읽으세요."}
    note: {en: "The first Leader is picked at random. These screens start from the first name, and pass the journal down the list.", ko: "첫 리더는 무작위로 정합니다. 이 화면은 첫 번째 이름부터 순서대로 일지를 넘긴다고 보고 진행합니다."}
    needs: [group.shared, group.leader, setup.characters, group.win, setup.hunger, morning.event, morning.objective]
    position: board-first-morning
    play: [{do: draw-event, chance: [chapter-1]}]
    <<: *card
  - by: next
    say: {en: "{name} leads the first action round: place all three characters, and then resolve them.", ko: "{name} 님이 첫 행동 라운드의 리더이니, 세 명을 모두 배치한 뒤 해결하세요."}
    needs: [action.count, action.rounds, action.one-per-space, shelter.move, shelter.obstacles, action.shelter-card, action.rubble,
            setup.fittings, action.build, action.poke-about, action.lockpick]
    position: board-first-day
    play: [place who=dara at=u5, place who=ivo at=u6, build who=nela fitting=bed at=g6]
    view: shelter
    <<: *guard
    also: [*bed, {frame: [space:u5, space:u6], trim: *room}]
  - by: next
    say: {en: "{name} leads the second round, which at hunger 2 is everyone's last.", ko: "{name} 님이 둘째 라운드의 리더이고, 배고픔이 2이면 이것이 마지막 행동입니다."}
    note: {en: "Check the black marks on your own hunger tokens. If anyone has a third action, play one more round.", ko: "실제 배고픔 토큰의 검정 마커를 확인하세요. 세 번째 행동이 남은 캐릭터가 있으면 한 라운드를 더 합니다."}
    rules: [action.count]
    needs: [action.fitting, action.new-idea, action.board-up, action.outside]
    position: board-first-day
    play: [place who=dara at=g7, place who=ivo at=u7, place who=nela at=idea]
    view: shelter
    frame: [space:guard, space:idea]
    trim: *room
    also: [{frame: [space:g7], trim: *room}, {frame: [space:u7], trim: *room}]
    mark: []
  - by: next
    say: {en: "{name} leads at dusk: hand out water, and then food.", ko: "해질녘의 리더 {name} 님, 물을 나눠 준 다음 음식을 나눠 주세요."}
    needs: [dusk.water, dusk.food]
    position: board-dusk
    play: [serve who=dara item=water]
    view: supplies
    frame: [stock:water, stock:canned-food]
    trim: [3, 0, 3, 0]
    also: [{frame: [person:dara, serve:dara.water]}]
  - by: next
    say: {en: "{name} leads the evening: try one guard, one sleeper and one scavenger.", ko: "저녁의 리더 {name} 님, 경계와 잠자기와 수집을 한 명씩 맡겨 보세요."}
    needs: [evening.assign, evening.bed, evening.floor, evening.guard, evening.no-guard, evening.scavenge]
    position: board-evening
    play: [assign who=dara to=guard, assign who=ivo to=scavenge, assign who=nela to=g6]
    view: shelter
    <<: *door
    also: *beds
  - by: next
    say: {en: "{name} leads the way out: choose a location, pack, and deal its exploration cards.", ko: "수집의 리더 {name} 님, 지역을 고르고 짐을 챙긴 뒤 탐색 카드를 쌓으세요."}
    needs: [scavenge.location, scavenge.equipment, scavenge.findings, scavenge.deck]
    position: board-setting-out
    play: [go to=near, pack item=shovel, set-out]
    view: day
    frame: [locations]
    also: [{<<: *findings, view: night}, {view: night, frame: [unknown]}]
    mark: [slot:near]
  - say: {en: "With noise at 1, turn up one card at a time, passing the journal after each, until none is left.", ko: "소음을 1에 두고, 더미가 빌 때까지 카드를 한 장씩 펼치고, 한 장이 끝날 때마다 일지를 넘기세요."}
    note: {en: "If you meet someone, teach fighting or trading then: Ask has the rules. Cards that are returned leave the deck unseen.", ko: "누군가와 마주치면 그때 전투나 거래를 설명하세요. 규칙은 질문에서 찾을 수 있습니다. 되돌려 놓는 카드는 보지 않고 더미에서 뺍니다."}
    rules: [scavenge.return-cards]
    needs: [noise.track, noise.roll]
    position: {from: board-exploring, state: {noise: 1}}
    play: [{do: explore, chance: [glass]}]
    view: night
    frame: [unknown]
    also: [{frame: [card]}, *noise]
    mark: []
  - say: {en: "Leader, choose the haul, shuffle the cards back, and pass the journal.", ko: "리더는 가져갈 것을 고르고, 카드를 다시 섞은 뒤 일지를 넘기세요."}
    rules: [scavenge.reshuffle]
    needs: [scavenge.carry, scavenge.resources]
    position: {from: board-haul, state: {findings!: {canned-food: 4, raw-food: 3, guitar: 1}}}
    play: [leave item=guitar]
    view: night
    frame: [person:ivo]
    also: [*findings]
    mark: []
  - say: {en: "Leader, arm the guard, draw the raid card and roll; afterwards, shuffle two red-cornered cards into their decks.", ko: "리더는 경계자를 무장시키고 습격 카드를 뽑아 굴린 뒤, 빨간 모서리 카드 두 장을 제 더미에 섞어 넣으세요."}
    rules: [raid.crime-wave]
    needs: [raid.timing, raid.arm, raid.loss, raid.wounds, raid.defend, combat.dice, combat.prowess, raid.board-up]
    position: board-raid
    play: [arm who=dara weapon=knife, {do: draw-raid, chance: [looters]}]
    view: raid
    frame: [raid, raid:wound]
    also: [{frame: [person:dara]}]
    mark: []
  - say: {en: "At dawn, store the haul, give any medicine, draw fate, and end the day with a narrative action.", ko: "새벽에 짐을 저장고에 넣고, 약품을 나눠 주고, 운명 카드를 뽑고, 이야기 행동을 고르면 첫날이 끝납니다."}
    needs: [dawn.return, dawn.medicine, dawn.fate, dawn.narrative]
    position: {from: board-dawn, state: {leader: 1}}
    play: [come-home, serve who=dara item=bandages, {do: draw-fate, chance: [mending]}]
    view: day
    frame: [phase:dawn]
    trim: *phase
    also: [*card]

remember:
  - {icon: leader, rule: group.shared, say: {en: "Everyone argues, and the Leader decides.", ko: "의견은 모두가, 결정은 리더가."}}
  - {icon: wounds, rule: state.level-four, say: {en: Level 4 of anything but fatigue is the end., ko: 피로 말고는 레벨 4가 되면 끝입니다.}}
  - {icon: fatigue, rule: action.count, say: {en: Only the worst token costs actions., ko: 행동은 가장 나쁜 토큰 하나만큼만 줄어듭니다.}}
  - {icon: water, rule: dusk.water, say: {en: Everyone needs water and food at dusk., ko: 해질녘마다 물과 음식이 필요합니다.}}
  - {icon: guard-space, rule: evening.no-guard, say: {en: Always leave a guard., ko: 경계는 반드시 한 명 이상 세우세요.}}
