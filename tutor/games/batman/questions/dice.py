"""Questions on dice, successes and wounds."""

from __future__ import annotations

from random import Random

from tutor.engine import FrozenMap, Question
from tutor.games.batman.box import Ref
from tutor.games.batman.dice import action_pool, successes, wounds_dealt
from tutor.games.batman.hindering import hindering
from tutor.games.batman.names import who
from tutor.games.batman.questions.asking import Generator, Shipped, number, staged, thugs
from tutor.games.batman.skills import load
from tutor.games.batman.state import Roll
from tutor.games.batman.voice import say


def pool(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    cubes, state = (
        random.randint(2, 4),
        staged(ref, "yard", {"batman": "street", "thug-1": "street"}).with_hero("batman", equipment=("baton",)),
    )
    dice, steps = action_pool(state, ref, Roll("batman", "melee", "thug-1"), cubes)
    text = say("q.pool", n=cubes)
    slips = [(cubes, say("slip.weapon")), (2 * cubes, say("slip.weapon-each"))]
    return number("dice.pool", text, len(dice), slips, steps, state)


def height(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    here, there = random.choice(
        [("rooftop", "rubble"), ("water-tower", "alley"), ("rubble", "rooftop"), ("water-tower", "rooftop")]
    )
    cubes, state = random.randint(1, 3), staged(ref, "yard", {"batman": here, "thug-1": there})
    dice, steps = action_pool(state, ref, Roll("batman", "ranged", "thug-1"), cubes)
    drop = ref.box.maps["yard"].areas[here].height - ref.box.maps["yard"].areas[there].height
    slips = [
        (cubes, say("slip.height")),
        (cubes + 1, say("slip.upward")),
        (cubes + max(drop, 0), say("slip.levels")),
    ]
    text = say("q.height", n=cubes)
    return number("ranged.height", text, len(dice), slips, steps, state)


def menace(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    others = random.randint(1, 2)
    state = staged(ref, "yard", {"batman": "dock", "robin": "dock", "hound-1": "dock", **thugs(others, "dock")})
    by_menace, by_size = (hindering(state, ref, "batman", "dock", by) for by in ("menace", "size"))
    assert by_menace and by_size
    slips = [(int(by_size), say("slip.size")), (int(by_menace) + 1, say("slip.allies"))]
    text = say("q.menace")
    return number("hinder.menace", text, int(by_menace), slips, [by_menace], state)


def hindered_attack(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    enemies, rolled = random.randint(1, 3), random.randint(4, 6)
    state = staged(ref, "yard", {"batman": "dock", **thugs(enemies, "dock")})
    roll = Roll("batman", random.choice(("melee", "ranged")), "thug-1")
    hits = successes(state, ref, roll, rolled)
    slips = [(rolled, say("slip.hindering")), (rolled - enemies, say("slip.melee"))]
    text = say("q.hindered", n=rolled, action=say(f"space.{roll.action}"))
    return number("ranged.hindered", text, int(hits), slips, [hits], state)


def expert(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    rolled, state = random.choice([0, 0, 1, 2, 3]), staged(ref, "yard", {"catwoman": "street", "thug-1": "street"})
    hits = successes(state, ref, Roll("catwoman", "melee", "thug-1"), rolled)
    slips = [(rolled, say("slip.skill")), (rolled + 1, say("slip.blank"))]
    text = say("q.expert", n=rolled)
    return number("skill.bonus", text, int(hits), slips, [hits], state)


def laden(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    held, rolled = random.choice([("shield",), ("shield", "toolkit"), ("shield", "grenade")]), random.randint(1, 4)
    state = staged(ref, "yard", {"catwoman": "street", "thug-1": "street"}).with_hero("catwoman", equipment=held)
    hits = successes(state, ref, Roll("catwoman", "melee", "thug-1"), rolled)
    slips = [(rolled, say("slip.still-on")), (rolled + 1, say("slip.up-to"))]
    text = say("q.laden", load=load(state, ref, "catwoman"), n=rolled)
    return number("asset.skill-off", text, int(hits), slips, [hits], state)


def smoky(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    line = ["car-park", "crossing", "dock"]
    smoke, rolled = [*random.sample(line, 2), random.choice(["alley", "gate"])], random.randint(4, 6)
    state = staged(ref, "yard", {"batman": line[0], "thug-1": line[2]}, smoke=FrozenMap(dict.fromkeys(smoke, 1)))
    hits = successes(state, ref, Roll("batman", "ranged", "thug-1"), rolled)
    slips = [(rolled - ("crossing" in smoke), say("slip.ends")), (rolled - len(smoke), say("slip.off-line"))]
    text = say("q.smoke", n=rolled)
    return number("skill.smoke", text, int(hits), slips, [hits], state)


def thrown(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    item, enemies, rolled = random.choice(["toolkit", "baton", "shield"]), random.randint(1, 2), random.randint(5, 7)
    state, weight = (
        staged(ref, "yard", {"batman": "car-park", **thugs(enemies, "car-park")}),
        ref.box.assets[item].weight,
    )
    hits = successes(state, ref, Roll("batman", "throw", "dock", item), rolled)
    slips = [
        (rolled - enemies, say("slip.weight")),
        (rolled - weight, say("slip.hindering")),
        (rolled, say("slip.neither")),
    ]
    text = say("q.throw", weight=weight, n=rolled)
    return number("manip.throw", text, int(hits), slips, [hits], state)


def wounds(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    foe, hits, guard = random.choice(["viper", "croc"]), random.randint(4, 7), random.randint(1, 2)
    state, fixed = staged(ref, "yard", {"batman": "street", foe: "street"}), ref.box.tiles[foe].defence
    dealt = wounds_dealt(state, ref, Roll("batman", "melee", foe), hits, guard)
    slips = [(hits - guard, say("slip.fixed")), (hits - fixed, say("slip.guard"))]
    text = say("q.wounds", hits=hits, who=who(ref, foe), fixed=fixed, guard=guard)
    return number("wound.amount", text, sum(map(int, dealt)), slips, dealt, state)


def poisoned(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    guard, state = random.randint(1, 3), staged(ref, "yard", {"batman": "street", "viper": "street"})
    hits, poison = guard + random.choice([0, 0, 1, 2]), ref.box.tiles["viper"].knacks["poison"].level
    dealt = wounds_dealt(state, ref, Roll("viper", "melee", "batman"), hits, guard)
    slips = [(hits - guard, say("slip.poison")), (hits - guard + poison, say("slip.poison-always"))]
    text = say("q.poison", poison=poison, hits=hits, guard=guard)
    return number("wound.extra", text, sum(map(int, dealt)), slips, dealt, state)


QUESTIONS: tuple[Generator, ...] = (
    pool,
    height,
    menace,
    hindered_attack,
    expert,
    laden,
    smoky,
    thrown,
    wounds,
    poisoned,
)
