"""What the generators share."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from tutor.engine import Question, Step, Text, Trial, Wrong
from tutor.games.glenmore.box import Ref
from tutor.games.glenmore.state import State
from tutor.games.glenmore.views.sketch import HIDE_ANSWERS
from tutor.games.glenmore.voice import say

Shipped = Callable[[str], State]
Generator = Callable[[Random, Ref, Shipped], Question]
ASKER = "red"


def ask(
    rule: str,
    text: Text,
    answer: Text | int,
    mistakes: Mapping[str, Text | int],
    steps: tuple[Step, ...],
    trial: Trial,
    view: str,
    *marks: str,
) -> Question:
    """`mistakes` gives the answer that each named mistake leads to."""
    wrong = tuple(Wrong(result, say(f"mistake.{mistake}")) for mistake, result in mistakes.items())
    return Question(rule, text, answer, wrong, steps, trial, view, (HIDE_ANSWERS,), marks)


def changed(state: State, who: str = ASKER, **changes: Any) -> State:
    return state.with_player(who, replace(state.players[who], **changes))
