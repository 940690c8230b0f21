# 항목 하나가 규칙 하나입니다. requires에는 그것을 모르면 이해할 수 없는 규칙만 적습니다.
version: 1
rules:
  - id: turn.play
    title: 카드 내기
    text: 자기 차례에 손에서 카드 한 장을 앞면으로 냅니다.
    standing: rulebook
    topic: turn
    tier: core

  - id: turn.trick
    title: 트릭 따기
    text: 모두 카드를 내면 가장 높은 카드가 트릭을 가져갑니다.
    standing: rulebook
    topic: turn
    tier: core
    requires: [turn.play]

  - id: turn.tie
    title: 같은 숫자
    text: 숫자가 같으면 나중에 낸 카드가 더 높습니다.
    standing: rulebook
    topic: turn
    tier: later
    moment: 처음 같은 숫자가 나왔을 때
    mistake: 먼저 낸 사람에게 트릭을 주는 것.
    words: [동점, 비김]
    requires: [turn.trick]

  - id: end.winner
    title: 승자
    text: 손패가 다 떨어지면 트릭을 가장 많이 딴 사람이 이깁니다.
    standing: rulebook
    topic: end
    tier: core
    requires: [turn.trick]
