version: 1
parts:
  boat:
    name: {en: the race's prizes and rewards, ko: 경주의 경품과 보상}
    standing: assumed
    figures:
      prizes:
        purse: {coin: 2}
        ribbon: {point: 3}
        dram: {whisky: 1}
        lamb: {sheep: 1}
      copies: 4
      rewards: [12, 8, 4]
  cask:
    name: {en: the cellars, ko: 저장고}
    standing: assumed
    figures:
      first: {name: {en: First cellar, ko: 첫째 저장고}, spaces: [1, 2, 3]}
      oak: {name: {en: Oak cellar, ko: 참나무 저장고}, cost: {wood: 1}, spaces: [4, 5]}
      stone: {name: {en: Stone cellar, ko: 석조 저장고}, cost: {stone: 1, coin: 2}, spaces: [7, 9]}
  haggis:
    name: {en: the haggis tokens, ko: 해기스 토큰}
    standing: assumed
    figures: {1: 10, 2: 8, 3: 6}
  tome:
    name: {en: the events, ko: 사건}
    standing: assumed
    figures:
      loch: {point: 3}
      cairn: {coin: 3}
      tower: {move: 2}
      abbey: {whisky: 1}
      falls: {barley: 2}
      keep: {scot: 1}
      henge: {point: 4}
      chapel: {coin: 4}
      harbour: {wood: 1, stone: 1}
      palace: {point: 5}
      beacon: {scot: 1}
      fort: {coin: 2}
      manor: {point: 3}
      ruin: {stone: 2}
      crypt: {point: 2}
  vote:
    name: {en: the gathering cards, ko: 클랜 집결 카드}
    standing: assumed
    figures:
      coins: {most: coins, points: 5}
      whisky: {most: whisky, points: 7}
      persons: {most: persons, points: 6}
      landmarks: {most: landmarks, points: 7}
      scots: {most: scots, points: 5}
      river: {most: river, points: 8}
      resources: {most: resources, points: 4}
      size: {most: size, points: 9}
  mob:
    name: {en: the mobsters, ko: 몹스터}
    standing: assumed
    figures:
      angus: {name: {en: Angus, ko: 앵거스}, stack: s, penalty: 2}
      morag: {name: {en: Morag, ko: 모라그}, stack: s, penalty: 3}
      dougal: {name: {en: Dougal, ko: 두걸}, stack: s, penalty: 4}
      kenneth: {name: {en: Kenneth, ko: 케네스}, stack: s, penalty: 5, fewest: 3}
      fergus: {name: {en: Fergus, ko: 퍼거스}, stack: s, penalty: 6, fewest: 3}
      isla: {name: {en: Isla, ko: 아일라}, stack: b, penalty: 3}
      hamish: {name: {en: Hamish, ko: 해미시}, stack: b, penalty: 5}
      mike: {name: {en: Mike, ko: 마이크}, stack: b, penalty: 7, fewest: 3}
