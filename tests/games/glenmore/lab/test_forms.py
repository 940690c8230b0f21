import pytest

from tests.drawing.crowding import crowding
from tests.games.contract import assert_displays
from tests.games.glenmore.helpers import CHRONICLES, GAME
from tutor.engine import Focus


def pad(settings):
    return GAME.new().form("pad", Focus(settings={key: str(value) for key, value in settings.items()}))


def test_the_pad_adds_up_every_page():
    entered = {"players": 2, "name-red": "Ann {x}", "name-blue": "보라", "1-red-whisky": 4, "4-blue-persons": 2}
    entered |= {"end-red-play": 10, "end-red-size": 15, "end-blue-size": 13, "end-red-coins": 3}
    entered |= {"end-blue-landmarks": 6, "page": "final"}
    shown = pad(entered)
    assert [(str(meter.label), meter.value) for meter in shown.meters] == [("Ann {x}", 5 + 10 - 6 + 3), ("보라", 2 + 6)]
    assert str(shown.verdict) == "Ann {x} wins with 12 points."


def test_the_pad_counts_only_the_chosen_chronicles():
    entered = {"players": 2, "end-red-coins": 5, "boat-red": 3, "x-red": "yes", "cask.sell-red": 7, "tome-red": 2}
    entered |= {"haggis-red-3": 3, "haggis-sum-red-3": 5, "vote-1": 5, "vote-1-red": "yes", "vote-1-blue": "yes"}
    entered |= {"mob-red-penalty": 4, "mob-red-won": 6, "mob-red-left": 1}
    assert pad(entered).meters[0].value == 5
    chosen = {f"with-{name}": "yes" for name in ("boat", "cask", "haggis", "tome", "vote", "mob")}
    assert [meter.value for meter in pad(entered | chosen).meters] == [3 + 7 + 2 + 3 * 5 + 3 + (6 - 4 - 1), 3]


def test_the_pad_keeps_two_players_of_one_name_apart():
    shown = pad({"players": 2, "name-red": "Kim", "name-blue": "Kim", "page": "scoring-1"})
    assert {str(dial.group) for dial in shown.dials if dial.group} == {"Kim (Red)", "Kim (Blue)"}


def test_every_page_of_the_pad_reads_and_cites_real_rules_with_every_dial_turned_up():
    settings = {f"with-{name}": "yes" for name in CHRONICLES}
    pages = dict(pad(settings).dials[0].choices)
    assert len(pages) == 1 + 4 + 6 + 1
    for page in pages:
        dials = pad(settings | {"page": page}).dials
        settings |= {dial.key: dial.high for dial in dials if dial.kind == "number"}
        settings |= {dial.key: "yes" for dial in dials if dial.kind == "switch"}
        assert_displays(shown := pad(settings | {"page": page}))
        cited = [inner.rule for step in shown.steps for inner in step.walk()]
        assert bool(cited) == (page != "table") and all(rule in GAME.rules for rule in cited)


def test_the_pad_names_no_winner_until_every_territory_is_entered():
    shown = pad({"players": 2, "end-red-size": 15, "page": "final"})
    assert [meter.value for meter in shown.meters] == [0, 0] and "Enter" in str(shown.verdict)


@pytest.mark.parametrize("typed", ["Christopherson-Williams", "Ann\tBob\tCy\tDee\tEve", "보드게임동아리회장님"])
def test_a_long_name_stays_out_of_the_pads_table(typed):
    pad = GAME.new().form("pad", Focus(settings={"page": "scoring-1", "name-red": typed}))
    assert any(label.text("en").startswith(typed[:3]) for label in pad.scene.labels)
    assert crowding(pad.scene, "en") == []
