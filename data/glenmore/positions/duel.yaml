version: 1
game: glenmore
title: {en: "Two players, and the die to move", ko: "2인 게임, 주사위의 차례"}
from: glen
state:
  players.green: null
  pieces!: {die: 0, red: 2, blue: 5}
  rondel!: {1: meadow, 3: abbey, 4: crag, 6: butcher, 7: drover, 8: village, 9: estate, 10: captain, 11: ford, 12: poet}
