version: 1
edition: 2
order: 80
title: {en: Holding the line, ko: 방어선 지키기}
summary: {en: "Traps, walls, then soldiers, one column at a time.", ko: "함정, 벽, 군인 순서로 열마다 막습니다."}
minutes: 5
teaches: [attack.trigger, attack.traps, attack.trap-spent, attack.walls, attack.soldiers, attack.breach]
position: brink
steps:
  - tell:
      en: When their spaces are **full**, the dinosaurs attack, as the turn's last step.
      ko: 공룡 칸이 **가득 차면** 그 차례의 맨 끝에 공룡이 공격합니다.
    rests_on: [attack.trigger]
    this_table:
      full-area: {en: one full zone is enough., ko: 한 구역만 차도 공격합니다.}
    predict:
      en: Your die fills Protection, and you take its scrap. What comes next?
      ko: 내 주사위로 보호 구역이 가득 찼고 스크랩을 받았습니다. 다음은 무엇일까요?
    mark: ["column:protection-2", "space:salvage-1"]
    play: [place die=neutral-gather space=salvage-1]
    keep: true
    answer: state phase
    options:
      - {is: attack, say: {en: The attack, ko: 공룡 공격}, reply: {en: The dinosaurs wait until your actions and patrol are done., ko: 공룡은 내 액션과 순찰이 끝날 때까지 기다립니다.}}
      - {is: secondary, say: {en: My secondary action, ko: 내 두 번째 액션}}
      - {is: draft, say: {en: Red's turn, ko: 빨강의 차례}, reply: {en: Your turn is far from over., ko: 내 차례는 아직 한참 남았습니다.}}
    hints:
      - {en: You have taken only one action., ko: 아직 액션을 하나만 했습니다.}
    done: {en: Whoever fills a zone gets one last chance to defend it., ko: 구역을 채운 사람에게는 마지막으로 방어할 기회가 있습니다.}
  - tell:
      en: Defenders fight only in their own **column**. A light soldier kills **1**; a heavy soldier or a leader kills **2**.
      ko: 수비 병력은 자기 **열**에서만 싸웁니다. 경무장 군인은 **1마리**, 중무장 군인과 리더는 **2마리**를 잡습니다.
    rests_on: [attack.soldiers]
    do: {en: "Make the ringed column safe, even if its trap misses.", ko: 함정이 빗나가도 테두리가 쳐진 열이 뚫리지 않게 하세요.}
    mark: ["column:protection-2"]
    offer: [deploy column=protection-2, defend column=protection-2]
    goal: [fact defenders protection-2 == 2]
    solution: [deploy column=protection-2 soldier=heavy, deploy column=protection-2]
    hints:
      - {en: Three dinosaurs stand there. Deploy both of your soldiers., ko: 공룡이 셋입니다. 군인 둘을 모두 배치하세요.}
    mistakes:
      - play: [defend column=protection-2]
        reply: {en: Your leader kills only 2 of the 3., ko: 리더는 셋 중 둘만 잡습니다.}
    done: {en: Here they come. Column 1 still depends on the dice., ko: 공룡이 몰려옵니다. 1열은 아직 주사위에 달려 있습니다.}
  - tell:
      en: The dinosaurs meet **traps**, then **walls**, then soldiers. Traps and walls roll a die for their kills.
      ko: 공룡은 **함정**, **벽**, 군인 순서로 마주칩니다. 함정과 벽은 주사위를 굴려 나온 만큼 잡습니다.
    rests_on: [attack.walls, attack.soldiers, officer.engineer]
    view: attack
    do: {en: "Begin the fight: click its first stage.", ko: 첫 단계를 눌러 전투를 시작하세요.}
    chance: [1, 0]
    goal: [cites attack.trap-spent]
    solution: [roll-traps]
    hints:
      - {en: The stages are the cards on the left., ko: 왼쪽의 카드가 전투의 단계입니다.}
    mistakes:
      - play: [fight]
        reply: {en: Soldiers face only what the traps and walls leave., ko: 군인은 함정과 벽이 남긴 공룡만 상대합니다.}
    done:
      en: "Yours hit, and Green's missed. Both are spent, but keep them: an officer counts used traps."
      ko: 내 함정은 맞고 초록의 함정은 빗나갔습니다. 둘 다 치우되, 장교 점수에 쓰이니 모아 두세요.
  - view: attack
    tell:
      en: A dinosaur left in any column is a **breach**. Column 1 has two, against one light soldier.
      ko: 어느 열이든 공룡이 남으면 **침범**입니다. 1열은 공룡 둘에 경무장 군인 하나입니다.
    rests_on: [attack.losses]
    do: {en: Play out the fight., ko: 남은 전투를 진행하세요.}
    chance: [1]
    goal: [state attack.stage == rewards]
    solution: [roll-walls, fight]
    hints:
      - {en: "Click Walls, then Soldiers.", ko: 벽을 누르고 군인을 누르세요.}
    mistakes:
      - play: [fight]
        reply: {en: The wall rolls before the soldiers fight., ko: 군인보다 벽이 먼저입니다.}
    done:
      en: The wall hit, and the line held. Walls and surviving soldiers stay for the next attack.
      ko: 벽이 한 마리를 잡아 막아 냈습니다. 벽과 살아남은 군인은 다음 공격까지 남습니다.
  - position:
      from: midday
      state:
        phase: attack
        attack: {zone: protection, stage: soldiers}
        defence:
          protection-1!: {dinosaurs: [raptor, raptor, trampler], soldiers: [blue-heavy, red-heavy]}
          protection-2: {dinosaurs: [raptor, trampler, raptor], soldiers: [green-heavy]}
    view: attack
    settings: {odds: "no"}
    predict:
      en: Another attack. Three heavy soldiers face six dinosaurs. How many get through?
      ko: 다른 공격입니다. 중무장 군인 셋이 공룡 여섯을 상대합니다. 몇 마리가 뚫고 들어올까요?
    play: [fight]
    answer: fact dinosaurs protection
    options:
      - {is: 0, reply: {en: "Six kills against six, but a spare kill cannot cross to the other column.", ko: "합치면 6 대 6이지만, 힘이 남아도 옆 열을 도울 수는 없습니다."}}
      - 1
      - {is: 3, reply: {en: "A heavy soldier kills 2, not 1.", ko: 중무장 군인은 1마리가 아니라 2마리를 잡습니다.}}
    hints:
      - {en: Work out each column by itself., ko: 열마다 따로 계산하세요.}
    done: {en: One weak column is enough for a breach., ko: 한 열만 약해도 침범이 일어납니다.}
  - position:
      from: brink
      state:
        defence.protection-1!: {dinosaurs: [raptor, raptor, trampler], soldiers: [red-light]}
        defence.protection-2!: {dinosaurs: [raptor, trampler], soldiers: [green-heavy]}
      actions: [place die=neutral-gather space=salvage-1]
    view: attack
    tell: {en: "You hold a light soldier, a heavy one and your leader.", ko: "내 앞에 경무장 군인, 중무장 군인, 리더가 있습니다."}
    rests_on: [attack.soldiers, attack.breach]
    do:
      en: With one secondary action, make sure that nothing gets through.
      ko: 두 번째 액션 한 번으로 공룡이 한 마리도 뚫고 들어오지 못하게 하세요.
    offer: [deploy column=protection-1|protection-2, defend column=protection-1|protection-2]
    goal: [fact breach protection == 0]
    solution: [deploy column=protection-1 soldier=heavy, deploy column=protection-2]
    hints:
      - {en: "How many kills is each column short of? Click a column to send someone.", ko: "열마다 몇 마리씩 못 잡나요? 열을 누르면 보낼 병력을 고릅니다."}
      - {en: "Column 1 needs your heavy soldier, and column 2 your light one.", ko: "1열에는 중무장, 2열에는 경무장 군인이 필요합니다."}
    mistakes:
      - play: [deploy column=protection-2 soldier=heavy]
        reply: {en: "That wastes a kill in column 2, and leaves column 1 short.", ko: 2열에서는 힘이 남고 1열은 모자라게 됩니다.}
      - play: [defend column=protection-1]
        when: [played defend]
        reply:
          en: The leader saves one column, but then you cannot deploy to the other.
          ko: 리더가 한 열은 막지만, 그러면 다른 열에 군인을 배치할 수 없습니다.
      - play: [deploy column=protection-1]
        reply:
          en: Column 1 is 2 kills short, and a light soldier adds only 1.
          ko: 1열은 2마리를 더 잡아야 하는데 경무장 군인은 1마리만 잡습니다.
    done:
      en: Count dinosaurs against kills column by column, never for the whole zone.
      ko: 공룡과 병력은 구역 전체가 아니라 열마다 비교하세요.
