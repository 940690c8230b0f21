version: 1
edition: 2
order: 150
title: {en: Firearms, ko: 화기}
summary: {en: "Guns roll first, eat ammo, and can end a fight before it starts.", ko: "총은 먼저 굴리고, 탄약을 쓰며, 싸움을 시작 전에 끝내기도 합니다."}
minutes: 6
teaches: [combat.firearms-first, combat.ammo, combat.enemy-ammo, combat.rifle, combat.instant-kill, combat.special-faces]
position: {from: board-fight, state: {findings!: {pistol: 1, ammo: 1, knife: 1}, group.dara.weapon: pistol, fight.enemies!: {a: {weapon: knife}, b: {weapon: knife, wounds: 1}}}}
steps:
  - tell:
      en: Firearms **roll first**. An enemy with no gun who is shot dead never strikes.
      ko: 화기는 **먼저 굴립니다**. 총 없는 적은 그 사격에 죽으면 공격하지 못합니다.
    do:
      en: Fight, keep Dara's roll, and let only one enemy strike back.
      ko: 싸움을 걸고 다라의 굴림을 확정한 뒤, 적이 한 명만 반격하게 하세요.
    this_table: {split-wounds: {en: Wounds are placed one at a time., ko: 상처를 하나씩 따로 나눕니다.}}
    view: fight
    chance: [2, miss, miss, 1]
    offer: [arm, attack, reroll, tempt-fate, keep, hit]
    within: 6
    goal: [count fight.enemies == 1]
    solution: [attack, keep, hit who=b, hit who=b]
    mistakes:
      - {play: [arm who=dara weapon=knife], when: [state group.dara.weapon != pistol], reply: {en: "Without the pistol she does not roll first, so both enemies would strike.", ko: 권총이 없으면 먼저 굴리지 못해 적 둘이 모두 공격합니다.}}
      - {play: [attack, reroll die=1], when: [played reroll], reply: {en: "She may reroll, but the last roll stands. Her 2 was already enough.", ko: 다시 굴려도 되지만 마지막 결과를 써야 합니다. 2면 충분했습니다.}}
      - {play: [attack, keep, hit who=a], when: [played hit who=a], reply: {en: "Two wounds will not kill A, so both enemies would strike.", ko: 적 A는 상처 2로 죽지 않아 둘 다 공격하게 됩니다.}}
    hints:
      - {en: One enemy is already wounded., ko: 이미 다친 적이 있습니다.}
    done:
      en: B never rolled. Only now do Ivo and Enemy A roll, together.
      ko: 적 B는 굴려 보지도 못했습니다. 이제야 이보와 적 A가 동시에 굴립니다.
  - tell:
      en: Each shot discards **one ammo**, and that was the last.
      ko: 한 발마다 **탄약 1개**를 버리는데, 방금 것이 마지막이었습니다.
    rests_on: [combat.ammo, combat.firearms-first]
    do:
      en: Fight the next round, with Dara as well armed as she can be.
      ko: 다라를 최대한 무장시켜 다음 라운드를 싸우세요.
    position: {from: board-fight, state: {findings!: {pistol: 1, knife: 1}, group.dara.weapon: pistol}}
    view: fight
    chance: [2, 1, miss]
    offer: [arm who=dara, attack]
    goal: [played attack, state group.dara.weapon == knife]
    solution: [arm who=dara weapon=knife, attack]
    mistakes:
      - {play: [attack], reply: {en: "No ammo, no red die.", ko: 탄약이 없으면 빨간 주사위를 못 굴립니다.}}
      - {play: [arm who=dara weapon=none], reply: {en: She fights unarmed only if there is no other weapon., ko: 맨손은 다른 무기가 없을 때만입니다.}}
    hints:
      - {en: There is a knife in the findings., ko: 찾은 것들에 칼이 있습니다.}
    done:
      en: With a knife, she no longer rolls first.
      ko: 칼을 들면 먼저 굴리지 못합니다.
  - tell:
      en: Enemies use **no ammo tokens**. They fire until the die shows **out of ammo**, which here is never rerolled.
      ko: 적은 **탄약 토큰을 쓰지 않고** **탄약 없음** 면이 나올 때까지 쏩니다. 여기서는 그 면을 다시 굴리지 않습니다.
    predict:
      en: This enemy rolls it. What does he fight with next round?
      ko: 이 적이 그 면을 굴렸습니다. 다음 라운드에는 무엇으로 싸울까요?
    position: {from: board-fight, state: {fight.enemies!: {b: {weapon: pistol, spare: knife}}}}
    view: fight
    mark: ["enemy:b"]
    chance: [empty, miss, miss]
    play: [attack]
    answer: state fight.enemies.b.weapon
    options:
      - {is: pistol, say: {en: The pistol again, ko: 다시 권총}, reply: {en: It is not just a miss. The gun is empty for good., ko: 한 번 빗맞은 것이 아니라 총이 완전히 빈 것입니다.}}
      - {is: none, say: {en: His bare hands, ko: 맨손}, reply: {en: He has a second weapon., ko: 예비 무기가 있습니다.}}
      - {is: knife, say: {en: A knife, ko: 칼}}
    hints:
      - {en: Read his card., ko: 적의 카드를 읽어 보세요.}
    done:
      en: At the table, move his token to that weapon's row of the combat chart.
      ko: 실제로는 적 토큰을 전투 차트에서 그 무기의 줄로 옮깁니다.
  - tell:
      en: With a **rifle**, you may pay two ammo to shoot twice. An enemy always does.
      ko: "**자동 소총**은 탄약 2개로 두 발을 쏠 수 있습니다. 적은 언제나 두 발을 쏩니다."
    predict:
      en: You have no guns. How many dice are rolled before yours?
      ko: 우리에게는 총이 없습니다. 우리보다 먼저 굴리는 주사위는 몇 개일까요?
    position: {from: board-fight, state: {fight: {thugs: no, enemies.a: {weapon: rifle, spare: knife}}}}
    view: fight
    mark: ["enemy:a"]
    chance: [2, 2]
    play: [attack]
    answer: count dice
    options:
      - {is: 0, reply: {en: Enemy firearms roll first too., ko: 적의 화기도 먼저 굴립니다.}}
      - {is: 1, reply: {en: "He pays no ammo, and always takes both shots.", ko: 적은 탄약 없이 늘 두 발을 쏩니다.}}
      - 2
    hints:
      - {en: Each shot is one die., ko: 한 발이 주사위 하나입니다.}
    done:
      en: Four wounds before you can lift a hand. Think twice before facing a rifle.
      ko: 손도 쓰기 전에 상처 4입니다. 자동 소총 앞에서는 신중하세요.
  - tell:
      en: A hatchet or shotgun icon **kills at once**, but only with that very weapon.
      ko: 손도끼나 샷건 아이콘은 바로 그 무기로 굴렸을 때만 상대를 **즉시 죽입니다**.
    do:
      en: Both rolled the hatchet. Reroll the worthless one, keep the dice, and kill the enemy.
      ko: 둘 다 손도끼가 나왔습니다. 쓸모없는 쪽을 다시 굴리고 확정한 뒤 적을 쓰러뜨리세요.
    position: {from: board-fight, state: {findings.hatchet: 1, group: {dara: {weapon: hatchet}, ivo: {weapon: knife}}}, actions: [{do: attack, chance: [hatchet, hatchet, 1]}]}
    view: fight
    chance: [1]
    offer: [reroll, keep, hit]
    within: 4
    goal: [count fight.enemies == 0, played reroll die=2]
    solution: [reroll die=2, keep, hit who=a]
    mistakes:
      - {play: [reroll die=1], when: [played reroll die=1], reply: {en: Dara holds the hatchet. That was the killing roll., ko: 손도끼는 다라가 들고 있습니다. 그것이 즉사 굴림이었습니다.}}
      - {play: [reroll die=3], reply: {en: You never reroll an enemy's die., ko: 적의 주사위는 플레이어가 다시 굴리지 못합니다.}}
    hints:
      - {en: "Who is holding the knife?", ko: "칼을 든 사람은 누구인가요?"}
    done:
      en: One icon killed him, though his own wound still lands. Enemies can do the same to you.
      ko: 아이콘 하나로 죽였지만 적이 굴린 상처는 그대로 받습니다. 적도 같은 방법으로 우리를 죽일 수 있습니다.
