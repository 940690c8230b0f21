"""`tutor rules`, `tutor rulings`, `tutor glossary` and `tutor lessons`."""

import sys
from collections.abc import Iterable
from typing import Any

from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Lang, Text, joined
from tutor.commands.common import AsJson, GameName, InLanguage, lang_of, print_json
from tutor.commands.waiting import working
from tutor.games import load
from tutor.rules.glossary import KINDS, Term
from tutor.rules.model import Rule, Ruling
from tutor.uses.plain_text import lookup_lines, reading_line, rule_lines, standing_line


def rules(game: GameName, as_json: AsJson = False, lang: InLanguage = None) -> None:
    """List a game's rules."""
    found, tongue = load(game), lang_of(lang)
    if as_json:
        keys = {"id", "standing", "tier", "requires", "topic", "role", "option", "overrides", "see_also", "page"}
        keys |= {"title", "text", "assumes", "support", "lookup", "proposed"}
        print_json([fields(rule, sorted(keys), tongue) for rule in found.rules])
        return
    for topic in found.about.topics:
        print(f"\n== {topic.title(tongue)} ==")
        for rule in found.rules:
            if rule.topic == topic.id:
                heading = f"\n{rule.title(tongue)}  [{rule.id}; {standing_line(rule, tongue)}]"
                print(heading, *rule_lines(found, rule, tongue), sep="\n  ")
    if found.rules.from_a_summary:
        print(f"\n{say('standing.unofficial')(tongue)}")


def fields(entry: Rule | Ruling | Term, keys: Iterable[str], lang: Lang) -> dict[str, Any]:
    values = {key: getattr(entry, key) for key in keys}
    return {key: value(lang) if isinstance(value, Text) else value for key, value in values.items()}


def rulings(game: GameName, as_json: AsJson = False, lang: InLanguage = None) -> None:
    """List the questions that a game's sources leave open, with their readings."""
    found, tongue = load(game), lang_of(lang)
    listed = list(found.rules.rulings.values())
    if as_json:
        with working(tongue):
            data = [
                {
                    "id": ruling.id,
                    "question": ruling.question(tongue),
                    "readings": [reading.id for reading in ruling.readings],
                    "page": ruling.page,
                    "code": found.ruling_record(ruling.id).code if found.has_engine else None,
                }
                for ruling in listed
            ]
        print_json(data)
        return
    for ruling in listed:
        print(f"{ruling.question(tongue)}  [{ruling.id}]")
        for reading in ruling.readings:
            print(f"  {reading.id}: {reading_line(ruling, reading, tongue)}")
        for line in lookup_lines(found.rules, ruling, tongue):
            print(f"  {line}")
        print()
    if not listed or found.rules.from_a_summary:
        print(say("standing.unofficial" if listed else "cli.no-rulings")(tongue))


def glossary(game: GameName, as_json: AsJson = False, lang: InLanguage = None) -> None:
    """List a game's pieces, icons, skills and terms."""
    found, tongue = load(game), lang_of(lang)
    book = found.rules
    terms = book.glossary.values()
    if as_json:
        keys = ("id", "title", "text", "standing", "rules", "kind", "page", "played", "source", "option")
        print_json([fields(term, keys, tongue) for term in terms])
        return
    for kind in KINDS:
        if listed := [term for term in terms if term.kind == kind]:
            print(f"\n== {say(f'glossary.kind.{kind}')(tongue)} ==")
        for term in listed:
            names = " / ".join(dict.fromkeys(map(term.title, (tongue, *LANGUAGES))))
            notes = joined(filter(None, [term.id, *term.backing, term.played_note]), "; ")(tongue)
            lines = [found.pictograms.bare(term.text(tongue), tongue), *lookup_lines(book, term, tongue)]
            print(f"\n{names}  [{notes}]", *lines, *filter(None, [", ".join(term.rules)]), sep="\n  ")
    if not terms:
        print(say("glossary.none")(tongue))
    elif book.from_a_summary:
        print(f"\n{say('standing.unofficial')(tongue)}")


def lessons(game: GameName, as_json: AsJson = False, lang: InLanguage = None) -> None:
    """List a game's lessons in the order of its path."""
    from tutor.lessons.lesson import read_lessons

    tongue = lang_of(lang)
    listed, problems = read_lessons(load(game))
    for problem in problems:
        print(problem.text(tongue), file=sys.stderr)
    if as_json:
        print_json(
            [
                {
                    "id": lesson.id,
                    "title": lesson.title(tongue),
                    "teaches": lesson.teaches,
                    "steps": len(lesson.script.steps),
                    "tasks": lesson.tasks,
                    "minutes": lesson.script.minutes,
                }
                for lesson in listed
            ]
        )
        return
    for number, lesson in enumerate(listed, 1):
        facts = say("cli.lesson-facts", minutes=lesson.script.minutes, tasks=lesson.tasks)(tongue)
        print(f"{number:2}. {lesson.title(tongue)}  ({facts})  [{lesson.id}]")
    if not listed:
        print(say("cli.no-lessons")(tongue))
