"""Questions on movement and sight."""

from __future__ import annotations

from functools import partial
from itertools import permutations
from random import Random

from tutor.engine import Question, played
from tutor.games.batman.atlas import Gait, Way
from tutor.games.batman.box import Ref
from tutor.games.batman.movement import Move, free_points
from tutor.games.batman.names import atlas_of, where, who
from tutor.games.batman.questions.asking import Generator, Shipped, Slip, number, staged, thugs, whether
from tutor.games.batman.routes import path_cost, routes
from tutor.games.batman.sight import explain_sight, sees, sightline
from tutor.games.batman.skills import load
from tutor.games.batman.state import State
from tutor.games.batman.voice import say


def _way(random: Random, ref: Ref, chart: str, gait: Gait) -> Way:
    ways: list[Way] = [way for edge in ref.box.maps[chart].atlas.ways.edges.values() for way in edge["ways"]]
    return random.choice([way for way in ways if way.gait == gait])


def _step(rule: str, state: State, ref: Ref, way: Way, *slips: Slip) -> Question:
    """`slips` are how far each mistake is off."""
    cost = path_cost(state, ref, "batman", [way])
    text = say(f"q.{way.gait}", who=who(ref, "batman"), area=where(state, ref, way.end))
    wrong = [(int(cost) + off, why) for off, why in (*slips, (-1, say("slip.border")))]
    return number(rule, text, int(cost), wrong, [cost], state)


def simple(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    atlas, ends = ref.box.maps["yard"].atlas, ["rubble", random.choice(["alley", "street", "crossing"])]
    random.shuffle(ends)
    here, there = random.randint(0, 1), random.randint(1, 3)
    state = staged(ref, "yard", {"batman": ends[0], **thugs(here, ends[0]), **thugs(there, ends[1], 2)})
    left, entered = (atlas.areas[end].terrain + enemies for end, enemies in zip(ends, (here, there), strict=True))
    return _step(
        "move.simple",
        state,
        ref,
        atlas.ways[ends[0]][ends[1]]["ways"][0],
        (entered - left, say("slip.entered")),
        (entered, say("slip.both")),
    )


def hindered(rule: str, random: Random, ref: Ref, _shipped: Shipped) -> Question:
    way = _way(random, ref, "museum", "simple")
    enemies, allies = (1, 2) if rule == "hinder.floor" else (random.randint(2, 4), random.randint(0, 1))
    friends = dict.fromkeys(("robin", "catwoman")[:allies], way.start)
    state = staged(ref, "museum", {"batman": way.start, **friends, **thugs(enemies, way.start)})
    net = max(enemies - allies, 0)
    below = say("slip.negative") if allies > enemies else say("slip.self")
    return _step(
        rule,
        state,
        ref,
        way,
        (-1, below),
        (enemies - net, say("slip.allies")),
        (-net, say("slip.hindering")),
    )


def special(gait: Gait, random: Random, ref: Ref, _shipped: Shipped) -> Question:
    chart = random.choice(["yard", "roofs", "lookout"]) if gait == "climb" else "roofs"
    way, enemies = _way(random, ref, chart, gait), random.randint(0, 3)
    state = staged(ref, chart, {"batman": way.start, **thugs(enemies, way.start)})
    level = (-way.level, say("slip.level"))
    if gait == "fall":
        level = (way.level, say("slip.fall"))
    return _step(f"move.{gait}", state, ref, way, level, (-enemies, say("slip.hindering")))


def cubes(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    state = staged(ref, "yard", {"batman": random.choice(["alley", "car-park", "gate", "warehouse"])})
    costs, bonus = routes(state, ref, "batman").costs, int(free_points(state, ref, "batman"))
    to = random.choice([area for area, cost in costs.items() if bonus < cost <= bonus + 4])
    after, steps = played(state, ref, Move("batman", to))
    text = say("q.cubes", bonus=bonus, area=where(state, ref, to))
    slips = [(costs[to], say("slip.bonus")), (1, say("slip.one-cube"))]
    return number("move.cubes", text, after.heroes["batman"].spent, slips, steps, state)


def burdened(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    hero, held = random.choice(
        [
            ("batman", ("shield", "toolkit")),
            ("batman", ("shield", "baton", "toolkit")),
            ("catwoman", ("shield",)),
            ("catwoman", ("baton", "toolkit")),
            ("catwoman", ("shield", "baton")),
        ]
    )
    state = staged(ref, "yard", {hero: "street"}).with_hero(hero, equipment=held)
    free, board, weight = free_points(state, ref, hero), ref.box.heroes[hero], load(state, ref, hero)
    above = min([board.bonus, *(bonus for at, bonus in board.burden.items() if weight > at)])
    slips = [(above, say("slip.above")), (board.bonus, say("slip.load"))]
    text = say("q.burden", who=board.name)
    return number("move.encumbrance", text, int(free), slips, [free], state, "heroes")


def room(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    inside = random.choice(
        [thugs(1, "loft"), thugs(2, "loft"), {"croc": "loft"}, {"robin": "loft"}, {"robin": "loft", "thug-1": "loft"}]
    )
    state, move = staged(ref, "roofs", {"batman": "chimneys", **inside}), Move("batman", "loft")
    faults = tuple(move.check(state, ref))
    text = say("q.room")
    slip = say("slip.sizes") if faults else say("slip.at-limit")
    return whether("move.occupation", text, not faults, slip, faults or played(state, ref, move)[1], state)


def sight(rule: str, random: Random, ref: Ref, _shipped: Shipped) -> Question:
    state = staged(ref, "lookout", {})
    atlas, seen = atlas_of(state, ref), rule == "sight.letters" or random.random() < 0.5

    def fits(start: str, end: str) -> bool:
        if sightline(atlas, start, end).how == "touches" or sees(state, ref, start, end) != seen:
            return False
        return list(explain_sight(state, ref, start, end).walk())[-1].rule.endswith(rule)

    start, end = random.choice([pair for pair in permutations(atlas.areas, 2) if fits(*pair)])
    state = staged(ref, "lookout", {"batman": start, "gunman-1": end})
    text = say("q.sight", start=where(state, ref, start), end=where(state, ref, end))
    return whether(
        rule, text, seen, say(f"slip.{rule}{'.seen' * seen}"), [explain_sight(state, ref, start, end)], state
    )


QUESTIONS: tuple[Generator, ...] = (
    simple,
    cubes,
    burdened,
    room,
    *(partial(hindered, rule) for rule in ("move.hindered", "hinder.floor")),
    *(partial(special, "climb"), partial(special, "jump"), partial(special, "fall")),
    *(partial(sight, rule) for rule in ("sight.line", "sight.elevation", "sight.letters")),
)
