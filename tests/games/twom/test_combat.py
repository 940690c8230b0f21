"""Dara (prowess 2, empathy 4) and Ivo (1, 6) face enemy A (prowess 0). Their dice fall in that order."""

import pytest

from tests.games.twom.helpers import alone, at, levels, play, refusal
from tutor.engine import TutorError


def fight(enemies=None, weapon=None, readings=None, **state):
    changes = {"fight.enemies!": enemies} if enemies else {}
    if weapon:
        changes |= {"findings": {weapon: 1, "ammo": 3}, "group.dara.weapon": weapon}
    return at("fight", changes | state, readings)


@pytest.mark.parametrize(("weapon", "impossible"), [(None, "hatchet"), ("knife", "3"), ("pistol", "miss")])
def test_the_weapon_picks_the_die(weapon, impossible):
    with pytest.raises(TutorError, match=impossible):
        play(fight(weapon=weapon), f"attack / {impossible}")


def test_a_tokens_letter_picks_its_weapon():
    met = play(at("exploring", {"added": ["thugs"]}), "explore / stairs 1 thugs 5 c a b2").state.fight
    assert {token: enemy.weapon for token, enemy in met.enemies.items()} == {"c": "pistol", "a": "knife", "b2": "knife"}


def test_weapons_come_from_the_findings_when_out_and_from_storage_at_home():
    assert refusal(fight(storage={"hatchet": 1}), "arm who=dara weapon=hatchet") == "combat.arm"
    assert refusal(play(fight(), "arm who=dara weapon=knife"), "arm who=ivo weapon=knife") == "combat.arm"
    burgled = alone(at("first-day", {"storage.knife": 1}), "place who=dara at=outside / 5 burglar a")
    assert play(burgled, "arm who=nela weapon=knife").state.group["nela"].weapon == "knife"
    assert refusal(burgled, "flee") == "combat.no-retreat"


def test_an_enemy_dies_at_three_wounds_and_still_deals_his_own():
    two = play(fight(), "attack / 2 1 1", "keep", "hit who=a", "hit who=a")
    assert two.state.fight.enemies["a"].wounds == 2
    over = play(two, "hit who=a", "hit who=ivo")
    assert (over.state.fight, levels(over, "wounds")["ivo"], over.state.stage) == (None, 1, "exploring")


@pytest.mark.parametrize(("reading", "wounds"), [("yes", 1), ("no", 2)])
def test_splitting_one_dies_wounds(reading, wounds):
    after = play(fight(readings={"split-wounds": reading}), "attack / miss miss 2", "keep", "hit who=dara")
    assert levels(after, "wounds")["dara"] == wounds


def test_an_enemy_shot_dead_never_strikes():
    after = play(fight(weapon="pistol"), "attack / 3", "keep", "hit who=a", "hit who=a", "hit who=a")
    assert (after.state.fight, after.last.chance, after.state.findings["ammo"]) == (None, (), 2)


def test_two_firearms_fire_together():
    after = play(fight({"a": {"weapon": "pistol"}}, "pistol"), "attack / 3 2", "keep", *["hit who=a"] * 3)
    assert levels(play(after, "hit who=ivo", "hit who=ivo"), "wounds")["ivo"] == 2


@pytest.mark.parametrize(("reading", "rollers"), [("no", ["ivo"]), ("yes", ["dara", "ivo"])])
def test_whether_a_character_shot_dead_still_strikes(reading, rollers):
    start = fight({"a": {"weapon": "pistol"}}, readings={"shot-first": reading}, group={"dara": {"wounds": 3}})
    after = play(start, "attack / 2", "hit who=ivo", "hit who=dara")
    assert [die.by for die in after.state.dice] == rollers
    assert "twom.combat.death" in after.trace.rules


def test_prowess_counts_rerolls_and_the_last_roll_stands():
    rerolled = play(fight(), "attack / miss 2 miss", "reroll die=2 / miss")
    assert refusal(rerolled, "reroll die=2") == "combat.prowess"
    assert play(rerolled, "keep").state.fight.enemies["a"].wounds == 0


