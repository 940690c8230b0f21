house.title: {en: House rules, ko: 하우스 룰}
house.how:
  en: The lab, its odds and its score pads use the ticked set. Every change is saved at once.
  ko: 실험실과 확률, 점수표에는 ✓ 표시된 것이 적용됩니다. 바꾼 내용은 바로 저장됩니다.
house.go: {en: Choose or change house rules, ko: 하우스 룰 고르기·바꾸기}
house.none: {en: No house rules, ko: 하우스 룰 없음}
house.in-use: {en: "House rules: {house}", ko: "하우스 룰: {house}"}
house.adopt: {en: "Use “{house}” here", ko: "여기에 “{house}” 적용"}
house.first-name: {en: Our table, ko: 우리 모임}
house.new: {en: New set, ko: 새로 만들기}
house.name: {en: Name, ko: 이름}
house.file: {en: "Kept in {file}", ko: "저장 위치: {file}"}
house.saved: {en: "Saved in the house rules “{house}”.", ko: "하우스 룰 “{house}”에 저장했습니다."}
house.remove: {en: Delete…, ko: 삭제…}
house.remove.sure:
  en: "Delete the house rules “{house}”, with their readings and figures? This cannot be undone."
  ko: "하우스 룰 “{house}”의 해석과 수치를 모두 삭제할까요? 되돌릴 수 없습니다."
house.remove.yes: {en: Delete them, ko: 삭제하기}
house.readings: {en: Our readings, ko: 우리 모임의 해석}
house.default: {en: "{reading} (default)", ko: "{reading} (기본)"}
house.lesson:
  en: "“{house}” plays this differently from the lesson. {question} Yours: “{reading}”."
  ko: "하우스 룰 “{house}”의 해석은 이 레슨과 다릅니다. {question} 우리 해석: “{reading}”."
house.unreadable: {en: "These house rules cannot be used: {cause}", ko: "쓸 수 없는 하우스 룰 파일입니다: {cause}"}
house.unfit:
  en: "The house rules “{house}” do not fit this position, so it is played without them. {cause}"
  ko: "하우스 룰 “{house}”의 내용이 이 상황에 맞지 않아 적용하지 않았습니다. {cause}"
house.box: {en: Our figures, ko: 우리 모임의 수치}
house.box.about:
  en: Figures that your group plays differently. Those printed on your components go in My box.
  ko: 우리 모임이 다르게 쓰는 수치입니다. 구성물에 인쇄된 수치는 ‘내 게임 상자’에 적으세요.
house.box.part: {en: "{name:cap}", ko: "{name}"}
house.box.nothing: {en: None, ko: 없음}
house.box.practice: {en: practice figures, ko: 연습용 수치}
house.box.changed: {en: changed, ko: 바꿈}
house.box.reset: {en: Put back, ko: 되돌리기}
house.box.add: {en: Add one, ko: 하나 추가}
house.box.drop: {en: Drop the last, ko: 마지막 빼기}
house.error.game:
  en: "These house rules are for {game}. Pick that game first."
  ko: "{game}의 하우스 룰입니다. 먼저 그 게임을 고르세요."
house.problem:
  en: "Line {line} of these house rules: {cause}"
  ko: "이 하우스 룰 파일의 {line}번째 줄: {cause}"
house.error.edited:
  en: "'{key}' has just been changed in {file}, so nothing was saved. Look at it, then try again."
  ko: "{file} 파일에서 '{key}' 값이 방금 바뀌어 저장하지 않았습니다. 확인한 뒤 다시 해 주세요."
house.error.by-hand:
  en: "This change would disturb something else in {file}, so nothing was saved. Make it in the file itself."
  ko: "이렇게 바꾸면 {file} 파일의 다른 내용까지 달라져 저장하지 않았습니다. 파일에서 직접 고쳐 주세요."
