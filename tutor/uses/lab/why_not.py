"""Why not? The smallest changes that would make a refused action legal, found by trying them."""

from __future__ import annotations

import itertools
import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.chance import Chance, ChanceNeeded
from tutor.engine.position import AnyAction, Attempt, Position
from tutor.engine.showing.views import Dial, Edit, Figures
from tutor.uses.lab.building import Workshop

# Bounds on the search, so that a refusal is still explained at once on a crowded board.
MAX_EDIT_TRIALS = 400
MAX_FIRST_ACTIONS = 60
FURTHEST_NUMBER = 12


@dataclass(frozen=True)
class Remedy:
    """Play `actions` on `position`, and all of them are legal."""

    kind: str  # first, instead, reading or edit
    words: Text
    position: Position
    actions: tuple[AnyAction, ...]


def what_would_work(refusal: Attempt, most: int = 4) -> list[Remedy]:
    """The best of each kind, then the next best. Those within the rules come before those that change the position."""
    searches = (_first(refusal), _instead(refusal), _readings(refusal), _edits(refusal))
    found: list[list[Remedy]] = [[] for _ in searches]
    for kind, search in [*zip(found, searches, strict=True)] * 2:
        if sum(map(len, found)) < most:
            kind += itertools.islice(search, 1)
    return [remedy for kind in found for remedy in kind]


def _allows(position: Position, action: AnyAction) -> bool:
    try:
        return position.allows(action)
    except TutorError:  # the change took away something that the action names
        return False


def _first(refusal: Attempt) -> Iterator[Remedy]:
    """An action with no luck in it, after which the same piece may do what was refused."""
    position, action = refusal.before, refusal.action
    actor = action.actor(position.state)
    legal = sorted(position.legal_actions(), key=lambda other: other.actor(position.state) != actor)
    # One of each verb in turn, so that thirty places to move to do not use up the search.
    by_verb = [[each for each in legal if each.verb == verb] for verb in dict.fromkeys(each.verb for each in legal)]
    mixed = (each for row in itertools.zip_longest(*by_verb) for each in row if each is not None)
    found: set[str] = set()
    for other in itertools.islice(mixed, MAX_FIRST_ACTIONS):
        if other.verb in found:
            continue
        try:
            after = position.attempt(other, Chance(ask=True)).after
        except ChanceNeeded:
            continue
        if _allows(after, action) and action.actor(after.state) == actor:
            found.add(other.verb)
            yield Remedy("first", say("lab.remedy.first", action=position.label(other)), position, (other, action))


def _instead(refusal: Attempt) -> Iterator[Remedy]:
    """Legal actions of the same kind that differ in one respect, the nearest first."""
    position, action = refusal.before, refusal.action
    wanted, target = action.arguments(), action.target(position.state)
    near, spots = [], _spots(position)
    for other in position.legal_actions():
        if other.verb == action.verb:
            changes = [(wanted[key], value) for key, value in other.arguments().items() if value != wanted[key]]
            if len(changes) == 1:
                aim = other.target(position.state)
                near.append((aim != target, _apart(*changes[0], spots.get(target or ""), spots.get(aim or "")), other))
    for _, _, other in sorted(near, key=lambda each: each[:2]):
        yield Remedy("instead", say("lab.remedy.instead", action=position.label(other)), position, (other,))


def _apart(one: str, two: str, here: complex | None, there: complex | None) -> float:
    """How far two arguments differ: as numbers, or else by where their actions are on the board."""
    if one.removeprefix("-").isdecimal() and two.removeprefix("-").isdecimal():
        return abs(int(one) - int(two))
    return abs(here - there) if here is not None and there is not None else 0


def _spots(position: Position) -> dict[str, complex]:
    scene = position.display().scene
    if not scene:
        return {}
    middles = {each.id: sum(complex(*point) for point in each.points) / len(each.points) for each in scene.regions}
    return middles | {piece.id: complex(*piece.at) for piece in scene.pieces}


def _readings(refusal: Attempt) -> Iterator[Remedy]:
    for ruling in refusal.before.game.rules.rulings.values():
        for other in refusal.before.other_readings(ruling.id):
            if _allows(other, refusal.action):
                reading = ruling.reading(other.reading(ruling.id)).text
                words = say("lab.remedy.reading", reading=reading)
                yield Remedy("reading", words, other, (refusal.action,))


def _edits(refusal: Attempt) -> Iterator[Remedy]:
    """Single edits that break no further rule: the smallest first, and of those, what the refusal points at."""
    position, action = refusal.before, refusal.action
    shop, broken, consulted = Workshop(position), len(position.violations()), position.parts_consulted(action)
    found: set[int] = set()
    largest = math.inf
    for size, _, edit, value in sorted(_trials(refusal, shop), key=lambda trial: trial[:2]):
        if size > largest:
            return
        if id(edit) in found:
            continue
        try:
            result = edit.apply(value)
            if isinstance(result, Figures) and not consulted & position.game.components.changed_parts(result.changes):
                continue
            edited = position.with_result(result)
            if not (_allows(edited, action) and len(edited.violations()) <= broken and _keeps_most(shop, edited)):
                continue
        except TutorError:
            continue
        found.add(id(edit))
        largest = min(largest, size + 1)
        yield Remedy("edit", say("lab.remedy.edit", change=shop.describe(edit, value)), edited, (action,))


def _trials(refusal: Attempt, shop: Workshop) -> Iterator[tuple[float, int, Edit[Any], str]]:
    """The settings worth trying, each with its size and how remote its thing is from the refusal."""
    state, action = refusal.before.state, refusal.action
    blamed = {name for step in refusal.trace.walk() for name in step.about}
    involved = {None, action.actor(state), action.target(state)}
    by_remoteness: list[list[tuple[int, Edit[Any]]]] = [[], [], []]
    for thing, edits in shop.edits.items():
        remote = 0 if thing in involved else 1 if thing in blamed else 2
        by_remoteness[remote] += [(remote, edit) for edit in edits]
    nearest, near, far = by_remoteness
    return itertools.islice(itertools.chain(_in_turn([*nearest, *near]), _in_turn(far)), MAX_EDIT_TRIALS)


def _in_turn(edits: list[tuple[int, Edit[Any]]]) -> Iterator[tuple[float, int, Edit[Any], str]]:
    """Each edit's first setting, then each one's second, and so on."""
    waiting = deque((remote, edit, _settings(edit.dial)) for remote, edit in edits)
    while waiting:
        remote, edit, settings = entry = waiting.popleft()
        if setting := next(settings, None):
            yield setting[0], remote, edit, setting[1]
            waiting.append(entry)


def _keeps_most(shop: Workshop, edited: Position) -> bool:
    """Another map is one edit, but no small change."""
    before, after = shop.edits.keys(), Workshop(edited).edits.keys()
    return len(before & after) >= len(before ^ after)


def _settings(dial: Dial) -> Iterator[tuple[float, str]]:
    """A dial's other settings, each with the size of the change. A choice counts as more than one step of a number."""
    if dial.kind == "number":
        moves = (sign * size for size in range(1, FURTHEST_NUMBER + 1) for sign in (1, -1))
        yield from ((abs(move), value) for move in moves if dial.accepts(value := str(int(dial) + move)))
    elif dial.kind == "switch":
        yield 1, "no" if dial.on else "yes"
    else:
        yield from ((2.5, value) for value, _ in dial.choices if value != dial.value)
