"""Which entries answer a question, and in what order: BM25 over words and meanings, with a bonus for phrases."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from tutor.rules.model import Rule, Ruling
from tutor.rules.rulebook import Rulebook
from tutor.rules.search.index import KEYWORD, TEXT, Index, Passage, index_of
from tutor.rules.search.language import Word, language
from tutor.rules.text import Text

EXACT = 0.3  # the share of a word's score that a synonym cannot earn
MINOR = 0.5  # the weight of words such as "when" and "two"
PHRASE = 0.4  # for a title or keyword that the question repeats
NEARBY = 0.15  # for two of the question's words close together in a sentence
LINKED = 0.1  # of the score of a ruling's best rule, or of a rule's best ruling
NAMED = 1.5  # for a game that the question names
SHORTLIST = 25
TAIL = 0.5  # a hit with less than this share of the best score is left out

# What the best entry must score: a share of the weight of the words that the game uses, and more for each other word.
ENOUGH = 0.22
ABSENT, STRANGE = 0.15, 0.5  # an everyday word, and one that is not known at all


@dataclass(frozen=True)
class Hit:
    book: Rulebook
    entry: Rule | Ruling
    score: float

    @property
    def title(self) -> Text:
        return self.entry.title if isinstance(self.entry, Rule) else self.entry.question


@dataclass(frozen=True)
class _Clue:
    """One word of a question."""

    word: Word
    weight: float
    scores: dict[int, float]  # by entry


def search(question: str, books: Iterable[Rulebook], limit: int = 5) -> list[Hit]:
    """The best first, and none if nothing fits."""
    hits = sorted((hit for book in books for hit in _hits(question, book)), key=lambda hit: -hit.score)
    return [hit for hit in hits[:limit] if hit.score >= TAIL * hits[0].score]


def _hits(question: str, book: Rulebook) -> Iterator[Hit]:
    index = index_of(book)
    words = list(dict.fromkeys(index.speller.words(question)))
    stems = {word.stems[0] for word in words}
    name = set().union(*(name for name in index.names if name <= stems))
    clues = [_clue(index, word) for word in words if word.stems[0] not in name]
    scores: dict[int, float] = {}
    for clue in clues:
        for number, score in clue.scores.items():
            scores[number] = scores.get(number, 0) + score
    shortlist = sorted(scores, key=lambda number: -scores[number])[:SHORTLIST]
    for number in shortlist:
        scores[number] += _phrase_bonus(index.passages[number], clues)
    needed = sum(clue.weight * (ENOUGH if clue.scores else 1) for clue in clues)
    subjects = {number for clue in clues if not clue.word.minor for number in clue.scores}
    shortlist = [number for number in shortlist if number in subjects]
    if any(scores[number] >= needed for number in shortlist):
        understood = sum(bool(clue.scores) for clue in clues) / len(clues)
        for number in shortlist:
            support = LINKED * max((scores.get(other, 0) for other in index.linked.get(number, ())), default=0)
            yield Hit(book, index.entries[number], (scores[number] + support) * understood * (NAMED if name else 1))


def _clue(index: Index, word: Word) -> _Clue:
    scale = MINOR if word.minor else 1
    scores: dict[int, float] = {}
    for share, terms in ((EXACT, word.stems), (1 - EXACT, word.meanings)):
        best: dict[int, float] = {}
        for term in terms:
            rarity = index.rarity(term)
            for number, strength in index.strength.get(term, {}).items():
                best[number] = max(best.get(number, 0), rarity * strength)
        for number, score in best.items():
            scores[number] = scores.get(number, 0) + scale * share * score
    if scores:
        return _Clue(word, scale * min(index.rarity(term) for term in word.meanings if term in index.strength), scores)
    return _Clue(word, scale * (ABSENT if word.stems[0] in language().stems else STRANGE), scores)


def _phrase_bonus(passages: list[Passage], clues: list[_Clue]) -> float:
    phrase = 0.0
    pairs: dict[tuple[int, int], float] = {}
    for passage in passages:
        if passage.weight < TEXT:
            continue
        found = [
            (place, at)
            for place, word in enumerate(passage.words)
            for at, clue in enumerate(clues)
            if not word.meanings.isdisjoint(clue.word.meanings)
        ]
        if found and passage.weight >= KEYWORD:
            places, matched = {place for place, _ in found}, {at for _, at in found}
            weights = sorted((clues[at].weight for at in matched), reverse=True)[: len(places)]
            phrase = max(phrase, sum(weights) * (len(places) / len(passage.words)) ** 2 * min(1, len(weights) / 2))
        for (place, one), (later, other) in combinations(found, 2):
            if 0 < later - place <= 3 and 0 < abs(one - other) <= 3:
                pairs[min(one, other), max(one, other)] = min(clues[one].weight, clues[other].weight)
    return PHRASE * phrase + NEARBY * sum(pairs.values())
