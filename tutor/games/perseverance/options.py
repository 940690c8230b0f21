"""Training and Fortify: the two actions in which a player chooses several different options."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal, get_args

from tutor.engine import Step, Text, joined
from tutor.games.perseverance.box import Good, Primary, Ref
from tutor.games.perseverance.defence import (
    Kind,
    cannot_deploy,
    columns,
    deploy,
    no_room,
    open_zones,
    other_zone,
    pieces,
    room_for,
    wrong_zone,
)
from tutor.games.perseverance.goods import affords, gain, pay, receive, shortfall, spend
from tutor.games.perseverance.names import amounts, column_name, who
from tutor.games.perseverance.state import Soldier, State, zone_of
from tutor.games.perseverance.turn import Move, after_action, after_secondary, doing, not_now
from tutor.games.perseverance.voice import say, step

Drill = Literal["recruit", "feed", "arm", "upgrade", "deploy", "story"]
Work = Literal["trap", "baited-trap", "wall", "grand-wall"]
DRILLS: tuple[Drill, ...] = get_args(Drill)
BUILDS: dict[Work, Kind] = {"trap": "traps", "baited-trap": "traps", "wall": "walls", "grand-wall": "walls"}
TRAINING, FORTIFY = "action.training", "action.fortify"
_FREE = ("recruit", "story", "trap")


def price_of(option: str, ref: Ref) -> dict[Good, int]:
    return {} if option in _FREE else ref.box.prices[option]


def option_name(option: str, ref: Ref) -> Text:
    return say(f"option.{option}", goods=amounts(ref.box.yields.get(option, {})), most=ref.box.limits["upgrade"])


def priced(what: Text, option: str, ref: Ref) -> Text:
    price = price_of(option, ref)
    return joined([what, say("label.costs", goods=amounts(price))], " ") if price else what


def chosen(state: State) -> tuple[str, ...]:
    return state.task.chosen if state.task else ()


def cannot_choose(state: State, action: Primary, option: str, ref: Ref) -> Iterator[Step]:
    if not doing(state, action):
        yield not_now(state)
    if option in chosen(state):
        yield step(f"action.{action}", say("option.again"), about=[f"option:{option}"])
    yield from shortfall(f"action.{action}", state, state.turn, price_of(option, ref))


def after_option(state: State, option: str, ref: Ref) -> State:
    assert state.task
    task = replace(state.task, chosen=(*state.task.chosen, option))
    state = replace(state, task=task)
    return after_action(state, ref) if len(task.chosen) >= ref.box.limits[task.action] else state


def can_build(state: State, works: Sequence[Work], ref: Ref) -> bool:
    price = sum((Counter(price_of(work, ref)) for work in works), Counter[Good]())
    if not affords(state.player, price):
        return False
    open_columns = columns(ref, *open_zones(state, ref))
    needed = Counter(BUILDS[work] for work in works)
    return all(sum(room_for(state, each, kind, ref) for each in open_columns) >= n for kind, n in needed.items())


def can_finish(state: State, ref: Ref, *first: Work) -> bool:
    """Whether Fortify can be completed, beginning with `first`."""
    left = [work for work in BUILDS if work not in (*chosen(state), *first)]
    total = ref.box.limits["fortify"] if ref.reads("up-to", "exactly") else 1
    more = max(total - len(chosen(state)) - len(first), 0)
    return any(can_build(state, (*first, *rest), ref) for rest in combinations(left, more))


def cannot_fortify(state: State, ref: Ref) -> Iterator[Step]:
    if not can_finish(state, ref):
        yield step(FORTIFY, say("fortify.too-few", n=ref.box.limits["fortify"]))


@dataclass(frozen=True)
class Train(Move):
    """`count` is for an upgrade; `soldier` and `column` are for deploying."""

    option: Drill
    count: int = 1
    soldier: Soldier = "light"
    column: str = ""

    def check(self, state: State, ref: Ref) -> Iterator[Step]:
        yield from cannot_choose(state, "training", self.option, ref)
        if self.option == "upgrade":
            if not 1 <= self.count <= ref.box.limits["upgrade"]:
                yield step(TRAINING, say("train.upgrade-limit", most=ref.box.limits["upgrade"]))
            elif self.count > state.player.light:
                yield step(TRAINING, say("train.too-few", who=who(state.turn), n=state.player.light))
        elif self.option == "deploy":
            if not 1 <= self.count <= ref.box.drilled:
                yield step(TRAINING, say("train.deploy-limit", most=ref.box.drilled))
            elif self.count > 1 and not self._can_deploy_all(state, ref):
                yield step(TRAINING, say("train.deploy-short", n=self.count))
            yield from cannot_deploy(TRAINING, state, self.soldier, self.column, ref)

    def apply(self, state: State, ref: Ref) -> State:
        state = spend(TRAINING, state, price_of(self.option, ref), ref)
        if self.option == "upgrade":
            ref.tell(step(TRAINING, say("train.upgraded", n=self.count)))
            state = gain(pay(state, state.turn, {"light": self.count}), state.turn, {"heavy": self.count})
        elif self.option == "deploy":
            for _ in range(self.count):
                state = deploy(TRAINING, state, self.soldier, self.column, ref)
        else:
            state = receive(TRAINING, state, ref.box.yields[self.option], ref)
        return after_option(state, self.option, ref)

    def label(self, state: State, ref: Ref) -> Text:
        if self.option == "upgrade":
            what = say("label.upgrade", n=self.count)
        elif self.option == "deploy":
            what = say("label.deploy", soldiers=amounts({self.soldier: self.count}), column=column_name(self.column))
        else:
            what = option_name(self.option, ref)
        return priced(what, self.option, ref)

    def target(self, state: State) -> str:
        return f"column:{self.column}" if self.option == "deploy" else f"option:{self.option}"

    def actor(self, state: State) -> str | None:
        return "option:deploy" if self.option == "deploy" else None

    def _can_deploy_all(self, state: State, ref: Ref) -> bool:
        return min(state.player.has(self.soldier), room_for(state, self.column, "defenders", ref)) >= self.count


@dataclass(frozen=True)
class Fortify(Move):
    option: Work
    column: str

    def check(self, state: State, ref: Ref) -> Iterator[Step]:
        plain = [
            *cannot_choose(state, "fortify", self.option, ref),
            *no_room(state, self.column, BUILDS[self.option], ref),
            *wrong_zone(state, zone_of(self.column), ref),
        ]
        yield from plain
        if not plain and not can_finish(state, ref, self.option):
            yield step(FORTIFY, say("fortify.dead-end"))

    def apply(self, state: State, ref: Ref) -> State:
        kind = BUILDS[self.option]
        state = spend(FORTIFY, state, price_of(self.option, ref), ref)
        built = say(f"fortify.{kind}", who=who(state.turn), column=column_name(self.column))
        ref.tell(step(FORTIFY, built, about=[self.target(state)]), other_zone(state, zone_of(self.column)))
        state = state.with_column(self.column, **{kind: (*pieces(state, self.column, kind), state.turn)})
        if self.option in ref.box.yields:
            state = receive(FORTIFY, state, ref.box.yields[self.option], ref)
        return after_option(state, self.option, ref)

    def label(self, state: State, ref: Ref) -> Text:
        return joined([column_name(self.column), priced(option_name(self.option, ref), self.option, ref)], ": ")

    def target(self, state: State) -> str:
        return f"column:{self.column}"

    def actor(self, state: State) -> str:
        return f"option:{self.option}"


@dataclass(frozen=True)
class Done(Move):
    """Stop short: of the last options, or of the second soldier."""

    def check(self, state: State, ref: Ref) -> Iterator[Step]:
        if state.task and state.task.action in ("training", "fortify"):
            rule, wanted = f"action.{state.task.action}", ref.box.limits[state.task.action]
            if not state.task.chosen:
                yield step("draft.must-act", say("option.none-yet"))
            elif ref.reads("up-to", "exactly"):
                yield step(rule, say("option.more", n=wanted, done=len(state.task.chosen)))
        elif state.phase == "secondary":
            yield step("second.choose", say("second.still-due"))
        elif state.phase != "deploy":
            yield not_now(state)

    def apply(self, state: State, ref: Ref) -> State:
        if state.task:
            ref.tell(step(f"action.{state.task.action}", say("option.stops", who=who(state.turn))))
            return after_action(state, ref)
        ref.tell(step("second.deploy", say("deploy.stops", who=who(state.turn))))
        return after_secondary(state, ref)

    def label(self, state: State, ref: Ref) -> Text:
        return say("label.end-turn" if state.phase == "secondary" else "label.done")
