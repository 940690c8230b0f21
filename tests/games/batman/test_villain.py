import pytest

from tests.games.batman.helpers import at, play, reading, refusal

RIVER, GANG, LOSSES = at("river"), at("gang"), at("losses")
PUNCH = "melee figure=thug-1 foe=batman"


def activated(tile, spare=0, **figures):
    """The tile is first in the river. Batman has no cubes, so attacks on him need no further choice."""
    changes = {
        "figures": {name.replace("_", "-"): area for name, area in figures.items()},
        "river": [tile],
        "villain": {"reserve": 1 + spare, "fatigue": 11 - spare},
        "heroes.batman": {"reserve": 0, "fatigue": 10},
    }
    return play(at("gang", changes), f"activate tile={tile}")


def zones(position):
    cubes = position.state.villain
    return cubes.reserve, cubes.spent, cubes.fatigue, cubes.lost


def test_upkeep_clears_the_spaces_and_then_recovers():
    start = at("river", phase="heroes", villain={"reserve": 6, "fatigue": 2, "spaces": {"defence": 4}})
    assert zones(play(start, "end-turn")) == (11, 0, 1, 0)


def test_a_tile_costs_its_place_and_goes_to_the_end():
    after = play(RIVER, "activate tile=hound")
    assert zones(after) == (4, 0, 8, 0)
    assert after.state.river == ("thug", "gunman", "brute", "event", "hacker", "viper", "croc", "hound")
    assert refusal(RIVER, "activate tile=croc") == ["river.cost"]


def test_none_one_or_two_tiles_a_turn():
    assert play(RIVER, "end-turn").state.round == 2
    two = play(RIVER, "activate tile=thug", "done", "activate tile=gunman", "done")
    assert refusal(two, "activate tile=hound") == ["villain.two-tiles"]


def test_figures_go_one_at_a_time_and_move_act_move():
    start = activated("thug")
    assert refusal(start, "move figure=croc to=gate") == ["activate.order"]
    second = play(start, "move figure=thug-1 to=crossing", "move figure=thug-2 to=street")
    assert refusal(second, PUNCH) == ["activate.order"]
    bitten = play(
        activated("hound", hound_1="crossing"),
        ("melee figure=hound-1 foe=batman", 0, 0),
        "move figure=hound-1 to=dock",
        "move figure=hound-1 to=crossing",
    )
    assert refusal(bitten, "melee figure=hound-1 foe=batman") == ["activate.order"]


def test_figures_follow_the_heroes_rules_but_act_for_free():
    assert activated("thug", thug_1="crossing").fact("cost", "thug-1", "dock")[0] == 1 + 1
    shot = play(activated("gunman", 1, batman="rubble"), "ranged figure=gunman-1 foe=batman")
    assert ([die.colour for die in shot.state.roll.dice], zones(shot)[0]) == (["orange", "white", "yellow"], 1)


def test_one_kind_of_action_up_to_its_multiplier():
    shot = play(activated("gunman", gunman_1="crossing"), "ranged figure=gunman-1 foe=batman")
    assert refusal(shot, "melee figure=gunman-1 foe=batman") == ["activate.one-kind"]
    assert refusal(activated("thug"), "ranged figure=thug-1 foe=batman") == ["activate.one-kind"]


def test_killer_croc_keeps_to_one_of_his_two_forms():
    croc, attack = activated("croc", croc="crossing"), "melee figure=croc foe=batman form="
    crush = play(croc, (attack + "crush", 0, 0))
    assert [(die.colour, die.free) for die in crush.state.roll.dice] == [("yellow", True), ("black", True)]
    assert refusal(play(crush, "keep"), attack + "crush") == ["activate.one-kind"]
    flurry = play(croc, (attack + "flurry", 0, 0))
    assert [(die.colour, die.free) for die in flurry.state.roll.dice] == [("yellow", False), ("yellow", True)]
    assert refusal(play(flurry, "keep"), attack + "crush") == ["activate.mode"]
    assert refusal(play(croc, *[(attack + "flurry", 0, 0), "keep"] * 4), attack + "flurry") == ["activate.one-kind"]


def test_cubes_buy_movement_and_rerolls_but_no_action_dice():
    assert zones(play(activated("thug", 2), "move figure=thug-1 to=rooftop")) == (0, 2, 10, 0)
    beside = activated("thug", 2, thug_1="crossing")
    assert refusal(beside, PUNCH + " cubes=1") == ["villain.cubes"]
    assert zones(play(beside, PUNCH, "pick die=1", "reroll")) == (1, 1, 10, 0)


def test_a_tile_is_neutralized_with_its_last_figure():
    knockout = "melee figure=batman foe=thug-{} cubes=1"
    one = play(at("brawl"), (knockout.format(1), 2), "keep")
    assert one.state.river == ("thug", "brute")
    assert play(one, (knockout.format(2), 2), "keep").state.river == ("brute", "thug")


