version: 1
edition: 2
order: 70
title: {en: Persons and the clan board, ko: 인물과 클랜판}
summary: {en: "Take a person, pay the road, and collect a clan's bonus.", ko: 인물을 가져와 길 비용을 내고 클랜 보너스를 받습니다.}
minutes: 6
teaches: [person.take, clan.road, clan.bonus, clan.lasting, clan.reach, clan.hume]
position: clans
steps:
  - tell:
      en: "A :person: **person** is not built. It counts at scorings, and puts your marker on the clan board."
      ko: ":person: **인물**은 땅에 놓지 않습니다. 점수 계산 때 세고, 클랜판에 내 마커를 하나 놓게 해 줍니다."
    rests_on: [score.categories, clan.road]
    do: {en: Take the person who costs only a coin., ko: 1원만 내면 되는 인물을 가져오세요.}
    offer: [take]
    goal: [state players.red.persons has piper]
    solution: [take space=1]
    hints:
      - {en: Four tiles show a portrait. Compare their costs., ko: 얼굴이 그려진 타일 넷의 비용을 비교해 보세요.}
    mistakes:
      - play: [take space=7]
        when: [played take space=7|10|12]
        reply: {en: "That is a person, but its cost is not a coin.", ko: 인물은 맞지만 비용이 동전이 아닙니다.}
      - play: [take space=2]
        when: [played take]
        reply: {en: That tile is built in your territory. Look for a portrait., ko: 그것은 땅에 놓는 타일입니다. 얼굴이 그려진 타일을 찾으세요.}
    done: {en: Nothing activates this turn. The clan board is your reward., ko: 이번 차례에는 활성화가 없습니다. 보상은 클랜판에서 받습니다.}
  - settings: {answers: no}
    tell:
      en: Choose an **empty** field, pay every cost on the road from the start, and gain that field's bonus.
      ko: "**빈** 필드를 골라, 출발지에서 그곳까지 길에 적힌 비용을 모두 내고 그 필드의 보너스를 받습니다."
    do: {en: "With your 3 coins, get some whisky.", ko: 가진 3원으로 위스키를 얻으세요.}
    offer: [claim]
    goal: [state players.red.whisky >= 2]
    solution: [claim field=mull]
    hints:
      - {en: Two fields give whisky. Add up the road to each., ko: 위스키를 주는 필드는 둘입니다. 각각 길 비용을 더해 보세요.}
      - {en: The road through Arran to Mull costs 1 + 1., ko: 애런을 거쳐 멀까지는 1 + 1원입니다.}
    mistakes:
      - play: [claim field=islay]
        reply: {en: "Islay's cheapest road costs 4, and you have 3.", ko: 아일라는 가장 싼 길도 4원인데 3원뿐입니다.}
      - play: [claim field=lorne]
        reply: {en: Blue's marker is there. A field holds only one., ko: 파랑의 마커가 있습니다. 필드 하나에는 마커가 하나만 들어갑니다.}
      - play: [claim field=moray]
        when: [played claim]
        reply: {en: That field gives no whisky., ko: 그 필드는 위스키를 주지 않습니다.}
    done:
      en: You passed through Arran, but only the field that you claim pays.
      ko: 애런을 지나왔지만, 보너스는 마커를 놓은 필드에서만 받습니다.
  - position: {from: clans, state: {clans.skye: green}, actions: [take space=1]}
    settings: {answers: no}
    tell:
      en: A road may also set out from any marker, **whoever's** it is.
      ko: 길은 마커가 놓인 필드에서 시작해도 됩니다. **누구의** 마커든 상관없습니다.
    do: {en: "With your 3 coins, score as many points as you can.", ko: 가진 3원으로 승점을 최대한 많이 얻으세요.}
    offer: [claim]
    goal: [count players.red.points == 8]
    solution: [claim field=orkney]
    hints:
      - {en: Set out from Green's marker on Skye., ko: 스카이에 있는 초록의 마커에서 출발해 보세요.}
    mistakes:
      - play: [claim field=fife]
        reply:
          en: That is 5 points. From a rival's marker, you can reach more.
          ko: 5점입니다. 상대의 마커에서 출발하면 더 큰 곳에 닿습니다.
      - play: [claim field=moray]
        when: [played claim]
        reply:
          en: That field gives no points now. Look for :points:.
          ko: "그 필드는 당장 승점을 주지 않습니다. :points: 표시를 찾으세요."
    done:
      en: Every marker opens cheap roads for everyone, and so does yours.
      ko: 마커는 모두에게 싼 길을 열어 줍니다. 내 마커도 마찬가지입니다.
  - position: {from: clans, state: {clans.angus: green, players.red.coins: 2}, actions: [take space=1]}
    tell:
      en: Lothian gives **David Hume**, who counts as two persons. You have 1 coin, and a stone to sell.
      ko: 로디언에서는 인물 2명으로 세는 **데이비드 흄**을 얻습니다. 지금 1원과, 팔 수 있는 돌 1개가 있습니다.
    do: {en: Win David Hume., ko: 데이비드 흄을 얻으세요.}
    offer: [claim, sell good=stone]
    goal: [played claim field=lothian]
    solution: [sell good=stone at=n1e1, claim field=lothian]
    hints:
      - {en: "From Green's marker, Lothian costs 3.", ko: 초록의 마커에서 로디언까지는 3원입니다.}
      - {en: "Sell the stone, then click Lothian.", ko: 돌을 판 뒤 로디언을 누르세요.}
    mistakes:
      - play: [claim field=lothian]
        reply: {en: You are 2 coins short. The market is open even now., ko: 2원이 모자랍니다. 지금도 시장을 쓸 수 있습니다.}
      - play: [claim field=moray]
        when: [played claim]
        reply: {en: "That was your one marker, and it did not go to Lothian.", ko: 하나뿐인 마커를 로디언이 아닌 곳에 놓았습니다.}
    done: {en: "With the Piper, you now count three persons.", ko: 백파이프 악사까지 인물이 3명이 됐습니다.}
  - position:
      from: clans
      state: {clans.atholl: green, players.red: {coins: 1, land: {n1.goods!: {}, n1e1.goods!: {}, s1.goods!: {}}}}
      actions: [take space=1]
    settings: {answers: no}
    tell:
      en: You must place the marker if you can, and otherwise go **without**. You have no coins, and nothing to sell.
      ko: 마커는 놓을 수 있으면 반드시 놓고, 놓을 수 없으면 **넘어갑니다**. 지금은 동전도 팔 자원도 없습니다.
    rests_on: [person.take]
    do: {en: Deal with your marker., ko: 마커를 어떻게 할지 정하세요.}
    offer: [claim, claim-nothing]
    goal: [played claim-nothing]
    solution: [claim-nothing]
    hints:
      - {en: "Is there an empty field whose road costs 0?", ko: "길 비용이 0인 빈 필드가 있나요?"}
      - {en: Both free fields are taken. Press “Place no marker”., ko: 공짜인 두 필드는 이미 찼습니다. ‘마커 놓지 않기’를 누르세요.}
    mistakes:
      - play: [claim field=moray]
        reply: {en: The road is paid before the bonus arrives., ko: 길 비용은 보너스를 받기 전에 냅니다.}
    done:
      en: You keep the person all the same. Next time, save a coin for the road.
      ko: 그래도 인물은 갖습니다. 다음에는 길 비용으로 쓸 동전을 남겨 두세요.
  - position: {from: clans, actions: [take space=1]}
    tell:
      en: Most fields here pay once. Those marked ∞ have a **lasting effect**, for the rest of the game.
      ko: 여기 필드는 대부분 보너스를 한 번만 줍니다. ∞ 표시가 있는 필드는 게임이 끝날 때까지 **지속 효과**를 줍니다.
    do: {en: Claim the field that gives coins again and again., ko: 앞으로 계속 동전을 주는 필드에 마커를 놓으세요.}
    offer: [claim]
    goal: [played claim field=mar]
    solution: [claim field=mar]
    hints:
      - {en: The fields marked ∞ are on the right., ko: ∞ 표시가 있는 필드는 오른쪽에 있습니다.}
    mistakes:
      - play: [claim field=merse]
        reply: {en: "Merse lasts, but gives points.", ko: 머스는 지속 효과지만 승점을 줍니다.}
      - play: [claim field=tweed]
        when: [played claim]
        reply: {en: That field pays only once. Look for ∞., ko: 그 필드는 한 번만 줍니다. ∞ 표시를 찾으세요.}
    done: {en: "The earlier you claim a lasting effect, the more it gives.", ko: 지속 효과는 일찍 얻을수록 이득입니다.}
  - position: {from: clans, state: {clans: {mar: red, merse: red}, rondel.2: meadow, players.red.persons: [piper, drover]}}
    tell:
      en: "Later you hold two: Mar pays a coin for each tile built, and Merse 2 points for each river tile."
      ko: 이제 지속 효과가 둘입니다. 마르는 타일을 놓을 때마다 1원을, 머스는 강 타일을 놓을 때마다 2점을 줍니다.
    do: {en: Make both pay this turn., ko: 이번 차례에 두 효과를 모두 받으세요.}
    offer: [take, pay, place]
    goal: [cites clan.lasting, count players.red.points == 2]
    solution: [take space=4, place at=w1]
    within: 3
    hints:
      - {en: Build a tile with a river., ko: 강이 있는 타일을 놓으세요.}
    mistakes:
      - play: [take space=1]
        when: [played take space=1|7|10|12]
        reply: {en: "A person is not built, so neither field pays.", ko: 인물은 땅에 놓지 않으므로 어느 효과도 받지 못합니다.}
      - play: [take space=2]
        when: [played take, not played take space=4|11]
        reply: {en: "Mar would pay, but Merse wants a river.", ko: "마르의 효과는 받겠지만, 머스는 강 타일이어야 합니다."}
    done:
      en: At the table nobody reminds you. Check your markers every turn.
      ko: 실제 게임에서는 아무도 챙겨 주지 않습니다. 차례마다 내 마커를 확인하세요.
