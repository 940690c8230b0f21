"""The set-up checklist, with which a game begins."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.parts import first_game_button
from tutor.screens.teach.pages import standing_tag, tick
from tutor.uses.syllabus import SetUpStep
from tutor.uses.table.in_play import InPlay
from tutor.uses.teach.plan import make_plan
from tutor.uses.teach.teach_state import teach_state_of


def checklist(ui: Ui, host: Host, table: InPlay, *, past: bool = False) -> h.Element:
    groups = table.syllabus.checklist
    keys = {step.key for _, steps in groups for step in steps}
    done = len(keys.intersection(table.played.ticks))
    status = say("table.ready") if done == len(keys) else say("table.ticked", done=done, count=len(keys))
    lists = [h.div(".chores")[h.h2[ui(title)], [_step(ui, table, each) for each in steps]] for title, steps in groups]
    start = partial(ui.button, "play", say("table.play"), partial(_start, host, table), "primary push", data_focus=True)
    return h.section(".card.set-up")[
        h.div(".row.heading")[
            h.h1[ui(say("table.setup"))],
            h.span(".quiet", role="status")[ui(status)],
            None if past else start(),
        ],
        h.div(".two-columns")[lists],
        None if past else h.div(".row")[first_game_button(ui, host, "link")],  # "Play tonight" ends here
    ]


def _start(host: Host, table: InPlay) -> None:
    """What the teach left out is kept with the game, which outlasts the plan."""
    plan, seating = teach_state_of(host.visit, table.game).plan, table.syllabus.seating
    if plan.seating != seating:
        plan = make_plan(table.game, players=seating.players, options=seating.options)
    table.start(plan.deferred)


def _step(ui: Ui, table: InPlay, step: SetUpStep) -> h.Element:
    tag = [" ", h.span(".tag")[ui(say("table.lookup"))]] if step.lookup else standing_tag(ui, step.standing)
    on = step.key in table.played.ticks
    return tick(ui, f"tick:{step.key}", step.text, on, partial(table.tick, step.key), tag)