def test_the_event_must_be_resolved_and_its_points_spent_at_once_on_entry_areas():
    waiting = play(LOSSES, "activate tile=event")
    assert refusal(waiting, "done") == ["river.event"]
    funded = play(waiting, "event event=backup")
    assert refusal(funded, "reinforce tile=thug to=street") == ["reinforce.entry"]
    assert refusal(funded, "reinforce tile=croc to=dock") == ["reinforce.spend"]
    brute = play(funded, "reinforce tile=brute to=dock")
    assert refusal(brute, "reinforce tile=brute to=dock") == ["reinforce.spend"]
    finished = play(brute, "done")
    assert refusal(finished, "reinforce tile=thug to=dock") == ["reinforce.spend"]
    assert play(finished, "activate tile=brute").state.activation.tile == "brute"


@pytest.mark.parametrize(
    ("villain", "left"),
    [
        ({"reserve": 7, "fatigue": 5}, (7, 0, 3, 2)),
        ({"reserve": 9, "fatigue": 1, "spaces": {"move": 2}}, (9, 1, 0, 2)),
        ({"reserve": 11, "fatigue": 0, "spaces": {"move": 1}}, (10, 0, 0, 2)),
    ],
)
def test_dredging_takes_two_cubes_from_fatigue_then_spaces_then_reserve(villain, left):
    assert zones(play(at("losses", villain=villain), "dredge tile=brute")) == left


def test_only_neutralized_tiles_are_dredged_at_any_time_and_for_good():
    assert refusal(LOSSES, "dredge tile=thug") == ["dredge.remove"]
    dredged = play(LOSSES, "activate tile=event", "dredge tile=brute", "event event=backup")
    assert refusal(dredged, "reinforce tile=brute to=dock") == ["dredge.remove"]


def test_demobilizing_is_free_once_a_game_and_not_for_leaders_or_neutralized_tiles():
    after = play(LOSSES, "demobilize tile=thug")
    assert (zones(after), after.state.figures_of("thug"), after.state.river[0]) == ((7, 0, 5, 0), [], "gunman")
    for position, tile in ((after, "gunman"), (LOSSES, "croc"), (LOSSES, "brute"), (LOSSES, "event")):
        assert refusal(position, f"demobilize tile={tile}") == ["demobilize.once"]


@pytest.mark.parametrize(("name", "end"), [("behind", ("brute", "thug")), ("before", ("thug", "brute"))])
def test_where_an_activated_tile_goes(name, end):
    assert play(reading(LOSSES, "river-end", name), "activate tile=thug").state.river[-2:] == end


def test_whether_a_tile_goes_twice():
    once = play(GANG, "activate tile=thug", "done")
    assert zones(play(once, "activate tile=thug"))[0] == 7 - 1 - 4
    assert refusal(reading(once, "same-tile", "no"), "activate tile=thug") == ["villain.two-tiles"]


def test_whether_the_multiplier_is_fresh():
    once = play(activated("thug", 1, thug_1="crossing"), PUNCH, "keep", "done")
    assert play(once, "activate tile=thug", PUNCH).state.used["thug-1"].times == 1
    assert refusal(play(reading(once, "multiplier-span", "spent"), "activate tile=thug"), PUNCH) == [
        "activate.one-kind"
    ]


def test_whether_a_neutralized_tile_can_be_cycled():
    assert refusal(LOSSES, "activate tile=brute") == ["neutral.tile"]
    assert zones(play(reading(LOSSES, "dead-tile", "yes"), "activate tile=brute"))[0] == 7 - 5


@pytest.mark.parametrize(("name", "spent"), [("once", 2), ("twice", 0)])
def test_whether_the_bonus_returns_after_acting(name, spent):
    start = reading(activated("thug", 2), "second-bonus", name)
    assert zones(play(start, "move figure=thug-1 to=crossing", PUNCH, "keep", "move figure=thug-1 to=dock"))[1] == spent


def test_a_figure_that_acts_first_still_has_its_bonus():
    assert (
        play(activated("thug", thug_1="crossing"), PUNCH, "move figure=thug-1 to=gate").state.figures["thug-1"]
        == "gate"
    )


def test_whether_the_villains_cubes_are_capped():
    rich, far = activated("thug", 5), "move figure=thug-1 to=water-tower"
    assert refusal(rich, far) == ["move.cubes", "energy.exertion"]
    assert zones(play(reading(rich, "villain-limits", "reserve"), far))[1] == 8 - 3


