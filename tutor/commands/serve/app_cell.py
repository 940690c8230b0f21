"""The one cell that Voilà runs."""

import asyncio
import gc
import importlib

from tutor.base.text import Lang
from tutor.screens.app import App
from tutor.widgets.tutor_widget import TutorWidget


def whole_page(lang: Lang | None) -> TutorWidget:
    widget = TutorWidget(App(lang=lang))
    widget.whole_page = True
    asyncio.get_running_loop().call_later(0.1, _prepare)  # while the browser is starting Voilà's page
    return widget


def _prepare() -> None:
    importlib.import_module("tutor.screens.routes")
    # Frozen, the imported libraries are left out of garbage collection, which would pause a click for 0.1 s.
    gc.freeze()
