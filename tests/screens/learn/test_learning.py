"""The learner's screens, with no browser."""

import base64
import re
import sys
from dataclasses import replace

import pytest

import tutor
from tests.uses.made_up import made_up, progress_in
from tutor.games import shipped_ids
from tutor.screens.learn.courses import OnCourse, Reading
from tutor.uses.learn.progress import Place, Progress
from tutor.uses.learn.transfer import export
from tutor.uses.table.played import played_named
from tutor.uses.teach.teach_state import teach_state_of


@pytest.fixture
def reload(app):
    """A new visit to a preheated app."""

    def visit(*game):
        opened = app()
        opened.receive({"type": "connect", "address": "".join(f"/{name}" for name in game)})
        return opened

    return visit


def press(app, *names):
    for name in names:
        app.press(name)
    return app.page.html


def grades(app):
    answers = Progress(app.learner, app.game).answers
    return [(answer.rule.partition(".")[2], answer.grade) for answer in answers]


def solve_the_first_move(app):
    return press(app, "lesson:ferry/rowing", "next", "act:roll", "click:landing:2")


def test_a_reload_resumes_at_the_same_step_with_what_was_solved(app, reload):
    preheated = app()
    solve_the_first_move(first := reload("ferry"))
    assert "Entering a current is free." in reload().page.html
    first.press("next")
    preheated.receive({"type": "connect", "address": ""})
    assert "step 3 of 5" in preheated.page.html
    assert "solved 1 of its 3 tasks" in press(preheated, "skip", "watch", "next", "skip")
    assert "solved 1 of its 3 tasks" in (later := reload()).page.html
    assert "2 tasks skipped" in press(later, "lessons")
    assert "step 3 of 5" in press(later, "lesson:ferry/rowing")
    assert "Lesson finished." in press(later, "show", "next", "next", "show", "next")
    assert "✓ Finished" in press(reload(), "lessons")


def test_a_lesson_that_was_left_waits_on_the_home_page(reload):
    solve_the_first_move(first := reload("ferry"))
    press(first, "next", "lessons")
    assert "You stopped at step 3 of 5." in (second := reload()).page.html
    assert "step 3 of 5" in press(second, "lesson:ferry/rowing")


def test_an_app_opened_at_a_lesson_stays_on_it(reload, home):
    made_up(home, {"a": "", "b": "a"}, [("one", 3, "a"), ("two", 3, "b")])
    press(reload("toy"), "lesson:toy/one", "next")
    opened = tutor.lesson("toy/two").app
    opened.receive({"type": "connect"})
    assert "Lesson 2 of 2 · step 1 of 2" in opened.page.html


@pytest.fixture
def halfway(app, home):
    """At the third task of four, with two solved."""
    made_up(home, dict.fromkeys("abcde", ""), [("one", 3, "abcd"), ("two", 3, "e")])
    press(toy := app("toy"), "start", "next", "option:yes", "next", "option:yes", "next")
    return toy


def place(app):
    return Progress(app.learner, app.game).place("toy/one")


def test_running_the_lessons_cell_again_goes_on_from_the_saved_place(halfway):
    again = tutor.lesson("toy/one").app
    assert "step 4 of 5" in again.page.html
    again.press("option:yes")
    assert place(again) == Place(step=3, solved=(1, 2, 3))


@pytest.mark.parametrize(
    ("step", "presses", "solved"), [(0, ["next", "again"], (1, 2)), (4, ["option:yes", "next"], (1, 2, 4))]
)
def test_a_look_at_another_step_keeps_the_saved_place(halfway, step, presses, solved):
    halfway.open_lesson(halfway.screen.lesson, step)
    halfway.repaint()
    press(halfway, *presses)
    assert place(halfway) == Place(step=3, solved=solved)


def test_a_tab_that_was_left_behind_does_not_take_the_place_back(halfway):
    press(tutor.lesson("toy/one").app, "option:yes", "next")
    halfway.press("back")
    assert place(halfway) == Place(step=4, solved=(1, 2, 3))


