version: 1
order: 30
title: {en: "Settlements, traps and walls", ko: 정착지와 함정과 벽}
summary: {en: "Settle and Fortify, and the spaces that you may not take.", ko: "정착과 요새화, 그리고 갈 수 없는 칸을 배웁니다."}
minutes: 6
teaches: [draft.one-die, draft.must-act, action.settle-one, action.settle-two, action.fortify, action.any-zone, setup.room]
position: midday
steps:
  - tell: {en: "The round is under way, and some spaces have dice on them. The summary does not say so, but we assume that **a space holds one die**.", ko: 라운드가 진행되어 몇몇 칸에 주사위가 놓였습니다. 요약룰에는 없지만 **한 칸에 주사위 하나**라고 추정합니다.}
    predict: {en: "The die on Settle 2 is neutral. May you put the Build die there too?", ko: "정착 2의 주사위는 중립입니다. 건설 주사위를 거기에 또 놓아도 될까요?"}
    mark: ["space:settle-2"]
    play: [place die=neutral-build space=settle-2]
    answer: legal
    options:
      - {is: "yes", reply: {en: "A neutral die belongs to nobody, but it still fills the space.", ko: 중립 주사위는 주인이 없어도 칸은 차지합니다.}}
      - "no"
    hints:
      - {en: "Does the colour of the die matter here?", ko: "여기서 주사위 색상이 상관있을까요?"}
      - {en: Grey spaces are taken., ko: 회색 칸은 이미 차 있는 칸입니다.}
    done: {en: Spaces open again only after the Assembly., ko: 칸은 어셈블리가 끝나야 다시 열립니다.}
  - tell:
      en: At **Settle**, pay food to place a settlement, and take its **bonus** at once. The summary gives no amounts for such prices, so we take 1 of each. We let you build in any zone, and each zone's row shows its practice bonus.
      ko: "**정착**에서는 음식을 내고 정착지를 놓은 뒤 **보너스**를 바로 받습니다. 이런 비용의 개수는 요약룰에 없어 1개씩으로 봅니다. 여기서는 어느 구역에나 지을 수 있고, 구역마다 연습용 보너스가 적혀 있습니다."
    do: {en: "Take Settle 1, and build where the bonus is a soldier.", ko: "정착 1에 가서, 보너스가 군인인 곳에 정착지를 놓으세요."}
    offer: [place die=neutral-build space=settle-1, settle two=no]
    goal: [state players.blue.light == 3]
    solution: [place die=neutral-build space=settle-1, settle zone=military]
    hints:
      - {en: "Place the Build die, then read the Settlements row.", ko: 건설 주사위를 놓고 정착지 줄을 읽어 보세요.}
      - {en: Click the settlements of the Military zone., ko: 군사 구역의 정착지 줄을 누르세요.}
    mistakes:
      - play: [place die=neutral-build space=settle-1, settle zone=expansion]
        reply: {en: That bonus is a story. You need not build in the die's zone., ko: 그곳의 보너스는 스토리입니다. 꼭 주사위가 놓인 구역에 지을 필요는 없습니다.}
      - play: [place die=neutral-build space=settle-1, settle zone=sustenance]
        when: [played settle]
        reply: {en: That zone's bonus is not a soldier. Each row of settlements shows its own., ko: 그 구역의 보너스는 군인이 아닙니다. 정착지 줄마다 보너스가 적혀 있습니다.}
    done: {en: "Settlements stay from round to round, and help you to win zones at each Assembly.", ko: 정착지는 라운드가 지나도 남아서 어셈블리마다 구역 다툼에 힘을 보탭니다.}
  - position: {from: midday, actions: [place die=neutral-build space=settle-1]}
    tell: {en: "Or pay food, scrap and story for **two** settlements. Only the **first** gives its bonus.", ko: "또는 음식, 스크랩, 스토리를 내고 정착지를 **둘** 놓습니다. 보너스는 **첫 번째**만 줍니다."}
    predict: {en: "You pay 1 of each, and build in Sustenance and then in Protection. How much scrap have you left?", ko: "하나씩 내고 생계 구역, 보호 구역 순서로 짓습니다. 스크랩은 몇 개 남을까요?"}
    play: [settle zone=sustenance two=yes, settle zone=protection]
    answer: state players.blue.scrap
    options:
      - 0
      - {is: 1, reply: {en: "Protection's bonus is scrap, but that was your second settlement.", ko: "보호 구역의 보너스는 스크랩이지만, 그건 두 번째 정착지였습니다."}}
      - {is: 2, reply: {en: Two settlements cost a scrap as well., ko: 둘을 지으려면 스크랩도 내야 합니다.}}
    hints:
      - {en: "You start with 1 scrap, and pay 1.", ko: 스크랩 1개에서 1개를 냅니다.}
      - {en: Only the Sustenance bonus is paid., ko: 생계 구역의 보너스만 받습니다.}
    done: {en: Build first where you want the bonus., ko: 받고 싶은 보너스가 있는 곳에 먼저 지으세요.}
  - position: {from: midday, state: {players.blue.food: 0}}
    tell: {en: "You are out of food, and Red is eyeing the last Settle space. It would be nice to sit on it.", ko: 음식이 떨어졌는데 빨강이 마지막 정착 칸을 노립니다. 자리만이라도 막고 싶습니다.}
    do: {en: "Try to block Settle 1 with the Build die, and see what the rules say.", ko: "건설 주사위로 정착 1을 막아 보고, 규칙이 뭐라고 하는지 보세요."}
    offer: [place die=neutral-build space=settle-1|settle-2|rations-2]
    goal: [refused draft.must-act, not refused draft.one-die]
    solution: [place die=neutral-build space=settle-1]
    hints:
      - {en: This time the aim is to be refused., ko: 이번에는 거절당하는 것이 목표입니다.}
      - {en: Click Settle 1., ko: 정착 1을 누르세요.}
    mistakes:
      - play: [place die=neutral-build space=rations-2]
        reply: {en: "A sensible move, but try the Settle space.", ko: "좋은 수지만, 이번에는 정착 칸을 시도해 보세요."}
    done: {en: You may take a space only if you can carry out its action., ko: 액션을 실제로 할 수 있을 때만 그 칸에 갈 수 있습니다.}
  - position: {from: midday, actions: [place die=neutral-guard space=fortify-1]}
    tell:
      en: Your die is on **Fortify**, which builds traps and walls against attacks. Its four options are now shown under the board. You take **two different** ones.
      ko: 주사위를 **요새화**에 놓았습니다. 공격에 대비해 함정과 벽을 설치하는 액션입니다. 보드 아래의 네 항목 중 **서로 다른 두 가지**를 고릅니다.
    do: {en: "Build in Protection column 2, and gain 2 followers as you do. Click an option, then the column.", ko: 보호 2열에 설치하면서 팔로워 2명을 얻으세요. 항목을 누른 뒤 열을 누릅니다.}
    mark: ["column:protection-2"]
    offer: [fortify column=protection-2]
    goal: [state players.blue.followers == 20, state phase == secondary]
    solution: [fortify option=grand-wall column=protection-2, fortify option=trap column=protection-2]
    hints:
      - {en: One of the walls comes with followers., ko: 벽 항목 하나에는 팔로워가 딸려 있습니다.}
      - {en: "Take “Wall and 2 followers”, then “Trap”.", ko: ‘벽과 팔로워 2명’을 고른 뒤 ‘함정’을 고르세요.}
    mistakes:
      - play: [fortify option=wall column=protection-2]
        when: [played fortify option=wall]
        reply: {en: "That wall took your only scrap, and brought no followers.", ko: 그 벽에 하나뿐인 스크랩을 썼고 팔로워는 얻지 못했습니다.}
      - play: [fortify option=trap column=protection-2, fortify option=baited-trap column=protection-2]
        when: [played fortify == 2]
        reply: {en: "Both options went on traps, and traps bring no followers.", ko: "두 항목을 모두 함정에 썼는데, 함정은 팔로워를 주지 않습니다."}
    done: {en: "Traps and walls keep your colour. We assume that you get the credit when they kill.", ko: "함정과 벽은 내 색상입니다. 공룡을 잡으면 내 공이 된다고 추정합니다."}
  - position: {from: midday, actions: [place die=neutral-guard space=fortify-1]}
    tell: {en: "Room is limited. In our practice set, the white shapes show what still fits in a column.", ko: 자리는 한정되어 있습니다. 연습용 세트에서는 흰 도형이 그 열의 남은 자리입니다.}
    predict: {en: "Could you add a wall to Protection column 1?", ko: "보호 1열에 벽을 하나 더 설치할 수 있을까요?"}
    mark: ["column:protection-1"]
    play: [fortify option=wall column=protection-1]
    answer: legal
    options:
      - {is: "yes", reply: {en: The free diamond is for a trap. Green's wall fills the only square., ko: 빈 마름모는 함정 자리입니다. 하나뿐인 네모는 초록의 벽이 차지했습니다.}}
      - "no"
    hints:
      - {en: "Walls are squares, and traps are diamonds.", ko: "벽은 네모, 함정은 마름모입니다."}
      - {en: "Is a white square left in that column?", ko: "그 열에 흰 네모가 남아 있나요?"}
    done: {en: Your real board shows its own limits., ko: 실제 한계는 실물 보드에서 확인하세요.}
  - position: {from: midday, state: {players.blue: {food: 1, scrap: 0}}, actions: [place die=neutral-guard space=fortify-1]}
    do: {en: "With no scrap and 1 food, set two traps in Expansion column 1.", ko: 스크랩은 없고 음식은 1개입니다. 확장 1열에 함정 두 개를 설치하세요.}
    mark: ["column:expansion-1"]
    offer: [fortify column=expansion-1, done]
    goal: [played fortify == 2]
    solution: [fortify option=trap column=expansion-1, fortify option=baited-trap column=expansion-1]
    hints:
      - {en: "The options must differ, but the pieces need not.", ko: 항목은 달라야 하지만 설치하는 조각은 같아도 됩니다.}
      - {en: "Take the free trap, then the one that costs food.", ko: 공짜 함정을 고른 뒤 음식을 내는 함정을 고르세요.}
    mistakes:
      - play: [fortify option=trap column=expansion-1, fortify option=trap column=expansion-1]
        reply: {en: "The free trap is one option, and you have used it. Click the other trap first.", ko: 공짜 함정은 이미 고른 항목입니다. 다른 함정 항목을 먼저 누르세요.}
    done: {en: "Two options, two traps, and 1 **valor**, which counts toward your rewards after an attack.", ko: "항목 둘로 함정 둘, 그리고 공격 뒤의 보상에 쓰이는 **용맹** 1을 얻었습니다."}
