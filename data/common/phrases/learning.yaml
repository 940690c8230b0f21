next.title: {en: "What next?", ko: "다음은 무엇을 할까요?"}
next.course: {en: "You are at part {part} of {parts}.", ko: "전체 {parts}개 중 {part}번째를 배우는 중입니다."}
next.resume: {en: "You stopped at step {step} of {steps}.", ko: "{steps}단계 중 {step}단계에서 멈췄습니다."}
next.trouble:
  en: Your misses in review lead back to this rule.
  ko: 복습에서 틀린 문제들을 따라가 보니 이 규칙이 원인입니다.
next.missed: {en: "It teaches {count:rule|rules} that you missed.", ko: "틀린 규칙 {count}개를 다루는 레슨입니다."}
next.rule: {en: "You have not learnt this rule yet, and you are ready for it.", ko: 아직 배우지 않았고 지금 배울 수 있는 규칙입니다.}
next.refresh:
  en: You have learnt every rule, and none is due. Run through these before you play.
  ko: 규칙을 모두 배웠고 복습할 것도 없습니다. 게임 전에 한 번 훑어보세요.
next.start: {en: Start ›, ko: 시작 ›}
next.continue: {en: Continue ›, ko: 이어서 하기 ›}
next.drop: {en: Put it aside, ko: 그만두기}

path.lessons: {en: Lessons, ko: 레슨}
path.tally: {en: "{learnt} of {count:rule|rules} learnt", ko: "규칙 {count}개 중 {learnt}개 배움"}
path.finished: {en: ✓ Finished, ko: ✓ 마침}
path.skipped: {en: "{count:task|tasks} skipped", ko: "과제 {count}개 건너뜀"}
path.missed: {en: "✕ {count} missed", ko: "✕ {count}개 틀림"}
path.known: {en: ✓ Known, ko: ✓ 아는 내용}
path.begun: {en: Begun, ko: 하는 중}
path.familiar: {en: Mostly known, ko: 대부분 아는 내용}
path.left-out: {en: Left out, ko: 범위에서 뺌}
path.placement: {en: "Played before? Skip ahead", ko: 아는 규칙 건너뛰기}
path.review-due: {en: "Review {count:rule|rules}", ko: "규칙 {count}개 복습"}
path.scope: {en: What to learn, ko: 배울 범위}
path.scope-is: {en: "Learning: {what} ▾", ko: "배울 범위: {what} ▾"}
path.everything: {en: everything, ko: 전체}
path.no-options: {en: no options, ko: 선택 규칙 제외}
path.some-options: {en: "{count} of {of} options", ko: "선택 규칙 {of}개 중 {count}개"}
path.role: {en: Your side, ko: 맡을 역할}
path.every-role: {en: Every side, ko: 모든 역할}
path.options: {en: Options to learn, ko: 배울 선택 규칙}
path.all: {en: All, ko: 모두 넣기}
path.none: {en: None, ko: 모두 빼기}
path.scope-note:
  en: The path and the review skip what you leave out. You can still open any lesson.
  ko: 뺀 내용은 학습 순서와 복습에서 건너뜁니다. 레슨은 언제든 열 수 있습니다.
path.tonight: {en: Play tonight, ko: 오늘 바로 플레이}
path.tonight-button: {en: "Play tonight: 20 min", ko: "오늘 바로 플레이: 20분"}
path.tonight-note:
  en: Only what the first turn needs. The other rules can wait until they come up.
  ko: 첫 턴에 필요한 것만 배웁니다. 나머지 규칙은 나올 때 배워도 됩니다.
path.tonight-options: {en: Options on the table tonight, ko: 오늘 쓸 선택 규칙}
path.tonight-known:
  en: You have learnt all that the first turn needs.
  ko: 첫 턴에 필요한 규칙은 모두 배웠습니다.
path.other-table: {en: "This example has {players} players.", ko: "이 예시는 {players}인 게임입니다."}
path.deferred:
  en: "These do not fit in the time. Read them when you sit down:"
  ko: "시간이 모자라 뺀 규칙입니다. 게임을 시작하기 전에 읽어 보세요."
