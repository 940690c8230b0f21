"""The rule map as a list, for a screen too narrow for its boxes and arrows."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.drawing.map_pages import Atlas, Page
from tutor.drawing.rule_map import States
from tutor.screens.kit.ui import Ui

Click = Callable[[str], object]


def topic_list(ui: Ui, atlas: Atlas, states: States, click: Click) -> h.Element:
    def topic(page: Page) -> h.Element:
        learnt, count = sum(states[rule] == "learnt" for rule in page.rules), len(page.rules)
        tally = say("map.tally", learnt=learnt, count=count)
        return _entry(ui, f"topic:{page.id}", click, page.title, tally, "learnt" * (learnt == count))

    return h.div(".tiles")[[topic(page) for page in atlas.pages.values()]]


def rule_list(ui: Ui, atlas: Atlas, page: Page, states: States, missed: Collection[str], click: Click) -> h.Element:
    """Each rule stands after those that it builds on, and names them."""

    def entry(name: str) -> h.Element:
        rule, state = atlas.rules[name], "missed" if name in missed else states[name]
        # What a waiting rule waits for is named under it.
        standing = None if state == "waiting" else say("review.missed" if name in missed else f"map.{states[name]}")
        titles = ((atlas.rules[need].title, atlas.rules.is_proposed(need, name)) for need in rule.requires)
        needs = [say("proposed.rule", title=title) if proposed else title for title, proposed in titles]
        after = say("map.after-these", rules=joined(needs, " · ")) if needs else None
        return _entry(ui, f"rule:{name}", click, rule.title, standing, state, after)

    return h.div(".tiles")[[entry(name) for name in page.rules]]


def _entry(
    ui: Ui, target: str, click: Click, title: Text, standing: Text | None, look: str, note: Text | None = None
) -> h.Element:
    return h.button(ui.on(f"click:{target}", partial(click, target)), class_=f"button tile {look}", type="button")[
        h.span(".title")[h.b[ui(title)], standing and h.span(".standing")[ui(standing)]],
        note and h.span(".quiet")[ui(note)],
    ]
