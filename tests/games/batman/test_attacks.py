import pytest

from tests.games.batman.helpers import alone, among, at, cubes, play, reading, refusal

BRAWL = at("brawl")
ARMED = at("brawl", {"heroes.batman.equipment": ["baton"]})
PUNCH = "melee figure=batman foe=thug-1 cubes="


def hits(position):
    return (position.state.roll or position.state.last).hits


def under_attack(**batman):
    """A thug is activated beside Batman, and the villain has no cubes left for rerolls."""
    changes = {"figures.thug-1": "crossing", "villain": {"reserve": 1, "fatigue": 11}, "heroes.batman": batman}
    return play(at("gang", changes), "activate tile=thug")


def test_cubes_go_to_the_space_and_each_rolls_a_die_beside_the_weapons():
    after = play(ARMED, PUNCH + "2")
    assert cubes(after) == (4, 2, 4, 0)
    assert [die.colour for die in after.state.roll.dice] == ["orange", "orange", "red"]


def test_only_the_reserve_can_be_spent_and_the_limit_covers_every_use():
    assert refusal(at("brawl", {"heroes.batman": {"reserve": 1, "fatigue": 9}}), PUNCH + "2") == ["energy.spend"]
    missed = play(BRAWL, (PUNCH + "3", 0, 0, 0), "keep")
    assert refusal(missed, PUNCH + "2") == ["energy.exertion"]
    assert cubes(play(missed, "ranged figure=batman foe=thug-1 cubes=2"))[1] == 5


def test_melee_needs_the_same_area_or_a_full_one_in_sight():
    assert refusal(BRAWL, "melee figure=batman foe=brute-1 cubes=1") == ["melee.target"]
    pier = among(alone("lookout", "batman", "pier"), thug_1="boat")
    assert refusal(pier, PUNCH + "1") == ["melee.target"]
    assert play(among(pier, thug_2="boat"), PUNCH + "1").state.figures["batman"] == "pier"
    behind_crates = among(alone("lookout", "batman", "quay"), thug_1="pier").with_figures(
        {"maps.lookout.areas.pier.limit": 1}
    )
    assert refusal(behind_crates, PUNCH + "1") == ["melee.full-area"]


def test_free_rerolls_are_for_marked_dice_and_come_before_paid_ones():
    rolled = play(ARMED, (PUNCH + "1", 0, 0))
    assert refusal(rolled, "pick die=1") == ["dice.free-reroll"]
    freed = play(rolled, "pick die=2", ("reroll", 1))
    assert cubes(freed) == (5, 1, 4, 0)
    paid = play(freed, "pick die=1", "pick die=2", ("reroll", 2, 3))
    assert (hits(paid), paid.state.heroes["batman"].spaces["reroll"]) == (5, 2)
    assert refusal(paid, "pick die=1") == ["dice.paid-reroll"]


def test_the_defender_decides_after_the_total_is_final():
    rolled = play(at("brawl", villain={"reserve": 2, "fatigue": 10}), (PUNCH + "2", 2, 0))
    assert refusal(rolled, "defend cubes=1") == ["attack.order"]
    final = play(rolled, "keep")
    assert refusal(final, "pick die=2") == ["dice.successes"]
    assert "thug-1" in play(final, ("defend cubes=1", 1), "keep").state.figures
    assert "thug-1" not in play(final, ("defend cubes=1", 0), "keep").state.figures


def test_wounds_are_successes_less_the_fixed_defence_and_add_up_to_life():
    viper = among(at("yard"), viper="car-park")
    blow = "melee figure=batman foe=viper cubes=2"
    assert play(viper, (blow, 1, 0), "keep").state.wounds == {}
    assert play(viper, (blow, 2, 2), "keep", (blow, 2, 1), "keep").state.wounds == {"viper": 2 + 1}
    dying = at("yard", {"figures.viper": "car-park", "wounds": {"viper": 4}})
    assert "viper" not in play(dying, (blow, 2, 2), "keep").state.figures


@pytest.mark.parametrize(
    ("here", "there", "dice"), [("water-tower", "alley", 2), ("alley", "water-tower", 1), ("alley", "rubble", 1)]
)
def test_only_shooting_down_adds_a_die(here, there, dice):
    shot = play(among(alone("yard", "batman", here), thug_1=there), "ranged figure=batman foe=thug-1 cubes=1")
    assert [die.colour for die in shot.state.roll.dice] == ["orange", "yellow"][:dice]


