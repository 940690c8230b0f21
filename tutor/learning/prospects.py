"""The exact odds of any action, from playing it once for every way that its dice and cards can fall."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutor.engine.chance import Chance, ChanceNeeded
from tutor.engine.position import AnyAction, Position
from tutor.engine.trace import Step, Trace

MAX_WAYS = 2500
Line = tuple[str, int | None, str]  # a step's rule, number and words


@dataclass(frozen=True)
class Prospect:
    """A line that the explanation may have, and the chance that it will."""

    step: Step
    chance: Fraction


class _TooMany(Exception):
    pass


def next_chances(need: ChanceNeeded) -> dict[str, Fraction]:
    return {result: Fraction(count, len(need.outcomes)) for result, count in Counter(need.outcomes).items()}


def prospects(position: Position, action: AnyAction, results: Sequence[str] = ()) -> list[Prospect] | None:
    """The lines that depend on luck, given the `results` so far. None if there are too many ways to try them all."""
    ways = []
    try:
        for way in _ways(position, action, tuple(results), Fraction(1), 1):
            ways.append(way)
            if len(ways) > MAX_WAYS:
                return None
    except _TooMany:
        return None
    chances: dict[Line, Fraction] = {}
    steps: dict[Line, Step] = {}
    for chance, trace in ways:
        lines = {(step.rule, step.value, step.text("en")): step for step in _results(trace.steps)}
        steps |= lines
        for line in lines:
            chances[line] = chances.get(line, Fraction(0)) + chance
    families: dict[tuple[str, str], list[Prospect]] = {}
    for line, step in steps.items():
        if chances[line] < 1:
            families.setdefault((step.rule, step.text.en), []).append(Prospect(step, chances[line]))
    return [each for family in sorted(families.values(), key=_interest) for each in sorted(family, key=_in_order)]


def _interest(family: list[Prospect]) -> int:
    """Sums come first. A sentence that is always there in some wording only reports a die, and comes last."""
    return 0 if family[0].step.total else 2 if sum(each.chance for each in family) >= 1 else 1


def _in_order(prospect: Prospect) -> tuple[str, int]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), prospect.step.text("en")), int(prospect.step)


def _results(steps: Sequence[Step]) -> Iterator[Step]:
    """Every step but the terms of a sum: the single dice matter less than what they come to."""
    for step in steps:
        yield step
        if not step.total:
            yield from _results(step.steps)


def _ways(
    position: Position, action: AnyAction, results: tuple[str, ...], chance: Fraction, breadth: int
) -> Iterator[tuple[Fraction, Trace]]:
    """`breadth` multiplies the branches on the way here, so that a shuffle is given up on its first line."""
    try:
        trace = position.attempt(action, Chance(results, ask=True)).trace
    except ChanceNeeded as need:
        branches = next_chances(need)
    else:
        yield chance, trace
        return
    if breadth * len(branches) > MAX_WAYS:
        raise _TooMany
    for result, share in branches.items():
        yield from _ways(position, action, (*results, result), chance * share, breadth * len(branches))
