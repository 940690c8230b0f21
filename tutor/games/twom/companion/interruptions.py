"""What a card or a script may do at any time."""

from dataclasses import replace

from tutor.engine import Page, Way
from tutor.games.twom.box import LEVELS
from tutor.games.twom.companion.day import ceasefire
from tutor.games.twom.companion.memory import Memory
from tutor.games.twom.companion.work import Work
from tutor.games.twom.names import thing
from tutor.games.twom.rules.food_and_medicine import SERVED, Serve
from tutor.games.twom.rules.group.characters import lose, shift, take_toll
from tutor.games.twom.state import MAX_GROUP, TOP_LEVEL
from tutor.games.twom.voice import say, step

_MOST_SURVIVORS = 40  # as in a box


def states(work: Work) -> Page[Memory]:
    """One state at a time is shown, and what was set under the others still counts."""
    kinds = [(of, say("cap", words=say(f"state.{of}"))) for of in LEVELS]
    shown = work.ask(work.focus.choice("state", say("companion.which-state"), "", kinds)).value
    for who, character in work.memory.state.group.items():
        for of in LEVELS:
            dial = work.focus.number(f"{of}-{who}", work.name(who), character.level(of), 0, TOP_LEVEL)
            if of == shown:
                work.ask(dial, of)
            if int(dial) != character.level(of):
                work.state = shift(work.state, work.ref, who, of, int(dial) - character.level(of))
    with work.trying():
        work.state = take_toll(work.state, work.ref, work.state.group)
        work.settle()
    ways = work.cancel(), work.onward(say("companion.done"))
    return work.page(say("companion.states"), "character-card", say("companion.as-told"), *ways, due=("state.levels",))


def others(work: Work) -> Page[Memory]:
    room = len(work.state.group) < MAX_GROUP
    work.ref.tell(None if room else step("group.max-four", say("join.full")))
    ways: list[Way[Memory]] = [
        work.cancel(),
        work.detour("enemies", say("companion.fight")),
        work.detour("serve", say("companion.serve")),
        replace(
            work.detour("join", say("companion.join")), ready=room and len(work.memory.survivors) < _MOST_SURVIVORS
        ),
        work.detour("leave", say("companion.leave")),
        work.detour("edit", say("companion.edit")),
        ceasefire(work),
    ]
    return work.page(
        say("companion.other"), "event", say("companion.what"), *ways, moments=("trade.*",), checks=("trade",)
    )


def serving(work: Work) -> Page[Memory]:
    with work.trying():
        who = work.one(list(work.state.group))
        # Only what would do this survivor some good, now.
        useful = [item for item in SERVED if not any(Serve(who, item).check(work.state, work.ref.aside()))]
        if not useful:
            work.refuse(step("supply.any-time", say("companion.needs-nothing", who=work.name(who))))
        item = work.chance.choose(
            say("companion.takes"), [(each, say("cap", words=thing(work.ref, each))) for each in useful]
        )
        work.play(Serve(who, item))
        if item in work.state.group[who].medicine:
            work.lines.append(work.ref.told()[-1].text)
        else:
            work.discard([item])
    ways = work.cancel(), work.onward(say("companion.done"))
    return work.page(say("companion.serve"), "hunger", say("companion.serving"), *ways, due=("supply.any-time",))


def leaving(work: Work) -> Page[Memory]:
    with work.trying():
        who = work.one(list(work.state.group))
        work.state = lose(work.state, work.ref, who)
        work.settle()
        work.lines.append(say("companion.gone", who=work.name(who)))
    ways = work.cancel(), work.onward(say("companion.done"))
    return work.page(say("companion.leave"), "character-card", say("companion.as-told"), *ways)
