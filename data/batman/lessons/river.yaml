version: 1
order: 150
edition: 2
role: villain
title: {en: The villain's river, ko: 빌런의 타일 열}
summary:
  en: "The villain's energy, and choosing two tiles from a moving row."
  ko: "빌런의 에너지와, 흐르는 줄에서 타일 두 개를 고르는 법을 배웁니다."
minutes: 5
teaches: [villain.upkeep, river.cost, river.shift, villain.two-tiles, villain.effects]
position: {from: river, state: {phase: heroes, villain: {reserve: 1, fatigue: 9, spaces: {defence: 2}}}}
steps:
  - tell:
      en: "The villain has one stock of cubes, and no stance. At **upkeep**, spent cubes go to fatigue. Then the recovery value, here 5, moves to reserve."
      ko: "빌런은 조직 전체가 큐브를 같이 쓰고, 자세가 없습니다. **업킵** 때 쓴 큐브를 피로로 옮긴 뒤, 회복 수치(여기서는 5)만큼 리저브로 옮깁니다."
    view: river
    predict: {en: "Your turn begins. How many cubes will be in reserve?", ko: "빌런의 턴이 시작됩니다. 리저브는 몇 개가 될까요?"}
    play: [end-turn]
    keep: true
    answer: state villain.reserve
    options:
      - {is: 5, reply: {en: The cube that you saved is still there., ko: 남겨 둔 큐브도 그대로 있습니다.}}
      - 6
      - {is: 8, reply: {en: "The defence cubes go to fatigue, not to reserve.", ko: 방어에 쓴 큐브는 리저브가 아니라 피로로 갑니다.}}
    hints:
      - {en: Recovery adds to what is in reserve., ko: 회복한 큐브는 리저브에 있던 것에 더해집니다.}
      - {en: 1 and 5., ko: 1과 5입니다.}
    done: {en: Cubes that you do not spend carry over., ko: 쓰지 않은 큐브는 다음 턴으로 넘어갑니다.}

  - tell:
      en: "Your gang is a row of tiles, the **river**. To **activate** a tile, pay the cost above it, from reserve to fatigue."
      ko: "조직은 타일 한 줄, 곧 **타일 열**로 놓입니다. 타일을 **활성화**하려면 그 위에 적힌 비용만큼 큐브를 리저브에서 피로로 옮깁니다."
    view: river
    do: {en: "Activate the tile that costs 3, then finish it.", ko: 비용이 3인 타일을 활성화한 뒤 그대로 마치세요.}
    offer: [activate, done]
    goal: [played activate tile=hound, played done]
    solution: [activate tile=hound, done]
    mistakes:
      - {play: [activate tile=croc], reply: {en: Croc is at the dear end of the river., ko: 크록은 타일 열의 비싼 쪽 끝에 있습니다.}}
    hints:
      - {en: The cost is written above each place., ko: 비용은 자리마다 위에 적혀 있습니다.}
      - {en: "Click the Dog tile, then “Finish this tile”.", ko: 맹견 타일을 누른 뒤 ‘이 타일 마치기’를 누르세요.}
    done: {en: "The Dog tile went to the far end, where it now costs 8.", ko: 맹견 타일이 맨 끝으로 가서 이제 비용이 8입니다.}

  - tell:
      en: "An activated tile goes to the **end**, and the tiles behind it close up to the left."
      ko: "활성화한 타일은 **맨 끝**으로 가고, 그 뒤에 있던 타일은 왼쪽으로 당깁니다."
    view: river
    predict: {en: "If you activate the Thug next, which tile will then cost 2?", ko: "다음에 깡패를 활성화하면 어느 타일의 비용이 2가 될까요?"}
    play: [activate tile=thug]
    which: "fact tile-cost {} == 2"
    reveal: river
    options:
      - {is: thug, at: tile:thug, reply: {en: The Thug goes all the way to the end., ko: 깡패 타일은 맨 끝으로 갑니다.}}
      - is: gunman
        at: tile:gunman
        reply: {en: "The cost belongs to the place, and the Gunman slides to 1.", ko: "비용은 자리에 붙어 있고, 총잡이는 1로 당겨집니다."}
      - {is: brute, at: tile:brute}
      - {is: event, at: tile:event, reply: {en: Each tile slides just one place., ko: 타일은 한 자리씩만 당겨집니다.}}
    hints:
      - {en: The Thug leaves a gap at the front., ko: 깡패가 빠지면 맨 앞이 빕니다.}
      - {en: "Which tile costs 3 now?", ko: "지금 비용이 3인 타일은 무엇인가요?"}
    done: {en: Tiles that wait get cheaper., ko: 기다린 타일은 싸집니다.}

  - tell:
      en: "You may activate **up to two** tiles a turn: two, one or none. The Dog was your first."
      ko: "한 턴에 타일은 **2개까지** 활성화합니다. 하나만 해도, 안 해도 됩니다. 맹견이 첫 번째였습니다."
    view: river
    do:
      en: Activate the Thug tile and finish it. Then try the Gunman tile as a third.
      ko: 깡패 타일을 활성화하고 마치세요. 그다음 세 번째로 총잡이 타일을 눌러 보세요.
    offer: [activate, done]
    goal: [refused villain.two-tiles, count activated == 2]
    solution: [activate tile=thug, done, activate tile=gunman]
    mistakes:
      - play: [activate tile=viper]
        reply: {en: That costs more than your 3 cubes. Start with the Thug tile., ko: 남은 큐브 3개로는 모자랍니다. 깡패 타일부터 하세요.}
    hints:
      - {en: The Thug tile is first in the river., ko: 깡패 타일은 타일 열의 맨 앞에 있습니다.}
      - {en: "Click Thug, then “Finish this tile”, then Gunman.", ko: "깡패, ‘이 타일 마치기’, 총잡이 순서로 누르세요."}
    done:
      en: "You could afford it, but two is the limit. Keep the rest for defence."
      ko: 큐브가 남아도 2개가 끝입니다. 나머지는 방어에 쓰세요.

  - position:
      from: museum
      state: {mission: leak, figures.hacker: boiler, wounds: {hacker: 1}, river: [hacker]}
      actions: [end-turn]
    tell:
      en: "**You** choose the order of effects at the start or end of your turn. Your Hacker stands in gas, one wound from being neutralized."
      ko: 빌런 턴의 시작과 종료 효과는 **빌런**이 순서를 정합니다. 가스 속의 해커는 부상을 하나만 더 입으면 무력화됩니다.
    rests_on: [villain.upkeep, villain.two-tiles]
    view: board
    do: {en: "Choose the first effect, so that the Hacker survives.", ko: 해커가 살아남도록 먼저 처리할 효과를 고르세요.}
    offer: [resolve]
    goal: [state phase == villain, state figures has hacker]
    solution: [resolve effect=villain-aid]
    mistakes:
      - play: [resolve effect=villain-fumes]
        reply: {en: The second wound neutralized the Hacker before help came., ko: 치료받기 전에 두 번째 부상으로 무력화되었습니다.}
    hints:
      - {en: One more wound would be the end., ko: 부상을 하나만 더 입으면 끝입니다.}
      - {en: Heal first., ko: 치료부터 하세요.}
    done:
      en: "Upkeep, effects, up to two tiles, effects: that is the villain's turn."
      ko: "업킵, 시작 효과, 타일 2개까지, 종료 효과. 이것이 빌런의 턴입니다."

  - position: {from: river, state: {villain: {reserve: 9, fatigue: 3}}}
    tell:
      en: "A new turn, with 9 cubes. As they lie, the Brute and the Hacker cost 10 together."
      ko: 새 턴이고 큐브는 9개입니다. 지금 자리대로라면 덩치와 해커는 합쳐서 10입니다.
    view: river
    do: {en: Activate them both., ko: 둘 다 활성화하세요.}
    offer: [activate, done]
    goal: [state activated has brute, state activated has hacker]
    solution: [activate tile=brute, done, activate tile=hacker]
    mistakes:
      - play: [activate tile=hacker]
        reply: {en: "That costs 6 and leaves the Brute at 4, which is 10 in all.", ko: 6을 내고 나도 덩치는 그대로 4라서 모두 10이 듭니다.}
    hints:
      - {en: The first activation moves the river., ko: 첫 활성화가 타일 열을 움직입니다.}
      - {en: "Take the Brute first, so that the Hacker slides to 5.", ko: 덩치를 먼저 하면 해커가 5로 내려옵니다.}
    done: {en: The left tile first saves a cube., ko: 왼쪽 타일부터 하면 큐브 하나를 아낍니다.}
