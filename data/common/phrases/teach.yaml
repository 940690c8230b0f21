plan.title: {en: Plan, ko: 설명 계획}
plan.theme: {en: Who you are, ko: 어떤 이야기인가}
plan.goal: {en: How to win, ko: 이기는 방법}
plan.turn: {en: The shape of a turn, ko: 차례의 흐름}
plan.opening: {en: Opening, ko: 여는 말}
plan.player-count: {en: "{count:player|players}", ko: "{count}인"}
plan.summary:
  en: "{length} of {minutes:minute|minutes}: {rules:rule|rules} now, {deferred} later"
  ko: "{minutes}분 중 {length} 사용: 지금 규칙 {rules}개, 나중에 {deferred}개"
plan.seats:
  en: "“{option}” is for {least} to {most} players, not {players}."
  ko: "“{option}” 옵션은 {least}~{most}인용이어서 {players}인으로는 할 수 없습니다."
plan.bad-minutes:
  en: "The time must be a whole number of minutes from 1 to {most}, not '{minutes}'."
  ko: "시간은 1부터 {most}까지의 정수(분)여야 합니다. 입력한 값: '{minutes}'"
plan.kind-known: {en: topic or rule, ko: 주제 또는 규칙}
plan.not-planned: {en: "“{rule}” is not in the plan.", ko: "“{rule}” 규칙은 계획에 없습니다."}
plan.not-in-play:
  en: "“{rule}” does not apply with these players and options."
  ko: "“{rule}” 규칙은 이 인원과 옵션에서는 쓰이지 않습니다."
plan.before-play: {en: before the first turn, ko: 첫 턴 전에}
plan.if-it-comes: {en: if it comes up, ko: 그런 상황이 생기면}
plan.more: {en: "{count} more", ko: "그 밖에 {count}개"}
plan.too-short:
  en: "The core rules do not fit in {minutes:minute|minutes}: they need {needed}."
  ko: "핵심 규칙은 {minutes}분에 다 들어가지 않습니다. {needed}분이 필요합니다."
plan.core-left-out:
  en: "Left out, though they bear on early choices or on scoring: {rules}."
  ko: "초반 선택이나 점수에 영향을 주는데도 빠진 규칙: {rules}."
plan.over: {en: "This runs {over} over your {minutes:minute|minutes}.", ko: "정해 둔 {minutes}분을 {over}만큼 넘깁니다."}
plan.too-early:
  en: "“{rule}” comes before “{need}”, which it builds on."
  ko: "“{rule}” 규칙이 먼저 알아야 할 “{need}” 규칙보다 앞에 있습니다."
plan.needs-dropped:
  en: "“{rule}” builds on “{need}”, which is not in the plan."
  ko: "“{rule}” 규칙에 필요한 “{need}” 규칙이 계획에 없습니다."
