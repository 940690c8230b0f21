bad.round: {en: "The mission has rounds 1 to {n}.", ko: "이 미션은 1라운드부터 {n}라운드까지입니다."}
bad.declared: {en: "Every stance is declared, so the heroes should be acting.", ko: 자세를 모두 선언했으므로 영웅들이 행동할 차례여야 합니다.}
bad.no-board:
  en: "'{hero}' is on the map but has no hero board. Add 'heroes.{hero}', with {energy} cubes in all in 'reserve' and 'fatigue'."
  ko: "'{hero}' 피규어는 맵에 있지만 히어로 보드가 없습니다. 'heroes.{hero}'의 'reserve'와 'fatigue'에 큐브를 모두 {energy}개 적어 주세요."
bad.cubes:
  en: "{who:cap} has {due} cubes in all, but {has} are placed."
  ko: "{who}의 큐브는 모두 {due}개인데 {has}개가 놓여 있습니다."
bad.limit:
  en: "{who:cap} has {n} cubes on the {space} space, over its limit of {limit}."
  ko: "{who}의 {space} 칸에 큐브가 {n}개 있어 분투 한계 {limit:을} 넘습니다."
bad.load: {en: "{who} carries {n}, over the capacity of {most}.", ko: "{who}의 장비 용량이 {n:으로} 최대인 {most:을} 넘습니다."}
bad.belt: {en: "{who}'s gadgets do not fit a belt of {n}.", ko: "{who}의 가젯이 벨트 크기 {n:을} 넘습니다."}
bad.mixed: {en: "{who} has gadgets and equipment mixed up.", ko: "{who}의 가젯과 장비가 뒤섞여 있습니다."}
bad.copies: {en: "The box has only {n} of the {item}.", ko: "{item:은} 상자에 {n}개뿐입니다."}
bad.river: {en: "The river holds up to {n} different tiles.", ko: "타일 열에는 서로 다른 타일이 {n}개까지 놓입니다."}
bad.activation: {en: Tiles are activated only in the villain turn., ko: 타일은 빌런 턴에만 활성화합니다.}
