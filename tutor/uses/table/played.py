"""Games at a real table, in progress or finished: a file each, in `played/GAME/` in the user's folder."""

from __future__ import annotations

import json
import re
import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import AwareDatetime, Field, ValidationError

from tutor.base.decoding import decoded
from tutor.base.errors import TutorError, system_cause
from tutor.base.frozen import Id, Model
from tutor.base.locking import changing
from tutor.base.paths import home, remove, save
from tutor.base.phrases import say
from tutor.base.text import Lang, Text
from tutor.base.validation import Version, first_cause
from tutor.engine.game import Game
from tutor.uses.night import Night, Player
from tutor.uses.syllabus import seat

FOLDER = "played"
MOST_BYTES = 5_000_000


class Turn(Model):
    """One page of the companion: what was remembered on reaching it, and the dials set since, in order."""

    memory: dict[str, Any] = Field({})
    entries: tuple[tuple[str, str], ...] = ()
    told: tuple[str, ...] = Field((), description="The rules that were put away by moving on to it.")


class Played(Model):
    version: Version
    game: Id
    options: tuple[Id, ...] = ()
    players: tuple[Player, ...] = Field(min_length=1)
    mission: str = ""
    began: AwareDatetime
    changed: AwareDatetime
    ticks: tuple[str, ...] = Field((), description="On the set-up checklist.")
    deferred: tuple[str, ...] = Field((), description="The rules that the teach left out.")
    told: tuple[str, ...] = Field((), description="Those of them that have been told since.")
    turns: tuple[Turn, ...] = Field((), description="The latest last. There are none during set-up.")
    forgotten: int = Field(0, ge=0, description="How many earlier turns can no longer be undone.")
    place: dict[Lang, str] = Field({}, description="Where it stands, in words.")
    result: dict[Lang, str] = Field({}, description="How it ended, in words.")

    def having(self, **changes: Any) -> Played:
        return self.model_copy(update=changes)


def begin(game: Game, night: Night) -> str:
    """A new game's name. One that was begun and never touched gives way to it."""
    now = _now()
    table = {"game": game.id, "options": night.options, "players": night.players, "mission": night.mission}
    with changing(home() / FOLDER / game.id):
        untouched = (name for name, each in kept_games(game)[0].items() if not (each.turns or each.ticks))
        name = next(untouched, f"{now:%Y-%m-%d}-{secrets.token_hex(3)}")
        _write(_file(game, name), Played.model_validate({"version": 1, "began": now, "changed": now, **table}))
    return name


def kept_games(game: Game) -> tuple[dict[str, Played], list[Text]]:
    """The latest first, and what is wrong with any file that is left out."""
    games, faults = {}, []
    for file in sorted((home() / FOLDER / game.id).glob("[!.]*.json")):
        try:
            games[file.stem] = read_played(game, file)
        except TutorError as error:
            faults.append(error.text)
    return dict(sorted(games.items(), key=lambda each: each[1].changed, reverse=True)), faults


def played_named(game: Game, name: str) -> Played:
    if not (file := _file(game, name)).exists():
        raise TutorError(say("table.gone"))
    return read_played(game, file)


def read_played(game: Game, file: Path) -> Played:
    try:
        if file.stat().st_size > MOST_BYTES:
            raise TutorError(say("table.too-large", most=MOST_BYTES // 1_000_000))
        played = Played.model_validate_json(decoded(file.read_bytes()))
        if played.game != game.id:
            raise TutorError(say("table.other-game", game=played.game))
        seat(game, len(played.players), played.options)
    except OSError as error:
        cause = system_cause(error)
    except ValidationError as error:
        cause = say("table.not-json") if error.errors()[0]["type"] == "json_invalid" else first_cause(error, Played)
    except TutorError as error:
        cause = error.text
    else:
        return played
    raise TutorError(say("table.unreadable", file=file.name, cause=cause))


def change(game: Game, name: str, changed: Callable[[Played], Played]) -> None:
    """Made to the game as it is stored at this moment, with no other tab writing meanwhile."""
    file = _file(game, name)
    with changing(file):
        _write(file, changed(played_named(game, name)).having(changed=_now()))


def discard(game: Game, name: str) -> None:
    remove(_file(game, name))


def _write(file: Path, played: Played) -> None:
    save(file, json.dumps(played.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False), overwrite=True)


def _file(game: Game, name: str) -> Path:
    if not re.fullmatch(r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]{0,99}", name):  # it may come from an address
        raise TutorError(say("table.gone"))
    return home() / FOLDER / game.id / f"{name}.json"


def _now() -> datetime:
    return datetime.now().astimezone()
