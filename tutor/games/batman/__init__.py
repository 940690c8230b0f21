"""Batman: Gotham City Chronicles."""

from tutor.engine import Engine, View
from tutor.games.batman.assets import Drop, Give, PickUp, Take
from tutor.games.batman.attacks import Melee, Ranged
from tutor.games.batman.box import Box
from tutor.games.batman.candidates import candidates
from tutor.games.batman.edits import edits
from tutor.games.batman.facts import FACTS
from tutor.games.batman.forms import FORMS
from tutor.games.batman.movement import Move
from tutor.games.batman.questions import QUESTIONS
from tutor.games.batman.reinforcing import Event, Reinforce
from tutor.games.batman.rerolls import Defend, Keep, Pick, Reroll
from tutor.games.batman.river import Activate, Demobilize, Done, Dredge
from tutor.games.batman.setup import Begin, Equip, SetUp, start
from tutor.games.batman.state import State
from tutor.games.batman.status import follow, result, status
from tutor.games.batman.tasks import Aim, Manipulate, Think, Throw
from tutor.games.batman.turns import Declare, EndTurn, Resolve
from tutor.games.batman.validate import validate
from tutor.games.batman.views.board import draw_board
from tutor.games.batman.views.dice import draw_dice
from tutor.games.batman.views.heroes import draw_heroes
from tutor.games.batman.views.movement import draw_movement
from tutor.games.batman.views.odds import draw_odds, has_rollers
from tutor.games.batman.views.river import draw_river
from tutor.games.batman.views.sight import draw_sight
from tutor.games.batman.voice import say

ENGINE = Engine(
    state=State,
    box=Box,
    actions=(
        *(SetUp, Equip, Begin, Resolve, Declare, EndTurn),
        *(Move, Melee, Ranged, Manipulate, Think, Throw, Aim, PickUp, Give, Take, Drop),
        *(Pick, Reroll, Keep, Defend),
        *(Activate, Event, Reinforce, Done, Dredge, Demobilize),
    ),
    start=start,
    candidates=candidates,
    status=status,
    result=result,
    validate=validate,
    views=(
        View("board", say("view.board"), draw_board),
        View("movement", say("view.movement"), draw_movement, when=lambda state: bool(state.figures)),
        View("sight", say("view.sight"), draw_sight, plays=False),
        View("heroes", say("view.heroes"), draw_heroes, when=lambda state: bool(state.heroes)),
        View("river", say("view.river"), draw_river),
        View("dice", say("view.dice"), draw_dice),
        View("odds", say("view.odds"), draw_odds, plays=False, when=has_rollers),
    ),
    follow=follow,
    heading=lambda verb: say(f"verb.{verb}"),
    facts=FACTS,
    forms=FORMS,
    edits=edits,
    questions=QUESTIONS,
)
