version: 1
game: batman
title: {en: The villain has lost the brutes, ko: 덩치들을 잃은 빌런}
from: gang
state:
  river: [thug, gunman, event, croc, brute]
