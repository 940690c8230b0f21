"""The one way that a game's code reads a ruling or a component, rolls a die, or explains itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

from tutor.base.text import Text, plain
from tutor.engine.chance import Chance, T
from tutor.engine.trace import Step
from tutor.rules.rulebook import Rulebook

B = TypeVar("B")


class Referee(Generic[B]):
    """Whatever is read through `box` or `reads` is recorded on the next step told."""

    terse = False  # only whether an action is legal is asked, so a refusal may leave out its costly details

    def __init__(self, rules: Rulebook, box: B, readings: Mapping[str, str], chance: Chance | None = None) -> None:
        self._rules = rules
        self._box = box
        self._readings = readings
        self._chance = chance
        self._rulings: dict[str, None] = {}
        self._components: dict[str, None] = {}
        self._steps: list[Step] = []
        self.box = cast(B, Recorder(box, self._components))

    def reads(self, ruling: str, reading: str) -> bool:
        """Whether the table plays this reading of a ruling: `ref.reads("graze", "blocks")`."""
        asked = self._rules.ruling(ruling)
        if all(each.id != reading for each in asked.readings):
            raise LookupError(f"{asked.id} has no reading '{reading}'")
        self._rulings[asked.id] = None
        return self._readings.get(asked.id, asked.default) == reading

    def chance(self, what: Text, outcomes: Sequence[T], name: Callable[[T], Text] = plain) -> T:
        """One of equally likely outcomes: a die's faces, or the cards left in a deck.

        `what` and `name` label the buttons with which a player enters what came up at a real table.
        """
        if self._chance is None:
            raise RuntimeError("only applying an action may use chance")
        return self._chance.pick(what, outcomes, name)

    def tell(self, *steps: Step | None) -> None:
        self._steps.extend(self._noted(step) for step in steps if step is not None)

    @contextmanager
    def under(self, heading: Step) -> Iterator[None]:
        """Steps told inside the block become the heading's own."""
        outer, self._steps, heading = self._steps, [], self._noted(heading)
        try:
            yield
        finally:
            self._steps = [*outer, replace(heading, steps=(*heading.steps, *self._steps))]

    def aside(self, script: Sequence[object] | Chance | None = None) -> Referee[B]:
        """A referee for looking ahead: what it is told is thrown away, and it has dice only if given a script."""
        chance = script if script is None or isinstance(script, Chance) else Chance(script, seed=0)
        aside = Referee(self._rules, self._box, self._readings, chance)
        aside._rulings = self._rulings
        return aside

    @property
    def rulings_read(self) -> list[str]:
        """Since the last step was told."""
        return list(self._rulings)

    def told(self) -> tuple[Step, ...]:
        if self._steps:
            self._steps[-1] = self._noted(self._steps[-1])
        return tuple(self._steps)

    def _noted(self, step: Step) -> Step:
        if self._rulings or self._components:
            step = replace(
                step, rulings=(*step.rulings, *self._rulings), components=(*step.components, *self._components)
            )
            self._rulings.clear()
            self._components.clear()
        return step


class Recorder:
    """A box that notes in `read` each part taken from it."""

    def __init__(self, box: Any, read: dict[str, None]) -> None:
        self._box = box
        self._read = read

    def __getattr__(self, part: str) -> Any:
        self._read[part] = None
        return getattr(self._box, part)
