"""What a game offers the screen, as data: views, forms for a real table, and edits to a position."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

from tutor.base.frozen import FrozenMap
from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.engine.action import Action
from tutor.engine.referee import Referee
from tutor.engine.showing.scene import Chart, Scene, Tone
from tutor.engine.trace import Step

S = TypeVar("S")
B = TypeVar("B")
# The keys of two choices that change only what is shown, and never the result.
PAGE = "page"  # which of a form's pages
CHARTED = "chart"  # whose score the chart is of


@dataclass(frozen=True)
class Dial:
    """One input. Dials with a `group` form a table: a row for each group, a column for each label."""

    key: str
    label: Text
    value: str
    kind: Literal["number", "choice", "switch", "text"]
    choices: tuple[tuple[str, Text], ...] = ()
    low: int = 0
    high: int = 99
    group: Text | None = None

    def __int__(self) -> int:
        return int(self.value)

    @property
    def on(self) -> bool:
        return self.value == "yes"

    @property
    def title(self) -> Text:
        return joined(filter(None, (self.group, self.label)))

    @property
    def advice(self) -> Text:
        """What it takes, for someone who gave it something else."""
        if self.kind == "number":
            return say("dial.range", dial=self.title, low=self.low, high=self.high)
        if self.kind == "text":
            return say("dial.length", dial=self.title, high=self.high)
        choices = [words for _, words in self.choices] or [say("lab.yes"), say("lab.no")]
        return say("dial.choices", dial=self.title, choices=joined(choices, ", "))

    def accepts(self, value: str) -> bool:
        if self.kind == "number":
            return len(value) < 9 and value.removeprefix("-").isdecimal() and self.low <= int(value) <= self.high
        if self.kind == "text":
            # Half of an emoji, as a length limit may leave, cannot be put in a code or a page.
            return len(value) <= self.high and not any("\ud800" <= letter <= "\udfff" for letter in value)
        return value in (dict(self.choices) if self.kind == "choice" else ("yes", "no"))


@dataclass(frozen=True)
class Focus:
    """What the reader has clicked, oldest first, and how they have set the dials.

    The four dial makers return a dial at the reader's setting, or else at `start`.
    """

    picks: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=FrozenMap)

    def picked(self, kind: str) -> list[str]:
        """The names picked of one kind: `area:alley` is of the kind `area`."""
        return [pick.partition(":")[2] for pick in self.picks if pick.partition(":")[0] == kind]

    def last(self, kind: str) -> str | None:
        return next(reversed(self.picked(kind)), None)

    def number(
        self, key: str, label: Text, start: int, low: int = 0, high: int = 99, group: Text | None = None
    ) -> Dial:
        return self._set(Dial(key, label, str(start), "number", low=low, high=high, group=group))

    def choice(
        self, key: str, label: Text, start: str, choices: Iterable[tuple[str, Text]], group: Text | None = None
    ) -> Dial:
        return self._set(Dial(key, label, start, "choice", tuple(choices), group=group))

    def switch(self, key: str, label: Text, start: bool = False, group: Text | None = None) -> Dial:
        return self._set(Dial(key, label, "yes" if start else "no", "switch", group=group))

    def text(self, key: str, label: Text, start: str = "", group: Text | None = None) -> Dial:
        return self._set(Dial(key, label, start, "text", high=24, group=group))

    def _set(self, dial: Dial) -> Dial:
        value = self.settings.get(dial.key)
        return replace(dial, value=value) if value is not None and dial.accepts(value) else dial


@dataclass(frozen=True)
class Meter:
    """A reading in the strip under the board: words, or a row of cubes."""

    label: Text
    value: Text | int
    cubes: Tone | None = None
    icon: str = ""  # a pictogram


@dataclass(frozen=True)
class Trial:
    """The position that a form or a question built, so that the lab can open it."""

    state: Any
    actions: tuple[Action[Any, Any], ...] = ()
    chance: tuple[str, ...] = ()
    figures: Mapping[str, Any] = field(default_factory=FrozenMap)


@dataclass(frozen=True)
class Display:
    """One screenful. With both a scene and a chart, the chart takes the room that a small scene leaves."""

    scene: Scene | None = None
    chart: Chart | None = None
    verdict: Text | None = None
    good: bool | None = None  # colours the verdict; None is neutral
    steps: tuple[Step, ...] = ()
    prompt: Text | None = None  # what can be clicked here
    meters: tuple[Meter, ...] = ()
    dials: tuple[Dial, ...] = ()
    trial: Trial | None = None


@dataclass(frozen=True)
class View(Generic[S, B]):
    id: str
    title: Text
    draw: Callable[[S, Referee[B], Focus], Display]
    plays: bool = True  # a click may play an action; otherwise every click is a pick
    when: Callable[[S], bool] = lambda _state: True


@dataclass(frozen=True)
class Form(Generic[B]):
    """A score pad or quick check. It needs no position: its dials say all."""

    id: str
    title: Text
    fill: Callable[[Referee[B], Focus], Display]
    # The settings with which an empty pad starts, from tonight's names by seat ("" for none) and options.
    seated: Callable[[Sequence[str], Sequence[str]], Mapping[str, str]] = lambda _names, _options: {}
    in_companion: bool = False  # the companion does the same job, so the Table tab only links to this


@dataclass(frozen=True)
class Figures:
    """An edit's result when it changes the components and not the state: `{"dice.red": [0, 1, 1, 2, 2, 3]}`."""

    changes: Mapping[str, Any]


@dataclass(frozen=True)
class Edit(Generic[S]):
    """A dial that rebuilds the position, whatever the rules say. It shows when `about` is picked on the board."""

    dial: Dial
    apply: Callable[[str], S | Figures]
    about: str | None = None
