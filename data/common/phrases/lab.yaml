lab.front: {en: ‹ Lab, ko: ‹ 실험실}
lab.yes: {en: "yes", ko: 예}
lab.no: {en: "no", ko: 아니요}
lab.open: {en: Open, ko: 열기}
lab.open-file: {en: Open a file…, ko: 파일 열기…}
lab.open-in: {en: Open in lab, ko: 실험실에서 열기}
lab.download: {en: Download, ko: 내려받기}
lab.position: {en: A position, ko: 상황}
lab.step: {en: "{lesson}, step {step}", ko: "{lesson} {step}단계"}

lab.rulings: {en: Open questions, ko: 해석이 갈리는 질문}
lab.rulings.about:
  en: The sources leave these open. See each reading side by side.
  ko: 자료만으로는 정할 수 없는 것들입니다. 해석별 결과를 나란히 비교해 보세요.
lab.try: {en: Try it on a board, ko: 보드에서 해 보기}
lab.try.about:
  en: Rebuild a position, then try any action, legal or not.
  ko: 상황을 만들어 놓고, 되든 안 되든 어떤 행동이든 해 보세요.
lab.resume: {en: "Go on with “{title}” ›", ko: "“{title}” 이어서 하기 ›"}
lab.start.position: {en: Start from a practice position…, ko: 연습 상황에서 시작…}
lab.start.saved: {en: Start from a position you saved…, ko: 저장한 상황에서 시작…}
lab.start.lesson: {en: Start from a lesson step…, ko: 레슨의 한 단계에서 시작…}
lab.start.step: {en: Step, ko: 단계}
lab.shared: {en: From a friend, ko: 받은 상황 열기}
lab.code: {en: Share code, ko: 공유 코드}
lab.code.paste: {en: Paste a share code, ko: 공유 코드 붙여 넣기}
lab.new: {en: A new game, ko: 새 게임}
lab.new.start: {en: Start the game, ko: 게임 시작}
lab.players: {en: "{count:player|players}", ko: "{count}명"}
lab.players.count: {en: Players, ko: 인원}

lab.mode.play: {en: Play, ko: 진행}
lab.mode.build: {en: Build, ko: 편집}
lab.undo: {en: ‹ Undo, ko: ‹ 무르기}
lab.redo: {en: Redo ›, ko: 다시 ›}
lab.history: {en: History, ko: 기록}
lab.empty:
  en: Click the board or choose an action below it. Those marked ✕ are illegal; try one to see why. Build changes the position.
  ko: 보드를 누르거나 그 아래에서 행동을 고르세요. ✕ 표시는 할 수 없는 행동이며, 골라 보면 이유가 나옵니다. 상황은 ‘편집’에서 바꿉니다.
lab.allowed: {en: "Allowed: {action}", ko: "가능: {action}"}
lab.impossible: {en: This position is impossible., ko: 있을 수 없는 상황입니다.}
lab.undrawable:
  en: This position cannot be shown or played. Undo the last change, or mend it under Build.
  ko: 이 상황은 보여 주거나 진행할 수 없습니다. 마지막 변경을 무르거나 ‘편집’에서 고치세요.
lab.compare: {en: Compare readings, ko: 해석 비교}
lab.terms: {en: Readings for this position, ko: 이 상황에 적용하는 해석}
lab.terms.about:
  en: A change here is for this position alone, and the last action is tried again under it.
  ko: 여기서 바꾸면 이 상황에만 적용되고, 마지막 행동을 그 해석으로 다시 해 봅니다.
lab.terms.own: {en: Own readings or figures, ko: 별도 해석·수치 적용}
lab.terms.not-ours: {en: Not your house rules, ko: 하우스 룰과 다름}
lab.terms.mixed: {en: "Other figures + {house}", ko: "별도 수치 + {house}"}
lab.house-problem: {en: "Check your house rules. {cause}", ko: "하우스 룰 파일을 확인해 주세요. {cause}"}
lab.doubt: {en: "Line {line} of the file: {cause}", ko: "파일 {line}번째 줄: {cause}"}
lab.more-warnings: {en: "And {count} more.", ko: "그 밖에 {count}개가 더 있습니다."}
lab.reread: {en: "Reading: {reading}", ko: "해석: {reading}"}

