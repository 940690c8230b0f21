import pytest

import tutor
from tutor.engine.patch import patched
from tutor.rules.shapes import adapter

GAME = tutor.load("perseverance")


def at(name, changes=None, **readings):
    """A shipped position with some of its state changed, as a lesson would write it."""
    position = GAME.position(name)
    state = adapter(GAME.engine.state).validate_python(patched(position.snapshot(), changes or {}))
    position = position.with_state(state).with_readings({key.replace("_", "-"): to for key, to in readings.items()})
    assert not position.violations().steps, position.violations()
    return position


def play(position, *actions, chance=()):
    """`chance` is for the last action."""
    for action in actions[:-1]:
        position = position.play(action, seed=0)
    return position.play(actions[-1], chance=chance, seed=0)


def refused(position, *actions):
    """The rules that refuse the last action."""
    before = play(position, *actions[:-1]) if len(actions) > 1 else position
    with pytest.raises(tutor.IllegalAction) as error:
        before.play(actions[-1])
    return short(error.value.trace)


def short(trace):
    return [rule.removeprefix("perseverance.") for rule in trace.rules]


def blue(position):
    return position.state.players["blue"]


def each(position, field):
    return [getattr(player, field) for player in position.state.players.values()]


def gained(before, after, field="followers"):
    return [new - old for old, new in zip(each(before, field), each(after, field), strict=True)]


def dinosaurs(position, zone):
    return [len(position.state.column(f"{zone}-{number}").dinosaurs) for number in (1, 2)]
