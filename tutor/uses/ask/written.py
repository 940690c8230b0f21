"""Answers as text, for a terminal or a cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.base.phrases import say
from tutor.base.text import Lang, joined
from tutor.engine.game import Game
from tutor.rules.glossary import Term
from tutor.rules.model import Rule, Ruling
from tutor.rules.search import Hit
from tutor.uses.ask.answers import Answer
from tutor.uses.plain_text import lookup_lines, reading_line, rule_lines, standing_line


@dataclass(frozen=True, repr=False)
class Written:
    answers: Sequence[Answer]
    lang: Lang
    everything: bool = False

    @property
    def ids(self) -> list[str]:
        """Of the rules and rulings that answer, best first."""
        return [hit.id for given in self.answers for hit in given.answering]

    def __repr__(self) -> str:
        blocks = [block for given in self.answers for block in _blocks(given, self.lang, self.everything)]
        if any(given.hits and given.game.rules.from_a_summary for given in self.answers):
            blocks.append([say("standing.unofficial")(self.lang)])
        return "\n\n".join(map("\n   ".join, blocks))


def _blocks(given: Answer, lang: Lang, everything: bool) -> Iterator[list[str]]:
    """Each is a heading and the lines under it."""
    if given.warning:
        yield [given.warning(lang)]
    whole = given.everything if everything else [given.lead] if given.lead else []
    for hit in whole:
        readings = [f"★ {each(lang)}" for each in given.readings if hit is given.lead]
        yield [f"{hit.title(lang)}  [{hit.id}]", *_lines(given.game, hit, lang), *readings]
    if given.lacking and not given.warning:
        yield [say("ask.general", name=given.lacking)(lang)]
    for page in given.pages:
        yield [page.place(lang), page.text]
    if links := [f"{hit.title(lang)}  [{hit.id}]" for hit in given.everything if hit not in whole]:
        yield [say("ask.also")(lang), *links]


def _lines(game: Game, hit: Hit, lang: Lang) -> list[str]:
    book, title = hit.book, game.title(lang)
    match hit.entry:
        case Ruling() as ruling:
            readings = [f"- {reading_line(ruling, reading, lang)}  [{reading.id}]" for reading in ruling.readings]
            heading = f"{title} · {say('ask.ruling')(lang)}"
            return [heading, ruling.why(lang), *readings, *lookup_lines(book, ruling, lang)]
        case Rule() as rule:
            exception, open_one = say("ask.exception")(lang), say("ask.ruling")(lang)
            return [
                f"{title} · {standing_line(rule, lang)}",
                *rule_lines(game, rule, lang),
                *(f"{exception} {each.title(lang)}  [{each.id}]" for each in book.exceptions(rule.id)),
                *(f"{open_one}: {each.question(lang)}  [{each.id}]" for each in book.rulings_on(rule.id)),
            ]
        case Term() as term:
            heading = joined([game.title, *term.backing])(lang)
            return [heading, game.pictograms.bare(term.text(lang), lang), *lookup_lines(book, term, lang)]
    return [title, hit.line(lang)]
