version: 1
parts:
  die:
    name: {en: the oar die, ko: 노 주사위}
    standing: assumed
    figures: [1, 1, 2, 2, 3, 4]
  currents:
    name: {en: the currents, ko: 급류}
    standing: summary
    figures: {2: 2}
