"""The geometry of a territory. A spot is named by compass from the home village: `n1e2`, `w1`, `home`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tutor.engine import Text, TutorError
from tutor.games.glenmore.box import Ref
from tutor.games.glenmore.state import VILLAGE, Land
from tutor.games.glenmore.voice import say

_SPOT = re.compile(r"(?:([ns])([1-9]\d?))?(?:([ew])([1-9]\d?))?")
_SIDES = {"above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}
_CORNERS = {"above-left": (-1, -1), "above-right": (1, -1), "below-left": (-1, 1), "below-right": (1, 1)}


@lru_cache(maxsize=1024)
def place_of(spot: str) -> tuple[int, int]:
    """Column and row, with rows running down."""
    if spot == VILLAGE:
        return 0, 0
    if not spot or not (found := _SPOT.fullmatch(spot)):
        raise TutorError(say("error.spot", spot=spot[:20]))
    return int(found[4] or 0) * (-1 if found[3] == "w" else 1), int(found[2] or 0) * (-1 if found[1] == "n" else 1)


def spot_at(x: int, y: int) -> str:
    row = f"{'n' if y < 0 else 's'}{abs(y)}" if y else ""
    column = f"{'w' if x < 0 else 'e'}{abs(x)}" if x else ""
    return row + column or VILLAGE


def shifted(spot: str, right: int, down: int) -> str:
    x, y = place_of(spot)
    return spot_at(x + right, y + down)


@lru_cache(maxsize=1024)
def sides(spot: str) -> tuple[str, ...]:
    return tuple(shifted(spot, *way) for way in _SIDES.values())


@lru_cache(maxsize=1024)
def around(spot: str) -> tuple[str, ...]:
    """The eight neighbours."""
    return sides(spot) + tuple(shifted(spot, *way) for way in _CORNERS.values())


def reading_order(spots: Iterable[str]) -> list[str]:
    return sorted(spots, key=lambda spot: place_of(spot)[::-1])


def border(land: Land) -> list[str]:
    """The empty spots that touch the territory, even at a corner."""
    return reading_order({near for spot in land for near in around(spot)} - land.keys())


def river(land: Land, ref: Ref) -> list[str]:
    """The river's spots, from left to right."""
    tiles = ref.box.tiles
    return reading_order(spot for spot, cell in land.items() if tiles[cell.tile].river)


def bearing(land: Land, spot: str) -> tuple[Text, str] | None:
    """How to say where an empty spot is: a direction, and the neighbouring spot that it is taken from."""
    for way, (right, down) in (_SIDES | _CORNERS).items():
        if (near := shifted(spot, -right, -down)) in land:
            return say(f"way.{way}"), near
    return None