plan.more-breaks: {en: "And {count} more like that.", ko: "같은 문제가 {count}개 더 있습니다."}
plan.problem-plan: {en: "Plan {file}, line {line}: {cause}", ko: "계획 {file}의 {line}번째 줄: {cause}"}
plan.problem-house: {en: "House rules {file}, line {line}: {cause}", ko: "하우스 룰 {file}의 {line}번째 줄: {cause}"}
plan.deferred: {en: To raise during play, ko: 게임 중에 꺼낼 규칙}
plan.nothing-deferred: {en: Nothing is left for later., ko: 나중으로 미룬 규칙이 없습니다.}
plan.tonight: {en: Tonight's table, ko: 오늘의 모임}
plan.players: {en: Players, ko: 인원}
plan.minutes: {en: Minutes, ko: 시간(분)}
plan.options: {en: Options, ko: 옵션}
plan.known: {en: They already know, ko: 이미 아는 내용}
plan.base: {en: The whole base game, ko: 기본 게임 전체}
plan.order: {en: Running order, ko: 설명 순서}
plan.how: {en: "Open a point to change its rules or add a note.", ko: "항목을 열면 규칙을 바꾸거나 메모를 달 수 있습니다."}
plan.earlier: {en: "Move “{what}” earlier", ko: "“{what}” 앞으로"}
plan.later: {en: "Move “{what}” later", ko: "“{what}” 뒤로"}
plan.drop: {en: "Drop “{what}”", ko: "“{what}” 빼기"}
plan.add: {en: "Add “{what}”", ko: "“{what}” 넣기"}
plan.seconds: {en: "{seconds} s", ko: "{seconds}초"}
plan.undo: {en: Undo, ko: 되돌리기}
plan.afresh: {en: Plan afresh, ko: 새로 짜기}
plan.mend: {en: Put it right, ko: 바로잡기}
plan.allow: {en: "Allow {minutes:minute|minutes}", ko: "{minutes}분으로 늘리기"}
plan.note: {en: Your own note for this screen, ko: 이 화면에 달 메모}
plan.name: {en: A name for this plan, ko: 계획 이름}
plan.save: {en: Save, ko: 저장}
plan.saved: {en: "Saved “{name}” in {file}", ko: "“{name}” 계획을 {file} 파일로 저장했습니다."}
plan.name-used: {en: "You already have a plan called “{name}”.", ko: "“{name}” 이름으로 저장한 계획이 이미 있습니다."}
plan.changed-since:
  en: "The saved “{name}” was changed somewhere else after you opened it. Replacing it loses those changes."
  ko: "저장된 “{name}” 계획이 그사이 다른 곳에서 바뀌었습니다. 덮어쓰면 그 내용은 사라집니다."
plan.keep-both: {en: "Keep both: save as “{name}”", ko: "둘 다 두기: “{name}” 이름으로 저장"}
plan.replace: {en: Replace it, ko: 덮어쓰기}
plan.delete: {en: Delete, ko: 삭제}
plan.delete-sure: {en: "Delete the saved plan “{name}”?", ko: "저장한 “{name}” 계획을 삭제할까요?"}
plan.deleted: {en: The saved plan was deleted., ko: 저장한 계획을 삭제했습니다.}
plan.unreadable: {en: "This plan cannot be opened. {cause}", ko: "이 계획은 열 수 없습니다. {cause}"}
plan.kind-point: {en: point, ko: 항목}
plan.minute-count: {en: "{count:minute|minutes}", ko: "{count}분"}
plan.open: {en: Saved plans…, ko: 저장한 계획…}
plan.upload: {en: Open a file…, ko: 파일 열기…}
plan.present: {en: Present ▶, ko: 설명 시작 ▶}
plan.resume: {en: Resume ▶, ko: 이어서 설명 ▶}
plan.restart: {en: From the start, ko: 처음부터}
plan.from-here: {en: Present from here, ko: 여기부터 설명}

present.back: {en: ‹ Back, ko: ‹ 이전}
present.next: {en: Next ›, ko: 다음 ›}
present.play: {en: Show it ›, ko: 보여 주기 ›}
present.leave: {en: Leave, ko: 나가기}
present.ask: {en: Ask, ko: 질문}
present.lab: {en: Lab, ko: 실험실}
present.key: {en: "Key: {key}", ko: "단축키: {key}"}
present.clock: {en: "Pause or restart the clock (P)", ko: "시계 멈추기·다시 가기 (P)"}
present.behind: {en: "{late} behind", ko: "{late} 늦음"}
present.paused: {en: paused, ko: 멈춤}
present.cue: {en: "On the table:", ko: "실물로 보여 주기:"}
present.tip: {en: "Tip:", ko: "진행 팁:"}
present.yours: {en: "Your note:", ko: "내 메모:"}
present.say-opening:
  en: Keep this short, and take no questions on details yet. Promise that the rest will come as it is needed.
  ko: 짧게 끝내고 세부 질문은 아직 받지 마세요. 나머지는 필요할 때 설명하겠다고 알려 주세요.
present.and-more: {en: "and {count:step|steps} more", ko: "이어서 {count}단계"}
present.assumed: {en: not confirmed, ko: 확인 필요}
present.outside: {en: other source, ko: 다른 출처}
present.closing: {en: Time to play, ko: 이제 시작합니다}
present.to-quiz: {en: Quiz the table, ko: 퀴즈 풀기}

table.setup: {en: Set-up checklist, ko: 세팅 체크리스트}
table.pieces: {en: Components, ko: 구성물}
table.page: {en: Page, ko: 페이지}
table.lessons: {en: ‹ Lessons, ko: ‹ 레슨 목록}
table.ticked: {en: "{done} of {count} done", ko: "{count}개 중 {done}개 완료"}
table.ready: {en: ✓ Ready to play, ko: ✓ 준비 끝}
table.lookup: {en: see your rulebook, ko: 룰북 확인}
table.names-about:
  en: The Korean follows the fan summary where it has a word. The translations are model-written, so your box may say otherwise.
  ko: 한국어 이름은 요약룰에 있는 말을 따랐습니다. 번역은 모델이 쓴 것이어서 실제 구성물의 표기와 다를 수 있습니다.
table.figures: {en: Which figures are real, ko: 어느 수치가 실제인가}
table.figures-assumed: {en: Invented for practice. Use those in your box., ko: 연습용으로 지어낸 수치. 실제 구성물을 따르세요.}
table.figures-own: {en: Changed in your house rules, ko: 하우스 룰에서 직접 바꾼 수치}
table.figures-outside: {en: From another public source, ko: 다른 공개 자료의 수치}
table.figures-summary: {en: Stated in the fan summary, ko: 팬 요약룰에 있는 수치}
table.figures-rulebook: {en: Stated in the rulebook, ko: 룰북에 있는 수치}
table.phase-place: {en: "Step {number} of {count}", ko: "{count}단계 중 {number}단계"}
table.when: {en: "Only {when}.", ko: "{when} 진행합니다."}
table.but: {en: "**But at this table:** {rule}", ko: "**단, 이번 게임에서는:** {rule}"}
table.house-note: {en: "House rule: {question} {reading}", ko: "하우스 룰: {question} {reading}"}

group.title: {en: Group quiz, ko: 함께 푸는 퀴즈}
group.about:
  en: All answer at the same time. Those without a phone hold up fingers (one for A), and you enter what each chose.
  ko: 모두 동시에 답합니다. 휴대폰이 없는 사람은 손가락으로(A는 하나) 답을 내고, 이 화면에 입력하면 됩니다.
group.plays: {en: answers, ko: 참가}
group.plays-as: {en: "{name} answers", ko: "{name} 참가"}
group.by-phone: {en: on a phone, ko: 휴대폰으로 참가}
group.answered: {en: answered, ko: 제출}
group.on-phones: {en: "Answer on your phones. {count} of {total} so far.", ko: "휴대폰으로 답하세요. {total}명 중 {count}명이 냈습니다."}
group.teams: {en: Players or teams, ko: 참가자 또는 팀}
group.team: {en: "Player {number}", ko: "플레이어 {number}"}
group.add: {en: + Add one, ko: + 추가}
group.remove: {en: "Remove {name}", ko: "{name} 빼기"}
group.count: {en: Questions, ko: 문제 수}
group.scope: {en: About, ko: 범위}
group.planned: {en: The rules in the plan, ko: 계획에 넣은 규칙}
group.all: {en: Every rule in play, ko: 이번 게임에 쓰이는 모든 규칙}
group.start: {en: Start the quiz, ko: 퀴즈 시작}
group.bad-count: {en: "A quiz takes 1 to {most} players or teams.", ko: "퀴즈는 1~{most}명(팀)이 할 수 있습니다."}
group.bad-name: {en: "A name takes 1 to {most} letters.", ko: "이름은 1~{most}자로 지어 주세요."}
group.same-name: {en: "Two are called “{name}”. Give one another name.", ko: "“{name}” 이름이 둘입니다. 하나를 바꿔 주세요."}
group.no-questions:
  en: There are no rules to ask about. Add some to the plan, or ask about every rule.
  ko: 문제로 낼 규칙이 없습니다. 계획에 규칙을 넣거나 범위를 모든 규칙으로 바꾸세요.
group.place: {en: "Question {number} of {count}", ko: "{count}문제 중 {number}번"}
group.whose: {en: "What did {name} answer?", ko: "{name}의 답을 고르세요."}
group.all-in: {en: Everyone has answered. Pick a name to change an answer., ko: 모두 답했습니다. 답을 바꾸려면 이름을 누르세요.}
group.reveal: {en: Reveal, ko: 정답 공개}
group.stop: {en: End the quiz, ko: 퀴즈 끝내기}
group.results: {en: See the results ›, ko: 결과 보기 ›}
group.scoreboard: {en: Scoreboard, ko: 점수판}
group.points: {en: "{points:point|points}", ko: "{points}점"}
group.score: {en: "{score} of {count}", ko: "{count}문제 중 {score}개"}
group.missed: {en: What the table missed, ko: 틀린 규칙}
group.missed-by: {en: "Missed by {names}", ko: "틀린 사람: {names}"}
group.none-missed: {en: Nothing was missed. Time to play., ko: 틀린 규칙이 없습니다. 이제 게임을 시작하세요.}
group.none-so-far:
  en: "All right so far, but the table answered only {asked} of the {count} questions."
  ko: "틀린 답은 없지만, {count}문제 중 {asked}문제만 풀었습니다."
group.none-scored:
  en: No question was both answered and revealed, so there are no scores.
  ko: 답을 입력하고 정답까지 확인한 문제가 없어 점수가 없습니다.
group.teach-again: {en: Teach these again ▶, ko: 이 규칙 다시 설명하기 ▶}
group.to-table: {en: Set up the game ›, ko: 게임 세팅하기 ›}
group.another: {en: Another quiz, ko: 새 퀴즈}

handout.written: {en: "Wrote {file}. Open it in a browser and print it.", ko: "{file} 파일을 만들었습니다. 브라우저로 열어 인쇄하세요."}
handout.written-full: {en: "Wrote {file}. Send it to your phone: it needs no network.", ko: "{file} 파일을 만들었습니다. 인터넷 없이 열리니 휴대폰으로 보내세요."}
handout.exists: {en: "{file} already exists. Add --force to replace it.", ko: "{file} 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요."}
handout.folder: {en: "{file} is a folder. Give the name of a file.", ko: "{file}: 폴더입니다. 파일 이름을 적어 주세요."}
handout.unwritable: {en: "Cannot write {file}: {cause}.", ko: "{file} 파일을 쓸 수 없습니다: {cause}"}
handout.turn: {en: Turn order, ko: 진행 순서}
handout.costs: {en: Costs and limits, ko: 비용과 제한}
handout.missed: {en: Easily missed, ko: 놓치기 쉬운 규칙}
handout.house: {en: "★ House rules: {name}", ko: "★ 하우스 룰: {name}"}
handout.own-figures: {en: "Our own figures for {parts}.", ko: "직접 입력한 수치: {parts}."}
handout.left-out:
  en: "{count} more did not fit: ask the tutor when they come up."
  ko: "{count}개는 지면이 모자라 뺐습니다. 필요할 때 튜터에서 찾아보세요."
handout.mark-assumed: {en: "† Not confirmed: check your rulebook.", ko: † 확인되지 않은 규칙이니 룰북을 보세요.}
handout.unofficial: {en: "Unofficial: none of this is a publisher's ruling.", ko: 비공식 자료이며 출판사의 공식 판정이 아닙니다.}
handout.mark-outside: {en: "‡ Found elsewhere: check your rulebook.", ko: ‡ 다른 자료에서 찾은 규칙이니 룰북을 보세요.}
handout.house-mark: {en: ★ Changed by a house rule., ko: ★ 하우스 룰로 바뀐 규칙입니다.}
handout.rulings: {en: Open questions, ko: 해석이 갈리는 부분}
handout.filter: {en: Filter the rules…, ko: 규칙 찾기…}
handout.nothing: {en: Nothing matches. Try fewer words., ko: 맞는 내용이 없습니다. 낱말을 줄여 보세요.}
handout.not-in-play: {en: Not used with these players and options., ko: 이 인원과 옵션에서는 쓰이지 않습니다.}
handout.option: {en: "Option: {option}", ko: "옵션: {option}"}
handout.source: {en: "Source: {source}", ko: "출처: {source}"}
handout.ours: {en: ★ our house rule, ko: ★ 우리 하우스 룰}
