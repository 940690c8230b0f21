"""Each kind of mistake in a game's folder is reported with its file and line."""

import shutil

import pytest

from tutor.games import game_at
from tutor.lessons.audit import Report, audit

LESSON = "lessons/rowing.yaml"


@pytest.fixture
def edited(ferry, tmp_path):
    """Audits a copy of the ferry game with one change. Returns the report, and the line that was changed."""
    folder = shutil.copytree(ferry.folder, tmp_path / "ferry")

    def edit(name, old, new):
        source = (folder / name).read_text(encoding="utf-8")
        (folder / name).write_text(source.replace(old, new, 1), encoding="utf-8")
        return audit(game_at(folder)), source[: source.index(old)].count("\n") + 1

    return edit


def test_a_sound_game_has_nothing_to_report(ferry):
    assert audit(ferry) == Report()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("rules.yaml", "requires: [row.cost]", "requires: [row.cots]", "Did you mean 'ferry.row.cost'"),
        ("rules.yaml", "requires: [row.cost]", "requirse: [row.cost]", "did you mean 'requires'"),
        ("rules.yaml", "requires: [row.cost]", "requires: row.cost", "should be a list"),
        ("rules.yaml", "requires: [row.cost]", "requires: [row.cost, turn.roll]", "ferry.row.cost implies it"),
        ("rules.yaml", "requires: [row.upstream]", "requires: [row.current]", "which is taught later"),
        ("rules.yaml", "requires: [turn.roll, row.upstream]", "requires: [row.current]", "cycle"),
        ("rules.yaml", ", ko: 나룻배는 뒤로 가지 않습니다.}", "}", "the 'ko' text is missing"),
        ("rules.yaml", "tier: later", "tier: soon", "'core', 'later' or 'edge'"),
        ("rules.yaml", "topic: rowing", "topic: rowin", "Did you mean 'rowing'"),
        ("rules.yaml", "words: [rapids, 물살]", "table: yes", "over 5%"),
        ("rules.yaml", "id: ferry.row.upstream", "id: Turn.Roll", "already used"),
        ("rules.yaml", "version: 1", "version: 2", "newer Tabletop Tutor"),
        ("components.yaml", "[1, 1, 2, 2, 3, 4]", "[1, two]", "a whole number"),
        ("positions/jetty.yaml", "oars: 3", "oras: 3", "did you mean 'oars'"),
        (LESSON, "solution: [row to=5]", "solution: [row to=4]", "does not meet the goal"),
        (LESSON, "solution: [roll, row to=2]", "solution: [row to=2]", "the solution is refused"),
        (LESSON, "- play: [row to=2]", "- play: [roll, row to=2]", "this mistake meets the goal"),
        (LESSON, "mark: [boat]", "mark: [boot]", "Did you mean 'boat'"),
        (LESSON, "when: [refused row.cost,", "when: [refused row.cots,", "Did you mean 'ferry.row.cost'"),
        (LESSON, "offer: [row]", "offer: [row, rool]", "Did you mean 'roll'"),
        (LESSON, "mark: [boat]", "settings: {rols: 3}\n    view: odds", "Did you mean 'rolls'"),
        (LESSON, "mark: [boat]", "settings: {rolls: 9}\n    view: odds", "'rolls' cannot be set to '9'"),
        (LESSON, "order: 10", "game: batman", "says that it is for 'batman'"),
    ],
)
def test_a_mistake_is_reported_on_its_line(edited, name, old, new, message):
    report, line = edited(name, old, new)
    found = [(each.file.name, each.line) for each in report.problems if message in str(each.cause)]
    assert (name.rpartition("/")[2], line) in found, report.problems


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("rules.yaml", "    requires: [row.upstream]\n", "", "has no edge"),
        ("rulings.yaml", "state: {oars: 2}", "state: {oars: 0}", "every reading gives the same result"),
        (LESSON, "teaches: [turn.roll, ", "teaches: [", "neither this lesson nor an earlier one"),
        (LESSON, "      - 3\n", "", "the answer is '3', which is not among the options"),
        (LESSON, "chance: [3]", "chance: [9]", "'9' cannot come up"),
        (LESSON, "offer: [row]", "offer: [roll]", "not on offer"),
        (LESSON, "goal: [state landing == 2]", "goal: [state landnig == 2]", "Did you mean 'landing'"),
        (LESSON, "answer: fact cost 3", "answer: fact cost", "wrong number of words"),
        (LESSON, "answer: fact cost 3", "answer: can rwo to=3", "Unknown action 'rwo'"),
        (LESSON, "[cites end.arrive]", "[cites end.arrive, not played row too=3]", "Did you mean 'to'"),
        (LESSON, "[cites end.arrive]", "[cites end.arrive, not count oars.x = 3]", "write '=='"),
    ],
)
def test_a_mistake_that_spans_lines_is_reported(edited, name, old, new, message):
    assert message in " ".join(map(str, edited(name, old, new)[0].problems))


def test_a_rule_that_no_lesson_teaches_is_listed_but_is_no_problem(edited):
    report, _ = edited(LESSON, ", end.arrive]", "]")
    assert report == Report(untaught=["ferry.end.arrive"])


def test_a_goal_that_asks_for_a_refusal_reads_in_any_letter_case(edited):
    step = "  - {do: {en: Try., ko: 해 보세요.}, goal: [Refused row.cost], solution: [row to=2]}\n"
    assert edited(LESSON, "steps:\n", f"steps:\n{step}")[0] == Report()


def test_a_tier_reads_in_any_letter_case(edited):
    assert edited("rules.yaml", "tier: later", "tier: Later")[0] == Report()
