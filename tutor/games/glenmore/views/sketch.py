"""What the views draw with."""

from collections.abc import Iterable
from typing import Any, cast

from tutor.engine import Art, Canvas, Dial, Display, Focus, Frame, Icon, Key, Meter, Piece, Point, Text, Tone, plain
from tutor.games.glenmore.names import amounts, name
from tutor.games.glenmore.narration.action import due
from tutor.games.glenmore.state import COLOURS, State
from tutor.games.glenmore.views.landscape import CREAM, rounded
from tutor.games.glenmore.views.signs import Sign, Signs, lettering, width_of
from tutor.games.glenmore.voice import say

HIDE_ANSWERS = "answers:hidden"
WIDTH, HEIGHT = 830, 500
GOLD, EDGE, WHITE = "#f5c842", "#b9a988", "#ffffff"
GOOD_COLOURS = {"wood": "#8a5424", "stone": "#727b8c", "barley": "#f0c33c", "sheep": WHITE, "cattle": "#b8481c"}


class Sketch(Canvas):
    def add(self, other: Canvas) -> None:
        for part in ("regions", "lines", "pieces", "labels", "art", "icons"):
            getattr(self, part).extend(getattr(other, part))

    def card(self, key: str, frame: Frame, name: Text | None = None, colour: str = CREAM, **look: Any) -> None:
        look = {"edge": EDGE, "rounded": 9, **look}
        self.panel(key, frame, name=name, colour=colour, **look)

    def plate(self, frame: Frame, colour: str = CREAM, edge: str = "", key: str = "", radius: float = 6) -> None:
        """A patch on top of the regions. With a region's `key`, a replay changes the two together."""
        self.art.append(Art(rounded(frame, radius), colour, edge, 1.2, over=True, id=key))

    def icon(self, thing: str, x: float, y: float, size: float = 24, **look: Any) -> None:
        self.icons.append(Icon(Sign(thing).pictogram, (x, y), size, **look))

    def signs(self, signs: Signs, x: float, y: float, size: float = 18, colour: str = "") -> None:
        """In a row whose middle is at x."""
        x -= width_of(signs, size) / 2
        for sign in signs:
            width = width_of([sign], size)
            if isinstance(sign, Sign):
                self.icon(sign.thing, x + width / 2, y, size, colour=colour)
            else:
                self.write(x + width / 2, y, sign, lettering(size), bold=True, colour=colour)
            x += width

    def good(self, key: str, at: Point, good: str, radius: float = 12, **more: Any) -> None:
        """A resource or a coin that lies on the table, as against one that is printed."""
        colour, icon = GOOD_COLOURS.get(good, GOLD), Sign(good).pictogram
        more.setdefault("shape", "square" if good in GOOD_COLOURS else "circle")
        self.pieces.append(Piece(key, at, radius=radius, colour=colour, icon=icon, **more))

    def token(self, key: str, at: Point, piece: str, radius: float = 14, icon: str = "", **more: Any) -> None:
        """A piece or marker in its owner's colour, with their initial on it or beside its pictogram."""
        more["corner" if icon else "text"] = say(f"initial.{piece}")
        self.pieces.append(Piece(key, at, tone_of(piece), radius=radius, icon=icon, **more))

    def player_row(self, who: str, y: float, height: float, colour: str = CREAM, ink: str = "") -> None:
        """A band across the board that starts with a player's token and name."""
        self.card(f"row:{who}", (8, y, WIDTH - 16, height - 8), name(who), colour)
        self.token(f"owner:{who}", (32, y + height / 2 - 4), who, 15)
        self.write(53, y + height / 2 - 4, name(who), 15, align="left", bold=True, colour=ink)

    def display(self, state: State, alt: Text, legend: Iterable[Key], height: float = HEIGHT, **more: Any) -> Display:
        """With what is due, and what the player has."""
        return Display(self.scene(alt, legend, height), prompt=due(state), meters=holdings(state, state.who), **more)


def tone_of(piece: str) -> Tone:
    return cast(Tone, piece) if piece in COLOURS else "ink"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def count_of(number: int) -> Text | None:
    """For the corner of a piece that stands for several."""
    return plain(number) if number > 1 else None


def shortened(words: Text, width: float, size: float = 13) -> Text:
    """Cut to one line of bold letters. Hangul is nearly twice as wide."""

    def wide(line: str) -> float:
        return size * sum(0.28 if each in " il" else 0.59 if each.isascii() else 0.97 for each in line)

    def cut(line: str) -> str:
        if wide(line) <= width:
            return line
        while line and wide(line + "…") > width:
            line = line[:-1]
        return line.rstrip() + "…"

    return Text(cut(words("en")), cut(words("ko")))


def answers_dial(focus: Focus) -> Dial:
    """Lessons turn it off while they ask for a prediction. A quiz sets no dials, so it picks HIDE_ANSWERS."""
    return focus.switch("answers", say("dial.answers"), HIDE_ANSWERS not in focus.picks)


def holdings(state: State, who: str) -> tuple[Meter, ...]:
    player = state.players[who]
    goods = [good for cell in player.land.values() for good, count in cell.goods.items() for _ in range(count)]
    return (
        Meter(say("dial.player"), name(who)),
        Meter(say("count.coins"), player.coins, icon="coin"),
        Meter(say("count.resources"), amounts(sorted(goods))),
        Meter(say("count.whisky"), player.whisky, icon="whisky"),
        Meter(say("count.points"), player.score, icon="points"),
    )
