"""A screen's demonstration: a lesson's position, and then what the engine makes of the lesson's own move."""

from __future__ import annotations

from typing import TYPE_CHECKING

import htpy as h

from tutor.engine.caveats import deciding
from tutor.engine.game import Game
from tutor.engine.trace import Step, Trace
from tutor.learning.demonstration import Demonstration, demonstrations, fullest
from tutor.rules.phrases import say
from tutor.rules.table import Seating
from tutor.rules.text import Text, joined
from tutor.widgets.board import Board, concerned
from tutor.widgets.dials import meter
from tutor.widgets.picture import picture
from tutor.widgets.ui import Ui

if TYPE_CHECKING:
    from tutor.widgets.app import App

_ACTIONS_NAMED = 3


class Showing:
    """`rule` is the one picked. A `still` is only a picture of the game, with nothing to play."""

    def __init__(self, game: Game, rules: list[str], first: str | None = None, *, still: bool = False) -> None:
        self._game, self._rules, self._still = game, rules, still
        self._found = demonstrations(game, rules)
        first = first and game.rules.full_id(first)
        self.rule = first if first in self._found else fullest(self._found) or next(iter(rules), "")
        self._shown = self._found.get(self.rule)
        self.played = False

    @property
    def waiting(self) -> bool:
        return bool(self._shown) and not (self.played or self._still)

    @property
    def lit(self) -> list[str]:
        """The rules that the board is showing."""
        cited = self._shown.stage.rules if self._shown and self.rule in self._found else ()
        return [rule for rule in self._rules if rule == self.rule or rule in cited]

    def pick(self, rule: str) -> None:
        """A rule with no demonstration leaves the board as it is, and still brings up its cue."""
        if rule in self._found:
            self._shown, self.played = self._found[rule], False
        self.rule = rule

    def open_in_lab(self, app: App, seating: Seating) -> None:
        from tutor.widgets.lab import open_lab

        if shown := self._shown:
            board = self._board(shown)
            position = shown.after if self.played else shown.before
            open_lab(app, position, board.view(position).id, board.picks, settings=board.settings)
        else:
            open_lab(app, self._game.new(seating.players, seating.options))

    def card(self, ui: Ui) -> h.Element | None:
        if not (shown := self._shown):
            return None
        board = self._board(shown)
        position = shown.after if self.played or self._still else shown.before
        display = position.display(position.views()[0].id) if self._still else board.display(position)
        return h.section(".card.board")[
            picture(ui, display, None, () if self._still else board.marks, alarms=board.alarms) or h.div(".grow"),
            h.div(".row.meters")[
                [meter(ui, each) for each in display.meters], h.span(".quiet.push")[ui(position.status)]
            ],
            None if self._still else self._caption(ui, shown),
        ]

    def _caption(self, ui: Ui, shown: Demonstration) -> h.Node:
        """What is to come is laid out unseen, so that the board keeps its size when it is played."""
        stage, steps = shown.stage, shown.steps(self._rules)
        answer = next((each.label for each in stage.step.options if each.value.lower() == str(stage.answer)), None)
        question = stage.step.predict
        verdict = say("present.answer", answer=answer) if answer else say("present.refused") if shown.refused else None
        lead = say("present.ask-table" if question else "present.watch")
        result = h.p(class_=["along", {"unseen": not self.played}], aria_hidden=not self.played and "true")[
            verdict and h.b(".verdict")[ui(verdict), " "], [self._step(ui, step) for step in steps]
        ]
        return [
            h.div(".caption.scrolls", data_key=f"caption-{self.rule}")[
                h.p[h.b[ui(lead), " "], ui.rich(question or _actions(shown))], result
            ],
            h.p(".quiet.caveats")[ui(joined(self._caveats(shown, steps), " "))],
        ]

    def _board(self, shown: Demonstration) -> Board:
        step = shown.stage.step
        board = Board(step.view, step.picks, step.settings, step.mark)
        if not self.played:
            return board
        if shown.refused:
            board.refused(shown.attempts[-1])
        elif shown.attempts and step.kind == "do":
            # The view stays, even if play has moved on to another: the table is watching this one.
            view = board.view(shown.before).id
            board.moved(shown.before, shown.after)
            board.view_id = view
        board.view_id = step.reveal or board.view_id
        board.settings = step.revealed_settings
        board.mark(concerned(Trace(self._game.rules, tuple(shown.steps(self._rules)))), alarm=shown.refused)
        return board

    def _caveats(self, shown: Demonstration, steps: list[Step]) -> list[Text]:
        """In brief, since each rule's own standing is beside it and the lab has the rest."""
        rules, told, notes = self._game.rules, Trace(self._game.rules, tuple(steps)), []
        decided = [*(name for attempt in shown.attempts for name in deciding(attempt)), *shown.stage.answer.rulings]
        for ruling in map(rules.ruling, dict.fromkeys(decided)):
            if set(ruling.rules) & set(told.rules):
                reading = ruling.reading(shown.after.reading(ruling.id))
                notes.append(say("present.reading", question=ruling.question, reading=reading.text))
        if any(part.standing == "assumed" for part in self._game.components.parts.values()):
            notes.append(say("present.practice"))
        return notes

    def _step(self, ui: Ui, step: Step) -> h.Element:
        """Steps and sums read along the line, which leaves the height to the board."""
        rows = [row for row in Trace(self._game.rules, (step,)).rows() if row.depth <= (not step.total)]
        parts = list[h.Node]()
        for before, row in zip([None, *rows], rows, strict=False):
            listed = before and before.depth and not row.number.startswith(("+", "−", "="))
            parts += [
                " · " if listed else "\u2003" * bool(before),
                row.number and h.b[row.number, "\u00a0"],
                ui(row.step.text),
            ]
        return h.span(".step")[parts, " "]


def _actions(shown: Demonstration) -> Text:
    labels = [attempt.before.label(attempt.action) for attempt in shown.attempts]
    if len(labels) > _ACTIONS_NAMED + 1:
        labels[_ACTIONS_NAMED:] = [say("present.and-more", count=len(labels) - _ACTIONS_NAMED)]
    return joined(labels, " → ")
