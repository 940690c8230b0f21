"""Changing a plan: what the group knows, the running order, and what waits for its moment."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h
from pydantic import Field

from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.rules.model import Rule
from tutor.screens.kit.host import Host, Path
from tutor.screens.kit.ui import Ui
from tutor.screens.teach.pages import tick
from tutor.screens.teach.planner import Planner
from tutor.screens.teach.saved import SavedPlans
from tutor.uses.teach.plan import BASE_GAME, Plan, Slide
from tutor.uses.teach.plan_files import LONGEST_NOTE
from tutor.uses.teach.prompter import Prompter
from tutor.uses.visit import Entries


class _Unfolded(Entries):
    points: set[str] = Field(default_factory=set)  # those whose rules are listed


class PlanEditor(Planner):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._open = host.visit.entries(self.game, "planner", _Unfolded).points

    @property
    def path(self) -> Path:
        return ("plan",)

    def body(self, ui: Ui) -> h.Node:
        return h.div(".planner.grow")[self._table(ui), self._order(ui), self._deferred(ui)]

    def _table(self, ui: Ui) -> h.Element:
        plan, about = self.plan, self.game.about
        in_play = {rule.topic for rule in plan.syllabus.rules.values()}
        topics = [(BASE_GAME, say("plan.base"))] * bool(about.options)
        topics += [(topic.id, topic.title) for topic in about.topics if topic.id in in_play]
        topics += [(name, self.game.rules[name].title) for name in plan.known if name in plan.syllabus.rules]
        known = [tick(ui, f"known:{id}", title, id in plan.known, partial(self._know, id)) for id, title in topics]
        return h.section(".card")[
            self._minutes(ui),
            h.h3[ui(say("plan.known"))],
            h.div(".ticks.scrolls.grow")[known],
            SavedPlans(self).render(ui),
        ]

    def _order(self, ui: Ui) -> h.Element:
        plan, state = self.plan, self.state
        edited = plan.order != plan.refilled().order
        opening = h.div(".point")[
            h.div(".named")[h.b[ui(say("plan.opening"))], h.span(".quiet")[ui(joined(t for t, _ in plan.opening))]],
        ]
        return h.section(".card")[
            h.div(".row")[
                h.div(".grow")[h.h2[ui(say("plan.order"))], h.p(".summary", role="status")[ui(plan.summary)]],
                ui.button("plan:done", say("plan.done"), self.host.go),
                self._start(ui),
            ],
            self._concerns(ui),
            h.div(".scrolls.grow")[opening, [self._slide(ui, at, slide) for at, slide in enumerate(plan.slides)]],
            h.div(".row")[
                h.span(".quiet.grow")[ui(say("plan.how"))],
                ui.button("undo", say("plan.undo"), state.undo, "small", disabled=not state.earlier, data_repeats=True),
                ui.button("afresh", say("plan.afresh"), self._edit(plan.refilled), "small", disabled=not edited),
            ],
        ]

    def _slide(self, ui: Ui, index: int, slide: Slide) -> h.Node:
        plan, point, key = self.plan, slide.point.id, slide.rules[0].id
        opened, broken = point in self._open, {rule.id for rule, _ in plan.breaks}
        warning = "⚠ " * any(rule.id in broken for rule in slide.rules)
        toggle = ui.on(f"point:{key}", partial(self._open.symmetric_difference_update, [point]))
        drop = partial(plan.drop, *(rule.id for rule in slide.rules))
        head = h.div(".point", data_key=f"row:{key}")[
            h.button(".named", toggle, type="button", aria_expanded=str(opened).lower())[
                h.b["▾ " if opened else "▸ ", warning, ui(slide.title)],
                None if opened else h.span(".quiet")[ui(joined(rule.title for rule in slide.rules))],
            ],
            self._tools(ui, f"point:{key}", slide.title, partial(plan.move_slide, index), drop),
        ]
        if not opened:
            return head
        rules = [
            h.div(".point.inner", data_key=f"rule-row:{rule.id}")[
                h.div(".grow")["⚠ " * (rule.id in broken), self._rule(ui, rule)],
                self._tools(ui, rule.id, rule.title, partial(plan.move, rule.id), partial(plan.drop, rule.id)),
            ]
            for rule in slide.rules
        ]
        label, words = say("plan.note"), plan.notes.get(point, "")
        note = partial(self._note, point)
        return [
            head,
            rules,
            h.div(".point.inner", data_key=f"note-row:{key}")[
                ui.field(f"note:{key}", label, words, note, placeholder=ui(label), maxlength=LONGEST_NOTE),
                ui.button(f"from:{key}", say("plan.from-here"), partial(self._present_from, slide), "small"),
            ],
        ]

    def _tools(self, ui: Ui, key: str, title: Text, move: Callable[[int], Plan], drop: Callable[[], Plan]) -> h.Node:
        tools = (("earlier", "↑", partial(move, -1)), ("later", "↓", partial(move, 1)), ("drop", "✕", drop))
        return [self._tool(ui, tool, key, sign, title, edit) for tool, sign, edit in tools]

    def _tool(self, ui: Ui, tool: str, key: str, sign: str, title: Text, edit: Callable[[], Plan]) -> h.Element:
        label = ui(say(f"plan.{tool}", what=title))
        return ui.button(
            f"{tool}:{key}",
            sign,
            self._edit(edit),
            "small",
            aria_label=label,
            title=label,
            data_repeats=tool in ("earlier", "later"),
        )

    def _deferred(self, ui: Ui) -> h.Element:
        plan, groups = self.plan, []
        for moment, rules in plan.moments.items():
            rows = [
                h.div(".waiting")[
                    self._tool(ui, "add", rule.id, "+", rule.title, partial(plan.add, rule.id)),
                    h.span[self._rule(ui, rule)],
                ]
                for rule in rules
            ]
            urgent = rules[0].id in plan.syllabus.core
            heading = ui(say("rule.standing", standing=moment))
            groups.append(h.div(class_=["moment", {"note bad": urgent}])[h.p(".quiet")["⚠ " * urgent, heading], rows])
        return h.section(".card")[
            h.h2[ui(say("plan.deferred"))],
            h.div(".stack.scrolls.grow")[groups or h.p(".quiet")[ui(say("plan.nothing-deferred"))]],
        ]

    def _rule(self, ui: Ui, rule: Rule) -> h.Node:
        link = ui.button(f"read:{rule.id}", rule.title, partial(self.host.open_rule, rule.id), "link")
        return link, " ", h.span(".quiet")[ui(say("plan.seconds", seconds=rule.seconds))]

    def _know(self, name: str, on: bool) -> None:
        known = (*(each for each in self.plan.known if each != name), *[name] * on)
        self.state.replan(replace(self.plan, known=known))

    def _note(self, point: str, typed: str) -> None:
        notes, words = self.plan.notes, typed.strip()[:LONGEST_NOTE]
        self.state.change(replace(self.plan, notes=notes.set(point, words) if words else notes.without(point)))

    def _present_from(self, slide: Slide) -> None:
        beats = enumerate(Prompter(self.state).beats)
        self._present(next(at for at, beat in beats if beat.part != "opening" and slide.rules[0] in beat.rules))
