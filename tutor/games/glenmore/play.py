"""What every action shares: it has its moment, and the chronicles in play may object to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from tutor.engine import Action, FrozenMap, Step, Text
from tutor.games.glenmore.box import Box, Ref
from tutor.games.glenmore.hooks import Chore
from tutor.games.glenmore.names import amount, amounts, name, noun
from tutor.games.glenmore.state import State
from tutor.games.glenmore.voice import say, step

_CHORES = {
    "setup": Chore("setup.rondel", "rondel"),
    "over": Chore("end.trigger", "final"),
    "advance": Chore("turn.advance", "rondel"),
    "roll": Chore("die.move", "rondel"),
    "pay": Chore("turn.advance", "territory"),
    "place": Chore("place.edge", "territory"),
    "activate": Chore("activate.neighbours", "territory"),
    "convert": Chore("activate.convert", "territory"),
    "move": Chore("activate.move", "territory", waiver="activate.optional"),
    "store": Chore("activate.storage", "territory", waiver="activate.optional"),
    "clan": Chore("person.take", "clans"),
}


def chores(state: State) -> FrozenMap[str, Chore]:
    added = {kind: chore for chronicle in state.chronicles() for kind, chore in chronicle.chores.items()}
    return FrozenMap(_CHORES | added)


def due(state: State) -> Text:
    """What the game is waiting for, as a sentence."""
    task = state.task
    if task.kind == "pay":
        return say("due.pay", owed=amounts(task.goods))
    if task.kind == "store":
        return say("due.store", good=noun(task.what))
    return say("due.end" if task.kind == "activate" and not state.ready else f"due.{task.kind}")


class Play(Action[State, Box]):
    """Subclasses write `faults` and `do` in place of `check` and `apply`."""

    moments: ClassVar[tuple[str, ...]]  # the kinds of task at which it may be played

    def faults(self, state: State, ref: Ref) -> Iterator[Step]:
        return iter(())

    def do(self, state: State, ref: Ref) -> State:
        raise NotImplementedError

    def timely(self, state: State) -> bool:
        return state.task.kind in self.moments

    def check(self, state: State, ref: Ref) -> Iterator[Step]:
        if not self.timely(state):
            yield step(chores(state)[state.task.kind].rule, say("not-now", due=due(state)))
            return
        sound = True
        for fault in self.faults(state, ref):
            sound = False
            yield fault
        for chronicle in state.chronicles() if sound else ():
            yield from chronicle.objections(self, state, ref)

    def apply(self, state: State, ref: Ref) -> State:
        return _settled(self.do(state, ref), ref)


def _settled(state: State, ref: Ref) -> State:
    """Coins on a bill need no choice, so they are paid as soon as they are there."""
    while (bill := state.task).kind == "pay":
        if 0 < (coins := bill.goods.count("coin")) <= state.me.coins:
            ref.tell(step(bill.what or "turn.advance", say("paid", who=name(state.who), what=amount("coin", coins))))
            bill = replace(bill, goods=tuple(good for good in bill.goods if good != "coin"))
            state = state.with_coins(state.who, -coins).done().first(bill)
        if bill.goods:
            break
        state = state.done()
    return state


@dataclass(frozen=True)
class Done(Play):
    """Pass up what is optional."""

    def timely(self, state: State) -> bool:
        return bool(chores(state)[state.task.kind].waiver)

    def do(self, state: State, ref: Ref) -> State:
        ref.tell(step(chores(state)[state.task.kind].waiver, say("declined", who=name(state.who))))
        return state.done()

    def label(self, state: State, ref: Ref) -> Text:
        return say(f"skip.{state.task.kind}") if self.timely(state) else say("skip.any")
