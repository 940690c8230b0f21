"""Questions on the chronicles."""

from dataclasses import replace
from random import Random

from tutor.engine import FrozenMap, Question, Trial, played
from tutor.games.glenmore.box import Ref
from tutor.games.glenmore.chronicles.boat import NEUTRAL, Boat, berth_name, castle_of, course
from tutor.games.glenmore.chronicles.cask import Cask, SellCask, worth
from tutor.games.glenmore.chronicles.haggis import MOST_SHOWN, ROLLS, Haggis, haggis_points, served
from tutor.games.glenmore.chronicles.hammer import ROW
from tutor.games.glenmore.chronicles.mob import Mob, mobsters
from tutor.games.glenmore.chronicles.vote import Voting, card_name, gatherings
from tutor.games.glenmore.market import buying_price
from tutor.games.glenmore.names import name
from tutor.games.glenmore.questions.asking import ASKER, Shipped, ask, changed
from tutor.games.glenmore.rondel import Take
from tutor.games.glenmore.state import State, Task
from tutor.games.glenmore.voice import say, step, term


def way_home(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = shipped("race")
    berths = course(state, ref)
    at = random.randrange(1, len(berths) - 2)
    state = Boat.put(state, started=True, boats=FrozenMap({ASKER: berths[at]}))
    ahead = (berths + berths)[at + 1 : len(berths) + berths.index(castle_of(ASKER)) + 1]
    told = term("boat.move", len(ahead), say("ask.boat-why", way=[berth_name(state, ref, berth) for berth in ahead]))
    mistakes = {"no-neutral": sum(not berth.startswith(NEUTRAL) for berth in ahead), "backwards": at}
    return ask("boat.move", say("ask.boat"), len(ahead), mistakes, (told,), Trial(state), "boat", f"boat:{ASKER}")


def cask_sale(random: Random, ref: Ref, shipped: Shipped) -> Question:
    young, old = sorted(random.sample(range(1, 6), 2))
    state = replace(changed(shipped("midturn"), whisky=2), options=("cask",), pending=(Task("shop", "shop-b"),))
    state = Cask.put(state, casks=FrozenMap({ASKER: (young, old)}), bought=FrozenMap({ASKER: ("oak",)}))
    after, steps = played(state, ref, SellCask(old))
    points = worth(state, ref, ASKER)
    mistakes = {"two-in-passing": points[young] + points[old], "youngest-first": points[young], "must-land": 0}
    answer, trial = after.me.score - state.me.score, Trial(state, (SellCask(old),))
    return ask("cask.sell", say("ask.cask"), answer, mistakes, steps, trial, "cask", f"row:{ASKER}")


def englishmans_fee(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state, filled = changed(shipped("englishman"), coins=random.randint(4, 9)), random.randint(1, 2)
    state = replace(state, market=state.market.set(ROW, filled))
    after, steps = played(state, ref, Take(1))
    coins, fee = state.me.coins, buying_price(state, ref, ROW) or 0
    mistakes = {"free-hire": coins, "collected": coins + filled, "filled-space": coins - fee + 1}
    trial, text = Trial(state, (Take(1),)), say("ask.hammer", n=coins)
    return ask("hammer.turn", text, after.players[ASKER].coins, mistakes, steps, trial, "market", f"stall:{ROW}")


def _feast(random: Random, ref: Ref, shipped: Shipped) -> tuple[State, list[int], list[int], list[int]]:
    shown: list[int] = []
    while len(shown) < 2:
        tokens = sorted(random.choices(ref.box.die, k=random.randint(3, 5)))
        rolls = random.choices(ref.box.die, k=ROLLS)
        shown, _ = served(tokens, rolls)
    state = replace(shipped("tally"), options=("haggis",))
    return Haggis.put(state, open=(1, 2), tables=FrozenMap({ASKER: tuple(tokens)})), tokens, rolls, shown


def haggis_shown(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state, tokens, rolls, shown = _feast(random, ref, shipped)
    told = step("haggis.reveal", say("haggis.shown", who=name(ASKER), tokens=shown))
    mistakes = {"all-matching": sum(t in rolls for t in tokens), "one-each-roll": ROLLS, "always-three": MOST_SHOWN}
    text = say("ask.haggis-shown", rolls=rolls)
    return ask("haggis.reveal", text, len(shown), mistakes, (told,), Trial(state), "haggis", f"row:{ASKER}")


def haggis_scored(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state, tokens, _, shown = _feast(random, ref, shipped)
    told = haggis_points(len(shown), sum(shown), name(ASKER))
    mistakes = {"sum-only": sum(shown), "added": len(shown) + sum(shown), "whole-table": len(tokens) * sum(tokens)}
    text = say("ask.haggis", tokens=shown)
    return ask("haggis.score", text, int(told), mistakes, (told,), Trial(state), "haggis", f"row:{ASKER}")


def shared_card(random: Random, ref: Ref, shipped: Shipped) -> Question:
    card, state = random.choice(["coins", "whisky"]), shipped("gathering")
    sharers = state.seats[: random.randint(2, 3)]
    for who in state.seats:
        state = changed(state, who, **{card: 4 if who in sharers else random.randint(0, 3)})
    state = Voting.put(state, cards=Voting.of(state).cards.set(card, "passed"))
    told, points = Voting().final_points(state, ref, ASKER), gatherings(ref)[card].points
    mistakes = {"rounded-down": points // len(sharers), "rounded-up": -(-points // len(sharers))}
    mistakes |= {"all-each": points, "tie-void": 0}
    text = say("ask.vote", card=card_name(card, ref))
    return ask("vote.tie", text, int(told), mistakes, (told,), Trial(state), "vote", f"gathering:{card}")


def mob_total(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = shipped("prison")
    mob = Mob.of(state)
    key, won, left = random.choice(sorted(mob.prison)), random.randint(2, 6), random.randint(1, 4)
    held = FrozenMap({ASKER: FrozenMap({key: won})})
    state = Mob.put(state, prison=mob.prison.without(key), held=held, castles=mob.castles.set(ASKER, left))
    told, penalty = Mob().final_points(state, ref, ASKER), mobsters(ref)[key].penalty
    mistakes = {"castle-forgotten": won - penalty, "castle-plus": won + left - penalty, "no-penalty": won - left}
    return ask("mob.score", say("ask.mob"), int(told), mistakes, (told,), Trial(state), "mob", f"row:{ASKER}")


QUESTIONS = (way_home, cask_sale, englishmans_fee, haggis_shown, haggis_scored, shared_card, mob_total)
