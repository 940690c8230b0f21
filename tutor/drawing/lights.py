"""What is lit on a scene: rings round its things, and numbers pinned on them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from tutor.base.text import Lang
from tutor.drawing.lettering import width_of, wrapped
from tutor.drawing.outlines import extent, inset
from tutor.drawing.palette import AMBER, INK, SHADES
from tutor.drawing.svg import Parts, body_of, keyed, path_of, plate_of, shape_of, with_key, words_at
from tutor.engine.showing.scene import Point, Scene

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
_PIN = 15  # its lettering


@dataclass(frozen=True)
class Lights:
    """By scene id. The three kinds of ring differ in their line as well as their colour."""

    marks: Collection[str] = ()  # what is being spoken of
    alarms: Collection[str] = ()  # what stood in the way
    legal: Collection[str] = ()  # where the picked piece may go
    pins: Mapping[str, str] = field(default_factory=dict)


def light_parts(scene: Scene, lang: Lang, lights: Lights) -> Parts:
    scene, things = scene.flat, []
    for name in dict.fromkeys([*lights.legal, *lights.marks, *lights.alarms]):
        kind = "alarm" if name in lights.alarms else "legal" if name in lights.legal else "mark"
        colour, width = (SHADES["red"].full, 4.5) if kind == "alarm" else (AMBER, 3.5)
        # The rim keeps a ring visible on a ground of its own colour.
        rim = f'fill="none" stroke="{"#fff" if kind == "alarm" else "#5a3c00"}" stroke-width="{width + 2}"'
        ring = f'fill="none" stroke="{colour}" stroke-width="{width}"'
        dashes = ' stroke-dasharray="9 6"' * (kind == "mark")
        paints = [rim + dashes, ring + dashes]
        areas = [each for each in scene.regions if each.id == name]
        if kind == "legal" and areas and not areas[0].rounded:  # on a map, a ring in every area would hide the walls
            paints = [f'fill="{AMBER}" fill-opacity="0.3" stroke="{AMBER}" stroke-width="1.5"']
        shapes = "".join(shape for paint in paints for shape in _rings(scene, lang, name, paint))
        # Under a piece's number, which it would strike through. An active piece's own ring would hide it there.
        low = areas or any(each.id == name and each.corner and not each.active for each in scene.pieces)
        things += [("rings" if low else "lights", name, f'<g class="{kind}">{shapes}</g>')] * bool(shapes)
    taken = [
        extent(label, wrapped(label.text(lang), label.size, label.width, label.bold))
        for label in scene.labels
        if lights.pins
    ]
    taken += [_square(piece.at, piece.radius) for piece in scene.pieces if lights.pins]
    for name, words in lights.pins.items():
        if bounds := bounds_of(scene, name, lang, first=True):
            things.append(("lights", f"pin {name}", _pin(scene, bounds, words, taken)))
    return {key: with_key(key, markup) for key, markup in keyed(things).items()}


def boxes_of(scene: Scene, names: Iterable[str], lang: Lang) -> dict[str, list[Bounds]]:
    """A box round each thing of these names. A piece comes before a region, and that before words."""
    scene, wanted = scene.flat, set(names) - {""}
    found = [(each.id, _square(each.at, each.radius)) for each in scene.pieces if each.id in wanted]
    found += [(each.id, _around(each.points)) for each in scene.regions if each.id in wanted]
    found += [(each.id, _square(each.at, each.size / 2)) for each in scene.icons if each.id in wanted]
    found += [(each.id, _around(each.points)) for each in scene.lines if each.id in wanted and each.points]
    labels = (each for each in scene.labels if each.id in wanted)
    found += [(each.id, extent(each, wrapped(each.text(lang), each.size, each.width))) for each in labels]
    boxes: dict[str, list[Bounds]] = {}
    for name, box in found:
        boxes.setdefault(name, []).append(box)
    return boxes


def bounds_of(scene: Scene, name: str, lang: Lang, *, first: bool = False) -> Bounds | None:
    """Round all the things of this name, or only the `first`."""
    boxes = boxes_of(scene, [name], lang).get(name, [])
    corners = [corner for box in boxes[: 1 if first else None] for corner in (box[:2], box[2:])]
    return _around(corners) if corners else None


def _rings(scene: Scene, lang: Lang, name: str, paint: str) -> Iterator[str]:
    # Inside a region's edge, so that it is not taken for a wall.
    yield from (
        shape_of(inset(each.points, 1 if each.rounded else 6), each.rounded, paint)
        for each in scene.regions
        if each.id == name
    )
    yield from (body_of(each, each.at, 5, paint) for each in scene.pieces if each.id == name)
    for icon in (each for each in scene.icons if each.id == name):
        yield f'<circle cx="{icon.at[0]:.1f}" cy="{icon.at[1]:.1f}" r="{icon.size * 0.7 + 2:.1f}" {paint}/>'
    for line in (each for each in scene.lines if each.id == name):
        yield f'<g opacity="0.6"><path d="{path_of(line.points)}" style="stroke-width:{line.width + 8:g}" {paint}/></g>'
    for label in (each for each in scene.labels if each.id == name):
        yield plate_of(label, wrapped(label.text(lang), label.size, label.width, label.bold), paint)


def _pin(scene: Scene, on: Bounds, words: str, taken: list[Bounds]) -> str:
    """On a small thing's shoulder, or inside a large one, wherever it hides least."""
    (left, top, right, bottom), across, down = on, max(width_of(words, _PIN, True) / 2 + 7, 12), 12
    middle, centre = (top + bottom) / 2, (left + right) / 2
    spots = [(right + across / 2, top), (left - across / 2, top), (centre, top - down), (right + across, middle)]
    if min(right - left, bottom - top) > 56:
        xs, ys = (centre, right - across - 6, left + across + 6), (middle, bottom - down - 6, top + down + 6)
        spots = [(x, y) for x in xs for y in ys] + spots
    spots = [(min(max(x, across), scene.width - across), min(max(y, down), scene.height - down)) for x, y in spots]
    boxes = {(x, y): (x - across, y - down, x + across, y + down) for x, y in spots}
    reach = _around(corner for box in boxes.values() for corner in (box[:2], box[2:]))
    near = [other for other in taken if _overlap(reach, other)]
    at = min(boxes, key=lambda spot: sum(_overlap(boxes[spot], other) for other in near))
    taken.append(box := boxes[at])
    plate = shape_of((box[:2], box[2:]), down, f'fill="{AMBER}" stroke="#5a3c00"')
    return f'<g class="pin">{plate}{words_at(at, words, _PIN, INK)}</g>'


def _overlap(one: Bounds, other: Bounds) -> float:
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across * max(min(one[3], other[3]) - max(one[1], other[1]), 0) if across > 0 else 0


def _square(at: Point, half: float) -> Bounds:
    return at[0] - half, at[1] - half, at[0] + half, at[1] + half


def _around(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
