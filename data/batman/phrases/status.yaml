phase.setup: {en: Set-up, ko: 셋업}
phase.gadgets: {en: Choosing gadgets, ko: 가젯 선택}
phase.hero-start: {en: hero effects, ko: 영웅 턴 시작}
phase.stance: {en: stances, ko: 자세 선언}
phase.heroes: {en: hero turn, ko: 영웅 턴}
phase.hero-end: {en: hero turn ends, ko: 영웅 턴 종료}
phase.villain-start: {en: villain effects, ko: 빌런 턴 시작}
phase.villain: {en: villain turn, ko: 빌런 턴}
phase.villain-end: {en: villain turn ends, ko: 빌런 턴 종료}
phase.over: {en: game over, ko: 게임 종료}
result.heroes: {en: The heroes win., ko: 영웅들이 승리했습니다.}
result.villain: {en: The villain wins., ko: 빌런이 승리했습니다.}
status.round: {en: "Round {n} of {last}", ko: "{n}/{last}라운드"}
