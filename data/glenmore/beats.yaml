version: 1

who:
  say: {en: "Each of you heads a Scottish clan, and grows its land one tile at a time.", ko: "여러분은 스코틀랜드 클랜의 수장이 되어 타일을 하나씩 놓으며 땅을 넓힙니다."}
  position: {from: glen, state: {players.red.land: {s1: null, n1w1: {tile: meadow}, w1: {tile: grove}}}}
  view: territory
  frame: &land ["spot:*"]
win:
  say: {en: "Most points wins: tiles give some, as does leading the lowest player in landmarks, whisky, persons and castle Scotsmen.", ko: "타일에서, 그리고 꼴찌보다 많은 랜드마크, 위스키, 인물, 성의 일꾼에서 승점을 가장 많이 얻으면 이깁니다."}
  rules: [score.categories]
  position: &ahead
    from: glen
    state: {players: {red: {whisky: 3, persons: [piper, drover], land: {e1.scots: 1}}, blue.persons: []}}
  view: scoring
  settings: {answers: "no"}
  then: {settings: {answers: "yes"}}
  frame: &counts [owner:red, total:red, total:blue]
  headroom: 56
  trim: [0, 0, 2, 2]
  tally: []
  mark: []
turn:
  say: {en: "On your turn, take a tile from the rondel, add it to your land, and use it and its neighbours.", ko: "차례에는 론델에서 타일을 가져와 내 땅에 놓고, 그 타일과 이웃 타일을 활성화합니다."}
  rules: [turn.advance]
  position: {from: glen, state: &small {players.red.land: {n1e1: null, s1: null}}}
  play: [take space=1, place at=n1w1, activate at=n1w1, activate at=n1]
  view: rondel
  frame: ["space:0", "space:1"]
  also: [{view: territory, frame: &north-west [spot:n1w1, spot:e1]}]
  mark: []

