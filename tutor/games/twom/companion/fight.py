"""A fight: the enemies on the card, then weapons and dice, round by round."""

from dataclasses import replace

from tutor.engine import FrozenMap, Page, Unanswered, Way, joined
from tutor.games.twom.box import FIREARMS
from tutor.games.twom.companion.combat import arm, hit, keep, rerolls, weapons
from tutor.games.twom.companion.memory import LETTERS, MOST_OF_A_LETTER, Memory
from tutor.games.twom.companion.work import Work
from tutor.games.twom.names import UNARMED
from tutor.games.twom.rules.combat.dice import deadly
from tutor.games.twom.rules.combat.rounds import Attack, Flee, next_die
from tutor.games.twom.state import Enemy, Fight
from tutor.games.twom.voice import say, step


def enemies(work: Work) -> Page[Memory]:
    focus, found = work.focus, dict[str, Enemy]()
    for letter in LETTERS:
        count = focus.number(f"tokens-{letter}", work.name(letter), int(letter == "a"), 0, MOST_OF_A_LETTER)
        if int(work.ask(count, "enemy-token")):
            weapon = work.ask(focus.choice(f"weapon-{letter}", say("dial.weapon"), UNARMED, weapons(work))).value
            spares = [each for each in weapons(work) if each[0] not in FIREARMS]
            spare = focus.choice(f"spare-{letter}", say("companion.spare-weapon"), UNARMED, spares)
            enemy = Enemy(weapon, work.ask(spare).value if weapon in FIREARMS else UNARMED)
            found |= {letter * number: enemy for number in range(1, int(count) + 1)}
    thugs, hidden = focus.switch("thugs", say("edit.thugs")), focus.switch("hidden", say("companion.hidden"))
    fight = Fight(FrozenMap(found), work.ask(thugs).on, backstab="group" if work.ask(hidden).on else "none")
    with work.trying():
        if not found:
            raise Unanswered
        work.state = replace(work.state, fight=fight)
    ways = work.cancel(), work.onward(say("companion.weapons"))
    due = ("combat.enemies", *["combat.backstab"] * hidden.on, *["combat.no-retreat"] * (not work.state.out))
    return work.page(say("companion.fight"), "enemy-token", say("companion.enemies"), *ways, phases=("fight",), due=due)


def between_rounds(work: Work) -> Page[Memory]:
    arms = arm(work, work.state.present)
    barred = list(Flee().check(work.state, work.ref))
    work.ref.tell(*barred)
    ways = [work.onward(Attack().label(work.state, work.ref), work.kept(aside="round", arms=arms))]
    ways += [] if barred else [Way("flee", say("do.flee"), work.kept(aside="flee", arms=arms), "branch")]
    prompt = say("companion.arm-out" if work.state.out else "companion.arm-home")
    ways.append(replace(work.detour("states", say("companion.states")), memory=work.kept(aside="states", arms=arms)))
    theirs = {each.weapon for each in work.state.the_fight.enemies.values()}
    ours = {work.state.group[who].weapon for who in work.state.present}
    due = (
        "combat.arm",
        *["combat.flee"] * (not barred),
        *["combat.ammo"] * bool(ours.intersection(FIREARMS)),
        *["combat.enemy-ammo"] * bool(theirs.intersection(FIREARMS)),
        *["combat.rifle"] * ("rifle" in ours | theirs),
    )
    return work.page(say("companion.weapons"), "knife", prompt, *ways, phases=("fight",), due=due)


def fight_round(work: Work) -> Page[Memory]:
    fleeing, backstab = work.memory.aside == "flee", work.state.the_fight.backstab == "group"
    prompt = [say("companion.roll-dice"), *([] if fleeing else [rerolls(work, work.state.present)])]
    if fleeing or not backstab:
        prompt.append(say("companion.enemy-rerolls"))
        work.ref.tell(step("combat.enemy-reroll", prompt[-1]))
    if fleeing:  # it ends the exploration card too
        work.state = replace(work.state, stage="searching")
    with work.trying():
        work.play(Flee() if fleeing else Attack())
        _see_it_out(work)
    title = say("do.flee" if fleeing else "do.backstab" if backstab else "companion.fight-round")
    label = say("companion.next-round" if work.state.fight and work.ready else "companion.done")
    ways = work.detour("", say("companion.weapons"), "back"), work.onward(label)
    return work.page(
        title,
        "combat-die",
        joined(prompt, " "),
        *ways,
        without=["scavenge.reshuffle"],
        phases=("fight",),
        due=("combat.dice", "combat.round"),
        moments=("combat.special-faces",),
    )


def _see_it_out(work: Work) -> None:
    last = ""
    while (state := work.state).fight and state.fight.step != "ready" and state.ending == "none":
        if state.fight.step == "rolling":
            keep(work)
            continue
        sides = (side for side in (list(state.fight.enemies), state.present) if side)
        side, index = next((side, at) for side in sides if (at := next_die(state, work.ref, side[0])) is not None)
        die = state.dice[index]
        last = hit(
            work, say("companion.kills" if deadly(die) else "companion.wounds", who=work.name(die.by)), side, last
        )
