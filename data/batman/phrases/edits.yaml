box.height: {en: Height, ko: 높이}
box.terrain: {en: Difficult terrain, ko: 어려운 지형}
box.limit: {en: Occupation limit, ko: 점유 한계}
box.gas: {en: Printed gas, ko: 인쇄된 가스}
box.open: {en: Open, ko: 열린 경계}
box.wall: {en: Wall, ko: 벽}
box.door: {en: Door, ko: 문}
box.ledge: {en: Ledge, ko: 단차}
box.climb: {en: Climb, ko: 등반}
box.jump: {en: Jump, ko: 도약}
box.fall: {en: Fall, ko: 추락}
edit.border: {en: "Border with the {area}", ko: "{area} 쪽 경계"}
edit.add: {en: Add a figure, ko: 피규어 추가}
edit.item: {en: Put equipment here, ko: 장비 놓기}
edit.smoke: {en: Smoke tokens, ko: 연막 토큰}
box.letters: {en: Sight letters, ko: 시야 문자}
edit.x: {en: "Sight mark, across", ko: 시야 표시의 가로 위치}
edit.y: {en: "Sight mark, down", ko: 시야 표시의 세로 위치}
edit.leap: {en: Add a jump to, ko: 도약 경로 추가}
box.kind: {en: Kind, ko: 종류}
edit.space: {en: "Cubes on the {space} space", ko: "{space} 칸의 큐브"}
edit.off: {en: off the map, ko: 지도 밖}
box.area: {en: Area, ko: 칸}
edit.done: {en: Complete, ko: 달성함}
edit.moved: {en: Has moved this turn, ko: 이번 턴에 이동함}
edit.points: {en: Leftover movement points, ko: 남은 이동 점수}
edit.acted: {en: Has acted, ko: 이미 행동함}
edit.down: {en: Neutralized, ko: 무력화됨}
edit.dazed: {en: "No skills, after being neutralized", ko: 무력화 뒤 스킬 없음}
edit.holds: {en: "Has the {item}", ko: "{item} 보유"}
edit.villain.reserve: {en: "Villain's reserve", ko: 빌런의 리저브}
edit.villain.fatigue: {en: "Villain's fatigue", ko: 빌런의 피로}
edit.villain.lost: {en: "Villain's cubes lost", ko: 빌런이 잃은 큐브}
box.map: {en: Map, ko: 지도}
edit.round: {en: Round, ko: 라운드}
edit.phase: {en: Now, ko: 현재 단계}
edit.going: {en: Activated tile, ko: 활성화된 타일}
edit.tile: {en: Add a tile, ko: 타일 추가}
edit.demobilized: {en: Has demobilized, ko: 철수를 이미 씀}
box.successes: {en: Successes, ko: 성공 수}
edit.place: {en: Place in the river, ko: 타일 열에서의 자리}
edit.gone: {en: Out of the game, ko: 게임에서 제거됨}
edit.flame: {en: Flame tokens, ko: 화염 토큰}
edit.gas: {en: Gas tokens, ko: 가스 토큰}
edit.frost: {en: Frost tokens, ko: 서리 토큰}
edit.hero: {en: Hero, ko: 영웅}
