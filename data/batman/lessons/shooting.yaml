version: 1
order: 80
edition: 2
title: {en: A clean shot, ko: 깨끗한 한 발}
summary: {en: "What helps and spoils a shot: height, hindering and smoke.", ko: "사격을 돕고 망치는 것들, 높이와 방해와 연막을 배웁니다."}
minutes: 5
teaches: [ranged.height, hinder.menace, ranged.hindered, skill.smoke, melee.full-area]
position:
  from: lookout
  state: {figures: {batman: fountain, thug-1: steps}, river: [thug], heroes.batman: {reserve: 1, fatigue: 9}}
steps:
  - tell:
      en: "Shooting at a **lower** area adds one yellow die. Each die will show 1, and the thug's defence is 1."
      ko: "더 **낮은** 칸을 쏘면 노랑 주사위를 하나 더 굴립니다. 주사위는 모두 1이 나오고, 깡패의 방어는 1입니다."
    do: {en: Shoot down the thug with Batman's only cube., ko: 하나뿐인 큐브로 깡패를 쏘아 쓰러뜨리세요.}
    offer: [move, ranged cubes=1]
    chance: [1, 1]
    goal: [state figures lacks thug-1]
    solution: [move figure=batman to=kiosk, ranged figure=batman foe=thug-1 cubes=1]
    mistakes:
      - play: [ranged figure=batman foe=thug-1 cubes=1]
        reply: {en: One success only ties the defence. He needs a second die., ko: 성공 1로는 방어와 같을 뿐입니다. 주사위가 하나 더 필요합니다.}
    hints:
      - {en: The move bonus of 2 pays for a small climb., ko: 이동 보너스 2점이면 낮은 곳에는 오를 수 있습니다.}
      - {en: "Climb onto the Kiosk, then shoot.", ko: 가판대에 올라간 뒤 쏘세요.}
    done: {en: "High ground is one free die, however big the drop.", ko: "높이 차이가 얼마든, 높은 곳에서는 주사위 하나가 공짜입니다."}

  - position:
      from: lookout
      state:
        figures: {batman: fountain, robin: fountain, hound-1: fountain, thug-1: fountain}
        river: [thug, hound]
        heroes.robin: {reserve: 4, fatigue: 5}
    tell:
      en: "Enemies beside you **hinder** a shot by their **menace**, less that of your allies there. The dog's menace is 2; everyone else's is 1."
      ko: "같은 칸의 적은 **위협**만큼 사격을 **방해**하고, 그 칸의 다른 아군은 자기 위협만큼 방해를 줄입니다. 맹견의 위협은 2, 나머지는 1입니다."
    rests_on: [ranged.hindered, move.hindered]
    predict: {en: "How much is Batman hindered?", ko: "배트맨이 받는 방해는 얼마일까요?"}
    answer: fact hindering batman
    options:
      - is: 1
        reply: {en: "Either you counted the dog as 1, or Batman as his own ally.", ko: 맹견을 1로 셌거나 배트맨 자신을 아군으로 셌습니다.}
      - 2
      - {is: 3, reply: {en: Robin's menace cancels one., ko: 로빈의 위협이 하나를 상쇄합니다.}}
    hints:
      - {en: Add the dog and the thug first., ko: 맹견과 깡패부터 더하세요.}
      - {en: "3 from the enemies, minus 1 for Robin.", ko: 적의 3에서 로빈의 1을 뺍니다.}
    done: {en: "Size hinders feet, and menace hinders aim.", ko: "이동은 크기로, 사격은 위협으로 방해합니다."}

  - position:
      from: lookout
      state:
        figures: {thug-1: square, gunman-1: kiosk}
        river: [thug, gunman]
        heroes.batman: {reserve: 4, fatigue: 6}
    tell:
      en: "Hindering comes off the shot's **successes**. The thug's menace is 1, the gunman's defence is 1, and each die will show 1."
      ko: "방해는 사격의 **성공** 수에서 뺍니다. 깡패의 위협은 1, 총잡이의 방어는 1이고 주사위는 모두 1이 나옵니다."
    do: {en: "Shoot down the gunman, wasting no cube.", ko: 큐브를 낭비하지 말고 총잡이를 쓰러뜨리세요.}
    offer: [ranged foe=gunman-1, keep]
    chance: [1, 1, 1, 1]
    goal: [state figures lacks gunman-1, state heroes.batman.reserve == 1]
    solution: [ranged figure=batman foe=gunman-1 cubes=3, keep]
    mistakes:
      - play: [ranged figure=batman foe=gunman-1 cubes=2, keep]
        reply: {en: "The thug took one success, and the defence the other.", ko: "하나는 깡패의 방해에, 하나는 방어에 막혔습니다."}
      - play: [ranged figure=batman foe=gunman-1 cubes=4]
        reply: {en: "It worked, but three would have done.", ko: 성공했지만 3개로도 충분했습니다.}
    hints:
      - en: "He needs one success for the thug, one for the defence and one to wound."
        ko: "방해에 하나, 방어에 하나, 부상에 하나가 필요합니다."
      - {en: "Spend 3 cubes, and keep the dice.", ko: 큐브 3개를 쓰고 주사위를 확정하세요.}
    done:
      en: Only enemies beside the shooter hinder. Those beside the target do not.
      ko: 방해하는 것은 쏘는 쪽 칸의 적뿐입니다. 대상 옆의 적은 상관없습니다.

  - position:
      from: lookout
      state:
        figures.gunman-1: kiosk
        river: [gunman]
        smoke: {square: 1, fountain: 1, quay: 1}
        heroes.batman: {reserve: 2, fatigue: 8}
    tell:
      en: Each **smoke** token on the line takes one success from a shot. Both ends of the line count.
      ko: 시야선 위의 **연막** 토큰 하나마다 사격의 성공이 하나 줄어듭니다. 양 끝 칸도 포함합니다.
    predict:
      en: "Batman shoots at the gunman and rolls 4. How many successes are left?"
      ko: "배트맨이 총잡이를 쏘아 4가 나왔습니다. 성공은 몇 개 남을까요?"
    play: [ranged figure=batman foe=gunman-1 cubes=2]
    chance: [2, 2]
    answer: value dice.successes
    options:
      - {is: 1, reply: {en: The smoke on the Quay is not on the line., ko: 선착장의 연막은 선 위에 있지 않습니다.}}
      - 2
      - {is: 3, reply: {en: The smoke in his own area counts too., ko: 자기 칸의 연막도 셉니다.}}
    hints:
      - {en: "The line runs through the Square, the Fountain and the Kiosk.", ko: "선은 광장, 분수대, 가판대를 지납니다."}
      - {en: Two of those have smoke., ko: 그중 두 칸에 연막이 있습니다.}
    done: {en: "Smoke weakens a shot, but does not block sight.", ko: 연막은 사격을 약하게 할 뿐 시야를 막지는 않습니다.}

  - position:
      from: lookout
      state:
        figures: {batman: pier, thug-1: boat, thug-2: boat, thug-3: kiosk}
        river: [thug]
        smoke: {pier: 2}
        heroes.batman: {reserve: 1, fatigue: 9}
    tell:
      en: "Melee can reach into an **adjacent area in sight**, if that area is too **full** for you to enter."
      ko: "**시야가 닿는 인접 칸**이 **꽉 차서** 들어갈 수 없다면, 밖에서도 근접 공격을 할 수 있습니다."
    do:
      en: The smoke would ruin any shot. Punch a thug without leaving the Pier.
      ko: 연막 때문에 사격은 소용없습니다. 잔교에 선 채로 깡패 하나를 때리세요.
    offer: [melee cubes=1]
    chance: [2]
    goal: [cites melee.full-area]
    solution: [melee figure=batman foe=thug-1 cubes=1]
    mistakes:
      - play: [melee figure=batman foe=thug-3 cubes=1]
        reply:
          en: "The Kiosk is next door, but it has room, so the exception does not apply."
          ko: 가판대도 옆 칸이지만 자리가 남아 있어 예외가 아닙니다.
    hints:
      - {en: "Which neighbouring area has reached its limit?", ko: "점유 한계가 찬 옆 칸은 어디인가요?"}
      - {en: Click a thug in the Boat., ko: 보트의 깡패를 누르세요.}
    done: {en: Filling an area does not make a gang safe., ko: 칸을 꽉 채워도 안전하지는 않습니다.}

  - position:
      from: lookout
      state:
        figures: {batman: fountain, hound-1: fountain, gunman-1: steps}
        river: [hound, gunman]
        heroes.batman: {reserve: 2, fatigue: 8}
    tell:
      en: "**Melee is never hindered.** The dog has menace 2 and no defence. The gunman's defence is 1. Each die will show 1."
      ko: "**근접 공격은 방해받지 않습니다.** 맹견은 위협이 2이고 방어가 없으며, 총잡이의 방어는 1입니다. 주사위는 모두 1이 나옵니다."
    rests_on: [ranged.hindered]
    view: board
    do: {en: Neutralize both with Batman's 2 cubes., ko: 배트맨의 큐브 2개로 둘 다 무력화하세요.}
    offer: [move, melee, ranged, keep]
    chance: [1, 1, 1, 1]
    goal: [state figures lacks hound-1, state figures lacks gunman-1]
    solution:
      - melee figure=batman foe=hound-1 cubes=1
      - keep
      - move figure=batman to=kiosk
      - ranged figure=batman foe=gunman-1 cubes=1
    within: 5
    mistakes:
      - play: [ranged figure=batman foe=hound-1 cubes=1]
        when: [played ranged, state figures has hound-1]
        reply:
          en: "The dog hinders every shot, even one at itself. Use your fists first."
          ko: 맹견은 자기를 향한 사격까지 모두 방해합니다. 먼저 주먹을 쓰세요.
      - play: [melee figure=batman foe=hound-1 cubes=1, keep, ranged figure=batman foe=gunman-1 cubes=1]
        when: [value wound.amount == 0]
        reply:
          en: "One die only ties the defence. Where can he get a second for free?"
          ko: "주사위 하나로는 방어와 같을 뿐입니다. 공짜 주사위를 얻을 곳은 어디일까요?"
    hints:
      - {en: Deal with the dog first. The gunman then takes two dice., ko: 맹견부터 처리하세요. 총잡이에게는 주사위가 2개 필요합니다.}
      - {en: "Punch the dog with 1 cube, climb the Kiosk, and shoot.", ko: "큐브 1개로 맹견을 때리고, 가판대에 올라가 쏘세요."}
    done: {en: "Clear your own area, take the high ground, then shoot.", ko: "곁의 적을 치우고, 높은 곳에 오른 다음 쏘세요."}
