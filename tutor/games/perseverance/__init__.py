"""Perseverance: Castaway Chronicles, Episode 1."""

from tutor.engine import Engine
from tutor.games.perseverance.assembly import result
from tutor.games.perseverance.box import Box
from tutor.games.perseverance.candidates import ACTIONS, candidates
from tutor.games.perseverance.edits import edits
from tutor.games.perseverance.facts import FACTS
from tutor.games.perseverance.forms import FORMS
from tutor.games.perseverance.questions import QUESTIONS
from tutor.games.perseverance.setup import start
from tutor.games.perseverance.state import State
from tutor.games.perseverance.turn import status
from tutor.games.perseverance.validate import validate
from tutor.games.perseverance.views import VIEWS, follow
from tutor.games.perseverance.voice import say

ENGINE = Engine(
    state=State,
    box=Box,
    actions=ACTIONS,
    start=start,
    candidates=candidates,
    heading=lambda verb: say(f"verb.{verb}"),
    status=status,
    result=result,
    validate=validate,
    views=VIEWS,
    follow=follow,
    facts=FACTS,
    forms=FORMS,
    edits=edits,
    questions=QUESTIONS,
)
