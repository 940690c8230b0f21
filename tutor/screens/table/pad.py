"""A score pad or quick check: dials on the left, and the engine's explanation on the right."""

from __future__ import annotations

import itertools
from collections.abc import Container
from functools import partial

import htpy as h

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.engine.look import Look
from tutor.engine.map_files import traced_form
from tutor.engine.position import Position
from tutor.engine.record import Record
from tutor.engine.showing.views import Display, Focus
from tutor.games import read_data
from tutor.screens.kit.dials import dials, meter
from tutor.screens.kit.host import Host, Path, Screen
from tutor.screens.kit.picture import picture
from tutor.screens.kit.ui import Ui
from tutor.screens.lab.parts import as_text, copy_button, housed_blank
from tutor.screens.lab.ruling import compare
from tutor.screens.parts.badge import badge
from tutor.screens.parts.house_notes import house_warnings
from tutor.screens.parts.lab_links import open_lab
from tutor.screens.parts.why import Explanation, lines_of, why_card
from tutor.screens.table.reminders import due_notes
from tutor.uses.house import House, chosen_house
from tutor.uses.lab.adopting import adopted, terms, would_change
from tutor.uses.night import stored_night
from tutor.uses.table.in_play import InPlay
from tutor.uses.table.pads import SharedPad, pad_of
from tutor.uses.table.played import played_named


def shared_form(host: Host) -> Screen | None:
    pad = host.visit.kept(host.game, "shared-pad", lambda data: SharedPad(read_data(data)))
    return FormScreen(host, pad.form, shared=pad) if pad else None


