"""What a browser has before Python is up: the first paint, and what puts the site on a home screen."""

from __future__ import annotations

import json
import math
import struct
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Text
from tutor.games import game_at, load, shipped_ids
from tutor.screens.kit.addresses import address_of

TITLE = "Tabletop Tutor"
_DARK, _AMBER = "#1f2430", "#f2b134"
_ICON_SIZES = (192, 512)
_TO_START = ("pyodide.asm.wasm", "python_stdlib.zip", "libraries.bin", "tutor.bin")
# Python needs WebAssembly and eval; plotly sets styles. Nothing may come from another host.
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:"
    "; object-src blob:; frame-src blob:"  # a rulebook's page, in the browser's own viewer
)


def start_page(build: str, sizes: Mapping[str, int], added: Mapping[str, Path]) -> str:
    own = [file.parent for place, file in added.items() if place.count("/") == 2 and file.stem.lower() == "game"]
    games = [*map(load, shipped_ids()), *map(game_at, own)]
    tiles = [
        h.a(".tile", href="#" + address_of(game.id, "learn"))[
            h.b[_both(game.title)], game.about.blurb and h.span[_both(game.about.blurb)]
        ]
        for game in games
    ]
    modules = [name for name in sizes if name.startswith("screens/")]
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="theme-color", content=_DARK),
        h.title[TITLE],
        h.script(type="module", src=f"{build}/web/site/front/start.js"),
        h.link(rel="stylesheet", href=f"{build}/styles.css"),
        [h.link(rel="modulepreload", href=f"{build}/{name}") for name in modules],
        h.link(rel="manifest", href="manifest.json"),
        [h.link(rel=kind, href=f"{build}/icon-192.png") for kind in ("icon", "apple-touch-icon")],
    ]
    starting = h.div("#starting")[
        h.h1[TITLE],
        h.main[
            h.label[h.span[_both(say("site.loading"))], h.progress(max=sum(sizes[name] for name in _TO_START))],
            h.p("#failed", hidden=True, role="alert")[
                h.span("#not-started")[_both(say("site.not-started"))],
                h.span("#stopped")[_both(say("site.stopped"))],
                h.button[_both(say("site.again"))],
                h.small,
            ],
            h.noscript[_both(say("site.no-script"))],
            h.h2[_both(say("home.pick"))],
            tiles,
            h.a(href=f"{build}/licences.txt")[_both(say("site.licences"))],
        ],
    ]
    return f"{h.html(lang='en')[head, h.body[starting]]}\n"


def manifest(build: str) -> str:
    pictures = [
        {"src": f"{build}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    look = {"display": "standalone", "background_color": _DARK, "theme_color": _DARK, "icons": pictures}
    return json.dumps({"name": TITLE, "short_name": "Tutor", "start_url": ".", "scope": ".", **look})


def icons() -> Iterator[tuple[str, bytes]]:
    for size in _ICON_SIZES:
        yield f"icon-{size}.png", _die(size)


def _both(words: Text) -> h.Node:
    """The style sheet hides one."""
    return [h.span(lang=lang)[words(lang)] for lang in LANGUAGES]


def _die(size: int) -> bytes:
    """An amber die that shows three. Home screens want a PNG."""

    def amber(column: int, row: int) -> int:
        x, y = (column + 0.5) / size - 0.5, (row + 0.5) / size - 0.5
        outside = math.hypot(max(abs(x) - 0.2, 0), max(abs(y) - 0.2, 0)) - 0.09
        in_a_pip = max(0.055 - math.hypot(x - at, y + at) for at in (-0.145, 0, 0.145))
        return round(15 * min(max(0.5 - max(outside, in_a_pip) * size, 0), 1))

    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    ends = list(zip(bytes.fromhex(_DARK[1:]), bytes.fromhex(_AMBER[1:]), strict=True))
    shades = bytes(dark + (light - dark) * step // 15 for step in range(16) for dark, light in ends)
    rows = b"".join(bytes([0, *(amber(column, row) for column in range(size))]) for row in range(size))
    parts = {b"IHDR": struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0), b"PLTE": shades, b"IDAT": zlib.compress(rows)}
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in (*parts.items(), (b"IEND", b"")))
