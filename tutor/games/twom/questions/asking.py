"""What the question makers share."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random

from tutor.engine import Question, Text, Trial, Wrong
from tutor.games.twom.box import Ref
from tutor.games.twom.flow import Move
from tutor.games.twom.rehearsal import rehearse
from tutor.games.twom.state import State
from tutor.games.twom.views.sketch import HIDE_TOTALS
from tutor.games.twom.voice import say

Shipped = Callable[[str], State]
Generator = Callable[[Random, Ref, Shipped], Question]


def mistakes(wrong: Mapping[str, int | Text]) -> tuple[Wrong, ...]:
    """Each wrong answer under the name of the mistake that gives it."""
    return tuple(Wrong(answer, say(f"slip.{name}")) for name, answer in wrong.items())


def ask(
    rule: str,
    text: Text,
    state: State,
    ref: Ref,
    moves: Sequence[Move],
    read: Callable[[State], int | Text],
    wrong: Mapping[str, int | Text],
    view: str,
    chance: Sequence[object] = (),
) -> Question:
    """A question about what `read` finds after the moves."""
    after, steps = rehearse(state, ref, moves, chance)
    trial = Trial(state, tuple(moves), tuple(map(str, chance)))
    return Question(rule, text, read(after), mistakes(wrong), steps, trial, view, (HIDE_TOTALS,))
