"""Everything that a user has, as one zip file: writing it, and reading it with care."""

from __future__ import annotations

import io
import json
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from tutor.base import preferences
from tutor.base.decoding import decoded
from tutor.base.errors import TutorError, system_cause
from tutor.base.frozen import Model
from tutor.base.paths import home
from tutor.base.phrases import say
from tutor.base.validation import Version
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.transfer import ProgressFile, export
from tutor.uses.visit import Visit

INDEX = "tabletop-tutor.json"
FOLDERS = (
    "games",
    "lessons",
    "house-rules",
    "notes",
    "rulebooks",
    "maps",
    "plans",
    "nights",
    "played",
    "positions",
    "notebooks",
)
MAX_BYTES = 1_000_000_000
MAX_UNPACKED = 60_000_000  # or five times the file's own size: a small file must not fill the memory
_PACKED_ALREADY = (".pdf", ".jpg", ".jpeg", ".png", ".webp", ".gif")
MAX_FILES = 5000
_UTF_8 = 0x800  # an entry's flag
# One that stays in its folder on every system.
_NAME = re.compile(rf"(?:{'|'.join(FOLDERS)})(?:/(?![.\s]|__)[^/\\:\x00-\x1f]{{1,200}}){{1,6}}")


class Index(Model):
    version: Version
    kind: Literal["tabletop-tutor everything"]
    learners: tuple[ProgressFile, ...]
    preferences: dict[str, Any]
    entered: dict[str, Any]  # what the tab's screens held, such as the lab's board


@dataclass(frozen=True)
class Backup:
    index: Index
    files: dict[str, bytes]


def pack(learner: Learner, visit: Visit) -> bytes:
    index = {
        "version": 1,
        "kind": "tabletop-tutor everything",
        "learners": [json.loads(export(each)) for each in learner.everyone()],
        "preferences": preferences.everything(),
        "entered": visit.portable(),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(INDEX, json.dumps(index))
        try:
            files = dict(_own_files())
            if sum(file.stat().st_size for file in files.values()) > MAX_BYTES:
                raise _too_much(max(files, key=lambda name: files[name].stat().st_size))
            for name, file in files.items():
                archive.write(file, name, zipfile.ZIP_STORED if file.suffix.lower() in _PACKED_ALREADY else None)
        except OSError as error:
            raise TutorError(say("error.unreadable", path=str(error.filename), cause=system_cause(error))) from None
    # A file that no import would take is no backup.
    if packed.tell() > MAX_BYTES or not _within_limits(archive.infolist(), packed.tell()):
        raise _too_much(max(archive.infolist(), key=lambda each: each.file_size).filename)
    return packed.getvalue()


def _too_much(largest: str) -> TutorError:
    return TutorError(say("backup.too-much", most=MAX_BYTES // 1_000_000, file=largest))


def is_backup(content: bytes) -> bool:
    return content.startswith(b"PK")


def unpack(content: bytes) -> Backup:
    if len(content) > MAX_BYTES:
        raise TutorError(say("upload.too-large", most=MAX_BYTES // 1_000_000))
    if not is_backup(content):
        raise TutorError(say("backup.not-one"))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if not _within_limits(archive.infolist(), len(content)):
                raise TutorError(say("backup.too-large", most=_room(len(content)) // 1_000_000, files=MAX_FILES))
            # Other methods cannot be unpacked a little at a time.
            if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in archive.infolist()):
                raise TutorError(say("backup.not-one"))
            names = {_name_of(each): each for each in archive.infolist()}
            # Safari unpacks a download, and zipping that folder again puts everything a level down.
            indexes = [name for name in names if name.rpartition("/")[2] == INDEX]
            if not indexes:
                raise TutorError(say("backup.not-one"))
            top = min(indexes, key=len).removesuffix(INDEX)
            inside = {name.removeprefix(top): held for name, held in names.items() if name.startswith(top)}
            files = {name: _content(archive, held) for name, held in inside.items() if _NAME.fullmatch(name)}
            return Backup(_index(_content(archive, inside[INDEX])), files)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        raise TutorError(say("progress.spoilt-export")) from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Zipped again on a Mac or on Windows, a name does not say its encoding, and may have backslashes."""
    said = entry.flag_bits & _UTF_8 or entry.filename.isascii()
    name = entry.filename if said else decoded(entry.filename.encode("cp437"))  # zipfile has read its bytes so
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _content(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more is unpacked than it says that it holds, since the limits go by that."""
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _index(content: bytes) -> Index:
    try:
        return Index.model_validate_json(content)
    except ValidationError as error:
        versions = [each["input"] for each in error.errors() if each["loc"][-1:] == ("version",)]
        newer = any(isinstance(version, int) and version > 1 for version in versions)
        raise TutorError(say("progress.newer-export" if newer else "progress.spoilt-export")) from None


def _within_limits(entries: list[zipfile.ZipInfo], size: int) -> bool:
    return len(entries) <= MAX_FILES and sum(each.file_size for each in entries) <= _room(size)


def _room(size: int) -> int:
    return min(max(MAX_UNPACKED, 5 * size), MAX_BYTES)


def _own_files() -> Iterator[tuple[str, Path]]:
    for folder in FOLDERS:
        for file in sorted((home() / folder).rglob("*")):
            # A file's name need not be valid Unicode, and one in a zip must be.
            name = file.relative_to(home()).as_posix().encode(errors="replace").decode()
            name = re.sub(r"[\\:?\x00-\x1f]", "-", name)
            if _NAME.fullmatch(name) and file.is_file() and not file.is_symlink():
                yield name, file
