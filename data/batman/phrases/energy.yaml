from.fatigue: {en: "{n} from fatigue", ko: "피로에서 {n}개"}
from.spaces: {en: "{n} from action spaces", ko: "액션 칸에서 {n}개"}
from.reserve: {en: "{n} from reserve", ko: "리저브에서 {n}개"}
spend.short:
  en: "That takes {n:cube|cubes}, and {who} has {has} in reserve."
  ko: "큐브가 {n}개 필요한데 {who}의 리저브에는 {has}개 있습니다."
spend.limit:
  en: "The {space} space holds {there} and its limit is {limit}, so {n} more will not fit."
  ko: "{space} 칸에 {there}개가 있고 분투 한계가 {limit}이므로 {n}개를 더 놓을 수 없습니다."
spend.done: {en: "{n:cube|cubes} from reserve to the {space} space.", ko: "큐브 {n}개를 리저브에서 {space} 칸으로 옮깁니다."}
spend.total: {en: "That makes {n} on the space, of a limit of {limit}.", ko: "이 칸의 큐브는 이제 {n}개이고 분투 한계는 {limit}입니다."}
clear: {en: "{who:cap} moves {n:spent cube|spent cubes} to fatigue.", ko: "{who:이} 쓴 큐브 {n}개를 피로로 옮깁니다."}
recover:
  en: "{who:cap} moves {n:cube|cubes} from fatigue to reserve, for a recovery of {value}."
  ko: "{who:이} 큐브 {n}개를 피로에서 리저브로 옮깁니다(회복 수치 {value})."
none: {en: none, ko: 없음}
