"""The game's tokens, one by one and laid out in trays."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from tutor.engine import Piece, Point, Text
from tutor.games.twom.box import WEAPONS, Pile, Ref
from tutor.games.twom.names import UNARMED, thing, things
from tutor.games.twom.rules.food_and_medicine import ALCOHOL, FOOD, MEDICINE
from tutor.games.twom.views.sketch import CHALK, FAINT, INK, PAPER, Area, Sketch
from tutor.games.twom.voice import say

_GOODS = (
    "jewellery", "guitar", "sugar", "electrical-part", "mechanical-part", "weapon-part", "filter", "coffee",
    "cigarette", "book", "herb", "chems",
)  # fmt: skip
_KINDS = (
    (("water",), "#2f74b5"),
    (("wood",), "#96632f"),
    (("components",), "#69717d"),
    (FOOD, "#4f7f35"),
    (MEDICINE, "#1f7f83"),
    (ALCOHOL, "#7d4a86"),
    (("shovel", "lockpick", "saw-blade"), "#b5651d"),
    ((*WEAPONS, "ammo", UNARMED), "#363b44"),
    (_GOODS, "#857647"),
)
_COLOURS = {item: colour for items, colour in _KINDS for item in items}
_FITTINGS = ("bed", "heater", "collector", "workbench", "armchair", "still", "trap", "radio", "herb-press")
_NAMED, _BARE, _GAP = 60, 36, 4  # a tile's height with and without its name


def pictogram(item: str) -> str:
    """An owner's own tokens are drawn as goods."""
    return "unarmed" if item == UNARMED else item if item in _COLOURS else "goods"


def fitting_pictogram(fitting: str) -> str:
    return fitting if fitting in _FITTINGS else "fitting"


def token(item: str, at: Point, radius: float = 15, **look: Any) -> Piece:
    colour = _COLOURS.get(item, _COLOURS["book"])
    return Piece("", at, shape="square", radius=radius, icon=pictogram(item), colour=colour, **look)


class Tile(NamedTuple):
    id: str
    item: str
    words: Text
    name: Text
    number: int
    note: tuple[str, int | str] | None = None  # a pictogram and its figure
    key: str = ""


def tiles(
    ref: Ref, kind: str, pile: Pile, note: Literal["weight", "value"] | None = None, gone: Pile | None = None
) -> list[Tile]:
    """`gone` is the pile that these go to. A top token is keyed by its place in that pile, and so slides there."""
    return [
        Tile(
            f"{kind}:{item}",
            item,
            thing(ref, item),
            things(ref, {item: count}),
            count,
            (note, getattr(ref.box.items[item], note)) if note else None,
            f"{item}#{count if gone is None else gone.get(item, 0) + 1}",
        )
        for item, count in pile.items()
    ]


def draw_tray(sketch: Sketch, area: Area, laid: Sequence[Tile], *, centred: bool = False) -> None:
    """With their names if all fit so, and else without. What still does not fit is counted."""
    for height in (_NAMED, _BARE):
        rows, room = _rows(area, laid, height), max(int((area.height + _GAP) // (height + _GAP)), 1)
        if len(rows) <= room:
            break
    else:
        rows = rows[:room]
        _, last = rows[-1].pop()
        more = len(laid) - sum(map(len, rows))
        sketch.write(last.middle, last.level, f"+{more}", 16, bold=True, colour=CHALK)
    for row in rows:
        shift = (area.right - row[-1][1].right) / 2 if centred and row else 0
        for tile, place in row:
            _draw_tile(sketch, tile, place._replace(x=place.x + shift))


def _rows(area: Area, laid: Sequence[Tile], height: float) -> list[list[tuple[Tile, Area]]]:
    rows: list[list[tuple[Tile, Area]]] = [[]]
    x = area.x
    for tile in laid:
        width: float = 78 if tile.note else 58
        if height == _NAMED:
            width = max(width + 8, len(tile.words("en")) * 7.5 + 10, len(tile.words("ko")) * 13.5 + 6)
        if rows[-1] and x + width > area.right:
            rows.append([])
            x = area.x
        rows[-1].append((tile, Area(x, area.y + (len(rows) - 1) * (height + _GAP), width, height)))
        x += width + _GAP
    return rows


def _draw_tile(sketch: Sketch, tile: Tile, area: Area) -> None:
    named, ink = area.height == _NAMED, INK if tile.number else FAINT
    x, y = area.middle - (20 if tile.note else 11), area.y + (22 if named else 18)
    sketch.plate(tile.id, area, PAPER if tile.number else "#cfc6b2", tile.name, rounded=6)
    sketch.pieces.append(token(tile.item, (x, y), 16 if named else 15, key=tile.key, opacity=1 if tile.number else 0.4))
    if tile.note:
        sketch.left(x + 20, y - 9, f"×{tile.number}", 14, bold=True, colour=ink)
        sketch.picture(tile.note[0], x + 26, y + 8, 14, FAINT)
        sketch.left(x + 36, y + 8, tile.note[1], 14, bold=True, colour=FAINT)
    else:
        sketch.write(x + 27, y, tile.number, 16, bold=True, colour=ink)
    if named:
        sketch.write(area.middle, area.foot - 11, tile.words, 14, colour=ink)


def draw_price(sketch: Sketch, x: float, y: float, price: Pile) -> None:
    """A few tokens with their counts, in a row about `x`."""
    for index, (item, count) in enumerate(price.items()):
        at = x + (index - (len(price) - 1) / 2) * 40 - 7
        sketch.pieces.append(token(item, (at, y), 11))
        sketch.left(at + 13, y, count, 14, bold=True, colour=INK)


def worth(ref: Ref, item: str) -> Text:
    each = ref.box.items[item]
    return say("token.worth", item=each.name, value=each.value, weight=each.weight)
