version: 1
edition: 2
order: 80
title: {en: "Scoring: beat the lowest", ko: "점수 계산: 꼴찌와의 차이"}
summary:
  en: Four counts, four times, always against the player who has the fewest.
  ko: 네 가지를 네 번, 언제나 가장 적은 사람과 비교합니다.
minutes: 6
teaches: [score.categories, score.table, score.when, end.trigger, end.size]
position: tally
steps:
  - view: scoring
    settings: {answers: no}
    tell:
      en: A scoring compares landmarks, whisky, persons, and Scotsmen in the castle. In each, you score your **lead over the lowest** player.
      ko: 점수 계산에서는 랜드마크, 위스키, 인물, 고향 성의 일꾼을 비교합니다. 항목마다 **가장 적은 사람과의 차이**가 점수가 됩니다.
    rests_on: [score.categories]
    predict: {en: "Whose whisky scores nothing?", ko: "누구의 위스키가 0점일까요?"}
    which: fact points {} whisky == 0
    options:
      - is: red
        at: count:red-whisky
        reply: {en: "Red has the most, and scores the most.", ko: 빨강은 가장 많아서 점수도 가장 큽니다.}
      - {is: blue, at: "count:blue-whisky"}
      - is: green
        at: count:green-whisky
        reply: {en: "Green is not first, but any lead over the lowest scores.", ko: "초록은 1등이 아니지만, 꼴찌보다 많으면 점수를 받습니다."}
    hints:
      - {en: "Who has the least?", ko: "누가 가장 적은가요?"}
    done: {en: Everyone but the lowest scores. Having some is not enough., ko: 꼴찌만 빼고 모두 점수를 받습니다. 가지고만 있어서는 소용없습니다.}
  - position: {from: tally, state: {players.red.whisky: 5}}
    view: scoring
    settings: {answers: no}
    mark: ["count:red-whisky"]
    tell:
      en: A lead of 1, 2, 3, 4 or 5 scores **1, 2, 3, 5 or 8** points.
      ko: 차이가 1, 2, 3, 4, 5이면 각각 **1, 2, 3, 5, 8**점입니다.
    predict: {en: "Red has distilled another whisky. What do the five score?", ko: "빨강의 위스키가 5개가 됐습니다. 몇 점일까요?"}
    answer: fact points red whisky
    options:
      - is: 3
        reply: {en: That compares with Green. Compare with the lowest., ko: 초록과 비교했습니다. 가장 적은 사람과 비교하세요.}
      - is: 4
        reply: {en: That is the lead. A lead of 4 scores more than 4., ko: 그것은 차이입니다. 차이가 4이면 4점보다 많이 받습니다.}
      - 5
      - is: 8
        reply: {en: That scores all five. Only the lead counts., ko: 5개를 전부 셌습니다. 차이만 점수가 됩니다.}
    hints:
      - {en: "Red has 5, and Blue has 1.", ko: "빨강은 5개, 파랑은 1개입니다."}
    done:
      en: One more cask, two more points. A big lead beats several small ones.
      ko: 하나 늘었을 뿐인데 2점이 올랐습니다. 작은 차이 여럿보다 큰 차이 하나가 낫습니다.
  - position: {from: tally, state: {pending: [{kind: move}], players.green.land: {home: {scots: 0}, e1: {scots: 1}}}}
    tell:
      en: You are Red. Blue and Green each score for one Scotsman in their castle, because you have none.
      ko: 나는 빨강입니다. 내 고향 성이 비어 있어서, 성에 일꾼이 하나씩 있는 파랑과 초록이 1점씩 받습니다.
    rests_on: [score.categories, score.table]
    do: {en: Use your one move to take that point from both., ko: 이동 1회로 두 사람의 그 점수를 없애세요.}
    offer: [walk]
    goal: [fact points blue castle == 0]
    solution: [walk start=home to=e1]
    reveal: scoring
    hints:
      - {en: "You are the lowest, so everyone is measured against you.", ko: 내가 꼴찌이므로 모두가 나와 비교됩니다.}
      - {en: Walk into your own castle., ko: 내 고향 성으로 들어가세요.}
    mistakes:
      - play: [walk start=home to=n1]
        when: [played walk]
        reply:
          en: Your castle is still empty, so the lowest count is still 0.
          ko: 고향 성이 여전히 비어 있어 가장 적은 수는 그대로 0입니다.
    done: {en: "Catching up scores you nothing, but it costs every rival.", ko: 따라잡아도 내 점수는 0이지만 상대 모두의 점수가 깎입니다.}
  - position: {from: tally, state: {stacks.b: [], players.green.persons: [drover, poet]}}
    view: scoring
    settings: {answers: no}
    tell:
      en: "There are **four scorings**: when stacks A, B and C run out, and at the end. B is running out now."
      ko: 점수 계산은 **네 번** 합니다. A, B, C 더미가 떨어질 때와 게임이 끝날 때입니다. 지금 B 더미가 떨어집니다.
    predict: {en: "Whose total will be highest?", ko: "누구의 합계가 가장 높을까요?"}
    play: [end-turn]
    which: count players.{}.points >= 4
    reveal: scoring
    options:
      - is: red
        at: total:red
        reply: {en: "Red leads only in whisky, for 3 points.", ko: 빨강은 위스키에서만 앞서 3점입니다.}
      - is: blue
        at: total:blue
        reply:
          en: Blue scores 2 for persons and 1 for the castle. Someone has more.
          ko: 파랑은 인물 2점, 성의 일꾼 1점입니다. 더 높은 사람이 있습니다.
      - {is: green, at: "total:green"}
    hints:
      - {en: Add each player's leads in the first four columns., ko: 앞의 네 열에서 각자의 차이를 더해 보세요.}
    done:
      en: Nothing is handed in. The same casks and cards count again next time.
      ko: 아무것도 반납하지 않습니다. 같은 술통과 카드를 다음에도 또 셉니다.
  - position: finale
    view: scoring
    settings: {answers: no}
    mark: ["count:blue-size"]
    tell:
      en: At the very end, each tile that you have **more than the smallest** territory costs 3 points.
      ko: 맨 마지막에는 땅을 비교합니다. **가장 작은 땅보다 많은** 타일 하나마다 3점을 잃습니다.
    predict: {en: "What does Blue's territory score?", ko: "파랑은 땅 크기로 몇 점을 받을까요?"}
    answer: fact size blue
    options:
      - is: -3
        reply: {en: "It is 3 points for each extra tile, not 1.", ko: 타일 하나에 1점이 아니라 3점입니다.}
      - is: -6
        reply: {en: "Compare with the smallest territory, Red's.", ko: 가장 작은 빨강의 땅과 비교하세요.}
      - -9
    hints:
      - {en: "Blue has 8 tiles, and Red has 5.", ko: "파랑은 8개, 빨강은 5개입니다."}
    done: {en: A tile must earn more than 3 points to be worth building., ko: 타일 하나로 3점 넘게 벌어야 지을 가치가 있습니다.}
  - view: rondel
    tell:
      en: The game ends once everyone has reached or passed **The End**. Several pieces may stop on it.
      ko: 모두가 **세상의 끝**에 도착하거나 지나가면 게임이 끝납니다. 이 타일에는 말이 여럿 설 수 있습니다.
    do: {en: "Only you are left. End the game, keeping your territory small.", ko: 나만 남았습니다. 땅을 넓히지 않고 게임을 끝내세요.}
    offer: [take space=1|4|7, stop, end-turn]
    goal: [state stage == over]
    solution: [stop space=3, end-turn]
    hints:
      - {en: "Click The End, then end the turn.", ko: ‘세상의 끝’을 누르고 차례를 마치세요.}
    mistakes:
      - play: [take space=1]
        reply:
          en: The Crag is free, but a sixth tile hands Blue and Green 3 points each.
          ko: 강변 바위는 무료지만, 여섯 번째 타일은 파랑과 초록의 감점을 3점씩 줄여 줍니다.
      - play: [take space=4]
        when: [played take]
        reply: {en: "That passes The End, but adds a tile to your territory.", ko: ‘세상의 끝’은 지났지만 땅 타일이 하나 늘어납니다.}
    done:
      en: First the fourth scoring, then the territories. The smallest loses nothing.
      ko: 네 번째 점수 계산을 한 뒤 땅 크기를 비교합니다. 가장 작은 땅은 감점이 없습니다.
