version: 1
order: 110
title: {en: The four officers, ko: 네 명의 장교}
summary: {en: "Influence decides who is paid, and your pieces decide how much.", ko: "누가 받는지는 영향력이, 얼마를 받는지는 내 조각이 정합니다."}
minutes: 6
teaches: [officer.rank, officer.mate, officer.security, officer.steward, officer.engineer, assembly.order]
position: officers
steps:
  - tell:
      en: Each officer pays the player with the **most influence** on them. The **Chief Mate** gives 1 follower for each of your pieces in the whole community area **or** the whole defence area, as you choose.
      ko: 장교는 자기에게 **영향력이 가장 많은** 사람에게 팔로워를 줍니다. **일등 항해사**는 커뮤니티 영역 전체 **또는** 디펜스 영역 전체를 골라, 그곳의 내 조각마다 1명을 줍니다.
    view: board
    predict: {en: "You are first on the Chief Mate. What is the most that you can earn?", ko: "일등 항해사의 1순위는 나입니다. 최대 몇 명을 받을까요?"}
    mark: ["officer:mate"]
    answer: fact officer mate blue
    options:
      - {is: 3, reply: {en: Influence only sets the ranking. Count your pieces in all four zones., ko: 영향력은 순위만 정합니다. 네 구역의 내 조각을 세세요.}}
      - 6
      - {is: 8, reply: {en: That adds both areas. Choose one., ko: 두 영역을 합쳤습니다. 하나만 고르세요.}}
    hints:
      - {en: "Dice, settlements and your leader are all pieces.", ko: "주사위, 정착지, 리더가 모두 조각입니다."}
      - {en: "The community has 2 Blue dice, 3 settlements and your leader.", ko: "커뮤니티 영역에 파랑 주사위 2개, 정착지 3개, 리더가 있습니다."}
    done: {en: The community's 6 beat the defence area's 2. The tutor always takes the better area., ko: 커뮤니티의 6개가 디펜스의 2개보다 많습니다. 여기서는 늘 유리한 영역을 골라 줍니다.}
  - tell: {en: "The **second** gets half, rounded **up**. We take that to mean half of what their own pieces would earn.", ko: "**2순위**는 절반을 **올림**해서 받습니다. 여기서는 자기 조각으로 센 값의 절반으로 봅니다."}
    view: board
    predict: {en: "Red is second on the Chief Mate, with 7 pieces in the community. What does Red earn?", ko: "빨강은 일등 항해사의 2순위이고 커뮤니티 영역에 조각이 7개 있습니다. 몇 명을 받을까요?"}
    answer: fact officer mate red
    options:
      - {is: 3, reply: {en: "Votes round down, but officers round up.", ko: 표는 내림이지만 장교는 올림입니다.}}
      - 4
      - {is: 7, reply: {en: More pieces do not make Red first. Influence does., ko: 조각이 많아도 1순위는 영향력으로 정합니다.}}
    hints:
      - {en: Start from Red's own 7., ko: 빨강의 7에서 시작하세요.}
      - {en: Half is three and a half., ko: 절반은 3.5입니다.}
    done: {en: "A third player gets nothing, and nor does anyone without influence there.", ko: 3순위나 영향력을 놓지 않은 사람은 아무것도 받지 못합니다.}
  - position: {from: midday, state: {players.blue.patrols: 1, influence.security: {blue: 1}}}
    tell: {en: "The **Chief of Security** gives 2 followers for each patrol card, finished **or under way**. In this game you lead there, and have finished one patrol.", ko: "**보안 책임자**는 완료했거나 **진행 중인** 순찰 카드마다 2명을 줍니다. 이 판에서 나는 그 1순위이고 순찰 하나를 완료했습니다."}
    do: {en: Raise what the Chief of Security would pay you to 4., ko: 보안 책임자에게서 받을 팔로워를 4명으로 늘리세요.}
    offer: [place die=neutral-scout space=patrol-1, place die=neutral-drill space=training-1, start-patrol]
    goal: [fact officer security blue == 4]
    solution: [place die=neutral-scout space=patrol-1, start-patrol card=beach]
    hints:
      - {en: You need a second card., ko: 카드가 한 장 더 필요합니다.}
      - {en: "Take Patrol 1, then any card that you can staff.", ko: 순찰 1에 가서 보낼 수 있는 카드를 고르세요.}
    mistakes:
      - play: [place die=neutral-drill space=training-1]
        reply: {en: "This officer counts patrol cards, not soldiers.", ko: 이 장교는 군인이 아니라 순찰 카드를 셉니다.}
    done: {en: The card counts from the moment that you take it., ko: 카드는 가져온 순간부터 셉니다.}
  - position:
      from: midday
      state: {settlements.sustenance: [red, blue, blue], influence.steward: {blue: 1}}
      actions: [place die=neutral-build space=settle-1]
    tell: {en: "The **Chief Steward** gives 3 for each **set** of one of your dice and two of your settlements on the board. You lead there, with 2 dice and 2 settlements placed.", ko: "**사무장**은 보드의 내 주사위 1개와 내 정착지 2개 **한 세트**마다 3명을 줍니다. 나는 그 1순위이고, 보드에 주사위 2개와 정착지 2개가 있습니다."}
    do: {en: Your die is on Settle. Raise the Steward's pay from 3 to 6., ko: 주사위를 정착에 놓았습니다. 사무장의 보너스를 3명에서 6명으로 늘리세요.}
    goal: [fact officer steward blue == 6]
    solution: [settle zone=military two=yes, settle zone=military]
    hints:
      - {en: A second set needs four settlements in all., ko: 두 세트에는 정착지가 모두 4개 필요합니다.}
      - {en: "Click a row of settlements, and choose to build two.", ko: 정착지 줄을 누르고 둘을 짓는 쪽을 고르세요.}
    mistakes:
      - play: [settle zone=military]
        when: [state phase == secondary]
        reply: {en: Three settlements still make only one full set., ko: 정착지 3개로는 여전히 한 세트뿐입니다.}
    done: {en: Each die and each settlement belongs to one set only., ko: 주사위도 정착지도 한 세트에만 쓸 수 있습니다.}
  - position: {from: midday, actions: [place die=neutral-gather space=salvage-1]}
    do: {en: Use your secondary action to become the Chief Mate's only first., ko: 두 번째 액션으로 일등 항해사의 단독 1순위가 되세요.}
    offer: [influence officer=mate]
    goal: [count influence.mate.blue == 3]
    solution: [influence officer=mate amount=2]
    hints:
      - {en: "Red has 2 there, and you have 1.", ko: "그곳에 빨강은 2개, 나는 1개입니다."}
      - {en: Pay 2 story for 2 influence., ko: 스토리 2개를 내고 영향력 2개를 놓으세요.}
    mistakes:
      - play: [influence officer=mate]
        reply: {en: That only ties with Red., ko: 그러면 빨강과 동점일 뿐입니다.}
    done: {en: Lead on the officers who count what you have plenty of., ko: 내가 많이 가진 것을 세는 장교에게서 1순위를 노리세요.}
  - position: officers
    tell: {en: "Back to the Assembly. The **Chief Engineer** gives 1 for each wall and 1 for each trap that you have built, **used ones included**.", ko: "다시 어셈블리입니다. **기관장**은 내 벽마다 1명, 그리고 **이미 사용한 것까지 포함해** 설치한 함정마다 1명을 줍니다."}
    view: board
    predict: {en: "Green is first on the Chief Engineer, and has 2 used traps off the board. What does Green earn?", ko: "기관장의 1순위는 초록이고, 보드 밖에 사용한 함정이 2개 있습니다. 몇 명을 받을까요?"}
    mark: ["column:protection-1"]
    answer: fact officer engineer green
    options:
      - 4
      - {is: 3, reply: {en: The wall counts as well., ko: 벽도 셉니다.}}
      - {is: 2, reply: {en: Count the pieces on the board and the used traps together., ko: 보드의 조각과 사용한 함정을 함께 세세요.}}
    hints:
      - {en: Find Green's diamonds and squares in the defence area., ko: 디펜스 영역에서 초록 마름모와 네모를 찾으세요.}
      - {en: One trap and one wall stand there., ko: 함정 하나와 벽 하나가 있습니다.}
    done: {en: That is why used traps stay in front of you., ko: 그래서 사용한 함정을 자기 앞에 모아 두는 것입니다.}
  - view: assembly
    do: {en: "Now keep the score. Pay all four officers, from left to right.", ko: 이제 점수를 기록합니다. 왼쪽부터 장교 넷을 모두 계산하세요.}
    offer: [score, adjourn]
    goal: [played score == 4]
    solution: [score officer=mate, score officer=security, score officer=steward, score officer=engineer]
    hints:
      - {en: The officer who is due is yellow., ko: 지금 계산할 장교는 노란색입니다.}
      - {en: Start with the Chief Mate., ko: 일등 항해사부터 누르세요.}
    mistakes:
      - play: [adjourn]
        when: [refused assembly.order]
        reply: {en: "Go from left to right, so that no officer is missed.", ko: 빠뜨리는 장교가 없도록 왼쪽부터 차례로 하세요.}
    done: {en: The Score view shows where everyone's followers came from., ko: 점수 화면에서 각자의 팔로워가 어디서 왔는지 볼 수 있습니다.}