beats:
  - rules: [turn.rearmost]
    say: {en: "Whoever is last on the rondel plays, so a short step can earn you another turn.", ko: "론델에서 맨 뒤에 있는 사람의 차례여서, 조금만 가면 연달아 할 수도 있습니다."}
    position: glen
    play: [take space=1, place at=s1e1, {do: end-turn, chance: [quarry]}]
    view: rondel
    frame: &arc ["space:0", "space:1", "space:3"]
    also: &order [{frame: [turn, "order:*"], trim: [-8, 0, -8, 0]}]
    mark: [piece:red]
  - rules: [turn.advance, turn.scotsman-cost]
    say: {en: "Jump forward to any tile and pay its cost; a Scotsman that you pay must stand in your land.", ko: "아무리 멀어도 원하는 타일까지 전진해 비용을 내는데, 일꾼 비용은 내 땅의 일꾼으로만 냅니다."}
    position: glen
    play: [take space=2, pay good=wood at=n1]
    view: rondel
    frame: *arc
    also: [{view: territory, frame: [spot:n1], trim: &tile [3, 3, 3, 3]}]
    mark: ["space:2", spot:n1]
  - rules: [setup.stacks]
    unless: beginner
    say: {en: "Tiles come from stacks A to D, and The End hides in the middle of D.", ko: "타일은 A부터 D 더미까지 차례로 나오고, D의 중간쯤에 세상의 끝이 들어 있습니다."}
    position: opening
    view: rondel
    frame: &stacks ["stack:*"]
    trim: &piles [-6, -4, -6, -12]
    mark: ["stack:d"]
  - rules: [setup.stacks]
    option: beginner
    say: {en: "Tiles come from stacks A to D, and tonight The End lies on top of D.", ko: "타일은 A부터 D 더미까지 차례로 나오고, 오늘은 세상의 끝이 D 맨 위에 있습니다."}
    position: opening
    view: rondel
    frame: *stacks
    trim: *piles
    mark: ["stack:d"]
  - rules: [turn.discard, turn.refill]
    say: {en: "After each turn, discard the tiles that everyone has passed, and refill all but one space.", ko: "차례가 끝나면 모두가 지나친 타일을 버리고, 한 칸만 남기고 다시 채웁니다."}
    position: {from: glen, state: {moved: red, pieces.red: 6, rondel.6: null}}
    play: [{do: end-turn, chance: [forest, quarry, field]}]
    view: rondel
    frame: *arc
    mark: ["space:1", "space:2"]

  - rules: [setup.rondel, setup.coins]
    say: {en: "Pieces start in a random row: the first player has 5 coins, and each later player one more.", ko: "말은 무작위 순서로 한 줄로 서고, 동전은 첫 사람이 5개, 순서가 늦을 때마다 1개씩 더 받습니다."}
    still: true
    frame: *arc
    mark: []
  - rules: [setup.home]
    say: {en: "You start with a village, a castle and one Scotsman.", ko: "마을과 성, 그리고 일꾼 하나로 시작합니다."}
    position: opening
    view: territory
    frame: *land
    mark: []

  - rules: [place.edge, place.upright, place.scotsman]
    say: {en: "Lay a tile upright, edge to edge with your land, and next to a Scotsman, where diagonals count.", ko: "타일은 돌리지 않고 내 땅과 면이 닿게, 그리고 일꾼 곁(대각선 포함)에 놓습니다."}
    position: {from: glen, state: *small, actions: [take space=1]}
    play: [place at=n1w1]
    view: territory
    frame: [spot:n1w1, spot:e2]
    trim: *tile
    mark: [spot:n1w1, scot:home]
  - rules: [place.river]
    say: {en: "River tiles carry on your one river, and no other tile may block its ends.", ko: "강 타일은 내 강에 이어 놓고, 다른 타일로 강 끝을 막을 수 없습니다."}
    house: {ruling.river-end: {en: "River tiles carry on your one river, and any other tile at its end closes it.", ko: "강 타일은 내 강에 이어 놓고, 강 끝에 다른 타일을 놓으면 강이 거기서 끝납니다."}}
    position: {from: glen, state: &bare {players.red.land: {n1: null, n1e1: null, s1: null}}, actions: [take space=4]}
    play: [place at=w1]
    view: territory
    frame: [spot:w1, spot:e1]
    trim: *tile
    mark: [spot:w1]
  - rules: [place.overbuild, place.cover]
    say: {en: "An overbuild tile covers one of the same kind, and the covered tile stops working.", ko: "증축 타일은 속성이 같은 타일 위에 덮고, 덮인 타일은 더는 활성화되지 않습니다."}
    position: {from: glen, state: {players.red.land.s1.goods: null}}
    play: [take space=9, place at=s1]
    view: rondel
    frame: ["space:9"]
    trim: *tile
    also: [{view: territory, frame: [spot:s1], trim: *tile}]
    mark: [spot:s1]
  - rules: [place.possible, turn.no-tile]
    say: {en: "Take only what you can place; with nothing to take, discard a tile, step a Scotsman and gain a coin.", ko: "놓을 수 있는 타일만 가져오고, 가져올 것이 없으면 하나를 버린 뒤 일꾼을 한 칸 옮기고 동전 1개를 받습니다."}
    house: {ruling.forced-discard: {en: "Take only a tile that you can place; or else discard one, step a Scotsman and gain a coin.", ko: "놓을 수 있는 타일만 가져오거나, 그 대신 하나를 버리고 일꾼을 한 칸 옮기고 동전 1개를 받습니다."}}
    note: {en: "Red has no resources and no coins, so can pay for nothing.", ko: "빨강은 자원도 동전도 없어서 어떤 비용도 낼 수 없습니다."}
    position: {from: glen, state: {rondel: {1: distillery, 4: keep}, players.red!: {coins: 0}}}
    play: [discard space=2, walk start=home to=e1]
    view: rondel
    frame: ["space:0", "space:1", "space:2"]
    also: [{view: territory, frame: [spot:home, spot:e1]}]
    mark: ["space:2"]
    counts: [coin]

  - rules: [activate.once]
    say: {en: "The effect at a tile's bottom left happens once, as you place it.", ko: "타일 왼쪽 아래의 효과는 놓을 때 한 번만 받습니다."}
    position: {from: glen, state: *small}
    play: [take space=2, pay good=wood at=n1, place at=n1e1]
    view: rondel
    frame: ["space:2"]
    trim: *tile
    also: [{view: territory, frame: [spot:n1, spot:n1e1], trim: *tile}]
    tells: [activate.once]
    mark: [spot:n1e1]
  - rules: [activate.neighbours, activate.optional]
    say: {en: "Then you may activate the new tile and all those around it, once each, in any order.", ko: "그다음 새 타일과 그 둘레의 타일을 원하는 것만, 원하는 순서로 한 번씩 활성화합니다."}
    position: {from: glen, state: *small, actions: [take space=1, place at=n1w1]}
    play: [activate at=n1w1, activate at=n1]
    view: territory
    frame: *north-west
    mark: []
  - rules: [activate.storage]
    say: {en: "Resources stay on the tile that made them, three at most.", ko: "자원은 생산한 타일 위에 두고, 타일마다 3개까지입니다."}
    position: {from: glen, state: {players.red.land.n1.goods.wood: 2}, actions: [take space=1, place at=n1w1]}
    play: [activate at=n1]
    view: territory
    frame: [spot:n1]
    trim: *tile
    mark: []
  - rules: [activate.move]
    say: {en: "Each movement steps one Scotsman: outward to build further, or into the castle to score.", ko: "이동 효과마다 일꾼이 한 칸 가는데, 바깥으로 가면 땅을 넓히고, 성으로 가면 승점이 됩니다."}
    position: {from: glen, state: *bare, actions: [take space=1, place at=n1, activate at=home]}
    play: [walk start=home to=e1]
    view: territory
    frame: [spot:home, spot:e1]
    trim: *tile
    mark: []
  - rules: [activate.convert]
    say: {en: "Once for each activation, some tiles turn resources from anywhere in your land into points or whisky.", ko: "어떤 타일은 활성화마다 한 번, 내 땅 어디에 있는 자원이든 승점이나 위스키로 바꿔 줍니다."}
    position:
      from: glen
      state: {players.red.land.n1e1!: {tile: meadow, goods: {sheep: 1}}, players.red.land.s1!: {tile: pasture, goods: {cattle: 1}}}
      actions: [take space=6, pay good=wood at=n1, place at=s1e1, activate at=s1e1]
    play: [pay good=sheep at=n1e1, pay good=cattle at=s1]
    view: territory
    frame: [spot:n1e1]
    trim: *tile
    also: [{frame: [spot:s1, spot:s1e1], trim: *tile}]
    mark: [spot:s1e1]
    counts: [points]

  - rules: [market.free, market.sell, market.whisky]
    say: {en: "At any time in your turn, sell resources, never whisky, each for the rightmost coins in its row.", ko: "내 차례에는 언제든 자원(위스키는 제외)을 팔고, 그 줄의 맨 오른쪽 동전 더미를 받습니다."}
    position: glen
    play: [sell good=stone at=n1e1]
    view: market
    frame: [stall:stone]
    also: [{frame: ["stall:stone-*"]}, {view: territory, frame: [spot:n1e1], trim: *tile}]
    mark: [stall:stone-1]
    counts: [coin]
  - rules: [market.buy, market.immediate]
    say: {en: "Buy only to pay a cost right now, putting the coins shown on the row's leftmost empty space.", ko: "자원은 지금 비용을 낼 때만 사고, 그 줄의 가장 왼쪽 빈칸에 적힌 만큼 동전을 놓습니다."}
    position: {from: glen, actions: [take space=7]}
    play: [buy good=sheep]
    view: market
    frame: [stall:sheep]
    also: [{frame: ["stall:sheep-*"]}]
    mark: [stall:sheep-1]
    counts: [coin]

  - rules: [person.take, clan.bonus, clan.reach]
    say: {en: "A person stays beside your land, and must claim an empty clan field for its bonus, if you can pay.", ko: "인물은 땅 옆에 두고, 갈 수 있는 빈 클랜 필드가 있으면 반드시 마커를 놓아 보너스를 받습니다."}
    position: clans
    play: [take space=1, claim field=fife]
    view: rondel
    frame: ["space:1"]
    trim: *tile
    also: [{view: clans, frame: [field:start, field:fife], trim: &fields [0, 0, 0, -8]}]
    tally: []
    counts: [points]
    mark: [field:fife]
  - rules: [clan.road]
    say: {en: "Pay the road there, setting out from the start or from anybody's marker.", ko: "출발지나 누구 것이든 마커가 놓인 필드에서 그 필드까지 가는 길 비용을 냅니다."}
    position: {from: clans, state: {clans!: {moray: blue}, players.red.coins: 6}, actions: [take space=1]}
    play: [claim field=lothian]
    view: clans
    frame: [field:moray, field:lothian]
    trim: *fields
    mark: [field:moray, field:lothian]
  - rules: [clan.lasting, clan.hume]
    say: {en: "Some fields help you all game, and one gives David Hume, who counts as two persons.", ko: "게임 내내 효과가 이어지는 필드도 있고, 한 곳은 인물 둘로 세는 데이비드 흄을 줍니다."}
    position: {from: clans, state: {players.red.coins: 6}, actions: [take space=1]}
    play: [claim field=lothian]
    view: clans
    frame: [field:mar]
    trim: *fields
    also: [{frame: [field:lothian], trim: *fields}]
    tally: []
    tells: [clan.hume]
    mark: []
  - rules: [landmark.gain, turn.landmarks]
    say: {en: "Build a landmark to take its card, which scores; each new stack shows its cards in advance.", ko: "랜드마크를 지으면 점수가 되는 그 카드를 받고, 카드는 새 더미를 열 때마다 미리 펼쳐 둡니다."}
    position: glen
    play: [take space=8, pay good=wood at=n1, pay good=stone at=n1e1, place at=s1e1]
    view: rondel
    frame: ["space:8"]
    trim: *tile
    also: [{view: territory, frame: [spot:s1, spot:s1e1], trim: *tile}]
    tells: [landmark.gain]
    mark: [spot:s1e1]

  - rules: [score.when]
    say: {en: "We score four times: as stacks A, B and C run out, and at the end.", ko: "점수는 A, B, C 더미가 떨어질 때와 게임이 끝날 때, 모두 네 번 계산합니다."}
    position: tally
    play: [{do: end-turn, chance: [forest]}]
    view: rondel
    frame: *stacks
    trim: *piles
    tally: []
    tells: [score.when]
    mark: ["stack:b"]
  - rules: [score.categories]
    say: {en: "Count landmarks, whisky, persons and Scotsmen in your castle, and keep them all for next time.", ko: "랜드마크, 위스키, 인물, 성의 일꾼을 세는데, 반납하지 않으니 다음에도 또 셉니다."}
    position: *ahead
    view: scoring
    settings: {answers: "no"}
    then: {settings: {answers: "yes"}}
    frame: *counts
    headroom: 56
    trim: [0, 0, 2, 2]
    tally: []
    mark: []
  - rules: [score.table]
    say: {en: "Leading the lowest player by 1, 2, 3, 4 or 5 scores 1, 2, 3, 5 or 8.", ko: "꼴찌보다 1, 2, 3, 4, 5개 많으면 각각 1, 2, 3, 5, 8점입니다."}
    position: {from: opening, state: {players: {red.whisky: 6, blue.whisky: 5, green.whisky: 2, yellow.whisky: 1}}}
    view: scoring
    settings: {answers: "no"}
    then: {settings: {answers: "yes"}}
    frame: [count:yellow-whisky]
    trim: *tile
    also: [{frame: [count:green-whisky], trim: *tile}, {frame: [count:blue-whisky], trim: *tile}, {frame: [count:red-whisky], trim: *tile}]
    tally: []
    mark: []

  - rules: [end.trigger]
    say: {en: "Reach or pass The End, and you have had your last turn.", ko: "세상의 끝에 닿거나 지나가면 그것이 내 마지막 차례입니다."}
    frame: *arc
  - rules: [end.size]
    say: {en: "At the end, lose 3 points for each tile that you have more than the smallest territory.", ko: "끝나면 가장 작은 땅보다 많은 타일 하나마다 3점을 잃습니다."}
    position: {from: finale, state: {players.green.land.w1: null}, actions: [stop space=3]}
    play: [end-turn]
    view: final
    frame: ["owner:*", "final:*-size"]
    trim: [0, 0, 2, 0]
    tally: []
    tells: [end.size]
    mark: [final:blue-size]
  - rules: [end.coins, end.winner]
    unless: boat
    say: {en: "Each coin left is a point, some landmarks add more, and most points wins.", ko: "남은 동전은 하나에 1점이고, 랜드마크의 승점까지 더해 가장 많은 사람이 이깁니다."}
    house: {ruling.coins-score: {en: "Coins left over score nothing, but some landmarks add points, and most points wins.", ko: "남은 동전은 점수가 되지 않고, 랜드마크의 승점까지 더해 가장 많은 사람이 이깁니다."}}
    view: final
    <<: &finals {frame: [final:red-coins, final:blue-total], headroom: 46, trim: [2, 0, 0, 0]}
    mark: [final:red-coins, final:red-landmarks]
    tally: [end.winner]
  - rules: [end.coins]
    option: boat
    say: {en: "Each coin is a point, unless you hold the race's X card; some landmarks add more.", ko: "보트 경주의 X 카드가 없다면 동전은 하나에 1점이고, 승점을 더 주는 랜드마크도 있습니다."}
    house: {ruling.coins-score: {en: "Coins left over score nothing, but some landmarks add points.", ko: "남은 동전은 점수가 되지 않지만, 승점을 더 주는 랜드마크가 있습니다."}}
    view: final
    <<: *finals
    mark: [final:red-coins, final:red-landmarks]
    tally: [end.winner]
  - rules: [end.winner]
    say: {en: "Most points wins, and most resources breaks a tie.", ko: "승점이 가장 많으면 이기고, 동점이면 자원이 많은 쪽이 이깁니다."}
    option: boat
    <<: *finals
    tally: []
    mark: [final:red-total]

  - rules: [die.setup]
    say: {en: "Tonight the die is one more piece on the rondel, and starts in front.", ko: "오늘은 주사위도 론델의 말 하나가 되어 맨 앞에서 출발합니다."}
    still: true
    frame: *arc
    mark: [piece:die]
  - rules: [die.move, die.discard]
    say: {en: "When the die is last, roll it, move it that many ordinary tiles, and discard the one it lands on.", ko: "주사위가 맨 뒤면 굴려서 일반 타일만 세어 그만큼 전진시키고, 도착한 타일을 버립니다."}
    house: {ruling.die-count: {en: "When the die is last, roll it, move it that many spaces, on to an ordinary tile, and discard that.", ko: "주사위가 맨 뒤면 굴린 만큼 칸을 가되 일반 타일이 나올 때까지 더 가고, 그 타일을 버립니다."}}
    note: {en: "It never stops on pieces, chronicle tiles and protected tiles.", ko: "말이 있는 칸과 연대기 타일, 보호 타일에는 멈추지 않습니다."}
    position: duel
    play: [{do: roll, chance: [1, quarry]}]
    view: rondel
    frame: *arc
    tells: [die.move, die.discard]
    mark: [piece:die]
  - {rules: [die.end], frame: *arc, tells: [die.end], mark: []}
  - {rules: [setup.market], still: true, frame: ["stall:wood*", "stall:barley*"], mark: []}
  - {rules: [setup.beginner], still: true, frame: *stacks, trim: *piles, mark: ["stack:d"]}
  - {rules: [setup.quick], still: true, frame: [piece:die], trim: [-36, -10, -36, -30], also: *order, mark: []}

  - {rules: [boat.setup], frame: [berth:red-home, berth:red-e1], trim: *tile, mark: [berth:red-e1]}
  - {rules: [boat.start], frame: &start ["space:6"], trim: *tile, tells: [boat.start], mark: []}
  - {rules: [boat.sign], frame: *start, trim: *tile}
  - {rules: [boat.move], frame: [berth:blue-e1], trim: *tile, also: [{frame: ["berth:*red*"], trim: *tile}], mark: [boat:red]}
  - &prize {rules: [boat.prize], players: [3, 4], frame: [berth:blue-e1], trim: *tile, also: [{frame: ["prize:*"]}], tells: [boat.prize], mark: []}
  - {<<: *prize, players: [2], frame: ["berth:*red*"]}
  - {rules: [boat.few], still: true, frame: ["berth:neutral-*"], trim: *tile, mark: []}
  - {rules: [boat.finish], frame: &home [berth:red-home, berth:red-e1], trim: *tile, tells: [boat.finish], mark: [boat:red]}
  - {rules: [boat.last], frame: *home, trim: *tile, tells: [boat.last], mark: [boat:red]}

  - {rules: [mountain.setup], still: true, frame: ["space:12"], trim: *tile, also: [{frame: ["space:0", "space:1"]}], mark: ["space:12"]}
  - {rules: [mountain.toll], frame: ["space:0"], trim: *tile, also: &beyond [{frame: ["space:2"], trim: *tile}, {frame: ["space:4"], trim: *tile}], counts: [coin], mark: ["space:2"]}
  - {rules: [mountain.order], frame: ["space:0"], trim: *tile, also: *beyond}
  - {rules: [mountain.climb], frame: ["space:0", "space:1", "space:2"], counts: [coin], mark: ["space:2"]}
  - {rules: [mountain.end], frame: ["space:4"], trim: *tile, tells: [mountain.end], mark: []}

  - {rules: [cask.setup], still: true, frame: &cellar ["cask:red-*"], mark: []}
  - {rules: [cask.store], frame: *cellar}
  - {rules: [cask.age], frame: *cellar}
  - {rules: [cask.cellar], frame: *cellar, also: [{frame: [cellar:oak]}]}
  - {rules: [cask.sell], frame: ["space:2"], trim: *tile, also: [{view: cask, frame: *cellar}], counts: [points], mark: []}
  - {rules: [cask.landing], frame: ["space:4"], trim: *tile, mark: []}

  - {rules: [hammer.setup], still: true, frame: [piece:englishman], trim: [-36, -10, -36, -30], mark: []}
  - {rules: [hammer.token], frame: ["space:0"], trim: *tile, also: *beyond, tells: [hammer.token], mark: [piece:englishman]}
  - rules: [hammer.turn]
    position: englishman
    play: [raze space=1]
    view: rondel
    frame: ["space:0", "space:1", "space:2"]
    also: [{view: market, frame: ["stall:england-*"]}]
    counts: [coin]
    mark: [piece:englishman]
  - {rules: [hammer.barred], frame: ["space:0"], trim: *tile, also: [{frame: ["space:8"], trim: *tile}]}
  - {rules: [hammer.row], frame: [stall:england], also: [{frame: ["stall:england-*"]}], mark: []}

  - {rules: [haggis.gain], frame: ["haggis:*"], trim: [-30, -4, -30, -4], also: [{frame: &plates ["plate:red-*"]}]}
  - {rules: [haggis.reveal], frame: *plates, tells: [haggis.reveal], mark: []}
  - {rules: [haggis.score], frame: *plates, tells: [haggis.score], mark: []}

  - {rules: [tome.setup], show: tome.event, still: true, frame: &cards [card:loch, card:abbey], mark: []}
  - {rules: [tome.event], frame: *cards, counts: [points]}
  - {rules: [tome.kept], view: tome, frame: [card:loch], also: [{view: scoring, frame: [count:red-landmarks], trim: *tile}], mark: []}
  - {rules: [tome.score], view: tome, frame: [card:loch, card:cairn], tally: [], tells: [tome.score], mark: []}

  - {rules: [vote.setup], still: true, frame: ["gathering:*"], also: [{frame: [row:red], trim: [0, 0, 590, 0]}], mark: []}
  - {rules: [vote.call], frame: [gathering:whisky], also: &votes [{frame: ["row:*"], trim: [0, 0, 590, 0]}], mark: []}
  - {rules: [vote.double], frame: [gathering:whisky], also: *votes, mark: []}
  - {rules: [vote.tie], view: vote, frame: [gathering:whisky], tally: [], tells: [vote.tie], mark: []}

  - {rules: [mob.setup], still: true, frame: ["mobster:*"], also: &pennies [{frame: [row:red], trim: [0, 0, 450, 0]}], mark: []}
  - {rules: [mob.action], frame: [mobster:angus, mobster:dougal], also: *pennies, mark: [mobster:angus]}
  - {rules: [mob.score], view: mob, frame: [row:red], trim: [0, 0, 320, 0], tally: [mob.score], mark: []}

