"""Haggis, the tome, the votes and the mobs."""

import pytest

from tests.games.glenmore.helpers import GAME, at, finished, play, points, red, refusal, set_up, task


def test_a_haggis_comes_from_the_two_on_show_up_to_five():
    assert len(set_up(3, "haggis").state.haggis.open) == 2
    offered = at("feast", task("haggis", 2))
    assert refusal(offered, "take-haggis number=2") == "haggis.gain"
    after = play(offered, "take-haggis number=3", chance=[2])
    assert (after.state.haggis.tables["red"], after.state.haggis.open) == ((1, 1, 2, 3, 3), (1, 2))
    assert refusal(after, "take-haggis number=1") == "haggis.gain"


@pytest.mark.parametrize(
    ("rolls", "scored", "kept"),
    [([2, 2, 1, 2], 2 * 3, (1, 3)), ([1, 1, 2, 3], 3 * 4, (3,)), ([3, 3, 3, 3], 1 * 3, (1, 1, 2))],
)
def test_one_token_a_roll_three_at_most_and_count_times_sum(rolls, scored, kept):
    after = play(at("feast"), "end-turn", chance=["forest", *rolls])  # Red holds 1, 1, 2 and 3
    assert (points(after, "haggis")[0], after.state.haggis.tables["red"]) == (scored, kept)


def test_haggis_is_served_at_the_last_scoring_and_not_the_first():
    first = play(at("feast", {"stack": "a", "scored": 0, "stacks.a": ["forest"]}), "end-turn")
    assert (first.state.scored, first.state.haggis.tables["red"]) == (1, (1, 1, 2, 3))
    last = at("finale", {"options": ["haggis"], "haggis.tables.red": [2]})
    assert points(play(last, "stop space=3", "end-turn", chance=[2, 1, 1, 1]), "haggis")[0] == 2


TOME = {"options": ["tome"], "players.red.landmarks": ["abbey", "loch", "fort"]}


def test_with_the_tome_every_landmark_has_an_event():
    box = GAME.new().referee().box
    assert {key for key, tile in box.tiles.items() if tile.card} == set(box.tome)
    assert "crypt" in set_up(3, "tome").state.stacks["d"]
    assert "crypt" not in set_up(3).state.stacks["d"]


def test_an_event_flips_one_own_unflipped_landmark():
    after = play(at("midturn", TOME | task("event", 2)), "flip landmark=abbey")
    assert red(after).whisky == 2
    assert refusal(after, "flip landmark=abbey") == refusal(after, "flip landmark=cairn") == "tome.event"


def test_each_flipped_landmark_scores_one():
    assert points(finished(at("finale", TOME | {"tome.flipped": ["loch", "fort", "cairn"]})), "tome") == [2, 0, 1]


VOTING = {"moved": "red"} | task("propose")
FOR_TWO = VOTING | {"players.green": None, "pieces.green": None, "vote.markers.green": None}


def vote(position, card, *ballots):
    return play(position, f"propose card={card}", *(f"vote markers={ballot}" for ballot in ballots))


@pytest.mark.parametrize(("players", "yes", "no"), [(4, 4, 3), (3, 3, 2), (2, 3, 3)])
def test_cards_and_markers(players, yes, no):
    assembly = set_up(players, "vote").state.vote
    assert len(assembly.cards) == 5 and list(assembly.markers.values()) == [{"yes": yes, "no": no}] * players


def test_taking_a_person_calls_a_vote_while_a_card_is_open():
    actions = ("take space=12", "pay good=whisky", "claim field=moray")
    assert refusal(at("gathering"), *actions, "end-turn") == "vote.call"
    assert play(at("gathering", {"vote.cards!": {"coins": "failed"}}), *actions).state.pending == ()


def test_a_card_needs_as_many_yes_as_no_and_is_voted_on_once():
    assert vote(at("gathering", FOR_TWO), "coins", "yes", "no").state.vote.cards["coins"] == "passed"
    assert vote(at("gathering", VOTING), "coins", "yes", "no", "no").state.vote.cards["coins"] == "failed"
    assert refusal(at("gathering", VOTING | {"vote.cards.coins": "failed"}), "propose card=coins") == "vote.call"


