"""Prints how well the search answers the questions in this folder: `python -m tests.rules.questions.measure`.

`--tuning` measures only the tuning questions, and lists their misses. The misses of the others are never listed.
"""

import sys
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tutor.games import load, shipped_ids
from tutor.rules.search import search

FOLDER = Path(__file__).parent
OFF_TOPIC = "off-topic"


@dataclass
class Tally:
    asked: int = 0
    misses: list = field(default_factory=list)

    @property
    def share(self):
        return 1 - len(self.misses) / self.asked

    def __str__(self):
        return f"{self.asked - len(self.misses)} of {self.asked} ({self.share:.0%})"


def questions(name):
    """Each as its game, its words, and the ids that answer it."""
    for game, listed in yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8")).items():
        for question, answers in listed.items():
            yield game, question, {f"{game}.{answer}" for answer in answers}


def measure(name):
    books = {game: load(game).rules for game in shipped_ids()}
    tallies = {}

    def note(heading, question, scope, answers):
        found = [hit.entry.id for hit in search(question, scope, 3)]
        right = not answers.isdisjoint(found) if answers else not found
        for each in heading:
            tally = tallies.setdefault(each, Tally())
            tally.asked += 1
            tally.misses += [] if right else [(question, sorted(answers), found)]

    for game, question, answers in questions(name):
        if game == OFF_TOPIC:
            note(["off-topic, all games"], question, books.values(), answers)
            for book in books.values():
                note(["off-topic, one game"], question, [book], answers)
        else:
            lang = "English" if question.isascii() else "Korean"
            note(["one game", f"one game: {lang}", f"one game: {game}"], question, [books[game]], answers)
            note(["all games"], question, books.values(), answers)
    return dict(sorted(tallies.items()))


def main():
    tuning = "--tuning" in sys.argv
    for file in sorted(FOLDER.glob("tuning*.yaml" if tuning else "*.yaml")):
        print(f"{file.stem}: right in the top 3, or empty when off-topic")
        for heading, tally in measure(file.stem).items():
            print(f"  {heading:26}{tally}")
            for question, answers, found in tally.misses if tuning and heading.endswith("one game") else ():
                print(f"      {question}  wanted {answers}, found {found}")


if __name__ == "__main__":
    main()
