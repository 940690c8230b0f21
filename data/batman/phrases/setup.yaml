setup.drill: {en: "That is a drill for lessons, and has no set-up.", ko: 레슨용 훈련 상황이라 셋업이 없습니다.}
setup.mission: {en: "{name} lasts {n:round|rounds}.", ko: "{name} 미션은 {n}라운드 동안 진행합니다."}
setup.hero: {en: "{who} takes {n} cubes and a stance marker.", ko: "{who:이} 큐브 {n}개와 스탠스 마커를 받습니다."}
setup.label: {en: "Set up: {name}", ko: "셋업: {name}"}
setup.zones:
  en: "Reserve {reserve}, action spaces {spent}, fatigue {fatigue}, wounds {wounds}."
  ko: "리저브 {reserve}, 액션 칸 {spent}, 피로 {fatigue}, 부상 {wounds}"
equip.equipment: {en: "The {item} is equipment, and does not go on a belt.", ko: "{item:은} 장비라서 벨트에 넣지 않습니다."}
equip.late: {en: Gadgets are chosen only before the game begins., ko: 가젯은 게임 시작 전에만 챙길 수 있습니다.}
equip.no-belt: {en: "{who} has no utility belt.", ko: "{who}에게는 유틸리티 벨트가 없습니다."}
equip.full:
  en: "The {item} takes {size}, and {who}'s belt has {room} of {belt} left."
  ko: "{item}의 크기는 {size}인데 {who}의 벨트는 {belt} 중 {room}만 남았습니다."
equip.taken: {en: "Every copy of the {item} is taken.", ko: "{item:은} 남은 수량이 없습니다."}
equip.done:
  en: "{who} takes the {item}: the belt holds {n} of {belt}."
  ko: "{who:이} {item:을} 챙깁니다. 벨트 {belt} 중 {n:을} 채웠습니다."
equip.label: {en: "{who}: take the {item}", ko: "{who}: {item} 챙기기"}
begin.label: {en: Begin the mission, ko: 미션 시작}
