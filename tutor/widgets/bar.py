"""The top bar. Its controls are built once, and the search box is never written to: someone may be typing in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import ipywidgets as widgets

from tutor.rules.phrases import say
from tutor.rules.text import Lang


class Bar(widgets.HBox):
    """Reports through `press`, by the same kind of names as a screen's controls: `game`, `tab:learn`, `ask`."""

    def __init__(self, tabs: Iterable[str], press: Callable[[str, str | None], None]) -> None:
        self._showing = False
        self.games = widgets.Dropdown().add_class("games")
        self.games.observe(lambda change: None if self._showing else press("game", change["new"]), "value")
        self.tabs = {tab: widgets.Button().add_class(f"tab-{tab}") for tab in tabs}
        self.language = widgets.Button().add_class("language")
        self.enlarge = widgets.Button().add_class("enlarge")
        for name, button in [
            *((f"tab:{tab}", button) for tab, button in self.tabs.items()),
            ("language", self.language),
            ("enlarge", self.enlarge),
        ]:
            button.on_click(lambda _button, name=name: press(name, None))
        self.ask = widgets.Text().add_class("ask")
        self.answering = False  # whether the question's answers are on the screen
        self._press = press
        self.ask.on_msg(self._entered)
        self.ask.observe(self._typed, "value")
        brand, gap = widgets.Label("Tabletop Tutor").add_class("brand"), widgets.Box().add_class("gap")
        super().__init__([brand, self.games, *self.tabs.values(), gap, self.ask, self.language, self.enlarge])
        self.add_class("bar")

    def show(
        self, lang: Lang, games: Sequence[tuple[str, str]], game: str, tabs: Sequence[str], tab: str, *, enlarged: bool
    ) -> None:
        """`games` are (title, id) pairs, and `tabs` those that work for this game."""
        self._showing = True
        try:
            if list(self.games.options) != list(games):
                self.games.options = games
            self.games.value = game
        finally:
            self._showing = False
        self.games.tooltip = say("bar.game")(lang)
        self.ask.placeholder = say("ask.box")(lang)
        self.language.description = say("bar.other-language")(lang)
        self.enlarge.description = say("bar.shrink" if enlarged else "bar.enlarge")(lang)
        for name, button in self.tabs.items():
            button.description = say(f"tab.{name}")(lang)
            button.layout.display = None if name in tabs else "none"
            if (name == tab) != ("on" in button._dom_classes):
                (button.add_class if name == tab else button.remove_class)("on")

    def _entered(self, _box: object, message: dict[str, object], _buffers: object) -> None:
        """Enter is a message and not a change, so the same question can be asked twice."""
        if message.get("event") == "submit":
            self._press("ask", self.ask.value)

    def _typed(self, _change: object) -> None:
        """Enter can overtake the last letters typed, so the answers follow the box while they show."""
        if self.answering:
            self._press("ask", self.ask.value)
