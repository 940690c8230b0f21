version: 1
game: batman
title: {en: Batman alone in the yard, ko: 하역장에 혼자 있는 배트맨}
state:
  map: yard
  figures: {batman: car-park}
  heroes: {batman: {reserve: 6, fatigue: 4}}
