version: 1
game: glenmore
title: {en: The last turn of the game, ko: 게임의 마지막 차례}
from: glen
state:
  stack: d
  scored: 3
  stacks!: {d: [ford, town]}
  buried!: {}
  pieces: {red: 0, blue: 3, green: 5}
  rondel!: {1: crag, 2: drover, 3: end, 4: tavern, 6: estate, 7: grocer, 8: inn, 9: poet, 10: bridge, 11: beacon, 12: captain}
  players:
    red: {points: {play: 18, scoring-1: 3, scoring-2: 5, scoring-3: 4}}
    blue:
      points: {play: 27, scoring-1: 2, scoring-2: 3, scoring-3: 4}
      land: {s1: {tile: forest}, s1e1: {tile: butcher}, n1e1: {tile: field}, n1w1: {tile: quarry}}
    green: {points: {play: 14, scoring-1: 4, scoring-2: 5, scoring-3: 5}, land: {w1: {tile: mill}}}
