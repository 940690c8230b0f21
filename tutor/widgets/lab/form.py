"""A score pad or quick check: dials on the left, and the engine's explanation on the right."""

from __future__ import annotations

import itertools
from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from tutor.engine.position import Position
from tutor.engine.record import Record
from tutor.engine.views import Display, Focus
from tutor.learning import preferences
from tutor.rules.errors import TutorError
from tutor.rules.frozen import FrozenMap
from tutor.rules.model import Ruling
from tutor.rules.phrases import say
from tutor.widgets.dials import dials, meter
from tutor.widgets.lab.pages import TAB, open_form, open_lab
from tutor.widgets.lab.parts import as_text, copy_button, front_button, house_chip, housed_blank, reasons
from tutor.widgets.lab.ruling import Case, RulingScreen
from tutor.widgets.picture import picture
from tutor.widgets.screen import Screen
from tutor.widgets.ui import Ui
from tutor.widgets.why import Explanation, why_card

if TYPE_CHECKING:
    from tutor.widgets.app import App


class FormScreen(Screen):
    """Its dials are kept with the user's preferences, so a reload in the middle of scoring loses nothing."""

    def __init__(self, app: App, form: str) -> None:
        super().__init__(app)
        self.form = FrozenMap({each.id: each for each in self.game.engine.forms})[form]
        self._key = f"form:{self.game.id}/{form}"
        self._cleared: dict[str, str] = {}
        stored = preferences.recall(self._key)
        self.settings = {key: str(value) for key, value in stored.items()} if isinstance(stored, dict) else {}

    def render(self, ui: Ui) -> h.Node:
        position = housed_blank(self.game)
        try:
            display = self._draw(position)
        except TutorError as error:  # the stored dials may not suit the figures now in use
            return h.section(".card")[self._top(ui), ui.note("bad", ui(error.text)), h.div(".row")[self._clearer(ui)]]
        told = Explanation.of_display(position, display, self._draw)
        record = self.game.trial_record(display.trial, position) if display.trial else None
        text = as_text(ui, told, self.form.title, record.code if record else None)
        opener = partial(open_lab, self.app, record, title=self.form.title) if record else None
        # In the form's own order: a dial that appears after a table must not push it from under the pointer.
        runs = [list(run) for _, run in itertools.groupby(display.dials, lambda dial: bool(dial.group))]
        plain = not (display.scene or display.chart or any(dial.group for dial in display.dials))
        left = h.section(class_=["card lab-form", {"lab-plain": plain}])[
            self._top(ui),
            h.div(".stack.scrolls")[
                [h.div(".row.lab-dials", data_key=each[0].key)[dials(ui, each, self._turn)] for each in runs]
            ],
            (picture(ui, display) if _worth_drawing(display) else None) or h.div(".grow"),
            h.div(".row.foot")[
                [meter(ui, each) for each in display.meters],
                h.div(".row.push")[
                    self._clearer(ui),
                    copy_button(ui, self.app, "form:copy", say("lab.copy-text"), text),
                    ui.button("form:open", say("lab.form.open"), opener, "small") if opener else None,
                ],
            ],
        ]
        right = why_card(ui, reasons(ui, self.app, told, partial(self._compare, position), None))
        return h.div(".split")[left, h.div(".column")[right]]

    def _top(self, ui: Ui) -> h.Element:
        forms = [
            ui.button(f"form:{form.id}", form.title, partial(open_form, self.app, form.id), "on" * (form is self.form))
            for form in self.game.engine.forms
        ]
        return h.div(".row")[front_button(ui, self.app), forms, house_chip(ui, self.app)]

    def _clearer(self, ui: Ui) -> h.Element:
        if self._cleared and not self.settings:
            return ui.button("form:restore", say("lab.form.restore"), partial(self._set, self._cleared), "small")
        return ui.button("form:clear", say("lab.form.clear"), self._clear, "small", disabled=not self.settings)

    def _draw(self, position: Position) -> Display:
        return position.form(self.form.id, Focus((), self.settings))

    def _turn(self, key: str, value: str) -> None:
        settings = self.settings | {key: value}
        housed_blank(self.game).form(self.form.id, Focus((), settings))  # a refused setting is not kept
        self._set(settings)

    def _clear(self) -> None:
        self._cleared = self.settings
        self._set({})

    def _set(self, settings: dict[str, str]) -> None:
        self.settings = settings
        preferences.remember(self._key, settings)

    def _compare(self, position: Position, ruling: Ruling) -> None:
        self.app.show(RulingScreen(self.app, ruling, Case(Record(position), draw=self._draw), back=self), TAB)


def _worth_drawing(display: Display) -> bool:
    """An empty score pad's chart is only axes."""
    return bool(display.scene or (display.chart and any(any(each.values) for each in display.chart.series)))