lab.remedies: {en: What would work, ko: 이렇게 하면 됩니다}
lab.remedies.looking: {en: Looking for what would work…, ko: 가능한 방법을 찾는 중…}
lab.remedies.none:
  en: No single small change that the lab tried makes it legal.
  ko: 한 가지씩 바꿔 보았지만 가능해지는 경우를 찾지 못했습니다.
lab.remedy.first: {en: "Do this first: {action}", ko: "먼저 할 행동: {action}"}
lab.remedy.instead: {en: "Instead: {action}", ko: "대신 할 행동: {action}"}
lab.remedy.reading: {en: "Under the reading “{reading}”", ko: "해석을 바꾸면: “{reading}”"}
lab.remedy.edit: {en: "With this changed: {change}", ko: "상황을 바꾸면: {change}"}

lab.build.whole: {en: The whole position, ko: 상황 전체}
lab.build.thing: {en: What to change, ko: 바꿀 대상}
lab.build.advice:
  en: Click something on the board to change it, or pick it here. No rule stops you.
  ko: 바꿀 것을 보드에서 누르거나 여기서 고르세요. 규칙과 상관없이 바꿀 수 있습니다.
lab.build.move:
  en: Click a place on the board to move this piece there, or the piece again to let go.
  ko: 보드에서 옮길 곳을 누르세요. 말을 다시 누르면 선택이 풀립니다.
lab.build.change: {en: "{what}: {old} → {new}", ko: "{what}: {old} → {new}"}
lab.build.fixed:
  en: "There is nothing to change on “{thing}”. The list on the right has all that can be changed."
  ko: "“{thing}”에는 바꿀 것이 없습니다. 바꿀 수 있는 것은 오른쪽 목록에 모두 있습니다."
lab.build.none: {en: Nothing in this position can be changed yet., ko: 이 상황에는 아직 바꿀 수 있는 것이 없습니다.}

lab.dice: {en: Dice and cards, ko: 주사위와 카드}
lab.dice.roll: {en: "Dice: roll", ko: "주사위: 자동"}
lab.dice.table: {en: "Dice: enter mine", ko: "주사위: 직접 입력"}
lab.dice.odds: {en: "Dice: show odds", ko: "주사위: 확률 보기"}
lab.rethrow: {en: Enter what came up at your table instead, ko: 실제로 나온 결과로 바꾸기}
lab.throw.ask: {en: "{what:cap}: what came up?", ko: "{what}: 무엇이 나왔나요?"}
lab.throw.choose: {en: Choose what came up…, ko: 나온 결과 고르기…}
lab.throw.so-far: {en: "So far: {results}", ko: "지금까지: {results}"}
lab.throw.roll: {en: Leave the rest to luck, ko: 나머지는 무작위로}
lab.throw.back: {en: Back one, ko: 하나 지우기}
lab.odds.exact: {en: The exact chance of each result., ko: 각 결과가 나올 정확한 확률입니다.}
lab.odds.view: {en: "More odds in the “{view}” view", ko: "“{view}” 보기에서 확률 더 보기"}
lab.odds.sum: {en: on all the dice together, ko: (주사위 눈의 합)}
lab.odds.same: {en: The explanation is the same whatever comes up., ko: 무엇이 나오든 설명은 같습니다.}
lab.odds.countless: {en: This can fall in too many ways to list., ko: 경우의 수가 너무 많아 다 보여 줄 수 없습니다.}
lab.odds.too-many:
  en: This can fall in too many ways to list. The exact odds of the next result are below; enter a few, and the rest are worked out.
  ko: 경우의 수가 너무 많아 다 보여 줄 수 없습니다. 아래는 바로 다음 결과의 정확한 확률이며, 몇 개를 입력하면 나머지를 계산합니다.

