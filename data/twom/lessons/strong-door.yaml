version: 1
edition: 2
order: 120
title: {en: A better defence, ko: 더 단단한 방어}
summary: {en: "Board-ups, firearms, and the icons that drive raiders off.", ko: "나무가림막과 화기, 그리고 습격을 물리치는 아이콘을 배웁니다."}
minutes: 5
teaches: [raid.board-up, raid.ammo, raid.cancel]
position: {from: board-raid, state: {boarded: [u7], group: {dara: {task: floor}, nela: {task: guard}}}, actions: [{do: draw-raid, chance: [scuffle]}, {do: defend, chance: [1]}]}
steps:
  - tell:
      en: Each **board-up** prevents one loss or one wound, like an icon that needs no roll.
      ko: "**나무가림막** 하나는 굴리지 않고도 아이콘처럼 손실 1이나 상처 1을 막습니다."
    do:
      en: Come through with nothing lost and nobody hurt.
      ko: 빼앗기지도 다치지도 않고 습격을 넘기세요.
    view: raid
    mark: ["raid:boards"]
    offer: [block]
    goal: [state stage == crime]
    solution: [block what=wound, block what=loss]
    mistakes:
      - {play: [block what=wound, block what=wound], when: [refused], reply: {en: That one is already prevented. Use the board-up on the other., ko: 그쪽은 이미 막았습니다. 가림막은 다른 쪽에 쓰세요.}}
    hints:
      - {en: "Click Wounds, then Losses.", ko: 상처와 손실을 차례로 누르세요.}
    done:
      en: Here the board-up stays, and helps again tomorrow.
      ko: 여기서는 가림막이 그대로 남아 내일도 막아 줍니다.
  - tell:
      en: A firearm rolls the **red** die, and discards **one ammo**.
      ko: 화기는 **빨간** 주사위를 굴리며 **탄약 1개**를 버립니다.
    rests_on: [combat.dice]
    do:
      en: Two pistols, one ammo. Give both guards a weapon that they can use.
      ko: 권총은 둘, 탄약은 하나입니다. 두 경계자에게 쓸 수 있는 무기를 주세요.
    position: {from: board-raid, state: {group.nela.task: guard, storage: {pistol: 2, ammo: 1}, findings!: {canned-food: 1}}}
    view: raid
    offer: [arm]
    goal: [state group.dara.weapon != none, state group.nela.weapon != none]
    solution: [arm who=dara weapon=pistol, arm who=nela weapon=knife]
    mistakes:
      - {play: [arm who=dara weapon=pistol, arm who=nela weapon=pistol], when: [refused raid.ammo], reply: {en: Each pistol needs its own ammo., ko: 권총마다 탄약이 따로 필요합니다.}}
    hints:
      - {en: "Click a guard, then a weapon. A knife needs no ammo.", ko: 경계자를 누른 다음 무기를 누르세요. 칼에는 탄약이 필요 없습니다.}
    done:
      en: A gun with no ammo is only something to trade.
      ko: 탄약 없는 총은 거래할 물건일 뿐입니다.
  - tell:
      en: A **rifle** may discard two ammo and shoot twice.
      ko: "**자동 소총**은 탄약 2개를 버리고 두 발을 쏠 수 있습니다."
    do:
      en: A gang is at the door. Click Nela's rifle for two shots, then roll.
      ko: 패거리가 몰려왔습니다. 자동 소총을 눌러 두 발을 고른 뒤 굴리세요.
    position: {from: board-raid, state: {added: [gang], group: {dara: {task: floor}, nela: {task: guard, weapon: rifle}}, storage: {rifle: 1, ammo: 3}}, actions: [{do: draw-raid, chance: [gang]}]}
    view: raid
    chance: [3, 2]
    offer: [arm weapon=rifle, defend]
    goal: [played defend, count storage.ammo == 1]
    solution: [arm who=nela weapon=rifle shots=2, defend]
    mistakes:
      - {play: [defend], reply: {en: That was one shot for one ammo. Decide on the second before you roll., ko: 탄약 1개로 한 발만 쐈습니다. 두 발은 굴리기 전에 정하세요.}}
    hints:
      - {en: The rifle is on the rack at the foot., ko: 자동 소총은 맨 아래 무기 선반에 있습니다.}
    done:
      en: Two ammo, two dice, five icons.
      ko: 탄약 2개로 주사위 2개를 굴려 아이콘 5개가 나왔습니다.
  - tell:
      en: A hatchet or shotgun icon, rolled **with that very weapon**, cancels the whole raid.
      ko: 손도끼나 샷건 아이콘을 **바로 그 무기로** 굴리면 습격 전체가 무효가 됩니다.
    predict:
      en: Whose hatchet icon would drive the raiders off?
      ko: 누가 손도끼 아이콘을 굴려야 습격을 물리칠까요?
    position: {from: board-raid, state: {group: {dara: {weapon: knife}, ivo: {task: guard, weapon: shotgun}, nela: {task: guard, weapon: hatchet}}, storage: {hatchet: 1, shotgun: 1, ammo: 1}, findings!: {}}, actions: [{do: draw-raid, chance: [looters]}]}
    view: raid
    asks: [raid.cancel]
    right: nela
    options:
      - {is: dara, at: "person:dara", reply: {en: "She rolls the same yellow die, but with a knife that face is a miss.", ko: 같은 노란 주사위지만 칼로 굴리면 그 면은 빗맞음입니다.}}
      - {is: ivo, at: "person:ivo", reply: {en: "He needs the shotgun icon, on the red die.", ko: 이보는 빨간 주사위의 샷건 아이콘이 나와야 합니다.}}
      - {is: nela, at: "person:nela"}
    hints:
      - {en: Look at what each guard holds., ko: 저마다 든 무기를 보세요.}
    done:
      en: With any other weapon, the icon is simply a miss.
      ko: 다른 무기로 굴린 그 아이콘은 그냥 빗맞음입니다.
  - do:
      en: Arm Dara so that one roll could cancel the raid. Then draw the card and roll.
      ko: 한 번의 굴림으로 습격을 물리칠 수 있게 다라를 무장시킨 뒤, 카드를 뽑고 굴리세요.
    rests_on: [raid.crime-wave]
    position: {from: board-raid, state: {storage: {hatchet: 1, shotgun: 1}, findings!: {canned-food: 1}}}
    view: raid
    chance: [looters, hatchet]
    offer: [arm, draw-raid, defend]
    goal: [state stage == crime, cites raid.cancel]
    solution: [arm who=dara weapon=hatchet, draw-raid, defend]
    mistakes:
      - {play: [arm who=dara weapon=shotgun], reply: {en: "The shotgun could, but there is no ammo.", ko: 샷건도 되지만 탄약이 없습니다.}}
      - {play: [arm who=dara weapon=knife], reply: {en: A knife has no icon of its own., ko: 칼에는 전용 아이콘이 없습니다.}}
    hints:
      - {en: Two weapons have their own icon. Check the ammo., ko: 전용 아이콘이 있는 무기는 둘입니다. 탄약을 확인하세요.}
    done:
      en: The hatchet icon came up, and the card is ignored. The crime wave still follows.
      ko: 손도끼 아이콘이 나와 카드를 무시합니다. 범죄 발생은 그래도 진행합니다.
