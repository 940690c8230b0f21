import pytest

from tests.games.batman.helpers import GAME
from tests.games.contract import play_checked, seeds
from tutor.engine.simulate import at_random

STARTING = {"batman": 10, "catwoman": 9, "robin": 9}
PASSING = ("end-turn", "done", "demobilize", "drop")


def no_cube_appears_or_vanishes_but_by_dredging(position):
    state, villain = position.state, position.state.villain
    assert {
        name: hero.reserve + hero.spent + hero.fatigue + hero.wounds for name, hero in state.heroes.items()
    } == STARTING
    dredged = len(state.gone) - state.demobilized
    assert villain.reserve + villain.spent + villain.fatigue == max(12 - 2 * dredged, 0)


def eager(position, random):
    """Plain random play passes so often that few blows land."""
    choices = [at_random(position, random) for _ in range(4)]
    return next((action for action in choices if action.verb not in PASSING), choices[0])


@pytest.mark.parametrize("seed", seeds(3, 200))
def test_random_games_finish(seed):
    play_checked(GAME.new(), seed, no_cube_appears_or_vanishes_but_by_dredging, closely=0.002)


@pytest.mark.parametrize("seed", seeds(1, 12))
def test_eager_games_finish_under_any_readings(seed):
    rulings = GAME.rules.rulings.values()
    readings = {ruling.id: ruling.readings[(seed + 1) >> index % 4 & 1].id for index, ruling in enumerate(rulings)}
    play_checked(GAME.new().with_readings(readings), seed, no_cube_appears_or_vanishes_but_by_dredging, eager, 0.01)
