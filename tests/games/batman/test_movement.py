import pytest

import tutor
from tests.games.batman.helpers import GAME, alone, among, at, cost, cubes, play, reading, refusal
from tutor.engine import Focus

CROWD = among(alone("yard", "batman", "rubble", reserve=3, fatigue=7), thug_1="rubble", thug_2="rubble")


def test_only_the_area_left_counts():
    assert cost(CROWD, "batman", "alley") == 1 + 2 + 1
    assert cost(among(alone("yard", "batman", "alley"), thug_1="rubble", thug_2="rubble"), "batman", "rubble") == 1


def test_a_refused_move_is_added_up_term_by_term():
    with pytest.raises(tutor.IllegalAction) as refused:
        CROWD.play("move figure=batman to=rooftop")
    assert refused.value.rule == "batman.move.cubes"
    assert [row.number for row in refused.value.trace.rows()][1:] == ["1", "+2", "+1", "+2", "=6"]


def test_movement_is_hindered_by_size_and_not_menace():
    street = alone("yard", "batman", "street")
    assert cost(among(street, hound_1="street"), "batman", "gate") == 1 + 1
    assert cost(among(street, croc="street"), "batman", "gate") == 1 + 2


def test_allies_cancel_hindering_but_give_no_discount():
    assert cost(among(CROWD, robin="rubble"), "batman", "alley") == 1 + 1 + 1
    friends = among(alone("yard", "batman", "street"), thug_1="street", robin="street", catwoman="street")
    assert cost(friends, "batman", "gate") == 1


def test_the_bonus_comes_first_then_leftovers_then_cubes():
    first = play(at("yard"), "move figure=batman to=crossing")
    assert (cubes(first), first.state.points["batman"]) == ((6, 0, 4, 0), 1)
    assert cubes(play(first, "move figure=batman to=warehouse")) == (4, 2, 4, 0)


def test_an_attack_loses_the_leftover_and_the_bonus_does_not_return():
    start = among(at("yard"), thug_1="crossing")
    after = play(start, "move figure=batman to=crossing", ("melee figure=batman foe=thug-1 cubes=1", 2), "keep")
    assert play(after, "move figure=batman to=dock").state.heroes["batman"].spaces["move"] == 1


def test_the_move_space_has_a_limit():
    assert cost(at("yard"), "batman", "water-tower") == 1 + 4 + 3
    assert refusal(at("yard"), "move figure=batman to=water-tower") == ["move.cubes", "energy.exertion"]


def test_a_skill_and_a_mission_rule_add_points_and_robin_gets_two_a_cube():
    robin = alone("yard", "robin", "car-park")
    assert robin.fact("points", "robin")[0] == 2 + 1
    assert cubes(play(robin, "move figure=robin to=rooftop"), "robin") == (4, 1, 4, 0)
    assert at("museum", mission="leak").fact("points", "batman")[0] == 2 + 1


def test_climbs_cost_the_same_both_ways_and_jumps_add_their_level():
    assert cost(at("roofs"), "batman", "roof") == 1 + 2
    roof = alone("roofs", "batman", "roof")
    assert cost(roof, "batman", "yard", "careful") == 1 + 2
    assert cost(roof, "batman", "chimneys") == 1 + 1


def test_a_fall_is_cheap_hurts_and_can_be_avoided():
    roof = alone("roofs", "batman", "roof")
    assert cubes(play(roof, ("move figure=batman to=yard", 2, 1))) == (6, 0, 1, 3)
    assert cubes(play(roof, "move figure=batman to=yard careful=yes")) == (5, 1, 4, 0)
    labels = [str(roof.label(each)) for each in roof.legal_actions() if each.matches("move to=street")]
    assert labels == ["Batman: move to the Street, with a fall", "Batman: move to the Street the safe way"]


def test_a_move_stops_when_a_fall_takes_the_cubes_for_the_rest():
    roof = alone("roofs", "batman", "roof", reserve=2, fatigue=0, wounds=8)
    after = play(roof, ("move figure=batman to=shed", 1, 1))
    assert (after.state.figures["batman"], after.state.heroes["batman"].down) == ("vents", True)


def test_parkour_takes_off_levels_and_fall_wounds():
    assert cost(alone("roofs", "catwoman", "yard"), "catwoman", "chimneys") == (1 + 1) + 1
    fallen = play(alone("roofs", "catwoman", "roof"), ("move figure=catwoman to=yard", 2, 1))
    assert fallen.state.heroes["catwoman"].wounds == 2


def test_gas_applies_on_the_way_through_unless_immune():
    assert play(alone("roofs", "robin", "street"), "move figure=robin to=shed").state.heroes["robin"].wounds == 1
    assert cubes(play(alone("roofs", "batman", "street"), "move figure=batman to=shed"))[3] == 0


