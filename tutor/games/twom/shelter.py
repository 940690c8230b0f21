"""The house: what lies where, and what can be reached."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from tutor.engine import Step, Text, quiet
from tutor.games.twom.box import Ref, Shelter
from tutor.games.twom.state import State
from tutor.games.twom.voice import say, step

OBSTACLES = ("bars", "door", "rubble", "hole")
CARDS = ("rubble", "door", "bars", "heap", "furniture")
TOOLS = {"rubble": "shovel", "door": "lockpick", "bars": "saw-blade"}


def kind_at(state: State, shelter: Shelter, space: str) -> str:
    kind = shelter.kinds[space]
    return "fitting" if space in state.built else "empty" if space in state.cleared else kind


def what_is(state: State, ref: Ref, space: str) -> Text:
    box = quiet(ref)
    if space in state.built:
        return box.fittings[state.built[space]].name
    return say("space.boarded" if space in state.boarded else f"space.{kind_at(state, box.shelter, space)}")


def space_name(state: State, ref: Ref, space: str) -> Text:
    shelter = quiet(ref).shelter
    if space == shelter.kinds[space]:
        return what_is(state, ref, space)
    row, column = shelter.places[space]
    return say("space.at", what=what_is(state, ref, space), floor=shelter.floors[row].name, n=column + 1)


def barriers(state: State, shelter: Shelter, opened: Collection[str] = ()) -> dict[str, tuple[str, ...]]:
    """For each space, the fewest obstacles between it and the guard space. An obstacle does not bar itself."""
    found: dict[str, tuple[str, ...]] = {"guard": ()}
    layer = ["guard"]
    while layer:
        walls = []
        for space in layer:  # grows as open spaces are found
            blocks = shelter.kinds[space] in OBSTACLES and space not in state.cleared and space not in opened
            if blocks:
                walls.append(space)
                continue
            for other in shelter.neighbours[space]:
                if other not in found:
                    found[other] = found[space]
                    layer.append(other)
        layer = []
        for wall in sorted(walls, key=lambda each: shelter.kinds[each] == "hole"):
            # A hole never opens, so it is the last thing to blame.
            for other in shelter.neighbours[wall] if shelter.kinds[wall] != "hole" else ():
                if other not in found:
                    found[other] = (*found[wall], wall)
                    layer.append(other)
    return found


def out_of_reach(state: State, ref: Ref, space: str, opened: Collection[str] = ()) -> Iterator[Step]:
    shelter = ref.box.shelter
    walls = barriers(state, shelter, opened).get(space)
    if walls == ():
        return
    holes = [other for other in shelter.neighbours[space] if shelter.kinds[other] == "hole"]
    blame = (*(walls or ()), *holes)
    values = {"space": space_name(state, ref, space), "walls": [space_name(state, ref, wall) for wall in blame]}
    text = say("reach.barred" if blame else "reach.cut-off", **values)
    yield step("shelter.obstacles", text, about=[f"space:{each}" for each in (space, *blame)])
