reroll.final:
  en: "The successes are final, so the attacker cannot reroll any more."
  ko: 성공 수가 확정되어 공격자는 더 이상 재굴림할 수 없습니다.
reroll.none: {en: No dice are waiting for a reroll., ko: 지금은 재굴림할 주사위가 없습니다.}
reroll.no-die: {en: "There is no die {n}.", ko: "{n}번 주사위는 없습니다."}
reroll.not-free:
  en: "Die {n} has no free reroll. Paid rerolls come next."
  ko: "{n}번 주사위에는 공짜 재굴림이 없습니다. 유료 재굴림은 그다음입니다."
reroll.again: {en: "Die {n} has been rerolled already.", ko: "{n}번 주사위는 이미 재굴림했습니다."}
pick.in: {en: "Die {n} is picked. Pick any others before you reroll.", ko: "{n}번 주사위를 골랐습니다. 더 굴릴 주사위가 있으면 지금 함께 고르세요."}
pick.out: {en: "Die {n} is put back.", ko: "{n}번 주사위를 도로 내려놓습니다."}
pick.label.out: {en: "Put back die {n}", ko: "{n}번 주사위 선택 취소"}
pick.label: {en: "Pick die {n}", ko: "{n}번 주사위 고르기"}
reroll.pick: {en: "Pick the dice first: they are rerolled all together.", ko: 먼저 주사위를 고르세요. 한꺼번에 굴립니다.}
reroll.done: {en: "Die {n} is rerolled: {old} becomes {new}.", ko: "{n}번 주사위 재굴림: {old} → {new}"}
reroll.label.free: {en: Reroll the picked dice for free, ko: 고른 주사위 공짜 재굴림}
reroll.label: {en: "Reroll the picked dice, a cube each", ko: 고른 주사위 재굴림(하나에 큐브 1개)}
keep.free: {en: "{who} takes no free reroll.", ko: "{who:은} 공짜 재굴림을 하지 않습니다."}
keep.paid: {en: "{who} keeps the dice as they lie.", ko: "{who:은} 주사위를 그대로 둡니다."}
keep.label.free: {en: No free reroll, ko: 공짜 재굴림 안 함}
keep.label: {en: Keep the dice, ko: 주사위 그대로 확정}
defend.early:
  en: "Defence is chosen once, after an attack's successes are final."
  ko: 방어는 공격의 성공 수가 확정된 뒤에 한 번만 정합니다.
defend.done:
  en: "{who} defends against {hits:success|successes}, with {n:cube|cubes}."
  ko: "{who:이} 성공 {hits}개를 큐브 {n}개로 방어합니다."
defend.label: {en: "Defend with {n:cube|cubes}", ko: "큐브 {n}개로 방어"}
