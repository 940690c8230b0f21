companion.place: {en: "Day {day} · {phase}", ko: "{day}일째 · {phase}"}
companion.day: {en: "Day {n}", ko: "{n}일째"}
companion.leader: {en: "Leader: {who}", ko: "리더: {who}"}
companion.passed: {en: "Pass the journal to {who}", ko: "일지를 {who}에게 넘기세요"}
companion.who: {en: "Who?", ko: "누가?"}
companion.done: {en: "Done", ko: "완료"}
companion.cancel: {en: "Back", ko: "뒤로"}
companion.discard: {en: "Discard {items}.", ko: "버릴 것: {items}."}
companion.ended: {en: "It ended on day {n}.", ko: "{n}일째에 끝났습니다."}
companion.survivor: {en: "Survivor {n}", ko: "생존자 {n}"}
companion.survivor-of: {en: "Survivor {n} of {of}", ko: "생존자 {n}/{of}"}
companion.copy: {en: "Copy these from the character's card.", ko: "캐릭터 카드를 보고 적으세요."}
companion.name: {en: "Name", ko: "이름"}
companion.empathy: {en: "Empathy", ko: "감정이입"}
companion.inventory: {en: "Inventory", ko: "보관함"}
companion.prowess-is: {en: "rerolls in combat", ko: "전투에서 다시 굴리는 횟수"}
companion.empathy-is: {en: "how hard a death hits", ko: "죽음에 흔들리는 정도"}
companion.inventory-is: {en: "bottom right: weight carried", ko: "오른쪽 아래: 들 수 있는 무게"}
companion.begin: {en: "Begin", ko: "시작"}
companion.first-leader: {en: "The first Leader", ko: "첫 리더"}
companion.pick-leader: {en: "Who has the journal? The Leader decides, and moves the pieces.", ko: "일지를 누가 들고 있나요? 리더는 결정을 내리고 구성물을 움직입니다."}
companion.join: {en: "Someone joins", ko: "누군가 합류"}
companion.newcomer: {en: "A newcomer can join a group of fewer than four.", ko: "그룹이 네 명보다 적으면 새 사람이 합류할 수 있습니다."}
companion.edit: {en: "Correct a survivor", ko: "생존자 정보 고치기"}
companion.leave: {en: "Someone dies or leaves", ko: "누군가 죽거나 떠남"}
companion.gone: {en: "{who} is out of the game.", ko: "{who:은} 게임에서 빠집니다."}
companion.states: {en: "Change a state", ko: "상태 바꾸기"}
companion.which-state: {en: "Which state?", ko: "어느 상태인가요?"}
companion.as-told: {en: "Do as the card or script says.", ko: "카드나 스크립트가 시키는 대로 하세요."}
companion.other: {en: "Something else", ko: "그 밖의 일"}
companion.what: {en: "What has happened?", ko: "무슨 일이 일어났나요?"}
companion.serve: {en: "Eat, drink or take medicine", ko: "먹기·마시기·약품 주기"}
companion.serving: {en: "At home it comes from storage, and on a night out from the findings.", ko: "집에서는 저장고에서, 수집 중에는 찾은 것들에서 꺼냅니다."}
companion.takes: {en: "What?", ko: "무엇을?"}
companion.needs-nothing: {en: "Nothing would help {who} now.", ko: "지금은 {who}에게 도움이 될 것이 없습니다."}
companion.ceasefire: {en: "The ceasefire has come", ko: "휴전이 왔습니다"}
companion.morning: {en: "Turn up the top event card and do what it says. Add the cold tokens shown at its top left.", ko: "맨 위의 이벤트 카드를 펼쳐 적힌 대로 하세요. 왼쪽 위에 그려진 추위 토큰을 추가합니다."}
companion.first-chapter: {en: "A chapter begins today. Keep its objective in sight.", ko: "오늘 챕터가 시작됩니다. 목표를 잘 보이게 두세요."}
companion.chapter: {en: "If a chapter ends today, take its objective's reward or penalty.", ko: "오늘 챕터가 끝난다면 그 목표의 보상이나 불이익을 받으세요."}
companion.round: {en: "Action round {n}", ko: "행동 라운드 {n}"}
companion.daytime: {en: "Daytime", ko: "낮"}
companion.actions: {en: "Put each figure somewhere that it can reach: to turn over a shelter card, to build or use a fitting, to board up a hole, for a New Idea, or for one of the rolls below. Then resolve them all.", ko: "피규어를 갈 수 있는 곳에 하나씩 놓으세요. 거주지 카드 뒤집기, 설비 짓기나 쓰기, 구멍 막기, 새 아이디어, 또는 아래의 굴림 중 하나를 합니다. 다 놓은 뒤 한꺼번에 해결합니다."}
companion.acting: {en: "Acting now: {who}.", ko: "이번에 행동: {who}."}
companion.left: {en: "{n:action|actions} left", ko: "행동 {n}번 남음"}
companion.poke: {en: "Poke about", ko: "뒤지기"}
companion.lock: {en: "Pick a lock", ko: "자물쇠 열기"}
companion.outside: {en: "Go outside", ko: "야외로 나가기"}
companion.roll: {en: "Roll the d10.", ko: "D10을 굴리세요."}
companion.looking-for: {en: "For what?", ko: "무엇을 찾나요?"}
companion.door: {en: "Turn the door's card over and resolve it.", ko: "문 카드를 뒤집어 해결하세요."}
companion.visitor: {en: "Now draw a visitor card and resolve it.", ko: "이제 방문자 카드를 뽑아 해결하세요."}
companion.water: {en: "Water", ko: "물"}
companion.who-drinks: {en: "Who drinks? Each takes one water from storage.", ko: "누가 마시나요? 한 명에 저장고의 물이 하나씩 듭니다."}
companion.drinks: {en: "Drinks", ko: "마심"}
companion.no-water: {en: "No water", ko: "못 마심"}
companion.food: {en: "Food", ko: "음식"}
companion.who-eats: {en: "What does each eat from storage? Hunger goes {none} with none, {vegetable} with veg, {raw} with raw and {canned} with a can.", ko: "각자 저장고에서 무엇을 먹나요? 배고픔은 굶으면 {none}, 야채 {vegetable}, 날음식 {raw}, 통조림 {canned}입니다."}
companion.no-food: {en: "None", ko: "안 먹음"}
companion.vegetable: {en: ":vegetable:Veg", ko: "야채"}
companion.raw: {en: ":raw-food:Raw", ko: "날음식"}
companion.canned: {en: ":canned-food:Can", ko: "통조림"}
companion.more-food: {en: "Second helpings", ko: "하나 더 먹기"}
companion.tasks: {en: "Give each one task; someone must guard. Fatigue goes {floor} on the floor, {guard} on guard and {scavenge} scavenging. A bed that you have built clears it for one.", ko: "각자 과제를 하나씩 맡기세요. 누군가는 경계를 서야 합니다. 피로는 바닥 {floor}, 경계 {guard}, 수집 {scavenge}이고, 지어 둔 침대에서는 한 명이 피로를 모두 풉니다."}
companion.where: {en: "Where to?", ko: "어디로 갈까요?"}
companion.location: {en: "Choose one of the three locations for {who}. Read its card: any rule on it holds tonight.", ko: "지역 셋 중 {who:이} 갈 곳을 고르세요. 그 카드에 규칙이 있으면 오늘 밤 적용됩니다."}
companion.equipment: {en: "Put any weapons, tools and goods that they take on the findings space.", ko: "가져갈 무기, 도구, 물품을 찾은 것들 칸에 놓으세요."}
companion.deal: {en: "Deal {n} exploration cards face down, and set the noise to 1.", ko: "탐색 카드 {n}장을 뒷면으로 쌓고, 소음을 1에 놓으세요."}
companion.explore: {en: "Explore", ko: "탐색"}
companion.exploring: {en: "Turn up the top card of the unknown deck and do what it says. Finds go on the findings space.", ko: "미확인 더미 맨 위 카드를 펼쳐 적힌 대로 하세요. 찾은 물건은 찾은 것들 칸에 놓습니다."}
companion.noise-is: {en: "move it as the card says", ko: "카드가 시키는 대로 조정"}
companion.listen: {en: "The card calls for a noise roll", ko: "카드가 소음 굴림을 지시함"}
companion.resident: {en: "Draw a resident card and resolve it.", ko: "거주자 카드를 뽑아 해결하세요."}
companion.next-card: {en: "Next card", ko: "다음 카드"}
companion.deck-empty: {en: "That was the last card", ko: "마지막 카드였음"}
companion.haul: {en: "The haul", ko: "가져올 짐"}
companion.carry: {en: "Shuffle the exploration and resident cards back. Then choose what to keep from the findings: they can carry a weight of {n}.", ko: "탐색 카드와 거주자 카드를 원래 더미에 섞으세요. 그리고 찾은 것들 중에서 가져갈 것을 고르세요. 무게 {n}까지 들 수 있습니다."}
companion.weight: {en: "Weight kept", ko: "챙길 무게"}
companion.weight-is: {en: "add up the black icons, on what they took along too", ko: "토큰의 검은 아이콘 숫자의 합(집에서 가져간 것 포함)"}
companion.spare: {en: "Room for {n} more: add wood, components or water, 1 each.", ko: "{n}만큼 여유가 있습니다. 나무, 부품, 물을 하나당 무게 1로 더 담으세요."}
companion.fight: {en: "A fight", ko: "전투"}
companion.enemies: {en: "Draw a token for each enemy. The card gives each letter's weapon.", ko: "적마다 토큰을 하나 뽑으세요. 글자별 무기는 카드에 적혀 있습니다."}
companion.spare-weapon: {en: "When out of ammo", ko: "탄약이 떨어지면"}
companion.hidden: {en: "We strike from hiding", ko: "은신 상태에서 등치기"}
companion.weapons: {en: "Weapons", ko: "무기"}
companion.unarmed: {en: "None", ko: "없음"}
companion.two-shots: {en: "Rifle, 2 shots", ko: "자동 소총 두 발"}
companion.arm-out: {en: "Each may take one weapon from the findings. A shot needs one ammo.", ko: "각자 찾은 것들에서 무기를 하나 들 수 있습니다. 한 발에 탄약 하나가 듭니다."}
companion.arm-home: {en: "Each may take one weapon from storage. A shot needs one ammo.", ko: "각자 저장고에서 무기를 하나 들 수 있습니다. 한 발에 탄약 하나가 듭니다."}
companion.fight-round: {en: "A round of combat", ko: "전투 라운드"}
companion.next-round: {en: "Next round", ko: "다음 라운드"}
companion.roll-dice: {en: "Roll each die, and tap how many icons it ends on.", ko: "주사위를 굴리고, 최종 결과의 아이콘 수를 누르세요."}
companion.rerolls: {en: "Rerolls: {counts}.", ko: "다시 굴릴 수 있는 횟수: {counts}."}
companion.rerolls-in-all: {en: "Rerolls for the whole fight: {counts}.", ko: "전투 전체에서 다시 굴릴 수 있는 횟수: {counts}."}
companion.enemy-rerolls: {en: "An enemy rerolls a miss, up to its token's number.", ko: "적은 빗나가면 토큰의 숫자만큼 다시 굴립니다."}
companion.fate-face: {en: "{who}'s §: take 0, or draw a fate card and read its foot", ko: "{who}의 §: 0으로 하거나, 운명 카드를 뽑아 아랫부분을 읽으세요"}
companion.backfire: {en: "{n} to own side", ko: "자기편에 {n}"}
companion.wounds: {en: "A wound from {who} goes to", ko: "{who:이} 입힌 상처 1을 받을 대상"}
companion.kills: {en: "{who} kills", ko: "{who:이} 즉사시킬 대상"}
companion.arm-guards: {en: "Arm the guards", ko: "경계자 무장"}
companion.arming: {en: "Each guard may take one weapon from storage. A shot needs one ammo.", ko: "경계자마다 저장고에서 무기를 하나 들 수 있습니다. 한 발에 탄약 하나가 듭니다."}
companion.raid-card: {en: "The raid card", ko: "습격 카드"}
companion.draw-raid: {en: "Draw a night raid card, and enter its losses and wounds.", ko: "야간습격 카드를 뽑아, 적힌 손실과 상처를 입력하세요."}
companion.boards-are: {en: "in the shelter", ko: "거주지에 설치된 수"}
companion.quiet: {en: "No harm tonight", ko: "피해 없음"}
companion.defence: {en: "Defence", ko: "방어"}
companion.prevent: {en: "Prevent which? ({n} left)", ko: "무엇을 막을까요? ({n}개 남음)"}
companion.raid-wound: {en: "A wound goes to", ko: "상처 1을 받을 사람"}
companion.raiders-take: {en: "Discard {n} from storage, as the card says. Weapons in hand are safe.", ko: "카드가 시키는 대로 저장고에서 {n}개를 버리세요. 들고 있는 무기는 안전합니다."}
companion.nothing-taken: {en: "Nothing is taken from storage.", ko: "저장고에서 빼앗기는 것은 없습니다."}
companion.crime-wave: {en: "The crime wave", ko: "범죄 발생"}
companion.crime: {en: "Take {n} of the red-cornered cards that were set aside, raids or residents, and shuffle them into their decks. Skip this once none are left.", ko: "빼 둔 빨간 모서리 카드(습격 또는 거주자) 중 {n}장을 골라 각자의 더미에 섞으세요. 남은 카드가 없으면 넘어갑니다."}
companion.crime-random: {en: "Take {n} of the red-cornered cards that were set aside, at random, and shuffle them into their decks. Skip this once none are left.", ko: "빼 둔 빨간 모서리 카드 중 {n}장을 무작위로 뽑아 각자의 더미에 섞으세요. 남은 카드가 없으면 넘어갑니다."}
companion.home: {en: "The scavengers are home: move the findings into storage.", ko: "수집조가 돌아왔습니다. 찾은 것들을 저장고로 옮기세요."}
companion.medicine: {en: "You may put medicine from storage on the ill and wounded. The fate card says what it does.", ko: "저장고에 약품이 있으면 아프거나 다친 캐릭터에게 올려 둘 수 있습니다. 효과는 운명 카드가 정합니다."}
companion.fate: {en: "The fate card", ko: "운명 카드"}
companion.draw-fate: {en: "Draw a fate card and do what it says. Ignore the marks at its foot.", ko: "운명 카드를 뽑아 적힌 대로 하세요. 아랫부분의 표시는 무시합니다."}
companion.draw-fate-ill: {en: "Draw a fate card and do what it says, ignoring its foot. Enter anything that it does to the ill and wounded.", ko: "운명 카드를 뽑아 적힌 대로 하세요(아랫부분은 무시). 아프거나 다친 캐릭터에 대한 내용이 있으면 입력하세요."}
companion.heals: {en: "With {item}", ko: "{item:이} 있으면"}
companion.unnamed: {en: "Not on the card", ko: "카드에 없음"}
companion.worsens: {en: "Untreated", ko: "치료가 없으면"}
companion.alcohol: {en: "A drink", ko: "술 마시기"}
companion.narrative: {en: "Narrative action", ko: "이야기 행동"}
companion.draw-stories: {en: "Draw two narrative action cards. Choose one and follow it, and shuffle the other back.", ko: "이야기 행동 카드 2장을 뽑아 1장을 골라 적힌 대로 하고, 나머지는 더미에 섞어 넣으세요."}
companion.grief: {en: "Grief", ko: "상실의 슬픔"}
companion.unmoved: {en: "Nobody's misery rises.", ko: "비참함이 오르는 사람은 없습니다."}
companion.picking: {en: "It takes a lockpick from storage. Roll the d10.", ko: "저장고의 자물쇠 핀이 필요합니다. D10을 굴리세요."}
companion.leave-behind: {en: "Leave behind a weight of {n} or more.", ko: "무게를 {n} 이상 줄이세요."}
companion.haul-waits: {en: "Discard the rest. The haul stays on the findings space until dawn.", ko: "나머지는 버리세요. 챙긴 짐은 새벽까지 찾은 것들 칸에 둡니다."}
