import pytest

from tutor.engine.chance import Chance
from tutor.lessons.goals import Outcome, holds
from tutor.lessons.lesson import find_lesson
from tutor.lessons.runner import Runner

ROW, PREDICT, PASSENGER, FINISH = 1, 2, 3, 4


def at(step):
    return Runner(find_lesson("ferry/rowing"), step)


def test_an_illegal_move_is_explained_and_changes_nothing():
    runner = at(ROW)
    assert runner.play("row to=2") == "refused"
    assert runner.work.outcome.attempts[-1].trace.steps[0].rule == "ferry.row.cost"
    assert runner.position == runner.stage.start


def test_a_foreseen_mistake_gets_its_reply_however_it_is_made():
    runner = at(ROW)
    runner.play("row to=4")
    assert runner.work.reply("en") == "Roll first."


def test_a_legal_move_that_misses_is_shown_and_can_be_taken_back():
    runner = at(FINISH)
    assert runner.play("row to=3") == "missed"
    assert runner.position.state.landing == 3
    runner.take_back()
    assert (runner.work.status, runner.position) == ("open", runner.stage.start)


def test_any_line_that_meets_the_goal_passes():
    runner = at(FINISH)
    assert [runner.play(f"row to={landing}") for landing in (3, 4, 5)] == ["missed", "missed", "solved"]


def test_the_scripted_die_comes_up_again_after_taking_back():
    runner = at(ROW)
    runner.play("roll")
    runner.take_back()
    runner.play("roll")
    assert runner.position.state.oars == 3


def test_another_solution_is_accepted_and_the_next_step_starts_from_the_lessons_own():
    runner = at(ROW)
    for action in ("roll", "roll", "row to=2"):
        runner.play(action)
    assert runner.settled and runner.strayed
    runner.next()
    assert runner.position.state.oars == 3 - 1


def test_a_prediction_is_judged_by_the_engine():
    runner = at(PREDICT)
    assert (runner.answer("1"), runner.work.reply("en")) == ("wrong", "You are leaving a current.")
    assert runner.answer("3") == "solved"  # 1 for the distance, 2 for the current left


def test_hints_come_in_order_and_stop_at_the_last():
    runner = at(ROW)
    assert [runner.hint()("en")[:8] for _ in range(3)] == ["You have", "Roll fir", "Roll fir"]


def test_show_me_skip_and_back():
    runner = at(ROW)
    runner.show()
    assert (runner.work.status, runner.position.state.landing) == ("shown", 2)
    runner.next()
    runner.next()
    assert runner.index == PASSENGER and runner.works.get(PREDICT) is None
    runner.back()
    runner.back()
    assert runner.work.status == "shown"


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("state landing == 2", True),
        ("state landing in 1, 3", False),
        ("count oars >= 2", True),
        ("value row.cost == 1", True),
        ("value row.current > 0", False),
        ("cites row.upstream", True),
        ("not cites end.arrive", True),
        ("legal", True),
        ("played row to=2|3 == 1", True),
        ("can row to=3", False),
        ("fact cost 3 == 3", True),
    ],
)
def test_conditions(ferry, condition, expected):
    assert holds(condition, Outcome.of(ferry.position("jetty"), ["row to=2"], Chance())) is expected


@pytest.mark.parametrize(
    ("condition", "expected"),
    [("state landing>=2", True), ("state landing!=2", False), ("legal == true", True), ("legal != true", False)],
)
def test_a_condition_reads_as_a_programmer_would_type_it(ferry, condition, expected):
    assert holds(condition, Outcome.of(ferry.position("jetty"), ["row to=2"], Chance())) is expected
