"""One of the user's maps: its file, which is saved at every change, and its photo."""

from __future__ import annotations

import contextlib
import hashlib
from pathlib import Path

from tutor.base.errors import DataError, TutorError, system_cause
from tutor.base.locking import changing
from tutor.base.paths import save
from tutor.base.phrases import say
from tutor.base.reader import content_of, dump, from_bytes, name_of
from tutor.engine.game import Game
from tutor.engine.map_files import map_files, maps_folder, read_map
from tutor.engine.photo_maps.borders import borders_of
from tutor.engine.photo_maps.tracing import SIDE, Tracing
from tutor.uses.saved_files import save_new
from tutor.uses.table.photo_maps.photo import MAX_STORED, Photo, bare_photo

MOST_UNDONE = 200


class OwnMap:
    def __init__(self, game: Game, file: Path) -> None:
        self.game, self.file, self.id = game, file, name_of(file)
        self._read()

    def _read(self) -> None:
        source = self._source()
        written = read_map(self.game, from_bytes(source, self.file))
        self.tracing, self.photo, self._seen = written.changed(), written.photo, source
        self.earlier: list[Tracing] = []
        self.later: list[Tracing] = []

    def _source(self) -> bytes:
        try:
            return content_of(self.file)
        except DataError:
            raise TutorError(say("photo.error.gone")) from None

    def catch_up(self) -> bool:
        """Whether another tab, or an editor, had changed it."""
        if changed := self._source() != self._seen:
            self._read()
        return changed

    def change(self, tracing: Tracing) -> None:
        if (before := self.tracing) != tracing:
            borders_of(tracing)  # one with too many would not open again
            self._write(tracing)
            self.earlier, self.later = [*self.earlier[1 - MOST_UNDONE :], before], []

    def undo(self) -> None:
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def _step(self, source: list[Tracing], sink: list[Tracing]) -> None:
        if source:
            before = self.tracing
            self._write(source[-1])
            source.pop()
            sink.append(before)

    def _write(self, tracing: Tracing) -> None:
        source = _as_yaml(self.game, tracing, self.photo)
        with changing(self.file):
            if self.catch_up():
                raise TutorError(say("photo.error.changed"))
            save(self.file, source, overwrite=True)
        self.tracing, self._seen = tracing, source

    @property
    def photo_file(self) -> Path | None:
        file = self.file.parent / self.photo
        return file if self.photo and file.is_file() and not file.is_symlink() else None

    def jpeg(self) -> bytes:
        """Empty if the photo has gone or is spoilt: the map works without it."""
        with contextlib.suppress(OSError, TutorError):
            if file := self.photo_file:
                with file.open("rb") as stream:
                    return bare_photo(stream.read(MAX_STORED + 1)).jpeg
        return b""

    def delete(self) -> None:
        """With its photo, unless another map was traced over the same one."""
        others = (file for file in map_files(self.game).values() if file != self.file)
        try:
            if self.photo_file and not any(self.photo.encode() in file.read_bytes() for file in others):
                self.photo_file.unlink()
            self.file.unlink(missing_ok=True)
        except OSError as error:
            raise TutorError(say("photo.error.kept", cause=system_cause(error))) from None


def from_photo(game: Game, name: str, photo: Photo) -> OwnMap:
    """A photo is named by its content, so that a map still finds it when an import has renamed the map."""
    file = maps_folder(game) / f"{hashlib.sha256(photo.jpeg).hexdigest()[:16]}.jpg"
    save(file, photo.jpeg, overwrite=True)
    scale = SIDE / max(photo.width, photo.height)
    return keep(game, Tracing(name=name, size=(round(photo.width * scale), round(photo.height * scale))), file.name)


def keep(game: Game, tracing: Tracing, photo: str = "") -> OwnMap:
    return OwnMap(game, save_new(maps_folder(game), tracing.name, _as_yaml(game, tracing, photo)))


def latest_first(game: Game) -> list[Path]:
    return sorted(map_files(game).values(), key=lambda file: file.stat().st_mtime_ns, reverse=True)


def _as_yaml(game: Game, tracing: Tracing, photo: str) -> bytes:
    written = tracing.written()
    if "areas" in written:
        written["areas"] = {int(number): area for number, area in written["areas"].items()}
    return dump({"version": 1, "game": game.id, **({"photo": photo} if photo else {})} | written).encode()
