"""Replaying a lesson's solutions and foreseen mistakes, to prove that it teaches what it says."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tutor.base.errors import DataError, Problem, TutorError, UnknownName
from tutor.base.phrases import say
from tutor.base.reader import Document, Where
from tutor.base.text import Text
from tutor.engine.action import check_pattern
from tutor.engine.game import blame
from tutor.engine.position import Position
from tutor.engine.stray_keys import misspelt_path
from tutor.lessons.goals import Outcome, holds
from tutor.lessons.lesson import Lesson, Stage
from tutor.lessons.runner import Runner
from tutor.rules.pictures import picture_problems

_COUNT = re.compile(r"(?:not )*count ([\w.-]+)")


def lesson_problems(lesson: Lesson) -> list[Problem]:
    try:
        problems = [problem for index in range(len(lesson.stages)) for problem in _step_problems(lesson, index)]
    except DataError as error:
        return list(error.problems)
    for index, rule in enumerate(lesson.teaches):
        if lesson.demonstration(rule) is None:
            problems.append(lesson.document.problem(say("check.not-taught", rule=rule), "teaches", index))
    problems += _stray_figures(lesson)
    about, game = lesson.game.about, lesson.script.game
    if game not in (None, lesson.game.id):
        message = say("check.other-game", game=game, folder=lesson.game.id)
        problems.append(lesson.document.problem(message, "game"))
    for key, known in (("role", about.roles), ("option", about.options)):
        name, names = getattr(lesson.script, key), [each.id for each in known]
        if name and name not in names:
            problems.append(lesson.document.problem(UnknownName(name, names, say(f"kind.{key}")), key))
    return problems


def _stray_figures(lesson: Lesson) -> Iterator[Problem]:
    """In a position that has its whole state, which opens in spite of them."""
    steps = [(step.position, ("steps", index)) for index, step in enumerate(lesson.script.steps)]
    for spec, where in [(lesson.script.position, ()), *steps]:
        if spec and spec.figures and not (spec.base or spec.start):
            document = lesson.document.at(*where, "position", "figures")
            yield from (stray.problem for stray in lesson.game.stray_figures(document))


def _step_problems(lesson: Lesson, index: int) -> Iterator[Problem]:
    stage, document = lesson.stages[index], lesson.document.at("steps", index)
    step = stage.step
    yield from picture_problems(lesson.game.folder, step.picture, document)
    with blame(document):
        for rule in stage.named:
            lesson.game.rules[rule]
        for ruling in step.this_table:
            lesson.game.rules.ruling(ruling)
        if stage.start:
            if step.position or not index:
                for violation in stage.start.violations():
                    yield document.problem(say("check.impossible", cause=violation.text))
            yield from (document.problem(message, key) for key, message in _screen(stage, stage.start))
            yield from (document.problem(message, *where) for where, message in _counts(stage))
        else:
            for key in ("view", "reveal", "picks", "settings", "mark", "chance", "play"):
                if getattr(step, key):
                    yield document.problem(say("check.needs-position", key=key), key)
        if step.kind == "opponent" and stage.scripted and stage.scripted.refused:
            yield document.problem(say("check.action-refused", cause=_refusal(stage.scripted)), "opponent")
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


def _counts(stage: Stage) -> Iterator[tuple[Where, Text]]:
    """What is absent counts as 0, and so would a misspelling."""
    assert stage.scripted
    step, position = stage.step, stage.scripted.position
    queries: list[tuple[Where, str]] = [(("answer",), step.answer or "")]
    queries += [(("goal", index), condition) for index, condition in enumerate(step.goal)]
    queries += [(("mistakes", index, "when"), each) for index, slip in enumerate(step.mistakes) for each in slip.when]
    for where, query in queries:
        if counted := _COUNT.match(" ".join(query.lower().split())):
            figures = position.game.components.figures(position.components)
            if cause := misspelt_path(counted[1], position.game.engine.state, position.snapshot(), figures):
                yield where, cause


def _screen(stage: Stage, position: Position) -> Iterator[tuple[str, Text]]:
    step, focus = stage.step, stage.step.focus
    displays = [position.display(step.view, focus)]
    if step.reveal and stage.scripted:
        displays.append(stage.scripted.position.display(step.reveal, focus))
    dials = {dial.key: dial for display in reversed(displays) for dial in display.dials}
    for name, value in step.settings.items():
        if name not in dials:
            yield "settings", say("check.no-dial", cause=UnknownName(name, dials).text)
        elif not dials[name].accepts(value):
            yield "settings", say("check.bad-setting", name=name, value=value)
    ids = {name for display in displays if display.scene for name in display.scene.ids()}
    for key in ("mark", "picks") if ids else ("mark",):
        for name in getattr(step, key):
            if name not in ids:
                yield key, say("check.not-in-view", cause=UnknownName(name, sorted(ids)).text)


def _prediction(stage: Stage) -> Iterator[Text]:
    step, answer = stage.step, str(stage.answer)
    values = [option.value.lower() for option in step.options]
    places = [option.at for option in step.options if option.at]
    if len(set(values)) < len(values) or len(set(places)) < len(places):
        yield say("check.same-options")
    if answer not in values:
        yield say("check.answer-absent", answer=answer)
    elif step.options[values.index(answer)].reply:
        yield say("check.answer-replied", answer=answer)
    for option in step.options:
        plain = option.value.lstrip("-").isdecimal() or option.value.lower() in ("yes", "no")
        if option.at and option.at not in stage.names:
            yield say("check.not-in-view", cause=UnknownName(option.at, sorted(stage.names)).text)
        elif not (option.say or option.at or plain):
            yield say("check.no-say", option=option.value)
    if stage.scripted and stage.scripted.refused:
        about_legality = (step.answer or "").split()[:1] in (["legal"], ["refused"])
        if not about_legality or len(stage.scripted.attempts) < len(step.play):
            yield say("check.prediction-refused", cause=_refusal(stage.scripted))


def _walk(runner: Runner, actions: tuple[str, ...]) -> Iterator[Text]:
    for written in actions:
        assert runner.position
        if runner.settled:
            yield say("check.met-early", action=written)
            return
        if runner.work.status == "refused":
            yield say("check.refused-early", action=written, cause=_refusal(runner.work.outcome))
            return
        if runner.position.action(written) not in runner.offered():
            yield say("check.not-offered", action=written)
        runner.play(written)


def _solution(lesson: Lesson, index: int) -> Iterator[Text]:
    runner = Runner(lesson, index)
    yield from _walk(runner, runner.step.solution)
    if runner.work.status == "refused":
        yield say("check.solution-refused", cause=_refusal(runner.work.outcome))
    elif runner.work.status != "solved":
        yield say("check.goal-missed")
    elif runner.work.slips:
        yield say("check.solution-slips")


def _mistake(lesson: Lesson, index: int, number: int) -> Iterator[Text]:
    runner = Runner(lesson, index)
    mistake = runner.step.mistakes[number]
    try:
        yield from _walk(runner, mistake.play)
    except TutorError as error:
        yield error.text
        return
    if runner.work.status == "solved":
        yield say("check.mistake-solves")
    elif runner.work.reply != mistake.reply:
        yield say("check.mistake-unanswered")


def _refusal(outcome: Outcome | None) -> Text:
    assert outcome
    return outcome.attempts[-1].trace.steps[0].text
