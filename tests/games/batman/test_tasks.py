import pytest

from tests.games.batman.helpers import alone, among, at, cubes, play, reading, refusal

DEFUSE = "manipulate figure=batman objective=bomb cubes=2"
VAULT = alone("museum", "batman", "vault")
BOILER = at("museum", {"mission": "leak", "figures": {"batman": "boiler", "hound-1": "boiler"}})


def test_a_complex_manipulation_succeeds_at_its_difficulty_after_hindering():
    assert play(VAULT, (DEFUSE, 2, 2), "keep").state.done == ("bomb",)
    assert play(among(VAULT, thug_1="vault"), (DEFUSE, 2, 2), "keep").state.done == ()
    assert play(VAULT, (DEFUSE, 2, 1), "keep", (DEFUSE, 2, 1), "keep").state.done == ()
    assert refusal(at("museum"), DEFUSE) == ["round.objective"]


def test_a_tool_adds_its_die():
    equipped = alone("museum", "batman", "vault", equipment=["toolkit"])
    assert play(equipped, (DEFUSE, 2, 1, 1), "keep").state.done == ("bomb",)


def test_an_automatic_manipulation_takes_one_cube_within_the_limit_and_is_never_hindered():
    shut = "manipulate figure=batman objective=valve cubes="
    assert play(BOILER, shut + "1").state.done == ("valve",)
    assert refusal(BOILER, shut + "2") == ["manip.automatic"]
    full = BOILER.with_figures({"heroes.batman.limits.manipulation": 0})
    assert refusal(full, shut + "1") == ["energy.exertion"]


def test_thought_works_the_same_on_its_own_space():
    office = alone("museum", "batman", "office", gadgets=["scanner"])
    after = play(office, ("think figure=batman objective=alarm cubes=1", 2), "keep")
    assert (after.state.done, after.state.heroes["batman"].spaces) == (("alarm",), {"thought": 1})
    assert refusal(office, "manipulate figure=batman objective=alarm cubes=1") == ["thought.action"]
    note = at("museum", {"mission": "leak", "figures.batman": "office"})
    assert play(note, "think figure=batman objective=note cubes=1").state.done == ("note",)


def test_the_last_objective_wins_at_once_for_either_side():
    won = play(at("museum", {"figures.batman": "vault", "done": ["alarm"]}), (DEFUSE, 2, 2), "keep")
    assert (str(won.result), won.legal_actions()) == ("The heroes win.", [])
    hacker = at(
        "museum",
        {
            "phase": "villain",
            "figures.hacker": "balcony",
            "river": ["hacker"],
            "villain": {"reserve": 1, "fatigue": 11},
        },
    )
    assert play(hacker, "activate tile=hacker", ("think figure=hacker objective=radio", 2, 1)).state.winner == "villain"


@pytest.mark.parametrize(
    ("name", "faces", "area"),
    [("partway", (2, 1), "dock"), ("partway", (1, 1), "crossing"), ("feet", (1, 1), "car-park")],
)
def test_a_throw_must_cover_its_distance_and_weight(name, faces, area):
    start = reading(at("yard", {"heroes.batman.equipment": ["toolkit"]}), "short-throw", name)
    after = play(start, "throw figure=batman item=toolkit", ("aim to=dock cubes=2", *faces), "keep")
    assert (after.state.items, after.state.heroes["batman"].equipment) == ({"toolkit": area}, ())


def test_a_throw_is_hindered_and_a_smoke_can_leaves_smoke():
    start = among(alone("yard", "batman", "car-park", equipment=["grenade"]), thug_1="car-park")
    after = play(start, "throw figure=batman item=grenade", ("aim to=dock cubes=2", 2, 1), "keep")
    assert (after.state.smoke, after.state.items) == ({"crossing": 1}, {})


def test_picking_up_takes_a_cube_in_the_same_area_and_only_by_a_hero():
    start = at("yard", items={"baton": "car-park", "shield": "dock"})
    assert cubes(play(start, "pick-up figure=batman item=baton")) == (5, 1, 4, 0)
    assert refusal(start, "pick-up figure=batman item=shield") == ["manip.pick-up"]
    thug = play(at("gang", items={"baton": "car-park"}), "activate tile=thug")
    assert refusal(thug, "pick-up figure=thug-1 item=baton") == ["asset.heroes-only"]


def test_equipment_changes_hands_in_one_area_and_gadgets_never():
    batman = alone("yard", "batman", "dock", equipment=["baton"], gadgets=["cape"])
    together = among(batman, robin="dock")
    taken = play(together, "take figure=robin item=baton other=batman")
    assert (taken.state.heroes["robin"].equipment, cubes(taken)[1], cubes(taken, "robin")[1]) == (("baton",), 0, 1)
    assert refusal(together, "give figure=batman item=cape other=robin") == ["asset.gadget-bound"]
    assert refusal(among(batman, robin="gate"), "give figure=batman item=baton other=robin") == ["manip.give"]


def test_dropping_is_free_at_any_time_and_does_not_end_a_move():
    dropped = play(at("gang", {"heroes.batman.equipment": ["baton"]}), "drop figure=batman item=baton")
    assert (cubes(dropped), dropped.state.items) == ((6, 0, 4, 0), {"baton": "crossing"})
    moving = play(
        at("yard", {"heroes.batman.equipment": ["baton"]}),
        "move figure=batman to=crossing",
        "drop figure=batman item=baton",
    )
    assert moving.state.points == {"batman": 1}


