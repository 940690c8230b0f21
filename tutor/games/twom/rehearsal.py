"""Playing a few actions on the side, for a quick check or a quiz question."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine import FrozenMap, Step, quiet
from tutor.games.twom.box import Ref
from tutor.games.twom.flow import Move
from tutor.games.twom.state import Character, Stage, State


def rehearse(
    state: State, ref: Ref, moves: Sequence[Move], chance: Sequence[object] = ()
) -> tuple[State, tuple[Step, ...]]:
    """The state after the moves, and their explanation. It stops at a refusal, which then ends the explanation."""
    aside = ref.aside(chance)
    for move in moves:
        if refusal := list(move.check(state, aside)):
            aside.tell(*refusal)
            break
        state = move.apply(state, aside)
    return state, aside.told()


def staged(ref: Ref, stage: Stage, **group: Character) -> State:
    """A bare position at one stage of the first day."""
    return State(stage=stage, group=FrozenMap(group), locations=tuple(quiet(ref).locations)[:3])
