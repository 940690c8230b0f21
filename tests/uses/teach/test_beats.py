"""A plan as sentences and pictures."""

import re
from dataclasses import replace

import pytest
import yaml

from tests.uses.made_up import made_up
from tutor.base.frozen import FrozenMap
from tutor.base.text import count_words
from tutor.drawing.close_up import mounted
from tutor.engine.showing.scene import HEIGHT, WIDTH
from tutor.games import load, shipped_ids
from tutor.lessons.beat_script import Cut, Script, beat_problems, script_of
from tutor.screens.teach.showing import frames_of
from tutor.uses.box import noting
from tutor.uses.house import found_house
from tutor.uses.night import Player, night_of
from tutor.uses.teach.beats import beats_of
from tutor.uses.teach.plan import make_plan
from tutor.uses.teach.staging import staging_of

# What any table meets before its first round is over, from the order of play.
FIRST_ROUND = {
    "batman": """turn.upkeep turn.stance turn.active turn.resting turn.heal turn.end energy.spend move.simple
        move.hindered move.climb dice.pool dice.paid-reroll melee.target ranged.target ranged.hindered manip.automatic
        defence.automatic defence.cubes wound.hero villain.upkeep river.cost river.shift river.event villain.cubes
        activate.order activate.one-kind""",
    "glenmore": """turn.rearmost turn.advance place.edge place.scotsman place.river activate.once activate.neighbours
        activate.move market.buy market.sell person.take clan.road turn.discard turn.refill""",
    "twom": """morning.event morning.objective action.count action.rounds action.lockpick action.outside dusk.water
        dusk.food evening.no-guard scavenge.equipment noise.track noise.roll scavenge.carry raid.arm raid.defend
        combat.prowess raid.crime-wave dawn.medicine dawn.fate dawn.narrative""",
    "perseverance": """draft.match draft.change draft.rival draft.dinosaurs action.training action.any-zone
        second.choose second.deploy patrol.when patrol.reward patrol.return attack.trigger assembly.trigger""",
}
REFUSALS = {"villain.two-tiles", "activate.one-kind", "shelter.obstacles", "draft.must-act"}
MOST_BEATS = {"batman": 20, "glenmore": 28, "twom": 28, "perseverance": 38}  # in the common teach


def beats_for(plan, *names):
    night = night_of(plan.game).reseated(plan.seating)
    for at, name in enumerate(names):
        night = night.with_player(at, Player(name=name, role=night.players[at].role))
    return beats_of(plan, night)


def taught(beats):
    return [short(rule) for beat in beats if beat.part not in ("opening", "remember") for rule in beat.rules]


def short(rule):
    return rule.id.partition(".")[2]


def tables(game):
    everything = tuple(option.id for option in game.about.options if option.id not in ("hammer", "quick"))
    return {(min(game.about.players), ()), (4, ()), (3, everything), (4, tuple(each.id for each in game.about.options))}


@pytest.mark.parametrize("name", shipped_ids())
def test_every_shipped_beat_is_one_short_sentence_and_every_planned_rule_is_heard(name):
    game = load(name)
    for players, options in tables(game):
        plan = make_plan(game, 30 if options else 15, players, options)
        beats = beats_for(plan, *["Ann", "Bo", "Cy", "Di"][:players])
        assert set(map(short, plan.rules)) <= set(taught(beats))
        for beat in beats:
            for lang in ("en", "ko"):
                said = beat.sentence(lang)
                assert count_words(said) <= 20, said
                assert not (beat.script and re.search(r"[.?!] ", said)), said


@pytest.mark.parametrize("name", shipped_ids())
def test_every_beat_of_a_shipped_teach_has_a_small_picture_that_changes_or_says_why_when_it_is_played(name):
    plan = make_plan(load(name), 15, 4)
    *beats, last = beats_for(plan)
    assert 3 <= len(last.reminders) <= 6
    assert len([beat for beat in beats if beat.part == "rules"]) <= MOST_BEATS[name]
    for beat in beats:
        staging = staging_of(plan, beat)
        assert staging.written.frame, beat.sentence
        frames = frames_of(staging, staging.scenes, "en")
        before, after = (mounted(scenes, frames, 2, "en") for scenes in staging.scenes)
        assert before.width * before.height < 0.9 * WIDTH * HEIGHT, beat.sentence
        said = staging.tally or staging.told or staging.changes or staging.refusal or staging.written.passes
        assert not staging.plays or said or replace(before, alt=after.alt) != after, beat.sentence
        assert not (staging.plays and staging.shown.refused) or REFUSALS & set(map(short, beat.rules)), beat.sentence


