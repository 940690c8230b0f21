version: 1
game: perseverance
title: {en: The first turn, ko: 첫 차례}
state:
  players:
    blue: &start {followers: 10, food: 1, scrap: 1, story: 2, light: 1}
    red: *start
    green: *start
    yellow: *start
  pool:
    neutral-gather: 3
    red-gather: 1
    neutral-scout: 2
    neutral-drill: 2
    green-drill: 1
    neutral-talk: 2
    blue-talk: 1
    neutral-build: 1
    yellow-build: 1
  offer: [beach, nest, river]
