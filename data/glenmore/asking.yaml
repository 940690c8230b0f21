# Model-written ways of asking, as players type. Nothing here is shown, or says what a rule is.
version: 1

tools:
  pad: [score.categories, score.table, end.size, end.coins, end.winner]

asked:
  setup.stacks:
    [where does the end tile go at setup, how do i sort the tiles, what do the letters on the tile backs mean,
     which pile do we draw from first, how do i prepare the a b c d piles, how deep is the end buried,
     do we shuffle all the tiles together or keep them separate,
     타일 더미 어떻게 세팅해, 엔드 타일 어디에 넣음, 타일 뒷면 알파벳 뭐야, ABCD 순서대로 쓰나요,
     종료 타일 D더미 중간에 섞어, 타일 분류 방법, 타일 다 같이 섞어 따로 섞어]
  setup.rondel:
    [how do i set up the rondel, who goes first, how is the starting order decided,
     where do our pieces start on the track, where do the s tiles go, how many tiles are laid out at the beginning,
     just unboxed it how do we fill the ring, how do we pick the start player,
     론델 처음에 어떻게 깔아, 선 누가 함, 시작 순서 어떻게 정해요, S타일 어디 놓음, 처음에 말 어디 세워,
     초기 트랙 세팅, 방금 깠는데 트랙에 뭐부터 놓음, 첫 플레이어 뽑는 방법]
  setup.home:
    [does the starting tile count as one tile or two, what do i start with in my territory,
     where does my first scotsman stand, are the village and castle separate tiles,
     how many meeples do i begin with on my land, what is my starting village, is my big first piece one tile or two,
     does the starting castle count as a tile,
     시작 타일 한개로 쳐 두개로 쳐, 첫 일꾼 어디 놓음, 처음 내 땅에 뭐 있어, 마을이랑 성 따로 타일임,
     시작할때 미플 몇개 올려요, 기본 타일 두칸짜리, 처음 받는 큰 타일은 한장이야 두장이야, 시작 성도 타일로 치나]
  setup.coins:
    [how much money do we start with, does the last player get more coins, starting cash for the third player,
     does everyone begin with the same gold, how many coins at setup, im going third how much gold do i get,
     시작 돈 얼마, 처음에 코인 몇개 받음, 후턴이 돈 더 받나요, 선플 몇원으로 시작, 초기 자금,
     나 세번째인데 돈 몇개 받아]
  setup.market:
    [do we put coins on the market at the start, market setup for two players, is the market empty with four,
     how do i seed the market with three people, what goes on the market board before we begin,
     시장에 처음에 돈 깔아, 2인 시장 세팅, 4인이면 시장 비워둠, 3인플 마켓 동전 놓나요,
     게임 시작 전에 시장판에 무엇을 놓나요]
  setup.beginner:
    [is there a shorter version for a first game, how do we play the intro game, any easier setup for newbies,
     can we skip stack d, what changes for beginners,
     초보용 룰 있음, 첫판 짧게 하는법, 입문자 세팅 어떻게 해, 처음 하는 사람용 변형, D더미 빼고 해도 돼]
  setup.quick:
    [how can we speed the game up, can we use the die with three or four players, is there a fast variant,
     we are short on time,
     게임 빨리 끝내는 변형, 3인에서도 주사위 써도 됨, 4인플 시간 줄이는법, 빠른 모드 있어요]
  turn.rearmost:
    [whose turn is it, can i go twice in a row, do we play clockwise, im still last on the track do i go again,
     how is turn order decided, who plays next, why does he get another go, if i jump far ahead do i lose turns,
     i jumped way ahead and everyone else keeps going when am i up again,
     she has had three turns in a row is that legal, i only moved one space and im still at the back,
     do we all get the same number of turns,
     다음 누구 차례, 연속으로 두번 해도 됨, 턴 순서 시계방향이야, 아직 내가 꼴찌면 또 함, 턴 순서 어떻게 정해짐,
     멀리 가면 한참 못하나요, 제일 뒤에 있는 사람이 하는거임, 너무 앞으로 가서 내 차례가 안오는데 언제 옴,
     쟤 세번 연속 하는데 맞는거임, 한칸만 갔더니 아직 맨뒤인데 또 나야, 턴 수 다 똑같아]
  turn.advance:
    [how far can i move on the rondel, can i skip tiles, what do i do on my turn, how do i get a tile,
     can i move backwards, do i pay for the spaces i jump over, where is the cost of a tile shown,
     can i land where another player stands, the tile i want is ten spaces ahead can i go straight there,
     do i have to take the next tile in line, this one shows a wood and a stone do i hand those in,
     can i stay where i am, is there a maximum distance i can jump, which way do we move round the wheel,
     론델에서 몇칸까지 가, 타일 건너뛰어도 돼, 내 차례에 뭐함, 타일 어떻게 가져와요, 뒤로 갈수있음,
     타일 비용 어디 적혀있어, 멀리 점프하면 돈 내나, 원하는 타일이 열칸 앞인데 바로 가도 돼,
     바로 앞 타일만 가져올수있는거야, 나무랑 돌 그려져있으면 그거 내야됨, 제자리에 있어도 되나요,
     최대 몇 칸까지 전진할 수 있나요]
  turn.scotsman-cost:
    [a tile costs a meeple where does it come from, can i pay with a scotsman from my supply,
     how do i pay a worker as a cost, can i sacrifice my piece on the rondel, the tile shows a crossed out clansman,
     this tile wants a person as payment which guy do i lose,
     일꾼 내는 타일은 어디서 빼, 공급처 미플로 지불 가능, 비용에 사람 그려져있으면, 론델 말로 일꾼 비용 내도 됨,
     미플 희생 어떻게 해, 이 타일 사람 하나 내라는데 어떤 애 빼]
  turn.no-tile:
    [what if i cant afford any tile, none of the tiles fit anywhere what do i do, im stuck with no legal move,
     can i pass, im broke and cant take anything, i have no money no goods and nothing out there is free,
     everything on the track is too expensive for me,
     가져올수있는 타일이 없으면, 돈없어서 아무 타일도 못사면 어캄, 놓을수있는게 하나도 없을때, 패스 가능,
     아무것도 못 집으면 어떻게 돼요, 돈도 자원도 없고 공짜 타일도 없으면, 트랙에 있는거 다 비싸서 못사는데]
  turn.discard:
    [what happens to tiles everyone skipped, do passed tiles stay on the rondel,
     when do we remove tiles from the track, can someone behind me still take a tile i jumped,
     tiles behind the last player, we all went past that tile and nobody took it,
     is that tile gone forever once the last player skips it,
     다들 지나친 타일 어떻게 함, 건너뛴 타일 버려요, 아무도 안가져간 타일 남아있음,
     내가 넘긴 타일 뒷사람이 먹을수있어, 론델 타일 언제 치움, 아무도 안먹고 다 지나갔는데 그 타일은,
     꼴찌가 넘어간 타일 없어지는거 맞지]
  turn.refill:
    [when do new tiles come out, how many spaces stay empty on the rondel, how do we refill the track,
     do i replace the tile i took straight away, why is there a gap behind the last piece,
     there are three empty spots now do we fill them all,
     the stack ran out while refilling do we continue with the next,
     새 타일 언제 깔아, 론델 빈칸 몇개 남김, 타일 보충 어떻게 해요, 가져간 자리 바로 채움, 트랙 리필 방법,
     빈자리 세개 생겼는데 다 채움, 보충은 턴마다 하나요]
  turn.landmarks:
    [when are landmark cards laid out, can we see upcoming landmarks, are the landmark cards secret,
     do we reveal all landmark cards at the start,
     랜드마크 카드 언제 공개, 랜드마크 미리 볼수있음, 명소 카드 처음부터 다 깔아,
     새 더미 열면 랜드마크 카드 펼치나요]
  place.edge:
    [can i place a tile diagonally, does a new tile have to touch my other tiles, is corner to corner ok,
     can i put a tile off by itself, must tiles be orthogonally adjacent, it only touches my land at the corner ok,
     can my village have holes or any shape, what are the rules for placing a tile,
     대각선으로 타일 붙여도 됨, 꼭짓점만 닿아도 돼, 타일 떨어뜨려서 놓을수있어, 변이 맞닿아야 하나요,
     상하좌우로만 붙임, 내 땅이랑 모서리만 닿는데 괜찮, 영토 모양은 자유인가요, 타일 배치 규칙이 어떻게 되나요]
  place.upright:
    [can i rotate a tile, can i turn it sideways to make the river fit, can tiles go upside down,
     does orientation matter, can i flip the river tile around so it lines up, can i spin this 180 degrees,
     타일 돌려서 놔도 됨, 회전 가능, 타일 거꾸로 놓을수있어, 방향 바꿔서 강 맞춰도 돼요, 90도 돌려도 되나,
     강타일 뒤집어서 맞춰도 되냐, 180도 돌려 놓기]
  place.scotsman:
    [do i need a meeple next to where i build, does a diagonal scotsman count for placing,
     where can i put my new tile, why cant i build over there, my workers are too far from the spot,
     what are scotsmen for, my only meeple is way over on the left can i still put this on the right,
     none of my guys are near the spot i want, does a worker have to be standing beside the new tile,
     does my guy have to be on the tile or just near,
     타일 놓을때 일꾼 옆이어야 돼, 미플이 대각선에 있어도 배치 가능, 타일 어디에 놓을수있음,
     일꾼 없는 쪽에 지어도 되나요, 일꾼은 왜 필요해, 배치 조건 뭐야, 미플이 왼쪽에만 있는데 오른쪽 끝에 놔도 되나,
     놓고싶은 자리 근처에 일꾼이 없는데, 일꾼 두칸 떨어진 곳에 배치 돼, 일꾼이 없어도 타일을 놓을 수 있나요]
  place.river:
    [can i start a second river, where do river tiles go, does the river have to connect,
     can i extend the river on either side, can the stream branch, can i put a water tile above my castle,
     this one has water on it can it go in the top row, my river end is out of reach can i start a new one,
     can a river tile go somewhere not touching the river,
     강 두개 만들어도 됨, 강 타일 어디 놔야돼, 강 꼭 이어야 하나요, 강 왼쪽 오른쪽 둘다 연장 가능, 물길 끊겨도 돼,
     강 갈라질수있음, 물 그려진 타일 윗줄에 놔도 돼, 강 끝이 멀어서 새로 강 시작하면 안됨,
     강이 있는 타일은 꼭 강에 붙여야 하나요]
  place.overbuild:
    [how do overbuild tiles work, can i build on top of another tile, which tiles can i cover,
     how do i upgrade a tile, can an overbuild go on an empty spot, does it have to be the same type underneath,
     this tile has a little stack symbol where does it go, can i put this over my old quarry,
     can i overbuild an overbuild, can i cover my starting castle,
     증축 타일 어떻게 놓음, 타일 위에 겹쳐 지을수있어, 덮어쓰기 아무 타일이나 돼, 업그레이드 타일 빈칸에 놔도 되나요,
     오버빌드 조건, 같은 종류 위에만 올림, 겹치는 표시 있는 타일은 어디 놔, 예전 채석장 위에 올려도 돼,
     증축 위에 또 증축할 수 있나요]
  place.possible:
    [can i take a tile i cant place, can i grab a tile just to deny someone, can i keep a tile for later,
     what if the tile i picked doesnt fit, hate drafting a tile with no legal spot,
     i dont have anywhere for it but i dont want bob to get it,
     못놓는 타일 가져와도 됨, 견제용으로 집기만 해도 돼, 타일 킵했다가 나중에 놓기 가능, 가져왔는데 자리가 없으면,
     놓을데 없는 타일 선택, 놓을 자린 없는데 쟤 주기 싫어서 가져오면 안됨]
  place.cover:
    [does a covered tile still produce, what happens to my meeple when i build over its tile,
     can i overbuild a river tile with one that has no river, does the tile underneath still activate,
     is a scotsman on the covered spot close enough, i built over my forest do i still get wood from it,
     does overbuilding activate the neighbours,
     덮인 타일도 활성화됨, 증축하면 위에 있던 일꾼 어떻게 돼, 강 있는 타일 위에 강 없는거 덮어도 되나,
     밑에 깔린 타일 효과 남아요, 깔린 타일 생산함, 숲 위에 덮었는데 나무 계속 나옴,
     증축해도 주변 타일이 활성화되나요]
  landmark.gain:
    [how do i get a landmark card, what are landmarks good for, do i keep the landmark if i cover its tile,
     i built a special castle do i take the card, when do i get a landmarks bonus,
     i just built loch ness do i take the matching card,
     랜드마크 카드 어떻게 얻어, 랜드마크 지으면 뭐 받음, 명소 타일 덮어도 카드 유지돼, 랜드마크 보너스 언제 받나요,
     랜드마크 왜 모음, 방금 네스호 지었는데 카드도 가져옴]
  activate.once:
    [what is the icon at the bottom left, how do i get more scotsmen, does the placement bonus trigger again,
     do i get a new meeple each time the village activates, when do i get the instant reward,
     i placed a village do i get a new guy, i only have one worker how do i get another,
     타일 왼쪽 아래 아이콘 뭐임, 일꾼 어떻게 늘려, 즉시 효과 또 받을수있어, 마을 활성화할때마다 미플 생김,
     배치 보너스 한번만인가요, 마을 놨는데 일꾼 하나 받아, 일꾼 하나뿐인데 더 얻으려면]
  activate.neighbours:
    [which tiles activate when i place one, do diagonal tiles trigger too, does the new tile activate itself,
     can i choose the activation order, how do i produce resources, can a tile activate twice in one turn,
     how do i get wood or sheep, does activation chain to further tiles,
     i put down a quarry do the ones kitty corner to it go off too, does everything in my village produce each turn,
     does the tile i just placed give me its wood right now, how do i get my old tiles to fire again,
     does a tile need a scotsman on it to activate, do i activate all eight around it, what does activation mean,
     타일 놓으면 어디까지 활성화, 대각선도 발동됨, 방금 놓은 타일도 생산해, 활성화 순서 맘대로 해도 돼요,
     자원 어떻게 얻음, 주변 8칸 다 터짐, 연쇄 발동 되나, 채석장 놨는데 대각에 있는것도 돌아감,
     매턴 내 타일 전부 생산하는거야, 옛날 타일 다시 돌리려면, 옆에 있는 타일 효과도 같이 받나,
     일꾼이 올라가 있어야 활성화되나요, 활성화가 무엇인가요]
  activate.storage:
    [how many resources can a tile hold, where do i keep my goods, is there a storage limit,
     can i move resources between tiles, do my sheep stay on the pasture between turns,
     can my forest keep piling up wood forever, do goods go in a personal supply or on the tiles,
     can i pay with resources from any of my tiles,
     타일에 자원 몇개까지, 자원 어디에 보관해, 자원 보유 한도 있음, 자원 다른 타일로 옮겨도 돼,
     생산한거 다음턴까지 남나요, 숲에 나무 계속 쌓아도 되는거야, 자원은 내 앞에 모아 타일 위에 둬,
     비용은 아무 타일에 있는 자원으로 내도 되나요]
  activate.move:
    [how do i move my scotsmen, can meeples move diagonally, how do i get a guy into my castle,
     can two workers share a tile, can i split movement among several clansmen, what does the boot icon do,
     how far does a scotsman walk, i got two movement icons can one guy take both steps,
     can my clansman walk across the river, can a scotsman leave the castle again, do i pay to move a worker,
     일꾼 어떻게 움직여, 미플 대각선 이동 가능, 성에 일꾼 넣는법, 이동 포인트 여러명한테 나눠 써도 됨,
     한 타일에 일꾼 둘 서도 돼, 발자국 아이콘 뭐임, 이동 두개 받았는데 한명이 두칸 가도 돼, 일꾼 강 건널수있음,
     미플 옮기려면 뭐가 필요해, 성에 들어간 일꾼을 다시 뺄 수 있나요]
  activate.convert:
    [how do i make whisky, how do i turn resources into points, can i use the butcher more than once,
     do the goods have to be on that tile to trade them in, how does the distillery work,
     can i convert twice in one activation, what does the fair tile do with my goods,
     i have three barley can i make three barrels at once, where do i get booze,
     위스키 어떻게 만들어, 자원 점수로 바꾸는법, 양조장 한번에 여러번 돌려도 됨,
     변환할 자원 다른 타일에서 가져와도 돼, 보리로 술 만들기, 정육점 타일 몇번 씀, 보리 3개 있는데 술 3개 한번에 돼,
     위스키 어디서 얻어]
  activate.optional:
    [do i have to use every activation, can i skip an effect, must i move my scotsman,
     can i save a movement for next turn, is converting mandatory,
     my distillery triggered but i want to keep the grain,
     활성화 꼭 해야돼, 효과 안써도 됨, 이동 안하고 넘겨도 되나요, 안쓴 효과 다음턴에 쓸수있어, 발동 강제임,
     양조장 발동됐는데 보리 아끼고 싶으면]
  market.free:
    [when can i use the market, does trading use my turn, how many times can i buy and sell,
     can i trade on someone elses turn, can i sell in the middle of activating, can i trade with other players,
     can i sell a cow first and then use the money for the tile,
     시장 언제 이용 가능, 거래하면 턴 소모됨, 한턴에 몇번 사고팔수있어, 남의 턴에 팔아도 돼요, 마켓 횟수 제한,
     플레이어끼리 거래 되나, 소 먼저 팔고 그 돈으로 타일 사도 됨]
  market.buy:
    [how do i buy a resource, how much does wood cost, the market row is full can i still buy,
     im missing a stone can i pay money instead, where do my coins go when i purchase, how are prices set,
     im one wood short for this tile anything i can do, i dont produce stone can i get some anyway,
     all three price spots have coins on them, can i buy more than one of the same good,
     does the price go up as people buy,
     자원 어떻게 사, 나무 하나 얼마임, 시장 줄 꽉 차면 못사나요, 돌 모자란데 돈으로 때울수있어, 살때 돈 어디 놓음,
     구매 가격, 나무 하나 모자란데 방법 없을까, 돌 생산 안하는데 구할수있어, 가격칸 세개 다 돈 올라가있으면,
     같은 자원을 여러 개 살 수 있나요]
  market.immediate:
    [can i buy resources to keep for later, can i stock up while its cheap, can i buy and then resell,
     where do i store goods that i bought, can i buy grain just for the distillery,
     wood is only 1 coin right now can i grab some for next turn,
     자원 미리 사둘수있음, 쌀때 사재기 가능, 사서 보관해도 돼요, 샀다가 되팔기 됨, 산 자원 타일에 올려놔,
     지금 나무 1원인데 다음턴용으로 사놔도 됨]
  market.sell:
    [how do i get money, how much do i get for selling a sheep, can i sell when there are no coins in the row,
     how do i sell goods, i need cash, which pile of coins do i take, can i dump my extra cows for coins,
     im broke how do i get gold, nobody has bought sheep yet can i sell mine, can i sell a resource i just produced,
     is there a fixed selling price,
     돈 어떻게 벌어, 자원 팔면 얼마 받음, 시장에 동전 없으면 못팔아, 양 파는법, 판매할때 어느 칸 돈 가져가요,
     코인 수급 방법, 남는 소 돈으로 바꿀수있나, 돈 없는데 어디서 구해, 아무도 양 안샀는데 내꺼 팔려,
     방금 생산한 자원을 바로 팔 수 있나요]
  market.whisky:
    [can i sell whisky at the market, can i buy a barrel, is whisky a resource,
     does whisky count toward the three per tile, where do i keep my whisky, can i cash in a barrel for coins,
     위스키 시장에 팔수있음, 술 돈주고 살수있어, 위스키도 자원으로 침, 술통 타일 위에 둬요, 위스키 3개 제한 걸림,
     술 팔아서 돈으로 바꿀수있어]
  person.take:
    [what do person tiles do, where do i put a character tile, do people count toward my territory size,
     does taking a person activate anything, how do i get onto the clan board,
     do i need a scotsman nearby for a portrait tile, i picked up one with a face on it now what,
     does a famous person go in my village, do persons cost anything or give points,
     인물 타일 가져오면 뭐함, 인물 어디에 놓아요, 사람 타일도 땅 크기에 들어감, 클랜 마커 어떻게 놓음,
     인물 먹으면 활성화 돼, 클랜판 언제 씀, 얼굴 그려진 타일 집었는데 이제 뭐해, 위인 타일도 내 땅에 붙임,
     인물 타일은 무엇에 쓰나요]
  clan.road:
    [how much does it cost to place a clan marker, can i start from another players marker,
     what are the coins on the clan board paths, does my marker have to connect to my own, can i skip to a far clan,
     how do roads on the clan board work, bob is halfway up the clan map can i branch off from his spot,
     클랜 마커 놓는 비용, 남의 마커에서 출발해도 됨, 클랜판 길에 동전 표시 뭐야, 멀리 있는 가문 바로 갈수있어,
     클랜 길값 계산, 내 마커랑 이어져야 하나요, 친구 마커 있는데서부터 길값 내도 돼]
  clan.bonus:
    [do i get the bonuses of clans i pass through, when do i get the clan reward, what do i get for placing a marker,
     can two players take the same clan, how does the clan board work,
     지나간 클랜 보너스도 받음, 가문 보상 언제 받아, 마커 놓으면 뭐 줌, 같은 클랜에 두명 들어갈수있나요,
     클랜판은 어떻게 사용하나요]
  clan.lasting:
    [are clan powers permanent, is a clan bonus one time or ongoing, do i keep the clan ability for the whole game,
     does a clan pay out every round,
     클랜 효과 계속 유지됨, 가문 능력 일회성이야, 클랜 보너스 영구인가요, 패시브 클랜도 있어]
  clan.reach:
    [i took a person but cant pay for any road, do i have to place a clan marker,
     can i decline the clan board to save money, no clan field is affordable,
     인물 가져왔는데 길값 낼 돈 없으면, 클랜 마커 꼭 놔야돼, 돈 아까운데 마커 안놔도 됨, 갈수있는 클랜칸 없을때]
  clan.hume:
    [how do i get david hume, which person counts as two, what is the extra person tile beside the clan board,
     does hume count double,
     데이비드 흄 어떻게 얻어, 인물 두명으로 치는 타일, 흄 효과 뭐임, 클랜판 옆에 두는 인물]
  score.when:
    [when do we score, how many scoring rounds are there, pile a is empty what now, what triggers a scoring,
     is there interim scoring, the last b tile just came out is it scoring time, do we score after every lap,
     점수 계산 언제 해, 정산 몇번 함, A더미 다 떨어지면 뭐해요, 중간 정산 타이밍, 라운드 언제 끝남,
     B타일 다 나왔는데 지금 점수 내, 한바퀴 돌때마다 정산이야]
  score.categories:
    [what do we score for, do i lose my whisky after scoring, do meeples outside the castle count,
     how do i earn points, what is compared at a scoring, do scotsmen stay in the castle after scoring,
     why put workers in the castle, do the guys in my castle go away after we score, whats whisky actually good for,
     do sheep and wood count in the round scoring, are landmarks counted again in each scoring,
     how does scoring work, what gives victory points,
     정산때 뭐뭐 비교해, 점수 내고 위스키 반납함, 성 밖에 있는 일꾼도 점수 돼, 점수 어떻게 얻어요, 채점 항목,
     성에 미플 넣으면 뭐가 좋음, 정산 후에 초기화되나, 정산 끝나면 성에 있던 미플 빼, 위스키 모아서 뭐에 씀,
     자원도 중간 점수에 들어가, 점수 계산은 어떻게 하나요, 인물은 매번 다시 세나요]
  score.table:
    [how many points for having three more whisky, who do i compare myself with, how does the majority scoring work,
     what does the player with the fewest get, we all have the same number do we score, points for a lead of four,
     how does the difference table go, i have 4 barrels and bob has 1 how many vp is that,
     i have 3 persons and the lowest has none, is it compared to the leader or the last player,
     im second in landmarks do i get anything, how does scoring work with only two players,
     if someone has zero do we compare with zero,
     위스키 3개 차이면 몇점, 누구랑 비교해서 점수 냄, 꼴찌는 0점이야, 차이별 점수표, 다 똑같으면 점수 없나요,
     1등만 점수 받음, 격차 점수 계산, 나 위스키 4개 친구 1개면 몇점, 인물 나 3개 꼴찌 0개면, 2등도 점수 받을수있어,
     성에 일꾼 2명 더 많으면 몇점, 한 명이 0개면 그 사람이 기준인가요]
  end.trigger:
    [when does the game end, what happens when i pass the end tile, do the others keep playing after i reach the end,
     do i get one more turn after the end, can i take tiles beyond the end,
     the end tile just showed up do we stop now, im past the finish but the others arent, what is the end tile for,
     do i have to stop on the end,
     게임 언제 끝나, 엔드 타일 지나면 어떻게 됨, 한명 도착하면 바로 종료야, 끝 타일 넘어간 뒤에도 턴 있음, 종료 조건,
     디엔드 나오면 끝인가요, 끝 타일 나왔는데 지금 멈춰, 나만 엔드 넘었고 딴 사람은 아직인데,
     세상의 끝 타일에서 멈춰야 하나요]
  end.size:
    [is there a penalty for too many tiles, how much do i lose for a big territory, why not just take lots of tiles,
     who do i compare land size with, minus points at the end for extra tiles,
     does the home tile count as two for the penalty, i have 15 tiles and she has 11 how bad is that,
     does the castle count for the size penalty, is having the biggest village bad, is the size penalty at every scoring or only the last,
     타일 많으면 감점임, 땅 크면 몇점 까여, 영토 페널티 계산, 타일 한장당 마이너스 몇,
     제일 작은 사람 기준으로 깎나요, 땅 넓히면 손해야, 나 15장이고 친구 11장이면 얼마 까임, 마을 제일 크면 불리해,
     타일 수 차이 감점, 땅 크기 감점은 마지막에만 하나요]
  end.coins:
    [is leftover money worth points, what gets added in final scoring, do spare resources score at the end,
     how many points per coin, when do landmark end bonuses count, i finished with 9 gold does that matter,
     are my leftover sheep worth anything at the end,
     남은 돈 점수 됨, 동전 하나에 몇점, 최종 점수에 뭐 더해, 남은 자원도 점수 주나요, 끝나고 랜드마크 점수,
     9원 남기고 끝났는데 의미 있음, 끝나고 남은 양은 점수 안돼]
  end.winner:
    [who wins, whats the tiebreaker, we ended on the same score, what is the goal of the game,
     can we share a victory, we both have 64 who takes it,
     동점이면 누가 이김, 승리 조건 뭐야, 타이브레이커, 점수 같으면 어떻게 해요, 어떻게 해야 이겨,
     둘다 64점인데 누가 승자]
  die.setup:
    [what changes with two players, what is the die for, is there a dummy player for 2, where does the die start,
     do we need the die with only two of us, its just me and my girlfriend is anything different,
     we are only two do we add anything,
     2인플 뭐가 달라, 주사위 어디에 씀, 둘이 할때 더미 있음, 주사위 처음에 어디 놔요, 2인 규칙,
     여친이랑 둘이서 하는데 달라지는거 있음, 두명이면 뭐 추가해]
  die.move:
    [when do we roll the die, how does the dummy move, who rolls for the neutral player,
     does the die skip occupied spaces, what does the shield icon on a tile do to the die,
     the die is at the back of the line what do we do,
     주사위 언제 굴려, 더미 어떻게 움직임, 주사위가 맨뒤면 뭐해, 주사위 말 있는 칸 건너뜀,
     보호 아이콘 타일은 주사위가 넘어가나요, 주사위가 꼴찌 됐는데 어떻게 해]
  die.discard:
    [what happens to the tile the die lands on, does the dummy collect tiles or score, does the die destroy tiles,
     do we refill after the die moves, the die landed on the tile i wanted is it gone,
     주사위 도착한 타일 어떻게 함, 더미도 타일 모으고 점수 내, 주사위가 먹은 타일 버림, 주사위 턴 끝나고도 채우나요,
     내가 노리던 타일에 주사위 갔는데 사라짐]
  die.end:
    [what happens when the die reaches the end, does the dummy trigger the game end, when is the die removed,
     주사위가 엔드 타일 도착하면, 더미 언제 빠짐, 주사위가 끝 지나면 게임 끝나]
  boat.setup:
    [how do we set up the boat race, where does my boat start, how many prizes go on each castle,
     where does the start tile go in the dragon boat chronicle,
     보트 경주 세팅, 배 처음에 어디 놓음, 성마다 경품 몇개 놔, 드래곤 보트 연대기 준비]
  boat.start:
    [when can boats start moving, does everyone have to pass start before racing, can i sail before the race begins,
     배 언제부터 움직여, 경주 언제 시작함, 한명만 시작 타일 지나도 다 출발 가능, 레이스 개시 조건]
  boat.sign:
    [can i land on the race start tile, can i take the boat start tile, can my piece stop on start,
     경주 시작 타일에 멈춰도 됨, 스타트 타일 가져갈수있어, 보트 시작 타일 위에 설수있나요]
  boat.move:
    [how do i move my boat, which direction do the boats go, does my boat sail through other players rivers,
     can i use movement points on the ship, what happens when my boat reaches the end of my river,
     how does the dragon boat race work,
     배 어떻게 움직임, 보트 어느 방향으로 가, 남의 강으로 넘어가나요, 이동 효과로 배 옮겨도 돼,
     내 강 끝나면 배 어디로, 보트 경주 어떻게 하는거야]
  boat.prize:
    [what do i get when my boat reaches a castle, can i look at all the prizes, how many prize tokens do i take,
     my ship just got to anns castle what do i get,
     배가 남의 성 도착하면 뭐 받음, 경품 보고 골라도 돼, 경품 몇개 가져가요, 내 배가 친구 성에 들어갔는데 뭐 줘]
  boat.finish:
    [how do i win the boat race, where is the finish line, what happens when my boat gets home,
     보트 경주 결승점 어디, 배 한바퀴 돌면 어떻게 됨, 먼저 완주하면 보상 있어]
  boat.last:
    [what if my boat never finishes, penalty for coming last in the race, what is the x card,
     완주 못하면 어떻게 돼, 경주 꼴찌 페널티, X카드 뭐임, 배 못들어오면 돈 점수 없나요]
  boat.few:
    [how does the boat race work with two players, what are the neutral river tiles for, boat race changes for three,
     2인 보트 경주 어떻게 해, 중립 강 타일 몇개 놓음, 3인일때 배 경주 세팅]
  mountain.setup:
    [where does the mountain go, how do we set up the highlander chronicle, how many spaces does the mountain cover,
     산 어디에 놓음, 하이랜더 연대기 세팅, 산이 몇칸 차지해]
  mountain.toll:
    [do i pay to pass the mountain, what if i have nothing for the toll, does the die pay at the mountain,
     can i pay the mountain with a resource, do i have to pay something going over the mountain,
     산 지나갈때 뭐 내야돼, 통행료 낼거 없으면, 주사위도 산 통행료 냄, 산 넘는데 자원으로 내도 되나요,
     산 넘어갈때 돈 내야됨]
  mountain.order:
    [do i pay the toll before the tile, i can afford the toll or the tile but not both,
     can i spend my last coin on the tile and dodge the toll,
     통행료랑 타일값 뭐 먼저 내, 통행료 내면 타일 살 돈 없는데, 타일 먼저 사고 통행료 안내도 됨]
  mountain.climb:
    [how do i get the stuff on the mountain, can i stop on the mountain, can two players be on the mountain,
     when do i collect the pile from the peak, whats the point of the mountain,
     산에 쌓인거 어떻게 가져감, 산 위에 멈출수있어, 산에 두명 올라가도 돼, 산 자원 언제 받나요, 산은 왜 올라가나요]
  mountain.end:
    [the game ended while im on the mountain, do i get the mountain goods at game end,
     still on the summit at the finish,
     산 위에 있는데 게임 끝나면, 종료때 산에 있으면 자원 받음, 산에서 못내려오고 끝남]
  cask.setup:
    [how do we set up the single cask chronicle, do we replace the distilleries, does everyone start with a cellar,
     싱글 캐스크 세팅, 양조장 타일 교체해야돼, 저장고 처음에 하나씩 받음]
  cask.store:
    [where does a new cask go, my cellar is full and i made whisky, which barrel do i pay with,
     can i spend aged whisky for a cost,
     새 술통 어디 놓음, 저장고 꽉 찼는데 위스키 생기면, 비용 낼때 아무 술통이나 돼]
  cask.age:
    [how do i age whisky, can a cask jump over another, how does maturing work,
     whats the point of letting whisky sit longer,
     위스키 숙성 어떻게 해, 술통이 다른 통 넘어갈수있음, 숙성 아이콘 효과, 위스키를 오래 묵히면 뭐가 좋나요]
  cask.cellar:
    [how do i buy another cellar, can i have two of the same cellar, does getting a cellar take my turn,
     저장고 추가 구매 방법, 같은 저장고 두개 사도 됨, 셀러 사는거 프리액션이야]
  cask.sell:
    [how do i sell aged whisky, do i have to stop at the whisky shop to sell, how many points for a matured cask,
     how many casks can i sell at a shop,
     숙성 위스키 어떻게 팔아, 판매처 지나가기만 해도 팔수있음, 술통 팔면 몇점, 위스키 가게에서 몇개까지 판매]
  cask.landing:
    [do i get a tile if i stop on the whisky shop, can two pieces be on a shop, does the shop get discarded,
     판매처에 멈추면 타일 못가져감, 위스키 상점에 두명 설수있어, 판매처 타일 언제 없어져요]
  hammer.setup:
    [how do we set up the englishman, can we play hammer of the scots with two, where does the english piece start,
     잉글랜드인 세팅, 스코틀랜드의 망치 2인 가능, 영국인 말 어디서 시작]
  hammer.token:
    [how do i get the england token, who controls the englishman, how do i steal control of the english piece,
     잉글랜드 토큰 어떻게 얻어, 영국인 누가 조종함, 잉글랜드 토큰 뺏는법]
  hammer.turn:
    [what happens on the englishmans turn, can i take a tile with the englishman,
     how do i make money from the english guy, the englishman is last what now, how does the englishman work,
     잉글랜드인 차례에 뭐함, 영국인으로 타일 가져올수있어, 잉글랜드인으로 돈 받는법, 잉글랜드 말이 맨뒤면,
     잉글랜드인은 어떻게 움직이나요]
  hammer.row:
    [the england market row is full, can the englishman discard when his row has no coins,
     his row is empty what then,
     잉글랜드 시장 꽉 차면, 잉글랜드 줄 비었을때 타일 버릴수있음, 영국 시장에 돈 없으면]
  hammer.barred:
    [can the englishman take english tiles, which tiles are off limits to the englishman,
     can he discard an english landmark,
     잉글랜드인이 못가는 타일, 영국인으로 잉글랜드 랜드마크 먹어도 됨, 잉글랜드인이 연대기 타일 버릴수있어]
  haggis.gain:
    [how do i get haggis, how many haggis can i hold, are my haggis tokens secret,
     how do we set up the haggis chronicle, how does the haggis chronicle work,
     해기스 어떻게 얻음, 해기스 몇개까지 가질수있어, 해기스 토큰 비공개인가요, 하기스 세팅,
     해기스 연대기는 어떻게 하나요]
  haggis.reveal:
    [when do we reveal haggis, how many times is the die rolled for haggis, must i show a matching haggis,
     is haggis served at the first scoring,
     해기스 언제 공개해, 해기스 주사위 몇번 굴림, 숫자 맞으면 해기스 꼭 내야돼]
  haggis.score:
    [how is haggis scored, how many points are my haggis worth, do i keep haggis i didnt show,
     해기스 점수 계산법, 해기스 몇점임, 안낸 해기스는 남아요]
  tome.setup:
    [how do we set up the dubious tome, which landmark cards do we use with the book chronicle,
     do we swap the landmark deck,
     수상쩍은 책 세팅, 책 연대기 랜드마크 카드 바꿔, 사건 있는 랜드마크 카드 준비]
  tome.event:
    [how do i trigger an event, can i flip the same landmark twice, what does the book icon do,
     how does the dubious tome work,
     사건 어떻게 발동해, 같은 랜드마크 또 뒤집을수있음, 책 아이콘 효과, 이벤트 쓰는법, 수상쩍은 책은 어떻게 쓰나요]
  tome.kept:
    [does a flipped landmark still count, do i lose the end bonus if i turn the card over,
     is a used landmark still a landmark,
     뒤집은 랜드마크도 개수에 들어감, 사건 쓰면 랜드마크 보너스 없어져, 뒤집어도 정산때 세나요]
  tome.score:
    [do flipped landmarks give extra points, are events worth anything at the end, points per used event,
     뒤집은 랜드마크 추가 점수 있음, 사건 하나당 몇점, 이벤트 쓴거 종료 점수]
  vote.setup:
    [how many yes and no markers do we get, how many gathering cards are laid out, setup for the voting chronicle,
     찬반 마커 몇개씩 받음, 집결 카드 몇장 깔아, 투표 연대기 세팅]
  vote.call:
    [when do we vote, what if the vote is tied, who chooses which card is voted on, how does a gathering card pass,
     how does voting work,
     투표 언제 함, 찬반 동수면 통과야, 투표할 카드 누가 골라, 집결 카드 가결 조건, 투표는 어떻게 진행하나요]
  vote.double:
    [can i play two vote markers at once, how does voting work with two players, can i double my vote,
     마커 두개 한번에 내도 됨, 2인 투표 특수 규칙, 두표 행사 가능]
  vote.tie:
    [we tied on a gathering card who gets the points, how do we split a gathering cards points,
     do we round shared gathering points up,
     집결 카드 동점이면 점수 나눔, 집결 카드 공동 1등, 나눈 점수 반올림해요]
  mob.setup:
    [how do we set up penny mobs, how many pennies do i start with, how many mobsters go in prison,
     페니 몹스 세팅, 페니 몇개로 시작, 몹스터 몇장 깔아]
  mob.action:
    [what do i do with pennies, how do i take a mobster, when do i put a penny on a gangster,
     how do i get rid of my pennies, how do the penny mobs work,
     페니 어디에 써, 몹스터 어떻게 가져옴, 턴 끝에 페니 놓는거 뭐야, 감옥에 있는 애 데려오기,
     페니 몹스는 어떻게 하나요]
  mob.score:
    [how are mobsters scored, do leftover pennies lose points, are gangsters negative points,
     몹스터 점수 계산, 성에 남은 페니 감점임, 페니 하나 몇점]
  ruling.big-lead:
    [what if im ahead by six or more, is eight points the maximum for a lead, i have 7 more whisky than the lowest,
     the table stops at five, i have 8 barrels and he has zero,
     6개 이상 차이나면 몇점, 차이 점수 최대 8점임, 7개 앞서면 더 받아, 5개 넘게 벌어지면, 나 8개 쟤 0개면 점수 몇]
  ruling.coins-score:
    [do coins really give points at the end, does money count in final scoring or not,
     동전 진짜 점수로 쳐, 돈이 최종 점수에 들어가는지]
  ruling.forced-discard:
    [can i discard a tile for a coin even though i could take one, can i pass on purpose,
     must i take a tile if i can afford one, i dont want any of these tiles,
     가져올수있는데도 타일 버리고 돈 받아도 됨, 일부러 패스 가능, 타일 꼭 가져와야돼, 먹기 싫은데 안가져가도 되나요]
  ruling.last-scotsman:
    [can i pay with my only scotsman, what if i have no meeples left on my land, can i sacrifice my last worker,
     ive only got one guy on my board and the tile costs a guy,
     마지막 일꾼 비용으로 내도 됨, 미플 하나 남았는데 지불 가능, 내 땅에 일꾼 0명 돼도 되나요,
     일꾼 한명뿐인데 일꾼 내는 타일 사도 돼]
  ruling.river-end:
    [can i put a normal tile at the end of my river, can i block off the river with a land tile,
     may a dry tile sit where the river would continue,
     강 끝에 일반 타일 놔도 됨, 강 없는 타일로 강 막아도 돼, 강 이어질 자리에 땅 타일]
  ruling.overbuild-size:
    [do stacked tiles count for the size penalty, does an overbuild count as an extra tile at the end,
     do covered tiles count toward territory,
     증축 타일도 땅 크기에 포함됨, 겹친 타일 감점 계산에 들어가, 덮은 타일 두장으로 세나요]
  ruling.overbuild-covered:
    [what happens to resources on a tile i build over, do i lose the goods when i cover a tile,
     do the sheep move up onto the new tile, there are two sheep on the tile im about to cover,
     증축하면 위에 있던 자원 어떻게 됨, 덮을때 자원 날아가, 자원 있는 타일 덮으면, 덮으려는 타일에 양 두마리 있는데]
  ruling.overflow:
    [my tile already has three and produces again, is the fourth resource lost,
     can i sell the extra when a tile is full, my quarry has 3 stone on it and it just triggered,
     자원 3개 찬 타일 또 생산하면, 넘치는 자원 버려요, 네번째 자원 바로 팔수있음, 채석장에 돌 3개인데 또 활성화됨]
  ruling.die-count:
    [does the die count occupied spaces when moving, are skipped tiles counted in the dies steps,
     does the dummy count protected tiles,
     주사위 이동할때 말 있는 칸도 세, 건너뛰는 칸 주사위 눈에 포함됨, 보호 타일도 칸수로 치나요]
  ruling.stack-empty:
    [do we score when the last tile is drawn or when we need another, exactly when is a pile finished,
     do we refill before scoring,
     마지막 타일 깔자마자 정산해, 더미 소진 시점 정확히 언제, 채우다가 더미 떨어지면 정산 먼저임]
  ruling.mountain-end:
    [do i get the coins on the mountain at game end, ending on the mountain resources only or money too,
     끝날때 산 위 동전도 가져감, 종료시 산에 있는 돈은 누구꺼]
  ruling.age-step:
    [does ageing move a cask one space or more, how many steps does a barrel mature,
     숙성 한번에 몇칸 감, 술통 여러칸 한번에 숙성 가능]
  ruling.hammer-cost:
    [do i also pay the tile cost when using the englishman, is a tile free with the englishman,
     잉글랜드인으로 가져올때 타일 비용도 냄, 영국인 쓰면 타일 공짜야]
  ruling.hammer-pass:
    [do i get the token every time i pass the englishman, is it only the first pass that wins the england token,
     잉글랜드인 지나칠때마다 토큰 받음, 영국인 또 추월하면 토큰 넘어와]
  ruling.mob-optional:
    [do i have to do the penny action every turn, can i skip placing a penny, no pennies left must i take a mobster,
     페니 행동 꼭 해야돼, 페니 안놓고 넘겨도 됨, 페니 없으면 몹스터 강제인가요]
  ruling.vote-spent:
    [do i get my vote markers back, are yes no tokens reusable,
     투표 마커 돌려받음, 쓴 찬반 마커 재사용 가능]
  tool.pad:
    [score pad, add up our scores, scoring calculator, work out the final score for us, keep score for our game,
     점수 계산해줘, 점수표 열어줘, 점수 계산기, 정산 도와줘]
  term.resource:
    [what are the five resources, which goods are there,
     자원 종류 뭐 있어]
  term.chronicle:
    [what are chronicles, do we have to use a chronicle, can we combine several chronicles,
     연대기가 뭐야, 크로니클 여러개 섞어도 됨, 연대기 없이 해도 돼]
  gap.tiles:
    [what does the tavern tile do, how many tiles are in stack b, what does robert the bruce cost,
     how many distilleries are in the game, what does this icon on the tile mean, list of all the person tiles,
     how many sheep tiles are there, how many points does the annual fair give, what does the bridge tile give,
     which tiles are in the d pile, what does mary queen of scots do, how many villages are in the deck,
     B더미 타일 몇장, 선술집 타일 효과 뭐임, 윌리엄 월리스 비용, 양조장 총 몇개 있어, 타일 전체 목록,
     이 타일 아이콘 뭔뜻, 양 타일 총 몇장, 장터 타일 몇점 줌, 다리 타일 효과, D더미에 뭐 들어있어,
     로버트 브루스 능력]
  gap.landmarks:
    [what does loch ness do, what is the bonus of castle stalker, how many points is iona abbey,
     what does this castle card give, which lochs are there, what do i get from loch morar,
     how does duart castle work, does loch lomond give points, is edinburgh castle worth anything at the end,
     when can i use loch ness,
     네스호 효과 뭐임, 스토커 성 능력, 아이오나 수도원 몇점, 이 성 카드 효과 뭐야, 호수 랜드마크 종류,
     모라 호수 뭐 줌, 듀어트 성 어떻게 써, 로몬드 호수 점수 있어, 네스호 언제 쓸수있음]
  gap.clan-board:
    [what does clan macleod do, which clan gives whisky, what is the macgregor bonus, list all the clan abilities,
     what does the mackenzie clan give, how does clan douglas work, can i use macdonald every turn,
     which clan lets me remove tiles, how many clans are there,
     맥클라우드 효과, 위스키 주는 클랜 어디, 맥그리거 가문 능력 뭐야, 클랜 종류 전부 알려줘, 맥켄지 클랜 뭐 줌,
     더글라스 가문 어떻게 써, 타일 제거하는 클랜 있어, 클랜 총 몇개]
  gap.chronicle-components:
    [how many points for first place in the boat race, what do the prize tokens give,
     how much does the second cellar cost, what does this gathering card score, what does this event do,
     what do the english landmarks do,
     보트 1등 몇점, 경품 토큰 내용 뭐야, 두번째 저장고 얼마, 이 집결 카드 조건 뭐임, 사건 카드 효과 목록]
  gap.supply:
    [we ran out of wood tokens, what if i have no scotsmen left in my supply, are coins limited,
     i used all my clan markers, the bank has no whisky barrels left,
     나무 토큰 다 떨어지면, 공급처에 미플 없으면, 동전 개수 제한 있음, 클랜 마커 다 쓰면 어떡해]
  gap.expansions:
    [can i play solo, is there an automa, can five people play, what is in the highland games expansion,
     how is it different from the first glen more,
     혼자서 1인플 돌릴수있음, 오토마 규칙 있어, 5명이서 가능, 하이랜드 게임즈 확장 뭐임, 1편이랑 뭐가 달라]
  nothing:
    [can i attack another players village, can i take a loan or go into debt, can i steal a resource from someone,
     can i move a tile i already placed, can i demolish one of my tiles, do i have to feed my scotsmen,
     can i give coins to another player, can we play in teams, is money hidden information,
     what if we made a mistake a few turns ago, can i take back my move, is there a maximum score,
     can i put a tile in someone elses territory, are there seasons or weather,
     남의 마을 공격 가능, 대출 받을수있어, 남의 자원 훔치기, 이미 놓은 타일 옮길수있음, 내 타일 철거 가능,
     일꾼 밥 먹여야돼, 다른 사람한테 돈 빌려줘도 됨, 팀전 가능, 돈 비공개로 해도 돼, 룰 틀리게 한거 나중에 알면,
     무르기 가능, 남의 땅에 타일 놓기]
