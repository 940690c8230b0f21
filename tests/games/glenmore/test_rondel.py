import pytest

from tests.games.glenmore.helpers import BROKE, at, play, red, refusal
from tutor.engine import Focus
from tutor.games.glenmore.upkeep import on_show

STUCK = BROKE | {"rondel.1": "fair", "rondel.4": "keep"}


def test_a_player_who_is_still_rearmost_plays_again():
    assert play(at("glen"), "take space=1", "place at=s1e1", "end-turn").state.piece == "red"
    assert play(at("glen"), "take space=4", "place at=w1", "end-turn").state.piece == "blue"


def test_distance_is_free_and_the_tile_s_cost_is_paid():
    after = play(at("glen"), "take space=9")
    assert (after.state.pieces["red"], red(after).coins, 9 in after.state.rondel) == (9, 4 - 2, False)


@pytest.mark.parametrize("space", [0, 3, 13, 99, -1])
def test_a_piece_moves_only_to_a_tile(space):
    assert refusal(at("glen"), f"take space={space}") == "turn.advance"


def test_nothing_else_is_done_until_the_cost_is_paid():
    assert refusal(at("glen"), "take space=2", "place at=s1e1") == "turn.advance"
    assert refusal(at("glen", BROKE), "take space=2") == "turn.advance"


def test_a_scotsman_is_paid_from_the_territory_only():
    position = play(at("glen", {"players.red.land.s1.scots": 1}), "take space=10")
    assert refusal(position, "pay good=scot") == "turn.scotsman-cost"
    assert red(play(position, "pay good=scot at=s1")).scots == 1


def test_the_last_scotsman_under_each_reading():
    assert refusal(at("glen"), "take space=10") == "turn.scotsman-cost"
    assert red(play(at("glen", last_scotsman="yes"), "take space=10", "pay good=scot at=home")).scots == 0


def test_the_last_scotsman_cannot_pay_for_land_that_he_is_needed_to_place():
    assert refusal(at("glen", {"rondel.1": "loch"}, last_scotsman="yes"), "take space=1") == "place.possible"


def test_a_player_who_can_take_nothing_discards_for_a_coin_and_a_move():
    after = play(at("glen", STUCK), "discard space=6", "walk start=home to=e1")
    assert (red(after).coins, red(after).land["e1"].scots, 6 in after.state.rondel) == (1, 1, False)


def test_discarding_by_choice_under_each_reading():
    assert refusal(at("glen"), "discard space=1") == "turn.no-tile"
    assert red(play(at("glen", forced_discard="choice"), "discard space=1")).coins == 5


def test_only_tiles_behind_the_rearmost_piece_go_and_all_spaces_but_one_are_refilled():
    actions = ("take space=6", "pay good=wood at=n1", "place at=s1e1", "end-turn")
    rondel = play(at("glen"), *actions, chance=["forest", "quarry", "falls"]).state.rondel
    assert [rondel.get(space) for space in (13, 0, 1, 2, 4)] == ["forest", "quarry", "falls", None, "crag"]


def test_a_stack_s_landmarks_are_shown_when_it_opens():
    before = at("midturn", {"stacks.b": [], "scored": 2})
    after = play(before, "end-turn")
    assert on_show(before.state, before.referee()) == ["abbey"]
    assert set(on_show(after.state, after.referee())) == {"abbey", "henge", "chapel", "harbour"}


def test_the_rondel_view_says_what_a_jump_gives_away():
    told = [str(step.text) for step in at("glen").display("rondel", Focus(("space:6",))).steps]
    assert "Blue" in told[0] and "Crag" in told[1] and "Meadow and Village" in told[2]


@pytest.mark.parametrize(("reading", "landings"), [("skipped", [1, 4, 6]), ("counted", [1, 4, 4])])
def test_the_die_leaves_out_pieces_and_protected_tiles_and_discards_where_it_lands(reading, landings):
    # Ahead of it: meadow, Red, the protected abbey, crag, Blue, butcher.
    for rolled, space in enumerate(landings, 1):
        state = play(at("duel", die_count=reading), "roll", chance=[rolled]).state
        assert state.pieces["die"] == space and space not in state.rondel


def test_the_die_leaves_out_chronicle_tiles():
    assert play(at("duel", {"rondel.1": "kitchen"}), "roll", chance=[1]).state.pieces["die"] == 4


def test_the_die_leaves_the_game_at_the_end_and_never_passes_it():
    state = play(at("duel", {"rondel.4": "end"}), "roll", chance=[3]).state
    assert "die" not in state.pieces and state.rondel[4] == "end"


def test_no_player_moves_in_the_die_s_turn():
    assert refusal(at("duel"), "take space=1") == "die.move"