@pytest.mark.parametrize(
    ("held", "bonus"), [(["baton"], 2), (["shield"], 1), (["shield", "toolkit"], 1), (["shield", "baton"], 0)]
)
def test_the_bonus_drops_at_the_printed_figure(held, bonus):
    assert alone("yard", "catwoman", "dock", equipment=held).fact("points", "catwoman")[0] == bonus


def test_gadgets_weigh_nothing():
    laden = alone("yard", "batman", "dock", equipment=["shield"], gadgets=["grapnel", "cape"])
    assert laden.with_figures({"assets.cape.weight": 5}).fact("load", "batman")[0] == 3


def test_catwoman_carries_five_at_most():
    start = at(
        "yard",
        {"figures!": {"catwoman": "dock"}, "heroes!": {"catwoman": {"reserve": 9, "equipment": ["shield"]}}},
        items={"baton": "dock", "toolkit": "dock"},
    )
    assert refusal(play(start, "pick-up figure=catwoman item=baton"), "pick-up figure=catwoman item=toolkit") == [
        "asset.capacity"
    ]


@pytest.mark.parametrize(("held", "total"), [(["shield"], 3), (["shield", "toolkit"], 2)])
def test_martial_arts_marked_four_is_off_at_four(held, total):
    start = among(alone("yard", "catwoman", "dock", equipment=held), thug_1="dock")
    assert play(start, ("melee figure=catwoman foe=thug-1 cubes=1", 2), "keep").state.last.hits == total


def test_whether_a_tool_alone_may_try_a_complex_action():
    equipped, attempt = (
        alone("museum", "batman", "vault", equipment=["toolkit"]),
        "manipulate figure=batman objective=bomb",
    )
    assert refusal(equipped, attempt) == ["dice.pool"]
    assert [die.colour for die in play(reading(equipped, "zero-cubes", "yes"), attempt).state.roll.dice] == ["white"]


@pytest.mark.parametrize(("faces", "area"), [((2, 1), "warehouse"), ((1, 1), "gate")])
def test_a_throw_out_of_sight_goes_round_the_wall_and_says_that_it_is_assumed(faces, area):
    start = alone("yard", "batman", "street", equipment=["toolkit"])
    aimed = play(start, "throw figure=batman item=toolkit", ("aim to=warehouse cubes=2", *faces))
    assert "batman.manip.throw-path" in aimed.trace.rules
    assert play(aimed, "keep").state.items == {"toolkit": area}


def spent_thrower(*held):
    return reading(
        alone("yard", "batman", "car-park", reserve=0, fatigue=10, equipment=list(held)), "zero-cubes", "yes"
    )


def test_whether_a_tool_alone_may_throw_when_no_cube_can_be_spent():
    start, throw = spent_thrower("toolkit", "grenade"), "throw figure=batman item=grenade"
    assert [die.colour for die in play(start, throw, ("aim to=crossing cubes=0", 1)).state.last.dice] == ["white"]
    assert refusal(reading(start, "zero-cubes", "no"), throw) == ["energy.spend"]
    assert refusal(start, "throw figure=batman item=toolkit") == ["energy.spend"]
    assert refusal(spent_thrower("grenade"), throw) == ["energy.spend"]


def test_a_cubeless_throw_can_be_finished_after_dropping_the_tool():
    bare = play(spent_thrower("toolkit", "baton"), "throw figure=batman item=baton", "drop figure=batman item=toolkit")
    assert any(action.matches("aim to=dock") for action in bare.legal_actions())
    assert play(bare, "aim to=dock cubes=0").state.items["baton"] == "car-park"


def test_thought_is_hindered_when_complex_and_not_when_automatic():
    office, attempt = alone("museum", "batman", "office"), ("think figure=batman objective=alarm cubes=2", 2, 1)
    assert play(office, attempt, "keep").state.done == ("alarm",)
    assert play(among(office, thug_1="office"), attempt, "keep").state.done == ()
    note = at("museum", {"mission": "leak", "figures": {"batman": "office", "hound-1": "office"}})
    assert play(note, "think figure=batman objective=note cubes=1").state.done == ("note",)
    assert refusal(note, "think figure=batman objective=note cubes=0") == ["thought.action"]


def test_a_gift_must_fit_the_receivers_capacity():
    heroes = {"batman": {"equipment": ["baton", "toolkit"]}, "robin": {"reserve": 9, "equipment": ["shield"]}}
    start = at("yard", {"figures.robin": "car-park", "heroes": heroes})
    assert play(start, "give figure=batman item=toolkit other=robin").fact("load", "robin")[0] == 4
    assert refusal(start, "give figure=batman item=baton other=robin") == ["asset.capacity"]


def test_a_resting_hero_may_drop_but_not_throw():
    resting = alone("yard", "batman", "dock", stance="resting", equipment=["baton"])
    assert refusal(resting, "throw figure=batman item=baton") == ["turn.resting"]
    assert play(resting, "drop figure=batman item=baton").state.items == {"baton": "dock"}


def test_a_complex_manipulation_keeps_to_the_limit():
    attempt = "manipulate figure=batman objective=bomb cubes="
    assert len(play(VAULT, attempt + "4").state.roll.dice) == 4
    assert refusal(VAULT, attempt + "5") == ["energy.exertion"]