def test_dredging_need_not_wait_for_the_dice_but_is_for_the_villain_turn():
    rolling = play(at("losses", {"figures.thug-1": "crossing"}), "activate tile=thug", PUNCH)
    assert play(rolling, "dredge tile=brute").state.gone == ("brute",)
    assert refusal(at("losses", phase="heroes"), "dredge tile=brute") == ["round.order"]


def test_demobilizing_need_not_wait_for_the_effects_but_is_for_the_villain_turn():
    heroes_turn = at("museum", {"mission": "leak", "figures.hacker": "hall", "river": ["hacker"]})
    assert refusal(heroes_turn, "demobilize tile=hacker") == ["round.order"]
    due = play(heroes_turn, "end-turn")
    assert any(action.matches("demobilize tile=hacker") for action in due.legal_actions())
    after = play(due, "demobilize tile=hacker", "resolve effect=villain-fumes")
    assert (after.state.gone, after.state.phase) == (("hacker",), "villain")
    assert refusal(play(activated("thug", 1, thug_1="crossing"), PUNCH), "demobilize tile=thug") == ["attack.order"]


@pytest.mark.parametrize(
    "action", ["activate tile={}", "dredge tile={}", "reinforce tile={} to=dock", "move figure={}-1 to=dock"]
)
def test_a_tile_that_has_left_is_refused_by_the_rule_that_took_it(action):
    gone = play(LOSSES, "dredge tile=brute", "demobilize tile=thug", "activate tile=event", "event event=backup")
    assert refusal(gone, action.format("thug")) == ["demobilize.once"]
    assert refusal(gone, action.format("brute")) == ["dredge.remove"]


def test_a_position_need_not_name_the_demobilized_tile_if_only_one_has_left():
    assert refusal(at("gang", gone=["brute"], demobilized=True), "activate tile=brute") == ["demobilize.once"]
    assert refusal(at("gang", gone=["brute"]), "activate tile=brute") == ["dredge.remove"]
    assert refusal(GANG, "activate tile=brute") == ["river.cost"]


def test_any_number_of_tiles_are_dredged_for_two_cubes_each_and_no_activation():
    start = at("losses", river=["thug", "gunman", "event", "croc", "brute", "hound", "viper"])
    after = play(start, "dredge tile=brute", "dredge tile=hound", "dredge tile=viper")
    assert (zones(after), after.state.activated) == ((7 - 1, 0, 0, 6), ())


def test_dredging_the_last_cube_speaks_of_one():
    after = play(at("losses", villain={"reserve": 1, "fatigue": 0, "lost": 11}), "dredge tile=brute")
    assert after.trace.steps[-1].text("en").startswith("cube leaves")


def test_a_tile_may_take_the_whole_reserve():
    three = at("river", villain={"reserve": 3, "fatigue": 9})
    assert zones(play(three, "activate tile=hound")) == (0, 0, 12, 0)
    assert refusal(three, "activate tile=brute") == ["river.cost"]


def test_the_event_tile_resolves_one_event_and_is_one_of_the_two():
    funded = play(LOSSES, "activate tile=event", "event event=backup")
    assert refusal(funded, "event event=breather") == ["river.event"]
    assert refusal(play(funded, "done", "activate tile=thug", "done"), "activate tile=gunman") == ["villain.two-tiles"]


def test_repeated_attacks_may_change_target():
    changes = {
        "figures": {"croc": "crossing", "robin": "crossing"},
        "heroes": {"batman": {"reserve": 0, "fatigue": 10}, "robin": {"fatigue": 9}},
        "river": ["croc"],
        "villain": {"reserve": 1, "fatigue": 11},
    }
    after = play(at("gang", changes), "activate tile=croc")
    for hero in ("batman", "robin"):
        after = play(after, (f"melee figure=croc foe={hero} form=flurry", 1, 1), ("keep", 0))
    assert [hero.wounds for hero in after.state.heroes.values()] == [2, 2]


def test_a_neutralized_figure_returns_from_the_pool_unhurt():
    start = at("yard", {"figures.hacker": "car-park", "wounds": {"hacker": 1}, "river": ["hacker", "event"]})
    out = play(start, ("melee figure=batman foe=hacker cubes=1", 2), "keep", "end-turn")
    back = play(out, "activate tile=event", "event event=backup", "reinforce tile=hacker to=dock")
    assert (back.state.figures["hacker"], back.state.wounds) == ("dock", {})


def test_the_villain_orders_the_end_of_turn_effects_too():
    effects = {name: {"when": "villain-end", "does": name} for name in ("fumes", "aid")}
    start = at("museum", {"mission": "leak", "phase": "villain", "figures.hacker": "boiler", "wounds": {"hacker": 1}})
    due = play(start.with_figures({"missions.leak.effects!": effects}), "end-turn")
    assert "hacker" in play(due, "resolve effect=aid").state.figures
    assert "hacker" not in play(due, "resolve effect=fumes").state.figures
