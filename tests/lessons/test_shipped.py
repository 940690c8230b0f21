"""Every shipped lesson: its solutions and mistakes replay, and each of its screens can be read."""

import pytest

import tutor
from tests.drawing.crowding import crowding
from tests.games.contract import assert_displays, assert_explains
from tutor.engine import Focus
from tutor.games import shipped_ids
from tutor.lessons.advice import SOURCE_TALK, lesson_advice, on_the_board
from tutor.lessons.audit import Report, audit
from tutor.lessons.lesson import lessons_of
from tutor.screens.learn.lesson import LessonScreen
from tutor.screens.parts.gist import words_shown

LESSONS = [lesson for name in shipped_ids() for lesson in lessons_of(tutor.load(name))]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


@pytest.mark.parametrize("name", shipped_ids())
def test_every_solution_and_mistake_replays_and_every_rule_is_taught_and_applied(name):
    assert audit(tutor.load(name)) == Report()


@pytest.mark.parametrize("name", shipped_ids())
def test_lessons_average_five_tasks(name):
    lessons = lessons_of(tutor.load(name))
    assert sum(lesson.tasks for lesson in lessons) >= 5 * len(lessons) > 0


@each_lesson
def test_a_lesson_is_mostly_tasks_with_hints(lesson):
    steps = lesson.script.steps
    assert 2 * lesson.tasks > len(steps)
    assert all(step.hints for step in steps if step.is_task)


@each_lesson
def test_no_view_of_a_lesson_is_crowded_or_shows_an_id(lesson):
    faults = set()
    for number, stage in enumerate(lesson.stages, 1):
        for attempt in stage.scripted.attempts:
            assert_explains(attempt.trace, attempt.after, attempt.before)
        for position in {stage.start, stage.scripted.position}:
            for view in position.views():
                display = position.display(view.id, Focus(stage.step.picks, stage.step.settings))
                assert_displays(display)
                for lang in ("en", "ko") if display.scene else ():
                    faults |= {f"step {number}, {view.id}: {fault}" for fault in crowding(display.scene, lang)}
    assert not faults


@each_lesson
def test_a_lesson_is_short_hands_on_and_grades_no_guess(lesson):
    assert [str(each) for each in lesson_advice(lesson)] == []


@pytest.mark.parametrize("name", shipped_ids())
def test_a_game_opens_with_a_click_on_the_board(name):
    first = lessons_of(tutor.load(name))[0].stages[0]
    assert first.step.is_task and on_the_board(first)


def choose(screen, step, option):
    screen.press(f"click:{option.at}" if step.points else f"option:{option.value.lower()}")


def play(screen, stage):
    if stage.step.kind == "predict":
        choose(screen, stage.step, next(each for each in stage.step.options if each.value.lower() == str(stage.answer)))
    elif stage.step.kind == "opponent":
        screen.press("watch")
    elif stage.step.kind == "do":
        for attempt in stage.scripted.attempts:
            screen.press("action", str(attempt.action))
            yield
    yield


@each_lesson
def test_a_lesson_plays_to_its_end_on_the_screen(lesson, app):
    screen = app(lesson.game.id, "ko")
    screen.press(f"lesson:{lesson.id}")
    for stage in lesson.stages:
        list(play(screen, stage))
        screen.press("next")
    assert f"과제 {lesson.tasks}개 중 {lesson.tasks}개" in screen.page.html


def moments(screen, stage):
    """Goes through a step's hints, its foreseen mistakes and its solution."""
    step = stage.step
    yield
    for _ in step.hints if step.is_task else ():
        yield screen.press("hint")
    for option in step.options:
        if option.value.lower() != str(stage.answer):
            yield choose(screen, step, option)
    for mistake in step.mistakes:
        for action in mistake.play:
            screen.screen.play(action)
            yield screen.repaint()
        screen.screen.again()
        screen.repaint()
    yield from play(screen, stage)


@each_lesson
def test_the_column_never_shows_over_ninety_words_unasked(lesson, app):
    screen, counts = app(lesson.game.id, "en"), {}
    screen.press(f"lesson:{lesson.id}")
    for number, stage in enumerate(lesson.stages, 1):
        for _ in moments(screen, stage):
            column = screen.page.html.partition('<div class="column">')[2]
            counts[number] = max(counts.get(number, 0), words_shown(column))
        screen.press("next")
    assert min(counts.values()) > 0
    assert {number: count for number, count in counts.items() if count > 90} == {}


@pytest.mark.parametrize("name", shipped_ids())
def test_no_rule_or_plan_speaks_of_the_sources(name):
    """A slide and the coach show a rule's own text."""
    texts = [text for rule in tutor.load(name).rules for text in (rule.text, rule.mistake, rule.cue) if text]
    for lang in ("en", "ko"):
        lines = [*(text(lang) for text in texts), *tutor.plan(name, 60).outline(lang).splitlines()]
        assert [line for line in lines if SOURCE_TALK.search(line)] == []


@each_lesson
def test_a_hint_after_a_miss_shows_a_board_on_the_way_to_the_solution(lesson, app):
    opened = app(lesson.game.id)
    for index, stage in enumerate(lesson.stages):
        for mistake in stage.step.mistakes:
            screen = LessonScreen(opened, lesson, index)
            view = screen.board.view(stage.start).id
            for action in mistake.play:
                screen.play(action)
            if screen.runner.work.status == "missed":
                screen.hint()
                position, work = screen.runner.position, screen.runner.work
                assert position.state in [each.before.state for each in stage.scripted.attempts]
                assert position.state != stage.start.state or screen.board.view(position).id == view
                assert work.hints == 1 and work.slips > 0