def test_a_ballot_shows_nothing_until_all_are_in():
    one, other = (vote(at("gathering", VOTING), "coins", ballot) for ballot in ("yes", "no"))
    assert one.display("vote") == other.display("vote") and one.trace == other.trace


@pytest.mark.parametrize(("reading", "left"), [("spent", 2), ("returned", 3)])
def test_markers_under_each_reading(reading, left):
    after = vote(at("gathering", VOTING, vote_spent=reading), "coins", "yes", "no", "no")
    assert after.state.vote.markers["red"] == {"yes": left, "no": 2}


def test_two_markers_once_and_only_with_two_players():
    after = vote(at("gathering", FOR_TWO | task("propose", 2)), "coins", "no,no", "yes")
    assert after.state.vote.cards["coins"] == "failed"
    assert refusal(after, "propose card=whisky", "vote markers=yes,yes") == "vote.double"
    assert refusal(at("gathering", VOTING), "propose card=coins", "vote markers=no,no") == "vote.double"


@pytest.mark.parametrize(
    ("card", "scored"),
    [("coins", [3, 0, 3]), ("whisky", [2, 2, 2]), ("persons", [0, 6, 0])],  # 5 ÷ 2, 7 ÷ 3, and 6 alone
)
def test_tied_players_split_a_card_to_the_nearest_halves_up(card, scored):
    level = {"players.red.coins": 6, "players.red.whisky": 0, "options": ["vote"]}
    cards = {"vote.cards": {card: "passed", "landmarks": "failed", "size": "open"}}
    assert points(finished(at("finale", level | cards)), "vote") == scored


@pytest.mark.parametrize(("players", "drawn"), [(4, 6), (3, 4), (2, 3)])
def test_pennies_and_mobsters(players, drawn):
    mob = set_up(players, "mob").state.mob
    assert list(mob.castles.values()) == [7] * players and len(mob.prison) + len(mob.waiting) == drawn
    assert set(mob.waiting) <= {"isla", "hamish", "mike"} and not {"isla", "hamish", "mike"} & set(mob.prison)


def test_three_mobsters_are_barred_with_two_players():
    mobs = [set_up(2, "mob", seed=seed).state.mob for seed in range(20)]
    assert {key for mob in mobs for key in (*mob.prison, *mob.waiting)} == {
        "angus",
        "morag",
        "dougal",
        "isla",
        "hamish",
    }


def test_b_mobsters_join_when_stack_b_opens():
    position = at("prison", {"stack": "a", "mob.prison!": {}, "mob.waiting": ["isla"]})
    assert play(position, "end-turn").state.mob.prison == {"isla": 0}


def test_the_turn_ends_with_a_penny_or_a_mobster():
    laid = play(at("prison"), "end-turn", "lay-penny mobster=isla").state
    assert (laid.mob.castles["red"], laid.mob.prison["isla"], laid.task.kind) == (3, 1, "advance")
    taken = play(at("prison"), "end-turn", "take-mobster mobster=dougal").state.mob
    assert taken.held["red"] == {"dougal": 5} and "dougal" not in taken.prison
    assert refusal(at("prison", {"mob.castles.red": 0}), "end-turn", "lay-penny mobster=isla") == "mob.action"


def test_doing_neither_under_each_reading():
    assert refusal(at("prison"), "end-turn", "leave-prison") == "mob.action"
    assert play(at("prison", mob_optional="optional"), "end-turn", "leave-prison").state.task.kind == "advance"


def test_mobsters_and_every_penny_score():
    mob = {"castles": {"red": 2, "blue": 7}, "held": {"red": {"dougal": 5, "angus": 0}, "green": {"isla": 4}}}
    assert points(finished(at("finale", {"options": ["mob"], "mob": mob})), "mob") == [-4 - 2 + 5 - 2, -7, -3 + 4]


def test_a_flipped_landmark_still_counts_and_keeps_its_bonus():
    position = at("finale", TOME | {"tome.flipped": ["abbey"]})
    assert (position.fact("count", "red", "landmarks")[0], points(finished(position), "landmarks")[0]) == (3, 3)
