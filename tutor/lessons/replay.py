"""Replaying a lesson's solutions and foreseen mistakes, to prove that it teaches what it says."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.action import check_pattern
from tutor.engine.game import blame
from tutor.engine.position import Position
from tutor.engine.views import Focus
from tutor.lessons.goals import holds
from tutor.lessons.lesson import Lesson, Stage
from tutor.lessons.runner import Runner
from tutor.rules.errors import DataError, Problem, TutorError, UnknownName
from tutor.rules.reader import Document


def lesson_problems(lesson: Lesson) -> list[Problem]:
    try:
        problems = [problem for index in range(len(lesson.stages)) for problem in _step_problems(lesson, index)]
    except DataError as error:
        return list(error.problems)
    for index, rule in enumerate(lesson.teaches):
        if lesson.demonstration(rule) is None:
            problems.append(lesson.document.problem(f"no task cites or asks about {rule}", "teaches", index))
    about, game = lesson.game.about, lesson.script.game
    if game not in (None, lesson.game.id):
        message = f"it says that it is for '{game}', but lies among the lessons of '{lesson.game.id}'"
        problems.append(lesson.document.problem(message, "game"))
    for key, known in (("role", about.roles), ("option", about.options)):
        name, names = getattr(lesson.script, key), [each.id for each in known]
        if name and name not in names:
            problems.append(lesson.document.problem(UnknownName(name, names), key))
    return problems


def _step_problems(lesson: Lesson, index: int) -> Iterator[Problem]:
    stage, document = lesson.stages[index], lesson.document.at("steps", index)
    step = stage.step
    with blame(document):
        for rule in (*step.asks, *stage.rules):
            lesson.game.rules[rule]
        if stage.start:
            if step.position or not index:
                for violation in stage.start.violations():
                    yield document.problem(f"the position is impossible: {violation.text}")
            yield from (document.problem(message, key) for key, message in _screen(stage, stage.start))
        if step.kind == "opponent" and stage.scripted and stage.scripted.refused:
            yield document.problem(f"refused: {stage.scripted.attempts[-1].trace.steps[0].text}", "opponent")
        if step.kind == "predict":
            yield from (document.problem(message, "options") for message in _prediction(stage))
        if step.kind == "do":
            _check_wording(stage, document)
            yield from (document.problem(message, "solution") for message in _solution(lesson, index))
            for number in range(len(step.mistakes)):
                yield from (document.problem(each, "mistakes", number) for each in _mistake(lesson, index, number))


def _check_wording(stage: Stage, document: Document) -> None:
    """Patterns and conditions that the lesson's own lines never reach, so that only a learner would meet a slip."""
    assert stage.start
    with blame(document, "offer"):
        for pattern in stage.step.offer:
            check_pattern(pattern, stage.start.game.engine.actions)
    for number, mistake in enumerate(stage.step.mistakes):
        for condition in mistake.when:
            with blame(document, "mistakes", number, "when"):
                holds(condition, stage.play(mistake.play))


def _screen(stage: Stage, position: Position) -> Iterator[tuple[str, str]]:
    step, focus = stage.step, Focus(stage.step.picks, stage.step.settings)
    displays = [position.display(step.view, focus)]
    if step.reveal and stage.scripted:
        displays.append(stage.scripted.position.display(step.reveal, focus))
    dials = {dial.key: dial for display in reversed(displays) for dial in display.dials}
    for name, value in step.settings.items():
        if name not in dials:
            yield "settings", f"not a dial of this view: {UnknownName(name, dials)}"
        elif not dials[name].accepts(value):
            yield "settings", f"the dial '{name}' cannot be set to '{value}'"
    ids = {name for display in displays if display.scene for name in display.scene.ids()}
    for key in ("mark", "picks") if ids else ("mark",):
        for name in getattr(step, key):
            if name not in ids:
                yield key, f"not in this view: {UnknownName(name, sorted(ids))}"


def _prediction(stage: Stage) -> Iterator[str]:
    step, answer = stage.step, str(stage.answer)
    values = [option.value.lower() for option in step.options]
    if len(set(values)) < len(values):
        yield "two options have the same value"
    if answer not in values:
        yield f"the answer is '{answer}', which is not among the options"
    elif step.options[values.index(answer)].reply:
        yield f"the answer is '{answer}', but that option has a mistake's reply"
    for option in step.options:
        if not option.say and not option.value.lstrip("-").isdecimal() and option.value.lower() not in ("yes", "no"):
            yield f"the option '{option.value}' needs 'say': words for its button"
    if stage.scripted and stage.scripted.refused:
        about_legality = (step.answer or "").split()[:1] in (["legal"], ["refused"])
        if not about_legality or len(stage.scripted.attempts) < len(step.play):
            yield f"a predicted action is refused: {stage.scripted.attempts[-1].trace.steps[0].text}"


def _walk(runner: Runner, actions: tuple[str, ...]) -> Iterator[str]:
    for written in actions:
        assert runner.position
        if runner.settled:
            yield f"the goal is met before '{written}'"
            return
        if runner.work.status == "refused":
            yield f"refused before '{written}': {_refusal(runner)}"
            return
        if runner.position.action(written) not in runner.offered():
            yield f"'{written}' is not on offer, so no learner could choose it"
        runner.play(written)


def _solution(lesson: Lesson, index: int) -> Iterator[str]:
    runner = Runner(lesson, index)
    yield from _walk(runner, runner.step.solution)
    if runner.work.status == "refused":
        yield f"the solution is refused: {_refusal(runner)}"
    elif runner.work.status != "solved":
        yield "the solution does not meet the goal"
    elif runner.work.slips:
        yield "the solution is told that it is a mistake on its way"


def _mistake(lesson: Lesson, index: int, number: int) -> Iterator[str]:
    runner = Runner(lesson, index)
    mistake = runner.step.mistakes[number]
    try:
        yield from _walk(runner, mistake.play)
    except TutorError as error:
        yield str(error)
        return
    if runner.work.status == "solved":
        yield "this mistake meets the goal"
    elif runner.work.reply != mistake.reply:
        yield "this mistake does not get its own reply"


def _refusal(runner: Runner) -> str:
    assert runner.work.outcome
    return str(runner.work.outcome.attempts[-1].trace.steps[0].text)
