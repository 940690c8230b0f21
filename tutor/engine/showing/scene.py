"""What a game draws with. Units are pixels of the standard board, 830 by 470, with y running down."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from tutor.base.text import Text

WIDTH, HEIGHT = 830, 470

Point = tuple[float, float]
Tone = Literal[
    "white", "paper", "grey", "ink", "green", "teal", "blue", "purple", "pink", "red", "orange", "yellow", "brown"
]
Shape = Literal["circle", "diamond", "square", "triangle", "hexagon", "star", "die", "cube", "bare"]
Colour = str  # "#rrggbb", or "none". Where a thing has one, it stands in for its tone
Dash = Literal["solid", "dash", "dot"]


def box(x: float, y: float, width: float, height: float) -> tuple[Point, ...]:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


@dataclass(frozen=True)
class Region:
    """A polygon in a pale shade of its tone. With a `name` it can be clicked. Later ones lie on top."""

    id: str
    points: tuple[Point, ...]
    tone: Tone = "paper"
    name: Text | None = None
    deep: bool = False  # a darker shade, still pale enough for dark text
    hatched: bool = False
    outline: Tone = "white"
    colour: Colour = ""
    edge: Colour = ""
    rounded: float = 0  # a rectangle's corners
    opacity: float = 1


@dataclass(frozen=True)
class Art:
    """Scenery: an SVG path, under the regions or `over` them. It cannot be clicked or lit."""

    path: str
    fill: Colour = ""
    edge: Colour = ""
    width: float = 2
    dash: Dash = "solid"
    fade_to: Colour = ""  # the fill at its foot
    opacity: float = 1
    over: bool = False
    id: str = ""  # only so that it is known again in the next drawing
    window: tuple[Point, Point, Point] | None = None  # only what lies between two corners is drawn, moved by the third


@dataclass(frozen=True)
class Icon:
    """One of the game's pictograms, or any Lucide icon, by its name."""

    name: str
    at: Point
    size: float = 24
    colour: Colour = ""
    opacity: float = 1
    id: str = ""
    key: str = ""


@dataclass(frozen=True)
class Piece:
    """A token in its tone, with a pictogram, pips or a few letters on it. With a `name` it can be clicked."""

    id: str
    at: Point
    tone: Tone = "blue"
    shape: Shape = "circle"
    radius: float = 16
    text: Text | None = None
    name: Text | None = None
    active: bool = False  # ringed in amber: it is this one's turn, or it was picked
    icon: str = ""  # a `bare` piece is only this
    pips: int = 0
    corner: Text | None = None  # a letter or count, so that colour does not stand alone
    colour: Colour = ""
    opacity: float = 1
    key: str = ""  # it slides to wherever the next drawing has this key. Without one, its id


@dataclass(frozen=True)
class Line:
    id: str
    points: tuple[Point, ...]
    tone: Tone = "ink"
    width: float = 2
    dash: Dash = "solid"
    arrow: bool = False
    colour: Colour = ""


@dataclass(frozen=True)
class Label:
    """`at` is the middle of its height. With a `width` it wraps."""

    at: Point
    text: Text
    size: float = 14
    tone: Tone = "ink"
    align: Literal["left", "centre", "right"] = "centre"
    bold: bool = False
    badge: bool = False  # on a white plate
    width: float | None = None
    id: str = ""
    colour: Colour = ""
    halo: Colour = ""  # keeps it readable on scenery
    hover: Text | None = None  # in a scene's `plot`
    hint: bool = False  # says what to click, so a picture that cannot be clicked leaves it out


@dataclass(frozen=True)
class Key:
    """One entry of a legend."""

    text: Text
    tone: Tone = "paper"
    look: Literal["region", "deep", "hatched", "none"] | Shape | Dash = "region"
    icon: str = ""  # on a piece of that look, or else alone
    colour: Colour = ""


@dataclass(frozen=True)
class Scene:
    """Drawn in the order art, regions, lines, plot, icons, pieces, labels."""

    alt: Text  # what it shows, for someone who cannot see it
    regions: tuple[Region, ...] = ()
    lines: tuple[Line, ...] = ()
    pieces: tuple[Piece, ...] = ()
    labels: tuple[Label, ...] = ()
    legend: tuple[Key, ...] = ()
    width: float = WIDTH
    height: float = HEIGHT
    art: tuple[Art, ...] = ()
    icons: tuple[Icon, ...] = ()
    background: Colour = ""
    plot: Scene | None = None  # regions, lines and labels that plotly draws, with its hover: costs, sight and the like

    @cached_property
    def flat(self) -> Scene:
        """With the plot's things among its own."""
        if not (plot := self.plot):
            return self
        parts = {name: getattr(self, name) + getattr(plot, name) for name in ("regions", "lines", "labels")}
        return replace(self, plot=None, **parts)

    def ids(self) -> set[str]:
        flat = self.flat
        return {
            each.id for part in (flat.regions, flat.lines, flat.pieces, flat.labels, flat.icons) for each in part
        } - {""}

    def clickable(self) -> dict[str, Text]:
        return {each.id: each.name for part in (self.flat.regions, self.pieces) for each in part if each.name}


@dataclass(frozen=True)
class Series:
    name: Text
    values: tuple[float, ...]
    tone: Tone = "blue"


@dataclass(frozen=True)
class Chart:
    """A waterfall's values are changes, and its last category is the total, so it has one value fewer."""

    title: Text
    categories: tuple[Text, ...]
    series: tuple[Series, ...]
    kind: Literal["bars", "stacked", "lines", "waterfall"] = "bars"
    x_title: Text | None = None
    y_title: Text | None = None
    percent: bool = False  # values are chances from 0 to 1
