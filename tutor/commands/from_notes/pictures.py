"""The pictures that notes show, copied from beside them."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from PIL import Image, ImageOps

from tutor.base.errors import TutorError
from tutor.rules.pictures import MAX_BYTES, located

MAX_PIXELS = 40_000_000
_SIDES = (1400, 1000, 600)  # pixels, tried in turn
# Bounded, or a long line of unclosed marks would be read again from each of them.
_SHOWN = re.compile(
    r"""!\[\[(?P<wiki>[^\]|\n]{1,300})(?:\|(?P<label>[^\]\n]{0,1000}))?\]\]
    |!\[(?P<alt>[^\]\n]{0,1000})\]\(<?(?P<file>(?:[^()"<>\n]|\([^()\n]*\))+?)>?(?:\s{1,9}"(?P<title>[^"\n]*)")?\)
    |<img\s(?P<attributes>[^<>]*)>""",
    re.VERBOSE,
)

Entry = dict[str, str]


@dataclass
class Album:
    beside: Path
    files: dict[str, bytes] = field(default_factory=dict)  # by their place in the game's folder
    left_out: list[str] = field(default_factory=list)
    _places: dict[Path, str] = field(default_factory=dict)

    def parts(self, body: str, title: str) -> Iterator[tuple[str, Entry | None]]:
        """A rule has one picture, so a second starts a new part. One that cannot be copied stays as typed."""
        text, picture, at = "", None, 0
        for shown in _SHOWN.finditer(body):
            name, alt = _name_and_words(shown)
            start = body.rfind("\n", 0, shown.start()) + 1
            in_a_table = body[start : start + 1] == "|"
            if not (place := None if picture and in_a_table else self._copy(name)):
                self.left_out.append(name[:80])
                continue
            if picture:  # the line that leads up to it goes with it
                cut = max(at, start)
                yield (text + body[at:cut]).strip(), picture
                text, at = "", cut
            text, at = text + body[at : shown.start()], shown.end()
            picture = {"file": place, "alt": alt or title}
        yield (text + body[at:]).strip(), picture

    def _copy(self, name: str) -> str | None:
        try:
            file = located(self.beside, unquote(name).strip())
            if file not in self._places:
                content, suffix = _small(file)
                stem = "-".join(re.findall(r"[^\W_]+", PurePosixPath(unquote(name)).stem.lower()))[:40] or "picture"
                place = f"pictures/{stem}.{suffix}"
                place = f"pictures/{stem}_{len(self.files)}.{suffix}" if place in self.files else place
                self._places[file], self.files[place] = place, content
        except (TutorError, OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return None
        return self._places[file]


def _name_and_words(shown: re.Match[str]) -> tuple[str, str]:
    if shown["attributes"] is not None:
        given = {key.lower(): value for key, _, value in re.findall(r"""(\w+)=(["'])(.*?)\2""", shown["attributes"])}
        return given.get("src", ""), given.get("alt", "").strip()
    label = "" if re.fullmatch(r"[\dx]*", shown["label"] or "") else shown["label"]  # else it is a size
    return shown["wiki"] or shown["file"], " ".join(filter(None, [shown["alt"], shown["title"], label])).strip()


def _small(file: Path) -> tuple[bytes, str]:
    """Upright, within the limit, and without what a camera noted, such as where it was."""
    quiet = warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning)
    with quiet, Image.open(file, formats=("PNG", "JPEG", "GIF", "WEBP", "BMP")) as opened:
        opened.draft(None, (_SIDES[0], _SIDES[0]))  # a JPEG can be read at a fraction of its size
        if opened.width * opened.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        drawing, upright = opened.format not in ("JPEG", "MPO"), ImageOps.exif_transpose(opened)
    if upright.mode == "I;16":  # a scanner's greys, which converting would clip to white
        upright = upright.point(lambda grey: grey / 256)
    upright = upright.convert("RGBA")
    picture = Image.new("RGB", upright.size, "white")
    picture.paste(upright, mask=upright)
    for side in _SIDES:
        picture.thumbnail((side, side))
        for kind, suffix in [("PNG", "png")] * drawing + [("JPEG", "jpg")]:
            picture.save(saved := io.BytesIO(), kind, quality=80)
            if saved.tell() <= MAX_BYTES // 2:
                return saved.getvalue(), suffix
    return saved.getvalue(), suffix
