import pytest

from tests.screens.table.tables import offers, playing, press, standings, verdict, words
from tutor.base.frozen import FrozenMap
from tutor.games import load
from tutor.uses.house import found_house

pytestmark = pytest.mark.usefixtures("app")


def test_an_attack_takes_the_tables_dice_and_leaves_its_walls_and_soldiers():
    app = press(playing("perseverance"), "way:attack", "way:military", "dial:dinosaurs=4", "dial:trap-0:blue")
    assert not offers(app, "way:column")  # its die has not been rolled
    press(app, "dial:trap-0-die:2", "dial:wall-0:green", "dial:wall-0-die:0", "dial:defender-0:red")
    assert verdict(app) == "1 dinosaur is left, and will break in. Bo's light soldier is defeated."
    assert verdict(press(app, "dial:defender-0-kind:heavy")) == "This column holds."
    said = verdict(press(app, "way:rewards"))
    assert "Ann gains 2 safeguard. Bo gains 2 valor." in said and "no breach" in said
    assert "on rewards: Ann → Bo. Ann and Bo tie for most kills" in said
    press(app, "way:next", "way:attack", "way:military", "dial:dinosaurs=3", "dial:wall-0-die:0")
    assert verdict(app) == "1 dinosaur is left, and will break in. Bo's heavy soldier is defeated."
    assert "Nobody may take a reward with a breach token" in verdict(press(app, "way:rewards", "way:next"))
    press(app, "way:next", "way:assembly", "way:next*9", "dial:influence-engineer-blue=1")
    assert verdict(app) == "Ann gains 1 follower."  # for the used trap


def test_a_breach_is_worked_out_in_place_and_the_assembly_starts_from_what_stands():
    app = press(playing("perseverance"), "way:attack", "way:military", "dial:dinosaurs=3", "way:rewards")
    press(app, "dial:tramplers=1", "dial:settled-military-blue=2", "dial:settled-military-red=1")
    assert not offers(app, "way:next")  # whose is the newest?
    # Two raptors cost everyone who has settled there a follower each, and the trampler takes one settlement.
    said = verdict(press(app, "dial:newest-0:red"))
    assert "Ann has a settlement there, and loses 2 followers. Bo has a settlement there, and loses 2" in said
    assert "Bo's, is destroyed" in said and said.count("destroyed") == 1 and "Cy" not in said and offers(app, "badge")
    press(app, "way:next", "way:next", "way:assembly", "way:next*2")
    assert "Ann with settlements: 2" in words(app) and "Bo with settlements: 0" in words(app)


def test_a_breach_does_the_damage_that_the_table_has_entered():
    found_house(load("perseverance"), "Ours").changed(components=FrozenMap({"damage": {"raptor": {"followers": 2}}}))
    app = press(playing("perseverance"), "way:attack", "way:military", "dial:dinosaurs=3", "way:rewards")
    assert f"loses {3 * 2} followers" in verdict(press(app, "dial:settled-military-blue=1"))


def test_nobody_is_asked_for_the_newest_settlement_when_all_fall():
    app = press(playing("perseverance"), "way:attack", "way:military", "dial:dinosaurs=2", "way:rewards")
    press(app, "dial:tramplers=2", "dial:settled-military-blue=1", "dial:settled-military-red=1")
    assert verdict(app).count("destroyed") == 2 and "loses" not in verdict(app) and offers(app, "way:next")


def test_settlements_and_influence_carry_over_to_the_last_assembly():
    app = press(playing("perseverance", names=("Ann", "Bo")), "way:assembly")
    press(
        app,
        "dial:settled-sustenance-blue=3",
        "dial:settled-sustenance-red=1",
        "way:next",
        "dial:placed-sustenance-red=2",
    )
    # Each of two firsts gets half of a vote for each of the four settlements.
    assert verdict(app).startswith("Ann and Bo tie for first") and "Ann gains 2 votes. Bo gains 2 votes." in verdict(
        app
    )
    assert offers(app, "badge")
    press(app, "way:next*4", "dial:payout-1=6", "way:next*2", "dial:influence-security-red=1", "dial:patrols-red=2")
    press(app, "way:next*3")
    assert standings(app) == f"Ann {6 // 2}, Bo {6 // 2 + 2 * 2}" and "influence stays" in verdict(app)
    press(app, "way:next", "way:assembly", "dial:followers-blue=20", "dial:followers-red=21", "way:next*11")
    # Bo's dice have left the zone, so Ann alone has votes.
    assert standings(app) == f"Ann {20 + 6}, Bo {21 + 2 * 2}"
    assert "Finished Ann wins with 26 followers." in words(press(app, "games"))


def test_the_payouts_keep_their_badge_until_every_one_is_typed():
    app = press(playing("perseverance"), "way:assembly", "way:next*5", "dial:held-blue=3", "dial:held-red=1")
    assert offers(press(app, "dial:payout-2=4"), "badge") and "Practice" in words(app)
    assert "Practice" not in words(press(app, "dial:payout-1=7", "dial:payout-3=2"))


def test_where_all_four_zones_must_be_full_the_attack_goes_through_all_four():
    found_house(load("perseverance"), "Ours").changed(readings=FrozenMap({"perseverance.ruling.full-area": "all"}))
    app = press(playing("perseverance"), "way:attack")
    assert "All four zones" in words(app) and not offers(app, "way:military")
    press(app, "way:sustenance")
    for onward in ("Next zone: Military", "Next zone: Expansion", "Next zone: Protection", "Play on"):
        assert onward in words(press(app, "way:rewards", "way:next"))
        press(app, "way:next")
    assert offers(app, "way:assembly")
