version: 1
edition: 2
order: 60
title: {en: The secondary action, ko: 두 번째 액션}
summary: {en: "Influence, your leader or your soldiers, one of them each turn.", ko: "영향력, 리더, 군인 중 차례마다 하나를 씁니다."}
minutes: 5
teaches: [second.influence, second.one-officer, officer.zones, second.leader-act, second.leader-defend, second.deploy, second.leader-return, draft.no-space]
position: &placed {from: midday, actions: [place die=neutral-gather space=salvage-1]}
steps:
  - tell:
      en: "Each zone has an **officer**. Put influence on one: **1 is free, 2 cost 2 story, and 3 cost 4**."
      ko: 구역마다 **장교**가 있습니다. 한 명에게 영향력을 놓는데, **1개는 공짜, 2개는 스토리 2개, 3개는 스토리 4개**입니다.
    do: {en: Catch up with Green on the Chief Engineer., ko: 기관장에게 놓인 초록의 영향력을 따라잡으세요.}
    mark: ["officer:engineer"]
    offer: [influence officer=engineer]
    goal: [count influence.engineer.blue == 2]
    solution: [influence officer=engineer amount=2]
    hints:
      - {en: "Green has 2 there, and you have 2 story.", ko: "초록의 영향력은 2개이고, 내 스토리도 2개입니다."}
    mistakes:
      - play: [influence officer=engineer amount=3]
        reply: {en: "Three cost 4 story, and you have 2.", ko: 3개에는 스토리 4개가 드는데 2개뿐입니다.}
      - play: [influence officer=engineer]
        reply: {en: "That was free, but Green is still ahead.", ko: 공짜이긴 하지만 아직 초록이 앞섭니다.}
    done:
      en: It all goes on one officer, and pays off when the pool runs out.
      ko: 영향력은 한 장교에게 몰아서 놓고, 보상은 풀이 바닥났을 때 받습니다.
  - position: *placed
    tell:
      en: Or put your **leader** on an empty space and take its action. It needs no die, and draws **no dinosaurs**.
      ko: 또는 **리더**를 빈 칸에 놓고 그 액션을 합니다. 주사위가 필요 없고 **공룡도 오지 않습니다**.
    rests_on: [draft.dinosaurs]
    do: {en: Use your leader to gain 2 food., ko: 리더로 음식 2개를 얻으세요.}
    offer: [lead]
    goal: [state players.blue.food == 4]
    solution: [lead space=rations-2]
    hints:
      - {en: Click the empty Rations space., ko: 비어 있는 배급 칸을 누르세요.}
    mistakes:
      - play: [lead space=rations-1]
        reply: {en: Even your own die closes a space., ko: 내 주사위가 놓인 칸도 막힌 칸입니다.}
      - play: [lead space=supply-2]
        when: [played lead]
        reply:
          en: Your leader may go there, but only Rations gives 2 food.
          ko: 리더가 갈 수 있는 칸이지만, 음식 2개를 주는 곳은 배급뿐입니다.
    done: {en: A die there would have drawn two dinosaurs., ko: 주사위였다면 공룡이 두 마리 왔을 칸입니다.}
  - position: *placed
    tell:
      en: Or send your leader to **defend**. It kills 2, like a heavy soldier, and is **never defeated**.
      ko: 또는 리더를 **방어**에 보냅니다. 중무장 군인처럼 2마리를 잡고, **절대 패배하지 않습니다**.
    rests_on: [attack.soldiers, attack.losses]
    do: {en: Guard the ringed column without risking a soldier., ko: 군인을 잃을 걱정 없이 테두리가 쳐진 열을 지키세요.}
    mark: ["column:protection-2"]
    offer: [defend column=protection-2, deploy column=protection-2]
    goal: [state players.blue.leader == protection-2]
    solution: [defend column=protection-2]
    hints:
      - {en: "Click the star beside your name, then the column.", ko: 내 이름 옆의 별을 누른 뒤 열을 누르세요.}
    mistakes:
      - play: [deploy column=protection-2]
        reply: {en: A soldier may fall in an attack. A leader cannot., ko: 군인은 공격에서 쓰러질 수 있지만 리더는 아닙니다.}
    done:
      en: One leader, two jobs. It can act or defend, but not both at once.
      ko: 리더는 하나뿐이라 액션과 방어를 동시에 할 수는 없습니다.
  - position: {from: midday, state: {players: {blue: {leader: rations-2}, red: {leader: expansion-1}}}}
    this_table:
      leader-return:
        en: a placed leader stays put, in a column until an attack there, and on a space until the round ends.
        ko: 놓인 리더는 움직이지 못합니다. 열에서는 그곳의 공격이 끝나야, 칸에서는 라운드가 끝나야 돌아옵니다.
    predict: {en: "Whose leader is free to act?", ko: "지금 리더를 쓸 수 있는 사람은 누구일까요?"}
    asks: [second.leader-return]
    which: not state players.{}.leader
    options:
      - {is: blue, at: "player:blue", reply: {en: Yours is still at Rations., ko: 내 리더는 아직 배급에 있습니다.}}
      - {is: red, at: "player:red", reply: {en: Red's is on guard in Expansion., ko: 빨강의 리더는 확장 구역을 지키고 있습니다.}}
      - {is: green, at: "player:green"}
    hints:
      - {en: Find the three stars., ko: 별 세 개가 어디 있는지 찾아보세요.}
    done: {en: So choose your leader's moment with care., ko: 그러니 리더를 쓸 때를 잘 골라야 합니다.}
  - position: *placed
    tell:
      en: The fourth choice **deploys up to two** of your soldiers. Only deployed soldiers fight.
      ko: 네 번째 선택지는 내 군인을 **2명까지 배치**하는 것입니다. 배치된 군인만 싸웁니다.
    rests_on: [attack.soldiers]
    do: {en: Leave neither column of Protection unguarded., ko: 보호 구역의 두 열을 모두 지키세요.}
    mark: ["column:protection-1", "column:protection-2"]
    offer: [deploy column=protection-1|protection-2, defend column=protection-1|protection-2]
    goal: [fact defenders protection-1 == 1, fact defenders protection-2 == 1]
    solution: [deploy column=protection-1, deploy column=protection-2]
    hints:
      - {en: "Click the soldier beside your name, then each column in turn.", ko: 내 이름 옆의 군인을 누른 뒤 두 열을 차례로 누르세요.}
    mistakes:
      - play: [defend column=protection-1]
        when: [played defend]
        reply:
          en: The leader used up your secondary action, so the other column stays empty.
          ko: 리더에게 두 번째 액션을 써 버려 다른 열이 빕니다.
      - play: [deploy column=protection-1, deploy column=protection-1]
        when: [played deploy == 2]
        reply: {en: Both went to one column. You may split them., ko: 둘 다 한 열에 섰습니다. 나눠서 배치해도 됩니다.}
    done: {en: "Two soldiers, one action. You may also stop after one.", ko: 액션 한 번에 두 명입니다. 한 명만 배치하고 멈춰도 됩니다.}
  - position:
      from: midday
      state:
        players.blue: {story: 0, light: 0}
        pool!: {neutral-scout: 1}
        dice: {rations-2: neutral, training-4: neutral, salvage-2: neutral, pub-1: neutral, politics-1: neutral, training-1: neutral}
    tell:
      en: With no soldier and no story, you cannot place this last die. Click it to **discard** it; you keep your secondary action.
      ko: 군인도 스토리도 없어 마지막 주사위를 놓을 곳이 없습니다. 주사위를 눌러 **버리고** 두 번째 액션만 합니다.
    do: {en: Gain 2 scrap even so., ko: 그래도 스크랩 2개를 얻어 보세요.}
    offer: [place space=salvage-1|patrol-1, discard, lead]
    goal: [state players.blue.scrap == 3]
    solution: [discard die=neutral-scout, lead space=salvage-1]
    reveal: board
    hints:
      - {en: Your leader needs no die., ko: 리더에게는 주사위가 필요 없습니다.}
      - {en: "Discard the die, then click Salvage 1.", ko: 주사위를 버린 뒤 수거 1을 누르세요.}
    mistakes:
      - play: [place die=neutral-scout space=salvage-1]
        reply: {en: You have no story to turn that die., ko: 면을 바꿀 스토리가 없습니다.}
      - play: [discard die=neutral-scout, lead space=supply-2]
        when: [played lead]
        reply: {en: Only Salvage gives 2 scrap., ko: 스크랩 2개를 주는 곳은 수거뿐입니다.}
    done:
      en: Discarding is only for a die that fits nowhere. It is not a way to pass.
      ko: 버리기는 어디에도 놓을 수 없을 때만 됩니다. 패스하는 방법이 아닙니다.
