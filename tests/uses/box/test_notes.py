"""The owner's notes, as everything that reads a game's rules sees them."""

import shutil

import pytest
from filelock import FileLock

from tutor.base import locking
from tutor.base.errors import TutorError
from tutor.base.text import Text
from tutor.engine.caveats import caveats
from tutor.games import load, read_code
from tutor.lessons.coach import fair_questions
from tutor.lessons.lesson import find_lesson
from tutor.lessons.runner import Runner
from tutor.rules.notes_file import notes_path
from tutor.uses.backup.archive import pack, unpack
from tutor.uses.backup.restoring import restore
from tutor.uses.box import noting
from tutor.uses.house import chosen_house, found_house
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.path import task_grades
from tutor.uses.learn.progress import Progress
from tutor.uses.quiz import bank_of
from tutor.uses.syllabus import seat, syllabus_of
from tutor.uses.visit import Visit

OWN = "Climbing costs {two} <b>points</b> a level."


@pytest.fixture
def batman():
    return load("batman")


def test_a_confirmed_rule_loses_its_doubt_and_shows_the_owners_page(batman):
    ours = next(rule for rule in batman.rules if rule.standing == "assumed" or rule.assumes)
    noting.confirm(batman, ours, "12")
    rules = load("batman").rules
    rule = rules[ours.id]
    assert (rule.standing, rule.assumes, rule.text, rule.line) == ("rulebook", None, ours.text, ours.line)
    assert rules.lookup(rule)("en") == "Your rulebook, p. 12."
    assert batman.rules[ours.id] is ours
    noting.forget(batman, noting.key_of(batman, ours))
    assert load("batman").rules[ours.id] == ours


def test_a_correction_replaces_every_wording_of_ours(batman):
    for rule in batman.rules:
        if rule.topic == batman.rules["move.climb"].topic:
            noting.correct(batman, rule, OWN)
    game = load("batman")
    syllabus = syllabus_of(game, seat(game))
    rule = syllabus.rule("move.climb")
    assert rule.text("ko") == rule.line("en") == OWN
    assert rule.mistake is None and syllabus.points[rule.id].say is None


def test_results_show_the_correction_and_nobody_is_graded_on_ours(batman):
    noting.correct(batman, batman.rules["move.climb"], OWN)
    game, rule = load("batman"), "batman.move.climb"
    lesson = find_lesson("batman/movement")
    runner = Runner(lesson, lesson.demonstration(rule))
    assert any(OWN in note("en") for note in caveats(runner.stage.start, runner.stage.scripted.trace))
    if runner.step.kind == "predict":
        runner.answer(next(each.value for each in runner.step.options if each.value != str(runner.stage.answer)))
    else:
        runner.play(next(action for action in runner.offered() if not runner.position.choices[action]))
    assert runner.work.status == "shown"
    assert set(task_grades(Progress(Learner.last(), game), runner).values()) == {"read"}
    asked = [bank_of(game).question(each, 1) for each in bank_of(game).generated if each.startswith("batman.move")]
    assert all(rule not in question.trace.rules for question in asked)
    question = bank_of(game).question(rule, 1)
    assert question.options[question.answer].text("en") == OWN


def test_a_step_that_tells_a_rule_without_playing_it_shows_the_correction_and_is_not_graded(batman):
    noting.correct(batman, batman.rules["ranged.hindered"], "Melee is hindered too.")
    lesson = find_lesson("batman/shooting")
    at = next(at for at, step in enumerate(lesson.script.steps) if "Melee is never hindered" in step.tell("en"))
    runner = Runner(lesson, at)
    assert "batman.ranged.hindered" not in runner.stage.rules
    assert ["Melee is hindered too." in said("en") for said in lesson.corrections(runner.stage)] == [True]
    for action in runner.step.solution:
        runner.play(action)
    assert set(task_grades(Progress(Learner.last(), lesson.game), runner).values()) <= {"read"}
    assert lesson.corrections(lesson.stages[0]) == []


def test_a_rule_that_a_lesson_teaches_and_no_step_names_is_corrected_on_every_step(batman, home):
    shipped = (batman.folder / "lessons" / "rerolls.yaml").read_text("utf-8")
    (home / "lessons" / "batman").mkdir(parents=True)
    (home / "lessons" / "batman" / "mine.yaml").write_text(
        shipped.replace("teaches: [", "teaches: [move.climb, "), "utf-8"
    )
    noting.correct(batman, batman.rules["move.climb"], OWN)
    lesson = find_lesson("batman/mine")
    assert all(map(lesson.corrections, lesson.stages))


