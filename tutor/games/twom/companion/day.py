"""From the morning's event to the evening's tasks."""

from dataclasses import replace

from tutor.engine import FrozenMap, Meter, Page, Text, Way
from tutor.games.twom.box import Effect
from tutor.games.twom.companion.memory import Memory
from tutor.games.twom.companion.work import Work
from tutor.games.twom.names import names, signed, thing, things
from tutor.games.twom.rules.card_effects import perform
from tutor.games.twom.rules.day.actions import pick_lock, poke_about, risk_sniper
from tutor.games.twom.rules.day.morning import BeginDay, part_for
from tutor.games.twom.rules.day.rounds import SMALL_GROUP
from tutor.games.twom.rules.dusk import UNFED, EndMeal, EndWater
from tutor.games.twom.rules.evening import FATIGUE, TASKS, Assign, Nightfall
from tutor.games.twom.rules.food_and_medicine import FOOD, Serve
from tutor.games.twom.rules.group.characters import actions_of
from tutor.games.twom.rules.order_of_play import able
from tutor.games.twom.state import Plan, State
from tutor.games.twom.voice import say, step

_NO_FOOD = "none"
_BY_DAY = (
    *("action.shelter-card", "action.rubble", "action.build", "action.new-idea", "action.fitting"),
    *("supply.limited", "supply.discard"),
)


def ceasefire(work: Work) -> Way[Memory]:
    ended = perform(work.memory.state, work.ref.aside(), Effect("ceasefire"), "group.win")
    return Way("ceasefire", say("companion.ceasefire"), work.kept(ended), "branch")


def _next(state: State) -> Text:
    return say("companion.round", n=state.round) if state.stage == "actions" else say(f"phase.{state.phase}")


def morning(work: Work) -> Page[Memory]:
    part = part_for(work.state.day)
    if part.startswith("chapter"):
        work.lines.append(say("companion.chapter" if work.state.day > 1 else "companion.first-chapter"))
        work.ref.tell(step("morning.objective", work.lines[-1]))
    work.play(BeginDay())
    ways = work.onward(_next(work.state)), *work.for_cards(), *[ceasefire(work)] * (part == "ending")
    return work.page(
        say("phase.morning"),
        "event",
        say("companion.morning"),
        *ways,
        phases=("morning",),
        due=("morning.*", "day.phases", "group.win"),
        moments=("supply.discard",),
    )


def action_round(work: Work) -> Page[Memory]:
    state = work.state
    counts = {who: actions_of(state, work.ref, who) for who in state.group}
    work.ref.tell(*counts.values())
    acting = able(state, work.ref)
    work.lines.append(
        say("companion.acting", who=names(work.ref, acting)) if acting else say("round.nobody", n=state.round)
    )
    work.settle(stage="resolving")
    few, last = len(state.group) <= SMALL_GROUP, work.state.stage != "actions"
    rolls = {"poke": say("companion.poke"), "lock": say("companion.lock"), "outside": say("companion.outside")}
    page = work.page(
        say("companion.round", n=state.round),
        "fitting",
        say("companion.actions"),
        work.onward(_next(work.state)),
        *(work.detour(aside, rolls[aside]) for aside in ("poke", "lock", "outside") if acting),
        *work.for_cards(),
        phases=("day",),
        due=(
            "action.rounds",
            "action.one-per-space",
            "shelter.*",
            *["action.seek-arrival"] * few,
            *["action.board-up"] * last,
        ),
        moments=_BY_DAY,
    )
    left = [
        Meter(work.name(who), say("companion.left", n=max(int(n) - state.round + 1, 0))) for who, n in counts.items()
    ]
    return replace(page, display=replace(page.display, meters=tuple(left)))


def poking(work: Work) -> Page[Memory]:
    with work.trying():
        who = work.one(able(work.state, work.ref))
        goods = [(item, say("cap", words=thing(work.ref, item))) for item in ("wood", "components")]
        plan = Plan(who, "poke", take=work.chance.choose(say("companion.looking-for"), goods))
        found = poke_about(work.memory.state, work.ref, plan).storage
        work.lines.append(say("supply.stored", items=things(work.ref, found)))
    ways = work.cancel(), work.onward(say("companion.done"))
    return work.page(say("companion.poke"), "poking-about", say("companion.roll"), *ways, due=("action.poke-about",))


