"""A picture in a game's folder, which a rule or a lesson's step shows."""

from __future__ import annotations

import base64
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from tutor.base.camera_notes import without_camera_notes
from tutor.base.errors import Problem, TutorError, system_cause
from tutor.base.frozen import Model
from tutor.base.phrases import say
from tutor.base.reader import Document
from tutor.base.text import Lang, Text

if TYPE_CHECKING:
    import htpy as h

MAX_BYTES = 1_000_000  # it is sent with each drawing of its screen
_MOST_FOLDERS = 3
_KINDS = {"png": rb"\x89PNG\r\n", "jpeg": rb"\xff\xd8\xff", "gif": rb"GIF8[79]a", "webp": rb"(?s)RIFF....WEBP"}
_NAME = re.compile(r"(?![.\s]|__)[^:?\x00-\x1f]+")  # one that the export keeps as it is


class Picture(Model):
    file: str = Field(max_length=200, description="A PNG, JPEG, GIF or WebP of up to 1 MB, from the game's folder.")
    alt: Text = Field(description="What it shows, for someone who cannot see it.")


def located(folder: Path, name: str) -> Path:
    """Found by listing each folder on the way, so that no name and no link can lead out of it."""
    parts = re.split(r"[/\\]", name.removeprefix("./"))
    if len(parts) > _MOST_FOLDERS + 1 or not all(map(_NAME.fullmatch, parts)):
        raise TutorError(say("picture.outside", file=name))
    for part in parts:
        alike = [each for each in folder.iterdir() if _folded(each.name) == _folded(part)] if folder.is_dir() else []
        if not alike:
            raise TutorError(say("picture.missing", file=name))
        folder = min(alike, key=lambda each: each.name != part)
        if folder.is_symlink():
            raise TutorError(say("picture.outside", file=name))
    if not folder.is_file():
        raise TutorError(say("picture.missing", file=name))
    return folder


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def kind_of(content: bytes) -> str | None:
    return next((kind for kind, start in _KINDS.items() if re.match(start, content)), None)


def _address(folder: Path, name: str) -> str:
    try:
        with located(folder, name).open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise TutorError(say("error.unreadable", path=name, cause=system_cause(error))) from None
    if not (kind := kind_of(content)):
        raise TutorError(say("picture.not-one", file=name))
    if len(content) > MAX_BYTES:
        raise TutorError(say("picture.large", file=name, most=MAX_BYTES // 1_000_000))
    return f"data:image/{kind};base64,{base64.b64encode(without_camera_notes(content)).decode()}"


def image(folder: Path, picture: Picture, lang: Lang) -> h.VoidElement:
    import htpy as h  # a command that only lists the rules draws none

    return h.img(src=_address(folder, picture.file), alt=picture.alt(lang))


def illustration(folder: Path, picture: Picture | None, lang: Lang) -> h.Element | None:
    """One that cannot be shown gives way to its words, and the reason."""
    import htpy as h

    if not picture:
        return None
    try:
        return h.div(".illustration")[image(folder, picture, lang)]
    except TutorError as error:
        return h.p(".quiet")[f"{picture.alt(lang)} ({error.text(lang)})"]


def picture_problems(folder: Path, picture: Picture | None, origin: Document) -> Iterator[Problem]:
    if picture:
        try:
            _address(folder, picture.file)
        except TutorError as error:
            yield origin.problem(error, "picture", "file")


def pictures_named(document: Document) -> Iterator[str]:
    """In a file of rules or a lesson, even one that has mistakes."""
    for key in ("rules", "steps"):
        entries = document.at(key).data
        for entry in entries if isinstance(entries, list) else ():
            with suppress(KeyError, TypeError):
                yield str(entry["picture"]["file"])
