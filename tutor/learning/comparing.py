"""One case under each reading of a ruling, and what differs between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.engine.position import Position
from tutor.engine.record import Record
from tutor.engine.trace import Row, Trace
from tutor.engine.views import Display, Focus, Meter
from tutor.rules.model import Reading, Ruling
from tutor.rules.phrases import say
from tutor.rules.text import Text


@dataclass(frozen=True)
class Side:
    reading: Reading
    record: Record
    display: Display
    verdict: Text | None
    good: bool | None
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Difference:
    """What one side has that some other side has not."""

    rows: frozenset[int]
    marks: frozenset[str]
    meters: tuple[Meter, ...]


def played_sides(ruling: Ruling, record: Record, view: str | None = None) -> list[Side]:
    """A record's actions under each reading. Those that come before the readings part are left untold."""
    records = [record.with_readings({ruling.id: reading.id}) for reading in ruling.readings]
    replays = [each.replay() for each in records]
    outcomes = [[(attempt.refused, attempt.state) for attempt in replay.attempts] for replay in replays]
    agreed = [all(each == row[0] for each in row) for row in zip(*outcomes, strict=False)]
    first = agreed.index(False) if False in agreed else len(agreed) - 1
    sides = []
    for reading, own, replay in zip(ruling.readings, records, replays, strict=True):
        position, told = replay.position, replay.attempts[first:]
        shown = view if any(each.id == view for each in position.views()) else position.views()[0].id
        verdict, picks = None, ()  # type: tuple[Text | None, tuple[str, ...]]
        if told:
            last = told[-1]
            key = "why.refused" if last.refused else "lab.allowed"
            verdict = say(key, action=last.before.label(last.action))
            clicks = (last.action.actor(last.before.state), last.action.target(last.before.state))
            picks = tuple(filter(None, clicks)) if last.refused else ()
        rows = tuple(row for attempt in told for row in attempt.trace.rows())
        sides.append(Side(reading, own, position.display(shown, Focus(picks)), verdict, not replay.refusal, rows))
    return sides


def drawn_sides(ruling: Ruling, position: Position, draw: Callable[[Position], Display]) -> list[Side]:
    """A view or a form under each reading."""
    sides = []
    for reading in ruling.readings:
        own = position.with_readings({ruling.id: reading.id})
        display = draw(own)
        rows = tuple(Trace(position.game.rules, display.steps).rows())
        sides.append(Side(reading, Record(own), display, display.verdict, display.good, rows))
    return sides


def difference(side: Side, sides: Sequence[Side]) -> Difference:
    others = [other for other in sides if other is not side]
    rows: set[int] = set()
    for other in others:
        unmatched = Counter(map(_line, other.rows))
        for index, row in enumerate(side.rows):
            unmatched[_line(row)] -= 1
            if unmatched[_line(row)] < 0:
                rows.add(index)
    mine = _drawn(side.display)
    theirs = [_drawn(other.display) for other in others]
    marks = {name for name, thing in mine.items() if any(other.get(name) != thing for other in theirs)}
    meters = [meter for meter in side.display.meters if any(meter not in other.display.meters for other in others)]
    return Difference(frozenset(rows), frozenset(marks), tuple(meters))


def _line(row: Row) -> tuple[int | None, str]:
    return row.step.value, row.step.text("en")


def _drawn(display: Display) -> dict[str, object]:
    """Pieces and labels by id. Regions are left out: their shading follows whatever else has changed."""
    if not display.scene:
        return {}
    pieces: dict[str, object] = {each.id: (each.at, each.text, each.tone) for each in display.scene.pieces}
    return pieces | {each.id: each.text for each in display.scene.labels if each.id}
