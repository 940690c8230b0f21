verb.set-up: {en: Set-up, ko: 세팅}
verb.take: {en: Take a tile, ko: 타일 가져오기}
verb.stop: {en: Stop, ko: 멈추기}
verb.discard: {en: Discard, ko: 타일 버리기}
verb.roll: {en: The die, ko: 주사위}
verb.pay: {en: Pay, ko: 지불}
verb.buy: {en: Buy, ko: 구매}
verb.sell: {en: Sell, ko: 판매}
verb.place: {en: Place, ko: 배치}
verb.activate: {en: Activate, ko: 활성화}
verb.convert: {en: Convert, ko: 변환}
verb.walk: {en: Scotsmen, ko: 일꾼 이동}
verb.store: {en: Store, ko: 자원 두기}
verb.claim: {en: Clan marker, ko: 클랜 마커}
verb.claim-nothing: {en: No marker, ko: 마커 생략}
verb.done: {en: Pass up, ko: 생략}
verb.end-turn: {en: End turn, ko: 차례 종료}
verb.sail: {en: Boat, ko: 보트}
verb.take-prize: {en: Prize, ko: 경품}
verb.toll: {en: Toll, ko: 통행료}
verb.descend: {en: Mountain, ko: 산}
verb.pay-cask: {en: Pay a cask, ko: 술통 지불}
verb.sell-cask: {en: Sell a cask, ko: 술통 판매}
verb.age: {en: Age, ko: 숙성}
verb.buy-cellar: {en: Cellars, ko: 저장고}
verb.raze: {en: Englishman, ko: 잉글랜드인}
verb.take-haggis: {en: Haggis, ko: 해기스}
verb.flip: {en: Event, ko: 사건}
verb.propose: {en: Gathering card, ko: 집결 카드}
verb.vote: {en: Vote, ko: 투표}
verb.lay-penny: {en: Penny, ko: 페니}
verb.take-mobster: {en: Mobster, ko: 몹스터}
verb.leave-prison: {en: Neither, ko: 둘 다 안 함}
