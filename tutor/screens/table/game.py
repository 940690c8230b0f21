"""The game being played: its checklist, and then its companion."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.screens.kit.host import Host, Path, Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.house_notes import house_warnings
from tutor.screens.table.checklist import checklist
from tutor.screens.table.companion import companion_page
from tutor.screens.table.photo_maps.maps import check_at
from tutor.uses.night import night_of
from tutor.uses.table.in_play import InPlay
from tutor.uses.table.played import begin, played_named


def new_game(host: Host) -> Screen:
    return GameScreen(host, begin(host.game, night_of(host.game)))


def game_at(host: Host, name: str, at: str | None = None) -> Screen:
    """`at` is the number of a page, or a quick check."""
    table = InPlay(host.game, name, played_named(host.game, name))
    if at and not at.isdecimal():
        return check_at(host, at, during=name)
    return GameScreen(host, name, int(at) if at and len(at) < 9 and int(at) < table.number else None)


class GameScreen(Screen):
    """It reads the game's file at every drawing, so that two tabs agree.

    Each page has an address, so the browser's Back shows the one before. That only looks: nothing is undone by it.
    """

    def __init__(self, host: Host, name: str, looking_at: int | None = None) -> None:
        super().__init__(host)
        self.name, self.looking_at = name, looking_at
        self.drawn = looking_at  # the number of the page on show

    @property
    def path(self) -> Path:
        return "game", self.name, *([] if self.drawn is None else [str(self.drawn)])

    def render(self, ui: Ui) -> h.Node:
        head: list[h.Node] = [ui.button("games", say("table.games"), self.host.go, "link")]
        notice, body = None, list[h.Node]()
        try:
            now = table = InPlay(self.game, self.name, played_named(self.game, self.name))
            if self.looking_at is not None and self.looking_at < now.number:
                table = now.earlier(self.looking_at)
            past, self.drawn = table.number < now.number, table.number
            if past:
                notice = self._notice(ui, now, table.number)
            else:
                self.looking_at = None
            if table.number:
                undo = partial(ui.button, "undo", say("table.undo"), table.undo, "small push")
                head.append(undo(disabled=past or not table.can_undo))
                head.insert(1, h.b(".place")[ui(table.page.place)])
            body.append((companion_page if table.number else checklist)(ui, self.host, table, past=past))
        except TutorError as error:  # Undo and the way out stay within reach
            body.append(ui.note("bad", ui(error.text), role="alert"))
        # A new key for each page, so that it starts scrolled to the top.
        page = h.div(".body.stack", data_key=f"page-{self.drawn}")[house_warnings(ui, self.game), body]
        return h.div(".table-tab.column")[h.div(".row.head")[head], notice, page]

    def _notice(self, ui: Ui, now: InPlay, number: int) -> h.Element:
        undo, onward = partial(now.undo_to, number), partial(self.host.go, "game", self.name)
        return ui.note(
            "task row earlier",
            h.b(role="status")[ui(say("table.earlier"))],
            ui.button("undo-to", say("table.undo-to", n=now.number - number), undo, "small push") if number else None,
            ui.button("now", say("table.now"), onward, "primary" if number else "primary push", data_focus=True),
        )
