"""Random legal play, the same for every game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from tutor.engine.position import AnyAction, Position

MAX_ACTIONS = 20_000
Policy = Callable[[Position, Random], AnyAction]


def at_random(position: Position, random: Random) -> AnyAction:
    """A kind of action, then one of that kind: else thirty places to move to would drown out ending the turn."""
    legal = position.legal_actions()
    verb = random.choice(list(dict.fromkeys(action.verb for action in legal)))
    return random.choice([action for action in legal if action.verb == verb])


def play_out(position: Position, seed: int, policy: Policy = at_random) -> Iterator[Position]:
    """Each position after an action, until none is legal. An illegal set-up raises its refusal."""
    random = Random(seed)
    if not position.legal_actions() and position.result is None and position.choices:
        position.play(next(iter(position.choices)))
    for _ in range(MAX_ACTIONS):
        if not position.legal_actions():
            return
        # The history is dropped, so that a long game does not keep every position alive.
        position = position.with_state(position.state).play(policy(position, random), seed=random.getrandbits(32))
        yield position
