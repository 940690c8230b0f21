version: 1
edition: 2
order: 30
title: {en: "Settlements, traps and walls", ko: 정착지와 함정과 벽}
summary: {en: "Settle and Fortify, and the spaces that you may not take.", ko: "정착과 요새화, 그리고 갈 수 없는 칸을 배웁니다."}
minutes: 5
teaches: [draft.one-die, draft.must-act, action.settle-one, action.settle-two, action.fortify, action.any-zone, setup.room]
position: midday
steps:
  - tell:
      en: At **Settle**, pay 1 food for a settlement, and take the **bonus** beside its row at once.
      ko: "**정착**에서는 음식 1개를 내고 정착지를 놓은 뒤, 그 줄 왼쪽의 **보너스**를 바로 받습니다."
    rests_on: [assembly.presence]
    do: {en: "Take a Settle space, then build in Expansion's row.", ko: 정착 칸에 간 뒤 확장 구역의 정착지 줄을 누르세요.}
    mark: ["zone:expansion"]
    offer: [place die=neutral-build space=settle-1|settle-2, settle zone=expansion two=no]
    goal: [played settle]
    solution: [place die=neutral-build space=settle-1, settle zone=expansion]
    hints:
      - {en: "Put the Build die on the empty Settle space, then click the ringed row.", ko: "건설 주사위를 빈 정착 칸에 놓고, 테두리가 쳐진 줄을 누르세요."}
    mistakes:
      - play: [place die=neutral-build space=settle-2]
        reply: {en: "A space holds one die, even a neutral one.", ko: 한 칸에는 주사위 하나뿐입니다. 중립 주사위도 칸을 차지합니다.}
    done:
      en: A story at once, and a settlement that counts for you whenever zones are scored.
      ko: 스토리를 바로 받았습니다. 정착지는 구역 점수를 낼 때마다 내 힘이 됩니다.
  - position: {from: midday, state: {players.blue.food: 0}}
    tell:
      en: A space holds **one die**, and you must be able to **carry out** its action. You have no food.
      ko: 한 칸에는 **주사위 하나**만 놓고, 액션을 **실제로 할 수 있어야** 합니다. 지금은 음식이 없습니다.
    predict: {en: "Which space can you take?", ko: "갈 수 있는 칸은 어디일까요?"}
    asks: [draft.must-act, draft.one-die]
    which: can place space={}
    options:
      - {is: settle-1, at: "space:settle-1", reply: {en: Settling costs food. You may not take a space just to block it., ko: 정착에는 음식이 듭니다. 남을 막으려고 자리만 차지할 수는 없습니다.}}
      - {is: supply-1, at: "space:supply-1", reply: {en: Even your own die closes a space., ko: 내 주사위가 놓인 칸도 막힌 칸입니다.}}
      - {is: supply-2, at: "space:supply-2"}
      - {is: fortify-2, at: "space:fortify-2", reply: {en: Green's die is there., ko: 초록 주사위가 이미 놓여 있습니다.}}
    hints:
      - {en: "Two are taken, and one costs food.", ko: "둘은 이미 찼고, 하나는 음식이 듭니다."}
    done:
      en: Settle 1 is empty, but closed to you until you have food.
      ko: 정착 1은 비어 있어도 음식이 생길 때까지는 갈 수 없습니다.
  - position: {from: midday, actions: [place die=neutral-build space=settle-1]}
    tell:
      en: Or pay food, scrap and story for **two** settlements. Only the **first** gives its bonus.
      ko: 음식, 스크랩, 스토리를 내면 정착지를 **둘** 놓습니다. 보너스는 **첫 번째**만 받습니다.
    this_table:
      target-zone: {en: you may build in any zone., ko: 어느 구역에나 지을 수 있습니다.}
    do: {en: "Build in both ringed rows, and gain a soldier.", ko: 테두리가 쳐진 두 줄에 하나씩 짓고 군인을 얻으세요.}
    mark: ["zone:military", "zone:expansion"]
    offer: [settle zone=military|expansion]
    goal: [state players.blue.light == 3, state settlements.expansion has blue]
    solution: [settle zone=military two=yes, settle zone=expansion]
    hints:
      - {en: Military's bonus is a soldier., ko: 군사 구역의 보너스가 군인입니다.}
      - {en: Click Military's row and choose two settlements. Then click Expansion's., ko: "군사 구역의 줄을 눌러 정착지 둘을 고른 뒤, 확장 구역의 줄을 누르세요."}
    mistakes:
      - play: [settle zone=expansion two=yes]
        reply: {en: "The bonus went to your first settlement, and it was a story.", ko: 보너스는 첫 번째 정착지 몫이라 스토리를 받았습니다.}
      - play: [settle zone=military]
        when: [state phase == secondary, played settle == 1]
        reply:
          en: That paid for one. Choose two as you place the first.
          ko: 하나 값만 냈습니다. 첫 정착지를 놓을 때 둘을 짓겠다고 골라야 합니다.
      - play: [settle zone=military two=yes, settle zone=military]
        reply: {en: "You have the soldier, but both went to Military.", ko: 군인은 얻었지만 둘 다 군사 구역에 지었습니다.}
    done: {en: Build first where you want the bonus., ko: 받고 싶은 보너스가 있는 곳에 먼저 지으세요.}
  - position: {from: midday, actions: [place die=neutral-guard space=fortify-1]}
    tell:
      en: "**Fortify** builds traps and walls. Take **two different** options: click one below the island, then a column."
      ko: "**요새화**로는 함정과 벽을 설치합니다. **서로 다른 두 항목**을 고르는데, 섬 아래의 항목을 누른 뒤 열을 누릅니다."
    rests_on: [attack.traps]
    do: {en: "Build twice in the ringed column, and gain 2 followers.", ko: 테두리가 쳐진 열에 두 번 설치하면서 팔로워 2명을 얻으세요.}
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
        reply:
          en: Both options went on traps, and traps bring no followers.
          ko: 두 항목을 모두 함정에 썼는데, 함정은 팔로워를 주지 않습니다.
    done:
      en: They carry your colour, and will meet the dinosaurs before any soldier does.
      ko: 내 색상의 함정과 벽이 군인보다 먼저 공룡을 맞습니다.
  - position:
      from: midday
      state: {defence: {expansion-1: {walls: [red]}, expansion-2: {walls: [blue]}, protection-2: {traps: [red, green]}}}
    tell:
      en: "Room is limited. Dashed outlines show what still fits: a diamond for a trap, a square for a wall."
      ko: 자리는 한정되어 있습니다. 점선이 남은 자리인데, 마름모는 함정, 네모는 벽 자리입니다.
    predict: {en: "Which column has room for a wall?", ko: "벽을 세울 자리가 남은 열은 어디일까요?"}
    asks: [setup.room]
    which: count defence.{}.walls == 0
    options:
      - {is: expansion-1, at: "column:expansion-1", reply: {en: Red's wall already fills that gap., ko: 그 자리에는 이미 빨강의 벽이 있습니다.}}
      - {is: expansion-2, at: "column:expansion-2", reply: {en: Your own wall already fills that gap., ko: 그 자리에는 이미 내 벽이 있습니다.}}
      - {is: protection-1, at: "column:protection-1", reply: {en: The free diamond is for a trap. Green's wall fills the square., ko: 빈 마름모는 함정 자리입니다. 네모에는 초록의 벽이 있습니다.}}
      - {is: protection-2, at: "column:protection-2"}
    hints:
      - {en: Look for a gap in the fence., ko: 울타리가 뚫린 곳을 찾으세요.}
    done:
      en: That column is full of traps, but its wall has a place of its own.
      ko: 함정 자리는 다 찼어도 벽 자리는 따로 남아 있습니다.
  - position:
      from: midday
      state: {players.blue: {food: 1, scrap: 0}, defence.protection-2: {traps: [red]}}
      actions: [place die=neutral-guard space=fortify-1]
    do:
      en: You have 1 food and no scrap. Add two traps to Protection.
      ko: 음식은 1개, 스크랩은 없습니다. 보호 구역에 함정 두 개를 더 설치하세요.
    rests_on: [attack.contribution]
    mark: ["column:protection-1", "column:protection-2"]
    offer: [fortify column=protection-1|protection-2]
    goal: [played fortify == 2]
    solution: [fortify option=trap column=protection-1, fortify option=baited-trap column=protection-2]
    hints:
      - {en: "The options must differ, but the pieces need not.", ko: 항목은 달라야 하지만 설치하는 것은 같아도 됩니다.}
      - {en: "Put the free trap in one column, and the trap for food in the other.", ko: "공짜 함정을 한 열에, 음식을 내는 함정을 다른 열에 놓으세요."}
    mistakes:
      - play: [fortify option=trap column=protection-1, fortify option=trap column=protection-2]
        when: [refused action.fortify, played fortify option=trap, not refused setup.room]
        reply:
          en: The free trap is used, and walls cost scrap. One option is left.
          ko: 공짜 함정은 이미 골랐고, 벽에는 스크랩이 듭니다. 남은 항목은 하나입니다.
      - play: [fortify option=trap column=protection-1, fortify option=baited-trap column=protection-1]
        reply: {en: That column has no room for another trap., ko: 그 열에는 함정 자리가 더 없습니다.}
    done:
      en: Two options, two traps, and 1 **valor** toward your rewards after an attack.
      ko: 항목 둘로 함정 둘, 그리고 전투 보상에 쓰이는 **용맹** 1을 얻었습니다.
