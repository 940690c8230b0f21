"""The whole tutor as one widget. It lives as long as its app, so nothing is rebuilt."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import htpy as h
import traitlets
from IPython.display import display, update_display
from markupsafe import Markup

import tutor.screens
from tutor.base.collector import collector_paused
from tutor.screens.app import App, Page
from tutor.screens.cell import CellApp
from tutor.web.phones.host import phones_for
from tutor.widgets.cells import close_with_its_cell
from tutor.widgets.differences import Differences
from tutor.widgets.saving import STILL, UNOPENED
from tutor.widgets.stills import screen_still

_OWN, _SCREENS = Path(__file__).parent, Path(tutor.screens.__file__).parent
_MODULES = [*_OWN.glob("front/*.js"), *_SCREENS.glob("front/*.js")]
_SHEETS = [*sorted(_SCREENS.glob("styles/*.css")), _OWN / "front" / "cell.css"]
# In place of JupyterLab's "model not found" for a widget whose kernel has gone: its picture, or else what to do.
_GONE = ".jp-Notebook:has(.tutor-still) .jp-OutputArea-output.jupyter-widgets:not(:has(*))"
_NO_ERROR = (
    ".jp-OutputArea-child:has(+ * .tutor-still) .jp-OutputArea-output:not(:has(*)){display:none}"
    f'{_GONE}{{font-size:0}}{_GONE}::after{{content:"{UNOPENED}";font-size:14px;font-style:italic}}'
)


@cache
def _plotly_js() -> bytes:
    from plotly.offline import get_plotlyjs

    return str(get_plotlyjs()).encode()


class TutorWidget(anywidget.AnyWidget):
    _esm = (_OWN / "front" / "loader.js").read_text("utf-8")
    _css = "\n".join(file.read_text("utf-8") for file in _SHEETS)
    _modules = traitlets.Dict(default_value={file.name: file.read_text("utf-8") for file in _MODULES}).tag(sync=True)

    whole_page = traitlets.Bool().tag(sync=True)  # it then keeps the page's address and history
    alone = traitlets.Bool().tag(sync=True)  # one board or comparison, with no top bar
    still = traitlets.Unicode().tag(sync=True)  # the class of its picture, which the live widget hides
    # A `Page`, field by field, so that only what has changed is sent.
    revision = traitlets.Int().tag(sync=True)
    bar = traitlets.Unicode().tag(sync=True)
    html = traitlets.Unicode().tag(sync=True)
    differences = traitlets.Any().tag(sync=True)  # in its place, for a whole page: it has one view, and is never saved
    aside = traitlets.Unicode().tag(sync=True)
    figures = traitlets.Dict().tag(sync=True)
    address = traitlets.Unicode().tag(sync=True)
    pushed = traitlets.Bool().tag(sync=True)
    visit = traitlets.Unicode().tag(sync=True)

    def __init__(self, app: App) -> None:
        self.app, self._still_shown = app, ""
        self._differences = Differences()
        app.phones = self._phones = None if isinstance(app, CellApp) else phones_for(app)
        super().__init__(**self._traits_of(app.page), alone=isinstance(app, CellApp), still=f"still-{app.visit.id}")
        app.on_page, app.on_download = self._paint, self._download
        self.on_msg(self._receive)
        close_with_its_cell(self)

    def close(self) -> None:
        if self._phones:
            self._phones.close()
        super().close()

    def __repr__(self) -> str:
        return "Tabletop Tutor"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options)
        return data | self._still(), metadata

    def _ipython_display_(self) -> None:
        """The picture is an output of its own, since JupyterLab never falls back from a widget to another form."""
        data, metadata = super()._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
        if not self.whole_page:
            self._send_still(display)

    def _still(self) -> dict[str, str]:
        content = h.style[Markup(_NO_ERROR)], h.p[h.i[UNOPENED]], screen_still(self.app.screen)
        return {"text/plain": UNOPENED, "text/html": str(h.div(class_=["tutor-still", self.still])[content])}

    def _send_still(self, send: Callable[..., object]) -> None:
        data = self._still()
        if send is display or data["text/html"] != self._still_shown:
            self._still_shown = data["text/html"]
            send(data, metadata={STILL: True}, raw=True, display_id=self.still)

    def _traits_of(self, page: Page) -> dict[str, Any]:
        return vars(page) | ({"bar": ""} if isinstance(self.app, CellApp) else {})

    def _paint(self, page: Page) -> None:
        traits = self._traits_of(page)
        if self.whole_page:
            traits |= {"html": "", "differences": self._differences.of(page.revision, page.html)}
        with self.hold_sync():
            for name, value in traits.items():
                setattr(self, name, value)
        # This waits for the kernel's sending thread, which would otherwise queue behind the work that follows.
        sys.stdout.flush()
        if self._still_shown:  # so that a saved notebook has the board as it was left
            self._send_still(update_display)

    def _download(self, name: str, content: str, media_type: str) -> None:
        self.send({"type": "download", "name": name, "content": content, "media": media_type})

    def _receive(self, _widget: Any, message: dict[str, Any], _buffers: Any) -> None:
        if message.get("type") == "plotly":
            # Sent on request, once a page: the home page need not wait for its 5 MB.
            self.send({"type": "plotly"}, [_plotly_js()])
            return
        if message.get("type") == "connect":
            self._differences = Differences()
        # Not while a file comes in, or slow work is finished: either may make much garbage.
        with collector_paused() if message.get("type") == "event" and not message.get("value") else nullcontext():
            (self._phones or self.app).receive(message)
