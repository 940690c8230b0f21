"""A small picture for one point: the parts of a game's scenes that it is about, cut out and laid side by side."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import product
from typing import Any

from tutor.base.text import Lang, joined
from tutor.drawing.lettering import wrapped
from tutor.drawing.lights import Bounds, boxes_of
from tutor.drawing.outlines import extent
from tutor.drawing.palette import SHADES
from tutor.drawing.svg import WINDOW_CORNER, path_of
from tutor.engine.showing.scene import Art, Line, Piece, Point, Region, Scene, box

_MARGIN = 5
_GAP = 7
_SLIVER = 12  # no more of a region than this is a neighbour's edge
_MOUNT = "#283040"
_LEAST = (380, 220)  # of a cut that nobody has chosen, so that there is something to know the place by
_LARGEST_HOLDER = 0.3  # of the scene


def frame_of(scenes: Sequence[Scene], patterns: Collection[str], lit: Collection[str], lang: Lang) -> Bounds:
    """Round the things that match, in all these scenes. With no patterns, round what is lit and what it lies in."""
    boxes = list[Bounds]()
    for scene in scenes:
        names = [name for name in scene.ids() if any(fnmatchcase(name, each) for each in patterns)] if patterns else lit
        found = [one for each in boxes_of(scene, names, lang).values() for one in each]
        boxes += found if patterns else [*found, *_holders(scene, found)]
    width, height = (max((getattr(scene, side) for scene in scenes), default=0) for side in ("width", "height"))
    if not boxes:
        return 0, 0, width, height
    left, top, right, bottom = _union(boxes)
    least = (0, 0) if patterns else _LEAST
    (left, right), (top, bottom) = _span(left, right, least[0], width), _span(top, bottom, least[1], height)
    return left, top, right, bottom


def mounted(scenes: Sequence[Scene | None], frames: Sequence[Bounds], shape: float, lang: Lang) -> Scene:
    """Each scene's frame, in order, as large as a room of this `shape` allows. One with no scene keeps its place."""
    sizes = [(right - left, bottom - top) for left, top, right, bottom in frames]
    (width, height), corners = min(_layouts(sizes), key=lambda each: _bulk(each[0], shape))
    placed = zip(scenes, frames, corners, strict=True)
    parts = [_cut_out(scene, frame, corner, lang) for scene, frame, corner in placed if scene]
    things: dict[str, Any] = {
        kind: tuple(thing for part in parts for thing in getattr(part, kind))
        for kind in ("art", "regions", "lines", "icons", "pieces", "labels")
    }
    alt = joined(dict.fromkeys(part.alt for part in parts), " ")
    return Scene(alt, width=width, height=height, background=_MOUNT, **things)


def _bulk(size: Point, shape: float) -> float:
    """How far it must shrink. Of two that are much alike, the one with fewer gaps is better."""
    return max(size[0] / shape, size[1]) * math.sqrt(size[0] * size[1])


def _layouts(sizes: Sequence[Point]) -> Iterator[tuple[Point, list[Point]]]:
    """Every way to set them in centred rows or columns: the size of the whole, and the corner of each."""
    for along, breaks in product((0, 1), product((False, True), repeat=len(sizes) - 1)):
        lines = [list[Point]()]
        for size, broken in zip(sizes, (False, *breaks), strict=True):
            lines += [[]] if broken else []
            lines[-1].append((size[along] + _GAP, size[1 - along] + _GAP))
        length, depth, corners = max(sum(size[0] for size in line) for line in lines), 0.0, list[Point]()
        for line in lines:
            at, thick = (length - sum(size[0] for size in line)) / 2, max(size[1] for size in line)
            for size in line:
                corners.append((at + _GAP, depth + (thick - size[1]) / 2 + _GAP))
                at += size[0]
            depth += thick
        whole, *corners = [(each[along], each[1 - along]) for each in ((length + _GAP, depth + _GAP), *corners)]
        yield whole, corners


