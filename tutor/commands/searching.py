"""`tutor ask`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.base.text import Lang
from tutor.commands.common import AsJson, InLanguage, lang_of, print_json
from tutor.commands.listing import fields
from tutor.commands.waiting import working
from tutor.engine.codes import looks_like_code
from tutor.engine.game import Game
from tutor.games import game_ids, load
from tutor.rules.glossary import Gap, Term
from tutor.rules.model import Rule, Ruling

if TYPE_CHECKING:
    from tutor.rules.search import Hit
    from tutor.uses.ask import Answer


def ask(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In English or Korean.")],
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="Default: all games.")] = None,
    as_json: AsJson = False,
    everything: Annotated[
        bool, typer.Option("--all", help="List all that was found: terms, tools, rulebook pages and gaps too.")
    ] = False,
    lang: InLanguage = None,
) -> None:
    """Answer a question on the rules, or say that the tutor cannot."""
    from tutor.uses.ask import answers_in
    from tutor.uses.ask.written import Written

    words, tongue = " ".join(question), lang_of(lang)
    if looks_like_code(words):
        raise TutorError(say("ask.is-code"))
    games = _readable_games(tongue) if game is None else [load(game)]
    with working(tongue):
        answers = answers_in(games, words)
    if as_json:
        print_json([item for given in answers for item in _listed(given, tongue, everything)])
    else:
        print(Written(answers, tongue, everything))


def _readable_games(lang: Lang) -> list[Game]:
    games = []
    for name in game_ids():
        try:
            load(name).rules.rulings  # noqa: B018  (one broken game must not hide the others' answers)
            games.append(load(name))
        except TutorError as error:
            print(error.text(lang), file=sys.stderr)
    return games


def _listed(given: Answer, lang: Lang, everything: bool) -> list[dict[str, Any]]:
    game = given.game.id
    hits = given.everything if everything else given.answering
    listed = [
        {"id": hit.id, "title": hit.title(lang), "game": game, "kind": hit.kind, "page": None}
        | {"sure": hit is given.lead and given.warning is None}
        | _details(hit, lang)
        for hit in hits
    ]
    pages = [
        {"id": f"{game}.page.{each.book.id}.{each.page}", "title": each.place(lang), "game": game, "kind": "page"}
        | {"page": each.book.pages[each.page - 1].label, "sure": False, "text": each.text}
        for each in given.pages
    ]
    return listed + pages * everything


def _details(hit: Hit, lang: Lang) -> dict[str, Any]:
    match hit.entry:
        case Rule() as rule:
            return fields(rule, ("text", "standing", "assumes", "support", "lookup", "page"), lang) | {
                "exceptions": [other.id for other in hit.book.exceptions(rule.id)],
                "rulings": [ruling.id for ruling in hit.book.rulings_on(rule.id)],
            }
        case Ruling() as ruling:
            readings = [{"id": each.id, "text": each.text(lang), "standing": each.standing} for each in ruling.readings]
            return {"text": ruling.why(lang), "readings": readings} | fields(ruling, ("rules", "lookup", "page"), lang)
        case Term() as term:
            return fields(term, ("text", "standing", "rules", "page"), lang)
        case Gap() as gap:
            return {"text": hit.line(lang), "lookup": gap.lookup(lang)}
    return {"text": hit.line(lang)}
