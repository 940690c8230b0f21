"""The move action: gathering points, paying for a path, and what happens on arrival."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.engine import Step, Text
from tutor.games.batman.atlas import Way
from tutor.games.batman.box import Ref
from tutor.games.batman.names import card, mission_of, pieces, where, who, zone_ids
from tutor.games.batman.narration import movement as narration
from tutor.games.batman.rules.defence import await_defence
from tutor.games.batman.rules.dice import thrown, total
from tutor.games.batman.rules.energy import cannot_spend, spare, spend
from tutor.games.batman.rules.order_of_play import FigureAction, barred, begin
from tutor.games.batman.rules.routes import barriers, overfull, path_cost, quoted_cost, routes
from tutor.games.batman.rules.skills import ability, load, skill_term
from tutor.games.batman.rules.terrain import dangerous, enter
from tutor.games.batman.rules.wounds import wound
from tutor.games.batman.state import Die, Roll, State
from tutor.games.batman.voice import counted, say, step, term

_LONGEST_TOLD = 20  # a path out of reach is not spelt out beyond so many steps


def move_bonus(state: State, ref: Ref, figure: str) -> Step:
    bonus, text, about = card(ref, figure).bonus, say("pool.bonus"), pieces([figure])
    if figure not in state.heroes:
        return term("move.bonus", bonus, text, about=about)
    weight, burden = load(state, ref, figure), ref.box.heroes[figure].burden
    reached = max((at for at in burden if weight >= at), default=None)
    if reached is None:
        return term("move.bonus", bonus, text, about=about)
    why = say("pool.burden", load=weight, at=reached, bonus=burden[reached])
    return term("move.bonus", burden[reached], text, step("move.encumbrance", why, about=about), about=about)


def _first_move(state: State, ref: Ref, figure: str) -> bool:
    going = state.activation
    just_acted = going is not None and going.figure == figure and going.stage == "acting"
    return figure not in state.moved or (just_acted and ref.reads("second-bonus", "twice"))


def free_points(state: State, ref: Ref, figure: str) -> Step:
    """The points that a figure has before it spends a cube."""
    left = term("move.leftover", state.points.get(figure, 0), say("pool.left"))
    terms: list[Step | None] = [left]
    if _first_move(state, ref, figure):
        haste = mission_of(state, ref).haste if figure in state.heroes else 0
        terms += [
            move_bonus(state, ref, figure),
            skill_term("move.points", "sprint", ability(state, ref, figure, "sprint")),
            term("move.points", haste, say("pool.haste")),
        ]
    elif not int(left):
        used = step("move.bonus", say("pool.used"))
        terms.append(term("move.bonus", 0, say("pool.bonus"), used))
    return counted("move.points", "pool.free", *terms)


def stride(state: State, ref: Ref, figure: str) -> int:
    return ref.box.heroes[figure].stride if figure in state.heroes else 1


def reach(state: State, ref: Ref, figure: str) -> int:
    """The most points that a figure can pay now."""
    return int(free_points(state, ref, figure)) + spare(state, ref, figure, "move") * stride(state, ref, figure)


def cubes_for(state: State, ref: Ref, figure: str, cost: int) -> int:
    return -(-max(cost - int(free_points(state, ref, figure)), 0) // stride(state, ref, figure))


def out_of_reach(state: State, ref: Ref, figure: str, to: str, careful: bool = False) -> Iterator[Step]:
    """Why a figure could not get to an area, if it were its action."""
    found, name, about = routes(state, ref, figure, careful), where(state, ref, to), [f"area:{to}"]
    if to == state.figures[figure]:
        yield step("move.points", say("move.here", who=who(ref, figure), area=name), about=about)
    elif to not in found.costs:
        yield overfull(state, ref, figure, to) or step(
            "move.occupation",
            say("move.no-way", area=name),
            *([] if ref.terse else barriers(state, ref, figure, to, found)),
            about=about,
        )
    elif (cost := found.costs[to]) > reach(state, ref, figure):
        free, cubes = free_points(state, ref, figure), spare(state, ref, figure, "move")
        told = not ref.terse and found.lengths[to] <= _LONGEST_TOLD
        way = quoted_cost(state, ref, figure, found.path(to)) if told else None
        yield narration.too_far(state, ref, figure, to, cost, free, cubes, stride(state, ref, figure), way)
        if cubes < state.energy(figure).reserve:
            yield from cannot_spend(state, ref, figure, "move", cubes_for(state, ref, figure, cost))


@dataclass(frozen=True)
class Move(FigureAction):
    """Along the cheapest path or, if `careful`, the cheapest with no fall or dangerous terrain on the way."""

    to: str
    careful: bool = False

    def refusals(self, state: State, ref: Ref) -> Iterator[Step]:
        return out_of_reach(state, ref, self.figure, self.to, self.careful)

    def play(self, state: State, ref: Ref) -> State:
        figure, path = self.figure, routes(state, ref, self.figure, self.careful).path(self.to)
        state = begin(state, ref, figure, moving=True)
        for leg in _legs(state, ref, path):
            # Wounds on the way can use up the cubes for the rest of it.
            if barred(state, ref, figure) or int(path_cost(state, ref, figure, leg)) > reach(state, ref, figure):
                text = say("move.stops", area=where(state, ref, leg[0].start))
                ref.tell(step("move.points", text, about=[f"area:{leg[0].start}"]))
                break
            state = _arrive(_walk(state, ref, figure, leg), ref, figure, leg[-1])
        return state

    def label(self, state: State, ref: Ref) -> Text:
        name, area = who(ref, self.figure), where(state, ref, self.to)
        found = routes(state, ref, self.figure, self.careful) if self.figure in state.figures else None
        if self.careful:
            return say("move.label.careful", who=name, area=area)
        if found and found.risky(self.to):
            if any(way.gait == "fall" for way in found.path(self.to)):
                return say("move.label.fall", who=name, area=area)
            if any(state.flame.get(way.start) for way in found.path(self.to)[1:]):
                return say("move.label.flame", who=name, area=area)
            return say("move.label.gas", who=name, area=area)
        return say("move.label", who=name, area=area)

    def target(self, state: State) -> str:
        return f"area:{self.to}"

    def pinned_cost(self, state: State, ref: Ref) -> int:
        return routes(state, ref, self.figure, self.careful).costs[self.to]


def _legs(state: State, ref: Ref, path: Sequence[Way]) -> Iterator[list[Way]]:
    """A path, cut wherever something happens on arrival."""
    leg: list[Way] = []
    for way in path:
        leg.append(way)
        if way is path[-1] or way.gait == "fall" or dangerous(state, ref, way.end):
            yield leg
            leg = []


def _walk(state: State, ref: Ref, figure: str, leg: Sequence[Way]) -> State:
    """move.points: the free points pay first, cubes buy what is missing, and the rest is left over."""
    cost, free, end = path_cost(state, ref, figure, leg), free_points(state, ref, figure), leg[-1].end
    cubes = cubes_for(state, ref, figure, int(cost))
    bought = cubes * stride(state, ref, figure)
    ref.tell(narration.moved(state, ref, figure, end), cost)
    with ref.under(step("move.points", say("move.paid"))):
        ref.tell(*free.steps)
        if cubes:
            ref.tell(term("move.cubes", bought, say("move.bought", n=cubes), about=zone_ids(state, figure, "move")))
            state = spend(state, ref, figure, "move", cubes)
    left = int(free) + bought - int(cost)
    narration.arrived(state, ref, figure, end, left)
    return state.after_move(figure, end).with_points(figure, left)


def _arrive(state: State, ref: Ref, figure: str, way: Way) -> State:
    if dangerous(state, ref, way.end) and (way.gait != "fall" or ref.reads("fall-effects", "both")):
        state = enter(state, ref, figure)
    return _fall(state, ref, figure, way.level) if way.gait == "fall" and figure in state.figures else state


def _fall(state: State, ref: Ref, figure: str, level: int) -> State:
    """One yellow die for each level. Its successes are wounds."""
    dice = tuple(thrown(ref, Die("yellow")) for _ in range(level))
    softened = skill_term("skill.parkour", "parkour", ability(state, ref, figure, "parkour"), total(dice))
    ref.tell(hurt := counted("move.fall", "fall.wounds", narration.fell(dice), softened))
    roll = Roll(figure, "fall", figure, stage="done", dice=dice, hits=int(hurt))
    if int(hurt) and ref.reads("fall-defence", "yes"):
        return await_defence(state, ref, roll)
    return wound(state.after_roll(roll), ref, figure, int(hurt))
