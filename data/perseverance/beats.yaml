version: 1

who:
  say: {en: "Shipwrecked on an island of dinosaurs, you build one town together, and compete to lead it.", ko: "공룡이 사는 섬에 난파한 여러분은 마을 하나를 함께 세우면서 주도권을 놓고 겨룹니다."}
  position: midday
  frame: [column:sustenance-1, column:military-2, space:rations-1]
  trim: [0, 0, 0, 2]
win:
  say: {en: "Have the most followers after the last Assembly, and you win.", ko: "마지막 어셈블리가 끝났을 때 팔로워가 가장 많으면 이깁니다."}
  rules: [game.winner]
  position: {from: closing, state: {round: 3, players: {blue.followers: 68, red.followers: 74, green.followers: 59}}}
  play: [adjourn]
  view: score
  frame: [player:blue]
  trim: &heads [0, 0, 0, 118]
  also: [{frame: [player:red], trim: *heads}]
  tells: [game.winner]
  mark: []
turn:
  say: {en: "On your turn, place one die for its action, and then take one secondary action.", ko: "차례에는 주사위 하나를 놓아 그 칸의 액션을 하고, 두 번째 액션을 하나 더 합니다."}
  rules: [turn.order]
  position: landing
  play: [place die=neutral-gather space=rations-1, influence officer=mate]
  <<: &rations {frame: ["space:rations-*"], headroom: 22}
  also: [&mate {frame: [officer:mate], trim: &officer [2, 3, 2, 4]}]
  mark: [space:rations-1, officer:mate]

