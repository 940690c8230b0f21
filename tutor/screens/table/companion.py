"""A page of the companion: one step with its dials and result, and beside it the standings and the rules to raise."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.drawing.standings import standings_figure
from tutor.engine import Dial, Page, Standings, Way
from tutor.screens.kit.dials import control, meter
from tutor.screens.kit.host import Host
from tutor.screens.kit.picture import picture
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.badge import badge
from tutor.screens.parts.house_notes import corrections_note
from tutor.screens.parts.why import Explanation, lines_of
from tutor.screens.table.reminders import due_notes, possible_moments, reminders
from tutor.uses.table.in_play import InPlay

_MOST_BUTTONS = 10  # a d10


def companion_page(ui: Ui, host: Host, table: InPlay, *, past: bool = False) -> h.Element:
    """A `past` page is only to be read."""
    page, display = table.page, table.page.display
    _, lines = lines_of(ui, Explanation(table.position, ((None, display.steps),)), host.open_rule, None)
    rulings = table.deciding
    doubt = badge(ui, host, table.game, rulings=rulings, steps=display.steps, position=table.position)
    drawn, due = picture(ui, display), due_notes(ui, host, table, table.due)
    step = h.section(".card.step")[
        h.p(".urgent" if page.urgent else ".quiet")[ui(page.lead)] if page.lead else None,
        h.h1[ui.icon(page.icon) if page.icon else None, ui(page.title)],
        h.p(".prompt")[ui.rich(display.prompt)] if display.prompt else None,
        h.fieldset(disabled=past)[_dials(ui, page, table.enter)] if display.dials else None,
        h.div(".drawn")[drawn] if drawn else None,
        _verdict(ui, display.verdict, display.good, doubt) if display.verdict else None,
        corrections_note(ui, table.corrections),
        h.div(".row.meters")[[meter(ui, each) for each in display.meters]] if display.meters else None,
        due if ui.narrow else None,  # on the way to the buttons, and where it moves no dial
        None if past else _ways(ui, page.ways, table.take),
        h.div(".row.tools")[_checks(ui, host, table), None if display.verdict else doubt],
    ]
    unfolded = not (ui.narrow or page.notes)  # a dial's note has said it already
    beside = [
        None if ui.narrow else due,
        _standings(ui, table, page.standings) if page.standings else None,
        possible_moments(ui, host, table),
        h.section(".card")[h.h2[ui(say("night.mission"))], h.p[mission]] if (mission := table.played.mission) else None,
        _roster(ui, page) if page.roster else None,
        h.details(".card.reasons", open=unfolded)[h.summary[ui(say("why.title"))], lines] if lines else None,
        None if page.result else reminders(ui, host, table),
    ]
    return h.div(".table-page")[step, h.div(".column")[beside]]


def _verdict(ui: Ui, words: Text, good: bool | None, doubt: h.Node) -> h.Element:
    lines = [h.p[ui.pictured(line)] for line in words(ui.lang).splitlines()]
    return ui.note({True: "good", False: "bad", None: "task"}[good], h.div(role="status")[lines], doubt)


def _dials(ui: Ui, page: Page[Any], turn: Callable[[str, str], object]) -> h.Node:
    return [
        h.div(".entries")[h.h2[ui.pictured(group)] if group else None, [_dial(ui, page, dial, turn) for dial in run]]
        for group, run in groupby(page.display.dials, lambda dial: dial.group)
    ]


def _dial(ui: Ui, page: Page[Any], dial: Dial, turn: Callable[[str, str], object]) -> h.Element:
    icon, note = page.icons.get(dial.key), page.notes.get(dial.key)
    words = h.span(".what")[
        h.b[ui.icon(icon) if icon else None, ui(dial.label)], h.span(".quiet")[ui(note)] if note else None
    ]
    if dial.kind != "choice" or len(dial.choices) > _MOST_BUTTONS:
        holder = h.label if dial.kind == "switch" else h.div
        return holder(".entry", data_key=f"entry:{dial.key}")[words, control(ui, dial, turn)]
    buttons = [
        h.button(
            ui.on(f"dial:{dial.key}:{value}", partial(turn, dial.key, value)),
            class_=["button", {"on": value == dial.value}],
            type="button",
            aria_pressed=str(value == dial.value).lower(),
        )[ui.pictured(label)]
        for value, label in dial.choices
    ]
    choices = h.div(".row.choices", role="group", aria_label=ui(dial.title))[buttons]
    return h.div(".entry.chosen", data_key=f"entry:{dial.key}")[words, choices]


def _ways(ui: Ui, ways: tuple[Way[Any], ...], take: Callable[[Way[Any]], object]) -> h.Node:
    def button(way: Way[Any], label: str, look: str, **more: Any) -> h.Element:
        return ui.button(f"way:{way.id}", label, partial(take, way), look, disabled=not way.ready, **more)

    back, onward, branches = ([way for way in ways if way.kind == kind] for kind in ("back", "onward", "branch"))
    keys = {"data_keys": "ArrowRight", "data_focus": True} if len(onward) == 1 else {}
    along = [
        *(button(way, f"‹\u00a0{ui(way.label)}", "", data_keys="ArrowLeft") for way in back),
        *(button(way, f"{ui(way.label)}\u00a0›", "primary", **keys) for way in onward),
    ]
    rows = [
        h.div(".row.ways")[along] if along else None,
        h.div(".row.branches")[[button(way, ui(way.label), "") for way in branches]] if branches else None,
    ]
    return rows if onward else rows[::-1]  # with no way onward, the branches answer the prompt


def _checks(ui: Ui, host: Host, table: InPlay) -> h.Node:
    forms = table.game.engine.forms if table.game.has_engine else ()
    everywhere = not table.game.has_engine or not table.game.engine.companion
    return [
        ui.button(f"form:{form.id}", form.title, partial(host.go, "game", table.name, form.id), "chip")
        for form in forms
        if everywhere or form.id in table.page.checks
    ]


def _standings(ui: Ui, table: InPlay, standings: Standings) -> h.Element:
    names = table.party.names
    said: list[Text] = [joined([name, points], " ") for name, points in zip(names, standings.points, strict=True)]
    figure = standings_figure([ui(name) for name in names], standings.points)
    return h.section(".card.standings")[
        h.h2[ui(standings.title)], ui.plot("standings", figure, aria_label=ui(joined(said, ", ")))
    ]


def _roster(ui: Ui, page: Page[Any]) -> h.Element:
    return h.section(".card.roster")[
        [
            h.div[h.h2[ui.pictured(name)], h.div(".row")[[meter(ui, each) for each in meters]]]
            for name, meters in page.roster
        ]
    ]
