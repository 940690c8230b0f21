"""Which entries answer a question, and in what order."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.rules.model import Rule, Ruling
from tutor.rules.rulebook import Rulebook
from tutor.rules.text import Text


@dataclass(frozen=True)
class Hit:
    book: Rulebook
    entry: Rule | Ruling
    score: float

    @property
    def title(self) -> Text:
        return self.entry.title if isinstance(self.entry, Rule) else self.entry.question


def search(question: str, books: Iterable[Rulebook], limit: int = 5) -> list[Hit]:
    words = question.lower().split()
    hits = [
        Hit(book, rule, sum(word in f"{rule.title.en} {rule.title.ko}".lower() for word in words))
        for book in books
        for rule in book
    ]
    return sorted((hit for hit in hits if hit.score), key=lambda hit: -hit.score)[:limit]
