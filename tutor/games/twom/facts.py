"""What the screen and the lessons may ask about a position."""

from __future__ import annotations

from collections.abc import Callable

from tutor.engine import Text
from tutor.games.twom.group import actions_of
from tutor.games.twom.scavenging import capacity, weight
from tutor.games.twom.shelter import out_of_reach, space_name
from tutor.games.twom.state import State
from tutor.games.twom.voice import Ref, say, step, term

_VIEWS = {"actions": "shelter", "evening": "shelter", "water": "supplies", "food": "supplies", "medicine": "supplies"}


def status(state: State, _ref: Ref) -> Text:
    if state.stage == "setup" or state.ending != "none":
        return say("status.setup" if state.stage == "setup" else "status.over")
    return say("status", day=state.day, phase=say(f"phase.{state.phase}"))


def result(state: State, _ref: Ref) -> Text | None:
    return None if state.ending == "none" else say(f"ending.{state.ending}")


def follow(state: State) -> str:
    if state.fight or state.trade:
        return "fight" if state.fight else "trade"
    if state.out or state.phase == "raid":
        return "night" if state.out else "raid"
    return "day" if state.agenda else _VIEWS.get(state.stage, "day")


def _actions(state: State, ref: Ref, who: str) -> int:
    ref.tell(count := actions_of(state, ref, who))
    return int(count)


def _reach(state: State, ref: Ref, space: str) -> bool:
    walls = list(out_of_reach(state, ref, space))
    ref.tell(*walls or [step("shelter.move", say("reach.open", space=space_name(state, ref, space)))])
    return not walls


def _weight(state: State, ref: Ref) -> int:
    ref.tell(load := weight(state, ref))
    return int(load)


def _capacity(state: State, ref: Ref) -> int:
    ref.tell(room := capacity(state, ref))
    return int(room)


def _risk(state: State, ref: Ref) -> int:
    percent = min(state.noise, 10) * 10
    ref.tell(term("noise.roll", percent, say("noise.risk", noise=state.noise), about=["noise"]))
    return percent


FACTS: dict[str, Callable[..., int | str | bool]] = {
    "actions": _actions,
    "group": lambda state, _ref: ",".join(state.group),
    "reach": _reach,
    "weight": _weight,
    "capacity": _capacity,
    "risk": _risk,
}
