"""The views, in the order of their buttons, and which one suits the decision now due."""

from __future__ import annotations

from tutor.engine import View
from tutor.games.perseverance.box import Box
from tutor.games.perseverance.scene import draw_board
from tutor.games.perseverance.state import State
from tutor.games.perseverance.turn import doing
from tutor.games.perseverance.views.assembly import draw_assembly
from tutor.games.perseverance.views.attack import draw_attack, draw_odds
from tutor.games.perseverance.views.draft import draw_draft
from tutor.games.perseverance.views.patrol import draw_patrol
from tutor.games.perseverance.views.score import draw_score
from tutor.games.perseverance.voice import say

VIEWS: tuple[View[State, Box], ...] = (
    View("board", say("view.board"), draw_board),
    View("draft", say("view.draft"), draw_draft),
    View("patrol", say("view.patrol"), draw_patrol),
    View("attack", say("view.attack"), draw_attack),
    View("odds", say("view.odds"), draw_odds, plays=False),
    View("assembly", say("view.assembly"), draw_assembly),
    View("score", say("view.score"), draw_score, plays=False),
)


def follow(state: State) -> str | None:
    if doing(state, "patrol") or state.phase in ("patrol", "press-on"):
        return "patrol"
    return {"attack": "attack", "assembly": "assembly", "over": "score"}.get(state.phase)
