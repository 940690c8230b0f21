"""The components: what the board, dice and cards show."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from tutor.engine import FrozenMap, Referee, Text, Value

Zone = Literal["sustenance", "military", "expansion", "protection"]
Face = Literal["gather", "scout", "drill", "talk", "build", "guard"]
Dinosaur = Literal["raptor", "trampler"]
Good = Literal["food", "scrap", "story", "light", "heavy", "valor", "safeguard", "votes", "followers"]
Primary = Literal["rations", "patrol", "pub", "training", "politics", "supply", "settle", "salvage", "fortify"]
Goods = FrozenMap[Good, NonNegativeInt]
Kills = Annotated[tuple[NonNegativeInt, ...], Field(min_length=1)]


@dataclass(frozen=True)
class Space(Value):
    zone: Zone
    action: Primary
    icon: Face | None = None
    dinosaurs: tuple[Dinosaur, ...] = ()


@dataclass(frozen=True)
class Room(Value):
    """Columns and settlements are counted by the zone, and the rest by the column."""

    columns: Annotated[int, Field(ge=1, le=4)]
    dinosaurs: Annotated[int, Field(ge=1, le=6)]
    traps: PositiveInt
    walls: PositiveInt
    defenders: PositiveInt
    settlements: PositiveInt


@dataclass(frozen=True)
class Stage(Value):
    gain: Goods = field(default_factory=FrozenMap)
    challenge: Literal["none", "safe", "risky"] = "none"


@dataclass(frozen=True)
class PatrolCard(Value):
    name: Text
    soldiers: PositiveInt
    stages: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=2)]


@dataclass(frozen=True)
class Challenge(Value):
    name: Text
    gain: Goods


@dataclass(frozen=True)
class Reward(Value):
    price: Goods
    gain: Goods
    token: bool = False  # a breach token lies on it


@dataclass(frozen=True)
class Box(Value):
    start: Goods
    start_followers: NonNegativeInt
    pool: PositiveInt
    small_pools: FrozenMap[int, PositiveInt]
    rounds: PositiveInt
    rounds_for_two: PositiveInt
    faces: Annotated[tuple[Face, ...], Field(min_length=1)]
    spaces: FrozenMap[str, Space]
    room: Room
    turning: NonNegativeInt
    rival: NonNegativeInt
    yields: FrozenMap[str, Goods]
    prices: FrozenMap[str, Goods]
    limits: FrozenMap[str, PositiveInt]
    drilled: PositiveInt
    influence: tuple[NonNegativeInt, ...]
    bonuses: FrozenMap[str, Goods]
    patrols: FrozenMap[str, PatrolCard]
    face_up: PositiveInt
    challenges: FrozenMap[str, Challenge]
    threat_die: Annotated[tuple[Literal["safe", "fail"], ...], Field(min_length=1)]
    trap_die: Kills
    wall_die: Kills
    strength: FrozenMap[str, NonNegativeInt]
    losses: FrozenMap[str, NonNegativeInt]
    damage: FrozenMap[str, FrozenMap[str, NonNegativeInt]]
    rewards: FrozenMap[str, Reward]
    production: NonNegativeInt
    resources: FrozenMap[str, Good]
    vote_payout: tuple[NonNegativeInt, ...]
    officer_zones: FrozenMap[str, Zone]
    officer_rates: FrozenMap[str, NonNegativeInt]
    mate_pieces: tuple[Literal["defenders", "traps", "walls"], ...]


Ref = Referee[Box]


def quiet(ref: Ref) -> Box:
    """The box, for names and drawing: a read that decides nothing should raise no caveat about practice figures."""
    return ref.aside().box
