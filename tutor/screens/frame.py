"""What stands around every screen: the top bar, a dialog, and messages."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.screens.kit.host import Host, Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.own_data import export_button
from tutor.screens.parts.share import open_share

# The browser shows one of these by itself, when Python cannot be reached.
_TROUBLES = ("stalled", "stopped", "shut-out", "undrawn")
_AT_THE_FOOT = ("learn", "table")
_ICONS = {
    "learn": "graduation-cap",
    "ask": "search",
    "table": "dices",
    "more": "ellipsis",
    "map": "waypoints",
    "lab": "flask-conical",
    "review": "repeat",
    "teach": "presentation",
}


def bar(ui: Ui, host: Host, switch_language: Callable[[], None], resize: Callable[[], None], large: bool) -> h.Node:
    games = [(game.id, game.title) for game in host.games]
    tabs = _foot(ui, host) if ui.narrow else [_own_tab(ui, host, tab) for tab in host.tabs]
    # Reported only on Enter, and never written to: someone may be typing in it.
    ui.handlers["ask"] = lambda question: _ask(host, question or "")
    ask = ui(say("ask.box"))
    top = h.header(".bar", lang=ui.lang)[
        h.b(".brand")["Tabletop Tutor"],
        ui.select("game", say("bar.game"), games, host.open_game, host.game.id),
        h.nav(aria_label=ui(say("bar.tabs")))[tabs],
        h.input(".ask", data_key="ask", data_enter="ask", placeholder=ask, aria_label=ask, enterkeyhint="search"),
        _share(ui, host),
        ui.button("language", say("bar.other-language"), switch_language, "language"),
        ui.button("enlarge", say("bar.shrink" if large else "bar.enlarge"), resize, "enlarge"),
    ]
    warning = host.unstored and h.span(".grow")[ui(host.unstored)]
    return top, warning and ui.note("bad row unstored", warning, export_button(ui, host), role="alert")


def _share(ui: Ui, host: Host) -> h.Element:
    press, label = ui.on("share", lambda: open_share(host, *host.screen.link())), ui(say("link.share"))
    spare = host.screen.shares_itself
    return h.button(".button.share", press, type="button", aria_label=label, title=label, disabled=spare)[
        ui.icon("share-2")
    ]


def _ask(host: Host, question: str = "") -> None:
    from tutor.screens.parts.ask import open_ask  # not needed for the home page

    open_ask(host, question)


def _own_tab(ui: Ui, host: Host, tab: str) -> h.Element:
    return _tab(ui, tab, partial(host.open_tab, tab), on=tab == host.tab)


def _foot(ui: Ui, host: Host) -> list[h.Element]:
    """A phone has room for four, and none for the box that asks."""
    first, *others = (_own_tab(ui, host, tab) for tab in host.tabs if tab in _AT_THE_FOOT)
    more = _tab(ui, "more", partial(host.open_dialog, partial(_more, host)), on=host.tab not in _AT_THE_FOOT)
    return [first, _tab(ui, "ask", partial(_ask, host), on=False), *others, more]


def _more(host: Host, ui: Ui) -> h.Node:
    return h.div(".stack.more")[
        [
            h.button(
                ui.on(f"tab:{tab}", partial(host.open_tab, tab)),
                class_=[f"button tile tab-{tab}", {"here": tab == host.tab}],
                type="button",
            )[h.b[ui.icon(_ICONS[tab]), ui(say(f"tab.{tab}"))], h.span(".quiet")[ui(say(f"more.{tab}"))]]
            for tab in reversed(host.tabs)
            if tab not in _AT_THE_FOOT
        ]
    ]


def _tab(ui: Ui, tab: str, press: Callable[[], object], on: bool) -> h.Element:
    look = f"button tab-{tab}" + " on" * on
    return h.button(ui.on(f"tab:{tab}", press), class_=look, type="button", aria_pressed=on and "true")[
        ui.icon(_ICONS[tab]) if ui.narrow else None, ui(say(f"tab.{tab}"))
    ]


def whole_screen(ui: Ui, screen: Screen | None, content: h.Node, resize: Callable[[], None], large: bool) -> h.Element:
    enlarge = ui.button("enlarge", say("bar.enlarge"), resize, "primary")
    # The key makes another kind of screen start afresh, with no scroll position or focus left over.
    key, large = type(screen).__name__, large or bool(screen and screen.bare)
    return h.div(".screen", lang=ui.lang, data_key=key, data_enlarged=large)[
        ui.note("task row cramped", h.span(".grow")[ui(say("app.cramped"))], enlarge),
        content,
        [h.div(class_=f"note task trouble {each}", data_words=ui(say(f"app.{each}"))) for each in _TROUBLES],
    ]


def dialog_box(ui: Ui, host: Host) -> h.Node:
    if not host.dialog:
        return None
    close = partial(host.open_dialog, None)
    button = ui.button("dialog:close", say("app.close"), close, "push", data_keys="Escape", data_focus=True)
    box = h.div(".card.dialog", role="dialog", aria_modal="true")[host.dialog(ui), h.div(".row.closing")[button]]
    return h.div(".backdrop", ui.on("dialog:outside", close))[box]


def toast_box(ui: Ui, words: Text, look: str) -> h.Element:
    close = ui.button("toast:close", "✕", lambda: None, "small", aria_label=ui(say("app.close")))
    return h.div(class_=f"toast note row {look}", role="alert")[h.span[ui(words)], close]