lab.keep: {en: Share…, ko: 공유·저장…}
lab.keep.share: {en: Share, ko: 공유}
lab.keep.code:
  en: A friend who opens this code sees what you see now, under your readings and figures.
  ko: 이 코드를 연 사람은 같은 해석과 수치로 지금 이 화면을 그대로 봅니다.
lab.keep.preview: {en: The explanation as text, ko: 설명 글 미리 보기}
lab.keep.save: {en: Keep, ko: 저장}
lab.keep.position: {en: Save the position, ko: 상황 저장}
lab.keep.saved:
  en: "Saved as {file}. It is listed on the lab's first page."
  ko: "{file} 파일로 저장했습니다. 실험실 첫 화면에서 다시 열 수 있습니다."
lab.copy-code: {en: Copy the code, ko: 코드 복사}
lab.copy-text: {en: Copy the explanation, ko: 설명 복사}
lab.copied: {en: Copied., ko: 복사했습니다.}
lab.text.code: {en: "To see it, paste this code into Tabletop Tutor's lab:", ko: "Tabletop Tutor 실험실에 이 코드를 붙여 넣으면 직접 볼 수 있습니다:"}
lab.text.reading: {en: "{question} Played here as “{reading}”.", ko: "{question} 여기서는 “{reading}” 쪽을 따랐습니다."}

lab.form.open: {en: Open on the board, ko: 보드에서 열기}
lab.form.clear: {en: Clear, ko: 입력 지우기}
lab.form.restore: {en: Bring back what was cleared, ko: 지운 입력 되살리기}
lab.form.shared: {en: From a share code. Changes here are not saved., ko: 공유 코드로 연 내용입니다. 여기서 바꾼 것은 저장되지 않습니다.}
lab.form.own: {en: Back to my entries, ko: 내 입력으로 돌아가기}
lab.form.changed-elsewhere:
  en: That entry was changed in another tab, and now shows the newer value. Enter yours again to replace it.
  ko: 다른 탭에서 바뀐 칸이라 새 값을 불러왔습니다. 바꾸려면 다시 입력하세요.
dial.length: {en: "{dial} takes up to {high} letters.", ko: "{dial}에는 {high}자까지 넣을 수 있습니다."}
dial.choices: {en: "{dial} takes one of these: {choices}.", ko: "{dial}에는 다음 중 하나를 골라 주세요: {choices}"}

preferences.unreadable:
  en: "{file} cannot be read, so scores and choices last only until you close this page. Mend or delete that file."
  ko: "{file} 파일을 읽을 수 없어, 입력한 점수와 설정은 이 페이지를 닫으면 사라집니다. 파일을 고치거나 지워 주세요."
preferences.newer:
  en: "{file} is from a newer Tabletop Tutor, so scores and choices last only until you close this page. Upgrade to keep them."
  ko: "{file} 파일은 더 새로운 Tabletop Tutor에서 만든 것이라, 입력한 점수와 설정은 이 페이지를 닫으면 사라집니다. 업그레이드해 주세요."
preferences.unwritable:
  en: "{file} cannot be saved, so scores and choices last only until you close this page."
  ko: "{file} 파일을 저장할 수 없어, 입력한 점수와 설정은 이 페이지를 닫으면 사라집니다."

lab.ruling.why: {en: Why it is open., ko: "왜 갈리나요?"}
lab.ruling.key:
  en: One position under each reading. What differs is marked ≠, and ringed on the board.
  ko: 같은 상황을 해석별로 진행했습니다. 다른 부분은 ≠와 보드 위의 고리로 표시합니다.
lab.ruling.yours:
  en: Your own case under each reading. What differs is marked ≠, and ringed on the board.
  ko: 지금 상황을 해석별로 진행했습니다. 다른 부분은 ≠와 보드 위의 고리로 표시합니다.
