version: 1
game: glenmore
title: {en: The first turn of four players, ko: 4인 게임의 첫 차례}
start: {players: 4}
actions:
  - do: set-up
    chance: [red, blue, green, forest, quarry, field, meadow, pasture, village, grove, distillery, piper]
