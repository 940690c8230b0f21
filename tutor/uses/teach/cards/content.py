"""What one role's card says tonight."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.base.errors import UnknownName
from tutor.base.phrases import say
from tutor.base.text import Text, joined, plain
from tutor.engine.game import Game
from tutor.lessons.card_notes import CardNotes, Cell, Line, figure_at, read_cards, roles_of
from tutor.rules.model import Rule
from tutor.uses.syllabus import MARKS, Syllabus, syllabus_of
from tutor.uses.teach.cards.gathered import gathered_notes
from tutor.uses.teach.cards.occasion import Occasion

HOUSE_MARK = "★"


class Entry(NamedTuple):
    lead: Text | None
    text: Text
    marks: str = ""
    ours: Text | None = None  # the card's own words, where the owner's correction stands in their place


@dataclass(frozen=True)
class Card:
    game: Game
    role: Text
    players: list[str]  # those who have given their names
    goal: Entry | None
    turn: list[Entry]
    costs: list[Entry]
    diagram: tuple[tuple[Cell, ...], ...]
    caption: Entry | None
    remember: list[Entry]
    house: str
    house_rules: list[Entry]
    key: tuple[str, ...]
    corrections: Sequence[Entry] = ()  # too long for their lines
    continues: bool = False  # on another half page


def card_of(game: Game, occasion: Occasion, role: str) -> Card:
    roles = {each.id: each.title for each in roles_of(game.about)}
    if role not in roles:
        raise UnknownName(role, roles, say("kind.role"))
    night = occasion.night
    syllabus = syllabus_of(game, night.seating)
    notes: CardNotes = read_cards(game).get(role) or gathered_notes(syllabus, role)

    def entries(lines: Iterable[Line | None]) -> list[Entry]:
        held = (line for line in lines if line and len(syllabus.cited(line.rules)) == len(line.rules))
        return [_entry(syllabus, occasion, role, line) for line in held]

    goal = [Entry(say("cards.mission"), plain(night.mission))] if night.mission else entries([notes.goal])
    caption = entries([notes.diagram.caption] if notes.diagram else [])
    return Card(
        game=game,
        role=roles[role],
        players=[each.name for each in night.players if each.name and (each.role == role or not game.about.roles)],
        goal=next(iter(goal), None),
        turn=entries(notes.turn),
        costs=entries(notes.costs),
        diagram=notes.diagram.rows if notes.diagram and caption else (),
        caption=next(iter(caption), None),
        remember=entries(notes.remember),
        house=occasion.house,
        house_rules=_house_rules(syllabus, occasion, role),
        key=notes.key,
    )


def _entry(syllabus: Syllabus, occasion: Occasion, role: str, line: Line) -> Entry:
    game, rules, wordings = syllabus.game, syllabus.cited(line.rules), occasion.wordings.get(role, {})
    if corrected := any(rule.id in wordings for rule in rules):
        # The card's own few words were made from the text that the owner has corrected.
        text: Text | None = joined([wordings.get(rule.id) or _shipped_line(game, rule) for rule in rules], " ")
    else:
        variants = (text for ruling, text in line.house.items() if game.rules.ruling(ruling).id in occasion.readings)
        text = _filled(game, occasion, line, next(variants, line.text))
    assert text
    housed = line.figures & occasion.figures.keys() or any(
        ruling.id in occasion.readings and game.rules.concerns(ruling, role)
        for rule in rules
        for ruling in game.rules.rulings_on(rule.id)
    )
    doubts = [MARKS[rule.standing] for rule in rules if rule.id not in wordings]
    doubts += [MARKS[line.standing]] * (len(doubts) == len(rules))
    marks = HOUSE_MARK if housed else min(filter(None, doubts), default="")
    return Entry(_filled(game, occasion, line, line.lead), text, marks, line.text if corrected else None)


def _shipped_line(game: Game, rule: Rule) -> Text:
    """Without an answer that is another role's."""
    return (game.rules.shipped(rule.id) if rule.id in game.rules.reworded else rule).line


def _filled(game: Game, occasion: Occasion, line: Line, text: Text | None) -> Text | None:
    if not (text and line.figures):
        return text
    shipped = game.components.figures({})
    values = ((path, occasion.figures.get(path) or figure_at(shipped, path)) for path in line.figures)
    return Text(text.en, text.ko, tuple(values))


def _house_rules(syllabus: Syllabus, occasion: Occasion, role: str) -> list[Entry]:
    """Those that this role can meet at this table."""
    rulings = [(syllabus.game.rules.ruling(name), reading) for name, reading in occasion.readings.items()]
    return [
        Entry(ruling.question, ruling.reading(reading).text)
        for ruling, reading in rulings
        if syllabus.cited(ruling.rules) and syllabus.game.rules.concerns(ruling, role)
    ]
