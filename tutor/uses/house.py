"""House rules: a group's chosen readings and the real figures, kept under a name, and laid over the owner's notes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from tutor.base import preferences
from tutor.base.errors import DataError, Problem, TutorError
from tutor.base.frozen import FrozenMap
from tutor.base.locking import changing
from tutor.base.paths import home, remove, save, shared
from tutor.base.phrases import say
from tutor.base.reader import Document, dump, name_of, parse, read, yaml_files
from tutor.base.validation import convert
from tutor.engine.game import Game, blame, with_written_figures
from tutor.engine.patch import lowered
from tutor.engine.position import Position
from tutor.engine.stray_keys import without_strays
from tutor.games import load
from tutor.lessons.lesson import Lesson
from tutor.rules.model import Ruling
from tutor.rules.notes_file import notes_path
from tutor.uses.house_file import ABSENT, HouseFile, Key, as_read, rewritten
from tutor.uses.saved_files import MAX_NAME, clean_name, free_file

_FOLDER = "house-rules"


@dataclass(frozen=True)
class House:
    game: Game
    name: str
    file: Path
    readings: FrozenMap[str, str] = field(default_factory=FrozenMap)  # by full ruling id
    components: FrozenMap[str, Any] = field(default_factory=FrozenMap, hash=False)
    problems: tuple[Problem, ...] = field(default=(), compare=False)  # in its file; the rest of it applies
    source: str = field(default="", compare=False, repr=False)  # the text that it was read from

    @property
    def is_shared(self) -> bool:
        return self.file.parent in shared(_FOLDER, self.game.id)

    @property
    def is_book(self) -> bool:
        """No house rules are chosen, and these are only what the owner's notes give."""
        return self.file == notes_path(self.game.id)

    def reading(self, ruling: Ruling) -> str:
        return self.readings.get(ruling.id, ruling.default)

    def under(self, position: Position) -> Position:
        """The position with these house rules, wherever it has no reading or figure of its own."""
        bare = replace(position, readings=FrozenMap(), components=FrozenMap())
        housed = bare.with_readings({**self.readings, **position.readings})
        return _with_figures(housed, self.components.without(*position.components).merged(position.components))

    def over(self, position: Position) -> Position:
        """The position with these house rules, whatever it had."""
        return _with_figures(replace(position, readings=FrozenMap()).with_readings(self.readings), self.components)

    def taken_from(self, position: Position) -> Position:
        """The position without what `under` gave it."""
        readings = [key for key, value in self.readings.items() if position.readings.get(key) == value]
        figures = [key for key, value in self.components.items() if position.components.get(key, self) == value]
        return replace(
            position, readings=position.readings.without(*readings), components=position.components.without(*figures)
        )

    def differing(self, position: Position) -> list[Ruling]:
        rulings = self.game.rules.rulings.values()
        return [ruling for ruling in rulings if self.reading(ruling) != position.reading(ruling.id)]

    def governs(self, position: Position) -> bool:
        if self.differing(position):
            return False
        box = self.game.components.box
        return not self.components or bool(box(self.over(position).components) == box(position.components))

    def as_yaml(self) -> str:
        return self.source or _new_file(self.game, self.name)

    def changed(self, **changes: Any) -> House:
        """Save these fields' changes into the file as it now is. If they cannot be used, nothing is saved."""
        if self.is_book:
            return found_house(self.game, say("house.first-name")(preferences.language())).changed(**changes)
        if self.is_shared:  # that folder is not the user's to write in
            return found_house(self.game, self.name, like=self).changed(**changes)
        house = replace(self, **changes)
        _with_figures(Position(self.game, None), house.components)
        with changing(self.file):
            return self._saved_as(house)

    def _saved_as(self, house: House) -> House:
        document = read(self.file) if self.file.exists() else parse(self.as_yaml(), self.file)
        was, wanted, now = _keys(self), _keys(house), _keys(read_house(document))
        spelt = {self.game.rules.ruling(name).id: name for name in document.data.get("readings", ())}
        edits: dict[Key, Any] = {}
        for key in was | wanted:
            if was.get(key, ABSENT) == wanted.get(key, ABSENT):
                continue
            old, new, held = (as_read(each.get(key, ABSENT)) for each in (was, wanted, now))
            if new in (old, held):
                continue
            if held != old:
                raise TutorError(say("house.error.edited", key=key[-1], file=str(self.file)))
            typed = lowered(document.data.get("figures", {})) if key[0] == "figures" else {}
            if key[0] == "figures" and key[1] not in typed and new is ABSENT:
                raise TutorError(say("notes.figure-from-the-box"))
            if held is not ABSENT and now[key] != typed.get(key[-1], now[key]):
                raise TutorError(say("house.error.by-hand", file=str(self.file)))  # part of it could not be applied
            written = (key[0], spelt.get(key[1], key[1].partition(".ruling.")[2])) if key[0] == "readings" else key
            edits[written] = wanted.get(key, ABSENT)
        return _saved(self.file, rewritten(document, edits), overwrite=True)


def houses_folder(game: Game) -> Path:
    return home() / _FOLDER / game.id


def _files(game: Game) -> dict[str, Path]:
    """Where the user's own file has the name of a shared one, it stands in for it."""
    folders = (*shared(_FOLDER, game.id), houses_folder(game))
    return {file.name: file for folder in folders for file in yaml_files(folder)}


