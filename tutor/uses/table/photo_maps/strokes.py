"""From the wobbly path of a finger or a mouse to a few corners, snapped to what is there."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import dist

from tutor.engine.photo_maps.plane import Spot, distance_to, nearest_on, point_on, ring, seen_from, whole
from tutor.engine.photo_maps.tracing import Tracing
from tutor.engine.showing.scene import Point

_THINNEST = 6  # of a box
_LEAN = 0.2  # of its shorter side


def straightened(path: Sequence[Point], slack: float) -> list[Point]:
    """Ramer, Douglas and Peucker's way: keep only the points that stray from a straight line."""
    kept, todo = {0, len(path) - 1}, [(0, len(path) - 1)]
    while todo:
        first, last = todo.pop()
        strays = ((distance_to((path[first], path[last]), path[at]), at) for at in range(first + 1, last))
        stray, at = max(strays, default=(0, 0))
        if stray > slack:
            kept.add(at)
            todo += [(first, at), (at, last)]
    return [path[at] for at in sorted(kept)]


def is_straight(path: Sequence[Point], slack: float) -> bool:
    return all(distance_to((path[0], path[-1]), point) <= max(slack, dist(path[0], path[-1]) / 8) for point in path)


def outline_of(path: Sequence[Point], slack: float) -> list[Point]:
    """What a stroke goes round or, if it is about straight, the box that it crosses."""
    if is_straight(path, slack):
        (left, right), (top, bottom) = (sorted(axis) for axis in zip(path[0], path[-1], strict=True))
        right, bottom = max(right, left + _THINNEST), max(bottom, top + _THINNEST)
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    # A loop ends where it comes nearest to its start, though the hand went on.
    end = min(range(len(path) * 2 // 3, len(path)), key=lambda at: dist(path[at], path[0]))
    loop = path[: end + 1] if dist(path[end], path[0]) < 4 * slack else path
    slack = min(slack, max(dist(path[0], point) for point in path) / 8)
    corners = straightened(loop, slack)
    while len(corners) > 3:
        bends = [
            distance_to((corners[at - 1], corners[(at + 1) % len(corners)]), corners[at]) for at in range(len(corners))
        ]
        if min(bends) > slack:
            break
        del corners[bends.index(min(bends))]
    return _sharpened(corners, 2.5 * slack)


def _sharpened(corners: list[Point], most: float) -> list[Point]:
    """A hand cuts corners. A short edge between two long ones gives way to where they meet, if that is near."""
    for at in range(len(corners) if corners[4:] else 0):
        before, start, end, after, *rest = corners[at:] + corners[:at]
        side, far_side = seen_from((before, start), end)[1], seen_from((before, start), after)[1]
        if 1.3 * dist(start, end) < min(dist(before, start), dist(end, after)) and side != far_side:
            meeting = point_on((end, after), dist(end, after) * side / (side - far_side))
            if distance_to((start, end), meeting) <= most:
                return _sharpened([before, meeting, after, *rest], most)
    return corners


def snapped(tracing: Tracing, point: Point, reach: float, moving: Spot | None = None) -> Spot:
    """To a corner within reach, else to an edge, else to the photo's own. Nothing snaps to the corner `moving`."""
    corners = [corner for shape in tracing.shapes for corner in shape if corner != moving]
    outlines = tracing.shapes[len(tracing.walls) :]
    edges = [
        *(edge for wall in tracing.walls for edge in pairwise(wall)),
        *(e for each in outlines for e in ring(each)),
    ]
    on_edges = [nearest_on(edge, point) for edge in edges if moving not in edge]
    for spots, within in ((corners, reach), (on_edges, reach * 0.7)):
        if dist(near := min(spots, key=lambda spot: dist(spot, point), default=(-1e9, 0)), point) <= within:
            return whole(near)
    x, y = (
        0 if at < reach / 2 else most if at > most - reach / 2 else at
        for at, most in zip(point, tracing.size, strict=True)
    )
    return whole((x, y))


def fitted(tracing: Tracing, box: Sequence[Point], reach: float) -> list[Spot]:
    """A photo leans and a box does not, so its corners go further to meet those of its neighbours."""
    far = max(reach, _LEAN * min(dist(*edge) for edge in pairwise(box)))
    corners = [corner for area in tracing.areas.values() for corner in area.outline]
    nearest = (min(corners, key=partial(dist, point), default=point) for point in box)
    return [
        snapped(tracing, near if dist(near, point) <= far else point, reach)
        for near, point in zip(nearest, box, strict=True)
    ]


def distinct(corners: Sequence[Spot], *, closed: bool) -> tuple[Spot, ...]:
    """Neighbours on one spot are one corner."""
    kept = [corner for at, corner in enumerate(corners) if not at or corner != corners[at - 1]]
    return tuple(kept[:-1] if closed and len(kept) > 1 and kept[0] == kept[-1] else kept)
