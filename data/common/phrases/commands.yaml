cli.lesson-facts:
  en: "{minutes} min, {tasks:task|tasks}"
  ko: "{minutes}분, 과제 {tasks}개"
cli.working: {en: "Working…", ko: "진행 중…"}
cli.checking: {en: "Checking {name}…", ko: "{name} 검사 중…"}
cli.simulating: {en: "Playing game {number} of {games}…", ko: "{games}게임 중 {number}번째 진행 중…"}
cli.no-lessons: {en: This game has no lessons., ko: 이 게임에는 레슨이 없습니다.}
cli.no-questions: {en: There are no questions to ask., ko: 낼 수 있는 문제가 없습니다.}
cli.no-rulings: {en: This game has no rulings., ko: 이 게임에는 판정이 없습니다.}
cli.refused: {en: "Refused:", ko: "할 수 없습니다:"}
cli.no-actions: {en: The position has no actions to play., ko: 이 상황에는 진행할 행동이 없습니다.}
cli.impossible: {en: "This position breaks a rule:", ko: "규칙에 어긋나는 상황입니다:"}
cli.problems: {en: "{count:problem|problems}.", ko: "문제 {count}개."}
cli.no-problems: {en: No problems., ko: 문제가 없습니다.}
cli.untaught: {en: "Taught by no lesson: {rules}", ko: "어느 레슨도 가르치지 않는 규칙: {rules}"}
cli.many-untaught: {en: "{count} rules are taught by no lesson. --json lists them.", ko: "어느 레슨도 가르치지 않는 규칙이 {count}개 있습니다. 목록은 --json으로 볼 수 있습니다."}
cli.unfired: {en: "Applied in no lesson or ruling: {rules}", ko: "어느 레슨이나 판정에서도 적용되지 않는 규칙: {rules}"}
cli.simulated:
  en: "Game {number}: {actions:action|actions}, {rules:rule|rules}. {result}"
  ko: "{number}번째 게임: 행동 {actions}번, 규칙 {rules}개. {result}"
cli.unfinished: {en: It did not finish., ko: 끝나지 않았습니다.}
cli.starting: {en: "Starting…", ko: "시작하는 중…"}
cli.serving:
  en: "Open {address}\nPress Ctrl+C here to stop."
  ko: "{address} 주소를 여세요.\n끝내려면 여기서 Ctrl+C를 누르세요."
cli.port-busy: {en: "Port {wanted} is busy, so port {port} is used.", ko: "{wanted}번 포트는 사용 중이라 {port}번 포트를 씁니다."}
cli.server-failed: {en: "The server stopped. Its last words:\n{log}", ko: "서버가 멈췄습니다. 마지막 기록:\n{log}"}
cli.notebooks-at: {en: "Your notebooks are in {folder}", ko: "노트북 위치: {folder}"}
cli.notebook-kept:
  en: "You have changed {name}, so it is kept. The new one is {new}."
  ko: "{name} 파일은 직접 고친 것이라 그대로 둡니다. 새 버전은 {new} 파일입니다."
