"""Who is learning: choosing, adding, renaming and forgetting a learner."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.own_data import open_data
from tutor.screens.learn.parts import NameBox, become


def learner_button(ui: Ui, host: Host) -> h.Element:
    return ui.button("learner", say("progress.who", name=host.learner.title), partial(_open, host), "small")


def store_warning(ui: Ui, host: Host) -> h.Node:
    warning = host.learner.store.warning
    return ui.note("bad", ui(warning), role="alert") if warning else None


def _open(host: Host) -> None:
    host.open_dialog(partial(_learners, host=host, box=NameBox()))


def _learners(ui: Ui, host: Host, box: NameBox) -> h.Node:
    me = host.learner
    names = [
        ui.button(f"learner:{each.name}", each.title, partial(become, host, each), "on" * (each.name == me.name))
        for each in me.everyone()
    ]

    def rename() -> None:
        host.open_dialog(partial(_rename, host=host, box=NameBox(me.name)))

    def confirm(game: str | None) -> None:
        host.open_dialog(partial(_confirm, host=host, game=game))

    return [
        h.h2[ui(say("progress.title"))],
        h.p(".quiet")[ui(say("progress.note"))],
        h.div(".row")[names, ui.button("learner-rename", say("progress.rename"), rename, "link push")],
        box.row(ui, "learner-new", say("progress.new-name"), say("progress.add"), lambda x: become(host, me.added(x))),
        h.div(".row")[ui.button("learner-data", say("backup.title"), partial(open_data, host))],
        h.h3[ui(say("progress.reset"))],
        h.div(".row")[
            ui.button("progress:reset", say("progress.reset-game"), partial(confirm, host.game.id)),
            ui.button("progress:forget", say("progress.reset-all"), partial(confirm, None)),
        ],
    ]


def _rename(ui: Ui, host: Host, box: NameBox) -> h.Node:
    def rename(typed: str) -> None:
        become(host, host.learner.renamed(typed))

    return [
        h.h2[ui(say("progress.rename-title", name=host.learner.title))],
        box.row(ui, "learner-name", say("progress.name"), say("progress.rename"), rename),
    ]


def _confirm(ui: Ui, host: Host, game: str | None) -> h.Node:
    me = host.learner

    def erase() -> None:
        me.reset(game)
        become(host, me if game else me.named(""))
        host.toast(say("progress.erased"))

    question = say("progress.sure-all", name=me.title)
    if game:
        question = say("progress.sure-game", name=me.title, game=host.game.title)
    return [
        h.h2[ui(say("progress.reset"))],
        h.p[ui(question)],
        h.div(".row")[
            ui.button("progress:keep", say("progress.keep"), partial(_open, host)),
            ui.button("progress:erase", say("progress.erase"), erase, "bad"),
        ],
    ]
