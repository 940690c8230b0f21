"""Tonight's table: entered once, and used by the plan, the presenter, the quiz, the cards and the companion."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from tutor.base.errors import DataError, Problem, UnknownName
from tutor.base.frozen import Id, Model
from tutor.base.locking import changing
from tutor.base.paths import home, remove, save, set_aside
from tutor.base.phrases import say
from tutor.base.reader import Document, content_of, dump, from_bytes
from tutor.base.text import Text, plain
from tutor.base.validation import Version, convert
from tutor.engine.game import Game, blame
from tutor.games import load
from tutor.rules.teaching_notes import Seating
from tutor.uses.saved_files import free_file, one_line, save_new
from tutor.uses.syllabus import seat, table_of

LONGEST_NAME = 24
LONGEST_MISSION = 200


class Player(Model):
    name: str = Field("", max_length=LONGEST_NAME)
    role: Id | None = Field(None, description="In a game that has roles.")


class Night(Model):
    """`nights/GAME.yaml` in the user's folder."""

    version: Version
    game: Id
    options: tuple[Id, ...] = ()
    players: tuple[Player, ...] = Field(min_length=1, description="In the order of their seats.")
    mission: str = Field("", max_length=LONGEST_MISSION, description="Tonight's goal, in the teacher's words.")
    away: tuple[Annotated[str, Field(max_length=LONGEST_NAME)], ...] = Field(
        (), description="The names of seats that were taken away. They come back with the seats."
    )

    @property
    def seating(self) -> Seating:
        return Seating(len(self.players), self.options)

    @property
    def names(self) -> list[Text]:
        """A seat that nobody has named goes by its number."""
        return [
            plain(player.name) if player.name else say("group.team", number=number)
            for number, player in enumerate(self.players, 1)
        ]

    def reseated(self, seating: Seating) -> Night:
        seats = [*self.players, *(Player(name=name, role=None) for name in (*self.away, *[""] * seating.players))]
        players, away = tuple(seats[: seating.players]), [each.name for each in seats[seating.players :]]
        while away and not away[-1]:
            away.pop()
        return self.model_copy(update={"players": players, "options": seating.options, "away": tuple(away)})

    def with_player(self, at: int, player: Player) -> Night:
        return self.model_copy(update={"players": (*self.players[:at], player, *self.players[at + 1 :])})

    def with_name(self, at: int, typed: str) -> Night:
        """Another tab may have taken the seat away."""
        if at >= len(self.players):
            return self
        return self.with_player(at, Player(name=one_line(typed, LONGEST_NAME), role=self.players[at].role))


def night_of(game: Game) -> Night:
    """The stored night, or else an unnamed table of about four. In a game with roles, every seat has one."""
    return stored_night(game) or _unnamed(game)


def stored_night(game: Game) -> Night | None:
    """None also for a file that cannot be used: `night_problems` says why."""
    return _stored(game)[0]


def night_problems(game: Game) -> list[Problem]:
    return list(_stored(game)[1])


def _stored(game: Game) -> tuple[Night | None, tuple[Problem, ...]]:
    file = _file(game)
    try:
        return _parsed(game, file, content_of(file)) if file.exists() else (None, ())
    except DataError as error:
        return None, error.problems


@lru_cache(maxsize=8)
def _parsed(game: Game, file: Path, content: bytes) -> tuple[Night, tuple[Problem, ...]]:
    """Several parts of each drawing ask for the night. Only its bytes tell surely whether it has changed."""
    document = from_bytes(content, file)
    return read_night(document, game), document.doubts


def read_night(document: Document, game: Game | None = None) -> Night:
    night = convert(document, Night)
    with blame(document, "game"):
        game = game or load(night.game)
        if night.game != game.id:
            raise UnknownName(night.game, [game.id])
    with blame(document, "players"):
        seat(game, len(night.players))
    with blame(document, "options"):
        seating = seat(game, len(night.players), night.options)
    roles = [role.id for role in game.about.roles]
    for at, player in enumerate(night.players):
        if player.role not in (None, *roles):
            raise DataError(document.problem(UnknownName(str(player.role), roles), "players", at, "role"))
    return _cast(game, night.model_copy(update={"options": seating.options}))


def change_night(game: Game, changed: Callable[[Night], Night]) -> None:
    """Made to the night as it is stored at this moment. A file that could not be used is kept beside the new one."""
    with changing(file := _file(game)):
        night = changed(night_of(game))
        seat(game, len(night.players), night.options)
        if file.is_file() and not stored_night(game):
            set_aside(file, free_file(file.parent, f"{game.id}-unreadable"))
        save(file, dump(_cast(game, night).model_dump(mode="json", exclude_defaults=True)), overwrite=True)


def reseat_night(game: Game, seating: Seating) -> None:
    change_night(game, lambda night: night.reseated(seating))


def imported_nights(game: Game) -> dict[Path, Night]:
    """Those that an import found a night in place for. They wait beside it, as `GAME-2.yaml` and so on."""
    found = {}
    for file in sorted(_file(game).parent.glob(f"{game.id}-[0-9]*.yaml")):
        with suppress(DataError):
            found[file] = _parsed(game, file, content_of(file))[0]
    return found


def use_imported(game: Game, file: Path) -> None:
    """Tonight's takes its place, so that choosing again goes back. Each is in some file at every moment."""
    with changing(file):
        if not (night := imported_nights(game).get(file)):
            return
        if stored_night(game):
            save_new(file.parent, game.id, content_of(_file(game)))
        change_night(game, lambda _own: night)
        remove(file)


def last_names(game: Game) -> list[str]:
    """By seat, those at the other game whose night was changed last, if this game can seat as many."""
    with suppress(DataError, OSError):
        others = (file for file in _file(game).parent.glob("*.yaml") if not file.stem.startswith(game.id))
        if file := max(others, key=lambda each: each.stat().st_mtime, default=None):
            names = [player.name for player in convert(from_bytes(content_of(file), file), Night).players]
            return names if any(names) and len(names) in game.about.players else []
    return []


def with_role(game: Game, night: Night, at: int, role: str) -> Night:
    """A role that only one can have changes hands."""
    players, single = list(night.players), table_of(game).single_roles
    given_up = players[at].role
    if role in single:
        heirs = [other for other, player in enumerate(players) if player.role == role]
    else:
        heirs = [(at + 1) % len(players)] if given_up in single else []
    for other in heirs:
        players[other] = Player(name=players[other].name, role=given_up)
    players[at] = Player(name=players[at].name, role=role)
    return night.model_copy(update={"players": tuple(players)})


def _cast(game: Game, night: Night) -> Night:
    """A role for one that nobody has goes to the last seat that can take it. The rest get the first other role."""
    single, roles = table_of(game).single_roles, [player.role for player in night.players]
    for role in (role for role in single if role not in roles):
        if free := [at for at, held in enumerate(roles) if held not in single]:
            roles[free[-1]] = role
    usual = next((role.id for role in game.about.roles if role.id not in single), None)
    players = tuple(Player(name=each.name, role=role or usual) for each, role in zip(night.players, roles, strict=True))
    return night.model_copy(update={"players": players})


def _unnamed(game: Game) -> Night:
    players = min(game.about.players, key=lambda count: abs(count - 4))
    return _cast(game, Night.model_validate({"version": 1, "game": game.id, "players": [{}] * players}))


def _file(game: Game) -> Path:
    return home() / "nights" / f"{game.id}.yaml"