def test_the_rulebooks_reading_is_played_under_house_rules_and_keeps_a_codes_meaning(batman):
    ruling = batman.rules.ruling("reroll-twice")
    before = batman.ruling_record(ruling.id).code
    noting.choose(batman, ruling, "once", "9")
    game = load("batman")
    assert chosen_house(game).reading(ruling) == "once"
    assert "No: once in all" in game.rules["dice.paid-reroll"].line("en")
    assert read_code(before).start.reading(ruling.id) == "both"
    ours = chosen_house(game).under(game.position("brawl"))
    assert read_code(game.code_of(ours)).start.reading(ruling.id) == "once"
    house = found_house(game, "Tuesdays")
    assert house.reading(ruling) == "once"
    assert house.changed(readings=house.readings.set(ruling.id, "both")).reading(ruling) == "both"


def test_an_added_rule_and_term_are_taught_and_asked(batman):
    rule = noting.add(batman, "rules", "Grapnel", "Swing two areas.", topic="move", tier="core", page="31")
    term = noting.add(batman, "terms", "곡예", "Ignores drops.", kind="skill")
    game = load("batman")
    assert f"batman.{rule}" in syllabus_of(game, seat(game)).core
    assert game.rules.glossary[term].kind == "skill"
    question = bank_of(game).question(f"batman.{rule}", 1)
    assert question.options[question.answer].text("en") == "Swing two areas."


def test_notes_outlast_a_change_to_our_text(batman):
    older = batman.rules["move.climb"].model_copy(update={"text": Text("As it was.", "예전 글.")})
    noting.confirm(batman, older, "7")
    noting.write(batman, ("rules", "from-a-later-release"), says="Kept.")
    noting.confirm(batman, batman.rules["dice.paid-reroll"])
    game = load("batman")
    rule = game.rules["move.climb"]
    assert (rule.line("en"), rule.page, rule.standing) == ("As it was.", "7", "rulebook")
    assert "from-a-later-release" in game.notes.rules


def test_a_broken_file_is_reported_and_never_written_over(batman, run):
    file = notes_path("batman")
    file.parent.mkdir(parents=True)
    file.write_text("version: 1\ngame: batman\nrules: {move.climb: {pgae: 3}}\n")
    assert "pgae" in load("batman").notes_problems[0].text("en")
    with pytest.raises(TutorError, match="pgae"):
        noting.confirm(batman, batman.rules["move.climb"])
    file.write_text("version: 1\ngame: batman\nrules: {move.clim: {page: 3}}\n")
    checked = run("check", file)
    assert checked.exit_code == 1 and "move.climb" in checked.output


def test_an_export_adds_its_notes_to_those_here(batman, home):
    noting.correct(batman, batman.rules["move.climb"], "Theirs.")
    noting.confirm(batman, batman.rules["dice.paid-reroll"], "4")
    packed = pack(Learner.last(), Visit())
    shutil.rmtree(home / "notes")
    noting.correct(batman, batman.rules["move.climb"], "Mine.")
    restore(unpack(packed), Learner.last(), Visit())
    rules = load("batman").rules
    assert (rules["move.climb"].text("en"), rules["dice.paid-reroll"].page) == ("Mine.", "4")


@pytest.mark.parametrize("damaged", ["here", "exported"])
def test_notes_that_cannot_be_read_hold_back_no_import_and_both_are_kept(batman, damaged):
    noting.correct(batman, batman.rules["move.climb"], "Mine.")
    file, newer = notes_path("batman"), b"version: 2\ngame: batman\n"
    here, exported = (newer, file.read_bytes()) if damaged == "here" else (file.read_bytes(), newer)
    file.write_bytes(exported)
    backup = unpack(pack(Learner.last(), Visit()))
    file.write_bytes(here)
    for _ in range(2):
        restore(backup, Learner.last(), Visit())
    kept = {each.name: each.read_bytes() for each in file.parent.iterdir()}
    assert kept == {"notes.yaml": here, "notes-2.yaml": exported}


def test_no_note_is_written_while_another_tab_is_writing(batman, home, monkeypatch):
    monkeypatch.setattr(locking, "PATIENCE", 0)
    with FileLock(home / ".lock"), pytest.raises(TutorError, match=r"notes\.yaml"):
        noting.confirm(batman, batman.rules["move.climb"])
    assert not notes_path("batman").exists()


def test_the_coach_asks_nothing_about_a_corrected_rule(batman):
    def asked(game):
        position = game.position("brawl")
        return [each for action in position.legal_actions() for each in fair_questions(position.attempt(action))]

    rule, *_ = asked(batman)
    noting.correct(batman, batman.rules[rule], OWN)
    assert rule not in asked(load("batman"))


def test_a_correction_left_empty_is_no_confirmation(run):
    file = notes_path("batman")
    file.parent.mkdir(parents=True)
    file.write_text("version: 1\ngame: batman\nrules:\n  ranged.unarmed:\n    says:\n")
    assert load("batman").rules["ranged.unarmed"].standing == "assumed"
    assert "'says' is empty" in run("check", file).output
