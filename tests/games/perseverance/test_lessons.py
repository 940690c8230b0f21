import pytest

from tests.games.perseverance.helpers import GAME
from tutor.lessons.lesson import lessons_of
from tutor.lessons.runner import Runner


def unanswered(lesson, index, line=()):
    """The legal lines of play that miss a task's goal and are given no reason."""

    def after(actions):
        runner = Runner(lesson, index)
        for action in actions:
            runner.play(action)
        return runner

    here = after(line)
    for action in filter(here.position.choices.get, here.offered()):
        work = after((*line, action)).work
        if work.status == "going":
            yield from unanswered(lesson, index, (*line, action))
        elif work.status == "missed" and not work.reply:
            yield f"step {index + 1}: {', '.join(map(str, (*line, action)))}"


@pytest.mark.parametrize("lesson", lessons_of(GAME), ids=lambda lesson: lesson.id)
def test_every_allowed_move_that_misses_the_goal_is_told_why(lesson):
    assert [line for index in range(len(lesson.stages)) for line in unanswered(lesson, index)] == []
