"""What the lab keeps for one game in one app, whichever of its pages is showing."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from tutor.engine.game import Game
from tutor.learning.bench import Bench
from tutor.learning.house import House
from tutor.widgets.board import Board

if TYPE_CHECKING:
    from tutor.widgets.app import App


@dataclass
class Desk:
    bench: Bench
    board: Board = field(default_factory=Board)
    house: House | None = None  # as they were when the position last took them on
    building: bool = False
    thing: str | None = None  # what is being edited
    dice: str = "roll"  # roll, table or odds

    def show_refusal(self) -> None:
        if self.bench.refusal:
            self.board.refused(self.bench.refusal)


_desks: WeakKeyDictionary[App, dict[str, Desk]] = WeakKeyDictionary()


def desk_of(app: App, game: Game) -> Desk | None:
    return _desks.get(app, {}).get(game.id)


def set_desk(app: App, game: Game, desk: Desk) -> Desk:
    _desks.setdefault(app, {})[game.id] = desk
    return desk
