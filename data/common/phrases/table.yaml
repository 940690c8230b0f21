tab.table: {en: Table, ko: 테이블}
tab.more: {en: More, ko: 더 보기}
more.teach: {en: Teach the game to a group, ko: 여럿에게 게임 설명하기}
more.lab: {en: Try a position or compare rulings, ko: 상황을 만들어 보고 해석 비교하기}
more.map: {en: See how the rules fit together, ko: 규칙의 연결 한눈에 보기}
more.review: {en: Practise what you have learnt, ko: 배운 내용 다시 풀어 보기}
table.new: {en: New game, ko: 새 게임}
table.start: {en: Set it up ›, ko: 세팅하기 ›}
table.play: {en: Start playing ›, ko: 게임 시작 ›}
table.going: {en: In progress, ko: 진행 중인 게임}
table.finished: {en: Finished, ko: 끝난 게임}
table.checks: {en: Quick checks, ko: 바로 계산하기}
table.games: {en: ‹ Games, ko: ‹ 게임 목록}
table.to-game: {en: ‹ Our game, ko: ‹ 우리 게임}
table.undo: {en: ↶ Undo, ko: ↶ 되돌리기}
table.earlier: {en: An earlier step, ko: 지난 단계}
table.undo-to: {en: "↶ Undo {n:step|steps}", ko: "↶ {n}단계 되돌리기"}
table.now: {en: "Latest ›", ko: "지금으로 ›"}
table.discard: {en: Delete this game, ko: 이 게임 삭제}
table.discard-ask: {en: "Delete this game for good?", ko: "이 게임을 완전히 삭제할까요?"}
table.round: {en: "Round {number}", ko: "{number}라운드"}
table.playing: {en: Under way, ko: 진행 중}
table.back: {en: Back, ko: 이전}
table.end: {en: The game is over, ko: 게임 종료}
table.who-won: {en: "Who won?", ko: "누가 이겼나요?"}
table.result: {en: Result, ko: 결과}
table.won: {en: "Won by {who}.", ko: "승자: {who}"}
table.nobody-won: {en: Nobody won., ko: 승자가 없습니다.}
table.tell-more: {en: "{count} more to follow", ko: "이어서 {count}개가 더 나옵니다"}
table.tell-now: {en: Tell everyone now, ko: 지금 알려 줄 규칙}
table.tell-later: {en: "Tap a rule when it comes up", ko: "상황이 생기면 눌러서 알려 주세요"}
table.told: {en: ✓ Told, ko: ✓ 알려 줬음}
table.missed: {en: Easily missed here, ko: 여기서 놓치기 쉬운 규칙}
table.deferred: {en: "Rules still to tell: {count}", ko: "아직 알려 주지 않은 규칙: {count}개"}
table.left-out: {en: Left for later, ko: 나중으로 미룬 규칙}
table.know-all: {en: We know them all, ko: 모두 알고 있음}
table.gone: {en: That game is no longer kept here., ko: 그 게임은 더 이상 여기에 저장되어 있지 않습니다.}
table.changed-elsewhere:
  en: Another tab has changed this game. Here is how it stands now.
  ko: 다른 탭에서 이 게임을 바꿨습니다. 지금 상태를 보여 드립니다.
table.unreadable: {en: "The game in {file} cannot be opened. {cause}", ko: "{file}에 저장된 게임을 열 수 없습니다. {cause}"}
table.not-json: {en: The file is damaged or cut short., ko: 파일이 손상되었거나 중간에 잘렸습니다.}
table.too-large: {en: "It is over {most} MB.", ko: "파일이 {most}MB를 넘습니다."}
table.other-game: {en: "It is of another game: {game}.", ko: "다른 게임의 기록입니다: {game}"}
backup.folder.played: {en: "Games at the table: {names}", ko: "테이블에서 한 게임: {names}"}
lab.table: {en: "At the table: score pads and quick checks ›", ko: "테이블에서: 점수 계산기와 바로 계산하기 ›"}
