"""A trade, as the two pans of a balance with the fee above them."""

from __future__ import annotations

from tutor.engine import Display, Focus, Key, Line, Piece, Text, Tone, plain
from tutor.games.twom.box import RESOURCES, Pile
from tutor.games.twom.state import State
from tutor.games.twom.supply import plus
from tutor.games.twom.trade import asked, given, trade_of
from tutor.games.twom.views.canvas import Area, Canvas, Chip, totals
from tutor.games.twom.voice import Ref, say, things


def draw_balance(state: State, ref: Ref, focus: Focus) -> Display:
    canvas, trade, shown = Canvas(), trade_of(state), totals(focus)
    ours, theirs = given(trade, ref), asked(trade, ref)
    mine = _priced(ref, plus(state.pile, trade.offered, -1), "ours", "blue")
    wide = len(mine) > 14
    left = 324 if wide else 200
    canvas.left(0, 12, say("trade.ours.out" if state.out else "trade.ours"), bold=True)
    canvas.chips(Area(0, 28, left - 6, 440), mine, 2 if wide else 1)
    canvas.left(664, 12, say("trade.theirs"), bold=True)
    canvas.chips(Area(664, 28, 170, 440), _priced(ref, plus(trade.stock, trade.taken, -1), "theirs", "green"), 1)
    middle, half, paid = (left + 656) / 2, (656 - left) / 2, trade.paid >= trade.fee
    canvas.panel("fee", Area(left, 0, 2 * half, 72), "teal" if paid else "orange", say("trade.fee"), deep=not paid)
    canvas.centre(middle, 22, say("trade.fee.is", n=trade.fee), 17, bold=True)
    canvas.centre(middle, 50, say("trade.fee.paid" if paid else "trade.fee.owed", n=trade.paid))
    tilt = max(min(int(ours) - int(theirs), 6), -6) * 4 if shown.on else 0
    ends = ((middle - half / 2, 130 + tilt), (middle + half / 2, 130 - tilt))
    canvas.lines += [Line("post", ((middle, 130), (middle, 455)), "grey", 4), Line("beam", ends, "ink", 5)]
    canvas.pieces.append(Piece("pivot", (middle, 130), "ink", "circle", 8))
    sums = (plain(int(ours)), plain(int(theirs))) if shown.on else (plain("?"), plain("?"))
    _draw_pan(
        canvas, ends[0], half - 14, say("trade.pan.ours", n=sums[0]), _priced(ref, trade.offered, "offered", "blue")
    )
    _draw_pan(
        canvas, ends[1], half - 14, say("trade.pan.theirs", n=sums[1]), _priced(ref, trade.taken, "taken", "green")
    )
    legend = (Key(say("key.ours"), "blue"), Key(say("key.theirs"), "green"), Key(say("key.value"), look="none"))
    return Display(
        canvas.scene(
            say("alt.trade", fee=trade.fee, ours=things(ref, trade.offered), theirs=things(ref, trade.taken)), legend
        ),
        steps=(ours, theirs) if shown.on and trade.taken else (),
        prompt=say("prompt.trade"),
        dials=(shown,),
    )


def _priced(ref: Ref, pile: Pile, kind: str, tone: Tone) -> list[Chip]:
    return [
        Chip(
            f"{kind}:{item}",
            things(ref, {item: count}),
            plain("–" if item in RESOURCES else ref.box.items[item].value),
            tone,
            clickable=kind in ("ours", "theirs"),
        )
        for item, count in pile.items()
    ]


def _draw_pan(canvas: Canvas, end: tuple[float, float], width: float, title: Text, chips: list[Chip]) -> None:
    x, y = end
    area = Area(x - width / 2, y + 46, width, 256)
    canvas.lines.append(Line(f"cord:{int(x)}", ((area.x, area.y), end, (area.x + width, area.y)), "grey", 2))
    canvas.panel(f"pan:{int(x)}", area, "paper", outline="grey")
    canvas.centre(x, area.y + 18, title, 16, bold=True)
    canvas.chips(Area(area.x + 3, area.y + 38, width - 2, 214), chips, 1)
