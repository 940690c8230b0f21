version: 1
game: glenmore
title: {en: Five cards to vote on, ko: 투표할 집결 카드 다섯 장}
from: glen
state:
  options: [vote]
  vote:
    cards: {coins: open, whisky: open, persons: open, landmarks: open, scots: open}
    markers: {red: {"yes": 3, "no": 2}, blue: {"yes": 3, "no": 2}, green: {"yes": 3, "no": 2}}
