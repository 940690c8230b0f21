version: 1
order: 180
role: villain
title: {en: Clearing the river, ko: 타일 열 정리하기}
summary: {en: "Two ways to be rid of a tile: dredging and demobilizing.", ko: "타일을 없애는 두 가지 방법, 재구축과 철수를 배웁니다."}
minutes: 4
teaches: [dredge.remove, dredge.cost, demobilize.once]
position: {from: gang, state: {river: [brute, hound, croc, thug, gunman, event], villain: {reserve: 4, fatigue: 8}}}
steps:
  - tell:
      en: "As we read it, neutralized tiles drift left and clog the cheap places. At any time in your turn you may **dredge** them out of the game, as many as you like. It is not an activation."
      ko: "여기서는 무력화된 타일이 왼쪽으로 밀려와 싼 자리를 막는다고 봅니다. 자기 턴이라면 언제든, 몇 개든 **재구축**으로 게임에서 제거할 수 있습니다. 활성화로 치지 않습니다."
    view: river
    do: {en: Dredge the Brute tile., ko: 덩치 타일을 재구축으로 제거하세요.}
    offer: [dredge, activate tile=brute]
    goal: [state gone has brute]
    solution: [dredge tile=brute]
    mistakes:
      - {play: [activate tile=brute], reply: {en: "As we read it, a neutralized tile cannot be activated to get it out of the way.", ko: 여기서는 무력화된 타일을 활성화해서 뒤로 보낼 수 없다고 봅니다.}}
    hints:
      - {en: Neutralized tiles are hatched., ko: 무력화된 타일은 빗금으로 표시됩니다.}
      - {en: "Click the Brute tile, and choose to dredge.", ko: 덩치 타일을 누르고 재구축을 고르세요.}
    done:
      en: Every tile is a cube cheaper now. But 2 of your cubes left the game for good.
      ko: 모든 타일이 1씩 싸졌습니다. 하지만 큐브 2개가 게임에서 영영 빠졌습니다.
  - position: {from: gang, state: {river: [hound, croc, thug, gunman, event], gone: [brute], villain: {reserve: 9, fatigue: 1, lost: 2}}}
    tell:
      en: "Each dredged tile costs **2 cubes, out of the game**. They come from fatigue, then from the action spaces, and last from reserve."
      ko: "재구축한 타일 하나마다 **큐브 2개를 게임에서 제거**합니다. 피로에서 먼저, 다음은 액션 칸, 마지막으로 리저브에서 뺍니다."
    view: river
    predict:
      en: "With your cubes like this, you dredge the Dog tile. How many stay in reserve?"
      ko: "큐브가 이렇게 놓여 있을 때 맹견 타일을 재구축합니다. 리저브에는 몇 개가 남을까요?"
    play: [dredge tile=hound]
    answer: state villain.reserve
    options:
      - {is: 7, reply: {en: The cube in fatigue goes first., ko: 피로의 큐브가 먼저 빠집니다.}}
      - 8
      - {is: 9, reply: {en: "Fatigue has only one, and the price is always two.", ko: 피로에는 하나뿐이고 비용은 항상 2개입니다.}}
    hints:
      - {en: Start with fatigue., ko: 피로부터 빼세요.}
      - {en: "One from fatigue, and one from reserve.", ko: "피로에서 1개, 리저브에서 1개입니다."}
    done:
      en: "Dredge while fatigue has cubes, and your reserve is spared."
      ko: 피로에 큐브가 있을 때 재구축하면 리저브를 지킬 수 있습니다.
  - position: {from: gang, state: {river: [brute, hound, croc, thug, gunman, event], villain: {reserve: 1, fatigue: 11}}}
    view: river
    do: {en: You have just 1 cube in reserve. Activate Killer Croc., ko: 리저브에 큐브가 1개뿐입니다. 킬러 크록을 활성화하세요.}
    offer: [dredge, activate tile=croc]
    goal: [state activated has croc]
    solution: [dredge tile=brute, dredge tile=hound, activate tile=croc]
    mistakes:
      - {play: [activate tile=croc], reply: {en: In third place he costs 3. Clear the way., ko: 세 번째 자리에서는 비용이 3입니다. 앞을 치우세요.}}
    hints:
      - {en: "Dredging is paid from fatigue, and you may do it more than once.", ko: "재구축 비용은 피로에서 내고, 여러 번 할 수 있습니다."}
      - {en: "Dredge both hatched tiles, then click Croc.", ko: 빗금 친 타일 둘을 재구축한 뒤 크록을 누르세요.}
    done:
      en: "Croc is loose, and you will play on with 8 cubes instead of 12."
      ko: 크록이 풀려났습니다. 대신 앞으로는 큐브 12개가 아니라 8개로 싸웁니다.
  - position:
      from: gang
      state: {gone: [brute], villain: {reserve: 5, fatigue: 5, lost: 2}}
      actions: [activate tile=event, event event=backup]
    view: river
    predict:
      en: "Later you get 3 reinforcement points. Can you bring back a Brute, whose tile was dredged?"
      ko: "나중에 증원 포인트 3점을 받았습니다. 타일을 재구축한 덩치를 데려올 수 있을까요?"
    play: [reinforce tile=brute to=gate]
    answer: legal
    options:
      - {is: yes, reply: {en: That works for a neutralized tile. A dredged one is out of the game., ko: 무력화된 타일이라면 되지만 재구축한 타일은 게임에서 빠졌습니다.}}
      - no
    hints:
      - {en: "Is the Brute tile in the river?", ko: "덩치 타일이 타일 열에 있나요?"}
      - {en: Dredging is for ever., ko: 재구축은 되돌릴 수 없습니다.}
    done: {en: Dredge only what you will never want back., ko: 다시 쓸 일이 없는 타일만 재구축하세요.}
  - position: {from: gang, state: {river: [gunman, croc, thug, event]}}
    tell:
      en: "**Once a game** you may **demobilize** an elite or henchman tile that is not neutralized. It leaves with all its figures, and costs no cubes."
      ko: "**게임 중 한 번**, 무력화되지 않은 엘리트나 조직원 타일을 **철수**시킬 수 있습니다. 그 피규어도 모두 빠지며 큐브는 잃지 않습니다."
    view: river
    do: {en: Make Croc cheaper without losing or spending a cube., ko: 큐브를 쓰지도 잃지도 않고 크록의 비용을 낮추세요.}
    offer: [demobilize]
    goal: [fact tile-cost croc == 1]
    solution: [demobilize tile=gunman]
    mistakes:
      - {play: [demobilize tile=croc], reply: {en: A leader cannot be demobilized., ko: 리더는 철수할 수 없습니다.}}
      - {play: [demobilize tile=thug], reply: {en: "The thugs were behind Croc, so he has not moved.", ko: 깡패는 크록 뒤에 있어서 크록의 자리는 그대로입니다.}}
    hints:
      - {en: "Which tile is in front of him?", ko: "크록 앞에 있는 타일은 무엇인가요?"}
      - {en: Click the Gunman tile., ko: 총잡이 타일을 누르세요.}
    done:
      en: "You gave up one figure, and saved the 2 cubes that dredging it later would cost."
      ko: "피규어 하나를 포기하고, 나중에 재구축에 들었을 큐브 2개를 아꼈습니다."
