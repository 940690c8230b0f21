version: 1
order: 180
edition: 2
role: villain
title: {en: Clearing the river, ko: 타일 열 정리하기}
summary: {en: "Two ways to be rid of a tile: dredging and demobilizing.", ko: "타일을 없애는 두 가지 방법, 재구축과 철수를 배웁니다."}
minutes: 4
teaches: [dredge.remove, dredge.cost, demobilize.once]
position: {from: gang, state: {river: [brute, hound, croc, thug, gunman, event], villain: {reserve: 4, fatigue: 8}}}
steps:
  - tell:
      en: "At any time in your turn, you may **dredge** a neutralized tile out of the game. It is not an activation."
      ko: 빌런은 자기 턴에 언제든 무력화된 타일을 **재구축**으로 게임에서 뺄 수 있습니다. 활성화로 치지 않습니다.
    this_table:
      river-end: {en: "Neutralized tiles drift left, and clog the cheap places.", ko: 무력화된 타일은 왼쪽으로 밀려와 싼 자리를 막습니다.}
    view: river
    do: {en: Dredge the Brute tile., ko: 덩치 타일을 재구축하세요.}
    offer: [dredge]
    goal: [state gone has brute]
    solution: [dredge tile=brute]
    mistakes:
      - play: [dredge tile=hound]
        reply: {en: That was the Dog. The Brute is in the first place., ko: 그것은 맹견입니다. 덩치는 첫 번째 자리에 있습니다.}
    hints:
      - {en: Neutralized tiles are hatched., ko: 무력화된 타일은 빗금으로 표시됩니다.}
      - {en: Click the Brute tile., ko: 덩치 타일을 누르세요.}
    done:
      en: Every tile is a cube cheaper now. But 2 of your cubes left the game for good.
      ko: 모든 타일이 1씩 싸졌습니다. 하지만 큐브 2개가 게임에서 영영 빠졌습니다.

  - position:
      from: gang
      state: {river: [hound, croc, thug, gunman, event], gone: [brute], villain: {reserve: 9, fatigue: 1, lost: 2}}
    tell:
      en: "Each dredged tile costs **2 cubes, out of the game**. They come from fatigue, then from the action spaces, and last from reserve."
      ko: "재구축한 타일 하나마다 **큐브 2개를 게임에서 제거**합니다. 피로에서 먼저, 다음은 액션 칸, 마지막으로 리저브에서 뺍니다."
    view: river
    predict: {en: "You dredge the Dog tile. How many cubes stay in reserve?", ko: "맹견 타일을 재구축합니다. 리저브에는 몇 개가 남을까요?"}
    play: [dredge tile=hound]
    answer: state villain.reserve
    options:
      - {is: 7, reply: {en: The cube in fatigue goes first., ko: 피로의 큐브가 먼저 빠집니다.}}
      - 8
      - {is: 9, reply: {en: "Fatigue has only one, and the price is always two.", ko: 피로에는 하나뿐이고 비용은 항상 2개입니다.}}
    hints:
      - {en: Start with fatigue., ko: 피로부터 빼세요.}
      - {en: "One from fatigue, and one from reserve.", ko: "피로에서 1개, 리저브에서 1개입니다."}
    done: {en: "Dredge while fatigue has cubes, and your reserve is spared.", ko: 피로에 큐브가 있을 때 재구축하면 리저브를 지킬 수 있습니다.}

  - position:
      from: gang
      state: {river: [brute, hound, croc, thug, gunman, event], villain: {reserve: 1, fatigue: 11}}
    tell: {en: You may dredge as many tiles as you like., ko: 재구축은 몇 번이든 할 수 있습니다.}
    view: river
    do: {en: You have just 1 cube in reserve. Activate Killer Croc., ko: 리저브에 큐브가 1개뿐입니다. 킬러 크록을 활성화하세요.}
    offer: [dredge, activate tile=croc]
    goal: [state activated has croc]
    solution: [dredge tile=brute, dredge tile=hound, activate tile=croc]
    mistakes:
      - play: [activate tile=croc]
        reply: {en: In third place he costs 3. Clear the way., ko: 세 번째 자리에서는 비용이 3입니다. 앞을 치우세요.}
    hints:
      - {en: "Dredging is paid from fatigue, and you may do it more than once.", ko: "재구축 비용은 피로에서 내고, 여러 번 할 수 있습니다."}
      - {en: "Dredge both hatched tiles, then click Croc.", ko: 빗금 친 타일 둘을 재구축한 뒤 크록을 누르세요.}
    done:
      en: "Croc is loose, and you will play on with 8 cubes instead of 12."
      ko: 크록이 풀려났습니다. 대신 앞으로는 큐브 12개가 아니라 8개로 싸웁니다.

  - position:
      from: gang
      state: {gone: [brute], river: [thug, gunman, event, croc, hound], villain: {reserve: 5, fatigue: 5, lost: 2}}
      actions: [activate tile=event, event event=backup]
    tell:
      en: "The Brute tile was dredged, and the Dog tile is only neutralized. You have 3 reinforcement points, enough for any one figure."
      ko: 덩치 타일은 재구축했고 맹견 타일은 무력화만 되었습니다. 증원 포인트는 3점이라 어느 피규어든 비용은 충분합니다.
    rests_on: [dredge.remove]
    view: river
    predict: {en: "Whom can you not bring back?", ko: "데려올 수 없는 것은 누구일까요?"}
    which: "not can reinforce tile={}"
    options:
      - {is: thug, say: {en: A Thug, ko: 깡패}, reply: {en: Two thugs are still in the pool., ko: 캐릭터 풀에 깡패가 둘 남아 있습니다.}}
      - is: hound
        say: {en: A Dog, ko: 맹견}
        reply: {en: "A neutralized tile's figures can return, and revive it.", ko: "무력화된 타일의 피규어는 돌아올 수 있고, 타일도 살아납니다."}
      - {is: brute, say: {en: A Brute, ko: 덩치}}
    hints:
      - {en: "Whose tile has left the river?", ko: "타일 열에서 빠진 타일은 무엇인가요?"}
      - {en: Dredging is for ever., ko: 재구축은 되돌릴 수 없습니다.}
    done: {en: Dredge only what you will never want back., ko: 다시 쓸 일이 없는 타일만 재구축하세요.}

  - position: {from: gang, state: {river: [gunman, croc, thug, event]}}
    tell:
      en: "**Once a game** you may **demobilize** an elite or henchman tile that is not neutralized. It leaves with all its figures, for no cubes."
      ko: "**게임 중 한 번**, 무력화되지 않은 엘리트나 조직원 타일을 **철수**시킬 수 있습니다. 그 피규어도 모두 빠지며 큐브는 잃지 않습니다."
    rests_on: [dredge.cost]
    view: river
    do: {en: "Make Croc cheaper, for free.", ko: 큐브를 들이지 않고 크록의 비용을 낮추세요.}
    offer: [demobilize]
    goal: [fact tile-cost croc == 1]
    solution: [demobilize tile=gunman]
    mistakes:
      - {play: [demobilize tile=croc], reply: {en: A leader cannot be demobilized., ko: 리더는 철수할 수 없습니다.}}
      - play: [demobilize tile=thug]
        reply: {en: "The thugs were behind Croc, so he has not moved.", ko: 깡패는 크록 뒤에 있어서 크록의 자리는 그대로입니다.}
    hints:
      - {en: "Which tile is in front of him?", ko: "크록 앞에 있는 타일은 무엇인가요?"}
      - {en: Click the Gunman tile., ko: 총잡이 타일을 누르세요.}
    done:
      en: "You gave up one figure, and saved the 2 cubes that dredging it later would cost."
      ko: "피규어 하나를 포기하고, 나중에 재구축에 들었을 큐브 2개를 아꼈습니다."

  - position: {from: gang, state: {river: [brute, gunman, thug, croc, event], villain: {reserve: 2, fatigue: 10}}}
    tell: {en: "A new game. Croc costs 4, and you have 2 cubes in reserve.", ko: 새 게임입니다. 크록의 비용은 4인데 리저브에는 2개뿐입니다.}
    view: river
    do: {en: Activate Croc this turn., ko: 이번 턴에 크록을 활성화하세요.}
    offer: [dredge, demobilize, activate tile=croc]
    goal: [state activated has croc]
    solution: [dredge tile=brute, demobilize tile=gunman, activate tile=croc]
    mistakes:
      - play: [demobilize tile=gunman, demobilize tile=thug]
        when: [refused demobilize.once, state demobilized]
        reply:
          en: "You may demobilize only once a game. What else clears a place?"
          ko: "철수는 게임 중 한 번뿐입니다. 자리를 비울 다른 방법은 무엇일까요?"
    hints:
      - {en: "Two tiles in front of him must go, each in its own way.", ko: 앞의 타일 둘을 서로 다른 방법으로 치워야 합니다.}
      - {en: "Dredge the Brute, demobilize the Gunman, then activate Croc.", ko: "덩치는 재구축, 총잡이는 철수한 뒤 크록을 활성화하세요."}
    done:
      en: "Dredge the fallen, and demobilize the living. Both are for good."
      ko: "무력화된 타일은 재구축, 멀쩡한 타일은 철수입니다. 둘 다 되돌릴 수 없습니다."
