version: 1
order: 250
option: haggis
title: {en: "Chronicle 5: haggis", ko: "연대기5: 해기스 요리왕"}
summary:
  en: Collect numbered tokens, and hope that the die calls for them.
  ko: 숫자 토큰을 모아 두고 주사위가 그 숫자를 부르기를 기다립니다.
minutes: 4
teaches: [haggis.gain, haggis.reveal, haggis.score]
position:
  from: midturn
  state: {options: [haggis], ready: [s1e1], players.red.land.s1e1: {tile: kitchen}, haggis: {open: [1, 3], tables: {blue: [2]}}}
steps:
  - tell:
      en: Six new tiles give **haggis tokens**. Choose one of the two on show, and keep it face down on your table card. Later the die calls out numbers, and its faces are 1, 1, 1, 2, 2, 3.
      ko: 새 타일 여섯 개가 **해기스 토큰**을 줍니다. 공개된 둘 중 하나를 골라 내 식탁에 뒷면으로 놓습니다. 나중에 주사위가 숫자를 부르는데, 눈은 1, 1, 1, 2, 2, 3입니다.
    do:
      en: Activate the Kitchen, and take the token that the die is likelier to call.
      ko: 부엌을 활성화하고, 주사위가 부를 가능성이 더 높은 토큰을 가져오세요.
    offer: [activate at=s1e1, take-haggis]
    chance: [2]
    goal: [played take-haggis number=1]
    solution: [activate at=s1e1, take-haggis number=1]
    hints:
      - {en: Count the faces that show each number., ko: 숫자마다 눈이 몇 개인지 세어 보세요.}
      - {en: Half of the faces are 1s., ko: 눈의 절반이 1입니다.}
    mistakes:
      - play: [activate at=s1e1, take-haggis number=3]
        reply: {en: "A 3 is worth more, but only one face in six calls for it.", ko: 3은 값이 크지만 여섯 면 중 하나뿐입니다.}
    done: {en: "A new token is turned up at once, so there are always two.", ko: 곧바로 새 토큰을 공개해 항상 두 개를 유지합니다.}
  - position: {from: midturn, state: {options: [haggis], pending: [{kind: haggis}], haggis: {open: [1, 2], tables: {red: [1, 2, 3, 3, 3]}}}}
    predict: {en: "Red earns another haggis. May Red take it?", ko: "빨강이 해기스 효과를 또 받았습니다. 토큰을 가져올 수 있을까요?"}
    play: [take-haggis number=1]
    answer: legal
    options:
      - {is: "yes", reply: {en: "Where would it go?", ko: "어디에 놓을 수 있을까요?"}}
      - "no"
    hints:
      - {en: Look at Red's table card., ko: 빨강의 식탁을 보세요.}
      - {en: It has five places., ko: 자리는 다섯 개입니다.}
    done:
      en: Five tokens at most, so 3s that are never called clog the table.
      ko: 최대 5개입니다. 불리지 않는 3은 자리만 차지합니다.
  - position: feast
    view: haggis
    tell:
      en: At the second, third and fourth scorings the die is rolled **four times**. On each roll you must show one matching token, 3 at most in all. Score **how many you showed × their sum**.
      ko: 2~4번째 점수 계산 때 주사위를 **네 번** 굴립니다. 굴릴 때마다 같은 숫자의 토큰 하나를 반드시 공개하되 모두 3개까지입니다. 점수는 **공개한 개수 × 숫자의 합**입니다.
    predict:
      en: The rolls are 2, 2, 1, 2. What does Red's haggis score?
      ko: 2, 2, 1, 2가 나왔습니다. 빨강의 해기스는 몇 점일까요?
    play: [end-turn]
    chance: [forest, 2, 2, 1, 2]
    answer: value haggis.score
    reveal: haggis
    options:
      - {is: 3, reply: {en: That is the sum. Multiply it by the number of tokens., ko: 그것은 합입니다. 토큰 개수를 곱하세요.}}
      - 6
      - {is: 12, reply: {en: One roll of 1 shows only one token., ko: 1이 한 번 나왔으니 1 토큰은 하나만 공개합니다.}}
    hints:
      - {en: "Red has only one 2, and a 1 is rolled only once.", ko: "빨강의 2는 하나뿐이고, 1은 한 번만 나왔습니다."}
      - {en: Red shows a 2 and a 1., ko: 빨강은 2와 1을 공개합니다.}
    done:
      en: Two tokens times a sum of 3. Those two are discarded, and the rest stay.
      ko: 토큰 2개 × 합 3입니다. 공개한 둘은 버리고 나머지는 남습니다.
  - view: haggis
    tell:
      en: "Same table, other dice: this time they will be 1, 1, 2, 3."
      ko: 식탁은 같고 주사위만 다릅니다. 이번에는 1, 1, 2, 3이 나옵니다.
    do:
      en: End the turn to hold the second scoring, and read which tokens you show.
      ko: 차례를 마쳐 두 번째 점수 계산을 하고, 어느 토큰을 공개하게 되는지 읽어 보세요.
    offer: [end-turn]
    chance: [forest, 1, 1, 2, 3]
    goal: [cites haggis.score]
    solution: [end-turn]
    hints:
      - {en: You cannot hold a token back for a better roll., ko: 더 좋은 눈을 기다리며 토큰을 아낄 수는 없습니다.}
      - {en: Press “End the turn”., ko: ‘차례 마치기’를 누르세요.}
    done:
      en: "The first three rolls used up the limit, so the 3 stayed: 3 × 4 = 12."
      ko: 앞의 세 번으로 한도가 차서 3은 남았습니다. 3 × 4 = 12점입니다.
  - position: {from: feast, state: {pending: [{kind: haggis}], haggis.tables.red: [1, 2]}}
    tell:
      en: "A puzzle with the dice known: at the scoring that ends this turn they will be 3, 1, 2, 1."
      ko: 주사위를 미리 아는 퍼즐입니다. 이번 차례 끝의 점수 계산에서 3, 1, 2, 1이 나옵니다.
    do: {en: "Take the token that will score most, and end the turn.", ko: 점수가 가장 커지는 토큰을 가져오고 차례를 마치세요.}
    offer: [take-haggis, end-turn]
    chance: [2, forest, 3, 1, 2, 1]
    goal: [value haggis.score == 18]
    solution: [take-haggis number=3, end-turn]
    hints:
      - {en: Either token gives you three to show., ko: 어느 쪽을 골라도 3개를 공개하게 됩니다.}
      - {en: So the larger sum wins., ko: 그러니 합이 큰 쪽이 낫습니다.}
    mistakes:
      - play: [take-haggis number=1]
        reply:
          en: That shows 1, 2, 1 for 3 × 4 = 12. The other token does better.
          ko: 1, 2, 1을 공개해 3 × 4 = 12점입니다. 다른 토큰이 더 좋습니다.
    done:
      en: 3 × 6 = 18. Remember that the first scoring has no haggis.
      ko: 3 × 6 = 18점입니다. 첫 번째 점수 계산에는 해기스가 없다는 것도 기억하세요.
