version: 1
game: glenmore
title: {en: "Three players, in stack B", ko: "3인 게임, B 더미"}
start: {players: 3}
state:
  stage: play
  stack: b
  scored: 1
  pieces: {red: 0, blue: 3, green: 5}
  rondel: {1: meadow, 2: village, 4: crag, 6: butcher, 7: drover, 8: abbey, 9: estate, 10: captain, 11: ford, 12: poet}
  stacks:
    b: [forest, quarry, field, pasture, distillery, falls, keep]
    c: [meadow, grove, mill, estate, village, town, distillery, fair, grocer, bridge, tavern, piper, captain, henge, chapel, harbour]
    d: [crag, estate, ford, town, distillery, grocer, bridge, tavern, inn, inn, drover, poet, captain, palace, beacon]
  buried: {d: {tile: end, depth: 7}}
  market: {wood: 1, stone: 2, barley: 1, sheep: 1, cattle: 0}
  clans: {lorne: blue}
  players:
    red:
      coins: 4
      whisky: 1
      land:
        n1: {tile: forest, goods: {wood: 1}}
        n1e1: {tile: quarry, goods: {stone: 1}}
        s1: {tile: field, goods: {barley: 1}}
    blue:
      coins: 5
      persons: [piper]
      land:
        n1: {tile: meadow, goods: {sheep: 2}}
        w1: {tile: grove, goods: {wood: 1}}
    green:
      coins: 6
      landmarks: [cairn]
      land:
        s1: {tile: cairn}
        n1: {tile: village, scots: 1}
        n1e1: {tile: pasture, goods: {cattle: 1}}
