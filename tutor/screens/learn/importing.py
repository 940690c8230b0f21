"""Importing a file: what everything's export will add, or whose one learner's progress is."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import plain
from tutor.screens.kit.host import Dialog, Host
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.parts import NameBox, become
from tutor.uses.backup.archive import Backup, is_backup, unpack
from tutor.uses.backup.restoring import Additions, additions, restore
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.learner_names import alike
from tutor.uses.learn.transfer import ProgressFile, bring_in, read_export, undo_import

_MOST_NAMED = 8


def offer_import(host: Host, content: bytes) -> None:
    if is_backup(content):
        backup = unpack(content)
        host.open_dialog(partial(_preview, host, backup, additions(backup, host.learner, host.visit)))
        return
    file = read_export(content)
    here = any(alike(each.name, file.learner) for each in host.learner.everyone())
    host.open_dialog(
        partial(_whose, host=host, origin=host.dialog, file=file, box=NameBox("" if here else file.learner))
    )


def take_import_back(host: Host) -> None:
    me = host.learner
    undo_import(me)
    become(host, me if me.name in me.store.learners() else me.named(""))
    host.toast(say("progress.import-undone"))


def _preview(host: Host, backup: Backup, found: Additions, ui: Ui) -> h.Node:
    def add() -> None:
        restore(backup, host.learner, host.visit)
        host.reread_games()
        host.open_dialog(None)
        host.toast(say("backup.added"))

    lines = [say("backup.learner", name=owner.title, count=count) for owner, _, count in found.learners]
    for folder, names in found.things.items():
        more = [say("plan.more", count=len(names) - _MOST_NAMED)] * (len(names) > _MOST_NAMED)
        lines.append(say(f"backup.folder.{folder}", names=[*map(plain, names[:_MOST_NAMED]), *more]))
    lines += [say("backup.pads", count=found.pads)] * bool(found.pads)
    lines += [say("backup.settings")] * bool(found.settings)
    return [
        h.h2[ui(say("backup.will-add" if found else "backup.nothing-new"))],
        h.ul[[h.li[ui(line)] for line in lines]] if lines else None,
        [ui.note("task", ui(say("backup.clash", game=game))) for game in found.clashes],
        h.div(".row")[ui.button("data:add", say("backup.add"), add, "primary")] if found else None,
    ]


def _whose(ui: Ui, host: Host, origin: Dialog | None, file: ProgressFile, box: NameBox) -> h.Node:
    me, count = host.learner, len(file.answers)

    def give(owner: Learner) -> None:
        bring_in(file, owner)
        become(host, owner)
        host.open_dialog(origin)  # where it can be undone
        host.toast(say("progress.imported", name=owner.title))

    holds = say("progress.file-of", count=count, name=file.learner)
    return [
        h.h2[ui(say("progress.whose"))],
        h.p[ui(holds if file.learner else say("progress.file-holds", count=count))],
        h.h3[ui(say("progress.someone-new"))],
        box.row(ui, "owner-new", say("progress.name"), say("progress.import-go"), lambda x: give(me.newcomer(x))),
        h.h3[ui(say("progress.someone-here"))],
        h.div(".row")[[ui.button(f"owner:{each.name}", each.title, partial(give, each)) for each in me.everyone()]],
    ]
