author.bad-name:
  en: "'{name}' cannot name a game: it needs from 1 to 40 letters or digits."
  ko: "'{name}': 게임 이름에는 글자나 숫자가 1자에서 40자까지 있어야 합니다."
author.unsaved: {en: "Cannot make {folder}: {cause}.", ko: "{folder} 폴더를 만들 수 없습니다: {cause}"}
author.taken:
  en: "There is already a game or folder called '{game}'. Nothing was changed; pick another name."
  ko: "'{game}': 같은 이름의 게임이나 폴더가 이미 있습니다. 아무것도 바꾸지 않았으니 다른 이름을 고르세요."
author.made:
  en: "Made {folder}\nOpen or reload the tutor to see it. Edit its three files, then run: tutor check \"{folder}\""
  ko: "{folder} 폴더를 만들었습니다.\n튜터를 열거나 새로 고치면 나타납니다. 파일 세 개를 고친 뒤 다음을 실행하세요: tutor check \"{folder}\""
author.schemas:
  en: "To use one, start your file with the line: # yaml-language-server: $schema=PATH"
  ko: "쓰려면 파일 첫 줄에 이렇게 적으세요: # yaml-language-server: $schema=경로"

# What is wrong with a file. Each follows the file's name and line.
check.no-game-file:
  en: "is missing: every game's folder needs one"
  ko: "파일이 없습니다. 게임 폴더마다 하나씩 있어야 합니다"
check.no-rules:
  en: "is missing, or holds no rules"
  ko: "파일이 없거나 규칙이 하나도 없습니다"
check.id-used:
  en: "the id '{id}' is already used at {file}:{line}"
  ko: "'{id}': {file}:{line}에서 이미 쓴 id입니다"
check.cycle:
  en: "these rules require each other in a cycle: {ring}"
  ko: "규칙들이 돌아가며 서로를 요구합니다: {ring}"
check.implied:
  en: "{rule} need not list {need}: {through} implies it"
  ko: "{rule} 규칙에 {need} 규칙은 적지 않아도 됩니다. {through} 규칙이 이미 요구합니다"
check.core-needs-later:
  en: "the core rule {rule} requires {need}, which is taught later"
  ko: "핵심 규칙 {rule}에 필요한 {need} 규칙을 나중에 가르칩니다"
check.no-edge:
  en: "{rule} has no edge to any other rule"
  ko: "{rule} 규칙이 다른 어느 규칙과도 이어져 있지 않습니다"
check.no-moment:
  en: "the later rule {rule} needs a 'moment': when in play to raise it"
  ko: "나중에 가르칠 {rule} 규칙에는 언제 꺼낼지를 적는 'moment'가 필요합니다"
check.no-source:
  en: "the outside rule {rule} needs a 'source'"
  ko: "다른 자료에서 온 {rule} 규칙에는 'source'가 필요합니다"
check.table-share:
  en: "{count} of {rules} rules are marked 'table', which is over {most:.0%}"
  ko: "규칙 {rules}개 중 {count}개가 'table'이라 {most:.0%}를 넘습니다"
check.empty-chore:
  en: "a set-up step needs 'text' or 'rule'"
  ko: "준비 단계에는 'text'나 'rule'이 필요합니다"
check.not-seated:
  en: "the game does not seat {count} players"
  ko: "이 게임은 {count}명으로 할 수 없습니다"
check.point-used:
  en: "there is already a point called '{point}'"
  ko: "'{point}': 같은 이름의 항목이 이미 있습니다"
check.rule-in-point:
  en: "{rule} is already in a point"
  ko: "{rule} 규칙은 이미 다른 항목에 있습니다"
check.no-parts:
  en: "lacks the parts {parts}"
  ko: "빠진 구성물: {parts}"
check.own-start:
  en: "the position '{name}' starts from itself"
  ko: "'{name}' 상황이 자기 자신에서 시작합니다"
check.action-refused:
  en: "this action is refused: {cause}"
  ko: "할 수 없는 행동입니다: {cause}"
