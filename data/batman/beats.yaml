version: 1

who:
  say: {en: "One of you is the villain, with a whole gang; the rest are heroes, and win or lose together.", ko: "한 명은 조직 전체를 이끄는 빌런이고, 나머지는 함께 이기고 함께 지는 영웅입니다."}
  position: &facing
    from: yard
    state:
      map: corner
      figures: {batman: rubble, robin: rubble, thug-1: street, thug-2: street}
      heroes.robin: {reserve: 5, fatigue: 4}
      river: [thug]
  frame: &pair [area:rubble, area:street]
win:
  say: {en: "You win by doing what the mission asks of your side, however many fights you lose.", ko: "싸움에서 몇 번을 지든, 미션이 우리 편에 요구하는 것을 해내면 이깁니다."}
  rules: [round.objective]
  note: {en: Read out each side's objective from tonight's mission., ko: 오늘 미션에서 양쪽의 목표를 읽어 주세요.}
  position: {from: museum, state: {figures.batman: vault, done: [alarm], heroes.batman: {reserve: 2, fatigue: 8}}}
  play: [{do: manipulate figure=batman objective=bomb cubes=2, chance: [2, 2]}]
  frame: [area:vault]
  trim: &walls [5, 5, 5, 5]
  tells: [round.objective]
  mark: [objective:bomb]
turn:
  say: {en: "Each round, all the heroes take one turn together, and the villain takes one.", ko: "한 라운드에 영웅 모두가 함께 한 턴, 빌런이 한 턴을 합니다."}
  rules: [round.order]
  position: {from: gang, state: {phase: heroes, villain: {reserve: 12, fatigue: 0}}}
  play: [end-turn]
  view: river
  frame: ["turn:1-*", "turn:2-*"]
  trim: &numbered [-28, 0, 0, 0]
  mark: []

