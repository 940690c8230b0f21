version: 1
edition: 2
order: 10
title: {en: Your first turn ashore, ko: 섬에서의 첫 차례}
summary: {en: "Place a die, draw its dinosaurs, and win followers.", ko: "주사위를 놓고, 공룡을 맞고, 팔로워를 모읍니다."}
minutes: 4
teaches: [setup.board, setup.resources, setup.pool, game.winner, turn.order, draft.match, draft.dinosaurs, draft.same-zone,
  action.rations, action.salvage, second.choose]
position:
  from: landing
  state:
    players: {blue: {food: 0, story: 0}, green: null, yellow: null}
    pool!: {neutral-gather: 2, red-gather: 1, neutral-scout: 1, neutral-drill: 1}
    dice: {patrol-1: neutral, patrol-2: neutral, pub-1: blue, pub-2: neutral, training-4: neutral}
    defence:
      sustenance-1: {dinosaurs: [raptor, raptor, trampler]}
      sustenance-2: {dinosaurs: [raptor, raptor]}
      military-1: {dinosaurs: [raptor]}
      military-2: {dinosaurs: [trampler]}
steps:
  - tell:
      en: "You are **Blue**, shipwrecked and hungry. A die takes a space's reward, but draws its :raptor: into that **zone**."
      ko: "나는 **파랑**, 배가 난파해 먹을 것이 없습니다. 주사위를 놓으면 그 칸의 보상을 받지만, 칸에 그려진 :raptor: 공룡도 그 **구역**으로 옵니다."
    do:
      en: Sustenance is nearly overrun. Click a space with food in a safer zone.
      ko: 생계 구역은 공룡이 거의 찼습니다. 더 안전한 구역에서 음식을 주는 칸을 찾아 누르세요.
    picks: ["die:neutral-gather"]
    offer: [place die=neutral-gather space=rations-1|rations-2|supply-1|supply-2|salvage-1|salvage-2]
    goal: [state players.blue.food > 0, fact dinosaurs sustenance == 5]
    solution: [place die=neutral-gather space=supply-1]
    hints:
      - {en: "Each action shows what it gives, at its top right. Look for :food: in another zone.", ko: "액션마다 오른쪽 위에 얻는 것이 그려져 있습니다. 다른 구역에서 :food: 그림을 찾아보세요."}
      - {en: "Try Supply, in Expansion.", ko: 확장 구역의 보급을 눌러 보세요.}
    mistakes:
      - play: [place die=neutral-gather space=rations-1]
        when: [cites action.rations]
        reply:
          en: You ate well, but Sustenance is now full of dinosaurs. Another zone has food too.
          ko: 배는 채웠지만 생계 구역이 공룡으로 가득 찼습니다. 음식은 다른 구역에도 있습니다.
      - play: [place die=neutral-gather space=salvage-1]
        when: [cites action.salvage]
        reply: {en: "Sustenance is safe, but nobody can eat scrap.", ko: 생계 구역은 무사하지만 스크랩은 먹을 수 없습니다.}
    done:
      en: Die, dinosaurs, then the space's **primary action**. Every turn begins this way.
      ko: 주사위, 공룡, 그다음 그 칸의 **첫 번째 액션**. 차례는 늘 이렇게 시작합니다.
  - tell:
      en: The most **followers** win the game, and officers bring followers. Your **secondary action** can put 1 influence on one, for free.
      ko: "**팔로워**가 가장 많으면 이기고, 장교는 팔로워를 줍니다. **두 번째 액션**으로 장교에게 영향력 1개를 공짜로 놓을 수 있습니다."
    rests_on: [game.winner]
    do: {en: Put influence on the Chief Steward., ko: 사무장에게 영향력을 놓으세요.}
    mark: ["officer:steward"]
    offer: [influence officer=steward amount=1, done]
    goal: [state influence has steward]
    solution: [influence officer=steward]
    hints:
      - {en: The officers are the dark cards above the sea., ko: 바다 바로 위의 짙은 카드가 장교입니다.}
    mistakes:
      - play: [done]
        reply: {en: Not yet. Every turn has two actions., ko: 아직입니다. 차례마다 액션은 둘입니다.}
    done:
      en: Two actions, and the turn passes. A patrol or an attack would follow, if one were due.
      ko: 액션 둘을 마치면 차례가 넘어갑니다. 순찰이나 공룡 공격이 있을 때는 그것까지 하고 넘깁니다.
  - tell:
      en: Red's turn. Watch the die go to the **community area**, and its dinosaurs to the **defence area** above.
      ko: 빨강의 차례입니다. 주사위는 아래쪽 **커뮤니티 영역**에, 공룡은 위쪽 **디펜스 영역**에 놓이는 것을 보세요.
    mark: ["area:defence", "area:community"]
    opponent: [place die=red-gather space=supply-2, influence officer=steward]
  - tell:
      en: This time you choose the die. It must show the **icon** on its space.
      ko: 이번에는 주사위도 직접 고릅니다. 칸의 **아이콘**과 같은 면이어야 합니다.
    do:
      en: Get 2 scrap at Salvage 1. Click a die in the pool, then the space.
      ko: 수거 1에서 스크랩 2개를 얻으세요. 풀의 주사위를 누른 뒤 칸을 누릅니다.
    mark: ["space:salvage-1"]
    offer: [place space=salvage-1 die=neutral-gather|neutral-scout|neutral-drill]
    goal: [cites action.salvage]
    solution: [place die=neutral-gather space=salvage-1]
    hints:
      - {en: Salvage 1 shows :gather:. Find the same picture on a die., ko: "수거 1에는 :gather: 그림이 있습니다. 같은 그림의 주사위를 찾으세요."}
    mistakes:
      - play: [place die=neutral-scout space=salvage-1]
        when: [refused draft.match]
        reply:
          en: That die shows another picture. This space needs a Gather die.
          ko: 그림이 다릅니다. 이 칸에는 채집 주사위가 필요합니다.
    done: {en: The dice left in the pool show where you can easily go., ko: 풀에 남은 주사위를 보면 어디에 가기 쉬운지 알 수 있습니다.}
  - position: {start: {players: 4}}
    tell:
      en: Now a new game, for four. Everyone shares one **pool** of 14 dice, with one in each player's colour.
      ko: 이제 4인 게임을 새로 시작합니다. 주사위 14개를 굴린 **풀**을 모두가 함께 쓰며, 플레이어 색상 주사위는 1개씩 들어갑니다.
    predict: {en: "The rest are neutral. How many is that?", ko: "나머지는 중립 주사위입니다. 몇 개일까요?"}
    chance: [talk, gather, drill, build, gather, gather, gather, scout, scout, drill, drill, talk, talk, build, beach, nest, river]
    play: [set-up]
    keep: true
    answer: fact dice neutral
    options:
      - {is: 10}
      - {is: 13, reply: {en: Your rivals each add a coloured die too., ko: 다른 사람들의 색상 주사위도 하나씩 들어갑니다.}}
      - {is: 14, reply: {en: The 14 include the coloured dice., ko: 14개에는 색상 주사위도 들어 있습니다.}}
    hints:
      - {en: Four of the 14 are coloured., ko: 14개 중 4개가 색상 주사위입니다.}
    done:
      en: Each player also starts with 1 food, 1 scrap, 2 story and a light soldier.
      ko: 각자 음식 1개, 스크랩 1개, 스토리 2개, 경무장 군인 1명도 받고 시작합니다.
  - do:
      en: Play a whole turn. Gain 2 food while drawing only one dinosaur, then put influence on the Chief Mate.
      ko: 한 차례를 끝까지 해 보세요. 공룡은 한 마리만 부르면서 음식 2개를 얻고, 일등 항해사에게 영향력을 놓으세요.
    rests_on: [assembly.trigger]
    offer:
      - place space=rations-1|rations-2|supply-1|supply-2|salvage-1 die=neutral-gather|neutral-scout|neutral-drill|neutral-talk|neutral-build
      - influence officer=mate amount=1
    goal: [state players.blue.food == 3, fact dinosaurs sustenance == 1, state turn == red]
    solution: [place die=neutral-gather space=rations-1, influence officer=mate]
    hints:
      - {en: "Rations gives 2 food, and its two spaces draw different dinosaurs.", ko: 음식 2개는 배급에서 얻습니다. 배급의 두 칸은 부르는 공룡이 다릅니다.}
      - {en: "Put a Gather die on Rations 1, then click the Chief Mate.", ko: 채집 주사위를 배급 1에 놓고 일등 항해사를 누르세요.}
    mistakes:
      - play: [place die=neutral-gather space=rations-2]
        when: [played place space=rations-2]
        reply: {en: "The same food, but that space draws two dinosaurs.", ko: 음식은 같지만 그 칸은 공룡을 두 마리 부릅니다.}
      - play: [place die=neutral-gather space=supply-1]
        when: [played place space=supply-1|supply-2|salvage-1]
        reply: {en: Only Rations gives 2 food., ko: 음식을 2개 주는 곳은 배급뿐입니다.}
      - play: [influence officer=mate]
        reply: {en: "The die comes first, and the officer second.", ko: "주사위가 먼저, 장교는 그다음입니다."}
    done:
      en: Die, dinosaurs, primary action, secondary action. Turns go round like this until the pool is empty.
      ko: 주사위, 공룡, 첫 번째 액션, 두 번째 액션. 풀이 빌 때까지 이렇게 차례가 돕니다.
