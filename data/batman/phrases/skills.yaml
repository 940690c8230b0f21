load.gadgets: {en: encumbrance (gadgets do not count), ko: 장비 용량(가젯은 제외)}
load: {en: encumbrance, ko: 장비 용량}
skill.dazed: {en: "{who} was neutralized, and has no skills this turn.", ko: "{who:은} 무력화되어 이번 턴에는 스킬이 없습니다."}
skill.heavy:
  en: "{skill:cap} is off from encumbrance {at}, and the load is {load}."
  ko: "{skill:은} 장비 용량 {at}부터 쓸 수 없는데, 지금 {load}입니다."
skill.for: {en: "for {skill}", ko: "{skill}"}
