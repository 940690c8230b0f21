version: 1
order: 70
title: {en: Out on patrol, ko: 순찰 나가기}
summary: {en: "Send soldiers out, face the threat die, and know when to turn back.", ko: "군인을 보내고, 위협 주사위를 굴리고, 돌아올 때를 정합니다."}
minutes: 6
teaches: [action.patrol, patrol.when, patrol.reward, patrol.return, patrol.challenge, patrol.press-on]
position: {from: landing, actions: [place die=neutral-scout space=patrol-1]}
steps:
  - tell: {en: "Your die is on **Patrol**. Take a patrol card, and put on it as many of your soldiers as it needs.", ko: 주사위를 **순찰**에 놓았습니다. 순찰 카드를 가져와 필요한 수만큼 내 군인을 올립니다.}
    view: patrol
    do: {en: Start a patrol that will bring back food., ko: 음식을 가져올 순찰을 보내세요.}
    chance: [cave]
    goal: [state players.blue.patrol.card == beach]
    solution: [start-patrol card=beach]
    hints:
      - {en: Two cards give food. Count your soldiers., ko: 음식을 주는 카드는 둘입니다. 내 군인을 세어 보세요.}
      - {en: The Beach needs only one soldier., ko: 해변은 군인 1명이면 됩니다.}
    mistakes:
      - play: [start-patrol card=river]
        reply: {en: "The River needs two soldiers, and you have one.", ko: 강에는 군인 2명이 필요한데 1명뿐입니다.}
      - play: [start-patrol card=nest]
        reply: {en: "You can staff the Nest, but it shows no food.", ko: 둥지는 갈 수 있지만 음식이 적혀 있지 않습니다.}
    done: {en: "Your soldier is out, and you have no food yet. The reward comes later in the turn.", ko: 군인은 떠났지만 음식은 아직입니다. 보상은 이번 차례의 뒤쪽에서 받습니다.}
  - tell: {en: The **patrol step** comes after **both** actions. A card with one stage then pays its reward and ends., ko: "**순찰 단계**는 **두 액션을 모두** 마친 뒤입니다. 1단계만 있는 카드는 그때 보상을 주고 끝납니다."}
    view: board
    do: {en: "Finish your turn, and collect the food.", ko: 차례를 마저 진행해 음식을 받으세요.}
    offer: [influence amount=1, resolve-patrol]
    goal: [state players.blue.patrols == 1]
    solution: [influence officer=mate, resolve-patrol]
    hints:
      - {en: You have taken only one action so far., ko: 아직 액션을 하나만 했습니다.}
      - {en: "Click an officer, then your Beach card.", ko: 장교를 누른 뒤 내 해변 카드를 누르세요.}
    mistakes:
      - play: [resolve-patrol]
        reply: {en: "Your secondary action comes first, so it cannot use the patrol's reward.", ko: 두 번째 액션이 먼저입니다. 그래서 순찰 보상은 거기에 쓸 수 없습니다.}
    done: {en: "We assume that the soldier comes back to you. Keep the finished card, since an officer pays for it.", ko: 군인은 내게 돌아온다고 추정합니다. 완료한 카드는 장교 점수에 쓰이니 모아 두세요.}
  - position:
      from: landing
      actions: [place die=neutral-scout space=patrol-1, {do: start-patrol card=nest, chance: [cave]}, influence officer=mate]
    tell: {en: "Some cards offer a **challenge card**, and may make you roll the **threat die** for it. On a failure, that soldier is defeated and goes back to the supply.", ko: 보상이 **도전 카드**이면 **위협 주사위**를 굴려야 할 때가 있습니다. 실패하면 그 군인은 패배하여 공급처로 돌아갑니다.}
    view: patrol
    predict: {en: "Your only soldier tries the Nest, and the die fails. How many soldiers have you after the patrol?", ko: "하나뿐인 군인이 둥지에 도전했다가 실패했습니다. 순찰이 끝난 뒤 내 군인은 몇 명일까요?"}
    chance: [fail]
    play: [resolve-patrol]
    reveal: patrol
    answer: state players.blue.light
    options:
      - 0
      - {is: 1, reply: {en: "The supply is the common stock, not your own. The soldier is lost.", ko: 공급처는 내 앞이 아니라 공용입니다. 그 군인은 잃은 것입니다.}}
    hints:
      - {en: Only survivors come home., ko: 살아남은 군인만 돌아옵니다.}
      - {en: You would have to train that soldier again., ko: 그 군인은 훈련으로 다시 얻어야 합니다.}
    done: {en: "Here you keep the card's story, but get no challenge card.", ko: 여기서는 카드의 스토리는 받고 도전 카드는 받지 못합니다.}
  - position:
      from: landing
      state: {players.blue.light: 3}
      actions: [place die=neutral-scout space=patrol-1, {do: start-patrol card=river, chance: [cave]}, influence officer=mate]
    tell: {en: "The River has **two stages**. After the first, end the patrol or **press on**. Pressing on takes a roll of the threat die, and a failure costs one soldier.", ko: "강은 **2단계** 카드입니다. 1단계 뒤에 끝낼지 **계속할지** 정합니다. 계속하려면 위협 주사위를 굴리고, 실패하면 군인 1명을 잃습니다."}
    view: patrol
    do: {en: "Take the first reward, and go for the 5 followers.", ko: "1단계 보상을 받고, 팔로워 5명을 노려 보세요."}
    chance: [fail]
    goal: [played press-on]
    solution: [resolve-patrol, press-on]
    hints:
      - {en: Stage 1 comes first. Click your card., ko: 1단계가 먼저입니다. 내 카드를 누르세요.}
      - {en: Then use the “Press on” button., ko: 그다음 ‘순찰 계속하기’ 버튼을 누르세요.}
    mistakes:
      - play: [resolve-patrol, come-home]
        reply: {en: "That is safe, but it gives up stage 2.", ko: 안전하지만 2단계를 포기하게 됩니다.}
      - play: [resolve-patrol, resolve-patrol]
        reply: {en: Stage 2 is not for this turn. First decide to press on., ko: 2단계는 이번 차례가 아닙니다. 먼저 계속할지 정하세요.}
    done: {en: "The die failed, and one soldier fell. The other goes on, and stage 2 waits for your **next turn**.", ko: "주사위에 실패해 한 명을 잃었습니다. 남은 군인은 계속 가고, 2단계는 **다음 내 차례**에 해결합니다."}
  - position: {from: landing, state: {players.blue.patrol: {card: river, light: 1, stage: 2}, offer: [beach, nest, cave]}}
    view: patrol
    predict: {en: "It is your next turn, and you have a soldier in hand. May you put a die on Patrol to start the Beach?", ko: "다음 차례입니다. 배치 전 군인이 1명 있습니다. 순찰 칸에 주사위를 놓고 해변으로 보내도 될까요?"}
    play: [place die=neutral-scout space=patrol-2]
    answer: legal
    options:
      - {is: "yes", reply: {en: "You have the soldier, but a player runs only one patrol at a time.", ko: 군인은 있지만 순찰은 한 번에 하나만 진행합니다.}}
      - "no"
    hints:
      - {en: Look at the Blue panel., ko: 파랑의 자리를 보세요.}
      - {en: Nobody may have two patrols under way., ko: 순찰 둘을 동시에 진행할 수는 없습니다.}
    done: {en: Pressing on shuts you out of the Patrol spaces for a turn., ko: 순찰을 계속하면 한 차례 동안 순찰 칸에 갈 수 없습니다.}
  - view: board
    do: {en: Play this turn so as to collect the River's 5 followers., ko: 이번 차례를 진행해 강의 팔로워 5명을 받으세요.}
    offer: [place die=neutral-gather space=rations-1|supply-1|salvage-1, place die=neutral-scout space=patrol-2, influence amount=1, resolve-patrol]
    goal: [state players.blue.followers == 15]
    solution: [place die=neutral-gather space=rations-1, influence officer=mate, resolve-patrol]
    hints:
      - {en: Stage 2 needs no Patrol space. It comes in the patrol step of any turn., ko: 2단계에는 순찰 칸이 필요 없습니다. 평소처럼 차례를 하면 순찰 단계가 옵니다.}
      - {en: "Take Rations 1, click an officer, then click your card.", ko: "배급 1에 가고, 장교를 누르고, 내 카드를 누르세요."}
    mistakes:
      - play: [place die=neutral-scout space=patrol-2]
        reply: {en: That space starts a new patrol. Yours goes on by itself., ko: 그 칸은 새 순찰을 시작하는 곳입니다. 진행 중인 순찰은 저절로 이어집니다.}
    done: {en: "At the table nobody will remind you, so check for your patrol after every secondary action.", ko: "실제 게임에서는 아무도 알려 주지 않으니, 두 번째 액션 뒤마다 순찰을 확인하세요."}
