night.role: {en: "Player {number}'s side", ko: "플레이어 {number}의 역할"}
night.mission: {en: Tonight's goal, ko: 오늘의 목표}
night.mission-hint: {en: "In your own words, if you like", ko: "원하면 직접 적어 보세요"}
night.problem:
  en: "Tonight's table, {file}, line {line}: {cause} Mend the file, or fill in this form again."
  ko: "오늘의 모임 {file}의 {line}번째 줄: {cause} 파일을 고치거나 여기에 다시 입력하세요."
night.same: {en: "Same players: {names}", ko: "같은 사람들로: {names}"}
night.other: {en: "Another group: {names}", ko: "다른 모임: {names}"}
night.use: {en: Switch to it, ko: 이 모임으로 바꾸기}
night.drop: {en: Delete, ko: 삭제}
