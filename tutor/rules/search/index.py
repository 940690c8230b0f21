"""All that one game can answer with, arranged for searching in one language."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, pairwise

from tutor.base.errors import TutorError
from tutor.base.text import LANGUAGES, Lang
from tutor.rules.asking import NOTHING, AskingFile
from tutor.rules.glossary import Gap, Term
from tutor.rules.model import Rule, Ruling
from tutor.rules.rulebook import Rulebook
from tutor.rules.search.bm25 import Field
from tutor.rules.search.hits import Entry, Tool, id_of
from tutor.rules.search.language import Reader, Word, chunks, is_korean, language
from tutor.rules.search.names import Named, Names
from tutor.rules.search.passages import TEXT, language_of, not_rules, passages
from tutor.rules.search.spelling import Speller


class Index:
    """Entries go by their numbers. The last is None: it stands for the questions that are known to have no answer."""

    def __init__(self, book: Rulebook, lang: Lang, tools: Sequence[Tool], asked: Mapping[str, Sequence[str]]) -> None:
        terms, gaps = _glossary_and_gaps(book)
        entries: list[Entry] = [*book, *book.rulings.values(), *terms, *tools, *gaps]
        self.entries = [*entries, None]
        self.ids = [*(id_of(book.game, entry) for entry in entries), book.full_id(NOTHING)]
        self.bare = not asked  # so a right answer has less to show for itself
        self.neighbours = self._neighbours()
        titled = [(entry, entry.title(each)) for entry in chain[Rule | Term](book, terms) for each in LANGUAGES]
        titles = [title.removesuffix(" X") for _, title in titled]
        self.names = Names(gaps, titles, [title for entry, title in titled if book.note(entry)])

        written = [list(passages(book, entry, lang)) if entry else [] for entry in self.entries]
        for texts, name, entry in zip(written, self.ids, self.entries, strict=True):
            questions = asked.get(name.removeprefix(f"{book.game}."), ())
            texts += [(TEXT, question) for question in questions if language_of(question) == lang]
            if self.bare and entry in not_rules():
                del texts[len(LANGUAGES) :]  # all but its title, or their many questions would drown a small game
            elif isinstance(entry, Gap):
                texts[:] = [(weight, text) for weight, text in texts if not self.names.has_added(text)]
        split = [[(weight, *self.names.split(text)) for weight, text in texts] for texts in written]
        self.reader = Reader(text for texts in split for _, text, _ in texts)
        read = [[(weight, self.reader.words(text) + marks(named)) for weight, text, named in each] for each in split]
        for at, entry in enumerate(self.entries):
            read[at] += [(TEXT, marks([Named(entry, "")]))] if isinstance(entry, Gap) and entry.names else []

        meant = [[(weight, meanings_in(words)) for weight, words in texts] for texts in read]
        self.sentences = [[meanings for weight, meanings in texts if weight >= TEXT] for texts in meant]
        self.meanings = Field(meant)
        self.wording = Field([[(weight, wording_of(text)) for weight, text, _ in texts] for texts in split])
        stems = {stem for texts in read for _, words in texts for word in words for stem in word.stems}
        self.speller = Speller(self.reader, stems)
        # For each stem in a title, the options that use it. None is the game itself.
        self.title_options: dict[str, set[str | None]] = defaultdict(set)
        for entry in chain[Rule | Term](book, terms):
            for word in self.reader.words(entry.title(lang)):
                self.title_options[word.stems[0]].add(entry.option)

    def _neighbours(self) -> list[set[int]]:
        numbers = {name: number for number, name in enumerate(self.ids)}
        neighbours: list[set[int]] = [set() for _ in self.ids]
        for number, entry in enumerate(self.entries):
            linked = (*entry.requires, *entry.overrides, *entry.see_also) if isinstance(entry, Rule) else ()
            for other in entry.rules if isinstance(entry, Ruling | Term) else linked:
                neighbours[number].add(numbers[other])
                neighbours[numbers[other]].add(number)
        return neighbours


@lru_cache(maxsize=16)
def index_of(book: Rulebook, lang: Lang, tools: tuple[Tool, ...]) -> Index:
    return Index(book, lang, tools, asking_of(book).asked)


def asking_of(book: Rulebook) -> AskingFile:
    """Empty if it cannot be read: the rules are still worth searching, and `tutor check` says what is wrong."""
    with suppress(TutorError):
        return book.asking
    return AskingFile.model_construct()


def _glossary_and_gaps(book: Rulebook) -> tuple[list[Term], list[Gap]]:
    terms: list[Term] = []
    gaps = {gap.id: gap for gap in not_rules()}
    with suppress(TutorError):
        terms += book.glossary.values()
    with suppress(TutorError):
        gaps |= book.gaps
    return terms, list(gaps.values())


def marks(named: Iterable[Named]) -> list[Word]:
    """All the names of one gap are one word, so that what is asked of one hero teaches what is asked of any."""
    return [Word((mark,), frozenset([mark])) for mark in dict.fromkeys(f"@{each.gap.id}" for each in named)]


def meanings_in(words: Iterable[Word]) -> frozenset[str]:
    return frozenset().union(*(word.meanings for word in words))


def wording_of(text: str) -> set[str]:
    """English words or Korean syllables, alone and in twos. Filler stays: "who starts" is not "what starts"."""
    stem = language().stem
    units = [unit for chunk in chunks(text) for unit in (chunk if is_korean(chunk) else [stem(chunk)])]
    return {*units, *map(" ".join, pairwise(units))}
