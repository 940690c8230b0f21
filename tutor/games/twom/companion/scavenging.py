"""The night out: where to, card after card, and the haul."""

from dataclasses import replace
from typing import cast

from tutor.engine import FrozenMap, Page, Way, joined, quiet
from tutor.games.twom.box import SLOTS, Slot
from tutor.games.twom.companion.memory import Memory
from tutor.games.twom.companion.work import Work
from tutor.games.twom.names import names
from tutor.games.twom.rules.card_effects import noise_roll
from tutor.games.twom.rules.order_of_play import settle
from tutor.games.twom.rules.scavenging import HeadHome, begin_exploring, capacity, overload
from tutor.games.twom.voice import say, step, term


def location(work: Work) -> Page[Memory]:
    going = names(work.ref, work.state.tasked("scavenge"))
    work.ref.tell(step("scavenge.equipment", say("companion.equipment")))
    with work.trying():
        slot = work.chance.choose(
            say("meter.location"), [(each, say("cap", words=say(f"slot.{each}"))) for each in SLOTS]
        )
        work.state = begin_exploring(replace(work.state, visiting=cast(Slot, slot)), work.ref)
        work.lines += [say("companion.equipment"), say("companion.deal", n=work.state.unknown)]
    return work.page(
        say("companion.where"),
        "location",
        say("companion.location", who=going),
        work.onward(say("do.set-out")),
        phases=("scavenging",),
        due=("scavenge.location",),
    )


def exploring(work: Work) -> Page[Memory]:
    top = quiet(work.ref).noise
    noise = work.focus.number("noise", say("meter.noise"), min(work.state.noise, top), 1, top)
    work.state = replace(work.state, noise=int(work.ask(noise, "noise", say("companion.noise-is"))))
    listening = work.ask(work.focus.switch("listen", say("companion.listen"))).on
    with work.trying():
        if listening:
            work.state, heard = noise_roll(work.state, work.ref)
            work.lines += [work.ref.told()[-1].text, *[say("companion.resident")] * heard]

    def after_card(*, last: bool) -> Memory:
        return work.kept(settle(replace(work.state, stage="searching", unknown=int(not last)), work.ref.aside()))

    return work.page(
        say("companion.explore"),
        "exploration-card",
        say("companion.exploring"),
        work.onward(say("companion.next-card"), after_card(last=False)),
        Way("empty", say("companion.deck-empty"), after_card(last=True), "branch", work.ready),
        *work.carrying(work.detour("enemies", say("companion.fight")), *work.for_cards()),
        phases=("scavenging",),
        due=("noise.track", "scavenge.findings", *["noise.roll"] * listening),
        moments=("scavenge.return-cards", "trade.*", "supply.limited", "supply.discard"),
        checks=("trade",),
    )


def haul(work: Work) -> Page[Memory]:
    room = capacity(work.state, work.ref)
    weight = work.ask(
        work.focus.number("weight", say("companion.weight"), 0, 0, 60), "weight", say("companion.weight-is")
    )
    load = term("scavenge.carry", int(weight), say("carry.weight"))
    with work.trying():
        excess = say("companion.leave-behind", n=int(load) - int(room))
        work.refuse(*(replace(each, text=joined([each.text, excess], "\n")) for each in overload(load, room)))
        spare = int(room) - int(load)
        work.lines.append(say("companion.spare" if spare else "gather.full", n=spare))
        work.ref.tell(room, load, step("scavenge.resources", work.lines[-1]))
        work.lines.append(say("companion.haul-waits"))
        work.state = HeadHome().apply(replace(work.state, findings=FrozenMap()), work.ref.aside())
    work.ref.tell(step("scavenge.reshuffle", say("unknown.reshuffled")))
    return work.page(
        say("companion.haul"),
        "inventory",
        say("companion.carry", n=int(room)),
        work.onward(say("phase.raid")),
        work.detour("serve", say("companion.serve")),
        phases=("scavenging",),
        due=("scavenge.carry", *["supply.any-time"] * (int(load) > int(room))),
    )
