import json
import re
import shutil

import pytest

from tests.screens.table.tables import at, offers, playing, press, standings, verdict, words
from tests.uses.made_up import made_up
from tutor.games import load
from tutor.uses.backup.archive import pack, unpack
from tutor.uses.syllabus import seat, syllabus_of
from tutor.uses.table import in_play
from tutor.uses.table.moments import moments_of_phases

pytestmark = pytest.mark.usefixtures("app")


def file_of(app, home):
    return home / "played" / app.game.id / f"{app.screen.name}.json"


def due(app):
    card = app.page.html.partition('class="card due"')[2].partition("</section>")[0]
    return re.findall(r'data-do="read:([^"]+)"', card)


def test_a_game_outlasts_every_visit_and_so_does_its_undo(home):
    first = press(playing("glenmore"), "way:next", "dial:landmarks-1-red:more*2", "way:next", "dial:whisky-1-blue=3")
    shutil.rmtree(home / "visits")
    later = at("/glenmore/table")
    assert "Scoring 1 of 4 Ann, Bo, Cy" in words(later)
    assert standings(press(later, f"open:{first.screen.name}")) == "Ann 2, Bo 3, Cy 0"
    assert standings(press(later, "undo")) == "Ann 2, Bo 0, Cy 0"
    assert "1 of 4 Landmarks Ann 2 ahead" in words(press(later, "undo"))
    assert standings(press(later, "undo")) == "Ann 0, Bo 0, Cy 0"
    assert "0 of 10 done" in words(press(later, "undo*2"))


def test_the_checklist_is_for_the_nights_players_and_keeps_its_ticks():
    app = press(at("/twom/table"), "new", "tick:0.1=yes")
    assert "1 of 17 done" in words(at(app.page.address))
    assert "0 of 16 done" in words(press(app, "games", "players:1", "new"))


def test_several_games_are_kept_and_an_untouched_one_is_not(home):
    one, two = playing("glenmore"), playing("glenmore", names=("Di", "Di"))
    press(two, "games", "new", "games", "new", "games")
    assert len(list(home.glob("played/glenmore/*.json"))) == 3
    assert "Ann, Bo, Cy" in words(two) and "Di (Player 1), Di (Player 2)" in words(two)
    press(two, f"discard:{one.screen.name}", "discard:confirm")
    assert "Ann, Bo, Cy" not in words(two)
    assert "no longer kept" in words(press(one, "way:next"))


def test_two_tabs_fill_in_one_page_and_neither_writes_over_the_other():
    one = press(playing("glenmore"), "way:next")
    two = at(one.page.address)
    press(one, "dial:landmarks-1-red=2")
    assert standings(press(two, "dial:landmarks-1-blue=1")) == "Ann 2, Bo 1, Cy 0"
    assert "Another tab" in words(press(one, "dial:landmarks-1-blue=3")) and standings(one) == "Ann 2, Bo 1, Cy 0"
    press(one, "way:next")
    assert "Another tab" in words(press(two, "way:next")) and "2 of 4 Whisky" in words(two)


def test_undo_stops_at_the_oldest_page_that_is_kept(monkeypatch):
    monkeypatch.setattr(in_play, "MOST_UNDONE", 2)
    app = press(playing("glenmore"), "way:next*3")
    assert "2 of 4 Whisky" in words(at(app.page.address[:-1] + "1"))
    assert "Whisky" in words(press(app, "undo")) and not offers(app, "undo")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:40], "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version"),
        (lambda text: text.replace('"glenmore"', '"batman"'), "another game"),
        (lambda text: json.dumps(json.loads(text) | {"options": ["chess"]}), "chess"),
    ],
)
def test_a_spoilt_file_is_named_and_left_alone(home, run, spoil, said):
    file = file_of(playing("glenmore"), home)
    assert run("check", str(file)).exit_code == 0
    file.write_text(spoilt := spoil(file.read_text()))
    front = at("/glenmore/table")
    assert file.name in words(front) and said in words(front)
    press(front, "new")
    assert file.read_text() == spoilt and run("check", home / "played").exit_code == 1


def test_a_page_that_cannot_be_drawn_can_be_undone(home):
    app = press(playing("glenmore"), "way:next")
    file_of(app, home).write_text(file_of(app, home).read_text().replace("landmarks-1", "lost"))
    assert "lost" in words(again := at(app.page.address))
    assert "Stack A" in words(press(again, "undo"))


def test_names_stay_text_and_games_travel_in_the_export():
    app = press(playing("glenmore", names=("<i>Ann", "보라")), "way:next")
    assert "<i>Ann" not in app.page.html + app.page.figures["standings"]
    assert f"played/glenmore/{app.screen.name}.json" in unpack(pack(app.learner, app.visit)).files


def test_what_the_teach_left_out_is_raised_at_its_moment_until_told():
    app = press(playing("perseverance"), "way:assembly")
    assert not offers(app, "read:perseverance.assembly.ties")
    press(app, "dial:settled-sustenance-blue=1", "dial:settled-sustenance-red=1", "way:next")
    assert "Tell everyone now" in words(app) and offers(app, "read:perseverance.assembly.ties")
    press(app, "told:due")
    assert not offers(at(app.page.address), "read:perseverance.assembly.ties")
    press(app, "deferred", "deferred:perseverance.assembly.ties=no", "dialog:close")
    assert offers(app, "read:perseverance.assembly.ties")


