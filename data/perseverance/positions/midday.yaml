version: 1
game: perseverance
title: {en: Half the pool is gone, ko: 풀이 절반 남았을 때}
state:
  round: 2
  players:
    blue: {followers: 18, food: 2, scrap: 1, story: 2, light: 2}
    red: {followers: 20, food: 1, scrap: 2, story: 1, light: 1}
    green: {followers: 17, food: 2, story: 3}
  pool: {neutral-gather: 1, neutral-scout: 1, neutral-drill: 1, neutral-talk: 1, neutral-build: 1, neutral-guard: 1, blue-talk: 1}
  dice: {rations-1: blue, training-2: red, settle-2: neutral, supply-1: blue, fortify-2: green}
  settlements: {sustenance: [red, blue], expansion: [green, red], protection: [green]}
  defence:
    sustenance-1: {dinosaurs: [raptor]}
    military-1: {dinosaurs: [trampler], soldiers: [red-light]}
    expansion-1: {dinosaurs: [raptor]}
    expansion-2: {dinosaurs: [trampler]}
    protection-1: {dinosaurs: [trampler], traps: [green], walls: [green]}
  influence: {mate: {red: 2, blue: 1}, engineer: {green: 2}}
  offer: [beach, wreck, volcano]
