"""The Table tab's first page: the games that are kept, a new one, and the quick checks."""

from __future__ import annotations

from functools import partial
from typing import Any

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import joined
from tutor.engine import Form
from tutor.screens.kit.host import Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.house_notes import warnings
from tutor.screens.parts.night import night_form
from tutor.screens.teach.phones import phones_button
from tutor.uses.table.in_play import names_in
from tutor.uses.table.played import Played, discard, kept_games


class TableFront(Screen):
    def render(self, ui: Ui) -> h.Node:
        games, faults = kept_games(self.game)
        going = [self._kept(ui, name, each) for name, each in games.items() if not each.result]
        finished = [self._kept(ui, name, each) for name, each in games.items() if each.result]
        forms = self.game.engine.forms if self.game.has_engine else ()
        checks = [self._form(ui, form) for form in forms if not form.in_companion]
        pads = [self._form(ui, form, "link quiet push") for form in forms if form.in_companion]
        start = ui.button("new", say("table.start"), partial(self.host.go, "new"), "push" if going else "primary push")
        return h.div(".table-tab.table-front")[
            h.div(".column")[
                warnings(ui, faults),
                h.section(".card")[h.h2[ui(say("table.going"))], going] if going else None,
                h.section(".card.new")[
                    h.div(".row")[h.h2[ui(say("table.new"))], start],
                    night_form(ui, self.game, mission=False),
                    h.div(".row")[phones_button(ui, self.host), pads],
                ],
            ],
            h.div(".column")[
                h.section(".card")[h.h2[ui(say("table.checks"))], h.div(".row.checks")[checks]] if checks else None,
                h.section(".card.finished")[h.h2[ui(say("table.finished"))], finished] if finished else None,
            ],
        ]

    def _form(self, ui: Ui, form: Form[Any], look: str = "") -> h.Element:
        return ui.button(f"form:{form.id}", form.title, partial(self.host.go, "pad", form.id), look)

    def _kept(self, ui: Ui, name: str, played: Played) -> h.Element:
        words = (played.result or played.place).get(ui.lang) or ui(say("table.setup"))
        about, day = ui(joined(names_in(played), ", ")), f"{played.changed:%Y-%m-%d}"
        asking = partial(self.host.open_dialog, partial(self._discarding, name, f"{words} · {about} · {day}"))
        label = ui(say("table.discard"))
        return h.div(".kept", data_key=name)[
            h.button(
                ui.on(f"open:{name}", partial(self.host.go, "game", name)),
                class_=["button tile", {"here": not played.result}],
                type="button",
            )[h.b[words], h.span(".quiet")[about, " · ", h.time[day]]],
            h.button(".button", ui.on(f"discard:{name}", asking), type="button", aria_label=label, title=label)[
                ui.icon("trash-2")
            ],
        ]

    def _discarding(self, name: str, words: str, ui: Ui) -> h.Node:
        def confirm() -> None:
            discard(self.game, name)
            self.host.open_dialog(None)

        button = ui.button("discard:confirm", say("table.discard"), confirm, "bad")
        return h.h2[ui(say("table.discard-ask"))], h.p[words], h.div(".row")[button]
