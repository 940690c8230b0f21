ask.box: {en: Ask a rule…, ko: 규칙 물어보기…}
ask.field: {en: "Your question, or a share code", ko: 질문 또는 공유 코드}
ask.go: {en: Ask, ko: 찾기}
ask.all-games: {en: All games, ko: 모든 게임}
ask.ruling: {en: Open question, ko: 해석이 갈리는 질문}
ask.exception: {en: "Exception:", ko: "예외:"}
ask.default: {en: the tutor's default, ko: 튜터의 기본 해석}
ask.back: {en: ‹ Back to the answer, ko: ‹ 답으로 돌아가기}
ask.demonstrate: {en: See it on the board, ko: 보드에서 보기}
ask.no-demonstration: {en: No lesson shows this rule on the board., ko: 이 규칙을 보드에서 보여 주는 레슨이 없습니다.}
ask.is-code: {en: "That is a share code. Open it with 'tutor explain'.", ko: "공유 코드입니다. 'tutor explain'으로 여세요."}
ask.open: {en: The rules that we have leave this open., ko: 튜터가 가진 규칙만으로는 정해지지 않습니다.}
ask.tool: {en: "Enter what is on your table, and the tutor works it out.", ko: 테이블의 상황을 입력하면 튜터가 계산해 줍니다.}
ask.look: {en: "Where to look: {where}", ko: "찾아볼 곳: {where}"}
ask.invite: {en: "Ask as you would at the table, in English or Korean.", ko: 테이블에서 말하듯이 한국어나 영어로 물어보세요.}
ask.nothing: {en: The tutor has no answer to that., ko: 이 질문의 답은 튜터에 없습니다.}
ask.unsure: {en: "Closest, but maybe not your question.", ko: "가장 가까운 답이지만, 물어본 내용이 아닐 수 있습니다."}
ask.lacks: {en: "The tutor does not cover “{name}”.", ko: "튜터에 없는 내용입니다: {name}"}
ask.not-covered: {en: The tutor does not cover that., ko: 튜터가 다루지 않는 내용입니다.}
ask.rulebook: {en: Try the index of your rulebook., ko: 룰북의 색인에서 찾아보세요.}
ask.general: {en: "This is the general rule. The tutor has no special rules for “{name}”.", ko: "일반 규칙입니다. {name}만의 규칙은 튜터에 없습니다."}
ask.ours: {en: "Your group ({house}): {reading}", ko: "우리 모임({house}): {reading}"}
ask.ours-on: {en: "Your group ({house}): {question} {reading}", ko: "우리 모임({house}): {question} {reading}"}
ask.only-with: {en: "Only with: {option}", ko: "이 옵션에서만: {option}"}
ask.open-tool: {en: "Work it out: {tool}", ko: "직접 확인하기: {tool}"}
ask.add: {en: Add it to the tutor, ko: 튜터에 추가하기}
ask.also: {en: Also, ko: 함께 보기}
ask.in-full: {en: The whole rule, ko: 규칙 전체 보기}
ask.elsewhere: {en: "Ask about {game} instead", ko: "{game}에서 찾아보기"}
