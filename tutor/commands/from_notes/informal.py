"""What stands for a heading in notes that have none of Markdown's: a bold or short line, or a point of a list."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

_MARKED, _PLAIN = 8, 9  # their levels, which are below Markdown's
_LONGEST_TITLE, _NAME_WORDS = 48, 5
RULED = re.compile(r"^ {0,3}([-*_=])( ?\1){2,}$", re.MULTILINE)
_MARKED_HEADING = re.compile(
    r"\*\*([^*]{1,40})\*\*:?|__([^_]{1,40})__:?|[■□◆◇▶▣◎][ ]*(.{1,40})|【(.{1,40})】|\[([^\]]{2,40})\]"
    r"|(\w[^■□]{0,30}\([■□]+\))"
)
_PLAIN_HEADING = re.compile(r"[^\W\d_a-z][\w /&'’()-]{0,29}(?<![다요음함됨임]):?")
# The kinds of point, from the outermost in.
_POINTS = [re.compile(each) for each in (r"(?=\d+\.(\d+\.?)* )", r"(?=\d+\) )", r"(?=\*\*[^*]+\*\*)", r"[-*+] +")]
_LEAD = re.compile(r"(?:[\d.)]+ )?(?:\*\*[^*]{1,40}\*\*|[^:*.]{1,30}(?=: ))")
_MARKS = re.compile(r"^(?:_+ ?|\. )(?=\S)", re.MULTILINE)
_BAR = re.compile(r" ?={4,} ?")

Found = tuple[int, int, int, str]  # a heading's first line, the line after it, its level and its words


@dataclass(frozen=True)
class Point:
    title: str  # empty for points that have nothing under them, which stay together
    lead: str  # its own line, if that says more than the title
    rest: str


def unpasted(text: str) -> str:
    """Text from a forum has lost its blank lines, indents with `_` or `.`, and rules its headings off with `====`."""
    if len(_MARKS.findall(text)) < max(10, text.count("\n") / 3):
        return text
    text = _MARKS.sub(lambda marks: "   " * len(marks[0].rstrip()), text)
    text = re.sub(r"(?<=\S) (?=\d{1,2}\.(?:\d\.)? \S)|(?<=[.)]) (?=- )", "\n", text)
    return "\n".join(map(_unbarred, text.split("\n")))


def _unbarred(line: str) -> str:
    """The few words before a bar are a heading."""
    *barred, last = _BAR.split(line)
    parts: list[str] = []
    for part in barred:
        *said, tail = re.split(r"(?<=[.!?]) ", part)
        named = 0 < len(tail.split()) <= 8 and tail[0] != " " and tail[-1] not in ".!?"
        parts += [" ".join(said), f"**{tail}**"] if named else [part]
    return "\n\n".join([*parts, last])


def informal_headings(text: str, *, plain_too: bool) -> Iterator[Found]:
    """Lines in bold or after a sign, and perhaps short ones with no full stop. Of two in a row, the first leads."""
    filled = [(at, line) for at, line in enumerate(text.split("\n")) if line and not RULED.match(line)]
    lines = []
    for (at, line), (_, following) in pairwise(filled):
        if marked := _MARKED_HEADING.fullmatch(line):
            lines.append((_MARKED, at, marked[marked.lastindex or 0].strip(" :") or line))
        else:
            lines.append((_PLAIN * (plain_too and _is_title(line) and not following[0].islower()), at, line))
    for level, group in groupby(lines, key=lambda each: each[0]):
        run = [(at, words.rstrip(":")) for _, at, words in group] if level else []
        run = run[:1] if level == _PLAIN and run[2:] else run  # more short lines in a row are a list
        for nth, (at, words) in enumerate(run, 1):
            yield at, at + 1, level - (nth < len(run)), words


def _is_title(line: str) -> bool:
    return bool(_PLAIN_HEADING.fullmatch(line)) and len(line.split()) <= 4 and not re.search(r"([다요]\)|참조)$", line)


def points_of(text: str) -> tuple[str, list[Point]]:
    """What comes before a list, and its outermost points, if they have names or text under them."""
    lines = text.split("\n")
    for kind in _POINTS:
        starts = [at for at, line in enumerate(lines) if kind.match(line)]
        spans = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
        points = [_point(kind.sub("", first, 1), rest) for first, *rest in spans]
        # One is enough if what is under it is indented: else that may just be what follows the list.
        if sum(bool(each.title) for each in points) > 1 or any(_has_indented(span) for span in spans):
            return "\n".join(lines[: starts[0]]), list(_gathered(points, spans))
    return text, []


def _has_indented(span: list[str]) -> bool:
    return next(filter(None, span[1:]), "").startswith(" ")


def _point(line: str, under: list[str]) -> Point:
    rest = _dedented(under)
    named = _LEAD.match(line)
    if not (named or rest):
        return Point("", line, "")
    title = (named[0] if named else line).replace("**", "").strip(" :") or line
    whole = title == line.replace("**", "").strip(" :")
    if whole and len(title.split()) <= _NAME_WORDS and len(title) <= _LONGEST_TITLE:
        return Point(title.rstrip(".,") or title, "", rest)
    return Point(title_from(title), line, rest)


def title_from(words: str) -> str:
    line = words.partition("\n")[0].replace("**", "").lstrip("-*+ ")
    short = textwrap.shorten(line, _LONGEST_TITLE, placeholder="…").rstrip(".,")
    return short if short.strip("…") else words[:_LONGEST_TITLE]


def _dedented(lines: list[str]) -> str:
    indent = next((len(line) - len(line.lstrip()) for line in lines if line), 0)
    return "\n".join(line[min(indent, len(line) - len(line.lstrip())) :] for line in lines).strip("\n")


def _gathered(points: list[Point], spans: list[list[str]]) -> Iterator[Point]:
    for titled, group in groupby(zip(points, spans, strict=True), key=lambda each: bool(each[0].title)):
        if titled:
            yield from (point for point, _ in group)
        else:
            yield Point("", "\n".join(line for _, span in group for line in span), "")
