version: 1
order: 170
role: villain
title: {en: Calling for backup, ko: 증원 부르기}
summary: {en: "Neutralized tiles, the event tile and reinforcements.", ko: "무력화된 타일, 이벤트 타일, 증원을 배웁니다."}
minutes: 4
teaches: [neutral.tile, river.event, reinforce.spend, reinforce.entry, reinforce.revive]
position:
  from: gang
  state:
    phase: heroes
    figures.brute-1: crossing
    river: [brute, thug, gunman, event, croc]
    villain: {reserve: 0, fatigue: 12}
    heroes.batman: {reserve: 2, fatigue: 8}
steps:
  - tell:
      en: "When a tile's last figure leaves the map, the **tile is neutralized** and goes to the right end of the river. Batman is about to floor your only Brute."
      ko: "타일의 마지막 피규어가 지도에서 사라지면 **타일이 무력화**되어 타일 열의 오른쪽 끝으로 갑니다. 배트맨이 하나뿐인 덩치를 쓰러뜨리려 합니다."
    view: river
    predict: {en: "What will the Event tile cost afterwards?", ko: "그러고 나면 이벤트 타일의 비용은 얼마일까요?"}
    play: [melee figure=batman foe=brute-1 cubes=2]
    chance: [2, 2]
    answer: fact tile-cost event
    reveal: river
    options:
      - 3
      - {is: 4, reply: {en: The Brute tile does not stay where it is., ko: 덩치 타일은 그 자리에 있지 않습니다.}}
      - {is: 5, reply: {en: The gap closes to the left., ko: 빈자리는 왼쪽으로 메웁니다.}}
    hints:
      - {en: The Brute tile leaves the first place., ko: 덩치 타일이 첫 자리를 떠납니다.}
      - {en: Everything else moves one place left., ko: 나머지는 한 자리씩 왼쪽으로 갑니다.}
    done:
      en: "The tile is still in the river, and its figures wait in the character pool, with those that did not start on the map."
      ko: "타일은 열에 그대로 남습니다. 그 피규어는 셋업 때 지도에 놓지 않은 것들과 함께 캐릭터 풀에서 기다립니다."
  - position: losses
    tell:
      en: "The **event tile** is activated like any other. You must then resolve one of the mission's events, which usually gives **reinforcement points**."
      ko: "**이벤트 타일**도 다른 타일처럼 활성화합니다. 그러면 미션의 이벤트 하나를 반드시 수행하며, 보통 **증원 포인트**를 받습니다."
    view: river
    do: {en: Get 3 reinforcement points., ko: 증원 포인트 3점을 받으세요.}
    offer: [activate, event]
    goal: [count activation.points == 3]
    solution: [activate tile=event, event event=backup]
    mistakes:
      - {play: [activate tile=brute], reply: {en: "A neutralized tile has nobody to activate, and brings nobody back.", ko: "무력화된 타일은 활성화할 피규어가 없고, 누구를 데려오지도 못합니다."}}
      - {play: [activate tile=event, event event=breather], reply: {en: "That one gives cubes, but only 1 point.", ko: 그 이벤트는 큐브를 주지만 포인트는 1점뿐입니다.}}
    hints:
      - {en: Start with the yellow tile., ko: 노란 타일부터 누르세요.}
      - {en: Then choose “Backup”., ko: 그다음 ‘지원 요청’을 고르세요.}
    done: {en: That was one of your two tiles for the turn., ko: 이것도 이번 턴의 타일 2개 중 하나입니다.}
  - tell:
      en: "Spend the points at once on figures from the pool, at each tile's cost: 2 for a Brute, and 1 for a Thug or Gunman. They enter on the mission's **reinforcement areas**, marked ★."
      ko: "포인트는 즉시 캐릭터 풀의 피규어에 씁니다. 비용은 타일에 있으며 덩치는 2, 깡패와 총잡이는 1입니다. 피규어는 미션의 **증원 칸**(★)에 놓습니다."
    view: board
    do: {en: Bring back a Brute., ko: 덩치 하나를 다시 데려오세요.}
    offer: [reinforce]
    goal: [state figures has brute-1]
    solution: [reinforce tile=brute to=dock]
    within: 2
    mistakes:
      - {play: [reinforce tile=thug to=crossing], when: [refused reinforce.entry], reply: {en: Nobody drops in wherever you like. Use an area with a star., ko: 아무 데나 놓을 수는 없습니다. 별이 있는 칸을 쓰세요.}}
    hints:
      - {en: The Gate and the Dock are the reinforcement areas., ko: 증원 칸은 정문과 부두입니다.}
      - {en: "Click the Dock, and choose the Brute.", ko: 부두를 누르고 덩치를 고르세요.}
    done:
      en: "With a figure on the map, the Brute tile is active again."
      ko: 피규어가 돌아왔으므로 덩치 타일도 다시 액티브가 됩니다.
  - view: board
    predict:
      en: "One point is left. If you finish the tile now, can you spend that point later?"
      ko: "1점이 남았습니다. 지금 타일을 마치면 그 1점을 나중에 쓸 수 있을까요?"
    play: [done, reinforce tile=thug to=gate]
    answer: legal
    options:
      - {is: yes, reply: {en: Reinforcement points are not cubes. There is nowhere to keep them., ko: 증원 포인트는 큐브와 다릅니다. 모아 둘 수 없습니다.}}
      - no
    hints:
      - {en: "When must the points be spent?", ko: "포인트는 언제 써야 하나요?"}
      - {en: At once., ko: 받는 즉시입니다.}
    done: {en: Use it or lose it., ko: 쓰지 않으면 사라집니다.}
  - view: board
    do: {en: Put the last point to use., ko: 남은 1점을 쓰세요.}
    offer: [reinforce, done]
    goal: [played reinforce]
    solution: [reinforce tile=gunman to=gate]
    mistakes:
      - {play: [reinforce tile=brute to=gate], reply: {en: A second Brute costs 2., ko: 덩치를 하나 더 데려오려면 2점이 필요합니다.}}
      - {play: [done], reply: {en: That throws the point away., ko: 그러면 1점을 버리게 됩니다.}}
    hints:
      - {en: "Which figures cost 1?", ko: "비용이 1인 피규어는 무엇인가요?"}
      - {en: "Click the Gate, and choose a Gunman or a Thug.", ko: 정문을 누르고 총잡이나 깡패를 고르세요.}
    done: {en: The newcomers act when their own tiles are activated., ko: 새로 온 피규어는 자기 타일이 활성화될 때 행동합니다.}