beats:
  - rules: [round.order, round.end, round.objective]
    say: {en: "The mission says who starts and how many rounds you have, and a win ends it sooner.", ko: "누가 먼저 하고 몇 라운드를 하는지는 미션이 정하고, 승부가 나면 그 전에 끝납니다."}
    position: {from: gang, state: {round: 6}}
    play: [end-turn]
    view: river
    frame: ["turn:5-*", "turn:6-*"]
    trim: *numbered
    tells: [round.end]
    mark: ["turn:6-*"]

  - rules: [setup.zones, setup.energy]
    say: {en: "Your cubes are your strength and your health: ready in reserve, tired in fatigue, or lost to wounds.", ko: "큐브는 힘이자 체력이어서, 쓸 수 있으면 리저브에, 지치면 피로에, 다치면 부상에 둡니다."}
    position: {from: yard, state: {heroes.batman: {reserve: 5, fatigue: 3, wounds: 2}}}
    view: heroes
    <<: &reserve {frame: ["zone:*-reserve"]}
    also: [&fatigue {frame: ["zone:*-fatigue"]}, &wounds {frame: [zone:batman-wounds]}]
    mark: []
  - rules: [energy.spend, energy.exertion]
    say: {en: "To act, move cubes from reserve onto that action's space, as often as you like until it is full.", ko: "액션은 리저브의 큐브를 그 칸에 올려서 하고, 칸이 가득 찰 때까지 몇 번이든 할 수 있습니다."}
    position: &duel {from: yard, state: {map: corner, figures: {batman: street, brute-1: street}, river: [brute]}}
    play: [{do: melee figure=batman foe=brute-1 cubes=2, chance: [1, 0]}]
    view: heroes
    frame: [zone:batman-reserve]
    also: [{frame: [zone:batman-melee]}]
    mark: [zone:batman-melee]
  - rules: [setup.gadgets]
    say: {en: "If you have a utility belt, fill it with gadgets before we start.", ko: "유틸리티 벨트가 있는 영웅은 시작 전에 벨트 크기만큼 가젯을 고릅니다."}
    position: {start: {}, actions: [set-up mission=museum]}
    play: [equip hero=batman gadget=grapnel]
    view: heroes
    frame: [gadget:batarang, gadget:grapnel]
    tells: [setup.gadgets]
    mark: [gadget:grapnel]

  - rules: [turn.end, turn.upkeep]
    say: {en: "Spent cubes slide to fatigue when your turn ends, and again at upkeep, as your next one begins.", ko: "쓴 큐브는 턴이 끝날 때, 그리고 다음 턴을 여는 업킵 때 피로로 옮깁니다."}
    house: {ruling.clear-spaces: {en: "Spent cubes stay on their spaces until upkeep, as your next turn begins, and then slide to fatigue.", ko: "쓴 큐브는 칸에 그대로 두었다가, 다음 턴을 여는 업킵 때 피로로 옮깁니다."}}
    note: {en: "Upkeep clears the cubes spent on defence during the villain's turn.", ko: "업킵에서는 빌런 턴에 방어로 쓴 큐브를 치웁니다."}
    position: &spent {from: yard, state: {heroes.batman: {reserve: 4, fatigue: 1, spaces: {melee: 3, move: 2}}}}
    play: [end-turn]
    view: heroes
    frame: [zone:batman-melee]
    also: [{frame: [zone:batman-move]}, {frame: [zone:batman-fatigue]}]
    mark: [zone:batman-fatigue]
  - rules: [turn.stance, turn.active, turn.resting]
    say: {en: "First choose a stance: active recovers a few cubes and acts; resting recovers more, but cannot act.", ko: "먼저 자세를 고르는데, 액티브는 큐브를 조금 회복하고 액션을 하며, 휴식은 더 회복하되 액션을 못 합니다."}
    note: {en: "Moving is an action too, so a resting hero stays put.", ko: "이동도 액션이므로 휴식하는 영웅은 움직이지 못합니다."}
    position: {from: yard, state: {phase: stance, heroes.batman: {reserve: 2, fatigue: 8, stance: undeclared}}}
    play: [declare hero=batman stance=active]
    view: heroes
    frame: ["stance:batman-*"]
    also: [*reserve, *fatigue]
    mark: []
  - rules: [turn.heal]
    say: {en: "If fatigue holds too few cubes for your recovery, wounds heal, moving to fatigue.", ko: "회복할 큐브가 피로에 모자라면, 부상의 큐브가 피로로 옮겨 오며 낫습니다."}
    house: {ruling.heal-amount: {en: "If fatigue holds too few cubes for your recovery, wounds heal, straight into your reserve.", ko: "회복할 큐브가 피로에 모자라면, 모자란 만큼 부상의 큐브가 바로 리저브로 옵니다."}}
    position: {from: yard, state: {phase: stance, heroes.batman: {reserve: 4, fatigue: 2, wounds: 4, stance: undeclared}}}
    play: [declare hero=batman stance=resting]
    view: heroes
    frame: [stance:batman-resting]
    also: [*reserve, *fatigue, *wounds]
    mark: [zone:batman-wounds]
  - rules: [turn.actions, turn.interleave]
    say: {en: "Heroes act in any order, one action at a time: melee, ranged, manipulation, thought or move.", ko: "영웅들은 순서 없이 근접 공격, 원거리 공격, 조작, 사고, 이동 중 액션을 하나씩 합니다."}
    position: {from: yard, state: {map: corner, figures: {batman: street, brute-1: street}, river: [brute]}}
    play: [{do: melee figure=batman foe=brute-1 cubes=1, chance: [1]}]
    view: heroes
    frame: [zone:batman-melee, zone:batman-move]
    mark: []

  - rules: [move.points, move.bonus, move.cubes]
    say: {en: "Moving costs points: your first move each turn brings your move bonus, and each cube buys one more.", ko: "이동에는 점수가 드는데, 턴의 첫 이동에 이동 보너스를 받고 큐브 하나마다 1점을 더 삽니다."}
    note: {en: "Here the move costs 3 and Batman's bonus is 2, so he spends 1 cube.", ko: "이 이동은 3점이고 배트맨의 보너스는 2여서 큐브 1개를 씁니다."}
    position: {from: yard, state: {map: corner, figures: {batman: rubble, thug-1: rubble}, river: [thug]}}
    play: [move figure=batman to=street]
    frame: *pair
    also: [{view: heroes, frame: [zone:batman-move]}]
    tally: [move.simple, move.bonus, move.cubes]
    mark: [zone:batman-move]
  - rules: [move.simple, move.hindered]
    say: {en: "Leaving an area costs 1 point, plus its difficult terrain, plus the enemies' size there, less your friends'.", ko: "칸을 떠날 때는 1점에, 그 칸의 어려운 지형과 아군이 상쇄하고 남은 적의 크기를 더 냅니다."}
    note: {en: "Look at the area that you leave, not the one that you enter. Friends only cancel enemies: they never make a move cheaper than that.", ko: "들어가는 칸이 아니라 떠나는 칸을 봅니다. 아군은 적을 상쇄할 뿐, 그 이상 비용을 깎지는 않습니다."}
    position: {from: yard, state: {map: corner, figures: {batman: rubble, thug-1: rubble, thug-2: rubble}, river: [thug]}}
    play: [move figure=batman to=street]
    frame: *pair
    mark: []
  - rules: [move.climb]
    say: {en: "Climbing adds the climb level to the cost, going up or down.", ko: "등반은 올라갈 때나 내려갈 때나 등반 레벨만큼 점수가 더 듭니다."}
    position: {from: yard, state: {map: lookout, figures.batman: fountain}}
    play: [move figure=batman to=kiosk]
    frame: [area:fountain, area:kiosk]
    trim: *walls
    mark: []

  - rules: [dice.pool, dice.successes]
    say: {en: "Roll one die for each cube spent, plus any from weapons and skills, and add up the successes.", ko: "쓴 큐브마다 주사위 하나에 무기와 스킬의 주사위를 보태 굴리고, 성공 수를 셉니다."}
    position: *duel
    play: [{do: melee figure=batman foe=brute-1 cubes=3, chance: [2, 0, 1]}, keep]
    view: heroes
    frame: [zone:batman-melee]
    also: [&dice {view: dice, frame: ["rolled:50-*"], trim: [-14, -14, -14, -34]}]
    tells: [dice.pool]
    mark: []
  - rules: [dice.free-reroll, dice.paid-reroll]
    say: {en: "Take any free rerolls first, together; then you may reroll one more batch, for a cube a die.", ko: "공짜 재굴림이 있으면 먼저 한꺼번에 하고, 그다음 주사위마다 큐브 하나씩 내고 한 번 더 굴릴 수 있습니다."}
    position:
      from: yard
      state: {map: corner, figures: {batman: street, brute-1: street}, river: [brute]}
      actions: [{do: melee figure=batman foe=brute-1 cubes=3, chance: [0, 2, 0]}]
    play: [pick die=1, pick die=3, {do: reroll, chance: [2, 1]}]
    <<: *dice
    also: [{view: heroes, frame: [zone:batman-reroll]}]
    mark: [rolled:50-1, rolled:50-3]

  - rules: [melee.target, ranged.target]
    say: {en: "Melee hits an enemy in your own area, and ranged hits any enemy that you can see.", ko: "근접 공격은 같은 칸의 적을, 원거리 공격은 시야에 있는 적을 노립니다."}
    position: {from: yard, state: {map: corner, figures: {batman: rubble, thug-1: rubble, thug-2: street}, heroes.batman.gadgets: [batarang], river: [thug]}}
    play:
      - {do: melee figure=batman foe=thug-1 cubes=2, chance: [2, 1]}
      - keep
      - {do: ranged figure=batman foe=thug-2 cubes=1, chance: [2, 1]}
      - keep
      - keep
    frame: *pair
    tally: []
    tells: [melee.target, ranged.target]
    mark: [figure:thug-1, figure:thug-2]
  - rules: [attack.order, wound.amount]
    say: {en: "The attacker finishes rolling before the defender answers, and successes minus defence are wounds.", ko: "공격하는 쪽이 결과를 확정한 뒤에 방어하고, 성공 수에서 방어를 뺀 만큼이 부상입니다."}
    position:
      from: yard
      state: {map: corner, figures: {batman: street, croc: street}, river: [croc]}
      actions: [{do: melee figure=batman foe=croc cubes=3, chance: [2, 2, 1]}]
    play: [keep]
    view: dice
    frame: &throws ["row:*"]
    trim: [0, 0, 215, 0]
    tally: [wound.amount]
    mark: []
  - rules: [sight.line]
    say: {en: "You see along a straight line between sight marks: walls and obstacles block it, figures never.", ko: "시야는 두 칸의 시야 표시를 잇는 직선으로, 벽과 장애물은 막지만 피규어는 막지 않습니다."}
    position: {from: yard, state: {map: lookout, figures: {batman: quay, thug-1: pier}, river: [thug]}}
    play: [move figure=batman to=fountain]
    view: sight
    picks: [figure:batman, figure:thug-1]
    frame: [area:fountain, area:quay, area:pier]
    trim: [18, 5, 25, 0]
    mark: []

  - rules: [defence.villain, neutral.figure]
    say: {en: "A villain figure always has its tile's defence, and leaves the map when its wounds reach its life.", ko: "빌런 피규어는 타일의 방어를 늘 받고, 부상이 체력만큼 쌓이면 지도에서 빠집니다."}
    position: *duel
    play: [{do: melee figure=batman foe=brute-1 cubes=2, chance: [2, 1]}, keep]
    frame: [area:street]
    trim: [30, 5, 5, 5]
    also: [{view: river, frame: [tile:brute]}]
    mark: [figure:brute-1]
    tally: [wound.amount]
  - rules: [defence.automatic, defence.cubes, defence.resting]
    say: {en: "Attacked, even while resting, you roll your free defence dice, and each cube buys one more.", ko: "공격받으면 휴식 중이어도 자동 방어 주사위를 굴리고, 큐브 하나마다 주사위를 하나 더 굴립니다."}
    position:
      from: gang
      state: {figures.thug-1: crossing, villain: {reserve: 1, fatigue: 11}}
      actions: [activate tile=thug, {do: melee figure=thug-1 foe=batman, chance: [2, 1]}]
    play: [{do: defend cubes=2, chance: [0, 2, 1]}, keep]
    view: dice
    frame: *throws
    trim: [0, 0, 125, 0]
    tally: [wound.amount]
    mark: []
  - rules: [wound.hero]
    say: {en: "Each wound takes one of your cubes: from fatigue first, then action spaces, then reserve.", ko: "다친 만큼 큐브를 피로, 액션 칸, 리저브 순서로 가져와 부상에 놓습니다."}
    position:
      from: gang
      state: {figures.thug-1: crossing, villain: {reserve: 1, fatigue: 11}, heroes.batman: {reserve: 6, fatigue: 1, wounds: 2, spaces: {defence: 1}}}
      actions: [activate tile=thug, {do: melee figure=thug-1 foe=batman, chance: [2, 1]}, {do: defend cubes=0, chance: [0]}]
    play: [keep]
    view: heroes
    frame: [zone:batman-fatigue]
    also: [{frame: [zone:batman-defence]}, {frame: [zone:batman-reserve]}, {frame: [zone:batman-wounds]}]
    tally: []
    mark: [zone:batman-wounds]

  - rules: [hinder.menace, ranged.hindered]
    say: {en: "Enemies in your area take their menace, less your friends', off shots and tricky jobs, but never off melee.", ko: "같은 칸의 적은 아군이 상쇄하고 남은 위협만큼 사격과 복합 행동의 성공을 깎지만, 근접 공격은 못 깎습니다."}
    position: {from: yard, state: {map: corner, figures: {batman: rubble, thug-1: street, thug-2: rubble}, river: [thug]}}
    play: [{do: ranged figure=batman foe=thug-1 cubes=2, chance: [2, 1]}, keep]
    frame: *pair
    mark: [figure:thug-1, figure:thug-2]
    tally: [ranged.hindered, hinder.menace]
  - rules: [manip.complex, manip.automatic, thought.action]
    say: {en: "Manipulation and thought work alike: a simple job costs one cube; for a tricky one, roll its difficulty or more.", ko: "조작과 사고는 방식이 같아서, 간단한 일은 큐브 하나로 끝나고 까다로운 일은 굴려서 난이도 이상이 나와야 합니다."}
    position: {from: museum, state: {figures.batman: vault}}
    play: [{do: manipulate figure=batman objective=bomb cubes=3, chance: [2, 1, 1]}, keep]
    frame: [area:vault]
    trim: *walls
    also: [*dice]
    tally: []
    tells: [manip.complex]
    mark: [objective:bomb]

  - rules: [villain.upkeep]
    say: {en: "Your turn opens with upkeep: spent cubes go to fatigue, and then you recover some.", ko: "빌런 턴은 쓴 큐브를 피로로 옮긴 뒤 회복 수치만큼 회복하면서 시작합니다."}
    position: &unspent {from: gang, state: {phase: heroes, villain: {reserve: 2, fatigue: 8, spaces: {defence: 2}}}}
    play: [end-turn]
    view: river
    <<: *reserve
    also: [*fatigue, {frame: [zone:villain-defence]}]
    mark: []
  - rules: [river.cost, river.shift]
    say: {en: "To activate a tile, pay the cost of its place; it then goes to the river's far, expensive end.", ko: "타일은 그 자리의 비용을 내고 활성화하며, 쓴 타일은 타일 열의 비싼 맨 끝으로 갑니다."}
    house: {ruling.river-end: {en: "To activate a tile, pay the cost of its place; it then goes behind the other active tiles.", ko: "타일은 그 자리의 비용을 내고 활성화하며, 쓴 타일은 무력화되지 않은 타일들의 맨 뒤로 갑니다."}}
    position: &gang {from: gang, state: {river: [thug, gunman, croc, event]}}
    play: [activate tile=gunman]
    <<: &river {view: river, frame: ["tile:*"], headroom: 36, trim: [0, 0, 0, 96]}
    also: [*reserve, *fatigue]
    mark: [tile:gunman]
  - rules: [villain.two-tiles, river.event]
    say: {en: "Activate two tiles a turn at most; the event tile sets off a mission event, usually reinforcements.", ko: "타일은 한 턴에 2개까지 활성화하고, 이벤트 타일은 미션의 이벤트(대개 증원)를 일으킵니다."}
    note: {en: "The villain has used two tiles, and tries the event as a third.", ko: "타일 두 개를 쓴 빌런이 세 번째로 이벤트를 쓰려고 합니다."}
    position: {from: gang, actions: [activate tile=thug, done, activate tile=gunman, done]}
    play: [activate tile=event]
    <<: *river
    mark: [tile:event]
  - rules: [activate.order, activate.as-heroes]
    say: {en: "One by one, the tile's figures move, act and move again, and their actions cost no cubes.", ko: "그 타일의 피규어가 하나씩 이동, 행동, 이동하고, 행동에는 큐브가 들지 않습니다."}
    position:
      from: gang
      state: {map: corner, figures!: {batman: street, thug-1: rubble, thug-2: rubble}, river: [thug], heroes.batman: {reserve: 0, fatigue: 10}}
      actions: [activate tile=thug]
    play:
      - move figure=thug-1 to=street
      - {do: melee figure=thug-1 foe=batman, chance: [1, 0]}
      - {do: keep, chance: [1]}
      - move figure=thug-2 to=street
    frame: *pair
    mark: [figure:thug-1, figure:thug-2]
  - rules: [activate.one-kind]
    say: {en: "Each figure takes one kind of action, with its tile's dice, up to its multiplier times.", ko: "피규어마다 행동은 한 종류만, 타일의 주사위로 멀티플라이어 횟수까지 합니다."}
    note: {en: "This gunman shoots, and then tries to punch too.", ko: "총잡이가 총을 쏜 뒤 주먹까지 쓰려고 합니다."}
    position:
      from: gang
      state: {map: corner, figures!: {batman: street, gunman-1: street}, river: [gunman], villain: {reserve: 1, fatigue: 11}, heroes.batman: {reserve: 0, fatigue: 10}}
      actions: [activate tile=gunman]
    play: [{do: ranged figure=gunman-1 foe=batman, chance: [2, 1, 0]}, melee figure=gunman-1 foe=batman]
    frame: [area:street]
    trim: [30, 5, 5, 5]
    also: [{view: river, frame: [tile:gunman]}]
    mark: [figure:gunman-1]
  - rules: [villain.cubes]
    say: {en: "Your cubes buy movement, defence and rerolls, but never more attack dice.", ko: "빌런의 큐브로는 이동, 방어, 재굴림만 살 수 있고, 공격 주사위는 늘릴 수 없습니다."}
    position: {from: gang, actions: [activate tile=thug]}
    play: [move figure=thug-1 to=rooftop]
    view: river
    frame: [zone:villain-reserve]
    also: [{frame: [zone:villain-move, zone:villain-reroll]}]
    mark: []

