"""Tabletop Tutor: learn a board game's rules by playing them.

The names here are the public interface. Each imports what it needs when called, so that `import tutor` stays quick.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tutor.base.errors import TutorError, UnknownName
from tutor.base.repr_hooks import Shown

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from tutor.base.text import Lang
    from tutor.engine.bot import hint
    from tutor.engine.position import AnyAction, IllegalAction, Position
    from tutor.engine.showing.views import Display
    from tutor.engine.simulate import simulate
    from tutor.games import load
    from tutor.rules.pictograms import Pictograms
    from tutor.screens.app import App
    from tutor.uses.ask.written import Written
    from tutor.uses.learn.study import Study
    from tutor.uses.teach.plan import Plan
    from tutor.widgets.position_widget import PositionWidget
    from tutor.widgets.tutor_widget import TutorWidget

__all__ = [
    "IllegalAction",
    "Position",
    "TutorError",
    "app",
    "ask",
    "board",
    "compare",
    "from_code",
    "hint",
    "lab",
    "lesson",
    "load",
    "plan",
    "rule_map",
    "simulate",
    "study",
    "teach",
]
_FROM = {
    "IllegalAction": "engine.position",
    "Position": "engine.position",
    "hint": "engine.bot",
    "load": "games",
    "simulate": "engine.simulate",
}

if not TYPE_CHECKING:  # a type checker would take it for any name at all

    def __getattr__(name: str) -> object:
        if name not in _FROM:
            raise AttributeError(f"module 'tutor' has no attribute '{name}'")
        return getattr(import_module(f"tutor.{_FROM[name]}"), name)


def __dir__() -> list[str]:
    return __all__


def app(game: str | None = None, lang: Lang | None = None) -> TutorWidget:
    """The whole tutor in one cell."""
    return _opened(game, lang, lambda _app: None)


def lesson(name: str, lang: Lang | None = None) -> TutorWidget:
    """The tutor, open at one lesson, such as `batman/movement`, where the learner left it."""
    from tutor.lessons.lesson import find_lesson
    from tutor.screens.learn.studying import continue_lesson

    found = find_lesson(name)
    return _opened(found.game.id, lang, lambda app: continue_lesson(app, found))


def ask(game: str, question: str, lang: Lang | None = None) -> Written:
    """The answer to a question on a game's rules. It shows as text, and `.ids` lists the rules and rulings in it."""
    from tutor.base.phrases import say
    from tutor.base.preferences import language
    from tutor.base.text import LANGUAGES
    from tutor.games import load
    from tutor.uses.ask import answer
    from tutor.uses.ask.written import Written

    if lang is not None and lang not in LANGUAGES:
        raise UnknownName(lang, LANGUAGES, say("kind.language"))
    return Written([answer(load(game), question)], lang or language())


def lab(game: str | Position, lang: Lang | None = None) -> PositionWidget:
    """The tutor, open at a game's rulings lab, or with a position or a share code on the lab's board."""
    from tutor.widgets.opening import lab_widget

    return lab_widget(game, lang)


def board(position: Position | str, lang: Lang | None = None, **traits: Any) -> PositionWidget:
    """The playable board with its explanation. Read, set, observe or link its `position`, `view` and `selection`."""
    from tutor.widgets.opening import board_widget

    return board_widget(position, lang, traits)


def compare(
    position: Position | str, ruling: str, action: AnyAction | str | None = None, lang: Lang | None = None
) -> TutorWidget:
    """A ruling's readings side by side: on `action`, or else on a move, made or on offer, that they differ over."""
    from tutor.widgets.opening import comparison_widget

    return comparison_widget(position, ruling, action, lang)


def rule_map(game: str, part: str | None = None, lang: Lang = "en") -> Any:
    """The rule map as a plotly figure: a game's topics, or the `part` that a topic's or a rule's id names."""
    from tutor.drawing.rule_map import map_figure
    from tutor.games import load

    return map_figure(load(game).rules, part, lang)


def study(game: str, learner: str | None = None) -> Study:
    """A learner's path and review. With no name nothing is saved; `""` is the learner that the app calls Me."""
    from tutor.games import load
    from tutor.uses.learn.study import Study

    return Study(load(game), learner)


def plan(
    game: str, minutes: int = 15, players: int | None = None, options: Iterable[str] = (), known: Iterable[str] = ()
) -> Plan:
    """A running order for teaching a group. `known` names the topics or rules that it knows already."""
    from tutor.games import load
    from tutor.uses.teach.plan import make_plan

    return make_plan(load(game), minutes, players, options, known)


def teach(plan: Plan | str, lang: Lang | None = None) -> TutorWidget:
    """The tutor, open at its Teach tab with this plan, or with this game's own."""
    from tutor.screens.teach.planner import open_plan

    game, given = (plan, None) if isinstance(plan, str) else (plan.game.id, plan)
    return _opened(game, lang, lambda app: open_plan(app, given))


def from_code(code: str) -> Position:
    """The position in a share code, after its actions. If the last was refused, `.trace` says why."""
    from tutor.games import read_code

    return read_code(code).position()


def _opened(game: str | None, lang: Lang | None, go: Callable[[App], None]) -> TutorWidget:
    from tutor.screens.app import App
    from tutor.widgets.tutor_widget import TutorWidget

    opened = App(game, lang)
    go(opened)
    opened.repaint()
    return TutorWidget(opened)


def _bundle_of(thing: Any) -> dict[str, Any]:
    from tutor.widgets.notebook import bundle_of

    return bundle_of(thing)


def _figure_of(display: Display, lang: Lang, pictograms: Pictograms) -> Any:
    from tutor.drawing.display import plotly_figure

    return plotly_figure(display, lang, pictograms)


def _odds_of(position: Position, action: AnyAction, lang: Lang) -> list[dict[str, Any]]:
    from tutor.uses.lab.action_odds import odds_rows

    return odds_rows(position, action, lang)


Shown.odds_of = _odds_of
Shown.bundle_of = _bundle_of
Shown.figure_of = _figure_of
