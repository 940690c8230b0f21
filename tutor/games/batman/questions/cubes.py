"""Questions on where the cubes go, for a hero and for the villain."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random
from typing import Literal

from tutor.engine import FrozenMap, Question, Step, played
from tutor.games.batman.box import Ref, Space
from tutor.games.batman.energy import cannot_spend, spare
from tutor.games.batman.names import tile_name
from tutor.games.batman.questions.asking import Generator, Shipped, number, staged
from tutor.games.batman.removing import Dredge
from tutor.games.batman.river import Activate, Done, tile_cost
from tutor.games.batman.skills import encumbrance
from tutor.games.batman.state import EVENT, State, Villain
from tutor.games.batman.turns import Declare, EndTurn
from tutor.games.batman.voice import say
from tutor.games.batman.wounds import wound


def _batman(ref: Ref, fatigue: int, wounds: int = 0, space: Space = "melee", spent: int = 0) -> State:
    reserve = ref.box.heroes["batman"].energy - fatigue - wounds - spent
    spaces = FrozenMap[Space, int]().add(space, spent)
    return staged(ref, "yard", {"batman": "street"}).with_hero(
        "batman", reserve=reserve, fatigue=fatigue, wounds=wounds, spaces=spaces
    )


def exertion(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    space = random.choice(list(ref.box.heroes["batman"].colours))
    state = _batman(ref, random.randint(0, 2), space=space, spent=random.randint(1, 3))
    most = spare(state, ref, "batman", space)
    slips = [
        (ref.box.heroes["batman"].limits[space], say("slip.fresh")),
        (state.heroes["batman"].reserve, say("slip.limit")),
        (0, say("slip.once")),
    ]
    text = say("q.exertion", space=say(f"space.{space}"))
    return number(
        "energy.exertion", text, most, slips, cannot_spend(state, ref, "batman", space, most + 1), state, "heroes"
    )


def _declared(state: State, ref: Ref, stance: Literal["active", "resting"]) -> tuple[State, State, tuple[Step, ...]]:
    state = replace(state.with_hero("batman", stance="undeclared"), phase="stance")
    return state, *played(state, ref, Declare("batman", stance))


def recovery(stance: Literal["active", "resting"], random: Random, ref: Ref, _shipped: Shipped) -> Question:
    state, after, steps = _declared(_batman(ref, random.randint(6, 9)), ref, stance)
    hero, board = state.heroes["batman"], ref.box.heroes["batman"]
    slips = [
        (hero.reserve + (board.resting if stance == "active" else board.active), say("slip.stance")),
        (hero.reserve + hero.fatigue, say("slip.all")),
    ]
    text = say("q.recover", stance=say(f"stance.{stance}"))
    return number(f"turn.{stance}", text, after.heroes["batman"].reserve, slips, steps, state, "heroes")


def healing(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    state, after, steps = _declared(_batman(ref, random.randint(1, 4), random.randint(5, 6)), ref, "resting")
    hurt = state.heroes["batman"].wounds
    slips = [(hurt, say("slip.no-heal")), (hurt - ref.box.heroes["batman"].resting, say("slip.heal-all"))]
    return number("turn.heal", say("q.heal"), after.heroes["batman"].wounds, slips, steps, state, "heroes")


def wounded(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    tired, spent, aside = random.randint(1, 2), random.randint(1, 2), ref.aside()
    state, hurt = _batman(ref, tired, space="defence", spent=spent), tired + spent + random.randint(0, 2)
    after, reserve = wound(state, aside, "batman", hurt), state.heroes["batman"].reserve
    slips = [(reserve - hurt, say("slip.reserve-first")), (reserve - hurt + tired, say("slip.spaces"))]
    text = say("q.wounded", n=hurt)
    return number("wound.hero", text, after.heroes["batman"].reserve, slips, aside.told(), state, "heroes")


def carried(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    held, gadgets = (
        tuple(random.sample(["baton", "toolkit", "shield"], 2)),
        ("batarang", "cape")[: random.randint(1, 2)],
    )
    state = _batman(ref, 3).with_hero("batman", equipment=held, gadgets=gadgets)
    total = encumbrance(state, ref, "batman")
    slips = [(len(held), say("slip.items")), (int(total) + len(gadgets), say("slip.gadgets"))]
    text = say("q.load", weights=[ref.box.assets[item].weight for item in held], n=len(gadgets))
    return number("asset.encumbrance", text, int(total), slips, [total], state)


def _river(random: Random, ref: Ref, shipped: Shipped, reserve: int, spent: int = 0) -> State:
    state = shipped("river")
    cubes = Villain(reserve, ref.box.command.energy - reserve - spent, FrozenMap[Space, int]().add("defence", spent))
    return replace(state, river=tuple(random.sample(state.river, len(state.river))), villain=cubes)


def upkeep(random: Random, ref: Ref, shipped: Shipped) -> Question:
    reserve, spent = random.randint(1, 4), random.randint(1, 3)
    state = replace(_river(random, ref, shipped, reserve, spent), phase="heroes")
    after, steps = played(state, ref, EndTurn())
    now = after.villain.reserve
    slips = [(now + spent, say("slip.spent-back")), (now - reserve, say("slip.kept"))]
    return number("villain.upkeep", say("q.upkeep"), now, slips, steps[2:], state, "river")


def two_tiles(rule: str, random: Random, ref: Ref, shipped: Shipped) -> Question:
    """The second tile is behind the first for a question on the shift, and otherwise before it."""
    state = _river(random, ref, shipped, 11)
    places = sorted(random.sample([at for at, tile in enumerate(state.river[:5]) if tile != EVENT], 2))
    first, second = (state.river[at] for at in (places if rule == "river.shift" else places[::-1]))
    after, steps = played(state, ref, Activate(first), Done(), Activate(second))
    paid, marked = (
        state.villain.reserve - after.villain.reserve,
        sum(int(tile_cost(state, ref, tile)) for tile in (first, second)),
    )
    slips = [
        (marked, say("slip.shift")),
        (marked - 1, say("slip.no-shift")),
        (2, say("slip.flat")),
    ]
    text = say("q.tiles", first=tile_name(ref, first), second=tile_name(ref, second))
    return number(rule, text, paid, slips, [step for step in steps if ".river." in step.rule], state, "river")


def dredged(random: Random, ref: Ref, shipped: Shipped) -> Question:
    tired, spent = random.choice([(1, 0), (0, 1), (1, 1), (3, 0), (1, 2)])
    reserve = ref.box.command.energy - tired - spent
    state = replace(shipped("losses"), villain=Villain(reserve, tired, FrozenMap[Space, int]().add("move", spent)))
    after, steps = played(state, ref, Dredge("brute"))
    slips = [
        (reserve - 2, say("slip.reserve-first")),
        (reserve - max(2 - tired, 0), say("slip.spaces")),
        (reserve, say("slip.two")),
    ]
    return number("dredge.cost", say("q.dredge"), after.villain.reserve, slips, steps, state, "river")


QUESTIONS: tuple[Generator, ...] = (
    *(exertion, partial(recovery, "active"), partial(recovery, "resting"), healing, wounded, carried),
    *(upkeep, partial(two_tiles, "river.cost"), partial(two_tiles, "river.shift"), dredged),
)
