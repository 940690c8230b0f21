version: 1
game: batman
title: {en: A full river, ko: 가득 찬 타일 열}
from: gang
state:
  figures: {hound-1: alley, brute-1: street, hacker: warehouse, viper: dock}
  river: [thug, gunman, hound, brute, event, hacker, viper, croc]
