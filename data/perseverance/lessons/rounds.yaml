version: 1
edition: 2
order: 120
title: {en: From round to round, ko: 다음 라운드와 게임 끝}
summary: {en: "Ties, the new pool, and when the game ends.", ko: "동점 처리와 새 풀, 게임이 끝나는 때를 배웁니다."}
minutes: 5
teaches: [assembly.ties, assembly.reset, assembly.carry, turn.next, game.length, game.length-two]
position: {from: assembly, state: {settlements.sustenance: [red, blue, red, red]}}
steps:
  - tell: {en: Agree on **ties** before you play., ko: "**동점** 처리는 시작 전에 정해 두세요."}
    this_table:
      zone-tie: {en: players tied for first each get half a reward., ko: 공동 1순위는 각자 보상을 절반만 받습니다.}
    view: board
    predict: {en: "In which zone is first place tied?", ko: "1순위가 동점인 구역은 어디일까요?"}
    play: [choose reward=votes]
    which: fact firsts {} > 1
    options:
      - {is: sustenance, at: "zone:sustenance", say: {en: Sustenance, ko: 생계 구역}}
      - {is: military, at: "zone:military", say: {en: Military, ko: 군사 구역}, reply: {en: "Nobody has any presence there, so nobody is first.", ko: 그곳에는 세력이 있는 사람이 없어 1순위도 없습니다.}}
      - {is: expansion, at: "zone:expansion", say: {en: Expansion, ko: 확장 구역}, reply: {en: "With the dice, Red has 5 to your 3.", ko: "주사위까지 세면 빨강이 5, 내가 3입니다."}}
      - {is: protection, at: "zone:protection", say: {en: Protection, ko: 보호 구역}, reply: {en: Only Green is present there. Your soldier and wall do not count., ko: 그곳에는 초록뿐입니다. 내 군인과 벽은 세력이 아닙니다.}}
    reveal: assembly
    hints:
      - {en: Count dice and leaders as well as settlements., ko: 정착지뿐 아니라 주사위와 리더도 세세요.}
    done:
      en: Three each, so your 4 votes became 2. One more piece would have doubled them.
      ko: 3 대 3이라 내 4표가 2표로 줄었습니다. 조각이 하나만 더 있었으면 다 받았을 것입니다.
  - position: closing
    tell:
      en: The Assembly is scored. Now **all the dice** are collected, and rolled into a new pool.
      ko: 어셈블리의 계산이 끝났습니다. 이제 **주사위를 모두** 거두어 굴려서 새 풀을 만듭니다.
    view: board
    predict: {en: "How many dice will it have?", ko: "새 풀의 주사위는 몇 개일까요?"}
    chance: &rolled [gather, talk, drill, build, guard, gather, gather, scout, drill, talk, build, guard]
    play: [adjourn]
    answer: value assembly.reset
    options:
      - {is: 7, reply: {en: The coloured dice come back too., ko: 색상 주사위도 거둡니다.}}
      - 12
      - {is: 13, reply: {en: "The star is your leader, not a die.", ko: 별은 주사위가 아니라 리더입니다.}}
    hints:
      - {en: "Count every die on the spaces, of any colour.", ko: 칸에 놓인 주사위를 색상과 상관없이 모두 세세요.}
    done: {en: "As many as before, with new faces.", ko: 개수는 그대로이고 면만 새로 나옵니다.}
  - view: assembly
    tell:
      en: Votes are cleared. Settlements, defences, dinosaurs, influence and the dice that you won over all stay.
      ko: 표는 없어집니다. 정착지, 방어 시설, 공룡, 영향력, 내 색상으로 바꾼 주사위는 그대로 남습니다.
    do: {en: "Start round 2, and watch what changes.", ko: 2라운드를 시작하고 무엇이 바뀌는지 보세요.}
    chance: *rolled
    offer: [adjourn, count-votes]
    goal: [state round == 2]
    solution: [adjourn]
    hints:
      - {en: Click the gavel., ko: 망치를 누르세요.}
    mistakes:
      - play: [count-votes]
        reply: {en: The votes have been paid. They count only once., ko: 표는 이미 계산했습니다. 한 번만 셉니다.}
    done:
      en: Your leader is home too. Green played last, so you are next.
      ko: 리더도 돌아왔습니다. 초록이 마지막이었으니 다음은 내 차례입니다.
  - view: board
    tell:
      en: Every space is open again, but the presence that your dice gave you has gone with them.
      ko: 칸은 모두 다시 열렸지만, 주사위로 얻은 세력도 함께 사라졌습니다.
    rests_on: [assembly.reset, assembly.carry, assembly.presence]
    do: {en: "Draw level with Red in Sustenance, and gain food.", ko: 음식을 얻으면서 생계 구역에서 빨강을 따라잡으세요.}
    offer: [place space=rations-1|supply-1 die=blue-gather|neutral-gather, place die=blue-talk space=pub-1|rations-1]
    goal: [fact presence sustenance blue == 2, cites action.rations]
    solution: [place die=blue-gather space=rations-1]
    hints:
      - {en: "It takes a die of your own colour, at Rations.", ko: 내 색상 주사위를 배급에 놓아야 합니다.}
    mistakes:
      - play: [place die=neutral-gather space=rations-1]
        reply: {en: "Food, but a neutral die is nobody's presence.", ko: 음식은 얻었지만 중립 주사위는 누구의 세력도 아닙니다.}
      - play: [place die=blue-gather space=supply-1]
        when: [played place space=supply-1]
        reply: {en: Supply is in Expansion., ko: 보급은 확장 구역에 있습니다.}
      - play: [place die=blue-talk space=pub-1]
        reply: {en: "You are level, but the Pub gives no food.", ko: 따라잡기는 했지만 주점은 음식을 주지 않습니다.}
    done:
      en: Dice count for one Assembly. Settlements count at every one.
      ko: 주사위는 그 라운드에만, 정착지는 어셈블리마다 세력이 됩니다.
  - position:
      from: duel
      state: {phase: draft, dice.pub-1: null, pool: {blue-talk: 1}, settlements.sustenance: [red, blue, red]}
    tell:
      en: The game ends after the **third** Assembly, or with two players the second. This is your last turn, and Red holds 2 votes.
      ko: 게임은 **세 번째** 어셈블리 뒤에, 2인이면 두 번째 뒤에 끝납니다. 지금이 마지막 차례이고 빨강은 2표가 있습니다.
    rests_on: [game.length]
    view: board
    do: {en: "Take Sustenance from Red, then the vote, and win.", ko: 생계 구역을 빼앗고 투표에서 이겨 역전하세요.}
    offer:
      - place space=pub-1|pub-2|training-4
      - lead space=pub-1|pub-2|salvage-2
      - defend column=sustenance-1|sustenance-2
      - choose
      - count-votes
      - adjourn
    goal: [state phase == over, fact winner == blue]
    solution: [place die=blue-talk space=pub-1, lead space=pub-2, choose reward=votes, count-votes, adjourn]
    hints:
      - {en: Red leads Sustenance 3 to 2. Both your die and your leader can go there., ko: 생계 구역은 빨강이 3 대 2로 앞섭니다. 주사위도 리더도 그곳에 갈 수 있습니다.}
      - {en: "Put both at the Pub. Then take votes, count them, and end the Assembly.", ko: "둘 다 주점에 놓으세요. 그다음 투표를 고르고, 표를 세고, 어셈블리를 마치세요."}
    mistakes:
      - play: [place die=blue-talk space=training-4]
        reply: {en: "That die counts in Military, where there are no settlements.", ko: 그 주사위는 정착지가 없는 군사 구역의 세력이 됩니다.}
      - play: [place die=blue-talk space=pub-1, defend column=sustenance-1]
        when: [state phase == assembly, fact presence sustenance blue == 3]
        reply:
          en: That only ties with Red. Your leader counts on a space of Sustenance.
          ko: 그러면 빨강과 동점일 뿐입니다. 리더는 생계 구역의 칸에 놓여야 합니다.
      - play: [place die=blue-talk space=pub-1, lead space=pub-2, choose reward=production]
        when: [played choose reward=production]
        reply:
          en: There is no next round to spend food in, and Red keeps the vote.
          ko: 음식을 쓸 다음 라운드가 없고, 투표는 빨강이 이깁니다.
    done: {en: Only followers decide the winner., ko: 승부는 팔로워로만 가립니다.}
