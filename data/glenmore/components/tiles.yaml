version: 1
parts:
  tiles:
    name: {en: the tiles and landmarks, ko: 타일과 랜드마크}
    standing: assumed
    # `stacks` says how many copies of the tile each stack holds.
    figures:
      home: {name: {en: Home village, ko: 시작 마을}, kind: home, river: yes, gives: {move: 1}}
      castle: {name: {en: Home castle, ko: 고향 성}, kind: home, river: yes, gives: {move: 1}}
      end: {name: {en: The End, ko: 세상의 끝}, kind: stop}
      hume: {name: {en: David Hume, ko: 데이비드 흄}, kind: person, counts: 2}

      forest: {name: {en: Forest, ko: 숲}, kind: land, stacks: {s: 1, a: 1, b: 1}, gives: {wood: 1}}
      quarry: {name: {en: Quarry, ko: 채석장}, kind: land, stacks: {s: 1, a: 1, b: 1}, gives: {stone: 1}}
      field: {name: {en: Field, ko: 보리밭}, kind: land, stacks: {s: 1, a: 1, b: 1}, gives: {barley: 1}}
      meadow: {name: {en: Meadow, ko: 양 목장}, kind: land, stacks: {s: 1, a: 1, c: 1}, gives: {sheep: 1}}
      pasture: {name: {en: Pasture, ko: 소 목장}, kind: land, stacks: {s: 1, b: 1}, gives: {cattle: 1}}
      grove: {name: {en: Grove, ko: 강변 숲}, kind: land, river: yes, stacks: {a: 1, c: 1}, gives: {wood: 1}}
      crag: {name: {en: Crag, ko: 강변 바위}, kind: land, river: yes, stacks: {b: 1, d: 1}, gives: {stone: 1}}
      mill: {name: {en: Mill, ko: 물방앗간}, kind: land, river: yes, stacks: {a: 1, c: 1}, gives: {barley: 1}}
      estate: {name: {en: Estate, ko: 대농장}, kind: land, overbuild: yes, stacks: {b: 1, c: 1, d: 1}, cost: {coin: 2}, gives: {barley: 1, cattle: 1}}

      village: {name: {en: Village, ko: 마을}, kind: village, stacks: {a: 1, b: 1, c: 1}, cost: {wood: 1}, once: {scot: 1}, gives: {move: 1}}
      ford: {name: {en: Ford, ko: 나루 마을}, kind: village, river: yes, stacks: {a: 1, b: 1, d: 1}, cost: {stone: 1}, once: {scot: 1}, gives: {move: 1}}
      town: {name: {en: Town, ko: 도시}, kind: village, overbuild: yes, stacks: {c: 1, d: 1}, cost: {stone: 1}, once: {scot: 1}, gives: {move: 2}}

      distillery:
        name: {en: Distillery, ko: 양조장}
        kind: distillery
        stacks: {a: 1, b: 1, c: 1, d: 1}
        cost: {stone: 1}
        once: {whisky: 1}
        recipe: {goods: [barley], pays: {1: 1}, into: whisky}
      butcher: {name: {en: Butcher, ko: 정육점}, kind: trade, stacks: {a: 1, b: 1}, cost: {wood: 1}, recipe: {goods: [sheep, cattle], pays: {1: 2, 2: 4}}}
      fair: {name: {en: Fair, ko: 장터}, kind: trade, stacks: {a: 1, c: 1}, cost: {wood: 1}, recipe: {different: yes, pays: {1: 1, 2: 3, 3: 5, 4: 8, 5: 12}}}
      grocer: {name: {en: Grocer, ko: 잡화점}, kind: trade, stacks: {c: 1, d: 1}, cost: {wood: 1, stone: 1}, recipe: {pays: {3: 8}}}
      bridge:
        name: {en: Bridge, ko: 다리}
        kind: trade
        river: yes
        stacks: {c: 1, d: 1}
        cost: {wood: 1, stone: 1}
        recipe: {goods: [wood, stone], different: yes, pays: {2: 7}}
      tavern: {name: {en: Tavern, ko: 선술집}, kind: trade, stacks: {c: 1, d: 1}, cost: {wood: 1, barley: 1}, gives: {point: 3}}
      inn: {name: {en: Inn, ko: 여관}, kind: trade, overbuild: yes, stacks: {d: 2}, cost: {whisky: 1}, gives: {point: 4}}

      piper: {name: {en: Piper, ko: 백파이프 악사}, kind: person, stacks: {a: 1, c: 1}, cost: {coin: 1}}
      drover: {name: {en: Drover, ko: 소몰이꾼}, kind: person, stacks: {a: 1, b: 1, d: 1}, cost: {sheep: 1}}
      poet: {name: {en: Poet, ko: 시인}, kind: person, stacks: {b: 1, d: 1}, cost: {whisky: 1}}
      captain: {name: {en: Captain, ko: 대장}, kind: person, stacks: {b: 1, c: 1, d: 1}, cost: {scot: 1}}

      loch: {name: {en: Loch, ko: 호수}, kind: landmark, stacks: {a: 1}, cost: {scot: 1}, gives: {point: 1}, card: {now: {coin: 3}}}
      cairn: {name: {en: Cairn, ko: 돌무덤}, kind: landmark, stacks: {a: 1}, cost: {stone: 1, coin: 1}, protected: yes, card: {now: {point: 2}}}
      tower: {name: {en: Tower, ko: 탑}, kind: landmark, stacks: {a: 1}, cost: {wood: 1, stone: 1}, gives: {move: 1}, card: {now: {scot: 1}}}
      abbey: {name: {en: Abbey, ko: 수도원}, kind: landmark, stacks: {b: 1}, cost: {wood: 1, stone: 1}, protected: yes, card: {end: 1, per: land}}
      falls: {name: {en: Falls, ko: 폭포}, kind: landmark, river: yes, stacks: {b: 1}, cost: {coin: 3}, card: {now: {whisky: 1}}}
      keep: {name: {en: Keep, ko: 요새}, kind: landmark, stacks: {b: 1}, cost: {stone: 2}, gives: {move: 1}, card: {end: 2, per: village}}
      henge: {name: {en: Henge, ko: 선돌}, kind: landmark, stacks: {c: 1}, cost: {scot: 1}, gives: {point: 2}, card: {}}
      chapel: {name: {en: Chapel, ko: 예배당}, kind: landmark, stacks: {c: 1}, cost: {wood: 2}, protected: yes, card: {end: 4}}
      harbour: {name: {en: Harbour, ko: 항구}, kind: landmark, river: yes, stacks: {c: 1}, cost: {wood: 1, coin: 2}, card: {end: 2, per: trade}}
      palace: {name: {en: Palace, ko: 궁전}, kind: landmark, stacks: {d: 1}, cost: {stone: 2, whisky: 1}, protected: yes, card: {end: 8}}
      beacon: {name: {en: Beacon, ko: 봉화대}, kind: landmark, stacks: {d: 1}, cost: {wood: 1, cattle: 1}, card: {now: {move: 3}}}

      start: {name: {en: Start, ko: 시작}, kind: stop, chronicle: boat}
      mountain: {name: {en: Mountain, ko: 산}, kind: fixture, chronicle: mountain}

      malthouse:
        name: {en: Malthouse, ko: 숙성 양조장}
        kind: distillery
        chronicle: cask
        cost: {stone: 1}
        once: {whisky: 1}
        gives: {age: 1}
        recipe: {goods: [barley], pays: {1: 1}, into: whisky}
      still: {name: {en: Still, ko: 작은 양조장}, kind: distillery, chronicle: cask, stacks: {a: 1, b: 1, c: 1}, cost: {wood: 1}, once: {whisky: 1}, gives: {age: 1}}
      shop-b: {name: {en: Glen shop, ko: 골짜기 판매처}, kind: stop, chronicle: cask, stacks: {b: 1}}
      shop-c: {name: {en: Town shop, ko: 읍내 판매처}, kind: stop, chronicle: cask, stacks: {c: 1}}
      shop-d: {name: {en: Port shop, ko: 항구 판매처}, kind: stop, chronicle: cask, stacks: {d: 1}}

      garrison: {name: {en: Garrison, ko: 주둔지}, kind: village, chronicle: hammer, stacks: {a: 1, c: 1}, cost: {coin: 2}, once: {scot: 1}, gives: {coin: 1}}
      fort: {name: {en: English fort, ko: 잉글랜드 보루}, kind: landmark, chronicle: hammer, stacks: {b: 1}, cost: {stone: 1}, card: {now: {coin: 2}}}
      manor: {name: {en: English hall, ko: 잉글랜드 저택}, kind: landmark, chronicle: hammer, stacks: {d: 1}, cost: {wood: 1, coin: 1}, card: {end: 3}}

      kitchen: {name: {en: Kitchen, ko: 부엌}, kind: trade, chronicle: haggis, stacks: {a: 2, b: 2, c: 1, d: 1}, cost: {sheep: 1}, once: {haggis: 1}, gives: {haggis: 1}}

      library: {name: {en: Library, ko: 서고}, kind: trade, chronicle: tome, stacks: {a: 1, b: 2, c: 2, d: 1}, cost: {coin: 1}, gives: {event: 1}}
      ruin: {name: {en: Ruin, ko: 폐허}, kind: landmark, chronicle: tome, stacks: {a: 1}, cost: {coin: 2}, card: {}}
      crypt: {name: {en: Crypt, ko: 지하 묘지}, kind: landmark, chronicle: tome, stacks: {d: 1}, cost: {stone: 1}, once: {event: 1}, card: {}}
