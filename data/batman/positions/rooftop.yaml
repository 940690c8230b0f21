version: 1
game: batman
title: {en: On the harbour roofs, ko: 항구의 옥상에서}
state:
  map: harbour
  mission: harbour
  round: 2
  figures: {batman: tower, catwoman: slipway, robin: corner, thug-1: crossing, thug-2: crossing, thug-3: terrace,
            gunman-1: kiosk, gunman-2: container, hound-1: market, brute-1: gate, hacker: office, viper: chimneys, croc: depot}
  heroes:
    batman: {reserve: 7, fatigue: 3, gadgets: [batarang, cape]}
    catwoman: {reserve: 6, fatigue: 3, equipment: [toolkit]}
    robin: {reserve: 5, fatigue: 3, wounds: 1, gadgets: [scanner]}
  villain: {reserve: 4, fatigue: 8}
  river: [hound, event, brute, hacker, viper, croc, gunman, thug]
  items: {baton: terrace, shield: plaza, grenade: street}
actions:
  - move figure=batman to=rooftop
