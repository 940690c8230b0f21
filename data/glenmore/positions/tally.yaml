version: 1
game: glenmore
title: {en: One tile before the second scoring, ko: 두 번째 점수 계산 직전}
from: glen
state:
  stacks.b: [forest]
  moved: red
  pieces.red: 1
  rondel.1: null
  players:
    red: {whisky: 4, persons: [piper], land: {s1e1: {tile: meadow}}}
    blue: {whisky: 1, persons: [piper, drover, captain], land: {home: {scots: 0}, e1: {scots: 1}}}
    green: {whisky: 2, persons: [drover], landmarks: [cairn, tower], land: {s1e1: {tile: tower}}}