def test_teach_me_goes_on_with_a_lesson_that_was_begun(halfway):
    assert "step 4 of 5" in press(halfway, "tab:map", "click:rule:toy.d", "teach-me", "course:start")


def test_a_finished_lesson_stays_finished(halfway):
    press(halfway, "option:yes", "next", "option:yes", "next")
    for presses in (["restart", "next"], ["lesson:toy/one", "skip", "skip", "skip", "skip"]):
        page = press(halfway, *presses, "lessons")
        assert "✓ Finished" in page and "Begun" not in page and "You stopped" not in page


def test_a_lesson_with_every_task_skipped_is_not_finished(app):
    page = press(ferry := app("ferry"), "start", "next", "skip", "skip", "watch", "next", "skip")
    assert "with 3 tasks skipped" in page and "Lesson finished" not in page
    page = press(ferry, "lessons")
    assert "3 tasks skipped" in page and "✓ Finished" not in page


def test_a_course_that_is_interrupted_waits(reload, home):
    made_up(home, dict.fromkeys("abc", ""), [("one", 3, "ab"), ("two", 3, "c")])
    press(toy := reload("toy"), "tonight", "course:start", "next", "option:yes", "next")
    press(toy, "tab:map", "click:rule:toy.c", "teach-me", "course:start", "next", "lessons")
    toy = reload()
    assert "Play tonight · part 1 of 2 · step 3 of 3" in press(toy, "tonight", "course:start")
    assert "Rule c” · part 1 of 1 · step 2 of 2" in press(toy, "lessons", "drop", "start")


def test_the_end_of_play_tonight_keeps_an_edited_teaching_plan(app):
    opened = app("perseverance")
    Progress(opened.learner, opened.game).record(dict.fromkeys(opened.game.rules.graph, "good"))
    state = teach_state_of(opened.visit, opened.game)
    state.change(replace(state.plan, order=state.plan.order[:3]))
    edited = state.plan.order
    press(opened, "tonight", "players:3", "course:start", "tab:teach")
    assert (state.plan.seating.players, state.plan.order) == (3, edited)


def test_a_files_doubts_are_on_the_home_page_and_its_lessons_card(app, home):
    made_up(home, {"a": ""}, [("one", 3, "a")])
    (home / "games" / "toy" / "rules.md").write_text("Do a.")
    file = home / "games" / "toy" / "lessons" / "one.yaml"
    file.write_text(file.read_text().replace("Listen.", "Take tile  #3 now."))
    page = (toy := app("toy")).page.html
    assert "may not do what their writer meant" in page and "rules.md:" in page and "one.yaml:" in page
    page = press(toy, "start")
    assert "one.yaml:" in page and "rules.md" not in page


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such file names")
def test_a_lesson_whose_file_name_is_not_utf8_is_played_and_resumed(reload, home):
    made_up(home, {"a": ""}, [("one", 3, "a")])
    file = home / "games" / "toy" / "lessons" / "one.yaml"
    file.rename(file.with_name("caf\udce9.yaml"))
    toy = reload("toy")
    assert toy.page.html.encode()
    press(toy, "start", "next")
    toy = reload()
    assert "step 2 of 2" in toy.page.html
    press(toy, "lessons", "tonight", "course:start", "option:yes", "next")
    assert "✓ Finished" in press(toy, "lessons")


def test_a_task_is_graded_once_by_how_it_went(app, home):
    made_up(home, dict.fromkeys("abcd", ""), [("one", 3, "abcd")])
    toy = app("toy")
    press(toy, "start", "next", "option:yes", "again", "option:yes", "next", "option:no", "option:yes", "next")
    press(toy, "show", "next", "skip")
    assert grades(toy) == [("a", "good"), ("b", "hard"), ("c", "read")]
    assert "Rule d" in press(toy, "lessons")


