"""The lab's pages, pressed as a player would, on the ferry: rowing costs 1 a landing, and 2 more to leave landing 2."""

import base64
import html
import re
import textwrap

import pytest

import tutor
from tutor.lessons.lesson import lessons_of
from tutor.screens.parts.lab_links import open_lab
from tutor.uses.house import chosen_house, houses_folder

OARS = "ferry.ruling.spare-oars"


@pytest.fixture
def lab(app):
    return tutor.lab("ferry", "en").app


@pytest.fixture
def jetty(lab):
    """At landing 1 with 3 oars."""
    lab.press("lab:position", "jetty")
    return lab


def words(app):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", app.page.html)).split())


def state(app):
    here = app.screen.workbench.position.state
    return here.landing, here.oars


def press(app, *names):
    for name in names:
        app.press(*name.split("="))


def copied(app, name):
    button = re.search(rf'<button[^>]*data-do="{name}"[^>]*>', app.page.html)[0]
    return html.unescape(re.search(r'data-copy="([^"]*)"', button)[1])


def uploaded(content):
    return base64.b64encode(content).decode()


def test_the_first_page_offers_forms_positions_and_rulings(lab):
    assert {"lab:table", "lab:position", "lab:new", "lab:code", f"ruling:{OARS}"} <= set(
        re.findall(r'data-(?:do|set)="([^"]+)"', lab.page.html)
    )


def test_play_undo_redo_and_history(jetty):
    press(jetty, "click:landing:2")
    assert state(jetty) == (2, 2)
    press(jetty, "lab:undo")
    assert state(jetty) == (1, 3)
    press(jetty, "lab:redo")
    assert state(jetty) == (2, 2)
    press(jetty, "lab:history=0")
    assert state(jetty) == (1, 3)


def test_the_board_outlasts_the_first_page_and_opening_another_position_can_be_undone(jetty):
    press(jetty, "click:landing:2", "lab:front", "lab:resume")
    assert state(jetty) == (2, 2)
    press(jetty, "tab:lab", "lab:new")
    assert state(jetty) == (0, 0)
    press(jetty, "lab:undo")
    assert state(jetty) == (2, 2)


def test_two_apps_have_their_own_boards(jetty):
    before = state(jetty)
    press(other := tutor.lab("ferry", "en").app, "lab:resume", "click:landing:3")
    press(other, "remedy:1")
    assert state(other) != before == state(jetty)


def test_a_refusal_is_drawn_and_its_remedy_can_be_played(jetty):
    press(jetty, "click:landing:3")
    assert "Not allowed" in words(jetty)
    assert jetty.screen.lab.board.alarm and "landing:3" in jetty.screen.lab.board.marks
    assert "Oars: 3 → 4" in words(jetty)
    press(jetty, "remedy:1")
    assert state(jetty) == (3, 0)


def test_a_piece_is_moved_by_clicking_it_and_then_a_place(jetty):
    press(jetty, "lab:build", "click:boat", "click:landing:4", "edit:*:oars:more")
    assert state(jetty) == (4, 4)
    press(jetty, "edit:*:oars=77")
    assert "from 0 to 9" in words(jetty) and state(jetty) == (4, 4)


def test_an_impossible_position_names_its_rule_and_makes_no_lesson(lab, ferry):
    position = ferry.new().with_state(ferry.engine.state(landing=-1))
    open_lab(lab, position.play("roll", chance=[1]))
    lab.repaint()
    assert "This position is impossible" in words(lab) and ferry.rules["row.upstream"].title("en") in words(lab)
    press(lab, "lab:keep", "keep:lesson")
    assert "cannot use an impossible position" in words(lab) and len(lessons_of(ferry)) == 1


def test_dice_are_entered_from_the_table_or_shown_as_odds(jetty):
    press(jetty, "lab:dice=odds", "act:roll")
    assert re.findall(r"(\d) oars ([\d.]+%)", words(jetty)) == [
        ("4", "33.3%"),
        ("5", "33.3%"),
        ("6", "16.7%"),
        ("7", "16.7%"),
    ]
    press(jetty, "face:4")
    assert state(jetty) == (1, 7)
    press(jetty, "lab:rethrow", "face:1")
    assert state(jetty) == (1, 4)


