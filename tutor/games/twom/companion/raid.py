"""The night raid: weapons, the card, the defence and the crime wave."""

from dataclasses import replace
from typing import Literal

from tutor.engine import Page, joined
from tutor.games.twom.box import FIREARMS
from tutor.games.twom.companion.combat import arm, hit, keep, rerolls
from tutor.games.twom.companion.memory import Memory
from tutor.games.twom.companion.work import Work
from tutor.games.twom.rules.combat.dice import shots_wanted
from tutor.games.twom.rules.group.characters import pass_lead
from tutor.games.twom.rules.order_of_play import enter
from tutor.games.twom.rules.raid import CRIME_CARDS, Block, Defend, begin_raid, blocks_left
from tutor.games.twom.state import Raid
from tutor.games.twom.voice import say, step


def arming(work: Work) -> Page[Memory]:
    arms = arm(work, work.state.tasked("guard"))
    way = work.onward(say("companion.raid-card"), work.kept(replace(work.state, stage="raid"), arms=arms))
    held = {each.weapon for each in work.state.group.values()}
    due = (
        *("raid.timing", "raid.arm"),
        *["raid.ammo"] * bool(held.intersection(FIREARMS)),
        *["raid.cancel"] * bool(held & {"hatchet", "shotgun"}),
    )
    return work.page(
        say("companion.arm-guards"), "guard-space", say("companion.arming"), way, phases=("raid",), due=due
    )


def raid_card(work: Work) -> Page[Memory]:
    focus = work.focus
    losses = int(work.ask(focus.number("losses", say("raid.loss"), 0, 0, 20), "loss"))
    wounds = int(work.ask(focus.number("wounds", say("raid.wound"), 0, 0, 12), "wounds"))
    boards = int(
        work.ask(
            focus.number("boards", say("raid.boards"), work.memory.boards, 0, 9),
            "board-up",
            say("companion.boards-are"),
        )
    )
    work.state = begin_raid(work.state, work.ref, Raid("", losses, wounds, boards=boards))
    way = work.onward(say("companion.defence" if work.state.raid else "companion.quiet"), work.kept(boards=boards))
    due = ("raid.loss", "raid.wounds", *["raid.board-up"] * bool(boards))
    return work.page(
        say("companion.raid-card"), "raid-card", say("companion.draw-raid"), way, phases=("raid",), due=due
    )


def defence(work: Work) -> Page[Memory]:
    guards = work.state.tasked("guard")
    tokens = sum(work.state.storage.values()) - shots_wanted(work.state, guards)
    prompt = joined([say("companion.roll-dice"), rerolls(work, guards)], " ")
    with work.trying():
        work.play(Defend())
        _see_it_out(work)
        lost = tokens - sum(work.state.storage.values())
        work.lines.append(say("companion.raiders-take" if lost else "companion.nothing-taken", n=lost))
    page = work.page(
        say("companion.defence"),
        "combat-die",
        prompt,
        work.onward(say("companion.done")),
        without=["raid.loss"],
        phases=("raid",),
        due=("raid.defend", "combat.dice"),
    )
    taken = [step("raid.loss", line) for line in work.lines]
    return replace(page, display=replace(page.display, steps=(*page.display.steps, *taken)))


def _see_it_out(work: Work) -> None:
    blocked, hurt = "", ""
    while (raid := work.state.raid) and work.state.ending == "none":
        if raid.step == "rolling":
            keep(work)
        elif raid.step == "sharing":
            hurt = hit(work, say("companion.raid-wound"), work.state.tasked("guard"), hurt)
        else:
            what: Literal["loss", "wound"] = "wound" if raid.wounds else "loss"
            enough = blocks_left(work.state) >= raid.losses + raid.wounds and work.ref.reads("split-icons", "yes")
            if raid.losses and raid.wounds and not enough:
                choices = [("wound", say("raid.wound")), ("loss", say("raid.loss"))]
                blocked = work.chance.choose(say("companion.prevent", n=blocks_left(work.state)), choices, blocked)
                what = "wound" if blocked == "wound" else "loss"
            work.play(Block(what))


def crime_wave(work: Work) -> Page[Memory]:
    prompt = say(
        "companion.crime-random" if work.ref.reads("crime-pick", "random") else "companion.crime", n=CRIME_CARDS
    )
    work.ref.tell(step("raid.crime-wave", prompt))
    work.state = enter(pass_lead(work.state, work.ref), work.ref, "return")
    return work.page(
        say("companion.crime-wave"),
        "raid-card",
        prompt,
        work.onward(say("phase.dawn")),
        *work.for_cards(),
        phases=("raid",),
    )
