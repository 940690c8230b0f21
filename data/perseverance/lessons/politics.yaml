version: 1
order: 40
title: {en: Dice of your own colour, ko: 내 색상 주사위}
summary: {en: "Politics wins you dice, and the Pub pays for them.", ko: 정치로 주사위를 늘리고 주점에서 그 덕을 봅니다.}
minutes: 4
teaches: [action.pub, action.politics-pool, action.politics-board]
position: midday
steps:
  - tell: {en: "The **Pub** gives 1 story, and 1 more for **each die of your colour**, in the pool or on the board.", ko: "**주점**에서는 스토리 1개를 받고, 풀이든 보드든 **내 색상 주사위 하나마다** 1개씩 더 받습니다."}
    predict: {en: "You take Pub 1 with the neutral Talk die. How much story do you gain?", ko: "중립 대화 주사위로 주점 1에 갑니다. 스토리를 몇 개 얻을까요?"}
    play: [place die=neutral-talk space=pub-1]
    answer: value action.pub
    options:
      - {is: 2, reply: {en: Blue dice on the board count as well as the one in the pool., ko: 풀뿐 아니라 보드의 파랑 주사위도 셉니다.}}
      - {is: 3, reply: {en: "Count the Blue dice in both places, and add 1 for the visit.", ko: 풀과 보드의 파랑 주사위를 모두 세고 기본 1개를 더하세요.}}
      - 4
    hints:
      - {en: Look for Blue in the pool and on the spaces., ko: 풀과 칸에서 파랑을 찾아보세요.}
      - {en: "One is in the pool, and two are on spaces.", ko: "풀에 하나, 칸에 둘 있습니다."}
    done: {en: 1 for the visit and 3 for your dice., ko: 기본 1개에 주사위 몫 3개입니다.}
  - tell: {en: "A die counts whether it is in the pool or placed. So using your own loses you nothing, and it will stand for you in that zone at the Assembly.", ko: "주사위는 풀에 있든 놓였든 똑같이 셉니다. 그러니 내 것을 써도 손해가 없고, 어셈블리에서는 그 구역의 내 세력이 됩니다."}
    do: {en: "Gain those 4 story, and leave a Blue die at the Pub.", ko: 스토리 4개를 얻으면서 주점에 파랑 주사위를 남기세요.}
    offer: [place space=pub-1|pub-2 die=neutral-talk|blue-talk]
    goal: [cites action.pub, played place die=blue-talk]
    solution: [place die=blue-talk space=pub-1]
    hints:
      - {en: Two dice show Talk., ko: 대화 주사위는 둘입니다.}
      - {en: "Click the Blue die, then Pub 1.", ko: 파랑 주사위를 누르고 주점 1을 누르세요.}
    mistakes:
      - play: [place die=neutral-talk space=pub-1]
        when: [played place die=neutral-talk]
        reply: {en: "The story is the same, but a neutral die stands for nobody.", ko: 스토리는 같지만 중립 주사위는 누구의 세력도 아닙니다.}
    done: {en: Still 4. The die that you have just placed counts too., ko: 여전히 4개입니다. 방금 놓은 주사위도 셉니다.}
  - position: midday
    tell:
      en: "**Politics** gets you more dice. Pay food to swap a **neutral die in the pool** for one of your colour. Then gain 1 follower for each of your dice, the new one included."
      ko: "**정치**는 내 주사위를 늘립니다. 음식을 내고 **풀의 중립 주사위**를 내 색상으로 바꾼 뒤, 새것을 포함한 내 주사위 하나마다 팔로워 1명을 얻습니다."
    do: {en: "Take Politics 1, then convert a die in the pool.", ko: 정치 1에 간 뒤 풀의 주사위 하나를 바꾸세요.}
    offer: [place space=politics-1 die=neutral-talk, convert]
    goal: [state players.blue.followers == 22]
    solution: [place die=neutral-talk space=politics-1, convert die=neutral-build]
    hints:
      - {en: Politics needs a Talk die first., ko: 정치에는 먼저 대화 주사위가 필요합니다.}
      - {en: "Click Politics 1, then any neutral die in the pool.", ko: 정치 1을 누르고 풀의 중립 주사위를 아무거나 누르세요.}
    mistakes:
      - play: [place die=neutral-talk space=politics-1, convert die=blue-talk]
        reply: {en: That one is yours already. Choose a neutral die., ko: 그건 이미 내 주사위입니다. 중립 주사위를 고르세요.}
    done: {en: "Four dice, so 4 followers. At the table, swap the die itself; here it keeps its face.", ko: "주사위가 넷이니 팔로워 4명입니다. 실제로는 주사위를 맞바꾸며, 여기서는 면을 그대로 둡니다."}
  - position: {from: midday, actions: [place die=neutral-talk space=politics-1]}
    tell: {en: Or pay food **and story** to convert a neutral die that is already **on the board**. That earns a flat 2 followers., ko: 또는 음식과 **스토리**를 내고 이미 **보드에 놓인** 중립 주사위를 바꿉니다. 이때는 팔로워를 딱 2명 얻습니다.}
    predict: {en: "You have 18 followers, and convert the die on Settle 2. How many have you then?", ko: "팔로워 18명인 상태에서 정착 2의 주사위를 바꿉니다. 몇 명이 될까요?"}
    mark: ["space:settle-2"]
    play: [claim space=settle-2]
    answer: state players.blue.followers
    options:
      - {is: 19, reply: {en: "One die changes, but the reward is 2.", ko: 바뀌는 주사위는 하나지만 보상은 2명입니다.}}
      - 20
      - {is: 22, reply: {en: Counting your dice is for the pool only., ko: 주사위 수만큼 받는 것은 풀에서 바꿀 때뿐입니다.}}
    hints:
      - {en: This die is not in the pool., ko: 이 주사위는 풀에 있지 않습니다.}
      - {en: The number of your dice does not matter., ko: 내 주사위 개수는 상관없습니다.}
    done: {en: "That is less than the pool's 4, but you know which zone the die stands in.", ko: "풀에서 바꿀 때의 4명보다 적지만, 주사위가 어느 구역에 있을지 확실합니다."}
  - position: {from: midday, state: {pool!: {neutral-talk: 1, red-gather: 2, red-build: 1, green-drill: 2, green-guard: 1}}}
    tell: {en: "Your rivals have been busy, and only one neutral die is left in the pool.", ko: 상대들이 부지런히 바꾼 탓에 풀에는 중립 주사위가 하나만 남았습니다.}
    do: {en: You have two dice. Get a third., ko: 지금 내 주사위는 둘입니다. 셋으로 늘리세요.}
    offer: [place space=politics-1 die=neutral-talk, convert, claim]
    goal: [fact dice blue == 3]
    solution: [place die=neutral-talk space=politics-1, claim space=settle-2]
    hints:
      - {en: "Once you place the Talk die, no neutral die is left in the pool.", ko: 대화 주사위를 놓고 나면 풀에는 중립 주사위가 없습니다.}
      - {en: "Take Politics 1, then click a neutral die on a space.", ko: 정치 1에 간 뒤 칸에 놓인 중립 주사위를 누르세요.}
    mistakes:
      - play: [place die=neutral-talk space=politics-1, convert die=red-build]
        when: [refused action.politics-pool]
        reply: {en: "A rival's die can be used, but never converted.", ko: 상대의 주사위는 쓸 수는 있어도 바꿀 수는 없습니다.}
      - play: [place die=neutral-talk space=politics-1, claim space=training-2]
        when: [refused action.politics-board]
        reply: {en: "On the board too, only a neutral die can change colour.", ko: 보드에서도 중립 주사위만 바꿀 수 있습니다.}
    done: {en: Each die that you win makes the Pub and Politics pay more., ko: 내 주사위가 늘수록 주점과 정치의 보상이 커집니다.}