def read_house(document: Document) -> House:
    written = convert(document, HouseFile)
    with blame(document, "game"):
        game = load(written.game)
    readings = {}
    for name, reading in written.readings.items():
        with blame(document, "readings", name):
            Position(game, None).with_readings({name: reading})
            readings[game.rules.ruling(name).id] = reading.lower()
    figures, strays = lowered(written.figures), []
    if figures:
        with blame(document, "figures"):
            strays = game.stray_figures(document.at("figures"))
        figures = _usable(game, figures, without_strays(figures, strays), document.at("figures"))
    problems = (*document.doubts, *(stray.problem for stray in strays))
    house = House(
        game, written.house, document.file, FrozenMap(readings), FrozenMap(figures), problems, document.source
    )
    return _over_the_book(house)


def _book(game: Game) -> House | None:
    """The readings and figures that the owner's notes give."""
    given = {
        game.rules.ruling(name).id: game.rules.given(name) for name in game.notes.rulings if game.rules.given(name)
    }
    readings = FrozenMap({name: each for name, each in given.items() if each and game.rules.contradiction(name)})
    figures, problems = FrozenMap(lowered(game.notes.figures)), list[Problem]()
    try:
        _with_figures(Position(game, None), figures)
    except TutorError as error:
        figures, problems = FrozenMap(), [Problem(notes_path(game.id), 1, error.text)]
    if not (readings or figures or problems):
        return None
    name = say("notes.house")(preferences.language())
    return House(game, name, notes_path(game.id), readings, figures, tuple(problems))


def _over_the_book(house: House) -> House:
    if not (book := _book(house.game)):
        return house
    figures = book.components.without(*house.components).merged(house.components)
    return replace(house, readings=book.readings.merged(house.readings), components=figures)


def _usable(game: Game, written: dict[str, Any], sound: dict[str, Any], document: Document) -> dict[str, Any]:
    """The sound figures, unless they need one of the others: a new card may be spelt much like an old one."""
    with suppress(TutorError):
        game.components.box(sound)
        return sound
    with_written_figures(Position(game, None), written, document)
    return written


def read_houses(game: Game) -> tuple[list[House], list[Problem]]:
    """The user's house rules for a game, and what is wrong with any that cannot be read."""
    houses: list[House] = []
    problems: list[Problem] = []
    for file in _files(game).values():
        try:
            house = _cached(file, file.stat().st_mtime_ns, game)
        except DataError as error:
            problems.append(error.problems[0])
            continue
        if house.game.id == game.id:
            houses.append(house)
        else:
            problems.append(Problem(file, 1, say("check.other-game", game=house.game.id, folder=game.id)))
    return houses, problems


def chosen_house(game: Game) -> House | None:
    chosen = preferences.recall(f"house:{game.id}")
    houses = read_houses(game)[0] if chosen else []
    return next((house for house in houses if name_of(house.file) == chosen), None) or _book(game)


def required_house(game: Game) -> House | None:
    """As `chosen_house`, for work that would be wrong without them: chosen ones that cannot be read raise."""
    chosen = preferences.recall(f"house:{game.id}")
    if broken := [problem for problem in read_houses(game)[1] if name_of(problem.file) == chosen]:
        raise DataError(*broken)
    return chosen_house(game)


def house_problems(game: Game) -> tuple[Problem, ...]:
    """What is wrong in the chosen house rules, to show wherever they are used."""
    try:
        house = required_house(game)
    except DataError as error:
        return error.problems
    return house.problems if house else ()


def choose_house(game: Game, house: House | None) -> None:
    preferences.remember(f"house:{game.id}", name_of(house.file) if house else None)


def found_house(game: Game, name: str, like: House | None = None) -> House:
    """Save new house rules, empty or a copy of `like`, and choose them. A name in use gets a number."""
    with changing(houses_folder(game)):
        name, used = clean_name(name), {house.name for house in read_houses(game)[0]}
        names = [name, *(f"{name[: MAX_NAME - 5]} {number}" for number in range(2, len(used) + 2))]
        name = next(each for each in names if each not in used)
        file = free_file(houses_folder(game), name, [name_of(each) for each in _files(game).values()])
        source = like.as_yaml() if like else _new_file(game, name)
        house = _saved(file, rewritten(parse(source, file), {("house",): name} if like and like.name != name else {}))
    choose_house(game, house)
    return house


def remove_house(house: House) -> None:
    remove(house.file)
    choose_house(house.game, None)


def lesson_differences(house: House, lesson: Lesson, index: int) -> list[Ruling]:
    """The rulings that the group reads otherwise: those that this step consults, and on the first, all it teaches."""
    stage = lesson.stages[index]
    consulted: Iterable[str] = (*stage.scripted.trace.rulings, *stage.answer.rulings) if stage.scripted else ()
    taught = set(() if index else lesson.teaches)
    differing = house.differing(stage.start or Position(house.game, None))
    return [ruling for ruling in differing if ruling.id in consulted or taught & set(ruling.rules)]


def _new_file(game: Game, name: str) -> str:
    return dump({"version": 1, "game": game.id, "house": name, "readings": {}, "figures": {}})


def _keys(house: House) -> dict[Key, Any]:
    sections = {"readings": house.readings, "figures": house.components}
    inside: dict[Key, Any] = {
        (section, key): value for section, values in sections.items() for key, value in values.items()
    }
    return {("house",): house.name, **inside}


def _saved(file: Path, source: str, *, overwrite: bool = False) -> House:
    house = read_house(parse(source, file))
    save(file, source, overwrite=overwrite)
    _cached.cache_clear()
    return house


def _with_figures(position: Position, figures: Mapping[str, Any]) -> Position:
    """A game with no engine has no components to ask about."""
    return position.with_figures(figures) if figures else position


@lru_cache(maxsize=32)
def _cached(file: Path, _changed: int, _with_notes: Game) -> House:
    return read_house(read(file))
