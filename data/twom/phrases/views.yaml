view.shelter: {en: "Shelter", ko: "거주지"}
view.group: {en: "Group", ko: "상태"}
view.supplies: {en: "Supplies", ko: "배급"}
view.day: {en: "Phases", ko: "단계"}
view.night: {en: "Night", ko: "수집"}
view.raid: {en: "Raid", ko: "습격"}
view.fight: {en: "Fight", ko: "전투"}
view.trade: {en: "Trade", ko: "거래"}
view.box: {en: "Box", ko: "박스"}
view.odds: {en: "Odds", ko: "확률"}

alt.shelter: {en: "The shelter in cross-section. {n} of its {of} spaces can be reached.", ko: "거주지의 단면도. {of}칸 중 {n}칸에 갈 수 있습니다."}
alt.group: {en: "Character cards. {who}.", ko: "캐릭터 카드. {who}."}
alt.supplies: {en: "A shelf of water, food, medicine and alcohol, and a plate under each for every character.", ko: "물, 음식, 약품, 술이 놓인 선반과 그 아래 캐릭터별 접시."}
alt.day: {en: "The seven phases. It is day {day}: {phase}.", ko: "하루의 일곱 단계. 지금은 {day}일째 {phase}입니다."}
alt.night: {en: "Scavenging. Unknown deck: {n}. Noise: {noise}. Findings: {items}.", ko: "수집 중. 미확인 더미 {n}장, 소음 {noise}, 찾은 것들: {items}."}
alt.fight: {en: "A fight against {who}.", ko: "{who:과}의 전투."}
alt.raid: {en: "The night raid: its losses and wounds, the guards and their dice.", ko: "야간습격의 손실과 상처, 경계자와 주사위."}
alt.trade: {en: "A trade with a fee of {fee}. You offer {ours}, and ask for {theirs}.", ko: "수수료 {fee}의 거래. 내는 것: {ours}. 받는 것: {theirs}."}
prompt.due: {en: "Next: {now}.", ko: "지금 할 일: {now}."}
prompt.shelter: {en: "Click a character's name or pawn, then a space.", ko: "캐릭터의 이름이나 말을 누른 다음 칸을 누르세요."}
prompt.evening: {en: "Click a character, then their task for the night: sleep, guard or scavenge.", ko: "캐릭터를 누른 다음 밤에 할 과제를 누르세요. 잠자기, 경계, 수집 중 하나입니다."}
prompt.too-heavy: {en: "The haul weighs {load}, and they can carry {room}. Click a find to leave it.", ko: "찾은 것들의 무게는 {load}인데 {room}까지만 들 수 있습니다. 두고 갈 것을 누르세요."}
prompt.group: {en: "Click a character to see how their actions are counted.", ko: "캐릭터를 누르면 행동 수의 계산이 나옵니다."}
prompt.supplies: {en: "Click a plate to hand that thing to that character. Next: {now}.", ko: "접시를 누르면 그 줄의 캐릭터에게 줍니다. 지금 할 일: {now}."}
prompt.trade: {en: "Click your tokens to pay the fee and then to offer them. Click the trader's to ask for them.", ko: "내 토큰을 눌러 수수료를 내고 이어서 값을 치르세요. 상대의 토큰을 누르면 받을 물건이 됩니다."}

meter.leader: {en: "Leader", ko: "리더"}
meter.round: {en: "Action round", ko: "행동 라운드"}
meter.actions: {en: "Actions", ko: "행동 수"}
meter.cold: {en: "Cold tokens", ko: "추위 토큰"}
meter.objective: {en: "Objective", ko: "챕터 목표"}
meter.locations: {en: "Locations", ko: "지역"}
meter.location: {en: "Location", ko: "지역"}
meter.aside: {en: "Set aside", ko: "빼 둔 카드"}
meter.unknown: {en: "Unknown deck", ko: "미확인 더미"}
meter.noise: {en: "Noise", ko: "소음"}
meter.day: {en: "Day", ko: "날짜"}
dial.totals: {en: "Show totals", ko: "합계 보기"}
dial.kind: {en: "Roll for", ko: "상황"}
dial.weapon: {en: "Weapon", ko: "무기"}
dial.prowess: {en: "Prowess", ko: "실력"}
dial.enemy: {en: "Enemy weapon", ko: "적 무기"}
dial.skill: {en: "Enemy prowess", ko: "적 실력"}

