version: 1
order: 210
option: boat
title: {en: "Chronicle 1: the boat race", ko: "연대기1: 보트 경주"}
summary:
  en: Spend moves on a lap of everyone's rivers, or lose your coins.
  ko: 이동을 써서 모두의 강을 한 바퀴 돕니다. 못 돌아오면 동전 점수를 잃습니다.
minutes: 5
teaches: [boat.setup, boat.few, boat.start, boat.sign, boat.move, boat.prize, boat.finish, boat.last]
position: {start: {players: 3, options: [boat]}}
steps:
  - tell:
      en: "Each boat starts on its own castle, and hidden **prizes** lie on every castle: as many as there are players. With 3 players one neutral river tile joins the route, and with 2 players two, each with prizes too."
      ko: 보트는 자기 고향 성에서 출발하고, 성마다 **경품**을 인원수만큼 뒷면으로 놓습니다. 3인이면 중립 강 타일 1개, 2인이면 2개를 경로에 넣고 거기에도 경품을 둡니다.
    predict: {en: "With three players, how many places hold prizes?", ko: "3인 게임에서 경품이 놓이는 곳은 몇 군데일까요?"}
    play: [set-up]
    answer: count boat.prizes
    reveal: boat
    options:
      - {is: 3, reply: {en: The neutral tile has prizes too., ko: 중립 타일에도 경품을 놓습니다.}}
      - 4
      - {is: 5, reply: {en: Two neutral tiles are for two players., ko: 중립 타일 2개는 2인일 때입니다.}}
    hints:
      - {en: Count the castles first., ko: 먼저 고향 성을 세어 보세요.}
      - {en: "Three castles, and one neutral tile.", ko: 고향 성 셋에 중립 타일 하나입니다.}
    done:
      en: Last, the Start tile goes about a third of the way down stack B.
      ko: 끝으로 ‘시작’ 타일을 B 더미의 위에서 3분의 1쯤에 넣습니다.
  - position: race
    mark: ["space:6"]
    tell:
      en: The Start tile has come up. No boat may move until some player's piece has **passed** it.
      ko: ‘시작’ 타일이 나왔습니다. 어느 플레이어의 말이든 이 타일을 **지나가야** 보트가 움직일 수 있습니다.
    do: {en: Take a tile that starts the race., ko: 경주가 시작되도록 타일을 가져오세요.}
    offer: [take, stop]
    goal: [state boat.started]
    solution: [take space=7]
    hints:
      - {en: You need a tile beyond the Start., ko: ‘시작’ 너머의 타일이어야 합니다.}
      - {en: Take the Drover., ko: 소몰이꾼을 가져오세요.}
    mistakes:
      - play: [take space=1]
        when: [played take]
        reply:
          en: That tile lies before the Start, so the boats stay moored.
          ko: ‘시작’에 못 미친 칸이라 보트는 그대로 묶여 있습니다.
      - play: [stop space=6]
        reply:
          en: We assume that the Start is passed, never landed on.
          ko: ‘시작’에는 멈출 수 없고 지나가기만 한다고 봅니다(추정).
    done: {en: One piece starts the race for everyone., ko: 한 사람이 지나가면 모두의 경주가 시작됩니다.}
  - position:
      from: race
      state: {moved: red, pieces.red: 4, rondel: {4: null, 6: butcher}, pending: [{kind: move}], boat: {started: yes, boats: {red: red-home}}}
    view: boat
    tell:
      en: A move may take your boat one river tile **instead of** moving a Scotsman. Boats sail clockwise round the table, which is leftward along each river. Blue sits on your left.
      ko: 이동 1회로 일꾼 **대신** 보트를 강 타일 한 칸 옮길 수 있습니다. 보트는 시계 방향, 곧 각자의 강에서 왼쪽으로 갑니다. 내 왼쪽에는 파랑이 앉아 있습니다.
    predict:
      en: Red's boat is on Red's leftmost river tile. Where does one move take it?
      ko: 빨강 보트는 빨강의 가장 왼쪽 강 타일에 있습니다. 이동 1회로 어디에 갈까요?
    play: [sail]
    answer: state boat.boats.red
    options:
      - {is: red-e1, say: {en: Red's castle, ko: 빨강의 고향 성}, reply: {en: "It cannot turn back: it must go round everyone.", ko: 되돌아갈 수 없습니다. 모두의 강을 돌아야 합니다.}}
      - {is: blue-e1, say: {en: Blue's castle, ko: 파랑의 고향 성}}
      - {is: blue-w1, say: {en: Blue's Grove, ko: 파랑의 강변 숲}, reply: {en: That is where it will leave Blue's river., ko: 그곳은 파랑의 강을 빠져나가는 자리입니다.}}
    hints:
      - {en: It crosses to the next river and keeps sailing left., ko: 다음 강으로 넘어가 계속 왼쪽으로 갑니다.}
      - {en: So we assume that it enters at that river's right end., ko: 그러니 그 강의 오른쪽 끝으로 들어간다고 봅니다(추정).}
    done: {en: Every river tile that anyone builds makes the course longer., ko: 누가 강 타일을 놓든 경로는 길어집니다.}
  - view: boat
    tell:
      en: Arriving where prizes lie, you look at them all and keep one.
      ko: 경품이 있는 곳에 도착하면 모두 본 뒤 하나를 갖습니다.
    do: {en: Sail to Blue's castle and take the whisky., ko: 파랑의 고향 성으로 가서 위스키를 고르세요.}
    offer: [sail, take-prize]
    goal: [state players.red.whisky == 2]
    solution: [sail, take-prize prize=dram]
    hints:
      - {en: The prizes are shown only once you arrive., ko: 경품은 도착해야 볼 수 있습니다.}
      - {en: "Press “Move the boat”, then click the whisky.", ko: ‘보트 옮기기’를 누른 뒤 위스키를 누르세요.}
    mistakes:
      - play: [sail, take-prize prize=purse]
        when: [played take-prize]
        reply:
          en: That is a fair prize, but you get only one, and the whisky is still there.
          ko: 그것도 좋지만 경품은 하나뿐이고 위스키는 남아 버렸습니다.
    done: {en: The first boat to arrive has the widest choice., ko: 먼저 도착할수록 고를 것이 많습니다.}
  - position:
      from: race
      state:
        moved: red
        pieces.red: 4
        rondel: {4: null, 6: butcher}
        pending: [{kind: move}, {kind: move}]
        boat: {started: yes, home: [blue], boats: {red: green-home, green: blue-home}}
    view: boat
    tell:
      en: Boats that get back to their own castle are rewarded in order of return. Blue is home already, and you have two moves.
      ko: 자기 고향 성으로 돌아온 보트는 순서대로 보상을 받습니다. 파랑은 이미 돌아왔고, 나에게는 이동이 2회 있습니다.
    do: {en: Finish the race. Take any prize on the way., ko: 완주하세요. 도중의 경품은 아무거나 고르세요.}
    offer: [sail, take-prize prize=ribbon|dram|purse, walk to=e1]
    goal: [state boat.home has red]
    solution: [sail, take-prize prize=ribbon, sail]
    hints:
      - {en: The neutral tile lies between Green's river and yours., ko: 초록의 강과 내 강 사이에 중립 타일이 있습니다.}
      - {en: "Move the boat, pick a prize, and move it again.", ko: 보트를 옮기고 경품을 고른 뒤 한 번 더 옮기세요.}
    mistakes:
      - play: [walk start=home to=e1]
        when: [played walk]
        reply:
          en: That move went to the Scotsman, and the boat needs both.
          ko: 이동 하나를 일꾼에게 썼습니다. 보트에는 둘 다 필요합니다.
    done:
      en: Second home. That leaves Green as the only boat out, and Green takes the X card.
      ko: 2등으로 완주했습니다. 혼자 남은 초록은 X 카드를 받습니다.
  - view: boat
    tell:
      en: The **X card** goes to the last boat out, and to every boat still out when the game ends. Its holder cannot turn coins into points.
      ko: "**X 카드**는 혼자 남은 보트와, 게임이 끝날 때까지 못 돌아온 모든 보트가 받습니다. 이 카드가 있으면 동전을 승점으로 바꿀 수 없습니다."
    predict:
      en: Green ends the game with 6 coins. What do they score?
      ko: 초록이 6원을 가지고 게임을 마칩니다. 몇 점이 될까요?
    answer: fact final green coins
    options:
      - {is: -6, reply: {en: "They are worthless, not a penalty.", ko: 가치가 없어질 뿐 감점은 아닙니다.}}
      - 0
      - {is: 6, reply: {en: That is what they would score without the X card., ko: X 카드가 없을 때의 점수입니다.}}
    hints:
      - {en: Look at the note under Green's name., ko: 초록 이름 아래의 표시를 보세요.}
      - {en: "With an X, coins are not counted at all.", ko: X 카드가 있으면 동전은 아예 세지 않습니다.}
    done: {en: "If you cannot finish, spend your coins.", ko: 완주가 어렵다면 동전을 남기지 말고 쓰세요.}
