version: 1
game: glenmore
title: {en: The Englishman's turn, ko: 잉글랜드인의 차례}
from: glen
state:
  options: [hammer]
  pieces: {englishman: 0, red: 2}
  rondel: {2: null, 8: fort}
  market.england: 1
  hammer: {holder: red, passed: yes}
