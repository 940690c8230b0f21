"""Taking turns at the user's folder. Each tab is a process, and none may write between another's read and write."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from tutor.base.errors import system_cause
from tutor.base.paths import cannot_save, home
from tutor.base.text import Text

PATIENCE = 5.0  # seconds to wait for another writer
_BUSY = Text("another tab is still saving. Try again", "다른 탭에서 저장하는 중입니다. 다시 해 보세요.")


@contextlib.contextmanager
def changing(file: Path) -> Iterator[None]:
    """Read `file` and save it inside this. One lock serves the whole folder and may be nested, so none can deadlock."""
    from filelock import FileLock, Timeout  # it brings asyncio, which is slow to import

    with contextlib.ExitStack() as held:
        try:
            home().mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(home() / ".lock", is_singleton=True).acquire(PATIENCE))
        except Timeout:
            raise cannot_save(file, _BUSY) from None
        except OSError as error:
            raise cannot_save(file, system_cause(error)) from None
        yield
