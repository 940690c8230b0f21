version: 1
edition: 2
order: 260
option: tome
title: {en: "Chronicle 6: the dubious tome", ko: "연대기6: 수상쩍은 책"}
summary: {en: "Flip your landmarks, once each, for the events on their backs.", ko: 랜드마크를 한 번씩 뒤집어 뒷면의 사건 효과를 받습니다.}
minutes: 4
teaches: [tome.setup, tome.event, tome.kept, tome.score]
position: {start: {players: 3, options: [tome]}}
steps:
  - tell:
      en: "Every landmark card is replaced by one with an :event: **event** on its back. Eight new tiles join the stacks."
      ko: "모든 랜드마크 카드를 뒷면에 :event: **사건**이 있는 카드로 바꾸고, 새 타일 8개를 더미에 넣습니다."
    do: {en: Set up. Then take the tile that sets off events., ko: "세팅한 다음, 사건을 일으키는 타일을 가져오세요."}
    chance: [red, blue, forest, quarry, field, meadow, pasture, ruin, library, village, piper, grove]
    offer: [set-up, take]
    goal: [played take space=9]
    solution: [set-up, take space=9]
    hints:
      - en: "Press “Set up the game”, then look for :event: at a tile's bottom right."
        ko: "‘게임 세팅’을 누른 뒤 타일 오른쪽 아래의 :event: 표시를 찾으세요."
    mistakes:
      - play: [set-up, take space=8]
        reply:
          en: The Ruin is a new landmark. It has an event, but does not set one off.
          ko: 폐허는 새 랜드마크입니다. 사건이 적혀 있을 뿐 사건을 일으키지는 않습니다.
      - play: [set-up, take space=3]
        when: [played take]
        reply: {en: "That tile shows no :event:.", ko: "그 타일에는 :event: 표시가 없습니다."}
    done: {en: The Library will need landmarks to work on., ko: 서고를 쓰려면 뒤집을 랜드마크가 있어야 합니다.}
  - position:
      from: midturn
      state:
        options: [tome]
        ready: [s1e1]
        players.red: {landmarks: [loch, abbey, keep], land: {s1e1: {tile: library}, n1w1: {tile: loch}, s1w1: {tile: abbey}, n2: {tile: keep}}}
    tell:
      en: An event effect lets you **flip** any one of your landmarks, and gain what its back shows.
      ko: 사건 발생 효과를 받으면 내 랜드마크 중 아무것이나 하나를 **뒤집어** 뒷면의 효과를 받습니다.
    do: {en: "Activate the Library, and gain a whisky.", ko: 서고를 활성화해 위스키를 얻으세요.}
    offer: [activate at=s1e1, flip]
    goal: [state players.red.whisky == 2]
    solution: [activate at=s1e1, flip landmark=abbey]
    hints:
      - {en: "Click the Library, and your cards appear with their events.", ko: 서고를 누르면 내 카드와 사건이 보입니다.}
    mistakes:
      - play: [activate at=s1e1, flip landmark=loch]
        when: [played flip]
        reply: {en: That event gives something else. Read each card first., ko: 그 사건은 다른 것을 줍니다. 카드를 먼저 읽어 보세요.}
    done: {en: "Flipped, the Abbey still counts as a landmark.", ko: 수도원은 뒤집은 뒤에도 랜드마크로 셉니다.}
  - position:
      from: midturn
      state:
        options: [tome]
        pending: [{kind: event}]
        tome.flipped: [abbey]
        players.red: {landmarks: [loch, abbey, keep], land: {s1e1: {tile: library}, n1w1: {tile: loch}, s1w1: {tile: abbey}, n2: {tile: keep}}}
    tell:
      en: Each card flips only **once**. A turn later, you have another event.
      ko: 카드는 **한 번**씩만 뒤집습니다. 다음 차례에 사건 효과를 또 받았습니다.
    do: {en: Gain something that helps you build further out., ko: 땅을 더 멀리 넓히는 데 도움이 되는 것을 얻으세요.}
    offer: [flip]
    goal: [played flip landmark=keep]
    solution: [flip landmark=keep]
    hints:
      - {en: New tiles must be next to a Scotsman., ko: 새 타일은 일꾼 곁에만 놓을 수 있습니다.}
    mistakes:
      - play: [flip landmark=abbey]
        reply: {en: The Abbey has had its event., ko: 수도원의 사건은 이미 썼습니다.}
      - play: [flip landmark=loch]
        reply: {en: The Loch only gives points. It can wait., ko: 호수는 승점만 줍니다. 나중으로 미뤄도 됩니다.}
    done:
      en: Flip early what helps you build, and late what only scores.
      ko: 발전에 도움이 되는 사건은 일찍, 점수만 주는 사건은 나중에 쓰세요.
  - view: tome
    tell:
      en: At the end, each landmark on its **event side** scores 1 point.
      ko: 게임이 끝나면 **사건 면**이 보이는 랜드마크마다 1점을 받습니다.
    predict: {en: "What would that give Red now?", ko: "지금 끝난다면 빨강은 그것으로 몇 점을 받을까요?"}
    answer: fact final red tome
    options:
      - is: 1
        reply: {en: "It is the flipped cards that score, not the unused one.", ko: 쓰지 않은 카드가 아니라 뒤집은 카드가 점수입니다.}
      - 2
      - is: 3
        reply: {en: The Loch has not been flipped., ko: 호수는 아직 뒤집지 않았습니다.}
    hints:
      - {en: Flipped cards are hatched., ko: 뒤집은 카드에는 빗금이 있습니다.}
    done: {en: So there is no reason to leave an event unused., ko: 그러니 사건을 남겨 둘 이유가 없습니다.}
  - position:
      from: finale
      state:
        options: [tome]
        moved: red
        pieces.red: 3
        pending: [{kind: event}, {kind: event}]
        tome.flipped: [palace]
        players.red:
          landmarks: [crypt, palace, loch, tower, henge]
          land: {n2: {tile: crypt}, n1w1: {tile: palace}, s1w1: {tile: loch}, s1e1: {tile: tower}, s2: {tile: henge}}
    tell: {en: Your last turn brings two events., ko: 마지막 차례에 사건 효과를 두 번 받았습니다.}
    rests_on: [tome.score]
    do: {en: Gain as many points from them as you can., ko: 사건으로 승점을 최대한 많이 얻으세요.}
    offer: [flip]
    goal: [played flip landmark=loch, played flip landmark=henge]
    solution: [flip landmark=henge, flip landmark=loch]
    hints:
      - {en: Find the two best cards that are not flipped yet., ko: 아직 뒤집지 않은 카드 중 가장 큰 둘을 찾으세요.}
    mistakes:
      - play: [flip landmark=crypt]
        when: [played flip landmark=crypt|tower]
        reply: {en: Two other cards give more points., ko: 승점을 더 많이 주는 카드가 둘 있습니다.}
    done:
      en: Seven points now, and one more for each flipped card at the end.
      ko: 당장 7점이고, 게임이 끝나면 뒤집은 카드마다 1점을 더 받습니다.
