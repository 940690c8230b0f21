version: 1
order: 10
edition: 2
title: {en: A night in Gotham, ko: 고담의 하룻밤}
summary: {en: "Who you are, how a round goes and how a mission is won.", ko: "누가 누구인지, 라운드는 어떻게 흐르는지, 어떻게 이기는지 알아봅니다."}
minutes: 2
teaches: [round.order, round.end, round.objective]
position:
  from: museum
  state:
    round: 4
    done: [alarm]
    figures: {batman: vault, croc: gallery}
    river: [croc]
    heroes.batman: {reserve: 4, fatigue: 6}
steps:
  - tell:
      en: "You are Batman, in the last round of a mission. Killer Croc is at the door, and the Bomb is ticking. You have the energy for only one."
      ko: 나는 배트맨이고 미션은 마지막 라운드입니다. 킬러 크록이 문 앞에 와 있고 폭탄은 째깍거립니다. 남은 힘으로는 하나만 상대할 수 있습니다.
    view: board
    mark: [figure:croc, objective:bomb]
    do: {en: Click the one that wins the game., ko: "게임에서 이기려면 어느 쪽일까요? 눌러 보세요."}
    offer: [manipulate objective=bomb cubes=4, ranged foe=croc cubes=4]
    chance: [2, 2, 1, 2]
    goal: [state winner == heroes]
    solution: [manipulate figure=batman objective=bomb cubes=4]
    mistakes:
      - play: [ranged figure=batman foe=croc cubes=4]
        reply:
          en: "Croc reels, but the Bomb is still ticking. Fights alone win no mission."
          ko: 크록은 휘청이지만 폭탄은 그대로입니다. 싸움만으로는 미션을 이길 수 없습니다.
    hints:
      - {en: "What did Batman come here to do?", ko: "배트맨은 무엇을 하러 여기에 왔을까요?"}
      - {en: Click the Bomb., ko: 폭탄을 누르세요.}
    done:
      en: "The heroes win, with Croc still standing. Each mission sets its own **objectives**."
      ko: 크록이 멀쩡해도 영웅의 승리입니다. 이기는 조건인 **목표**는 미션마다 다릅니다.

  - position:
      from: museum
      state:
        round: 2
        phase: villain
        figures: {hacker: balcony, thug-1: lobby, croc: gallery}
        river: [hacker, thug, croc]
        villain: {reserve: 1, fatigue: 11}
      actions: [activate tile=hacker]
    tell:
      en: "The **heroes** are one team. One player is the **villain**, who runs the whole gang and has an objective too: here, the Radio."
      ko: "**영웅**들은 한 팀입니다. 한 명은 **빌런**이 되어 조직 전체를 움직입니다. 빌런에게도 목표가 있는데, 여기서는 송신기입니다."
    rests_on: [round.order]
    view: board
    do: {en: "Be the villain, and win with your Hacker.", ko: 빌런이 되어 해커로 승리하세요.}
    offer: [think, move]
    chance: [2, 1]
    goal: [state winner == villain]
    solution: [think figure=hacker objective=radio]
    mistakes:
      - play: [move figure=hacker to=stairs]
        when: [played move]
        reply: {en: The Hacker was already beside the Radio., ko: 해커는 이미 송신기 옆에 있었습니다.}
    hints:
      - {en: "The Hacker is on the Balcony. What else is there?", ko: "해커는 발코니에 있습니다. 그 옆에 무엇이 있나요?"}
      - {en: Click the Radio., ko: 송신기를 누르세요.}
    done: {en: So the heroes must watch the gang as well as the clock., ko: 그래서 영웅은 시간뿐 아니라 조직의 움직임도 살펴야 합니다.}

  - position: {from: museum, state: {figures: {thug-1: lobby, thug-2: stairs, croc: gallery}, river: [thug, croc]}}
    tell:
      en: "A **round** is one turn for all the heroes, and one for the villain. The mission's hourglass says who starts: blue for the heroes, white for the villain."
      ko: "한 **라운드**는 영웅 전체의 턴과 빌런의 턴입니다. 미션의 모래시계가 파란색이면 영웅이, 흰색이면 빌런이 먼저 합니다."
    view: board
    do: {en: Batman waits in the shadows. End the hero turn., ko: 배트맨은 어둠 속에서 기다립니다. 영웅 턴을 마치세요.}
    offer: [end-turn]
    goal: [state phase == villain]
    solution: [end-turn]
    reveal: board
    hints:
      - {en: The heroes' turn lasts until they choose to stop., ko: 영웅 턴은 영웅들이 그만둘 때 끝납니다.}
      - {en: Press “End the hero turn” under the board., ko: 보드 아래의 ‘영웅 턴 종료’를 누르세요.}
    done:
      en: It is still round 1. The round ends when the villain has played too.
      ko: 아직 1라운드입니다. 빌런까지 마쳐야 라운드가 끝납니다.

  - position: {from: museum, state: {round: 4, phase: villain, done: [alarm]}}
    tell:
      en: "This mission lasts 4 rounds, and the heroes need both the Alarm and the Bomb. Batman has beaten the whole gang, but left the Bomb."
      ko: "이 미션은 4라운드이고, 영웅은 경보기와 폭탄을 둘 다 처리해야 합니다. 배트맨은 조직을 모두 쓰러뜨렸지만 폭탄은 그대로입니다."
    view: board
    mark: [objective:alarm, objective:bomb]
    predict: {en: "Round 4 ends. Who wins?", ko: "4라운드가 끝납니다. 누가 이길까요?"}
    play: [end-turn]
    answer: state winner
    options:
      - is: heroes
        say: {en: The heroes, ko: 영웅}
        reply:
          en: Winning the fight is not winning the mission. The bomb is still ticking.
          ko: 싸움에서 이겨도 미션에서 이긴 것은 아닙니다. 폭탄이 남아 있습니다.
      - {is: villain, say: {en: The villain, ko: 빌런}}
      - is: none
        say: {en: Nobody yet, ko: 아직 아무도}
        reply: {en: There is no round 5. The game ends here., ko: 5라운드는 없습니다. 게임은 여기서 끝납니다.}
    hints:
      - {en: "What did the mission ask of the heroes?", ko: "미션이 영웅들에게 요구한 것은 무엇이었나요?"}
      - {en: Both objectives had to be done within 4 rounds., ko: 4라운드 안에 두 목표를 모두 달성해야 했습니다.}
    done:
      en: "The clock is on the villain's side, so keep your eye on the objectives."
      ko: 시간은 빌런의 편입니다. 목표에서 눈을 떼지 마세요.

  - position:
      from: museum
      state:
        round: 4
        done: [bomb]
        figures: {batman: gallery, thug-1: stairs, gunman-1: balcony}
        river: [thug, gunman]
        heroes.batman: {reserve: 3, fatigue: 7}
    tell:
      en: "The last round again, and only the Alarm is left. Click an area to walk there."
      ko: 다시 마지막 라운드이고 경보기만 남았습니다. 칸을 누르면 그리로 걸어갑니다.
    view: board
    do: {en: Win the mission., ko: 미션을 승리로 이끄세요.}
    offer: [move, ranged, think objective=alarm cubes=3, think objective=alarm cubes=1]
    chance: [2, 1, 1]
    goal: [state winner == heroes]
    solution: [move figure=batman to=office, think figure=batman objective=alarm cubes=3]
    within: 3
    mistakes:
      - play: [ranged figure=batman foe=gunman-1 cubes=3]
        when: [played ranged]
        reply:
          en: The gang is a distraction. That energy was needed for the Alarm.
          ko: 조직에 한눈을 팔았습니다. 그 힘은 경보기에 써야 했습니다.
      - play: [think figure=batman objective=alarm cubes=1]
        when: [refused]
        reply: {en: Batman must stand in the Alarm's area first., ko: 먼저 경보기가 있는 칸으로 가야 합니다.}
      - play: [move figure=batman to=office, think figure=batman objective=alarm cubes=1]
        when: [played think cubes=1]
        reply:
          en: "Too little effort. It is the last round, so spend all 3 cubes."
          ko: 힘이 모자랍니다. 마지막 라운드이니 큐브 3개를 다 쓰세요.
    hints:
      - {en: The Alarm is in the Office., ko: 경보기는 사무실에 있습니다.}
      - {en: "Click the Office, then the Alarm, and spend 3 cubes.", ko: 사무실을 누른 뒤 경보기를 누르고 큐브 3개를 쓰세요.}
    done: {en: "Gotham is safe. That took energy cubes, which come next.", ko: 고담을 지켰습니다. 방금 쓴 에너지 큐브는 다음 레슨에서 배웁니다.}