key.reachable: {en: "in reach", ko: "갈 수 있음"}
key.unreachable: {en: "out of reach", ko: "갈 수 없음"}
key.obstacle: {en: "red: an obstacle in reach", ko: "빨강: 갈 수 있는 장애물"}
key.character: {en: "The character", ko: "캐릭터"}
key.worst: {en: "the worst token", ko: "가장 나쁜 토큰"}
key.mark: {en: "black mark: an action lost", ko: "검정 마커: 못 쓰는 행동"}
key.no-mark: {en: "no mark", ko: "마커 없음"}
key.in-stock: {en: "in stock", ko: "재고 있음"}
key.given: {en: "given", ko: "받음"}
key.chapter: {en: "chapter card", ko: "챕터 카드"}
key.event: {en: "event", ko: "이벤트"}
key.ending: {en: "ending", ko: "엔딩"}
key.heard: {en: "rolls that mean an encounter", ko: "마주치게 되는 눈"}
key.grey: {en: "grey: unarmed", ko: "회색: 비무장"}
key.yellow: {en: "yellow: melee", ko: "노랑: 근접 무기"}
key.red: {en: "red: firearm", ko: "빨강: 화기"}
key.value: {en: "one token's value", ko: "토큰 하나의 가치"}

level: {en: "{state} {n}", ko: "{state} {n}"}
newcomer: {en: "joined later", ko: "나중에 합류"}
supplies.stock.both: {en: "Storage / findings", ko: "저장고 / 찾은 것들"}
supplies.out: {en: "out", ko: "수집 중"}
supplies.fed: {en: "fed", ko: "식사함"}

phase.morning.gist: {en: "Draw an event, and add its cold", ko: "이벤트를 뽑고 추위를 더함"}
phase.day.gist: {en: "Up to three rounds of work at home", ko: "집에서 세 라운드까지 행동"}
phase.dusk.gist: {en: "Share out water, then food", ko: "물, 그다음 음식을 배급"}
phase.evening.gist: {en: "Bed, floor, guard or scavenge", ko: "침대, 바닥, 경계, 수집으로 분배"}
phase.scavenging.gist: {en: "Explore a location, and choose a haul", ko: "지역을 탐색하고 가져올 것을 고름"}
phase.raid.gist: {en: "The guards face a raid card", ko: "경계자가 습격 카드에 맞섬"}
phase.dawn.gist: {en: "Return, medicine, fate, narrative", ko: "복귀, 약, 운명, 이야기 행동"}
campaign: {en: "The event deck, one card a day", ko: "이벤트 더미: 하루에 한 장"}
aside: {en: "{raids:raid|raids}, {n:resident|residents}", ko: "습격 {raids}장, 거주자 {n}장"}
objective.fittings: {en: "build {n:fitting|fittings}", ko: "설비 {n}개 짓기"}
objective.board-ups: {en: "board up {n:hole|holes}", ko: "구멍 {n}곳 막기"}
objective.progress: {en: "{wants}: {n} of {of}", ko: "{wants}: {n}/{of}"}
card.none: {en: "No card is face up.", ko: "펼쳐진 카드가 없습니다."}
card.foot: {en: "For combat only", ko: "전투 전용"}
card.actions: {en: "actions", ko: "행동"}
card.foot.die: {en: "§ on the {colour} die: {n}", ko: "{colour} 주사위의 §: {n}"}

