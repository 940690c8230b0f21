author.bad-name:
  en: "'{name}' cannot name a game: it needs from 1 to 40 letters or digits."
  ko: "'{name}': 게임 이름에는 글자나 숫자가 1자에서 40자까지 있어야 합니다."
author.taken:
  en: "There is already a game or folder called '{game}'. Nothing was changed; pick another name."
  ko: "'{game}': 같은 이름의 게임이나 폴더가 이미 있습니다. 아무것도 바꾸지 않았으니 다른 이름을 고르세요."
author.made:
  en: "Made {folder}\nIt is already in the tutor. Edit its three files, then run: tutor check \"{folder}\""
  ko: "{folder} 폴더를 만들었습니다.\n튜터에서 바로 열 수 있습니다. 파일 세 개를 고친 뒤 다음을 실행하세요: tutor check \"{folder}\""
author.schemas:
  en: "To use one, start your file with the line: # yaml-language-server: $schema=PATH"
  ko: "쓰려면 파일 첫 줄에 이렇게 적으세요: # yaml-language-server: $schema=경로"
