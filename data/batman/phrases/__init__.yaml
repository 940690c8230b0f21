verb.set-up: {en: Set up, ko: 셋업}
verb.equip: {en: Gadgets, ko: 가젯}
verb.begin: {en: Begin, ko: 시작}
verb.resolve: {en: Effects, ko: 효과}
verb.declare: {en: Stance, ko: 자세}
verb.move: {en: Move, ko: 이동}
verb.melee: {en: Melee, ko: 근접 공격}
verb.ranged: {en: Ranged, ko: 원거리 공격}
verb.manipulate: {en: Manipulate, ko: 조작}
verb.think: {en: Think, ko: 사고}
verb.throw: {en: Throw, ko: 던지기}
verb.aim: {en: Throw to, ko: 던질 칸}
verb.pick-up: {en: Pick up, ko: 줍기}
verb.give: {en: Give, ko: 주기}
verb.take: {en: Take, ko: 받기}
verb.drop: {en: Drop, ko: 버리기}
verb.pick: {en: Pick dice, ko: 주사위 고르기}
verb.reroll: {en: Reroll, ko: 재굴림}
verb.keep: {en: Keep, ko: 확정}
verb.defend: {en: Defend, ko: 방어}
verb.end-turn: {en: End turn, ko: 턴 종료}
verb.activate: {en: Activate, ko: 활성화}
verb.event: {en: Events, ko: 이벤트}
verb.reinforce: {en: Reinforce, ko: 증원}
verb.done: {en: Finish, ko: 마치기}
verb.dredge: {en: Dredge, ko: 재구축}
verb.demobilize: {en: Demobilize, ko: 철수}
view.board: {en: Board, ko: 보드}
view.movement: {en: Movement cost, ko: 이동 비용}
view.sight: {en: Line of sight, ko: 시야선}
view.heroes: {en: Heroes, ko: 히어로 보드}
view.river: {en: River, ko: 타일 열}
view.dice: {en: Dice, ko: 주사위}
view.odds: {en: Odds, ko: 확률}