effect.none: {en: "Nothing happens.", ko: "아무 일도 없습니다."}
effect.gain: {en: "Gain {items}.", ko: "{items} 획득."}
effect.lose: {en: "Discard {items}.", ko: "{items} 버리기."}
effect.remove: {en: "Remove {items} from the game.", ko: "{items:을} 게임에서 제거."}
effect.needs: {en: "Needs {items}.", ko: "{items} 필요."}
effect.raise.all: {en: "{state:cap} {n:+}.", ko: "{state} {n:+}."}
effect.raise.one: {en: "A random character: {state} {n:+}.", ko: "무작위 한 명의 {state} {n:+}."}
effect.roll: {en: "Roll the d10. {rows}", ko: "D10을 굴립니다. {rows}"}
effect.range: {en: "{low}–{high}: {then}", ko: "{low}~{high}: {then}"}
effect.choose: {en: "The choice is made.", ko: "선택을 마쳤습니다."}
effect.fight: {en: "Fight {n:enemy|enemies}.", ko: "적 {n}명과 전투."}
effect.ambush: {en: "Backstab {n:enemy|enemies}, then fight.", ko: "적 {n}명을 등치기한 뒤 전투."}
effect.trade: {en: "You may trade, for a fee of {n}.", ko: "수수료 {n:으로} 거래 가능."}
effect.find: {en: "Draw {n:findings card|findings cards}.", ko: "발견물 카드 {n}장."}
effect.noise: {en: "Noise {n:+}.", ko: "소음 {n:+}."}
effect.listen: {en: "Noise roll.", ko: "소음 굴림."}
effect.return: {en: "Return {n:card|cards}.", ko: "탐색 카드 {n}장 되돌리기."}
effect.cold: {en: "Cold {n:+}.", ko: "추위 {n:+}."}
effect.chill: {en: "With {n} or more cold, everyone's illness +1.", ko: "추위가 {n} 이상이면 모두 질병 +1."}
effect.treat: {en: "{state:cap}: {cures}.", ko: "{state}: {cures}."}
effect.cure: {en: "with {item} {n:+}", ko: "{item} 있으면 {n:+}"}
effect.untreated: {en: "otherwise {n:+}", ko: "없으면 {n:+}"}
effect.relocate: {en: "Replace the {slot} location.", ko: "{slot} 지역을 교체."}
effect.join: {en: "A new character joins.", ko: "새 캐릭터가 합류."}
effect.unlock: {en: "One more fitting can be built.", ko: "지을 수 있는 설비 하나 추가."}
effect.ceasefire: {en: "The war is over.", ko: "전쟁이 끝납니다."}
effect.objective: {en: "If the objective is met when the chapter ends: {reward} If not: {penalty}", ko: "챕터가 끝날 때 목표를 달성했다면: {reward} 못 했다면: {penalty}"}

night.pack: {en: "Storage: click what to take along", ko: "저장고: 가져갈 것을 누르세요"}
night.gather: {en: "Always there for the taking", ko: "언제나 담을 수 있는 자원"}
night.leave: {en: "Findings: click a token to leave one behind", ko: "찾은 것들: 토큰을 누르면 하나를 두고 갑니다"}
night.findings: {en: "Findings", ko: "찾은 것들"}
night.slot: {en: "{slot:cap}: {n} cards", ko: "{slot}: {n}장"}
night.no-rule: {en: "No rule of its own.", ko: "추가 규칙 없음."}
night.cards: {en: "{n:card|cards}", ko: "{n}장"}
night.noise: {en: "Noise: {n}", ko: "소음: {n}"}
night.risk: {en: "Encounter on a noise roll: {n}", ko: "소음 굴림에서 마주칠 확률: {n}"}
night.dropped: {en: "dropped out", ko: "탐색에서 빠짐"}
night.reshuffled: {en: "Exploration and resident cards: shuffled back", ko: "탐색·거주자 카드: 각 더미에 다시 섞음"}
night.load: {en: "Weight {n} of {of}", ko: "무게 {n} / {of}"}

