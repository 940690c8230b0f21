"""How the game speaks."""

from __future__ import annotations

from tutor.engine import Text, Voice
from tutor.games.twom.box import Ref

voice = Voice("twom")
say, step, term, tally = voice.say, voice.step, voice.term, voice.tally


def d10(ref: Ref, what: Text) -> int:
    return ref.chance(say("d10", what=what), range(1, 11))
