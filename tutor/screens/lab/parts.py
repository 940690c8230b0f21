"""Small pieces that several of the lab's pages share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.engine.caveats import caveats
from tutor.engine.game import Game
from tutor.engine.position import Position
from tutor.engine.showing.views import Meter
from tutor.engine.trace import Trace
from tutor.rules.model import Ruling
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.board import Board
from tutor.screens.parts.lab_links import open_front
from tutor.screens.parts.why import Explanation, verdict, why
from tutor.uses.house import House, chosen_house


def front_button(ui: Ui, host: Host) -> h.Element:
    return ui.button("lab:front", say("lab.front"), partial(open_front, host), "small")


def house_words(house: House | None) -> Text:
    return say("house.in-use", house=house.name) if house else say("house.none")


def housed_blank(game: Game) -> Position:
    """No state, but the group's readings and figures: all that a form needs."""
    house, blank = chosen_house(game), Position(game, None)
    return house.under(blank) if house else blank


def tile(ui: Ui, name: str, title: Text, press: Callable[[], object], detail: Text | None = None) -> h.Element:
    return h.button(".button.tile", ui.on(name, press), type="button")[
        h.b[ui(title)] if detail else ui(title), detail and h.span(".quiet")[ui(detail)]
    ]


def readings_list(ui: Ui, game: Game, reading: Callable[[Ruling], str], choose: Callable[[str, str], object]) -> h.Node:
    def row(ruling: Ruling) -> h.Element:
        choices = [
            (each.id, say("house.default", reading=each.text) if each.id == ruling.default else each.text)
            for each in ruling.readings
        ]
        changed = reading(ruling) != ruling.default
        return h.div(class_=["lab-reading", {"lab-changed": changed}])[
            h.span["● " * changed, ui(ruling.question)],
            ui.select(f"reading:{ruling.id}", ruling.question, choices, partial(choose, ruling.id), reading(ruling)),
        ]

    return [row(ruling) for ruling in game.rules.rulings.values()]


def reasons(ui: Ui, host: Host, told: Explanation, compare: Callable[[Ruling], object], board: Board | None) -> h.Node:
    """As `why`, but each ruling that decided the result stands right under the verdict, with a way to compare."""
    position, rules = told.position, told.position.game.rules
    settled = tuple(each.id for each in map(rules.ruling, told.rulings) if rules.note(each))
    house = chosen_house(host.game)

    def question(ruling: Ruling) -> h.Element:
        reading = ruling.reading(position.reading(ruling.id))
        link = ui.button(f"compare:{ruling.id}", say("lab.compare"), partial(compare, ruling), "link")
        if house and house.readings.get(ruling.id) == reading.id:
            ours = say("ask.ours-on", house=house.name, question=ruling.question, reading=reading.text)
            return ui.note("lab-aside", "★ ", ui(ours), " · ", link)
        return ui.note("task lab-aside", ui(caveats(position, Trace(rules), [ruling.id])[0]), " ", link)

    questions = [question(ruling) for ruling in map(rules.ruling, told.rulings) if ruling.id not in settled]
    return [
        verdict(ui, told.verdict, told.good) if told.verdict else None,
        questions,
        why(ui, replace(told, verdict=None, rulings=settled), host.open_rule, board),
    ]


def as_text(ui: Ui, told: Explanation, heading: Text, code: str, meters: Sequence[Meter] = ()) -> str:
    """An explanation for a forum post."""
    position = told.position
    readings = [
        say("lab.text.reading", question=ruling.question, reading=ruling.reading(position.reading(name)).text)
        for name, ruling in position.game.rules.rulings.items()
        if name in position.readings and name not in told.rulings
    ]
    said = [ui(told.verdict).replace("**", "")] if told.verdict else []
    scores = [f"{ui(each.label)}: {ui(each.value)}" for each in meters]
    blocks = [
        ui(joined([position.game.title, heading])),
        "\n".join(filter(None, [*said, told.trace.text(ui.lang), *scores])),
        ui(joined([*told.notes, *readings, say("standing.unofficial")], "\n")),
        f"{ui(say('lab.text.code'))}\n{code}",
    ]
    return "\n\n".join(filter(None, blocks))


def copy_button(ui: Ui, host: Host, name: str, label: Text, words: str, look: str = "small") -> h.Element:
    return ui.button(name, label, partial(host.toast, say("lab.copied")), look, data_copy=words)
