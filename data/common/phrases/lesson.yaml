lesson.place:
  en: "Lesson {lesson} of {lessons} · step {step} of {steps}"
  ko: "레슨 {lesson}/{lessons} · {step}/{steps}단계"
lesson.do: {en: Your move., ko: 직접 해 보세요.}
lesson.predict: {en: Predict., ko: 맞혀 보세요.}
lesson.point: {en: Point to it., ko: 보드에서 고르세요.}
lesson.point-at-lit: {en: Pick one of the lit ones., ko: 불이 들어온 곳 가운데 하나를 고르세요.}
lesson.this-table: {en: "At this table:", ko: "이 테이블에서는:"}
lesson.told: {en: The situation, ko: 상황 설명}
lesson.only-hint: {en: Hint., ko: 힌트.}
lesson.hint-number: {en: "Hint {number}/{of}.", ko: "힌트 {number}/{of}."}
lesson.solved: {en: ✓ Right., ko: ✓ 맞습니다.}
lesson.shown: {en: Here is how., ko: 이렇게 합니다.}
lesson.going: {en: Played. Keep going., ko: 진행했습니다. 이어서 하세요.}
lesson.refused: {en: ✕ Not allowed., ko: ✕ 할 수 없습니다.}
lesson.refused-advice: {en: Try something else., ko: 다른 수를 찾아보세요.}
lesson.missed: {en: Not there yet., ko: 아직 아닙니다.}
lesson.missed-advice:
  en: That is legal, but not the task.
  ko: 규칙에는 맞지만 목표와는 다릅니다.
lesson.wrong: {en: ✕ Not quite., ko: ✕ 아닙니다.}
lesson.wrong-advice: {en: "Try again, or take a hint.", ko: 다시 고르거나 힌트를 보세요.}
lesson.strayed:
  en: The next step goes on from another solution.
  ko: 다음 단계는 다른 풀이에서 이어집니다.
lesson.nothing-there:
  en: There is nothing to play there in this step.
  ko: 이 단계에서는 거기서 할 행동이 없습니다.
lesson.step-over:
  en: This step has no move left to play.
  ko: 이 단계에는 남은 행동이 없습니다.
lesson.no-move:
  en: This step takes no move on the board.
  ko: 이 단계에서는 보드에서 할 행동이 없습니다.
lesson.nothing-to-show: {en: This view has nothing more to show about it., ko: 이 보기에서는 더 보여 줄 내용이 없습니다.}
lesson.not-offered:
  en: The rules allow a move there, but this task leaves it out.
  ko: 규칙상 할 수 있는 행동이지만 이 과제에서는 쓰지 않습니다.
lesson.picked: {en: Picked. Now click what it should act on., ko: 골랐습니다. 이제 행동할 곳을 누르세요.}
lesson.clicked: {en: "**{name:cap}.** {words}", ko: "**{name}:** {words}"}
lesson.back: {en: ‹ Back, ko: ‹ 이전}
lesson.take-back: {en: Take back, ko: 무르기}
lesson.hint: {en: Hint, ko: 힌트}
lesson.show: {en: Show me, ko: 풀이 보기}
lesson.again: {en: Try again, ko: 다시 하기}
lesson.skip: {en: Skip ›, ko: 건너뛰기 ›}
lesson.next: {en: Next ›, ko: 다음 ›}
lesson.watch: {en: Play it out ›, ko: 진행하기 ›}
lesson.finish: {en: Finish ›, ko: 마치기 ›}
lesson.finished: {en: Lesson finished., ko: 레슨을 마쳤습니다.}
lesson.ended: {en: "End of the lesson, with {count:task|tasks} skipped.", ko: "과제 {count}개를 건너뛰고 끝까지 왔습니다."}
lesson.score: {en: "You solved {solved} of its {tasks:task|tasks} yourself.", ko: "과제 {tasks}개 중 {solved}개를 직접 풀었습니다."}
lesson.rules: {en: The rules in this lesson, ko: 이 레슨의 규칙}
lesson.next-lesson: {en: "Next: {title} ›", ko: "다음: {title} ›"}
lesson.restart: {en: Start again, ko: 처음부터}
lesson.all: {en: All lessons, ko: 레슨 목록}
