"""Who is learning, and what: the learner's dialog and the scope's."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from tutor.learning import preferences
from tutor.learning.learner import LONGEST_NAME, MAX_BYTES, Learner
from tutor.learning.progress import Progress
from tutor.rules.phrases import say
from tutor.rules.text import joined
from tutor.widgets.learn.parts import option_ticks, role_buttons
from tutor.widgets.ui import Ui

if TYPE_CHECKING:
    from tutor.widgets.app import App


def learner_button(ui: Ui, app: App) -> h.Element:
    label = say("progress.who", name=app.learner.title)
    return ui.button("learner", label, partial(app.open_dialog, partial(_learners, app=app)), "small")


def scope_button(ui: Ui, app: App, progress: Progress) -> h.Node:
    about, scope = progress.game.about, progress.scope
    if not (about.roles or about.options):
        return None
    parts = [role.title for role in about.roles if role.id == scope.role]
    if (kept := sum(option.id not in scope.without for option in about.options)) < len(about.options):
        parts.append(say("path.some-options", count=kept, of=len(about.options)) if kept else say("path.no-options"))
    label = say("path.scope-is", what=joined(parts or [say("path.everything")]))
    return ui.button("scope", label, partial(app.open_dialog, partial(_scope, app=app)), "small")


def store_warning(ui: Ui, app: App) -> h.Node:
    warning = app.learner.store.warning
    return ui.note("bad", ui(warning), role="alert") if warning else None


def set_role(progress: Progress, role: str | None) -> None:
    progress.record(marks={"scope": progress.scope.model_copy(update={"role": role})})


def _scope(ui: Ui, app: App) -> h.Node:
    game, progress = app.game, Progress(app.learner, app.game)
    scope, options = progress.scope, [option.id for option in game.about.options]

    def leave_out(without: Iterable[str]) -> None:
        progress.record(marks={"scope": scope.model_copy(update={"without": tuple(sorted(without))})})

    def tick(option: str, on: bool) -> None:
        leave_out(set(scope.without) - {option} if on else {*scope.without, option})

    heading = h.div(".row")[
        h.h3[ui(say("path.options"))],
        ui.button("with-all", say("path.all"), partial(leave_out, ()), "small push"),
        ui.button("with-none", say("path.none"), partial(leave_out, options), "small"),
    ]
    return [
        h.h2[ui(say("path.scope"))],
        h.p(".quiet")[ui(say("path.scope-note"))],
        role_buttons(ui, game, scope.role, partial(set_role, progress)),
        [heading, option_ticks(ui, game, set(options) - set(scope.without), tick)] if options else None,
    ]


def _learners(ui: Ui, app: App) -> h.Node:
    me = app.learner
    names = [
        ui.button(f"learner:{each.name}", each.title, partial(_become, app, each), "on" * (each.name == me.name))
        for each in me.everyone()
    ]

    def add(name: str) -> None:
        if name.strip():
            _become(app, me.named(name))

    def export() -> None:
        words = re.findall(r"\w+", me.name)
        app.surface.download("-".join(["tutor-progress", *words]) + ".json", me.export(), "application/json")

    def bring(content: bytes) -> None:
        _become(app, me.imported(content))
        app.toast(say("progress.imported", name=app.learner.title))

    def confirm(game: str | None) -> None:
        app.open_dialog(partial(_confirm, app=app, game=game))

    prompt = say("progress.add")
    return [
        h.h2[ui(say("progress.title"))],
        h.p(".quiet")[ui(say("progress.note"))],
        h.div(".row")[names],
        ui.field("learner-new", prompt, "", add, placeholder=ui(prompt), maxlength=LONGEST_NAME),
        h.h3[ui(say("progress.move"))],
        h.div(".row")[
            ui.button("progress:export", say("progress.export"), export),
            ui.upload("progress:import", say("progress.import"), bring, MAX_BYTES),
        ],
        h.h3[ui(say("progress.reset"))],
        h.div(".row")[
            ui.button("progress:reset", say("progress.reset-game"), partial(confirm, app.game.id)),
            ui.button("progress:forget", say("progress.reset-all"), partial(confirm, None)),
        ],
    ]


def _confirm(ui: Ui, app: App, game: str | None) -> h.Node:
    me = app.learner

    def erase() -> None:
        me.reset(game)
        _become(app, me if game else me.named(""))
        app.toast(say("progress.erased"))

    question = say("progress.sure-all", name=me.title)
    if game:
        question = say("progress.sure-game", name=me.title, game=app.game.title)
    return [
        h.h2[ui(say("progress.reset"))],
        h.p[ui(question)],
        h.div(".row")[
            ui.button("progress:keep", say("progress.keep"), partial(app.open_dialog, partial(_learners, app=app))),
            ui.button("progress:erase", say("progress.erase"), erase, "bad"),
        ],
    ]


def _become(app: App, learner: Learner) -> None:
    app.become(learner)
    preferences.remember("learner", learner.name)
