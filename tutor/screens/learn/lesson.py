"""The lesson screen: the board, the step, and why."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.position import Position
from tutor.engine.showing.views import Display
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.lesson_card import finish_card, step_card
from tutor.screens.learn.lesson_picture import picture_card
from tutor.screens.learn.lesson_play import LessonPlay
from tutor.screens.parts.badge import badge
from tutor.screens.parts.gist import MOST_WORDS, gist, words_shown
from tutor.screens.parts.why import Explanation


class LessonScreen(LessonPlay):
    def render(self, ui: Ui) -> h.Node:
        runner, position = self.runner, self.runner.position
        if picture := picture_card(ui, self):
            tapping = any(option.spot for option in runner.step.options)
            return h.div(".split")[picture, h.div(".column")[step_card(ui, self, self._badge(ui, None), tapping)]]
        if position is None:
            card = finish_card(ui, self) if runner.finished else step_card(ui, self, self._badge(ui, None))
            return h.div(".split.alone")[h.div(".column")[card]]
        display = self.board.display(position)
        offered = [] if runner.finished else runner.offered()
        pointing = self.candidates(display)
        to_play = runner.step.kind == "do" and not (runner.finished or runner.settled or runner.work.status == "missed")
        click = self.point if pointing else None
        shown = replace(display, dials=()) if ui.narrow else display  # no step needs them, and the board needs the room
        board = self.board.card(
            ui, position, shown, offered, self.play, on_click=click, focus=to_play or bool(pointing), lit=pointing
        )
        if runner.finished and not self.board.exploring:
            return h.div(".split")[board, h.div(".column")[finish_card(ui, self)]]
        told = self._explanation(position, display)
        if runner.finished:
            card = finish_card(ui, self)
        else:
            card = step_card(ui, self, self._badge(ui, told), bool(pointing), self._due(position, display))
        words = self.reply_to_click(position, display, bool(pointing))
        reply = ui.note("", ui.rich(words), role="status", data_reveal=True) if words else None
        room = MOST_WORDS - words_shown([card, reply])
        said = () if runner.finished else self.lesson.corrections(runner.stage)
        brief = gist(ui, told, self.host.open_rule, self.board, about=self.lesson.teaches, room=room, said=said)
        reasons = None
        # On a phone the card would push the board aside between a move's two taps, only to repeat the task.
        if reply or told.verdict or told.trace.steps or (told.prompt and not ui.narrow):
            reasons = h.section(".card.why.brief", aria_label=ui(say("why.title")))[
                h.div(".stack.scrolls")[reply, brief]
            ]
        return h.div(".split")[board, h.div(".column")[card, reasons]]

    def _due(self, position: Position, display: Display) -> Text | None:
        """Halfway through a task, what the game now waits for, if that is news: a payment, say."""
        start = self.runner.stage.start
        if self.runner.work.status != "going" or not (start and self.board.view(position).plays):
            return None
        return display.prompt if display.prompt != start.display().prompt else None

    def _badge(self, ui: Ui, told: Explanation | None) -> h.Node:
        stage, step = self.runner.stage, self.runner.step
        steps = (*stage.told, *(told.trace.steps if told else ()))
        rulings = (*stage.rulings, *(told.rulings if told else ()))
        return badge(ui, self.host, self.game, (*step.asks, *step.rests_on), rulings, steps, stage.start)

    def reply_to_click(self, position: Position, display: Display, pointing: bool = False) -> Text | None:
        """For a click that played nothing, and of which the view has nothing to say."""
        board = self.board
        if pointing and board.exploring and board.clicked:
            return say("lesson.point-at-lit")
        idle = board.exploring and board.idle_click and not (display.verdict or display.steps)
        if not (idle or board.unchanged_by_click(position, display)):
            return None
        if not board.view(position).plays:
            why_not = "nothing-to-show"
        elif not board.idle_click:
            why_not = "picked"
        elif self.runner.settled or self.runner.finished:
            why_not = "step-over"
        elif not self.runner.offered():
            why_not = "no-move"
        elif any(action.target(position.state) == board.clicked for action in position.legal_actions()):
            why_not = "not-offered"
        else:
            why_not = "nothing-there"
        words = say(f"lesson.{why_not}")
        name = display.scene.clickable().get(board.clicked or "") if display.scene else None
        return say("lesson.clicked", name=name, words=words) if name else words

    def _explanation(self, position: Position, display: Display) -> Explanation:
        runner, board = self.runner, self.board
        attempts = runner.work.outcome.attempts if runner.work.outcome else ()
        answered = runner.step.kind == "predict" and runner.settled
        fact = runner.stage.answer if answered else None
        missed = board.idle_click and runner.offered()
        if not (board.exploring and (display.steps or display.verdict or missed or board.choosing)):
            if runner.step.kind == "do" and runner.work.status != "shown":
                attempts = attempts[-1:]
            if attempts:
                told = Explanation.of_attempts(attempts, fact.steps if fact else ())
                return replace(told, rulings=tuple(dict.fromkeys(told.rulings + (fact.rulings if fact else ()))))
            if fact and fact.steps:
                return Explanation(position, ((None, fact.steps),), rulings=fact.rulings)
        # Until it is asked, a view keeps quiet beside a task.
        if not board.exploring and runner.step.is_task and not (runner.settled or display.verdict):
            return Explanation(position)
        draw = partial(Position.display, view=board.view(position).id, focus=board.focus)
        told = Explanation.of_display(position, display, draw)
        # A view's prompt says how to play, which would mislead in a step that takes no click on the board.
        drawn = display.scene.clickable() if display.scene else {}
        clicks = any(action.target(position.state) in drawn for action in runner.offered())
        return told if board.exploring and (clicks or not board.view(position).plays) else replace(told, prompt=None)
