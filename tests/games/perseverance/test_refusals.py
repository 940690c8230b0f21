"""What a refusal rings in red on the board, and the reason that it gives."""

import pytest

from tests.games.perseverance.helpers import at, play

PATROL = "place die=neutral-scout space=patrol-1"


def refusal(position, action):
    attempt = position.attempt(action)
    assert attempt.refused
    return attempt.trace


def ringed(trace):
    return {name for step in trace.walk() for name in step.about}


@pytest.mark.parametrize(
    ("changes", "readings", "die", "space"),
    [
        ({}, {}, "blue-talk", "training-1"),
        ({"players.blue.story": 0}, {}, "neutral-scout", "fortify-1"),
        ({}, {"blank_space": "no-match"}, "neutral-drill", "rations-2"),
    ],
)
def test_a_die_that_does_not_fit_is_ringed_with_its_space_and_no_other_die(changes, readings, die, space):
    trace = refusal(at("landing", changes, **readings), f"place die={die} space={space}")
    assert ringed(trace) == {f"die:{die}", f"space:{space}"}


def test_a_lesson_rings_the_wrong_die_and_not_the_right_ones(app):
    tutor = app("perseverance")
    for control in ("lesson:perseverance/first-turn", "next", "act:set-up", "next"):
        tutor.press(control)
    tutor.press("click:die:neutral-scout")
    tutor.press("click:space:rations-1")
    assert (tutor.screen.board.alarm, set(tutor.screen.board.marks)) == (True, {"die:neutral-scout", "space:rations-1"})


def test_no_die_has_a_red_outline_of_its_own_that_could_pass_for_a_ring():
    dice = [region for region in at("landing").display("board").scene.regions if region.id.startswith("die:")]
    assert "die:red-gather" in {die.id for die in dice}
    assert "red" not in {die.outline for die in dice}


def test_a_mismatch_names_the_face_tried_and_the_face_needed():
    said = refusal(at("landing"), "place die=blue-talk space=training-1").steps[0].text
    assert all(word in said("en") for word in ("Talk", "Drill", "Training 1"))
    assert all(word in said("ko") for word in ("대화", "교련", "훈련 1"))


def test_a_refused_discard_does_not_ring_the_space_that_is_open():
    assert ringed(refusal(at("midday"), "discard die=neutral-scout")) == {"die:neutral-scout"}


def test_a_patrol_card_asks_for_a_number_of_soldiers_and_not_for_a_kind():
    heavy = play(at("landing", {"players.blue": {"light": 0, "heavy": 1}}), PATROL)
    assert play(heavy, "start-patrol card=beach heavy=1").state.player.patrol.heavy == 1
    too_few, wrong_kind = (refusal(heavy, f"start-patrol card={card}").steps[0].text for card in ("river", "beach"))
    assert "needs 2 soldiers" in too_few("en")
    assert "군인 2명이 필요" in too_few("ko")
    assert "경무장" not in too_few("ko")
    assert "needs" not in wrong_kind("en")
    assert "필요" not in wrong_kind("ko")


def test_a_refused_upgrade_says_that_deployed_soldiers_do_not_count():
    start = at("midday", {"players.blue.light": 0, "defence.expansion-1.soldiers": ["blue-light"]})
    said = refusal(play(start, "place die=neutral-drill space=training-1"), "train option=upgrade").steps[0].text
    assert "Only undeployed" in said("en")
    assert "배치 전 경무장 군인만" in said("ko")
