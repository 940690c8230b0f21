"""How the game speaks, and the names of its things."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from tutor.engine import Referee, Text, Voice, joined, plain
from tutor.games.twom.box import Box

voice = Voice("twom")
say, step, term, tally = voice.say, voice.step, voice.term, voice.tally

Ref = Referee[Box]
UNARMED = "none"


def names(ref: Ref) -> Box:
    """The box, read for names alone: a name is not a figure that a result rests on."""
    return ref.aside().box


def person(ref: Ref, who: str) -> Text:
    return names(ref).characters[who].name


def thing(ref: Ref, item: str) -> Text:
    return say("unarmed") if item == UNARMED else names(ref).items[item].name


def things(ref: Ref, pile: Mapping[str, int]) -> Text:
    parts = [say("count", item=thing(ref, item), n=count) for item, count in pile.items()]
    return joined(parts, ", ") if parts else say("nothing")


def fighter(ref: Ref, who: str) -> Text:
    """A character or an enemy token."""
    return say("enemy", letter=who[0].upper() + "′" * (len(who) > 1)) if who in names(ref).enemies else person(ref, who)


def piece(ref: Ref, who: str) -> str:
    return f"enemy:{who}" if who in names(ref).enemies else f"person:{who}"


def people(group: Iterable[str]) -> list[str]:
    return [f"person:{who}" for who in group]


def face_name(face: str) -> Text:
    return plain(face) if face.isdecimal() else say(f"face.{face}")


def d10(ref: Ref, what: Text) -> int:
    return ref.chance(say("d10", what=what), range(1, 11))
