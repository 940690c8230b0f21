site.where:
  en: Say where to build the site with -o DIR, or look at it with --serve.
  ko: -o DIR로 사이트를 만들 폴더를 정하거나, --serve로 미리 열어 보세요.
site.no-node:
  en: "Building a site needs Node.js, and `{name}` was not found. Install it from nodejs.org. Nothing else in the tutor needs it."
  ko: "사이트를 만들려면 Node.js가 필요한데 `{name}` 명령을 찾지 못했습니다. nodejs.org에서 설치하세요. 튜터의 다른 기능에는 필요 없습니다."
site.libraries: {en: the Python libraries, ko: 파이썬 라이브러리}
site.fetching: {en: "Fetching {name}…", ko: "{name} 받는 중…"}
site.compiling: {en: "Compiling {name}…", ko: "{name} 컴파일 중…"}
site.writing: {en: Writing the site…, ko: 사이트를 쓰는 중…}
site.not-fetched:
  en: "A part of the site could not be fetched. The first build needs the network.\n{log}"
  ko: "사이트에 필요한 파일을 받지 못했습니다. 처음 만들 때는 인터넷 연결이 필요합니다.\n{log}"
site.not-compiled:
  en: "Node could not run Pyodide. It must be version 20 or later.\n{log}"
  ko: "Node에서 Pyodide를 실행하지 못했습니다. Node 20 이상이 필요합니다.\n{log}"
site.failed: {en: "The site was not built. {path}: {cause}.", ko: "사이트를 만들지 못했습니다. {path}: {cause}"}
site.not-ours:
  en: "{folder} is there already, and `tutor site` did not make it. Choose a new or empty folder."
  ko: "{folder} 경로는 이미 있고 `tutor site`가 만든 것이 아닙니다. 새 폴더나 빈 폴더를 고르세요."
site.nothing-to-add:
  en: "{folder} is not a game, and has nothing in games/, lessons/GAME/ or house-rules/GAME/."
  ko: "{folder} 폴더는 게임이 아니고 games/, lessons/게임/, house-rules/게임/에도 파일이 없습니다."
site.game-taken:
  en: "The tutor has a game called “{game}” already. Give yours another folder name."
  ko: "“{game}” 게임은 튜터에 이미 있습니다. 폴더 이름을 바꿔 주세요."
site.added: {en: "Added {file}", ko: "추가함: {file}"}
site.built:
  en: "The site is in {folder}. Copy all of it to any file host."
  ko: "{folder} 폴더에 사이트를 만들었습니다. 폴더 내용을 통째로 웹 호스팅에 올리세요."
site.loading: {en: Getting the tutor ready…, ko: 튜터를 준비하고 있습니다…}
site.not-started:
  en: The tutor could not run. Check the connection. An old browser may need updating.
  ko: 튜터를 실행하지 못했습니다. 인터넷 연결을 확인하세요. 오래된 브라우저라면 업데이트가 필요합니다.
site.stopped: {en: The tutor has stopped., ko: 튜터가 멈췄습니다.}
site.again: {en: Open it again, ko: 다시 열기}
site.no-script: {en: The tutor needs JavaScript., ko: 자바스크립트를 켜야 합니다.}
site.licences: {en: Licences, ko: 라이선스}
