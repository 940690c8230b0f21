version: 1
edition: 2
order: 90
title: {en: After the fight, ko: 전투가 끝나고}
summary: {en: "Losses, breach damage, and who takes which reward.", ko: "군인의 손실과 침범 피해, 보상 나누기를 배웁니다."}
minutes: 5
teaches: [attack.losses, attack.damage, attack.amounts, attack.rewards, attack.contribution, attack.blocked, attack.best]
position:
  from: midday
  state: &overrun
    phase: attack
    attack: {zone: protection, stage: soldiers}
    players: {blue: {valor: 2, leader: protection-2}, red: {valor: 2}}
    settlements.protection: [red, blue, green]
    defence:
      protection-1!: {dinosaurs: [raptor, raptor, trampler], soldiers: [red-light]}
      protection-2: {dinosaurs: [raptor, trampler, raptor], soldiers: [green-light]}
steps:
  - tell:
      en: A column that cannot kill all its dinosaurs **loses a soldier**.
      ko: 공룡을 다 잡지 못한 열은 **군인 하나를 잃습니다**.
    view: attack
    settings: {odds: "no"}
    predict: {en: "Which defender is about to fall?", ko: "곧 쓰러질 수비 병력은 누구일까요?"}
    play: [fight]
    keep: true
    which: fact defending {} protection == 0
    options:
      - {is: blue, at: "leader:blue", reply: {en: "That is your leader, and a leader is never defeated.", ko: 그건 리더입니다. 리더는 절대 패배하지 않습니다.}}
      - {is: red, at: "defender:protection-1-1"}
      - {is: green, at: "defender:protection-2-1", reply: {en: "Green kills 1 and your leader 2, so column 2 holds.", ko: "초록이 1마리, 내 리더가 2마리를 잡아 2열은 버팁니다."}}
    hints:
      - {en: "Each column needs 3 kills. Which falls short?", ko: "열마다 3마리를 잡아야 합니다. 어느 열이 모자라나요?"}
    done:
      en: Fighting pays, though. A defender's kill earns 1 **valor**, and a trap's or wall's 1 **safeguard**.
      ko: 그래도 싸운 보람은 있습니다. 수비 병력이 잡으면 **용맹** 1, 함정이나 벽이 잡으면 **보호** 1을 얻습니다.
  - tell:
      en: A **breach** costs settlements and followers. Here each trampler destroys the zone's newest settlement, the last in the row.
      ko: "**침범**이 나면 정착지와 팔로워를 잃습니다. 여기서 트램플러는 그 구역에 가장 나중에 놓인, 줄 맨 끝의 정착지를 부숩니다."
    view: attack
    predict: {en: "Which settlement falls?", ko: "어느 정착지가 부서질까요?"}
    play: [breach]
    keep: true
    which: state settlements.protection lacks {}
    options:
      - {is: blue, at: "settlement:protection-2", reply: {en: "Only one trampler got through, and yours is not the newest.", ko: "트램플러는 한 마리뿐이고, 내 정착지보다 나중에 놓인 것이 있습니다."}}
      - {is: red, at: "settlement:protection-1", reply: {en: "Red's column fell, but Red's settlement is the oldest.", ko: "빨강의 열이 뚫렸지만, 빨강의 정착지는 가장 먼저 놓인 것입니다."}}
      - {is: green, at: "settlement:protection-3"}
    hints:
      - {en: Settlements are built from left to right., ko: 정착지는 왼쪽부터 차례로 놓입니다.}
    done:
      en: Green's column held, and Green still paid. The raptor also cost each settler there 1 follower.
      ko: 초록은 자기 열을 지키고도 피해를 봤습니다. 랩터 때문에 그곳에 정착한 사람은 팔로워도 1명씩 잃었습니다.
  - tell:
      en: Those who fought take **rewards**, using valor and safeguard. After a breach, the three with a **breach token** are closed.
      ko: 싸운 사람은 용맹과 보호로 **보상**을 받습니다. 침범이 났다면 **침범 토큰**이 놓인 셋은 받을 수 없습니다.
    view: attack
    do: {en: Spend 2 valor on followers., ko: 용맹 2를 내고 팔로워를 받으세요.}
    offer: [take-reward]
    goal: [played take-reward reward=praise]
    solution: [take-reward reward=praise]
    hints:
      - {en: A reward's price stands before its arrow. Avoid the red tokens., ko: 화살표 앞이 보상의 값입니다. 빨간 토큰은 피하세요.}
    mistakes: &closed
      - play: [take-reward reward=glory]
        when: [refused attack.blocked]
        reply:
          en: The breach closed that one for everyone, even though your column held.
          ko: 내 열은 지켰어도, 침범이 났으니 그 보상은 아무도 받지 못합니다.
      - play: [take-reward reward=meat]
        when: [played take-reward reward=tale|meat]
        reply: {en: That reward gives no followers., ko: 그 보상은 팔로워를 주지 않습니다.}
    done:
      en: With no breach, the same valor would have brought twice as many.
      ko: 침범이 없었다면 같은 용맹으로 두 배를 받았을 것입니다.
  - tell:
      en: Each reward is taken once, but the **greatest contributor** may take one twice. With 2 kills, that is you.
      ko: 같은 보상은 한 번만 받지만, **최고 기여자**는 하나를 두 번 받을 수 있습니다. 2마리를 잡은 내가 최고 기여자입니다.
    view: attack
    do: {en: Gain 2 more followers., ko: 팔로워를 2명 더 얻으세요.}
    offer: [take-reward]
    goal: [cites attack.best]
    solution: [take-reward reward=praise]
    hints:
      - {en: Take the ticked reward again., ko: 체크 표시가 된 보상을 한 번 더 받으세요.}
    mistakes: *closed
    done: {en: Even a lost fight rewards those who stood in it., ko: 방어에 실패해도 싸운 사람에게는 보상이 있습니다.}
  - position:
      from: midday
      state: *overrun
      actions: [fight, breach, take-reward reward=praise, take-reward reward=praise, leave-rewards, take-reward reward=meat]
    view: attack
    predict:
      en: Red, with 1 kill, has taken the food and has 2 valor left. What may Red take now?
      ko: 1마리를 잡은 빨강은 음식을 받았고 용맹이 2 남았습니다. 지금 빨강이 받을 수 있는 보상은 무엇일까요?
    rests_on: [attack.rewards]
    asks: [attack.best, attack.blocked]
    which: can take-reward reward={}
    options:
      - {is: meat, at: "reward:meat", reply: {en: Only the greatest contributor may repeat a reward., ko: 같은 보상을 또 받는 것은 최고 기여자만 됩니다.}}
      - {is: praise, at: "reward:praise"}
      - {is: glory, at: "reward:glory", reply: {en: "Red could pay, but it has a breach token.", ko: 값은 낼 수 있지만 침범 토큰이 놓여 있습니다.}}
      - {is: scrap, at: "reward:scrap", reply: {en: "That costs safeguard, and Red has none.", ko: 그건 보호로 받는 보상인데 빨강은 보호가 없습니다.}}
    hints:
      - {en: "It must be open, new to Red, and paid in valor.", ko: "막히지 않았고, 빨강이 아직 받지 않았고, 용맹으로 받는 것이어야 합니다."}
    done: {en: "You took it too, but that does not use a reward up.", ko: 내가 받았다고 그 보상이 없어지지는 않습니다.}
  - position:
      from: midday
      state:
        phase: attack
        attack: {zone: protection, stage: rewards, kills: {blue: 5, green: 1}}
        players: {blue: {valor: 4, safeguard: 2}, green: {safeguard: 1}}
        defence: {protection-1!: {walls: [green], soldiers: [blue-heavy]}, protection-2: {walls: [blue], soldiers: [blue-light]}}
    view: attack
    tell: {en: "This time nothing got through, and you killed the most.", ko: "이번에는 공룡을 모두 막았고, 내가 가장 많이 잡았습니다."}
    do: {en: Turn your valor and safeguard into 12 followers., ko: 용맹과 보호로 팔로워 12명을 얻으세요.}
    offer: [take-reward]
    goal: [state players.blue.followers == 30]
    solution: [take-reward reward=glory, take-reward reward=shelter, take-reward reward=glory]
    hints:
      - {en: "With no breach, the tokens close nothing.", ko: 침범이 없었으니 토큰이 있어도 받을 수 있습니다.}
      - {en: "Take both rewards of 4 followers, and one of them twice.", ko: "팔로워 4명짜리 보상 둘을 받고, 그중 하나는 두 번 받으세요."}
    mistakes:
      - play: [take-reward reward=praise]
        when: [played take-reward reward=praise]
        reply: {en: "With no breach, the same valor brings twice as many.", ko: 침범이 없었으니 같은 용맹으로 두 배를 받을 수 있습니다.}
      - play: [take-reward reward=meat]
        when: [played take-reward reward=tale|meat|scrap|trust|veteran]
        reply:
          en: That gives no followers, and you need every point for them.
          ko: 그 보상은 팔로워를 주지 않습니다. 용맹과 보호를 모두 팔로워에 써야 합니다.
    done:
      en: Hold the line and lead the fight, and an attack becomes a harvest.
      ko: 앞장서서 막아 내면 공룡 공격은 오히려 기회가 됩니다.
