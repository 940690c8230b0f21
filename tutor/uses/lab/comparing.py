"""One case under each reading of a ruling, and what differs between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from tutor.base.text import Text
from tutor.engine.position import Position
from tutor.engine.record import Record
from tutor.engine.showing.scene import Point, Region, Scene
from tutor.engine.showing.views import CHARTED, Display, Focus, Meter
from tutor.engine.trace import Row, Trace
from tutor.rules.model import Reading, Ruling

Draw = Callable[[Position, Focus], Display]
_MOST_MARKS = 8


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
    # Picking what a refused action was aimed at lets the view draw its path or line.
    refused = [replay.attempts[-1] for replay in replays if replay.refusal][:1]
    stop = min(len(replay.attempts) for replay in replays) - 1
    aims = [name for each in refused for name in (each.action.actor(each.state), each.action.target(each.state))]

    def draw(position: Position, focus: Focus) -> Display:
        offered = [each.id for each in position.views()]
        return position.display(view if view in offered else offered[0], focus)

    displays = _displays([replay.position for replay in replays], draw, Focus(tuple(filter(None, aims))))
    # A game that ends differently says more than its last action, which every reading allows.
    results = [replay.position.result for replay in replays]
    ends_apart = not refused and any(each != results[0] for each in results)
    sides = []
    for reading, own, replay, display in zip(ruling.readings, records, replays, displays, strict=True):
        told = replay.attempts[first:]
        # Where another reading refuses an action, say that this one allows the same.
        named = told[-1:] if replay.refusal or not refused else replay.attempts[stop : stop + 1]
        verdict, good = named[0].verdict if named else None, not replay.refusal
        result = replay.position.result if ends_apart else None
        rows = tuple(row for attempt in told for row in attempt.trace.rows())
        sides.append(Side(reading, own, display, result or verdict, None if result else good, rows))
    return sides


def drawn_sides(ruling: Ruling, position: Position, draw: Draw, focus: Focus) -> list[Side]:
    """A view or a form under each reading."""
    sides, positions = [], [position.with_readings({ruling.id: reading.id}) for reading in ruling.readings]
    for reading, own, display in zip(ruling.readings, positions, _displays(positions, draw, focus), strict=True):
        rows = tuple(Trace(position.game.rules, display.steps).rows())
        sides.append(Side(reading, Record(own), display, display.verdict, display.good, rows))
    return sides


def _displays(positions: Sequence[Position], draw: Draw, focus: Focus) -> list[Display]:
    """Where the chart is of one player, it is of one whose score the readings change."""
    first = [draw(position, focus) for position in positions]
    players = [who for dial in first[0].dials if dial.key == CHARTED for who, _ in dial.choices]
    turned = (replace(focus, settings={**focus.settings, CHARTED: who}) for who in players)
    tried = chain([first], ([draw(position, each) for position in positions] for each in turned))
    return next((shown for shown in tried if any(each.chart != shown[0].chart for each in shown)), first)


def difference(side: Side, sides: Sequence[Side]) -> Difference:
    others = [other for other in sides if other is not side]
    rows: set[int] = set()
    for other in others:
        unmatched = Counter(map(_line, other.rows))
        for index, row in enumerate(side.rows):
            unmatched[_line(row)] -= 1
            if unmatched[_line(row)] < 0:
                rows.add(index)
    scene, blamed = side.display.scene, {name for index in rows for name in side.rows[index].step.about}
    marks = {name for other in others for name in _unlike(scene, other.display.scene)}
    if not 0 < len(marks) <= _MOST_MARKS:  # rings round everything would point at nothing
        marks = blamed & scene.ids() if scene else set()
    meters = [meter for meter in side.display.meters if any(meter not in other.display.meters for other in others)]
    return Difference(frozenset(rows), frozenset(marks), tuple(meters))


def _line(row: Row) -> tuple[int | None, str]:
    return row.step.value, row.step.text("en")


def _unlike(scene: Scene | None, other: Scene | None) -> Iterator[str]:
    """The pieces and words that the other scene lacks: each by its own id, or else that of the region under it."""
    if not (scene and other):
        return
    pieces = {(piece.at, piece.text, piece.tone) for piece in other.pieces}
    labels = {(label.at, label.text("en")) for label in other.labels}
    spots = [(piece.id, piece.at) for piece in scene.pieces if (piece.at, piece.text, piece.tone) not in pieces]
    spots += [(label.id, label.at) for label in scene.labels if (label.at, label.text("en")) not in labels]
    for name, spot in spots:
        under = (region.id for region in reversed(scene.regions) if region.id and _bounds(region, spot))
        if name := name or next(under, ""):
            yield name


def _bounds(region: Region, spot: Point) -> bool:
    return all(min(axis) <= at <= max(axis) for axis, at in zip(zip(*region.points, strict=True), spot, strict=True))
