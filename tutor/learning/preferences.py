"""Small choices that outlast a visit, such as the language."""

from __future__ import annotations

import contextlib
import json
import locale
import os
from typing import Any

from tutor.rules.errors import TutorError
from tutor.rules.paths import home, save
from tutor.rules.text import LANGUAGES, Lang

VERSION = 1


def recall(key: str, default: Any = None) -> Any:
    return _stored().get(key, default)


def remember(key: str, value: Any) -> None:
    """A preference is not worth an error: in a read-only folder it is simply not kept."""
    stored = _stored()
    if stored.get("version", VERSION) == VERSION and stored.get(key) != value:
        with contextlib.suppress(TutorError):
            content = json.dumps(stored | {"version": VERSION, key: value}, ensure_ascii=False, indent=1)
            save(home() / "preferences.json", content, overwrite=True)


def language() -> Lang:
    """The user's last choice, else the system's language."""
    for lang in LANGUAGES:
        if recall("language") == lang:
            return lang
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if system.lower().startswith(("ko_", "ko.", "ko:", "korean")) or system == "ko" else "en"


def _stored() -> dict[str, Any]:
    try:
        stored = json.loads((home() / "preferences.json").read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) else {}
