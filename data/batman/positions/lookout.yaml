version: 1
game: batman
title: {en: Looking for a shot, ko: 사격 각도 찾기}
from: yard
state: {map: lookout, figures.batman: square}
