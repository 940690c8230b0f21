"""From the scraps of text on a page to passages: columns apart, lines joined, and broken words mended."""

from __future__ import annotations

import math
import re
import statistics
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.rules.search.language import is_korean, language

_SHORT, _LONG = 90, 420  # letters in a passage
_COLUMN_LINES, _COLUMN_WIDTH = 3, 12  # the least that makes a column and not a table; the width is in letter heights
_STEM = 6  # Korean syllables, at most
_WORD = re.compile(r"\w+(?:-\w+)*")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_SPACED_OUT = re.compile(r"(?=.*(?:\b[A-Z] ){4})(?: *[A-Z]{1,3}\b)+")  # R A N G E D  A T T A C K
_HYPHENS = "-\u00ad\u2010"


@dataclass(frozen=True)
class Scrap:
    text: str
    x: float
    y: float  # upwards
    size: float


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[str, ...]
    heading: bool
    margin: float = 0  # in letter heights: how far this one line stands above or below all else


def paragraphs_of(scraps: Sequence[Scrap]) -> list[Paragraph]:
    """`scraps` are in the order that the file draws them, which is nearly always that of reading."""
    lines = _lines(scraps)
    if not lines:
        return []
    usual = statistics.median(line.size for line in lines)
    drops = [one.y - other.y for one, other in pairwise(lines) if 0.8 * usual < one.y - other.y < 2.2 * usual]
    leading = statistics.median_low(drops) if drops else 1.2 * usual
    groups = [[lines[0]]]
    for last, line in pairwise(lines):
        drop = last.y - line.y
        # A sentence may run on at the top of the next column.
        runs_on = drop < 0 and line.x > last.x and not last.text.endswith((".", "!", "?", ":"))
        if abs(line.size - last.size) < 0.1 * usual and (0 <= drop < 1.25 * leading * line.size / usual or runs_on):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [
        Paragraph(tuple(line.text for line in group), group[0].size > 1.1 * usual, _margin(group, lines))
        for group in groups
    ]


def _lines(scraps: Sequence[Scrap]) -> list[Scrap]:
    """Some files draw a line of each column in turn."""
    columns, lines = _column_edges(scraps), list[Scrap]()
    for scrap in scraps:
        last = lines[-1] if lines else None
        if last and _on_one_line(last, scrap) and not (round(scrap.x) in columns and scrap.text.strip()):
            lines[-1] = replace(last, text=last.text + scrap.text)
        elif scrap.text.strip():
            lines.append(scrap)
    lines.sort(key=lambda line: sum(line.x > edge - 1 for edge in columns))
    return [replace(line, text=text) for line in lines if (text := _clean(line.text))]


def _margin(group: list[Scrap], lines: list[Scrap]) -> float:
    """What is level with it, as a page number is with a running head, is in the margin too."""
    line, *more = group
    rises = [] if more else [(other.y - line.y) / line.size for other in lines]
    rises = [rise for rise in rises if abs(rise) > 0.5]
    return 0 if more else max(min(rises, default=math.inf), -max(rises, default=0), 0)


def _on_one_line(one: Scrap, other: Scrap) -> bool:
    return abs(one.y - other.y) < 0.5 * one.size and other.x >= one.x


def _column_edges(scraps: Sequence[Scrap]) -> set[int]:
    """Where text starts again and again, far along a line that has begun."""
    edges, rows = Counter[int](), 0
    for last, scrap in pairwise(each for each in scraps if each.text.strip()):
        rows += not _on_one_line(last, scrap)
        if _on_one_line(last, scrap) and scrap.x - last.x > _COLUMN_WIDTH * scrap.size and len(last.text.split()) > 2:
            edges[round(scrap.x)] += 1
    return {x for x, count in edges.items() if count >= max(_COLUMN_LINES, rows / 5)}


def _clean(text: str) -> str:
    """Ligatures are spelt out, and the private letters of an icon font are dropped."""
    text = unicodedata.normalize("NFKC", text).rstrip()
    if _SPACED_OUT.fullmatch(text):
        text = re.sub(r"(?<! ) ", "", text)
    hyphen = "-" if text.endswith("\u00ad") else ""
    return " ".join("".join(each for each in text if each.isspace() or each.isprintable()).split()) + hyphen


def words_in(paragraphs: Sequence[Paragraph]) -> set[str]:
    """With the beginnings of Korean words, since their endings vary."""
    words = {word for each in paragraphs for line in each.lines for word in _WORD.findall(line.lower())}
    return words | {word[:end] for word in words if is_korean(word) for end in range(2, min(len(word), _STEM + 1))}


def passages_of(paragraphs: Sequence[Paragraph], words: set[str]) -> tuple[str, ...]:
    """A heading or a short line goes with what follows. `words` are those of the whole book."""
    passages, open_one = list[str](), False
    for paragraph in paragraphs:
        for piece in _pieces(_joined(paragraph.lines, words)):
            if open_one and not (paragraph.heading and passages[-1].endswith((".", "!", "?"))):
                passages[-1] += f"\n{piece}"
            else:
                passages.append(piece)
            open_one = paragraph.heading or len(passages[-1]) < _SHORT
            open_one &= len(passages[-1]) < _LONG
    return tuple(passages)


def _joined(lines: Sequence[str], words: set[str]) -> str:
    text = lines[0]
    for last, line in pairwise(lines):
        before, after = _WORD.findall(last.lower())[-1:], _WORD.findall(line.lower())[:1]
        if not (before and after):
            text += f" {line}"
        elif last[-1] in _HYPHENS and last[-2:-1].isalpha():
            # The hyphen stays in a word that the book also spells with one.
            kept = f"{before[0]}-{after[0]}" in words or not line[0].isalpha() or line[0].isupper() > last[-2].isupper()
            text = text + line if kept else text[:-1] + line
        else:
            mid_word = is_korean(last[-1]) and is_korean(line) and _is_one_word(before[0], after[0], words)
            text += line if mid_word else f" {line}"
    return text


def _is_one_word(before: str, after: str, words: set[str]) -> bool:
    """Korean breaks a line anywhere, with no hyphen. The rest of the book may show the word, or Ask may know it."""
    if before + after in words or before + after[0] in words:
        return True
    speech = language()
    (stems, *more) = speech.dictionary.cut((before + after)[-4 * _STEM :])
    return not more and stems[0] in speech.stems


def _pieces(text: str) -> Iterator[str]:
    """Whole sentences, as many as fit."""
    piece = ""
    for sentence in SENTENCE_END.split(text):
        for part in [sentence] if len(sentence) <= _LONG else textwrap.wrap(sentence, _LONG):
            if piece and len(piece) + len(part) > _LONG:
                yield piece
                piece = ""
            piece = f"{piece} {part}".lstrip()
    if piece:
        yield piece