def test_teach_me_runs_its_lessons_through_a_reload_and_arrives(reload, home):
    made_up(home, {"a": "", "b": "", "c": "a", "d": "c"}, [("one", 3, "a"), ("two", 3, "b"), ("three", 3, "c")])
    toy = reload("toy")
    assert "About 7 min · 3 rules" in press(toy, "tab:map", "click:rule:toy.d", "teach-me")
    assert "Next: three" in press(toy, "course:start", "next", "option:yes", "next")
    assert "solved 1 of" in reload().page.html
    press(reload(), "next-lesson", "next")
    assert "part 2 of 3 · step 2 of 2" in reload().page.html
    toy = reload()
    assert "Do d." in press(toy, "option:yes", "next", "next-lesson")
    assert "You have arrived at “Rule d”" in press(toy, "next")
    assert "3 of 4 rules learnt" in press(reload(), "lessons")


@pytest.mark.parametrize("name", shipped_ids())
def test_play_tonight_teaches_the_first_turn_and_ends_at_set_up(app, name):
    opened = app(name, "ko")
    players = opened.game.about.players[0]
    asks = "players:" in press(opened, "tonight")
    assert asks == (name != "batman")  # none of its rules depends on the count
    press(opened, *[f"players:{players}"] * asks, "course:start")
    rules = opened.screen.course.rules
    assert rules
    while isinstance(screen := opened.screen, OnCourse | Reading):
        if isinstance(screen, OnCourse) and not screen.runner.settled:
            opened.press("show" if screen.runner.step.is_task else "watch")
        opened.press("next")
    assert opened.tab == "table" and "세팅 체크리스트" in opened.page.html
    assert len(played_named(opened.game, opened.screen.name).players) == (players if asks else 4)
    assert Progress(opened.learner, opened.game).learnt >= set(rules)


def test_a_wrong_answer_names_its_mistake_and_shows_the_engines_sum(app):
    ferry = app("ferry")
    press(ferry, "tab:map", "click:rule:ferry.row.current", "ask-me")
    question = ferry.screen.view.question
    wrong = next(at for at, option in enumerate(question.options) if option.mistake)
    assert "for the distance" not in ferry.page.html
    page = press(ferry, f"option:{wrong}", f"option:{question.answer}")
    assert str(question.options[wrong].mistake) in page and "for the distance" in page
    assert grades(ferry) == [("row.current", "again")]


def test_missing_everything_ends_at_a_rule_with_no_prerequisite(app):
    ferry = app("ferry")
    press(ferry, "tab:map", "click:rule:ferry.end.arrive", "ask-me")
    while ferry.screen.view:
        page = press(ferry, "unsure", "next")
    assert "lead back to <b>Upstream only</b>" in page
    assert "Your misses in review lead back to this rule." in press(ferry, "tab:learn")


def test_the_placement_check_skips_a_lesson_that_is_known(app):
    ferry = app("ferry")
    ferry.press("placement")
    while ferry.screen.view:
        page = press(ferry, f"option:{ferry.screen.view.question.answer}", "next")
    assert "you know 5 more rules" in page and len(ferry.screen.sitting.results) < 5
    assert "✓ Known" in press(ferry, "done")


@pytest.mark.parametrize("narrow", [True, False])
def test_a_phone_tells_why_an_answer_is_wrong_in_the_questions_own_card(app, narrow):
    (ferry := app("ferry")).receive({"type": "resize", "narrow": narrow})
    ferry.press("placement")
    page = press(ferry, f"option:{int(not ferry.screen.view.question.answer)}")
    assert page.count("Why that is wrong") == 1
    assert (page.index("Why that is wrong") < page.index('data-do="next"')) == narrow


def test_the_placement_checks_misses_show_in_its_summary_on_the_map_and_in_review(app):
    press(ferry := app("ferry"), "placement", "unsure")
    (rule,) = ferry.screen.sitting.missed
    assert f"missed:{rule}" in press(ferry, "stop")
    assert "✕ 1 missed" in press(ferry, "done")
    assert f"missed:{rule}" in press(ferry, "tab:map")
    assert "✕ missed" in press(ferry, f"missed:{rule}")
    assert "✕ missed" in press(ferry, "tab:review")


