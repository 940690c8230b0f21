# Model-written ways of asking, as players type. Nothing here is shown, or says what a rule is.
version: 1

tools:
  assembly: [assembly.presence, assembly.first, assembly.second, assembly.ties, assembly.order, officer.rank]

asked:
  setup.board:
    [how is the board laid out, what are the four zones, whats the top half of the board for,
     defence area versus community area, which part is the military section, explain the main board,
     보드 구조 설명좀, 구역 네개 뭐뭐임, 위쪽이랑 아래쪽 뭐가 달라, 디펜스랑 커뮤니티 영역 차이, 맵 어떻게 나뉘어요]
  setup.resources:
    [what do i start with, how much food do we get at the beginning, what resources are there,
     do i begin with any soldiers, starting story and scrap, what does each player take at setup,
     before the first turn what goes on my player mat,
     시작 자원 뭐 받음, 처음에 음식 몇개, 자원 종류 뭐 있어, 병사 몇명으로 시작해요, 초기 스토리 얼마, 개인 세팅,
     첫턴 전에 개인판에 뭐 올려놔]
  setup.pool:
    [how many dice go in the pool, do i have my own dice or are they shared, how many neutral dice at setup,
     how many dice of my colour do i start with, how do we set up the dice,
     four of us how many white dice do we roll,
     풀에 주사위 몇개 넣어, 주사위 공용임, 중립 주사위 몇개로 시작, 내 색 주사위 처음에 몇개, 4인 주사위 세팅,
     넷이서 하는데 흰 주사위 몇개 굴려]
  turn.order:
    [what do i do on my turn, how many actions do i get, what are the steps of a turn,
     can i do my secondary action before placing the die, turn summary, do i roll the dice on my turn,
     ok its my go walk me through it, i placed my die is that my whole turn,
     내 턴에 뭐함, 한턴에 액션 몇번, 차례 진행 순서, 보조 액션 먼저 해도 돼, 턴 요약좀, 턴 흐름 어떻게 되나요,
     내 차례인데 뭐부터 하면 돼, 주사위 놓으면 턴 끝이야]
  turn.next:
    [who goes next, who starts after the assembly, does the first player change, is play clockwise,
     does turn order change between rounds, assembly is done do we go back to the start player,
     다음 누구 차례, 어셈블리 끝나고 누가 선, 선플레이어 바뀜, 시계방향으로 도나요, 새 라운드 누구부터,
     총회 끝났는데 처음 선부터 다시 해]
  setup.room:
    [is there a limit to settlements in a zone, what if there is no room for more dinosaurs,
     how many traps fit in a column, the wall spots are full can i build another,
     how many soldiers can stand in one lane, i need to add two raptors but theres only one spot left,
     정착지 자리 꽉 차면, 공룡 놓을 칸 없으면 어떡해, 한 열에 함정 몇개까지, 벽 자리 다 찼는데 더 지을수있음,
     병사 배치 한도, 랩터 두마리 놔야되는데 한칸밖에 없음]
  draft.match:
    [which die can i use for a space, does the die face have to match, can i use any die i like,
     what do the symbols on the dice mean, the only matching die belongs to someone else must i take it,
     how do i choose a die, can i put a hammer die on the food space,
     there is a die with the right icon but id rather use my own, how does dice drafting work,
     do i have to use my own colour die first,
     아무 주사위나 놔도 됨, 주사위 그림 맞아야돼, 칸이랑 아이콘 같아야 하나요, 맞는 주사위 있으면 꼭 그거 써야함,
     주사위 고르는 법, 망치 주사위를 음식칸에 놔도 돼, 맞는 주사위 있는데 내 주사위 돌려서 쓰면 안됨,
     주사위 드래프트는 어떻게 하나요, 내 색 주사위부터 써야 하나요]
  draft.change:
    [can i change a dies face, no die shows the symbol i need, how much story to flip a die, can i reroll the pool,
     can i turn a die even if a matching one is there, how do i manipulate dice,
     theres no die with the hammer on it but i really want that spot, none of the faces left are any use to me,
     can i pay to set a die to whatever i want,
     주사위 눈 바꿀수있음, 원하는 면이 없으면 어떡해, 주사위 돌리는데 스토리 몇개, 필요한 아이콘 안나왔을때,
     다이스 조작 비용, 가고싶은 칸 그림 주사위가 하나도 없는데, 남은 주사위 눈이 다 쓸모없으면,
     돈 내고 원하는 면으로 돌릴수있어]
  draft.blank:
    [what goes on a space with no symbol, can any die go on the blank spot, do i pay story for the empty icon space,
     is the plain space wild,
     아이콘 없는 칸에 뭐 놓음, 빈 칸은 아무 주사위나 돼, 그림 없는 자리 스토리 내나요, 무지 칸 와일드임]
  draft.must-act:
    [can i place a die just to block someone, can i take a space if i cant pay for it, do i have to do the action,
     can i put a die down and skip the effect, i have no scrap but want to stop him building can i sit there,
     길막용으로 주사위 놔도 됨, 액션 못하는데 자리만 차지 가능, 비용 없는데 그 칸 가도 돼,
     주사위 놓고 액션 안해도 되나요, 견제로 알박기, 자원 없는데 쟤 못가게 그 칸 막아도 됨]
  draft.one-die:
    [can two dice go on the same space, someone already took that spot can i use it, when do spaces free up,
     does a leader block a space, can i bump another die, the pub is taken can i go there too,
     한칸에 주사위 두개 가능, 남이 놓은 자리에 또 놔도 됨, 칸 언제 비워져, 리더 있는 칸에 주사위 놓을수있어,
     이미 찬 액션칸, 주점에 누가 이미 갔는데 나도 가도 돼]
  draft.dinosaurs:
    [when do dinosaurs get added, what are the dino icons beside the space, do dinos come before or after my action,
     how many dinosaurs do i put out, how do dinosaurs spawn, why do raptors keep showing up,
     this space has two dino heads next to it, does every action bring dinosaurs, can i avoid adding dinos,
     공룡 언제 추가됨, 칸 옆에 공룡 그림 뭐야, 공룡 먼저 놓고 액션해요, 공룡 몇마리 나와, 주사위 놓으면 공룡 옴,
     공룡은 왜 자꾸 늘어나는거야, 칸 옆에 공룡 머리 두개 있으면, 공룡을 안 늘리고 액션할 수 있나요]
  draft.same-zone:
    [where do i put the new dinosaurs, which column does a dino go in, can i choose where the raptors appear,
     do dinos go to the zone of my die,
     새 공룡 어디에 놓음, 공룡 어느 열에 넣어, 공룡 위치 내가 골라도 돼, 공룡은 주사위 놓은 구역으로 오나요]
  draft.rival:
    [can i use another players die, whats the penalty for taking someone elses colour,
     who gets presence when i place an opponents die, can i steal my friends dice, he took my die what happens,
     only bobs red die has the icon what do i lose if i grab it, if i place her die does it count as hers or mine,
     does the owner get anything when i use their die,
     남의 색 주사위 써도 됨, 상대 주사위 쓰면 페널티, 다른 사람 주사위 놓으면 누구 세력, 친구가 내 주사위 가져갔는데,
     남 다이스 쓰면 팔로워 깎여, 빨간게 친구 주사위인데 그거 집으면 뭐 잃어, 쟤 주사위 내가 놓으면 누구걸로 쳐,
     내 주사위를 남이 쓰면 나는 뭘 받나요]
  draft.no-space:
    [what if i cant place any die, all the spaces are taken, can i pass my turn,
     no legal spot for the remaining dice,
     주사위 놓을데가 없으면, 칸 다 찼을때 어떡함, 패스 할수있어, 둘 곳 없으면 턴 넘기나요]
  action.rations:
    [how do i get food, what does rations give, where can i get something to eat, im out of food,
     im starving for food tokens where do i go,
     음식 어떻게 얻어, 배급 칸 뭐 줌, 식량 어디서 구함, 밥 모자란데 어디 가야돼, 음식 하나도 없는데 어디서 받아]
  action.supply:
    [what does the supply action give, which space gives both food and scrap, where do i get one of each resource,
     보급 액션 뭐 줌, 음식이랑 스크랩 같이 주는 칸, 서플라이 효과]
  action.salvage:
    [how do i get scrap, what does salvage do, where do i find metal, i need building materials,
     스크랩 어떻게 얻음, 수거 칸 효과, 고철 어디서 구해요, 자재 모으는법]
  action.pub:
    [how do i get story, what does the pub do, how much story at the bar, do my dice on the board count for the pub,
     what do i get at the tavern, i need more story tokens, im out of story where can i earn some,
     스토리 어떻게 얻어, 주점 가면 몇개 받음, 술집 효과 뭐야, 펍에서 보드에 있는 내 주사위도 세나요,
     이야기 토큰 수급, 스토리 부족한데 어디서 벌어, 스토리 다 썼는데 채우는법]
  action.patrol:
    [how do i go on patrol, can i have two patrols at once, how many soldiers does a patrol need,
     can i patrol with no soldiers, how do i send troops out scouting, how do i get a patrol card,
     i already have guys out on patrol can i send more,
     순찰 어떻게 보내, 순찰 두개 동시에 가능, 정찰에 병사 몇명 필요, 군인 없어도 순찰 갈수있음, 순찰카드 받는법,
     이미 순찰 나가있는데 하나 더 보내도 돼]
  action.training:
    [how do i get more soldiers, how do i get a heavy soldier, can i pick the same training option twice,
     how do i upgrade my troops, what does training do, cost to recruit, all my guys are dead how do i get new ones,
     how do i make a light guy into a heavy, do new soldiers go straight to the wall, what are the training options,
     병사 어떻게 뽑아, 중무장 군인 얻는법, 훈련 같은 옵션 두번 됨, 경보병 업글 어케함, 훈련소 효과, 군인 모집 비용,
     병사 다 죽었는데 새로 어떻게 받아, 라이트를 헤비로 바꾸는법, 훈련 선택지가 뭐가 있나요]
  action.politics-pool:
    [how do i get more dice of my colour, what does politics do, how many followers for converting a pool die,
     can i replace an opponents die with mine, how do i recruit a specialist, how do i turn a white die into mine,
     how come he has three dice in his colour, why would i want dice in my colour,
     내 색 주사위 어떻게 늘려, 정치 액션 뭐임, 풀에 있는 중립 주사위 바꾸면 몇점, 남의 주사위도 내걸로 바꿀수있어,
     주사위 전향 비용, 흰 주사위 내껄로 만드는법, 쟤는 왜 자기색 주사위가 세개야,
     내 색 주사위가 많으면 뭐가 좋은가요]
  action.politics-board:
    [can i convert a die thats already placed, cost to swap a neutral die on the board,
     can i turn the die i just placed into my colour, how many followers for converting a placed die,
     이미 놓인 중립 주사위 바꿀수있음, 보드 위 주사위 내 색으로 교체 비용, 방금 놓은 주사위 내걸로 바꿔도 돼,
     놓여있는 주사위 정치로 바꾸면 몇점]
  action.settle-one:
    [how do i build a settlement, what does a house cost, when do i get the settlement bonus,
     how do i put down a tent, what does settle do, i want to put a hut down what do i pay,
     정착지 어떻게 지어, 집 하나 짓는 비용, 정착 보너스 언제 받음, 텐트 놓는법, 건물 건설 얼마,
     집 짓고 싶은데 뭐 내야돼]
  action.settle-two:
    [can i build two settlements at once, do i get both bonuses for two houses, cost of the double settle,
     정착지 두개 한번에 가능, 집 두채 지으면 보너스 둘다 받음, 두개 짓는 비용 얼마]
  action.fortify:
    [how do i build a wall, how do i set a trap, can i build two walls in one action, what does fortify do,
     what does a trap cost, how do i put up defences, can i make a trap and a wall together, is the first trap free,
     벽 어떻게 지음, 함정 설치 방법, 벽 두개 한번에 지어도 돼, 요새화 효과, 덫 놓는 비용, 방벽 세우는데 뭐 들어요,
     함정과 벽을 같이 지을 수 있나요]
  action.any-zone:
    [do i have to build in the zone where my die is, can i put a trap in a different zone,
     can my settlement go anywhere, can soldiers go to another section,
     주사위 놓은 구역에만 지어야돼, 다른 구역에 함정 놔도 됨, 정착지 아무데나 가능, 벽 위치 맘대로 골라요]
  second.choose:
    [what are the secondary actions, can i do two secondary actions, what can i do after placing my die,
     whats my second action, can i both deploy and influence, do i get to do anything else besides the die,
     is the second action required,
     보조 액션 뭐 있어, 두번째 액션 종류, 서브 액션 두개 해도 됨, 주사위 액션 다음에 뭐함, 부가 행동 몇번,
     주사위 말고 또 할수있는거 있어, 보조 행동 꼭 해야됨]
  second.influence:
    [how do i put influence on an officer, how much story for three influence, is influence free,
     what is influence for, how many cubes can i place on an officer at once,
     can i put 2 cubes on the engineer this turn and what does it cost, can i place four influence,
     is there a max influence per turn,
     영향력 어떻게 놓음, 영향력 3개 놓으려면 스토리 몇개, 장교한테 큐브 올리는 비용, 영향력 어디에 써요,
     영향력 하나는 공짜야, 기관장한테 이번턴 2개 올리려면 얼마, 영향력은 한 번에 최대 몇 개인가요]
  second.leader-act:
    [can my leader take an action space, does placing my leader add dinosaurs, how do i use my leader as a worker,
     does the leader need a matching icon, what does my leader do, i put my captain on an action do raptors come,
     can i use leader and die on the same turn, do i pay the action cost with the leader,
     can the leader do an action without a die,
     리더로 액션 할수있음, 리더 놓아도 공룡 나와, 리더 일꾼처럼 쓰는법, 지도자 어디에 써요, 대장도 아이콘 맞춰야돼,
     리더 놓을때도 공룡 추가해, 리더는 주사위 없이도 액션하나요]
  second.leader-defend:
    [can my leader get eaten, can my leader fight, how do i send my leader to the wall,
     can the leader die in an attack, can my captain get killed on the front line,
     리더도 죽음, 리더 방어에 보낼수있어, 대장 공룡한테 먹히나요, 리더가 싸울수있음, 리더 방어 보냈다가 뚫리면 죽어]
  second.deploy:
    [how do i put soldiers on the board, how many troops can i deploy at once, do soldiers in my supply fight,
     how do i send guys to defend, do reserves help in an attack, i trained three guys how do i get them out there,
     does deploying cost anything, can i move soldiers once deployed,
     병사 어떻게 배치해, 한번에 군인 몇명 내보냄, 개인판에 있는 병사도 싸워, 수비 보내는법,
     배치 안한 군인도 전투 참여하나요, 병사 뽑아놨는데 전장에 어떻게 내보내, 배치에 비용이 드나요]
  second.leader-return:
    [when do i get my leader back, is my leader stuck there, does the leader return after the attack,
     how do i recall my leader, my leader has been sitting on the wall for ages,
     리더 언제 돌아와, 리더 회수 어떻게 함, 대장 계속 거기 있어야돼, 전투 끝나면 리더 복귀하나요,
     리더가 방어에서 안돌아오는데]
  second.one-officer:
    [can i split influence between officers, can i put cubes on two different officers in one action,
     must all my influence go to one guy, can i influence two officers at once,
     영향력 나눠서 놔도 됨, 장교 두명한테 하나씩 가능, 한 장교한테 몰아야 하나요,
     두 장교에게 동시에 영향력을 놓을 수 있나요]
  patrol.when:
    [when do i resolve my patrol, do i get the patrol reward right away, does the patrol happen the same turn,
     is the patrol before or after the secondary action, how do patrols work,
     순찰 언제 해결해, 순찰 보상 바로 받음, 정찰 보낸 턴에 처리하나요, 순찰 단계 타이밍, 순찰은 어떻게 진행되나요]
  patrol.reward:
    [what do i get from a patrol, is a one stage patrol over after the reward, why go on patrol,
     순찰하면 뭐 받아, 1단계짜리 순찰 보상 받으면 끝임, 정찰 보상 어떻게 받나요]
  patrol.challenge:
    [what are challenge cards, what happens if i fail the threat die for a challenge, how do i gain a challenge card,
     can my soldier die on a challenge,
     도전 카드가 뭐야, 도전 실패하면 병사 죽음, 챌린지 카드 얻는법, 도전할때 위협 주사위 굴려요]
  patrol.press-on:
    [can i stop after the first stage of a patrol, how do i continue to stage two, whats the risk of pushing on,
     when do i get the second patrol reward, when do i roll the threat die,
     first part of my patrol is done should i roll to keep going, what does the threat die do,
     can soldiers die on patrol,
     순찰 1단계만 하고 그만둬도 됨, 2단계 가려면 어떻게 해, 순찰 계속하면 위험 뭐임, 두번째 보상 언제 받아,
     위협 주사위 언제 굴림, 순찰 첫단계 끝났는데 더 가려면 굴려야돼, 순찰 중에 병사가 죽을 수도 있나요]
  patrol.return:
    [do my soldiers come back from patrol, what if everyone on the patrol dies, do i keep the patrol card afterwards,
     are patrol troops used up, can soldiers on patrol defend against an attack,
     순찰 간 병사 돌아옴, 순찰대 전멸하면, 끝난 순찰 카드 내가 가져, 정찰 보낸 군인 소모되나요,
     순찰 나간 병사는 언제 다시 쓸 수 있나요]
  attack.trigger:
    [when do the dinosaurs attack, what triggers a fight, the dino spaces just filled do they attack immediately,
     do i finish my turn before the attack, can i still deploy before they charge,
     i just put the last raptor in the zone does the fight start now, can there be two attacks in one turn,
     do dinosaurs attack at the end of the round,
     공룡 언제 쳐들어옴, 전투 발생 조건, 공룡칸 다 차면 바로 공격해, 습격 전에 내 액션 끝내나요,
     공룡 몇마리 모이면 공격, 방금 마지막 공룡칸 채웠는데 지금 싸움, 라운드가 끝날 때도 공룡이 공격하나요]
  attack.traps:
    [how do traps work, what happens first in a dino attack, do i roll for traps, do traps kill automatically,
     whats the order of a battle, how do we resolve a dinosaur attack, which goes first traps walls or soldiers,
     함정 어떻게 작동해, 전투때 뭐부터 처리, 덫 주사위 굴림, 함정 있으면 공룡 무조건 죽나요, 공룡 공격 처리 순서,
     함정 벽 병사 중 무엇이 먼저인가요]
  attack.trap-spent:
    [do traps get used up, do walls stay after an attack, my trap missed do i keep it, are walls permanent,
     where does a sprung trap go, do i get my trap back after it goes off,
     함정 일회용임, 벽은 전투 끝나도 남아, 함정 빗나가도 없어지나요, 쓴 덫 어디 둠, 벽 부서짐,
     함정 터지고 나면 돌려받아, 한번 쓴 함정 또 쓸수있어]
  attack.walls:
    [what do walls do, when do i roll the wall die, do walls stop dinosaurs, do walls come before traps,
     whats the difference between a wall and a trap,
     벽 효과 뭐야, 벽 주사위 언제 굴려, 벽이 공룡 막아줌, 방벽이 함정보다 먼저임, 벽과 함정은 어떻게 다른가요]
  attack.soldiers:
    [how many dinos does a soldier kill, light versus heavy soldier whats the difference, do soldiers roll dice,
     can my troops hit the other column, how strong is the leader in combat, how do i kill dinosaurs,
     three raptors in the lane against my one heavy guy what happens, how many does a heavy take out,
     do other players soldiers fight together with mine, is a trampler harder to kill,
     병사 하나가 공룡 몇마리 잡음, 경무장 중무장 차이, 군인도 주사위 굴려, 옆 열 공룡도 잡을수있어, 리더 전투력 몇,
     공룡 어떻게 죽여요, 랩터 3마리에 중보병 하나면 어떻게 됨, 헤비 하나가 몇마리 처리해,
     다른 사람 병사와 같이 싸우나요]
  attack.losses:
    [do my soldiers die in a fight, which soldier is lost, do survivors stay on the wall,
     do troops come home after the battle, when is a defender defeated, we killed them all does my soldier still die,
     전투에서 병사 죽음, 누구 군인이 죽어요, 살아남은 병사 그대로 있어, 싸우고 나면 군인 회수함, 병력 손실 조건,
     다 잡았는데도 내 병사 죽어]
  attack.breach:
    [what if we dont kill all the dinosaurs, what is a breach, one raptor survived what now,
     nobody is defending that zone, when do dinos break through, there are dinos left after everyone fought,
     공룡 다 못잡으면 어떻게 됨, 침범이 뭐야, 한마리 남으면 뚫린거임, 아무도 안막으면, 방어 실패 조건,
     다 싸웠는데 공룡이 남았어]
  attack.damage:
    [what damage does a breach do, can dinosaurs destroy my settlements, do i lose points when they get through,
     what do we lose if the defence fails,
     뚫리면 무슨 피해, 공룡이 집 부숨, 침범당하면 점수 깎여, 방어 실패 페널티]
  attack.amounts:
    [whose settlement gets destroyed, who loses followers in a breach,
     whats the difference between raptors and tramplers, i have no houses there do i still suffer,
     do the dinos stay after breaking in, dinos broke in and i have two huts there,
     a trampler got through which house goes,
     누구 정착지가 부서짐, 뚫리면 누가 손해봐, 랩터랑 트램플러 차이, 그 구역에 집 없어도 피해 받나요,
     침범한 공룡 남아있음, 공룡 뚫고 들어왔는데 거기 내 집 두개 있음, 트램플러 들어오면 어느 집 부서져]
  attack.rewards:
    [what do i get for defending, is there a reward for killing dinos, why should i help defend,
     when do we take battle rewards, do i get rewards if i didnt fight,
     방어하면 뭐 받음, 공룡 잡으면 보상 있어, 수비 왜 해야돼, 전투 끝나고 보상 받는법, 안 싸운 사람도 보상을 받나요]
  attack.contribution:
    [how do i get valor, what is safeguard for, how is contribution counted, do trap kills count for me,
     who picks rewards first, do unspent valor points carry over,
     my wall killed one and my soldier killed two what do i score,
     용맹 어떻게 얻어, 기여도 계산법, 함정으로 잡은것도 내 기여임, 보상 누가 먼저 골라, 남은 용맹 유지되나요,
     보호 점수 어디에 씀, 벽으로 하나 병사로 둘 잡았으면 뭐 얼마 올라]
  attack.blocked:
    [why cant i take this reward, do we still get rewards after a breach, what are the breach tokens on the rewards,
     which rewards are locked if dinos got through,
     뚫려도 보상 받을수있음, 침범 토큰 뭐야, 침범나면 못받는 보상, 보상 칸 막혀있는 이유]
  attack.best:
    [can i take the same reward twice, whats the bonus for the most kills, what does the top defender get,
     i killed the most do i get anything special,
     같은 보상 두번 가능, 제일 많이 잡은 사람 혜택, 기여 1등 특전, 보상 중복 선택 돼요,
     내가 젤 많이 잡았는데 뭐 더 없어]
  assembly.trigger:
    [when does the assembly happen, what happens when the dice run out, when does a round end, when do we score,
     i took the last die do i finish my turn, the pool is empty now what, no dice left to take,
     어셈블리 언제 열림, 주사위 다 떨어지면 뭐해, 라운드 언제 끝나요, 점수 정산 언제, 마지막 주사위 쓰면 바로 총회임,
     의회 시작 조건, 풀 비었는데 이제 뭐해, 가져갈 주사위가 없어]
  assembly.presence:
    [how do we work out who controls a zone, what counts for majority, do soldiers count for presence,
     do neutral dice count for anyone, does my leader count toward control, what are settlements good for,
     i have two houses and a die he has three soldiers who leads, do walls and traps count for zone control,
     구역 1등 어떻게 정해, 세력 계산에 뭐 들어감, 병사도 영향력 다수에 포함돼, 중립 주사위는 누구꺼로 세요,
     리더도 머릿수로 침, 메이저리티 기준, 나는 집 둘에 주사위 하나고 쟤는 병사 셋이면 누가 1등,
     벽이나 함정도 세력에 들어가나요]
  assembly.first:
    [what do i get for winning a zone, how do i get votes, can i take both resources and votes,
     what does the majority holder choose, how much does production give,
     i have the most stuff in the food zone what do i pick from, what is the reward tile,
     should the winner pick production or votes,
     구역 1등하면 뭐 받음, 표 어떻게 얻어, 생산이랑 투표 둘다 가능, 생산 고르면 자원 몇개, 구역 먹으면 보상 뭐야,
     생계 구역 내가 제일 많은데 뭐 고를수있어, 보상 타일은 어떻게 쓰나요]
  assembly.second:
    [what does second place in a zone get, can the runner up choose, does third place get anything,
     how do we halve the zone reward,
     구역 2등은 뭐 받아, 2등도 고를수있음, 3등은 아무것도 없나요, 2위 보상 절반 계산]
  assembly.votes:
    [what are votes for, what do i get for the most votes, do votes turn into points, who wins the election,
     표 모으면 뭐가 좋아, 최다 득표 보상, 투표가 점수 됨, 표 제일 많으면 어떻게 돼요]
  assembly.order:
    [what order do we resolve the assembly in, are officers scored before zones, what are the steps of the assembly,
     how does the assembly work,
     어셈블리 진행 순서, 장교랑 구역 뭐 먼저 정산, 총회 어떻게 진행해요, 어셈블리때 뭐함]
  assembly.ties:
    [what happens on a tie, we are tied for second, tie for most votes, whats the tiebreaker at the end of the game,
     we have the same number of followers,
     동점이면 어떻게 해, 공동 2등 보상, 표 같으면 누가 받음, 최종 점수 같으면 누가 이겨, 타이브레이커 있나요]
  assembly.reset:
    [when do we reroll the dice, do dice come off the board after the assembly, how does the pool refill,
     how do we start the next round,
     주사위 언제 다시 굴림, 어셈블리 끝나면 주사위 회수해, 풀 어떻게 채워요, 다음 라운드 준비]
  assembly.carry:
    [what stays between rounds, do dinosaurs get cleared after the assembly,
     do my settlements stay for the next round, what resets after scoring, does my patrol continue after an assembly,
     do houses get wiped between rounds, do i keep my resources after the assembly,
     라운드 끝나도 남는거 뭐야, 어셈블리 후에 공룡 치움, 정착지 다음 라운드에도 유지돼, 정산하면 뭐가 초기화되나요,
     벽이랑 병사 그대로 둠, 라운드 넘어가면 집 다 치워, 어셈블리 뒤에도 자원은 그대로인가요]
  officer.zones:
    [who are the officers, where are the officers on the board, which officer belongs to which zone,
     how many officers are there,
     장교가 누구누구임, 장교 어디 있어, 구역별 장교, 간부 몇명이에요]
  officer.rank:
    [how do officers score, who gets the officers points, does second on an officer get anything,
     what do i get for most influence, when do officers pay out, whats the point of putting cubes on the officers,
     장교 점수 어떻게 받아, 영향력 1등 보상, 장교 2등도 점수 받음, 장교 정산 방법, 영향력 제일 많으면 뭐 줘요,
     장교에 큐브 왜 올리는거야]
  officer.mate:
    [what does the chief mate score, how does the first mate work, which officer counts my pieces in an area,
     일등 항해사 점수, 항해사 효과 뭐임, 내 말 개수로 점수 주는 장교]
  officer.security:
    [what does the security chief score, which officer pays for patrols,
     does an unfinished patrol count for the officer,
     보안 책임자 점수, 순찰 카드로 점수 주는 장교, 진행중인 순찰도 장교 점수에 들어감, 보안관 효과]
  officer.steward:
    [how does the steward score, which officer rewards settlements and dice, what is a set for the chief steward,
     사무장 점수 계산, 정착지랑 주사위 세트 장교, 스튜어드 효과 뭐야]
  officer.engineer:
    [what does the engineer score, do used traps count for the engineer, which officer pays for walls,
     기관장 점수, 쓴 함정도 기관장 점수 됨, 벽으로 점수 주는 장교, 엔지니어 효과]
  game.winner:
    [how do i win, what are followers, is this a co op game, what are the victory points,
     can we all lose to the dinosaurs, whats the goal, how do you win this thing,
     are we playing together or against each other, how do i score points, is there any end game scoring,
     어떻게 이겨, 팔로워가 뭐임, 협력 게임이야, 승점이 뭐예요, 승리 조건, 추종자 많으면 이김,
     이거 뭐 해야 이기는 게임임, 점수는 어떻게 벌어, 게임 끝날 때 추가 점수가 있나요]
  game.length:
    [how many rounds are there, when does the game end, how many assemblies do we play,
     how many rounds until the game ends, is there anything after the third assembly,
     몇 라운드 함, 게임 언제 끝나, 어셈블리 몇번 해요, 종료 조건, 게임은 총 몇 번의 총회로 이루어지나요]
  game.length-two:
    [how many rounds with two players, is a 2 player game shorter, when does it end with just two of us,
     2인이면 몇 라운드, 둘이 하면 어셈블리 몇번, 2인플 언제 끝남]
  game.floor:
    [can my score go negative, i have no followers and must lose two, can i take a rivals die at zero points,
     점수 마이너스 가능, 팔로워 0인데 잃어야 하면, 팔로워 없을때 감점 어떻게 돼요]
  ruling.rival-die:
    [do i really lose followers for using a rivals die, is someone elses die free to use,
     do i pay the owner of the die,
     남의 주사위 쓰는데 비용 있음, 상대 주사위 공짜야, 주사위 주인한테 뭐 줘야되나요]
  ruling.blank-space:
    [can i use the blank space when a matching die is available, is the no icon space always open,
     when am i allowed on the plain space,
     맞는 주사위 있어도 빈칸 써도 됨, 아이콘 없는 칸 언제 쓸수있어, 무지칸 아무때나 가능]
  ruling.up-to:
    [do i have to take all three training options, can i do just one fortify option,
     is it up to three or exactly three,
     훈련 옵션 3개 다 해야돼, 요새화 하나만 골라도 됨, 훈련 두개만 해도 되나요]
  ruling.runner-up:
    [does second on an officer get half of the winners points or their own, half of whose score,
     whose pieces count for the officers runner up,
     장교 2등은 누구 점수의 절반, 2등은 자기 기준 절반임 1등 절반임, 장교 차점자 계산 기준]
  ruling.rounding:
    [do we round up or down, half of an odd number, is rounding different for officers and votes,
     절반 올림이야 내림이야, 홀수면 반 어떻게 나눠, 소수점 처리]
  ruling.zone-tie:
    [we are tied for first in a zone, same influence on an officer who gets it, two players have equal presence,
     me and sam both have 3 things in the military zone, we each have two cubes on the same officer,
     구역 공동 1등이면, 장교 영향력 같으면 누가 받음, 세력 동률일때, 군사 구역에 나랑 친구 둘다 3개씩인데,
     장교에 둘다 큐브 2개면]
  ruling.vote-scope:
    [do votes count settlements in all zones or just this one, do other peoples houses give me votes,
     which settlements count for votes,
     표는 그 구역 정착지만 세, 남의 정착지도 표로 침, 투표 보상 전체 정착지 기준인가요]
  ruling.full-area:
    [does one full column start an attack or the whole zone, do all four zones need to be full,
     how full must the defence area be,
     한 열만 차도 공격함, 네 구역 다 차야 쳐들어와, 공룡칸 어디까지 차야돼요]
  ruling.keep-dice:
    [do my converted dice go back to neutral, do i keep my coloured dice next round, is politics permanent,
     바꾼 주사위 다음 라운드에도 내꺼임, 내 색 주사위 중립으로 돌아가, 정치로 바꾼거 영구야]
  ruling.assembly-clear:
    [is influence removed after an assembly, do votes carry over to the next round, do my cubes stay on the officers,
     영향력 어셈블리 후에 남아, 표 다음 라운드로 이월됨, 장교 위 큐브 치우나요]
  ruling.leader-return:
    [can i move my leader once placed, can i use my leader every turn,
     can i pull my leader from defence to take an action,
     놓은 리더 다른데로 옮길수있음, 리더 매턴 쓸수있어, 방어중인 리더 빼와도 돼요]
  ruling.target-zone:
    [are builds restricted to the dies zone, may i influence an officer of another zone, which zone can i deploy to,
     배치는 주사위 구역으로 제한됨, 다른 구역 장교한테 영향력 놔도 돼, 병사 어느 구역에 보낼수있나요]
  tool.assembly:
    [score pad, score the assembly for us, assembly calculator, add up our followers, work out the zone majorities,
     어셈블리 점수 계산해줘, 점수표 열어줘, 정산 계산기, 점수 계산 도와줘]
  term.story:
    [what is story used for, what can i spend story on,
     스토리 어디에 써, 이야기 자원 용도]
  term.scrap:
    [what is scrap used for,
     스크랩 어디에 씀]
  term.food:
    [what is food used for, do i have to feed my people,
     음식 어디에 써, 밥 먹여야 하나요]
  gap.later-episodes:
    [how do i tame a dinosaur, can i ride a dino, how does exploring work in episode 2,
     what is different in the second episode, how do outposts and camps work, what are adventures,
     how do temples work, what does the shieldhead do, how does the map work in episode two, how do i hatch eggs,
     can i capture a dinosaur, what happens in episode 3,
     공룡 길들이는 법, 공룡 탈수있음, 에피소드2 탐험 어떻게 해, 2편은 뭐가 달라, 전초기지 짓는법,
     모험 카드 어떻게 씀, 쉴드헤드는 뭐하는 공룡, 에피2 지도 어떻게 깔아, 공룡 포획 가능, 에피소드3 규칙]
  gap.campaign:
    [how does the campaign work, what carries over to the next episode, do we have to play the episodes in order,
     캠페인 어떻게 진행, 다음 에피소드로 뭐 넘어가, 에피소드 순서대로 해야돼]
  gap.solo:
    [can i play by myself, how does the solo bot work, is there a one player mode,
     혼자 할수있음, 솔로 봇 어떻게 돌려, 1인 규칙 알려줘]
  gap.modes:
    [what is left out in the simplified mode, what does the full game add,
     is there an easier version for a first play,
     간소화 모드 뭐가 빠짐, 정식 모드 차이, 첫판용 쉬운 룰 있어]
  gap.officer-bonuses:
    [what perks do officers give, how do i unlock an officers ability, what is my leaders special power,
     do leaders have unique abilities, what does my leaders special card do, which leader should i pick,
     what bonus do i get right away for influencing the chief mate,
     장교 특전 뭐 있어, 퍽 어떻게 해금함, 리더 고유 능력 뭐야, 리더마다 능력 달라요, 내 리더 특수능력 어떻게 써,
     리더 종류 뭐 있어, 영향력 놓으면 즉시 받는 장교 혜택]
  gap.real-board:
    [what are the faces of the trap die, what are the odds on the threat die, what are the exact settlement bonuses,
     how many sides of the wall die are hits,
     함정 주사위 면 구성, 위협 주사위 실패 확률, 정착지 보너스 종류 전부, 벽 주사위 눈 뭐 있음]
  gap.real-cards:
    [what does this patrol card say, how many patrol cards are in the deck, what does this challenge card do,
     list of the challenge cards,
     이 순찰 카드 효과 뭐임, 도전 카드 종류 뭐 있어, 순찰 카드 총 몇장]
  gap.real-attacks:
    [what are the eight battle rewards exactly, how much valor does each reward cost, what is on the valor track,
     전투 보상 8개 정확히 뭐야, 보상별 용맹 비용, 용맹 트랙에 뭐 있음]
  gap.vote-payout:
    [exactly how many followers for most votes in the third assembly, how many points for second most votes,
     what is the vote payout table,
     득표 1등 정확히 몇점, 표 2등은 몇점 받음, 세번째 어셈블리 투표 점수]
  gap.fewer-players:
    [how many dice with three players, how do we set up for two, are spaces blocked with 2 players,
     is there a dummy in a two player game, can five play,
     3인은 주사위 몇개, 2인 세팅 어떻게 해, 2인플 막는 칸 있음, 5인 가능]
  nothing:
    [can i trade resources with other players, can i attack another players soldiers,
     can i destroy an opponents settlement, can i sell a dinosaur, whats the story behind the shipwreck,
     is there a limit on how much food i can hold, can i move a settlement after building it,
     can we make alliances or deals, can i swap food for scrap, is there a traitor, can i repair the ship,
     is there weather, can i steal followers,
     다른 사람이랑 자원 교환 돼, 남의 병사 공격 가능, 상대 정착지 부술수있어, 배경 스토리 세계관이 뭐야,
     자원 보유 한도 있음, 지은 집 옮길수있어, 동맹 맺어도 됨, 음식을 스크랩으로 바꿀수있나, 배신자 있어,
     팔로워 뺏을수있음]
