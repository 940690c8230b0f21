"""Questions about the Assembly."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from tutor.engine import FrozenMap, Question, Text, Trial, quiet
from tutor.games.perseverance.assembly import Choose, Score, holdings, presence
from tutor.games.perseverance.box import Ref
from tutor.games.perseverance.names import officer_name, who, zone_name
from tutor.games.perseverance.questions.asking import Generator, Shipped, how_many, wrongs
from tutor.games.perseverance.state import NEUTRAL, ZONES, Patrol, State, colour_of
from tutor.games.perseverance.voice import say


def _sustenance(random: Random, shipped: Shipped, reds: int) -> State:
    """Blue is first in Sustenance, and Red second."""
    owners = ["blue"] * random.randint(max(reds - 1, 1), 6 - reds) + ["red"] * reds
    random.shuffle(owners)
    return shipped("assembly").with_settlements("sustenance", tuple(owners))


def counting(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = _sustenance(random, shipped, random.randint(1, 3))
    state = state.with_column("sustenance-2", soldiers=("blue-light",) * random.randint(1, 2))
    colour, zone = random.choice(["blue", "blue", "red"]), ZONES[0]
    count = presence(state, zone, colour, ref)
    soldiers = sum(colour_of(each) == colour for n in (1, 2) for each in state.defenders(f"{zone}-{n}"))
    neutral = sum(each == NEUTRAL and quiet(ref).spaces[space].zone == zone for space, each in state.dice.items())
    wrong = wrongs(
        with_soldiers=int(count) + soldiers,
        with_neutral=int(count) + neutral,
        settlements_only=state.settled(zone).count(colour),
    )
    text = say("quiz.presence", who=who(colour), zone=zone_name(zone))
    return Question(
        "assembly.presence", text, int(count), wrong, (count,), Trial(state), "board", marks=(f"zone:{zone}",)
    )


def first_votes(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = _sustenance(random, shipped, random.randint(1, 3))
    wrong = {"own_settlements": state.settled("sustenance").count("blue"), "like_production": 2}
    actions, mark = [Choose("votes")], "zone:sustenance"
    return how_many(
        "assembly.first", say("quiz.first"), state, actions, lambda each: each.players["blue"].votes, ref, mark, **wrong
    )


def second_votes(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = _sustenance(random, shipped, random.randint(1, 3))
    whole, actions, mark = len(state.settled("sustenance")), [Choose("production")], "zone:sustenance"
    wrong = {"not_halved": whole, "votes_up": (whole + 1) // 2, "same_reward": 0}
    return how_many(
        "assembly.second",
        say("quiz.second"),
        state,
        actions,
        lambda each: each.players["red"].votes,
        ref,
        mark,
        **wrong,
    )


def _scored(rule: str, officer: str, state: State, text: Text, ref: Ref, red: int = 0, **wrong: int) -> Question:
    markers = FrozenMap({"blue": 2, "red": red} if red else {"blue": 2})
    state = replace(state, influence=FrozenMap({officer: markers}))
    done = [f"{zone}-{colour}" for zone in ZONES for colour in state.seats]
    state, mark = replace(state, scored=(*done, "votes")), f"officer:{officer}"
    return how_many(
        rule, text, state, [Score(officer)], lambda each: each.players["blue"].followers, ref, mark, **wrong
    )


def _first_on(officer: str) -> Text:
    return say("quiz.officer", officer=officer_name(officer))


def mate(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = shipped("assembly").with_settlements("military", ("blue",) * random.randint(0, 2))
    state = state.with_column("military-2", soldiers=("blue-light",) * random.randint(0, 2))
    held = holdings(state, "blue", ref)
    wrong = {"both_areas": held.community + held.defence, "settlements_only": held.settlements, "per_influence": 2}
    return _scored("officer.mate", "mate", state, _first_on("mate"), ref, **wrong)


def security(random: Random, ref: Ref, shipped: Shipped) -> Question:
    done = random.randint(1, 4)
    state = shipped("assembly").with_player("blue", patrols=done, patrol=Patrol("river", 2, stage=2))
    wrong = {"finished_only": 2 * done, "one_per_card": done + 1}
    return _scored("officer.security", "security", state, say("quiz.security", n=done), ref, **wrong)


def steward(random: Random, ref: Ref, shipped: Shipped) -> Question:
    state = shipped("assembly").with_settlements("military", ("blue",) * random.randint(0, 4))
    state = replace(state, dice=state.dice.set("supply-1", random.choice(["blue", NEUTRAL])))
    held = holdings(state, "blue", ref)
    wrong = {
        "without_dice": 3 * (held.settlements // 2),
        "without_pairs": 3 * held.dice,
        "one_per_set": min(held.dice, held.settlements // 2),
    }
    return _scored("officer.steward", "steward", state, _first_on("steward"), ref, **wrong)


def engineer(random: Random, ref: Ref, shipped: Shipped) -> Question:
    spent = random.randint(1, 3)
    state = shipped("assembly").with_player("blue", spent_traps=spent)
    state = state.with_column("expansion-1", traps=("blue",) * random.randint(0, 2))
    held = holdings(state, "blue", ref)
    wrong = {"unused_only": held.traps - spent + held.walls, "no_walls": held.traps, "walls_only": held.walls}
    return _scored("officer.engineer", "engineer", state, say("quiz.engineer", n=spent), ref, **wrong)


def runner_up(random: Random, ref: Ref, shipped: Shipped) -> Question:
    """Both players have built alike, so it does not matter whose pieces the second's half is of."""
    built, state = random.choice([3, 5, 7]), replace(shipped("assembly"), defence=FrozenMap())
    state = state.with_player("blue", spent_traps=built).with_player("red", spent_traps=built)
    wrong = {"not_halved": built, "officer_down": built // 2, "first_only": 0}
    return _scored("officer.rank", "engineer", state, say("quiz.runner-up", n=built), ref, red=3, **wrong)


QUESTIONS: tuple[Generator, ...] = (counting, first_votes, second_votes, mate, security, steward, engineer, runner_up)
