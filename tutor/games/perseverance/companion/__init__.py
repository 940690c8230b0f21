"""The companion: it waits out the turns, and takes over for an attack or an Assembly."""

from dataclasses import replace
from typing import Any

from tutor.engine import Companion, Display, Focus, Page, Party, Standings, Way
from tutor.games.perseverance.box import Box, Ref
from tutor.games.perseverance.companion.assembly import assembly_page
from tutor.games.perseverance.companion.attack import FACES, column_page, rewards_page, zone_page
from tutor.games.perseverance.companion.breach import breach_page
from tutor.games.perseverance.companion.memory import Memory, Table
from tutor.games.perseverance.voice import say

_IN_AN_ATTACK = {"column": column_page, "breach": breach_page}
_IN_A_TURN = ("draft.*", "action.*", "second.*", "patrol.*", "officer.zones", "setup.room", "game.floor")


def page_at(memory: Memory, party: Party, ref: Ref, focus: Focus) -> Page[Memory]:
    table, place = Table(memory, party, ref, focus), say("companion.round", n=memory.round)
    if memory.battle:
        return _IN_AN_ATTACK.get(memory.step, rewards_page)(table, place, memory.battle)
    if memory.step == "attack":
        return zone_page(table, place)
    if memory.step != "play":
        return assembly_page(table, say("companion.assembly-number", n=memory.round))
    won = tuple(memory.won.get(colour, 0) for colour in table.names)
    return Page(
        place,
        say("companion.play"),
        Display(prompt=say("companion.turns")),
        (
            Way("attack", say("companion.attack"), replace(memory, step="attack")),
            Way("assembly", say("companion.assembly"), replace(memory, step="assembly")),
        ),
        icon="dices",
        phases=("die", "action", "secondary", "patrol"),
        due=("turn.order", "attack.trigger", "assembly.trigger"),
        moments=_IN_A_TURN,
        standings=Standings(say("companion.from-assemblies"), won) if any(won) else None,
    )


def _own_dice(memory: Memory) -> dict[str, Any]:
    return {"trap_die": list(FACES), "wall_die": list(FACES)} if memory.battle else {}


COMPANION: Companion[Memory, Box] = Companion(Memory, lambda _party, _ref: Memory(), page_at, _own_dice)