check.two-starts:
  en: "a position has 'from' or 'start', not both"
  ko: "상황에는 'from'과 'start' 중 하나만 쓸 수 있습니다"
check.argument-twice:
  en: "it gives one name twice"
  ko: "같은 이름이 두 번 나옵니다"
check.two-kinds:
  en: "a step has only one of 'predict', 'do' and 'opponent'"
  ko: "한 단계에는 'predict', 'do', 'opponent' 중 하나만 쓸 수 있습니다"
check.no-kind:
  en: "a step needs 'tell', 'predict' or 'do'"
  ko: "단계에는 'tell', 'predict', 'do' 중 하나가 필요합니다"
check.bare-prediction:
  en: "a prediction needs two or more 'options', and one of 'answer', 'which' and 'right'"
  ko: "예측에는 'options'가 둘 이상 있어야 하고, 'answer', 'which', 'right' 중 하나가 필요합니다"
check.no-asks:
  en: "a written question needs 'asks': the rules that it is about"
  ko: "직접 쓴 문제에는 어느 규칙을 묻는지 적는 'asks'가 필요합니다"
check.bare-move:
  en: "a move needs a 'goal' and a 'solution'"
  ko: "'do' 단계에는 'goal'과 'solution'이 필요합니다"
check.stray-key:
  en: "'{key}' belongs to a '{kind}' step"
  ko: "'{key}' 키는 '{kind}' 단계에만 쓸 수 있습니다"
check.not-numbers:
  en: "'{sign}' compares numbers, in '{condition}'"
  ko: "'{sign}' 기호는 숫자끼리만 비교합니다: '{condition}'"
check.not-a-list:
  en: "'{sign}' needs a list or a mapping, in '{condition}'"
  ko: "'{sign}'에는 목록이나 '키: 값' 묶음이 필요합니다: '{condition}'"
check.fact-words:
  en: "'fact {query}' has the wrong number of words, or a word that this fact does not know"
  ko: "'fact {query}': 낱말의 개수가 맞지 않거나, 이 fact에 쓸 수 없는 낱말이 있습니다"
check.one-equals:
  en: "write '==' to compare, in '{path}'"
  ko: "비교할 때는 '=='를 쓰세요: '{path}'"
check.no-position:
  en: "this step needs a 'position', here or at the top of the lesson"
  ko: "이 단계나 레슨 맨 위에 'position'이 필요합니다"
check.lesson-used:
  en: "there is already a lesson called '{lesson}': rename the file"
  ko: "'{lesson}': 같은 이름의 레슨이 이미 있습니다. 파일 이름을 바꾸세요"
check.same-answers:
  en: "two of its answers are the same"
  ko: "같은 답이 두 개 있습니다"
check.untaught-need:
  en: "{rule} requires {need}, which neither this lesson nor an earlier one teaches"
  ko: "{rule} 규칙에 필요한 {need} 규칙을 이 레슨에서도 앞 레슨에서도 가르치지 않습니다"
check.impossible:
  en: "impossible: {cause}"
  ko: "있을 수 없는 상황입니다: {cause}"
check.readings-agree:
  en: "every reading gives the same result here"
  ko: "이 상황에서는 어느 해석이든 결과가 같습니다"
check.not-taught:
  en: "no task cites or asks about {rule}"
  ko: "{rule} 규칙을 쓰거나 묻는 과제가 없습니다"
check.other-game:
  en: "it says that it is for '{game}', but lies in the folder of '{folder}'"
  ko: "'{game}' 게임의 파일인데 '{folder}' 폴더에 있습니다"
check.no-dial:
  en: "not a dial of this view: {cause}"
  ko: "이 보기에 없는 설정입니다: {cause}"
check.bad-setting:
  en: "the dial '{name}' cannot be set to '{value}'"
  ko: "'{name}' 설정에는 '{value}' 값을 쓸 수 없습니다"
check.not-in-view:
  en: "not in this view: {cause}"
  ko: "이 보기에 없습니다: {cause}"
check.same-options:
  en: "two options have the same value"
  ko: "값이 같은 선택지가 두 개 있습니다"