lab.ruling.large: {en: Larger boards, ko: 보드 크게}
lab.ruling.view: {en: View, ko: 보기}
lab.ruling.differs: {en: differs, ko: 다른 부분}
lab.ruling.default: {en: The tutor's default, ko: 튜터의 기본 해석}
lab.ruling.ours: {en: "✓ Played by “{house}”", ko: "✓ “{house}”의 해석"}
lab.ruling.adopt: {en: Make it our house rule, ko: 하우스 룰로 정하기}
lab.ruling.adopted: {en: ✓ Our house rule, ko: ✓ 우리 하우스 룰}

chance.unused:
  en: "'{action}' has no use for {results} in its 'chance'. Give each die or card to the action that rolls or draws it."
  ko: "'{action}' 행동은 'chance'에 적힌 다음 결과를 쓰지 않습니다: {results}. 주사위나 카드는 그것을 굴리거나 뽑는 행동에 적어 주세요."
chance.unused-at:
  en: "Action {number}, '{action}', has no use for {results} in its 'chance'. Give each die or card to the action that rolls or draws it."
  ko: "{number}번째 행동 '{action}'에서는 'chance'에 적힌 다음 결과를 쓰지 않습니다: {results}. 주사위나 카드는 그것을 굴리거나 뽑는 행동에 적어 주세요."
look.undrawable: {en: "The view cannot be drawn with these 'picks'.", ko: "이 'picks' 값으로는 화면을 그릴 수 없습니다."}
code.no-position:
  en: "This share code holds “{form}”, which has no position. Paste it into the lab, or give it to `tutor explain`."
  ko: "이 공유 코드는 “{form}”의 입력이라 보드 상황이 없습니다. 실험실에 붙여 넣거나 `tutor explain`으로 여세요."
code.refused:
  en: "Action {number} of this share code, '{action}', is refused, so those after it cannot be played. {cause}"
  ko: "공유 코드의 {number}번째 행동 '{action}'부터는 진행할 수 없습니다. {cause}"

lab.error.name: {en: "Type a name of 1 to {most} letters.", ko: "이름을 1자에서 {most}자 사이로 적어 주세요."}
lab.error.upload:
  en: "This file cannot be opened. Line {line}: {cause}"
  ko: "이 파일을 열 수 없습니다. {line}번째 줄: {cause}"

draft.save: {en: Save as a lesson, ko: 레슨으로 저장}
draft.steps: {en: "How many of the latest actions", ko: 담을 최근 행동 수}
draft.play-first: {en: Play some actions first., ko: 먼저 행동을 몇 개 진행하세요.}
draft.saved:
  en: "Saved as {file}. It is now on the Learn tab. Open the file in any text editor to fill in its words."
  ko: "{file} 파일로 저장했습니다. 배우기 탭에 나타나며, 설명 글은 텍스트 편집기로 파일을 열어 채우면 됩니다."
draft.open: {en: Try the lesson, ko: 레슨 해 보기}
draft.comment:
  en: Replace the words in (brackets) with your own, then run `tutor check` on this file.
  ko: (괄호) 안의 글을 직접 쓴 글로 바꾼 뒤, 이 파일에 `tutor check`를 실행하세요.
draft.summary: {en: (Say in one sentence what this lesson teaches.), ko: (이 레슨에서 배우는 것을 한 문장으로 적으세요.)}
draft.tell: {en: (Explain the rule in two or three sentences.), ko: (규칙을 두세 문장으로 설명하세요.)}
draft.hint: {en: (Give a hint.), ko: (힌트를 적으세요.)}
draft.done: {en: (Say what to take away.), ko: (기억할 점을 적으세요.)}
draft.reply: {en: (Say why not.), ko: (왜 안 되는지 적으세요.)}
draft.predict: {en: "Is this allowed? {action}", ko: "이 행동을 할 수 있을까요? {action}"}
draft.error.count: {en: "A lesson holds 1 to {most} actions.", ko: "레슨에는 행동을 1개에서 {most}개까지 담을 수 있습니다."}
draft.error.impossible:
  en: "A lesson cannot use an impossible position. {cause}"
  ko: "있을 수 없는 상황으로는 레슨을 만들 수 없습니다. {cause}"
lab.nothing-there: {en: Nothing can be played there just now., ko: 지금은 그곳에서 할 수 있는 행동이 없습니다.}
