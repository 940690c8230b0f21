"""What is most worth checking against the owner's rulebook, and how much of the tutor rests on it so far."""

from __future__ import annotations

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from tutor.base.errors import UnknownName
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.game import Game
from tutor.rules.glossary import Term
from tutor.rules.model import Rule, Ruling, Standing
from tutor.rules.notes import Note, TextNote
from tutor.uses.box.noting import Entry, Key, key_of
from tutor.uses.box.reliance import reliance
from tutor.uses.rulebooks import Passage, best_passages

SITTING = 10  # doubts, at about a minute each
_DOUBT: dict[Standing, float] = {"assumed": 1, "outside": 0.25, "summary": 0.02, "rulebook": 0}
_DETAIL, _OPEN = 0.6, 0.5  # the least doubt of a rule with an assumed detail, and of any ruling
_PART = 0.4  # a trace notes a whole component, though it may have read only one of its figures
_DEPENDANT = 0.5  # what a rule that builds on it counts for, beside a task
_WEIGHED: WeakKeyDictionary[Game, list[Doubt]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Doubt:
    """Anything that the owner can make a note on, as we have it. `entry` is None for a component."""

    key: Key
    title: Text
    entry: Entry | None = None
    weight: float = 0  # how much rests on it
    doubt: float = 0

    @property
    def lookup(self) -> Text | None:
        return None if self.entry is None or isinstance(self.entry, Term) else self.entry.lookup

    @property
    def wording(self) -> list[Text]:
        """What it says, for finding its page."""
        if isinstance(self.entry, Ruling):
            return [self.title, *(reading.text for reading in self.entry.readings)]
        return [self.title, *([self.entry.text] if self.entry else [])]


def doubt_at(game: Game, key: Key) -> Doubt:
    """Ours, or else one that the owner has added."""
    (section, name), ours, rules = key, game.ours.rules, game.rules
    match section:
        case "rules":
            return _of(game, ours[name] if name in ours else rules[name])
        case "rulings":
            return _of(game, ours.ruling(name))
        case "terms":
            return _of(game, ours.glossary.get(name) or rules.glossary[name])
        case "parts" if name in (parts := game.components.parts):
            return Doubt(key, say("rule.standing", standing=parts[name].name))
    raise UnknownName(name, ())


def note_on(game: Game, doubt: Doubt) -> Note | None:
    return game.rules.note(doubt.entry) if doubt.entry else game.notes.parts.get(doubt.key[1])


def is_outdated(game: Game, doubt: Doubt) -> bool:
    """The owner confirmed words that we have changed since."""
    note = note_on(game, doubt)
    confirmed = note.agreed if isinstance(note, TextNote) and not note.says else None
    return bool(confirmed and isinstance(doubt.entry, Rule | Term) and confirmed != doubt.entry.text)


def noted(game: Game) -> list[Doubt]:
    """All that the owner has a note on and the game still has."""
    entries: list[Entry] = [*game.rules, *game.rules.rulings.values(), *game.rules.glossary.values()]
    keys = [key_of(game, entry) for entry in entries if game.rules.note(entry)]
    keys += [("parts", name) for name in game.notes.parts if game.has_engine and name in game.components.parts]
    return [doubt_at(game, key) for key in keys]


def sittings(game: Game) -> list[list[Doubt]]:
    """The most pressing first. Answers do not change the order, so that a list can be finished."""
    ranked = [each for each in _weighed(game.ours) if each.doubt]
    return [ranked[at : at + SITTING] for at in range(0, len(ranked), SITTING)]


def meter(game: Game) -> float:
    """From 0 to 1: of all that rests on rules, rulings and short lists of figures, the share on the owner's book."""
    weighed = _weighed(game.ours)
    return sum(each.weight for each in weighed if not each.doubt or note_on(game, each)) / sum(
        each.weight for each in weighed
    )


def likely_pages(game: Game, doubt: Doubt) -> list[Passage]:
    """In a book of either language."""
    asked = doubt.lookup or doubt.title
    found = [each for lang in game.about.languages for each in best_passages(game, asked(lang), doubt.wording)]
    pages: dict[tuple[str, int], Passage] = {}
    for each in sorted(found, key=lambda each: -each.score):
        pages.setdefault((each.book.id, each.page), each)
    return list(pages.values())[:3]


def _of(game: Game, entry: Entry, weight: float = 0, doubt: float = 0) -> Doubt:
    return Doubt(
        key_of(game, entry), entry.question if isinstance(entry, Ruling) else entry.title, entry, weight, doubt
    )


def is_ranked(game: Game) -> bool:
    """The first ranking plays every lesson, which takes a moment."""
    return game.ours in _WEIGHED


def _weighed(game: Game) -> list[Doubt]:
    if game not in _WEIGHED:
        _WEIGHED[game] = _weigh(game)
    return _WEIGHED[game]


def _weigh(game: Game) -> list[Doubt]:
    import networkx as nx  # slow to import

    rules, counts = game.rules, reliance(game)
    found = []
    for rule in rules:
        weight = 1 + counts[rule.id] + _DEPENDANT * len(nx.descendants(rules.prerequisites, rule.id))
        found.append(_of(game, rule, weight, max(_DOUBT[rule.standing], _DETAIL * bool(rule.assumes))))
    for ruling in rules.rulings.values():
        # It is one corner of its rules, so only what builds directly on them counts.
        built = {other.id for other in rules if set(other.requires) & set(ruling.rules)}
        weight = 1 + counts[ruling.id] + _DEPENDANT * len({*ruling.rules, *built})
        found.append(_of(game, ruling, weight, max(_DOUBT[ruling.readings[0].standing], _OPEN)))
    for name, part in game.components.parts.items() if game.has_engine else ():
        if part.is_brief:
            title = say("rule.standing", standing=part.name)
            found.append(Doubt(("parts", name), title, None, 1 + _PART * counts[name], _DOUBT[part.standing]))
    return sorted(found, key=lambda each: -each.weight * each.doubt)
