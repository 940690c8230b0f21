version: 1
game: glenmore
title: {en: Haggis before the second scoring, ko: 두 번째 점수 계산을 앞둔 해기스}
from: midturn
state:
  options: [haggis]
  stacks.b: [forest]
  haggis: {open: [1, 3], tables: {red: [1, 1, 2, 3]}}
  players: {red: {whisky: 0}, blue: {persons: []}, green: {landmarks: [], land.s1.tile: field}}
