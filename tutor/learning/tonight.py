"""Play tonight: only what the first turn needs, in twenty minutes or less."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.engine.game import Game
from tutor.learning.course import Course, Leg, Route, reading, step_seconds
from tutor.learning.progress import Progress, Scope, in_order
from tutor.learning.syllabus import seat, syllabus_of
from tutor.lessons.lesson import Lesson, lessons_of
from tutor.rules.errors import DataError

MINUTES = 20


@dataclass
class _Share:
    """One lesson's part of the evening: its tasks in order, of which the first `taken` are played."""

    lesson: Lesson
    rules: list[str]
    tasks: list[tuple[list[int], list[str]]] = field(default_factory=list)  # steps, and the rules that they show
    taken: int = 0


def play_tonight(
    progress: Progress, players: int | None = None, options: Iterable[str] = (), minutes: int = MINUTES
) -> Course:
    """Every core rule not yet learnt is played in the task that demonstrates it or, where time runs out, read."""
    game = progress.game
    seating = seat(game, players, options)
    core = syllabus_of(game, seating).core & (Scope(role=progress.scope.role).rules(game) - progress.learnt)
    needed, deferred, spare = list[str](), list[str](), minutes * 60.0
    for rule in in_order(game, core):
        fits = not deferred and game.rules[rule].seconds <= spare
        (needed if fits else deferred).append(rule)
        spare -= game.rules[rule].seconds * fits
    shares = _shares(game, needed)
    _take_tasks(game, shares, spare)
    legs = _legs(game, shares, needed)
    return Course(game, Route(legs=tuple(legs), players=seating.players, options=seating.options), tuple(deferred))


def _shares(game: Game, needed: list[str]) -> list[_Share]:
    shares, left = [], list(needed)
    for lesson in lessons_of(game):
        share = _Share(lesson, [rule for rule in left if rule in lesson.teaches])
        try:
            shown = {rule: lesson.demonstration(rule) for rule in share.rules}
        except DataError:
            continue  # a lesson that cannot be played leaves its rules to be read
        for index in sorted({index for index in shown.values() if index is not None}):
            first = index
            while first and not lesson.script.steps[first - 1].is_task:
                first -= 1  # the steps that lead up to a task tell what it needs
            share.tasks.append((list(range(first, index + 1)), [rule for rule in shown if shown[rule] == index]))
        left = [rule for rule in left if rule not in share.rules]
        shares += [share] if share.rules else []
    return shares


def _take_tasks(game: Game, shares: list[_Share], spare: float) -> None:
    """Each lesson is played from its start, so that no task leans on one that was dropped.

    The first lesson gives the shape of the game, so it is served first. Then they take turns.
    """
    opening = [share for share in shares[:1] for _ in share.tasks]
    while True:
        before = sum(share.taken for share in shares)
        for share in (*opening, *shares):
            if share.taken < len(share.tasks):
                steps, rules = share.tasks[share.taken]
                extra = step_seconds(share.lesson, steps) - sum(game.rules[rule].seconds for rule in rules)
                if extra <= spare:
                    share.taken, spare = share.taken + 1, spare - extra
        if sum(share.taken for share in shares) == before:
            return


def _legs(game: Game, shares: list[_Share], needed: list[str]) -> list[Leg]:
    legs: list[Leg] = []
    unread: list[str] = []
    for share in shares:
        taken = share.tasks[: share.taken]
        steps, played = [step for task in taken for step in task[0]], [rule for task in taken for rule in task[1]]
        if taken:
            whole = len(steps) == len(share.lesson.script.steps)
            legs += reading(unread)
            legs.append(Leg(lesson=share.lesson.id, steps=None if whole else tuple(steps), rules=tuple(played)))
            unread = []
        unread += [rule for rule in share.rules if rule not in played]
    untaught = set(needed).difference(*(share.rules for share in shares))
    return legs + reading(in_order(game, [*unread, *untaught]))
