"""Where the shipped files and the user's own files are, and safe writing."""

import contextlib
import os
import time
from pathlib import Path

import platformdirs

from tutor.base.errors import TutorError, system_cause
from tutor.base.text import Text

_PACKAGE = Path(__file__).resolve().parent.parent
_DRAFT = ".saving-"
_LONGEST_SAVE = 3600  # seconds


def shipped(name: str) -> Path:
    """`data` or `notebooks`: inside the installed package, or else beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def home() -> Path:
    """The folder of the user's own files. It may not exist yet."""
    chosen = os.environ.get("TUTOR_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("tabletop-tutor", appauthor=False)


def shared(*parts: str) -> list[Path]:
    """That place in a teacher's or a club's read-only folder, which is laid out like `home`. Empty if there is none."""
    chosen = os.environ.get("TUTOR_SHARED")
    return [Path(chosen).expanduser().joinpath(*parts)] if chosen else []


def head_of(path: Path, most: int) -> bytes:
    """No more of a file than shows that it is past `most` bytes."""
    with path.open("rb") as stream:
        return stream.read(min(os.fstat(stream.fileno()).st_size or most, most) + 1)


def save(path: Path, content: str | bytes, *, overwrite: bool = False) -> None:
    """Write the whole file or nothing."""
    try:
        if path.exists() and not overwrite:
            raise TutorError(Text(f"{path} already exists.", f"{path} 파일이 이미 있습니다."))
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_drafts(path.parent)
        # Not from tempfile, whose files only their owner can read: a handout is for passing on.
        draft = path.with_name(f"{_DRAFT}{os.urandom(8).hex()}")
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_save(path, system_cause(error)) from None


def _clear_drafts(folder: Path) -> None:
    """A process that was killed leaves its draft, which may be most of a rulebook, where nobody would look."""
    with contextlib.suppress(OSError):
        for draft in (folder / name for name in os.listdir(folder) if name.startswith(_DRAFT)):  # noqa: PTH208  (speed)
            if time.time() - draft.stat().st_mtime > _LONGEST_SAVE:
                draft.unlink()


def remove(*paths: Path) -> None:
    """One that has gone already is no fault."""
    try:
        for path in paths:
            path.unlink(missing_ok=True)
    except OSError as error:
        values = (("path", str(error.filename)), ("cause", system_cause(error)))
        raise TutorError(
            Text("Cannot delete {path}: {cause}.", "{path} 파일을 삭제할 수 없습니다: {cause}", values)
        ) from None


def set_aside(path: Path, aside: Path) -> None:
    """For a file that cannot be used, and so may be too large or too private to copy."""
    try:
        path.rename(aside)
    except OSError as error:
        raise cannot_save(aside, system_cause(error)) from None


def cannot_save(path: Path, cause: Text) -> TutorError:
    values = (("path", str(path)), ("cause", cause))
    return TutorError(Text("Cannot save {path}: {cause}.", "{path} 파일을 저장할 수 없습니다: {cause}", values))
