version: 1
order: 50
title: {en: The market, ko: 시장}
summary: {en: "Buy what a cost lacks, and sell to raise coins.", ko: "모자란 비용은 사서 내고, 자원을 팔아 돈을 마련합니다."}
minutes: 5
teaches: [market.free, market.buy, market.immediate, market.sell, market.whisky]
position: {from: glen, state: {players.red.land.n1.goods!: {}}, actions: [take space=6]}
steps:
  - view: market
    settings: {answers: no}
    tell:
      en: You have taken the Butcher, which costs a wood, and you have none. To **buy**, find the leftmost empty space of its row, and lay as many coins on it as it shows.
      ko: 나무 1개가 비용인 정육점을 가져왔는데 나무가 없습니다. **구매**하려면 그 줄의 가장 왼쪽 빈칸에 적힌 수만큼 동전을 놓습니다.
    predict: {en: "What does one wood cost now?", ko: "지금 나무 1개는 얼마일까요?"}
    answer: fact buy wood
    options:
      - {is: 1, reply: {en: The space marked 1 has a coin on it already., ko: 1이 적힌 칸에는 이미 동전이 있습니다.}}
      - 2
      - {is: 3, reply: {en: "You pay for one space only: the leftmost empty one.", ko: 가장 왼쪽 빈칸 하나의 값만 냅니다.}}
    hints:
      - {en: Look at the top row., ko: 맨 윗줄을 보세요.}
      - {en: Skip the spaces that hold coins., ko: 동전이 놓인 칸은 건너뛰세요.}
    done:
      en: Each purchase makes the next dearer, and a full row sells nothing.
      ko: 살 때마다 값이 오르고, 줄이 가득 차면 살 수 없습니다.
  - view: market
    do: {en: Buy what the Butcher costs., ko: 정육점의 비용을 사서 내세요.}
    offer: [buy]
    goal: [played buy good=wood]
    solution: [buy good=wood]
    hints:
      - {en: You owe one wood., ko: 내야 할 것은 나무 1개입니다.}
      - {en: Click “Buy” in the wood row., ko: 나무 줄의 ‘구매’를 누르세요.}
    mistakes:
      - play: [buy good=cattle]
        when: [refused market.immediate]
        reply:
          en: However cheap it is, you may buy only what you must pay right now.
          ko: 아무리 싸도 지금 당장 내야 하는 것만 살 수 있습니다.
    done:
      en: Your coins stay on the market, and the wood never touches your tiles.
      ko: 낸 동전은 시장에 남고, 산 나무는 내 타일을 거치지 않고 바로 나갑니다.
  - view: market
    predict:
      en: Cattle costs just 1 coin. May you buy one to keep for next turn?
      ko: 소가 1원밖에 안 합니다. 다음 차례에 쓰려고 미리 사 둘 수 있을까요?
    play: [buy good=cattle]
    answer: legal
    options:
      - {is: "yes", reply: {en: "Is any cost in cattle due at this moment?", ko: "지금 소로 내야 하는 비용이 있나요?"}}
      - "no"
    hints:
      - {en: Think of what happened to the wood., ko: 방금 산 나무가 어떻게 됐는지 떠올려 보세요.}
      - {en: What is bought is spent at once., ko: 산 자원은 곧바로 내야 합니다.}
    done: {en: "Buy only to pay: for a tile, or for a conversion.", ko: 구매는 타일 비용이나 변환처럼 바로 낼 때만 합니다.}
  - position: {from: glen, state: {players.red.land.s1e1: {tile: pasture, goods: {cattle: 1}}}}
    view: market
    settings: {answers: no}
    tell:
      en: "To **sell**, return a resource and take the rightmost pile of coins in its row. Trading is a free action: do it as often as you like in your turn."
      ko: "**판매**는 자원을 반납하고 그 줄의 가장 오른쪽 동전 더미를 가져옵니다. 거래는 프리 액션이라 내 차례에 몇 번이든 할 수 있습니다."
    do:
      en: You have wood, stone, barley and cattle. Make the one sale that pays most.
      ko: 나무, 돌, 보리, 소가 있습니다. 가장 비싸게 팔리는 것 하나를 파세요.
    offer: [sell good=wood|stone|barley|cattle]
    goal: [state players.red.coins == 6]
    solution: [sell good=stone at=n1e1]
    hints:
      - {en: Sellers are paid with what earlier buyers left., ko: 판 값은 앞서 산 사람이 놓고 간 동전입니다.}
      - {en: Find the row whose rightmost pile is largest., ko: 가장 오른쪽 동전 더미가 제일 큰 줄을 찾으세요.}
    mistakes:
      - play: [sell good=cattle at=s1e1]
        reply: {en: The cattle row has no coins left to pay you., ko: 소 줄에는 받을 동전이 남아 있지 않습니다.}
      - play: [sell good=wood at=n1]
        when: [state players.red.coins == 5]
        reply: {en: That pays 1. One row would pay 2., ko: 1원을 받았습니다. 2원을 주는 줄이 있습니다.}
    done: {en: "You take one pile, not the whole row.", ko: 줄 전체가 아니라 더미 하나만 가져옵니다.}
  - view: market
    predict: {en: "You also have a whisky. May you sell it here?", ko: "위스키도 하나 있습니다. 시장에 팔 수 있을까요?"}
    play: [sell good=whisky]
    answer: legal
    options:
      - {is: "yes", reply: {en: "Which row would pay for it?", ko: "어느 줄에서 값을 받을 수 있을까요?"}}
      - "no"
    hints:
      - {en: Read the names of the rows., ko: 각 줄의 이름을 읽어 보세요.}
      - {en: "There are five resources, and whisky is not one.", ko: 자원은 다섯 가지이고 위스키는 그중에 없습니다.}
    done:
      en: "Whisky is not a resource: it is neither bought nor sold here."
      ko: 위스키는 자원이 아니어서 시장에서 사지도 팔지도 못합니다.
  - position: {from: glen, state: {players.red: {coins: 0, land.n1.goods!: {}}}, actions: [take space=6]}
    view: market
    tell:
      en: "The Butcher again, but now you have no wood and no coins: only a stone and a barley."
      ko: 다시 정육점입니다. 이번에는 나무도 동전도 없고 돌 1개와 보리 1개뿐입니다.
    do: {en: Pay the one wood., ko: 나무 1개를 내세요.}
    offer: [sell, buy]
    goal: [played buy good=wood]
    solution: [sell good=stone at=n1e1, buy good=wood]
    within: 3
    hints:
      - {en: You may trade in the middle of paying., ko: 비용을 내는 도중에도 거래할 수 있습니다.}
      - {en: "Sell the stone for 2, then buy the wood.", ko: 돌을 2원에 팔고 나무를 사세요.}
    mistakes:
      - play: [buy good=wood]
        when: [refused market.buy]
        reply: {en: Wood costs 2 coins. Raise them first., ko: 나무는 2원입니다. 돈부터 마련하세요.}
    done:
      en: Through the market, one resource can stand in for another.
      ko: 시장을 거치면 한 자원으로 다른 자원을 대신할 수 있습니다.
