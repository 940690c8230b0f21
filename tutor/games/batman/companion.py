"""The companion: the steps of each side's turn, for as many rounds as the mission has."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from tutor.engine import Companion, Display, Focus, Page, Party, Text, Value, Way, joined, known
from tutor.games.batman.box import SIDES, Box, Ref, Side
from tutor.games.batman.voice import say, step

_TURNS: dict[Side, tuple[str, ...]] = {
    "heroes": ("hero-upkeep", "stance", "actions", "hero-end"),
    "villain": ("villain-upkeep", "tiles", "villain-end"),
}
_CHECKS = ("move", "sight", "odds")
_ON_THE_MAP = ("move.*", "hinder.*", "skill.parkour", "skill.elusive", "skill.mobility", "skill.horror")
_IN_AN_ATTACK = (
    *("melee.full-area", "ranged.height", "ranged.hindered", "sight.same-area", "sight.letters", "sight.elevation"),
    *("dice.free-reroll", "skill.smoke", "skill.defence", "wound.extra"),
)
_CARRIED = ("asset.gadget-bound", "asset.encumbrance", "asset.capacity", "asset.skill-off")
_EVERY_ATTACK = ("attack.*", "dice.*", "melee.*", "ranged.target", "sight.*", "wound.amount")
# For each step, the rules whose moment it is, and those that wait for something on the table.
_DUE = {
    "hero-upkeep": ("turn.upkeep",),
    "stance": ("turn.stance", "turn.active", "turn.resting"),
    "actions": ("turn.actions", "turn.interleave", "energy.*"),
    "heroes-attack": (*_EVERY_ATTACK, "defence.villain", "neutral.figure"),
    "hero-end": ("turn.end",),
    "villain-upkeep": ("villain.upkeep",),
    "tiles": ("activate.order", "activate.as-heroes", "activate.one-kind", "river.*", "villain.two-tiles"),
    "villain-attack": (*_EVERY_ATTACK, "defence.automatic", "defence.cubes"),
}
_MOMENTS = {
    "hero-upkeep": ("turn.start-effects", "round.precedence"),
    "stance": ("turn.heal", "neutral.hero"),
    "actions": (*_ON_THE_MAP, "manip.*", "thought.*", *_CARRIED, "skill.stack", "dice.*-reroll"),
    "heroes-attack": (*_IN_AN_ATTACK, "skill.bonus", "ranged.unarmed", "neutral.tile"),
    "villain-upkeep": ("villain.effects", "dredge.*", "demobilize.*"),
    "tiles": (*_ON_THE_MAP, "river.event", "reinforce.*", "villain.cubes", "asset.heroes-only", "neutral.hero-stays"),
    "villain-attack": (
        *_IN_AN_ATTACK,
        "activate.mode",
        "defence.resting",
        "wound.hero",
        "neutral.hero",
        "neutral.hero-when",
    ),
    "villain-end": ("villain.effects",),
}


@dataclass(frozen=True)
class Memory(Value):
    first: Side | None = None  # until the mission has been entered
    rounds: Annotated[int, Field(ge=1, le=30)] = 6
    round: int = 1
    phase: str = ""
    attacking: bool = False
    ending: bool = False
    winner: Side | None = None


def _mission(memory: Memory, focus: Focus) -> Page[Memory]:
    first = focus.choice("first", say("companion.first"), "", [(side, say(f"companion.{side}")) for side in SIDES])
    rounds = focus.number("rounds", say("companion.rounds"), memory.rounds, 1, 30)
    side: Side = "villain" if first.value == "villain" else "heroes"
    begun = Memory(side, int(rounds), phase=_TURNS[side][0])
    return Page(
        say("companion.mission"),
        say("companion.mission"),
        Display(prompt=say("companion.ask-mission"), dials=(first, rounds)),
        (Way("next", say("companion.round", n=1, of=int(rounds)), begun, ready=bool(first.value)),),
        icon="hourglass",
        notes={first.key: say("companion.hourglass")},
        due=("round.order", "round.end", "round.objective", "setup.*"),
    )


def _ending(memory: Memory, party: Party, place: Text) -> Page[Memory]:
    if not memory.winner:
        back = Way("back", say("companion.back"), replace(memory, ending=False), "back")
        wins = (Way(side, say(f"companion.{side}"), replace(memory, winner=side), "branch") for side in SIDES)
        asked = step("round.objective", say("companion.ask-winner"))
        display = Display(prompt=asked.text, steps=(asked,))
        return Page(place, say("companion.who-won"), display, (back, *wins), icon="objective")
    role = "hero" if memory.winner == "heroes" else "villain"
    players = [name for name, played in zip(party.names, party.roles, strict=False) if played == role]
    result = joined([say(f"companion.won-{memory.winner}"), *[joined(players, ", ")] * bool(players)])
    back = Way("back", say("companion.back"), replace(memory, winner=None), "back")
    return Page(
        place, say("companion.result"), Display(verdict=result, good=True), (back,), icon=memory.winner, result=result
    )


def page_at(memory: Memory, party: Party, ref: Ref, focus: Focus) -> Page[Memory]:
    if not memory.first:
        return _mission(memory, focus)
    place = say("companion.round", n=memory.round, of=memory.rounds)
    if memory.ending:
        return _ending(memory, party, place)
    phases = {phase.id: phase for phase in party.phases}
    order = [each for side in sorted(SIDES, key=lambda side: side != memory.first) for each in _TURNS[side]]
    at = order.index(known(memory.phase, order))
    side = next(side for side in SIDES if memory.phase in _TURNS[side])

    def way(name: str, by: int) -> Way[Memory]:
        rounds, to = divmod(at + by, len(order))
        if memory.round + rounds > memory.rounds:
            return Way(name, say("companion.time-up"), replace(memory, ending=True))
        there = replace(memory, round=memory.round + rounds, phase=order[to])
        return (
            Way(name, phases[order[to]].title, there) if there.round else Way(name, say("companion.mission"), Memory())
        )

    ways = [replace(way("back", -1), kind="back"), way("next", 1)]
    if memory.attacking:
        ways = [Way("next", phases[memory.phase].title, replace(memory, attacking=False))]
    elif memory.phase in ("actions", "tiles"):
        ways.append(Way("attack", phases["attack"].title, replace(memory, attacking=True), "branch"))
    elif memory.phase == _TURNS[side][-1]:
        ways.append(Way("won", say("companion.mission-done"), replace(memory, ending=True), "branch"))
    shown = "attack" if memory.attacking else memory.phase
    moment = f"{side}-attack" if memory.attacking else memory.phase
    stay = shown == "hero-end" and ref.reads("clear-spaces", "upkeep")
    return Page(
        place,
        phases[shown].title,
        Display(prompt=say("companion.cubes-stay") if stay else phases[shown].text),
        tuple(ways),
        lead=say(f"companion.step-{side}", n=_TURNS[side].index(memory.phase) + 1, of=len(_TURNS[side])),
        icon="melee-attack" if memory.attacking else side,
        phases=(shown,),
        due=_DUE.get(moment, ()),
        moments=_MOMENTS.get(moment, ()),
        checks=_CHECKS,
    )


COMPANION: Companion[Memory, Box] = Companion(Memory, lambda _party, _ref: Memory(), page_at)
