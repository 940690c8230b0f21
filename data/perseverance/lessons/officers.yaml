version: 1
edition: 2
order: 110
title: {en: The four officers, ko: 네 명의 장교}
summary:
  en: Influence decides who is paid, and your pieces decide how much.
  ko: 누가 받는지는 영향력이, 얼마를 받는지는 내 조각이 정합니다.
minutes: 6
teaches: [officer.rank, officer.mate, officer.security, officer.steward, officer.engineer, assembly.order]
position: &scoring {from: officers, state: {settlements.expansion: [blue, red, green, blue, red]}}
steps:
  - tell:
      en: Each officer pays whoever has the **most influence** there. The **Chief Mate** gives 1 follower for each of your pieces in one area, community **or** defence.
      ko: 장교는 **영향력이 가장 많은** 사람에게 팔로워를 줍니다. **일등 항해사**는 커뮤니티와 디펜스 중 **한 영역**의 내 조각마다 1명을 줍니다.
    view: board
    predict: {en: "What is the most you can earn?", ko: "나는 최대 몇 명을 받을까요?"}
    mark: ["officer:mate"]
    answer: fact officer mate blue
    options:
      - {is: 3, reply: {en: Influence only sets the ranking. Count your pieces in all four zones., ko: 영향력은 순위만 정합니다. 네 구역의 내 조각을 세세요.}}
      - 6
      - {is: 8, reply: {en: That adds both areas. Choose one., ko: 두 영역을 합쳤습니다. 하나만 고르세요.}}
    hints:
      - {en: "In the community, count your dice, your settlements and your leader.", ko: "커뮤니티 영역의 내 주사위, 정착지, 리더를 세어 보세요."}
    done: {en: Six in the community beat two in defence., ko: 커뮤니티 영역의 6개가 디펜스 영역의 2개보다 많습니다.}
  - tell:
      en: The **second** gets half, rounded up. Red has less influence on the Chief Mate, and also 6 pieces.
      ko: "**2순위**는 절반을 올림해서 받습니다. 빨강은 일등 항해사의 2순위이고, 조각은 나와 같은 6개입니다."
    view: board
    predict: {en: "What does Red earn?", ko: "빨강은 몇 명을 받을까요?"}
    mark: ["officer:mate"]
    answer: fact officer mate red
    reveal: assembly
    options:
      - {is: 1, reply: {en: "Halve the followers, not the influence.", ko: 영향력이 아니라 팔로워를 반으로 나눕니다.}}
      - 3
      - {is: 6, reply: {en: As many pieces do not make Red first. Influence does., ko: 조각 수가 같아도 1순위는 영향력으로 정합니다.}}
    hints:
      - {en: Start from the first's 6., ko: 1순위의 6명에서 시작하세요.}
    done:
      en: Half of 6 for Red. Green has no influence there, and gets nothing.
      ko: 빨강은 6의 절반인 3명입니다. 영향력을 놓지 않은 초록은 아무것도 받지 못합니다.
  - position: {from: midday, state: {players.blue.patrols: 1, influence.security: {blue: 1}}}
    tell:
      en: The **Chief of Security** gives 2 for each patrol card, finished **or under way**. You have finished one.
      ko: "**보안 책임자**는 완료했거나 **진행 중인** 순찰 카드마다 2명을 줍니다. 나는 한 장을 완료했습니다."
    rests_on: [officer.security]
    do: {en: Raise that pay to 4., ko: 받을 팔로워를 4명으로 늘리세요.}
    mark: ["officer:security"]
    offer: [place die=neutral-scout space=patrol-1|patrol-2, place die=neutral-drill space=training-1, start-patrol]
    goal: [fact officer security blue == 4]
    solution: [place die=neutral-scout space=patrol-1, start-patrol card=beach]
    hints:
      - {en: "Take Patrol, then any card that you have the soldiers for.", ko: 순찰 칸에 가서 보낼 수 있는 카드를 고르세요.}
    mistakes:
      - play: [place die=neutral-drill space=training-1]
        reply: {en: "This officer counts patrol cards, not soldiers.", ko: 이 장교는 군인이 아니라 순찰 카드를 셉니다.}
    done: {en: The card counts from the moment that you take it., ko: 카드는 가져온 순간부터 셉니다.}
  - position:
      from: midday
      state: {settlements.sustenance: [red, blue, blue], influence.steward: {blue: 1}}
      actions: [place die=neutral-build space=settle-1]
    tell:
      en: "The **Chief Steward** gives 3 for each **set** on the board: one die and two settlements of yours."
      ko: "**사무장**은 보드에 있는 내 주사위 1개와 정착지 2개 **한 세트**마다 3명을 줍니다."
    rests_on: [officer.steward]
    do:
      en: You are at Settle. Build in Expansion to double that pay.
      ko: 정착 액션 중입니다. 확장 구역에 지어서 받을 팔로워를 두 배로 늘리세요.
    mark: ["zone:expansion"]
    offer: [settle zone=expansion]
    goal: [fact officer steward blue == 6]
    solution: [settle zone=expansion two=yes, settle zone=expansion]
    hints:
      - {en: You have two dice placed. A second set needs four settlements in all., ko: 내 주사위는 둘이 놓여 있습니다. 두 세트에는 정착지가 모두 4개 필요합니다.}
    mistakes:
      - play: [settle zone=expansion]
        reply: {en: Three settlements still make only one full set., ko: 정착지 3개로는 여전히 한 세트뿐입니다.}
    done: {en: Each die and each settlement belongs to one set only., ko: 주사위도 정착지도 한 세트에만 쓸 수 있습니다.}
  - position: *scoring
    tell:
      en: The **Chief Engineer** gives 1 for each wall and each trap, **used traps included**. Green leads there, and has used 2.
      ko: "**기관장**은 벽과 함정마다 1명을 주며 **사용한 함정도** 셉니다. 1순위인 초록은 함정 2개를 이미 썼습니다."
    view: board
    predict: {en: "What does Green earn?", ko: "초록은 몇 명을 받을까요?"}
    mark: ["column:protection-1"]
    answer: fact officer engineer green
    options:
      - {is: 2, reply: {en: Count the pieces on the board and the used traps together., ko: 보드에 있는 것과 사용한 함정을 함께 세세요.}}
      - {is: 3, reply: {en: The wall counts as well., ko: 벽도 셉니다.}}
      - 4
    hints:
      - {en: One Green trap and one Green wall are still standing., ko: 초록의 함정 하나와 벽 하나가 아직 남아 있습니다.}
    done: {en: That is why you keep your used traps., ko: 그래서 사용한 함정을 모아 두는 것입니다.}
  - view: assembly
    tell: {en: "The officers pay last, after the zones and the vote.", ko: 장교는 구역 보상과 투표가 끝난 뒤 마지막에 계산합니다.}
    do: {en: "Pay all four, from left to right.", ko: 왼쪽부터 장교 넷을 모두 계산하세요.}
    offer: [score]
    goal: [played score == 4]
    solution: [score officer=mate, score officer=security, score officer=steward, score officer=engineer]
    hints:
      - {en: Click whichever officer is yellow., ko: 노란색이 된 장교를 누르세요.}
    done:
      en: Influence decided who was paid, and pieces decided how much.
      ko: 누가 받을지는 영향력이, 얼마를 받을지는 조각이 정했습니다.
  - position:
      from: midday
      state:
        players.blue: {patrols: 2, spent_traps: 3}
        influence!: {}
        defence.protection-2: {traps: [blue], walls: [blue]}
      actions: [place die=neutral-gather space=salvage-1]
    view: board
    tell:
      en: "Another game: you have finished 2 patrols and used 3 traps. Nobody has any influence yet."
      ko: 다른 판입니다. 나는 순찰 2장을 완료했고 함정 3개를 썼습니다. 영향력은 아직 아무도 놓지 않았습니다.
    rests_on: [officer.engineer, officer.rank]
    do: {en: Put 1 influence where it would pay you most., ko: 팔로워를 가장 많이 줄 장교에게 영향력 1개를 놓으세요.}
    offer: [influence amount=1]
    goal: [fact officer engineer blue == 5]
    solution: [influence officer=engineer]
    reveal: assembly
    hints:
      - {en: Work out all four. Your trap and wall on the board count too., ko: 네 장교를 모두 계산해 보세요. 보드에 있는 내 함정과 벽도 셉니다.}
    mistakes:
      - play: [influence officer=mate]
        reply:
          en: Two dice and a settlement make 3. Another officer pays more.
          ko: 주사위 둘과 정착지 하나로 3명입니다. 더 주는 장교가 있습니다.
      - play: [influence officer=security]
        reply: {en: Two patrols make 4. One officer pays more., ko: 순찰 2장으로 4명입니다. 더 주는 장교가 있습니다.}
      - play: [influence officer=steward]
        reply: {en: With one settlement you have no full set., ko: 정착지가 하나뿐이라 한 세트도 안 됩니다.}
    done:
      en: Four traps and a wall make 5. Back the officer who counts what you have most of.
      ko: 함정 넷과 벽 하나로 5명입니다. 내가 많이 가진 것을 세는 장교를 노리세요.
