"""Any game's `Scene` as SVG. It is made of keyed parts in layers, so that one can change, or slide, by itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import TypeVar

from tutor.base.recent import Recent
from tutor.base.text import Lang
from tutor.drawing.lettering import LINE_HEIGHT, width_of, wrapped
from tutor.drawing.outlines import arrowhead, extent, hatching, outline
from tutor.drawing.palette import AMBER, FONT, INK, SHADES, on_top_of
from tutor.engine.showing.scene import Art, Icon, Label, Line, Piece, Point, Region, Scene
from tutor.rules.pictogram_svg import STROKES, strokes_of
from tutor.rules.pictograms import Pictograms

# A scene's plotly part goes between these two.
BELOW = ("scenery", "regions", "over", "lines")
ABOVE = ("rings", "icons", "pieces", "labels", "lights")
Parts = dict[str, str]  # markup by key, which begins with the layer's name
Thing = Art | Region | Line | Icon | Piece | Label
T = TypeVar("T")
WINDOW_CORNER = 7
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_PIPS = {1: "5", 2: "19", 3: "159", 4: "1379", 5: "13579", 6: "134679"}  # places on a telephone's keys
_PARTS = Recent[Parts](8)
_KNOWN, _MOST_KNOWN = Recent[dict[str, tuple[Thing, str]]](2), 1000


def scene_parts(scene: Scene, lang: Lang, pictograms: Pictograms) -> Parts:
    return dict(_PARTS(scene, (lang, tuple(pictograms)), lambda: _parts(scene, lang, pictograms)))


def _parts(scene: Scene, lang: Lang, pictograms: Pictograms) -> Parts:
    def drawn(thing: Thing) -> str:
        match thing:
            case Art():
                return _art(thing)
            case Region():
                return _region(thing)
            case Line():
                return _line(thing)
            case Label():
                return _label(thing, lang)
            case Icon():
                return _icon(thing, lang, pictograms)
        return _placed(thing.at, thing.opacity, _piece_parts(thing, lang, pictograms))

    # Most things are as they were in the last few drawings.
    known, parts = _KNOWN(pictograms, lang, dict), {}
    if len(known) > _MOST_KNOWN:
        known.clear()
    for key, thing in things_by_key(scene).items():
        if key not in known or (known[key][0] is not thing and known[key][0] != thing):
            known[key] = thing, with_key(key, drawn(thing))
        parts[key] = known[key][1]
    return parts


def things_by_key(scene: Scene) -> dict[str, Thing]:
    backdrop = [Art(f"M0 0H{scene.width}V{scene.height}H0Z", scene.background)] * bool(scene.background)
    things: list[tuple[str, str, Thing]] = [
        ("over" if art.over else "scenery", art.id, art) for art in (*backdrop, *scene.art)
    ]
    things += [("regions", region.id, region) for region in scene.regions]
    things += [("lines", line.id, line) for line in scene.lines]
    things += [("icons", icon.key or icon.id or _spot(icon.at), icon) for icon in scene.icons]
    things += [("pieces", piece.key or piece.id or _spot(piece.at), piece) for piece in scene.pieces]
    return keyed(things + [("labels", label.id or _spot(label.at), label) for label in scene.labels])


@lru_cache(maxsize=2048)
def _spot(at: Point) -> str:
    return f"{at[0]:.0f},{at[1]:.0f}"


def keyed(things: Iterable[tuple[str, str, T]]) -> dict[str, T]:
    """Each comes with its layer and its name. Things of one name are told apart by their order."""
    found, seen = {}, dict[str, int]()
    for layer, name, thing in things:
        key = f"{layer} {name}"
        seen[key] = count = seen.get(key, 0) + 1
        found[f"{key} {count}"] = thing
    return found


def with_key(key: str, element: str) -> str:
    return element.replace(" ", f' data-key="{escape(key)}" ', 1)


def svg_of(scene: Scene, parts: Parts, layers: Sequence[str] = (*BELOW, *ABOVE), attributes: str = "") -> str:
    inside: dict[str, list[str]] = {layer: [] for layer in layers}
    for key, markup in parts.items():
        inside.get(key.partition(" ")[0], []).append(markup)
    groups = "".join(f'<g data-layer="{layer}">{"".join(markups)}</g>' for layer, markups in inside.items())
    size = f'width="{scene.width:g}" height="{scene.height:g}" viewBox="0 0 {scene.width:g} {scene.height:g}"'
    return f"<svg xmlns=\"http://www.w3.org/2000/svg\" {size} font-family='{FONT}' {attributes}>{groups}</svg>"


def path_of(points: Iterable[Point]) -> str:
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points])


def shape_of(points: Sequence[Point], rounded: float, paint: str) -> str:
    """An outline. Only an upright rectangle's corners can be rounded."""
    xs, ys = sorted({x for x, _ in points}), sorted({y for _, y in points})
    if rounded and len(xs) == len(ys) == 2:
        size = f'width="{xs[1] - xs[0]:.1f}" height="{ys[1] - ys[0]:.1f}"'
        return f'<rect x="{xs[0]:.1f}" y="{ys[0]:.1f}" {size} rx="{rounded:g}" {paint}/>'
    return f'<path d="{path_of(points)}Z" stroke-linejoin="round" {paint}/>'


