"""What things are called."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from tutor.engine import Text, joined, plain, quiet
from tutor.games.twom.box import WEAPONS, Ref
from tutor.games.twom.voice import say

UNARMED = "none"


def person(ref: Ref, who: str) -> Text:
    return quiet(ref).characters[who].name


def thing(ref: Ref, item: str) -> Text:
    return say("unarmed") if item == UNARMED else quiet(ref).items[item].name


def things(ref: Ref, pile: Mapping[str, int]) -> Text:
    parts = [say("count", item=thing(ref, item), n=count) for item, count in pile.items()]
    return joined(parts, ", ") if parts else say("nothing")


def weapon_choices(ref: Ref) -> list[tuple[str, Text]]:
    return [(weapon, thing(ref, weapon)) for weapon in (UNARMED, *WEAPONS)]


def fighter(ref: Ref, who: str) -> Text:
    """A character or an enemy token."""
    return say("enemy", letter=who[0].upper() + "′" * (len(who) > 1)) if who in quiet(ref).enemies else person(ref, who)


def piece(ref: Ref, who: str) -> str:
    return f"enemy:{who}" if who in quiet(ref).enemies else f"person:{who}"


def people(group: Iterable[str]) -> list[str]:
    return [f"person:{who}" for who in group]


def face_name(face: str) -> Text:
    return plain(face) if face.isdecimal() else say(f"face.{face}")