def picking(work: Work) -> Page[Memory]:
    with work.trying():
        opens, _ = pick_lock(work.ref, [])
        work.lines += [*(each.text for each in work.ref.told()), *[say("companion.door")] * opens]
    ways = work.cancel(), work.onward(say("companion.done"))
    return work.page(say("companion.lock"), "lockpick", say("companion.picking"), *ways, due=("action.lockpick",))


def going_outside(work: Work) -> Page[Memory]:
    with work.trying():
        work.state = risk_sniper(work.state, work.ref, Plan(work.one(able(work.state, work.ref)), "outside"))
        work.lines += [say("companion.visitor")] * (work.state.ending == "none")
    ways = work.cancel(), work.onward(say("companion.done"))
    return work.page(say("companion.outside"), "going-outside", say("companion.roll"), *ways, due=("action.outside",))


def water(work: Work) -> Page[Memory]:
    dry = [who for who, each in work.state.group.items() if not each.watered]
    # Nothing is chosen beforehand: only the table can see how much water it has.
    choices = [("no", say("companion.no-water")), ("yes", say("companion.drinks"))]
    with work.trying():
        drinking = [who for who, drinks in work.each("drinks", dry, choices).items() if drinks == "yes"]
        work.play(*(Serve(who, "water") for who in drinking), EndWater())
        work.discard(["water"] * len(drinking))
    way = work.onward(say("companion.food"))
    return work.page(
        say("companion.water"), "water", say("companion.who-drinks"), way, phases=("dusk",), due=("dusk.water",)
    )


def food(work: Work) -> Page[Memory]:
    group = list(work.state.group)
    menu = [
        (_NO_FOOD, say("companion.no-food")),
        ("vegetable", say("companion.vegetable")),
        ("raw-food", say("companion.raw")),
        ("canned-food", say("companion.canned")),
    ]
    with work.trying():
        meals = [(who, item) for who, item in work.each("eats", group, menu).items() if item != _NO_FOOD]
        if meals and not work.ref.reads("second-helping", "one"):
            meals += _second_helpings(work, [who for who, _ in meals], menu)
        work.play(*(Serve(who, item) for who, item in meals), EndMeal())
        work.discard(item for _, item in meals)
    way = work.onward(say("phase.evening"))
    effects = {item.partition("-")[0]: signed(by) for item, by in FOOD.items()}
    prompt = say("companion.who-eats", none=signed(UNFED), **effects)
    return work.page(say("companion.food"), "hunger", prompt, way, phases=("dusk",), due=("dusk.food",))


def _second_helpings(work: Work, among: list[str], menu: list[tuple[str, Text]]) -> list[tuple[str, str]]:
    if not work.ask(work.focus.switch("more", say("companion.more-food"))).on:
        return []
    dials = {who: work.ask(work.focus.choice(f"more-{who}", work.name(who), _NO_FOOD, menu)) for who in among}
    return [(who, dial.value) for who, dial in dials.items() if dial.value != _NO_FOOD]


def evening(work: Work) -> Page[Memory]:
    # The table sees how many beds it has, so here each has their own.
    work.state = replace(work.state, built=FrozenMap(dict.fromkeys(work.state.group, "bed")))
    tasks = [(task, say("cap", words=say(f"task.{task}"))) for task in FATIGUE if task != "none"]
    with work.trying():
        chosen = work.each("task", work.state.group, tasks)
        work.play(*(Assign(who, task if task in TASKS else who) for who, task in chosen.items()), Nightfall())
    way = work.onward(say(f"phase.{work.state.phase}") if work.ready else say("phase.scavenging"))
    prompt = say("companion.tasks", **{task: signed(by) for task, (_, by) in FATIGUE.items() if task != "bed"})
    return work.page(say("phase.evening"), "bed", prompt, way, phases=("evening",), due=("evening.*",))
