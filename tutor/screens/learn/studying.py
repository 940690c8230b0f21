"""A lesson that keeps the learner's place, and what they solved, after every step."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any, Self

from tutor.base.frozen import Model
from tutor.base.text import Text
from tutor.engine.position import AnyAction
from tutor.lessons.lesson import Lesson, find_lesson
from tutor.lessons.runner import Work
from tutor.screens.kit.host import Host, Path, Screen, number_in
from tutor.screens.learn.lesson import LessonScreen
from tutor.uses.learn.path import next_lesson, skipped_tasks, task_grades
from tutor.uses.learn.progress import Place, Progress
from tutor.uses.visit import UNFIT

Marks = dict[str, Model | str | None]


END = "end"  # in an address, in place of a step
_WORK = "learner:step"


class Studying(LessonScreen):
    """However it is opened, it adds to the saved work, and moves the saved place only by going on from it."""

    def __init__(self, host: Host, lesson: Lesson, place: Place | None = None) -> None:
        """With no `place`, it opens where the lesson was left."""
        self.lesson = lesson
        self.progress = Progress(host.learner, lesson.game)
        left = self.left_at()
        start = (place or left or Place()).with_work_of(left)
        super().__init__(host, lesson, start.step)
        for index, stage in enumerate(lesson.stages):
            if index in start.settled:
                self.runner.works[index] = Work(stage.scripted, "solved" if index in start.solved else "shown")
        # A second go at a task, with its answer seen, says nothing.
        self._graded = start.settled
        self._saved = self._here()
        self._set_board()
        self._earlier = host.visit.stored(self.game, _WORK)
        host.visit.keep(self.game, _WORK, self)

    @property
    def path(self) -> Path:
        return "lesson", self.lesson.id.partition("/")[2], self._step_word

    def link(self) -> Path:
        return "learn", "lesson", self.lesson.id.partition("/")[2]

    @property
    def _step_word(self) -> str:
        return END if self.runner.finished else str(self.runner.index + 1)

    def stored(self) -> Any:
        return {"path": self.path, "work": self.runner.stored()}

    def resumed(self, step: str) -> Self:
        """At an address: with the work that the visit has of that very step, finished or not."""
        self.runner.finished = step == END
        self._saved = self._here()
        if self._earlier and not self.runner.settled:
            with contextlib.suppress(*UNFIT):  # the lesson's file may have changed
                if tuple(self._earlier["path"]) == self.path:
                    self.runner.restore(self._earlier["work"])
            self._set_board()
        return self

    def following(self) -> tuple[Text, Callable[[], object]] | None:
        lesson = next_lesson(self.progress, self.lesson)
        return (lesson.title, partial(continue_lesson, self.host, lesson)) if lesson else super().following()

    def ends_the_path(self) -> bool:
        return next_lesson(self.progress, self.lesson) is None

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

    def left_at(self) -> Place | None:
        return self.progress.place(self.lesson.id)

    def marks(self, here: Place) -> Marks:
        """What to store, having come `here`."""
        progress, lesson, left = self.progress, self.lesson, self.left_at()
        last = len(lesson.stages) - 1
        # A rule's card, or another tab, can have the lesson open at another step than the saved one.
        elsewhere = left is not None and min(left.step, last) != min(self._saved.step, last)
        place = (left if left and elsewhere else here).with_work_of(here, left)
        if not self.runner.finished:
            return {f"place:{lesson.id}": place}
        work = here.with_work_of(left, progress.work_at_the_end(lesson.id))
        whole = all(index in work.settled for index, step in enumerate(lesson.script.steps) if step.is_task)
        marks: Marks = {f"place:{lesson.id}": place if elsewhere and not whole else None}
        if progress.finished(lesson.id) and not skipped_tasks(progress, lesson) and not whole:
            return marks  # a second look does not undo a finish
        return marks | {f"finished:{lesson.id}": work}

    def _here(self) -> Place:
        runner = self.runner
        solved, shown = (
            tuple(sorted(index for index, work in runner.works.items() if work.status == status))
            for status in ("solved", "shown")
        )
        step, edition = runner.index + runner.finished, self.lesson.script.edition
        return Place(step=step, solved=solved, shown=shown, edition=edition)

    def _save(self) -> None:
        runner, here = self.runner, self._here()
        if here == self._saved:
            return
        self.progress = Progress(self.progress.learner, self.game)
        grades = None
        if runner.step.is_task and runner.settled and runner.index not in self._graded:
            self._graded.add(runner.index)
            grades = task_grades(self.progress, runner)
        self.progress.record(grades, self.marks(here))
        self._saved = here


def lesson_at(host: Host, name: str, step: str = "") -> Screen:
    lesson = find_lesson(f"{host.game.id}/{name}")
    if not step:
        return _continued(host, lesson)
    return Studying(host, lesson, place_at(host, lesson, step)).resumed(step)


def place_at(host: Host, lesson: Lesson, step: str) -> Place:
    """`step` is a word of an address."""
    if step != END:
        return Place(step=number_in(step))
    work = Progress(host.learner, host.game).work_at_the_end(lesson.id)
    return Place(step=len(lesson.stages) - 1).with_work_of(work)


def continue_lesson(host: Host, lesson: Lesson) -> None:
    host.show(_continued(host, lesson), "learn")


def _continued(host: Host, lesson: Lesson) -> Studying:
    """Where it was left, or at the first task that was skipped, or else at its start."""
    progress = Progress(host.learner, lesson.game)
    place, skipped = progress.place(lesson.id), skipped_tasks(progress, lesson)
    if skipped and not place and (work := progress.work_at_the_end(lesson.id)) and work.settled:
        place = Place(step=skipped[0]).with_work_of(work)
    return Studying(host, lesson, place)