class FormScreen(Screen):
    """Its dials are kept with the user's preferences, so every tab has the same scores."""

    def __init__(self, host: Host, form: str, *, shared: SharedPad | None = None, during: str | None = None) -> None:
        """`during` names the game in progress that it was opened from."""
        super().__init__(host)
        self.form = Position(self.game, None).form_named(form)
        self.shared, self.during = shared, during
        self.beside = ("game", during) if during else ("pad",)
        self.pad = shared or pad_of(host.visit, self.game, form)
        self.settings = self.pad.settings  # as last drawn

    @property
    def path(self) -> Path:
        if self.shared:
            return ("shared",)
        return ("by-hand",) if self.form.id == traced_form(self.game) else (*self.beside, self.form.id)

    def link(self) -> Path:
        return "lab", "code", Record(self._position(), look=Look(settings=self.pad.settings), form=self.form.id).code

    def render(self, ui: Ui) -> h.Node:
        if not self.shared and (night := stored_night(self.game)):
            self.pad.start = self.form.seated([player.name for player in night.players], night.options)
        position, self.settings = self._position(), self.pad.settings
        look = Look(settings=self.settings)
        try:
            display = self._draw(position, look.focus)
        except TutorError as error:  # the stored dials may not suit the figures now in use
            fault = ui.note("bad", ui(error.text))
            return h.section(".card")[self._top(ui, position), fault, h.div(".row")[self._clearer(ui)]]
        told = Explanation.of_display(position, display, lambda other: self._draw(other, look.focus))
        record = Record.of_trial(display.trial, position) if display.trial else None
        case = Record(position, look=look, form=self.form.id)
        code = case.code
        text = as_text(ui, told, self.form.title, code, display.meters)
        opener = partial(open_lab, self.host, record, title=self.form.title) if record else None
        # In the form's own order: a dial that appears after a table must not push it from under the pointer.
        runs = [list(run) for _, run in itertools.groupby(display.dials, lambda dial: bool(dial.group))]
        plain = not (display.scene or display.chart or any(dial.group for dial in display.dials))
        verdict, lines = lines_of(ui, told, self.host.open_rule, None)
        answer = verdict, self._doubts(ui, told, case)
        pinned = verdict and ui.narrow  # else it would lie below all the dials
        due = self._due(ui, told.trace.rules)
        left = h.section(class_=["card lab-form", {"lab-plain": plain}])[
            self._top(ui, position),
            h.div(".stack.scrolls")[
                [h.div(".row.lab-dials", data_key=each[0].key)[dials(ui, each, self._turn)] for each in runs]
            ],
            due if ui.narrow else None,
            (picture(ui, display) if _worth_drawing(display) else None) or h.div(".grow"),
            h.div(".row.foot")[
                [meter(ui, each) for each in display.meters],
                h.div(".row.push")[
                    self._clearer(ui),
                    copy_button(ui, self.host, "form:code", say("lab.copy-code"), code),
                    copy_button(ui, self.host, "form:copy", say("lab.copy-text"), text),
                    ui.button("form:open", say("lab.form.open"), opener, "small") if opener else None,
                ],
            ],
            h.div(".pinned")[answer] if pinned else None,
        ]
        prompt = h.p(".quiet")[ui(told.prompt)] if told.prompt else None
        reasons = why_card(ui, None if pinned else answer, lines, prompt)
        return h.div(".split")[left, h.div(".column")[None if ui.narrow else due, reasons]]

    def _due(self, ui: Ui, cited: Container[str]) -> h.Node:
        """A rule that the teach left out has its moment when a check made during the game rests on it."""
        if not self.during:
            return None
        try:
            table = InPlay(self.game, self.during, played_named(self.game, self.during))
        except TutorError:  # the check is of use without the game
            return None
        return due_notes(ui, self.host, table, [rule for rule in table.untold if rule.id in cited])

    def _doubts(self, ui: Ui, told: Explanation, case: Record) -> h.Node:
        doubt = badge(ui, self.host, self.game, rulings=told.rulings, steps=told.trace.steps, position=told.position)
        comparisons = [
            ui.button(
                f"compare:{ruling.id}",
                ruling.question if told.rulings[1:] else say("lab.compare"),
                partial(compare, self, case, ruling),
                "link quiet",
            )
            for ruling in map(self.game.rules.ruling, told.rulings)
        ]
        return h.div(".row")[doubt, comparisons] if doubt else None

    def _top(self, ui: Ui, position: Position) -> h.Node:
        house = chosen_house(self.game)
        forms = [
            ui.button(
                f"form:{form.id}", form.title, partial(self.host.go, *self.beside, form.id), "on" * (form is self.form)
            )
            for form in self.game.engine.forms
        ]
        titles = forms if forms[1:] else h.h2[ui(self.form.title)]
        chip = ui.button("lab:house", terms(house, position), partial(self.host.go, "house", *self.path), "chip push")
        words, path = ("table.to-game", self.beside) if self.during else ("table.games", ())
        return [
            h.div(".row")[ui.button("form:back", say(words), partial(self.host.go, *path), "small"), titles, chip],
            house_warnings(ui, self.game),
            self._shared_note(ui, house, self.shared) if self.shared else None,
        ]

    def _shared_note(self, ui: Ui, house: House | None, shared: SharedPad) -> h.Element:
        position = shared.position

        def adopt(house: House) -> None:
            shared.position = adopted(house, position)

        return ui.note(
            "task row lab-aside",
            h.span[ui(say("lab.form.shared"))],
            ui.button("form:own", say("lab.form.own"), partial(self.host.go, "pad", self.form.id), "link"),
            ui.button("lab:adopt", say("house.adopt", house=house.name), partial(adopt, house), "link")
            if house and would_change(house, position)
            else None,
        )

    def _clearer(self, ui: Ui) -> h.Node:
        pad = self.pad
        return [
            ui.button("form:restore", say("lab.form.restore"), pad.restore, "small") if pad.can_restore else None,
            ui.button("form:clear", say("lab.form.clear"), pad.clear, "small", disabled=not pad.can_clear),
        ]

    def _position(self) -> Position:
        return self.shared.position if self.shared else housed_blank(self.game)

    def _draw(self, position: Position, focus: Focus) -> Display:
        return position.form(self.form.id, focus)

    def _turn(self, key: str, value: str) -> None:
        self._draw(self._position(), Focus((), self.pad.settings | {key: value}))  # a refused setting is not kept
        self.pad.enter(key, value, self.settings)


def _worth_drawing(display: Display) -> bool:
    """An empty score pad's chart is only axes."""
    return bool(display.scene or (display.chart and any(any(each.values) for each in display.chart.series)))
