from random import Random

import pytest

import tutor
from tests.games.contract import assert_displays, assert_readable, seeds
from tests.games.perseverance.helpers import GAME, at, each, play, short
from tutor.engine import Focus
from tutor.engine.simulate import play_out
from tutor.figures.crowding import crowding
from tutor.learning.quiz import make_quiz

# The shipped position `assembly`, as its players would enter it.
TABLE = {
    "players": 3,
    **{"blue.name": "Ann", "blue.followers": 14, "red.followers": 15, "green.followers": 12},
    **{"blue.sustenance": 3, "red.sustenance": 2, "blue.expansion": 3, "red.expansion": 5, "green.expansion": 1},
    **{"green.protection": 3, "protection.takes": "production"},
    **{"sustenance.settlements": 3, "expansion.settlements": 6, "protection.settlements": 2},
    **{"blue.mate": 3, "red.mate": 2, "blue.security": 1, "red.steward": 2, "green.engineer": 3, "blue.engineer": 1},
    **{"blue.patrols": 2, "red.dice": 2, "red.settlements": 5, "green.traps": 3, "green.walls": 1, "blue.walls": 1},
}


def pad(**more):
    return GAME.new().form("assembly", Focus(settings={key: str(value) for key, value in (TABLE | more).items()}))


def totals(display):
    return [int(str(meter.value).split()[0]) for meter in display.meters]


def edited(position, key, value):
    return position.edited(next(edit for edit in position.edits() if edit.dial.key == key), value)


@pytest.mark.parametrize("page", ["players", "zones", "officers", "result"])
def test_the_pad_scores_a_table_as_the_engine_does_whichever_page_is_open(page):
    assert totals(pad(page=page)) == [14 + 6 + 4 + 1, 15 + 8 + 4 + 6, 12 + 4] == each(at("closing"), "followers")
    assert str(pad(page=page).meters[0].label) == "Ann"


def test_the_pads_chart_splits_the_followers_by_source():
    assert [series.values for series in pad(page="result").chart.series] == [(14, 15, 12), (0, 8, 0), (11, 10, 4)]


def test_a_payout_from_the_real_box_replaces_the_practice_one():
    own = pad(**{"payout.1": 10, "payout.2": 5})
    assert totals(own) == [25 + 5, 33 + 2, 16]
    assert not any("vote_payout" in step.figures for step in own.steps)
    assert any("vote_payout" in step.figures for step in pad().steps)


def test_players_tied_on_the_pad_each_choose():
    tied = {"red.sustenance": 3, "page": "zones"}
    assert str(pad(**tied).meters[1].value).endswith("7 votes")
    assert str(pad(**tied, **{"sustenance.red.takes": "production"}).meters[1].value).endswith("6 votes")


def test_a_die_put_on_the_board_comes_from_the_pool_and_goes_back():
    placed = edited(at("midday"), "space:pub-1/die", "blue")
    assert (placed.state.in_pool("blue"), placed.violations().steps) == (0, ())
    assert edited(placed, "space:pub-1/die", "none").state == at("midday").state


@pytest.mark.parametrize(
    ("key", "value", "rule"),
    [
        ("die:neutral-talk/count", "3", "setup.pool"),
        ("player:red/leader", "rations-1", "second.leader-act"),
        ("column:military-1/raptor", "3", "setup.room"),
        ("zone:expansion/blue", "6", "setup.room"),
    ],
)
def test_an_impossible_position_is_flagged_with_its_rule(key, value, rule):
    assert short(edited(at("midday"), key, value).violations()) == [rule]


@pytest.mark.parametrize(
    ("dial", "value", "patrol"),
    [("out-light", "2", (2, 1, 1)), ("out-heavy", "2", (1, 2, 1)), ("stage", "2", (1, 1, 2))],
)
def test_each_dial_of_a_patrol_changes_only_its_own_number(dial, value, patrol):
    start = at("midday", {"players.red.patrol": {"card": "volcano", "light": 1, "heavy": 1}})
    out = edited(start, f"player:red/{dial}", value).state.players["red"].patrol
    assert (out.light, out.heavy, out.stage) == patrol


