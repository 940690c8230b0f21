version: 1
rules:
  - id: ferry.turn.roll
    title: {en: Rolling for oars, ko: 노 굴리기}
    text: {en: Roll the die and take that many oars., ko: 주사위를 굴려 그 수만큼 노를 받습니다.}
    standing: summary
    topic: rowing
    tier: core
  - id: ferry.row.upstream
    title: {en: Upstream only, ko: 상류로만}
    text: {en: The ferry never rows back., ko: 나룻배는 뒤로 가지 않습니다.}
    standing: summary
    topic: rowing
    tier: core
  - id: ferry.row.cost
    title: {en: Cost of rowing, ko: 노 젓는 비용}
    text: {en: Each landing costs one oar., ko: 나루 하나마다 노 하나가 듭니다.}
    standing: summary
    topic: rowing
    tier: core
    requires: [turn.roll, row.upstream]
  - id: ferry.row.current
    title: {en: Currents, ko: 급류}
    text: {en: Leaving a current costs its strength on top., ko: 급류를 떠날 때는 그 세기만큼 더 듭니다.}
    standing: assumed
    lookup: {en: currents, ko: 급류}
    topic: rowing
    tier: later
    moment: {en: at the first current, ko: 첫 급류에서}
    mistake: {en: Paying for the current that you enter., ko: 들어가는 급류의 비용을 내는 것.}
    words: [rapids, 물살]
    requires: [row.cost]
  - id: ferry.end.arrive
    title: {en: Arriving, ko: 도착}
    text: {en: The game ends at the last landing., ko: 마지막 나루에 닿으면 게임이 끝납니다.}
    standing: summary
    topic: rowing
    tier: core
    requires: [row.upstream]
