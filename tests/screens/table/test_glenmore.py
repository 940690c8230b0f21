"""A lead of 1, 2, 3, 4 or 5 scores 1, 2, 3, 5 or 8. A tile over the smallest territory costs 3, and a coin scores 1."""

import pytest

from tests.screens.table.tables import at, offers, playing, press, standings, verdict, words

pytestmark = pytest.mark.usefixtures("app")


def test_a_whole_game_touches_only_what_changed():
    app = press(
        playing("glenmore"), "way:next", "dial:landmarks-1-red=1", "way:next", "dial:whisky-1-blue=2", "way:next*3"
    )
    assert verdict(app) == "Take your points: Ann +1, Bo +2 and Cy 0. Lay out stack B's landmark cards."
    press(app, "way:next*2", "dial:whisky-2-blue:more*2", "way:next*2", "dial:castle-2-green=3", "way:next")
    assert verdict(app) == "Take your points: Ann +1, Bo +5 and Cy +3. Lay out stack C's landmark cards."
    press(app, "way:next*5")
    assert standings(app) == f"Ann {1 + 1 + 1}, Bo {2 + 5 + 5}, Cy {0 + 3 + 3}"
    press(app, "way:next", "dial:points-red=30", "dial:points-green=25", "way:next*5", "dial:size-red=17", "way:next")
    press(app, "dial:coins-green=4", "way:next", "dial:bonus-blue=6", "way:next")
    assert standings(app) == f"Ann {30 + 1 - 2 * 3}, Bo {12 + 5 + 6}, Cy {25 + 3 + 4}"
    assert verdict(app) == "Cy wins with 32 points."
    assert "Finished Cy wins with 32 points. Ann, Bo, Cy" in words(press(app, "games"))


def test_the_final_scoring_alone_asks_for_resources_only_in_a_tie():
    app = press(playing("glenmore"), "way:final-alone", "dial:points-red=40", "dial:points-blue=40")
    press(app, "dial:fourth-added=yes", "way:next*4")
    assert offers(app, "dial:resources-blue") and not offers(app, "dial:resources-green")
    assert (
        verdict(press(app, "dial:resources-blue=1", "way:next")) == "Bo wins a tie at 40 points, with more resources."
    )
    assert verdict(press(app, "way:back*2", "dial:bonus-red=1", "way:next")) == "Ann wins with 41 points."


def test_the_chronicles_that_score_have_their_steps():
    app = press(playing("glenmore", "boat", "haggis", "tome", "mob"), "way:final-alone", "way:next*5")
    press(app, "dial:haggis-4-red=2", "dial:haggis-sum-4-red=5", "way:next*2")
    press(
        app, "dial:coins-red=3", "dial:coins-blue=9", "dial:x-blue=yes", "way:next*2", "dial:tome-green=2", "way:next"
    )
    press(app, "dial:mob-green-penalty=4", "dial:mob-green-won=1", "way:next")
    assert standings(app) == f"Ann {2 * 5 + 3}, Bo 0, Cy {2 - 4 + 1}"


def test_a_lead_past_the_table_has_a_badge():
    app = press(playing("glenmore"), "way:next", "dial:landmarks-1-red=5")
    assert not offers(app, "badge")
    assert app.game.rules.ruling("big-lead").question("en") in words(press(app, "dial:landmarks-1-red=6", "badge"))


def test_a_result_that_goes_against_the_owners_rulebook_says_so():
    app = press(playing("glenmore"), "way:next")
    assert "does not follow your rulebook" not in words(app)
    press(app, "rule:1", "note:card:glenmore.score.table", "note:other", "note:says=A lead scores double.", "note:save")
    for address in (app.page.address, "/glenmore/table/pad/pad"):
        again = at(address)
        press(again, *["dial:page:scoring-1", "dial:1-red-whisky=1"] * ("pad" in address))
        assert "does not follow your rulebook" in words(again) and "A lead scores double." in words(again)