path.set-up: {en: Set up the game, ko: 게임 준비하기}
path.towards: {en: "The way to “{rule}”", ko: "“{rule}”까지 가는 길"}
path.towards-note:
  en: The shortest way there. What you have already learnt is skipped.
  ko: 가장 짧은 길입니다. 이미 배운 내용은 건너뜁니다.
path.length: {en: "About {minutes} min · {count:rule|rules}", ko: "약 {minutes}분 · 규칙 {count}개"}
path.read: {en: "Read: {rules}", ko: "읽기: {rules}"}
path.read-title: {en: Rules to read, ko: 읽고 넘어갈 규칙}
path.some-steps: {en: "{steps} of its {of} steps", ko: "{of}단계 중 {steps}개만"}
path.part: {en: "{course} · part {part} of {parts}", ko: "{course} · {part}/{parts}"}
path.step: {en: "step {step} of {steps}", ko: "{step}/{steps}단계"}
path.arrived: {en: "You have arrived at “{rule}”.", ko: "“{rule}”까지 왔습니다."}
path.ready: {en: You are ready for the first turn., ko: 첫 턴을 시작할 준비가 되었습니다.}
path.back: {en: ‹ Home, ko: ‹ 첫 화면}

placement.title: {en: Placement check, ko: 실력 확인}
placement.note:
  en: Don't guess, since a right answer also skips the rules that it builds on.
  ko: 맞힌 규칙은 그 기초까지 건너뛰니, 찍지 마세요.
placement.result:
  en: "Your answers show that you know {count:more rule|more rules}. Review will check them later."
  ko: "답을 보니 규칙 {count}개를 이미 알고 있습니다. 나중에 복습에서 다시 확인합니다."
placement.nothing:
  en: Nothing is skipped, so the path goes on from where it was.
  ko: 건너뛸 내용이 없어 학습 순서는 그대로입니다.
placement.undecided:
  en: "The answers say nothing yet about {count:rule|rules}. More questions may skip more."
  ko: "아직 확인하지 못한 규칙이 {count}개 있습니다. 더 풀면 더 건너뛸 수도 있습니다."
placement.more: {en: Ask me more, ko: 더 풀기}
placement.skipped: {en: Lessons that you can skip for now, ko: 지금은 건너뛰어도 되는 레슨}

review.due: {en: Review what is due, ko: 오늘의 복습}
review.due-count:
  en: "Time to go over {count:rule|rules} again, before you forget."
  ko: "잊기 전에 규칙 {count}개를 다시 볼 때입니다."
review.none-due: {en: "Nothing is due. The next rule comes back {when}.", ko: "지금은 복습할 규칙이 없습니다. 다음 복습은 {when}입니다."}
review.none-yet:
  en: Rules that you learn come back here, shortly before you would forget them.
  ko: 배운 규칙은 잊을 때쯤 여기에 다시 나옵니다.
review.in-minutes: {en: "in {count:minute|minutes}", ko: "{count}분 뒤"}
review.in-hours: {en: "in {count:hour|hours}", ko: "{count}시간 뒤"}
review.in-days: {en: "in {count:day|days}", ko: "{count}일 뒤"}
review.now: {en: now, ko: 지금}
review.refresher: {en: Five minutes before the game, ko: 게임 5분 전}
review.refresher-note:
  en: Up to ten questions on the rules that you are most likely to have forgotten.
  ko: 가장 잊기 쉬운 규칙부터 최대 열 문제를 풉니다.
review.refresher-fresh:
  en: Up to ten questions on first-turn rules that players often get wrong.
  ko: 첫 턴에 자주 틀리는 규칙으로 최대 열 문제를 풉니다.
review.quiz: {en: Quiz, ko: 퀴즈}
review.quiz-note:
  en: "Up to ten questions, whether or not you have learnt the rules yet."
  ko: 아직 안 배운 규칙도 나옵니다. 최대 열 문제입니다.
