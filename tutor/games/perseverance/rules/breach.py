"""A breach: the damage that it does, and the exact chance of one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from tutor.engine import Step, odds
from tutor.games.perseverance.board import columns
from tutor.games.perseverance.box import Dinosaur, Ref, Zone
from tutor.games.perseverance.names import who, zone_name
from tutor.games.perseverance.narration import breach as words
from tutor.games.perseverance.rules.attacks import AttackStep, strength
from tutor.games.perseverance.rules.goods import lose_followers
from tutor.games.perseverance.state import STAGES, State
from tutor.games.perseverance.voice import say, step

_Front = tuple[int, tuple[tuple[int, ...], ...]]  # the dinosaurs that the defenders leave, and the dice still to roll


@dataclass(frozen=True)
class Breach(AttackStep):
    """`attack.breach`: every dinosaur still standing breaks in."""

    stage = "breach"

    def resolve(self, state: State, fought: list[str], ref: Ref) -> State:
        intruders = [dinosaur for column in fought for dinosaur in state.column(column).dinosaurs]
        for column in fought:
            ref.tell(words.broke_in(state, column))
            state = state.with_column(column, dinosaurs=())
        state = damage(state.with_attack(breached=bool(intruders)), state.ongoing.zone, intruders, ref)
        ref.tell(step("attack.amounts", say("attack.gone")))
        return state


def harm_of(intruders: Sequence[Dinosaur], ref: Ref) -> Counter[str]:
    return sum((Counter(ref.box.damage[dinosaur]) for dinosaur in intruders), Counter[str]())


def damage(state: State, zone: Zone, intruders: Sequence[Dinosaur], ref: Ref) -> State:
    """Everyone with a settlement in the zone loses followers, and its newest settlements are destroyed."""
    harm = harm_of(intruders, ref)
    owners, here = state.settled(zone), [f"zone:{zone}"]
    ref.tell(step("attack.damage", say("damage.done"), about=here))
    if not owners:
        ref.tell(step("attack.amounts", say("damage.none", zone=zone_name(zone)), about=here))
    for colour in dict.fromkeys(owners) if harm["followers"] else ():
        ref.tell(words.followers_lost(colour, harm["followers"], zone))
        state = lose_followers(state, colour, harm["followers"], ref)
    standing = max(len(owners) - harm["settlements"], 0)
    for colour in owners[standing:]:
        ref.tell(step("attack.amounts", say("damage.settlement", who=who(colour)), about=here))
    return state.with_settlements(zone, owners[:standing])


def _front(state: State, column: str, ref: Ref) -> _Front:
    """No hit is wasted while a dinosaur stands, so only the sum of the hits matters, and not their order."""
    stages = STAGES
    if state.attack and column in columns(ref, state.attack.zone):
        stages = stages[stages.index(state.attack.stage) :]
    here = state.column(column)
    dice = [ref.box.trap_die for _ in here.traps if "traps" in stages]
    dice += [ref.box.wall_die for _ in here.walls if "walls" in stages]
    return len(here.dinosaurs) - (strength(state, column, ref) if "soldiers" in stages else 0), tuple(dice)


@lru_cache(maxsize=512)
def _through(fronts: tuple[_Front, ...]) -> dict[int, Fraction]:
    if not any(dice for _, dice in fronts):
        return {sum(max(left, 0) for left, _ in fronts): Fraction(1)}
    # Hits beyond the dinosaurs left change nothing, and would multiply the sums to work out.
    hits = (
        (left, odds.total(odds.die(min(face, max(left, 0)) for face in die) for die in dice)) for left, dice in fronts
    )
    survivors = ((left - total).map(lambda n: max(n, 0)) for left, total in hits)
    return odds.chances(odds.total(survivors))


def through(state: State, some: Sequence[str], ref: Ref) -> dict[int, Fraction]:
    """How many dinosaurs get through these columns, with the chance of each number."""
    return _through(tuple(_front(state, column, ref) for column in some))


def breach_chance(state: State, some: Sequence[str], ref: Ref) -> Fraction:
    if state.attack and state.attack.breached and list(some) == columns(ref, state.attack.zone):
        return Fraction(1)
    return 1 - through(state, some, ref).get(0, Fraction(0))


def explained(state: State, zone: Zone, ref: Ref) -> Iterator[Step]:
    for column in columns(ref, zone):
        left, dice = _front(state, column, ref)
        yield words.column_odds(column, left, len(dice), breach_chance(state, [column], ref))
    chance = words.with_fraction(breach_chance(state, columns(ref, zone), ref))
    yield step("attack.breach", say("odds.zone", zone=zone_name(zone), chance=chance))
