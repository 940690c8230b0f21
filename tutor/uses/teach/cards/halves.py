"""Sharing a card out over half pages. Lengths are in Latin letters, since no browser is at hand to measure."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from tutor.base.phrases import say
from tutor.base.text import Lang, Text, joined, plain
from tutor.uses.teach.cards.content import Card, Entry

MOST_WORDS = 299
_FEW_LETTERS, _MOST_LETTERS = 330, 680  # what the front holds beside its fixed parts: in large type, and at most
_ROW = 150  # a row of the table that is any longer counts as a note does
_BREAK = 60  # what a new line wastes
_BACK_LINE, _BACK_LINES, _BACK_WORDS = 115, 20, 235  # beside its headings and footnotes


def halves_of(card: Card, lang: Lang, words: Callable[[Card], int]) -> list[Card]:
    """The front, and any backs. `words` counts those of a front as it is drawn."""

    def fits(front: Card) -> bool:
        return _letters(front, lang) <= _MOST_LETTERS and words(front) <= MOST_WORDS

    if fits(card):
        return [card]
    bare, corrections = replace(card, remember=[], house_rules=[], continues=True), list[Entry]()
    whole, by_length = bare, [entry for entry, _ in sorted(_growths(card, lang), key=lambda each: -each[1])]
    while not fits(bare) and len(corrections) < len(by_length):
        bare, corrections = _without(whole, by_length[: len(corrections) + 1])
    fronts = (replace(bare, remember=card.remember[:count]) for count in range(len(card.remember), 0, -1))
    front = next(filter(fits, fronts), bare)
    rest = {
        "corrections": corrections,
        "remember": card.remember[len(front.remember) :],
        "house_rules": card.house_rules,
    }
    halves = [front, *_backs(replace(bare, goal=None, turn=[], costs=[], caption=None), rest, lang)]
    return [*halves[:-1], replace(halves[-1], continues=False)]


def is_crowded(card: Card, lang: Lang) -> bool:
    return bool(card.corrections or _growths(card, lang)) or _letters(card, lang) > _FEW_LETTERS


def _width(lang: Lang, *texts: Text | None) -> int:
    """A Korean letter is twice as wide."""
    said = [text(lang) for text in texts if text]
    return sum(len(each.encode("cp949", "replace")) + _BREAK * each.count("\n") for each in said)


def _letters(card: Card, lang: Lang) -> float:
    """Of the parts that vary. Each entry wastes part of a line."""
    notes = sum(_width(lang, each.lead, each.text) + 25 for each in (*card.remember, *card.house_rules))
    heading = _width(lang, card.goal and (card.goal.ours or card.goal.text), joined(card.players)) * 2 // 3
    rows = sum(max(_width(lang, each.text) - _ROW, 0) for each in card.costs if not each.ours)
    return notes + heading + rows + 80 * bool(card.house_rules) + sum(growth for _, growth in _growths(card, lang))


def _growths(card: Card, lang: Lang) -> list[tuple[Entry, float]]:
    """The room that each correction takes beyond the card's own words. One step of the flow makes them all taller."""
    lines = [(each, 1.5) for each in (card.goal, *card.costs, card.caption)]
    lines += [(each, max(len(card.turn), 1.5)) for each in card.turn]
    return [
        (each, weight * max(_width(lang, each.text) - min(_width(lang, each.ours), _ROW) + 20, 0))
        for each, weight in lines
        if each and each.ours
    ]


def _without(card: Card, moved: list[Entry]) -> tuple[Card, list[Entry]]:
    """With a number in place of each of these corrections; and the corrections, under their numbers."""
    corrections = list[Entry]()

    def line(entry: Entry) -> Entry:
        if not any(entry is each for each in moved):
            return entry
        number = len(corrections) + 1
        corrections.append(entry._replace(lead=joined(filter(None, (f"{number}.", entry.lead)), " ")))
        return Entry(entry.lead, say("cards.corrected", number=number))

    goal, turn, costs = card.goal and line(card.goal), list(map(line, card.turn)), list(map(line, card.costs))
    return replace(card, goal=goal, turn=turn, costs=costs, caption=card.caption and line(card.caption)), corrections


def _backs(empty: Card, rest: dict[str, list[Entry]], lang: Lang) -> list[Card]:
    backs, lines, words = list[Card](), math.inf, 0
    for part, entry in ((part, piece) for part, all_ in rest.items() for each in all_ for piece in _cut(each, lang)):
        more_lines, more_words = _size(entry, lang)
        if lines + more_lines > _BACK_LINES or words + more_words > _BACK_WORDS:
            backs, lines, words = [*backs, empty], 0, 0
        backs[-1] = replace(backs[-1], **{part: [*getattr(backs[-1], part), entry]})  # type: ignore[arg-type]
        lines, words = lines + more_lines, words + more_words
    return backs


def _size(entry: Entry, lang: Lang) -> tuple[float, int]:
    """In lines and words, across a whole back."""
    said = joined(filter(None, (entry.lead, entry.text)), " ")(lang)
    lines = sum(math.ceil(_width(lang, plain(line)) / _BACK_LINE) or 0.5 for line in said.split("\n"))
    return lines + 0.2, len(said.split())


def _cut(entry: Entry, lang: Lang) -> Iterator[Entry]:
    """Between words, where it is too long for one back."""
    taken = ""
    for word in re.findall(r"\s*\S{1,100}", entry.text(lang)):
        lines, words = _size(entry._replace(text=plain(taken + word)), lang)
        if taken and (lines > _BACK_LINES or words > _BACK_WORDS):
            yield entry._replace(text=plain(taken))
            taken, word = "", word.lstrip()
        taken += word
    yield entry._replace(text=plain(taken))
