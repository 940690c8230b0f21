"""The app: it takes events, and gives pages. Whatever hosts it carries both to and from a browser."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar

import htpy as h

from tutor.base import preferences
from tutor.base.errors import TutorError, UnknownName
from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Lang, Text
from tutor.engine.game import Game
from tutor.games import game_ids, load
from tutor.lessons.lesson import Lesson
from tutor.screens.frame import bar, dialog_box, toast_box, whole_screen
from tutor.screens.kit.addresses import address_of, words_of
from tutor.screens.kit.host import Dialog, Path, Screen
from tutor.screens.kit.phones import Phones
from tutor.screens.kit.transfers import Arrival, Receiver, in_parts
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.home import Home
from tutor.screens.tabs import tabs_of
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.progress import Place
from tutor.uses.visit import Visit

_log = logging.getLogger("tutor")
_HOME = "learn"
_LEARNERS_TABS = ("learn", "review")


@dataclass(frozen=True)
class Page:
    revision: int = 0
    bar: str = ""
    html: str = ""
    figures: Mapping[str, str] = field(default_factory=dict)  # each as JSON text, which is quick to compare
    address: str = ""
    pushed: bool = False  # the address was reached from inside, so the browser's history should gain it
    visit: str = ""
    aside: str = ""  # for the second window, which only the teacher sees


class App:
    """The screens' `Host`. Its own host sets `on_page` and `on_download`, and passes messages to `receive`."""

    strict: ClassVar[bool] = False  # tests set it, so that a fault is raised and not just shown
    in_browser = False  # the user's folder is the browser's to keep
    unstored: Text | None = None  # why it does not
    phones: Phones | None = None
    game: Game

    def __init__(self, game: str | None = None, lang: Lang | None = None, *, drawn: bool = True) -> None:
        """One that is not `drawn` waits for a page to connect."""
        if lang is not None and lang not in LANGUAGES:
            raise UnknownName(lang, LANGUAGES, say("kind.language"))
        self.on_page: Callable[[Page], object] = lambda _page: None
        self.on_download: Callable[[str, str, str], object] = lambda _name, _content, _media_type: None
        self.page = Page()
        self.dialog: Dialog | None = None
        self._asked_lang = lang
        self._handlers: dict[str, Callable[..., object]] = {}
        self._toast: tuple[Text, str] | None = None
        self._arrival: Arrival | None = None
        self._enlarged = False
        self.narrow = False  # the browser says when it is a phone
        self._in_the_bar: set[str] = set()
        self._arrived = 0  # the first revision that showed this address
        self._pressed: set[tuple[int, str]] = set()
        self._begin(Visit(), game)
        if drawn:
            self.repaint()

    # Events.

    def receive(self, message: Mapping[str, Any]) -> None:
        self.narrow = bool(message.get("narrow", self.narrow))
        match message.get("type"):
            case "event" if isinstance(part := message.get("value"), dict) and "at" in part and "size" in part:
                self._handle(partial(self._take_part, str(message.get("name")), part), hurried=True)
            case "event" if self._is_left_over(message):
                self.repaint()
            case "event":
                self.press(str(message.get("name")), message.get("value"), hurried=True)
            case "connect" if "address" in message:
                self._handle(partial(self._resume, message["address"], message.get("visit")), pushed=False)
            case "go":
                self._handle(partial(self.follow, message["address"]), pushed=False)
            case "connect" | "finish" | "resize":
                self.repaint()

    def press(self, name: str, value: str | None = None, *, hurried: bool = False) -> None:
        """A control's event, by its name. One that has gone does nothing."""
        if self.strict and name not in self._handlers:
            raise LookupError(f"no control '{name}' among {list(self._handlers)}")
        if isinstance(value, str) and not value.isascii():  # a field's limit may cut an emoji in half
            value = value.encode(errors="ignore").decode()
        self._handle(partial(self._handlers.get(name, lambda _value: None), value), hurried=hurried)

    def _handle(self, act: Callable[[], object], *, hurried: bool = False, pushed: bool = True) -> None:
        self._toast, warned = None, self.learner.store.warning
        with self._guard():
            act()
        with self._guard():
            self._follow_notes()
        if (warning := self.learner.store.warning) and warning != warned:
            self.toast(warning, "bad")
        if not self._toast and (warning := self.visit.new_warning()):
            self.toast(warning, "bad")
        self.repaint(hurried, pushed)
        with self._guard():  # once the page is on its way
            self.visit.file.address, self.visit.file.lang = self.page.address, self.lang
            self.visit.save()
        if self.phones:
            self.phones.refresh()

    def _take_part(self, name: str, part: Mapping[str, Any]) -> None:
        arrival, self._arrival = self._arrival, None
        if part["at"] == 0 and isinstance(receiver := self._handlers.get(name), Receiver):
            arrival = Arrival(part["id"], receiver)
        elif not (arrival and arrival.id == part["id"]):  # a later file has taken its place, or Python began again
            self._arrival = arrival
            raise TutorError(say("upload.broken"))
        if progress := arrival.add(part):
            self._arrival = arrival
            self.toast(progress, "task going")

    def _follow_notes(self) -> None:
        """A change to the owner's notes, in any tab, gives a new game. Its screens are then made again."""
        game = load(self.game.id)
        stale = {place: each for place, each in self._screens.items() if each.game.id == game.id}
        if all(each.notes == game.notes for each in (self.game, *(screen.game for screen in stale.values()))):
            return
        self.game = game
        self.visit.put_away(game)
        for place, screen in stale.items():
            self.visit.file.places[place] = screen.path
            del self._screens[place]

    def _is_left_over(self, event: Mapping[str, Any]) -> bool:
        """Made on a drawing of another screen, or a second time on one drawing: its maker has not seen the result."""
        name, drawing = str(event.get("name")), event.get("on") or self.page.revision
        twice = (drawing, name) in self._pressed and not event.get("repeats")
        self._pressed = {each for each in self._pressed if each[0] >= drawing} | {(drawing, name)}
        return twice or (drawing < self._arrived and name not in self._in_the_bar)

    @contextlib.contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except TutorError as error:
            self.toast(error.text, "bad")
        except Exception as error:
            if self.strict:
                raise
            _log.exception("a screen failed")
            self.toast(say("app.fault", cause=repr(error)), "bad fault")

    # Where the visit is.

    def _begin(self, visit: Visit, game: str | None) -> None:
        self.visit, self.tab = visit, _HOME
        self._screens: dict[str, Screen] = {}
        own = visit.file if visit.resumed else None
        self.lang: Lang = (own and own.lang) or self._asked_lang or preferences.language()
        self.learner = last = Learner.last()
        if own and own.learner in ("", *last.store.learners()):
            self.learner = replace(last, name=own.learner)
        if self.learner.name != visit.file.learner:
            self.become(self.learner)
        self.reread_games()
        if game:
            self.game = load(game)
            self.game.about  # noqa: B018  (a game asked for by name gives its error here)
        else:
            last_games = (*words_of(visit.file.address)[:1], preferences.recall("game"))
            self.game = next((each for name in last_games for each in self.games if each.id == name), self.games[0])

    def _resume(self, address: str, visit: str | None) -> None:
        """A preheated kernel built the app before its visitor came, so all is read again."""
        copied = Visit(visit)
        reloaded = copied.resumed and copied.file.address == address
        if visit and reloaded and self.phones and self.phones.take_over(visit):
            copied = Visit(visit)  # with the answers that came meanwhile
        self._begin(copied, None)
        if address:
            self.follow(address)
        else:
            with contextlib.suppress(TutorError):  # what has gone since the last visit is no news
                self.follow(self.visit.file.address)

    def follow(self, address: str) -> None:
        game, tab, *path = (*(words := words_of(address)), *(self.game.id, _HOME)[len(words) :])
        self.open_game(game)
        if tab not in self.tabs:
            raise TutorError(say("app.no-screen"))
        self.tab = tab
        if self._place not in self._screens or self.screen.path != tuple(path):
            try:
                self.go(*path)
            except TutorError:
                self.go()
                raise

    @property
    def _place(self) -> str:
        return f"{self.game.id}/{self.tab}"

    @property
    def screen(self) -> Screen:
        """A tab is found as it was left."""
        if self._place not in self._screens:
            try:
                screen = self._screen_at(self.tab, self.visit.file.places.get(self._place, ()))
            except TutorError:
                screen = self._screen_at(self.tab, ())
            self._screens[self._place] = screen
        return self._screens[self._place]

    def _screen_at(self, tab: str, path: Path) -> Screen:
        """The site shows the home page before it has imported any other screen."""
        if tab == _HOME and not path:
            return Home(self)
        from tutor.screens.routes import screen_at

        return screen_at(self, tab, path)

    @property
    def tabs(self) -> list[str]:
        return tabs_of(self.game)

    # What screens ask for.

    def go(self, *path: str, tab: str | None = None, game: str | None = None) -> None:
        if game and game != self.game.id:
            self.open_game(game)
        self.show(self._screen_at(tab or self.tab, path), tab)

    def show(self, screen: Screen, tab: str | None = None) -> None:
        self.game, self.tab, self.dialog = screen.game, tab or self.tab, None
        if (left := self._screens.get(self._place)) and type(left) is not type(screen):
            left.leave()
        self._screens[self._place], self.visit.file.places[self._place] = screen, screen.path

    def open_tab(self, tab: str) -> None:
        """Pressed again, a tab goes to its first screen."""
        if tab == self.tab:
            self.go()
        self.tab, self.dialog = tab, None

    def open_game(self, name: str) -> None:
        game = load(name)
        game.about  # noqa: B018  (one that cannot be read is not opened)
        self.game, self.dialog = game, None
        if self.tab not in self.tabs:
            self.tab = _HOME
        preferences.remember("game", game.id)

    def open_lesson(self, lesson: Lesson, step: int = 0) -> None:
        from tutor.screens.learn.studying import Studying

        self.show(Studying(self, lesson, Place(step=step)), "learn")

    def open_rule(self, rule: str, game: str | None = None) -> None:
        from tutor.screens.learn.map import rule_dialog

        if game and game != self.game.id:
            self.open_game(game)
        name = self.game.rules[rule].id
        # Looked up at each drawing, since a note may change it.
        self.open_dialog(lambda ui: rule_dialog(ui, self, self.game.rules[name]))

    def open_dialog(self, content: Dialog | None) -> None:
        self.dialog = content

    def reread_games(self) -> None:
        self.games: list[Game] = []
        self.broken: list[Text] = []  # one broken game of the user's must not keep the app shut
        for name in game_ids():
            try:
                load(name).about  # noqa: B018
                self.games.append(load(name))
            except TutorError as error:
                self.broken.append(error.text)

    def become(self, learner: Learner) -> None:
        """One learner's lessons and reviews are not another's. The lab and the teacher's screens stay as they are."""
        self.learner, self.visit.file.learner, self.dialog = learner, learner.name, None
        self.visit.forget_learner()
        for places in (self._screens, self.visit.file.places):
            for place in [place for place in places if place.rpartition("/")[2] in _LEARNERS_TABS]:
                del places[place]

    def toast(self, words: Text, look: str = "good") -> None:
        self._toast = (words, look)

    def download(self, name: str, content: str | bytes, media_type: str = "text/plain") -> None:
        for part, media in in_parts(content, media_type) if isinstance(content, bytes) else [(content, media_type)]:
            self.on_download(name, part, media)

    def _switch_language(self) -> None:
        self.lang = "ko" if self.lang == "en" else "en"
        preferences.remember("language", self.lang)

    def _switch_size(self) -> None:
        self._enlarged = not self._enlarged

    # Drawing.

    def repaint(self, hurried: bool = False, pushed: bool = True) -> None:
        ui, screen, top = Ui(self.lang, hurried, narrow=self.narrow), None, ""
        with self._guard():
            ui.pictograms = self.game.pictograms
        with self._guard():
            top = str(h.fragment[bar(ui, self, self._switch_language, self._switch_size, self._enlarged)])
        self._in_the_bar = set(ui.handlers)
        drawn: h.Node = h.div(".card")[ui.button("home", say("app.home"), partial(self.go, tab=_HOME))]
        with self._guard():
            # Rendered to text inside the guard, so that a fault in one screen leaves the rest of the app alive.
            drawn = h.fragment[self.screen.render(ui), self._way_back(ui), dialog_box(ui, self)].__html__()
            screen = self.screen
            self.visit.file.places[self._place] = screen.path
        toast = self._toast and toast_box(ui, *self._toast)
        html = str(whole_screen(ui, screen, [drawn, toast], self._switch_size, self._enlarged))
        revision, address = self.page.revision + 1, address_of(self.game.id, self.tab, *(screen.path if screen else ()))
        self._handlers, self._arrived = ui.handlers, self._arrived if address == self.page.address else revision
        top = "" if screen and screen.bare else top
        self.page = Page(revision, top, html, ui.figures, address, pushed, self.visit.id, str(h.fragment[ui.aside]))
        self.on_page(self.page)

    def _way_back(self, ui: Ui) -> h.Node:
        for place, screen in self._screens.items():
            if screen.way_back and not self.screen.way_back:
                back = partial(self.show, screen, place.rpartition("/")[2])
                return ui.button("way-back", screen.way_back, back, "primary way-back", data_keys="B")
        return None
