"""The player aid: one HTML file that needs no network, for two printed pages or for a phone."""

from __future__ import annotations

from pathlib import Path

from tutor.engine.game import Game
from tutor.learning.handout.content import GENERATOR, Aid
from tutor.learning.handout.paper import paper
from tutor.learning.handout.phone import phone
from tutor.learning.house import chosen_house
from tutor.learning.syllabus import syllabus_of
from tutor.rules.table import Seating
from tutor.rules.text import Lang

__all__ = ["is_handout", "make_handout"]


def make_handout(game: Game, seating: Seating, lang: Lang, *, full: bool = False, name: str = "") -> str:
    """With the house rules that the user has chosen for this game. `name` is the evening's, if it has one."""
    aid = Aid(syllabus_of(game, seating), chosen_house(game), lang, name)
    return phone(aid) if full else paper(aid)


def is_handout(file: Path) -> bool:
    """Whether the tutor wrote this file, so that writing it again loses nothing."""
    try:
        if not file.is_file():
            return False
        with file.open("rb") as stream:
            return GENERATOR.encode() in stream.read(400)
    except OSError:
        return False
