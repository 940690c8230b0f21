from-notes.opening: {en: Overview, ko: 개요}
from-notes.blurb: {en: Made from your own notes., ko: 내 노트로 만든 게임입니다.}
from-notes.comment:
  en: "# Each `proposed` is a guess at what a rule builds on. If it is right, rename it `requires`. If not, empty it: []"
  ko: "# `proposed`는 먼저 알아야 할 규칙을 짐작해 제안한 것입니다. 맞으면 `requires`로 고치고, 틀리면 []로 비우세요."
from-notes.empty: {en: has no words to make rules from, ko: 규칙으로 만들 글이 없습니다}
from-notes.large: {en: "is larger than the limit of {most} kB", ko: "한도인 {most}kB보다 큽니다"}
from-notes.too-many: {en: "would make more than the limit of {most} rules", ko: "규칙이 한도인 {most}개보다 많아집니다"}
from-notes.made:
  en: "Made {folder}: {rules:rule|rules} in {topics:topic|topics}, with {links:proposed link|proposed links}.\nOpen or reload the tutor to see it. Read through rules.yaml, and after any change run: tutor check \"{folder}\""
  ko: "{folder} 폴더를 만들었습니다. 주제 {topics}개, 규칙 {rules}개, 제안한 연결 {links}개입니다.\n튜터를 열거나 새로 고치면 나타납니다. rules.yaml을 읽어 보고, 고쳤다면 다음을 실행하세요: tutor check \"{folder}\""
from-notes.left-out:
  en: "'{file}' was not copied. A picture must be a PNG, JPEG, GIF or WebP of up to 40 megapixels, in the folder of the notes, one to a table."
  ko: "'{file}' 그림은 복사하지 않았습니다. 노트가 있는 폴더 안의 4천만 화소 이하 PNG, JPEG, GIF, WebP 파일만, 표에서는 하나만 가져옵니다."
