"""What a finished manipulation, thought or throw brings about."""

from __future__ import annotations

from dataclasses import replace

import networkx as nx

from tutor.games.batman.box import Ref, Side
from tutor.games.batman.names import atlas_of, mission_of, where
from tutor.games.batman.state import Roll, State
from tutor.games.batman.voice import say, step


def judge_objective(state: State, ref: Ref, roll: Roll, hits: int) -> State:
    objective = mission_of(state, ref).objectives[roll.target]
    rule, about = "manip.complex" if roll.action == "manipulation" else "thought.action", [f"objective:{roll.target}"]
    if hits < objective.difficulty:
        text = say("test.fails", n=objective.difficulty)
        ref.tell(step(rule, text, about=about))
        return state
    ref.tell(step(rule, say("test.passes", n=objective.difficulty), about=about))
    return complete(state, ref, roll.target)


def complete(state: State, ref: Ref, name: str) -> State:
    objectives, done = mission_of(state, ref).objectives, (*state.done, name)
    side: Side = objectives[name].side
    left = [each for each, objective in objectives.items() if objective.side == side and each not in done]
    if side == "heroes" and left:
        text = say("objective.done", name=objectives[name].name, n=len(left))
        ref.tell(step("round.objective", text, about=[f"objective:{name}"]))
        return replace(state, done=done)
    ref.tell(step("round.objective", say(f"won.{side}"), about=[f"objective:{name}"]))
    return replace(state, done=done, winner=side, phase="over", activation=None)


def flight(state: State, ref: Ref, figure: str, to: str) -> list[str]:
    """The areas that a thrown thing passes, the thrower's first. Walls stop it; with no way round, there are none."""
    atlas = atlas_of(state, ref)
    atlas.areas[to]  # an unknown area is an error, not a wall
    try:
        return list(nx.shortest_path(atlas.adjacent, state.figures[figure], to))
    except nx.NetworkXNoPath:
        return []


def land(state: State, ref: Ref, roll: Roll, hits: int) -> State:
    path, asset = (
        flight(state, ref, roll.figure, roll.target) or [state.figures[roll.figure]],
        ref.box.assets[roll.item],
    )
    distance = len(path) - 1
    if hits >= distance:
        area, key = path[-1], "throw.lands"
    else:
        area, key = path[hits if ref.reads("short-throw", "partway") else 0], "throw.short"
    ref.tell(
        step("manip.throw", say(key, n=distance, item=asset.name, area=where(state, ref, area)), about=[f"area:{area}"])
    )
    if asset.smoke:
        ref.tell(step("skill.smoke", say("throw.smoke"), about=[f"area:{area}"]))
        return replace(state, smoke=state.smoke.add(area))
    return replace(state, items=state.items.set(roll.item, area))
