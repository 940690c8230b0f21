version: 1
game: batman
title: {en: Below the roofs, ko: 옥상 아래}
from: yard
state: {map: roofs, figures.batman: yard}
