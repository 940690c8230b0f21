"""Set-up, mornings, the lead, and whole games."""

import pytest

from tests.games.contract import play_checked, seeds
from tests.games.twom.helpers import alone, at, levels, new_game, play, refusal
from tests.games.twom.policy import sensibly
from tutor.engine import TutorError
from tutor.engine.simulate import play_out

SET_UP = "set-up / ivo goran dara nela flats bakery depot"


def test_the_group_is_the_first_red_and_the_first_two_black_characters():
    assert list(play(new_game(), SET_UP).state.group) == ["ivo", "goran", "nela"]
    assert list(play(new_game(), "set-up / ivo nela tomo vera dara").state.group) == ["ivo", "nela", "dara"]


def test_everyone_starts_at_hunger_two_and_so_with_two_actions():
    start = play(new_game(), SET_UP)
    assert set(levels(start, "hunger").values()) == {2}
    assert start.fact("actions", "ivo")[0] == 2


def test_three_locations_are_dealt_and_red_cornered_cards_stay_out():
    assert play(new_game(), SET_UP).state.locations == ("flats", "bakery", "depot")
    with pytest.raises(TutorError, match="gang"):
        play(at("raid"), "draw-raid / gang")
    with pytest.raises(TutorError, match="thugs"):
        play(at("exploring"), "explore / stairs 1 thugs")


def test_the_event_deck_is_stacked_by_chapters():
    events = new_game().referee().box.events
    parts = [
        events[play(at("first-morning", {"day": day}), "draw-event").state.shown.card].under for day in range(1, 14)
    ]
    assert parts == ["chapter-1", *["event"] * 3, "chapter-2", *["event"] * 4, "chapter-3", *["ending"] * 3]


def test_an_event_adds_its_cold_and_does_not_come_again():
    after = play(at("first-morning", {"day": 2, "cold": 1}), "draw-event / rain")
    assert (after.state.cold, after.state.storage["water"]) == (2, 4)
    with pytest.raises(TutorError, match="rain"):
        play(at("first-morning", {"day": 3, "drawn.rain": 1}), "draw-event / rain")


def test_an_objective_pays_or_punishes_only_when_its_chapter_ends():
    built = {"chapter": "chapter-1", "built": {"g4": "bed", "u3": "heater"}}
    assert "canned-food" not in play(at("first-morning", built | {"day": 4}), "draw-event / frost").state.storage
    assert play(at("first-morning", built | {"day": 5}), "draw-event").state.storage["canned-food"] == 2
    failed = play(at("first-morning", {"chapter": "chapter-1", "day": 5}), "draw-event")
    assert set(levels(failed, "misery").values()) == {1}


@pytest.mark.parametrize(("newcomer", "ending"), [(False, "won"), (True, "outlived")])
def test_only_a_starting_character_wins_the_ceasefire(newcomer, ending):
    last = at("first-morning", {"day": 11, "group!": {"tomo": {"newcomer": newcomer}}})
    assert play(last, "draw-event / ceasefire").state.ending == ending


def test_a_fourth_character_may_join_but_not_a_fifth():
    joined = play(alone(at("first-day"), "place who=dara at=outside / 5 stranger"), "choose option=welcome / tomo")
    assert joined.state.group["tomo"].newcomer
    again = alone(play(joined, "idle who=tomo"), "place who=dara at=outside / 5 stranger")
    assert refusal(again, "choose option=welcome") == "group.max-four"


def test_discarded_tokens_can_be_found_again_but_removed_ones_cannot():
    full = {"day": 2, "storage": {"raw-food": 10}}
    spoiled = play(at("first-morning", full), "draw-event / mould")
    assert spoiled.state.removed == {"raw-food": 1}
    out = {"storage.raw-food": 9}
    assert play(at("exploring", out), "explore / room sack").state.findings["raw-food"] == 1
    assert (
        "raw-food"
        not in play(at("exploring", out | {"removed": {"raw-food": 1}}), "explore / room sack").state.findings
    )


