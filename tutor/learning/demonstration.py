"""The lesson tasks that show a teach's rules at work."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from tutor.engine.game import Game
from tutor.engine.position import Attempt, Position
from tutor.engine.trace import Step
from tutor.lessons.lesson import Stage, lessons_of
from tutor.rules.errors import TutorError


@dataclass(frozen=True)
class Demonstration:
    stage: Stage
    before: Position
    after: Position
    attempts: tuple[Attempt, ...]

    @property
    def refused(self) -> bool:
        return any(attempt.refused for attempt in self.attempts)

    def steps(self, rules: Sequence[str]) -> list[Step]:
        """The parts of the engine's explanation that cite these rules, each as small as makes sense alone."""
        told = [*(step for attempt in self.attempts for step in attempt.trace), *self.stage.answer.steps]
        return list(dict.fromkeys(part for step in told for part in _citing(step, rules)))


def demonstrations(game: Game, rules: Sequence[str]) -> dict[str, Demonstration]:
    """For each rule that has one, the first task that cites it in the lesson that teaches it."""
    found: dict[str, Demonstration] = {}
    for lesson in lessons_of(game) if game.has_engine else ():
        # A user's broken lesson costs a demonstration, and not the evening.
        with suppress(TutorError):
            for rule in rules:
                if rule in found or rule not in lesson.teaches or (first := lesson.demonstration(rule)) is None:
                    continue
                # A written question cites the rule too, but has nothing to play.
                stage = next((each for each in lesson.stages[first:] if each.step.is_task and rule in each.rules), None)
                if stage and stage.scripted:
                    played = stage.scripted
                    found[rule] = Demonstration(stage, played.start, played.position, played.attempts)
    return {rule: found[rule] for rule in rules if rule in found}


def fullest(found: dict[str, Demonstration]) -> str | None:
    """The rule whose demonstration shows most of these rules at once: legal play first, and short play."""

    def merit(rule: str) -> tuple[int, bool, int]:
        shown = found[rule]
        return len(found.keys() & shown.stage.rules), not shown.refused, -len(shown.attempts)

    return max(found, key=merit, default=None)


def _citing(step: Step, rules: Sequence[str]) -> list[Step]:
    """A sum stays whole, since its terms mean nothing apart."""
    if step.rule in rules or (step.total and any(inner.rule in rules for inner in step.walk())):
        return [step]
    return [part for inner in step.steps for part in _citing(inner, rules)]
