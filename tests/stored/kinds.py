"""Every kind of stored file: how to put a word in one, and how to read back all the words that it holds."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import tutor
from tutor.base import preferences
from tutor.base.errors import TutorError
from tutor.base.frozen import FrozenMap
from tutor.base.paths import home
from tutor.base.reader import dump, read, yaml_files
from tutor.engine.map_files import map_files
from tutor.engine.photo_maps.tracing import Tracing
from tutor.engine.record import Record
from tutor.uses import house, night, saved_files
from tutor.uses.backup import archive, restoring
from tutor.uses.box import noting
from tutor.uses.learn.learner import Learner
from tutor.uses.rulebooks import books
from tutor.uses.table import played
from tutor.uses.table.pads import Pad
from tutor.uses.table.photo_maps import own_map
from tutor.uses.teach import plan_files
from tutor.uses.visit import Visit


class Kind(NamedTuple):
    put: Callable[[str], object]  # raises TutorError if the user would be told that it is not saved
    held: Callable[[], list[str]]


def ferry():
    return tutor.load("ferry")


def batman():
    return tutor.load("batman")


def warned(warning):
    if warning:
        raise TutorError(warning)


def add_learner(word):
    warned(Learner.last().added(word).store.warning)


def enter_on_pad(word):
    Pad("ferry", "trip").enter(word, "1", {})
    warned(preferences.problem())


def add_to_mission(word):
    night.change_night(ferry(), lambda now: now.model_copy(update={"mission": f"{now.mission} {word}"}))


def tick(word):
    games = played.kept_games(ferry())[0]
    name = next(iter(games), None) or played.begin(ferry(), night.night_of(ferry()))
    played.change(ferry(), name, lambda now: now.having(ticks=(*now.ticks, word)))


def add_figure(word):
    """Each word is kept as the name of a card of its own."""
    chosen = house.chosen_house(batman()) or house.found_house(batman(), "Club")
    chosen.changed(components=chosen.components.merged({f"assets.{word}": {"name": word, "weight": "1"}}))


def trace_area(word):
    """Refused, and tried again, if another tab has drawn meanwhile."""
    files = map_files(batman())
    own = (
        own_map.OwnMap(batman(), files["cave"])
        if files
        else own_map.keep(batman(), Tracing(name="Cave", size=(800, 600)))
    )
    while True:
        number = len(own.tracing.areas) + 1
        try:
            return own.change(own.tracing.with_area(number, mark=(20 * number, 50), name=word))
        except TutorError as error:
            if "changed somewhere else" not in str(error):
                raise


def save_plan(word):
    plan = tutor.plan("ferry", 5)
    plan_files.save_plan(replace(plan, notes=FrozenMap({plan.order[0]: word})))


def save_position(word):
    content = saved_files.position_yaml(Record(ferry().position("jetty")), word)
    saved_files.save_new(home() / "positions" / "ferry", "same", content)


def keep_book(word):
    pages = (books.PageText(label="1", passages=(word,)),)
    books.keep_book("ferry", word, b"%PDF-" * 100, books.BookFile(version=1, title=word, pages=pages))


def import_note(word):
    notes = {"version": 1, "game": "ferry", "terms": {f"own.{word}": {"title": word, "says": "Theirs."}}}
    index = archive.Index(version=1, kind="tabletop-tutor everything", learners=(), preferences={}, entered={})
    restoring.restore(archive.Backup(index, {"notes/ferry/notes.yaml": dump(notes).encode()}), Learner.last(), Visit())


def noted():
    return [term.title("en") for term in noting.own_notes(ferry()).terms.values()]


def texts(folder, key):
    return [read(file).data[key] for file in yaml_files(home() / folder / "ferry")]


# Plans and positions are saved under one name, so that all want one file. A lesson is saved as a position is.
KINDS = {
    "progress": Kind(add_learner, lambda: Learner.last().store.learners(strict=True)),
    "preferences": Kind(enter_on_pad, lambda: list(Pad("ferry", "trip").settings)),
    "night": Kind(add_to_mission, lambda: night.night_of(ferry()).mission.split()),
    "played": Kind(tick, lambda: [word for each in played.kept_games(ferry())[0].values() for word in each.ticks]),
    "notes": Kind(lambda word: noting.add(ferry(), "terms", word, "Mine."), noted),
    "import": Kind(import_note, noted),
    "house": Kind(add_figure, lambda: [each["name"] for each in house.required_house(batman()).components.values()]),
    "new house": Kind(lambda word: house.found_house(ferry(), word), lambda: texts("house-rules", "house")),
    "map": Kind(
        trace_area,
        lambda: [area.name for area in own_map.OwnMap(batman(), map_files(batman())["cave"]).tracing.areas.values()],
    ),
    "rulebook": Kind(keep_book, lambda: [book.title for book in books.books_of("ferry")]),
    "plan": Kind(save_plan, lambda: [word for notes in texts("plans", "notes") for word in notes.values()]),
    "position": Kind(save_position, lambda: texts("positions", "title")),
}