def test_a_day_runs_through_seven_phases_and_the_lead_passes_at_each_mark():
    position = at("first-morning", {"players": 6})
    idle = ["idle who=dara", "idle who=ivo", "idle who=nela", "resolve"]
    tasks = ["assign who=dara to=guard", "assign who=ivo to=scavenge", "assign who=nela to=floor", "nightfall"]
    day = ["draw-event", "begin-day", *idle, *idle, "end-water / 9 9 9", "end-meal", *tasks, "go to=near", "set-out"]
    day += ["explore / stairs 1 owner", "choose option=leave", "head-home", "draw-raid / quiet", "crime-wave mix=both"]
    day += ["come-home", "draw-fate / mending", "draw-stories / nap idea", "story card=nap", "end-dawn"]
    phases, passes = [], []
    for action in day:
        before, position = position, play(position, action)
        phases.append(before.state.phase)
        passes += [action.split()[0]] * (before.state.leader != position.state.leader)
    assert list(dict.fromkeys(phases)) == ["morning", "day", "dusk", "evening", "scavenging", "raid", "dawn"]
    assert (
        " ".join(passes) == "begin-day resolve resolve end-meal nightfall choose head-home crime-wave draw-fate story"
    )
    assert position.state.leader == 5  # ten passes round six players
    assert refusal(at("first-day"), "end-water") == "day.phases"


def invariants(position):
    state, box = position.state, position.referee().box
    assert len(state.group) <= 4
    for character in state.group.values():
        assert all(0 <= character.level(of) <= 4 for of in ("fatigue", "wounds", "misery", "hunger", "illness"))
    in_play = _tokens(state)
    assert all(0 < count <= box.supply[item] for item, count in in_play.items())
    if position.last.action.verb in ("pack", "arm", "assign", "come-home", "take", "go", "idle"):
        assert in_play == _tokens(position.last.before.state)


def _tokens(state):
    piles = [state.storage, state.findings, state.removed, *(each.medicine for each in state.group.values())]
    piles += [{plan.tool: 1} for plan in state.plans if plan.tool]
    return {item: sum(pile.get(item, 0) for pile in piles) for pile in piles for item in pile}


@pytest.mark.parametrize("seed", seeds(6, 200))
def test_random_games_end_within_the_box_and_the_levels(seed):
    assert play_checked(new_game(), seed, invariants, closely=0.01).state.ending != "none"


@pytest.mark.parametrize("seed", seeds(2, 30))
def test_random_games_end_under_the_other_readings(seed):
    start = new_game()
    others = {ruling.id: ruling.readings[-1].id for ruling in start.game.rules.rulings.values()}
    assert play_checked(start.with_readings(others), seed, invariants, closely=0.01).result


def test_a_sensible_group_reaches_the_ceasefire_on_some_seeds():
    ends = (play_checked(new_game(), seed, invariants, sensibly, closely=0.003).state for seed in range(20))
    assert any(end.ending == "won" and end.day >= 11 and end.chapter == "chapter-3" for end in ends)


@pytest.mark.parametrize("name", ["exploring", "fight", "raid", "trader", "dawn"])
def test_random_play_from_the_middle_of_a_night_keeps_the_promises(name):
    armoury = {"hatchet": 1, "rifle": 1, "pistol": 1, "ammo": 4}
    for seed in seeds(1, 15):
        for position in play_out(
            at(name, {"findings" if name in ("exploring", "fight") else "storage": armoury}), seed
        ):
            invariants(position)
            assert not position.violations().steps


def test_set_up_has_the_table_pick_the_first_leader_at_random():
    told = play(new_game(), SET_UP).trace.steps[0]
    assert (told.rule, "at random" in told.text("en"), "무작위" in told.text("ko")) == ("twom.group.leader", True, True)
    assert "twom.group.leader" not in play(new_game(1), SET_UP).trace.rules


def test_the_lead_passes_from_the_last_player_to_the_first():
    assert play(at("first-morning", {"leader": 3}), "draw-event", "begin-day").state.leader == 1


def test_a_night_with_no_scavenger_passes_the_lead_only_for_the_evening():
    tasks = ["assign who=dara to=guard", "assign who=ivo to=guard", "assign who=nela to=floor"]
    night = play(at("evening", {"leader": 1}), *tasks, "nightfall").state
    assert (night.phase, night.leader) == ("raid", 2)
