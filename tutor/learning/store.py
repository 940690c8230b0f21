"""The progress file: SQLite, shared safely by every tab and process of one user.

Answers are only ever added, and schedules are worked out from them, so two writers cannot undo each other.
"""

from __future__ import annotations

import contextlib
import sqlite3
import time
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import Field, ValidationError

from tutor.rules.errors import TutorError
from tutor.rules.phrases import say
from tutor.rules.shapes import adapter
from tutor.rules.text import Text

VERSION = 1
FILE = "progress.sqlite3"
PATIENCE = 5.0  # seconds to wait for another writer
T = TypeVar("T")

# `read` and `placed` are no answers of the learner's: the rule was read on a card, or implied by the placement check.
Grade = Literal["again", "hard", "good", "read", "placed"]
Moment = Annotated[float, Field(ge=0, le=32e9)]  # seconds since 1970

_SCHEMA = (
    """CREATE TABLE answers (learner TEXT NOT NULL, game TEXT NOT NULL, rule TEXT NOT NULL, grade TEXT NOT NULL,
        at REAL NOT NULL, id TEXT NOT NULL, PRIMARY KEY (learner, id))""",
    """CREATE TABLE marks (learner TEXT NOT NULL, game TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
        at REAL NOT NULL, PRIMARY KEY (learner, game, key))""",
    f"PRAGMA user_version = {VERSION}",
)
_ADD_ANSWER = "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?)"
_SET_MARK = """INSERT INTO marks VALUES (?, ?, ?, ?, ?) ON CONFLICT (learner, game, key)
    DO UPDATE SET value = excluded.value, at = excluded.at WHERE excluded.at >= marks.at"""


class Answer(NamedTuple):
    learner: str
    game: str
    rule: str
    grade: Grade
    at: Moment
    id: str  # so that importing a file twice adds nothing


class Mark(NamedTuple):
    """A place or a choice. The latest value of a key stands."""

    learner: str
    game: str
    key: str
    value: str
    at: Moment


class _Damaged(Exception):
    pass


class Store:
    """Never raises while learning: what cannot be saved waits in memory, is tried again, and `warning` says why.

    With no file, nothing is ever saved.
    """

    def __init__(self, file: Path | None) -> None:
        self.file = file
        self.set_aside: Path | None = None  # where a damaged file went
        self._unread: Text | None = None
        self._unsaved: Text | None = None
        self._waiting: list[Answer | Mark] = []
        self._checked = False

    @property
    def warning(self) -> Text | None:
        aside = say("progress.damaged", file=str(self.set_aside)) if self.set_aside else None
        return self._unread or self._unsaved or aside

    def write(self, *rows: Answer | Mark) -> None:
        """All of the rows reach the disk, or none."""
        self._waiting += rows
        if self.file and self._waiting:
            try:
                self._use(lambda db: _insert(db, self._waiting), writing=True)
                self._waiting, self._unsaved = [], None
            except TutorError as error:
                self._unsaved = error.text

    def merge(self, rows: Iterable[Answer | Mark]) -> None:
        """Like `write`, but it raises if the rows cannot be saved."""
        listed = list(rows)
        self._use(lambda db: _insert(db, listed), writing=True)

    def read(self, learner: str, game: str | None = None) -> tuple[list[Answer], list[Mark]]:
        """One learner's answers and marks, oldest first."""

        def select(db: sqlite3.Connection) -> list[Answer | Mark]:
            where, values = "WHERE learner = ?1 AND (?2 IS NULL OR game = ?2) ORDER BY rowid", (learner, game)
            answers = db.execute(f"SELECT * FROM answers {where}", values).fetchall()
            marks = db.execute(f"SELECT * FROM marks {where}", values).fetchall()
            return [*adapter(list[Answer]).validate_python(answers), *adapter(list[Mark]).validate_python(marks)]

        waiting = [row for row in self._waiting if row.learner == learner and game in (None, row.game)]
        rows = sorted([*self._reading(select), *waiting], key=lambda row: row.at)
        marks = {(row.game, row.key): row for row in rows if isinstance(row, Mark)}
        return [row for row in rows if isinstance(row, Answer)], sorted(marks.values(), key=lambda mark: mark.at)

    def learners(self) -> list[str]:
        query = "SELECT learner FROM marks UNION SELECT learner FROM answers"
        saved = self._reading(lambda db: [str(name) for (name,) in db.execute(query)])
        return sorted({*saved, *(row.learner for row in self._waiting)})

    def erase(self, learner: str, game: str | None = None) -> None:
        def delete(db: sqlite3.Connection) -> None:
            for table in ("answers", "marks"):
                db.execute(f"DELETE FROM {table} WHERE learner = ?1 AND (?2 IS NULL OR game = ?2)", (learner, game))

        if self._exists():
            self._use(delete, writing=True)
        self._waiting = [row for row in self._waiting if row.learner != learner or game not in (None, row.game)]

    def _exists(self) -> bool:
        return self._identity() is not None

    def _identity(self) -> int | None:
        try:
            return self.file.stat().st_ino if self.file else None
        except OSError:
            return None

    def _reading(self, select: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        self._unread = None
        try:
            return self._use(select, writing=False) or []
        except TutorError as error:
            self._unread = error.text
            return []

    def _use(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T | None:
        try:
            identity = self._identity()
            try:
                return self._transact(work, writing)
            except _Damaged:
                # Another tab may have set it aside already, and begun a sound one.
                if identity == self._identity():
                    self._put_aside()
                return self._transact(work, writing)
        except (OSError, sqlite3.Error, _Damaged) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise TutorError(say("progress.unsaved", file=str(self.file), cause=cause)) from None

    def _transact(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T | None:
        if not self.file or not (writing or self._exists()):
            return None
        self.file.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(self.file, timeout=PATIENCE, isolation_level=None)) as db:
            try:
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                result = work(db) if self._ready(db, writing) else None
                db.execute("COMMIT")
            except (ValidationError, UnicodeError) as error:
                raise _Damaged("a row cannot be read") from error
            except sqlite3.DatabaseError as error:
                # A missing table or column is the generic error; text that is not UTF-8 has no code.
                code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
                if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                    raise _Damaged(str(error)) from error
                raise
            return result

    def _ready(self, db: sqlite3.Connection, writing: bool) -> bool:
        """Whether the tables are there. A writer makes them in an empty file."""
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise TutorError(say("progress.newer", file=str(self.file)))
        if not self._checked and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise _Damaged("the integrity check failed")
        self._checked = True
        if version == VERSION:
            return True
        if db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            raise _Damaged("it is not a progress file")
        for statement in _SCHEMA if writing else ():
            db.execute(statement)
        return writing

    def _put_aside(self) -> None:
        assert self.file
        stem = f"{self.file.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        names = (self.file.with_name(f"{stem}-{number}{self.file.suffix}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        # Its journal goes too, or SQLite would play it into the new file.
        for suffix in ("-journal", ""):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.file}{suffix}").rename(f"{aside}{suffix}")
        self.set_aside = aside if aside.exists() else self.set_aside


def _insert(db: sqlite3.Connection, rows: list[Answer | Mark]) -> None:
    db.executemany(_ADD_ANSWER, [row for row in rows if isinstance(row, Answer)])
    db.executemany(_SET_MARK, [row for row in rows if isinstance(row, Mark)])