def test_a_name_makes_a_learner_only_when_it_is_added_and_can_be_changed(app):
    press(ferry := app("ferry"), "learner")
    ferry.press("learner-new", "Mi")
    press(ferry, "dialog:close", "learner")
    assert ferry.learner.store.learners() == []
    ferry.press("learner-new", "Mina")
    press(ferry, "learner-new:go")
    solve_the_first_move(ferry)
    press(ferry, "lessons", "learner", "learner-rename")
    ferry.press("learner-name", "나")
    assert "looks too much like the learner “Me”" in press(ferry, "learner-name:go")
    ferry.press("learner-name", "민아")
    press(ferry, "learner-name:go")
    assert "Learner: 민아" in (later := app("ferry")).page.html and grades(later)


def test_an_import_asks_whose_it_is_and_can_be_undone_after_a_reload(app):
    solve_the_first_move(ferry := app("ferry"))
    mine = grades(ferry)
    assert mine
    theirs = progress_in(ferry.game)
    theirs.record({"end.arrive": "again"})
    press(ferry, "lessons", "learner", "learner-data")
    ferry.press("data:import", base64.b64encode(export(theirs.learner).encode()).decode())
    assert "Whose progress is this?" in ferry.page.html and grades(ferry) == mine
    ferry.press("owner:")
    assert ("end.arrive", "again") in grades(ferry) and "Undo the last import" in ferry.page.html
    press(later := app("ferry"), "data", "progress:undo")
    assert grades(later) == mine


def test_learners_export_reset_and_import(app, monkeypatch):
    ferry, downloads = app("ferry"), []
    monkeypatch.setattr(ferry, "on_download", lambda *file: downloads.append(file))
    ferry.press("learner")
    ferry.press("learner-new", "<민아>")
    ferry.press("learner-new:go")
    solve_the_first_move(ferry)
    learnt = grades(ferry)
    assert learnt and grades(app("ferry")) == learnt
    press(ferry, "lessons", "data", "progress:export", "dialog:close", "learner", "progress:reset", "progress:keep")
    assert grades(ferry) == learnt
    assert "Learner: Me" in press(ferry, "progress:forget", "progress:erase")
    assert grades(ferry) == []
    ferry.press("data")
    ferry.press("data:import", base64.b64encode(downloads[0][1].encode()).decode())
    ferry.press("owner-new:go")
    assert downloads[0][0] == "tutor-progress-민아.json"
    assert "Learner: &lt;민아&gt;" in ferry.page.html and grades(ferry) == learnt


def test_a_folder_that_cannot_be_written_warns_and_lessons_still_work(app, home):
    home.write_text("a file where the folder should be")
    ferry = app("ferry")
    assert "Progress is not being saved" in press(ferry, "lesson:ferry/rowing", "next")
    assert "Entering a current is free." in press(ferry, "act:roll", "click:landing:2")
    page = press(ferry, "lessons")
    assert "Progress is not being saved" in page and "You stopped at step 2" in page


def test_a_game_with_no_lessons_is_read_and_reviewed(app, home):
    made_up(home, {"a": "", "b": "a"}, options=[{"id": "extra", "title": "Extra"}])
    toy = app("toy")
    assert "Learning: no options" in press(toy, "scope", "with-none", "dialog:close")
    assert "You are ready for the first turn." in press(toy, "tonight", "course:start", "next")
    assert "Which of these is the rule" in press(toy, "tab:review", "refresher")


def test_a_game_with_broken_rules_leaves_the_others_in_reach(app, home):
    made_up(home, {"a": "z"})
    assert "rules.yaml:" in (toy := app("toy")).page.html
    assert "Up the river" in press(toy, "game:ferry")


@pytest.mark.parametrize("name", shipped_ids())
def test_every_rule_opens_from_the_map_with_no_id_in_sight(app, name):
    opened = app(name, "ko")
    opened.press("tab:map")
    assert opened.screen.atlas.pages
    for page in opened.screen.atlas.pages.values():
        opened.press(f"click:topic:{page.id}")
        for rule in page.rules[::3]:
            words = re.sub(r"<[^>]+>", " ", press(opened, f"click:rule:{rule}"))
            assert opened.game.rules[rule].title("ko") in words and f"{name}." not in words
        opened.press("map:topics")