def test_an_attack_or_an_assembly_can_be_called_from_any_position():
    assert [str(each) for each in edited(at("brink"), "None/phase", "protection").legal_actions()] == ["roll-traps"]
    called = edited(at("midday"), "None/phase", "assembly")
    assert (called.violations().steps, play(called, "choose reward=votes").state.phase) == ((), "assembly")


@pytest.mark.parametrize("seed", seeds(2, 25))
def test_any_run_of_edits_leaves_a_position_that_can_be_drawn_played_and_shared(seed):
    random = Random(seed)
    position = random.choice(list(play_out(GAME.new(random.randint(2, 4)), seed)))
    for _ in range(12):
        edits = position.edits()
        edit = random.choice(random.choice([edits, [each for each in edits if not each.about]]))
        values = dict(edit.dial.choices) or (
            ["yes", "no"] if edit.dial.kind == "switch" else [edit.dial.low, edit.dial.high]
        )
        position = position.edited(edit, str(random.choice(list(values))))
        assert tutor.from_code(position.code) == position
        for view in position.views():
            assert_displays(position.display(view.id))
        for action in position.legal_actions()[::9]:
            position.play(action, seed=0).violations()


@pytest.mark.parametrize("seed", seeds(1, 4))
def test_no_view_is_crowded_in_the_course_of_a_four_player_game(seed):
    for position in list(play_out(GAME.new(4), seed))[::16]:
        picks = Focus(tuple(f"die:{die}" for die in sorted(position.state.pool)[-1:]))
        for view in position.views():
            if scene := position.display(view.id, picks).scene:
                assert crowding(scene, "en") + crowding(scene, "ko") == [], (view.id, position.code)


@pytest.mark.parametrize("index", range(len(GAME.engine.questions)))
def test_each_generator_asks_about_a_possible_position_and_cites_its_rule(index):
    tempting = 0
    for seed in seeds(12, 100):
        question = GAME.engine.questions[index](
            Random(seed), GAME.new().referee(), lambda name: GAME.position(name).state
        )
        record = GAME.trial_record(question.trial)
        assert not record.start.violations().steps
        assert bool(record.replay().refusal) == (str(question.answer) == "No")
        if str(question.answer) not in ("Yes", "No"):
            assert f"perseverance.{question.rule}" in {inner.rule for step in question.steps for inner in step.walk()}
        for text in (question.text, *(wrong.mistake for wrong in question.wrong)):
            assert_readable(text)
        tempting += any(str(wrong.answer) != str(question.answer) for wrong in question.wrong)
    assert tempting >= 8


@pytest.mark.parametrize(
    "part", ["pool", "room.traps", "face_up", "drilled", "limits.upgrade", "patrols.beach.soldiers"]
)
def test_a_huge_figure_is_refused_at_once(part):
    with pytest.raises(tutor.TutorError, match="less than or equal"):
        at("midday").with_figures({part: 999_999_999})


@pytest.mark.parametrize(("picks", "price"), [((), "−1 story"), (("die:red-gather",), "−2 followers")])
def test_a_price_hides_none_of_a_spaces_dinosaurs(picks, price):
    scenes = [at("landing").display(view, Focus(picks)).scene for view in ("board", "draft")]
    plain, priced = ([(each.at[0], each.shape) for each in scene.pieces if each.tone == "brown"] for scene in scenes)
    assert plain and priced == plain
    assert price in [label.text("en") for label in scenes[1].labels]


def test_the_question_on_a_rivals_die_asks_more_than_its_reading_tells():
    for question in make_quiz(GAME, 4, 0, ["draft.rival"]):
        assert "2 followers" in question.text("en") and "story" not in question.text("en")
        assert question.options[question.answer].text("en") == "1 story, 2 followers"
