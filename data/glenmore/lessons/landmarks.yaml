version: 1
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
      en: A **landmark** is built like any tile, and we assume that this brings you its card. Cards count at every scoring, and many give a bonus.
      ko: "**랜드마크**는 여느 타일처럼 짓고, 그 카드를 함께 받는다고 봅니다(추정). 카드는 점수 계산 때마다 세며 보너스를 주는 것도 많습니다."
    do: {en: "Take the landmark on the rondel, pay for it and build it.", ko: 론델에 있는 랜드마크를 가져와 비용을 내고 지으세요.}
    offer: [take, pay, place]
    goal: [state players.red.landmarks has abbey]
    solution: [take space=8, pay good=wood at=n1, pay good=stone at=n1e1, place at=s1e1]
    hints:
      - {en: Each tile's kind is written at its foot., ko: 타일 맨 아래에 속성이 적혀 있습니다.}
      - en: Take the Abbey. Click the Forest and the Quarry to pay, then a spot with a tick.
        ko: 수도원을 가져오세요. 숲과 채석장을 눌러 비용을 내고 ✓ 자리에 놓으세요.
    mistakes:
      - play: [take space=9]
        when: [played take, state pieces.red != 8]
        reply:
          en: That is no landmark. Look for the word at the foot of the tile.
          ko: 랜드마크가 아닙니다. 타일 맨 아래의 속성을 확인하세요.
    done: {en: Remember to take the card as well as the tile., ko: 타일만이 아니라 카드도 잊지 말고 가져오세요.}
  - position: {from: midturn, state: {stacks.b: [], scored: 2}}
    view: rondel
    tell:
      en: Stack B is used up, so the next refill opens stack C. Whenever a stack opens, its landmark cards are **laid out** for all to see.
      ko: B 더미를 다 써서 다음에 채울 때는 C 더미를 엽니다. 새 더미를 열 때마다 그 더미의 랜드마크 카드를 **공개**합니다.
    mark: ["stack:c"]
    do: {en: "End the turn, and read which landmarks are coming.", ko: 차례를 마치고 어떤 랜드마크가 나올지 확인하세요.}
    offer: [end-turn]
    chance: [tavern]
    goal: [cites turn.landmarks]
    solution: [end-turn]
    hints:
      - {en: Watch the line under the four stacks., ko: 네 더미 아래의 줄을 지켜보세요.}
      - {en: Press “End the turn”., ko: ‘차례 마치기’를 누르세요.}
    done:
      en: You know what is coming before its tile appears, so you can save up for it.
      ko: 타일이 나오기 전에 미리 알 수 있으니 비용을 준비해 두세요.
  - position: {from: glen, actions: [take space=9]}
    settings: {answers: no}
    tell:
      en: "The Estate is an **overbuild** tile. It takes no new spot, but covers one of your tiles of the same kind: farmland, such as a forest, quarry or field. We assume that a covered tile no longer produces."
      ko: 대농장은 **증축** 타일입니다. 새 자리에 놓지 않고 속성이 같은 내 타일, 곧 숲, 채석장, 보리밭 같은 생산지를 덮습니다. 덮인 타일은 더는 생산하지 않는다고 봅니다(추정).
    do: {en: "Place the Estate, and keep your supply of wood and of stone.", ko: 나무와 돌 생산은 그대로 두면서 대농장을 놓으세요.}
    offer: [place]
    goal: [played place at=s1]
    solution: [place at=s1]
    hints:
      - {en: A covered tile no longer produces., ko: 덮인 타일은 더는 생산하지 않습니다.}
      - {en: "The Estate makes barley itself, so cover the Field.", ko: 대농장도 보리를 생산하니 보리밭을 덮으세요.}
    mistakes:
      - play: [place at=home]
        when: [refused place.overbuild]
        reply: {en: Your home tile is not farmland., ko: 고향 타일은 생산지가 아닙니다.}
      - play: [place at=n1]
        when: [played place]
        reply: {en: "Legal, but what you covered stops producing.", ko: 놓을 수는 있지만 덮인 타일은 생산을 멈춥니다.}
    done:
      en: It activates its neighbours as any new tile does, and covers no more ground. We assume that it too needs a Scotsman on or next to its spot.
      ko: 여느 새 타일처럼 이웃을 활성화하면서도 땅은 넓어지지 않습니다. 증축할 때도 그 자리나 곁에 일꾼이 있어야 한다고 봅니다(추정).
  - position:
      from: glen
      state:
        rondel: {1: fair, 4: keep}
        players.red: {coins: 0, whisky: 0, land: {n1.goods!: {}, n1e1.goods!: {}, s1.goods!: {}}}
    tell:
      en: You are penniless, and every tile has a cost. A player who can take **nothing** moves to any tile and discards it, then gains 1 coin and moves a Scotsman one step.
      ko: 빈털터리인데 모든 타일에 비용이 있습니다. **아무것도** 가져올 수 없으면 원하는 타일로 가서 그것을 버린 뒤, 1원을 받고 일꾼 하나를 한 칸 옮깁니다.
    do:
      en: Discard a tile without passing Blue, and step your Scotsman into the castle.
      ko: 파랑을 지나치지 않고 타일을 버린 뒤, 일꾼을 고향 성으로 옮기세요.
    offer: [discard, walk]
    goal: [fact next == red, state players.red.land.e1.scots == 1]
    solution: [discard space=1, walk start=home to=e1]
    hints:
      - {en: "Stay rearmost, and you can spend the coin straight away.", ko: 맨 뒤에 남으면 받은 동전을 바로 쓸 수 있습니다.}
      - {en: "Click the Fair, then the castle.", ko: 장터를 누른 다음 고향 성을 누르세요.}
    mistakes:
      - play: [discard space=4]
        when: [fact next == blue]
        reply:
          en: That is allowed, and may spoil a rival's plan, but you have passed Blue.
          ko: 가능한 수이고 상대를 방해할 수도 있지만, 파랑을 지나쳤습니다.
      - play: [discard space=1, walk start=home to=n1]
        when: [played walk]
        reply:
          en: The discard was right, but your one step did not go to the castle.
          ko: 타일은 잘 버렸지만, 한 번뿐인 이동을 고향 성으로 가는 데 쓰지 않았습니다.
    done: {en: "You are never stuck: there is always a move.", ko: 어떤 상황에서도 둘 수는 있습니다.}
  - position: glen
    predict:
      en: Here you could take the free Meadow, but do not want it. May you discard it for a coin instead?
      ko: 이번에는 무료인 양 목장을 가져올 수 있지만 갖고 싶지 않습니다. 대신 버리고 1원을 받아도 될까요?
    mark: ["space:1"]
    play: [discard space=1]
    answer: legal
    options:
      - {is: "yes", reply: {en: "The summary gives this move only to a player who can take nothing.", ko: "요약룰은 가져올 타일이 없을 때만 이 행동을 허용합니다."}}
      - "no"
    hints:
      - {en: "Who was that move meant for?", ko: "그 행동은 누구를 위한 것이었나요?"}
      - {en: "It is a last resort, not a pass.", ko: 패스가 아니라 최후의 수단입니다.}
    done:
      en: While any tile is within your means, you may not discard.
      ko: 가져올 수 있는 타일이 하나라도 있으면 버릴 수 없습니다.
