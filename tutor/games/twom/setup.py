"""Setting up, and each morning's event."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tutor.engine import FrozenMap
from tutor.games.twom.box import SLOTS, Objective, Ref
from tutor.games.twom.effects import add_cold, perform_all, show
from tutor.games.twom.flow import Move, open_round
from tutor.games.twom.group import pass_lead
from tutor.games.twom.names import people, person, things
from tutor.games.twom.state import Character, State
from tutor.games.twom.supply import draw
from tutor.games.twom.voice import say, step

BORDERS = {"red": 1, "black": 2}
STARTING_HUNGER = 2
# The part of the event deck that each day draws from. After these come the endings.
CAMPAIGN = ("chapter-1", *["event"] * 3, "chapter-2", *["event"] * 4, "chapter-3")
LAST_DAY = len(CAMPAIGN) + 3


def start(players: int, _options: tuple[str, ...], _ref: Ref) -> State:
    return State(players=players)


@dataclass(frozen=True)
class SetUp(Move):
    stages = ("setup",)

    def play(self, state: State, ref: Ref) -> State:
        group = _draw_characters(ref)
        ref.tell(step("setup.hunger", say("setup.hunger"), about=people(group)))
        for _ in SLOTS:
            state, location = draw(state, ref, "locations")
            state = replace(state, locations=(*state.locations, location))
        dealt = [ref.box.locations[name].name for name in state.locations]
        ref.tell(step("setup.decks", say("setup.decks", cards=dealt)))
        ref.tell(step("setup.decks", say("setup.storage", items=things(ref, ref.box.storage)), about=["storage"]))
        ref.tell(step("setup.fittings", say("setup.fittings")), step("setup.events", say("setup.events")))
        starters = FrozenMap({who: Character(hunger=STARTING_HUNGER) for who in group})
        return replace(state, stage="morning", group=starters, storage=ref.box.storage)


def _draw_characters(ref: Ref) -> list[str]:
    profiles, room = ref.box.characters, dict(BORDERS)
    left, group = list(profiles), []
    while left and any(room.values()):
        left.remove(who := ref.chance(say("deck.characters"), left, lambda each: profiles[each].name))
        border = profiles[who].border
        values = {"who": person(ref, who), "border": say(f"border.{border}")}
        ref.tell(step("setup.characters", say("setup.kept" if room[border] else "setup.passed", **values)))
        if room[border]:
            room[border] -= 1
            group.append(who)
    return group


def progress(state: State, objective: Objective) -> tuple[int, int]:
    """How much of an objective is done, and how much it asks."""
    done = min(len(state.built), objective.fittings) + min(len(state.boarded), objective.board_ups)
    return done, objective.fittings + objective.board_ups


def part_for(day: int) -> str:
    return CAMPAIGN[day - 1] if day <= len(CAMPAIGN) else "ending"


@dataclass(frozen=True)
class DrawEvent(Move):
    stages = ("morning",)

    def play(self, state: State, ref: Ref) -> State:
        part = part_for(state.day)
        ref.tell(step("setup.events", say(f"event.{part.partition('-')[0]}", day=state.day)))
        state, name = draw(replace(state, stage="event"), ref, "events", part)
        card = ref.box.events[name]
        if part.startswith("chapter"):
            state = replace(_end_chapter(state, ref), chapter=name)
        state = show(state, ref, "events", name)
        if card.objective:
            ref.tell(step("morning.objective", say("objective.set"), about=["objective"]))
        return add_cold(state, ref, card.cold, "morning.event") if card.cold else state


@dataclass(frozen=True)
class BeginDay(Move):
    stages = ("event",)

    def play(self, state: State, ref: Ref) -> State:
        return open_round(pass_lead(state, ref), ref, 1)


def _end_chapter(state: State, ref: Ref) -> State:
    objective = ref.box.events[state.chapter].objective if state.chapter else None
    if objective is None:
        return state
    done, wanted = progress(state, objective)
    met = done >= wanted
    with ref.under(step("morning.objective", say("objective.met" if met else "objective.failed", n=done, of=wanted))):
        return perform_all(state, ref, objective.reward if met else objective.penalty, "morning.objective")
