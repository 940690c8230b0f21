"""Dawn: medicine, the fate card, the narrative action and grief."""

from dataclasses import replace

from tutor.engine import FrozenMap, Page, Text, Way, joined
from tutor.games.twom.box import Effect, Level
from tutor.games.twom.companion.memory import Memory
from tutor.games.twom.companion.work import Work
from tutor.games.twom.names import signed, thing
from tutor.games.twom.rules.card_effects import perform
from tutor.games.twom.rules.dawn import ComeHome, EndDawn, NewDay
from tutor.games.twom.rules.food_and_medicine import MEDICINE, Serve
from tutor.games.twom.voice import say, step

_UNNAMED = "unnamed"


def homecoming(work: Work) -> Page[Memory]:
    back = bool(work.state.tasked("scavenge"))
    work.state = ComeHome().apply(work.state, work.ref.aside())
    for who in work.state.group:
        for item in MEDICINE:
            serving = Serve(who, item)
            if not any(serving.check(work.state, work.ref.aside())):
                label = say("cap", words=thing(work.ref, item))
                if work.ask(work.focus.switch(f"{item}-{who}", label, group=work.name(who)), item).on:
                    work.play(serving)
    if work.dials:
        work.ref.tell(step("dawn.medicine", say("companion.medicine")))
    words = [say("companion.home" if back else "dawn.nobody-out"), *[say("companion.medicine")] * bool(work.dials)]
    way, due = work.onward(say("companion.fate")), ("dawn.return", *_medicine_rules(work))
    return work.page(say("phase.dawn"), "storage", joined(words, " "), way, phases=("dawn",), due=due)


def _medicine_rules(work: Work) -> list[str]:
    """Those that matter once there is medicine on a card."""
    given = {item for each in work.state.group.values() for item in each.medicine}
    return ["dawn.assigned"] * bool(given) + ["dawn.herbal"] * ("herbal-meds" in given)


def fate(work: Work) -> Page[Memory]:
    with work.trying():
        for effect in [_treatment(work, of) for of in dict.fromkeys(MEDICINE.values()) if not work.memory.treated]:
            if effect.by or effect.items:
                work.state = perform(work.state, work.ref, effect, "dawn.fate")
    before = work.memory.state.group
    work.discard(item for who, now in work.state.group.items() for item in before[who].medicine.without(*now.medicine))
    # A detour takes the treatment in, so on the way back it must not be asked for again.
    treated = work.memory.treated or work.state.group != before
    detours = [
        replace(way, memory=replace(way.memory, treated=treated))
        for way in work.carrying(_drink(work), *work.for_cards())
    ]
    work.settle(stage="fate")
    prompt = say("companion.draw-fate-ill" if work.dials else "companion.draw-fate")
    return work.page(
        say("companion.fate"),
        "fate-card",
        prompt,
        work.onward(say("companion.narrative"), work.kept(treated=False)),
        *detours,
        phases=("dawn",),
        due=("dawn.fate",),
        moments=("dawn.cold", "dawn.location", "dawn.new-location", "dawn.alcohol"),
    )


def _treatment(work: Work, of: Level) -> Effect:
    """What the card says of one state. Only what can matter to someone is asked."""
    group = [each for each in work.state.group.values() if each.level(of)]
    heading, healed = say("cap", words=say(f"state.{of}")), dict[str, int]()
    choices = [(_UNNAMED, say("companion.unnamed")), *((str(levels), signed(-levels)) for levels in range(3))]
    for item, treats in MEDICINE.items():
        if treats == of and any(item in each.medicine for each in group):
            label = say("companion.heals", item=thing(work.ref, item))
            dial = work.ask(work.focus.choice(f"heals-{item}", label, _UNNAMED, choices, heading), item)
            healed |= {} if dial.value == _UNNAMED else {item: int(dial)}
    rises = [(str(levels), signed(levels)) for levels in range(3)]
    worse = work.focus.choice(f"worse-{of}", say("companion.worsens"), "0", rises, heading)
    return Effect("treat", int(work.ask(worse)) if group else 0, FrozenMap(healed), of)


def _drink(work: Work) -> Way[Memory]:
    return work.detour("serve", say("companion.alcohol"))


def narrative(work: Work) -> Page[Memory]:
    work.ref.tell(step("dawn.narrative", say("companion.draw-stories")))
    work.settle(stage="told")
    label = say("companion.grief") if work.state.mourning else _tomorrow(work)
    if not work.state.mourning:
        _end_day(work)
    ways = work.onward(label), _drink(work), *work.for_cards()
    return work.page(
        say("companion.narrative"),
        "narrative-action",
        say("companion.draw-stories"),
        *ways,
        without=["dawn.grief"],
        phases=("dawn",),
        moments=("dawn.save",),
    )


def grief(work: Work) -> Page[Memory]:
    with work.trying():
        _end_day(work)
        if work.state.group == work.memory.state.group:
            work.lines.append(say("companion.unmoved"))
    return work.page(
        say("companion.grief"), "empathy", say("grief.due"), work.onward(_tomorrow(work)), phases=("dawn",)
    )


def _tomorrow(work: Work) -> Text:
    return say("companion.day", n=work.memory.state.day + 1)


def _end_day(work: Work) -> None:
    work.play(EndDawn(), NewDay())
    if work.state.ending == "none":
        work.state = replace(work.state, stage="event")
