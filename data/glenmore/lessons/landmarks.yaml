version: 1
edition: 2
order: 60
title: {en: Landmarks and overbuilding, ko: 랜드마크와 증축}
summary:
  en: Two special kinds of tile, and what to do when you can take nothing.
  ko: 특별한 타일 두 종류와, 아무것도 가져올 수 없을 때의 처리를 배웁니다.
minutes: 5
teaches: [landmark.gain, turn.landmarks, place.overbuild, place.cover, turn.no-tile]
position: glen
steps:
  - tell:
      en: "Build a :landmark: **landmark** like any tile, and take its card. Cards count at every scoring."
      ko: ":landmark: **랜드마크**는 여느 타일처럼 짓고 그 카드를 받습니다. 카드는 점수 계산 때마다 셉니다."
    rests_on: [score.categories, end.coins]
    do: {en: "Take the landmark, pay for it and build it.", ko: 랜드마크를 가져와 비용을 내고 지으세요.}
    offer: [take, pay, place at=n1w1|s1w1|s1e1]
    goal: [state players.red.landmarks has abbey]
    solution: [take space=8, pay good=wood at=n1, pay good=stone at=n1e1, place at=s1e1]
    hints:
      - {en: "Look for :landmark: beside a tile's name.", ko: "타일 이름 옆의 :landmark: 표시를 찾으세요."}
      - en: Take the Abbey. Click the Forest and the Quarry to pay, then a ticked spot.
        ko: 수도원을 가져오세요. 숲과 채석장을 눌러 비용을 내고 ✓ 자리에 놓으세요.
    mistakes:
      - play: [take space=9]
        when: [played take, state pieces.red != 8]
        reply:
          en: "That is no landmark. Look for :landmark: beside the name."
          ko: "랜드마크가 아닙니다. 이름 옆의 :landmark: 표시를 찾으세요."
    done:
      en: Many cards give a bonus too. The Abbey's comes at the end.
      ko: 보너스를 주는 카드도 많습니다. 수도원의 보너스는 게임이 끝날 때 받습니다.
  - position: {from: midturn, state: {stacks.b: [], scored: 2}}
    view: rondel
    tell:
      en: Whenever a stack comes into use, its landmark cards are **laid out** for all to see.
      ko: 새 더미를 쓰기 시작할 때마다 그 더미의 랜드마크 카드를 **공개**합니다.
    predict:
      en: You end your turn, and refill. Which stack's cards appear?
      ko: 차례를 마치고 론델을 채웁니다. 어느 더미의 카드가 공개될까요?
    play: [end-turn]
    chance: [tavern]
    answer: state stack
    reveal: rondel
    options:
      - is: b
        at: stack:b
        reply: {en: "B's cards were shown when it opened, and now it is empty.", ko: "B 더미의 카드는 이미 공개했고, 더미는 바닥났습니다."}
      - {is: c, at: "stack:c"}
      - is: d
        at: stack:d
        reply: {en: "The stacks are used in order, and D comes last.", ko: 더미는 순서대로 쓰며 D는 마지막입니다.}
    hints:
      - {en: "Where must the next tile come from?", ko: "다음 타일은 어느 더미에서 나와야 하나요?"}
    done:
      en: You see what is coming before its tile appears, and can save up.
      ko: 타일이 나오기 전에 알 수 있으니 비용을 미리 모아 두세요.
  - position: {from: glen, actions: [take space=9]}
    settings: {answers: no}
    tell:
      en: "An :overbuild: **overbuild** tile covers one of the same kind, which then stops producing. The Estate is :farmland: farmland."
      ko: ":overbuild: **증축** 타일은 속성이 같은 타일을 덮고, 덮인 타일은 생산을 멈춥니다. 대농장의 속성은 :farmland: 생산지입니다."
    do: {en: "Build it, without losing any kind of harvest.", ko: 생산하던 자원을 하나도 잃지 않도록 대농장을 놓으세요.}
    offer: [place]
    goal: [played place at=s1]
    solution: [place at=s1]
    hints:
      - {en: "What does the Estate make itself?", ko: "대농장은 무엇을 생산하나요?"}
      - {en: "It makes barley, so cover the Field.", ko: 대농장도 보리를 생산하니 보리밭을 덮으세요.}
    mistakes:
      - play: [place at=home]
        when: [refused place.overbuild]
        reply: {en: Your home tile is not farmland., ko: 고향 타일은 생산지가 아닙니다.}
      - play: [place at=n1]
        when: [played place]
        reply:
          en: That is allowed, but nothing else makes what you covered.
          ko: 놓을 수는 있지만, 덮인 타일의 자원은 이제 생산할 곳이 없습니다.
    done:
      en: It activates its neighbours like any new tile, and takes no more ground.
      ko: 여느 새 타일처럼 이웃을 활성화하면서도 자리는 더 차지하지 않습니다.
  - position:
      from: glen
      state:
        rondel: {1: fair, 4: keep, 10: tavern}
        players.red: {coins: 0, whisky: 0, land: {n1.goods!: {}, n1e1.goods!: {}, s1.goods!: {}}}
    tell:
      en: You can afford **nothing**. So move to any tile and discard it, for a coin and a move.
      ko: "**아무것도** 가져올 수 없습니다. 이럴 때는 원하는 타일로 가서 그것을 버리고, 1원과 이동 1회를 받습니다."
    do: {en: "Do that, staying last, and walk into your castle.", ko: "맨 뒤 자리를 지키며 타일을 버리고, 일꾼을 고향 성으로 옮기세요."}
    offer: [discard, walk]
    goal: [fact next == red, state players.red.land.e1.scots == 1]
    solution: [discard space=1, walk start=home to=e1]
    hints:
      - {en: "Click the Fair, then the castle.", ko: 장터를 누른 다음 고향 성을 누르세요.}
    mistakes:
      - play: [discard space=4]
        when: [fact next == blue]
        reply: {en: "That may spoil a rival's plan, but you have passed Blue.", ko: 상대를 방해할 수는 있겠지만 파랑을 지나쳤습니다.}
      - play: [discard space=1, walk start=home to=n1]
        when: [played walk]
        reply:
          en: The discard was right, but your one move missed the castle.
          ko: 타일은 잘 버렸지만, 한 번뿐인 이동을 다른 곳에 썼습니다.
    done: {en: "You are never stuck: there is always this last resort.", ko: 최후의 수단이 있으니 차례가 막히는 일은 없습니다.}
  - position: {from: glen, state: {rondel: {1: tavern, 2: town, 4: inn}, players.red.land.s1e1: {tile: butcher}}}
    tell:
      en: "You own a Butcher, which is a :trade: trade tile, but no animals."
      ko: "내 땅에 :trade: 상업 타일인 정육점이 있지만 가축은 없습니다."
    do: {en: "Cover it with a tile that scores without them, and score.", ko: "가축 없이도 승점을 주는 타일로 정육점을 덮고, 승점을 얻으세요."}
    offer: [take space=1|2|4|6|9, pay, place, activate at=s1e1]
    goal: [count players.red.points >= 4]
    solution: [take space=4, pay good=whisky, place at=s1e1, activate at=s1e1]
    hints:
      - {en: "You need a tile with both :overbuild: and :points:.", ko: ":overbuild: 표시와 :points: 효과가 모두 있는 타일이 필요합니다."}
      - en: Take the Inn, and click your whisky to pay. Cover the Butcher, then activate it.
        ko: 여관을 가져와 위스키를 눌러 비용을 내세요. 정육점을 덮은 뒤 활성화하세요.
    mistakes:
      - play: [take space=1]
        when: [played take space=1|6]
        reply:
          en: That tile needs an empty spot. Look for :overbuild:.
          ko: "그 타일은 빈자리에 놓아야 합니다. :overbuild: 표시를 찾으세요."
      - play: [take space=9]
        when: [played take space=9]
        reply: {en: "The Estate is farmland, so it cannot cover the Butcher.", ko: 대농장은 생산지라서 정육점을 덮을 수 없습니다.}
      - play: [take space=2]
        reply: {en: "The Town covers only a village, and gives no points.", ko: 도시는 마을만 덮을 수 있고 승점도 주지 않습니다.}
    done:
      en: Overbuilding turns a tile that you no longer need into a better one.
      ko: 증축하면 쓸모없어진 타일을 더 좋은 타일로 바꿀 수 있습니다.
