companion.round: {en: "Round {n}", ko: "{n}라운드"}
companion.play: {en: Take turns, ko: 차례 진행}
companion.turns:
  en: Play on until the dinosaur spaces are full, or the pool is empty. Finish that turn first. An attack comes before an Assembly.
  ko: 공룡 칸이 가득 차거나 풀이 빌 때까지 진행하세요. 그 차례는 끝까지 마치고, 둘이 겹치면 공룡 공격부터 합니다.
companion.back: {en: Back, ko: 이전}
companion.attack: {en: Dinosaur attack, ko: 공룡 공격}
companion.which-zone: {en: "Which zone is attacked?", ko: "어느 구역이 공격받나요?"}
companion.every-zone: {en: "All four zones are attacked, one after another.", ko: "네 구역이 모두 차례로 공격받습니다."}
companion.next-zone: {en: "Next zone: {zone}", ko: "다음 구역: {zone}"}
companion.dinosaurs: {en: Dinosaurs in this column, ko: 이 열의 공룡}
companion.none: {en: None, ko: 없음}
companion.trap: {en: "Trap {n}", ko: "함정 {n}"}
companion.wall: {en: "Wall {n}", ko: "벽 {n}"}
companion.defender: {en: "Defender {n}", ko: "수비 {n}"}
companion.kills: {en: "Roll its die: kills", ko: "주사위 굴리기: 처치 수"}
companion.kind: {en: "Which is it?", ko: 종류}
companion.light: {en: Light, ko: 경무장}
companion.heavy: {en: Heavy, ko: 중무장}
companion.leader: {en: Leader, ko: 리더}
companion.held: {en: This column holds., ko: 이 열은 막아 냈습니다.}
companion.next-column: {en: Next column, ko: 다음 열}
companion.last-column: {en: That was the last column, ko: 마지막 열 끝}
companion.rewards: {en: Rewards, ko: 보상}
companion.breach: {en: "Breach in {zone}", ko: "{zone} 구역 침범"}
companion.blocked: {en: Nobody may take a reward with a breach token., ko: 침범 토큰이 놓인 보상은 아무도 받을 수 없습니다.}
companion.best: {en: "{who} killed most, and may take one reward twice.", ko: "가장 많이 잡은 {who:은} 한 보상을 두 번 받을 수 있습니다."}
companion.best-tied:
  en: "{who} tie for most kills, and each may take one reward twice."
  ko: "{who:이} 똑같이 가장 많이 잡았으므로 각자 한 보상을 두 번 받을 수 있습니다."
companion.after-attack:
  en: Walls and surviving soldiers stay. Keep your used traps in front of you.
  ko: 벽과 살아남은 군인은 그대로 둡니다. 사용한 함정은 자기 앞에 모아 두세요.
companion.leaders-return: {en: Leaders who defended come back., ko: 수비한 리더는 돌아옵니다.}
companion.play-on: {en: Play on, ko: 계속 진행}
companion.assembly: {en: Assembly, ko: 어셈블리}
companion.assembly-number: {en: "Assembly {n}", ko: "{n}번째 어셈블리"}
companion.item: {en: "{n} of {of}", ko: "{n}/{of}"}
companion.carried: {en: "{n} of {of} · carried over from the last Assembly", ko: "{n}/{of} · 지난 어셈블리의 개수에서 시작"}
companion.followers: {en: Followers, ko: 팔로워}
companion.ask-followers:
  en: This is the last Assembly. How many followers has each player now, counting those won during turns?
  ko: 마지막 어셈블리입니다. 차례 중에 얻은 것까지, 각자 지금 팔로워가 몇 명인가요?
companion.settlements: {en: Settlements, ko: 정착지}
companion.ask-settlements: {en: "Who has settlements in each zone?", ko: "구역마다 누구의 정착지가 몇 개 있나요?"}
companion.ask-zone:
  en: Count each player's own dice and leader in this zone's community area.
  ko: 이 구역의 커뮤니티 영역에 있는 각자 색상의 주사위와 리더를 세세요.
companion.presence: {en: "with settlements: {n}", ko: "정착지 포함 {n}개"}
companion.takes: {en: "{who} takes", ko: "{who}의 선택"}
companion.votes: {en: Votes, ko: 투표}
companion.ask-votes: {en: "Did anyone have votes before this Assembly?", ko: "이번 어셈블리 전에 얻은 표가 있나요?"}
companion.votes-note: {en: "with {won} from the zones: {n}", ko: "구역에서 얻은 {won}표 포함 {n}표"}
companion.payout: {en: "Followers for votes: enter your rulebook's", ko: "투표로 받는 팔로워: 룰북의 수치를 입력하세요"}
companion.influence: {en: Influence, ko: 영향력}
companion.ask-mate: {en: Pays for your pieces in the community area or in the defence area., ko: 커뮤니티 영역이나 디펜스 영역에 있는 내 조각만큼 줍니다.}
companion.ask-security: {en: Pays for your patrol cards., ko: 내 순찰 카드만큼 줍니다.}
companion.ask-steward: {en: Pays for your sets of one die and two settlements., ko: 내 주사위 1개와 내 정착지 2개의 세트만큼 줍니다.}
companion.ask-engineer: {en: Pays for your traps and walls., ko: 내 함정과 벽만큼 줍니다.}
companion.count-defence: {en: "In the defence area: soldiers, leader, traps and walls", ko: "디펜스 영역의 군인, 리더, 함정, 벽"}
companion.count-patrols: {en: "Patrol cards, finished or under way", ko: 끝냈거나 진행 중인 순찰 카드}
companion.count-dice: {en: Own dice on the board, ko: 보드에 있는 자기 색상 주사위}
companion.count-traps: {en: "Traps, used ones too", ko: 함정(사용한 것 포함)}
companion.count-walls: {en: Walls, ko: 벽}
companion.closing: {en: End of the Assembly, ko: 어셈블리 끝}
companion.new-pool: {en: Roll every die that was used into a new pool., ko: 사용한 주사위를 모두 굴려 새 풀을 만듭니다.}
companion.leaders-home: {en: Leaders in the community area come back., ko: 커뮤니티 영역의 리더는 돌아옵니다.}
companion.from-assemblies: {en: Followers from Assemblies, ko: 어셈블리에서 얻은 팔로워}
companion.standings: {en: Standings, ko: 순위}
companion.broke-in: {en: "{n:dinosaur has|dinosaurs have} broken in.", ko: "공룡 {n}마리가 침범했습니다."}
companion.tramplers: {en: "Tramplers among them", ko: "그중 트램플러"}
companion.other-raptors: {en: "and {n:raptor|raptors}", ko: "나머지 랩터 {n}마리"}
companion.settled-here: {en: "Settlements in this zone", ko: "이 구역의 정착지"}
companion.newest: {en: "Whose is the newest?", ko: "가장 나중에 놓인 것은 누구의 것인가요?"}
companion.next-newest: {en: "And the one before it?", ko: "그 바로 전에 놓인 것은요?"}
companion.spend: {en: "Spend valor and safeguard on rewards: {who}.", ko: "용맹과 보호 점수를 써서 보상을 고르세요: {who}."}
companion.column: {en: "For each piece in this column, tap its owner.", ko: "이 열의 조각마다 주인을 고르세요."}