first_round:
  - by: next
    say: {en: "{name}, you are last on the rondel: move to any tile, and pay for it.", ko: "{name} 님이 론델의 맨 뒤이니, 원하는 타일로 가서 비용을 내세요."}
    note: {en: "The order of the pieces is drawn at random. These screens take it to be the order of the names, rearmost first.", ko: "말의 순서는 무작위로 정합니다. 이 화면은 입력한 이름 순서대로 맨 뒤부터 섰다고 보고 진행합니다."}
    needs: [turn.rearmost, turn.advance, turn.scotsman-cost, place.possible, turn.no-tile, market.free, market.sell, market.whisky,
            market.buy, market.immediate, mountain.toll]
    position: glen
    play: [take space=1]
    view: rondel
    frame: *arc
    mark: []
  - by: same
    say: {en: "{name}, lay it beside your Scotsman; if you took a person, place a clan marker instead.", ko: "{name} 님, 타일을 일꾼 곁에 놓거나, 인물을 가져왔다면 클랜 마커를 놓으세요."}
    needs: [place.edge, place.upright, place.scotsman, place.river, person.take, clan.bonus, clan.reach, clan.road]
    position: {from: glen, state: *bare, actions: [take space=1]}
    play: [place at=n1]
    view: territory
    frame: [spot:n1, spot:e1]
    trim: *tile
  - by: same
    say: {en: "{name}, if you laid a tile, activate it and each of its neighbours.", ko: "{name} 님, 타일을 놓았다면 그 타일과 이웃 타일을 하나씩 활성화하세요."}
    needs: [activate.once, activate.neighbours, activate.storage, activate.move, activate.optional]
    position: {from: glen, state: *bare, actions: [take space=1, place at=n1]}
    play: [activate at=n1, activate at=home, walk start=home to=n1]
    view: territory
    frame: *land
  - by: same
    option: mob
    say: {en: "{name}, lay a penny on a mobster, or take one with its pennies, as everyone does each turn.", ko: "{name} 님, 몹스터에 페니를 놓거나 몹스터를 페니와 함께 데려오세요(차례마다 모두 합니다)."}
    needs: [mob.action]
    show: mob.action
    frame: [mobster:angus, mobster:dougal]
    also: *pennies
  - by: same
    say: {en: "{name}, refill the rondel, leaving the space behind the last piece empty.", ko: "{name} 님, 맨 뒤 말의 바로 뒤 칸만 비우고 론델을 채우세요."}
    needs: [turn.discard, turn.refill]
    position: {from: glen, state: {moved: red, pieces.red: 6, rondel.6: null}}
    play: [{do: end-turn, chance: [forest, quarry, field]}]
    view: rondel
    frame: *arc
    mark: ["space:2"]
  - by: next
    say: &now-last {en: "{name}, now you are last: move, pay, place, activate and refill.", ko: "이제 {name} 님이 맨 뒤이니 이동, 지불, 배치, 활성화, 채우기 순서로 해 보세요."}
    position: {from: glen, state: {pieces: {blue: 0, green: 3, red: 5}}}
    play: [take space=1]
    view: rondel
    frame: *arc
    mark: [piece:blue]
  - by: next
    players: [3, 4]
    say: *now-last
    position: {from: glen, state: {pieces: {green: 0, red: 3, blue: 5}}}
    play: [take space=1]
    view: rondel
    frame: *arc
    mark: [piece:green]
  - by: next
    players: [4]
    say: *now-last
    position: {from: opening, state: {pieces: {yellow: 0, red: 3, blue: 4, green: 5}, rondel: {1: forest, 2: quarry, 4: null, 5: null}}}
    play: [take space=1]
    view: rondel
    frame: *arc
    mark: [piece:yellow]
  - say: {en: "From now on, look at the rondel: whoever is last plays next.", ko: "이제부터는 론델에서 맨 뒤에 있는 말이 다음 차례입니다."}
    needs: [die.setup, die.move, die.discard]
    position: glen
    view: rondel
    frame: *arc
    also: *order
    mark: [piece:red]