beats:
  - rules: [game.winner]
    say: {en: "Followers are your points, and come from actions such as Politics, and from each Assembly.", ko: "팔로워가 곧 승점이고, 정치 같은 액션과 어셈블리에서 얻습니다."}
    position: {from: landing, actions: [place die=neutral-talk space=politics-1]}
    play: [convert die=neutral-build]
    <<: &politics-spaces {frame: ["space:politics-*"], headroom: 22}
    also: [{view: score, frame: [player:blue], trim: *heads}]
    mark: []
  - rules: [setup.board]
    say: {en: "The town has four zones, each with dinosaurs at the top and your dice and settlements below.", ko: "마을은 네 구역이고, 구역마다 위에는 공룡이 오고 아래에는 주사위와 정착지를 놓습니다."}
    position: midday
    frame: [area:defence, space:rations-1]
    also: [{frame: ["zone:*"], trim: [0, 3, 0, 3]}]
    mark: []
  - rules: [setup.resources]
    say: {en: "You start with 1 food, 1 scrap, 2 story and a light soldier.", ko: "음식 1, 스크랩 1, 스토리 2와 경무장 군인 하나로 시작합니다."}
    position: landing
    view: score
    frame: [player:blue]
    mark: []
  - rules: [setup.pool]
    say: {en: "Everyone takes dice from one shared pool, where most are neutral and one is your colour.", ko: "주사위는 공용 풀에서 가져오는데, 대부분 중립이고 플레이어 색상은 하나씩입니다."}
    position: landing
    <<: {frame: [die:neutral-gather, die:neutral-scout], trim: [-82, 4, 3, 4]}
    also: [{frame: [die:neutral-drill, die:blue-talk], trim: &dice [3, 4, 3, 4]}]
    mark: [die:red-gather, die:green-drill, die:blue-talk]
  - rules: [turn.order]
    say: {en: "A turn goes: die, dinosaurs, action, secondary action, your patrol, and any attack.", ko: "차례는 주사위, 공룡, 액션, 두 번째 액션, 순찰, 공룡 공격 순서입니다."}
    position: landing
    play: [place die=neutral-gather space=rations-1, influence officer=mate]
    <<: &front {frame: ["column:sustenance-*"], trim: [0, 0, 2, -18]}
    also: [*rations, &gather {frame: [die:neutral-gather], trim: *dice}, *mate]
    mark: []

  - rules: [draft.match, draft.change]
    say: {en: "Take a die that shows your space's icon; only if none does, pay story to turn one.", ko: "칸의 아이콘과 같은 주사위를 가져오고, 풀에 없을 때만 스토리를 내고 하나를 그 면으로 돌립니다."}
    position: {from: landing, state: {pool: {neutral-build: null, yellow-build: null, neutral-guard: 1, yellow-guard: 1}}}
    play: [place die=neutral-scout space=settle-1]
    <<: &settle {frame: ["space:settle-*"], headroom: 22}
    also: [{frame: [die:red-gather, die:neutral-scout], trim: *dice}]
    mark: [space:settle-1]
    counts: [story]
  - rules: [draft.blank]
    say: {en: "When no die matches, a space with no icon takes any die for free.", ko: "맞는 주사위가 없을 때, 아이콘 없는 칸에는 아무 주사위나 공짜로 놓습니다."}
    position: landing
    play: [place die=neutral-scout space=rations-2]
    <<: *rations
    also: [{frame: [die:neutral-scout], trim: *dice}]
    mark: [space:rations-2]
  - rules: [draft.rival]
    say: {en: "You may use a rival's die, but it costs followers and still counts as theirs.", ko: "상대 색상 주사위도 쓸 수 있지만, 팔로워를 잃고 그 주사위는 여전히 상대 것입니다."}
    house: {ruling.rival-die: {en: "You may use a rival's die for free, but it still counts as theirs.", ko: "상대 색상 주사위도 공짜로 쓸 수 있지만, 그 주사위는 여전히 상대 것입니다."}}
    position: landing
    play: [place die=red-gather space=rations-1]
    <<: *rations
    also: [{frame: [die:red-gather], trim: *dice}, &blue {frame: [player:blue], trim: [2, 4, 2, 2]}]
    tells: [draft.rival]
    mark: [space:rations-1]

  - rules: [draft.must-act, draft.one-die]
    say: {en: "A space holds one die until after the Assembly, and you must be able to take its action.", ko: "한 칸에는 어셈블리가 끝날 때까지 주사위 하나만 놓고, 그 액션을 실제로 할 수 있어야 합니다."}
    note: {en: "The first space is taken, and Blue has no food to settle with on the second.", ko: "첫 칸은 이미 찼고, 둘째 칸은 파랑에게 음식이 없어서 정착을 할 수 없습니다."}
    position: {from: landing, state: {players.blue.food: 0, pool.neutral-gather: 2, dice.settle-1: neutral}}
    play: [place die=neutral-build space=settle-2]
    <<: *settle
    mark: [space:settle-2]
  - rules: [draft.dinosaurs, draft.same-zone]
    say: {en: "Before you act, the dinosaurs shown beside your die arrive in its zone.", ko: "액션을 하기 전에, 칸 옆에 그려진 공룡이 그 구역에 먼저 옵니다."}
    position: landing
    play: [place die=neutral-gather space=rations-2]
    <<: *rations
    also: [*gather, *front]
    mark: [space:rations-2]

  - rules: [action.rations, action.supply, action.salvage]
    say: {en: "Rations gives 2 food, Salvage gives 2 scrap, and Supply gives one of each.", ko: "배급에서는 음식 2개, 수거에서는 스크랩 2개, 보급에서는 하나씩을 얻습니다."}
    position: landing
    play: [place die=neutral-gather space=supply-1]
    <<: *rations
    also: [&salvage {frame: ["space:salvage-*"], headroom: 22}, {frame: ["space:supply-*"], headroom: 22}]
    mark: [space:supply-1]
    counts: &goods [food, scrap, story]
  - rules: [action.pub]
    say: {en: "The Pub gives you 1 story, and 1 more for each die of your colour.", ko: "주점에서는 스토리 1개에, 내 색상 주사위마다 1개를 더 얻습니다."}
    position: {from: landing, state: {pool: {neutral-gather: 2, blue-talk: null, blue-gather: 1}, dice.rations-1: blue}}
    play: [place die=neutral-talk space=pub-1]
    frame: ["space:pub-*"]
    headroom: 22
    also: [*rations, {frame: [die:blue-gather], trim: *dice}]
    mark: [space:pub-1]

  - rules: [action.training]
    say: {en: "At Training, choose three different options, to gain soldiers, make them heavy or deploy them.", ko: "훈련에서는 군인 얻기, 중무장시키기, 배치하기 같은 선택지 중 서로 다른 셋을 고릅니다."}
    house: {ruling.up-to: {en: "At Training, choose up to three different options, to gain soldiers, make them heavy or deploy them.", ko: "훈련에서는 군인 얻기, 중무장시키기, 배치하기 같은 선택지 중 서로 다른 것을 셋까지 고릅니다."}}
    position: {from: landing, actions: [place die=neutral-drill space=training-1]}
    play: [train option=recruit, train option=arm, train option=deploy soldier=heavy column=military-1]
    frame: [space:training-1, space:training-2]
    headroom: 22
    trim: [0, 0, 0, 3]
    also: [*blue, {frame: [column:military-1]}]
    mark: []
    counts: *goods
  - rules: [action.patrol]
    say: {en: "At Patrol, send soldiers out on a patrol card, one patrol at a time.", ko: "순찰에서는 순찰 카드에 군인을 올려 내보내는데, 한 번에 하나만 할 수 있습니다."}
    position: {from: landing, state: {players.blue.light: 2}, actions: [place die=neutral-scout space=patrol-1]}
    play: [{do: start-patrol card=river, chance: [cave]}]
    view: board
    frame: ["space:patrol-*"]
    headroom: 22
    also: [&patrol {view: patrol, frame: [player:blue]}]
    mark: []
  - rules: [action.fortify]
    say: {en: "At Fortify, choose two different options, to set traps and build walls.", ko: "요새화에서는 함정을 놓거나 벽을 쌓는 선택지 중 서로 다른 둘을 고릅니다."}
    house: {ruling.up-to: {en: "At Fortify, choose up to two different options, to set traps and build walls.", ko: "요새화에서는 함정을 놓거나 벽을 쌓는 선택지 중 서로 다른 것을 둘까지 고릅니다."}}
    position: {from: landing, state: {pool: {neutral-gather: 2, neutral-guard: 1}}, actions: [place die=neutral-guard space=fortify-1]}
    play: [fortify option=trap column=protection-1, fortify option=wall column=protection-1]
    frame: [space:fortify-1, space:fortify-2]
    headroom: 22
    trim: [0, 0, 0, 3]
    also: [{frame: [column:protection-1]}]
    mark: []
    counts: *goods

  - rules: [action.politics-pool, action.politics-board]
    say: {en: "At Politics, food makes a neutral pool die yours, or food and story a placed one; both earn followers.", ko: "정치에서는 음식으로 풀의, 음식과 스토리로 보드의 중립 주사위를 내 색상으로 바꾸고 팔로워를 얻습니다."}
    position: {from: landing, state: {pool.neutral-gather: 2, dice.rations-1: neutral}, actions: [place die=neutral-talk space=politics-1]}
    play: [claim space=rations-1]
    <<: *politics-spaces
    also: [*rations, *blue]
    mark: [space:rations-1]
    counts: *goods
  - rules: [action.settle-one, action.settle-two]
    say: {en: "At Settle, food places a settlement, with its bonus; scrap and story add a second, without one.", ko: "정착에서는 음식을 내고 정착지와 그 보너스를 얻으며, 스크랩과 스토리를 더 내면 보너스 없이 하나 더 놓습니다."}
    position: &settling {from: landing, actions: [place die=neutral-build space=settle-1]}
    play: [settle zone=expansion]
    <<: *settle
    also: [{frame: [zone:expansion], trim: &strip [2, 3, 2, 3]}]
    mark: [zone:expansion]
    counts: *goods
  - rules: [action.any-zone]
    say: {en: "What you build or deploy may go to any zone, wherever your die stands.", ko: "짓거나 배치하는 것은 주사위가 어디에 있든 아무 구역에나 놓을 수 있습니다."}
    house: {ruling.target-zone: {en: "What you build or deploy goes to the zone of this turn's die.", ko: "짓거나 배치하는 것은 이번 차례에 주사위를 놓은 구역에만 놓습니다."}}
    position: *settling
    play: [settle zone=sustenance]
    frame: [zone:sustenance]
    trim: *strip
    also: [*settle, {frame: [zone:military], trim: *strip}, {frame: [zone:protection], trim: *strip}]
    mark: [zone:sustenance]

  - rules: [second.choose]
    say: {en: "Then take one secondary action: influence an officer, send your leader, or deploy soldiers.", ko: "그다음 장교에 영향력 놓기, 리더 보내기, 군인 배치 중 하나를 두 번째 액션으로 합니다."}
    position: &placed {from: landing, actions: [place die=neutral-gather space=rations-1]}
    play: [influence officer=mate]
    <<: *mate
    also: [*blue]
    mark: [officer:mate, leader:blue, light:blue]
  - rules: [officer.zones, second.influence]
    say: {en: "Each zone has an officer, where 1 influence is free, 2 cost 2 story, and 3 cost 4.", ko: "구역마다 장교가 있고, 영향력은 1개면 공짜, 2개면 스토리 2, 3개면 스토리 4입니다."}
    position: *placed
    play: [influence officer=mate amount=2]
    <<: *mate
    also: [{frame: [officer:security], trim: *officer}, {frame: [officer:steward], trim: *officer}, {frame: [officer:engineer], trim: *officer}]
    mark: [officer:mate]
    tells: [second.influence]
  - rules: [second.leader-act, second.leader-defend]
    say: {en: "Your leader takes an empty space's action, drawing no dinosaurs, or stands in defence and is never defeated.", ko: "리더는 공룡을 부르지 않고 빈칸의 액션을 하거나, 디펜스 영역에 서서 패배 없이 싸웁니다."}
    position: *placed
    play: [lead space=salvage-1]
    <<: *blue
    also: [*salvage, &protection {frame: ["column:protection-*"], trim: [2, 0, 0, -18]}]
    mark: [space:salvage-1]
  - rules: [second.deploy]
    say: {en: "Or deploy up to two soldiers: only those in defence will fight.", ko: "또는 군인을 둘까지 배치하는데, 디펜스 영역에 있는 군인만 싸웁니다."}
    position: {from: landing, state: {players.blue.heavy: 1}, actions: [place die=neutral-gather space=rations-1]}
    play: [deploy column=sustenance-1 soldier=heavy, deploy column=sustenance-2 soldier=light]
    <<: *blue
    also: [*front]
    mark: []

  - rules: [patrol.when, patrol.reward, patrol.return]
    say: {en: "After both actions, take your patrol's reward; when it ends, its survivors return and you keep the card.", ko: "두 액션 뒤에 순찰 보상을 받고, 순찰이 끝나면 살아남은 군인은 돌아오고 카드는 내가 갖습니다."}
    position: {from: landing, state: {players.blue: {light: 0, patrol: {card: river, light: 2}}, offer: [beach, wreck, cave], phase: patrol}}
    play: [resolve-patrol, come-home]
    <<: *patrol
    also: [{view: score, frame: [player:blue]}]
    tells: [patrol.reward]
    mark: []
  - rules: [patrol.press-on, patrol.challenge]
    say: {en: "Pressing on to a second stage risks a soldier on the threat die, as do some challenge cards.", ko: "2단계로 계속 가면 위협 주사위에 군인 하나를 걸어야 하고, 도전 카드를 얻을 때도 그럴 수 있습니다."}
    position: {from: landing, state: {players.blue: {light: 0, patrol: {card: river, light: 2}}, offer: [beach, wreck, cave], phase: press-on}}
    play: [{do: press-on, chance: [fail]}]
    <<: *patrol
    also: [{frame: [threat]}]
    tells: [patrol.press-on]
    mark: []

  - rules: [attack.trigger]
    say: {en: "When a zone's dinosaur spaces are full, they attack at the end of that turn.", ko: "한 구역의 공룡 칸이 가득 차면 그 차례의 끝에 공룡이 공격합니다."}
    house: {ruling.full-area: {en: "When the dinosaur spaces of all four zones are full, they attack at the end of that turn.", ko: "네 구역의 공룡 칸이 모두 차면 그 차례의 끝에 공룡이 공격합니다."}}
    position: {from: landing, state: {defence: {protection-1.dinosaurs: [raptor, raptor, trampler], protection-2.dinosaurs: [raptor, trampler]}}}
    play: [place die=neutral-gather space=salvage-1, influence officer=engineer]
    view: board
    <<: *protection
    also: [*salvage]
    tells: [attack.trigger]
    mark: []
  - rules: [attack.traps, attack.walls, attack.soldiers]
    say: {en: "Traps roll, then walls; then in each column a light soldier kills 1, a heavy soldier or leader 2.", ko: "함정, 벽 순서로 굴린 뒤, 열마다 경무장 군인은 1마리, 중무장 군인과 리더는 2마리를 처치합니다."}
    position: attack
    play: [{do: roll-traps, chance: [1, 1]}, {do: roll-walls, chance: [1]}, fight]
    view: attack
    settings: {odds: "no"}
    frame: [stage:traps, stage:soldiers]
    also: [{frame: ["column:*"], trim: [3, 0, 3, 75]}]
    tally: []
    mark: []
  - rules: [attack.breach, attack.rewards]
    say: {en: "Any dinosaur left breaks in and does damage; afterwards, those who helped in the defence take rewards.", ko: "남은 공룡은 마을로 침범해 피해를 주고, 전투가 끝나면 방어에 기여한 사람이 보상을 받습니다."}
    position: {from: attack, actions: [{do: roll-traps, chance: [0, 1]}, {do: roll-walls, chance: [0]}, fight]}
    play: [breach]
    view: attack
    settings: {odds: "no"}
    frame: [column:protection-1]
    trim: [3, 0, 3, 165]
    also: [{frame: [zone:protection], trim: [0, 0, 190, 0]}, {frame: [reward:meat, reward:shelter]}]
    counts: [follower]
    tally: []
    mark: [zone:protection]

  - rules: [assembly.trigger]
    say: {en: "When the pool is empty, we finish that turn and hold an Assembly to score.", ko: "풀이 비면 그 차례를 마치고 어셈블리를 열어 점수를 계산합니다."}
    position: {from: assembly, state: {phase: draft, pool: {neutral-gather: 1}, dice.salvage-1: null}}
    play: [place die=neutral-gather space=salvage-1, influence officer=engineer]
    view: board
    frame: [pool]
    trim: [0, 4, 735, 4]
    also: [*gather, *salvage]
    tells: [assembly.trigger]
    mark: []
  - rules: [assembly.presence]
    say: {en: "In each zone's community area, count your settlements, your dice and your leader.", ko: "구역마다 커뮤니티 영역에 있는 내 정착지, 내 색상 주사위, 리더를 셉니다."}
    position: assembly
    view: board
    <<: *rations
    also: [{frame: ["space:pub-*"], headroom: 22}, {frame: [zone:sustenance], trim: *strip}, {view: assembly, frame: [zone:sustenance]}]
    mark: []
  - rules: [assembly.first, assembly.second]
    say: {en: "Whoever has most chooses 2 resources, or a vote for each settlement, anyone's; the second gets half of the other.", ko: "1순위는 자원 2개와 누구 것이든 정착지마다 1표 중에서 고르고, 2순위는 나머지 쪽의 절반을 받습니다."}
    position: {from: assembly, actions: [choose reward=votes]}
    play: [choose reward=votes]
    view: assembly
    frame: [zone:expansion]
    also: [{frame: [zone:expansion], trim: [0, 147, 0, -113]}]
    tells: [assembly.first, assembly.second]
    mark: []
  - rules: [assembly.votes]
    say: {en: "The player with the most votes earns followers.", ko: "표가 가장 많은 사람은 팔로워를 얻습니다."}
    position: {from: assembly, actions: [choose reward=votes, choose reward=votes, choose reward=production]}
    play: [count-votes]
    view: assembly
    frame: [votes]
    trim: [0, 0, 320, 0]
    also: [{view: score, frame: [player:red], trim: *heads}]
    mark: []
    counts: [follower]

  - rules: [officer.rank]
    say: {en: "Each officer pays followers to whoever has most influence there, and half to the second.", ko: "장교마다 영향력이 가장 많은 사람에게 팔로워를 주고, 2순위에게는 절반을 줍니다."}
    position: {from: officers, state: {influence!: {engineer: {green: 3, blue: 1}}, players.blue.spent_traps: 2}}
    play: [score officer=engineer]
    view: assembly
    frame: [officer:engineer]
    tally: []
    counts: [follower]
    mark: []
  - rules: [officer.mate, officer.security]
    say: {en: "The Chief Mate pays 1 per community or defence piece, your choice; the Chief of Security 2 per patrol card.", ko: "일등 항해사는 커뮤니티나 디펜스 한쪽의 내 조각마다 1명, 보안 책임자는 내 순찰 카드마다 2명을 줍니다."}
    position: {from: officers, state: {influence!: {mate: {blue: 3}, security: {blue: 1}}}}
    play: [score officer=mate, score officer=security]
    view: assembly
    frame: [officer:mate]
    trim: &leading [0, 0, 0, 72]
    also: [{frame: [officer:security], trim: *leading}]
    mark: []
    tally: []
    tells: [officer.mate, officer.security]
  - rules: [officer.steward, officer.engineer]
    say: {en: "The Steward pays 3 per set of your placed die and two settlements; the Engineer 1 per wall or trap.", ko: "사무장은 보드의 내 주사위 하나와 정착지 둘마다 3명, 기관장은 내 벽과 함정마다 1명을 줍니다."}
    position: {from: officers, state: {influence!: {steward: {blue: 2}, engineer: {blue: 1}}}}
    play: [score officer=steward, score officer=engineer]
    view: assembly
    frame: [officer:steward]
    trim: *leading
    also: [{frame: [officer:engineer], trim: *leading}]
    mark: []
    tally: []
    tells: [officer.steward, officer.engineer]

  - rules: [assembly.reset]
    say: {en: "After the Assembly, roll all the dice into a new pool, and play on.", ko: "어셈블리가 끝나면 주사위를 모두 굴려 새 풀을 만들고 계속합니다."}
    <<: *rations
    also: [*politics-spaces, {frame: [pool], trim: [0, 4, 415, 4]}]
    mark: []
  - rules: [second.leader-return]
    say: {en: "Your leader comes back from defence after an attack there, and from a space after the Assembly.", ko: "리더는 디펜스 영역에서는 그 구역의 전투 뒤에, 액션 칸에서는 어셈블리 뒤에 돌아옵니다."}
    house: {ruling.leader-return: {en: "On any later turn, you may move your leader again.", ko: "한 번 놓은 리더도 이후의 차례에 언제든 다시 옮길 수 있습니다."}}
    frame: [column:protection-2]
    also: [*blue]
    mark: [column:protection-2, leader:blue]
  - rules: [game.length]
    players: [3, 4]
    say: {en: "The game ends after the third Assembly.", ko: "세 번째 어셈블리가 끝나면 게임도 끝납니다."}
    frame: [assemblies]
    tells: [game.winner]
    mark: []
  - rules: [game.length, game.length-two]
    players: [2]
    say: {en: "With two players, the game ends after the second Assembly.", ko: "2인 게임은 두 번째 어셈블리가 끝나면 끝납니다."}
    show: game.length-two
    frame: [assemblies]
    tells: [game.winner]
    mark: []

