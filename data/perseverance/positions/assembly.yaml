version: 1
game: perseverance
title: {en: The Assembly opens, ko: 어셈블리 시작}
state:
  phase: assembly
  turn: green
  players:
    blue: {followers: 14, food: 1, story: 1, leader: pub-2, patrols: 1, patrol: {card: river, light: 2, stage: 2}}
    red: {followers: 15, scrap: 2, light: 1, patrols: 1}
    green: {followers: 12, food: 1, story: 2, spent_traps: 2}
  dice:
    rations-1: blue
    patrol-1: neutral
    patrol-2: neutral
    pub-1: neutral
    training-1: neutral
    politics-1: red
    settle-1: red
    settle-2: neutral
    supply-1: blue
    salvage-1: neutral
    fortify-1: green
    fortify-2: neutral
  settlements: {sustenance: [red, blue, red], expansion: [blue, red, red, green, blue, red], protection: [green, green]}
  defence:
    sustenance-1: {dinosaurs: [raptor, raptor], soldiers: [red-light, red-heavy]}
    sustenance-2: {dinosaurs: [raptor]}
    military-1: {dinosaurs: [raptor]}
    protection-1: {dinosaurs: [raptor, trampler], traps: [green], walls: [green]}
    protection-2: {dinosaurs: [raptor], walls: [blue], soldiers: [blue-light]}
  influence: {mate: {blue: 3, red: 2}, security: {blue: 1}, steward: {red: 2}, engineer: {green: 3, blue: 1}}
  offer: [beach, wreck, cave]
