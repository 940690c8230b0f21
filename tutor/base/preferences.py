"""Small choices that outlast a visit, such as the language. Every open tab shares the one file."""

from __future__ import annotations

import contextlib
import json
import locale
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from tutor.base.decoding import decoded
from tutor.base.errors import TutorError
from tutor.base.locking import changing
from tutor.base.paths import head_of, home, save
from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Lang, Text

VERSION = 1
_MOST_BYTES = 20_000_000


@dataclass
class _Unsaved:
    """Changes that could not be written. They hold for this visit, and go in with the next write that works."""

    cause: Text
    values: dict[str, Any] = field(default_factory=dict)


_unsaved: dict[Path, _Unsaved] = {}


def recall(key: str, default: Any = None) -> Any:
    return everything().get(key, default)


def everything() -> dict[str, Any]:
    return _current(_file())[0]


def remember(key: str, value: Any) -> None:
    if recall(key) != value:
        with editing() as stored:
            stored[key] = value


@contextlib.contextmanager
def editing() -> Iterator[dict[str, Any]]:
    """All the preferences, to set keys in, with no other process writing meanwhile.

    A preference is not worth an error: if the file cannot be read or written it is left alone, and `problem` says so.
    """
    file = _file()
    with contextlib.ExitStack() as held:
        shut = None
        try:
            held.enter_context(changing(file))
        except TutorError:
            shut = say("preferences.unwritable", file=str(file))
        stored, unreadable = _current(file)
        before = dict(stored)
        yield stored
        if not (cause := unreadable or shut or _write(file, stored)):
            _unsaved.pop(file, None)
            return
        earlier = _unsaved[file].values if file in _unsaved else {}
        changes = {key: value for key, value in stored.items() if before.get(key) != value}
        _unsaved[file] = _Unsaved(cause, earlier | changes)


def problem() -> Text | None:
    """Why what is chosen or entered now will not outlast this visit."""
    file = _file()
    return _read(file)[1] or (_unsaved[file].cause if file in _unsaved else None)


def language() -> Lang:
    """The user's last choice, else the system's language."""
    for lang in LANGUAGES:
        if recall("language") == lang:
            return lang
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if system.lower().startswith(("ko_", "ko.", "ko:", "korean")) or system == "ko" else "en"


def _file() -> Path:
    return home() / "preferences.json"


def _current(file: Path) -> tuple[dict[str, Any], Text | None]:
    stored, unreadable = _read(file)
    return stored | (_unsaved[file].values if file in _unsaved else {}), unreadable


def _read(file: Path) -> tuple[dict[str, Any], Text | None]:
    """What the file holds, and any reason not to write over it."""
    try:
        stored = json.loads(_text(head_of(file, _MOST_BYTES)).strip() or "{}")
    except (FileNotFoundError, NotADirectoryError):
        return {}, None
    except (OSError, ValueError, RecursionError, TutorError):
        stored = None
    if not isinstance(stored, dict):
        return {}, say("preferences.unreadable", file=str(file))
    return stored, None if stored.get("version", VERSION) == VERSION else say("preferences.newer", file=str(file))


@lru_cache(maxsize=1)
def _text(raw: bytes) -> str:
    """A screen recalls several keys at every drawing."""
    if len(raw) > _MOST_BYTES:
        raise ValueError
    return decoded(raw) if raw else ""


def _write(file: Path, stored: dict[str, Any]) -> Text | None:
    # In ASCII, so that any name can be written, even that of a file which is not valid Unicode.
    content = json.dumps(stored | {"version": VERSION}, indent=1)
    with contextlib.suppress(TutorError):
        if len(content) <= _MOST_BYTES:
            save(file, content, overwrite=True)
            return None
    return say("preferences.unwritable", file=str(file))
