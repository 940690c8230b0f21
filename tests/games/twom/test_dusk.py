"""Water, food, states, and the evening's tasks."""

import pytest

from tests.games.twom.helpers import at, levels, play, refusal

FOOD = {"stage": "food"}


def test_each_character_without_water_rolls_for_hunger_or_misery():
    after = play(at("dusk"), "serve who=dara item=water", "end-water / 5 6")
    assert levels(after, "hunger") == {"dara": 2, "ivo": 3, "nela": 2}
    assert levels(after, "misery") == {"dara": 0, "ivo": 0, "nela": 1}
    assert after.state.storage["water"] == 1


@pytest.mark.parametrize(("food", "hunger"), [("vegetable", 2), ("raw-food", 1), ("canned-food", 0)])
def test_food_holds_or_lowers_hunger_and_going_without_raises_it(food, hunger):
    after = play(at("dusk", FOOD), f"serve who=dara item={food}", "end-meal")
    assert levels(after, "hunger") == {"dara": hunger, "ivo": 3, "nela": 3}
    assert food not in after.state.storage


def test_a_level_never_falls_below_nothing():
    assert (
        levels(play(at("dusk", FOOD | {"group.dara.hunger": 1}), "serve who=dara item=canned-food"), "hunger")["dara"]
        == 0
    )


def test_level_four_takes_a_character_out_except_for_fatigue():
    after = play(at("dusk", FOOD | {"group.ivo.hunger": 3, "group.dara": {"fatigue": 4, "wounds": 3}}), "end-meal")
    assert (list(after.state.group), after.state.lost, after.state.mourning) == (["dara", "nela"], ("ivo",), True)


@pytest.mark.parametrize(
    ("reading", "meal", "lives"),
    [("at-once", None, False), ("after-food", "raw-food", True), ("after-food", "vegetable", False)],
)
def test_thirst_that_brings_hunger_to_four(reading, meal, lives):
    thirsty = play(at("dusk", {"group.nela.hunger": 3}, {"thirst-first": reading}), "end-water / 9 9 1")
    fed = play(thirsty, f"serve who=nela item={meal}") if meal else thirsty
    assert ("nela" in play(fed, "end-meal").state.group) == lives


def test_second_helpings():
    meal = ("serve who=nela item=raw-food", "serve who=nela item=canned-food")
    hungry = FOOD | {"group.nela.hunger": 3}
    assert levels(play(at("dusk", hungry), *meal), "hunger")["nela"] == 0
    assert refusal(play(at("dusk", hungry, {"second-helping": "one"}), meal[0]), meal[1]) == "dusk.food"


def test_at_other_times_each_eats_from_the_pile_at_hand_but_never_in_a_fight():
    out = at("exploring", {"findings.canned-food": 1})
    assert levels(play(out, "serve who=ivo item=canned-food"), "hunger")["ivo"] == 0
    assert levels(play(out, "serve who=dara item=raw-food"), "hunger")["dara"] == 0
    assert refusal(out, "serve who=ivo item=raw-food") == "supply.any-time"
    assert refusal(out, "serve who=dara item=canned-food") == "dusk.food"
    assert refusal(at("fight"), "serve who=ivo item=canned-food") == "supply.any-time"


@pytest.mark.parametrize(("task", "fatigue"), [("g4", 0), ("floor", 1), ("guard", 4), ("scavenge", 4)])
def test_what_each_task_does_to_fatigue_three(task, fatigue):
    assert levels(play(at("evening"), f"assign who=nela to={task}"), "fatigue")["nela"] == fatigue


def test_everyone_takes_exactly_one_task():
    one = play(at("evening"), "assign who=dara to=guard")
    assert refusal(one, "assign who=dara to=floor") == "evening.assign"
    assert refusal(one, "nightfall") == "evening.assign"


def test_a_bed_sleeps_one_and_must_be_a_bed():
    assert refusal(play(at("evening"), "assign who=nela to=g4"), "assign who=ivo to=g4") == "evening.bed"
    assert refusal(at("evening"), "assign who=ivo to=u3") == "evening.bed"


def test_at_most_three_scavenge():
    three = play(
        at("evening", {"group.tomo": {}}), *(f"assign who={who} to=scavenge" for who in ("dara", "ivo", "nela"))
    )
    assert refusal(three, "assign who=tomo to=scavenge") == "evening.scavenge"


def test_a_night_without_a_guard_loses_the_game():
    asleep = play(at("evening"), *(f"assign who={who} to=floor" for who in ("dara", "ivo", "nela")), "nightfall")
    assert (asleep.state.ending, asleep.legal_actions()) == ("unguarded", [])


def test_early_water_counts_at_dusk_but_early_food_is_not_the_meal():
    early = play(at("first-day", {"round": 2}), "serve who=dara item=water", "serve who=dara item=raw-food")
    dusk = play(early, "idle who=dara", "idle who=ivo", "idle who=nela", "resolve", "idle who=dara", "resolve")
    assert len(play(dusk, "end-water").last.chance) == 2
    assert levels(play(dusk, "end-water / 9 9", "end-meal"), "hunger")["dara"] == 2 - 1 + 1


def test_water_drunk_after_the_thirst_rolls_is_for_the_next_dusk_and_says_so():
    late = play(at("dusk", FOOD), "serve who=dara item=water")
    assert "twom.dusk.early" in late.trace.rules
    assert play(late, "end-meal").state.group["dara"].watered
    assert play(at("dusk"), "serve who=dara item=water").trace.rules == ("twom.dusk.water",)


def test_food_ahead_of_the_water_is_the_meal_only_by_assumption():
    hasty = play(at("dusk"), "serve who=dara item=raw-food")
    assert "twom.dusk.early" in hasty.trace.rules
    assert levels(play(hasty, "end-water / 9 9 9", "end-meal"), "hunger")["dara"] == 2 - 1
    assert "twom.dusk.early" not in play(at("dusk", FOOD), "serve who=dara item=raw-food").trace.rules


@pytest.mark.parametrize("task", ["floor", "guard"])
def test_the_floor_and_the_guard_space_take_everyone(task):
    names = ["dara", "ivo", "nela", "tomo"]
    after = play(at("evening", {"group.tomo": {}}), *(f"assign who={who} to={task}" for who in names))
    assert after.state.tasked(task) == names
