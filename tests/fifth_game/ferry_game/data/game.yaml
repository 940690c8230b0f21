version: 1
title: {en: Ferry, ko: 나룻배}
blurb: {en: Row up a short river., ko: 짧은 강을 거슬러 올라갑니다.}
players: [1]
topics:
  - {id: rowing, title: {en: Rowing, ko: 노 젓기}}