def words_at(
    at: Point, words: str, size: float, colour: str, more: str = 'text-anchor="middle" font-weight="700"'
) -> str:
    (x, y), lines = at, words.split("\n")
    first = y - size * LINE_HEIGHT * (len(lines) - 1) / 2 + size * 0.35
    spans = (
        f'<tspan x="{x:.1f}" y="{first + n * size * LINE_HEIGHT:.1f}">{escape(line)}</tspan>'
        for n, line in enumerate(lines)
    )
    return f'<text font-size="{size:g}" fill="{escape(colour)}" {more}>{"".join(spans)}</text>'


def _dashes(dash: str, width: float) -> str:
    pattern = {"dash": f"{2.4 * width + 2:g} {width + 4:g}", "dot": f"0.1 {2 * width + 2:g}"}.get(dash)
    return f' stroke-dasharray="{pattern}"' if pattern else ""


def _faded(opacity: float) -> str:
    return f' opacity="{opacity:g}"' if opacity < 1 else ""


@lru_cache(maxsize=2048)  # scenery seldom changes
def _art(art: Art) -> str:
    fill, shading = escape(art.fill or "none"), ""
    if art.fade_to:
        name = "fade" + "".join(filter(str.isalnum, f"{art.fill}{art.fade_to}"))
        stops = f'<stop stop-color="{fill}"/><stop offset="1" stop-color="{escape(art.fade_to)}"/>'
        fill, shading = f"url(#{name})", f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
    edge = (
        f' stroke="{escape(art.edge)}" stroke-width="{art.width:g}"{_dashes(art.dash, art.width)}' if art.edge else ""
    )
    paint = f'fill="{fill}"{edge} stroke-linecap="round" stroke-linejoin="round"{_faded(art.opacity)}'
    path = f'<path d="{escape(art.path)}" {paint}/>'
    if art.window:
        (left, top), (right, bottom), (across, down) = art.window
        name = f"window{left:.0f}-{top:.0f}-{right:.0f}-{bottom:.0f}"
        clip = f'<clipPath id="{name}">{shape_of(art.window[:2], WINDOW_CORNER, "")}</clipPath>'
        return f'<g transform="translate({across:g} {down:g})" clip-path="url(#{name})">{clip}{shading}{path}</g>'
    return f"<g >{shading}{path}</g>" if shading else path


def _region(region: Region) -> str:
    shades = SHADES[region.tone]
    fill = region.colour or (shades.deep if region.deep else shades.pale)
    edge = region.edge or SHADES[region.outline].full
    width = 2.5 if edge == SHADES["white"].full else 1.5
    paint = f'fill="{escape(fill)}" stroke="{escape(edge)}" stroke-width="{width}"{_faded(region.opacity)}'
    shape = shape_of(region.points, region.rounded, paint)
    if not region.hatched:
        return shape
    strokes = "".join(map(path_of, hatching(region.points)))
    return f'<g >{shape}<path d="{strokes}" stroke="{on_top_of(fill)}" opacity="0.25"/></g>'


def _line(line: Line) -> str:
    colour = escape(line.colour or SHADES[line.tone].full)
    cap = "round" if line.dash == "dot" else "butt"
    paint = (
        f'fill="none" stroke="{colour}" stroke-width="{line.width:g}" stroke-linejoin="round" stroke-linecap="{cap}"'
    )
    drawn = f'<path d="{path_of(line.points)}" {paint}{_dashes(line.dash, line.width)}/>'
    if not (line.arrow and len(line.points) > 1):
        return drawn
    head = arrowhead(line.points[-2], line.points[-1], 7 + 2.5 * line.width)
    return f'<g >{drawn}<path d="{path_of(head)}Z" fill="{colour}"/></g>'


def _label(label: Label, lang: Lang) -> str:
    words = wrapped(label.text(lang), label.size, label.width, label.bold)
    colour = label.colour or SHADES[label.tone].words
    more = f'text-anchor="{_ANCHORS[label.align]}"' + ' font-weight="700"' * label.bold
    if label.halo:
        more += f' stroke="{escape(label.halo)}" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke"'
    text = words_at(label.at, words, label.size, colour, more)
    if not label.badge:
        return text
    return f"""<g >{plate_of(label, words, f'fill="#fff" stroke="{escape(colour)}"')}{text}</g>"""


