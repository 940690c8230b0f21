"""What a backup would add, and adding it. Nothing that is here already is written over."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor.base import preferences
from tutor.base.errors import DataError, TutorError, system_cause
from tutor.base.locking import changing
from tutor.base.paths import cannot_save, home, save
from tutor.base.reader import SUFFIXES, from_bytes, read
from tutor.rules import notes_file
from tutor.uses.backup.archive import Backup
from tutor.uses.box.noting import as_yaml
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.learner_names import same
from tutor.uses.learn.transfer import ProgressFile, bring_in, news_in
from tutor.uses.rulebooks import books
from tutor.uses.table.pads import with_pads_of
from tutor.uses.visit import Visit


@dataclass
class Additions:
    learners: list[tuple[Learner, ProgressFile, int]] = field(default_factory=list)  # with how many answers are new
    files: dict[Path, bytes] = field(default_factory=dict)
    things: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # those files' names, by folder
    pads: int = 0
    settings: int = 0
    clashes: list[str] = field(default_factory=list)  # games that are here in another form, and stay so

    def __bool__(self) -> bool:
        return bool(self.learners or self.files or self.pads or self.settings)


def additions(backup: Backup, me: Learner, visit: Visit) -> Additions:
    found, everyone = Additions(), me.everyone()
    for file in backup.index.learners:
        owner = next((each for each in everyone if each.name == file.learner), None)
        owner = owner or next((each for each in everyone if each.name and same(each.name, file.learner)), None)
        owner = owner or Learner(me.store, file.learner, me.clock)
        answers, marks = news_in(file, owner)
        if answers or any(mark.game or mark.learner for mark in marks):
            found.learners.append((owner, file, len(answers)))
    try:
        _add_files(found, backup.files)
    except OSError as error:  # such as a name that is too long for this system
        raise cannot_save(Path(error.filename or home()), system_cause(error)) from None
    own = preferences.everything()
    changed = [key for key, value in _merged(own, backup).items() if own.get(key) != value]
    pads = {key.partition(":")[2] for key in changed if key.startswith(("form:", "cleared:"))}
    found.pads = len(pads)
    found.settings = sum(key.partition(":")[2] not in pads for key in changed)
    found.settings += len(visit.lacking(backup.index.entered))
    return found


def restore(backup: Backup, me: Learner, visit: Visit) -> None:
    """If it is cut short, doing it again adds the rest."""
    with changing(home()):
        found = additions(backup, me, visit)
        # A PDF or a picture goes in before the file that names it.
        for file in sorted(found.files, key=lambda file: file.suffix in (".json", *SUFFIXES)):
            save(file, found.files[file], overwrite=file == notes_file.notes_path(file.parent.name))
    for owner, progress, _ in found.learners:
        bring_in(progress, owner)
    with preferences.editing() as stored:
        stored.update(_merged(stored, backup))
    if problem := preferences.problem():
        raise TutorError(problem)
    visit.file.kept |= visit.lacking(backup.index.entered)


def _merged(own: dict[str, Any], backup: Backup) -> dict[str, Any]:
    theirs = {key: value for key, value in backup.index.preferences.items() if key != "version"}
    # Chosen house rules are known by their file's name, which here may be that of other ones.
    for key, name in list(theirs.items()):
        path = f"house-rules/{key.partition(':')[2]}/{name}.yaml"
        if key.startswith("house:") and path in backup.files:
            theirs[key] = _place_for(home() / path, backup.files[path], backup.files).stem
    return theirs | with_pads_of(own, theirs)


def _add_files(found: Additions, files: dict[str, bytes]) -> None:
    games = defaultdict[str, dict[Path, bytes]](dict)
    for name, content in files.items():
        folder, game, *_ = name.split("/")
        if folder == "games":
            games[game][home() / name] = content
        elif home() / name == notes_file.notes_path(game) and (merged := _with_notes(game, content)) is not None:
            if merged:
                found.files[home() / name] = merged
                found.things[folder].append(game)
        elif folder == books.FOLDER and (home() / name).exists():
            continue  # its name comes from its PDF's content
        elif not (place := _place_for(home() / name, content, files)).exists():
            found.files[place] = content
            if (folder, place.suffix) != ("maps", ".jpg"):  # a photo is part of its map
                found.things[folder] += _names(place, content) if folder == books.FOLDER else [place.stem]
    for game, parts in games.items():
        # A game's files name each other, so half of one cannot go into another.
        if any(file.exists() and not _holds(file, content) for file, content in parts.items()):
            found.clashes.append(game)
        elif new := {file: content for file, content in parts.items() if not file.exists()}:
            found.files |= new
            found.things["games"].append(game)


def _names(book: Path, content: bytes) -> list[str]:
    """A rulebook is two files under a number, and one of them has its title."""
    try:
        return [books.BookFile.model_validate_json(content).title] if book.suffix == ".json" else []
    except ValidationError:
        return [book.name]  # it was so when it was exported, and must not hold back the rest


def _with_notes(game: str, content: bytes) -> bytes | None:
    """A game has one file of notes, so theirs join those here. Empty if that adds nothing.

    None if either cannot be read. Then theirs is kept beside the one here, like any other file.
    """
    file = notes_file.notes_path(game)
    if not file.exists():
        return content
    try:
        own, theirs = (notes_file.notes_in(each, game) for each in (read(file), from_bytes(content, file)))
    except DataError:
        return None
    both = own.over(theirs)
    return as_yaml(game, both).encode() if both.sections() != own.sections() else b""


def _place_for(wanted: Path, content: bytes, others: dict[str, bytes]) -> Path:
    """Where it is already, or else its own name, or else that with a number."""

    def places() -> Iterator[Path]:
        yield wanted
        numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
        yield from (each for each in numbered if each.relative_to(home()).as_posix() not in others)

    return next(place for place in places() if not place.exists() or _holds(place, content))


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content
