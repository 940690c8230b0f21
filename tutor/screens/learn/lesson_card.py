"""The card that tells a lesson's step and takes the learner's answer."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.record import Record, RecordedAction
from tutor.lessons.runner import Runner
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.lesson_play import LessonPlay
from tutor.screens.learn.parts import doubts_note, first_game_button
from tutor.screens.parts.gist import words_shown
from tutor.screens.parts.house_notes import house_notes
from tutor.screens.parts.lab_links import housed, open_lab, step_title
from tutor.screens.parts.share import open_share
from tutor.screens.parts.term import TermLinks

_MOST_WORDS = 50  # with a hint or a reply; past that, the telling is folded away


def step_card(ui: Ui, screen: LessonPlay, badge: h.Node, pointing: bool = False, due: Text | None = None) -> h.Element:
    runner, step = screen.runner, screen.runner.step
    linked = TermLinks(ui, screen.host, screen.game, screen.lesson.teaches, "step")
    # Once a task is solved, it gives way to what there is to take from it.
    over = step.is_task and runner.settled and bool(step.done)
    lead: h.Node = None if over or not step.tell else ui.paragraph(linked(step.tell))
    task = None if over else step.do or step.predict
    table = [] if over else [(" ", ui.rich(words)) for words in step.this_table.values()]
    how = say("picture.tap" if step.picture else "lesson.point") if pointing else None
    asked = [
        h.p[h.b[ui(say("lesson.this-table"))], table] if table else None,
        task and _note(ui, "task", how or say(f"lesson.{step.kind}"), linked(task)),
        _options(ui, screen) if step.kind == "predict" and not pointing else None,
    ]
    said = _hint(ui, runner, linked) or _feedback(ui, runner, linked, due)
    if lead and said and step.is_task and words_shown([lead, asked, said]) > _MOST_WORDS:
        lead = h.details(".told")[h.summary[ui(say("lesson.told"))], lead]
    body = [
        h.div(".badge-line")[badge] if ui.narrow and badge else None,  # a phone's heading is its top bar
        lead,
        h.p(".quiet")[ui(aside)] if (aside := screen.aside()) else None,
        house_notes(ui, screen.host, screen.lesson, runner.index),
        asked,
        said,
    ]
    asking = step.kind == "predict" and not (runner.settled or pointing)
    return h.section(".card.lesson")[
        _heading(ui, screen, None if ui.narrow else badge),
        doubts_note(ui, screen.lesson.document.doubts),
        h.div(".stack.scrolls", data_key=f"step-{runner.index}", data_focus=asking, aria_live="polite")[body],
        h.div(".row.controls")[_controls(ui, screen)],
    ]


def _hint(ui: Ui, runner: Runner, linked: TermLinks) -> h.Node:
    """A hint and a reply take turns: the later shows."""
    work, hints = runner.work, runner.step.hints
    if not work.hints or runner.settled or not (work.hinted_last or work.status in ("open", "going")):
        return None
    lead = say("lesson.hint-number", number=work.hints, of=len(hints)) if hints[1:] else say("lesson.only-hint")
    return _note(ui, "", lead, linked(hints[work.hints - 1]), last=True)


def finish_card(ui: Ui, screen: LessonPlay) -> h.Element:
    host, lesson, runner = screen.host, screen.lesson, screen.runner
    marked = {at for at, stage in enumerate(lesson.stages) if stage.step.is_task and not lesson.corrections(stage)}
    solved = sum(work.status == "solved" and index in marked for index, work in runner.works.items())
    settled = {index for index, work in runner.works.items() if work.status in ("solved", "shown")}
    skipped = sum(stage.step.is_task and index not in settled for index, stage in enumerate(lesson.stages))
    ending = say("lesson.ended", count=skipped) if skipped else say("lesson.finished")
    following, share = screen.following(), partial(open_share, host, *screen.link())
    chips = [
        ui.button(f"learnt:{rule}", screen.game.rules[rule].title, partial(host.open_rule, rule), "chip")
        for rule in lesson.teaches
    ]
    onward = (
        None
        if following is None
        else ui.button(
            "next-lesson",
            say("lesson.next-lesson", title=following[0]),
            following[1],
            "primary",
            data_focus=True,
        )
    )
    return h.section(".card.lesson")[
        _heading(ui, screen),
        _note(ui, "" if skipped else "good", ending, ui.rich(say("lesson.score", solved=solved, tasks=len(marked)))),
        h.h3[ui(say("lesson.rules"))] if chips else None,
        h.div(".row")[chips],
        onward,
        first_game_button(ui, host, "" if following else "primary") if screen.ends_the_path() else None,
        h.div(".row.controls")[
            ui.button("back", say("lesson.back"), screen.back),
            ui.button("restart", say("lesson.restart"), screen.restart),
            ui.button("lesson:share", say("link.share"), share) if ui.narrow else None,  # a phone hides the bar's
            ui.button("lessons", say("lesson.all"), host.go, "push"),
        ],
    ]


def _heading(ui: Ui, screen: LessonPlay, badge: h.Node = None) -> h.Element:
    runner, steps = screen.runner, len(screen.lesson.stages)
    place = screen.place()

    def look(index: int) -> str:
        if index == runner.index and not runner.finished:
            return "here"
        work, told = runner.works.get(index), not screen.lesson.stages[index].step.is_task
        return "done" if (told and index <= runner.index) or (work and work.status in ("solved", "shown")) else ""

    leave = None if runner.finished else ui.button("lessons", say("lesson.all"), screen.host.go, "link quiet")
    return h.div(".lesson-heading.stack", style="gap:4px")[
        h.div(".row")[h.span(".quiet")[ui(place)], h.span(".row.push")[_lab_button(ui, screen), leave]],
        h.div(".row.title")[h.h2[ui(screen.lesson.title)], h.span(".push")[badge] if badge else None],
        h.div(".progress", aria_hidden="true")[[h.i(class_=look(index)) for index in range(steps)]],
    ]


def _note(ui: Ui, look: str, lead: Text, words: h.Node, last: bool = False) -> h.Element:
    return ui.note(look, h.b[ui(lead), " "], words, data_reveal=last)


def _options(ui: Ui, screen: LessonPlay) -> h.Element:
    runner, buttons = screen.runner, []
    for option in runner.step.options:
        value = option.value.lower()
        right = runner.settled and value == str(runner.stage.answer)
        wrong = value in runner.work.answers and not right
        if right or not runner.settled:
            label = "✓ " if right else "✕ " if wrong else "", ui.pictured(runner.stage.label(option))
            look = "good" if right else "bad" if wrong else ""
            press = ui.on(f"option:{value}", partial(screen.answer, value))
            buttons.append(
                h.button(press, class_=f"button option {look}", type="button", disabled=right or wrong)[label]
            )
    return h.div(".row")[buttons]


def _feedback(ui: Ui, runner: Runner, linked: TermLinks, due: Text | None) -> h.Node:
    work, step = runner.work, runner.step
    if not step.is_task:
        return ui.note("", linked(step.done), data_reveal=True) if step.done and runner.settled else None
    if runner.settled:
        done = step.done and linked(step.done)
        note = _note(ui, "good" if work.status == "solved" else "", say(f"lesson.{work.status}"), done, last=True)
        return note, h.p(".quiet")[ui(say("lesson.strayed"))] if runner.strayed else None
    if work.status == "going":
        return h.p(".quiet")[ui.pictured(due or say("lesson.going"))]
    if work.status == "open":
        return None
    words = work.reply or say(f"lesson.{work.status}-advice")
    return _note(ui, "bad", say(f"lesson.{work.status}"), linked(words), last=True)


def _controls(ui: Ui, screen: LessonPlay) -> list[h.Node]:
    runner, step = screen.runner, screen.runner.step
    buttons: list[h.Node] = [ui.button("back", say("lesson.back"), screen.back, disabled=not runner.index)]
    if step.is_task and not runner.settled:
        if step.hints:
            spent = runner.work.hints == len(step.hints) and runner.work.hinted_last
            buttons.append(ui.button("hint", say("lesson.hint"), screen.hint, disabled=spent))
        buttons.append(ui.button("show", say("lesson.show"), screen.show_me))
    elif step.kind != "tell" and runner.settled:
        buttons.append(ui.button("again", say("lesson.again"), screen.again))
    if runner.can_take_back:  # last, so that Show me does not slide to where Hint was when this goes
        missed = runner.work.status == "missed"
        buttons.append(
            ui.button("take-back", say("lesson.take-back"), screen.take_back, "primary" * missed, data_focus=missed)
        )
    if runner.settled:
        last = runner.index + 1 == len(screen.lesson.stages)
        label = say("lesson.finish" if last else "lesson.next")
        buttons.append(ui.button("next", label, screen.next, "primary push", data_focus=True))
    elif step.kind == "opponent":
        buttons.append(ui.button("watch", say("lesson.watch"), screen.show_me, "primary push", data_focus=True))
    else:
        buttons.append(ui.button("skip", say("lesson.skip"), screen.next, "push"))
    return buttons


def _lab_button(ui: Ui, screen: LessonPlay) -> h.Node:
    """Takes the step to the lab as it stands, with whatever the learner has played in it."""
    runner, board = screen.runner, screen.board
    if not (outcome := runner.work.outcome):
        return None

    def press() -> None:
        record = housed(screen.host, Record(outcome.start, tuple(map(RecordedAction.of, outcome.attempts))))
        title = step_title(screen.lesson, runner.index)
        open_lab(screen.host, record, board.view_id, board.picks, title=title, settings=board.settings)

    return ui.button("open-lab", say("lab.open-in"), press, "link quiet")
