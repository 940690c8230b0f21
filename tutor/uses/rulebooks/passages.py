"""The passages of the owner's rulebooks that best fit a question."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Text
from tutor.engine.game import Game
from tutor.rules.search.bm25 import Field
from tutor.rules.search.language import chunks, is_korean, language
from tutor.uses.rulebooks.books import Book, books_of
from tutor.uses.rulebooks.layout import SENTENCE_END

_LONGEST_QUESTION = 600
_LEAST_FIT = 0.36  # of a question's weight, below which a passage is not shown
_RUNNER_UP = 0.55  # of the best score
_MINOR = 0.3  # what a word such as 'many' or 'when' weighs
_SATURATION = 1.2  # a book repeats its words more than a rule does
_LONGEST_HEADING = 40
_HINT = 0.4  # what a hint's word weighs beside the question's own
_LEADERS = re.compile(r"(?:[.·…] ?){5}")  # a table of contents names everything and says nothing


@dataclass(frozen=True)
class Passage:
    book: Book
    page: int  # its place in the PDF, from 1
    at: int  # among that page's passages
    score: float
    excerpt: str  # for a small space: its heading, and on from the sentence that fits best

    @property
    def text(self) -> str:
        return self.book.pages[self.page - 1].passages[self.at]

    @property
    def place(self) -> Text:
        """The book, and the page as it is printed."""
        return say("book.place", book=self.book.title, page=self.book.pages[self.page - 1].label)


def best_passages(game: Game, question: str, hints: Iterable[Text] = (), most: int = 3) -> list[Passage]:
    """At most one a page, best first. None if nothing fits.

    `hints`, such as the title and text of the rule that answers it, also find a book in the other language.
    """
    if not (books := books_of(game.id)):
        return []
    index, hints = _index(books), list(hints)
    asked = index.weights(question[:_LONGEST_QUESTION])
    hinted = [index.weights(" ".join(hint(lang) for hint in hints)) for lang in LANGUAGES]
    scores, fits = defaultdict[int, float](float), defaultdict[int, float](float)
    for weights in (asked, *hinted):
        whole, fit = sum(weights.values()), defaultdict[int, float](float)
        for term, weight in weights.items():
            for number, strength in index.terms.strengths(term).items():
                scores[number] += weight / whole * strength * (1 if weights is asked else _HINT)
                fit[number] += weight / whole
        fits.update({number: max(fits[number], share) for number, share in fit.items()})
    ranked = sorted((number for number in scores if fits[number] >= _LEAST_FIT), key=lambda number: -scores[number])
    found: dict[tuple[Book, int], Passage] = {}
    for number in ranked:
        if len(found) >= most or scores[number] < _RUNNER_UP * scores[ranked[0]]:
            break
        book, page, at = index.places[number]
        excerpt = _excerpt(book.pages[page - 1].passages[at], [asked, *hinted])
        found.setdefault((book, page), Passage(book, page, at, scores[number], excerpt))
    return list(found.values())


def _excerpt(text: str, wanted: list[dict[str, float]]) -> str:
    """The first of `wanted` decides, and the others break a tie."""
    heading = _heading(text)
    sentences = SENTENCE_END.split(text.removeprefix(heading).strip())
    titled = set(_terms_of_passage(heading))  # these hold for every sentence

    def fit(at: int) -> list[float]:
        terms = titled.union(_terms_of_passage(sentences[at]))
        return [sum(weight for term, weight in weights.items() if term in terms) for weights in wanted]

    start = max(range(len(sentences)), key=fit)
    return (heading and f"{heading.rstrip('.:')}: ") + "… " * bool(start) + " ".join(sentences[start:])


def _heading(text: str) -> str:
    first, heads, _ = text.partition("\n")
    return first if heads and len(first) < _LONGEST_HEADING else ""


class _Index:
    """BM25, over English stems and pairs of Korean syllables, which no particle or line break can hide."""

    def __init__(self, books: tuple[Book, ...]) -> None:
        self.places: list[tuple[Book, int, int]] = []
        texts: list[str] = []
        for book in books:
            for page, written in enumerate(book.pages, 1):
                for at, text in enumerate(written.passages):
                    if not _LEADERS.search(text):
                        self.places.append((book, page, at))
                        texts.append(text)
        self.terms = Field([[(1, _terms_of_passage(text))] for text in texts], _SATURATION)

    def weights(self, text: str) -> dict[str, float]:
        """By rarity. A word that the books lack counts against every passage, unless only its ending is new."""
        weights, rarest = dict[str, float](), math.log(1 + len(self.places) / 2)
        for word in chunks(text):
            terms, matters = _terms(word), _MINOR if _is_minor(word) else 1
            known = {term: len(self.terms.strengths(term)) for term in terms if term in self.terms}
            for term, count in known.items():
                weights[term] = matters * math.log(1 + len(self.places) / (count + 1)) / len(known)
            if terms and not known:
                weights[terms[0]] = matters * rarest
        return weights


@lru_cache(maxsize=4)
def _index(books: tuple[Book, ...]) -> _Index:
    return _Index(books)


def _terms_of_passage(text: str) -> list[str]:
    """A heading counts twice."""
    return [term for word in chunks(f"{_heading(text)} {text}") for term in _terms(word)]


@lru_cache(maxsize=50_000)
def _stems(word: str) -> tuple[str, ...]:
    speech = language()
    stems = [each[0] for each in speech.dictionary.cut(word)] if is_korean(word) else [speech.stem(word)]
    return tuple(stem for stem in stems if stem not in speech.filler)


@lru_cache(maxsize=50_000)
def _terms(word: str) -> tuple[str, ...]:
    """Its stems, and the meanings that they share with other words, in either language."""
    stems = _stems(word)
    meanings = [meaning for stem in stems for meaning in sorted(language().meanings.get((stem,), ()))]
    pairs = [word[at : at + 2] for at in range(len(word) - 1)] if stems and is_korean(word) else []
    return tuple(dict.fromkeys([*stems, *meanings, *pairs]))


def _is_minor(word: str) -> bool:
    return all(each.minor for each in language().words([(stem,) for stem in _stems(word)]))
