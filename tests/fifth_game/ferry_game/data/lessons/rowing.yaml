version: 1
order: 10
title: {en: Up the river, ko: 강을 거슬러}
summary: {en: "Roll, row and mind the current.", ko: "굴리고, 젓고, 급류를 조심합니다."}
minutes: 2
teaches: [turn.roll, row.upstream, row.cost, row.current, end.arrive]
position: {from: jetty, state: {oars: 0}}
steps:
  - tell: {en: The boat needs **oars** to move., ko: 배가 움직이려면 **노**가 필요합니다.}
    mark: [boat]
  - do: {en: Roll and then row to landing 2., ko: 주사위를 굴린 뒤 2번 나루로 가세요.}
    chance: [3]
    goal: [state landing == 2]
    solution: [roll, row to=2]
    hints:
      - {en: You have no oars yet., ko: 아직 노가 없습니다.}
      - {en: "Roll first, then click landing 2.", ko: 먼저 굴리고 2번 나루를 누르세요.}
    mistakes:
      - play: [row to=2]
        when: [refused row.cost, state oars == 0]
        reply: {en: Roll first., ko: 먼저 굴리세요.}
    done: {en: Entering a current is free., ko: 급류에 들어가는 것은 공짜입니다.}
  - predict: {en: "What does it cost to reach landing 3?", ko: "3번 나루까지 비용은 얼마일까요?"}
    answer: fact cost 3
    options:
      - {is: 1, reply: {en: You are leaving a current., ko: 급류를 떠나는 중입니다.}}
      - 2
      - 3
    hints: [{en: Look at the water under the boat., ko: 배 밑의 물을 보세요.}]
  - tell: {en: A passenger rolls for you., ko: 승객이 대신 굴려 줍니다.}
    opponent: [roll]
    chance: [4]
  - do: {en: Finish the trip., ko: 끝까지 가세요.}
    offer: [row]
    goal: [cites end.arrive]
    solution: [row to=5]
    hints: [{en: Click the last landing., ko: 마지막 나루를 누르세요.}]