review.any-topic: {en: Any topic, ko: 모든 주제}
review.weakest: {en: "Your rules, weakest first", ko: 복습할 규칙 (약한 것부터)}
review.rule: {en: Rule, ko: 규칙}
review.memory: {en: Memory, ko: 기억}
review.next: {en: Next review, ko: 다음 복습}
review.missed: {en: ✕ missed, ko: ✕ 틀림}
review.untested: {en: not yet asked, ko: 아직 확인 전}
review.more: {en: "… and {count} more", ko: "… 외 {count}개"}
review.place: {en: "{title} · question {number} of {of}", ko: "{title} · 문제 {number}/{of}"}
review.stop: {en: Stop, ko: 그만하기}
review.unsure: {en: I don't know, ko: 모르겠어요}
review.right: {en: ✓ Right., ko: ✓ 맞습니다.}
review.following:
  en: "“{start}” keeps going wrong, so here is something that it builds on."
  ko: "“{start}” 문제를 거듭 틀려서, 그 바탕이 되는 규칙을 확인합니다."
review.root:
  en: "You keep missing **{rule}**, although nothing that it builds on has gone wrong. Start there."
  ko: "**{rule}** 규칙을 거듭 틀렸습니다. 그 바탕이 되는 규칙에는 문제가 없으니 여기서부터 다시 보세요."
review.root-of:
  en: "Your misses on “{start}” lead back to **{rule}**. Start there."
  ko: "“{start}” 문제를 틀린 원인은 **{rule}** 규칙으로 보입니다. 여기서부터 다시 보세요."
review.unexplained:
  en: "You keep missing **{start}**. The cause may be a rule that it builds on."
  ko: "**{start}** 규칙을 거듭 틀렸습니다. 그 바탕이 되는 규칙이 원인일 수 있습니다."
review.find-cause: {en: Find the cause, ko: 원인 찾기}
review.score: {en: "You got {right} of {count} right.", ko: "{count}문제 중 {right}문제를 맞혔습니다."}
review.to-reread: {en: Worth another look, ko: 다시 볼 규칙}
review.done: {en: Done, ko: 마치기}
review.no-such-option: {en: There is no such answer to choose., ko: 고를 수 있는 답이 아닙니다.}

progress.me: {en: Me, ko: 나}
progress.who: {en: "Learner: {name} ▾", ko: "학습자: {name} ▾"}
progress.title: {en: "Who is learning?", ko: "누가 배우나요?"}
progress.note:
  en: Each learner has their own progress. It is saved on this device after every step.
  ko: 진도는 학습자마다 따로, 단계를 마칠 때마다 이 기기에 저장됩니다.
progress.new-name: {en: A new learner's name, ko: 새 학습자 이름}
progress.add: {en: Add, ko: 추가}
progress.name: {en: Name, ko: 이름}
progress.rename: {en: Rename, ko: 이름 바꾸기}
progress.rename-title: {en: "Rename “{name}”", ko: "“{name}” 이름 바꾸기"}
progress.no-name: {en: Type a name first., ko: 먼저 이름을 써 주세요.}
progress.name-taken:
  en: "That looks too much like the learner “{name}”. Choose another name."
  ko: "이미 있는 학습자 “{name}”의 이름과 구별하기 어렵습니다. 다른 이름을 써 주세요."
progress.export: {en: Only my progress, ko: 내 진도만 내보내기}
progress.whose: {en: "Whose progress is this?", ko: "누구의 진도인가요?"}
progress.file-holds: {en: "The file holds {count:answer|answers}.", ko: "이 파일에는 학습 기록이 {count}개 있습니다."}
progress.file-of: {en: "The file holds {count:answer|answers} of “{name}”.", ko: "이 파일에는 “{name}”의 학습 기록이 {count}개 있습니다."}
progress.someone-new: {en: Someone new, ko: 새 학습자로 가져오기}
progress.someone-here: {en: Or add it to a learner here, ko: 또는 기존 학습자에 합치기}
progress.import-go: {en: Import, ko: 가져오기}
progress.imported: {en: "Progress imported. The learner is now: {name}", ko: "진도를 가져왔습니다. 현재 학습자: {name}"}
progress.undo-import: {en: Undo the last import, ko: 마지막 가져오기 취소}
progress.import-undone: {en: The import is undone., ko: 가져오기를 취소했습니다.}
progress.reset: {en: Start over, ko: 처음부터 다시}
progress.reset-game: {en: Reset this game, ko: 이 게임 진도 지우기}
progress.reset-all: {en: Forget this learner, ko: 이 학습자 기록 모두 지우기}
progress.sure-game:
  en: "Erase all progress in {game} for the learner “{name}”? This cannot be undone."
  ko: "학습자 “{name}”의 {game} 진도를 모두 지울까요? 되돌릴 수 없습니다."
progress.sure-all:
  en: "Erase all progress in every game for the learner “{name}”? This cannot be undone."
  ko: "학습자 “{name}”의 모든 게임 진도를 지울까요? 되돌릴 수 없습니다."
progress.erase: {en: "Yes, erase it", ko: 지우기}
progress.keep: {en: "No, keep it", ko: 그대로 두기}
progress.erased: {en: The progress is erased., ko: 진도를 지웠습니다.}
progress.bad-name:
  en: "A name is one line of at most {most} letters."
  ko: "이름은 {most}자 이내의 한 줄로 써 주세요."
progress.too-large:
  en: "That file is over {most} MB, which is too large for exported progress. Nothing was changed."
  ko: "파일이 {most}MB를 넘어 진도 파일로 읽을 수 없습니다. 바뀐 것은 없습니다."
progress.not-an-export:
  en: That is not a file that the tutor exported. Nothing was changed.
  ko: 튜터에서 내보낸 파일이 아닙니다. 바뀐 것은 없습니다.
progress.spoilt-export:
  en: That progress file was cut short or edited, and cannot be read. Export it again. Nothing was changed.
  ko: 진도 파일이 잘렸거나 수정되어 읽을 수 없습니다. 다시 내보낸 뒤 가져오세요. 바뀐 것은 없습니다.
progress.newer-export:
  en: That file is from a newer Tabletop Tutor. Upgrade to import it. Nothing was changed.
  ko: 더 새로운 Tabletop Tutor에서 내보낸 파일입니다. 업그레이드한 뒤 가져오세요. 바뀐 것은 없습니다.
progress.not-exported: {en: "Nothing was exported. {cause}", ko: "내보내지 못했습니다. {cause}"}
progress.bad-rows:
  en: "Progress leaves out {count:entry|entries} in {file} that cannot be read. The rest is whole."
  ko: "{file}에서 읽을 수 없는 기록 {count}개를 뺐습니다. 나머지 진도는 그대로입니다."
progress.damaged:
  en: "The progress file was damaged, so a new one was begun. The old one is kept as {file}."
  ko: "진도 파일이 손상되어 새로 시작했습니다. 예전 파일은 다음 이름으로 남겨 두었습니다: {file}"
progress.newer:
  en: "{file} was written by a newer Tabletop Tutor, and is left as it is. Upgrade to use it."
  ko: "{file} 파일은 더 새로운 Tabletop Tutor가 만든 것이라 그대로 두었습니다. 업그레이드하면 쓸 수 있습니다."
progress.unusable: {en: "{file} cannot be used ({cause}).", ko: "{file} 파일을 쓸 수 없습니다({cause})."}
progress.locked: {en: another program has it locked, ko: 다른 프로그램이 사용 중입니다}
progress.full: {en: the disk is full, ko: 디스크가 가득 찼습니다}
progress.read-only: {en: it is read-only, ko: 읽기 전용입니다}
progress.unsaved:
  en: "Progress is not being saved. {cause} Lessons still work."
  ko: "진도가 저장되지 않고 있습니다. {cause} 레슨은 계속할 수 있습니다."
