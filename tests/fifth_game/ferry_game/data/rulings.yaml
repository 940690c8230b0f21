version: 1
rulings:
  - id: ferry.ruling.spare-oars
    question: {en: "Are spare oars kept when you roll again?", ko: "다시 굴릴 때 남은 노는 그대로 두나요?"}
    why: {en: The rules do not say., ko: 규칙에 적혀 있지 않습니다.}
    rules: [turn.roll]
    readings:
      - {id: kept, text: {en: They are kept, ko: 그대로 둔다}}
      - {id: lost, text: {en: They are lost, ko: 사라진다}}
    position:
      state: {oars: 2}
      actions: [{do: roll, chance: [1]}]