@pytest.mark.parametrize(("reading", "again"), [("roll", True), ("fight", False)])
def test_whether_rerolls_come_back_each_round(reading, again):
    missed = "attack / miss miss miss"
    second = play(fight(readings={"prowess-span": reading}), missed, "reroll die=2 / miss", "keep", missed)
    assert second.attempt("reroll die=2").refused != again


@pytest.mark.parametrize(
    ("rolls", "face"), [("1", "1"), ("miss 1", "1"), ("hatchet miss 2", "2"), ("miss miss miss", "miss")]
)
def test_an_enemy_with_prowess_two_rerolls_only_misses(rolls, face):
    after = play(fight({"c2": {"weapon": "knife"}}), f"attack / 1 1 {rolls}")
    assert (after.state.dice[2].face, len(after.last.chance)) == (face, 2 + len(rolls.split()))
    assert refusal(after, "reroll die=3") == "combat.enemy-reroll"


@pytest.mark.parametrize(("die", "card", "wounds"), [(1, "roadblock", 2), (1, "fever", 0), (3, "mending", 2)])
def test_a_fate_card_applies_only_if_it_shows_the_dies_colour(die, card, wounds):
    assert play(fight(), "attack / fate 1 fate", f"tempt-fate die={die} / {card}").state.dice[die - 1].wounds == wounds


def test_a_fate_face_may_be_left_as_a_miss_or_turn_on_its_roller():
    rolled = play(fight(), "attack / fate miss fate")
    assert play(rolled, "keep").state.fight.step == "ready"
    assert refusal(rolled, "tempt-fate die=2") == "combat.fate-icon"
    assert levels(play(rolled, "tempt-fate die=1 / infection", "keep", "hit who=ivo"), "wounds")["ivo"] == 1


def test_an_empty_gun_must_be_put_down():
    empty = at("fight", {"findings.pistol": 1, "group.dara.weapon": "pistol"})
    assert refusal(empty, "attack") == "combat.ammo"
    assert play(empty, "arm who=dara weapon=knife", "attack / 2").state.dice[0].weapon == "knife"


@pytest.mark.parametrize("spare", ["knife", "none"])
def test_an_enemy_out_of_ammo_changes_weapon(spare):
    assert (
        play(fight({"a": {"weapon": "pistol", "spare": spare}}), "attack / empty").state.fight.enemies["a"].weapon
        == spare
    )


def test_a_rifle_may_fire_twice_and_an_enemys_always_does():
    twice = play(fight(weapon="rifle"), "arm who=dara weapon=rifle shots=2", "attack / 2 2").state
    assert (len(twice.dice), twice.findings["ammo"]) == (2, 1)
    assert len(play(fight(weapon="rifle"), "attack / 2").state.dice) == 1
    assert len(play(fight({"a": {"weapon": "rifle"}}), "attack / 2 2").state.dice) == 2


def test_only_a_weapons_own_icon_kills_at_once():
    assert play(fight(weapon="hatchet"), "attack / hatchet miss miss", "keep", "hit who=a").state.fight is None
    assert play(fight(weapon="knife"), "attack / hatchet miss miss", "keep").state.fight.enemies["a"].wounds == 0
    assert play(fight({"a": {"weapon": "shotgun"}}), "attack / shotgun", "hit who=ivo").state.lost == ("ivo",)


def test_fleeing_costs_a_backstab_and_the_rest_of_the_night_but_not_the_haul():
    running = play(fight(), "flee / 1")
    assert refusal(running, "hit who=a") == "combat.backstab"
    after = play(running, "hit who=ivo").state
    assert (after.stage, after.unknown, after.findings) == ("haul", 0, {"knife": 1, "canned-food": 1})
    assert refusal(play(fight(), "attack / 1 1 1"), "flee") == "combat.flee"


def test_a_backstab_from_hiding_is_unanswered_and_then_the_fight_begins():
    hidden = play(at("exploring"), "explore / alcove", "choose option=strike / a", "attack / 1 miss")
    assert [die.by for die in hidden.state.dice] == ["ivo", "nela"]
    assert [die.by for die in play(hidden, "keep", "hit who=a", "attack / 2").state.dice] == ["a"]


