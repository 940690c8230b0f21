"""Naming, saving, opening and deleting a plan. Nothing in a file is replaced or deleted without asking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import htpy as h

from tutor.base.errors import DataError
from tutor.base.locking import changing
from tutor.base.paths import remove
from tutor.base.phrases import say
from tutor.base.reader import read
from tutor.base.text import Text
from tutor.screens.kit.ui import Ui
from tutor.screens.teach.pages import Page
from tutor.uses.saved_files import MAX_NAME, from_upload
from tutor.uses.teach.plan import Plan
from tutor.uses.teach.plan_files import (
    checksum,
    default_name,
    file_named,
    free_name,
    read_plan,
    save_plan,
    saved_names,
)
from tutor.uses.teach.teach_state import PlanSource, Run, teach_state_of


class SavedPlans:
    """The foot of the plan editor's first card."""

    def __init__(self, page: Page) -> None:
        self._page, self._host, self._state = page, page.host, page.state

    def render(self, ui: Ui) -> h.Element:
        plan, label = self._state.plan, say("plan.name")
        names = saved_names(plan.game)
        kept = self._state.file
        delete = partial(self._ask_to_delete, kept.path, names[kept.path]) if kept and kept.path in names else None
        return h.div(".row.foot.keeping")[
            ui.field(
                "name", label, plan.name, self._rename, placeholder=ui(label), maxlength=MAX_NAME, data_enter="save"
            ),
            ui.button("save", say("plan.save"), self._save),
            self.menu(ui),
            ui.button("delete", say("plan.delete"), delete) if delete else None,
            ui.upload("upload", say("plan.upload"), lambda raw: self._take(from_upload(raw, read_plan), None)),
        ]

    def menu(self, ui: Ui) -> h.Node:
        names = saved_names(self._page.game)
        files, listed = {file.name: file for file in names}, [(file.name, name) for file, name in names.items()]
        return ui.select("open", say("plan.open"), listed, lambda name: self._open(files[name])) if listed else None

    def _rename(self, typed: str) -> None:
        self._state.change(replace(self._state.plan, name=" ".join(typed.split())[:MAX_NAME]))

    def _save(self) -> None:
        plan, kept = self._state.plan, self._state.file
        if kept and kept.name == plan.name and kept.path.exists():
            with changing(kept.path):
                if checksum(kept.path) == kept.checksum:
                    self._write(plan.name, kept.path)
                    return
            self._ask_to_replace("plan.changed-since", plan.name or default_name(plan, self._host.lang), kept.path)
            return
        name = plan.name or default_name(plan, self._host.lang)
        if file := file_named(plan.game, name):
            self._ask_to_replace("plan.name-used", name, file)
        else:
            self._write(name, None)

    def _write(self, name: str, over: Path | None) -> None:
        file = save_plan(replace(self._state.plan, name=name), over)
        # Read back, so that any problem names the line that it is on now.
        self._state.saved(read_plan(read(file)), PlanSource(name, file, checksum(file)))
        self._host.toast(say("plan.saved", name=name or file.stem, file=str(file)))

    def _ask_to_replace(self, question: str, name: str, file: Path) -> None:
        other = free_name(self._state.plan.game, name)
        self._ask(
            say(question, name=name),
            ("keep-both", say("plan.keep-both", name=other), partial(self._write, other, None), "primary"),
            ("replace", say("plan.replace"), partial(self._write, name, file), "bad"),
        )

    def _ask_to_delete(self, file: Path, name: str) -> None:
        self._ask(say("plan.delete-sure", name=name), self._deleting(file))

    def _deleting(self, file: Path) -> tuple[str, Text, Callable[[], None], str]:
        def delete() -> None:
            remove(file)
            self._host.toast(say("plan.deleted"))

        return "delete", say("plan.delete"), delete, "bad"

    def _ask(self, question: Text, *answers: tuple[str, Text, Callable[[], None], str]) -> None:
        def answer(act: Callable[[], None]) -> None:
            self._host.open_dialog(None)
            act()

        def dialog(ui: Ui) -> h.Node:
            buttons = [ui.button(f"sure:{id}", label, partial(answer, act), look) for id, label, act, look in answers]
            return [h.p[ui(question)], h.div(".row")[buttons]]

        self._host.open_dialog(dialog)

    def _open(self, file: Path) -> None:
        seen = checksum(file)
        try:
            plan = read_plan(read(file))
        except DataError as error:
            self._ask(say("plan.unreadable", cause=error.text), self._deleting(file))
        else:
            self._take(plan, PlanSource(plan.name, file, seen))

    def _take(self, plan: Plan, file: PlanSource | None) -> None:
        state = teach_state_of(self._host.visit, plan.game)
        state.change(plan)
        state.plan, state.edited, state.file, state.run = plan, None, file, Run()
        if plan.game.id != self._page.game.id:
            self._host.go(game=plan.game.id)
