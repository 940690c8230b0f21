from dataclasses import replace

import pytest

import tutor
from tests.games.batman.helpers import among, at, cost, cubes, play
from tutor.uses.lab.why_not import what_would_work


def edited(position, **values):
    for key, value in values.items():
        edit = next(each for each in position.edits() if each.dial.key == key)
        position = position.edited(edit, str(value))
    return position


def broken(position):
    return [rule.removeprefix("batman.") for rule in position.violations().rules]


def test_map_edits_change_costs_and_sight_and_survive_a_code():
    walled = edited(at("yard"), **{"area.car-park.terrain": 2, "area.car-park.car-park/crossing.kind": "wall"})
    assert cost(walled, "batman", "crossing") == (1 + 2) + (1 + 1)
    assert not walled.fact("sight", "car-park", "dock")[0]
    lettered = edited(walled, **{"area.car-park.letters": "B", "area.dock.letters": "b, c"})
    assert tutor.from_code(lettered.code).fact("sight", "car-park", "dock")[0]
    assert cost(edited(at("yard"), **{"area.car-park.leap": "street"}), "batman", "street") == 2


def test_pieces_are_added_moved_and_removed():
    added = edited(at("yard"), **{"area.dock.add": "croc", "area.gate.add": "robin", "figure.croc.area": "street"})
    assert (added.state.figures, added.state.river) == (
        {"batman": "car-park", "croc": "street", "robin": "gate"},
        ("croc",),
    )
    assert edited(added, **{"figure.robin.area": "-"}).state.heroes.keys() == {"batman"}


def test_setting_cubes_keeps_their_number():
    assert cubes(edited(at("yard"), **{"figure.batman.wounds": 5})) == (5, 0, 0, 5)
    assert cubes(edited(at("yard"), **{"figure.batman.melee": 3, "figure.batman.reserve": 1})) == (1, 3, 6, 0)


@pytest.mark.parametrize(
    ("key", "value", "rule"),
    [
        ("area.crossing.limit", 2, "move.occupation"),
        ("figure.batman.melee", 5, "energy.exertion"),
        ("figure.thug-1.wounds", 1, "neutral.figure"),
        ("figure.batman.dazed", "yes", "neutral.hero"),
    ],
)
def test_an_impossible_edit_is_flagged_with_its_rule(key, value, rule):
    assert broken(edited(at("brawl"), **{key: value})) == [rule]


def test_every_edit_leaves_a_position_that_can_be_drawn():
    position = play(at("brawl", items={"baton": "dock"}), "melee figure=batman foe=thug-1 cubes=2")
    for edit in position.edits():
        dial = edit.dial
        if edit.about in (None, "area:crossing") or not edit.about.startswith("area:"):
            value = {"number": str(dial.high), "switch": "no" if dial.on else "yes", "text": "z"}.get(dial.kind)
            after = position.edited(edit, value or dial.choices[-1][0])
            after.violations()
            assert after.choices
            assert after.display().scene


def test_another_map_is_not_offered_as_a_small_change():
    position = among(at("lookout", river=["thug"]), thug_1="office")
    refusal = position.attempt("ranged figure=batman foe=thug-1 cubes=1")
    found = what_would_work(refusal, most=8)
    assert refusal.refused and found
    assert {each.position.state.map for each in found} == {"lookout"}


def test_batgirl_takes_batmans_place_or_joins_him():
    swapped = edited(at("yard"), **{"figure.batman.hero": "batgirl"})
    assert (swapped.state.figures, cubes(swapped, "batgirl"), broken(swapped)) == (
        {"batgirl": "car-park"},
        (10, 0, 0, 0),
        [],
    )
    assert edited(at("yard"), **{"area.dock.add": "batgirl"}).state.heroes.keys() == {"batman", "batgirl"}


def test_tokens_and_skills_change_a_cost():
    frozen = edited(at("yard"), **{"area.car-park.frost-tokens": 3, "figure.batman.mobility": 1})
    assert cost(frozen, "batman", "alley") == 1 + 3 - 1
    assert cost(edited(frozen, **{"frost.car-park.tokens": 2, "figure.batman.mobility": 0}), "batman", "alley") == 1 + 2
    assert edited(frozen, **{"table.map": "roofs"}).state.frost == {}


def test_a_changed_area_leaves_the_rest_of_the_box_as_it_was_and_is_still_checked():
    start = tutor.load("batman").position("rooftop")
    name, before = start.state.map, start.referee().box.maps
    area = next(iter(before[name].areas))
    after = start.with_figures({f"maps.{name}.areas.{area}.terrain": 7}).referee().box.maps
    areas = before[name].areas.set(area, replace(before[name].areas[area], terrain=7))
    assert after == before.set(name, replace(before[name], areas=areas))
    with pytest.raises(tutor.TutorError, match="terrain"):
        start.with_figures({f"maps.{name}.areas.{area}.terrain": 10})


def test_a_move_that_is_too_far_consults_the_map_but_not_the_dice():
    start = tutor.load("batman").position("rooftop")
    consulted = start.parts_consulted(start.action("move figure=catwoman to=scrapyard"))
    assert {"maps", "heroes"} <= consulted and "dice" not in consulted
