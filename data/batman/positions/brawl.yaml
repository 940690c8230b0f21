version: 1
game: batman
title: {en: A brawl at the crossing, ko: 교차로의 난투}
from: yard
state:
  figures: {batman: crossing, thug-1: crossing, thug-2: crossing, brute-1: street}
  river: [thug, brute]
