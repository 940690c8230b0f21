"""What has been entered on a score pad or quick check."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from tutor.base import preferences
from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.engine.game import Game
from tutor.engine.look import Look
from tutor.engine.record import Record
from tutor.engine.showing.views import PAGE
from tutor.uses.visit import Visit

MOST_CLEARED = 10


class Pad:
    """The user's own. Other tabs share it, so each change is made to what is stored at that moment."""

    def __init__(self, game: str, form: str, page: Any = None) -> None:
        self.form = form
        self.start: Mapping[str, str] = {}  # shown while it is empty, and stored with the first entry
        self._key, self._cleared_key = f"form:{game}/{form}", f"cleared:{game}/{form}"
        self._page = _page_of(_settings(self._recall(self._key) if page is None else page))  # each tab has its own

    def stored(self) -> Any:
        return self._page

    @property
    def settings(self) -> dict[str, str]:
        return (_entries(self._recall(self._key)) or dict(self.start)) | self._page

    @property
    def can_clear(self) -> bool:
        return bool(_entries(self._recall(self._key)))

    @property
    def can_restore(self) -> bool:
        return bool(_cleared(self._recall(self._cleared_key)))

    def enter(self, key: str, value: str, seen: Mapping[str, str]) -> None:
        """`seen` is what the screen showed: an entry that another tab has changed since then is not written over."""
        with self._editing() as stored:
            settings = _settings(stored.get(self._key))
            if key != PAGE and not _entries(settings):
                settings |= self.start
            if key == PAGE:
                self._page = {PAGE: value}
            elif settings.get(key) not in (seen.get(key), value):
                raise TutorError(say("lab.form.changed-elsewhere"))
            stored[self._key] = settings | {key: value}

    def clear(self) -> None:
        with self._editing() as stored:
            if entries := _entries(stored.get(self._key)):
                earlier = _cleared(stored.get(self._cleared_key))
                stored[self._cleared_key] = [entries | self._page, *earlier][:MOST_CLEARED]
            stored[self._key], self._page = {}, {}

    def restore(self) -> None:
        """The latest that was cleared. Whatever was entered since goes to the back of the line, and is not lost."""
        with self._editing() as stored:
            if cleared := _cleared(stored.get(self._cleared_key)):
                entries = _entries(stored.get(self._key))
                stored[self._cleared_key] = cleared[1:] + [entries | self._page] * bool(entries)
                stored[self._key], self._page = cleared[0], _page_of(cleared[0])

    def _recall(self, key: str) -> Any:
        return preferences.recall(key)

    def _editing(self) -> contextlib.AbstractContextManager[dict[str, Any]]:
        return preferences.editing()


class SharedPad(Pad):
    """One from a share code, with its own readings and figures. The user's own entries stay as they are."""

    def __init__(self, record: Record) -> None:
        settings = record.look.settings if record.look else {}
        super().__init__(record.start.game.id, record.form or "", settings)
        self.position = record.start
        self._stored: dict[str, Any] = {self._key: dict(settings)}

    def stored(self) -> Any:
        return Record(self.position, look=Look(settings=self.settings), form=self.form).as_data()

    def _recall(self, key: str) -> Any:
        return self._stored.get(key)

    @contextlib.contextmanager
    def _editing(self) -> Iterator[dict[str, Any]]:
        yield self._stored


def pad_of(visit: Visit, game: Game, form: str) -> Pad:
    name = f"pad:{form}"
    return visit.kept(game, name, partial(Pad, game.id, form)) or visit.keep(game, name, Pad(game.id, form))


def with_pads_of(own: dict[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    """Both are preferences. Where a pad is in use here, theirs joins the cleared ones, to be brought back."""
    merged = dict(own)
    for name in {key.partition(":")[2] for key in theirs if key.startswith(("form:", "cleared:"))}:
        form, cleared = f"form:{name}", f"cleared:{name}"
        if not _entries(own.get(form)) and _entries(theirs.get(form)):
            merged[form] = theirs[form]
        held = [_entries(each) for each in (merged.get(form), *_cleared(own.get(cleared)))]
        offered = [_settings(theirs.get(form)), *_cleared(theirs.get(cleared))]
        if new := [each for each in offered if _entries(each) and _entries(each) not in held]:
            merged[cleared] = [*new, *_cleared(own.get(cleared))]
    return merged


def _settings(stored: Any) -> dict[str, str]:
    return {key: str(value) for key, value in stored.items()} if isinstance(stored, dict) else {}


def _entries(stored: Any) -> dict[str, str]:
    return {key: value for key, value in _settings(stored).items() if key != PAGE}


def _page_of(settings: Mapping[str, str]) -> dict[str, str]:
    return {PAGE: settings[PAGE]} if PAGE in settings else {}


def _cleared(stored: Any) -> list[dict[str, str]]:
    return [_settings(each) for each in stored] if isinstance(stored, list) else []
