"""The form for tonight's table. Each entry is saved as it is made."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import htpy as h

from tutor.base.paths import remove
from tutor.base.phrases import say
from tutor.engine.game import Game
from tutor.screens.kit.ui import Ui
from tutor.uses.night import (
    LONGEST_MISSION,
    LONGEST_NAME,
    Night,
    Player,
    change_night,
    imported_nights,
    last_names,
    night_of,
    night_problems,
    use_imported,
    with_role,
)
from tutor.uses.saved_files import one_line
from tutor.uses.syllabus import seat


def night_form(ui: Ui, game: Game, *, mission: bool = True) -> h.Element:
    night = night_of(game)

    def saving(change: Callable[..., Night], *given: object) -> Callable[..., None]:
        return lambda *value: change_night(game, lambda stored: change(game, stored, *given, *value))

    def seat_row(at: int, player: Player) -> h.Element:
        label, roles = say("group.team", number=at + 1), [(role.id, role.title) for role in game.about.roles]
        limits = {"placeholder": ui(label), "maxlength": LONGEST_NAME}
        return h.div(".seat", data_key=f"seat-{at}")[
            ui.field(f"night:name:{at}", label, player.name, saving(_named, at), **limits),
            ui.select(f"night:role:{at}", say("night.role", number=at + 1), roles, saving(_given_role, at), player.role)
            if roles
            else None,
        ]

    counts = [
        ui.button(f"players:{count}", count, saving(_counted, count), "on" * (count == len(night.players)))
        for count in game.about.players
    ]
    options = [
        h.label(".tick")[
            ui.switch(f"option:{each.id}", each.title, each.id in night.options, saving(_with_option, each.id)),
            h.span[ui(each.title)],
        ]
        for each in game.about.options
    ]
    names = [] if any(player.name for player in night.players) else last_names(game)
    same = partial(ui.button, "night:same", say("night.same", names=list(filter(None, names))))
    goal, hint = say("night.mission"), ui(say("night.mission-hint"))
    return h.div(".night")[
        night_problems_note(ui, game),
        _imported(ui, game),
        h.div(".row.counts", role="group", aria_label=ui(say("plan.players")))[h.h3[ui(say("plan.players"))], counts],
        h.div(".seated")[[seat_row(at, player) for at, player in enumerate(night.players)]],
        h.div[same(saving(_with_names, names), "link")] if names else None,
        h.label(".mission")[
            h.h3[ui(goal)],
            ui.field(
                "night:mission", goal, night.mission, saving(_with_mission), placeholder=hint, maxlength=LONGEST_MISSION
            ),
        ]
        if mission
        else None,
        [h.h3[ui(say("plan.options"))], h.div(".ticks")[options]] if options else None,
    ]


def night_problems_note(ui: Ui, game: Game) -> h.Node:
    lines = [
        h.p(title=str(each.file))["⚠ ", ui(say("night.problem", file=each.file.name, line=each.line, cause=each.cause))]
        for each in night_problems(game)[:2]
    ]
    return ui.note("bad", lines, role="alert") if lines else None


def _imported(ui: Ui, game: Game) -> h.Node:
    return [
        ui.note(
            "other-night",
            h.span[ui(say("night.other", names=night.names))],
            ui.button(f"night:use:{file.stem}", say("night.use"), partial(use_imported, game, file), "small"),
            ui.button(f"night:drop:{file.stem}", say("night.drop"), partial(remove, file), "small"),
        )
        for file, night in imported_nights(game).items()
    ]


def _counted(game: Game, night: Night, players: int) -> Night:
    return night.reseated(seat(game, players, night.options))


def _with_option(game: Game, night: Night, option: str, on: bool) -> Night:
    options = [*(each for each in night.options if each != option), *[option] * on]
    return night.reseated(seat(game, len(night.players), options))


def _named(_game: Game, night: Night, at: int, typed: str) -> Night:
    return night.with_name(at, typed)


def _with_names(game: Game, night: Night, names: list[str]) -> Night:
    night = _counted(game, night, len(names))
    for at, name in enumerate(names):
        night = night.with_name(at, name)
    return night


def _given_role(game: Game, night: Night, at: int, role: str) -> Night:
    return with_role(game, night, at, role) if at < len(night.players) else night


def _with_mission(_game: Game, night: Night, typed: str) -> Night:
    return night.model_copy(update={"mission": one_line(typed, LONGEST_MISSION)})