@pytest.mark.parametrize("players", [2, 4])
def test_every_rule_of_an_option_or_a_small_table_has_a_frame_of_its_own(players):
    game = load("glenmore")
    options = [each.id for each in game.about.options if players > 2 or each.id not in ("hammer", "quick")]
    beats = beats_for(make_plan(game, 60, players, options))[:-1]
    assert [beat.sentence for beat in beats if not (beat.script and beat.script.written.frame)] == []


def test_each_hero_seat_sees_a_hero_of_its_own_wherever_the_villain_sits():
    plan = make_plan(load("batman"), 15, 4)
    night = night_of(plan.game).reseated(plan.seating)
    for at, role in enumerate(["hero", "villain", "hero", "hero"]):
        night = night.with_player(at, Player(role=role))
    seen = [
        (*beat.seats, *staging_of(plan, beat).shown.before.position.state.heroes)
        for beat in beats_of(plan, night)
        if beat.part == "round" and beat.seats not in (None, (), (1,))
    ]
    assert seen == [(0, "batman"), (2, "robin"), (3, "catwoman")] * 2


@pytest.mark.parametrize("name", shipped_ids())
@pytest.mark.parametrize("minutes", [5, 15])
def test_all_that_the_first_round_needs_is_taught_once_however_short_the_time(name, minutes):
    beats = beats_for(make_plan(load(name), minutes, 4))
    assert set(FIRST_ROUND[name].split()) <= set(taught(beats))
    said = [beat.sentence for beat in beats]
    assert len(said) == len(set(said))


def test_the_order_is_who_win_turn_rules_the_villains_briefing_a_first_round_and_what_to_remember():
    plan = make_plan(load("batman"), 15, 3)
    night = night_of(plan.game).reseated(plan.seating).model_copy(update={"mission": "Defuse both bombs."})
    for at, (name, role) in enumerate([("Ann", "hero"), ("Bo", "villain"), ("Cy", "hero")]):
        night = night.with_player(at, Player(name=name, role=role))
    beats = beats_of(plan, night)
    assert [str(beat.section) for beat in beats[:4]] == [
        "Who you are",
        "How to win",
        "Tonight's goal",
        "The shape of a turn",
    ]
    assert beats[2].sentence("ko") == "Defuse both bombs."
    parts = [beat.part for beat in beats]
    assert parts == sorted(parts, key=["opening", "rules", "briefing", "round", "remember"].index)
    assert all((beat.part == "briefing") == (rule.role == "villain") for beat in beats for rule in beat.rules)
    assert {"turn.upkeep", "turn.heal"} <= set(taught(beat for beat in beats if beat.part == "rules"))
    called = [beat.sentence("en").partition(",")[0] for beat in beats if beat.part == "round" and beat.seats]
    assert called == ["Ann", "Cy", "Ann", "Cy", "Bo", "Bo"]


def test_the_journal_goes_round_a_small_table_and_every_seat_has_a_turn_on_the_rondel():
    def seats(name, players):
        return [
            beat.seats[0]
            for beat in beats_for(make_plan(load(name), 15, players))
            if beat.part == "round" and beat.seats
        ]

    assert seats("twom", 2) == [0, 1, 0, 1, 0, 1]
    assert seats("glenmore", 3) == [0, 0, 0, 0, 1, 2]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_seat_sees_its_own_piece_last_on_the_rondel(players):
    plan = make_plan(load("glenmore"), 15, players)
    last = {}
    for beat in beats_for(plan):
        if beat.part == "round" and beat.seats and beat.seats not in last:
            shown = staging_of(plan, beat).shown.before.position
            last[beat.seats] = (min(shown.state.pieces, key=shown.state.pieces.get), shown.deciding)
    assert list(last.values()) == [(colour, colour) for colour in ["red", "blue", "green", "yellow"][:players]]


def test_no_rule_breaks_in_between_the_seats_of_perseverances_first_round():
    beats = [beat for beat in beats_for(make_plan(load("perseverance"), 15, 4)) if beat.part == "round"]
    spoken = [at for at, beat in enumerate(beats) if beat.seats]
    assert spoken == list(range(spoken[0], spoken[-1] + 1))


def test_beats_follow_the_plans_edits_and_what_the_group_knows():
    plan = make_plan(load("batman"), 15, 4)
    beats = beats_for(plan.drop("move.hindered", "defence.cubes").add("move.jump"))
    assert not {"move.hindered", "defence.cubes"} & {short(rule) for beat in beats for rule in beat.rules}
    said = [beat.sentence for beat in beats]
    assert plan.game.rules["move.simple"].line in said and plan.game.rules["move.jump"].line in said
    moved = taught(beats_for(plan.move_slide(1, 3)))
    assert moved.index("setup.zones") > moved.index("move.points")
    assert not [
        rule for rule in taught(beats_for(replace(plan, known=("move",)).refilled())) if rule.startswith("move.")
    ]