first_round:
  - by: next
    say: {en: "{name}, choose a space, such as Rations, and put a matching die on it.", ko: "{name} 님, 배급 같은 칸을 하나 골라 아이콘이 맞는 주사위를 놓으세요."}
    needs: [draft.match, draft.change, draft.blank, draft.rival, draft.must-act, draft.one-die, action.any-zone,
            patrol.when, patrol.reward, patrol.press-on, patrol.challenge, patrol.return]
    position: landing
    play: [place die=neutral-gather space=rations-1]
    <<: *rations
    also: [*gather]
    mark: [space:rations-1]
  - by: same
    say: {en: "{name}, add the dinosaurs beside your die, and then take its action.", ko: "{name} 님, 칸 옆에 그려진 공룡을 추가한 뒤 그 액션을 하세요."}
    needs: [draft.dinosaurs, draft.same-zone, action.rations, action.supply, action.salvage, action.pub, action.training, action.patrol,
            action.fortify, action.politics-pool, action.politics-board, action.settle-one, action.settle-two]
    position: landing
    play: [place die=neutral-gather space=rations-1]
    <<: *front
    also: [*rations, *gather]
    mark: [column:sustenance-1]
  - by: same
    say: {en: "{name}, take a secondary action, such as one free influence on an officer.", ko: "{name} 님, 장교에 공짜 영향력 1개 놓기 같은 두 번째 액션을 하세요."}
    needs: [second.choose, officer.zones, second.influence, second.leader-act, second.leader-defend, second.deploy, second.leader-return]
    position: *placed
    play: [influence officer=mate]
    <<: *mate
    also: [*blue]
    mark: [officer:mate]
  - &turn
    by: next
    say: {en: "{name}, your turn: die, dinosaurs, action, secondary action, and your patrol if you have one.", ko: "{name} 님 차례이니 주사위, 공룡, 액션, 두 번째 액션에 이어 순찰이 있으면 해결하세요."}
    position: {from: landing, state: {turn: red}}
    play: [place die=red-gather space=salvage-1, deploy column=protection-1 soldier=light]
    <<: *protection
    also: [*salvage, {frame: [player:red], trim: &own [2, 4, 2, 2]}]
  - <<: *turn
    players: [3, 4]
    position: {from: landing, state: {turn: green}}
    play: [place die=neutral-gather space=salvage-2, defend column=protection-2]
    also: [*salvage, {frame: [player:green], trim: *own}]
  - <<: *turn
    players: [4]
    position: {from: landing, state: {turn: yellow}}
    play: [place die=neutral-gather space=salvage-1, deploy column=protection-2 soldier=light]
    also: [*salvage, {frame: [player:yellow], trim: *own}]
  - say: {en: "Go on round the table until the pool is empty, and watch the dinosaurs pile up.", ko: "공룡이 쌓이는 것을 살피면서, 풀이 빌 때까지 돌아가며 계속하세요."}
    rules: [turn.next]
    needs: [attack.trigger, attack.traps, attack.walls, attack.soldiers, attack.breach, attack.rewards, assembly.trigger]
    position: {from: landing, state: {defence: {expansion-1.dinosaurs: [raptor], protection-1.dinosaurs: [raptor, trampler], protection-2.dinosaurs: [raptor]}}}
    play: [place die=neutral-gather space=salvage-2]
    frame: [column:expansion-1, column:protection-2]
    trim: [2, 0, 0, -18]
    also: [*salvage]
    mark: []

remember:
  - {icon: specialist, rule: turn.order, say: {en: "One die, and then one secondary action.", ko: "주사위 하나, 그리고 두 번째 액션 하나."}}
  - {icon: raptor, rule: draft.dinosaurs, say: {en: Add the dinosaurs before you act., ko: 액션보다 공룡 추가가 먼저입니다.}}
  - {icon: light-soldier, rule: second.deploy, say: {en: Only deployed soldiers fight., ko: 배치한 군인만 싸웁니다.}}
  - {icon: assembly, rule: assembly.trigger, say: {en: An empty pool brings an Assembly., ko: 풀이 비면 어셈블리입니다.}}
  - {icon: follower, rule: officer.rank, say: {en: Officers pay only the top two in influence., ko: 장교는 영향력 1·2순위에게만 팔로워를 줍니다.}}
