version: 1
edition: 2
order: 100
title: {en: The Assembly, ko: 어셈블리}
summary:
  en: Count each zone, choose production or votes, and hold the vote.
  ko: 구역마다 세력을 세고, 생산이나 투표를 고르고, 표를 셉니다.
minutes: 5
teaches: [assembly.trigger, assembly.presence, assembly.first, assembly.second, assembly.votes]
position:
  from: assembly
  state: {phase: draft, turn: blue, dice.salvage-1: null, pool: {neutral-gather: 1}, players.blue.patrol: null}
steps:
  - tell:
      en: The pool is the round's clock. After the turn that empties it comes an **Assembly**.
      ko: 풀이 비면 라운드가 끝납니다. 마지막 주사위를 쓴 차례가 끝나면 **어셈블리**가 열립니다.
    do:
      en: "Bring it on: take Salvage 1, then put influence on the Chief Engineer."
      ko: 수거 1에 간 뒤 기관장에게 영향력을 놓아 어셈블리를 여세요.
    mark: ["space:salvage-1", "officer:engineer"]
    offer: [place space=salvage-1, influence officer=engineer amount=1, done]
    goal: [state phase == assembly]
    solution: [place die=neutral-gather space=salvage-1, influence officer=engineer]
    hints:
      - {en: "Click the ringed space, then the ringed officer.", ko: 테두리가 쳐진 칸과 장교를 차례로 누르세요.}
    mistakes:
      - play: [place die=neutral-gather space=salvage-1, done]
        reply: {en: The Assembly waits for your secondary action., ko: 어셈블리는 내 두 번째 액션 뒤에 열립니다.}
    done: {en: "It begins with the four zones, one by one.", ko: 먼저 네 구역을 하나씩 따집니다.}
  - tell:
      en: Your **presence** in a zone is your settlements, dice and leader in its community area.
      ko: 한 구역의 커뮤니티 영역에 있는 내 정착지, 내 색상 주사위, 리더의 수가 **세력**입니다.
    view: board
    predict: {en: "What is yours in Sustenance?", ko: "생계 구역에서 내 세력은 얼마일까요?"}
    mark: ["zone:sustenance"]
    answer: fact presence sustenance blue
    options:
      - {is: 1, reply: {en: That is only your settlement. Look at the spaces above it too., ko: 정착지만 셌습니다. 그 위의 칸들도 보세요.}}
      - {is: 2, reply: {en: Your leader counts as well., ko: 리더도 셉니다.}}
      - 3
      - {is: 6, reply: {en: Neutral dice count for nobody., ko: 중립 주사위는 누구의 세력도 아닙니다.}}
    reveal: assembly
    hints:
      - {en: You have one piece of each kind there., ko: 종류마다 하나씩 있습니다.}
    done:
      en: You are first. Red has only 2, since soldiers in the defence area do not count.
      ko: 내가 1순위입니다. 디펜스 영역의 군인은 세지 않으므로 빨강은 2입니다.
  - tell:
      en: The first chooses **production**, 2 of the zone's resource, or **votes**, 1 for each settlement of any colour.
      ko: 1순위는 **생산**(그 구역의 자원 2개)과 **투표**(색상과 상관없이 정착지마다 1표) 중에서 고릅니다.
    view: assembly
    do: {en: Choose so that you have more votes than Red., ko: 빨강보다 표가 많아지도록 고르세요.}
    offer: [choose]
    goal: [state players.blue.votes > 0]
    solution: [choose reward=votes]
    hints:
      - {en: "The two cards under Sustenance show what you get, and what is left to Red.", ko: 생계 구역 아래의 두 카드에 내 몫과 빨강의 몫이 나옵니다.}
    mistakes:
      - play: [choose reward=production]
        reply: {en: "That gives you food, and leaves the votes to Red.", ko: 그러면 나는 음식을 받고 표는 빨강에게 갑니다.}
    done: {en: Even Red's settlements gave you votes., ko: 빨강의 정착지까지 내 표가 되었습니다.}
  - tell:
      en: The **second** gets half of the reward that the first left. In Expansion, Red takes the votes and leaves 2 story.
      ko: "**2순위**는 1순위가 남긴 쪽의 절반을 받습니다. 확장 구역에서 빨강이 투표를 고르고 스토리 2개를 남깁니다."
    view: board
    predict: {en: "You are second. What do you get?", ko: "2순위인 나는 무엇을 받을까요?"}
    mark: ["zone:expansion"]
    play: [choose reward=votes]
    keep: true
    answer: value assembly.second
    options:
      - {is: 1, say: {en: 1 story, ko: 스토리 1개}}
      - {is: 2, say: {en: 2 story, ko: 스토리 2개}, reply: {en: The second gets only half., ko: 2순위는 절반만 받습니다.}}
      - {is: 3, say: {en: 3 votes, ko: 3표}, reply: {en: "You get the reward that Red left, not the one that Red took.", ko: 빨강이 고른 쪽이 아니라 남긴 쪽을 받습니다.}}
    reveal: assembly
    hints:
      - {en: Halve what Red did not take., ko: 빨강이 고르지 않은 쪽을 반으로 나누세요.}
    done:
      en: So the first decides for both. When it is votes that are halved, round down.
      ko: 1순위가 둘의 몫을 다 정하는 셈입니다. 표를 반으로 나눌 때는 내림합니다.
  - tell:
      en: Green is alone in Protection, and takes the scrap. With no second, the other reward goes to nobody.
      ko: 보호 구역에는 초록뿐이고, 스크랩을 고릅니다. 2순위가 없으니 반대쪽 보상은 아무도 받지 않습니다.
    view: assembly
    opponent: [choose reward=production]
  - tell:
      en: The zones are done. Now whoever has the **most votes** earns followers.
      ko: 구역 보상이 끝났습니다. 이제 **표가 가장 많은** 사람이 팔로워를 얻습니다.
    view: assembly
    do: {en: Count the votes., ko: 표를 세어 보세요.}
    offer: [count-votes]
    goal: [cites assembly.votes]
    solution: [count-votes]
    hints:
      - {en: Click the yellow row., ko: 노란 줄을 누르세요.}
    done:
      en: Red wins the vote, 6 to 3. Votes are not followers themselves.
      ko: 6 대 3으로 빨강이 이겼습니다. 표 자체는 팔로워가 아닙니다.
  - position:
      from: assembly
      state:
        phase: draft
        turn: blue
        dice.salvage-1: null
        pool: {blue-gather: 1}
        players.blue: {patrol: null, leader: "", light: 1}
        settlements.protection: null
        defence.protection-2: null
    view: board
    do:
      en: One last turn before an Assembly. Overtake Green, and be the only first in Protection.
      ko: 어셈블리 전 마지막 차례입니다. 초록을 제치고 보호 구역의 단독 1순위가 되세요.
    rests_on: [assembly.presence]
    offer:
      - place space=salvage-1|supply-2
      - lead space=salvage-2|fortify-3|supply-2|rations-2
      - defend column=protection-1|protection-2
      - deploy column=protection-1|protection-2
    goal: [fact presence protection blue == 2]
    solution: [place die=blue-gather space=salvage-1, lead space=salvage-2]
    hints:
      - {en: "Green has one die there, so you need two pieces. You have two actions.", ko: 초록은 그곳에 주사위가 하나이니 나는 둘이 필요합니다. 액션도 둘입니다.}
      - {en: "Put your die on Salvage 1, and your leader on Salvage 2.", ko: "주사위를 수거 1에, 리더를 수거 2에 놓으세요."}
    mistakes:
      - play: [place die=blue-gather space=supply-2]
        reply: {en: That die now counts in Expansion., ko: 그 주사위는 확장 구역의 세력이 됩니다.}
      - play: [place die=blue-gather space=salvage-1, defend column=protection-2]
        when: [played defend]
        reply:
          en: The defence area does not count. Your leader must stand on a space.
          ko: 디펜스 영역은 세지 않습니다. 리더는 칸에 놓여야 세력이 됩니다.
      - play: [place die=blue-gather space=salvage-1, deploy column=protection-2]
        when: [played deploy]
        reply: {en: "Soldiers are not presence, so you only tie with Green.", ko: 군인은 세력이 아니어서 초록과 동점일 뿐입니다.}
      - play: [place die=blue-gather space=salvage-1, lead space=rations-2]
        when: [played lead]
        reply: {en: Your leader counts in the zone where it stands., ko: 리더는 자기가 놓인 구역에서만 셉니다.}
    done: {en: "A die and a leader: one turn can swing a zone by 2.", ko: 주사위와 리더로 한 차례에 세력을 2나 늘렸습니다.}
