"""A quiz question that the engine made."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.engine.trace import Step
from tutor.engine.views import Trial
from tutor.rules.text import Text


@dataclass(frozen=True)
class Wrong:
    """What a player gets by making one real mistake, and the name of that mistake."""

    answer: Text | int
    mistake: Text


@dataclass(frozen=True)
class Question:
    rule: str  # the short id
    text: Text
    answer: Text | int
    wrong: tuple[Wrong, ...]  # any that equal the answer are dropped
    steps: tuple[Step, ...]  # the explanation
    trial: Trial
    view: str | None = None  # one that does not give the answer away
    picks: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
