won.heroes: {en: "The heroes win: every objective of theirs is complete.", ko: 영웅들이 목표를 모두 달성해 승리합니다.}
won.villain: {en: The villain completes an objective and wins., ko: 빌런이 목표를 달성해 승리합니다.}
test.fails:
  en: "That is short of the difficulty of {n}. The action ends, and nothing carries over."
  ko: "난이도 {n}에 못 미칩니다. 행동이 끝나고 성공 수는 남지 않습니다."
test.passes: {en: "That meets the difficulty of {n}.", ko: "난이도 {n} 이상이므로 성공합니다."}
objective.done:
  en: "{name}: complete. The heroes have {n:objective|objectives} to go."
  ko: "{name} 목표를 달성했습니다. 남은 목표는 {n}개입니다."
throw.lands:
  en: "That meets the distance of {n}: the {item} lands in the {area}."
  ko: "거리 {n} 이상이므로 {item:이} {area}에 떨어집니다."
throw.short:
  en: "That is short of the distance of {n}: the {item} lands in the {area}."
  ko: "거리 {n}에 못 미쳐 {item:이} {area}에 떨어집니다."
throw.smoke: {en: "It bursts, and leaves a smoke token there.", ko: 터지면서 그 칸에 연막 토큰이 놓입니다.}