def test_the_owners_correction_is_said_in_place_of_ours_and_our_result_is_not_played():
    ours = load("batman")
    noting.correct(ours, ours.rules["move.simple"], "Every border costs 2.")
    plan = make_plan(load("batman"), 15, 4)
    beats = beats_for(plan)
    beat = next(beat for beat in beats if beat.sentence("en") == "Every border costs 2.")
    assert not staging_of(plan, beat).plays
    said = [beat.sentence("en") for beat in beats] + [each.words("en") for each in beats[-1].reminders]
    assert said.count("Every border costs 2.") == 2 and "You pay for the area that you leave." not in said
    assert not any("Leaving an area costs 1 point" in each for each in said)


def test_a_beat_is_said_and_played_under_the_house_rules():
    game = load("batman")
    ruling, plan = game.rules.ruling("ruling.heal-amount"), make_plan(game, 15, 4)

    def healing():
        beat = next(beat for beat in beats_for(plan) if taught([beat]) == ["turn.heal"])
        hero = staging_of(plan, beat).shown.after.position.state.heroes["batman"]
        return beat.sentence("en").split()[-1], hero.reserve, hero.fatigue

    # With 4 in reserve and 2 in fatigue, a recovery of 5 heals 3 wounds.
    assert healing() == ("fatigue.", 4 + 2, 3)
    found_house(game, "Ours").changed(readings=FrozenMap({ruling.id: ruling.readings[1].id}))
    assert healing() == ("reserve.", 4 + 5, 0)


@pytest.mark.parametrize("name", shipped_ids())
def test_a_teach_holds_together_when_the_house_takes_no_default_reading(name):
    game = load(name)
    found_house(game, "Ours").changed(
        readings=FrozenMap({each.id: each.readings[1].id for each in game.rules.rulings.values()})
    )
    plan = make_plan(game, 15, 4)
    for beat in beats_for(plan)[:-1]:
        staging = staging_of(plan, beat)
        assert count_words(beat.sentence("en").replace("Player ", "")) <= 20
        assert not (staging.plays and staging.shown.refused) or REFUSALS & set(map(short, beat.rules)), beat.sentence


def test_a_game_with_no_beats_is_taught_from_its_rules(home):
    beats = beats_for(make_plan(made_up(home, {"a": [], "b": ["a"]}), 5, 2), "Ann")
    assert [beat.sentence("en").partition(",")[0] for beat in beats[1:-1]] == ["Do a.", "Do b.", "Ann", "Player 2"]
    assert [each.words("en") for each in beats[-1].reminders] == ["Do a.", "Do b."]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("beats: [{say: Hi, rules: [c]}]", "Unknown rule 'toy.c'"),
        ("beats: [{note: Hi}]", "needs `say`"),
        ("beats: [{say: Hi, option: x}]", "Unknown option 'x'"),
        ("first_round: [{say: Hi, by: nxt}]", "Did you mean 'next'?"),
        ("remember: [{say: Hi, icon: check, rule: c}]", "Unknown rule 'toy.c'"),
    ],
)
def test_a_mistake_in_beats_is_named_with_its_line(home, written, cause):
    game = made_up(home, {"a": []})
    (game.folder / "beats.yaml").write_text(f"version: 1\n{written}\n")
    script_of.cache_clear()
    (problem,) = beat_problems(game)
    assert problem.line == 2 and cause in problem.cause("en")


@pytest.mark.parametrize(
    ("part", "cause"),
    [("{view: bored}", "Did you mean 'board'?"), ("{frame: [area:stret]}", "Did you mean 'area:street'?")],
)
def test_a_part_that_is_not_there_is_named(monkeypatch, part, cause):
    game = load("batman")
    (beat,) = (each for each in script_of(game).beats if game.rules["move.simple"].id in each.rules)
    written = beat.written.model_copy(update={"also": (Cut.model_validate(yaml.safe_load(part)),)})
    monkeypatch.setattr("tutor.lessons.beat_script.script_of", lambda _: Script({}, (replace(beat, written=written),)))
    (problem,) = beat_problems(game)
    assert cause in problem.cause("en")


@pytest.mark.parametrize("minutes", [5, 15])
def test_the_outline_takes_no_longer_than_the_plan_though_the_briefing_has_rules_for_the_first_round(minutes):
    plan = make_plan(load("batman"), minutes, 4)
    beats = beats_of(plan, night_of(plan.game))
    assert any(rule.id not in plan.order for beat in beats if beat.part == "briefing" for rule in beat.rules)
    assert sum(beat.seconds for beat in beats) == plan.seconds <= minutes * 60


def test_a_goal_in_the_teachers_words_is_not_given_the_picture_of_another_mission():
    plan = make_plan(load("batman"), 15, 4)
    beats = beats_of(plan, night_of(plan.game).model_copy(update={"mission": "Free the hostages."}))
    assert [staging_of(plan, beat) for beat in beats if beat.sentence("en") == "Free the hostages."] == [None]
