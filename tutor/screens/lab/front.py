"""The lab's first page: ways to start a position, the open questions, and the house rules."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import htpy as h
from pydantic import Field

from tutor.base.errors import TutorError
from tutor.base.markdown import unbolded
from tutor.base.phrases import say
from tutor.base.reader import Document, name_of, read
from tutor.base.text import Text, joined, plain
from tutor.base.validation import convert
from tutor.engine.codes import looks_like_code
from tutor.engine.map_files import MapFile, map_file, map_files, read_map
from tutor.engine.position import Position
from tutor.engine.record import PositionFile, Record
from tutor.games import read_code, read_document, read_position_file
from tutor.lessons.lesson import lessons_of
from tutor.rules.model import Ruling
from tutor.screens.kit.host import Host, Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.lab.parts import house_words, housed_blank, tile
from tutor.screens.parts.house_notes import house_warnings
from tutor.screens.parts.lab_links import open_lab, open_ruling, open_step
from tutor.screens.parts.lab_state import lab_state_of
from tutor.uses.house import House, chosen_house, house_problems, read_houses
from tutor.uses.links import place_in
from tutor.uses.saved_files import from_upload, saved_positions
from tutor.uses.visit import Entries


class _Chosen(Entries):
    players: int | None = None
    options: set[str] = Field(default_factory=set)
    bots: set[str] = Field(default_factory=set)
    lesson: str = ""


class LabFront(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.chosen = host.visit.entries(self.game, "lab-front", _Chosen)
        self.chosen.players = self.chosen.players or self.game.about.players[-1]
        self.code = ""

    def render(self, ui: Ui) -> h.Node:
        playable = self.game.has_engine
        checks = partial(self.host.go, tab="table")
        has_forms = playable and self.game.engine.forms
        to_table = ui.button("lab:table", say("lab.table"), checks, "link") if has_forms else None
        return h.div(".lab-columns")[
            h.div(".column")[self._starts(ui), to_table] if playable else None,
            h.div(".column")[self._rulings(ui) if self.game.rules.rulings else None, self._house(ui)],
        ]

    def _house(self, ui: Ui) -> h.Element:
        in_use = house_problems(self.game)
        problems = [problem for problem in read_houses(self.game)[1] if problem not in in_use]
        return h.section(".card")[
            house_warnings(ui, self.game),
            [ui.note("bad", ui(say("house.unreadable", cause=problem.text))) for problem in problems[:1]],
            tile(
                ui,
                "lab:house",
                house_words(chosen_house(self.game)),
                partial(self.host.go, "house", *self.path),
                say("house.go"),
            ),
        ]

    def _rulings(self, ui: Ui) -> h.Element:
        house = chosen_house(self.game)
        tiles = [
            tile(ui, f"ruling:{name}", each.question, partial(open_ruling, self.host, name), _decision(house, each))
            for name, each in self.game.rules.rulings.items()
        ]
        return _card(ui, say("lab.rulings"), say("lab.rulings.about"), tiles)

    def _starts(self, ui: Ui) -> h.Element:
        lab = lab_state_of(self.host.visit, self.game)
        resume = None
        if lab:
            label = say("lab.resume", title=lab.workbench.title)
            resume = ui.button("lab:resume", label, partial(self.host.go, "board"), "primary wide")
        code = ui.field("lab:code", say("lab.code"), self.code, self._type_code, placeholder=ui(say("lab.code.paste")))
        shared = h.div(".row.lab-entry")[
            code,
            ui.button("lab:open-code", say("lab.open"), self._open_code),
            ui.upload("lab:upload", say("lab.open-file"), self._upload),
        ]
        content = [resume, self._positions(ui), self._steps(ui), h.h3[ui(say("lab.shared"))], shared, self._new(ui)]
        return _card(ui, say("lab.try"), say("lab.try.about"), content)

    def _positions(self, ui: Ui) -> h.Node:
        shipped = [(name, _title_of(file)) for name, file in self.game.position_files().items()]
        saved = {name_of(file): file for file in saved_positions(self.game)}
        own = [(name, _saved_title(file)) for name, file in saved.items()]
        maps = [(name, _map_title(file, file.stat().st_mtime_ns)) for name, file in map_files(self.game).items()]
        return [
            ui.select("lab:position", say("lab.start.position"), shipped, self._open_shipped) if shipped else None,
            ui.select("lab:saved", say("lab.start.saved"), own, lambda name: self._open_saved(saved[name]))
            if own
            else None,
            ui.select("lab:map", say("photo.start"), maps, self._open_map) if maps else None,
        ]

    def _steps(self, ui: Ui) -> h.Node:
        lessons = {lesson.id: lesson for lesson in lessons_of(self.game)}

        def choose(name: str) -> None:
            lessons[name].stages  # noqa: B018  (a broken lesson says so now, and is not chosen)
            self.chosen.lesson = name

        titles = [(name, lesson.title) for name, lesson in lessons.items()]
        lesson = lessons.get(self.chosen.lesson)
        steps = [
            ui.button(
                f"lab:step:{index}",
                index + 1,
                partial(open_step, self.host, lesson, index),
                "small",
                title=unbolded(ui(stage.step.do or stage.step.predict or stage.step.tell or "")),
            )
            for index, stage in enumerate(lesson.stages if lesson else ())
            if lesson and stage.start
        ]
        if not titles:
            return None
        return [
            ui.select("lab:lesson", say("lab.start.lesson"), titles, choose, lesson.id if lesson else None),
            steps and h.div(".row")[h.span(".quiet")[ui(say("lab.start.step"))], steps],
        ]

    def _new(self, ui: Ui) -> h.Node:
        about = self.game.about
        counts = [(str(count), say("lab.players", count=count)) for count in about.players]
        matters = any(self.game.new(count) != self.game.new() for count in about.players)
        options = [
            h.label(".row.lab-option")[
                ui.switch(
                    f"lab:option:{each.id}", each.title, each.id in self.chosen.options, partial(self._toggle, each.id)
                ),
                ui(each.title),
            ]
            for each in about.options
        ]
        bots = [
            h.label(".row.lab-option")[
                ui.switch(f"lab:bot:{seat}", words, seat in self.chosen.bots, partial(self._seat_bot, seat)), ui(words)
            ]
            for seat, name in self.game.new(self.chosen.players).seats.items()
            for words in [say("lab.bot-plays", seat=name)]
        ]
        return [
            h.h3[ui(say("lab.new"))],
            h.div(".row")[
                ui.select("lab:players", say("lab.players.count"), counts, self._seat, str(self.chosen.players))
                if matters
                else None,
                ui.button("lab:new", say("lab.new.start"), self._start),
            ],
            [h.div(".lab-options")[group] for group in (options, bots) if group],
        ]

    def _seat(self, count: str) -> None:
        self.chosen.players = int(count)

    def _toggle(self, option: str, on: bool) -> None:
        self.chosen.options = self.chosen.options | {option} if on else self.chosen.options - {option}

    def _seat_bot(self, seat: str, on: bool) -> None:
        self.chosen.bots = self.chosen.bots | {seat} if on else self.chosen.bots - {seat}

    def _start(self) -> None:
        blank = housed_blank(self.game)
        state = self.game.engine.start(*self.game.seating(self.chosen.players, self.chosen.options), blank.referee())
        open_lab(self.host, blank.with_state(self.game.engine.usual_set(state)), title=say("lab.new"))
        if lab := lab_state_of(self.host.visit, self.game):
            lab.workbench.seat_bots(self.chosen.bots)

    def _open_shipped(self, name: str) -> None:
        open_lab(
            self.host, replace(self.game.position(name), last=None), title=_title_of(self.game.position_files()[name])
        )

    def _open_saved(self, file: Path) -> None:
        open_lab(self.host, read_position_file(file), title=_saved_title(file))

    def _open_map(self, name: str) -> None:
        tracing = read_map(self.game, read(map_file(self.game, name)))
        open_lab(self.host, Position(self.game, None).on_map(tracing), title=plain(tracing.name))

    def _type_code(self, code: str) -> None:
        self.code = code
        if code.strip():
            self._open_code()

    def _open_code(self) -> None:
        if not looks_like_code(self.code) and (place := place_in(self.code)):
            self.host.follow(place)
        else:
            open_lab(self.host, read_code(self.code), title=say("lab.code"))

    def _upload(self, raw: bytes) -> None:
        def opened(document: Document) -> tuple[Record, Text | None]:
            return read_document(document), convert(document, PositionFile).title

        record, title = from_upload(raw, opened)
        open_lab(self.host, record, title=title)


def _decision(house: House | None, ruling: Ruling) -> Text | None:
    if house and ruling.id in house.readings:
        return joined(["✓", ruling.reading(house.reading(ruling)).text], " ")
    return None


def _card(ui: Ui, title: Text, about: Text, content: h.Node) -> h.Element:
    return h.section(".card.grow")[h.h2[ui(title)], h.p(".quiet")[ui(about)], h.div(".stack.scrolls")[content]]


def _title_of(file: Path) -> Text:
    return _read_title(file, file.stat().st_mtime_ns) or plain(file.stem.replace("-", " ").capitalize())


def _saved_title(file: Path) -> Text:
    """Two saved under one name are told apart by the number in the later one's file name."""
    title, number = _title_of(file), file.stem.rpartition("-")[2]
    return joined([title, f"({number})"], " ") if number.isdecimal() and number not in title.en else title


@lru_cache(maxsize=512)
def _read_title(file: Path, _changed: int) -> Text | None:
    try:
        return convert(read(file), PositionFile).title
    except TutorError:  # it is listed by its file name, and says what is wrong when it is opened
        return None


@lru_cache(maxsize=64)
def _map_title(file: Path, _changed: int) -> Text:
    try:
        return plain(convert(read(file), MapFile).name)
    except TutorError:
        return plain(file.stem)
