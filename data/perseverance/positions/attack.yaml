version: 1
game: perseverance
title: {en: The attack on Protection, ko: 보호 구역 공격}
from: brink
actions:
  - place die=neutral-gather space=salvage-1
  - deploy column=protection-2 soldier=heavy
  - done