def test_an_area_that_is_cut_off_names_what_bars_it():
    walled = alone("yard", "batman", "street").with_figures({"maps.yard.borders.gate/warehouse.kind": "wall"})
    (refused,) = walled.attempt("move figure=batman to=warehouse").trace
    assert refused.steps[0].text("en") == "A wall stands between the Street and the Warehouse."
    assert all(each.about[0] in walled.display("board").scene.ids() for each in refused.steps)


def test_a_full_area_on_the_only_way_is_named():
    crowded = among(alone("yard", "batman", "street"), thug_1="gate").with_figures({"maps.yard.areas.gate.limit": 1})
    (refused,) = crowded.attempt("move figure=batman to=warehouse").trace
    assert [each.about[0] for each in refused.steps] == ["area:gate"]


def test_a_full_area_and_a_wall_bar_the_way():
    chimneys = alone("roofs", "batman", "chimneys")
    assert refusal(among(chimneys, croc="loft"), "move figure=batman to=loft") == ["move.occupation"]
    assert play(among(chimneys, thug_1="loft"), "move figure=batman to=loft").state.figures["batman"] == "loft"
    assert cost(alone("yard", "batman", "street"), "batman", "warehouse") == 2


def test_mission_beats_trait_beats_skill_beats_rule():
    hall = alone("museum", "catwoman", "hall")
    assert cost(among(hall, thug_1="hall"), "catwoman", "lobby") == 1
    assert cost(among(hall, croc="hall"), "catwoman", "lobby") == 1 + 2
    leak = at("museum", {"mission": "leak", "figures.batman": "lobby"})
    assert cubes(play(leak, "move figure=batman to=boiler"))[3] == 1


@pytest.mark.parametrize(("name", "spent"), [("any", 1), ("own", 0)])
def test_whether_another_heros_action_ends_a_move(name, spent):
    start = reading(among(at("yard"), robin="dock"), "move-ends", name)
    after = play(start, "move figure=batman to=crossing", "move figure=robin to=gate", "move figure=batman to=dock")
    assert cubes(after)[1] == spent


@pytest.mark.parametrize(("name", "wounds"), [("both", 2), ("fall", 1)])
def test_whether_a_fall_also_triggers_the_area(name, wounds):
    start = reading(alone("roofs", "robin", "chimneys"), "fall-effects", name)
    assert cubes(play(start, ("move figure=robin to=vents", 1, 0)), "robin")[3] == wounds


@pytest.mark.parametrize(("name", "wounds"), [("no", 3), ("yes", 1)])
def test_whether_a_fall_is_defended(name, wounds):
    start = reading(alone("roofs", "batman", "roof", reserve=0, fatigue=10), "fall-defence", name)
    assert cubes(play(start, ("move figure=batman to=yard", 2, 1, 2)))[3] == wounds


def test_rooftop_has_a_hero_who_can_still_move_on_thirty_areas_of_three_heights():
    position = GAME.position("rooftop")
    assert any(action.matches("move figure=batman") for action in position.legal_actions())
    areas = position.referee().box.maps["harbour"].areas
    assert (len(areas), {area.height for area in areas.values()}) == (30, {0, 1, 2})


def test_the_view_numbers_every_area_and_draws_the_path():
    shown = CROWD.display("movement", Focus(("area:rooftop",)))
    numbers = sorted(label.text("en") for label in shown.scene.labels if label.text("en").isdecimal())
    assert numbers == ["4", "4", "4", "4", "5", "5", "6", "6", "9"]
    assert shown.good is False
    assert "path" in shown.scene.ids()


def test_the_bonus_waits_for_the_first_move_and_returns_next_turn():
    fought = play(among(at("yard"), thug_1="car-park"), ("melee figure=batman foe=thug-1 cubes=1", 0), "keep")
    assert fought.fact("points", "batman")[0] == 2
    moved = play(at("yard"), "move figure=batman to=dock")
    assert moved.fact("points", "batman")[0] == 0
    assert play(moved, "end-turn", "end-turn", "declare hero=batman stance=active").fact("points", "batman")[0] == 2


def test_a_move_needs_no_cube_while_the_bonus_lasts():
    spent = alone("yard", "batman", "car-park", reserve=0, fatigue=10)
    assert refusal(play(spent, "move figure=batman to=dock"), "move figure=batman to=gate") == ["move.cubes"]


def test_a_jump_is_hindered_like_a_simple_move():
    assert cost(among(alone("roofs", "batman", "roof"), thug_1="roof"), "batman", "chimneys") == 1 + 1 + 1