enemy.thug: {en: "{who} (thug)", ko: "{who}(불량배)"}
enemy.spare: {en: "{item}, then {spare}", ko: "{item}, 예비 {spare}"}
rifle.double: {en: "rifle, two shots", ko: "자동 소총 두 발"}
rack.home: {en: "{item} (at home)", ko: "{item}(집에 있음)"}
rack.out: {en: "{item} (out)", ko: "{item}(수집조)"}
die.named: {en: "{who}'s die: {face}", ko: "{who}의 주사위: {face}"}
die.rerolls: {en: "{n:reroll|rerolls}", ko: "재굴림 {n}"}
die.left: {en: "{n} left", ko: "{n} 남음"}
die.kill: {en: "{n} kill", ko: "즉사 {n}"}
die.backfire: {en: "{n} to own side", ko: "자기편에 {n}"}
raid.loss: {en: "Losses", ko: "손실"}
raid.wound: {en: "Wounds", ko: "상처"}
raid.boards: {en: "Board-ups", ko: "나무가림막"}
raid.out: {en: "out scavenging", ko: "수집 중"}
raid.asleep: {en: "asleep", ko: "자는 중"}
hint.fight.ready: {en: "Click a character and a weapon to arm them. Then fight a round, or flee.", ko: "캐릭터와 무기를 눌러 무장한 뒤 싸우거나 도망가세요."}
hint.fight.backstab: {en: "They have not seen you. Choose weapons, then backstab.", ko: "상대는 아직 모릅니다. 무기를 고른 뒤 등치기하세요."}
hint.fight.rolling: {en: "Click one of your dice to reroll it, or keep the dice.", ko: "내 주사위를 눌러 다시 굴리거나 그대로 확정하세요."}
hint.fight.sharing: {en: "Click who takes each wound, on both sides.", ko: "양쪽 모두, 상처를 받을 쪽을 하나씩 누르세요."}
hint.raid.arming: {en: "Click a guard and a weapon to arm them. Then draw the raid card.", ko: "경계자와 무기를 눌러 무장한 뒤 습격 카드를 뽑으세요."}
hint.raid.ready: {en: "Each icon will prevent one loss or one wound.", ko: "아이콘 하나가 손실 1이나 상처 1을 막습니다."}
hint.raid.rolling: {en: "Click a die to reroll it, or keep the dice.", ko: "주사위를 눌러 다시 굴리거나 그대로 확정하세요."}
hint.raid.blocking: {en: "Click Losses or Wounds to prevent one. Icons and board-ups left: {n}.", ko: "손실이나 상처를 눌러 하나씩 막으세요. 남은 아이콘과 가림막: {n}."}
hint.raid.sharing: {en: "Click who takes each wound.", ko: "상처를 받을 캐릭터를 하나씩 누르세요."}

trade.ours: {en: "Your storage", ko: "저장고"}
trade.ours.out: {en: "Your findings", ko: "찾은 것들"}
trade.theirs: {en: "For sale", ko: "파는 물건"}
trade.fee: {en: "Fee", ko: "수수료"}
trade.fee.is: {en: "Fee: {n}", ko: "수수료: {n}"}
trade.fee.paid: {en: "Settled, with {n} paid", ko: "{n:을} 내어 완납"}
trade.fee.owed: {en: "Due first; {n} paid so far", ko: "먼저 내야 함. 지금까지 낸 가치 {n}"}
trade.pan.ours: {en: "You give: {n}", ko: "내는 것: {n}"}
trade.pan.theirs: {en: "You take: {n}", ko: "받는 것: {n}"}

