companion.stack: {en: "Stack {stack}", ko: "{stack} 더미"}
companion.before-scoring: {en: "Before scoring {n} of 4", ko: "{n}차 점수 계산 전"}
companion.scoring: {en: "Scoring {n} of 4", ko: "점수 계산 {n}/4"}
companion.final: {en: Final scoring, ko: 최종 점수 계산}
companion.play: {en: "Play until stack {stack} runs out.", ko: "{stack} 더미가 떨어질 때까지 진행하세요."}
companion.play-last:
  en: Play until everyone has reached or passed The End.
  ko: 모두가 ‘세상의 끝’에 도착하거나 지나갈 때까지 진행하세요.
companion.score-now: {en: Score now, ko: 점수 계산}
companion.final-alone: {en: Only the final scoring, ko: 최종 점수만 계산}
companion.gain: {en: "{who} {n:+}", ko: "{who} {n:+}"}
companion.add: {en: "Take your points: {gains}.", ko: "승점을 받으세요: {gains}"}
companion.part: {en: "{n} of {of}", ko: "{n}/{of}"}
companion.carried: {en: "{n} of {of} · carried over from scoring {last}", ko: "{n}/{of} · {last}차 계산 때의 개수에서 시작"}
companion.lowest: {en: "lowest: {n:point|points}", ko: "가장 적음: {n}점"}
companion.ahead: {en: "{lead} ahead: {n:point|points}", ko: "차이 {lead}: {n}점"}
companion.points-note: {en: "{n:point|points}", ko: "{n}점"}
companion.ask-persons: {en: David Hume counts as two persons., ko: 데이비드 흄은 인물 2명으로 셉니다.}
companion.from-scorings: {en: Points from the scorings, ko: 중간 점수 합계}
companion.standings: {en: Standings, ko: 순위}
companion.haggis: {en: Haggis, ko: 해기스}
companion.ask-haggis:
  en: Roll the die four times. At each roll, show a token with that number if you have one, up to 3 in all.
  ko: 주사위를 네 번 굴립니다. 나온 숫자의 토큰이 있으면 하나씩, 모두 3개까지 공개합니다.
companion.shown: {en: Tokens shown, ko: 공개한 토큰 수}
companion.sum: {en: Their sum, ko: 숫자의 합}
companion.points: {en: Points so far, ko: 지금까지의 승점}
companion.ask-points: {en: "How many points has each player now? Include those won during play.", ko: "각자 지금 승점은 몇 점인가요? 진행 중에 얻은 승점도 포함하세요."}
companion.fourth-added: {en: The fourth scoring is already in these, ko: 4차 점수 계산까지 이미 더했음}
companion.before: {en: scored so far, ko: 지금까지 얻은 승점}
companion.in-fourth: {en: in the fourth scoring, ko: 4차 점수 계산}
companion.ask-size: {en: Count each territory's tiles. The home tile counts as two., ko: 각자 땅 타일을 세세요. 고향 타일은 2개로 셉니다.}
companion.ask-coins: {en: "How many coins has each player left?", ko: "각자 동전이 얼마 남았나요?"}
companion.crossed: {en: "Boat not home: an X card", ko: "보트가 돌아오지 못함: X 카드"}
companion.bonus: {en: Landmark bonus, ko: 랜드마크 보너스}
companion.ask-bonus: {en: Add up the end-of-game points on each player's landmark cards., ko: 각자 랜드마크 카드의 게임 종료 승점을 더하세요.}
companion.tome: {en: Events, ko: 사건}
companion.vote: {en: Gathering cards, ko: 집결 카드}
companion.mob: {en: Mobsters, ko: 몹스터}
companion.ask-resources: {en: "A tie for first: how many resources has each left?", ko: "1등이 동점입니다. 남은 자원은 몇 개인가요?"}
companion.result: {en: Result, ko: 결과}
companion.covered: {en: Tiles under an overbuild count too., ko: 증축으로 덮인 타일도 셉니다.}
companion.not-covered: {en: Tiles under an overbuild do not count., ko: 증축으로 덮인 타일은 세지 않습니다.}
companion.ask-castle: {en: Count the Scotsmen in each home castle., ko: 각자 고향 성에 있는 일꾼을 세세요.}
companion.lay-landmarks: {en: "Lay out stack {stack}'s landmark cards.", ko: "{stack} 더미의 랜드마크 카드를 펼쳐 놓으세요."}
