version: 1
game: perseverance
title: {en: One dinosaur short of an attack, ko: 공격 한 마리 전}
from: midday
state:
  players.blue: {light: 1, heavy: 1}
  settlements.protection: [blue, green, red]
  defence:
    protection-1!: {dinosaurs: [raptor, raptor, trampler], traps: [blue], walls: [green], soldiers: [red-light]}
    protection-2: {dinosaurs: [raptor, trampler], traps: [green]}