def test_a_result_that_rests_on_a_ruling_says_so_and_compares_this_very_case(jetty):
    press(jetty, "lab:dice=table", "act:roll", "face:2")
    assert "This rests on an open question" in words(jetty)
    press(jetty, f"compare:{OARS}")
    assert "≠ =5 oars" in words(jetty) and "≠ =2 oars" in words(jetty)
    press(jetty, "ruling:open:lost")
    assert state(jetty) == (1, 2)


def test_a_question_that_the_house_has_decided_is_no_longer_called_open(jetty, ferry):
    lost = ferry.rules.ruling(OARS).reading("lost").text("en")
    press(jetty, "lab:front")
    assert f"✓ {lost}" not in words(jetty)
    press(jetty, f"ruling:{OARS}", "ruling:adopt:lost", "lab:front")
    assert f"✓ {lost}" in words(jetty)
    press(jetty, "lab:resume", "lab:dice=table", "act:roll", "face:2")
    assert "Your group (Our table)" in words(jetty) and "This rests on an open question" not in words(jetty)
    press(jetty, "lab:terms", f"reading:{OARS}={ferry.rules.ruling(OARS).default}", "dialog:close")
    assert "Your group" not in words(jetty) and "This rests on an open question" in words(jetty)


def test_readings_that_change_the_winner_are_headed_by_the_winner(app):
    # Red has 35. Blue has 42 before losing 3 for each tile over the smallest territory: three tiles, or two.
    press(lab := tutor.lab("glenmore", "en").app, "ruling:glenmore.ruling.overbuild-size")
    assert re.findall(r"(\w+) wins with (\d+)", " ".join(side.verdict("en") for side in lab.screen.sides)) == [
        ("Red", "35"),
        ("Blue", "36"),
    ]


def test_changing_a_reading_tries_the_last_action_again(jetty):
    press(jetty, "lab:dice=table", "act:roll", "face:2", "lab:terms", f"reading:{OARS}=lost")
    assert state(jetty) == (1, 2) and chosen_house(jetty.game) is None


def test_a_form_survives_a_reload_and_can_be_cleared_and_brought_back(lab):
    press(lab, "lab:table", "form:trip", "dial:oars=5")
    again = tutor.lab("ferry", "en").app
    press(again, "lab:table", "form:trip")
    assert "✓" in words(again)
    press(again, "form:clear")
    assert "✕" in words(again)
    press(again, "form:restore", "form:open")
    assert state(again) == (3, 0)


def test_house_rules_reach_the_board_the_forms_and_the_lessons(jetty, ferry):
    press(jetty, "lab:terms", "lab:house", f"reading:{OARS}=lost", "house:name=금요 모임")
    press(jetty, "box:open:currents", "box:currents.2=0", "box:up:", "box:die.5=6", "lab:back")
    assert "House rules: 금요 모임" in words(jetty)
    press(jetty, "lab:dice=table", "act:roll", "face:6")
    assert state(jetty) == (1, 6)
    press(jetty, "lab:front", "lab:table", "form:trip")
    assert "✓" in words(jetty) and "Changed values in use" not in words(jetty)
    press(jetty, "badge")
    assert "Changed values in use" in words(jetty)
    lesson = tutor.lesson("ferry/rowing", "en").app
    assert "“금요 모임” plays this differently" in words(lesson)
    assert lesson.screen.runner.position.reading(OARS) == "kept"
    press(lesson, "open-lab")
    assert lesson.screen.workbench.position.reading(OARS) == "lost"


def test_a_wrapped_code_gives_the_senders_result_whatever_the_receivers_house_rules(jetty):
    press(jetty, "lab:dice=table", "act:roll", "face:1", "click:landing:5", "lab:keep")
    code, text = copied(jetty, "keep:code"), copied(jetty, "keep:text")
    assert "Not allowed" in text and code in text
    friend = tutor.lab("ferry", "en").app
    press(friend, f"ruling:{OARS}", "ruling:adopt:lost", "lab:front")
    friend.press("lab:code", code[:-9])
    assert "cut short" in words(friend)
    friend.press("lab:code", "  " + textwrap.fill(code, 30, break_on_hyphens=False) + "\n")
    assert state(friend) == (1, 4) and "Not allowed" in words(friend) and "Not your house rules" in words(friend)
    press(friend, "lab:terms", "lab:adopt")
    assert friend.screen.workbench.position.reading(OARS) == "lost"


