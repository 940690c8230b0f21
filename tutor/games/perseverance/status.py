"""The line above the board, the result, and which view the next decision needs."""

from __future__ import annotations

from tutor.engine import Text
from tutor.games.perseverance.box import Ref
from tutor.games.perseverance.names import who
from tutor.games.perseverance.rounds import outcome
from tutor.games.perseverance.state import State
from tutor.games.perseverance.turn import doing, due
from tutor.games.perseverance.voice import say


def status(state: State, _ref: Ref) -> Text:
    if state.phase in ("setup", "over"):
        return say(f"status.{state.phase}")
    if state.phase in ("attack", "assembly"):
        return say(f"status.{state.phase}", round=state.round)
    return say("status.turn", round=state.round, who=who(state.turn), due=due(state))


def result(state: State, _ref: Ref) -> Text | None:
    return outcome(state) if state.phase == "over" else None


def follow(state: State) -> str | None:
    if doing(state, "patrol") or state.phase in ("patrol", "press-on"):
        return "patrol"
    return {"attack": "attack", "assembly": "assembly", "over": "score"}.get(state.phase)
