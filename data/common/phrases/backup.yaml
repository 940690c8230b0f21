backup.open: {en: Export, ko: 내보내기}
backup.title: {en: Export and import, ko: 내보내기와 가져오기}
backup.about:
  en: One file holds everyone's progress, and your plans, pads, house rules, lessons and games.
  ko: 모든 학습자의 진도와 설명 계획, 점수표, 하우스 룰, 직접 만든 레슨과 게임을 파일 하나에 담습니다.
backup.in-browser:
  en: Your progress, plans, pads and house rules are only in this browser, which may clear them. Export to keep a copy.
  ko: 진도와 설명 계획, 점수표, 하우스 룰은 이 브라우저에만 있고, 브라우저가 지울 수도 있습니다. 내보내서 사본을 보관하세요.
backup.export: {en: Export everything, ko: 모두 내보내기}
backup.import: {en: Import a file, ko: 파일 가져오기}
backup.will-add: {en: This file will add, ko: 이 파일에서 추가할 내용}
backup.nothing-new: {en: This file has nothing to add., ko: 이 파일에는 추가할 내용이 없습니다.}
backup.add: {en: Add, ko: 추가하기}
backup.added: {en: Added., ko: 추가했습니다.}
backup.learner: {en: "Progress for {name} (new answers: {count})", ko: "{name}의 진도(새 답안 {count}개)"}
backup.folder.games: {en: "Games: {names}", ko: "게임: {names}"}
backup.folder.lessons: {en: "Lessons: {names}", ko: "레슨: {names}"}
backup.folder.house-rules: {en: "House rules: {names}", ko: "하우스 룰: {names}"}
backup.folder.plans: {en: "Plans: {names}", ko: "설명 계획: {names}"}
backup.folder.nights: {en: "Game nights: {names}", ko: "게임 모임: {names}"}
backup.folder.positions: {en: "Positions: {names}", ko: "저장한 상황: {names}"}
backup.folder.notebooks: {en: "Notebooks: {names}", ko: "노트북: {names}"}
backup.pads:
  en: "Score pads and checks: {count}. Where yours is in use, clear it and bring the other back."
  ko: "점수표와 빠른 확인 {count}개. 쓰고 있는 것이 있다면, 지운 뒤 되살리기로 불러올 수 있습니다."
backup.settings: {en: Settings and entries that are not here yet, ko: 여기에 아직 없는 설정과 입력 내용}
backup.clash:
  en: "You have another version of the game “{game}”. Yours stays; the other is in the zip file."
  ko: "“{game}” 게임은 내용이 다른 것이 이미 있어 그대로 둡니다. 다른 쪽은 zip 파일 안에 있습니다."
backup.not-one:
  en: That is not a file from “Export everything”.
  ko: ‘모두 내보내기’로 만든 파일이 아닙니다.
backup.too-large:
  en: "That file unpacks to over {most} MB or {files} files."
  ko: "압축을 풀면 {most}MB 또는 파일 {files}개를 넘습니다."
backup.too-much:
  en: "There is too much for one file of {most} MB. The largest part is {file}: move it out of your folder."
  ko: "{most}MB 파일 하나에 담기에는 너무 많습니다. 가장 큰 것은 {file}입니다. 폴더 밖으로 옮겨 주세요."
visit.unsaved:
  en: The disk is full or read-only. What you do now will be lost if this page is closed or reloaded.
  ko: 디스크가 가득 찼거나 읽기 전용입니다. 페이지를 닫거나 새로 고치면 지금 하는 내용이 사라집니다.
unstored.refused:
  en: This browser will not store anything here. What you do lasts only until this page closes.
  ko: 이 브라우저가 저장을 허용하지 않습니다. 페이지를 닫으면 한 내용이 사라집니다.
unstored.full:
  en: This browser's storage is full. What you do now may be lost when this page closes.
  ko: 브라우저 저장 공간이 가득 찼습니다. 페이지를 닫으면 지금 하는 내용이 사라질 수 있습니다.
