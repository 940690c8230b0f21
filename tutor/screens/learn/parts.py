"""Small pieces that the learner's screens share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import htpy as h

from tutor.base import preferences
from tutor.base.errors import Problem
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.game import Game
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.uses.learn.first_game import CoachedGame
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.learner_names import LONGEST_NAME
from tutor.uses.learn.progress import Progress

_MOST_DOUBTS = 20


def sheet(ui: Ui, title: Text, body: h.Node, buttons: h.Node, above: Text | None = None) -> h.Element:
    """One card in the middle of the screen, whose buttons stay in sight."""
    card = h.section(".card.lesson")[
        above and h.span(".quiet")[ui(above)],
        h.h2[ui(title)],
        h.div(".stack.scrolls", data_key=ui(above or title))[body],
        h.div(".row.controls")[buttons],
    ]
    return h.div(".split.alone")[h.div(".column")[card]]


def doubts_note(ui: Ui, doubts: Sequence[Problem]) -> h.Node:
    if not doubts:
        return None
    return h.div(".note.doubts", tabindex="0")[
        h.b[ui(say("home.doubts" if len({each.file for each in doubts}) > 1 else "home.doubt"))],
        [h.p[ui(each.text)] for each in doubts[:_MOST_DOUBTS]],
        h.p[ui(say("review.more", count=len(doubts) - _MOST_DOUBTS))] if len(doubts) > _MOST_DOUBTS else None,
    ]


def home_button(ui: Ui, host: Host) -> h.Element:
    return ui.button("lessons", say("path.back"), partial(host.go, tab="learn"))


def chips(ui: Ui, name: str, game: Game, rules: Iterable[str], pick: Callable[[str], object]) -> h.Element:
    buttons = [ui.button(f"{name}:{rule}", game.rules[rule].title, partial(pick, rule), "chip") for rule in rules]
    return h.div(".row")[buttons]


def option_ticks(ui: Ui, game: Game, ticked: Iterable[str], tick: Callable[[str, bool], object]) -> h.Element:
    on = set(ticked)
    return h.div(".option-ticks")[
        [
            h.label[ui.switch(f"with:{each.id}", each.title, each.id in on, partial(tick, each.id)), ui(each.title)]
            for each in game.about.options
        ]
    ]


def role_buttons(ui: Ui, game: Game, role: str | None, pick: Callable[[str | None], object]) -> h.Node:
    roles = [(None, say("path.every-role")), *((each.id, each.title) for each in game.about.roles)]
    buttons = [ui.button(f"role:{key or ''}", title, partial(pick, key), "on" * (key == role)) for key, title in roles]
    return h.div(".row")[h.h3[ui(say("path.role"))], buttons] if game.about.roles else None


def first_game_button(ui: Ui, host: Host, look: str = "") -> h.Node:
    if not host.game.has_engine:
        return None
    begun = CoachedGame.is_under_way(Progress(host.learner, host.game))
    press = partial(host.go, "play" if begun else "first-game", tab="learn")
    return ui.button("first-game", say("coach.resume" if begun else "coach.offer"), press, look)


@dataclass
class NameBox:
    """What is typed in it does nothing until its button is pressed."""

    typed: str = ""

    def row(self, ui: Ui, name: str, prompt: Text, label: Text, use: Callable[[str], object]) -> h.Element:
        keep, go = partial(setattr, self, "typed"), f"{name}:go"
        return h.div(".row.name-box")[
            ui.field(name, prompt, self.typed, keep, placeholder=ui(prompt), maxlength=LONGEST_NAME, data_enter=go),
            ui.button(go, label, lambda: use(self.typed)),
        ]


def become(host: Host, learner: Learner) -> None:
    host.become(learner)
    preferences.remember("learner", learner.name)
