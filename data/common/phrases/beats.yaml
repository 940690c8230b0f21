beats.briefing: {en: "Briefing: {role}", ko: "{role} 전용 설명"}
beats.first-round: {en: The first round, ko: 첫 라운드}
beats.your-turn: {en: "{name}, take your first turn, and say each step aloud.", ko: "{name} 님, 한 단계씩 소리 내어 말하면서 첫 차례를 해 보세요."}
beats.remember: {en: Remember these., ko: 이것만 기억하세요.}

present.place: {en: "{title} · {number} of {count}", ko: "{title} · {number}/{count}"}
present.refused: {en: ✕ Not allowed, ko: ✕ 할 수 없습니다}
present.way-back: {en: ‹ Back to the teach, ko: ‹ 설명으로 돌아가기}
present.notes: {en: My notes, ko: 진행자 메모}
present.notes-hint: {en: "Opens a window for you alone (N)", ko: "진행자만 보는 창을 엽니다 (N)"}
present.blocked:
  en: Your browser blocked the window for your notes. Allow pop-ups for this page, then press My notes again.
  ko: 브라우저가 메모 창을 막았습니다. 이 페이지의 팝업을 허용한 뒤 진행자 메모를 다시 누르세요.
present.now: {en: "Now:", ko: "지금:"}
present.upcoming: {en: "Next:", ko: "다음:"}
present.go-to: {en: Go to…, ko: 바로 가기…}
present.rule: {en: "{title}:", ko: "{title}:"}
present.left-out: {en: "Before you start:", ko: "시작하기 전에:"}

plan.edit: {en: Change the plan, ko: 계획 바꾸기}
plan.done: {en: ‹ Done, ko: ‹ 완료}
plan.teach: {en: The teach, ko: 규칙 설명}
plan.from: {en: "Start at “{title}”", ko: "“{title}”부터 설명"}
beats.unsaid: {en: "a beat needs `say`, unless it has exactly one rule", ko: "규칙이 딱 하나인 경우가 아니면 `say`가 필요합니다"}
