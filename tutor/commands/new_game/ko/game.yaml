# 게임 소개입니다. 세 파일에는 예시로 작은 카드 게임이 들어 있으니 내 게임으로 바꿔 쓰세요.
version: 1
title: $title
languages: [ko]
players: [2, 3, 4]
blurb: 차례마다 카드를 한 장 내고, 트릭을 가장 많이 따면 이깁니다.
theme: 여러분은 카드 테이블에 마주 앉은 맞수입니다.
goal: 손패가 다 떨어졌을 때 트릭을 가장 많이 딴 사람이 이깁니다.
turn: 모두 카드를 한 장씩 내고, 가장 높은 카드가 트릭을 가져갑니다.
topics:
  - {id: turn, title: 차례}
  - {id: end, title: 승리}
