# docs/games/twom.md lists the effects that a card may have.
version: 1
parts:
  locations:
    name: {en: the location cards, ko: 지역 카드}
    standing: assumed
    figures:
      flats: {name: {en: Empty flats, ko: 빈 아파트}}
      bakery: {name: {en: Burnt bakery, ko: 불탄 빵집}, then: [{do: gain, items: {raw-food: 1}}]}
      depot: {name: {en: Tram depot, ko: 전차 차고}, then: [{do: noise, by: 2}, {do: gain, items: {mechanical-part: 1, filter: 1}}]}
      arcade:
        name: {en: Covered arcade, ko: 지붕 덮인 상가}
        then: [{do: trade, by: 3, items: {canned-food: 2, vegetable: 2, bandages: 1, hatchet: 1, ammo: 3}}]
      clinic: {name: {en: Closed clinic, ko: 문 닫은 의원}, then: [{do: return, by: 2}, {do: gain, items: {bandages: 1}}]}
      gardens: {name: {en: Allotments, ko: 주말농장}, then: [{do: gain, items: {vegetable: 2}}]}
      library: {name: {en: Branch library, ko: 동네 도서관}, then: [{do: gain, items: {book: 2}}]}
  exploration:
    name: {en: the exploration cards, ko: 탐색 카드}
    standing: assumed
    figures:
      room: {name: {en: An open room, ko: 열린 방}, copies: 4, then: [{do: find, by: 1}]}
      glass: {name: {en: Broken glass, ko: 깨진 유리}, copies: 2, then: [{do: noise, by: 2}]}
      stairs: {name: {en: Creaking stairs, ko: 삐걱대는 계단}, copies: 2, then: [{do: noise, by: 1}, {do: listen}]}
      detour: {name: {en: A long way round, ko: 먼 우회로}, copies: 3, then: [{do: return, by: 2}]}
      stillness: {name: {en: Waiting in the dark, ko: 어둠 속의 기다림}, then: [{do: noise, by: -2}, {do: return, by: 1}]}
      shed:
        name: {en: A padlocked shed, ko: 자물쇠 걸린 창고}
        copies: 2
        then:
          - do: choose
            options:
              - {id: pick, say: {en: Pick the lock, ko: 자물쇠를 딴다}, needs: {lockpick: 1}, then: [{do: find, by: 2}]}
              - {id: force, say: {en: Force it, ko: 부순다}, then: [{do: noise, by: 3}, {do: find, by: 1}, {do: listen}]}
              - {id: pass, say: {en: Walk on, ko: 지나친다}}
      collapse:
        name: {en: A collapsed hall, ko: 무너진 복도}
        then:
          - do: choose
            options:
              - {id: dig, say: {en: Dig through, ko: 파고 들어간다}, needs: {shovel: 1}, then: [{do: find, by: 2}]}
              - {id: pass, say: {en: Go round, ko: 돌아간다}, then: [{do: return, by: 3}]}
      beam:
        name: {en: A rotten floor, ko: 썩은 마루}
        then:
          - do: roll
            options:
              - {upto: 2, then: [{do: raise, state: wounds, by: 1, who: one}]}
              - {upto: 10, then: [{do: find, by: 1}]}
      alcove:
        name: {en: A hiding place, ko: 은신처}
        then:
          - do: choose
            options:
              - {id: strike, say: {en: Ambush the sentry, ko: 보초를 기습한다}, then: [{do: fight, by: 1, weapons: [pistol], spare: knife, hidden: yes}]}
              - {id: pass, say: {en: Let him pass, ko: 지나가게 둔다}, then: [{do: return, by: 1}]}
  findings:
    name: {en: the findings cards, ko: 발견물 카드}
    standing: assumed
    figures:
      tins: {name: {en: A kitchen shelf, ko: 부엌 선반}, copies: 2, then: [{do: gain, items: {canned-food: 1}}]}
      sack: {name: {en: A sack, ko: 자루}, copies: 3, then: [{do: gain, items: {raw-food: 1, vegetable: 1}}]}
      first-aid: {name: {en: A first-aid box, ko: 구급함}, then: [{do: gain, items: {bandages: 1, meds: 1}}]}
      desk: {name: {en: A desk, ko: 책상}, then: [{do: gain, items: {jewellery: 1, cigarette: 2, coffee: 1}}]}
      toolbox: {name: {en: A toolbox, ko: 공구함}, then: [{do: gain, items: {lockpick: 1, knife: 1, electrical-part: 1}}]}
      crate: {name: {en: A crate, ko: 나무 상자}, then: [{do: gain, items: {moonshine: 1, pure-alcohol: 1, herb: 1, chems: 1}}]}
      hoard:
        name: {en: Under the boards, ko: 마루 밑}
        then:
          - do: roll
            options:
              - {upto: 5, then: [{do: gain, items: {guitar: 1, weapon-part: 1}}]}
              - {upto: 8, then: [{do: gain, items: {shotgun: 1, ammo: 2}}]}
              - {upto: 10, then: [{do: gain, items: {rifle: 1, ammo: 3}}]}
  residents:
    name: {en: the resident cards, ko: 거주자 카드}
    standing: assumed
    source: {en: a card picture shows the numbers and weapons of one band of thugs, ko: 불량배 한 무리의 인원과 무기는 카드 사진으로 확인}
    figures:
      couple: {name: {en: A frightened couple, ko: 겁먹은 부부}, then: [{do: return, by: 3}]}
      dealer: {name: {en: A night dealer, ko: 밤의 장사꾼}, then: [{do: trade, by: 2, items: {raw-food: 2, herbal-meds: 1, pistol: 1, ammo: 3}}]}
      owner:
        name: {en: The owner, ko: 집주인}
        then:
          - do: choose
            options:
              - {id: leave, say: {en: Back away, ko: 물러난다}, then: [{do: return, by: 14}]}
              - {id: stay, say: {en: Stand your ground, ko: 버틴다}, then: [{do: fight, by: 1, weapons: [knife]}]}
      robber: {name: {en: A robber, ko: 강도}, then: [{do: fight, by: 1, weapons: [knife], thugs: yes}]}
      thugs:
        name: {en: Thugs, ko: 불량배들}
        red: yes
        then:
          - do: roll
            options:
              - {upto: 4, then: [{do: fight, by: 2, weapons: [knife, knife, pistol], thugs: yes}]}
              - {upto: 8, then: [{do: fight, by: 3, weapons: [knife, knife, pistol], thugs: yes}]}
              - {upto: 10, then: [{do: fight, by: 4, weapons: [knife, knife, pistol], thugs: yes}]}
      deserter: {name: {en: A deserter, ko: 탈영병}, red: yes, then: [{do: fight, by: 1, weapons: [rifle], spare: knife}]}
      farmer: {name: {en: A man guarding his stores, ko: 곳간을 지키는 남자}, red: yes, then: [{do: fight, by: 1, weapons: [shotgun]}]}
