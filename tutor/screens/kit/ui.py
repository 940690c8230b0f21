"""What a screen draws with: words in the reader's language, and controls tied to Python by name."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup, escape

from tutor.base.markdown import BLOCKS
from tutor.base.text import Lang, Text
from tutor.drawing.plot import Figure
from tutor.rules.pictogram_svg import illustrated, inline, rich
from tutor.rules.pictograms import Pictograms
from tutor.screens.kit.transfers import Receiver

Words = Text | str | int
Choice = tuple[str, Words]


@lru_cache(maxsize=512, typed=True)  # most are the same from one drawing to the next
def _button(name: str, label: str, look: str, /, **attributes: Any) -> h.Element:
    kind = look if look.startswith(("chip", "link")) else f"button {look}"
    pressed = {"aria-pressed": "true"} if "on" in look.split() else {}
    return h.button({"data-do": name}, pressed, class_=kind, type="button", **attributes)[label]


class Ui:
    """Made afresh for each repaint. htpy escapes every string, so what users type stays text.

    A control's name is stable (`hint`, `click:area:alley`): a late click on one that has gone does nothing.
    When `hurried`, a screen may leave out what is slow and mark its place `data_unfinished`: it is then drawn again.
    """

    def __init__(
        self, lang: Lang, hurried: bool = False, pictograms: Pictograms | None = None, *, narrow: bool = False
    ) -> None:
        self.pictograms = pictograms or Pictograms()
        self.lang = lang
        self.hurried = hurried
        self.narrow = narrow  # a phone, for what styles alone cannot rearrange
        self.handlers: dict[str, Callable[..., object]] = {}
        self.figures: dict[str, str] = {}
        self.aside: h.Node = None  # what a second window shows. It is never part of the page

    def __call__(self, words: Words) -> str:
        """As plain text."""
        said = self._said(words)
        return self.pictograms.spelt(said, self.lang) if ":" in said and isinstance(words, Text) else said

    def _said(self, words: Words) -> str:
        return words(self.lang) if isinstance(words, Text) else str(words)

    def pictured(self, words: Words) -> h.Node:
        """With the game's pictograms."""
        return illustrated(self.pictograms, self._said(words), self.lang)

    def icon(self, name: str, *, alone: bool = False) -> h.Node:
        return inline(self.pictograms, name, self.lang, alone=alone)

    def rich(self, words: Words) -> h.Node:
        """With its Markdown rendered, and pictograms."""
        return rich(self.pictograms, self._said(words), self.lang)

    def paragraph(self, *content: h.Node, **attributes: Any) -> h.Element:
        """For rich text, which may hold a list or a table. A <p> cannot."""
        inside = Markup(h.fragment[content])
        return (h.div if BLOCKS in inside else h.p)(**attributes)[inside]

    def on(self, name: str, handler: Callable[[], object]) -> dict[str, str]:
        """The attribute that makes any element clickable."""
        self.handlers[name] = lambda _value: handler()
        return {"data-do": name}

    def button(
        self, name: str, label: Words, handler: Callable[[], object], look: str = "", **attributes: Any
    ) -> h.Element:
        """`look`: primary, on, good, bad, small, wide, push.

        Useful attributes: `data_keys="ArrowRight Space"`, `data_copy=text`, `data_focus=True`, `disabled`.
        """
        self.on(name, handler)
        return _button(name, self(label), look, **attributes)

    def aside_button(self, label: Words, blocked: Callable[[], object], **attributes: Any) -> h.Element:
        """The browser opens the second window itself, and says only if it was not allowed to."""
        return self.button("aside", label, blocked, **attributes)

    def select(
        self,
        name: str,
        label: Words,
        choices: Iterable[Choice | tuple[Words, Sequence[Choice]]],
        handler: Callable[[str], object],
        value: str | None = None,
        look: str = "",
    ) -> h.Element:
        """A choice is (value, words), or (heading, choices). With no `value` it is a menu that shows its label."""
        known: set[str] = set()

        def entry(key: Any, inside: Any) -> h.Node:
            if isinstance(inside, list | tuple):
                return h.optgroup(label=self(key))[[entry(*each) for each in inside]]
            known.add(key)
            # Written out, since htpy takes ten times as long over a list of hundreds.
            return Markup(
                f'<option value="{escape(key)}"{" selected" * (key == value)}>{escape(self(inside))}</option>'
            )

        entries = [entry(*choice) for choice in choices]
        title = h.option(value="", selected=True, disabled=True)[self(label)] if value is None else None
        self.handlers[name] = lambda chosen: chosen in known and handler(chosen)
        return h.select(data_set=name, data_menu=value is None, aria_label=self(label), class_=look)[title, entries]

    def field(
        self, name: str, label: Words, value: str, handler: Callable[[str], object], **attributes: Any
    ) -> h.VoidElement:
        """A line of text, reported on Enter or on leaving it."""
        self.handlers[name] = lambda typed: handler(str(typed or ""))
        return h.input(data_set=name, aria_label=self(label), value=value, autocomplete="off", **attributes)

    def switch(self, name: str, label: Words, on: bool, handler: Callable[[bool], object]) -> h.VoidElement:
        self.handlers[name] = lambda value: handler(value == "yes")
        return h.input(type="checkbox", data_set=name, aria_label=self(label), checked=on)

    def upload(self, name: str, label: Words, handler: Callable[[bytes], object], limit: int = 2_000_000) -> h.Element:
        """A larger file than `limit` is refused unread."""
        return self.receive(name, label, Receiver(lambda content, _name: handler(content), limit))

    def receive(self, name: str, label: Words, receiver: Receiver, look: str = "", **attributes: Any) -> h.Element:
        """The same, for a handler that wants the file's name too."""
        self.handlers[name] = receiver
        chooser = h.input(type="file", data_set=name, data_limit=receiver.limit, **attributes)
        return h.label(class_=f"button {look}".strip())[self(label), chooser]

    def note(self, look: str, *content: h.Node, **attributes: Any) -> h.Element:
        """A coloured box. `look`: task, good, bad, or nothing."""
        return h.div(class_=f"note {look}", **attributes)[content]

    def plot(self, name: str, figure: Figure, **attributes: Any) -> h.Element:
        """Use few names: the browser keeps one plot for each."""
        self.figures[name] = json.dumps(figure, separators=(",", ":"))
        return h.div(data_plot=name, role="img", **attributes)
