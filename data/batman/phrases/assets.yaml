asset.label.give: {en: "{who}: give the {item} to {other}", ko: "{who}: {other}에게 {item} 주기"}
asset.label.take: {en: "{who}: take the {item} from {other}", ko: "{who}: {other}에게서 {item} 받기"}
asset.villain:
  en: "Only heroes gain or use assets, and {who} is no hero."
  ko: "자산은 영웅만 얻고 쓸 수 있습니다. {who:은} 영웅이 아닙니다."
asset.gadget: {en: "The {item} is a gadget, and stays with its hero.", ko: "{item:은} 가젯이라 주인을 떠날 수 없습니다."}
asset.not-held: {en: "{who} does not hold the {item}.", ko: "{who:은} {item:을} 갖고 있지 않습니다."}
asset.heavy:
  en: "{who} would carry {n}, and the most is {most}, where the move bonus is 0."
  ko: "{who}의 장비 용량이 {n:이} 됩니다. 최대는 이동 보너스가 0이 되는 {most}입니다."
asset.automatic: {en: "It is automatic: one cube, no roll and no hindering.", ko: "자동 조작입니다. 큐브 하나만 쓰고, 굴림도 방해도 없습니다."}
asset.full: {en: "That is all that {who} can carry.", ko: "{who:이} 들 수 있는 최대 용량입니다."}
asset.far: {en: "The {item} is not lying in {who}'s area.", ko: "{item:은} {who}의 칸에 놓여 있지 않습니다."}
asset.picked: {en: "{who} picks up the {item}.", ko: "{who:이} {item:을} 줍습니다."}
asset.label.pick: {en: "{who}: pick up the {item}", ko: "{who}: {item} 줍기"}
asset.apart: {en: It takes two heroes in the same area., ko: 두 영웅이 같은 칸에 있어야 합니다.}
asset.handed: {en: "The {item} passes from {giver} to {taker}.", ko: "{item:이} {giver}에게서 {taker}에게 넘어갑니다."}
asset.dropped:
  en: "{who} drops the {item}. It is free, and not an action."
  ko: "{who:이} {item:을} 버립니다. 비용이 없고 액션도 아닙니다."
asset.label.drop: {en: "{who}: drop the {item}", ko: "{who}: {item} 버리기"}
