"""Where everything stands. A villain figure is named by its tile and a number, `thug-2`; a lone one by its tile."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

from tutor.engine import Count, FrozenMap, Value
from tutor.games.batman.box import Colour, Deed, Side, Space

EVENT = "event"
Phase = Literal[
    "setup", "gadgets", "hero-start", "stance", "heroes", "hero-end", "villain-start", "villain", "villain-end", "over"
]


@dataclass(frozen=True)
class Energy(Value):
    reserve: Count = 0
    fatigue: Count = 0
    spaces: FrozenMap[Space, Count] = field(default_factory=FrozenMap)

    @property
    def spent(self) -> int:
        return sum(self.spaces.values())


@dataclass(frozen=True)
class Hero(Energy):
    wounds: Count = 0
    stance: Literal["undeclared", "active", "resting"] = "active"
    down: bool = False  # neutralized, and yet to rest
    dazed: bool = False  # resting after that, with no skills
    equipment: tuple[str, ...] = ()
    gadgets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Villain(Energy):
    lost: Count = 0  # to dredging


@dataclass(frozen=True)
class Die(Value):
    colour: Colour
    face: Count = 0
    free: bool = False  # it has a free reroll
    rerolled: bool = False


@dataclass(frozen=True)
class Roll(Value):
    """An action with dice, from its first roll to its result."""

    figure: str
    action: Deed | Literal["throw", "fall"]
    target: str = ""  # a figure, an objective or an area
    item: str = ""
    stage: Literal["aim", "free", "paid", "defend", "done"] = "free"
    dice: tuple[Die, ...] = ()
    hits: Count | None = None  # the successes, once they are final
    guard: tuple[Die, ...] = ()  # the defender's dice
    blocked: Count | None = None
    picked: tuple[int, ...] = ()  # counted from 1

    @property
    def roller(self) -> str:
        return self.figure if self.hits is None else self.target

    @property
    def in_hand(self) -> tuple[Die, ...]:
        return self.dice if self.hits is None else self.guard

    def holding(self, dice: tuple[Die, ...]) -> Roll:
        return replace(self, dice=dice, picked=()) if self.hits is None else replace(self, guard=dice, picked=())


@dataclass(frozen=True)
class Activation(Value):
    tile: str
    figure: str = ""  # the one now going
    stage: Literal["before", "acting", "after"] = "before"
    finished: tuple[str, ...] = ()
    points: Count | None = None  # for reinforcements, once the event is chosen


@dataclass(frozen=True)
class Use(Value):
    form: str
    times: Count


@dataclass(frozen=True)
class State(Value):
    map: str = "harbour"
    mission: str = "drill"
    round: Count = 1
    phase: Phase = "heroes"
    figures: FrozenMap[str, str] = field(default_factory=FrozenMap)  # the area of each one on the map
    heroes: FrozenMap[str, Hero] = field(default_factory=FrozenMap)
    villain: Villain = Villain(fatigue=12)
    wounds: FrozenMap[str, Count] = field(default_factory=FrozenMap)  # of villain figures
    river: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()  # tiles out of the game
    demobilized: bool = False
    demobilized_tile: str = ""  # which one, if the position says
    items: FrozenMap[str, str] = field(default_factory=FrozenMap)  # equipment on the ground, and where
    smoke: FrozenMap[str, Count] = field(default_factory=FrozenMap)
    done: tuple[str, ...] = ()  # objectives
    winner: Side | None = None
    # The rest lasts for one turn.
    moved: tuple[str, ...] = ()
    points: FrozenMap[str, Count] = field(default_factory=FrozenMap)  # left over in a move under way
    actor: str = ""  # the hero who acted last
    effects: tuple[str, ...] = ()  # yet to resolve
    activated: tuple[str, ...] = ()
    activation: Activation | None = None
    used: FrozenMap[str, Use] = field(default_factory=FrozenMap)
    roll: Roll | None = None  # under way
    last: Roll | None = None  # finished, and still on the table

    def with_hero(self, name: str, **changes: Any) -> State:
        return replace(self, heroes=self.heroes.set(name, replace(self.heroes[name], **changes)))

    def energy(self, figure: str) -> Energy:
        """The cubes that pay for a figure."""
        return self.heroes.get(figure) or self.villain

    def with_energy(self, figure: str, **changes: Any) -> State:
        if figure in self.heroes:
            return self.with_hero(figure, **changes)
        return replace(self, villain=replace(self.villain, **changes))

    def side(self, figure: str) -> Side:
        return "heroes" if figure in self.heroes else "villain"

    def standing_in(self, area: str) -> list[str]:
        return [figure for figure, place in self.figures.items() if place == area]

    def figures_of(self, tile: str) -> list[str]:
        return [figure for figure in self.figures if tile_of(figure) == tile]

    def neutralized(self, tile: str) -> bool:
        return tile != EVENT and not self.figures_of(tile)


@lru_cache(maxsize=512)
def tile_of(figure: str) -> str:
    tile, _, number = figure.rpartition("-")
    return tile if number.isdecimal() else figure


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
