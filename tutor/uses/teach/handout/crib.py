"""The teacher's crib: the largest type in which it fills one page of A4 or of Letter."""

from __future__ import annotations

import math
import unicodedata

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import joined
from tutor.lessons.card_notes import read_cards
from tutor.uses.teach.handout.content import Aid, Entry, Section
from tutor.uses.teach.plan import Plan

# In points, within the page's margins: A4's width and Letter's height, so that either paper will do.
_COLUMN_WIDTH, _COLUMN_HEIGHT = 261, 735
_HEADER, _FOOTER = 36, 50
_SIZES = [size / 4 for size in range(44, 31, -1)]
_LINE, _GAP, _HEADING, _PICTOGRAM = 1.3, 0.25, 3.0, 1.12  # in ems, as in the style sheets
_ROOM = 2 * (_COLUMN_HEIGHT - _HEADER) - _FOOTER


def crib(aid: Aid, plan: Plan) -> h.Element:
    lang, syllabus = aid.lang, aid.syllabus
    titles = dict.fromkeys(slide.point.title(lang) for slide in plan.slides)
    order = aid.section(say("crib.order"), [Entry("", " → ".join(titles))] if titles else [])
    options = [
        aid.section(each.title, (aid.line(rule) for rule in plan.rules if rule.option == each.id))
        for each in syllabus.game.about.options
    ]
    missed = syllabus.cited(name for phase in syllabus.phases for name in phase.missed)
    missed = missed or [rule for rule in syllabus.rules.values() if rule.mistake or rule.id in syllabus.core]
    # What the cards or another section say already.
    carded = syllabus.cited(
        name for card in read_cards(plan.game).values() for _, line in card.lines() for name in line.rules
    )
    said = [rule for rule in missed if rule.id in plan.order and not rule.option and rule not in carded]
    missing = aid.section(say("handout.missed"), map(aid.line, dict.fromkeys(said)), "missed")
    later = aid.section(
        say("crib.later"),
        (
            Entry(say("crib.moment", moment=moment)(lang), joined(rule.title for rule in rules)(lang))
            for moment, rules in plan.moments.items()
        ),
    )
    house, set_up = aid.house_rules(), aid.set_up()
    sections = [house, set_up, order, *options, missing, later]
    size = next((size for size in _SIZES if _height(aid, sections, size) <= _ROOM), _SIZES[-1])
    left_out = _trim(aid, [[missing, later], options, [order], [set_up], [house]], size)
    rest = h.b[say("handout.left-out", count=left_out)(lang), " "] if left_out else None
    return h.div(".crib")[
        h.header[h.h1[joined([aid.title, say("crib.title")])(lang)], h.p[aid.subtitle]],
        h.main(style=f"font-size:{size}pt")[[section.html(aid) for section in sections], h.footer[rest, aid.footnote]],
    ]


def _trim(aid: Aid, tiers: list[list[Section]], size: float) -> int:
    """Takes what the smallest type cannot hold off the longest lists, a tier at a time. Returns how much."""
    over, count = _height(aid, [section for tier in tiers for section in tier], size) - _ROOM, 0
    for sections in tiers:
        while over > 0 and any(section.entries for section in sections):
            longest = max(reversed(sections), key=lambda section: len(section.entries))
            over -= _entry_height(aid, longest.entries.pop(), size) + (0 if longest.entries else _HEADING * size)
            count += 1
    return count


def _height(aid: Aid, sections: list[Section], size: float) -> float:
    headings = _HEADING * size * sum(bool(section.entries) for section in sections)
    return headings + sum(_entry_height(aid, entry, size) for section in sections for entry in section.entries)


def _entry_height(aid: Aid, entry: Entry, size: float) -> float:
    words = f"{entry.lead}{entry.marks} {entry.text}"
    ems = sum(1 if unicodedata.east_asian_width(letter) == "W" else 0.49 for letter in words)
    ems += _PICTOGRAM * sum(bool(name) for name, _ in aid.syllabus.game.pictograms.split(entry.text))
    # Lines break between words, which wastes about an em and a half of each.
    return (math.ceil(ems / (_COLUMN_WIDTH / size - 1.5)) * _LINE + _GAP) * size
