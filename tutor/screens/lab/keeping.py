"""Keeping and sharing what is on the lab's board: a code, a forum post, a position file or a lesson."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.look import Look
from tutor.engine.position import Attempt
from tutor.engine.record import MAX_MOVES, MOVES_IN_A_CODE, Record
from tutor.engine.showing.views import Display, Focus
from tutor.lessons.draft import MAX_ATTEMPTS, draft_lesson
from tutor.lessons.lesson import Lesson, lessons_of, own_folder
from tutor.screens.kit.addresses import address_of
from tutor.screens.kit.dials import control
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.screens.lab.parts import as_text, copy_button
from tutor.screens.parts.lab_state import LabState
from tutor.screens.parts.share import link_card
from tutor.screens.parts.why import Explanation
from tutor.uses.lab.looking import lookup_of
from tutor.uses.links import site_address
from tutor.uses.saved_files import MAX_NAME, clean_name, file_stem, position_yaml, save_new, save_position

_USUAL_STEPS = 12


class Keeping:
    """A dialog over the board."""

    def __init__(self, host: Host, lab: LabState, display: Display, explain: Callable[[], Explanation]) -> None:
        self.host, self.game, self.lab, self.workbench, self._explain = host, host.game, lab, lab.workbench, explain
        self.display = display
        self.name = self.workbench.title(self.host.lang)[:MAX_NAME]
        self.steps = _USUAL_STEPS
        self.saved: Text | None = None
        self.lesson: Path | None = None

    def render(self, ui: Ui) -> h.Node:
        code = self._record(MOVES_IN_A_CODE).code
        text = as_text(ui, *self._told, code)
        name = ui.field(
            "keep:name", say("house.name"), self.name, self._rename, maxlength=MAX_NAME, data_enter="keep:save"
        )
        return [
            h.h2[ui(say("lab.keep.share"))],
            link_card(ui, self.host, address_of(self.game.id, "lab", "code", code)) if site_address() else None,
            h.p(".quiet")[ui(say("lab.keep.code"))],
            h.textarea(".lab-code", readonly=True, rows=2, aria_label=ui(say("lab.code")))[code],
            h.div(".row")[
                copy_button(ui, self.host, "keep:code", say("lab.copy-code"), code, "primary"),
                copy_button(ui, self.host, "keep:text", say("lab.copy-text"), text, ""),
            ],
            h.details[
                h.summary(".quiet")[ui(say("lab.keep.preview"))],
                h.textarea(".lab-code", readonly=True, rows=7, aria_label=ui(say("lab.keep.preview")))[text],
            ],
            h.h2[ui(say("lab.keep.save"))],
            h.label(".row.lab-entry")[ui(say("house.name")), name],
            h.div(".row")[
                ui.button("keep:save", say("lab.keep.position"), self._save),
                ui.button("keep:download", say("lab.download"), self._download),
            ],
            self._lesson_row(ui),
            self.saved
            and ui.note(
                "good",
                ui(self.saved),
                " ",
                ui.button("keep:open-lesson", say("draft.open"), self._open_lesson, "link") if self.lesson else None,
                role="status",
            ),
        ]

    @cached_property
    def _look(self) -> Look | None:
        return self.lab.look(self.display)

    @cached_property
    def _told(self) -> tuple[Explanation, Text]:
        """What the screen explains, and a heading for it."""
        position, record = self.workbench.position, self._record(0)
        if self._look and self._look.odds and (odds := lookup_of(record, position)):
            return Explanation.of_display(position, odds.draw(position), odds.draw), odds.title
        return self._explain(), position.status

    def _record(self, moves: int = MAX_MOVES) -> Record:
        return replace(self.workbench.record(moves), look=self._look)

    def _lesson_row(self, ui: Ui) -> h.Element:
        count = min(len(self._attempts()), MAX_ATTEMPTS)
        button = ui.button("keep:lesson", say("draft.save"), self._save_lesson, disabled=not count)
        if not count:
            return h.div(".row")[button, h.span(".quiet")[ui(say("draft.play-first"))]]
        dial = Focus().number("steps", say("draft.steps"), min(self.steps, count), 1, count)
        return h.div(".row")[button, h.span(".quiet")[ui(dial.label)], control(ui, dial, self._count, "keep")]

    def _attempts(self) -> list[Attempt]:
        played = [entry.position.last for entry in self.workbench.since_opening]
        return [attempt for attempt in (*played, self.workbench.refusal) if attempt]

    def _rename(self, name: str) -> None:
        self.name = name

    def _count(self, _key: str, value: str) -> None:
        self.steps = int(value)

    def _save(self) -> None:
        file = save_position(self._record(), self.name)
        self.saved, self.lesson = say("lab.keep.saved", file=str(file)), None

    def _download(self) -> None:
        name = clean_name(self.name)
        content = position_yaml(self._record(), name)
        self.host.download(f"{file_stem(name)}.yaml", content, "application/yaml")

    def _save_lesson(self) -> None:
        game, name = self.game, clean_name(self.name)
        content = draft_lesson(self._attempts()[-self.steps :], name, self.host.lang)
        file = save_new(own_folder(game), name, content, [each.id.partition("/")[2] for each in lessons_of(game)])
        self.saved, self.lesson = say("draft.saved", file=str(file)), file

    def _open_lesson(self) -> None:
        if self.lesson:
            self.host.open_lesson(Lesson(self.game, self.lesson, own=True))
