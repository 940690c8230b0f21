"""The one place for exporting what the user has, and for importing it."""

from __future__ import annotations

import re
import time
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.uses.backup.archive import MAX_BYTES, pack


def data_button(ui: Ui, host: Host) -> h.Element:
    return ui.button("data", say("backup.open"), partial(open_data, host), "link")


def open_data(host: Host) -> None:
    host.open_dialog(partial(_choices, host))


def export_button(ui: Ui, host: Host) -> h.Element:
    def export() -> None:
        name = time.strftime("tabletop-tutor-%Y-%m-%d.zip")
        host.download(name, pack(host.learner, host.visit), "application/zip")

    return ui.button("data:export", say("backup.export"), export, "primary")


def _choices(host: Host, ui: Ui) -> h.Node:
    from tutor.screens.learn.importing import offer_import, take_import_back  # not needed for the home page
    from tutor.uses.learn.transfer import can_undo_import, export

    me = host.learner

    def export_mine() -> None:
        words = re.findall(r"\w+", me.name)
        host.download("-".join(["tutor-progress", *words]) + ".json", export(me), "application/json")

    undo = partial(take_import_back, host)
    return [
        h.h2[ui(say("backup.title"))],
        h.p[ui(say("backup.in-browser" if host.in_browser else "backup.about"))],
        h.div(".row")[export_button(ui, host), ui.button("progress:export", say("progress.export"), export_mine)],
        h.div(".row")[
            ui.upload("data:import", say("backup.import"), partial(offer_import, host), MAX_BYTES),
            ui.button("progress:undo", say("progress.undo-import"), undo) if can_undo_import(me) else None,
        ],
    ]
