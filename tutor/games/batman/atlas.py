"""A map as its file gives it, and what follows from its shapes: borders, ways across them and things in the way."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from math import isqrt
from typing import Annotated, Literal, NamedTuple

import networkx as nx
from pydantic import Field

from tutor.engine import Count, FrozenMap, Value, Version
from tutor.games.batman.geometry import Grid, Segment, Spot, bounds_of, edges, inside, shared_edges
from tutor.games.batman.limits import FEW, MANY, MAX_BORDERS, MAX_FILED, MAX_SIGHT_TESTS, MAX_WALLS, PLENTY, Name
from tutor.games.batman.voice import say

Level = Annotated[int, Field(ge=0, le=9)]
Corner = tuple[Annotated[int, Field(ge=0, le=100_000)], Annotated[int, Field(ge=0, le=100_000)]]
Outline = Annotated[tuple[Corner, ...], Field(min_length=3, max_length=64)]
Stretch = tuple[Corner, Corner]
Kind = Literal["open", "wall", "door", "ledge"]
Ground = Literal[
    "street", "crossing", "parking", "paving", "steps", "floor", "roof", "grass", "planks", "water", "boat"
]
Gait = Literal["simple", "climb", "jump", "fall"]
USUAL_LIMIT = 6
SOME_OVERLAP = 2_000  # shared stretches, enough for 30 squares on one spot
THIRDS = 3  # a door is the middle third of its wall, so sight is worked out in thirds of a unit


@dataclass(frozen=True)
class Area(Value):
    name: Name
    outline: Outline
    mark: Corner
    height: Level = 0
    terrain: Level = 0
    limit: Count = USUAL_LIMIT
    letters: Annotated[tuple[Annotated[str, FEW], ...], MANY] = ()
    gas: Level = 0
    ground: Ground | None = None  # only how it is drawn. If not given: a roof when raised, else paving

    @cached_property
    def holds_its_mark(self) -> bool:
        return inside(self.outline, self.mark)


@dataclass(frozen=True)
class Border(Value):
    kind: Kind | None = None  # if not given: open on one level, and a ledge between two
    climb: Level = 0
    jump: Level = 0
    fall: Level = 0  # from the higher side
    along: Annotated[tuple[Stretch, ...], MANY] = ()  # where it runs, if the two outlines do not meet exactly
    drawn: bool = False  # its wall is among the map's `walls`


_PLAIN = Border()


@dataclass(frozen=True, kw_only=True)
class Obstacle(Value):
    name: Name | None = None
    outline: Outline


@dataclass(frozen=True)
class Map(Value):
    name: Name
    areas: Annotated[FrozenMap[str, Area], Field(min_length=1), PLENTY]
    borders: FrozenMap[str, Border] = field(default_factory=FrozenMap)  # by `area/area`
    obstacles: Annotated[FrozenMap[str, Obstacle], PLENTY] = field(default_factory=FrozenMap)
    walls: Annotated[tuple[Stretch, ...], Field(max_length=MAX_WALLS)] = ()  # they block sight only
    traced: bool = False  # from a photo: it has only the borders listed, and a corner may be a hair out
    version: Version = 1

    def __post_init__(self) -> None:
        for name, area in self.areas.items():
            if not area.holds_its_mark:
                raise ValueError(f"the sight mark of '{name}' is not inside its outline")
        for key in self.borders:
            first, _, second = key.partition("/")
            if first == second or not {first, second} <= self.areas.keys():
                raise ValueError(f"the border '{key}' should name two of the map's areas, like 'alley/street'")
            if f"{second}/{first}" in self.borders:
                raise ValueError(f"the border '{key}' is given twice")
            if any(start == end for start, end in self.borders[key].along):
                raise ValueError(f"a stretch of the border '{key}' has no length")
        self.atlas  # noqa: B018  (a map that is too costly is refused as it is read)

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self)


@dataclass(frozen=True)
class Link:
    """What lies between two areas. Areas that do not touch have one only if the map gives them a jump or the like."""

    key: str
    ends: tuple[str, str]
    kind: Kind
    border: Border
    segments: tuple[Segment, ...]

    @property
    def id(self) -> str:
        return f"border:{self.key}"

    def walls(self) -> list[Segment]:
        """Its solid stretches, in thirds."""
        solid = self.kind in ("wall", "door") and not self.border.drawn
        walls = [(in_thirds(a), in_thirds(b)) for a, b in self.segments] if solid else []
        if self.kind == "door" and walls:
            a, b = walls.pop(self.segments.index(self.longest))
            dx, dy = (b[0] - a[0]) // THIRDS, (b[1] - a[1]) // THIRDS
            walls += [(a, (a[0] + dx, a[1] + dy)), ((b[0] - dx, b[1] - dy), b)]
        return walls

    @property
    def longest(self) -> Segment:
        return max(self.segments, key=lambda each: (each[0][0] - each[1][0]) ** 2 + (each[0][1] - each[1][1]) ** 2)


@dataclass(frozen=True)
class Way:
    """One way of getting from an area to the next."""

    start: str
    end: str
    gait: Gait
    level: int
    link: Link


@dataclass(frozen=True)
class Blocker:
    kind: Literal["wall", "drawn-wall", "obstacle", "area"]
    name: str
    height: int = 0


class Sightline(NamedTuple):
    how: Literal["same", "letter", "clear", "touches", "crosses"]
    blocker: Blocker | None = None
    at: Fraction = Fraction(1)  # how far along the line the blocker is


def in_thirds(spot: Spot) -> Spot:
    return spot[0] * THIRDS, spot[1] * THIRDS


@lru_cache(maxsize=2)  # no edit in the lab moves an outline
def _shared(areas: tuple[tuple[str, Outline], ...]) -> dict[tuple[str, str], list[Segment]]:
    """Areas side by side share fewer stretches than they have corners. Stacked ones share far more."""
    outlines = dict(areas)
    most = 2 * sum(map(len, outlines.values())) + SOME_OVERLAP
    shared: dict[tuple[str, str], list[Segment]] = defaultdict(list)
    for count, (pair, stretch) in enumerate(shared_edges(outlines)):
        if count >= most:
            raise ValueError(say("limit.stacked", first=pair[0], second=pair[1]))
        shared[pair].append(stretch)
    return shared


class Atlas:
    """Worked out once for each map."""

    def __init__(self, chart: Map) -> None:
        self.name, self.areas, self.obstacles = chart.name, chart.areas, chart.obstacles
        self.walls, self.traced = chart.walls, chart.traced
        shared = {} if chart.traced else _shared(tuple((name, area.outline) for name, area in chart.areas.items()))
        keys = {pair: "/".join(pair) for pair in shared}
        keys |= {(min(key.split("/")), max(key.split("/"))): key for key in chart.borders}
        if len(keys) > MAX_BORDERS:
            raise ValueError(say("limit.borders", n=len(keys), most=MAX_BORDERS))
        self.links: dict[str, Link] = {}
        for (first, second), key in keys.items():
            border = chart.borders.get(key, _PLAIN)
            segments = border.along or tuple(shared.get((first, second), ()))
            level = bool(segments) and self.areas[first].height == self.areas[second].height
            kind = border.kind or ("open" if level else "ledge")
            self.links[key] = Link(key, (first, second), kind, border, segments)
        if self._may_be_crowded():
            self.blockers  # noqa: B018  (it refuses a map that is)

    @cached_property
    def ways(self) -> nx.DiGraph[str]:
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(self.areas)
        for link in self.links.values():
            for start, end in (link.ends, link.ends[::-1]):
                if ways := tuple(self._ways(start, end, link)):
                    graph.add_edge(start, end, ways=ways)
        return graph

    @cached_property
    def adjacent(self) -> nx.Graph[str]:
        """Areas that touch, with no wall between."""
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self.areas)
        graph.add_edges_from(link.ends for link in self.links.values() if link.segments and link.kind != "wall")
        return graph

    def _ways(self, start: str, end: str, link: Link) -> Iterator[Way]:
        if link.kind in ("open", "door"):
            yield Way(start, end, "simple", 0, link)
        if link.border.climb:
            yield Way(start, end, "climb", link.border.climb, link)
        if link.border.jump:
            yield Way(start, end, "jump", link.border.jump, link)
        if link.border.fall and self.areas[start].height > self.areas[end].height:
            yield Way(start, end, "fall", link.border.fall, link)

    @cached_property
    def districts(self) -> dict[str, int]:
        """A number for each area, shared by those that have a way to one another and back."""
        groups = nx.strongly_connected_components(self.ways)
        return {area: number for number, group in enumerate(groups) for area in group}

    @cached_property
    def size(self) -> Spot:
        corners = [corner for area in self.areas.values() for corner in area.outline]
        return max(x for x, _ in corners), max(y for _, y in corners)

    @property
    def _cells_across(self) -> int:
        """At most so many whole cells lie along a side of the grid of blockers."""
        return 2 * isqrt(len(self.areas)) + 2

    def _may_be_crowded(self) -> bool:
        """Whether the limits could be passed if every edge were a blocker that ran from corner to corner."""
        shapes: list[Area | Obstacle] = [*self.areas.values(), *self.obstacles.values()]
        count = sum(len(each.outline) for each in shapes) + len(self.walls)
        count += sum(len(link.segments) + 1 for link in self.links.values())
        filed = count * 2 * (self._cells_across + 2)
        return filed > MAX_FILED or len(self.areas) * filed > MAX_SIGHT_TESTS

    @cached_property
    def blockers(self) -> Grid[Blocker]:
        """Every edge that could block some line of sight."""
        ground = min(area.height for area in self.areas.values())
        shapes = [(each.outline, Blocker("obstacle", name)) for name, each in self.obstacles.items()]
        shapes += [
            (area.outline, Blocker("area", name, area.height))
            for name, area in self.areas.items()
            if area.height > ground
        ]
        segments = [(wall, Blocker("wall", key)) for key, link in self.links.items() for wall in link.walls()]
        segments += [
            ((in_thirds(a), in_thirds(b)), Blocker("drawn-wall", str(n))) for n, (a, b) in enumerate(self.walls, 1)
        ]
        segments += [(edge, blocker) for outline, blocker in shapes for edge in edges([*map(in_thirds, outline)])]
        low, high = bounds_of(corner for area in self.areas.values() for corner in area.outline)
        width, height, count = high[0] - low[0], high[1] - low[1], len(self.areas)
        # About one cell an area, but not very many along a thin map.
        cell = max(isqrt(width * height // count), max(width, height) // self._cells_across) + 1
        grid: Grid[Blocker] = Grid((in_thirds(low), in_thirds(high)), THIRDS * cell)
        for segment, blocker in segments:
            grid.add(segment, blocker)
            if grid.filed > MAX_FILED:
                raise ValueError(say("limit.crowded"))
        if count * grid.most_along() > MAX_SIGHT_TESTS:
            raise ValueError(say("limit.crowded"))
        return grid

    def line(self, start: str, end: str) -> Segment:
        return in_thirds(self.areas[start].mark), in_thirds(self.areas[end].mark)
