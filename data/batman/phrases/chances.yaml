odds.policy:
  en: "These odds take a free reroll on any die below its average, and buy no rerolls."
  ko: "평균보다 낮은 주사위에는 공짜 재굴림을 쓰고, 유료 재굴림은 하지 않는다고 가정합니다."
odds.faces: {en: "Faces used: {faces}.", ko: "사용한 주사위 눈: {faces}"}
