"""One transaction on the progress file, and what is done when it cannot be had."""

from __future__ import annotations

import contextlib
import sqlite3
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from tutor.base.errors import TutorError
from tutor.base.locking import PATIENCE
from tutor.base.phrases import say

VERSION = 1
T = TypeVar("T")

TABLES = {
    "answers": """learner TEXT NOT NULL, game TEXT NOT NULL, rule TEXT NOT NULL, grade TEXT NOT NULL,
        at REAL NOT NULL, id TEXT NOT NULL, PRIMARY KEY (learner, id)""",
    "marks": """learner TEXT NOT NULL, game TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
        at REAL NOT NULL, PRIMARY KEY (learner, game, key)""",
}
_CAUSES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
}


class _Corrupt(Exception):
    pass


class Database:
    """Only a file that SQLite itself finds corrupt is set aside. Any other trouble leaves it as it is."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.set_aside: Path | None = None  # where a corrupt file went
        self._checked = False

    def use(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            identity = self._identity()
            try:
                return self._transact(work, writing)
            except _Corrupt:
                # Another tab may have set it aside already, and begun a sound one.
                if identity == self._identity():
                    self._put_aside()
                return self._transact(work, writing)
        except (OSError, sqlite3.Error, _Corrupt) as error:
            known = _CAUSES.get(_code(error))
            cause = say(f"progress.{known}") if known else getattr(error, "strerror", None) or str(error)
            raise TutorError(say("progress.unusable", file=str(self.file), cause=cause)) from None

    def _identity(self) -> int | None:
        try:
            return self.file.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _transact(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        if writing:
            self.file.parent.mkdir(parents=True, exist_ok=True)
        place = self.file if writing or self._identity() is not None else ":memory:"  # looking makes no file
        with contextlib.closing(sqlite3.connect(place, timeout=PATIENCE, isolation_level=None)) as db:
            db.text_factory = lambda raw: raw.decode(errors="replace")
            try:
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                self._prepare(db, writing)
                result = work(db)
                db.execute("COMMIT")
            except sqlite3.DatabaseError as error:
                if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    raise _Corrupt(str(error)) from error
                raise
            return result

    def _prepare(self, db: sqlite3.Connection, writing: bool) -> None:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise TutorError(say("progress.newer", file=str(self.file)))
        if not self._checked and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise _Corrupt("the integrity check failed")
        present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        self._checked = bool(present)
        for name, columns in TABLES.items():
            if name not in present:
                db.execute(f"CREATE {'' if writing else 'TEMP'} TABLE {name} ({columns})")
        if writing and version != VERSION:
            db.execute(f"PRAGMA user_version = {VERSION}")

    def _put_aside(self) -> None:
        stem = f"{self.file.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        names = (self.file.with_name(f"{stem}-{number}{self.file.suffix}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        # Its journal goes too, or SQLite would play it into the new file.
        for suffix in ("-journal", ""):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.file}{suffix}").rename(f"{aside}{suffix}")
        self.set_aside = aside if aside.exists() else self.set_aside


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
