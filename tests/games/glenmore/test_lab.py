"""Edits, validation and generated questions."""

from random import Random

import pytest

from tests.games.contract import assert_displays, assert_explains, assert_readable, seeds
from tests.games.glenmore.helpers import CHRONICLES, GAME, at, red, set_up
from tutor.engine import Focus
from tutor.figures.crowding import crowding
from tutor.learning.quiz import make_quiz


def edited(position, key, value):
    return position.edited(next(edit for edit in position.edits() if edit.dial.key == key), value)


@pytest.mark.parametrize(
    ("key", "value", "rule"),
    [
        ("red-n1-wood", "4", "activate.storage"),
        ("red-n2-new", "grove", "place.river"),
        ("red-w1-new", "meadow", "place.river"),
        ("piece-red", "3", "turn.advance"),
    ],
)
def test_an_impossible_edit_is_flagged_with_its_rule(key, value, rule):
    assert edited(at("glen"), key, value).violations().rules == (f"glenmore.{rule}",)


def test_removing_a_tile_can_split_a_territory():
    grown = edited(at("glen"), "red-s2-new", "meadow")
    assert not grown.violations().steps and red(grown).land["s2"].tile == "meadow"
    assert edited(grown, "red-s1-tile", "none").violations().rules == ("glenmore.place.edge",)


def test_a_tile_can_be_put_in_hand_to_try_its_spots():
    position = edited(at("glen"), "hand", "ford")
    assert [str(action) for action in position.legal_actions() if action.verb == "place"] == ["place at=w1"]


def test_every_edit_can_be_reached_and_leaves_a_position_that_can_be_drawn():
    position, random = set_up(3, *CHRONICLES), Random(0)
    for edit in random.sample(position.edits(), 60):
        dial = edit.dial
        value = random.choice([*dict(dial.choices)] or (["yes"] if dial.kind == "switch" else [str(dial.high)]))
        after = position.edited(edit, value)
        after.violations()
        for view in after.views():
            assert_displays(after.display(view.id))


@pytest.mark.parametrize("generator", GAME.engine.questions)
def test_a_generated_question_has_a_possible_position_and_real_choices(generator):
    answers, with_choice = set(), 0
    for seed in seeds(12, 150):
        ref = GAME.new().referee()
        question = generator(Random(seed), ref, lambda name: GAME.position(name).state)
        replay = GAME.trial_record(question.trial).replay()
        assert question.rule in GAME.rules and question.steps and not replay.position.violations().steps
        assert bool(replay.refusal) == str(question.answer).startswith("No:")
        for text in (question.text, *(wrong.mistake for wrong in question.wrong)):
            assert_readable(text)
        for attempt in replay.attempts[-1:] if seed < 2 else ():
            assert_explains(attempt.trace, attempt.after, attempt.before)
        answers.add(str(question.answer))
        with_choice += any(wrong.answer != question.answer for wrong in question.wrong)
    assert with_choice > len(seeds(12, 150)) // 2
    assert len(answers) > 1 or question.rule == "activate.storage"


def test_a_rondel_space_is_named_after_the_piece_on_it():
    position = at("glen")
    names = {region.id: region.name for region in position.display("rondel").scene.regions}
    assert names[f"space:{position.state.pieces['red']}"]("en") == "space with Red"


def test_each_wrong_fee_for_the_englishman_has_one_mistake():
    assert all(len(question.options) == 4 for question in make_quiz(GAME, 10, 0, ["hammer.turn"]))


def test_counting_activations_hangs_on_no_ruling():
    assert not any("reading" in question.text("en") for question in make_quiz(GAME, 20, 0, ["activate.neighbours"]))


@pytest.mark.parametrize("typed", ["Christopherson-Williams", "Ann\tBob\tCy\tDee\tEve", "보드게임동아리회장님"])
def test_a_long_name_stays_out_of_the_pads_table(typed):
    pad = GAME.new().form("pad", Focus(settings={"page": "scoring-1", "name-red": typed}))
    assert any(label.text("en").startswith(typed[:3]) for label in pad.scene.labels)
    assert crowding(pad.scene, "en") == []


def test_a_final_score_before_the_end_is_called_a_projection():
    assert "if the game ended now" in at("glen").display("final").chart.title("en")
