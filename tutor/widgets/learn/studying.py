"""A lesson that keeps the learner's place, and what they solved, after every step."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tutor.engine.position import AnyAction
from tutor.learning.path import next_lesson, task_grades
from tutor.learning.progress import Place, Progress
from tutor.lessons.lesson import Lesson
from tutor.lessons.runner import Work
from tutor.rules.frozen import Model
from tutor.rules.text import Text
from tutor.widgets.lesson import LessonScreen

if TYPE_CHECKING:
    from tutor.widgets.app import App

Marks = dict[str, Model | str | None]


class Studying(LessonScreen):
    def __init__(self, app: App, lesson: Lesson, place: Place | None = None) -> None:
        self._saved = place or Place()
        super().__init__(app, lesson, self._saved.step)
        self.progress = Progress(app.learner, lesson.game)
        for index, stage in enumerate(lesson.stages):
            if index in self._saved.solved or index in self._saved.shown:
                self.runner.works[index] = Work(stage.scripted, "solved" if index in self._saved.solved else "shown")
        # A second go at a task, with its answer seen, says nothing.
        self._graded = {*self._saved.solved, *self._saved.shown}
        self._set_board()

    @property
    def bookmark(self) -> str:
        return f"{self.lesson.id}#{self.runner.index}"

    def following(self) -> tuple[Text, Callable[[], object]] | None:
        lesson = next_lesson(self.progress, self.lesson)
        return (lesson.title, partial(continue_lesson, self.app, lesson)) if lesson else super().following()

    def play(self, action: AnyAction) -> None:
        super().play(action)
        self._save()

    def answer(self, value: str) -> None:
        super().answer(value)
        self._save()

    def show_me(self) -> None:
        super().show_me()
        self._save()

    def again(self) -> None:
        super().again()
        self._save()

    def next(self) -> None:
        super().next()
        self._save()

    def back(self) -> None:
        super().back()
        self._save()

    def marks(self, place: Place | None) -> Marks:
        """What to store for a place; None is the end."""
        ended: Marks = {f"finished:{self.lesson.id}": "yes", "open": None}
        return {f"place:{self.lesson.id}": place, "open": self.bookmark} | ({} if place else ended)

    def _save(self) -> None:
        runner = self.runner
        solved, shown = (
            tuple(sorted(index for index, work in runner.works.items() if work.status == status))
            for status in ("solved", "shown")
        )
        place = Place(step=runner.index + runner.finished, solved=solved, shown=shown)
        if place == self._saved:
            return
        grades = None
        if runner.step.is_task and runner.settled and runner.index not in self._graded:
            self._graded.add(runner.index)
            grades = task_grades(self.progress, runner)
        self.progress.record(grades, self.marks(None if runner.finished else place))
        self._saved = place


def continue_lesson(app: App, lesson: Lesson) -> None:
    """Where it was left, or else at its start."""
    app.show(Studying(app, lesson, Progress(app.learner, lesson.game).place(lesson.id)), "learn")
