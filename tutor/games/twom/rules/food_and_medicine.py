"""Water, food, medicine and alcohol: all that is handed to a character, at any time of day."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.engine import Step, Text
from tutor.games.twom.box import Level, Ref
from tutor.games.twom.names import people, person, thing
from tutor.games.twom.narration import food_and_medicine as narrate
from tutor.games.twom.narration.order_of_play import not_now
from tutor.games.twom.rules.group.characters import shift
from tutor.games.twom.rules.group.supply import lacking
from tutor.games.twom.rules.medicine import assigned
from tutor.games.twom.rules.order_of_play import TwomAction
from tutor.games.twom.state import State
from tutor.games.twom.voice import say, step

FOOD = {"vegetable": 0, "raw-food": -1, "canned-food": -2}
MEDICINE: dict[str, Level] = {"bandages": "wounds", "meds": "illness", "herbal-meds": "illness"}
ALCOHOL = {"moonshine": 2, "pure-alcohol": 1}  # the fatigue that each brings
SERVED = ("water", *FOOD, *MEDICINE, *ALCOHOL)
AROUND_FATE = ("medicine", "narrative", "story", "closing")  # when alcohol may be drunk


@dataclass(frozen=True)
class Serve(TwomAction):
    """Gives one token to one character, from storage at home or from the findings when out."""

    who: str
    item: str
    any_time = True

    def _rule(self) -> str:
        if self.item in MEDICINE or self.item in ALCOHOL:
            return "dawn.medicine" if self.item in MEDICINE else "dawn.alcohol"
        return "dusk.water" if self.item == "water" else "dusk.food"

    def refusals(self, state: State, ref: Ref) -> Iterator[Step]:
        name, item = person(ref, self.who), thing(ref, self.item)
        if self.item not in SERVED:
            yield step("dusk.food", say("serve.not-food", item=item))
        elif state.fight or state.raid:
            yield step("supply.any-time", say("serve.fighting"))
        elif state.trade or (state.phase == "dawn" and (state.agenda or self._outside_drinking(state))):
            yield not_now(state, "day.phases")
        else:
            if reason := self._pointless(state, ref):
                yield step(self._rule(), say(reason, who=name, item=item), about=people([self.who]))
            away = state.away(self.who)
            rule = "supply.any-time" if away else self._rule()
            pile = state.findings if away else state.storage
            yield from lacking(pile, ref, {self.item: 1}, rule, out=away)
            if self.item not in pile:
                yield from assigned(state, ref, self.item, (who for who in state.group if who != self.who))

    def _outside_drinking(self, state: State) -> bool:
        return self.item in ALCOHOL and state.stage not in AROUND_FATE

    def _pointless(self, state: State, ref: Ref) -> str | None:
        character = state.group[self.who]
        if self.item == "water":
            return "serve.watered" if character.watered else None
        if self.item in ALCOHOL:
            return "serve.not-dawn" if self._outside_drinking(state) else None
        if self.item in MEDICINE:
            if not character.level(MEDICINE[self.item]):
                return "serve.well"
            return "serve.has-it" if self.item in character.medicine else None
        if state.phase == "dusk":
            return "serve.fed" if character.fed and ref.reads("second-helping", "one") else None
        return None if character.hunger and FOOD[self.item] else "serve.no-use"

    def play(self, state: State, ref: Ref) -> State:
        """dusk.early: out of its step, water counts for the next dusk, and food is the meal only at dusk."""
        away, meal = state.away(self.who), state.phase == "dusk"
        own_stage = "medicine" if self.item in MEDICINE else "water" if self.item == "water" else "food"
        if state.stage != own_stage and self.item not in ALCOHOL:
            ref.tell(*narrate.at_another_time(state, self.who, self.item, own_stage))
        if away:
            state = replace(state, findings=state.findings.add(self.item, -1))
        else:
            state = replace(state, storage=state.storage.add(self.item, -1))
        if self.item == "water":
            ref.tell(narrate.served(ref, "dusk.water", self.who, self.item, "drinks"))
            return state.changed(self.who, watered=True)
        if self.item in MEDICINE:
            ref.tell(narrate.served(ref, "dawn.medicine", self.who, self.item, "given"))
            return state.changed(self.who, medicine=state.group[self.who].medicine.add(self.item))
        with ref.under(
            narrate.served(ref, self._rule(), self.who, self.item, "eats" if self.item in FOOD else "pours")
        ):
            if self.item in ALCOHOL:
                state = shift(state, ref, self.who, "fatigue", ALCOHOL[self.item])
                return shift(state, ref, self.who, "misery", -1)
            return shift(state, ref, self.who, "hunger", FOOD[self.item]).changed(self.who, fed=meal)

    def label(self, state: State, ref: Ref) -> Text:
        return say("do.serve", who=person(ref, self.who), item=thing(ref, self.item))

    def target(self, state: State) -> str:
        return f"serve:{self.who}.{self.item}"
