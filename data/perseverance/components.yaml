version: 1
parts:
  start:
    name: {en: the starting resources, ko: 시작 자원}
    standing: summary
    figures: {food: 1, scrap: 1, story: 2, light: 1}
  start_followers:
    name: {en: the starting followers, ko: 시작 팔로워 수}
    standing: assumed
    figures: 10
  pool:
    name: {en: the pool for four players, ko: 4인의 주사위 개수}
    standing: summary
    figures: 14
  small_pools:
    name: {en: the pools for two and three players, ko: 2인과 3인의 주사위 개수}
    standing: assumed
    figures: {2: 10, 3: 12}
  rounds:
    name: {en: the number of Assemblies, ko: 어셈블리 횟수}
    standing: summary
    figures: 3
  rounds_for_two:
    name: {en: the number of Assemblies for two players, ko: 2인의 어셈블리 횟수}
    standing: outside
    source: {en: the publisher's overview and a review, ko: 출판사의 게임 소개와 리뷰}
    figures: 2
  faces:
    name: {en: the dice faces, ko: 주사위 면}
    standing: assumed
    figures: [gather, scout, drill, talk, build, guard]
  spaces:
    name: {en: the spaces' icons and dinosaurs, ko: 칸의 아이콘과 공룡}
    standing: assumed
    figures:
      rations-1: {zone: sustenance, action: rations, icon: gather, dinosaurs: [raptor]}
      rations-2: {zone: sustenance, action: rations, dinosaurs: [raptor, trampler]}
      patrol-1: {zone: sustenance, action: patrol, icon: scout, dinosaurs: [raptor]}
      patrol-2: {zone: sustenance, action: patrol, icon: scout, dinosaurs: [raptor, raptor]}
      pub-1: {zone: sustenance, action: pub, icon: talk, dinosaurs: [raptor]}
      pub-2: {zone: sustenance, action: pub, icon: talk, dinosaurs: [raptor, trampler]}
      training-1: {zone: military, action: training, icon: drill, dinosaurs: [raptor]}
      training-2: {zone: military, action: training, icon: drill, dinosaurs: [trampler]}
      training-3: {zone: military, action: training, icon: drill, dinosaurs: [raptor, raptor]}
      training-4: {zone: military, action: training, dinosaurs: [raptor, trampler]}
      politics-1: {zone: expansion, action: politics, icon: talk, dinosaurs: [raptor]}
      politics-2: {zone: expansion, action: politics, icon: talk, dinosaurs: [raptor, raptor]}
      settle-1: {zone: expansion, action: settle, icon: build, dinosaurs: [trampler]}
      settle-2: {zone: expansion, action: settle, icon: build, dinosaurs: [raptor, trampler]}
      supply-1: {zone: expansion, action: supply, icon: gather, dinosaurs: [raptor]}
      supply-2: {zone: expansion, action: supply, icon: gather, dinosaurs: [raptor, raptor]}
      salvage-1: {zone: protection, action: salvage, icon: gather, dinosaurs: [raptor]}
      salvage-2: {zone: protection, action: salvage, dinosaurs: [raptor, trampler]}
      fortify-1: {zone: protection, action: fortify, icon: guard, dinosaurs: [raptor]}
      fortify-2: {zone: protection, action: fortify, icon: guard, dinosaurs: [trampler]}
      fortify-3: {zone: protection, action: fortify, icon: guard, dinosaurs: [raptor, raptor]}
  room:
    name: {en: the room in columns and zones, ko: 열과 구역의 자리 수}
    standing: assumed
    figures: {columns: 2, dinosaurs: 3, traps: 2, walls: 1, defenders: 2, settlements: 6}
  turning:
    name: {en: the price of turning a die, ko: 주사위 면을 바꾸는 비용}
    standing: outside
    source: {en: a pre-release preview, ko: 출시 전 프리뷰}
    figures: 1
  rival:
    name: {en: the price of a rival's die, ko: 상대 주사위의 비용}
    standing: outside
    source: {en: a pre-release preview, ko: 출시 전 프리뷰}
    figures: 2
  yields:
    name: {en: what the actions give, ko: 액션으로 얻는 것}
    standing: summary
    figures:
      rations: {food: 2}
      supply: {scrap: 1, food: 1}
      salvage: {scrap: 2}
      pub: {story: 1}
      politics-pool: {followers: 1}
      politics-board: {followers: 2}
      recruit: {light: 1}
      feed: {light: 1}
      arm: {heavy: 1}
      story: {story: 1}
      baited-trap: {valor: 1}
      grand-wall: {followers: 2}
  prices:
    name: {en: the amounts that actions cost, ko: 액션 비용의 개수}
    standing: assumed
    figures:
      feed: {food: 1}
      arm: {scrap: 1}
      upgrade: {story: 1}
      deploy: {story: 1}
      politics-pool: {food: 1}
      politics-board: {food: 1, story: 1}
      settle-one: {food: 1}
      settle-two: {food: 1, scrap: 1, story: 1}
      baited-trap: {food: 1}
      wall: {scrap: 1}
      grand-wall: {scrap: 1, story: 1}
  limits:
    name: {en: the numbers of options and soldiers, ko: 고르는 항목과 군인의 수}
    standing: summary
    figures: {training: 3, fortify: 2, upgrade: 2, deploy: 2}
  drilled:
    name: {en: the soldiers deployed by Training, ko: 훈련으로 배치하는 군인 수}
    standing: assumed
    figures: 1
  influence:
    name: {en: the story paid for influence, ko: 영향력의 스토리 비용}
    standing: summary
    figures: [0, 2, 4]
  bonuses:
    name: {en: the settlement bonuses, ko: 정착지 보너스}
    standing: assumed
    figures: {sustenance: {food: 1}, military: {light: 1}, expansion: {story: 1}, protection: {scrap: 1}}
  patrols:
    name: {en: the patrol cards, ko: 순찰 카드}
    standing: assumed
    figures:
      beach: {name: {en: Beach, ko: 해변}, soldiers: 1, stages: [{gain: {food: 2, followers: 1}}]}
      wreck: {name: {en: Wreck, ko: 난파선}, soldiers: 2, stages: [{gain: {scrap: 2, followers: 3}}]}
      nest: {name: {en: Nest, ko: 둥지}, soldiers: 1, stages: [{gain: {story: 1}, challenge: risky}]}
      lookout: {name: {en: Lookout, ko: 전망대}, soldiers: 2, stages: [{gain: {story: 2}, challenge: safe}]}
      river: {name: {en: River, ko: 강}, soldiers: 2, stages: [{gain: {food: 2}}, {gain: {followers: 5}}]}
      cave: {name: {en: Cave, ko: 동굴}, soldiers: 1, stages: [{gain: {scrap: 1}}, {gain: {story: 1, followers: 3}}]}
      volcano:
        name: {en: Volcano, ko: 화산}
        soldiers: 3
        stages: [{gain: {followers: 3}, challenge: risky}, {gain: {followers: 6}}]
  face_up:
    name: {en: the number of face-up patrol cards, ko: 펼쳐 두는 순찰 카드 수}
    standing: assumed
    figures: 3
  challenges:
    name: {en: the challenge cards, ko: 도전 카드}
    standing: assumed
    figures:
      rescue: {name: {en: Rescue, ko: 구조}, gain: {followers: 3}}
      tracks: {name: {en: Fresh Tracks, ko: 발자국}, gain: {valor: 1, followers: 1}}
      cache: {name: {en: Hidden Cache, ko: 숨은 창고}, gain: {food: 1, scrap: 1}}
  threat_die:
    name: {en: the threat die, ko: 위협 주사위}
    standing: assumed
    figures: [safe, safe, safe, safe, fail, fail]
  trap_die:
    name: {en: the trap die, ko: 함정 주사위}
    standing: assumed
    figures: [0, 0, 1, 1, 1, 2]
  wall_die:
    name: {en: the wall die, ko: 벽 주사위}
    standing: assumed
    figures: [0, 0, 0, 1, 1, 1]
  strength:
    name: {en: the kills of each defender, ko: 수비 병력의 처치 수}
    standing: summary
    figures: {light: 1, heavy: 2, leader: 2}
  losses:
    name: {en: the soldiers lost in an attack, ko: 공격에서 잃는 군인 수}
    standing: assumed
    figures: {held: 0, overrun: 1}
  damage:
    name: {en: the breach damage, ko: 침범 피해}
    standing: assumed
    figures: {raptor: {followers: 1}, trampler: {settlements: 1}}
  rewards:
    name: {en: the attack rewards, ko: 전투 보상}
    standing: assumed
    figures:
      tale: {price: {valor: 1}, gain: {story: 1}}
      scrap: {price: {safeguard: 1}, gain: {scrap: 1}}
      meat: {price: {valor: 1}, gain: {food: 1}}
      trust: {price: {safeguard: 1}, gain: {votes: 1}}
      praise: {price: {valor: 2}, gain: {followers: 2}}
      shelter: {price: {safeguard: 2}, gain: {followers: 4}, token: true}
      glory: {price: {valor: 2}, gain: {followers: 4}, token: true}
      veteran: {price: {valor: 2}, gain: {heavy: 1}, token: true}
  production:
    name: {en: the production reward, ko: 생산 보상}
    standing: summary
    figures: 2
  resources:
    name: {en: each zone's resource, ko: 구역별 자원}
    standing: assumed
    figures: {sustenance: food, military: light, expansion: story, protection: scrap}
  vote_payout:
    name: {en: the followers paid for votes, ko: 투표로 받는 팔로워 수}
    standing: assumed
    figures: [8]
  officer_zones:
    name: {en: each officer's zone, ko: 장교별 구역}
    standing: assumed
    figures: {mate: sustenance, security: military, steward: expansion, engineer: protection}
  officer_rates:
    name: {en: the officers' followers, ko: 장교의 팔로워 보너스}
    standing: summary
    figures: {mate: 1, security: 2, steward: 3, engineer: 1}
  mate_pieces:
    name: {en: the defence pieces that the Chief Mate counts, ko: 일등 항해사가 세는 디펜스 조각}
    standing: assumed
    figures: [defenders, traps, walls]
