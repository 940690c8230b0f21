version: 1
game: perseverance
title: {en: The last four dice, ko: 마지막 주사위 넷}
state:
  round: 3
  players:
    blue: {followers: 52, food: 1, scrap: 1, story: 2, light: 1, heavy: 1, spent_traps: 2}
    red: {followers: 60, food: 1, story: 1}
    green: {followers: 55, scrap: 1, patrols: 2}
  pool: {neutral-guard: 1, neutral-gather: 2, blue-build: 1}
  dice:
    rations-1: red
    patrol-1: neutral
    pub-1: neutral
    training-1: neutral
    training-2: green
    politics-1: neutral
    settle-2: neutral
    fortify-2: neutral
  settlements: {sustenance: [red, green], expansion: [red, red, blue]}
  defence:
    sustenance-1: {dinosaurs: [raptor]}
    expansion-1: {dinosaurs: [raptor]}
    protection-1: {dinosaurs: [raptor, raptor, trampler], soldiers: [green-light]}
    protection-2: {dinosaurs: [raptor, trampler]}
  influence: {mate: {red: 2}}
  offer: [beach, wreck, cave]