check.answer-absent:
  en: "the answer is '{answer}', which is not among the options"
  ko: "정답 '{answer}' 값이 선택지에 없습니다"
check.answer-replied:
  en: "the answer is '{answer}', but that option has a mistake's reply"
  ko: "정답인 '{answer}' 선택지에 오답용 'reply'가 있습니다"
check.no-say:
  en: "the option '{option}' needs 'say': words for its button"
  ko: "'{option}' 선택지에는 버튼에 쓸 'say'가 필요합니다"
check.prediction-refused:
  en: "a predicted action is refused: {cause}"
  ko: "예측할 행동을 할 수 없습니다: {cause}"
check.met-early:
  en: "the goal is met before '{action}'"
  ko: "'{action}' 전에 목표가 이루어집니다"
check.refused-early:
  en: "refused before '{action}': {cause}"
  ko: "'{action}' 앞의 행동을 할 수 없습니다: {cause}"
check.not-offered:
  en: "'{action}' is not on offer, so no learner could choose it"
  ko: "'{action}' 행동은 화면에 나오지 않아 학습자가 고를 수 없습니다"
check.solution-refused:
  en: "the solution is refused: {cause}"
  ko: "풀이에 할 수 없는 행동이 있습니다: {cause}"
check.goal-missed:
  en: "the solution does not meet the goal"
  ko: "풀이대로 해도 목표가 이루어지지 않습니다"
check.solution-slips:
  en: "the solution is told that it is a mistake on its way"
  ko: "풀이대로 하는 도중에 실수라는 안내가 나옵니다"
check.mistake-solves:
  en: "this mistake meets the goal"
  ko: "이 실수대로 해도 목표가 이루어집니다"
check.mistake-unanswered:
  en: "this mistake does not get its own reply"
  ko: "이 실수를 해도 여기 적은 'reply'가 나오지 않습니다"
check.planned-twice:
  en: "{rule} is in the plan twice"
  ko: "{rule} 규칙이 계획에 두 번 있습니다"
check.planned-early:
  en: "{rule} requires {need}, which is not before it"
  ko: "{rule} 규칙에 필요한 {need} 규칙이 그 앞에 없습니다"
check.no-game:
  en: "'game' is missing: say which game this lesson is for"
  ko: "어느 게임의 레슨인지 적는 'game' 키가 빠졌습니다"
check.stray-part:
  en: "is part of a game: put it in the game's folder, which has game.yaml in it"
  ko: "게임의 일부인 파일입니다. game.yaml이 있는 게임 폴더에 넣으세요"
check.nothing:
  en: "holds no YAML file to check"
  ko: "검사할 YAML 파일이 없습니다"
check.no-keys:
  en: "should hold keys with values, starting with 'version: 1'"
  ko: "'version: 1'로 시작하는 '키: 값' 꼴이어야 합니다"
check.unread:
  en: "the tutor does not read this file: move it out of the folder, or give it a name that the tutor reads"
  ko: "튜터가 읽지 않는 파일입니다. 폴더 밖으로 옮기거나 튜터가 읽는 이름으로 바꾸세요"
check.unread-near:
  en: "the tutor does not read this file: did you mean '{name}', beside game.yaml?"
  ko: "튜터가 읽지 않는 파일입니다. 혹시 game.yaml 옆에 둘 '{name}' 파일인가요?"
check.no-space:
  en: "'{written}' needs a space after the colon: write '{meant}'"
  ko: "'{written}': 콜론 뒤에 빈칸을 넣어 '{meant}'처럼 적으세요"
check.left-empty:
  en: "'{key}' has no value: give it one, or write null to remove it"
  ko: "'{key}' 값이 비어 있습니다. 값을 적거나, 없애려면 null이라고 적으세요"
check.needs-position:
  en: "'{key}' does nothing in a step that has no position"
  ko: "상황이 없는 단계에서는 '{key}' 키가 쓰이지 않습니다"
check.long-path:
  en: "the key '{key}…' reaches more than {most} levels deep"
  ko: "'{key}…' 키가 {most}단계보다 깊이 들어갑니다"
