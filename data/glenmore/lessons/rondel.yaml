version: 1
order: 20
title: {en: "Short steps, long jumps", ko: "짧은 걸음, 긴 도약"}
summary:
  en: Play twice in a row, see what a jump gives away, and keep the rondel tidy.
  ko: 연속으로 진행하는 법, 멀리 뛸 때 잃는 것, 론델 정리를 배웁니다.
minutes: 5
teaches: [turn.discard, turn.refill, turn.scotsman-cost]
position: glen
steps:
  - tell:
      en: Distance costs nothing but **turns**. If you are still rearmost after your move, you play again.
      ko: 멀리 간다고 비용이 더 들지는 않습니다. 잃는 것은 **차례**입니다. 이동한 뒤에도 맨 뒤라면 또 진행합니다.
    do:
      en: You are Red. Take a tile so that the next turn is yours too.
      ko: 여러분은 빨강입니다. 다음 차례도 내 것이 되도록 타일을 가져오세요.
    offer: [take]
    goal: [fact next == red]
    solution: [take space=1]
    hints:
      - {en: You must end up behind both Blue and Green., ko: 파랑과 초록보다 뒤에 멈춰야 합니다.}
      - {en: The Meadow and the Village both lie behind Blue., ko: 양 목장과 마을이 파랑보다 뒤에 있습니다.}
    mistakes:
      - play: [take space=4]
        when: [fact next == blue]
        reply: {en: "You have passed Blue, who is now rearmost.", ko: 파랑을 지나쳤으므로 이제 파랑이 맨 뒤입니다.}
    done:
      en: Small steps give many turns, and many tiles. Later you will see that many tiles have a price.
      ko: 조금씩 가면 차례도 타일도 많아집니다. 타일이 많으면 대가가 따른다는 것은 뒤에서 배웁니다.
  - position: {from: glen, actions: [take space=6, pay good=wood at=n1, place at=s1e1]}
    view: rondel
    tell:
      en: Suppose you jumped to the Butcher instead, past the Meadow, the Village and the Crag. After a turn, tiles **behind the rearmost piece** are discarded.
      ko: 이번에는 양 목장, 마을, 강변 바위를 건너뛰어 정육점을 가져왔다고 합시다. 차례가 끝나면 **맨 뒤의 말보다 뒤**에 있는 타일을 버립니다.
    predict: {en: "How many tiles are discarded?", ko: "타일을 몇 개 버릴까요?"}
    answer: fact lost
    options:
      - {is: 0, reply: {en: "Nobody can move back, so tiles behind everyone are out of reach.", ko: 뒤로는 갈 수 없으므로 모두가 지나친 타일은 아무도 가져갈 수 없습니다.}}
      - 2
      - {is: 3, reply: {en: "Blue has not passed the Crag, and may still take it.", ko: 파랑은 아직 강변 바위를 지나지 않아 가져갈 수 있습니다.}}
    hints:
      - {en: Find the rearmost piece first., ko: 먼저 맨 뒤의 말을 찾으세요.}
      - {en: Blue is rearmost. Count the tiles behind Blue., ko: 파랑이 맨 뒤입니다. 파랑 뒤의 타일을 세어 보세요.}
    done:
      en: What you jump over is left to those behind you. It goes only when everyone has passed it.
      ko: 내가 건너뛴 타일은 뒤에 있는 사람의 몫이 되고, 모두가 지나가야 버려집니다.
  - view: rondel
    tell:
      en: Then every empty space is **refilled**, except the one right behind the rearmost piece.
      ko: 그런 다음 맨 뒤 말의 바로 뒤 한 칸만 남기고 모든 빈칸을 **채웁니다**.
    predict:
      en: Once the Meadow and the Village are gone, how many new tiles are laid?
      ko: 양 목장과 마을을 버리고 나면 새 타일을 몇 개 놓을까요?
    answer: fact refills
    options:
      - {is: 1, reply: {en: "It is not one tile a turn: every empty space but one is filled.", ko: 한 차례에 하나가 아닙니다. 한 칸만 빼고 모든 빈칸을 채웁니다.}}
      - {is: 4, reply: {en: The space right behind Blue stays empty., ko: 파랑 바로 뒤 칸은 비워 둡니다.}}
      - 3
    hints:
      - {en: Count the spaces from the Poet round to Blue., ko: 시인 다음 칸부터 파랑 바로 뒤 칸까지 세어 보세요.}
      - {en: "Four spaces will be empty, and one must stay so.", ko: "빈칸은 네 개가 되고, 그중 하나는 비워 둡니다."}
    done: {en: Long jumps use up the stack faster., ko: 멀리 뛸수록 더미가 빨리 줄어듭니다.}
  - view: rondel
    do: {en: "End the turn, and watch the back of the line.", ko: 차례를 마치고 줄의 뒤쪽이 어떻게 바뀌는지 보세요.}
    offer: [end-turn]
    chance: [forest, quarry, falls]
    goal: [cites turn.refill]
    solution: [end-turn]
    hints:
      - {en: "The tutor does the clearing here. At the table, you do.", ko: 여기서는 튜터가 정리해 주지만 실제로는 직접 해야 합니다.}
      - {en: Press “End the turn”., ko: ‘차례 마치기’를 누르세요.}
    done:
      en: "Discard, then refill: do both after every turn. The empty space now lies behind Blue."
      ko: 버리고, 채우기. 차례마다 둘 다 하세요. 이제 빈칸은 파랑 뒤에 있습니다.
  - position: {from: glen, state: {players.red.land.s1.scots: 1}, actions: [take space=10]}
    tell:
      en: A cost may be coins, resources from your tiles, whisky, or a **Scotsman**. You have just taken the Captain, who costs one.
      ko: 비용은 동전, 타일 위의 자원, 위스키, 또는 **일꾼**일 수 있습니다. 방금 가져온 대장은 일꾼 하나가 비용입니다.
    do: {en: Pay for the Captain., ko: 대장의 비용을 내세요.}
    offer: [pay]
    goal: [played pay good=scot]
    solution: [pay good=scot at=s1]
    hints:
      - {en: Scotsmen are the triangles on your tiles., ko: 타일 위의 삼각형이 일꾼입니다.}
      - {en: Click the Field or the home village., ko: 보리밭이나 시작 마을을 누르세요.}
    mistakes:
      - play: [pay good=scot]
        reply:
          en: Spare Scotsmen are not yours to spend. It must be one who stands in your territory.
          ko: 여분의 일꾼으로는 낼 수 없습니다. 내 땅에 서 있는 일꾼이어야 합니다.
    done: {en: A Scotsman who pays leaves your territory., ko: 비용으로 낸 일꾼은 내 땅에서 사라집니다.}
  - position: glen
    tell:
      en: You want the Crag, but Blue will take it as soon as Blue gets a turn.
      ko: 강변 바위가 탐나지만, 파랑에게 차례가 가면 바로 빼앗깁니다.
    do: {en: Get the Crag and one more tile before Blue plays., ko: 파랑이 진행하기 전에 강변 바위와 다른 타일 하나를 모두 가져오세요.}
    offer: [take, pay, place, end-turn]
    goal: [played take >= 2, state pieces.red == 4, state pieces.blue == 3]
    solution: [take space=1, place at=s1e1, end-turn, take space=4]
    within: 8
    hints:
      - {en: "The order matters: one of the two moves passes Blue.", ko: 순서가 중요합니다. 둘 중 한 번은 파랑을 지나게 됩니다.}
      - en: Take the Meadow, place it and end the turn. Then take the Crag.
        ko: 양 목장을 가져와 놓고 차례를 마친 뒤 강변 바위를 가져오세요.
    mistakes:
      - play: [take space=4]
        reply:
          en: You have the Crag, but you passed Blue to get it. Take a nearer tile first.
          ko: 강변 바위는 얻었지만 파랑을 지나쳤습니다. 가까운 타일부터 가져오세요.
      - play: [take space=6]
        when: [state pieces.red != 4, fact next != red]
        reply:
          en: You have passed the Crag, and a piece never moves back.
          ko: 강변 바위를 지나쳤습니다. 말은 뒤로 갈 수 없습니다.
    done:
      en: While you are last, nobody can take what you are waiting for.
      ko: 내가 맨 뒤에 있는 동안에는 아무도 내가 노리는 타일을 가져가지 못합니다.
