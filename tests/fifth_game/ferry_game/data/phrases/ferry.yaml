alt: {en: "A river of six landings. The boat is at landing {at}.", ko: "나루 여섯 곳이 있는 강. 배는 {at}번 나루에 있습니다."}
arrived: {en: The ferry has arrived., ko: 나룻배가 도착했습니다.}
backwards: {en: The ferry only goes upstream., ko: 나룻배는 상류로만 갑니다.}
boat: {en: Boat, ko: 배}
current: {en: "for the current at landing {at}", ko: "{at}번 나루의 급류"}
die: {en: the oar die, ko: 노 주사위}
distance: {en: for the distance, ko: 거리}
from: {en: From, ko: 출발}
kept: {en: kept from before, ko: 남겨 둔 노}
key.calm: {en: calm water, ko: 잔잔한 물}
key.current: {en: current, ko: 급류}
landing: {en: "Landing {at}", ko: "{at}번 나루"}
meter: {en: Oars, ko: 노}
mistake.no-current: {en: That leaves out the current., ko: 급류를 빠뜨렸습니다.}
mistake.own-landing: {en: That counts the landing you start from., ko: 출발한 나루까지 셌습니다.}
oars: {en: oars, ko: 노}
odds: {en: Odds, ko: 확률}
off-river: {en: The boat is off the river., ko: 배가 강 밖에 있습니다.}
prompt: {en: Pick a landing to see its cost., ko: 나루를 고르면 비용이 나옵니다.}
question: {en: "What does it cost to row to landing {to}?", ko: "{to}번 나루까지 가는 비용은 얼마일까요?"}
river: {en: River, ko: 강}
roll: {en: Roll for oars, ko: 노 주사위 굴리기}
rolled: {en: rolled, ko: 주사위 결과}
rolls: {en: Rolls, ko: 굴리는 횟수}
row: {en: "Row to landing {to}", ko: "{to}번 나루로 젓기"}
rowed: {en: "The ferry rows to landing {to}.", ko: "나룻배가 {to}번 나루로 갑니다."}
short: {en: "It costs {cost:oar|oars}, and you have {oars}.", ko: "노가 {cost}개 필요한데 {oars}개뿐입니다."}
to: {en: To, ko: 도착}
trip: {en: A trip, ko: 뱃길}
trip.no: {en: The ferry cannot get there., ko: 갈 수 없습니다.}
trip.yes: {en: The ferry gets there., ko: 갈 수 있습니다.}
