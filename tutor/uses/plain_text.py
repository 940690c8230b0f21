"""Rules and readings as lines of text, for a terminal or a cell."""

from tutor.base.phrases import say
from tutor.base.text import Lang, joined
from tutor.engine.game import Game
from tutor.rules.glossary import Term
from tutor.rules.model import Reading, Rule, Ruling
from tutor.rules.rulebook import Rulebook


def standing_line(rule: Rule, lang: Lang) -> str:
    return joined(filter(None, [say(f"standing.{rule.standing}"), rule.evidence]), "; ")(lang)


def lookup_lines(book: Rulebook, entry: Rule | Ruling | Term, lang: Lang) -> list[str]:
    return [lookup(lang)] if (lookup := book.lookup(entry)) else []


def rule_lines(game: Game, rule: Rule, lang: Lang) -> list[str]:
    assumed = [say("caveat.assumes", details=rule.assumes)(lang)] if rule.assumes else []
    return [*game.pictograms.bare(rule.text(lang), lang).splitlines(), *assumed, *lookup_lines(game.rules, rule, lang)]


def reading_line(ruling: Ruling, reading: Reading, lang: Lang) -> str:
    notes = [say("ask.default")] * (reading.id == ruling.default) + [reading.backing]
    return f"{reading.text(lang)} ({joined(notes, '; ')(lang)})"
