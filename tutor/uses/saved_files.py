"""The user's own files: naming them without overwriting, and the positions that they have saved."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from tutor.base.errors import DataError, TutorError
from tutor.base.locking import changing
from tutor.base.paths import home, save
from tutor.base.phrases import say
from tutor.base.reader import Document, dump, from_bytes, name_of, yaml_files
from tutor.engine.game import Game
from tutor.engine.game_data import GameData
from tutor.engine.record import Record

T = TypeVar("T")
MAX_NAME = 60
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file on Windows can have such a name


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not 0 < len(name) <= MAX_NAME:
        raise TutorError(say("lab.error.name", most=MAX_NAME))
    return name


def one_line(typed: str, most: int) -> str:
    """Without marks that turn or hide the text around them, except the one that joins emoji."""
    letters = " ".join(unicodedata.normalize("NFC", typed).split())
    return "".join(letter for letter in letters if letter.isprintable() or letter == "\u200d")[:most].strip()


def file_stem(name: str) -> str:
    stem = re.sub(r"\W+", "-", name.lower()).strip("-") or "untitled"
    return f"{stem}-1" if _DEVICE.fullmatch(stem) else stem


def free_file(folder: Path, name: str, taken: Collection[str] = ()) -> Path:
    """A file named after `name` that is not there yet: `name`, else `name-2`, and so on."""
    used = {*taken, *map(name_of, yaml_files(folder))}
    stems = (file_stem(name) + f"-{number}" * (number > 1) for number in itertools.count(1))
    return folder / f"{next(stem for stem in stems if stem not in used)}.yaml"


def save_new(folder: Path, name: str, content: str | bytes, taken: Collection[str] = ()) -> Path:
    """In a free file, which no other tab can choose meanwhile."""
    with changing(folder):
        save(file := free_file(folder, name, taken), content)
    return file


def from_upload(raw: bytes, make: Callable[[Document], T]) -> T:
    """What an uploaded file holds. It has no path to name, so an error gives only the line."""
    try:
        return make(from_bytes(raw, Path("upload.yaml")))
    except DataError as error:
        problem = error.problems[0]
        raise TutorError(say("lab.error.upload", line=problem.line, cause=problem.cause)) from None


def position_yaml(record: Record, title: str) -> str:
    return dump({"version": 1, "game": record.start.game.id, "title": title} | record.as_data())


def save_position(record: Record, title: str) -> Path:
    title = clean_name(title)
    return save_new(_positions(record.start.game), title, position_yaml(record, title))


def saved_positions(game: Game) -> list[Path]:
    return yaml_files(_positions(game))


def _positions(game: GameData) -> Path:
    return home() / "positions" / game.id
