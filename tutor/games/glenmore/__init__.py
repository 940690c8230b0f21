"""Glen More II: Chronicles."""

from tutor.engine import Engine, View
from tutor.games.glenmore.activation import Activate, Convert
from tutor.games.glenmore.box import Box
from tutor.games.glenmore.candidates import candidates
from tutor.games.glenmore.chronicles import CHRONICLES, FullBox, FullState, new_game
from tutor.games.glenmore.clans import Claim, ClaimNothing
from tutor.games.glenmore.die import Roll
from tutor.games.glenmore.edits import edits
from tutor.games.glenmore.facts import FACTS
from tutor.games.glenmore.forms import SCORE_PAD
from tutor.games.glenmore.gains import Store, Walk
from tutor.games.glenmore.market import Sell
from tutor.games.glenmore.paying import Buy, Pay
from tutor.games.glenmore.placing import Place
from tutor.games.glenmore.play import Done, status, view_due
from tutor.games.glenmore.questions import QUESTIONS
from tutor.games.glenmore.rondel import Discard, Stop, Take
from tutor.games.glenmore.scene import draw_rondel
from tutor.games.glenmore.scoring import outcome
from tutor.games.glenmore.setup import SetUp
from tutor.games.glenmore.state import State
from tutor.games.glenmore.upkeep import EndTurn
from tutor.games.glenmore.validate import validate
from tutor.games.glenmore.views.clans import draw_clans
from tutor.games.glenmore.views.market import draw_market
from tutor.games.glenmore.views.scoring import draw_final, draw_scoring
from tutor.games.glenmore.views.territory import draw_territory
from tutor.games.glenmore.voice import say

ENGINE: Engine[State, Box] = Engine(
    state=FullState,
    box=FullBox,
    actions=(
        *(SetUp, Take, Stop, Discard, Roll, Pay, Buy, Sell, Place, Activate, Convert, Walk, Store),
        *(Claim, ClaimNothing, Done, EndTurn),
        *(action for chronicle in CHRONICLES for action in chronicle.actions),
    ),
    start=new_game,
    candidates=candidates,
    status=status,
    result=lambda state, ref: outcome(state) if state.stage == "over" else None,
    validate=validate,
    views=(
        View("rondel", say("view.rondel"), draw_rondel),
        View("territory", say("view.territory"), draw_territory),
        View("market", say("view.market"), draw_market),
        View("clans", say("view.clans"), draw_clans),
        View("scoring", say("view.scoring"), draw_scoring, plays=False),
        View("final", say("view.final"), draw_final, plays=False),
        *(view for chronicle in CHRONICLES for view in chronicle.views),
    ),
    follow=view_due,
    heading=lambda verb: say(f"verb.{verb}"),
    facts=FACTS,
    forms=(SCORE_PAD,),
    edits=edits,
    questions=QUESTIONS,
)
