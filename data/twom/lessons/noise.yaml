version: 1
edition: 2
order: 90
title: {en: Keeping quiet, ko: 소리를 죽이고}
summary: {en: "When to roll for noise, and what happens if you are heard.", ko: "소음 굴림을 언제 하는지, 들키면 어떻게 되는지 배웁니다."}
minutes: 4
teaches: [noise.track, noise.roll]
position: {from: board-exploring, state: {noise: 1, unknown: 12}}
steps:
  - tell:
      en: Noise starts each night at **1**, and cards move it up and down.
      ko: 소음은 밤마다 **1**에서 시작해 카드에 따라 오르내립니다.
    rests_on: [noise.roll]
    do:
      en: Turn up a card, and watch the track.
      ko: 카드를 펼치고 소음 트랙을 지켜보세요.
    view: night
    mark: [noise]
    chance: [glass]
    offer: [explore]
    goal: [state noise == 3]
    solution: [explore]
    hints:
      - {en: Click the unknown deck., ko: 미확인 더미를 누르세요.}
    done:
      en: Noise alone does nothing. You roll only when a card says **noise roll**.
      ko: 소음만으로는 아무 일도 없습니다. 카드에 **소음 굴림**이라고 적혀 있을 때만 굴립니다.
  - tell:
      en: In a noise roll, a d10 **at or below** the noise means that someone has heard you.
      ko: 소음 굴림에서 D10이 **소음 이하**로 나오면 누군가에게 들킵니다.
    predict:
      en: At noise 3, what is the lowest safe roll?
      ko: 소음이 3일 때, 들키지 않는 가장 낮은 눈은 얼마일까요?
    view: night
    settings: {totals: "no"}
    asks: [noise.roll]
    right: 4
    options:
      - {is: 1, at: "noise:1", reply: {en: It is the low rolls that are heard., ko: 낮은 눈이 나올 때 들킵니다.}}
      - {is: 2, at: "noise:2", reply: {en: It is the low rolls that are heard., ko: 낮은 눈이 나올 때 들킵니다.}}
      - {is: 3, at: "noise:3", reply: {en: A roll equal to the noise is heard too., ko: 소음과 같은 눈도 들킵니다.}}
      - {is: 4, at: "noise:4"}
      - {is: 5, at: "noise:5", reply: {en: "That is safe, but so is a lower roll.", ko: 안전하지만 더 낮은 눈도 괜찮습니다.}}
    hints:
      - {en: The roll must beat the noise., ko: 소음보다 높아야 합니다.}
    done:
      en: Each step of noise adds ten percent to the risk.
      ko: 소음이 1 오를 때마다 들킬 확률이 10%p 늘어납니다.
  - tell:
      en: When you are heard, noise goes **back to 1**, and you meet a resident.
      ko: 들키면 소음은 **1로 돌아가고** 거주자와 마주칩니다.
    predict:
      en: The next card says “Noise +1. Noise roll.” You roll 4. Where does the marker end up?
      ko: 다음 카드는 '소음 +1. 소음 굴림.'이고 4가 나왔습니다. 마커는 어디에 놓일까요?
    view: night
    chance: [stairs, 4, couple]
    play: [explore]
    keep: yes
    answer: state noise
    options:
      - {is: 1, at: "noise:1"}
      - {is: 3, at: "noise:3", reply: {en: The card raises the noise before you roll., ko: 굴리기 전에 소음부터 오릅니다.}}
      - {is: 4, at: "noise:4", reply: {en: "It rises to 4, and then a 4 is heard.", ko: 소음이 4로 오른 뒤 4가 나왔으니 들킵니다.}}
    hints:
      - {en: "Raise the noise first, then compare the roll.", ko: 소음을 먼저 올린 다음 눈과 비교하세요.}
    done:
      en: You were heard, and the frightened couple cost you three cards.
      ko: 들켰습니다. 겁먹은 부부를 만나 카드 3장을 잃었습니다.
  - tell:
      en: An encounter does not end the night.
      ko: 누군가와 마주쳐도 밤은 끝나지 않습니다.
    do:
      en: Explore two more cards.
      ko: 카드를 2장 더 탐색하세요.
    view: night
    chance: [glass, stairs, 5]
    offer: [explore]
    goal: [played explore == 2]
    solution: [explore, explore]
    hints:
      - {en: Click the unknown deck twice., ko: 미확인 더미를 두 번 누르세요.}
    done:
      en: Noise climbed to 4 again, but the roll was a 5. Nobody heard.
      ko: 소음이 다시 4까지 올랐지만 5가 나와 들키지 않았습니다.
  - tell:
      en: Another night. Noise is already 6.
      ko: 다른 날 밤, 소음은 벌써 6입니다.
    rests_on: [noise.roll]
    do:
      en: Get something out of the shed, with no risk of being heard.
      ko: 들킬 위험 없이 창고에서 물건을 꺼내세요.
    position: {from: board-exploring, state: {noise: 6, findings.lockpick: 1}, actions: [{do: explore, chance: [shed]}]}
    view: night
    chance: [sack, tins, 7, couple]
    offer: [choose]
    goal: [cites scavenge.findings, not cites noise.roll]
    solution: [choose option=pick]
    mistakes:
      - {play: [choose option=force], reply: {en: "That raises the noise, and then calls for a roll.", ko: 소음이 오르는 데다 소음 굴림까지 해야 합니다.}}
      - {play: [choose option=pass], reply: {en: High noise is no danger while no card asks for a roll., ko: 소음이 높아도 굴림이 없으면 위험하지 않습니다.}}
    hints:
      - {en: This time the lockpick came along., ko: 이번에는 자물쇠 핀을 챙겨 왔습니다.}
    done:
      en: However loud you have been, no roll means no encounter.
      ko: 아무리 시끄러웠어도 굴리지 않으면 들키지 않습니다.
