import pytest

from tests.games.perseverance.helpers import GAME, at, blue, dinosaurs, each, play, refused, short

STUCK = {
    "players.blue": {"story": 0, "light": 0},
    "pool!": {"neutral-scout": 1},
    "dice": dict.fromkeys(["rations-2", "training-4", "salvage-2", "pub-1", "politics-1", "training-1"], "neutral"),
}


@pytest.mark.parametrize(("players", "dice"), [(2, 10), (3, 12), (4, 14)])
def test_set_up_gives_the_starting_resources_and_one_die_of_each_colour(players, dice):
    state = play(GAME.new(players), "set-up").state
    assert {(p.food, p.scrap, p.story, p.light, p.heavy) for p in state.players.values()} == {(1, 1, 2, 1, 0)}
    assert [state.in_pool(colour) for colour in state.seats] == [1] * players
    assert state.in_pool("neutral") == dice - players


def test_only_the_smaller_pools_are_called_practice_figures():
    assert "small_pools" not in play(GAME.new(4), "set-up").trace.figures
    assert "small_pools" in play(GAME.new(3), "set-up").trace.figures


def test_each_action_lies_in_the_zone_that_the_summary_gives_it():
    actions = {}
    for space in GAME.components.box({}).spaces.values():
        actions.setdefault(space.zone, set()).add(space.action)
    assert list(actions.items()) == [
        ("sustenance", {"rations", "patrol", "pub"}),
        ("military", {"training"}),
        ("expansion", {"politics", "supply", "settle"}),
        ("protection", {"salvage", "fortify"}),
    ]


def test_a_turn_is_a_die_and_then_a_secondary_action():
    assert refused(at("landing"), "influence officer=mate") == ["turn.order"]
    placed = play(at("landing"), "place die=neutral-gather space=rations-1")
    assert refused(placed, "place die=neutral-gather space=supply-1") == ["turn.order"]
    assert refused(placed, "done") == ["second.choose"]
    assert play(placed, "influence officer=mate").state.turn == "red"


def test_a_matching_die_must_be_used_even_if_it_is_a_rivals():
    assert refused(at("landing"), "place die=blue-talk space=training-1") == ["draft.match"]
    only_red = at("landing", {"pool.neutral-gather": None, "pool.neutral-scout": 5})
    assert refused(only_red, "place die=neutral-scout space=rations-1") == ["draft.match"]


def test_a_die_must_come_from_the_pool():
    assert refused(at("landing"), "place die=neutral-guard space=fortify-1") == ["setup.pool"]


def test_a_story_turns_a_die_when_none_matches():
    assert blue(play(at("landing"), "place die=neutral-scout space=fortify-1")).story == 2 - 1
    assert refused(at("landing", {"players.blue.story": 0}), "place die=neutral-scout space=fortify-1") == [
        "draft.change"
    ]


def test_a_space_with_no_icon_takes_any_die_for_nothing():
    after = blue(play(at("landing"), "place die=neutral-drill space=rations-2"))
    assert (after.food, after.story) == (3, 2)


def test_read_literally_a_blank_space_is_only_for_when_nothing_in_its_zone_matches():
    assert refused(at("landing", blank_space="no-match"), "place die=neutral-drill space=rations-2") == ["draft.blank"]
    no_gather = {"pool.neutral-gather": None, "pool.red-gather": None, "pool.red-talk": 4}
    assert (
        blue(play(at("landing", no_gather, blank_space="no-match"), "place die=neutral-drill space=salvage-2")).scrap
        == 3
    )


@pytest.mark.parametrize("place", ["die=neutral-build space=settle-1", "die=neutral-talk space=politics-1"])
def test_a_space_cannot_be_taken_without_the_means_to_act(place):
    assert refused(at("midday", {"players.blue.food": 0}), f"place {place}")[0] == "draft.must-act"


def test_the_story_that_turns_a_die_cannot_also_pay_for_the_action():
    pool = {"pool!": {"red-gather": 7}, "players.blue.story": 1}
    assert refused(at("midday", pool), "place die=red-gather space=politics-1")[0] == "draft.must-act"
    assert play(at("midday", pool | {"players.blue.story": 2}), "place die=red-gather space=politics-1").state.task


def test_a_die_or_a_leader_closes_a_space():
    assert refused(at("midday"), "place die=neutral-build space=settle-2") == ["draft.one-die"]
    assert refused(at("midday", {"players.red.leader": "pub-1"}), "place die=blue-talk space=pub-1") == [
        "draft.one-die"
    ]


def test_dinosaurs_enter_the_spaces_zone_before_the_action():
    after = play(at("landing"), "place die=neutral-gather space=rations-2")
    assert (dinosaurs(after, "sustenance"), dinosaurs(after, "military")) == ([1, 1], [0, 0])
    assert short(after.trace) == ["draft.blank", "draft.dinosaurs", "draft.same-zone", "action.rations"]


def test_a_dinosaur_that_does_not_fit_stays_off_the_board():
    after = play(at("brink"), "place die=neutral-gather space=salvage-2")
    assert dinosaurs(after, "protection") == [3, 3]
    assert "setup.room" in short(after.trace)


@pytest.mark.parametrize(("reading", "had", "left"), [("followers", 10, 8), ("followers", 1, 0), ("free", 10, 10)])
def test_a_rivals_die_costs_followers_and_stays_theirs(reading, had, left):
    after = play(
        at("landing", {"players.blue.followers": had}, rival_die=reading), "place die=red-gather space=rations-1"
    )
    assert each(after, "followers") == [left, 10, 10, 10]
    assert after.state.dice == {"rations-1": "red"}


def test_a_die_is_discarded_only_when_none_can_be_placed():
    assert refused(at("midday"), "discard die=neutral-scout") == ["draft.no-space"]
    assert [str(action) for action in at("midday", STUCK).legal_actions()] == ["discard die=neutral-scout"]
    after = play(at("midday", STUCK), "discard die=neutral-scout")
    assert (after.state.phase, after.state.defence) == ("secondary", at("midday").state.defence)
