version: 1
order: 260
option: tome
title: {en: "Chronicle 6: the dubious tome", ko: "연대기6: 수상쩍은 책"}
summary:
  en: Flip your landmarks, once each, for the events on their backs.
  ko: 랜드마크를 한 번씩 뒤집어 뒷면의 사건 효과를 받습니다.
minutes: 4
teaches: [tome.setup, tome.event, tome.kept, tome.score]
position: {start: {players: 3, options: [tome]}}
steps:
  - tell:
      en: Every landmark card, even another chronicle's, is replaced by one with an **event** on its back. Some new landmarks and 8 new tiles join the game.
      ko: 다른 연대기의 것까지 모든 랜드마크 카드를 뒷면에 **사건**이 있는 카드로 바꿉니다. 새 랜드마크와 새 타일 8개도 들어갑니다.
    do: {en: Set up the game., ko: 게임을 세팅하세요.}
    goal: [cites tome.setup]
    solution: [set-up]
    hints:
      - {en: Watch the landmark cards on show in the middle., ko: 가운데의 공개된 랜드마크 카드를 보세요.}
      - {en: Press “Set up the game”., ko: ‘게임 세팅’을 누르세요.}
    done: {en: The Ruin is one of the new landmarks., ko: 폐허가 새로 들어온 랜드마크입니다.}
  - position:
      from: midturn
      state:
        options: [tome]
        ready: [s1e1]
        players.red: {landmarks: [loch, abbey, keep], land: {s1e1: {tile: library}, n1w1: {tile: loch}, s1w1: {tile: abbey}, n2: {tile: keep}}}
    tell:
      en: An event effect lets you **flip** one of your landmarks and gain what its back shows.
      ko: 사건 발생 효과를 받으면 내 랜드마크 하나를 **뒤집어** 뒷면의 효과를 받습니다.
    do: {en: "Activate the Library, and use its event to gain a whisky.", ko: 서고를 활성화하고 사건으로 위스키를 얻으세요.}
    offer: [activate at=s1e1, flip]
    goal: [state players.red.whisky == 2]
    solution: [activate at=s1e1, flip landmark=abbey]
    hints:
      - {en: Your cards and their events appear once the Library is active., ko: 서고를 활성화하면 내 카드와 사건이 보입니다.}
      - {en: Flip the Abbey., ko: 수도원을 뒤집으세요.}
    mistakes:
      - play: [activate at=s1e1, flip landmark=loch]
        when: [played flip]
        reply:
          en: That event gives something else. Read each card first.
          ko: 그 사건은 다른 것을 줍니다. 카드를 먼저 읽어 보세요.
    done:
      en: Any card of yours will do, however far from the Library. We assume that it still counts as a landmark.
      ko: 서고에서 멀어도 내 카드면 됩니다. 뒤집어도 랜드마크로는 계속 센다고 봅니다(추정).
  - position:
      from: midturn
      state:
        options: [tome]
        pending: [{kind: event}]
        tome.flipped: [abbey]
        players.red: {landmarks: [loch, abbey, keep], land: {s1e1: {tile: library}, n1w1: {tile: loch}, s1w1: {tile: abbey}, n2: {tile: keep}}}
    mark: ["card:abbey"]
    predict:
      en: A turn later you have another event. May you use the Abbey for a second whisky?
      ko: 다음 차례에 사건 효과를 또 받았습니다. 수도원으로 위스키를 한 번 더 얻을 수 있을까요?
    play: [flip landmark=abbey]
    answer: legal
    options:
      - {is: "yes", reply: {en: It already lies on its event side., ko: 이미 사건 면으로 뒤집혀 있습니다.}}
      - "no"
    hints:
      - {en: See how the Abbey's card lies., ko: 수도원 카드가 어떻게 놓여 있는지 보세요.}
      - {en: Only an unflipped card can be flipped., ko: 뒤집지 않은 카드만 뒤집을 수 있습니다.}
    done:
      en: Each landmark gives its event once. More events need more landmarks.
      ko: 랜드마크마다 사건은 한 번입니다. 사건을 더 쓰려면 랜드마크가 더 필요합니다.
  - do: {en: You are short of Scotsmen. Use this event to get one., ko: 일꾼이 모자랍니다. 이번 사건으로 일꾼을 얻으세요.}
    offer: [flip]
    goal: [played flip landmark=keep]
    solution: [flip landmark=keep]
    hints:
      - {en: Two cards are still unflipped., ko: 아직 뒤집지 않은 카드가 둘 있습니다.}
      - {en: Flip the Keep., ko: 요새를 뒤집으세요.}
    mistakes:
      - play: [flip landmark=loch]
        reply: {en: The Loch gives points. It can wait until the end is near., ko: 호수는 승점을 줍니다. 막판까지 미뤄도 됩니다.}
    done:
      en: Flip early what helps you build, and late what only scores.
      ko: 발전에 도움이 되는 사건은 일찍, 점수만 주는 사건은 나중에 쓰세요.
  - view: tome
    tell:
      en: At the end, each landmark that shows its **event side** scores 1 point.
      ko: 게임이 끝나면 **사건 면**이 보이는 랜드마크마다 1점을 받습니다.
    predict:
      en: If the game ended now, what would Red score for that?
      ko: 지금 게임이 끝난다면 빨강은 그것으로 몇 점을 받을까요?
    answer: fact final red tome
    options:
      - {is: 1, reply: {en: "It is the flipped cards that score, not the unused one.", ko: 쓰지 않은 카드가 아니라 뒤집은 카드가 점수입니다.}}
      - 2
      - {is: 3, reply: {en: The Loch has not been flipped., ko: 호수는 아직 뒤집지 않았습니다.}}
    hints:
      - {en: Flipped cards are hatched., ko: 뒤집은 카드에는 빗금이 있습니다.}
      - {en: The Abbey and the Keep., ko: 수도원과 요새입니다.}
    done: {en: So there is no reason to leave an event unused., ko: 그러니 사건을 남겨 둘 이유가 없습니다.}
