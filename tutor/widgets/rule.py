"""One rule, read in full: its text, standing, neighbours and lesson."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from tutor.lessons.lesson import lessons_of
from tutor.rules.model import Rule
from tutor.rules.phrases import say
from tutor.rules.text import joined
from tutor.widgets.ui import Ui

if TYPE_CHECKING:
    from tutor.widgets.app import App


def rule_card(ui: Ui, app: App, rule: Rule, open_rule: Callable[[str], object] | None = None) -> h.Node:
    """`open_rule` follows a link to another rule; by default that opens over the screen."""
    rules, follow = app.game.rules, open_rule or app.open_rule
    neighbours = {
        "requires": rule.requires,
        "leads-to": tuple(rules.graph.successors(rule.id)),
        "overrides": rule.overrides,
        "exceptions": tuple(other.id for other in rules.exceptions(rule.id)),
        "see-also": rule.see_also,
    }
    links = [
        h.div(".row")[
            h.span(".quiet")[ui(say(f"rule.{kind}"))],
            [ui.button(f"link:{kind}:{other}", rules[other].title, partial(follow, other), "chip") for other in others],
        ]
        for kind, others in neighbours.items()
        if others
    ]
    standing = [say(f"standing.{rule.standing}"), rule.source, say(f"tier.{rule.tier}")]
    lesson = next((each for each in lessons_of(app.game) if rule.id in each.teaches), None)
    return [
        h.h2[ui(rule.title)],
        h.p(".quiet")[ui(say("rule.standing", standing=joined(filter(None, standing))))],
        h.p[ui.rich(rule.text)],
        rule.mistake and ui.note("", h.b[ui(say("rule.mistake")), " "], ui.rich(rule.mistake)),
        rule.lookup and h.p(".quiet")[ui(say("caveat.lookup", what=rule.lookup))],
        links,
        ui.button("rule:lesson", say("rule.lesson", title=lesson.title), partial(app.open_lesson, lesson), "link")
        if lesson
        else None,
    ]
