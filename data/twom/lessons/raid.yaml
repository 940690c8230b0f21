version: 1
edition: 2
order: 110
title: {en: The night raid, ko: 야간습격}
summary: {en: Defend the house with whoever and whatever stayed in it., ko: 집에 남은 사람과 물건만으로 집을 지킵니다.}
minutes: 6
teaches: [raid.timing, raid.arm, raid.loss, raid.wounds, raid.defend, raid.crime-wave, combat.dice, combat.prowess]
position: board-raid
steps:
  - tell:
      en: The raid comes **before the scavengers return**. First, each guard may take one weapon from storage.
      ko: 습격은 **수집조가 돌아오기 전에** 일어납니다. 먼저 경계자마다 저장고의 무기를 하나씩 들 수 있습니다.
    rests_on: [combat.dice]
    do:
      en: Arm Dara, then draw the raid card.
      ko: 다라에게 무기를 주고 습격 카드를 뽑으세요.
    view: raid
    chance: [looters]
    offer: [arm, draw-raid]
    goal: [state group.dara.weapon == knife, played draw-raid]
    solution: [arm who=dara weapon=knife, draw-raid]
    mistakes:
      - {play: [arm who=dara weapon=hatchet], reply: {en: Ivo took the hatchet. It cannot be in two places on one night., ko: 손도끼는 이보가 가져갔습니다. 하룻밤에 두 곳에서 쓸 수는 없습니다.}}
      - {play: [draw-raid], reply: {en: Weapons come first. Once the card is up it is too late., ko: 무기가 먼저입니다. 카드를 뽑고 나면 늦습니다.}}
    hints:
      - {en: "Click the weapon that is at home, then the deck.", ko: 집에 있는 무기를 누른 다음 더미를 누르세요.}
    done:
      en: Bare hands roll the grey die, and a knife the better yellow one.
      ko: 맨손은 회색 주사위를, 칼은 더 좋은 노란 주사위를 굴립니다.
  - tell:
      en: "**Prowess** is how many times a guard may reroll. The **last roll stands**, even if it is worse."
      ko: "**실력**만큼 다시 굴릴 수 있습니다. 더 나빠지더라도 **마지막 결과**를 써야 합니다."
    do:
      en: Roll until Dara has 2 icons, and keep them.
      ko: 아이콘 2개가 나올 때까지 굴린 뒤 확정하세요.
    view: raid
    chance: [miss, 2, miss]
    offer: [defend, reroll, keep]
    goal: [state raid.step == blocking]
    solution: [defend, reroll die=1, keep]
    mistakes:
      - {play: [defend, keep], reply: {en: A miss prevents nothing. She had two rerolls., ko: 빗맞음으로는 아무것도 못 막습니다. 두 번까지 다시 굴릴 수 있었습니다.}}
      - {play: [defend, reroll die=1, reroll die=1], reply: {en: The 2 is gone. You cannot go back to an earlier roll., ko: 2가 사라졌습니다. 앞의 결과로 돌아갈 수는 없습니다.}}
    hints:
      - {en: Click a die to reroll it., ko: 주사위를 누르면 다시 굴립니다.}
    done:
      en: You need not use every reroll.
      ko: 재굴림을 다 쓸 필요는 없습니다.
  - tell:
      en: Each icon prevents **one loss or one wound**. These looters take the dearest things first.
      ko: 아이콘 하나가 **손실 1이나 상처 1**을 막습니다. 이 약탈자들은 비싼 것부터 가져갑니다.
    predict:
      en: Say you prevent both wounds. Your two raw food go. What is the third loss?
      ko: 상처 2를 막는다면 날음식 2개부터 빼앗깁니다. 세 번째 손실은 무엇일까요?
    view: raid
    mark: [storage]
    play: [block what=wound, block what=wound]
    answer: count storage.vegetable
    options:
      - {is: 1, say: {en: "The knife, worth 8", ko: 칼(가치 8)}, reply: {en: Dara is holding it. A guard's weapon is safe., ko: 다라가 들고 있습니다. 경계자의 무기는 안전합니다.}}
      - {is: 0, say: {en: "The vegetable, worth 5", ko: 야채(가치 5)}}
      - {is: 2, say: {en: "Ivo's can, worth 15", ko: 이보의 통조림(가치 15)}, reply: {en: Ivo's haul is not home yet., ko: 이보의 짐은 아직 집에 없습니다.}}
    hints:
      - {en: Raiders reach only what lies in storage., ko: 저장고에 놓인 것만 빼앗깁니다.}
    done:
      en: Weapons in hand and the findings are both out of their reach.
      ko: 손에 든 무기와 수집조가 찾은 것들은 빼앗기지 않습니다.
  - tell:
      en: Wounds that get through fall **on the guards** only.
      ko: 막지 못한 상처는 **경계자만** 나누어 입습니다.
    do:
      en: "Save food instead: spend both icons on losses, then place the wounds."
      ko: 이번에는 음식을 지켜 봅시다. 아이콘 2개로 손실을 막고 상처를 나누세요.
    this_table: {split-icons: {en: Icons are spent one at a time., ko: 아이콘을 하나씩 따로 씁니다.}}
    view: raid
    offer: [block, hit]
    goal: [state stage == crime, played block what=loss == 2]
    solution: [block what=loss, block what=loss, hit who=dara, hit who=dara]
    mistakes:
      - {play: [block what=loss, block what=loss, hit who=nela], when: [refused raid.wounds], reply: {en: Sleepers are never wounded in a raid., ko: 자는 사람은 습격에서 다치지 않습니다.}}
      - {play: [block what=loss, block what=loss, hit who=ivo], when: [refused raid.timing], reply: {en: Ivo is still across town., ko: 이보는 아직 밖에 있습니다.}}
    hints:
      - {en: "Click Losses twice, then the guard twice.", ko: "손실을 두 번, 경계자를 두 번 누르세요."}
    done:
      en: A second guard would have added a die and shared the wounds.
      ko: 경계자가 한 명 더 있었다면 주사위도 늘고 상처도 나눴을 것입니다.
  - tell:
      en: "After every raid comes the **crime wave**: shuffle in two red-cornered cards, raids or residents."
      ko: 습격 뒤에는 언제나 **범죄 발생**입니다. 빼 둔 빨간 모서리 카드(습격·거주자) 중 2장을 섞어 넣습니다.
    do:
      en: Dara is hurt. Keep tomorrow's raid from getting worse.
      ko: 다라가 다쳤습니다. 내일 습격이 더 거세지지 않게 하세요.
    this_table: {crime-pick: {en: You choose the mix., ko: 조합을 직접 고릅니다.}}
    view: day
    mark: [aside]
    offer: [crime-wave mix=raids|residents|both]
    goal: [played crime-wave mix=residents]
    solution: [crime-wave mix=residents]
    mistakes:
      - {play: [crime-wave mix=both], when: [played crime-wave mix=both|raids], reply: {en: "That is legal, but it puts a harder card in the raid deck.", ko: 그래도 되지만 습격 더미에 더 센 카드가 들어갑니다.}}
    hints:
      - {en: Residents are met only while scavenging., ko: 거주자는 수집 중에만 만납니다.}
    done:
      en: Now scavenging is more dangerous. Do this every night until no red card is left.
      ko: 대신 수집이 더 위험해졌습니다. 빨간 카드가 남아 있는 한 밤마다 합니다.
  - do:
      en: Two guards, and only one icon. Come through with nothing stolen and everyone alive.
      ko: 경계자는 둘인데 아이콘은 하나입니다. 아무것도 빼앗기지 않고 모두 살아남으세요.
    position: {from: board-raid, state: {group: {dara: {wounds: 3}, nela: {task: guard}}}, actions: [{do: draw-raid, chance: [scuffle]}, {do: defend, chance: [1, miss]}, keep]}
    view: raid
    offer: [block, hit]
    goal: [state stage == crime, played block what=loss, count group == 3]
    solution: [block what=loss, hit who=nela]
    mistakes:
      - {play: [block what=wound], reply: {en: "Nobody is hurt, but the food is gone.", ko: 다친 사람은 없지만 음식을 빼앗겼습니다.}}
      - {play: [block what=loss, hit who=dara], reply: {en: That was Dara's fourth wound. Any guard can take it., ko: 다라에게는 네 번째 상처입니다. 다른 경계자가 받아도 됩니다.}}
    hints:
      - {en: One of the guards can afford a wound., ko: 한 명은 상처를 입어도 괜찮습니다.}
    done:
      en: You choose which guard is hurt, whoever rolled.
      ko: 누가 굴렸든 다칠 경계자는 직접 고릅니다.
