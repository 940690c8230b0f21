"""Serving a built site on loopback, for a look."""

from __future__ import annotations

import contextlib
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tutor.base.phrases import say
from tutor.base.text import Lang
from tutor.commands.serve.setups import HOST, free_port

PORT = 8867


class Files(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        """Windows may have other ideas about these, and a browser insists."""
        known = {".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}
        return known.get(Path(path).suffix) or super().guess_type(path)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Latest(Files):
    """Lets the browser keep nothing, or the next look would show this build again."""

    def do_GET(self) -> None:
        if self.path != "/offline.js":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        return self.end_headers()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


def preview(folder: Path, wanted: int | None, browser: bool, lang: Lang) -> None:
    port = free_port(PORT if wanted is None else wanted)
    if wanted and port != wanted:
        print(say("cli.port-busy", wanted=wanted, port=port)(lang))
    with ThreadingHTTPServer((HOST, port), partial(_Latest, directory=str(folder))) as server:
        address = f"http://{HOST}:{port}/"
        print(say("cli.serving", address=address)(lang), flush=True)
        if browser:
            webbrowser.open(address)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
