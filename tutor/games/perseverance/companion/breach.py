"""What a breach costs. The zone's settlements are those that the next Assembly starts from."""

from dataclasses import replace

from tutor.engine import Dial, Display, FrozenMap, Page, Text, Way, joined
from tutor.games.perseverance.box import Dinosaur
from tutor.games.perseverance.companion.memory import Battle, Memory, Table, numbers
from tutor.games.perseverance.names import zone_name
from tutor.games.perseverance.rules.breach import damage, harm_of
from tutor.games.perseverance.state import Player, State
from tutor.games.perseverance.voice import say, step

_PLENTY = 999  # followers: the table sees how many each has


def _newest_last(table: Table, settled: dict[str, int], doomed: int, dials: list[Dial]) -> list[str] | None:
    """The settlements' owners. Their order is asked only as far as it matters, and None means that it is open."""
    standing, newest = [colour for colour, count in settled.items() for _ in range(count)], list[str]()
    while len(newest) < doomed < len(standing) + len(newest) and len(set(standing)) > 1:
        choices = [(colour, table.names[colour]) for colour in dict.fromkeys(standing)]
        label = say("companion.next-newest" if newest else "companion.newest")
        dials.append(dial := table.focus.choice(f"newest-{len(newest)}", label, "", choices))
        if not dial.value:
            return None
        standing.remove(dial.value)
        newest.insert(0, dial.value)
    return standing + newest


def breach_page(table: Table, place: Text, battle: Battle) -> Page[Memory]:
    memory, focus, zone = table.memory, table.focus, battle.zone
    tramplers = focus.number("tramplers", say("companion.tramplers"), 0, 0, battle.through)
    intruders: list[Dinosaur] = ["trampler" if at < int(tramplers) else "raptor" for at in range(battle.through)]
    keys = {colour: f"settled-{zone}-{colour}" for colour in table.names}
    known, heading = replace(focus, settings=memory.entered.merged(focus.settings)), say("companion.settled-here")
    settled = {colour: known.number(key, table.names[colour], 0, 0, 40, heading) for colour, key in keys.items()}
    dials, ref = [tramplers, *settled.values()], table.ref.aside()
    owners = _newest_last(table, numbers(settled), harm_of(intruders, ref)["settlements"], dials)
    state = State(FrozenMap(dict.fromkeys(table.names, Player(followers=_PLENTY))))
    if owners is not None:
        state = damage(state.with_settlements(zone, tuple(owners)), zone, intruders, ref)
        ref.tell(step("attack.amounts", say("attack.gone")))
    steps = tuple(map(table.renamed, ref.told()))
    lines = [each.text for each in steps if each.rule.endswith(".amounts")]
    left = {key: str(state.settled(zone).count(colour)) for colour, key in keys.items()}
    onward = replace(memory, step="rewards", entered=memory.entered.merged(left))
    return Page(
        place,
        say("companion.breach", zone=zone_name(zone)),
        Display(
            prompt=say("companion.broke-in", n=battle.through),
            dials=tuple(dials),
            verdict=joined(lines, "\n") if lines else None,
            good=False,
            steps=steps,
        ),
        (Way("next", say("companion.rewards"), onward, ready=owners is not None),),
        lead=say("companion.attack"),
        icon="breach",
        notes={tramplers.key: say("companion.other-raptors", n=battle.through - int(tramplers))},
        icons={tramplers.key: "trampler"},
        due=("attack.breach", "attack.damage", "attack.amounts"),
    )
