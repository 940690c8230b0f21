"""What a tap or a drag on the photo does, with the tool in hand."""

from __future__ import annotations

from math import dist
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from tutor.base.errors import TutorError
from tutor.base.frozen import Model
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.photo_maps.borders import borders_of
from tutor.engine.photo_maps.plane import Spot, whole
from tutor.engine.photo_maps.tracing import MAX_CORNERS, Tracing, border_key, ends_of
from tutor.engine.showing.scene import Point
from tutor.uses.table.photo_maps import edits
from tutor.uses.table.photo_maps.own_map import OwnMap
from tutor.uses.table.photo_maps.strokes import distinct, fitted, is_straight, outline_of, snapped, straightened

Tool = Literal["marks", "walls", "obstacles", "areas", "adjust"]
Number = Annotated[float, Field(ge=-1e5, le=1e5)]
MOST_SNAP = 20  # however far out the view is zoomed, so that a doorway stays open


class Gesture(Model):
    """As the browser reports it, in the tracing's units. A tap has one point."""

    path: tuple[tuple[Number, Number], ...] = Field(min_length=1, max_length=2000)
    reach: Number = Field(12, gt=0)  # how near counts as on it
    grip: str = ""  # what it began on

    @classmethod
    def read(cls, sent: str | None) -> Gesture:
        try:
            return cls.model_validate_json(sent or "")
        except ValidationError:
            raise TutorError(say("photo.error.gesture")) from None

    @property
    def snap(self) -> float:
        return min(self.reach * 0.75, MOST_SNAP)


