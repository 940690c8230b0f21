"""Dusk: what becomes of those who get no water, and then of those who get no food."""

from dataclasses import dataclass, replace

from tutor.games.twom.box import Ref
from tutor.games.twom.names import names, people, person
from tutor.games.twom.rules.group.characters import pass_lead, shift, take_toll
from tutor.games.twom.rules.order_of_play import TwomAction, enter
from tutor.games.twom.state import State
from tutor.games.twom.voice import d10, say, step

UNFED = 1  # the hunger that a missed meal adds
THIRST_HUNGER = 5  # the highest roll that raises hunger and not misery


@dataclass(frozen=True)
class EndWater(TwomAction):
    stages = ("water",)

    def play(self, state: State, ref: Ref) -> State:
        thirsty = [who for who, character in state.group.items() if not character.watered]
        if not thirsty:
            ref.tell(step("dusk.water", say("water.all")))
        for who in thirsty:
            roll = d10(ref, say("water.roll", who=person(ref, who)))
            text = say("water.thirsty", who=person(ref, who), roll=roll)
            with ref.under(step("dusk.water", text, about=people([who]))):
                state = shift(state, ref, who, "hunger" if roll <= THIRST_HUNGER else "misery", 1)
                if roll > THIRST_HUNGER or ref.reads("thirst-first", "at-once"):
                    state = take_toll(state, ref, [who])
        return replace(state.all_changed(watered=False), stage="food")


@dataclass(frozen=True)
class EndMeal(TwomAction):
    stages = ("food",)

    def play(self, state: State, ref: Ref) -> State:
        unfed = [who for who, character in state.group.items() if not character.fed]
        with ref.under(step("dusk.food", say("food.unfed", who=names(ref, unfed)) if unfed else say("food.all"))):
            for who in unfed:
                state = shift(state, ref, who, "hunger", UNFED)
        state = take_toll(state, ref, state.group).all_changed(fed=False)
        return enter(pass_lead(state, ref), ref, "evening")
