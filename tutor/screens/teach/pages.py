"""What the Teach tab's pages share: the row that leads between them, and the choice of players and options."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

import htpy as h

from tutor.base.errors import Problem
from tutor.base.phrases import say
from tutor.rules.model import Standing
from tutor.screens.kit.host import Path, Screen
from tutor.screens.kit.ui import Ui, Words
from tutor.screens.teach.phones import phones_button
from tutor.uses.house import house_problems
from tutor.uses.syllabus import MARKS, has_glossary, table_of
from tutor.uses.teach.plan import Plan
from tutor.uses.teach.teach_state import TeachState, teach_state_of

TAB = "teach"
# A clicker sends the page keys or the arrows.
ONWARD_KEYS = "ArrowRight PageDown Space"
BACK_KEYS = "ArrowLeft PageUp"
_PROBLEMS_SHOWN = 3
_TITLES = {
    "plan": "plan.title",
    "cards": "cards.title",
    "quiz": "group.title",
    "glossary": "glossary.title",
    "components": "table.pieces",
}


class Page(Screen):
    name: ClassVar[str]

    @property
    def path(self) -> Path:
        return _path_of(self.name)

    @property
    def state(self) -> TeachState:
        return teach_state_of(self.host.visit, self.game)

    @property
    def plan(self) -> Plan:
        return self.state.plan

    def render(self, ui: Ui) -> h.Node:
        problems = problems_note(ui, self.plan)
        return h.div(".column.teach", data_key=f"teach-{self.name}")[self._ways(ui), problems, self.body(ui)]

    def body(self, ui: Ui) -> h.Node:
        raise NotImplementedError

    def _ways(self, ui: Ui) -> h.Element:
        table, teaching = table_of(self.game), self.host.tab == TAB
        pages: dict[str, object] = {"plan": teaching, "cards": teaching, "quiz": teaching}
        pages |= {"glossary": has_glossary(self.game)}
        pages |= {"components": self.game.has_engine or (table.pieces and self.game.about.sources)}
        titles = {name: say(_TITLES[name]) for name, offered in pages.items() if offered}
        buttons: h.Node
        if ui.narrow:
            buttons = ui.select("teach:page", say("table.page"), titles.items(), self._turn_to, self.name)
        else:
            buttons = [
                ui.button(f"teach:{name}", title, partial(self._turn_to, name), "on" * (name == self.name))
                for name, title in titles.items()
            ]
        return h.nav(".row")[
            None if teaching else ui.button("teach:lessons", say("table.lessons"), self.host.go),
            buttons,
            teaching and phones_button(ui, self.host, "push"),
        ]

    def _turn_to(self, name: str) -> None:
        self.host.go(*_path_of(name))


def _path_of(page: str) -> Path:
    return () if page == "plan" else (page,)


def tick(ui: Ui, name: str, label: Words, on: bool, handler: Callable[[bool], object], *more: h.Node) -> h.Element:
    return h.label(class_=["tick", {"done": on}])[ui.switch(name, label, on, handler), h.span[ui.rich(label), more]]


def problems_note(ui: Ui, plan: Plan) -> h.Node:
    """What is wrong in the files behind this evening: the plan's own, and the house rules'."""
    lines = [*_problem_lines(ui, "plan", plan.problems), *_problem_lines(ui, "house", house_problems(plan.game))]
    return ui.note("bad problems scrolls", lines, role="alert") if lines else None


def _problem_lines(ui: Ui, kind: str, problems: Sequence[Problem]) -> list[h.Element]:
    lines = [
        h.p(title=str(each.file))[
            "⚠ ", ui(say(f"plan.problem-{kind}", file=each.file.name, line=each.line, cause=each.cause))
        ]
        for each in problems[:_PROBLEMS_SHOWN]
    ]
    more = len(problems) - len(lines)
    return [*lines, h.p[ui(say("plan.more-breaks", count=more))]] if more else lines


def standing_tag(ui: Ui, standing: Standing) -> h.Node:
    """Nothing for what the game's main source states, which is most things."""
    if not MARKS[standing]:
        return None
    return [" ", h.span(".tag", title=ui(say(f"standing.{standing}")))[ui(say(f"present.{standing}"))]]
