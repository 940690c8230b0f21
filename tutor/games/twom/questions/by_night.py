"""Questions about scavenging, the raid, fights and dawn."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from tutor.engine import FrozenMap, Question, Text, Trial
from tutor.games.twom.box import SLOTS, Face, Ref
from tutor.games.twom.dawn import DrawFate, EndDawn
from tutor.games.twom.facts import FACTS
from tutor.games.twom.names import thing
from tutor.games.twom.questions.asking import Generator, Shipped, ask, mistakes
from tutor.games.twom.raid import Block, Defend
from tutor.games.twom.rehearsal import staged
from tutor.games.twom.rolls import Hit, Keep
from tutor.games.twom.scavenging import Explore, capacity, weight
from tutor.games.twom.serving import Serve
from tutor.games.twom.state import Character, Die, Enemy, Fight, Raid, State
from tutor.games.twom.views.sketch import HIDE_TOTALS
from tutor.games.twom.voice import say, term


def returning(random: Random, ref: Ref, shipped: Shipped) -> Question:
    had = random.randint(5, 12)
    state, text = replace(shipped("exploring"), unknown=had), say("ask.return")
    wrong = {"returned-come-back": had + 1, "turned-card-stays": had - 2, "nothing-returned": had - 1}
    return ask("scavenge.return-cards", text, state, ref, [Explore()], lambda s: s.unknown, wrong, "night", ["detour"])


def noise_after(random: Random, ref: Ref, shipped: Shipped) -> Question:
    had = random.randint(2, 6)
    roll, state = had + random.randint(1, 2), replace(shipped("exploring"), noise=had)
    wrong = {"noise-kept": had + 1, "noise-always-resets": 1, "noise-to-zero": 0}
    chance = ["stairs", roll, *(["couple"] if roll <= had + 1 else [])]
    return ask(
        "noise.track", say("ask.noise", roll=roll), state, ref, [Explore()], lambda s: s.noise, wrong, "night", chance
    )


def risk(random: Random, ref: Ref, shipped: Shipped) -> Question:
    noise = random.choice((2, 3, 4, 6, 7))
    state, aside = replace(shipped("exploring"), noise=noise), ref.aside()
    answer = int(FACTS["risk"](state, aside))
    wrong = mistakes({"equal-is-safe": 10 * noise - 10, "high-is-heard": 100 - 10 * noise})
    return Question("noise.roll", say("ask.risk"), answer, wrong, aside.told(), Trial(state), "night", (HIDE_TOTALS,))


def _bag(random: Random, shipped: Shipped) -> tuple[State, list[str]]:
    along = random.sample(("shovel", "knife", "hatchet", "shotgun"), 2)
    found = {"canned-food": random.randint(1, 2), "raw-food": 1, "vegetable": random.randint(2, 3), "meds": 1}
    return replace(shipped("haul"), findings=FrozenMap(dict.fromkeys(along, 1) | found)), along


def load(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state, along = _bag(random, shipped)
    total = weight(state, ref)
    wrong = {
        "gear-is-free": int(total) - sum(ref.box.items[item].weight for item in along),
        "tokens-counted": sum(state.findings.values()),
    }
    text = say("ask.load", items=[thing(ref, item) for item in along])
    return Question(
        "scavenge.carry", text, int(total), mistakes(wrong), (total,), Trial(state), "night", (HIDE_TOTALS,)
    )


def spare_room(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = _bag(random, shipped)[0].changed("nela", task="scavenge")
    total, room = weight(state, ref), capacity(state, ref)
    wrong = mistakes({"only-what-was-found": 0, "own-limit": int(room), "one-of-each": 1})
    spare = max(int(room) - int(total), 0)
    steps = (room, total, term("scavenge.resources", spare, say("ask.spare.why")))
    return Question("scavenge.resources", say("ask.spare"), spare, wrong, steps, Trial(state), "night", (HIDE_TOTALS,))


def _raided(ref: Ref, face: Face, wounds: int, boards: int) -> State:
    state = staged(ref, "raid", nela=Character(task="guard"), dara=Character(task="floor"))
    raid, holes = Raid("drunks", 0, wounds, "rolling", boards), ("u6", "a1", "a8")[:boards]
    return replace(state, raid=raid, dice=(Die("nela", face),), boarded=holes)


def _wounds_left(state: State) -> int:
    return state.raid.wounds if state.raid else 0


def defence(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    face: Face = random.choice(("1", "2"))
    wounds = random.randint(3, 4)
    wrong = {"any-icon-stops-all": 0, "icons-only-losses": wounds, "one-a-guard": wounds - 1}
    state, moves = _raided(ref, face, wounds, 0), [Keep(), *[Block("wound")] * int(face)]
    return ask(
        "raid.defend", say("ask.defend"), state, ref, moves[: 1 + _clicks(ref, int(face))], _wounds_left, wrong, "raid"
    )


def _clicks(ref: Ref, icons: int) -> int:
    return icons if ref.reads("split-icons", "yes") else 1


def board_ups(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    boards = random.randint(2, 3)
    wounds = boards + random.randint(2, 3)
    wrong = {"boards-ignored": wounds - 1, "one-board": wounds - 2, "boards-instead": wounds - boards}
    moves = [Keep(), *[Block("wound")] * (1 + boards)]
    return ask(
        "raid.board-up", say("ask.defend"), _raided(ref, "1", wounds, boards), ref, moves, _wounds_left, wrong, "raid"
    )


def raid_ammo(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    ammo, shots = random.randint(4, 7), random.randint(1, 2)
    guards = {
        "dara": Character(task="guard", weapon="rifle", shots=shots),
        "ivo": Character(task="guard", weapon="pistol"),
    }
    storage = FrozenMap({"rifle": 1, "pistol": 1, "ammo": ammo})
    state = replace(staged(ref, "raid", **guards), raid=Raid("looters", 3, 2), storage=storage)
    wrong = {"raid-needs-no-ammo": ammo, "one-ammo-for-all": ammo - 1, "one-ammo-a-gun": ammo - 2}
    text, chance = say("ask.ammo", n=shots), ["2"] * (shots + 1)
    return ask("raid.ammo", text, state, ref, [Defend()], lambda s: s.storage["ammo"], wrong, "raid", chance)


def _feelings(fatigue: int, misery: int) -> Text:
    return say("answer.feelings", fatigue=fatigue, misery=misery)


def alcohol(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    drink, fatigue, misery = random.choice(("moonshine", "pure-alcohol")), random.randint(0, 1), random.randint(2, 3)
    state = replace(staged(ref, "medicine", ivo=Character(fatigue, misery=misery)), storage=FrozenMap({drink: 1}))
    wrong = {
        "drinks-swapped": _feelings(fatigue + (1 if drink == "moonshine" else 2), misery - 1),
        "drink-is-free": _feelings(fatigue, misery - 1),
        "drink-two": _feelings(fatigue + (2 if drink == "moonshine" else 1), misery - 2),
    }

    def read(after: State) -> Text:
        return _feelings(after.group["ivo"].fatigue, after.group["ivo"].misery)

    return ask(
        "dawn.alcohol",
        say("ask.drink", item=thing(ref, drink)),
        state,
        ref,
        [Serve("ivo", drink)],
        read,
        wrong,
        "group",
    )


def _empathy_roll(random: Random, ref: Ref) -> tuple[int, bool]:
    empathy = ref.box.characters["ivo"].empathy
    roll = min(max(empathy + random.choice((-2, 0, 0, 1)), 1), 10)
    return roll, roll <= empathy


def _misery(state: State) -> int:
    return state.group["ivo"].misery


def grief(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    (roll, moved), had = _empathy_roll(random, ref), random.randint(0, 1)
    state = replace(staged(ref, "closing", ivo=Character(misery=had)), mourning=True, lost=("dara",))
    wrong = {"empathy-reversed": had if moved else had + 2, "grief-one": had + 1}
    return ask("dawn.grief", say("ask.grief", roll=roll), state, ref, [EndDawn()], _misery, wrong, "group", [roll])


def remorse(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    (roll, moved), had = _empathy_roll(random, ref), random.randint(0, 1)
    fight = Fight(FrozenMap({"a": Enemy("knife", wounds=2)}), step="sharing")
    state = replace(staged(ref, "resolving", ivo=Character(misery=had)), fight=fight, dice=(Die("ivo", "1", wounds=1),))
    wrong = {"empathy-reversed": had if moved else had + 1, "remorse-two": had + 2}
    return ask("combat.remorse", say("ask.remorse", roll=roll), state, ref, [Hit("a")], _misery, wrong, "group", [roll])


def sliding(random: Random, ref: Ref, _shipped: Shipped) -> Question:
    known = ref.box.locations
    *dealt, new = random.sample(list(known), 4)
    card, slot = random.choice((("front-moves", 0), ("roadblock", 1)))
    state = replace(staged(ref, "medicine", dara=Character()), locations=tuple(dealt))
    wrong = {"new-in-the-gap": known[new].name, "old-stays": known[dealt[slot]].name}
    text = say("ask.slide", slot=say(f"slot.{SLOTS[slot]}"), card=known[new].name)
    return ask(
        "dawn.location",
        text,
        state,
        ref,
        [DrawFate()],
        lambda s: known[s.locations[slot]].name,
        wrong,
        "day",
        [card, new],
    )


QUESTIONS: tuple[Generator, ...] = (
    returning, noise_after, risk, load, spare_room, defence, board_ups, raid_ammo, alcohol, grief, remorse, sliding,
)  # fmt: skip
