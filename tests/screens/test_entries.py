"""What is entered stays text, and a visit that is damaged or cannot be saved keeps no screen shut."""

import json

import pytest

from tests.screens.table.tables import at, words
from tutor.base.paths import save
from tutor.uses.saved_files import file_stem

TYPED = '<zq>"**zq**'


@pytest.mark.parametrize("place", ["table", "teach/cards", "teach/quiz"])
def test_a_players_name_is_never_markup(app, place):
    at("/batman/teach").press("night:name:0", TYPED)
    page = at(f"/batman/{place}").page
    assert "&lt;zq&gt;&#34;**zq**" in page.html and "<zq" not in page.html + page.aside


def test_half_an_emoji_does_not_stop_the_page_being_sent(app):
    tab = at("/ferry/learn")
    tab.receive(json.loads(r'{"type": "event", "name": "ask", "value": "rowing\ud83d"}'))
    assert b'value="rowing"' in tab.page.html.encode()


@pytest.mark.parametrize(("typed", "stem"), [("../../a b", "a-b"), ("NUL", "nul-1"), ("?", "untitled")])
def test_a_typed_name_makes_a_file_name_that_every_system_takes(typed, stem):
    assert file_stem(typed) == stem


@pytest.mark.parametrize(("name", "place"), [("teach", "teach"), ("learner:step", "learn/lesson/rowing/1")])
@pytest.mark.parametrize("damaged", [1, {"path": ["lesson", "rowing", "1"], "work": {}, "file": 1}])
def test_a_damaged_visit_opens_the_screen_afresh(app, home, name, place, damaged):
    afresh = words(at(f"/ferry/{place}"))
    for file in (home / "visits").iterdir():
        save(file, json.dumps({"version": 1, "kept": {f"ferry/{name}": damaged}}), overwrite=True)
    assert words(at(f"/ferry/{place}")) == afresh


def test_a_visit_that_cannot_be_saved_says_so_once(app, home):
    save(home / "visits", "a file where the folder should be")
    tab, told = at("/ferry/teach"), []
    for minutes in "78":
        tab.press("minutes", minutes)
        told.append("closed or reloaded" in words(tab))
    assert told == [True, False]