@pytest.mark.parametrize(
    ("changes", "readings", "rolls", "misery"),
    [
        ({"thugs": True}, {}, "", [0, 0, 0]),
        ({}, {}, "6", [0, 1, 0]),
        ({}, {"remorse-who": "group"}, "6", [0, 1, 1]),
        ({"kills": 1}, {}, "6 4", [1, 2, 0]),
        ({"kills": 1}, {"remorse-count": "fight"}, "6", [0, 1, 0]),
    ],
)
def test_remorse(changes, readings, rolls, misery):
    start = at("fight", {"fight": {"thugs": False, "enemies.a.wounds": 2} | changes}, readings)
    assert (
        list(levels(play(start, "attack / 1 miss miss", "keep", f"hit who=a / {rolls}"), "misery").values()) == misery
    )


def test_the_holder_of_an_empty_gun_goes_unarmed_only_if_no_weapon_is_free():
    empty = at("fight", {"findings.pistol": 1, "group.dara.weapon": "pistol"})
    assert refusal(empty, "arm who=dara weapon=none") == "combat.ammo"
    assert play(empty, "arm who=ivo weapon=knife", "arm who=dara weapon=none").state.group["dara"].weapon == "none"


def test_special_faces_stand_and_the_trace_says_that_this_is_assumed():
    enemy = play(fight({"b": {"weapon": "knife"}}), "attack / miss miss fate")
    assert (enemy.state.dice[2].face, "twom.combat.special-faces" in enemy.trace.rules) == ("fate", True)
    own = play(fight(weapon="pistol"), "attack / empty", "keep")
    assert (own.state.group["dara"].weapon, "twom.combat.special-faces" in own.trace.rules) == ("pistol", True)


def test_sparing_the_group_remorse_cites_the_assumption():
    killed = play(fight({"a": {"wounds": 2}}), "attack / 1 miss miss", "keep", "hit who=a")
    assert (killed.last.chance, "twom.combat.intruders" in killed.trace.rules) == ((), True)


def test_a_rifle_that_runs_dry_on_both_dice_costs_only_the_rifle():
    dry = play(fight({"a": {"weapon": "rifle", "spare": "pistol"}}), "attack / empty empty")
    assert dry.state.fight.enemies["a"].weapon == "pistol"


def test_a_loaded_gun_may_be_put_down_for_bare_hands():
    assert play(fight(weapon="pistol"), "arm who=dara weapon=none").state.group["dara"].weapon == "none"


def test_the_players_share_their_wounds_among_the_enemies():
    after = play(fight({"a": {}, "b2": {}}), "attack / 2 miss miss miss", "keep", "hit who=b2", "hit who=a")
    assert [enemy.wounds for enemy in after.state.fight.enemies.values()] == [1, 1]


def test_an_enemy_who_survives_the_shot_strikes_after_it():
    after = play(fight(weapon="pistol"), "attack / 2", "keep", "hit who=a", "hit who=a / 1 1")
    assert [die.by for die in after.state.dice] == ["ivo", "a"]


def test_only_a_shotgun_kills_on_the_shotgun_icon():
    assert play(fight(weapon="shotgun"), "attack / shotgun", "keep", "hit who=a").state.fight is None
    assert play(fight(weapon="pistol"), "attack / shotgun", "keep / miss miss").state.fight.enemies["a"].wounds == 0


def test_two_shots_need_two_ammo():
    rifle = at("fight", {"findings": {"rifle": 1, "ammo": 1}})
    assert refusal(rifle, "arm who=dara weapon=rifle shots=2") == "combat.ammo"
    assert "ammo" not in play(rifle, "arm who=dara weapon=rifle", "attack / 2").state.findings


def test_the_group_may_flee_before_a_later_round():
    second = play(fight(), "attack / miss miss miss", "keep")
    assert play(second, "flee / miss").state.stage == "haul"
