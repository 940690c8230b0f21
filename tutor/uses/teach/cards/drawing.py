"""A card as HTML. Frames and weight carry every difference, so it prints in black and white."""

from __future__ import annotations

import re
from pathlib import Path

import htpy as h
from markupsafe import Markup

from tutor.base.phrases import say
from tutor.base.text import Lang, Text
from tutor.engine.game import Game
from tutor.lessons.card_notes import Cell
from tutor.rules.pictogram_svg import inline, rich
from tutor.uses.syllabus import MARKS
from tutor.uses.teach.cards.content import HOUSE_MARK, Card, Entry
from tutor.uses.teach.cards.halves import halves_of, is_crowded

_PAGE = """
@page { margin: 10mm; }
body { margin: 0; background: #fff; }
@media screen { body { max-width: 200mm; margin: auto; padding: 8px; } }
"""


def card_styles() -> Markup:
    return Markup(Path(__file__).with_name("cards.css").read_text(encoding="utf-8"))


def page_of(game: Game, lang: Lang, *body: h.Node, styles: h.Node = None) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="generator", content="Tabletop Tutor handout"),
        h.title[game.title(lang)],
        h.style[Markup(_PAGE), card_styles(), styles],
    ]
    return str(h.html(lang=lang)[head, h.body[body]]) + "\n"


def card_html(card: Card, lang: Lang) -> h.Node:
    """Needs `card_styles`. What half a page cannot hold goes on further halves, and is never missing."""

    def words(front: Card) -> int:
        return len(re.sub(r"<[^>]+>", " ", str(_Drawing(front, lang).front())).split())

    front, *backs = halves_of(card, lang, words)
    return h.fragment[_Drawing(front, lang).front(), [_Drawing(each, lang).back() for each in backs]]


class _Drawing:
    def __init__(self, card: Card, lang: Lang) -> None:
        self.card, self.lang, self.pictograms = card, lang, card.game.pictograms

    def front(self) -> h.Element:
        card = self.card
        steps = [h.li[self._entry(each)] for each in card.turn]
        rows = [h.tr[h.th(scope="row")[self._words(each.lead)], h.td[self._text(each)]] for each in card.costs]
        key = [h.li[self._icon(name), self.pictograms[name].name(self.lang)] for name in card.key]
        entries = [card.goal, *card.turn, *card.costs, card.caption, *card.remember]
        return self._sheet(
            card.goal and h.p(".card-goal")[self._goal(card.goal)],
            h.ol(".card-flow", aria_label=say("handout.turn")(self.lang))[steps] if steps else None,
            h.div(".card-middle")[
                h.table(aria_label=say("handout.costs")(self.lang))[h.tbody[rows]] if rows else None,
                h.div(".card-side")[self._diagram(), self._notes()],
            ],
            self._house(),
            h.ul(".card-key", aria_label=say("cards.key")(self.lang))[key] if key else None,
            self._footer([each for each in entries if each]),
        )

    def back(self) -> h.Element:
        corrections = [h.li[self._entry(each)] for each in self.card.corrections]
        title = h.h3[say("cards.corrections")(self.lang)]
        more = h.section[title, h.ul(".card-notes")[corrections]] if corrections else None
        footer = self._footer([*self.card.corrections, *self.card.remember])
        return self._sheet(h.div(".card-more")[more, self._notes(), self._house()], footer)

    def _sheet(self, *parts: h.Node) -> h.Element:
        card = self.card
        title = [card.game.title(self.lang), f" · {card.role(self.lang)}" if card.game.about.roles else None]
        looks = {"role-card": True, "crowded": is_crowded(card, self.lang)}
        return h.article(class_=looks, lang=self.lang)[h.header[h.h2[title], h.p[", ".join(card.players)]], parts]

    def _goal(self, goal: Entry) -> h.Node:
        # The teacher's own words stay as they were typed.
        return [h.b[goal.lead(self.lang)], " ", goal.text(self.lang)] if goal.lead else self._text(goal)

    def _notes(self) -> h.Node:
        notes = [h.li[self._entry(each)] for each in self.card.remember]
        return h.ul(".card-notes")[notes] if notes else None

    def _house(self) -> h.Node:
        rules = [h.li[self._words(each.lead), " ", h.b[self._text(each)]] for each in self.card.house_rules]
        title = h.h3[say("handout.house", name=self.card.house)(self.lang)]
        return h.section(".card-house")[title, h.ul[rules]] if rules else None

    def _diagram(self) -> h.Node:
        card = self.card
        if not card.caption:
            return None
        columns = max(map(len, card.diagram))
        cells = [self._cell(cell) for row in card.diagram for cell in (*row, *[Cell()] * (columns - len(row)))]
        return h.figure[
            h.div(".card-grid", style=f"--columns:{columns}")[cells], h.figcaption[self._text(card.caption)]
        ]

    def _cell(self, cell: Cell) -> h.Element:
        icon = inline(self.pictograms, cell.icon, self.lang) if cell.icon else None
        return h.div(class_=f"cell-{cell.look}")[icon, cell.text and cell.text(self.lang), cell.sign]

    def _footer(self, entries: list[Entry]) -> h.Node:
        used = {each.marks for each in entries}
        notes = [say("handout.house-mark")] * (HOUSE_MARK in used)
        marks = "".join(mark for mark in dict.fromkeys(MARKS.values()) if mark in used)
        notes += [say("cards.doubt", marks=marks)] * bool(marks)
        more = h.b[say("cards.continues")(self.lang), " "] if self.card.continues else None
        return h.footer[more, " ".join(note(self.lang) for note in notes)] if notes or more else None

    def _entry(self, entry: Entry) -> h.Node:
        return entry.lead and [h.b(".card-lead")[entry.lead(self.lang)], " "], self._text(entry)

    def _text(self, entry: Entry) -> h.Node:
        return self._words(entry.text), entry.marks and h.sup[entry.marks]

    def _words(self, words: Text | None) -> h.Node:
        return words and rich(self.pictograms, words(self.lang), self.lang)

    def _icon(self, name: str) -> h.Node:
        return inline(self.pictograms, name, self.lang, alone=False)