def test_menace_hinders_shots_and_not_melee():
    dock = among(alone("yard", "batman", "dock"), thug_1="dock", hound_1="dock", robin="dock")
    assert hits(play(dock, ("ranged figure=batman foe=thug-1 cubes=2", 2, 2), "keep")) == 4 - (1 + 2 - 1)
    assert hits(play(dock, (PUNCH + "2", 2, 2), "keep")) == 4


def test_smoke_counts_on_the_line_and_at_both_ends():
    smoky = at("yard", {"figures.thug-1": "dock", "smoke": {"car-park": 1, "crossing": 2, "dock": 1, "gate": 1}})
    assert hits(play(smoky, ("ranged figure=batman foe=thug-1 cubes=3", 2, 2, 2), "keep")) == 6 - 4


@pytest.mark.parametrize(("face", "total"), [(0, 0), (1, 2)])
def test_martial_arts_needs_a_success(face, total):
    start = among(alone("yard", "catwoman", "dock"), thug_1="dock")
    assert hits(play(start, ("melee figure=catwoman foe=thug-1 cubes=1", face), "keep")) == total


def test_a_hero_rolls_automatic_defence_and_may_buy_more_even_at_rest():
    assert cubes(play(under_attack(reserve=0, fatigue=10), ("melee figure=thug-1 foe=batman", 2, 1, 1)))[3] == 2
    attacked = play(under_attack(stance="resting"), ("melee figure=thug-1 foe=batman", 2, 1))
    assert refusal(attacked, "defend cubes=5") == ["energy.exertion"]
    assert cubes(play(attacked, ("defend cubes=1", 1, 0), "pick die=2", ("reroll", 2))) == (4, 2, 4, 0)


def test_wounds_take_fatigue_then_spaces_then_reserve():
    attacked = play(under_attack(reserve=4, fatigue=1, wounds=5), ("melee figure=thug-1 foe=batman", 2, 1))
    assert cubes(play(attacked, ("defend cubes=1", 0, 0), "keep")) == (2, 0, 0, 8)


@pytest.mark.parametrize(("block", "wounds"), [(2, 0), (1, 1 + 2)])
def test_poison_adds_wounds_only_past_the_defence(block, wounds):
    changes = {
        "figures.viper": "crossing",
        "river": ["viper"],
        "villain": {"reserve": 1, "fatigue": 11},
        "heroes.batman": {"reserve": 0, "fatigue": 10},
    }
    assert (
        cubes(play(at("gang", changes), "activate tile=viper", ("melee figure=viper foe=batman", 1, 1, block)))[3]
        == wounds
    )


def test_a_hero_with_every_cube_in_wounds_must_rest():
    start = under_attack(reserve=0, fatigue=2, wounds=8)
    assert not play(start, ("melee figure=thug-1 foe=batman", 1, 0, 0)).state.heroes["batman"].down
    down = play(start, ("melee figure=thug-1 foe=batman", 2, 2, 0), "done", "end-turn")
    assert refusal(down, "declare hero=batman stance=active") == ["neutral.hero"]
    rested = play(down, "declare hero=batman stance=resting")
    assert cubes(rested) == (0, 0, 5, 5)
    recovered = play(rested, "end-turn", "end-turn", "declare hero=batman stance=active")
    assert not recovered.state.heroes["batman"].dazed


@pytest.mark.parametrize(("dazed", "wounds"), [(False, 1), (True, 2)])
def test_a_recovering_hero_has_no_skills(dazed, wounds):
    catwoman = {"fatigue": 9, "stance": "resting", "dazed": dazed}
    changes = {
        "figures!": {"catwoman": "dock", "thug-1": "dock"},
        "heroes!": {"catwoman": catwoman},
        "villain": {"reserve": 1, "fatigue": 11},
    }
    after = play(at("gang", changes), "activate tile=thug", ("melee figure=thug-1 foe=catwoman", 1, 1, 0))
    assert cubes(after, "catwoman")[3] == wounds


def test_a_recovering_hero_keeps_traits():
    changes = {
        "map": "harbour",
        "mission": "harbour",
        "phase": "hero-start",
        "effects": ["fumes", "aid"],
        "figures.batman": "boiler",
    }
    start = at("yard", changes, {"heroes.batman": {"stance": "undeclared", "dazed": True}})
    assert cubes(play(start, "resolve effect=aid"))[3] == 0


