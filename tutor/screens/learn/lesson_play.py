"""Playing a lesson: each thing that a learner can do, and the board that follows it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.position import AnyAction, Position
from tutor.engine.showing.views import Display
from tutor.lessons.lesson import Lesson, lessons_of
from tutor.lessons.runner import Runner
from tutor.screens.kit.host import Host, Screen
from tutor.screens.parts.board import Board


class LessonPlay(Screen):
    def __init__(self, host: Host, lesson: Lesson, step: int = 0) -> None:
        super().__init__(host)
        self.game = lesson.game
        self.lesson = lesson
        self.lessons = lessons_of(self.game)
        self.runner = Runner(lesson, step)
        self._set_board()

    def place(self) -> Text:
        step, steps = self.runner.index + 1, len(self.lesson.stages)
        return say("lesson.place", lesson=self._number, lessons=len(self.lessons), step=step, steps=steps)

    def aside(self) -> Text | None:
        """A quiet line on the step's card."""
        return None

    def following(self) -> tuple[Text, Callable[[], object]] | None:
        """What comes after the lesson, and how to open it."""
        lesson = next(iter(self.lessons[self._number :]), None)
        return (lesson.title, partial(self.host.open_lesson, lesson)) if lesson else None

    def ends_the_path(self) -> bool:
        return self.following() is None

    def restart(self) -> None:
        self.host.open_lesson(self.lesson)

    @property
    def _number(self) -> int:
        return next(
            (number for number, each in enumerate(self.lessons, 1) if each.id == self.lesson.id), len(self.lessons)
        )

    def play(self, action: AnyAction) -> None:
        before = self.runner.position
        self.runner.play(action)
        self._follow(before)

    def answer(self, value: str) -> None:
        before = self.runner.position
        if self.runner.answer(value) == "solved":
            self._follow(before)

    def candidates(self, display: Display) -> dict[str, str | None]:
        """What an open prediction can be answered with by pointing, each with a cross once it has been tried."""
        runner, drawn = self.runner, display.scene.clickable() if display.scene else {}
        options = {option.at or "": option.value.lower() for option in runner.step.options}
        if runner.finished or runner.settled or not options.keys() <= drawn.keys():
            return {}
        return {at: "✕" if value in runner.work.answers else None for at, value in options.items()}

    def point(self, target: str) -> None:
        if option := next((option for option in self.runner.step.options if option.at == target), None):
            self.board.exploring = False
            if option.value.lower() not in self.runner.work.answers:
                self.answer(option.value)
        else:  # picking it could make the view give the answer away
            self.board.exploring, self.board.clicked = True, target

    def show_me(self) -> None:
        before = self.runner.position
        self.runner.show()
        self._follow(before)

    def take_back(self) -> None:
        before = self.runner.position
        self.runner.take_back()
        if self.runner.work.status == "open":
            self._set_board()
        else:
            self._follow(before)

    def hint(self) -> None:
        """A hint speaks of the board on the way to the solution, so a try that has missed is taken back to there."""
        runner, way = self.runner, [each.before.state for each in self.board.solution]
        if runner.work.status == "missed":
            self.take_back()
            while runner.can_take_back and runner.position and runner.position.state not in way:
                self.take_back()
        runner.hint()

    def again(self) -> None:
        self.runner.again()
        self._set_board()

    def next(self) -> None:
        self.runner.next()
        if not self.runner.finished:
            self._set_board()

    def back(self) -> None:
        self.runner.back()
        self._set_board()

    def _set_board(self) -> None:
        step, start = self.runner.step, self.runner.stage.start
        self.board = Board(step.view, step.picks, step.settings, step.mark)
        if scripted := self.runner.stage.scripted:
            self.board.solution = scripted.attempts
        if self.runner.work.status not in ("open", "wrong"):
            self._follow(start)
            if self.board.replay:  # it was played earlier
                self.board.replay.fresh = False

    def _follow(self, before: Position | None) -> None:
        """Bring the board up to date with what was just played."""
        step, outcome, board = self.runner.step, self.runner.work.outcome, self.board
        if not (before and outcome):
            return
        if outcome.attempts and not outcome.refused:
            board.moved(before, outcome.position)
        board.exploring, board.task_marks = False, () if self.runner.settled else step.mark
        if step.reveal and self.runner.settled:
            board.view_id = step.reveal
        if step.kind == "predict":
            board.picks, board.settings = step.picks, step.revealed_settings
            answer = str(self.runner.stage.answer) if self.runner.settled else None
            board.mark(option.at for option in step.options if option.at and option.value.lower() == answer)
        if outcome.refused:
            board.refused(outcome.attempts[-1])
