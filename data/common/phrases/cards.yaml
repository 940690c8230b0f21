cards.title: {en: Cards and crib, ko: 역할 카드와 요약표}
cards.print: {en: Print the cards, ko: 카드 인쇄}
cards.crib: {en: Print the teacher's crib, ko: 진행자용 요약표 인쇄}
cards.to-phones: {en: QR code, ko: QR 코드}
cards.player: {en: Player, ko: 플레이어}
cards.mission: {en: "Tonight:", ko: "오늘의 목표:"}
cards.key: {en: Icons, ko: 아이콘}
cards.doubt: {en: "{marks} Not confirmed: check your rulebook.", ko: "{marks} 확인되지 않은 규칙이니 룰북을 보세요."}
cards.continues: {en: Continued on the next card., ko: 다음 카드에 이어집니다.}
cards.corrections: {en: Corrections, ko: 바로잡은 규칙}
cards.corrected: {en: "**See correction {number}.**", ko: "**바로잡은 규칙 {number}번 참고.**"}
cards.bad-link: {en: This link to the cards is cut short or damaged. Scan the code again., ko: 카드 링크가 잘렸거나 손상되었습니다. 코드를 다시 스캔하세요.}
cards.pictogram: {en: pictogram, ko: 픽토그램}
cards.no-figure: {en: "'{figure}' is not a single figure of the components", ko: "'{figure}': 구성물에 그런 수치가 없습니다"}
cards.bad-blank: {en: "braces must hold just the name of a figure, such as dice.count", ko: "중괄호 안에는 dice.count 같은 수치 이름만 쓸 수 있습니다"}
crib.title: {en: Teacher's crib, ko: 진행자용 요약표}
crib.order: {en: Teach in this order, ko: 설명 순서}
crib.later: {en: Raise when it comes up, ko: 때가 되면 알려 줄 것}
crib.moment: {en: "{moment:cap}", ko: "{moment}"}
crib.full-or-role: {en: "--full has every rule for every role. Leave out --role or --full.", ko: "--full에는 모든 역할의 규칙이 들어 있습니다. --role이나 --full 중 하나를 빼세요."}
