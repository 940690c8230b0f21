"""What the Teach tab remembers of one game's evening. It outlives the screens, so no press of a tab loses it."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tutor.base.errors import TutorError
from tutor.base.reader import Document, read
from tutor.engine.game import Game
from tutor.rules.teaching_notes import Seating
from tutor.uses.night import night_of, night_problems, reseat_night, stored_night
from tutor.uses.teach.group_quiz import GroupQuiz
from tutor.uses.teach.plan import Plan, make_plan
from tutor.uses.teach.plan_files import checksum, plan_data, read_plan
from tutor.uses.visit import Visit

_UNDOS = 100


class PlanSource(NamedTuple):
    """The file that saving a plan under this name replaces, as it was when last opened or saved."""

    name: str
    path: Path
    checksum: str


@dataclass
class Run:
    """How far a presentation has got, and its clock."""

    screen: int = 0
    banked: float = 0  # seconds before the last pause
    since: float | None = None
    played: bool = False  # its picture

    @property
    def elapsed(self) -> int:
        return int(self.banked + (time.time() - self.since if self.since else 0))

    def set_clock(self, going: bool) -> None:
        self.banked, self.since = self.elapsed, time.time() if going else None


@dataclass
class TeachState:
    plan: Plan
    earlier: list[tuple[Plan, Plan | None, PlanSource | None]] = field(default_factory=list)
    edited: Plan | None = None  # as the teacher last ordered it, if a setting has changed since
    file: PlanSource | None = None
    run: Run = field(default_factory=Run)
    again: Run | None = None  # while what the quiz missed is being taught
    quiz: GroupQuiz | None = None

    def stored(self) -> Any:
        return {
            "plan": plan_data(self.plan),
            "edited": self.edited and plan_data(self.edited),
            "file": self.file and [str(part) for part in self.file],
            "run": [self.run.screen, self.run.elapsed],
            "quiz": self.quiz and self.quiz.stored(),
        }

    def change(self, plan: Plan) -> None:
        if plan != self.plan:
            self.earlier = [*self.earlier[-_UNDOS:], (self.plan, self.edited, self.file)]
            if (plan.order, _settings(plan)) != (self.plan.order, _settings(self.plan)):
                self.edited = None
            self._take(plan)

    def _take(self, plan: Plan) -> None:
        """A plan for another table, opened or brought back, makes that tonight's."""
        moved, self.plan = plan.seating != self.plan.seating, plan
        if moved and night_of(plan.game).seating != plan.seating:
            reseat_night(plan.game, plan.seating)

    def replan(self, plan: Plan) -> None:
        """Take these minutes, players, options and known topics. Changing one back brings back the edits it hid."""
        if plan != self.plan:
            edited = self.edited or self.plan
            self.change(plan.edited_like(edited))
            self.edited = edited

    def reseat(self, seating: Seating) -> None:
        """Keeps the teacher's edits as far as they apply at the new table."""
        self.replan(replace(self.plan, seating=seating))

    def saved(self, plan: Plan, file: PlanSource) -> None:
        """Undo goes back to earlier plans, and not to an earlier idea of what is in the file."""
        self.change(plan)
        if self.file and self.file.path == file.path:
            self.earlier = [(one, edited, file if kept == self.file else kept) for one, edited, kept in self.earlier]
        self.plan, self.file = plan, file

    def undo(self) -> None:
        if self.earlier:
            plan, self.edited, self.file = self.earlier.pop()
            self._take(plan)


def _settings(plan: Plan) -> object:
    return plan.seating, plan.minutes, plan.known


def teach_state_of(visit: Visit, game: Game) -> TeachState:
    """Its plan is for tonight's table, wherever that was last changed."""
    if not (state := visit.kept(game, "teach", partial(_restored, game))):
        seating = night_of(game).seating
        return visit.keep(game, "teach", TeachState(make_plan(game, players=seating.players, options=seating.options)))
    if (night := stored_night(game)) and night.seating != state.plan.seating:
        state.reseat(night.seating)
    return state


def _restored(game: Game, data: Any) -> TeachState:
    """The clock comes back stopped: the next visit may be on another day."""
    file = data["file"] and PlanSource(data["file"][0], Path(data["file"][1]), data["file"][2])
    plan, edited = (data[key] and read_plan(Document(Path("plan"), data[key], {})) for key in ("plan", "edited"))
    if file and file.path.exists() and checksum(file.path) == file.checksum:
        plan = replace(plan, problems=read_plan(read(file.path)).problems)
    if not (stored_night(game) or night_problems(game)) and night_of(game).seating != plan.seating:
        with suppress(TutorError):  # the table of a visit from before any night was stored
            reseat_night(game, plan.seating)
    quiz = data["quiz"] and GroupQuiz.restored(game, data["quiz"])
    return TeachState(plan, [], edited, file, Run(*data["run"]), quiz=quiz)
