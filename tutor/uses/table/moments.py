"""Which of the rules that a teach left out belong on a page of the companion."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from tutor.engine import Page
from tutor.rules.model import Rule
from tutor.uses.syllabus import Syllabus


def _among(rule: Rule, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(rule.id.partition(".")[2], pattern) for pattern in patterns)


def due_on(page: Page[Any], rules: Iterable[Rule]) -> list[Rule]:
    """Those whose moment has come: the page says so, or its result rests on them."""
    cited = {step.rule for each in page.display.steps for step in each.walk()}
    return [rule for rule in rules if rule.id in cited or (_among(rule, page.due) and not _among(rule, page.moments))]


def possible_on(page: Page[Any], rules: Iterable[Rule]) -> list[Rule]:
    """Those whose moment only the table can see."""
    return [rule for rule in rules if _among(rule, page.moments)]


def moments_of_phases(syllabus: Syllabus, here: Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A page's `due` and `moments`, from the rules that its phase names in `table.yaml`.

    The rest of their topics may come up in the same phase, and a topic that no phase names in any.
    """
    named = syllabus.cited(here)
    placed = {rule.topic for phase in syllabus.phases for rule in syllabus.cited(phase.rests_on)}
    elsewhere = placed - {rule.topic for rule in named}
    near = {rule.id.partition(".")[2]: rule for rule in syllabus.rules.values() if rule.topic not in elsewhere}
    due = tuple(name for name, rule in near.items() if rule in named and not rule.moment)
    return due, tuple(name for name in near if name not in due)


def left_after_set_up(syllabus: Syllabus, deferred: Iterable[Rule]) -> list[Rule]:
    """The checklist stands for a rule of its own, unless that has a moment later in the game."""
    steps = [step for _, steps in syllabus.checklist for step in steps]
    done = {
        step.rule.id
        for step in steps
        if step.rule and (step.rule.id in syllabus.core or step.rule.topic == "setup" or step.text == step.rule.text)
    }
    return [rule for rule in deferred if rule.id not in done]
