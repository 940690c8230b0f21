version: 1
edition: 2
order: 40
title: {en: Dice of your own colour, ko: 내 색상 주사위}
summary: {en: "Politics wins you dice, and the Pub pays for them.", ko: 정치로 주사위를 늘리고 주점에서 그 덕을 봅니다.}
minutes: 4
teaches: [action.pub, action.politics-pool, action.politics-board]
position: midday
steps:
  - tell:
      en: The **Pub** gives 1 story, and 1 more for **each die of your colour**, in the pool or on the board.
      ko: "**주점**에서는 스토리 1개를 받고, 풀이든 보드든 **내 색상 주사위 하나마다** 1개씩 더 받습니다."
    predict: {en: "How much story would it give you?", ko: "지금 가면 스토리를 몇 개 받을까요?"}
    play: [place die=neutral-talk space=pub-1]
    answer: value action.pub
    options:
      - {is: 2, reply: {en: Blue dice on the board count too., ko: 보드에 놓인 파랑 주사위도 셉니다.}}
      - {is: 3, reply: {en: "Count the Blue dice in both places, and add 1 for the visit.", ko: 풀과 보드의 파랑 주사위를 모두 세고 기본 1개를 더하세요.}}
      - 4
    hints:
      - {en: "One Blue die is in the pool, and two are on spaces.", ko: "파랑 주사위는 풀에 하나, 칸에 둘 있습니다."}
    done: {en: "The more dice you own, the better the Pub.", ko: 내 주사위가 많을수록 주점이 쏠쏠합니다.}
  - tell:
      en: A die of yours on a space also counts for you when that zone is scored.
      ko: 칸에 놓인 내 색상 주사위는 그 구역의 점수를 낼 때도 내 몫으로 셉니다.
    rests_on: [assembly.presence]
    do: {en: "Gain those 4 story, and leave your colour at the Pub.", ko: 스토리 4개를 받으면서 주점에 내 색상을 남기세요.}
    offer: [place space=pub-1|pub-2 die=neutral-talk|blue-talk]
    goal: [cites action.pub, played place die=blue-talk]
    solution: [place die=blue-talk space=pub-1]
    hints:
      - {en: "Two dice show :talk:, and one is yours.", ko: ":talk: 면의 주사위는 둘이고, 하나는 내 것입니다."}
    mistakes:
      - play: [place die=neutral-talk space=pub-1]
        when: [played place die=neutral-talk]
        reply: {en: "The story is the same, but a neutral die counts for nobody.", ko: 스토리는 같지만 중립 주사위는 누구의 몫도 아닙니다.}
    done: {en: Still 4. The die that you have just placed counts too., ko: 여전히 4개입니다. 방금 놓은 주사위도 셉니다.}
  - position: midday
    tell:
      en: At **Politics**, pay 1 food to swap a neutral die **in the pool** for one of yours.
      ko: "**정치**에서는 음식 1개를 내고 **풀의** 중립 주사위를 내 색상으로 바꿉니다."
    do: {en: "Take Politics, then click a die to win over.", ko: "정치 칸에 간 뒤, 내 것으로 바꿀 주사위를 누르세요."}
    offer: [place space=politics-1|politics-2 die=neutral-talk, convert]
    goal: [fact dice blue == 4]
    solution: [place die=neutral-talk space=politics-1, convert die=neutral-build]
    hints:
      - {en: "Put the white Talk die on Politics, then click any white die in the pool.", ko: "흰 대화 주사위를 정치에 놓고, 풀의 흰 주사위를 아무거나 누르세요."}
    mistakes:
      - play: [place die=neutral-talk space=politics-1, convert die=blue-talk]
        reply: {en: That one is yours already. Choose a neutral die., ko: 그건 이미 내 주사위입니다. 중립 주사위를 고르세요.}
    done:
      en: "It also pays 1 follower for each of your dice, the new one included: 4."
      ko: 새것까지 포함해 내 주사위 하나마다 팔로워도 1명씩, 모두 4명을 받았습니다.
  - position:
      from: midday
      state: {pool: {neutral-build: null, blue-build: 1}}
      actions: [place die=blue-talk space=politics-1]
    predict:
      en: Now you own four dice, and win over another in the pool. How many followers does that bring?
      ko: 이제 내 주사위는 넷입니다. 풀의 주사위를 하나 더 바꾸면 팔로워를 몇 명 받을까요?
    mark: ["die:neutral-guard"]
    play: [convert die=neutral-guard]
    answer: value action.politics-pool
    options:
      - {is: 1, reply: {en: "Every die of yours pays, not only the new one.", ko: 새 주사위만이 아니라 내 주사위를 모두 셉니다.}}
      - {is: 4, reply: {en: The new die counts too., ko: 방금 바꾼 주사위도 셉니다.}}
      - 5
    hints:
      - {en: "Swap first, and count afterwards.", ko: 먼저 바꾸고 나서 세세요.}
    done: {en: Each visit pays more than the last., ko: 갈 때마다 받는 팔로워가 늘어납니다.}
  - position: {from: midday, actions: [place die=neutral-talk space=politics-1]}
    tell:
      en: Or pay food **and story** for a neutral die already **on the board**. That earns a flat 2 followers.
      ko: 음식에 **스토리**까지 내면 이미 **보드에 놓인** 중립 주사위도 바꿉니다. 이때 팔로워는 2명으로 고정입니다.
    rests_on: [action.politics-pool]
    do: {en: Make one more die in Expansion yours., ko: 확장 구역의 주사위 하나를 내 것으로 만드세요.}
    offer: [claim, convert]
    goal: [played claim]
    solution: [claim space=settle-2]
    hints:
      - {en: Click a white die on a space., ko: 칸에 놓인 흰 주사위를 누르세요.}
    mistakes:
      - play: [convert die=neutral-build]
        when: [played convert]
        reply: {en: "More followers, but that die is still in the pool.", ko: "팔로워는 더 받지만, 그 주사위는 아직 풀에 있습니다."}
    done:
      en: Fewer followers than the pool would pay, but you know which zone the die is in.
      ko: 팔로워는 풀에서 바꿀 때보다 적지만, 주사위가 어느 구역에 있을지 확실합니다.
  - position: {from: midday, state: {pool!: {neutral-talk: 1, red-gather: 2, red-build: 1, green-drill: 2, green-guard: 1}}}
    do:
      en: "Your rivals own nearly the whole pool. You have two dice: get a third."
      ko: 풀은 거의 다 상대들의 주사위입니다. 둘뿐인 내 주사위를 셋으로 늘리세요.
    offer: [place space=politics-1|politics-2|pub-1 die=neutral-talk, convert, claim]
    goal: [fact dice blue == 3]
    solution: [place die=neutral-talk space=politics-1, claim space=settle-2]
    hints:
      - {en: "Once you place the Talk die, no neutral die is left in the pool.", ko: 대화 주사위를 놓고 나면 풀에는 중립 주사위가 없습니다.}
      - {en: "Take Politics, then click a white die on a space.", ko: 정치에 간 뒤 칸에 놓인 흰 주사위를 누르세요.}
    mistakes:
      - play: [place die=neutral-talk space=politics-1, convert die=red-build]
        when: [refused action.politics-pool]
        reply: {en: "A rival's die can be used, but never won over.", ko: 상대의 주사위는 쓸 수는 있어도 바꿀 수는 없습니다.}
      - play: [place die=neutral-talk space=politics-1, claim space=training-2]
        when: [refused action.politics-board]
        reply: {en: "On the board too, only a neutral die can change colour.", ko: 보드에서도 중립 주사위만 바꿀 수 있습니다.}
      - play: [place die=neutral-talk space=pub-1]
        reply: {en: "The Pub counts your dice, but gives you none.", ko: "주점은 내 주사위를 셀 뿐, 늘려 주지는 않습니다."}
    done: {en: "Neutral dice run out, so go to Politics early.", ko: 중립 주사위는 점점 줄어드니 정치에는 일찍 가세요.}
