version: 1
order: 50
edition: 2
title: {en: Throwing a punch, ko: 주먹 날리기}
summary:
  en: "One melee attack, from choosing the target to taking the figure off."
  ko: 대상을 고르는 것부터 피규어를 치우는 것까지 근접 공격을 따라갑니다.
minutes: 5
teaches: [melee.target, dice.pool, dice.successes, attack.order, wound.amount, defence.villain, neutral.figure]
position: brawl
steps:
  - tell:
      en: "A **melee attack** needs an enemy in your own area. Each cube rolls one die, in the colour on your hero board."
      ko: "**근접 공격**은 같은 칸의 적에게 합니다. 큐브 하나마다 히어로 보드에 표시된 색의 주사위를 하나 굴립니다."
    do: {en: Attack an enemy beside Batman with three dice., ko: 배트맨의 손이 닿는 적을 주사위 3개로 공격하세요.}
    offer: [melee]
    chance: [2, 0, 1]
    goal: [count roll.dice == 3]
    solution: [melee figure=batman foe=thug-1 cubes=3]
    mistakes:
      - play: [melee figure=batman foe=brute-1 cubes=1]
        reply: {en: Next door is not close enough. He must share the area., ko: 옆 칸은 멉니다. 같은 칸에 있어야 합니다.}
    hints:
      - {en: "Who is in the Crossing with him?", ko: "교차로에 함께 있는 적은 누구인가요?"}
      - {en: "Click Thug 1, and choose 3 cubes.", ko: 깡패 1을 누르고 큐브 3개를 고르세요.}
    done:
      en: "Three cubes, three dice. Each :success: is a **success**."
      ko: "큐브 3개에 주사위 3개입니다. :success: 하나가 **성공** 하나입니다."

  - tell:
      en: "Successes minus **defence** are **wounds**. A villain figure's defence is a fixed number, and this thug's is 1."
      ko: "성공 수에서 **방어**를 뺀 만큼 **부상**을 입힙니다. 빌런 피규어의 방어는 고정 수치이고, 이 깡패는 1입니다."
    view: dice
    predict: {en: "Batman keeps these dice. How many wounds does he deal?", ko: "배트맨이 이 주사위를 그대로 확정합니다. 부상은 몇일까요?"}
    play: [keep]
    answer: value wound.amount
    options:
      - {is: 1, reply: {en: "Count successes, not dice: one die shows two.", ko: 주사위 개수가 아니라 성공 수를 세세요. 하나는 성공이 2개입니다.}}
      - 2
      - {is: 3, reply: {en: "The thug's defence stops one, without any roll.", ko: 깡패의 방어가 굴림 없이 하나를 막습니다.}}
    hints:
      - {en: First add the three dice., ko: 먼저 주사위 세 개를 더하세요.}
      - {en: "3 successes, minus a defence of 1.", ko: 성공 3에서 방어 1을 뺍니다.}
    done: {en: One wound was enough for a thug. The spare one is lost., ko: 깡패는 부상 1이면 쓰러집니다. 남는 부상은 사라집니다.}

  - position:
      from: brawl
      state:
        figures!: {batman: crossing, thug-1: crossing, brute-1: crossing, hacker: crossing}
        river: [brute, hacker, thug]
        heroes.batman: {reserve: 1, fatigue: 9}
    tell:
      en: "Each enemy's tile shows its :automatic-defence: defence and :life: **life**. Once its wounds match its life, it is **neutralized** and leaves the map."
      ko: "적의 타일에는 :automatic-defence: 방어와 :life: **체력**이 적혀 있습니다. 부상이 체력만큼 쌓이면 **무력화**되어 지도에서 빠집니다."
    rests_on: [reinforce.spend]
    view: river
    predict: {en: "Whom would 2 successes neutralize?", ko: "성공 2로 무력화할 수 있는 적은 누구일까요?"}
    play: [melee figure=batman foe=thug-1 cubes=1]
    chance: [2]
    which: "state figures lacks {}"
    options:
      - {is: brute-1, at: tile:brute, reply: {en: The Brute's defence of 2 stops both., ko: 덩치의 방어 2가 둘 다 막습니다.}}
      - is: hacker
        at: tile:hacker
        reply: {en: "One wound gets through, but the Hacker's life is 2.", ko: 부상 1은 입히지만 해커의 체력은 2입니다.}
      - {is: thug-1, at: tile:thug}
    hints:
      - {en: "Take the defence from 2, and compare what is left with the life.", ko: 2에서 방어를 뺀 값을 체력과 비교하세요.}
      - {en: Look for defence 1 and life 1., ko: "방어 1, 체력 1인 타일을 찾으세요."}
    done: {en: "The figure goes back to the character pool, beside the map.", ko: 그 피규어는 지도 옆의 캐릭터 풀로 돌아갑니다.}

  - position:
      from: brawl
      state: {figures.brute-1: crossing, villain: {reserve: 2, fatigue: 10}}
      actions: [{do: melee figure=batman foe=brute-1 cubes=3, chance: [2, 0, 2]}]
    tell:
      en: "The attacker's total is fixed first. Only then may the defender buy dice, a cube each. Here each will show 1."
      ko: 공격자가 먼저 성공 수를 확정합니다. 그다음에야 방어자가 큐브 하나에 주사위 하나씩을 더합니다. 이번에는 모두 1이 나옵니다.
    view: dice
    do: {en: "Keep Batman's dice. Then, as the villain, save the Brute.", ko: "배트맨의 주사위를 확정한 뒤, 빌런이 되어 덩치를 지키세요."}
    offer: [keep, defend cubes=0|1|2]
    chance: [1, 1]
    goal: [value wound.amount == 0]
    solution: [keep, defend cubes=2]
    within: 3
    mistakes:
      - play: [keep, defend cubes=1, keep]
        when: [state figures lacks brute-1]
        reply:
          en: "Too few. The Brute stops 2 by itself, and dice must stop the other 2."
          ko: "모자랍니다. 덩치의 방어가 2를 막고, 나머지 2는 주사위로 막아야 합니다."
    hints:
      - {en: "The defender knows the total: 4, against a defence of 2.", ko: "방어자는 결과를 알고 있습니다. 성공은 4, 방어는 2입니다."}
      - {en: "Press “Keep the dice”, then defend with 2 cubes.", ko: ‘주사위 그대로 확정’을 누른 뒤 큐브 2개로 방어하세요.}
    done:
      en: Batman cannot answer with a reroll now. The defender has the last word.
      ko: 이제 배트맨은 재굴림으로 맞설 수 없습니다. 마지막 결정은 방어자의 몫입니다.

  - position:
      from: brawl
      state: {figures!: {batman: dock, brute-1: street}, river: [brute], heroes.batman: {reserve: 3, fatigue: 7}}
    tell:
      en: "A Brute has life 1, and its defence of 2 counts against every attack. Each die will show 1."
      ko: "덩치의 체력은 1이고, 방어 2는 공격마다 새로 적용됩니다. 주사위는 모두 1이 나옵니다."
    view: board
    do: {en: Neutralize the Brute with Batman's 3 cubes., ko: 배트맨의 큐브 3개로 덩치를 무력화하세요.}
    offer: [move, melee, keep]
    chance: [1, 1, 1]
    goal: [state figures lacks brute-1]
    solution: [move figure=batman to=street, melee figure=batman foe=brute-1 cubes=3]
    within: 3
    mistakes:
      - play: [move figure=batman to=street, melee figure=batman foe=brute-1 cubes=2, keep]
        when: [value wound.amount == 0]
        reply:
          en: "A tie does nothing, and small attacks do not add up. Hit once, hard."
          ko: "동점은 아무 효과가 없고, 약한 공격은 쌓이지 않습니다. 한 번에 세게 치세요."
      - play: [melee figure=batman foe=brute-1 cubes=1]
        reply: {en: Walk over first. The move bonus pays for it., ko: 먼저 다가가세요. 이동 보너스로 충분합니다.}
    hints:
      - {en: Moving one area is free. Then he needs 3 successes at once., ko: 한 칸 이동은 공짜입니다. 그다음 한 번에 성공 3이 필요합니다.}
      - {en: "Click the Street, then the Brute, with all 3 cubes.", ko: 도로를 누른 뒤 덩치를 큐브 3개로 공격하세요.}
    done:
      en: "Against armour, one big attack beats several small ones. The Odds view shows by how much."
      ko: 방어가 높은 적에게는 약한 공격 여럿보다 큰 공격 하나가 낫습니다. ‘확률’ 보기에서 확인해 보세요.
