"""Tonight's table: entered once, and followed by the plan."""

import re

import pytest

import tutor
from tests.screens.teach.test_teach import press, words
from tutor.base.errors import DataError
from tutor.base.reader import read
from tutor.commands.kinds import kind_of
from tutor.uses.backup.archive import pack, unpack
from tutor.uses.backup.restoring import restore
from tutor.uses.night import night_of


def seats(app):
    return [(player.name, player.role) for player in night_of(app.game).players]


def test_a_night_is_kept_as_typed_and_a_name_comes_back_with_its_seat(app):
    teach = tutor.teach("glenmore", "en").app
    teach.press("night:name:3", "  민아 ")
    teach.press("night:mission", "Finish by ten")
    teach.press("players:2")
    other = tutor.teach("glenmore", "en").app
    assert 'value="Finish by ten"' in other.page.html and "glenmore.die.move" in other.screen.plan.order
    other.press("players:4")
    teach.repaint()
    assert seats(teach)[3] == ("민아", None) and teach.screen.plan.seating.players == 4


def test_there_is_always_one_villain(app):
    teach = tutor.teach("batman", "en").app
    for control, role, villain in (("night:role:1", "villain", 1), ("night:role:1", "hero", 2), ("players:2", None, 1)):
        teach.press(control, role)
        assert [at for at, (_, role) in enumerate(seats(teach)) if role == "villain"] == [villain]


def test_a_plan_that_is_opened_or_brought_back_sets_the_table_and_keeps_the_names(app):
    tutor.teach("glenmore", "en").app.press("night:name:0", "Ann")
    plan = tutor.plan("glenmore", 10, 3, ["boat"]).drop("market.sell")
    teach = tutor.teach(plan, "en").app
    assert (teach.screen.plan, night_of(teach.game).seating, seats(teach)[0][0]) == (plan, plan.seating, "Ann")
    press(teach, "players:2", "plan:edit", "undo")
    assert (teach.screen.plan, night_of(teach.game).seating) == (plan, plan.seating)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version: 1\ngame: batman\nplayers:\n\t- a", "line 4"),
        ("version: 1\ngame: batman\nplayers: [{name: Ann, role: vilain}, {}]", "Did you mean 'villain'?"),
        ("version: 1\ngame: batman\nplayers: [{}, {}]\noptions: [boat]", "boat"),
        ("version: 1\ngame: batman\nplayers: [{}, {}, {}, {}, {}, {}, {}]", "line 3"),
    ],
)
def test_a_broken_night_is_named_locks_nothing_and_is_not_lost(app, home, text, cause):
    file = home / "nights" / "batman.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(text)
    with pytest.raises(DataError):
        kind_of(document := read(file)).problems(document)
    teach = tutor.teach("batman", "en").app
    assert "batman.yaml" in words(teach) and cause in words(teach)
    press(teach, "present", "present:leave")
    teach.press("night:name:0", "Bo")
    assert "batman.yaml" not in words(teach) and seats(teach)[0] == ("Bo", "hero")
    assert (home / "nights" / "batman-unreadable.yaml").read_text() == text


def test_an_imported_night_can_be_switched_to_and_from_and_deleted(app, home):
    teach = tutor.teach("glenmore", "en").app
    teach.press("night:name:0", "Theirs")
    backup = unpack(pack(teach.learner, teach.visit))
    teach.press("night:name:0", "Mine")
    restore(backup, teach.learner, teach.visit)
    teach.repaint()
    for tonight, other in (("Mine", "Theirs"), ("Theirs", "Mine"), ("Mine", "Theirs")):
        assert seats(teach)[0][0] == tonight and words(teach).count("Another group") == 1
        assert f"Another group: {other}" in words(teach)
        teach.press(re.search(r"night:use:[\w-]+", teach.page.html)[0])
    teach.press(re.search(r"night:drop:[\w-]+", teach.page.html)[0])
    assert [file.name for file in (home / "nights").iterdir()] == ["glenmore.yaml"] and seats(teach)[0][0] == "Theirs"


def test_the_evenings_second_game_takes_the_first_ones_players_in_one_tap(app, home):
    first = tutor.teach("batman", "en").app
    assert "Same players" not in words(first)
    first.press("players:3")
    for at, name in enumerate(["Ann", "<b>Bo</b>", "Cy"]):
        first.press(f"night:name:{at}", name)
    second = tutor.teach("glenmore", "en").app
    assert "Same players: Ann, <b>Bo</b> and Cy" in words(second)
    second.press("night:same")
    assert seats(second) == [("Ann", None), ("<b>Bo</b>", None), ("Cy", None)]
    assert "Same players" not in words(second)
    (home / "nights" / "glenmore.yaml").unlink()
    (home / "nights" / "batman.yaml").write_text("players: [")
    assert "Same players" not in words(tutor.teach("glenmore", "en").app)
