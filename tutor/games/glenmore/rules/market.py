"""The market's prices, selling, and whether trading can cover a cost."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.engine import Step, Text
from tutor.games.glenmore.box import RESOURCES, Ref
from tutor.games.glenmore.names import name, noun, tile_at
from tutor.games.glenmore.narration import market as told
from tutor.games.glenmore.rules.action import GlenMoreAction
from tutor.games.glenmore.state import State
from tutor.games.glenmore.voice import say, step


def buying_price(state: State, ref: Ref, row: str) -> int | None:
    """The number on the leftmost empty space."""
    filled, prices = state.market.get(row, 0), ref.box.prices
    return prices[filled] if filled < len(prices) else None


def selling_price(state: State, ref: Ref, row: str) -> int | None:
    """The coins on the rightmost space that has any."""
    piles = ref.box.prices[: state.market.get(row, 0)]
    return piles[-1] if piles else None


def shortfall(state: State, ref: Ref, owed: Iterable[str]) -> Iterator[Step]:
    """Why goods and coins cannot be paid even by selling all else and buying the rest.

    Every trade can be undone at the same price, so no trade changes the answer.
    """
    wanted, me, prices = Counter(owed), state.me, ref.box.prices
    if wanted["whisky"] > me.whisky:
        yield step("market.whisky", say("short.whisky", who=name(state.who)))
    bought, raised = [], 0
    for good in RESOURCES:
        lacking, filled = wanted[good] - me.holds(good), state.market.get(good, 0)
        if lacking > len(prices) - filled:
            yield step("market.buy", say("short.sold-out", good=noun(good), who=name(state.who)))
            return
        if lacking > 0:
            bought.append((good, lacking, sum(prices[filled : filled + lacking])))
        else:
            raised += sum(prices[max(filled + lacking, 0) : filled])
    if wanted["coin"] + sum(price for _, _, price in bought) > me.coins + raised:
        yield told.short_of_coins(state.who, wanted["coin"], bought, me.coins + raised)


def affordable(state: State, ref: Ref, owed: Iterable[str]) -> bool:
    return next(shortfall(state, ref, owed), None) is None


def untradable(good: str) -> Step | None:
    if good == "whisky":
        return step("market.whisky", say("market.no-whisky"), about=[f"stall:{row}" for row in RESOURCES])
    return None if good in RESOURCES else step("market.free", say("market.resources-only"))


class Trade(GlenMoreAction):
    """A free action: timely at any point of a player's turn."""

    def timely(self, state: State) -> bool:
        return state.task.kind not in ("setup", "over", "roll")


@dataclass(frozen=True)
class Sell(Trade):
    good: str
    at: str = ""
    any_time = True

    def refusals(self, state: State, ref: Ref) -> Iterator[Step]:
        if refusal := untradable(self.good):
            yield refusal
            return
        if not self.at or not state.me.land[self.at].goods.get(self.good):
            yield step("market.sell", say("none-there", good=noun(self.good)))
        if selling_price(state, ref, self.good) is None:
            yield step("market.sell", say("sell.empty", good=noun(self.good)), about=[f"sell:{self.good}"])

    def play(self, state: State, ref: Ref) -> State:
        price = selling_price(state, ref, self.good) or 0
        ref.tell(*told.sold(state, self.good, price))
        state = state.with_me(state.me.with_goods(self.at, self.good, -1))
        return state.with_coins(state.who, price).with_row(self.good, -1)

    def label(self, state: State, ref: Ref) -> Text:
        if not self.at:
            return say("sell.any", good=noun(self.good))
        return say("sell.label", good=noun(self.good), tile=tile_at(state.me.land, self.at, ref))

    def target(self, state: State) -> str | None:
        return f"sell:{self.good}" if self.good in RESOURCES else None
