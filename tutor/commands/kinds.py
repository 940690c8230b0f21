"""The kinds of file that users write: the shape of each, how to tell it, and how to check it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tutor.base.errors import DataError, Problem
from tutor.base.frozen import Model
from tutor.base.paths import home
from tutor.base.phrases import say
from tutor.base.reader import Document, named
from tutor.base.validation import convert
from tutor.engine.components import ComponentsFile
from tutor.engine.game import Game, blame
from tutor.engine.map_files import MapFile, read_map
from tutor.engine.position import Position
from tutor.engine.record import PositionFile
from tutor.games import game_at, game_ids, load, read_document
from tutor.lessons.advice import lesson_advice
from tutor.lessons.audit import audit
from tutor.lessons.beat_script import BeatsFile
from tutor.lessons.card_notes import CardsFile
from tutor.lessons.demonstration import DemonstrationsFile
from tutor.lessons.lesson import Lesson, own_folder, read_lessons
from tutor.lessons.questions import QuestionsFile
from tutor.lessons.replay import lesson_problems
from tutor.lessons.script import LessonFile
from tutor.rules.asking import AskingFile
from tutor.rules.glossary import GlossaryFile, NotCoveredFile
from tutor.rules.model import About, RulesFile, RulingsFile
from tutor.rules.notes import NotesFile
from tutor.rules.pictograms import PictogramsFile
from tutor.rules.teaching_notes import Table
from tutor.uses.box.noting import notes_problems
from tutor.uses.house import read_house
from tutor.uses.house_file import HouseFile
from tutor.uses.night import Night, read_night
from tutor.uses.table.in_play import InPlay
from tutor.uses.table.played import Played, read_played
from tutor.uses.teach.plan_files import PlanFile, plan_problems


@dataclass(frozen=True)
class Kind:
    shape: type[Model]
    problems: Callable[[Document], list[Problem]]
    folder: str | None = None  # where the app looks for them in the user's home
    advice: Callable[[Document], list[Problem]] = lambda _document: []  # for a file with no problems
    in_a_game: bool = True  # a game's own folder may hold one

    def fit(self, document: Document) -> int:
        """How many of the file's keys this kind has, less those that it has not."""
        keys = {field.alias or name for name, field in self.shape.model_fields.items()}
        return sum(1 if key in keys else -1 for key in document.data)


def kind_of(document: Document) -> Kind:
    """By the user's folder that it lies in, else by its keys: so a file with a key misspelt is still told apart."""
    above = document.file.resolve().parent.parent
    for kind in KINDS.values():
        if kind.folder and above == (home() / kind.folder).resolve():
            return kind
    best = max(KINDS.values(), key=lambda kind: kind.fit(document))
    # A game may have files of its own design, such as maps, which are read with its components.
    unlikely = best.fit(document) <= 0 or not best.in_a_game
    return KINDS["components"] if unlikely and _game_around(document.file) else best


def _game_around(file: Path) -> Game | None:
    return next((game_at(folder) for folder in file.resolve().parents[:2] if named(folder, "game")), None)


def _position_problems(document: Document) -> list[Problem]:
    game = _game_around(document.file)
    record = game.read_record(convert(document, PositionFile), document) if game else read_document(document)
    problems = [
        document.problem(say("check.impossible", cause=step.text), "state") for step in record.start.violations()
    ]
    if not (document.data.get("from") or document.data.get("start")):  # else it would not have opened
        problems += [stray.problem for stray in record.start.game.stray_figures(document.at("figures"))]
    problems += [doubt for doubt in record.doubts if doubt not in document.doubts]
    return problems + [document.problem(each.text, "actions", each.index) for each in record.unused()]


def _lesson_problems(document: Document) -> list[Problem]:
    file = document.file
    problems = lesson_problems(lesson := _lesson_in(document))
    if file.resolve().parent == own_folder(lesson.game).resolve():  # where its name may be taken
        problems += [each for each in read_lessons(lesson.game)[1] if each.file.resolve() == file.resolve()]
    return problems


def _lesson_in(document: Document) -> Lesson:
    game = _game_around(document.file)
    return Lesson(game or _game_of_lesson(document), document.file, own=not game)


def _game_of_lesson(document: Document) -> Game:
    folder = document.file.resolve().parent
    shelved = folder.parent == (home() / "lessons").resolve()  # there the app goes by the folder alone
    name = None if shelved else document.data.get("game")
    if not (name or shelved) and folder.name.lower() not in game_ids():
        raise DataError(document.problem(say("check.no-game")))
    with blame(document, "game"):
        return load(str(name or folder.name))


def _house_problems(document: Document) -> list[Problem]:
    return list(read_house(document).problems)


def _night_problems(document: Document) -> list[Problem]:
    read_night(document)
    return []


def _played_problems(document: Document) -> list[Problem]:
    folder = document.file.resolve().parent.name
    with blame(document, "game"):
        game = load(folder if folder in game_ids() else str(document.data.get("game")))
    with blame(document):
        table = InPlay(game, document.file.stem, read_played(game, document.file))
        if table.number:
            table.page  # noqa: B018  (drawing it is the check)
    return []


def _map_problems(document: Document) -> list[Problem]:
    folder = document.file.resolve().parent
    shelved = folder.parent == (home() / "maps").resolve()  # there the app goes by the folder
    with blame(document, "game"):
        game = load(folder.name if shelved else convert(document, MapFile).game)
    written = read_map(game, document)
    if written.areas:
        with blame(document, "areas"):
            Position(game, None).on_map(written)
    lost = written.photo and not (folder / written.photo).is_file()
    return [document.problem(say("photo.error.lost", file=written.photo), "photo")] if lost else []


def _whole_game_problems(document: Document) -> list[Problem]:
    if game := _game_around(document.file):
        return audit(game).problems
    return [document.problem(say("check.stray-part"))]


# The first wins a tie.
KINDS = {
    "position": Kind(PositionFile, _position_problems, "positions"),
    "lesson": Kind(LessonFile, _lesson_problems, "lessons", lambda document: lesson_advice(_lesson_in(document))),
    "house": Kind(HouseFile, _house_problems, "house-rules"),
    "plan": Kind(PlanFile, plan_problems, "plans"),
    "night": Kind(Night, _night_problems),
    "played": Kind(Played, _played_problems, "played"),
    "map": Kind(MapFile, _map_problems, "maps", in_a_game=False),
    "game": Kind(About, _whole_game_problems),
    "rules": Kind(RulesFile, _whole_game_problems),
    "rulings": Kind(RulingsFile, _whole_game_problems),
    "questions": Kind(QuestionsFile, _whole_game_problems),
    "glossary": Kind(GlossaryFile, _whole_game_problems),
    "notes": Kind(NotesFile, notes_problems, "notes", in_a_game=False),
    "not-covered": Kind(NotCoveredFile, _whole_game_problems),
    "asking": Kind(AskingFile, _whole_game_problems),
    "pictograms": Kind(PictogramsFile, _whole_game_problems),
    "demonstrations": Kind(DemonstrationsFile, _whole_game_problems),
    "beats": Kind(BeatsFile, _whole_game_problems),
    "table": Kind(Table, _whole_game_problems),
    "cards": Kind(CardsFile, _whole_game_problems),
    "components": Kind(ComponentsFile, _whole_game_problems),
}