def _cut_out(scene: Scene, frame: Bounds, corner: Point, lang: Lang) -> Scene:
    """Without the words and pieces that the frame would cut through, and without hints on what to click."""
    scene, (left, top, right, bottom) = scene.flat, frame
    across, down = corner[0] - left, corner[1] - top

    def moved(at: Point) -> Point:
        return at[0] + across, at[1] + down

    def fits(at: Point, half: float) -> bool:
        return _within((at[0] - half, at[1] - half, at[0] + half, at[1] + half), frame)

    ground = Art(path_of(box(left, top, right - left, bottom - top)), scene.background or "#ffffff")
    lines = [each for each in scene.lines if all(fits(at, 0) for at in each.points)]
    crossing = [
        Art(path_of(each.points), "", each.colour or SHADES[each.tone].full, each.width, each.dash, over=True)
        for each in scene.lines
        if each not in lines and not each.arrow and max(_size(_clamped(each.points, frame))) > _SLIVER
    ]
    window = (left, top), (right, bottom), (across, down)
    regions = filter(None, (_shrunk(each, frame) for each in scene.regions))
    labels = (
        each for each in scene.labels if _within(extent(each, wrapped(each.text(lang), each.size, each.width)), frame)
    )
    return Scene(
        scene.alt,
        art=tuple(replace(each, window=window) for each in (ground, *scene.art, *crossing)),
        regions=tuple(replace(each, points=tuple(map(moved, each.points))) for each in regions),
        lines=tuple(replace(each, points=tuple(map(moved, each.points))) for each in lines),
        labels=tuple(replace(each, at=moved(each.at)) for each in labels if not each.hint),
        pieces=tuple(replace(each, at=moved(each.at)) for each in scene.pieces if fits(each.at, each.radius * 0.7)),
        icons=tuple(replace(each, at=moved(each.at)) for each in scene.icons if fits(each.at, each.size * 0.35)),
    )


def _shrunk(region: Region, frame: Bounds) -> Region | None:
    """A card that the frame cuts through ends at the frame, with its edge whole."""
    points = _clamped(region.points, frame)
    if points == region.points:
        return region
    if min(_size(points)) <= _SLIVER:
        return None
    fills = _size(points) == _size((frame[:2], frame[2:]))
    return replace(region, points=points, rounded=WINDOW_CORNER if fills else region.rounded)


def _clamped(points: Iterable[Point], frame: Bounds) -> tuple[Point, ...]:
    return tuple((min(max(x, frame[0]), frame[2]), min(max(y, frame[1]), frame[3])) for x, y in points)


def _size(points: Iterable[Point]) -> Point:
    left, top, right, bottom = _union((x, y, x, y) for x, y in points)
    return right - left, bottom - top


def with_ghosts(before: Scene, after: Scene, movers: Collection[str], lit: Collection[str]) -> Scene:
    """A piece that has moved leaves its ghost and a dotted line. A lit one that has gone leaves only its ghost."""
    now, ghosts, trails = {piece.id: piece.at for piece in after.pieces}, list[Piece](), list[Line]()
    for piece in before.pieces:
        moved = piece.id in movers and now.get(piece.id, piece.at) != piece.at
        if moved or (piece.id in lit and piece.id not in now):
            at = _clear_spot(piece, after.pieces)
            ghosts.append(replace(piece, id="", key=f"was {piece.id}", at=at, opacity=0.4, active=False, name=None))
            trails += [Line(f"trail {piece.id}", (at, now[piece.id]), "white", 4, "dot")] if moved else []
    return replace(after, pieces=(*ghosts, *after.pieces), lines=(*after.lines, *trails))


def _clear_spot(piece: Piece, others: Sequence[Piece]) -> Point:
    """Where it stood, or just above if those that stayed have closed up."""
    x, y = piece.at
    taken = any(math.dist(piece.at, other.at) < piece.radius + other.radius for other in others if other.name)
    return (x, y - 2.6 * piece.radius) if taken else piece.at


def _holders(scene: Scene, boxes: Sequence[Bounds]) -> Iterable[Bounds]:
    for region in scene.flat.regions:
        left, top, right, bottom = holder = _union([(x, y, x, y) for x, y in region.points])
        small = (right - left) * (bottom - top) < scene.width * scene.height * _LARGEST_HOLDER
        if small and any(_within(each, holder) for each in boxes):
            yield holder


def _span(low: float, high: float, least: float, limit: float) -> tuple[float, float]:
    length = min(max(high - low + 2 * _MARGIN, least), limit)
    start = min(max((low + high - length) / 2, 0), limit - length)
    return start, start + length


def _union(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _within(inner: Bounds, outer: Bounds) -> bool:
    return all(inner[axis] >= outer[axis] - 2 and inner[axis + 2] <= outer[axis + 2] + 2 for axis in (0, 1))
