"""A ruling's page: the question, why it is open, and one case under each reading, side by side."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import joined
from tutor.drawing.lights import Lights
from tutor.engine.look import Look
from tutor.engine.record import Record
from tutor.games import read_data
from tutor.rules.model import Reading, Ruling
from tutor.screens.kit.dials import meter
from tutor.screens.kit.host import Host, Path, Screen
from tutor.screens.kit.picture import picture
from tutor.screens.kit.ui import Ui
from tutor.screens.lab.parts import front_button
from tutor.screens.parts.house_notes import house_warnings
from tutor.screens.parts.lab_links import housed, open_lab
from tutor.screens.parts.noting import note_button
from tutor.screens.parts.numbered import ledger_line
from tutor.screens.parts.why import verdict
from tutor.uses.house import House, chosen_house, found_house
from tutor.uses.lab.comparing import Side, difference, drawn_sides, played_sides
from tutor.uses.visit import Entries


class Compared(Entries):
    """The user's own case: a record, whose `look` says whether its actions, a view or a form are compared."""

    record: Any = None
    back: Path = ()
    large: bool = False


def compare(origin: Screen, case: Record, ruling: Ruling) -> None:
    origin.host.visit.keep(origin.game, "compared", Compared(record=case.as_data(), back=origin.path))
    origin.host.go("ruling", ruling.id.partition(".ruling.")[2], "yours")


def ruling_at(host: Host, name: str, yours: str = "") -> Screen:
    ruling, compared = host.game.rules.ruling(name), host.visit.entries(host.game, "compared", Compared)
    if yours and compared.record:
        return RulingScreen(host, ruling, read_data(compared.record), compared.back)
    return RulingScreen(host, ruling, _own_case(host, ruling), None)


def _own_case(host: Host, ruling: Ruling) -> Record | None:
    if not host.game.has_engine or ruling.position is None:
        return None
    case = replace(host.game.ruling_record(ruling.id), look=Look(view=ruling.view, explain="action"))
    # The group's other readings and figures apply, unless they would leave nothing to compare.
    own = housed(host, case)
    outcomes = [own.with_readings({ruling.id: each.id}).replay().outcome for each in ruling.readings]
    return case if all(each == outcomes[0] for each in outcomes) else own


