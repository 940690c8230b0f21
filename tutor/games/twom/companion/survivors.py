"""Entering the table's own characters: the first three, a newcomer, and a correction."""

from dataclasses import replace

from tutor.engine import Page, Way
from tutor.games.twom.companion.memory import Memory, Survivor
from tutor.games.twom.companion.work import Work
from tutor.games.twom.rules.setup import BORDERS, STARTING_HUNGER
from tutor.games.twom.state import Character
from tutor.games.twom.voice import say, step

_STARTERS = sum(BORDERS.values())


def _card(work: Work, who: str) -> Survivor:
    card, focus = work.memory.survivors.get(who, Survivor()), work.focus
    name = work.ask(focus.text(f"name-{who}", say("companion.name"), card.name))
    numbers = (
        focus.number(f"prowess-{who}", say("dial.prowess"), card.prowess, 0, 5),
        focus.number(f"empathy-{who}", say("companion.empathy"), card.empathy, 0, 10),
        focus.number(f"inventory-{who}", say("companion.inventory"), card.inventory, 0, 12),
    )
    notes = say("companion.prowess-is"), say("companion.empathy-is"), say("companion.inventory-is")
    for dial, note in zip(numbers, notes, strict=True):
        work.ask(dial, dial.key.partition("-")[0], note)
    return Survivor(name.value.strip(), *map(int, numbers))


def _with_another(work: Work, character: Character) -> Memory:
    who, state = f"survivor-{len(work.memory.survivors) + 1}", work.state
    state = replace(state, group=state.group.set(who, character))
    return work.kept(state, survivors=work.memory.survivors.set(who, _card(work, who)))


def setting_up(work: Work) -> Page[Memory]:
    number = len(work.state.group) + 1
    if number > _STARTERS:
        return _first_leader(work)
    memory = _with_another(work, Character(hunger=STARTING_HUNGER))
    work.ref.tell(step("setup.hunger", say("setup.hunger")))
    if number == _STARTERS and work.state.players == 1:
        memory = replace(memory, state=replace(memory.state, stage="event"))
    label = say("companion.survivor", n=number + 1) if number < _STARTERS else say("companion.begin")
    title = say("companion.survivor-of", n=number, of=_STARTERS)
    return work.page(title, "character-card", say("companion.copy"), work.onward(label, memory), due=("setup.*",))


def _first_leader(work: Work) -> Page[Memory]:
    with work.trying():
        seats = [(str(seat), name) for seat, name in enumerate(work.party.names, 1)]
        work.state = replace(work.state, leader=int(work.chance.choose(say("meter.leader"), seats)), stage="event")
    way = work.onward(say("phase.morning"), replace(work.kept(), passed=False))
    due = ("group.shared", "group.leader")
    return work.page(say("companion.first-leader"), "leader", say("companion.pick-leader"), way, due=due)


def joining(work: Work) -> Page[Memory]:
    way = work.onward(say("companion.done"), _with_another(work, Character(newcomer=True)))
    work.ref.tell(step("group.max-four", say("companion.newcomer")))
    return work.page(say("companion.join"), "character-card", say("companion.copy"), work.cancel(), way)


def correcting(work: Work) -> Page[Memory]:
    survivors = work.memory.survivors
    with work.trying():
        who = work.one(list(work.state.group))
        survivors = survivors.set(who, _card(work, who))
    way: Way[Memory] = work.onward(say("companion.done"), work.kept(survivors=survivors))
    return work.page(say("companion.edit"), "character-card", say("companion.copy"), work.cancel(), way)
