"""Changing the owner's notes. Each change is made to the file as it is now, so two tabs lose nothing."""

from __future__ import annotations

import itertools
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from tutor.base.errors import DataError, Problem, TutorError, UnknownName
from tutor.base.locking import changing
from tutor.base.paths import save
from tutor.base.phrases import say
from tutor.base.reader import Document, dump, from_bytes, read
from tutor.base.validation import first_cause
from tutor.engine.game import Game, blame, with_written_figures
from tutor.engine.patch import lowered
from tutor.engine.position import Position
from tutor.games import load
from tutor.rules.glossary import Term
from tutor.rules.model import Rule, Ruling
from tutor.rules.notes import MOST_LETTERS, Notes
from tutor.rules.notes_file import converted_notes, notes_in, notes_path
from tutor.uses.saved_files import file_stem

Entry = Rule | Ruling | Term
Key = tuple[str, str]  # a section of the notes, and a name in it


def key_of(game: Game, entry: Entry) -> Key:
    if isinstance(entry, Term):
        return "terms", entry.id
    section, prefix = ("rules", f"{game.id}.") if isinstance(entry, Rule) else ("rulings", f"{game.id}.ruling.")
    return section, entry.id.removeprefix(prefix)


def confirm(game: Game, entry: Rule | Term, page: str = "") -> None:
    """`entry` is ours, as the owner saw it."""
    write(game, key_of(game, entry), page=page, agreed=entry.text)


def confirm_part(game: Game, part: str, page: str = "") -> None:
    write(game, ("parts", part), page=page)


def correct(game: Game, entry: Entry, says: str, page: str = "") -> None:
    if not says.strip():
        raise TutorError(say("notes.empty"))
    if not isinstance(entry, Ruling) and _tidy(says) in (entry.text("en"), entry.text("ko")):
        raise TutorError(say("notes.unchanged"))
    write(game, key_of(game, entry), page=page, says=says)


def choose(game: Game, ruling: Ruling, reading: str, page: str = "") -> None:
    write(game, key_of(game, ruling), page=page, reading=reading)


def add(game: Game, section: str, title: str, says: str, name: str = "", **more: str) -> str:
    """A rule or term that the tutor lacks. With `name`, one that was added before is changed."""
    if not (title.strip() and says.strip()):
        raise TutorError(say("notes.needs-both"))
    used = load(game.id).notes.sections()[section]
    names = (f"own.{file_stem(_tidy(title))[:40]}" + f"-{number}" * (number > 1) for number in itertools.count(1))
    name = name or next(each for each in names if each not in used)
    write(game, (section, name), title=title, says=says, **more)
    return name


def write(game: Game, key: Key, **fields: Any) -> None:
    note = {name: _tidy(value) if isinstance(value, str) else value for name, value in fields.items()}
    for name, most in MOST_LETTERS.items():
        if len(note.get(name) or "") > most:
            raise TutorError(say("notes.too-long", most=most))
    with changing(notes_path(game.id)):
        sections = _without(game, own_notes(game), key)
        sections[key[0]][key[1]] = {name: value for name, value in note.items() if value}
        _save(game, sections)


def forget(game: Game, key: Key) -> None:
    with changing(notes_path(game.id)):
        own = own_notes(game)
        sections = _without(game, own, key)
        if sections == own.sections() and key[1] in load(game.id).notes.sections()[key[0]]:
            raise TutorError(say("notes.shared"))
        _save(game, sections)


def set_figures(game: Game, figures: Mapping[str, Any]) -> None:
    Position(game, None).with_figures(figures)
    with changing(notes_path(game.id)):
        _save(game, own_notes(game).sections() | {"figures": dict(figures)})


def take_in(game: Game, theirs: Notes) -> tuple[int, int]:
    """A friend's notes, beside the owner's own. Gives how many are new, and how many gave way to the owner's."""
    with changing(notes_path(game.id)):
        own = own_notes(game)
        held = own.sections()
        offered = [
            (held[section].get(name), note)
            for section, notes in theirs.sections().items()
            for name, note in notes.items()
        ]
        both = own.over(theirs)
        if both.figures:
            Position(game, None).with_figures(lowered(both.figures))
        _save(game, both.sections())
    return sum(mine is None for mine, _ in offered), sum(mine not in (None, note) for mine, note in offered)


def own_notes(game: Game) -> Notes:
    """Without a club's. A file that cannot be read raises, so that it is never written over."""
    file = notes_path(game.id)
    return notes_in(read(file), game.id) if file.exists() else Notes.model_construct()


def as_yaml(game: str, notes: Notes) -> str:
    data = notes.model_dump(mode="json", exclude_defaults=True, include=set(Notes.model_fields))
    for section in data.keys() - {"figures"}:
        for note in data[section].values():
            note |= {
                key: text["en"] for key, text in note.items() if isinstance(text, dict) and text["en"] == text["ko"]
            }
    return dump({"version": 1, "game": game} | data)


def notes_problems(document: Document) -> list[Problem]:
    notes = converted_notes(document)
    with blame(document, "game"):
        game = load(notes.game).ours
    if document.file.name == notes_path(game.id).name and document.file.resolve().parent.parent.name == "notes":
        notes_in(document, document.file.resolve().parent.name)
    if notes.figures:
        with blame(document, "figures"):
            with_written_figures(Position(game, None), lowered(notes.figures), document.at("figures"))
    return [document.problem(error, *where) for error, where in _unknown_names(game, notes)]


def _unknown_names(game: Game, notes: Notes) -> Iterator[tuple[TutorError, tuple[str, ...]]]:
    rules, topics = game.rules, [topic.id for topic in game.about.topics]
    for name, rule in notes.rules.items():
        if name not in rules and not rule.title:
            yield UnknownName(name, [key_of(game, each)[1] for each in rules]), ("rules", name)
        if rule.topic and rule.topic not in topics:
            yield UnknownName(rule.topic, topics, say("kind.topic")), ("rules", name, "topic")
    for name, answer in notes.rulings.items():
        try:
            readings = [each.id for each in rules.ruling(name).readings]
            if answer.reading and answer.reading not in readings:
                yield UnknownName(answer.reading, readings), ("rulings", name, "reading")
        except UnknownName as error:
            yield error, ("rulings", name)
    for name, term in notes.terms.items():
        if name not in rules.glossary and not term.title:
            yield UnknownName(name, rules.glossary), ("terms", name)
    parts = game.components.parts if game.has_engine else {}
    yield from (
        (UnknownName(name, parts, say("kind.part")), ("parts", name)) for name in notes.parts if name not in parts
    )


def _without(game: Game, notes: Notes, key: Key) -> dict[str, dict[str, Any]]:
    """A file that was typed may have a rule's full id."""
    spellings = (key[1], f"{game.id}.{key[1]}", f"{game.id}.ruling.{key[1]}", f"ruling.{key[1]}")
    sections = notes.sections()
    return sections | {key[0]: {name: note for name, note in sections[key[0]].items() if name not in spellings}}


def _save(game: Game, sections: Mapping[str, Any]) -> None:
    try:
        source = as_yaml(game.id, Notes.model_validate(sections))
    except ValidationError as error:
        raise TutorError(first_cause(error, Notes)) from None
    file = notes_path(game.id)
    try:
        notes_in(from_bytes(source.encode(), file), game.id)  # what would not open again is not saved
    except DataError as error:
        raise TutorError(error.problems[0].cause) from None
    save(file, source, overwrite=True)


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.encode(errors="replace").decode()).strip()
