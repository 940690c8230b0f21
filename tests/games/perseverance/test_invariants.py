from random import Random

import pytest

from tests.games.contract import play_checked, seeds
from tests.games.perseverance.helpers import GAME
from tutor.games.perseverance.state import GOODS

DICE = {2: 10, 3: 12, 4: 14}


@pytest.mark.parametrize("seed", seeds(2, 40))
@pytest.mark.parametrize("players", DICE)
def test_dice_are_conserved_nothing_goes_below_zero_and_no_leader_is_lost(players, seed):
    random, start = Random(seed), GAME.new(players)
    if seed % 2:
        start = start.with_readings(
            {name: random.choice(each.readings).id for name, each in GAME.rules.rulings.items()}
        )
    places = {
        *start.referee().box.spaces,
        *(f"{space.zone}-{n}" for space in start.referee().box.spaces.values() for n in (1, 2)),
    }

    def invariant(position):
        state, action = position.state, position.last.action
        assert sum(state.pool.values()) + len(state.dice) + sum(state.discarded.values()) == DICE[players]
        for colour, player in state.players.items():
            assert min(map(player.has, GOODS)) >= 0
            assert player.leader == "" or player.leader in places
            if player.leader != position.last.before.state.players[colour].leader:
                moved = action.verb in ("lead", "defend")
                assert moved or "perseverance.second.leader-return" in position.trace.rules
            assert player.followers == 10 + sum(player.earned.values())

    end = play_checked(start, seed, invariant, closely=0.01)
    assert end.state.round == (2 if players == 2 else 3)
