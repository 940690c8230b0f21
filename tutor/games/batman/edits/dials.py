"""Makers of edits, one for each kind of dial."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tutor.engine import Edit, Figures, Focus, Text
from tutor.games.batman.state import State

Result = State | Figures


@dataclass(frozen=True)
class Panel:
    """The edits of one thing."""

    about: str | None
    key: str
    group: Text | None = None

    def number(
        self, key: str, label: Text, now: int, most: int, then: Callable[[int], Result], least: int = 0
    ) -> Edit[State]:
        dial = Focus().number(f"{self.key}.{key}", label, now, min(least, now), max(most, now), self.group)
        return Edit(dial, lambda value: then(int(value)), self.about)

    def switch(self, key: str, label: Text, now: bool, then: Callable[[bool], Result]) -> Edit[State]:
        return Edit(
            Focus().switch(f"{self.key}.{key}", label, now, self.group), lambda value: then(value == "yes"), self.about
        )

    def choice(
        self, key: str, label: Text, now: str, choices: Iterable[tuple[str, Text]], then: Callable[[str], Result]
    ) -> Edit[State]:
        return Edit(Focus().choice(f"{self.key}.{key}", label, now, choices, self.group), then, self.about)

    def text(self, key: str, label: Text, now: str, then: Callable[[str], Result]) -> Edit[State]:
        return Edit(Focus().text(f"{self.key}.{key}", label, now, self.group), then, self.about)


def toggled(names: tuple[str, ...], name: str, on: bool) -> tuple[str, ...]:
    return (*(each for each in names if each != name), *[name] * on)