def test_whether_a_die_is_rerolled_twice():
    actions = (PUNCH + "1", 0, 0), "pick die=2", ("reroll", 0)
    assert play(ARMED, *actions, "pick die=2").state.roll.picked == (2,)
    assert refusal(play(reading(ARMED, "reroll-twice", "once"), *actions), "pick die=2") == ["dice.paid-reroll"]


def test_which_space_takes_paid_rerolls():
    own = reading(BRAWL, "reroll-limit", "action")
    assert play(own, PUNCH + "3", "pick die=1", "reroll").state.heroes["batman"].spaces == {"melee": 4}
    assert refusal(play(own, PUNCH + "4"), "pick die=1") == ["energy.exertion"]
    assert play(BRAWL, PUNCH + "4", "pick die=1", "reroll").state.heroes["batman"].spaces == {"melee": 4, "reroll": 1}


def test_whether_weapon_dice_alone_may_attack():
    assert refusal(ARMED, PUNCH + "0") == ["dice.pool"]
    assert len(play(reading(ARMED, "zero-cubes", "yes"), PUNCH + "0").state.roll.dice) == 1
    assert refusal(reading(BRAWL, "zero-cubes", "yes"), PUNCH + "0") == ["dice.pool"]


def test_a_shot_with_no_weapon_says_that_it_is_assumed():
    shot = "ranged figure=batman foe=brute-1 cubes=1"
    assert "batman.ranged.unarmed" in play(BRAWL, shot).trace.rules
    assert "batman.ranged.unarmed" not in play(at("brawl", {"heroes.batman.gadgets": ["batarang"]}), shot).trace.rules


def test_a_neutralized_hero_still_hinders_and_has_no_more_to_lose():
    down = under_attack(reserve=0, fatigue=0, wounds=10, down=True)
    cost, trace = down.fact("cost", "thug-1", "dock")
    assert (cost, "batman.neutral.hero-stays" in trace.rules) == (1 + 1, True)
    again = play(down, ("melee figure=thug-1 foe=batman", 2, 2, 0))
    assert cubes(again) == (0, 0, 0, 10)
    assert "already neutralized" in again.trace.steps[-1].text("en")


def test_a_full_area_is_judged_by_the_attackers_size_and_must_be_next_door():
    assert refusal(
        among(alone("lookout", "batman", "fountain"), croc="boat"), "melee figure=batman foe=croc cubes=1"
    ) == ["melee.target"]
    changes = {
        "phase": "villain",
        "figures": {"batman": "boat", "croc": "pier", "thug-1": "pier"},
        "river": ["croc", "thug"],
        "villain": {"reserve": 2, "fatigue": 10},
    }
    pier = at("lookout", changes)  # the boat takes 2, and Batman is 1 of them
    assert play(pier, "activate tile=croc", "melee figure=croc foe=batman form=crush").state.roll.target == "batman"
    assert refusal(play(pier, "activate tile=thug"), "melee figure=thug-1 foe=batman") == ["melee.target"]


def test_the_reroll_space_counts_earlier_rerolls_against_its_limit():
    start = at("brawl", {"heroes.batman": {"reserve": 5, "fatigue": 2, "spaces": {"reroll": 3}}})
    one = play(start, (PUNCH + "2", 0, 0), "pick die=1")
    assert refusal(one, "pick die=2") == ["energy.exertion"]
    assert play(one, "reroll").state.heroes["batman"].spaces["reroll"] == 4


def test_a_free_reroll_left_out_of_the_batch_is_lost():
    start = at("gang", {"figures.croc": "crossing", "river": ["croc"], "villain": {"reserve": 2, "fatigue": 10}})
    first = play(start, "activate tile=croc", ("melee figure=croc foe=batman form=crush", 0, 0), "pick die=1", "reroll")
    assert first.state.villain.reserve == 1
    assert play(first, "pick die=2", "reroll").state.villain.reserve == 0


def test_only_enemies_beside_the_shooter_hinder():
    far = among(alone("yard", "batman", "dock"), thug_1="crossing", hound_1="crossing")
    shot = "ranged figure=batman foe=thug-1 cubes=1", 2
    assert hits(play(far, shot, "keep")) == 2
    assert hits(play(among(far, thug_2="dock"), shot, "keep")) == 2 - 1


def test_melee_from_above_adds_no_die():
    above = among(alone("lookout", "batman", "kiosk"), thug_1="fountain")
    assert len(play(above.with_figures({"maps.lookout.areas.fountain.limit": 1}), PUNCH + "1").state.roll.dice) == 1
