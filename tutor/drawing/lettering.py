"""Measuring and wrapping words. The browser's font is unknown here, so widths are close estimates."""

import html
import unicodedata
from functools import lru_cache

LINE_HEIGHT = 1.3


@lru_cache(maxsize=4096)
def width_of(words: str, size: float, bold: bool = False) -> float:
    return max(sum(map(_ems, line)) for line in words.split("\n")) * size * (1.06 if bold else 1)


@lru_cache(maxsize=1024)
def wrapped(words: str, size: float, width: float | None, bold: bool = False) -> str:
    if width is None:
        return words
    lines: list[str] = []
    for paragraph in words.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", size, bold) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}".lstrip()
        lines.append(line)
    return "\n".join(lines)


def markup(words: str) -> str:
    """Plotly reads labels as HTML, and templates in `%{}`. What a user typed must stay text."""
    return html.escape(words, quote=False).replace("%{", "%\u200b{").replace("$", "&#36;").replace("\n", "<br>")


@lru_cache(maxsize=2048)
def _ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 0.93
    if letter in " .,:;'’!|()·iljI":
        return 0.28
    if letter in "ftr-":
        return 0.38
    if letter in "mwMW" or ord(letter) > 0x2190:
        return 0.88
    return 0.64 if letter.isupper() else 0.57