def plate_of(label: Label, words: str, paint: str) -> str:
    left, top, right, bottom = extent(label, words)
    across, down = label.size * 0.55, label.size * 0.3
    corners = (left - across, top - down), (right + across, bottom + down)
    return shape_of(corners, label.size * 0.4, paint)


def _placed(at: Point, opacity: float, inside: Iterable[str]) -> str:
    """Placed by its style, which a browser can slide."""
    return f'<g style="transform:translate({at[0]:.1f}px,{at[1]:.1f}px)"{_faded(opacity)}>{"".join(inside)}</g>'


def _pictured(name: str, size: float, colour: str, pictograms: Pictograms) -> str:
    place = f"translate({-size / 2:.1f} {-size / 2:.1f}) scale({size / 24:.3f})"
    # A large one keeps a fine line.
    strokes = STROKES.replace('"2"', f'"{min(2, 60 / size):.2g}"')
    return f'<g transform="{place}" color="{escape(colour)}" {strokes}>{strokes_of(pictograms, name)}</g>'


def _icon(icon: Icon, lang: Lang, pictograms: Pictograms) -> str:
    own = pictograms.get(icon.name)
    title = f"<title>{escape(own.name(lang))}</title>" if own else ""
    colour = icon.colour or (own and own.colour) or INK
    return _placed(icon.at, icon.opacity, [title, _pictured(icon.name, icon.size, colour, pictograms)])


def _piece_parts(piece: Piece, lang: Lang, pictograms: Pictograms) -> Iterator[str]:
    radius, colour = piece.radius, piece.colour or SHADES[piece.tone].full
    ink = colour if piece.shape == "bare" else on_top_of(colour)
    if piece.active:
        yield body_of(piece, (0, 0), 5, f'fill="none" stroke="{AMBER}" stroke-width="4"')
    if piece.shape != "bare":
        edge = "#00000055" if piece.shape in ("die", "cube") or ink == INK else "#ffffff"
        yield body_of(piece, (0, max(radius / 8, 1.2)), 0, 'fill="#000" opacity="0.28"')
        yield body_of(
            piece, (0, 0), 0, f'fill="{escape(colour)}" stroke="{edge}" stroke-width="{min(radius / 9, 1.6):.2g}"'
        )
    if piece.shape == "cube":
        glint = path_of((x * radius, y * radius) for x, y in ((-0.7, 0.4), (-0.7, -0.7), (0.4, -0.7)))
        yield f'<path d="{glint}" fill="none" stroke="#fff" opacity="0.45"/>'
    text = piece.text(lang) if piece.text else ""
    if piece.icon:
        yield _pictured(piece.icon, radius * (2 if piece.shape == "bare" else 1.3), ink, pictograms)
    elif piece.pips in _PIPS:
        for place in map(int, _PIPS[piece.pips]):
            x, y = ((at - 1) * radius * 0.5 for at in divmod(place - 1, 3))
            yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius * 0.17:.1f}" fill="{ink}"/>'
    elif text:
        yield words_at((0, 0), text, text_size(piece, text), ink)
    if piece.corner and (corner := piece.corner(lang)):
        at, half = (radius * 0.85, radius * 0.85), max(width_of(corner, 13, True) / 2 + 3, 8)
        corners = (at[0] - half, at[1] - 8), (at[0] + half, at[1] + 8)
        yield shape_of(corners, 8, f'fill="#fff" stroke="{INK}"') + words_at(at, corner, 13, INK)


def text_size(piece: Piece, text: str) -> float:
    ems = width_of(text, 1, True)
    # A diamond narrows above and below its middle, so taller letters have less room.
    fits = 2.3 * piece.radius / (ems + 0.8) if piece.shape == "diamond" else 1.8 * piece.radius / ems
    return round(min(piece.radius * 1.15, max(18, piece.radius), fits), 1)


def body_of(piece: Piece, at: Point, margin: float, paint: str) -> str:
    radius = piece.radius + margin
    if piece.shape in ("circle", "bare"):
        return f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:.1f}" {paint}/>'
    if piece.shape in ("die", "cube", "square"):
        half = radius * (0.92 if piece.shape == "square" else 1)
        corners = (at[0] - half, at[1] - half), (at[0] + half, at[1] + half)
        return shape_of(corners, round(radius * (0.34 if piece.shape == "die" else 0.16), 1), paint)
    return shape_of(outline(piece.shape, at, radius), 0, paint)
