version: 1
game: glenmore
title: {en: A turn ends at the prison, ko: 차례 끝의 감옥}
from: glen
state:
  options: [mob]
  moved: red
  pieces.red: 1
  rondel.1: null
  mob:
    castles: {red: 4, blue: 5, green: 4}
    prison: {angus: 1, dougal: 5, fergus: 2, isla: 0}
