"""Choosing several different options, as Training and Fortify both do, and stopping short."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.engine import Step, Text, joined
from tutor.games.perseverance.box import Good, Primary, Ref
from tutor.games.perseverance.goods import shortfall
from tutor.games.perseverance.names import amounts, who
from tutor.games.perseverance.state import State
from tutor.games.perseverance.turn import Move, after_action, after_secondary, doing, not_now
from tutor.games.perseverance.voice import say, step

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
