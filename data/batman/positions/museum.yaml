version: 1
game: batman
title: {en: Inside the museum, ko: 박물관 안}
from: yard
state: {map: museum, mission: museum, figures.batman: hall}
