"""What the question generators share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from tutor.engine import Question, Text, Trial, Wrong
from tutor.games.perseverance.box import Ref
from tutor.games.perseverance.state import State
from tutor.games.perseverance.turn import Move
from tutor.games.perseverance.voice import say

Shipped = Callable[[str], State]
Generator = Callable[[Random, Ref, Shipped], Question]


def wrongs(**answers: Text | int) -> tuple[Wrong, ...]:
    """Each keyword names a mistake in the phrasebook."""
    return tuple(Wrong(answer, say(f"mistake.{name}")) for name, answer in answers.items())


def after(state: State, actions: Sequence[Move], ref: Ref) -> State:
    for action in actions:
        state = action.apply(state, ref)
    return state


def how_many(
    rule: str,
    text: Text,
    state: State,
    actions: Sequence[Move],
    count: Callable[[State], int],
    ref: Ref,
    *marks: str,
    **wrong: int,
) -> Question:
    """Asks by how much some actions change a count."""
    answer = abs(count(after(state, actions, ref)) - count(state))
    return Question(rule, text, answer, wrongs(**wrong), ref.told(), Trial(state, tuple(actions)), "board", marks=marks)


def may_one(
    rule: str, text: Text, state: State, action: Move, ref: Ref, *marks: str, if_yes: str, if_no: str
) -> Question:
    """Asks whether an action is legal. `if_yes` and `if_no` name the mistake in each answer, should it be wrong."""
    refusals = tuple(action.check(state, ref))
    if not refusals:
        action.apply(state, ref)
    yes, no = say("quiz.yes"), say("quiz.no")
    wrong = wrongs(**({if_yes: yes} if refusals else {if_no: no}))
    return Question(
        rule,
        text,
        no if refusals else yes,
        wrong,
        refusals or ref.told(),
        Trial(state, (action,)),
        "board",
        marks=marks,
    )
