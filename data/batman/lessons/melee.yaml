version: 1
order: 50
title: {en: Throwing a punch, ko: 주먹 날리기}
summary:
  en: "One melee attack, from choosing the target to taking the figure off."
  ko: 대상을 고르는 것부터 피규어를 치우는 것까지 근접 공격을 따라갑니다.
minutes: 5
teaches: [melee.target, dice.pool, dice.successes, attack.order, wound.amount, defence.villain, neutral.figure]
position: brawl
steps:
  - tell:
      en: "A **melee attack** needs an enemy in your own area. Each cube that you spend rolls one die, in the colour of the melee space on the hero board. Batman's are orange."
      ko: "**근접 공격**은 같은 칸의 적에게 합니다. 쓴 큐브 하나마다 히어로 보드의 근접 공격 칸에 표시된 색의 주사위를 하나 굴립니다. 배트맨은 주황입니다."
    do:
      en: "Click an enemy that Batman can reach, and attack with three dice."
      ko: 배트맨의 손이 닿는 적을 눌러 주사위 3개로 공격하세요.
    offer: [melee]
    chance: [2, 0, 1]
    goal: [count roll.dice == 3]
    solution: [melee figure=batman foe=thug-1 cubes=3]
    mistakes:
      - {play: [melee figure=batman foe=brute-1 cubes=1], reply: {en: Next door is not close enough. He must share the area., ko: 옆 칸은 멉니다. 같은 칸에 있어야 합니다.}}
    hints:
      - {en: "Who is in the Crossing with him?", ko: "교차로에 함께 있는 적은 누구인가요?"}
      - {en: "Click Thug 1, and choose 3 cubes.", ko: 깡패 1을 누르고 큐브 3개를 고르세요.}
    done:
      en: "Three cubes, three dice. The number on each is its successes."
      ko: 큐브 3개에 주사위 3개입니다. 주사위의 숫자가 성공 수입니다.
  - tell:
      en: "Add up the **successes**, and take away the target's **defence**. What remains is **wounds**. A villain figure's defence is a fixed number on its tile, and a thug's is 1."
      ko: "**성공** 수를 모두 더한 뒤 대상의 **방어**를 뺍니다. 남은 것이 **부상**입니다. 빌런 피규어의 방어는 타일에 적힌 고정 수치이고, 깡패는 1입니다."
    view: dice
    predict:
      en: "Batman keeps these dice. How many wounds does he deal?"
      ko: "배트맨이 이 주사위를 그대로 확정합니다. 부상은 몇일까요?"
    play: [keep]
    answer: value wound.amount
    options:
      - {is: 1, reply: {en: "Count successes, not dice: one die shows two.", ko: 주사위 개수가 아니라 성공 수를 세세요. 하나는 성공이 2개입니다.}}
      - 2
      - {is: 3, reply: {en: "The thug's defence stops one, without any roll.", ko: 깡패의 방어가 굴림 없이 하나를 막습니다.}}
    hints:
      - {en: First add the three dice., ko: 먼저 주사위 세 개를 더하세요.}
      - {en: "3 successes, minus a defence of 1.", ko: 성공 3에서 방어 1을 뺍니다.}
    done: {en: Successes minus defence. A thug has a life of only 1., ko: 성공에서 방어를 뺍니다. 깡패의 체력은 1뿐입니다.}
  - tell:
      en: "A figure whose wounds reach its **life** is **neutralized**. It goes back to the character pool beside the map."
      ko: "부상이 **체력**만큼 쌓인 피규어는 **무력화**되어 지도 옆의 캐릭터 풀로 돌아갑니다."
    view: dice
    do: {en: "Keep the dice, and finish the attack.", ko: 주사위를 확정해 공격을 마치세요.}
    offer: [keep]
    goal: [state figures lacks thug-1]
    solution: [keep]
    hints:
      - {en: This roll needs no help., ko: 이 결과면 충분합니다.}
      - {en: Press “Keep the dice”., ko: ‘주사위 그대로 확정’을 누르세요.}
    done:
      en: Thug 1 is gone. The spare wound does not carry over to Thug 2.
      ko: 깡패 1이 사라졌습니다. 남는 부상이 깡패 2에게 넘어가지는 않습니다.
  - position:
      from: brawl
      state: {figures.brute-1: crossing, villain: {reserve: 3, fatigue: 9}}
      actions: [{do: melee figure=batman foe=brute-1 cubes=3, chance: [2, 0, 1]}]
    tell:
      en: "The order is strict. The attacker rolls, may pay to reroll, and fixes the total. Only then does the defender decide whether to spend cubes on extra dice."
      ko: "순서는 엄격합니다. 공격자가 굴리고, 원하면 재굴림하고, 성공 수를 확정합니다. 그다음에야 방어자가 큐브로 주사위를 더할지 정합니다."
    view: dice
    predict:
      en: "Suppose that Batman keeps his 3. The villain reaches for a cube to defend. May Batman now reroll his blank?"
      ko: "배트맨이 성공 3을 확정하자 빌런이 방어하려고 큐브를 집었다고 합시다. 이제 와서 꽝을 재굴림할 수 있을까요?"
    play: [keep, pick die=2]
    answer: legal
    options:
      - {is: yes, reply: {en: He had his chance. The defender always has the last word., ko: 기회는 지나갔습니다. 마지막 결정은 항상 방어자의 몫입니다.}}
      - no
    hints:
      - {en: "What did keeping the dice do?", ko: "주사위를 확정하면 어떻게 되나요?"}
      - {en: A fixed total never changes., ko: 확정된 성공 수는 바뀌지 않습니다.}
    done:
      en: "At the table, say your total aloud before the defender touches a die."
      ko: 실제 게임에서는 방어자가 주사위를 잡기 전에 성공 수를 소리 내어 말하세요.
  - position: {from: brawl, state: {figures!: {batman: dock, brute-1: street}, river: [brute], heroes.batman: {reserve: 3, fatigue: 7}}}
    tell:
      en: "A Brute has life 1 and defence 2, and its defence counts afresh against every attack. For this puzzle, each die will show 1."
      ko: "덩치는 체력 1, 방어 2이고 방어는 공격마다 새로 적용됩니다. 이번 문제에서는 주사위가 모두 1이 나옵니다."
    do: {en: Neutralize the Brute with the 3 cubes that Batman has., ko: 배트맨의 큐브 3개로 덩치를 무력화하세요.}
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
      - {play: [melee figure=batman foe=brute-1 cubes=1], reply: {en: Walk over first. The move bonus pays for it., ko: 먼저 다가가세요. 이동 보너스로 충분합니다.}}
    hints:
      - {en: Moving one area is free. Then he needs 3 successes at once., ko: 한 칸 이동은 공짜입니다. 그다음 한 번에 성공 3이 필요합니다.}
      - {en: "Click the Street, then the Brute, with all 3 cubes.", ko: 거리를 누른 뒤 덩치를 큐브 3개로 공격하세요.}
    done:
      en: "Against armour, one big attack beats several small ones. The Odds view shows by how much."
      ko: 방어가 높은 적에게는 약한 공격 여럿보다 큰 공격 하나가 낫습니다. ‘확률’ 보기에서 확인해 보세요.
