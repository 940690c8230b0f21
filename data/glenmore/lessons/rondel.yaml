version: 1
edition: 2
order: 20
title: {en: "Short steps, long jumps", ko: "짧은 걸음, 긴 도약"}
summary: {en: "See what a jump gives away, and keep the rondel tidy.", ko: 멀리 뛸 때 잃는 것과 론델을 정리하는 법을 배웁니다.}
minutes: 4
teaches: [turn.discard, turn.refill, turn.scotsman-cost]
position: {from: glen, actions: [take space=6, pay good=wood at=n1, place at=s1e1]}
steps:
  - view: rondel
    tell:
      en: You are Red, and jumped over three tiles. After each turn, tiles **behind the last piece** are discarded.
      ko: 빨강인 내가 타일 세 개를 건너뛰었습니다. 차례가 끝나면 **맨 뒤의 말보다 뒤**에 있는 타일은 버립니다.
    predict: {en: "Which of the three stays?", ko: "셋 중 어느 타일이 남을까요?"}
    which: fact kept {}
    options:
      - is: 1
        at: space:1
        reply: {en: "Everyone has passed the Meadow, and nobody moves back.", ko: "양 목장은 모두가 지나쳤고, 말은 뒤로 가지 못합니다."}
      - is: 2
        at: space:2
        reply: {en: "The Village lies just behind Blue, the last piece.", ko: 마을은 맨 뒤인 파랑보다도 뒤에 있습니다.}
      - {is: 4, at: "space:4"}
    hints:
      - {en: "Blue is last now. What can Blue still reach?", ko: "이제 파랑이 맨 뒤입니다. 파랑이 아직 갈 수 있는 타일은 무엇인가요?"}
    done: {en: What you jump over is left to those behind you., ko: 내가 건너뛴 타일은 뒤에 있는 사람의 몫이 됩니다.}
  - view: rondel
    tell:
      en: The Meadow and the Village go. Then the empty spaces are **refilled**, except the one right behind the last piece.
      ko: 양 목장과 마을을 버린 다음 빈칸을 **채웁니다**. 맨 뒤 말의 바로 뒤 한 칸만은 비워 둡니다.
    predict: {en: "Which space stays empty?", ko: "어느 칸을 비워 둘까요?"}
    play: [end-turn]
    chance: [forest, quarry, falls]
    which: state rondel lacks {}
    reveal: rondel
    options:
      - is: 13
        at: space:13
        reply:
          en: That one stayed empty last turn. The gap follows the last piece.
          ko: 그 칸은 지난 차례에 비워 둔 칸입니다. 빈칸은 맨 뒤의 말을 따라갑니다.
      - is: 0
        at: space:0
        reply: {en: "You came from there, but you are no longer last.", ko: "내가 떠난 칸이지만, 이제 맨 뒤는 내가 아닙니다."}
      - is: 1
        at: space:1
        reply: {en: Nearly. It is the space right behind Blue., ko: 거의 맞았습니다. 파랑의 바로 뒤 칸이어야 합니다.}
      - {is: 2, at: "space:2"}
    hints:
      - {en: Go one space anticlockwise from Blue., ko: 파랑에서 시계 반대 방향으로 한 칸 가 보세요.}
    done:
      en: "Three new tiles for one turn: long jumps use up the stack faster."
      ko: 한 차례에 새 타일이 세 개 나왔습니다. 멀리 뛸수록 더미가 빨리 줄어듭니다.
  - position: glen
    tell:
      en: Back to before the jump. Distance costs nothing but turns.
      ko: 뛰기 전으로 돌아가 봅시다. 멀리 가도 돈은 들지 않고, 차례만 잃습니다.
    rests_on: [end.size]
    do: {en: Take a tile so that nothing at all is discarded., ko: 버려지는 타일이 하나도 없도록 타일을 가져오세요.}
    offer: [take]
    goal: [played take, fact lost == 0]
    solution: [take space=1]
    hints:
      - {en: Any tile that ends up behind every piece is lost., ko: 모든 말보다 뒤에 남는 타일은 버려집니다.}
    mistakes:
      - play: [take space=2]
        reply:
          en: You are still last, but now the Meadow is behind you too.
          ko: 여전히 맨 뒤지만, 이제 양 목장이 나보다도 뒤에 남습니다.
      - play: [take space=4]
        when: [played take]
        reply: {en: That leaves the Meadow and the Village behind Blue., ko: 양 목장과 마을이 파랑보다 뒤에 남습니다.}
    done:
      en: Small steps waste nothing and give many turns. But a large territory will cost points.
      ko: 조금씩 가면 버리는 타일 없이 차례가 많아집니다. 다만 땅이 넓으면 마지막에 감점을 받습니다.
  - position: {from: glen, state: {players.red.land.s1.scots: 1}}
    tell:
      en: "A tile's **cost** is at its top left: coins, resources, whisky, or even a Scotsman from your territory."
      ko: 타일의 **비용**은 왼쪽 위에 있습니다. 동전, 자원, 위스키일 수도 있고 내 땅의 일꾼일 수도 있습니다.
    do: {en: "Take the tile that costs a Scotsman, and pay.", ko: 비용이 일꾼인 타일을 가져와 비용을 내세요.}
    offer: [take, pay]
    goal: [played pay good=scot]
    solution: [take space=10, pay good=scot at=s1]
    hints:
      - {en: "Look for :scotsman: in a red frame.", ko: "빨간 테두리 안의 :scotsman: 그림을 찾으세요."}
      - {en: "Take the Captain, then click a tile where a Scotsman stands.", ko: 대장을 가져온 뒤 일꾼이 서 있는 타일을 누르세요.}
    mistakes:
      - play: [take space=10, pay good=scot]
        reply:
          en: Spare Scotsmen cannot pay. It must be one who stands in your territory.
          ko: 여분의 일꾼으로는 낼 수 없습니다. 내 땅에 서 있는 일꾼이어야 합니다.
      - play: [take space=2]
        when: [played take space=2|11]
        reply: {en: That tile gives a Scotsman. The cost is at the top left., ko: 그 타일은 일꾼을 주는 타일입니다. 비용은 왼쪽 위에 있습니다.}
      - play: [take space=1]
        when: [played take, state pieces.red != 10]
        reply: {en: That tile costs no Scotsman., ko: 그 타일의 비용은 일꾼이 아닙니다.}
    done: {en: The Scotsman who pays leaves your territory., ko: 비용으로 낸 일꾼은 내 땅에서 빠집니다.}
  - position: glen
    mark: ["space:4"]
    tell: {en: "You want the Crag, and so does Blue.", ko: "강변 바위가 탐나는데, 파랑도 노리고 있습니다."}
    do: {en: Get the Crag and one more tile before Blue plays., ko: 파랑이 진행하기 전에 강변 바위와 다른 타일 하나를 모두 가져오세요.}
    offer: [take, pay, place at=n1w1|s1w1|s1e1, end-turn]
    goal: [played take >= 2, state pieces.red == 4, state pieces.blue == 3]
    solution: [take space=1, place at=s1e1, end-turn, take space=4]
    within: 8
    hints:
      - {en: "The order matters: one of the two moves passes Blue.", ko: 순서가 중요합니다. 둘 중 한 번은 파랑을 지나게 됩니다.}
      - {en: "Take the Meadow, build it and end the turn. Then take the Crag.", ko: 양 목장을 가져와 놓고 차례를 마친 뒤 강변 바위를 가져오세요.}
    mistakes:
      - play: [take space=4]
        reply:
          en: You have the Crag, but you passed Blue to get it. Take a nearer tile first.
          ko: 강변 바위는 얻었지만 파랑을 지나쳤습니다. 가까운 타일부터 가져오세요.
      - play: [take space=6]
        when: [state pieces.red != 4, fact next != red]
        reply: {en: "You have passed the Crag, and a piece never moves back.", ko: 강변 바위를 지나쳤습니다. 말은 뒤로 갈 수 없습니다.}
    done:
      en: While you are last, nobody can take what you are waiting for.
      ko: 내가 맨 뒤에 있는 동안에는 아무도 내가 노리는 타일을 가져가지 못합니다.