odds.die: {en: "With this choice ({item}), the die is {colour}. A rifle fires twice, and § counts as a miss.", ko: "{item:은} {colour} 주사위입니다. 자동 소총은 두 발, §는 빗맞음으로 계산합니다."}
odds.policy: {en: "Each die has all the rerolls, and is rerolled whenever that does better on average.", ko: "주사위마다 재굴림을 다 쓸 수 있고, 평균이 나아질 때만 다시 굴리는 것으로 계산합니다."}
odds.enemy: {en: "The enemy rerolls only a plain miss.", ko: "적은 그냥 빗맞았을 때만 다시 굴립니다."}
odds.raid: {en: "Losses or wounds that one guard prevents", ko: "경계자 한 명이 막는 손실·상처의 수"}
odds.guard: {en: "The guard", ko: "경계자"}
odds.cancelled: {en: "Raid ignored", ko: "습격 무효"}
odds.raid.verdict: {en: "This guard prevents something {n} of the time, and cancels the raid {cancel} of the time.", ko: "이 경계자가 하나라도 막을 확률은 {n}, 습격을 무효로 할 확률은 {cancel}입니다."}
odds.fight: {en: "Wounds dealt in one round", ko: "한 라운드에 입히는 상처"}
odds.ours: {en: "By the character", ko: "캐릭터가 입힘"}
odds.theirs: {en: "By the enemy", ko: "적이 입힘"}
odds.most: {en: "3 or more, or a kill", ko: "3 이상 또는 즉사"}
odds.fight.verdict: {en: "The character hits {n} of the time, and kills an unhurt enemy {kill} of the time. The enemy's roll hits {hit} of the time.", ko: "캐릭터가 맞힐 확률은 {n}, 멀쩡한 적을 죽일 확률은 {kill}입니다. 적의 굴림이 맞을 확률은 {hit}입니다."}
odds.foe: {en: "The enemy", ko: "적"}
raid.storage: {en: "Dearest in storage: {items}", ko: "저장고의 비싼 것: {items}"}
raid.crime: {en: "The raid is over", ko: "습격이 끝났습니다"}
raid.raid: {en: "No card", ko: "카드 없음"}
raid.dearest: {en: "Dearest in storage", ko: "저장고의 비싼 것"}
hint.raid.raid: {en: "A raid card is needed here.", ko: "습격 카드가 필요합니다."}
hint.raid.crime: {en: "The crime wave: shuffle in two of the red-cornered cards.", ko: "범죄 발생: 빨간 모서리 카드 2장을 섞어 넣으세요."}
hint.fight.fate: {en: "Click a die to reroll it or, on §, to draw fate. Or keep the dice.", ko: "주사위를 눌러 다시 굴리거나 §로 운명을 뽑으세요. 그대로 확정해도 됩니다."}
enemy.fallen: {en: "Killed: {n}", ko: "죽은 적: {n}명"}
group.lost: {en: "Out of the game", ko: "게임에서 빠짐"}
group.border: {en: "{border} border", ko: "{border} 테두리"}
day.round: {en: "Action round {n}", ko: "행동 {n}라운드"}
day.leader: {en: "Leader: Player {n}", ko: "리더: 플레이어 {n}"}
day.saved: {en: "Saved", ko: "저장함"}
day.unsaved: {en: "Not saved", ko: "저장 안 함"}
day.card: {en: "Day {n}: {part}", ko: "{n}일째: {part}"}
reserve.fittings: {en: "Fittings, and what each costs", ko: "설비와 그 비용"}
reserve.apart: {en: "Idea", ko: "아이디어"}
reserve.tokens: {en: "Tokens left in the box", ko: "박스에 남은 토큰"}
reserve.removed: {en: "Removed from the game: {items}", ko: "게임에서 제거됨: {items}"}
key.buildable: {en: "can be built", ko: "지을 수 있음"}
key.apart: {en: "in the ideas deck", ko: "아이디어 더미에 있음"}
key.needs: {en: "in a corner: what the work takes", ko: "구석의 그림: 필요한 것"}
key.action: {en: "an action left", ko: "남은 행동"}
key.weight: {en: "one token's weight", ko: "토큰 하나의 무게"}
alt.reserve: {en: "The fittings still to build, and the tokens left in the box.", ko: "아직 짓지 않은 설비와 박스에 남은 토큰입니다."}
alt.faces: {en: "The faces of the {colour} die: {faces}.", ko: "{colour} 주사위의 면: {faces}."}
enemy.all-down: {en: "No enemy is standing, but their wounds still land.", ko: "적은 모두 쓰러졌지만 그들이 굴린 상처는 남아 있습니다."}
room.guard: {en: "guard", ko: "경계"}
room.floor: {en: "floor", ko: "바닥"}
room.poke: {en: "poking", ko: "뒤지기"}
room.door: {en: "door", ko: "잠긴 문"}
room.empty: {en: "empty", ko: "빈 칸"}
token.worth: {en: "{item:cap}: value {value}, weight {weight}.", ko: "{item}: 가치 {value}, 무게 {weight}."}
choice.flee: {en: "Flee", ko: "도망"}
level.none: {en: "no state tokens", ko: "상태 토큰 없음"}
level.marks: {en: "{state} {n} with {marks:black mark|black marks}", ko: "{state} {n}(검정 마커 {marks}개)"}
