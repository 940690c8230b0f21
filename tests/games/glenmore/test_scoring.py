import pytest

from tests.games.contract import assert_displays
from tests.games.glenmore.helpers import CHRONICLES, GAME, HOME, at, finished, play, points
from tutor.engine import Focus


@pytest.mark.parametrize(("lead", "scored"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 5), (5, 8), (7, 8)])
def test_the_table_of_leads(lead, scored):
    assert at("tally", {"players.red.whisky": 1 + lead}).fact("points", "red", "whisky")[0] == scored


def test_a_big_lead_under_the_house_rule():
    assert at("tally", {"players.red.whisky": 8}, big_lead="rising").fact("points", "red", "whisky")[0] == 8 + 3 + 3


def test_a_scoring_compares_four_counts_and_takes_nothing_away():
    # Red leads by 3 in whisky. Blue: 2 in persons, 1 in the castle. Green: 2 in landmarks, 1 in whisky;
    # Green's two Scotsmen stand outside the castle.
    after = play(at("tally"), "end-turn")
    assert points(after, "scoring-2") == [3, 2 + 1, 2 + 1]
    assert after.state.players["red"].whisky == 4


def test_a_stack_runs_out_when_its_last_tile_is_laid_or_when_one_is_needed():
    next_turn = ("take space=2", "pay good=wood at=n1", "place at=n1w1", "end-turn")
    for reading, at_once in (("laid", 2), ("needed", 1)):
        after = play(at("tally", stack_empty=reading), "end-turn")
        assert (after.state.scored, play(after, *next_turn).state.scored) == (at_once, 2)


def test_stack_d_running_out_is_no_scoring():
    assert play(at("finale", {"stacks.d": ["ford"]}), "take space=1", "place at=w1", "end-turn").state.scored == 3


def test_the_game_ends_only_when_every_player_has_reached_or_passed_the_end():
    assert finished(at("finale", {"pieces.blue": 2, "rondel.2": None})).result is None
    beyond = play(at("finale"), "take space=6", "place at=s1", "end-turn")
    assert beyond.result and beyond.state.scored == 4


def test_territories_of_15_13_16_and_13_tiles():
    rows = [f"{row}{column}" for row in ("n1", "s1", "n2") for column in ("", "e1", "w1", "e2", "w2")]
    changes = {"players.yellow": {}, "pieces.yellow": 3}
    for who, size in zip(("red", "blue", "green", "yellow"), (15, 13, 16, 13), strict=True):
        changes[f"players.{who}.land!"] = HOME | {spot: {"tile": "meadow"} for spot in rows[: size - 2]}
    assert points(finished(at("finale", changes)), "size") == [-6, 0, -9, 0]


@pytest.mark.parametrize(("reading", "sizes"), [("no", [0, -9, -3]), ("yes", [0, -6, 0])])
def test_an_overbuilt_tile_under_each_reading(reading, sizes):
    covered = {"players.red.land.s1": {"tile": "estate", "under": ["field"]}}
    assert points(finished(at("finale", covered, overbuild_size=reading)), "size") == sizes


@pytest.mark.parametrize(("reading", "scored"), [("point", [4, 5, 6]), ("nothing", [0, 0, 0])])
def test_coins_under_each_reading(reading, scored):
    assert points(finished(at("finale", coins_score=reading)), "coins") == scored


def test_landmarks_score_at_the_end():
    # The abbey gives 1 for each of forest, quarry and field; the chapel 4.
    assert points(finished(at("finale", {"players.red.landmarks": ["abbey", "chapel"]})), "landmarks")[0] == 3 + 4


@pytest.mark.parametrize(
    ("play_points", "sheep", "result"),
    [(27, 2, "Red wins with 35"), (29, 3, "Blue wins a tie at 35"), (29, 2, "Red and Blue share the win at 35")],
)
def test_most_points_then_most_resources_then_shared(play_points, sheep, result):
    changes = {"players.blue.points.play": play_points, "players.blue.land.n1.goods.sheep": sheep}
    assert str(finished(at("finale", changes)).result).startswith(result)


def test_changing_one_count_in_the_view_moves_everyone_s_score():
    def totals(**settings):
        return [step.value for step in at("tally").display("scoring", Focus(settings=settings)).steps]

    assert totals() == [3, 3, 3]
    assert totals(**{"blue-whisky": "2"}) == [2, 3, 2]


def test_the_view_remembers_each_round():
    later = play(at("tally"), "end-turn", "take space=12", "pay good=whisky")
    assert [step.value for step in later.display("scoring", Focus(settings={"round": "2"})).steps] == [3, 3, 3]


def test_the_waterfall_adds_up_to_the_final_score():
    chart = finished(at("finale")).display("final", Focus(settings={"chart": "blue"})).chart
    assert chart.series[0].values == (27, 2, 3, 4, 1, 5, 0, -9)


def pad(settings):
    return GAME.new().form("pad", Focus(settings={key: str(value) for key, value in settings.items()}))


def test_the_pad_adds_up_every_page():
    entered = {"players": 2, "name-red": "Ann {x}", "name-blue": "보라", "1-red-whisky": 4, "4-blue-persons": 2}
    entered |= {"end-red-play": 10, "end-red-size": 15, "end-blue-size": 13, "end-red-coins": 3}
    entered |= {"end-blue-landmarks": 6, "page": "final"}
    shown = pad(entered)
    assert [(str(meter.label), meter.value) for meter in shown.meters] == [("Ann {x}", 5 + 10 - 6 + 3), ("보라", 2 + 6)]
    assert str(shown.verdict) == "Ann {x} wins with 12 points."


def test_the_pad_counts_only_the_chosen_chronicles():
    entered = {"players": 2, "end-red-coins": 5, "boat-red": 3, "x-red": "yes", "cask.sell-red": 7, "tome-red": 2}
    entered |= {"haggis-red-3": 3, "haggis-sum-red-3": 5, "vote-1": 5, "vote-1-red": "yes", "vote-1-blue": "yes"}
    entered |= {"mob-red-penalty": 4, "mob-red-won": 6, "mob-red-left": 1}
    assert pad(entered).meters[0].value == 5
    chosen = {f"with-{name}": "yes" for name in ("boat", "cask", "haggis", "tome", "vote", "mob")}
    assert [meter.value for meter in pad(entered | chosen).meters] == [3 + 7 + 2 + 3 * 5 + 3 + (6 - 4 - 1), 3]


def test_the_pad_keeps_two_players_of_one_name_apart():
    shown = pad({"players": 2, "name-red": "Kim", "name-blue": "Kim", "page": "scoring-1"})
    assert {str(dial.group) for dial in shown.dials if dial.group} == {"Kim (Red)", "Kim (Blue)"}


def test_every_page_of_the_pad_reads_and_cites_real_rules_with_every_dial_turned_up():
    settings = {f"with-{name}": "yes" for name in CHRONICLES}
    pages = dict(pad(settings).dials[0].choices)
    assert len(pages) == 1 + 4 + 6 + 1
    for page in pages:
        dials = pad(settings | {"page": page}).dials
        settings |= {dial.key: dial.high for dial in dials if dial.kind == "number"}
        settings |= {dial.key: "yes" for dial in dials if dial.kind == "switch"}
        assert_displays(shown := pad(settings | {"page": page}))
        assert all(inner.rule in GAME.rules for step in shown.steps for inner in step.walk())


def test_the_pad_names_no_winner_until_every_territory_is_entered():
    shown = pad({"players": 2, "end-red-size": 15, "page": "final"})
    assert [meter.value for meter in shown.meters] == [0, 0] and "Enter" in str(shown.verdict)
