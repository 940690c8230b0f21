"""The rules that the companion raises: those that the teach left for later, and those that are easily missed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.rules.model import Rule
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.badge import badge
from tutor.screens.parts.term import TermLinks
from tutor.screens.teach.pages import standing_tag
from tutor.uses.house import chosen_house
from tutor.uses.syllabus import house_notes
from tutor.uses.table.in_play import TOLD_AT_ONCE, InPlay
from tutor.uses.table.played import played_named

_UNGROUPED = 6  # more moments than this are put under their topics


def due_notes(ui: Ui, host: Host, table: InPlay, rules: Sequence[Rule]) -> h.Node:
    if not rules:
        return None
    now, rest = rules[:TOLD_AT_ONCE], rules[TOLD_AT_ONCE:]
    told = ui.button("told:due", say("table.told"), partial(table.tell, [rule.id for rule in now]), "small push")
    return h.section(".card.due", aria_live="polite")[
        h.div(".row")[h.h2[ui(say("table.tell-now"))], told],
        [_rule(ui, host, table, rule) for rule in now],
        h.p(".quiet")[ui(say("table.tell-more", count=len(rest)))] if rest else None,
    ]


def possible_moments(ui: Ui, host: Host, table: InPlay) -> h.Node:
    """A button for each moment that only the table can see."""
    moments = dict[str, list[Rule]]()
    for rule in table.possible:
        moments.setdefault(ui(rule.moment) if rule.moment else rule.id, []).append(rule)
    titles = {topic.id: ui(topic.title) for topic in table.game.about.topics if len(moments) > _UNGROUPED}
    groups = dict[str | None, list[h.Element]]()
    for moment, rules in moments.items():
        press = ui.on(f"moment:{rules[0].id}", partial(host.open_dialog, partial(_raised, host, table, rules)))
        words = h.b[" · ".join(ui(rule.title) for rule in rules)], h.span(".quiet")[moment] if rules[0].moment else None
        groups.setdefault(titles.get(rules[0].topic), []).append(h.button(".button.tile", press, type="button")[words])
    rows = [[h.h3[title] if title else None, h.div(".cues")[buttons]] for title, buttons in groups.items()]
    return h.section(".card.moments")[h.h2[ui(say("table.tell-later"))], rows] if rows else None


def _raised(host: Host, table: InPlay, rules: Sequence[Rule], ui: Ui) -> h.Node:
    def tell() -> None:
        table.tell(rule.id for rule in rules)
        host.open_dialog(None)

    return [
        h.h2[ui(say("table.tell-now"))],
        [_rule(ui, host, table, rule, mistake=True) for rule in rules],
        h.div(".row")[ui.button("told:moment", say("table.told"), tell, "primary push", data_focus=True)],
    ]


def reminders(ui: Ui, host: Host, table: InPlay) -> h.Node:
    raised = {rule.id for rule in (*table.due, *table.possible)}
    missed = [_rule(ui, host, table, rule, mistake=True) for rule in table.missed if rule.id not in raised]
    left = say("table.deferred", count=len(table.untold))
    everything = partial(host.open_dialog, partial(_all_deferred, table))
    return [
        h.details(".card")[h.summary[ui(say("table.missed"))], missed] if missed else None,
        h.div(".row")[ui.button("deferred", left, everything, "link quiet")] if table.deferred else None,
    ]


def _rule(ui: Ui, host: Host, table: InPlay, rule: Rule, *, mistake: bool = False) -> h.Element:
    linked = TermLinks(ui, host, table.game, [rule.id], rule.id)
    return h.div(".reminder")[
        h.p[
            ui.button(f"read:{rule.id}", rule.title, partial(host.open_rule, rule.id), "link"),
            " ",
            badge(ui, host, table.game, [rule.id], name=f"badge:{rule.id}"),
        ],
        ui.paragraph(linked(rule.line)),
        [h.p(".house")["★ ", ui(note)] for note in house_notes(chosen_house(table.game), rule)],
        h.p(".quiet")[h.b[ui(say("rule.mistake")), " "], linked(rule.mistake)] if mistake and rule.mistake else None,
    ]


def _all_deferred(table: InPlay, ui: Ui) -> h.Node:
    told, rules = played_named(table.game, table.name).told, [rule.id for rule in table.deferred]
    lines = [
        h.label(".tick")[
            ui.switch(f"deferred:{rule.id}", rule.title, rule.id in told, partial(table.tell, [rule.id])),
            h.span[h.b[ui(rule.title)], " ", ui.rich(rule.line), standing_tag(ui, rule.standing)],
        ]
        for rule in table.deferred
    ]
    known = ui.button("deferred:all", say("table.know-all"), partial(table.tell, rules), "small push")
    return h.div(".row")[h.h2[ui(say("table.left-out"))], known], h.div(".stack.left-out")[lines]
