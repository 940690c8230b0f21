kind.action: {en: action, ko: 행동}
kind.game: {en: game, ko: 게임}
kind.language: {en: language, ko: 언어}
kind.lesson: {en: lesson, ko: 레슨}
kind.option: {en: option, ko: 옵션}
kind.part: {en: component, ko: 구성물}
kind.position: {en: position, ko: 상황}
kind.reading: {en: reading, ko: 해석}
kind.role: {en: role, ko: 역할}
kind.topic: {en: topic, ko: 주제}
kind.view: {en: view, ko: 보기}
error.action:
  en: "Cannot read the action '{action}': {cause}"
  ko: "행동 '{action}'을(를) 읽을 수 없습니다: {cause}"
error.action-form:
  en: "Cannot read the action '{action}'. Write a verb, then name=value pairs."
  ko: "행동 '{action}'을(를) 읽을 수 없습니다. 동사 뒤에 이름=값 꼴로 적어 주세요."
error.chance:
  en: "'{result}' cannot come up for {what}. The possible results are {outcomes}."
  ko: "{what}에서는 '{result}' 결과가 나올 수 없습니다. 나올 수 있는 결과: {outcomes}"
error.code-content:
  en: "This share code holds a position that cannot be opened: {cause}"
  ko: "이 공유 코드의 상황을 열 수 없습니다: {cause}"
error.code-cut:
  en: This share code is cut short or damaged. Copy the whole code again.
  ko: 공유 코드가 잘렸거나 손상되었습니다. 코드 전체를 다시 복사해 주세요.
error.code-form:
  en: That is not a share code. A share code starts with TT1 and a full stop.
  ko: 공유 코드가 아닙니다. 공유 코드는 TT1과 마침표로 시작합니다.
error.code-long:
  en: This share code is far larger than any real position, so it was not opened.
  ko: 이 공유 코드는 실제 상황보다 훨씬 커서 열지 않았습니다.
error.code-newer:
  en: This share code was made by a newer Tabletop Tutor. Upgrade to open it.
  ko: 더 새로운 버전의 Tabletop Tutor에서 만든 공유 코드입니다. 업그레이드한 뒤 열어 주세요.
error.figures:
  en: "The changed figures for {part} cannot be used: {cause}"
  ko: "{part}의 바꾼 수치를 쓸 수 없습니다: {cause}"
error.no-engine:
  en: "{game} has rules and questions, but no engine to play positions with."
  ko: "{game}에는 규칙과 문제만 있고, 상황을 진행할 엔진은 없습니다."
error.no-file:
  en: "There is no file or folder called {path}."
  ko: "{path}: 그런 파일이나 폴더가 없습니다."
error.no-file-or-code:
  en: "'{words}' is neither a file nor a share code."
  ko: "'{words}': 파일도 공유 코드도 아닙니다."
error.no-picture: {en: This view has no picture., ko: 이 보기에는 그림이 없습니다.}
error.not-pdf:
  en: "The handout is a web page. Write it to {file}, then print that to PDF from your browser."
  ko: "요약표는 웹 페이지입니다. {file} 파일로 만든 뒤 브라우저에서 PDF로 인쇄하세요."
error.players:
  en: "{game} cannot be played by {players}. It has set-ups for {counts} players."
  ko: "{game:은} {players}명으로 할 수 없습니다. 가능한 인원: {counts}"
error.plugin:
  en: "The package that adds the game '{game}' failed to load: {cause}"
  ko: "게임 '{game}'의 패키지를 불러오지 못했습니다: {cause}"
error.pool:
  en: "A pool of {dice} dice is over the limit of {most}."
  ko: "주사위 {dice}개는 한도인 {most}개를 넘습니다."
error.ruling-flag:
  en: "--ruling takes ID=READING, not '{words}'."
  ko: "--ruling은 ID=해석 꼴로 적어야 합니다. 받은 값: '{words}'"
error.unreadable: {en: "Cannot read {path}: {cause}.", ko: "{path}: 읽을 수 없습니다. ({cause})"}
