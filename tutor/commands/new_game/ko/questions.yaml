# 복습과 단체 퀴즈에 쓰는 문제입니다. 오답마다 어떤 실수인지 적습니다.
version: 1
questions:
  - rule: turn.play
    ask: 자기 차례에 카드를 몇 장 내나요?
    right: 한 장
    wrong:
      - {say: 원하는 만큼, mistake: 한 차례에는 한 장만 냅니다.}

  - rule: turn.trick
    ask: 9, 4, 6이 나왔습니다. 어느 카드가 트릭을 가져가나요?
    right: "9"
    wrong:
      - {say: "6", mistake: 낸 순서는 숫자가 같을 때만 따집니다.}
      - {say: "4", mistake: 높은 카드가 이깁니다.}

  - rule: turn.tie
    ask: 두 사람이 모두 9를 냈습니다. 누가 트릭을 가져가나요?
    right: 나중에 낸 사람
    wrong:
      - {say: 먼저 낸 사람, mistake: 나중에 낸 카드가 더 높습니다.}

  - rule: end.winner
    ask: 승자는 무엇으로 정하나요?
    right: 딴 트릭의 수
    wrong:
      - {say: 딴 카드에 적힌 숫자의 합, mistake: 트릭의 가치는 모두 같습니다.}
