"""Setting up the small positions that questions are about."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any

from tutor.engine import FrozenMap, Question, Step, Text, Trial, Wrong
from tutor.games.batman.box import Ref
from tutor.games.batman.state import Hero, State, tile_of
from tutor.games.batman.voice import say

Shipped = Callable[[str], State]
Generator = Callable[[Random, Ref, Shipped], Question]
Slip = tuple[int, Text]


def staged(ref: Ref, chart: str, figures: Mapping[str, str], **more: Any) -> State:
    heroes = {name: Hero(board.energy - 3, 3) for name, board in ref.box.heroes.items() if name in figures}
    river = tuple(dict.fromkeys(tile_of(figure) for figure in figures if figure not in heroes))
    return State(chart, figures=FrozenMap(figures), heroes=FrozenMap(heroes), river=river, **more)


def thugs(count: int, area: str, first: int = 1) -> dict[str, str]:
    return {f"thug-{number}": area for number in range(first, first + count)}


def number(
    rule: str,
    text: Text,
    answer: int,
    slips: Iterable[Slip],
    steps: Iterable[Step],
    state: State,
    view: str = "board",
) -> Question:
    wrong = tuple(Wrong(value, why) for value, why in slips if value >= 0)
    return Question(rule, text, answer, wrong, tuple(steps), Trial(state), view)


def whether(
    rule: str,
    text: Text,
    answer: bool,
    slip: Text,
    steps: Iterable[Step],
    state: State,
) -> Question:
    yes, no = say("answer.yes"), say("answer.no")
    return Question(
        rule,
        text,
        yes if answer else no,
        (Wrong(no if answer else yes, slip),),
        tuple(steps),
        Trial(state),
        "board",
    )
