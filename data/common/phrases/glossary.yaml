glossary.title: {en: Glossary, ko: 용어집}
glossary.term: {en: term, ko: 용어}
glossary.filter: {en: Find a word, ko: 용어 찾기}
glossary.all: {en: All, ko: 전체}
glossary.kind.piece: {en: Pieces, ko: 구성물}
glossary.kind.icon: {en: Icons, ko: 아이콘}
glossary.kind.skill: {en: Skills, ko: 스킬}
glossary.kind.trait: {en: Traits, ko: 특성}
glossary.kind.term: {en: Terms, ko: 용어}
glossary.played: {en: played in the tutor, ko: 튜터에 적용됨}
glossary.described: {en: described only, ko: 설명만 있음}
glossary.nothing: {en: No word matches., ko: 찾는 용어가 없습니다.}
glossary.none: {en: This game has no glossary., ko: 이 게임에는 용어집이 없습니다.}
glossary.next: {en: "Next word: {title} ›", ko: "다음 용어: {title} ›"}
gaps.title: {en: "Not in the tutor, and where to look", ko: 튜터에 없는 것과 찾아볼 곳}
gaps.sentence: {en: "Not in the tutor: {titles}.", ko: "튜터에 없는 것: {titles}."}
gaps.where: {en: Where to look, ko: 찾아볼 곳}
