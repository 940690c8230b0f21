"""The components: dice, hero boards, villain tiles, assets, maps and missions."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from tutor.engine import Count, FrozenMap, Referee, Text, Value
from tutor.games.batman.atlas import Level, Map

Colour = Literal["yellow", "orange", "red", "white", "black"]
Deed = Literal["melee", "ranged", "manipulation", "thought"]
Space = Literal["melee", "ranged", "manipulation", "thought", "move", "defence", "reroll"]
Side = Literal["heroes", "villain"]
Moment = Literal["hero-start", "hero-end", "villain-start", "villain-end"]
Skill = Literal["martial-arts", "marksman", "parkour", "poison", "elusive", "sprint", "dodge", "gas-mask", "grappler"]
TRAITS = ("gas-mask", "grappler")


@dataclass(frozen=True)
class Knack(Value):
    """A skill or a trait."""

    level: Level = 1
    off_at: Count | None = None  # the encumbrance at which it stops working


@dataclass(frozen=True, kw_only=True)
class Character(Value):
    name: Text
    short: Text  # on its piece
    size: Level = 1
    menace: Level = 1
    bonus: Level = 2
    knacks: FrozenMap[Skill, Knack] = field(default_factory=FrozenMap)


@dataclass(frozen=True, kw_only=True)
class HeroBoard(Character):
    energy: Count
    active: Count
    resting: Count
    belt: Level = 0
    stride: Annotated[int, Field(ge=1, le=9)] = 1  # movement points a cube
    burden: FrozenMap[int, Level]  # the move bonus from each encumbrance on
    armour: tuple[Colour, ...] = ()  # automatic defence
    colours: FrozenMap[Space, Colour]
    limits: FrozenMap[Space, Level]

    @property
    def capacity(self) -> int:
        return min((weight for weight, bonus in self.burden.items() if bonus == 0), default=99)


@dataclass(frozen=True, kw_only=True)
class Dice(Value):
    dice: tuple[Colour, ...] = ()
    free: tuple[Colour, ...] = ()  # further dice, each with a free reroll


@dataclass(frozen=True, kw_only=True)
class Mode(Dice):
    """One form of a villain figure's action."""

    action: Deed
    times: Level = 1
    name: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Tile(Character):
    rank: Literal["henchman", "elite", "leader"]
    count: Level = 1
    life: Annotated[int, Field(ge=1, le=99)] = 1
    defence: Level = 1
    cost: Count | None = None  # to reinforce
    forms: FrozenMap[str, Mode]


@dataclass(frozen=True, kw_only=True)
class Asset(Dice):
    name: Text
    gadget: bool = False
    weight: Level = 0
    size: Level = 1  # on a belt
    copies: Level = 1
    helps: Space | None = None  # the roll that gets its dice and successes
    successes: Level = 0
    knacks: FrozenMap[Skill, Level] = field(default_factory=FrozenMap)
    smoke: bool = False  # thrown, it leaves a smoke token


@dataclass(frozen=True)
class Command(Value):
    """The villain's board."""

    energy: Count
    recovery: Count
    defence: Colour
    limits: FrozenMap[Space, Level]


@dataclass(frozen=True)
class Objective(Value):
    name: Text
    area: str
    action: Literal["manipulation", "thought"]
    difficulty: Count = 0  # 0 is automatic
    side: Side = "heroes"


@dataclass(frozen=True)
class Event(Value):
    name: Text
    points: Count = 0
    recovery: Count = 0


@dataclass(frozen=True)
class Effect(Value):
    when: Moment
    does: Literal["fumes", "aid", "wind", "regroup"]


@dataclass(frozen=True, kw_only=True)
class Mission(Value):
    """The heroes win by completing all their objectives. The villain wins by one of theirs, or by time."""

    name: Text
    map: str
    rounds: Count
    first: Side = "heroes"
    drill: bool = False  # for lessons, with no set-up
    fatigue: Count = 0  # each side's cubes that start there
    figures: FrozenMap[str, str] = field(default_factory=FrozenMap)
    items: FrozenMap[str, str] = field(default_factory=FrozenMap)
    river: tuple[str, ...] = ()
    entries: tuple[str, ...] = ()
    objectives: FrozenMap[str, Objective] = field(default_factory=FrozenMap)
    events: Annotated[FrozenMap[str, Event], Field(min_length=1)]
    effects: FrozenMap[str, Effect] = field(default_factory=FrozenMap)
    haste: Level = 0  # points added to each hero's first move
    nerve_gas: bool = False  # gas wounds even through a mask


@dataclass(frozen=True)
class Box(Value):
    dice: FrozenMap[Colour, Annotated[tuple[Level, ...], Field(min_length=1, max_length=20)]]
    heroes: FrozenMap[str, HeroBoard]
    tiles: FrozenMap[str, Tile]
    assets: FrozenMap[str, Asset]
    river: Annotated[tuple[Count, ...], Field(min_length=1)]
    command: Command
    maps: FrozenMap[str, Map]
    missions: FrozenMap[str, Mission]


Ref = Referee[Box]
