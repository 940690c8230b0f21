"""Tabletop Tutor: learn a board game's rules by playing them.

The names here are the public interface. Each imports what it needs when called, so that `import tutor` stays quick.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tutor.engine.position import IllegalAction, Position
from tutor.games import load, read_code
from tutor.rules.display import Shown
from tutor.rules.errors import TutorError

if TYPE_CHECKING:
    from tutor.engine.views import Display
    from tutor.rules.text import Lang
    from tutor.widgets.app import App

__all__ = ["IllegalAction", "Position", "TutorError", "app", "from_code", "lab", "lesson", "load"]


def app(game: str | None = None, lang: Lang | None = None) -> App:
    """The whole tutor in one cell."""
    from tutor.widgets.app import App

    return App(game, lang)


def lesson(name: str, lang: Lang | None = None) -> App:
    """The tutor, open at one lesson, such as `batman/movement`."""
    from tutor.lessons.lesson import find_lesson

    found = find_lesson(name)
    opened = app(found.game.id, lang)
    opened.open_lesson(found)
    opened.repaint()
    return opened


def lab(game: str, lang: Lang | None = None) -> App:
    """The tutor, open at a game's rulings lab."""
    from tutor.widgets.lab import open_front

    opened = app(game, lang)
    open_front(opened)
    opened.repaint()
    return opened


def from_code(code: str) -> Position:
    """The position in a share code, after its actions."""
    return read_code(code).replay().position


def _bundle_of(thing: Any) -> dict[str, Any]:
    from tutor.widgets.notebook import bundle_of

    return bundle_of(thing)


def _figure_of(display: Display, lang: Lang) -> Any:
    from tutor.figures.display import plotly_figure

    return plotly_figure(display, lang)


Shown.bundle_of = _bundle_of
Shown.figure_of = _figure_of
