import pytest

from tests.games.perseverance.helpers import at, blue, each, gained, play, refused, short
from tutor.engine.caveats import caveats

PRODUCTION, VOTES = "choose reward=production", "choose reward=votes"
TIED = {"settlements.sustenance": ["red", "blue", "red", "red", "green"]}


def test_the_last_dies_turn_is_finished_before_the_assembly():
    last = {"phase": "draft", "dice.salvage-1": None, "pool": {"neutral-gather": 1}}
    placed = play(at("assembly", last), "place die=neutral-gather space=salvage-1")
    assert refused(placed, VOTES) == ["assembly.trigger"]
    assert play(placed, "influence officer=mate").state.phase == "assembly"


def test_presence_is_settlements_own_dice_and_a_leader_in_the_community():
    assert [at("assembly").fact("presence", "sustenance", colour)[0] for colour in ("blue", "red")] == [3, 2]
    assert at("assembly", {"players.blue.leader": "sustenance-2"}).fact("presence", "sustenance", "blue")[0] == 2


@pytest.mark.parametrize(
    ("choice", "food", "votes"), [(PRODUCTION, [2, 0, 0], [0, 1, 0]), (VOTES, [0, 1, 0], [3, 0, 0])]
)
def test_the_second_gets_half_of_the_reward_not_taken(choice, food, votes):
    start, after = at("assembly"), play(at("assembly"), choice)
    assert (gained(start, after, "food"), gained(start, after, "votes")) == (food, votes)


def test_votes_may_count_the_whole_board():
    assert blue(play(at("assembly", vote_scope="board"), VOTES)).votes == 3 + 6 + 2


@pytest.mark.parametrize(("reading", "votes", "followers"), [("mixed", 1, 4), ("down", 1, 3), ("up", 2, 4)])
def test_rounding_half_of_three_votes_and_half_of_seven_followers(reading, votes, followers):
    assert each(play(at("assembly", rounding=reading), PRODUCTION), "votes")[1] == votes
    assert at("officers", rounding=reading).fact("officer", "mate", "red")[0] == followers


@pytest.mark.parametrize(("reading", "votes", "food"), [("second", 2, 1), ("first", 5, 2)])
def test_players_tied_for_a_zone_each_choose_and_leave_nothing(reading, votes, food):
    start = at("assembly", TIED, zone_tie=reading)
    after = play(start, VOTES, PRODUCTION)
    assert (gained(start, after, "votes"), gained(start, after, "food")) == ([votes, 0, 0], [0, food, 0])


def test_players_tied_for_second_each_get_a_half():
    start = at("assembly", {"settlements.sustenance": ["blue", "blue", "red", "green"]})
    assert each(play(start, PRODUCTION), "votes") == [0, 2, 2]


@pytest.mark.parametrize(("held", "paid"), [(0, [0, 8, 0]), (3, [4, 4, 0]), (4, [8, 0, 0])])
def test_the_most_votes_earn_followers(held, paid):
    before = play(at("assembly", {"players.blue.votes": held}), VOTES, VOTES, PRODUCTION)
    assert gained(before, play(before, "count-votes")) == paid


def test_the_vote_says_that_its_place_and_payout_are_assumed():
    position = play(at("assembly"), VOTES, VOTES, PRODUCTION, "count-votes")
    notes = " ".join(map(str, caveats(position, position.trace)))
    assert "Look up in your rulebook: the steps of the Assembly" in notes
    assert "the followers paid for votes" in notes


def test_a_result_that_the_summary_states_carries_no_such_warning():
    position = play(at("assembly"), VOTES, VOTES, VOTES)
    assert [str(note) for note in caveats(position, position.trace)] == ["These rules are stated in the fan summary."]


def test_zones_come_first_then_votes_then_officers():
    assert refused(at("assembly"), "count-votes") == ["assembly.first"]
    assert refused(at("assembly"), VOTES, VOTES, VOTES, "score officer=mate") == ["assembly.order"]
    assert refused(at("officers"), "adjourn") == ["assembly.order"]


def test_each_officer_pays_the_first_in_full_and_the_second_half():
    position = at("officers")
    for officer, paid in (
        ("mate", [6, 4, 0]),
        ("security", [4, 0, 0]),
        ("steward", [0, 6, 0]),
        ("engineer", [1, 0, 4]),
    ):
        before, position = position, play(position, f"score officer={officer}")
        assert gained(before, position) == paid, officer


def test_the_mate_takes_the_better_area_and_never_both():
    guarded = {f"defence.military-{n}": {"traps": ["blue"] * 2, "soldiers": ["blue-light"]} for n in (1, 2)}
    assert at("officers", guarded).fact("officer", "mate", "blue")[0] == 2 + 6


def test_each_of_the_stewards_sets_needs_its_own_die():
    assert at("officers", {"dice.settle-1": "neutral"}).fact("officer", "steward", "red")[0] == 3


def test_the_runner_up_may_get_half_of_what_the_first_earned():
    assert at("officers", runner_up="first").fact("officer", "mate", "red")[0] == 6 // 2


@pytest.mark.parametrize(("reading", "paid"), [("second", [3, 4, 0]), ("first", [6, 7, 0])])
def test_a_tie_on_an_officer(reading, paid):
    start = at("officers", {"influence.mate": {"blue": 2, "green": 1}}, zone_tie=reading)
    assert gained(start, play(start, "score officer=mate")) == paid


def test_a_new_round_rolls_every_die_and_goes_on_with_the_next_player():
    after = play(at("closing", {"players.red.leader": "military-1"}), "adjourn")
    state = after.state
    assert (state.round, state.turn, state.dice, sum(state.pool.values())) == (2, "blue", {}, 12)
    assert (each(after, "leader"), each(after, "votes")) == (["", "military-1", ""], [0, 0, 0])


@pytest.mark.parametrize(("reading", "dice"), [("kept", [2, 2, 1, 7]), ("reset", [1, 1, 1, 9])])
def test_converted_dice_in_the_new_pool(reading, dice):
    state = play(at("closing", keep_dice=reading), "adjourn").state
    assert [state.in_pool(colour) for colour in ("blue", "red", "green", "neutral")] == dice


def test_influence_stays_under_one_reading_only():
    assert play(at("closing"), "adjourn").state.influence == at("closing").state.influence
    assert play(at("closing", assembly_clear="both"), "adjourn").state.influence == {}


def test_the_third_assembly_ends_the_game_and_the_most_followers_win():
    assert play(at("closing", {"round": 2}), "adjourn").result is None
    assert str(play(at("closing", {"round": 3}), "adjourn").result) == "Red wins with 33 followers."


def test_two_players_stop_after_the_second_assembly():
    end = (VOTES, "count-votes", "adjourn")
    assert play(at("duel", {"round": 1}), *end).result is None
    assert str(play(at("duel"), *end).result) == "Blue wins with 48 followers."


def test_a_tied_game_is_shared_and_says_that_this_is_assumed():
    after = play(at("closing", {"round": 3, "players.blue.followers": 33}), "adjourn")
    assert str(after.result) == "Blue and Red share the win, with 33 followers each."
    assert "assembly.ties" in short(after.trace)
