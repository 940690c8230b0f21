"""Quick checks, edits, odds and generated questions."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.games.contract import assert_displays, assert_position, assert_readable, seeds
from tests.games.twom.helpers import at, new_game, play
from tutor.engine import Focus, TutorError
from tutor.figures.crowding import crowding
from tutor.games.twom.questions import QUESTIONS
from tutor.games.twom.views.chances import roll_odds


@pytest.mark.parametrize(
    ("form", "settings", "verdict", "refused"),
    [
        ("actions", {"fatigue": 1, "wounds": 1, "hunger": 2}, "2 actions", False),
        ("haul", {"bag-1": 5, "along": 2, "found": 4}, "a weight of 1 behind", True),
        ("haul", {"bag-1": 5, "bag-2": 4, "along": 2, "found": 4, "added": 3}, "0 to spare", False),
        ("raid", {"losses": 3, "wounds": 2, "boards": 1, "face-1": 2}, "2 losses and 0 wounds", False),
        ("raid", {"losses": 4, "wounds": 2, "boards": 1, "face-1": 2, "first": "loss"}, "1 loss and 2 wounds", False),
        ("raid", {"boards": 0, "weapon-1": "knife", "face-1": "hatchet"}, "3 losses and 2 wounds", False),
        ("raid", {"weapon-2": "shotgun", "face-2": "shotgun"}, "0 losses and 0 wounds", False),
        ("raid", {"boards": 0, "weapon-1": "rifle", "face-1": 2, "second-1": 2}, "1 loss and 0 wounds", False),
        ("raid", {"boards": 0, "weapon-1": "pistol", "face-1": 2, "second-1": 2}, "3 losses and 0 wounds", False),
        ("trade", {"fee": 3, "paid": 5, "offered": 13, "wanted": 15}, "not allowed", True),
        ("trade", {"fee": 3, "paid": 2, "offered": 20, "wanted": 15}, "not allowed", True),
        ("trade", {"fee": 3, "paid": 3, "offered": 15, "wanted": 15}, "is allowed", False),
        ("trade", {"offered": 20, "resource": "yes"}, "not allowed", True),
    ],
)
def test_a_quick_check_and_the_position_that_it_opens_agree(form, settings, verdict, refused):
    start = new_game()
    display = start.form(form, Focus(settings={key: str(value) for key, value in settings.items()}))
    assert verdict in display.verdict("en")
    assert len(display.dials) < 10
    record = start.game.trial_record(display.trial)
    assert not record.start.violations().steps
    assert bool(record.replay().refusal) == refused


@pytest.mark.parametrize(("second", "ammo"), [("absent", 1), ("miss", 2)])
def test_the_raid_check_charges_an_ammo_for_each_of_a_rifles_shots(second, ammo):
    display = new_game().form("raid", Focus(settings={"weapon-1": "rifle", "second-1": second}))
    assert any(f"Discard {ammo} ammo" in step.text("en") for step in display.steps)


def test_the_raid_check_speaks_of_numbered_guards_and_not_of_the_practice_characters():
    told = " ".join(step.text(lang) for step in new_game().form("raid", Focus()).steps for lang in ("en", "ko"))
    assert "Guard 1" in told and "경계자 1" in told
    assert "Dara" not in told and "다라" not in told


def test_the_actions_check_gives_the_character_no_name_and_no_owner():
    display = new_game().form("actions", Focus())
    texts = [display.verdict, *(label.text for label in display.scene.labels), *(step.text for step in display.steps)]
    told = " ".join(text(lang) for text in texts for lang in ("en", "ko"))
    assert not [word for word in ("Dara", "다라", "Your", "내 캐릭터") if word in told]


@pytest.mark.parametrize(
    ("name", "key", "value", "stage"), [("fight", "enemies", "0", "exploring"), ("trader", "trader", "no", "actions")]
)
def test_taking_away_a_fight_or_a_trader_goes_back_to_the_step_that_it_interrupted(name, key, value, stage):
    position = at(name)
    edited = position.edited(next(edit for edit in position.edits() if edit.dial.key == key), value)
    assert (edited.state.stage, edited.violations().steps) == (stage, ())


def test_a_campaign_short_of_a_location_is_flagged_and_still_drawn():
    short = at("setting-out", {"locations": ["flats"]})
    assert short.violations().rules == ("twom.setup.decks",)
    for view in ("day", "night"):
        assert_displays(short.display(view))


def test_the_trade_check_follows_the_tables_reading():
    assert new_game().with_readings({"fee-change": "pooled"}).form("trade", Focus()).good


@pytest.mark.parametrize("name", ["first-day", "exploring", "fight", "raid", "trader"])
def test_any_edit_leaves_a_position_that_is_flagged_or_plays(name):
    position, random = at(name), Random(0)
    for _ in seeds(12, 150):
        edit = random.choice(position.edits())
        dial = edit.dial
        values = {"number": [dial.low, dial.high], "switch": ["yes", "no"], "choice": list(dict(dial.choices))}[
            dial.kind
        ]
        edited = position.edited(edit, str(random.choice(values)))
        for view in edited.views():
            assert_displays(edited.display(view.id))
        if not edited.violations().steps:
            position = edited
            assert position.legal_actions()
    assert_position(position)


def test_every_edit_hangs_on_something_that_can_be_clicked():
    for position in (
        at("exploring"),
        play(at("fight"), "attack / 1 1 1"),
        at("trader"),
        play(at("raid"), "draw-raid / looters"),
    ):
        scenes = [position.display(view.id).scene for view in position.views()]
        clickable = {name for scene in scenes if scene for name in scene.clickable()}
        assert {edit.about for edit in position.edits()} - {None} <= clickable


@pytest.mark.parametrize(
    ("state", "rule"),
    [
        ({"group": {"tomo": {}, "vera": {}}}, "group.max-four"),
        ({"group.dara.wounds": 4}, "state.level-four"),
        ({"storage.shovel": 3}, "supply.limited"),
        ({"built": {"guard": "bed"}}, "action.build"),
        ({"noise": 9}, "noise.track"),
        ({"stage": "resolving"}, "day.phases"),
    ],
)
def test_an_impossible_position_names_its_rule(state, rule):
    assert at("first-day", state).violations().rules == (f"twom.{rule}",)


def test_cards_that_call_each_other_for_ever_give_an_error():
    with pytest.raises(TutorError, match="without end"):
        play(
            at("exploring", figures={"findings!": {"loop": {"name": "Loop", "then": [{"do": "find", "by": 1}]}}}),
            "explore / room",
        )


@pytest.mark.parametrize("prowess", [0, 1, 2])
def test_an_enemys_odds_match_counting_every_run_of_dice(prowess):
    faces, counts = ("miss", "1", "2", "2", "hatchet", "fate"), {}
    for run in product(faces, repeat=prowess + 1):
        face = next((each for each in run if each not in ("miss", "hatchet")), "miss")
        wounds = int(face) if face.isdecimal() else 0
        counts[wounds] = counts.get(wounds, 0) + Fraction(1, 6 ** (prowess + 1))
    assert roll_odds(faces, "knife", prowess, own_icon=4, enemy=True) == counts


def test_a_character_with_one_reroll_keeps_any_icon_of_the_grey_die():
    odds = roll_odds(("miss", "miss", "1", "1", "2", "fate"), "none", 1, own_icon=3, enemy=False)
    assert odds == {0: Fraction(1, 4), 1: Fraction(1, 2), 2: Fraction(1, 4)}


@pytest.mark.parametrize("generator", QUESTIONS, ids=range(len(QUESTIONS)))
def test_a_generated_question_cites_its_rule_and_has_a_wrong_answer(generator):
    start = new_game()
    for seed in seeds(8, 100):
        question = generator(Random(seed), start.referee(), lambda name: start.game.position(name).state)
        assert f"twom.{question.rule}" in {inner.rule for step in question.steps for inner in step.walk()}
        wrong = [each for each in question.wrong if str(each.answer) != str(question.answer)]
        assert wrong and not any(isinstance(each.answer, int) and each.answer < 0 for each in wrong)
        assert_readable(question.text)
        record = start.game.trial_record(question.trial)
        assert not record.start.violations().steps and not record.replay().refusal


def test_a_crowded_house_can_still_be_read():
    everything = dict.fromkeys(new_game().referee().box.items, 1)
    worn = {"fatigue": 2, "wounds": 2, "misery": 2, "hunger": 2, "illness": 2}
    group = dict.fromkeys(("dara", "ivo", "nela", "tomo"), worn)
    piles = {"trader": "storage!", "haul": "findings!", "raid": "storage!"}
    for name, pile in piles.items():
        position = at(name, {"storage!": {}, "findings!": {}} | {pile: everything, "group": group})
        for view, lang in product(position.views(), ("en", "ko")):
            scene = position.display(view.id).scene
            assert not scene or not crowding(scene, lang), (name, view.id)
