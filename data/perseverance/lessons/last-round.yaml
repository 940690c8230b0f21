version: 1
order: 130
title: {en: The last four dice, ko: 마지막 주사위 넷}
summary: {en: "Come from behind, through an attack and the final Assembly.", ko: 공룡 공격과 마지막 어셈블리를 거쳐 역전해 봅니다.}
minutes: 6
position: finale
teaches: [game.length, game.winner]
steps:
  - tell: {en: "It is round 3, with four dice left. You have 52 followers, and Red has 60. Protection is one dinosaur short of an attack, and that is your chance.", ko: "3라운드, 주사위는 넷 남았습니다. 나는 팔로워 52명, 빨강은 60명입니다. 보호 구역은 공격까지 한 마리 남았고, 그것이 기회입니다."}
    do: {en: "Take Fortify 1. Give Protection column 1 a trap and a wall, and gain 2 followers.", ko: 요새화 1에 가세요. 보호 1열에 함정과 벽을 설치하면서 팔로워 2명을 얻으세요.}
    offer: [place die=neutral-guard space=fortify-1, fortify column=protection-1 option=trap|wall|grand-wall]
    goal: [state players.blue.followers == 54, state phase == secondary]
    solution: [place die=neutral-guard space=fortify-1, fortify option=trap column=protection-1, fortify option=grand-wall column=protection-1]
    hints:
      - {en: "One wall costs a story more, and brings followers.", ko: 스토리를 더 내는 벽에는 팔로워가 따라옵니다.}
      - {en: Choose “Trap” and “Wall and 2 followers”., ko: ‘함정’과 ‘벽과 팔로워 2명’을 고르세요.}
    mistakes:
      - play: [place die=neutral-guard space=fortify-1, fortify option=wall column=protection-1]
        when: [played fortify option=wall]
        reply: {en: The plain wall brings no followers., ko: 그냥 벽은 팔로워를 주지 않습니다.}
    done: {en: "The zone is full, and column 2 has no defence at all.", ko: 구역이 가득 찼는데 2열은 무방비입니다.}
  - do: {en: Make column 2 safe., ko: 2열을 확실히 막으세요.}
    offer: [deploy column=protection-1|protection-2, defend column=protection-2]
    goal: [fact defenders protection-2 == 2]
    solution: [deploy column=protection-2 soldier=heavy, deploy column=protection-2]
    hints:
      - {en: It takes three kills., ko: 처치 셋이 필요합니다.}
      - {en: A heavy and a light soldier make three., ko: 중무장과 경무장을 합치면 셋입니다.}
    mistakes:
      - play: [defend column=protection-2]
        reply: {en: "A leader alone lets one through, and a breach would close the best rewards.", ko: "리더 혼자서는 한 마리를 놓치고, 침범이 나면 좋은 보상이 막힙니다."}
      - play: [deploy column=protection-1]
        when: [played deploy column=protection-1]
        reply: {en: "That is column 1. Column 2 has three dinosaurs, and needs both of your soldiers.", ko: 그곳은 1열입니다. 2열은 공룡이 셋이라 군인 둘이 모두 필요합니다.}
    done: {en: Here they come., ko: 공룡이 몰려옵니다.}
  - view: attack
    do: {en: "Fight the attack in the right order, then take the rewards that give the most followers.", ko: "순서대로 전투를 치른 뒤, 팔로워를 가장 많이 주는 보상들을 받으세요."}
    chance: [1, 1]
    offer: [roll-traps, roll-walls, fight, breach, take-reward]
    goal: [state players.blue.followers == 62]
    solution: [roll-traps, roll-walls, fight, take-reward reward=glory, take-reward reward=shelter]
    within: 6
    hints:
      - {en: "Traps, walls, soldiers. If nothing gets through, the breach tokens do not matter.", ko: "함정, 벽, 군인 순서입니다. 다 막으면 침범 토큰은 상관없습니다."}
      - {en: "Two rewards give 4 followers, one for valor and one for safeguard.", ko: "팔로워 4명짜리 보상은 용맹으로 하나, 보호로 하나입니다."}
    mistakes:
      - play: [roll-traps, roll-walls, fight, take-reward reward=praise]
        when: [played take-reward reward=praise]
        reply: {en: "With no breach, the same valor buys twice as many.", ko: 침범이 없었으니 같은 용맹으로 두 배를 받을 수 있습니다.}
      - play: [roll-traps, roll-walls, fight, take-reward reward=scrap]
        when: [played take-reward reward=scrap|trust]
        reply: {en: That leaves too little safeguard for its 4 followers., ko: 그러면 보호가 모자라 팔로워 4명을 받을 수 없습니다.}
      - play: [roll-traps, roll-walls, fight, take-reward reward=tale, take-reward reward=meat]
        when: [played take-reward reward=tale|meat == 2]
        reply: {en: That leaves too little valor for its 4 followers., ko: 그러면 용맹이 모자라 팔로워 4명을 받을 수 없습니다.}
      - play: [roll-traps, roll-walls, fight, take-reward reward=veteran]
        when: [played take-reward reward=veteran]
        reply: {en: A soldier is no use this late. That valor would have bought 4 followers., ko: 이제 와서 군인은 쓸모가 없습니다. 그 용맹이면 팔로워 4명을 받을 수 있었습니다.}
    done: {en: "62, and you lead for now. But Red will score at the Assembly.", ko: 62명으로 일단 앞섰습니다. 하지만 빨강은 어셈블리에서 점수를 낼 것입니다.}
  - tell: {en: "Green passes on the rewards. Then Red and Green each take a Gather die, and put influence on an officer.", ko: 초록은 보상을 받지 않습니다. 이어서 빨강과 초록이 채집 주사위를 하나씩 쓰고 장교에게 영향력을 놓습니다.}
    view: board
    opponent:
      - leave-rewards
      - leave-rewards
      - place die=neutral-gather space=supply-1
      - influence officer=steward
      - place die=neutral-gather space=salvage-1
      - influence officer=security
  - tell: {en: "The last die is yours. Expansion has the most settlements, so it holds the most votes. And you have built three traps and a wall, all unpaid.", ko: 마지막 주사위는 내 차례입니다. 확장 구역은 정착지가 가장 많아 표도 가장 많습니다. 그리고 내가 설치한 함정 셋과 벽 하나는 아직 점수가 되지 않았습니다.}
    view: board
    do: {en: Settle so as to be first in Expansion. Then put influence on the officer who pays for traps and walls., ko: 확장 구역의 1순위가 되도록 정착하세요. 그다음 함정과 벽을 세는 장교에게 영향력을 놓으세요.}
    offer: [place space=settle-1, settle two=no, influence amount=1]
    goal: [fact presence expansion blue == 3, fact officer engineer blue == 4]
    solution: [place die=blue-build space=settle-1, settle zone=expansion, influence officer=engineer]
    hints:
      - {en: Red has 2 there. Your die and one more settlement make 3., ko: 빨강은 그곳에 2입니다. 내 주사위에 정착지 하나를 더하면 3이 됩니다.}
      - {en: "Settle 1, the Expansion settlements, then the Chief Engineer.", ko: "정착 1, 확장 구역의 정착지 줄, 기관장 순서로 누르세요."}
    mistakes:
      - play: [place die=blue-build space=settle-1, settle zone=military]
        when: [played settle, fact presence expansion blue == 2]
        reply: {en: That leaves you tied with Red in Expansion., ko: 그러면 확장 구역에서 빨강과 동점입니다.}
      - play: [place die=blue-build space=settle-1, settle zone=expansion, influence officer=steward]
        when: [played influence, fact officer engineer blue == 0]
        reply: {en: Traps and walls are the Chief Engineer's business., ko: 함정과 벽은 기관장이 셉니다.}
    done: {en: "The pool is empty, and the third Assembly opens.", ko: 주사위 풀이 비었고 세 번째 어셈블리가 열립니다.}
  - tell: {en: Red takes the 2 votes of Sustenance. Green takes production in Military., ko: "빨강은 생계 구역에서 2표를, 초록은 군사 구역에서 생산을 고릅니다."}
    view: assembly
    opponent: [choose reward=votes, choose reward=production]
  - view: assembly
    do: {en: Expansion is yours. Win the vote., ko: 확장 구역은 내가 고릅니다. 투표에서 이기세요.}
    offer: [choose, count-votes]
    goal: [state players.blue.followers == 70]
    solution: [choose reward=votes, count-votes]
    hints:
      - {en: "Red has 2 votes, and gets more if you leave any.", ko: "빨강은 2표이고, 내가 표를 남기면 더 받습니다."}
      - {en: "Take the 4 votes, then click the row of votes.", ko: 4표를 고른 뒤 표가 적힌 줄을 누르세요.}
    mistakes:
      - play: [choose reward=production]
        reply: {en: "Story is worth nothing now, and you have handed Red the vote.", ko: "스토리는 이제 쓸모가 없고, 투표는 빨강에게 넘어갔습니다."}
    done: {en: "70 to 60, with the officers still to pay.", ko: "70 대 60, 이제 장교만 남았습니다."}
  - view: assembly
    predict: {en: "Add what the officers will pay. Who wins the game?", ko: "장교가 줄 팔로워까지 더해 보세요. 누가 이길까요?"}
    play: [score officer=mate, score officer=security, score officer=steward, score officer=engineer, adjourn]
    keep: true
    answer: fact winner
    options:
      - {is: red, say: {en: Red, ko: 빨강}, reply: {en: "Red leads two officers, but they bring only 7.", ko: 빨강은 장교 둘의 1순위지만 합쳐서 7명뿐입니다.}}
      - {is: green, say: {en: Green, ko: 초록}, reply: {en: "Green's patrols bring 4, which makes 59.", ko: 초록은 순찰로 4명을 받아 59명입니다.}}
      - {is: blue, say: {en: Blue (me), ko: 파랑(나)}}
    reveal: score
    hints:
      - {en: The green numbers are what each officer pays., ko: 초록 숫자가 장교가 주는 팔로워입니다.}
      - {en: Add them to the followers under the board., ko: 보드 아래의 팔로워 수에 더하세요.}
    done: {en: "You win, 74 to 67. Before a real game, read your rulebook on attacks and the Assembly, where we assumed the most.", ko: 74 대 67로 이겼습니다. 실제 게임 전에는 추정이 가장 많았던 공룡 공격과 어셈블리를 룰북에서 읽어 보세요.}
