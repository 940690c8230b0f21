"""Questions about a turn: the draft, the actions, and an attack."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.engine import FrozenMap, Question, Text, Trial, joined
from tutor.games.perseverance.attacks import Fight, strength
from tutor.games.perseverance.box import Good, Ref
from tutor.games.perseverance.defence import columns, dinosaurs_in, lit
from tutor.games.perseverance.draft import Place
from tutor.games.perseverance.names import amounts, die_name, space_name, zone_name
from tutor.games.perseverance.politics import Claim, Convert
from tutor.games.perseverance.questions.asking import Generator, Shipped, after, how_many, may_one, wrongs
from tutor.games.perseverance.secondary import Influence, Lead
from tutor.games.perseverance.settling import Settle
from tutor.games.perseverance.state import GOODS, NEUTRAL, OFFICERS, SOLDIERS, ZONES, Attack, Patrol, State
from tutor.games.perseverance.training import Train
from tutor.games.perseverance.voice import say

_BUSY = ("rations-2", "supply-2", "salvage-1", "pub-2", "settle-2", "training-3")


def _midday(random: Random, shipped: Shipped) -> State:
    """The shipped position, with more or fewer of its dice in Blue's colour."""
    state = shipped("midday")
    for space in ("rations-1", "supply-1"):
        state = replace(state, dice=state.dice.set(space, random.choice(["blue", "blue", NEUTRAL])))
    for face in random.sample(["gather", "scout", "drill"], random.randint(0, 2)):
        state = replace(state, pool=state.pool.add(f"{NEUTRAL}-{face}", -1).add(f"blue-{face}"))
    return state


def _placed(state: State, die: str, space: str, ref: Ref) -> State:
    return Place(f"{NEUTRAL}-{die}", space).apply(state, ref.aside())


def _followers(state: State) -> int:
    return state.players["blue"].followers


def _story(state: State) -> int:
    return state.players["blue"].story


def _may_place(place: Place, ref: Ref) -> Text:
    return say("quiz.may-place", die=die_name(place.die), space=space_name(place.space, ref))