briefings:
  - by: villain
    say: {en: "{name}, this part is yours; heroes need only know that the leftmost tiles come cheapest.", ko: "이제 {name} 님만의 규칙이니, 영웅들은 왼쪽 타일일수록 싸다는 것만 알면 됩니다."}
    note: {en: "The heroes can choose their gadgets meanwhile. If you have briefed the villain already, go to the first round.", ko: "그동안 영웅들은 가젯을 고르면 됩니다. 빌런에게 미리 설명했다면 첫 라운드로 넘어가세요."}
    position: *gang
    <<: *river

first_round:
  - &stance
    by: hero
    nth: 1
    say: {en: "{name}, declare your stance, and recover that many cubes from fatigue.", ko: "{name} 님, 자세를 선언하고 그 수치만큼 피로에서 큐브를 회복하세요."}
    note: {en: "If the mission has the villain start, play the villain's steps first.", ko: "빌런이 먼저 하는 미션이면 빌런의 단계부터 진행하세요."}
    needs: [setup.zones, setup.energy, turn.upkeep, turn.end, turn.stance, turn.active, turn.resting, turn.heal]
    position: {from: yard, state: {phase: stance, heroes.batman: {reserve: 5, fatigue: 5, stance: undeclared}}}
    play: [declare hero=batman stance=active]
    view: heroes
    frame: [figure:batman]
    trim: [0, 0, -125, 0]
    also: [{frame: ["stance:*"]}, *reserve, *fatigue]
  - <<: *stance
    nth: 2
    position: {from: yard, state: {phase: stance, figures!: {robin: street}, heroes!: {robin: {reserve: 5, fatigue: 4, stance: undeclared}}}}
    play: [declare hero=robin stance=active]
    frame: [figure:robin]
  - <<: *stance
    nth: 3
    position: {from: yard, state: {phase: stance, figures!: {catwoman: street}, heroes!: {catwoman: {reserve: 5, fatigue: 4, stance: undeclared}}}}
    play: [declare hero=catwoman stance=active]
    frame: [figure:catwoman]
  - &step
    by: hero
    nth: 1
    say: {en: "{name}, if you are active, take one action: try moving toward the objective, counting the points aloud.", ko: "{name} 님, 액티브라면 첫 액션으로 점수를 소리 내어 세면서 목표 쪽으로 이동해 보세요."}
    needs: [energy.spend, energy.exertion, turn.actions, turn.interleave, move.points, move.bonus, move.simple, move.hindered, move.cubes, move.climb]
    position: {from: yard, state: {map: corner, figures.batman: rubble}}
    play: [move figure=batman to=street]
    frame: *pair
    tally: [move.simple]
  - <<: *step
    nth: 2
    position: {from: yard, state: {map: corner, figures!: {robin: rubble}, heroes!: {robin: {reserve: 7, fatigue: 2}}}}
    play: [move figure=robin to=street]
  - <<: *step
    nth: 3
    position: {from: yard, state: {map: corner, figures!: {catwoman: rubble}, heroes!: {catwoman: {reserve: 7, fatigue: 2}}}}
    play: [move figure=catwoman to=street]
  - say: {en: "Heroes, go on in any order, keep cubes for defence, and then slide the spent ones to fatigue.", ko: "영웅들은 순서 없이 계속하다가 방어할 큐브를 남기고 멈춘 뒤, 쓴 큐브를 피로로 옮기세요."}
    house: {ruling.clear-spaces: {en: "Heroes, go on in any order, and stop while you still have cubes for defence.", ko: "영웅들은 순서 없이 계속하되, 방어할 큐브가 남았을 때 멈추세요."}}
    needs: [dice.pool, dice.successes, dice.free-reroll, dice.paid-reroll, melee.target, attack.order, sight.line, ranged.target,
            wound.amount, defence.villain, neutral.figure, hinder.menace, ranged.hindered, manip.complex, manip.automatic, thought.action]
    position: *spent
    play: [end-turn]
    view: heroes
    frame: [zone:batman-melee]
    also: [{frame: [zone:batman-move]}, *reserve, *fatigue]
  - by: villain
    say: {en: "{name}, move your spent cubes to fatigue, and then recover.", ko: "{name} 님, 쓴 큐브를 피로로 옮긴 뒤 회복하세요."}
    needs: [villain.upkeep]
    position: *unspent
    play: [end-turn]
    view: river
    <<: *reserve
    also: [*fatigue, {frame: [zone:villain-defence]}]
  - by: villain
    say: {en: "{name}, pay for a tile and play its figures, then a second if you wish: that is one round.", ko: "{name} 님, 타일 비용을 내고 그 피규어를 움직인 뒤, 원하면 하나 더 활성화하고 첫 라운드를 마치세요."}
    needs: [river.cost, river.shift, river.event, villain.two-tiles, activate.order, activate.as-heroes, activate.one-kind, villain.cubes,
            defence.automatic, defence.cubes, defence.resting, wound.hero]
    position: *gang
    play: [activate tile=thug]
    <<: *river
    mark: [tile:thug]

remember:
  - {icon: objective, rule: round.objective, say: {en: "The mission wins the game, not the fighting.", ko: "싸움이 아니라 미션이 승부를 가릅니다."}}
  - {icon: defence, rule: defence.cubes, say: {en: Keep cubes back for defence., ko: 방어할 큐브를 남겨 두세요.}}
  - {icon: movement-points, rule: move.simple, say: {en: You pay for the area that you leave., ko: 이동 점수는 떠나는 칸을 보고 냅니다.}}
  - {icon: menace, rule: hinder.menace, say: {en: Enemies in your area hinder shots and tricky jobs., ko: 같은 칸의 적은 사격과 복합 행동을 방해합니다.}}
  - {icon: resting, rule: turn.resting, say: {en: "Resting recovers more, but you cannot act.", ko: 휴식하면 더 회복하지만 액션은 못 합니다.}}
