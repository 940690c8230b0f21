die: {en: "the {colour} die", ko: "{colour} 주사위"}
roll.shows: {en: "{who} rolls {faces}.", ko: "{who}의 주사위: {faces}"}
roll.final: {en: "The total is final. Only now does {who} choose a defence.", ko: "성공 수가 확정되었습니다. 이제 {who}의 방어를 정합니다."}
roll.resting: {en: "{who} is resting, but may still defend.", ko: "{who:은} 휴식 중이어도 방어할 수 있습니다."}
fall.dice: {en: "on the fall's yellow dice: {faces}", ko: "추락의 노랑 주사위: {faces}"}
fall.lucky: {en: A soft landing., ko: 무사히 착지합니다.}
fall.wounds: {en: wounds from the fall, ko: 추락 부상}
fall.wounds.one: {en: wound from the fall, ko: 추락 부상}
