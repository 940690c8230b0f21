version: 1
game: perseverance
title: {en: The officers are next, ko: 장교 점수 차례}
from: assembly
actions: [choose reward=votes, choose reward=votes, choose reward=production, count-votes]
