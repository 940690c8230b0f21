form.start: {en: Start, ko: 출발 칸}
form.middle: {en: Middle, ko: 중간 칸}
form.end: {en: End, ko: 도착 칸}
form.between.nothing: {en: nothing, ko: 없음}
form.between.figure: {en: a figure, ko: 피규어}
form.between.wall: {en: a wall, ko: 벽}
form.between.obstacle: {en: an obstacle, ko: 장애물}
form.between.corner: {en: "just a corner, touched", ko: 스치는 모서리}
form.map: {en: Your table, ko: 우리 테이블}
form.step: {en: "Step {n}", ko: "{n}번째 걸음"}
form.no-step: {en: no second step, ko: 가지 않음}
form.border: {en: Border, ko: 경계}
form.terrain: {en: Terrain of the area left, ko: 떠나는 칸의 지형}
form.enemies: {en: Enemy size there, ko: 그 칸의 적 크기}
form.allies: {en: "Other allies' size", ko: 다른 아군 크기}
form.bonus: {en: Move bonus (0 if already moved), ko: 이동 보너스(이미 이동했으면 0)}
form.move.verdict:
  en: "It costs {cost:point|points}: after the bonus, that is {n:cube|cubes} on the move space, if its limit allows."
  ko: "비용은 {cost}점입니다. 보너스를 쓰고 나면 이동 칸에 큐브 {n}개가 필요합니다(분투 한계 안에서만)."
form.height.start: {en: Your height, ko: 내 칸의 높이}
form.height.middle: {en: Highest area between, ko: 사이에서 가장 높은 칸}
form.height.end: {en: "Target's height", ko: 대상 칸의 높이}
form.between: {en: On the line, ko: 선 위에 있는 것}
form.letter: {en: Both ends share a letter, ko: 양 끝에 같은 문자가 있음}
form.crates: {en: Crates, ko: 상자}
form.colour: {en: Colour, ko: 색}
form.count: {en: Dice, ko: 개수}
form.attack: {en: Attack, ko: 공격}
form.weapon: {en: Weapon or height, ko: 무기·높이}
form.hindering: {en: Hindering (0 in melee), ko: 방해(근접 공격은 0)}
form.fixed: {en: Fixed defence, ko: 고정 방어}
form.odds.verdict:
  en: "{chance} to deal at least one wound, and {mean} wounds on average."
  ko: "부상을 하나 이상 입힐 확률은 {chance}, 평균 부상은 {mean}입니다."
form.move: {en: Cost of a move, ko: 이동 비용}
form.sight: {en: Line of sight, ko: 시야선}
form.odds: {en: Odds of an attack, ko: 공격 확률}
