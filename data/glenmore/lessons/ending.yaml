version: 1
edition: 2
order: 100
title: {en: Why small can win, ko: 작은 땅이 이기는 이유}
summary: {en: "Final scoring: coins, territories and ties.", ko: "최종 계산의 동전, 땅 크기, 동점 처리를 배웁니다."}
minutes: 5
teaches: [end.coins, end.winner]
position: finale
steps:
  - view: market
    tell: {en: It is your last turn. Leftover resources score nothing., ko: 내 마지막 차례입니다. 남은 자원은 승점이 되지 않습니다.}
    this_table:
      coins-score: {en: Each coin scores 1 point at the end., ko: 게임이 끝나면 동전은 1원당 1점입니다.}
    do: {en: Turn all that you can into points., ko: 바꿀 수 있는 것을 모두 승점으로 바꾸세요.}
    offer: [sell good=wood|stone|barley]
    goal: [fact final red coins == 8]
    solution: [sell good=stone at=n1e1, sell good=wood at=n1, sell good=barley at=s1]
    rests_on: [end.coins]
    hints:
      - {en: "Sell your wood, stone and barley.", ko: "나무, 돌, 보리를 파세요."}
    done:
      en: Four more coins are four more points. Some landmarks add a bonus too.
      ko: 4원이 늘었으니 4점이 늘었습니다. 일부 랜드마크도 마지막에 보너스를 줍니다.
  - position: finale
    view: scoring
    settings: {answers: no, chart: blue}
    tell:
      en: Another ending. With all else counted, Red has 35 points, Blue 42 and Green 35. Only the territories remain.
      ko: 다른 결말입니다. 나머지를 다 계산하니 빨강 35점, 파랑 42점, 초록 35점입니다. 땅 크기 비교만 남았습니다.
    predict: {en: "Which territory is the winner's?", ko: "승자의 땅은 어느 것일까요?"}
    play: [stop space=3, end-turn]
    answer: fact winner
    reveal: final
    options:
      - {is: red, at: "count:red-size"}
      - is: blue
        at: count:blue-size
        reply: {en: "Blue leads by 7, but has three tiles more than Red.", ko: 파랑은 7점 앞서지만 빨강보다 타일이 3개 많습니다.}
      - is: green
        at: count:green-size
        reply: {en: "Green is level with Red, and has one tile more.", ko: 초록은 빨강과 동점인데 타일이 하나 더 많습니다.}
    hints:
      - {en: Each tile beyond the smallest territory costs 3., ko: 가장 작은 땅보다 많은 타일 하나마다 3점을 잃습니다.}
    done: {en: "Three extra tiles cost Blue 9 points, and the game.", ko: 파랑은 타일 3개 때문에 9점을 잃고 집니다.}
  - position: {from: finale, actions: [take space=1, place at=w1, end-turn]}
    view: scoring
    settings: {answers: no, chart: blue}
    mark: ["count:blue-size"]
    tell:
      en: Suppose Red had built one more free tile. Red still loses nothing.
      ko: 빨강이 무료 타일을 하나 더 지었다고 합시다. 그래도 빨강은 감점이 없습니다.
    predict: {en: "What does Blue's territory score now, instead of −9?", ko: "−9점이던 파랑의 땅은 이제 몇 점일까요?"}
    play: [stop space=3, end-turn]
    answer: fact size blue
    reveal: final
    options:
      - is: -9
        reply: {en: "Blue is measured against the smallest territory, which has grown.", ko: 파랑의 비교 대상인 가장 작은 땅이 커졌습니다.}
      - is: -8
        reply: {en: "One tile makes 3 points of difference, not 1.", ko: 타일 하나의 차이는 1점이 아니라 3점입니다.}
      - -6
    hints:
      - {en: The smallest territory now has 6 tiles., ko: 이제 가장 작은 땅은 타일 6개입니다.}
    done:
      en: "Even for the smallest territory a tile costs 3 points: it hands them to every rival."
      ko: 땅이 가장 작아도 타일 하나는 3점짜리입니다. 상대 모두에게 3점을 돌려주니까요.
  - position: {from: finale, state: {players.blue: {points.play: 29, land.w1.goods!: {}}}}
    view: rondel
    tell:
      en: "**Resources** break a tie. Red ends with 3 resources and 4 coins, Blue with 2 and 5. Both have 35 points."
      ko: 동점은 남은 **자원**으로 가립니다. 빨강은 자원 3개와 4원, 파랑은 자원 2개와 5원을 남기고 둘 다 35점입니다.
    predict: {en: "Who wins?", ko: "누가 이길까요?"}
    play: [stop space=3, end-turn]
    answer: fact winner
    reveal: final
    options:
      - is: red
        say: {en: Red, ko: 빨강}
      - is: blue
        say: {en: Blue, ko: 파랑}
        reply: {en: Coins are not resources., ko: 동전은 자원이 아닙니다.}
      - is: "red,blue"
        say: {en: They share it, ko: 공동 승리}
        reply: {en: Only if their resources are level too., ko: 자원 수까지 같을 때만 공동 승리입니다.}
    hints:
      - {en: "Count only wood, stone, barley, sheep and cattle.", ko: "나무, 돌, 보리, 양, 소만 세세요."}
    done: {en: "Most points, then most resources, then a shared win.", ko: "승점, 그다음 자원, 그것도 같으면 공동 승리입니다."}
  - position: {from: finale, state: {clan_board: lasting, rondel.2: piper, players.blue.points.play: 30}}
    tell: {en: "As things stand, Blue will beat you by one point.", ko: 이대로 끝나면 파랑에게 1점 차로 집니다.}
    rests_on: [end.size]
    this_table:
      coins-score: {en: Each coin scores 1 point., ko: 동전은 1원당 1점입니다.}
    do: {en: "Take one tile, and use it to get ahead.", ko: 타일 하나를 가져와 역전하세요.}
    offer: [take space=1|2|4, claim]
    goal: [played claim, fact winner == red]
    solution: [take space=2, claim field=fife]
    reveal: final
    hints:
      - {en: One kind of tile stays outside the territory., ko: 땅에 놓지 않는 타일이 한 종류 있습니다.}
      - {en: "Take the Piper, and claim Fife.", ko: 백파이프 악사를 가져와 파이프 필드에 마커를 놓으세요.}
    mistakes:
      - play: [take space=4]
        reply:
          en: The Tavern makes 3 points, but as a sixth tile it hands Blue 3 as well.
          ko: 선술집은 3점을 주지만, 여섯 번째 타일이라 파랑에게도 3점을 돌려줍니다.
      - play: [take space=1]
        reply: {en: More land helps Blue., ko: 땅을 늘리면 파랑만 좋아집니다.}
      - play: [take space=2, claim field=lewis]
        when: [played claim]
        reply:
          en: That does not put you ahead. Look for a bonus worth more than its road.
          ko: 그 필드로는 앞서지 못합니다. 길 비용보다 큰 보너스를 찾으세요.
    done: {en: Persons make you stronger without making you larger., ko: 인물은 땅을 넓히지 않고도 강해지는 방법입니다.}
