"""The aid for printing: the largest type in which it fills no more than two pages of A4 or of Letter."""

from __future__ import annotations

import math
import unicodedata

import htpy as h

from tutor.learning.handout.content import Aid, Entry, Section

# In points, within paper.css's margins: A4's width and Letter's height, so that either paper will do.
_COLUMN_WIDTH, _COLUMN_HEIGHT, _COLUMNS = 252, 724, 4
_HEADER, _FOOTER = 62, 50
_SIZES = [size / 4 for size in range(44, 27, -1)]
_LINE, _GAP, _HEADING = 1.3, 0.36, 3.0  # in ems, as in the style sheets
_FULL = 0.93  # fonts differ, and an entry is never split between columns


def paper(aid: Aid) -> str:
    sections = [section for section in [*aid.overview(), *aid.reference()] if section.entries]
    size = next((size for size in _SIZES if _height(sections, size) <= _room()), _SIZES[-1])
    _trim(sections, size)
    return aid.page("paper", _sheet(aid, sections, size))


def _sheet(aid: Aid, sections: list[Section], size: float) -> h.Node:
    shown = [section.html(aid.lang) for section in sections]
    return [
        h.header[h.h1[aid.title], h.p[aid.subtitle]],
        h.main(style=f"font-size:{size}pt")[shown, h.footer[aid.footnote]],
    ]


def _trim(sections: list[Section], size: float) -> None:
    """What the smallest type cannot hold comes off the longest lists, which say so. House rules go last."""
    over = _height(sections, size) - _room()
    while over > 0:
        longest = max(sections, key=lambda each: (len(each.entries) > 1, each.look != "house", len(each.entries)))
        if len(longest.entries) == 1:
            longest = sections.pop()
            sections[-1:] = [_counting(last, longest.left_out + 1) for last in sections[-1:]]
            over = _height(sections, size) - _room()
            continue
        over -= _entry_height(longest.entries.pop(), size) - (0 if longest.left_out else 2 * _LINE * size)
        longest.left_out += 1


def _counting(section: Section, more: int) -> Section:
    section.left_out += more
    return section


def _room() -> float:
    return _FULL * (_COLUMNS * _COLUMN_HEIGHT - 2 * _HEADER - _FOOTER)


def _height(sections: list[Section], size: float) -> float:
    headings = sum(_HEADING + 2 * _LINE * bool(section.left_out) for section in sections) * size
    return headings + sum(_entry_height(entry, size) for section in sections for entry in section.entries)


def _entry_height(entry: Entry, size: float) -> float:
    words = f"{entry.lead}{entry.marks} {entry.text}"
    ems = sum(1 if unicodedata.east_asian_width(letter) == "W" else 0.49 for letter in words)
    # Lines break between words, which wastes about an em and a half of each.
    return (math.ceil(ems / (_COLUMN_WIDTH / size - 1.5)) * _LINE + _GAP) * size
