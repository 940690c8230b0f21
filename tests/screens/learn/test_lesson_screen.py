import pytest
from ipywidgets.widgets.widget import _instances

import tutor
from tutor.lessons.lesson import find_lesson
from tutor.screens.app import App


@pytest.fixture
def rowing(app):
    """At the ferry lesson's first move: roll, then row to landing 2."""
    opened = app("ferry")
    opened.press("lesson:ferry/rowing")
    opened.press("next")
    return opened


def test_a_click_on_the_board_plays_and_a_refusal_shows_its_sum_and_rule(rowing):
    rowing.press("click:landing:4")
    assert "It costs 5 oars, and you have 0." in rowing.page.html
    assert "Currents" in rowing.page.html
    rowing.press("act:roll")
    rowing.press("click:landing:2")
    assert "Entering a current is free." in rowing.page.html


def test_a_click_on_the_board_says_what_to_do_when_the_step_takes_no_move(rowing):
    for name in ("act:roll", "click:landing:2", "click:landing:0"):
        rowing.press(name)
    assert "no move left to play" in rowing.page.html
    assert "Entering a current is free." in rowing.page.html
    rowing.press("next")
    assert "no move" not in rowing.page.html
    rowing.press("click:landing:0")
    assert "takes no move on the board" in rowing.page.html
    rowing.press("show")
    assert "no move" not in rowing.page.html


def test_a_task_keeps_its_ring_through_a_refusal_and_a_move_until_it_is_solved(app):
    opened = app("twom", "en")
    opened.open_lesson(find_lesson("twom/clearing"), 5)

    def rings():
        opened.repaint()
        return opened.page.html.count('class="mark"')

    assert rings() == 1
    opened.press("act:resolve")
    assert rings() == 1 and opened.screen.board.alarm
    opened.press("action", "place who=dara at=a4")
    assert rings() == 1
    opened.press("show")
    assert rings() == 0


def test_switching_language_keeps_the_place_and_is_remembered(rowing, app):
    rowing.press("act:roll")
    rowing.press("language")
    assert "2/5단계" in rowing.page.html
    assert rowing.screen.runner.position.state.oars == 3
    assert app().lang == "ko"


def test_a_rule_chip_opens_the_rule_with_what_it_builds_on(rowing):
    rowing.press("click:landing:4")
    rowing.press("rule:1")
    assert "Each landing costs one oar." in rowing.page.html.striptags()
    rowing.press("link:requires:ferry.turn.roll")
    assert "Roll the die and take that many oars." in rowing.page.html.striptags()


def test_a_dial_redraws_the_view_and_refuses_what_is_out_of_range(rowing):
    rowing.press("view:odds")
    rowing.press("dial:rolls:less")
    assert "1 33%, 2 33%, 3 17%, 4 17%" in rowing.page.html
    rowing.press("dial:rolls", "many")
    assert "a whole number from 1 to 5" in rowing.page.html


def test_a_fault_is_shown_and_the_app_goes_on(rowing, monkeypatch):
    monkeypatch.setattr(App, "strict", False)
    monkeypatch.setattr(rowing.screen.runner, "play", lambda action: 1 / 0)
    rowing.press("act:roll")
    assert "ZeroDivisionError" in rowing.page.html
    rowing.press("hint")
    assert "You have no oars yet." in rowing.page.html.striptags()


def test_two_tutors_do_not_disturb_each_other(rowing):
    other = tutor.lesson("ferry/rowing", lang="ko").app
    before = rowing.page.html
    other.press("act:roll")
    rowing.repaint()
    assert rowing.page.html == before


def test_playing_makes_no_new_widgets(app):
    widget = tutor.lesson("ferry/rowing", "en")
    rowing, live = widget.app, len(_instances)
    assert widget.model_id in _instances
    rowing.press("next")
    for name in ["act:roll", "take-back", "skip", "back", "language", "view:odds", "view:river"] * 3:
        rowing.press(name)
    assert len(_instances) == live


def test_a_broken_lesson_or_game_of_the_users_does_not_keep_the_app_shut(app, home):
    for file in (home / "lessons" / "ferry" / "mine.yaml", home / "games" / "mine" / "game.yaml"):
        file.parent.mkdir(parents=True)
        file.write_text("version: [")
    page = app("ferry").page.html
    assert "mine.yaml:" in page and "game.yaml:" in page and "Up the river" in page


def test_halfway_through_a_task_the_lesson_says_what_the_game_now_waits_for(app):
    opened = app("glenmore")
    opened.open_lesson(find_lesson("glenmore/first-turn"), 5)
    opened.repaint()
    quarry = opened.screen.board.solution[0]
    opened.press(f"click:{quarry.action.target(quarry.before.state)}")
    assert opened.screen.runner.position.display().prompt("en") in opened.page.html
    assert "Keep going" not in opened.page.html
