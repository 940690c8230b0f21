"""How strongly each of some texts is about a term."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence

SATURATION, LENGTH_PULL = 1.6, 0.5  # BM25's k1 and b
UNSEEN = 0.7  # the rarity of what no entry has


class Field:
    """BM25 over one way of cutting texts into terms."""

    def __init__(
        self, entries: Sequence[Iterable[tuple[float, Collection[Hashable]]]], saturation: float = SATURATION
    ) -> None:
        self._counts: dict[Hashable, dict[int, float]] = {}
        sizes = [0.0] * len(entries)
        for number, texts in enumerate(entries):
            own: dict[Hashable, float] = defaultdict(float)
            for weight, terms in texts:
                for term in terms:
                    own[term] += weight
            for term, count in own.items():
                self._counts.setdefault(term, {})[number] = count
            sizes[number] = sum(own.values())
        usual = sum(sizes) / max(len(sizes), 1) or 1
        self._brakes = [saturation * (1 - LENGTH_PULL + LENGTH_PULL * size / usual) for size in sizes]
        self._rarities: dict[Hashable, float] = {}

    def __contains__(self, term: Hashable) -> bool:
        return term in self._counts

    def strengths(self, term: Hashable) -> dict[int, float]:
        """How strongly each entry is about it, from 0 to 1."""
        return {at: count / (count + self._brakes[at]) for at, count in self._counts.get(term, {}).items()}

    def rarity(self, term: Hashable) -> float:
        """From 0 to 1, so that a small game's scores compare with a large one's."""
        if term not in self:
            return UNSEEN
        if term not in self._rarities:
            spread, count = sum(min(1, 2 * each) for each in self.strengths(term).values()), len(self._brakes) + 2
            self._rarities[term] = math.log(count / (max(spread, 1) + 0.5)) / math.log(count / 1.5)
        return self._rarities[term]

    def length(self, terms: Iterable[Hashable]) -> float:
        return math.hypot(*map(self.rarity, terms)) or 1

    def scores(self, terms: Collection[Hashable]) -> dict[int, float]:
        scores: dict[int, float] = defaultdict(float)
        length = self.length(terms)
        for term in terms:
            weight = self.rarity(term) / length
            for number, strength in self.strengths(term).items():
                scores[number] += weight * strength
        return scores