def matching(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state, (face, space) = (
        shipped("midday"),
        random.choice([("drill", "training-1"), ("build", "settle-1"), ("guard", "fortify-1")]),
    )
    if random.random() < 0.5:
        state = replace(state, pool=state.pool.add(f"{NEUTRAL}-{face}", -1).add(f"{NEUTRAL}-gather"))
    place = Place("blue-talk", space)
    return may_one(
        "draft.match",
        _may_place(place, ref),
        state,
        place,
        ref,
        f"space:{space}",
        if_yes="turn_freely",
        if_no="never_turn",
    )


def turning(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = shipped("landing").with_player("blue", story=random.randint(0, 1))
    place = Place(f"{NEUTRAL}-{random.choice(['gather', 'scout', 'talk'])}", f"fortify-{random.randint(1, 3)}")
    return may_one(
        "draft.change",
        _may_place(place, ref),
        state,
        place,
        ref,
        f"space:{place.space}",
        if_yes="free_turn",
        if_no="never_turn",
    )


def blocking(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = shipped("midday").with_player("blue", food=random.randint(0, 1), scrap=random.randint(0, 2))
    place = random.choice([Place("neutral-build", "settle-1"), Place("neutral-talk", "politics-1")])
    return may_one(
        "draft.must-act",
        _may_place(place, ref),
        state,
        place,
        ref,
        f"space:{place.space}",
        if_yes="block",
        if_no="needs_more",
    )


def patrolling(random: Random, ref: Ref, shipped: Shipped) -> Question:
    out, soldiers = random.random() < 0.4, random.randint(0, 2)
    state = shipped("midday").with_player("blue", light=soldiers, patrol=Patrol("cave", 1, stage=2) if out else None)
    mistake = "two_patrols" if out else "no_soldiers"
    question = may_one(
        "action.patrol",
        say("quiz.patrol"),
        state,
        Place("neutral-scout", "patrol-1"),
        ref,
        if_yes=mistake,
        if_no="one_card",
    )
    return replace(question, view="patrol")


def rival_die(random: Random, ref: Ref, shipped: Shipped) -> Question:
    """The reading that is stated with it names the followers, so the die has to be turned as well."""
    state, die = shipped("landing"), random.choice(["red-gather", "green-drill", "yellow-build"])
    place = Place(die, f"fortify-{random.randint(1, 3)}")
    player = after(state, [place], ref).player
    story, followers = (amounts({good: state.player.has(good) - player.has(good)}) for good in ("story", "followers"))
    return Question(
        "draft.rival",
        say("quiz.rival", die=die_name(die), space=space_name(place.space, ref)),
        joined([*story, *followers], ", "),
        wrongs(rival_free=joined(story), rival_unturned=joined(followers)),
        ref.told(),
        Trial(state, (place,)),
        "board",
        marks=(f"die:{die}", f"space:{place.space}"),
    )


def arrivals(random: Random, ref: Ref, shipped: Shipped, *, leader: bool) -> Question:
    state, space = shipped("midday"), random.choice([each for each in _BUSY if each not in shipped("midday").dice])
    zone, drawn = ref.box.spaces[space].zone, len(ref.box.spaces[space].dinosaurs)
    if leader:
        state = replace(state, phase="secondary")
    action = Lead(space) if leader else Place(f"{NEUTRAL}-{ref.box.spaces[space].icon or 'gather'}", space)
    return how_many(
        "second.leader-act" if leader else "draft.dinosaurs",
        say("quiz.leader-draws" if leader else "quiz.die-draws", space=space_name(space, ref)),
        state,
        [action],
        lambda each: dinosaurs_in(each, zone, ref),
        ref,
        f"space:{space}",
        **({"leader_draws": drawn, "always_one": 1} if leader else {"no_dinosaurs": 0, "always_one": 1}),
    )


def gathering(random: Random, ref: Ref, shipped: Shipped, *, action: str) -> Question:
    state = shipped("landing")
    place = Place(
        "neutral-gather", random.choice([name for name, each in ref.box.spaces.items() if each.action == action])
    )
    player = after(state, [place], ref).player
    gained: dict[Good, int] = {good: player.has(good) - state.player.has(good) for good in ("scrap", "food")}
    others = {f"is_{each}": joined(amounts(ref.box.yields[each]), ", ") for each in ("rations", "supply", "salvage")}
    text, answer = say("quiz.gives", action=say(f"action.{action}")), joined(amounts(gained), ", ")
    return Question(
        f"action.{action}",
        text,
        answer,
        wrongs(**others),
        ref.told(),
        Trial(state, (place,)),
        "board",
        marks=(f"space:{place.space}",),
    )


def pub(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = _midday(random, shipped)
    wrong = {
        "no_visit": state.dice_of("blue"),
        "board_only": 1 + state.on_board("blue"),
        "pool_only": 1 + state.in_pool("blue"),
    }
    return how_many(
        "action.pub", say("quiz.pub"), state, [Place("neutral-talk", "pub-1")], _story, ref, "space:pub-1", **wrong
    )


def politics_pool(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = _placed(_midday(random, shipped), "talk", "politics-1", ref)
    wrong = {"without_new": state.dice_of("blue"), "pool_only": state.in_pool("blue") + 1, "flat_two": 2}
    convert = Convert("neutral-build")
    return how_many(
        "action.politics-pool",
        say("quiz.politics-pool"),
        state,
        [convert],
        _followers,
        ref,
        "die:neutral-build",
        **wrong,
    )


def politics_board(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = _placed(_midday(random, shipped), "talk", "politics-1", ref)
    wrong = {"per_die": state.dice_of("blue") + 1, "just_one": 1}
    claim = Claim("settle-2")
    return how_many(
        "action.politics-board", say("quiz.politics-board"), state, [claim], _followers, ref, "space:settle-2", **wrong
    )


def two_settlements(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state, (first, second) = _placed(shipped("midday"), "build", "settle-1", ref), random.sample(ZONES, 2)
    actions, price, bonuses = (Settle(first, two=True), Settle(second)), ref.box.prices["settle-two"], ref.box.bonuses
    player = after(state, actions, ref).player
    gained = {good: player.has(good) - state.player.has(good) + price.get(good, 0) for good in GOODS}
    wrong = wrongs(
        both_bonuses=joined([*amounts(bonuses[first]), *amounts(bonuses[second])], ", "),
        second_bonus=joined(amounts(bonuses[second])),
        no_bonus=say("nothing"),
    )
    text = say("quiz.settle-two", first=zone_name(first), second=zone_name(second))
    return Question(
        "action.settle-two", text, joined(amounts(gained)), wrong, ref.told(), Trial(state, actions), "board"
    )


def upgrading(random: Random, ref: Ref, shipped: Shipped) -> Question:
    light = random.randint(1, 4)
    state = shipped("midday").with_player("blue", light=light).with_column("expansion-1", soldiers=("blue-light",))
    state = _placed(state, "drill", "training-1", ref)
    most = max(n for n in range(1, light + 2) if not any(Train("upgrade", n).check(state, ref.aside())))
    wrong = {"upgrade_deployed": min(light + 1, 2), "upgrade_all": light, "upgrade_one": 1}
    return how_many(
        "action.training",
        say("quiz.upgrade"),
        state,
        [Train("upgrade", most)],
        lambda each: each.player.heavy,
        ref,
        **wrong,
    )


def lobbying(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state, n = replace(shipped("midday").with_player("blue", story=6), phase="secondary"), random.randint(1, 3)
    influence = Influence(random.choice(OFFICERS), n)
    wrong = {"story_each": n, "first_not_free": 2 * n, "one_for_extra": n - 1}
    return how_many("second.influence", say("quiz.influence", n=n), state, [influence], _story, ref, **wrong)


def fighting(random: Random, ref: Ref, shipped: Shipped, *, rule: str) -> Question:
    zone, state = random.choice(ZONES), replace(shipped("midday"), defence=FrozenMap())
    here = columns(ref, zone)
    crowded, thin = random.sample(here, 2)
    for column, kinds in ((crowded, ["heavy", random.choice(SOLDIERS)]), (thin, [random.choice(SOLDIERS)])):
        soldiers = tuple(f"{random.choice(state.seats)}-{kind}" for kind in kinds)
        state = state.with_column(column, dinosaurs=("raptor",) * ref.box.room.dinosaurs, soldiers=soldiers)
    state = replace(state, phase="attack", attack=Attack(zone, "soldiers"))
    dinosaurs, bodies = dinosaurs_in(state, zone, ref), sum(len(state.defenders(column)) for column in here)
    left = dinosaurs_in(after(state, [Fight()], ref), zone, ref)
    kills = {
        "pooled_columns": min(sum(strength(state, column, ref) for column in here), dinosaurs),
        "one_each": bodies,
        "two_each": sum(min(2 * len(state.defenders(column)), ref.box.room.dinosaurs) for column in here),
    }
    if rule == "attack.soldiers":
        text, answer, wrong = say("quiz.kills"), dinosaurs - left, wrongs(**kills)
    else:
        text, answer, wrong = say("quiz.through"), left, wrongs(**{name: dinosaurs - n for name, n in kills.items()})
    return Question(
        rule, text, answer, wrong, ref.told(), Trial(state, (Fight(),)), "board", marks=tuple(lit(ref, zone))
    )


QUESTIONS: tuple[Generator, ...] = (
    *(matching, turning, blocking, patrolling, rival_die, pub, politics_pool, politics_board),
    *(two_settlements, upgrading, lobbying),
    *(partial(arrivals, leader=leader) for leader in (False, True)),
    *(partial(gathering, action=action) for action in ("rations", "supply", "salvage")),
    *(partial(fighting, rule=rule) for rule in ("attack.soldiers", "attack.breach")),
)