def test_saving_twice_under_one_name_keeps_both_and_each_opens(jetty, home):
    press(jetty, "lab:keep", "keep:name=no", "keep:save", "dialog:close", "click:landing:2")
    press(jetty, "lab:keep", "keep:name=no", "keep:save", "dialog:close", "lab:front", "lab:saved=no")
    assert state(jetty) == (1, 3)
    press(jetty, "lab:front")
    jetty.press("lab:upload", uploaded((home / "positions/ferry/no-2.yaml").read_text("utf-8").encode("utf-16")))
    assert state(jetty) == (2, 2)
    press(jetty, "lab:front")
    jetty.press("lab:upload", uploaded(b"version: 1\ngame: ferry\nstate: {oar: 2}\n"))
    assert "Line 3" in words(jetty) and "did you mean 'oars'" in words(jetty)


def test_what_was_played_becomes_a_lesson_that_checks_cleanly(jetty, ferry, run, home):
    press(jetty, "act:roll", "lab:build", "edit:*:oars=1", "lab:play", "click:landing:2", "click:landing:3")
    press(jetty, "lab:keep", "keep:name=Rowing", "keep:lesson", "keep:open-lesson")
    lesson = lessons_of(ferry)[-1]
    assert lesson.id == "ferry/rowing-2"  # the shipped lesson is `rowing`
    assert [stage.step.kind for stage in lesson.stages] == ["do", "do", "predict"]
    assert jetty.screen.lesson.id == lesson.id
    assert run("check", home / "lessons", "--json").data["problems"] == []


def test_a_lesson_step_opens_in_the_lab(lab):
    press(lab, "lab:lesson=ferry/rowing", "lab:step:2")
    assert state(lab) == (2, 2)


def test_a_broken_house_file_is_named_and_the_lab_still_works(lab, ferry):
    press(lab, f"ruling:{OARS}", "ruling:adopt:lost")
    (houses_folder(ferry) / "our-table.yaml").write_text(
        "version: 1\ngame: ferry\nhouse: x\nreadings: {spare-oar: lost}"
    )
    press(lab, "lab:front")
    assert "our-table.yaml:4" in words(lab)
    press(lab, "lab:position=jetty")
    assert "No house rules" in words(lab)


def test_house_rules_are_deleted_only_when_confirmed_and_come_back_from_their_file(lab, ferry):
    press(lab, "lab:house", f"reading:{OARS}=lost", "house:remove", "dialog:close")
    content = chosen_house(ferry).file.read_bytes()
    press(lab, "house:remove", "house:remove:yes")
    assert chosen_house(ferry) is None
    lab.press("house:upload", uploaded(content))
    assert chosen_house(ferry).readings == {OARS: "lost"}


def test_a_game_without_an_engine_has_its_rulings_and_house_readings(app, ferry, home):
    folder = home / "games" / "paper"
    folder.mkdir(parents=True)
    for name in ("game", "rules", "rulings"):
        content = (ferry.folder / f"{name}.yaml").read_text("utf-8").replace("ferry.", "paper.")
        (folder / f"{name}.yaml").write_text(content, "utf-8")
    lab = tutor.lab("paper", "en").app
    assert "lab:new" not in lab.page.html
    press(lab, "ruling:paper.ruling.spare-oars", "ruling:adopt:lost", "lab:front", "lab:house")
    assert chosen_house(lab.game).readings == {"paper.ruling.spare-oars": "lost"}


def test_a_refusal_is_drawn_first_and_what_would_work_follows(jetty):
    def from_the_browser(**message):
        jetty.receive(message)

    # From landing 1 to 3 costs 1, and 3 more to leave the current.
    from_the_browser(type="event", name="click:landing:3")
    assert "Not allowed" in words(jetty) and "data-unfinished" in jetty.page.html
    assert "Oars: 3 → 4" not in words(jetty)
    from_the_browser(type="finish")
    assert "Oars: 3 → 4" in words(jetty) and "data-unfinished" not in jetty.page.html
