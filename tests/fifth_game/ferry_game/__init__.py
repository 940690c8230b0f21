"""Ferry: a tiny game that plugs in from outside the package, by the entry point in the dist-info beside it.

Roll for oars, then row up a river of six landings. Rowing out of a current costs more.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from tutor.engine import (
    Action,
    Chart,
    Display,
    Edit,
    Engine,
    Focus,
    Form,
    FrozenMap,
    Key,
    Label,
    Line,
    Meter,
    Piece,
    Question,
    Region,
    Scene,
    Series,
    Trial,
    Value,
    View,
    Voice,
    Wrong,
    box,
    odds,
    plain,
)

DATA = Path(__file__).parent / "data"
voice = Voice("ferry", DATA)
say, step, term, tally = voice.say, voice.step, voice.term, voice.tally
LAST = 5


@dataclass(frozen=True)
class Box(Value):
    die: tuple[int, ...]
    currents: FrozenMap[int, int]


@dataclass(frozen=True)
class State(Value):
    landing: int = 0
    oars: int = 0


def row_cost(start, end, ref):
    currents = [
        term("row.current", ref.box.currents.get(at, 0), say("current", at=at), about=[f"landing:{at}"])
        for at in range(start, end)
    ]
    return tally("row.cost", say("oars"), term("row.cost", end - start, say("distance")), *currents)


@dataclass(frozen=True)
class Roll(Action[State, Box]):
    def check(self, state, ref):
        if state.landing == LAST:
            yield step("end.arrive", say("arrived"))

    def apply(self, state, ref):
        rolled = ref.chance(say("die"), ref.box.die)
        kept = state.oars if ref.reads("spare-oars", "kept") else 0
        oars = tally(
            "turn.roll", say("oars"), term("turn.roll", rolled, say("rolled")), term("turn.roll", kept, say("kept"))
        )
        ref.tell(oars)
        return replace(state, oars=int(oars))

    def label(self, state, ref):
        return say("roll")


@dataclass(frozen=True)
class Row(Action[State, Box]):
    to: int

    def check(self, state, ref):
        if not state.landing < self.to <= LAST:
            yield step("row.upstream", say("backwards"))
        elif int(cost := row_cost(state.landing, self.to, ref)) > state.oars:
            yield step("row.cost", say("short", cost=int(cost), oars=state.oars), cost, about=[f"landing:{self.to}"])

    def apply(self, state, ref):
        cost = row_cost(state.landing, self.to, ref)
        ref.tell(step("row.upstream", say("rowed", to=self.to), cost, about=[f"landing:{self.to}"]))
        if self.to == LAST:
            ref.tell(step("end.arrive", say("arrived")))
        return State(self.to, state.oars - int(cost))

    def label(self, state, ref):
        return say("row", to=self.to)

    def target(self, state):
        return f"landing:{self.to}"


def validate(state, ref):
    if not 0 <= state.landing <= LAST:
        yield step("row.upstream", say("off-river"))


def draw_river(state, ref, focus):
    regions, labels = [], []
    for at in range(LAST + 1):
        x, name = 10 + at * 135, say("landing", at=at)
        regions.append(Region(f"landing:{at}", box(x, 140, 135, 180), "blue", name, hatched=at in ref.box.currents))
        labels.append(Label((x + 10, 158), name, align="left"))
        if at > state.landing:
            labels.append(Label((x + 67, 230), plain(int(row_cost(state.landing, at, ref))), 18, bold=True, badge=True))
    scene = Scene(
        say("alt", at=state.landing),
        tuple(regions),
        (Line("flow", ((40, 360), (790, 360)), "grey", 3, "dash", arrow=True),),
        (Piece("boat", (77 + state.landing * 135, 230), "orange", radius=26, text=say("boat"), name=say("boat")),),
        tuple(labels),
        (
            Key(say("key.calm"), "blue"),
            Key(say("key.current"), "blue", "hatched"),
            Key(say("boat"), "orange", "circle"),
        ),
    )
    picked = int(focus.last("landing") or 0)
    steps = (row_cost(state.landing, picked, ref),) if picked > state.landing else ()
    return Display(scene, steps=steps, prompt=say("prompt"), meters=(Meter(say("meter"), state.oars, "blue"),))


def draw_odds(state, ref, focus):
    rolls = focus.number("rolls", say("rolls"), 2, 1, 5)
    chances = odds.chances(odds.total([odds.die(ref.box.die)] * int(rolls)))
    series = Series(say("odds"), tuple(map(float, chances.values())))
    return Display(chart=Chart(say("odds"), tuple(map(plain, chances)), (series,), percent=True), dials=(rolls,))


def fill_trip(ref, focus):
    start, end = focus.number("from", say("from"), 0, 0, LAST - 1), focus.number("to", say("to"), 3, 1, LAST)
    oars = focus.number("oars", say("meter"), 3, 0, 9)
    state, row = State(int(start), int(oars)), Row(int(end))
    refusal = tuple(row.check(state, ref))
    steps = refusal or (row_cost(state.landing, row.to, ref),)
    verdict = say("trip.no" if refusal else "trip.yes")
    return Display(verdict=verdict, good=not refusal, steps=steps, dials=(start, end, oars), trial=Trial(state, (row,)))


def edits(state, ref):
    landing = Focus().number("landing", say("from"), state.landing, 0, LAST)
    yield Edit(landing, lambda value: replace(state, landing=int(value)), about="boat")
    yield Edit(Focus().number("oars", say("meter"), state.oars, 0, 9), lambda value: replace(state, oars=int(value)))


def cost_question(random, ref, _shipped):
    start = random.randint(0, 2)
    end = random.randint(3, LAST)
    cost = row_cost(start, end, ref)
    wrong = (Wrong(end - start, say("mistake.no-current")), Wrong(int(cost) + 1, say("mistake.own-landing")))
    return Question("row.current", say("question", to=end), int(cost), wrong, (cost,), Trial(State(start)))


def cost_fact(state, ref, to):
    ref.tell(cost := row_cost(state.landing, int(to), ref))
    return int(cost)


ENGINE = Engine(
    state=State,
    box=Box,
    actions=(Roll, Row),
    start=lambda players, options, ref: State(),
    candidates=lambda state, ref: [Roll(), *(Row(to) for to in range(LAST + 1))],
    status=lambda state, ref: say("landing", at=state.landing),
    result=lambda state, ref: say("arrived") if state.landing == LAST else None,
    validate=validate,
    views=(View("river", say("river"), draw_river), View("odds", say("odds"), draw_odds)),
    facts={"cost": cost_fact},
    forms=(Form("trip", say("trip"), fill_trip),),
    edits=edits,
    questions=(cost_question,),
)
