version: 1
order: 80
title: {en: A clean shot, ko: 깨끗한 한 발}
summary:
  en: "What helps and spoils a shot: height, hindering and smoke."
  ko: "사격을 돕고 망치는 것들, 높이와 방해와 연막을 배웁니다."
minutes: 5
teaches: [ranged.height, hinder.menace, ranged.hindered, skill.smoke, melee.full-area]
position:
  from: lookout
  state: {figures: {batman: fountain, thug-1: steps}, river: [thug], heroes.batman: {reserve: 1, fatigue: 9}}
steps:
  - tell:
      en: "Shooting at a **lower** area adds one yellow die, however big the drop. In this step each die will show 1, and the thug has a defence of 1."
      ko: "더 **낮은** 칸을 쏘면 높이 차이와 상관없이 노랑 주사위 하나를 더 굴립니다. 이번에는 주사위가 모두 1이 나오고, 깡패의 방어는 1입니다."
    do: {en: "Neutralize the thug with a shot, using Batman's only cube.", ko: 배트맨의 하나뿐인 큐브로 깡패를 쏘아 무력화하세요.}
    offer: [move, ranged cubes=1]
    chance: [1, 1]
    goal: [state figures lacks thug-1]
    solution: [move figure=batman to=kiosk, ranged figure=batman foe=thug-1 cubes=1]
    mistakes:
      - {play: [ranged figure=batman foe=thug-1 cubes=1], reply: {en: One success only ties the defence. He needs a second die., ko: 성공 1로는 방어와 같을 뿐입니다. 주사위가 하나 더 필요합니다.}}
    hints:
      - {en: The move bonus of 2 pays for a small climb., ko: 이동 보너스 2점이면 낮은 곳에는 오를 수 있습니다.}
      - {en: "Climb onto the Kiosk, then shoot.", ko: 가판대에 올라간 뒤 쏘세요.}
    done: {en: High ground is a free die., ko: 높은 곳은 공짜 주사위 하나입니다.}
  - position:
      from: lookout
      state: {figures: {batman: fountain, robin: fountain, hound-1: fountain, thug-1: fountain}, river: [thug, hound], heroes.robin: {reserve: 4, fatigue: 5}}
    tell:
      en: "Enemies in your area **hinder** a shot. This time count **menace**, not size: the enemies' total minus your other allies'. A dog's menace is 2, and everyone else here has 1."
      ko: "같은 칸의 적은 사격을 **방해**합니다. 이번에는 크기가 아니라 **위협**을 셉니다. 적의 위협 합에서 본인을 뺀 아군의 위협 합을 뺍니다. 맹견의 위협은 2, 나머지는 모두 1입니다."
    predict: {en: "How much is Batman hindered?", ko: "배트맨이 받는 방해는 얼마일까요?"}
    answer: fact hindering batman
    options:
      - {is: 1, reply: {en: "Either you counted the dog as 1, or Batman as his own ally.", ko: 맹견을 1로 셌거나 배트맨 자신을 아군으로 셌습니다.}}
      - 2
      - {is: 3, reply: {en: "Robin's menace cancels one.", ko: 로빈의 위협이 하나를 상쇄합니다.}}
    hints:
      - {en: Add the dog and the thug first., ko: 맹견과 깡패부터 더하세요.}
      - {en: "3 from the enemies, minus 1 for Robin.", ko: 적의 3에서 로빈의 1을 뺍니다.}
    done: {en: "Size hinders feet, and menace hinders aim.", ko: "크기는 발을 묶고, 위협은 손을 떨게 합니다."}
  - position:
      from: lookout
      state: {figures: {thug-1: square, gunman-1: kiosk}, river: [thug, gunman], heroes.batman: {reserve: 4, fatigue: 6}}
    tell:
      en: "Hindering comes off the shot's **successes**. A thug with menace 1 is beside Batman, the gunman's defence is 1, and each die will again show 1."
      ko: "방해는 사격의 **성공** 수에서 뺍니다. 배트맨 옆에 위협 1인 깡패가 있고, 총잡이의 방어는 1이며, 주사위는 또 모두 1이 나옵니다."
    do: {en: Shoot down the gunman with as few cubes as will do., ko: 필요한 만큼만 큐브를 써서 총잡이를 쓰러뜨리세요.}
    offer: [ranged foe=gunman-1, keep]
    chance: [1, 1, 1, 1]
    goal: [state figures lacks gunman-1, state heroes.batman.reserve == 1]
    solution: [ranged figure=batman foe=gunman-1 cubes=3, keep]
    mistakes:
      - {play: [ranged figure=batman foe=gunman-1 cubes=2, keep], reply: {en: "The thug took one success, and the defence the other.", ko: "하나는 깡패의 방해에, 하나는 방어에 막혔습니다."}}
      - {play: [ranged figure=batman foe=gunman-1 cubes=4], reply: {en: "It worked, but three would have done.", ko: 성공했지만 3개로도 충분했습니다.}}
    hints:
      - {en: "He needs one success for the thug, one for the defence and one to wound.", ko: "방해에 하나, 방어에 하나, 부상에 하나가 필요합니다."}
      - {en: "Spend 3 cubes, and keep the dice.", ko: 큐브 3개를 쓰고 주사위를 확정하세요.}
    done:
      en: Only enemies beside the shooter hinder. Those beside the target do not.
      ko: 방해하는 것은 쏘는 쪽 칸의 적뿐입니다. 대상 옆의 적은 상관없습니다.
  - position: {from: lookout, state: {figures.hound-1: square, river: [hound], heroes.batman: {reserve: 1, fatigue: 9}}}
    tell:
      en: "**Melee is never hindered.** A dog with menace 2 and no defence is at Batman's throat, and his one die will show 2."
      ko: "**근접 공격은 방해받지 않습니다.** 위협 2에 방어가 없는 맹견이 배트맨에게 달려듭니다. 하나뿐인 주사위는 2가 나옵니다."
    do: {en: Neutralize the dog., ko: 맹견을 무력화하세요.}
    offer: [melee cubes=1, ranged cubes=1]
    chance: [2]
    goal: [state figures lacks hound-1]
    solution: [melee figure=batman foe=hound-1 cubes=1]
    mistakes:
      - {play: [ranged figure=batman foe=hound-1 cubes=1], reply: {en: "The dog hinders even a shot at itself: 2 minus 2 is nothing.", ko: 맹견은 자신을 향한 사격도 방해합니다. 2에서 2를 빼면 남는 것이 없습니다.}}
    hints:
      - {en: "Both attacks are legal. Which one loses successes?", ko: "두 공격 모두 가능합니다. 성공이 깎이는 쪽은 어느 것일까요?"}
      - {en: "Click the dog, and choose melee.", ko: 맹견을 누르고 근접 공격을 고르세요.}
    done: {en: "Up close, use your fists.", ko: 붙었을 때는 주먹을 쓰세요.}
  - position:
      from: lookout
      state: {figures.gunman-1: kiosk, river: [gunman], smoke: {square: 1, fountain: 1, quay: 1}, heroes.batman: {reserve: 2, fatigue: 8}}
    tell:
      en: "Each **smoke** token on the line takes one success from a shot. Both ends of the line count."
      ko: "시야선 위의 **연막** 토큰 하나마다 사격의 성공이 하나 줄어듭니다. 양 끝 칸도 포함합니다."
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
      state: {figures: {batman: pier, thug-1: boat, thug-2: boat, thug-3: kiosk}, river: [thug], smoke: {pier: 2}, heroes.batman: {reserve: 1, fatigue: 9}}
    tell:
      en: "One exception to melee's reach: you may strike into an **adjacent area in sight** if it is too **full** for you to enter."
      ko: "근접 공격 거리에는 예외가 하나 있습니다. **시야가 닿는 인접 칸**이 **꽉 차서** 들어갈 수 없다면 밖에서 칠 수 있습니다."
    do:
      en: The smoke would ruin any shot. Punch a thug without leaving the Pier.
      ko: 연막 때문에 사격은 소용없습니다. 잔교에 선 채로 깡패 하나를 때리세요.
    offer: [melee cubes=1]
    chance: [2]
    goal: [cites melee.full-area]
    solution: [melee figure=batman foe=thug-1 cubes=1]
    mistakes:
      - {play: [melee figure=batman foe=thug-3 cubes=1], reply: {en: "The Kiosk is next door, but it has room, so the exception does not apply.", ko: 가판대도 옆 칸이지만 자리가 남아 있어 예외가 아닙니다.}}
    hints:
      - {en: "Which neighbouring area has reached its limit?", ko: "점유 한계가 찬 옆 칸은 어디인가요?"}
      - {en: Click a thug in the Boat., ko: 보트의 깡패를 누르세요.}
    done: {en: Filling an area does not make a gang safe., ko: 칸을 꽉 채워도 안전하지는 않습니다.}