remember:
  - {icon: piece, rule: turn.rearmost, say: {en: Whoever is last on the rondel plays., ko: 론델의 맨 뒤가 차례입니다.}}
  - {icon: scotsman, rule: place.scotsman, say: {en: "Build beside a Scotsman, then use the neighbours.", ko: 일꾼 곁에 놓고 이웃 타일도 활성화합니다.}}
  - {icon: market, rule: market.immediate, say: {en: Buy only what you pay with at once., ko: 자원은 바로 낼 때만 삽니다.}}
  - {icon: points, rule: score.table, say: {en: You score your lead over the lowest player., ko: 꼴찌와의 차이가 승점입니다.}}
  - {icon: territory-tile, rule: end.size, say: {en: Each tile beyond the smallest territory costs 3 points., ko: 가장 작은 땅보다 많은 타일마다 −3점입니다.}}
  - {icon: mobster, option: mob, rule: mob.action, say: {en: End each turn with a penny or a mobster., ko: 차례 끝에는 페니 놓기나 몹스터 데려오기.}}
  - {icon: mountain, option: mountain, rule: mountain.toll, say: {en: Passing the mountain costs a resource or a coin., ko: 산을 지날 때는 자원이나 동전을 하나 냅니다.}}
  - {icon: boat, option: boat, rule: boat.last, say: {en: "Boat last, or never home: your coins score nothing.", ko: 보트가 꼴찌거나 못 돌아오면 동전 점수가 없습니다.}}
