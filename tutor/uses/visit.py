"""A visit: where one tab of the browser is, and what has been entered in it. It is stored after every change."""

from __future__ import annotations

import contextlib
import json
import re
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from pydantic import BaseModel

from tutor.base.errors import TutorError
from tutor.base.paths import head_of, home, remove, save
from tutor.base.phrases import say
from tutor.base.text import Lang, Text
from tutor.base.validation import Version
from tutor.engine.game_data import GameData

MOST_VISITS = 40
_MOST_BYTES = 20_000_000
UNFIT = (TutorError, ValueError, LookupError, TypeError, AttributeError)  # from restoring what no longer fits
_LEARNERS_OWN = "/learner:"


class Storable(Protocol):
    def stored(self) -> Any:
        """As plain data."""


class Entries(BaseModel):
    """What has been entered on a screen. Change it in place."""

    def stored(self) -> Any:
        return self.model_dump(mode="json")


K = TypeVar("K", bound=Storable)
E = TypeVar("E", bound=Entries)


class VisitFile(BaseModel):
    version: Version = 1
    learner: str = ""
    lang: Lang | None = None
    address: str = ""
    places: dict[str, tuple[str, ...]] = {}  # where each game's each tab was left
    kept: dict[str, Any] = {}


class Visit:
    """Each page that opens is a new visit, copied from an earlier one. So no two tabs write to one file."""

    def __init__(self, earlier: str | None = None) -> None:
        """It goes on from the `earlier` visit if that is still stored, else from the latest."""
        files = _files()
        own = [file for file in files if file.stem == earlier]
        found = next(((file, read) for file in (*own, *files) if (read := _read(file))), None)
        self.id = secrets.token_hex(8)
        self.resumed = bool(found and found[0] in own)
        self.file = found[1] if found else VisitFile()
        self._live: dict[str, Storable] = {}
        self._saved: str | None = None
        self._failing = self._warned = False

    def kept(self, game: GameData, name: str, restore: Callable[[Any], K]) -> K | None:
        """What is damaged or no longer fits is dropped. A name that begins `learner:` goes with the learner."""
        key = f"{game.id}/{name}"
        if key not in self._live and key in self.file.kept:
            with contextlib.suppress(*UNFIT):
                self._live[key] = restore(self.file.kept.pop(key))
        return cast(K | None, self._live.get(key))

    def stored(self, game: GameData, name: str) -> Any:
        """As plain data, as it stood after the last change."""
        return self.file.kept.get(f"{game.id}/{name}")

    def keep(self, game: GameData, name: str, thing: K) -> K:
        self._live[f"{game.id}/{name}"] = thing
        return thing

    def entries(self, game: GameData, name: str, shape: type[E]) -> E:
        return self.kept(game, name, shape.model_validate) or self.keep(game, name, shape())

    def put_away(self, game: GameData) -> None:
        """What is kept for a game is made again from its stored form when it is next asked for."""
        for key in [key for key in self._live if key.startswith(f"{game.id}/")]:
            self.file.kept[key] = self._live.pop(key).stored()

    def forget_learner(self) -> None:
        for things in (self._live, self.file.kept):
            for key in [key for key in things if _LEARNERS_OWN in key]:
                del things[key]

    def portable(self) -> dict[str, Any]:
        """What has been entered that is no one learner's."""
        return {key: value for key, value in self.file.kept.items() if _LEARNERS_OWN not in key}

    def lacking(self, entered: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in entered.items() if key not in self.file.kept and key not in self._live}

    def save(self) -> None:
        """A folder that cannot be written to costs only the way back after a reload."""
        self.file.kept |= {key: thing.stored() for key, thing in self._live.items()}
        content = json.dumps(self.file.model_dump())
        if content != self._saved:
            try:
                save(_folder() / f"{self.id}.json", content, overwrite=True)
            except TutorError:
                self._failing = True
                return
            with contextlib.suppress(TutorError):
                remove(*(_files()[MOST_VISITS:] if self._saved is None else ()))
            self._saved, self._failing, self._warned = content, False, False

    def new_warning(self) -> Text | None:
        """Once, when saving has begun to fail."""
        if not self._failing or self._warned:
            return None
        self._warned = True
        return say("visit.unsaved")


def _folder() -> Path:
    return home() / "visits"


def _files() -> list[Path]:
    """The latest first."""
    written = {}
    for file in _folder().glob("*.json"):
        with contextlib.suppress(OSError):  # another tab may be clearing it away
            if re.fullmatch(r"[0-9a-f]{16}", file.stem):
                written[file] = file.stat().st_mtime_ns
    return sorted(written, key=written.__getitem__, reverse=True)


def _read(file: Path) -> VisitFile | None:
    try:
        return VisitFile.model_validate(json.loads(head_of(file, _MOST_BYTES)))
    except (OSError, ValueError, RecursionError):
        return None
