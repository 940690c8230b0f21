"""The rulebooks that are kept: each is its PDF, and beside it a JSON file of its text."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from pydantic import Field, ValidationError

from tutor.base.errors import DataError, Problem, TutorError, system_cause
from tutor.base.frozen import Model
from tutor.base.paths import home, remove, save
from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.base.validation import Version, first_cause

FOLDER = "rulebooks"
MOST_BYTES, MOST_PAGES, MOST_TEXT = 300_000_000, 1000, 30_000_000


class PageText(Model):
    label: str = Field(max_length=20, description="Its number as printed if the PDF says, else its place.")
    passages: tuple[str, ...]


class BookFile(Model):
    version: Version
    title: str = Field(min_length=1, max_length=60)
    pages: tuple[PageText, ...] = Field(min_length=1, max_length=MOST_PAGES)


@dataclass(frozen=True, eq=False)
class Book:
    file: Path
    title: str
    pages: tuple[PageText, ...] = field(repr=False)

    @property
    def id(self) -> str:
        return self.file.stem

    @property
    def pdf(self) -> Path:
        return self.file.with_suffix(".pdf")

    @property
    def summary(self) -> Text:
        blank = sum(not page.passages for page in self.pages)
        ready = say("book.added", title=self.title, pages=len(self.pages))
        return joined([ready, say("book.blank-pages", count=blank)], " ") if blank else ready


def books_folder(game: str) -> Path:
    return home() / FOLDER / game


def books_of(game: str) -> tuple[Book, ...]:
    return read_books(game)[0]


def read_books(game: str) -> tuple[tuple[Book, ...], list[Problem]]:
    """The longest first, and what is wrong with any that cannot be read."""
    books, problems = [], list[Problem]()
    for file in sorted(books_folder(game).glob("*.json")):
        try:
            books.append(read_book(file))
        except DataError as error:
            problems += error.problems
    return tuple(sorted(books, key=lambda book: -len(book.pages))), problems


def read_book(file: Path) -> Book:
    try:
        state = file.stat()
        if state.st_size > MOST_TEXT:
            raise DataError(Problem(file, 1, say("book.too-much-text")))
        if not file.with_suffix(".pdf").is_file():
            raise DataError(Problem(file, 1, say("book.no-pdf")))
        return _parsed(file, state.st_mtime_ns, state.st_size)
    except OSError as error:
        raise DataError(Problem(file, 1, system_cause(error))) from None


@lru_cache(maxsize=16)
def _parsed(file: Path, _changed: int, _size: int) -> Book:
    try:
        written = BookFile.model_validate_json(file.read_bytes())
    except ValidationError as error:
        raise DataError(Problem(file, 1, first_cause(error, BookFile))) from None
    return Book(file, written.title, written.pages)


def keep_book(game: str, name: str, pdf: bytes, written: BookFile) -> Book:
    """The text goes in last, as the sign that all of it is there."""
    file, text = books_folder(game) / f"{name}.json", written.model_dump_json().encode()
    if len(text) > MOST_TEXT:
        raise TutorError(say("book.too-much-text"))
    save(file.with_suffix(".pdf"), pdf, overwrite=True)
    save(file, text, overwrite=True)
    return read_book(file)


def remove_book(book: Book) -> None:
    remove(book.file, book.pdf)
