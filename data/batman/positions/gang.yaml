version: 1
game: batman
title: {en: The gang closes in, ko: 조여 오는 조직}
from: yard
state:
  phase: villain
  figures: {batman: crossing, thug-1: car-park, thug-2: gate, gunman-1: rooftop, croc: warehouse}
  river: [thug, gunman, event, croc]
  villain: {reserve: 7, fatigue: 5}
