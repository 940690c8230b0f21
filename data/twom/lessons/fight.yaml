version: 1
edition: 2
order: 140
title: {en: A fight, ko: 전투}
summary: {en: "Both sides roll, both sides bleed, and you share out the wounds.", ko: "양쪽이 함께 굴리고 함께 다치며, 상처는 직접 나눕니다."}
minutes: 6
teaches: [combat.enemies, combat.arm, combat.round, combat.enemy-reroll, combat.fate-icon]
position: {from: board-fight, state: {storage.hatchet: 1, fight.enemies!: {b: {weapon: knife}}}}
steps:
  - tell:
      en: A robber has heard you. Each character may take **one weapon from the findings**.
      ko: 강도에게 들켰습니다. 캐릭터마다 **찾은 것들에 있는 무기 하나**를 들 수 있습니다.
    rests_on: [combat.enemies]
    do:
      en: Arm Dara, who has the better prowess.
      ko: 실력이 더 좋은 다라에게 무기를 주세요.
    view: fight
    offer: [arm who=dara]
    goal: [state group.dara.weapon == knife]
    solution: [arm who=dara weapon=knife]
    mistakes:
      - {play: [arm who=dara weapon=hatchet], reply: {en: The hatchet is in storage. That serves only for a fight at home., ko: 손도끼는 저장고에 있어서 집에서 싸울 때만 쓸 수 있습니다.}}
    hints:
      - {en: Click a weapon that came along., ko: 가져온 무기를 누르세요.}
    done:
      en: The robber's token gives his weapon by its letter, and his prowess by its number.
      ko: 강도의 무기는 적 토큰의 글자가, 실력은 숫자가 정합니다.
  - tell:
      en: Everyone rolls, and each icon is a wound. Enemies spend prowess only to reroll a **miss**.
      ko: 모두 굴리고, 아이콘 하나가 상처 1입니다. 적은 **빗맞았을 때만** 실력으로 다시 굴립니다.
    predict:
      en: The robber misses. His next rolls would be 1, then 2. How many wounds does he deal?
      ko: 강도가 빗맞혔습니다. 다시 굴리면 1, 그다음엔 2가 나옵니다. 상처를 몇 입힐까요?
    view: fight
    mark: ["enemy:b"]
    chance: [1, 1, miss, 1]
    play: [attack, keep]
    keep: yes
    answer: state dice.2.wounds
    options:
      - {is: 0, reply: {en: "He has prowess 1, so he rerolls the miss.", ko: 실력이 1이라 빗맞으면 다시 굴립니다.}}
      - 1
      - {is: 2, reply: {en: He never rerolls a hit., ko: 맞힌 결과는 다시 굴리지 않습니다.}}
    hints:
      - {en: He stops at his first hit., ko: 한 번 맞히면 거기서 멈춥니다.}
    done:
      en: Dara and Ivo rolled 1 each, and kept them.
      ko: 다라와 이보는 1씩 굴려 그대로 확정했습니다.
  - tell:
      en: "**You** share out the wounds, on both sides."
      ko: 양쪽의 상처를 모두 **플레이어가** 나눕니다.
    rests_on: [combat.enemies]
    do:
      en: Place all three wounds, and keep Dara unhurt.
      ko: 다라는 다치지 않게 상처 3개를 모두 나누세요.
    view: fight
    offer: [hit]
    goal: [state fight.step == ready, state group.dara.wounds == 0]
    solution: [hit who=b, hit who=b, hit who=ivo]
    mistakes:
      - {play: [hit who=dara], when: [played hit who=dara], reply: {en: The robber does not choose his target. You may give it to Ivo., ko: 맞을 사람은 강도가 정하지 않습니다. 이보가 받아도 됩니다.}}
    hints:
      - {en: "Click the robber twice, and Ivo once.", ko: "강도를 두 번, 이보를 한 번 누르세요."}
    done:
      en: An enemy dies at **3 wounds**, so one more will do it.
      ko: 적은 **상처 3**이면 죽으니 하나만 더 입히면 됩니다.
  - tell:
      en: All the wounds of a round land **at the same time**.
      ko: 한 라운드의 상처는 모두 **동시에** 들어갑니다.
    predict:
      en: Next round Dara kills him, and he rolls 2. How many wounds does your side take?
      ko: 다음 라운드에 다라가 강도를 죽이고, 강도는 2를 굴립니다. 우리 편은 상처를 몇 입을까요?
    view: fight
    chance: [1, miss, 2]
    play: [attack, keep, hit who=b]
    answer: state dice.2.wounds
    options:
      - {is: 0, reply: {en: Nobody goes first in a knife fight. His roll still counts., ko: 칼싸움에는 선후가 없습니다. 강도의 굴림도 유효합니다.}}
      - {is: 1, reply: {en: Your icons do not cancel his., ko: 우리 아이콘으로 적의 아이콘을 지우지는 못합니다.}}
      - 2
    hints:
      - {en: He strikes even as he falls., ko: 쓰러지면서도 공격합니다.}
    done:
      en: Even a fight that you win usually costs wounds.
      ko: 이기는 싸움에서도 대개 다칩니다.
  - tell:
      en: On any **§** face, choose a miss or a **fate card**, which acts only if it shows that die's colour.
      ko: 누구의 주사위든 **§** 면이 나오면 빗맞음과 **운명 카드** 중에서 고릅니다. 카드에 그 주사위 색이 있어야 효과가 납니다.
    do:
      en: Draw fate for Ivo only. Keep the dice, and finish the robber.
      ko: 이보의 §에만 운명 카드를 뽑으세요. 주사위를 확정하고 강도를 쓰러뜨리세요.
    position: {from: board-fight, state: {fight.enemies.a.wounds: 2}, actions: [{do: attack, chance: [miss, fate, fate]}]}
    view: fight
    chance: [mending, mending]
    offer: [tempt-fate, reroll, keep, hit]
    goal: [state fight == none, not played tempt-fate die=3]
    solution: [tempt-fate die=2, keep, hit who=a]
    mistakes:
      - {play: [tempt-fate die=3], when: [played tempt-fate die=3], reply: {en: "That was the robber's die, and fate has turned his miss into wounds.", ko: 강도의 주사위입니다. 빗맞음으로 끝날 것이 상처가 되었습니다.}}
      - {play: [reroll die=2], when: [played reroll die=2], reply: {en: "A reroll is allowed, but it gives up the §. Draw fate for it instead.", ko: 다시 굴려도 되지만 §를 포기하게 됩니다. 운명 카드를 뽑아 보세요.}}
      - {play: [keep], reply: {en: "Both § faces became misses, and the fight goes on.", ko: § 둘 다 빗맞음이 되어 싸움이 이어집니다.}}
    hints:
      - {en: "Click Ivo's die, and choose fate.", ko: 이보의 주사위를 누르고 운명을 고르세요.}
    done:
      en: Fate is a gamble. Read what the card's foot says for that colour.
      ko: 운명은 도박입니다. 카드 아래쪽에서 그 색의 내용을 읽고 따릅니다.
  - do:
      en: Place all five wounds so that Dara and Ivo both live, and only one enemy does.
      ko: 다라와 이보는 살고 적은 한 명만 남도록 상처 5개를 나누세요.
    position: {from: board-fight, state: {group: {dara: {wounds: 2}, ivo: {wounds: 1}}, fight.enemies!: {a: {weapon: knife, wounds: 2}, b: {weapon: knife}, c: {weapon: knife, wounds: 2}}}, actions: [{do: attack, chance: [1, 1, 1, 1, 1]}, keep]}
    view: fight
    offer: [hit]
    goal: [state fight.step == ready, count fight.enemies == 1, count group == 3]
    solution: [hit who=a, hit who=c, hit who=dara, hit who=ivo, hit who=ivo]
    mistakes:
      - {play: [hit who=b], when: [played hit who=b], reply: {en: That one needs three wounds. The others need one each., ko: 그 적은 상처 3이 필요합니다. 나머지 둘은 하나씩이면 됩니다.}}
      - {play: [hit who=dara, hit who=dara], when: [count group < 3], reply: {en: A character dies at the fourth wound., ko: 캐릭터는 네 번째 상처에 죽습니다.}}
    hints:
      - {en: The skull marks the wound that kills., ko: 해골 칸까지 차면 죽습니다.}
    done:
      en: Spread your own wounds, and finish off the weakest enemies.
      ko: 우리 상처는 고루 나누고, 적은 약한 쪽부터 쓰러뜨리세요.
