version: 1
game: perseverance
title: {en: The Assembly closes, ko: 어셈블리 마무리}
from: officers
actions: [score officer=mate, score officer=security, score officer=steward, score officer=engineer]