def test_moving_on_puts_a_rule_away_and_undo_brings_it_back():
    app = press(playing("perseverance"), "way:attack", "way:military", "way:rewards", "way:next")
    # Its tokens are laid out at set-up, but its moment is the first breach.
    assert "perseverance.attack.blocked" in due(app)
    assert "perseverance.attack.blocked" in due(press(app, "way:next", "undo"))
    assert due(press(app, "way:next", "way:attack", "way:military", "way:rewards", "way:next")) == []


def test_a_moment_that_only_the_table_sees_is_a_button_until_its_rule_is_told():
    app = press(playing("batman"), "dial:first:heroes", "way:next*3")
    assert "when someone heads for a roof" in words(app) and not offers(app, "read:batman.move.climb")
    assert offers(press(app, "moment:batman.move.climb"), "read:batman.move.climb")
    assert not offers(press(app, "told:moment"), "moment:batman.move.climb") and not app.dialog


def test_a_quick_check_raises_the_rule_that_its_answer_rests_on():
    app = press(playing("twom", names=("Ann",)), "way:next*3", "way:other", "form:trade")
    assert "twom.trade.value" in due(app)
    assert due(press(app, "told:due")) == [] and due(at("/twom/table/pad/trade")) == []


def test_back_shows_the_step_before_and_changes_nothing(home):
    app = press(playing("glenmore"), "way:next", "dial:landmarks-1-red=2")
    before = app.page.address
    now = press(app, "way:next", "dial:whisky-1-blue=3").page.address
    stored = file_of(app, home).read_text()
    app.receive({"type": "go", "address": before})
    assert "An earlier step" in words(app) and "Landmarks Ann 2 ahead" in words(app)
    assert "<fieldset disabled>" in app.page.html and not offers(app, "way:next") and not offers(app, "undo")
    assert "An earlier step" in words(at(before)) and "0 of 10 done" in words(at(before[:-1] + "0"))
    assert standings(press(app, "now")) == "Ann 2, Bo 3, Cy 0" and app.page.address == now
    assert file_of(app, home).read_text() == stored
    app.receive({"type": "go", "address": before})
    assert standings(press(app, "undo-to", "way:next")) == "Ann 2, Bo 0, Cy 0"
    assert at(now + "99").page.address == now


def test_in_a_game_with_no_companion_a_rule_that_no_phase_names_still_has_a_moment(home):
    made_up(home, {"a": [], "b": []})
    (home / "games" / "toy" / "table.yaml").write_text("version: 1\nphases: [{title: Draw, text: Draw one.}]")
    game = load("toy")
    assert moments_of_phases(syllabus_of(game, seat(game)), []) == ((), ("a", "b"))
    assert moments_of_phases(syllabus_of(game, seat(game)), ["a"])[0] == ("a",)


def test_a_game_with_no_companion_goes_round_its_phases(home):
    made_up(home, {"a": []})
    phases = """
      - {title: Draw, text: Draw one., missed: [a]}
      - {title: Duel, text: Roll., aside: true}
      - {title: Play, text: Play one.}"""
    (home / "games" / "toy" / "table.yaml").write_text(f"version: 1\nphases: {phases}")
    app = playing("toy", names=("Ann", "Bo"))
    assert "Step 1 of 2 Draw" in words(app) and "Do a." in words(app) and not offers(app, "way:back")
    assert "Duel Roll." in words(press(app, "way:next", "way:aside-0"))
    assert "Step 2 of 2 Play" in words(press(app, "way:next"))
    assert "Round 2" in words(press(app, "way:next"))
    assert verdict(press(app, "way:end", "dial:won-1=yes", "way:next")) == "Won by Bo."


@pytest.mark.parametrize(("game", "form"), [("glenmore", "pad"), ("perseverance", "assembly")])
def test_an_empty_pad_has_tonights_players_and_one_in_use_keeps_its_own(game, form):
    app = press(playing(game, names=("Ann", "Bo")), "games", f"form:{form}")
    assert 'value="Bo"' in app.page.html and "Green" not in words(app) and not offers(app, "form:clear")
    press(app, "dial:players:more", "form:back", "night:name:1=Di", f"form:{form}")
    assert 'value="Bo"' in app.page.html and "Green" in words(app) and "Yellow" not in words(app)
    assert 'value="Di"' in press(app, "form:clear").page.html


def test_a_phone_has_four_tabs_and_the_rest_behind_more():
    app = at("/batman/learn", narrow=True)
    assert [each.partition('"')[0] for each in app.page.bar.split('data-do="tab:')[1:]] == [
        "learn",
        "ask",
        "table",
        "more",
    ]
    assert press(app, "tab:more", "tab:teach").page.address == "/batman/teach"
    assert not app.dialog


def test_a_name_in_a_verdict_is_not_markdown():
    app = press(playing("perseverance", names=("__Ann__", "Bo")), "way:assembly")
    press(app, "dial:settled-sustenance-blue=1", "dial:settled-sustenance-red=1", "way:next")
    assert "__Ann__" in app.page.html.partition('role="status"')[2].partition("</div>")[0]


def test_a_score_pad_is_a_link_and_no_quick_check():
    app = at("/glenmore/table")
    assert offers(app, "form:pad") and "Quick checks" not in words(app)
    assert "Quick checks" in words(at("/batman/table"))


def test_after_a_short_teach_rules_come_four_at_a_time_and_none_counts_as_told_unseen(home):
    app = press(at("/glenmore/teach"), "minutes=5", "tab:table", "new", "play")
    first, second = due(app), due(press(app, "told:due"))
    assert len({*first, *second}) == 8 and "more to follow" in words(app)
    press(app, "way:next")
    assert set(json.loads(file_of(app, home).read_text())["told"]) == {*first, *second}