class RulingScreen(Screen):
    def __init__(self, host: Host, ruling: Ruling, case: Record | None, back: Path | None) -> None:
        """`back` is the page that the case came from, if it is not the ruling's own."""
        super().__init__(host)
        self.ruling, self.case, self.back = ruling, case, back
        self.entries = host.visit.entries(self.game, "compared", Compared)
        self._show((case and case.look) or Look())

    @property
    def path(self) -> Path:
        return ("ruling", self.ruling.id.partition(".ruling.")[2], *["yours"] * (self.back is not None))

    def link(self) -> Path:
        return "lab", *self.path[:2]

    def render(self, ui: Ui) -> h.Node:
        house = chosen_house(self.game)
        sides = {side.reading.id: side for side in self.sides}
        columns = [
            h.section(".card.lab-side")[
                h.div(".row.lab-head")[
                    self._heading(ui, reading, house), self._buttons(ui, reading, sides.get(reading.id), house)
                ],
                self._side(ui, sides[reading.id], index) if sides else None,
            ]
            for index, reading in enumerate(self.ruling.readings)
        ]
        return h.div(class_=["column lab-page", {"lab-large": self.entries.large}])[
            self._question(ui), h.div(".lab-columns.grow")[columns]
        ]

    def _show(self, look: Look) -> None:
        self.look, self.sides, case = look, list[Side](), self.case
        if case and (form := case.form):
            self.sides = drawn_sides(self.ruling, case.start, lambda at, focus: at.form(form, focus), look.focus)
        elif case and look.explain == "view":
            self.sides = drawn_sides(
                self.ruling, case.start, lambda at, focus: at.display(look.view, focus), look.focus
            )
        elif case:
            self.sides = played_sides(self.ruling, case, look.view)

    def _question(self, ui: Ui) -> h.Element:
        ruling, rules, host = self.ruling, self.game.rules, self.host
        lookup = rules.lookup(ruling)
        chips = [
            ui.button(f"ruling:rule:{rule}", rules[rule].title, partial(host.open_rule, rule), "chip")
            for rule in ruling.rules
        ]
        back = self.back and ui.button("lab:back", say("lesson.back"), partial(host.go, *self.back), "small")
        return h.section(".card.lab-controls")[
            h.div(".row.lab-line")[back or front_button(ui, host), h.h2(".grow")[ui(ruling.question)]],
            house_warnings(ui, self.game),
            h.p[h.b[ui(say("lab.ruling.why")), " "], ui(joined(filter(None, [ruling.why, lookup]), " "))],
            h.div(".row")[
                chips,
                note_button(ui, host, self.game, ruling),
                h.span(".quiet")[ui(say("lab.ruling.yours" if self.back else "lab.ruling.key"))]
                if self.sides
                else None,
                self._views(ui),
            ],
        ]

    def _views(self, ui: Ui) -> h.Node:
        if self.look.explain == "view" or not self.sides:
            return None
        views = [(view.id, view.title) for view in self.sides[0].record.replay().position.views()]
        shown = self.look.view if self.look.view in dict(views) else views[0][0]
        enlarge = partial(setattr, self.entries, "large", not self.entries.large)
        return [
            ui.button("lab:large", say("lab.ruling.large"), enlarge, "small push" + " on" * self.entries.large),
            ui.select(
                "lab:view",
                say("lab.ruling.view"),
                views,
                lambda view: self._show(Look(view=view, explain="action")),
                shown,
            ),
        ]

    def _heading(self, ui: Ui, reading: Reading, house: House | None) -> h.Node:
        ours = house and house.reading(self.ruling) == reading.id
        tags = [
            say("lab.ruling.ours", house=house.name) if house and ours else None,
            say("lab.ruling.default") if reading.id == self.ruling.default else None,
            reading.backing,
            reading.source,
        ]
        return h.div[h.h3[ui(reading.text)], h.p(".quiet")[ui(joined(filter(None, tags)))]]

    def _side(self, ui: Ui, side: Side, index: int) -> h.Node:
        differs = difference(side, self.sides)
        first = min(differs.rows, default=None)
        lines = [
            h.div(
                class_=["line", {"lit": at in differs.rows, "sum": row.number.startswith("=")}],
                style=f"padding-left:{min(row.depth, 3) * 10}px",
                data_reveal=at == first,
            )[
                h.b(".lab-sign", aria_label=ui(say("lab.ruling.differs")))["≠"]
                if at in differs.rows
                else h.span(".lab-sign"),
                h.span(".words")[ledger_line(ui, row.number, ui(row.step.text))],
            ]
            for at, row in enumerate(side.rows)
        ]
        meters = [meter(ui, each) for each in differs.meters]
        charts = [each.display.chart for each in self.sides if each.display.chart]
        return [
            side.verdict and verdict(ui, side.verdict, side.good),
            h.div(".lab-case.grow")[
                picture(ui, side.display, lights=Lights(differs.marks), name=f"side-{index}", beside=charts),
                h.div(".scrolls")[
                    h.div(".row.line.lit.lab-meters")[h.b(".lab-sign")["≠"], meters] if meters else None, lines
                ],
            ],
        ]

    def _buttons(self, ui: Ui, reading: Reading, side: Side | None, house: House | None) -> h.Element:
        ours = bool(house and house.readings.get(self.ruling.id) == reading.id)
        playable = side and side.record.start.state is not None
        return h.div(".row")[
            ui.button(f"ruling:open:{reading.id}", say("lab.open-in"), partial(self._open, side), "small")
            if side and playable
            else None,
            ui.button(
                f"ruling:adopt:{reading.id}",
                say("lab.ruling.adopted" if ours else "lab.ruling.adopt"),
                partial(self._adopt, reading),
                "small good" if ours else "small",
                disabled=ours,
            ),
        ]

    def _open(self, side: Side) -> None:
        look = self.look
        record = replace(side.record, look=None)
        open_lab(self.host, record, look.view, look.picks, title=side.reading.text, settings=look.settings)

    def _adopt(self, reading: Reading) -> None:
        house = chosen_house(self.game) or found_house(self.game, say("house.first-name")(self.host.lang))
        house = house.changed(readings=house.readings.set(self.ruling.id, reading.id))
        self.host.toast(say("house.saved", house=house.name))
