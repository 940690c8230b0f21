"""Actions as buttons and as a list, for those who cannot or would rather not click the board."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import htpy as h
from markupsafe import Markup

from tutor.base.phrases import say
from tutor.base.recent import Recent
from tutor.drawing.lettering import width_of
from tutor.engine.position import AnyAction, Position
from tutor.screens.kit.ui import Ui

Play = Callable[[AnyAction], object]
_LISTS = Recent[tuple[dict[str, AnyAction], Markup]](2)
_MOST_BUTTONS = 8
_BUTTON_EMS = 85  # about two rows


class ActionMenu:
    def __init__(self, ui: Ui, position: Position, play: Play, show_legal: bool) -> None:
        self.ui, self.position, self.play, self.show_legal = ui, position, play, show_legal

    def label(self, action: AnyAction) -> str:
        barred = self.show_legal and not self.position.choices.get(action, True)
        return "✕ " * barred + self.ui(self.position.label(action))

    def button(self, action: AnyAction, name: str, focus: bool = False) -> h.Element:
        press = self.ui.on(f"{name}:{action}", partial(self.play, action))
        return h.button(".button.small", press, type="button", data_focus=focus)[self.ui.pictured(self.label(action))]

    def buttons(self, actions: Sequence[AnyAction]) -> h.Element | None:
        """As many whole kinds of action as fit, the smallest kinds first; the rest are in the list."""
        if self.show_legal:
            # On a phone, those that are always on offer would leave no room for the board.
            actions = [
                each for each in actions if self.position.choices[each] and not (self.ui.narrow and each.any_time)
            ]
        shown: list[AnyAction] = []
        for group in sorted(_by_verb(actions).values(), key=lambda group: (group[0].any_time, len(group))):
            more = shown + group
            if len(more) <= _MOST_BUTTONS and sum(width_of(self.label(each), 1) + 4 for each in more) <= _BUTTON_EMS:
                shown = more
        return h.div(".row")[[self.button(each, "act") for each in actions if each in shown]] if shown else None

    def select(self, actions: Sequence[AnyAction]) -> Markup:
        """A click that only picks something leaves the list as it is, and it may have hundreds."""
        key = self.ui.lang, self.ui.narrow, self.show_legal, tuple(map(id, actions))
        by_name, listed = _LISTS(self.position, key, lambda: self._list(actions))
        self.ui.handlers["action"] = lambda name: name in by_name and self.play(by_name[name])
        return listed

    def _list(self, actions: Sequence[AnyAction]) -> tuple[dict[str, AnyAction], Markup]:
        heading, names = self.position.game.engine.heading, {action: str(action) for action in actions}
        by_name = {name: action for action, name in names.items()}
        if self.show_legal:
            actions = sorted(actions, key=lambda action: not self.position.choices[action])
        groups = [
            (verb, [(names[each], self.label(each)) for each in group]) for verb, group in _by_verb(actions).items()
        ]
        choices: list[Any] = (
            [(heading(verb), group) for verb, group in groups]
            if heading
            else [each for _, group in groups for each in group]
        )
        label = say("board.actions-short" if self.ui.narrow else "board.actions")
        return by_name, Markup(self.ui.select("action", label, choices, str, look="push"))


def _by_verb(actions: Iterable[AnyAction]) -> dict[str, list[AnyAction]]:
    groups: dict[str, list[AnyAction]] = {}
    for action in actions:
        groups.setdefault(action.verb, []).append(action)
    return groups
