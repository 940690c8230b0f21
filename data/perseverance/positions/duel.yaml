version: 1
game: perseverance
title: {en: The second Assembly of a two-player game, ko: 2인 게임의 두 번째 어셈블리}
state:
  phase: assembly
  round: 2
  players:
    blue: {followers: 40, story: 1}
    red: {followers: 44, food: 1, votes: 2}
  dice:
    rations-1: blue
    rations-2: red
    pub-1: neutral
    training-1: neutral
    training-2: neutral
    politics-1: neutral
    settle-1: neutral
    supply-1: neutral
    salvage-1: neutral
    fortify-1: neutral
  settlements: {sustenance: [blue, blue, red]}
  offer: [beach, wreck, cave]
