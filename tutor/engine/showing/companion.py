"""What a game offers a table that is playing it for real: one page at a time, from what it remembers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from tutor.base.frozen import FrozenMap
from tutor.base.text import Text
from tutor.engine.referee import Referee
from tutor.engine.showing.views import Display, Focus, Meter
from tutor.rules.teaching_notes import Phase

M = TypeVar("M")
B = TypeVar("B")


@dataclass(frozen=True)
class Party:
    """Who sat down, in the order of their seats, and to what."""

    names: tuple[Text, ...]
    options: tuple[str, ...] = ()
    roles: tuple[str | None, ...] = ()
    phases: tuple[Phase, ...] = ()  # those of `table.yaml` that hold at this table


@dataclass(frozen=True)
class Way(Generic[M]):
    """A button that leaves a page: the game then remembers `memory`, and the dials start afresh."""

    id: str
    label: Text
    memory: M
    kind: Literal["onward", "back", "branch"] = "onward"
    ready: bool = True


@dataclass(frozen=True)
class Standings:
    title: Text
    points: tuple[int, ...]  # by seat


@dataclass(frozen=True)
class Page(Generic[M]):
    """One step at the table. Its `display` has the dials, and the result that they give as they stand."""

    place: Text  # "Scoring 3 of 4"; it also names the game in the list of those kept
    title: Text
    display: Display = field(default_factory=Display)
    ways: tuple[Way[M], ...] = ()
    lead: Text | None = None  # a small line over the title
    urgent: bool = False  # the lead is something to do first
    icon: str = ""
    notes: Mapping[str, Text] = field(default_factory=FrozenMap)  # under a dial's label, by its key
    icons: Mapping[str, str] = field(default_factory=FrozenMap)  # before a dial's label, by its key
    phases: tuple[str, ...] = ()  # ids in `table.yaml`, whose easily missed rules belong here
    due: tuple[str, ...] = ()  # rules to raise on this page if the teach left them out: "attack.*"
    moments: tuple[str, ...] = ()  # those that wait for something here which only the table can see, even if `due`
    checks: tuple[str, ...] = ()  # the forms that are a tap away
    roster: tuple[tuple[Text, tuple[Meter, ...]], ...] = ()  # what is remembered of each character or player
    standings: Standings | None = None
    result: Text | None = None  # with one, the game is finished


@dataclass(frozen=True)
class Companion(Generic[M, B]):
    """`memory` is a frozen dataclass that extends `Value`. It is stored, so its fields are part of the format."""

    memory: type[M]
    start: Callable[[Party, Referee[B]], M]
    page: Callable[[M, Party, Referee[B], Focus], Page[M]]
    # Changes to the box that the table has entered, as `Figures` has them. `page` reads the box with them.
    figures: Callable[[M], Mapping[str, Any]] = lambda _memory: {}
