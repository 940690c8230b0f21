"""Ask a rule: a dialog over any screen, with the rules and rulings that answer a question."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from tutor.rules.model import Rule
from tutor.rules.phrases import say
from tutor.rules.search import search
from tutor.widgets.ui import Ui

if TYPE_CHECKING:
    from tutor.widgets.app import App


def open_ask(app: App, question: str = "") -> None:
    def draw(ui: Ui) -> h.Node:
        rules = [hit.entry for hit in search(question, [app.game.rules]) if isinstance(hit.entry, Rule)]
        return [
            h.h2[ui(say("ask.title"))],
            ui.field("ask:question", say("ask.field"), question, partial(open_ask, app)),
            [ui.button(f"ask:{rule.id}", rule.title, partial(app.open_rule, rule.id), "link") for rule in rules],
        ]

    app.open_dialog(draw)
