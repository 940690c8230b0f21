"""What a screen is, and all that it knows of the app around it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

import htpy as h

from tutor.base.text import Lang, Text
from tutor.engine.game import Game
from tutor.lessons.lesson import Lesson
from tutor.screens.kit.phones import Phones
from tutor.screens.kit.ui import Ui
from tutor.uses.learn.learner import Learner
from tutor.uses.visit import Visit

Path = tuple[str, ...]  # a screen's address within its game and tab: ("lesson", "movement", "3")
Dialog = Callable[[Ui], h.Node]


class Host(Protocol):
    lang: Lang
    learner: Learner
    visit: Visit
    game: Game
    games: list[Game]
    broken: list[Text]  # why each game that is not among `games` cannot be read
    tab: str
    dialog: Dialog | None
    in_browser: bool
    unstored: Text | None
    phones: Phones | None

    @property
    def screen(self) -> Screen: ...

    @property
    def tabs(self) -> list[str]:
        """Those that work for this game."""

    def go(self, *path: str, tab: str | None = None, game: str | None = None) -> None:
        """To an address, by default in this game and tab. With no path, to the tab's first screen."""

    def follow(self, address: str) -> None: ...

    def show(self, screen: Screen, tab: str | None = None) -> None:
        """The same, for a screen that has been made already."""

    def open_tab(self, tab: str) -> None: ...

    def open_game(self, name: str) -> None: ...

    def open_lesson(self, lesson: Lesson, step: int = 0) -> None: ...

    def open_rule(self, rule: str, game: str | None = None) -> None: ...

    def open_dialog(self, content: Dialog | None) -> None:
        """Over the current screen; None closes it."""

    def reread_games(self) -> None: ...

    def become(self, learner: Learner) -> None: ...

    def toast(self, words: Text, look: str = "good") -> None:
        """A message that lasts until the next event."""

    def download(self, name: str, content: str | bytes, media_type: str = "text/plain") -> None: ...


class Screen:
    """Plain Python that draws itself after every event. Its `path` and the visit are enough to make it again."""

    bare = False  # hides the top bar
    shares_itself = False  # it has a Share button of its own, so the bar has none

    def __init__(self, host: Host) -> None:
        self.host = host
        self.game = host.game

    @property
    def path(self) -> Path:
        return ()

    @property
    def way_back(self) -> Text | None:
        """The label of a button that leads back here from every other tab, for a screen that is only interrupted."""
        return None

    def link(self) -> Path:
        """The tab and path that Share gives, which must mean the same to anyone. Without them, the game's home."""
        return ()

    def render(self, ui: Ui) -> h.Node:
        raise NotImplementedError

    def leave(self) -> None:
        """Another screen has taken its tab."""


def number_in(word: str) -> int:
    """An address counts from 1, and may have been typed. This counts from 0."""
    return max(int(word) - 1, 0) if word.isdecimal() and len(word) < 9 else 0
