version: 1
order: 110
title: {en: Two players and short games, ko: 2인 게임과 짧은 게임}
summary:
  en: The die as a third player, and two ways to finish sooner.
  ko: 세 번째 플레이어 노릇을 하는 주사위와, 게임을 줄이는 두 방법을 배웁니다.
minutes: 4
teaches: [die.setup, setup.market, die.move, die.discard, die.end, setup.beginner, setup.quick]
position: {start: {players: 2}}
steps:
  - tell:
      en: With two players a **die** joins the rondel, to take tiles away as a rival would. With two or three, each market row also starts with a coin on its leftmost space.
      ko: 2인 게임에서는 **주사위**가 론델에 들어와 상대처럼 타일을 없앱니다. 또 2~3인이면 시장의 각 줄 가장 왼쪽 칸에 동전을 놓고 시작합니다.
    do: {en: "Set up for two, and find the die.", ko: 2인 게임을 세팅하고 주사위를 찾아보세요.}
    chance: [red]
    goal: [cites die.setup]
    solution: [set-up]
    hints:
      - {en: The die will be drawn as a dark square., ko: 주사위는 어두운 네모로 표시됩니다.}
      - {en: Press “Set up the game”., ko: ‘게임 세팅’을 누르세요.}
    done:
      en: The die starts just ahead of the foremost piece, so it moves last.
      ko: 주사위는 가장 앞선 말의 바로 앞에서 시작하므로 마지막에 움직입니다.
  - position: duel
    tell:
      en: When the die is rearmost, roll it and move it that many tiles. It leaves out pieces, tiles from the chronicles (the expansions) and **protected** tiles. The tile that it lands on is discarded.
      ko: 주사위가 맨 뒤면 굴려서 나온 수만큼 전진합니다. 말이 있는 칸, 연대기(확장) 타일, **보호** 타일은 제외합니다. 도착한 칸의 타일은 버립니다.
    predict: {en: "It rolls a 2. Which tile is discarded?", ko: "2가 나왔습니다. 어느 타일을 버릴까요?"}
    play: [roll]
    chance: [2]
    answer: state pieces.die
    options:
      - {is: 1, say: {en: The Meadow, ko: 양 목장}, reply: {en: The Meadow is only the first tile., ko: 양 목장은 첫 번째 타일입니다.}}
      - {is: 3, say: {en: The Abbey, ko: 수도원}, reply: {en: "Read the foot of the Abbey: it is protected.", ko: 수도원 맨 아래를 보세요. 보호 타일입니다.}}
      - {is: 4, say: {en: The Crag, ko: 강변 바위}}
    hints:
      - {en: "Red's space is left out. Is anything else?", ko: "빨강이 선 칸은 제외합니다. 또 제외할 곳이 있나요?"}
      - {en: The Meadow is 1. Skip Red and the Abbey., ko: "양 목장이 1이고, 빨강과 수도원은 건너뜁니다."}
    done: {en: The die never lands on a protected tile., ko: 주사위는 보호 타일에 멈추지 않습니다.}
  - do: {en: Keep rolling for the die until it is a player's turn., ko: 플레이어의 차례가 될 때까지 주사위를 굴리세요.}
    chance: [1, forest, 3]
    goal: [played roll == 2]
    solution: [roll, roll]
    hints:
      - en: "The die obeys the same rule as everyone: the rearmost plays."
        ko: 주사위도 같은 규칙을 따릅니다. 맨 뒤면 진행합니다.
      - {en: "After the 1 it is still behind Red, so roll again.", ko: 1이 나온 뒤에도 빨강보다 뒤이니 다시 굴리세요.}
    done:
      en: The die can move twice running too, and the rondel is refilled after each move.
      ko: 주사위도 연속으로 움직일 수 있고, 움직일 때마다 론델을 채웁니다.
  - position: {from: duel, state: {stack: d, scored: 3, stacks!: {d: [ford, town, inn]}, buried!: {}, rondel.4: end}}
    tell: {en: "Late in the game, The End lies ahead of the die.", ko: "게임 막바지, 주사위 앞에 ‘세상의 끝’이 있습니다."}
    do: {en: "Roll, and see what becomes of the die.", ko: 주사위를 굴려 어떻게 되는지 보세요.}
    chance: [2]
    goal: [cites die.end]
    solution: [roll]
    hints:
      - {en: Only players have to reach The End for the game to finish., ko: 게임 종료에는 플레이어의 말만 따집니다.}
      - {en: Click the die., ko: 주사위를 누르세요.}
    done:
      en: At The End the die leaves the game. The End itself stays.
      ko: ‘세상의 끝’에 닿은 주사위는 치웁니다. ‘세상의 끝’ 타일은 남습니다.
  - position: {start: {players: 3, options: [beginner]}}
    tell:
      en: There are two shorter games. In the **beginners' game** The End goes on top of stack D, not in its middle.
      ko: 짧게 하는 방법이 둘 있습니다. **입문자용 게임**은 ‘세상의 끝’을 D 더미의 중간이 아니라 맨 위에 놓습니다.
    predict: {en: "How many D tiles are then laid before The End?", ko: "그러면 ‘세상의 끝’보다 먼저 나오는 D 타일은 몇 장일까요?"}
    play: [set-up]
    answer: state buried.d.depth
    options:
      - 0
      - {is: 7, reply: {en: About half of D comes first only in the full game., ko: D의 절반쯤이 먼저 나오는 것은 일반 게임입니다.}}
    hints:
      - {en: Tiles are drawn from the top., ko: 타일은 위에서부터 뽑습니다.}
      - {en: The End follows the last C tile., ko: 마지막 C 타일 다음이 바로 ‘세상의 끝’입니다.}
    done:
      en: There are still four scorings, but the last follows soon after the third.
      ko: 점수 계산은 그대로 네 번이지만 세 번째와 네 번째 사이가 짧습니다.
  - position: {start: {players: 4, options: [quick]}}
    tell:
      en: In the **quick game**, three or four players use the die as well.
      ko: "**빠른 게임**은 3~4인도 주사위를 씁니다."
    do: {en: Set up a quick game for four., ko: 4인 빠른 게임을 세팅하세요.}
    goal: [cites setup.quick]
    solution: [set-up]
    hints:
      - {en: The die goes where it does with two players., ko: 주사위 자리는 2인 게임과 같습니다.}
      - {en: Press “Set up the game”., ko: ‘게임 세팅’을 누르세요.}
    done:
      en: Every tile that the die eats is a turn that nobody has to play.
      ko: 주사위가 타일을 없애는 만큼 차례 수가 줄어듭니다.
