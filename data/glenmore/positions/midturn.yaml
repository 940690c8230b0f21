version: 1
game: glenmore
title: {en: "Red has moved, and has yet to end the turn", ko: 빨강이 이동을 마친 차례 중간}
from: glen
state: {moved: red, pieces.red: 1, rondel.1: null}