class Pen:
    def __init__(self, own: OwnMap) -> None:
        self.own = own
        self.tool: Tool = "marks"
        self.corners: list[Spot] = []  # of a shape that is being tapped out
        self.picked = ""

    @property
    def tracing(self) -> Tracing:
        return self.own.tracing

    @property
    def draws(self) -> bool:
        return self.tool not in ("marks", "adjust")

    @property
    def picked_areas(self) -> tuple[int, ...]:
        """The area that is picked, or the two whose border is."""
        kind, _, name = self.picked.partition(":")
        return ends_of(name) if kind in ("area", "border") else ()

    def take(self, tool: Tool) -> None:
        self.tool, self.corners, self.picked = tool, [], self.picked if tool == "adjust" else ""

    def catch_up(self) -> None:
        """A gesture that was aimed at an older map could hit the wrong thing."""
        if self.own.catch_up():
            self.corners, self.picked = [], ""
            raise TutorError(say("photo.error.changed"))

    def pick(self, thing: str) -> None:
        self.picked = thing if thing in self._things() else ""

    def _things(self) -> set[str]:
        borders = (f"border:{border_key(*ends)}" for ends in borders_of(self.tracing))
        return {*edits.shapes_of(self.tracing), *(f"area:{number}" for number in self.tracing.areas), *borders}

    def undo(self) -> None:
        if self.corners:
            self.corners.pop()
        else:
            self.own.undo()
            self.pick(self.picked)

    def redo(self) -> None:
        self.own.redo()
        self.pick(self.picked)

    def remove(self) -> None:
        self.own.change(edits.without(self.tracing, self.picked))
        self.picked = ""

    def set(self, key: str, value: str) -> None:
        areas = self.picked_areas
        self.own.change(edits.with_settings(self.tracing, areas, {**self.tracing.settings_of(*areas), key: value}))

    def open_border(self, other: int) -> None:
        """Areas that do not touch have none until now."""
        ends = tuple(sorted((self.picked_areas[0], other)))
        if ends not in borders_of(self.tracing):
            self.own.change(edits.with_settings(self.tracing, ends, {}))
        self.take("adjust")
        self.picked = f"border:{border_key(*ends)}"

    def use(self, gesture: Gesture) -> Text | None:
        """It may have something to tell."""
        if not self.draws:
            (self._drag if gesture.path[1:] else self._tap)(gesture)
        elif gesture.path[1:]:
            slack = max(gesture.snap * 0.6, 3)
            path = straightened(gesture.path, slack) if self.tool == "walls" else outline_of(gesture.path, slack)
            # A small shape must not fold up onto one corner of its neighbour.
            snap = min(self._snap(gesture), max(dist(path[0], point) for point in path) / 4)
            if self.tool == "areas" and is_straight(gesture.path, slack):
                return self._add(fitted(self.tracing, path, snap))
            return self._add([snapped(self.tracing, point, snap) for point in path])
        elif gesture.grip.startswith("mark:") and not self.corners:
            self._tap(gesture)
        else:
            return self._corner(gesture)
        return None

    def _snap(self, gesture: Gesture) -> float:
        """Areas are meant to meet, where walls may not be."""
        return min(gesture.reach, 1.5 * MOST_SNAP) if self.tool == "areas" else gesture.snap

    def _tap(self, gesture: Gesture) -> None:
        point, reach = gesture.path[0], gesture.reach
        if self.tool == "adjust":
            self.pick(gesture.grip.replace("mark:", "area:"))
            if not self.picked:
                shapes = edits.shapes_of(self.tracing).items()
                cornered = (name for name, shape in shapes if gesture.grip in map(corner_name, shape))
                self.pick(max(cornered, default=f"area:{edits.area_at(self.tracing, point, reach)}"))
        elif gesture.grip.startswith("mark:"):
            self.pick(gesture.grip.replace("mark:", "area:"))
        elif all(0 <= at <= most for at, most in zip(point, self.tracing.size, strict=True)):
            number = edits.free_number(self.tracing)
            self.own.change(edits.with_mark(self.tracing, number, point))
            self.picked = ""

    def _drag(self, gesture: Gesture) -> None:
        tracing, grip, (start, *_, end) = self.tracing, gesture.grip, gesture.path
        by, shapes = (end[0] - start[0], end[1] - start[1]), edits.shapes_of(tracing)
        marks = {f"mark:{number}": number for number in tracing.areas}
        corners = {corner_name(corner): corner for shape in shapes.values() for corner in shape}
        if grip in marks:
            self.own.change(edits.with_mark(tracing, marks[grip], _moved(tracing.areas[marks[grip]].mark, by)))
        elif corner := corners.get(grip):
            to = snapped(tracing, _moved(corner, by), min(gesture.snap, dist(start, end) * 0.7), corner)
            self.own.change(edits.with_corner_moved(tracing, corner, to))
        elif grip == "bend" and self.picked in shapes:
            to = snapped(tracing, end, min(gesture.snap, dist(start, end) / 2))
            self.own.change(edits.with_bend(tracing, self.picked, start, to))
        elif grip in shapes:
            self.own.change(edits.with_shape_moved(tracing, grip, by))
            self.picked = grip
        self.pick(self.picked)

    def _corner(self, gesture: Gesture) -> Text | None:
        """A wall ends at its second tap, and an outline at a tap on its first or its last corner."""
        point, corners = gesture.path[0], self.corners
        if corners[2:] and min(dist(point, corners[0]), dist(point, corners[-1])) <= gesture.snap:
            return self.close()
        corner = snapped(self.tracing, point, self._snap(gesture))
        if corner not in corners and len(corners) < MAX_CORNERS:
            corners.append(corner)
        self.picked = ""
        return self.close() if self.tool == "walls" and corners[1:] else None

    def close(self) -> Text | None:
        return self._add(self.corners)

    def _add(self, corners: list[Spot]) -> Text | None:
        tracing, shape = self.tracing, distinct(corners, closed=self.tool != "walls")
        self.corners, self.picked = [], ""
        if self.tool == "walls":
            self.own.change(tracing.changed(walls=(*tracing.walls, shape)))
        elif self.tool == "obstacles":
            self.own.change(tracing.changed(obstacles=(*tracing.obstacles, shape)))
        else:
            drawn, number = edits.with_outline(tracing, shape)
            self.own.change(drawn)
            self.picked = f"area:{number}"
            if number not in tracing.areas:
                return say("photo.mark-guessed")
        return None


def corner_name(corner: Spot) -> str:
    return f"corner:{corner[0]},{corner[1]}"


def _moved(point: Point, by: Point) -> Spot:
    return whole((point[0] + by[0], point[1] + by[1]))
