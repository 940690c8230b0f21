version: 1
order: 130
edition: 2
role: hero
title: {en: Pass the toolkit, ko: 공구함 좀 넘겨줘}
summary: {en: "Picking up, handing over and throwing equipment.", ko: "장비를 줍고, 건네고, 던지는 법을 배웁니다."}
minutes: 4
teaches: [manip.pick-up, manip.give, asset.gadget-bound, asset.heroes-only, manip.throw, manip.throw-path]
position:
  from: yard
  state:
    figures.robin: car-park
    heroes: {batman.gadgets: [batarang], robin: {reserve: 4, fatigue: 5}}
    items: {baton: car-park, shield: street}
steps:
  - tell:
      en: "**Equipment** lies about the map. Picking it up is an automatic manipulation: one cube, in the same area."
      ko: 지도 곳곳에 **장비**가 놓여 있습니다. 같은 칸의 장비를 줍는 것은 자동 조작이며 큐브 하나가 듭니다.
    do: {en: Have Batman pick up what he can reach., ko: 배트맨이 손 닿는 장비를 줍게 하세요.}
    offer: [pick-up figure=batman]
    goal: [state heroes.batman.equipment has baton]
    solution: [pick-up figure=batman item=baton]
    mistakes:
      - {play: [pick-up figure=batman item=shield], reply: {en: The Shield is two areas away., ko: 방패는 두 칸 떨어져 있습니다.}}
    hints:
      - {en: Equipment is drawn as a square., ko: 장비는 네모로 표시됩니다.}
      - {en: Click the Baton in the Car park., ko: 주차장의 곤봉을 누르세요.}
    done: {en: The Baton now adds a red die to his melee attacks., ko: 이제 곤봉이 근접 공격에 빨강 주사위를 더해 줍니다.}

  - tell:
      en: Heroes in one area can **give or take** equipment. Whoever acts pays one cube. What a hero holds lies under the map.
      ko: "같은 칸의 영웅끼리는 장비를 **주거나 받을** 수 있고, 행동하는 쪽이 큐브 하나를 냅니다. 들고 있는 것은 지도 아래에 보입니다."
    view: board
    do: {en: "Get the Baton to Robin, at no cost to Batman.", ko: 배트맨의 큐브를 쓰지 않고 곤봉을 로빈에게 넘기세요.}
    offer: [give, take]
    goal: [state heroes.robin.equipment has baton, state heroes.batman.reserve == 5]
    solution: [take figure=robin item=baton other=batman]
    mistakes:
      - play: [give figure=batman item=baton other=robin]
        reply:
          en: "Robin has it, but giving was Batman's action and Batman's cube."
          ko: 로빈이 받기는 했지만 주는 것은 배트맨의 액션이라 배트맨의 큐브가 듭니다.
    hints:
      - {en: Either hero can be the one who acts., ko: 둘 중 누가 행동해도 됩니다.}
      - {en: "Click the Baton under the map, and let Robin take it.", ko: 지도 아래의 곤봉을 누르고 로빈이 받게 하세요.}
    done: {en: Let the hero with cubes to spare do the handing over., ko: 큐브가 넉넉한 쪽이 행동하면 됩니다.}

  - position:
      from: yard
      state:
        figures.robin: car-park
        heroes: {batman: {equipment: [toolkit, grenade], gadgets: [batarang]}, robin: {reserve: 4, fatigue: 5}}
    tell:
      en: "**Gadgets** are different. They stay on the belt of the hero who chose them."
      ko: "**가젯**은 다릅니다. 처음 고른 영웅의 벨트를 떠나지 않습니다."
    view: board
    do: {en: "Find the one thing that Batman cannot give to Robin, and try it.", ko: 배트맨이 로빈에게 줄 수 없는 것 하나를 찾아 건네 보세요.}
    offer: [give]
    goal: [refused asset.gadget-bound]
    solution: [give figure=batman item=batarang other=robin]
    mistakes:
      - play: [give figure=batman item=toolkit other=robin]
        when: [played give]
        reply: {en: "That is equipment, so it changes hands. Look on his belt.", ko: 그것은 장비라서 건넬 수 있습니다. 벨트에 있는 것을 보세요.}
    hints:
      - {en: "Which of the three is on his belt?", ko: "셋 중 벨트에 있는 것은 무엇인가요?"}
      - {en: Click the Batarang., ko: 배트랑을 누르세요.}
    done: {en: That is why the choice of gadgets at set-up matters., ko: 그래서 셋업 때 가젯을 잘 골라야 합니다.}

  - position: {from: gang, state: {items: {baton: car-park}}, actions: [activate tile=thug]}
    tell:
      en: "Equipment and gadgets together are called **assets**. It is the villain's turn, and someone left the Baton lying about."
      ko: "장비와 가젯을 합쳐 **자산**이라고 합니다. 지금은 빌런의 턴이고, 누군가 곤봉을 바닥에 두고 갔습니다."
    view: board
    mark: [item:baton]
    predict: {en: "May Thug 1 pick it up?", ko: "깡패 1이 곤봉을 주울 수 있을까요?"}
    play: [pick-up figure=thug-1 item=baton]
    answer: legal
    options:
      - is: yes
        reply: {en: "He is in the right area, but assets are for heroes alone.", ko: 같은 칸에 있지만 자산은 영웅만 가질 수 있습니다.}
      - no
    hints:
      - {en: Villain figures have no board to keep cards on., ko: 빌런 피규어에게는 카드를 둘 보드가 없습니다.}
      - {en: Only one side uses assets., ko: 자산은 한쪽 편만 씁니다.}
    done: {en: What you leave on the ground stays there., ko: 바닥에 둔 장비는 그 자리에 그대로 있습니다.}

  - position:
      from: yard
      state:
        figures.robin: dock
        heroes: {batman: {reserve: 3, fatigue: 7, equipment: [toolkit]}, robin: {reserve: 4, fatigue: 5}}
    tell:
      en: "To **throw**, roll a manipulation. Take off the item's weight, and any hindering. What is left must reach the distance in areas."
      ko: "**던지기**는 복합 조작입니다. 성공 수에서 장비의 무게와 방해를 뺀 값이 목표까지의 칸 수 이상이어야 합니다."
    rests_on: [manip.pick-up]
    view: board
    do: {en: "Each die will show 1. Throw Robin the Toolkit, of weight 1.", ko: 주사위는 모두 1이 나옵니다. 무게 1인 공구함을 로빈에게 던지세요.}
    offer: [throw, aim to=dock|crossing, keep]
    chance: [1, 1, 1]
    goal: [cites manip.throw, count items == 1, state items.toolkit == dock]
    solution: [throw figure=batman item=toolkit, aim to=dock cubes=3]
    within: 3
    mistakes:
      - play: [throw figure=batman item=toolkit, aim to=dock cubes=2, keep]
        reply: {en: "Two covers the distance, but not the weight as well.", ko: 2로는 거리만 채울 뿐 무게까지는 감당하지 못합니다.}
    hints:
      - {en: The Dock is 2 areas away. Add the weight to that., ko: 부두는 2칸 거리입니다. 여기에 무게를 더하세요.}
      - {en: "Click the Toolkit, then the Dock, and choose 3 cubes.", ko: 공구함을 누르고 부두를 누른 뒤 큐브 3개를 고르세요.}
    done:
      en: It lands in Robin's area. Picking it up will cost him a cube.
      ko: 로빈의 칸에 떨어졌습니다. 주우려면 로빈이 큐브 하나를 써야 합니다.

  - position: {from: yard, state: {figures.batman: street, heroes.batman.equipment: [grenade]}}
    tell:
      en: "A throw needs no line of sight, but its distance is counted round the walls."
      ko: "던질 때 시야선은 필요 없지만, 거리는 벽을 돌아서 셉니다."
    view: board
    mark: [area:warehouse]
    predict:
      en: "Batman throws a smoke can into the Warehouse. What is the distance?"
      ko: "배트맨이 창고 안으로 연막탄을 던집니다. 거리는 몇 칸일까요?"
    play: [throw figure=batman item=grenade, aim to=warehouse cubes=3]
    answer: value manip.throw-path
    options:
      - {is: 1, reply: {en: "The areas touch, but there is a wall between them.", ko: 두 칸이 붙어 있지만 사이에 벽이 있습니다.}}
      - 2
      - {is: 3, reply: {en: "Do not count his own area, or the weight.", ko: 자기 칸이나 무게는 거리에 넣지 않습니다.}}
    hints:
      - {en: Find the way in., ko: 들어가는 길을 찾으세요.}
      - {en: "The Gate, then the Warehouse.", ko: 정문을 거쳐 창고입니다.}
    done: {en: "Through the Gate, and in at the door.", ko: 정문을 거쳐 창고 문으로 들어갑니다.}

  - position:
      from: yard
      state:
        figures: {batman: crossing, gunman-1: warehouse}
        river: [gunman]
        heroes.batman: {reserve: 2, fatigue: 8, equipment: [grenade]}
    tell:
      en: "Batman has 2 cubes and his bonus of 2. The smoke can weighs 1, and each die will show 1."
      ko: 배트맨에게는 큐브 2개와 보너스 2점이 있습니다. 연막탄의 무게는 1이고 주사위는 모두 1이 나옵니다.
    view: board
    do: {en: "Land the smoke can in the Warehouse, without going in.", ko: 들어가지 않고 창고 안에 연막탄을 떨어뜨리세요.}
    offer: [move, throw, aim to=warehouse, keep]
    chance: [1, 1]
    goal: [count smoke.warehouse == 1, state figures.batman != warehouse]
    solution: [move figure=batman to=gate, throw figure=batman item=grenade, aim to=warehouse cubes=2]
    within: 5
    mistakes:
      - play: [throw figure=batman item=grenade, aim to=warehouse cubes=2]
        when: [played aim, count smoke.warehouse == 0]
        reply:
          en: "Too far. Two dice, less the weight, carry it only one area."
          ko: 너무 멉니다. 주사위 둘에서 무게를 빼면 한 칸밖에 못 던집니다.
    hints:
      - en: "He can throw it just one area. Which area is one from the Warehouse?"
        ko: "한 칸만 던질 수 있습니다. 창고까지 한 칸인 곳은 어디일까요?"
      - {en: "Walk to the Gate, then throw with both cubes.", ko: 정문으로 걸어간 뒤 큐브 2개로 던지세요.}
    done: {en: "Free steps shorten a throw, and save its cubes.", ko: 공짜 이동으로 다가가면 던지는 데 드는 큐브가 줄어듭니다.}
