"""Plans as YAML files, and the folder of those that the user has saved."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import Field

from tutor.engine.game import Game, blame
from tutor.games import load
from tutor.learning.plan import MOST_MINUTES, Plan, known_name
from tutor.learning.shelf import MAX_NAME, free_file
from tutor.learning.syllabus import seat
from tutor.rules.errors import DataError, Problem
from tutor.rules.frozen import FrozenMap, Id, Model
from tutor.rules.paths import home, save
from tutor.rules.phrases import say
from tutor.rules.reader import Document, yaml_files
from tutor.rules.shapes import Version, convert

LONGEST_NOTE = 300


class PlanFile(Model):
    version: Version
    game: Id
    name: str = Field("", max_length=MAX_NAME)
    players: int | None = None
    options: tuple[Id, ...] = ()
    minutes: int = Field(ge=1, le=MOST_MINUTES)
    known: tuple[Id, ...] = Field((), description="Topics and rules that the group knows, or 'base'.")
    plan: tuple[Id, ...] = Field(description="The rules to teach, in order.")
    notes: dict[Id, Annotated[str, Field(max_length=LONGEST_NOTE)]] = Field({}, description="By point.")


def plan_text(plan: Plan) -> str:
    seating = {"players": plan.seating.players, "options": list(plan.seating.options)}
    head = {"version": 1, "game": plan.game.id, "name": plan.name, **seating, "minutes": plan.minutes}
    body = {"known": list(plan.known), "plan": list(plan.order), "notes": dict(plan.notes)}
    # One rule a line, so that the order can be changed in any editor.
    return yaml.safe_dump(head | body, allow_unicode=True, sort_keys=False)


def read_plan(document: Document) -> Plan:
    """The order is kept as saved, even if it breaks a dependency: the plan's `concerns` say so."""
    spec = convert(document, PlanFile)
    with blame(document, "game"):
        game = load(spec.game)
    with blame(document, "players"):
        seat(game, spec.players)
    with blame(document, "options"):
        seating = seat(game, spec.players, spec.options)
    with blame(document, "known"):
        known = tuple(known_name(game, name) for name in spec.known)
    plan = Plan(game, seating, spec.minutes, known, (), spec.name, FrozenMap(spec.notes))
    order = list[str]()
    for index, name in enumerate(spec.plan):
        with blame(document, "plan", index):
            rule = plan.in_play(name).id
        if rule in order:
            raise DataError(document.problem(say("check.planned-twice", rule=rule), "plan", index))
        order.append(rule)
    return replace(plan, order=tuple(order))


def plan_problems(document: Document) -> list[Problem]:
    """A short or long plan is the teacher's choice, but a rule before one that it requires is a fault."""
    plan = read_plan(document)
    return [
        document.problem(say("check.planned-early", rule=rule.id, need=need.id), "plan", plan.order.index(rule.id))
        for rule, need in plan.breaks
    ]


def save_plan(plan: Plan, over: Path | None = None) -> Path:
    """In a new file named after it, or else `over` the file that it came from."""
    file = over or free_file(_folder(plan.game), plan.name or plan.game.id)
    save(file, plan_text(plan), overwrite=bool(over))
    return file


def saved_plans(game: Game) -> list[Path]:
    return yaml_files(_folder(game))


def _folder(game: Game) -> Path:
    return home() / "plans" / game.id
