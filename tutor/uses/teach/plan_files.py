"""Plans as YAML files, and the folder of those that the user has saved."""

from __future__ import annotations

import hashlib
import itertools
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import Field

from tutor.base.decoding import decoded
from tutor.base.errors import DataError, Problem, TutorError, UnknownName
from tutor.base.frozen import FrozenMap, Id, Model
from tutor.base.paths import home, save
from tutor.base.phrases import say
from tutor.base.reader import Document, content_of, read, yaml_files
from tutor.base.text import Lang, joined
from tutor.base.validation import Version, convert
from tutor.engine.game import Game, blame
from tutor.games import load
from tutor.uses.saved_files import MAX_NAME, save_new
from tutor.uses.syllabus import seat
from tutor.uses.teach.plan import MOST_MINUTES, Plan, known_name
from tutor.uses.teach.plan_comments import with_comments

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


def plan_data(plan: Plan) -> dict[str, Any]:
    seating = {"players": plan.seating.players, "options": list(plan.seating.options)}
    head = {"version": 1, "game": plan.game.id, "name": plan.name, **seating, "minutes": plan.minutes}
    return head | {"known": list(plan.known), "plan": list(plan.order), "notes": dict(plan.notes)}


def plan_text(plan: Plan) -> str:
    # One rule a line, so that the order can be changed in any editor.
    return yaml.safe_dump(plan_data(plan), allow_unicode=True, sort_keys=False)


def read_plan(document: Document) -> Plan:
    """The order is kept as saved, even if it breaks a dependency: the plan's `concerns` say so.

    A note on no point is kept too, so that saving does not drop it, and is among the plan's `problems`.
    """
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
    points = plan.syllabus.point_ids
    strays = (
        document.problem(UnknownName(point, points, say("plan.kind-point")), "notes", point)
        for point in spec.notes
        if point not in points
    )
    return replace(plan, order=tuple(order), problems=(*document.doubts, *strays))


def plan_problems(document: Document) -> list[Problem]:
    """A short or long plan is the teacher's choice, but a rule before one that it requires is a fault."""
    plan = read_plan(document)
    early = [
        document.problem(say("check.planned-early", rule=rule.id, need=need.id), "plan", plan.order.index(rule.id))
        for rule, need in plan.breaks
    ]
    return [*plan.problems, *early]


def save_plan(plan: Plan, over: Path | None = None) -> Path:
    """In a new file named after it, or else `over` a saved one, whose comments it keeps."""
    text = plan_text(plan)
    if not over:
        return save_new(_folder(plan.game), plan.name or plan.game.id, text)
    with suppress(TutorError):  # a file that is no plan has nothing to carry over
        read_plan(read(over))
        text = with_comments(text, decoded(_content(over)), over)
    save(over, text, overwrite=True)
    return over


def checksum(file: Path) -> str:
    """To tell later whether someone has changed the file."""
    return hashlib.sha256(_content(file)).hexdigest()


def saved_plans(game: Game) -> list[Path]:
    return yaml_files(_folder(game))


def saved_names(game: Game) -> dict[Path, str]:
    """What to list each saved plan as, in order. Two of one name are told apart by their files."""
    names = {file: _name_in(file) for file in saved_plans(game)}
    counts = Counter(name.casefold() for name in names.values())
    listed = {file: name if counts[name.casefold()] == 1 else f"{name} ({file.name})" for file, name in names.items()}
    return dict(sorted(listed.items(), key=lambda item: item[1].casefold()))


def file_named(game: Game, name: str) -> Path | None:
    return next((file for file in saved_plans(game) if _name_in(file).casefold() == name.casefold()), None)


def free_name(game: Game, name: str) -> str:
    used = {_name_in(file).casefold() for file in saved_plans(game)}
    names = (f"{name[: MAX_NAME - 5].rstrip()} {number}" for number in itertools.count(2))
    return next(each for each in names if each.casefold() not in used)


def default_name(plan: Plan, lang: Lang) -> str:
    players, *options = plan.syllabus.heading
    return joined([players, say("plan.minute-count", count=plan.minutes), *options])(lang)[:MAX_NAME].rstrip(" ·")


def _name_in(file: Path) -> str:
    """A plan that has no name, or cannot be read, goes by its file's."""
    try:
        status = file.stat()
        return _read_name(file, status.st_mtime_ns, status.st_size) or file.stem
    except OSError:
        return file.stem


@lru_cache(maxsize=1024)
def _read_name(file: Path, _changed: int, _size: int) -> str:
    try:
        return convert(read(file), PlanFile).name
    except DataError:
        return ""


def _content(file: Path) -> bytes:
    try:
        return content_of(file)
    except DataError:
        return b""


def _folder(game: Game) -> Path:
    return home() / "plans" / game.id
