"""Facts that the texts must carry, in both languages."""

import re

import pytest

from tests.games.glenmore.helpers import GAME, at, play, red, task
from tutor.engine import Focus
from tutor.learning.quiz import bank_of
from tutor.learning.syllabus import table_of
from tutor.lessons.lesson import find_lesson, lessons_of
from tutor.lessons.questions import written_questions
from tutor.lessons.runner import Runner

ASSUMED = ("assume", "추정")


def assert_says(text, english, korean):
    assert english in text("en") and korean in text("ko"), (text("en"), text("ko"))


def stage(lesson, number):
    return find_lesson(f"glenmore/{lesson}").stages[number - 1]


def texts_of(step):
    replies = [each.reply for each in (*step.mistakes, *step.options)]
    return [text for text in (step.tell, step.do, step.predict, step.done, *step.hints, *replies) if text]


def written(rule):
    return next(each for each in written_questions(GAME) if each.rule == f"glenmore.{rule}")


def told(position, rule):
    return [step.text for step in position.trace.walk() if step.rule == f"glenmore.{rule}"]


def pad_prompt(page):
    return GAME.new().form("pad", Focus(settings={"page": page})).prompt


@pytest.mark.parametrize(
    ("lesson", "number", "claim"),
    [
        ("activation", 4, "fourth resource is lost"),
        ("landmarks", 1, "its card"),
        ("landmarks", 3, "no longer produces"),
        ("landmarks", 3, "needs a Scotsman"),
        ("clans", 6, "keep the person"),
        ("scoring", 3, "arrives in your village"),
        ("scoring", 5, "running out"),
        ("scoring", 7, "stop on The End"),
        ("ending", 5, "overbuild tiles"),
        ("ending", 6, "beyond The End"),
        ("boat", 2, "never landed on"),
        ("boat", 3, "right end"),
        ("mountain", 2, "before the tile's cost"),
        ("cask", 3, "one space"),
        ("cask", 5, "takes no tile"),
        ("hammer", 2, "won again"),
        ("tome", 2, "still counts"),
        ("vote", 1, "then spent"),
    ],
)
def test_a_lesson_flags_what_no_source_states(lesson, number, claim):
    first = next(text for text in texts_of(stage(lesson, number).step) if claim in text("en"))
    assert_says(first, *ASSUMED)


def test_a_written_question_on_an_assumed_rule_says_so():
    asked = [each for each in written_questions(GAME) if GAME.rules[each.rule].standing == "assumed"]
    assert asked
    for question in asked:
        assert_says(question.ask, *ASSUMED)


def test_the_overbuild_question_rests_on_an_assumed_rule():
    assert "glenmore.place.cover" in bank_of(GAME).question("glenmore.place.overbuild", 0).trace.rules


def test_the_summary_is_not_credited_with_the_fate_of_a_fourth_resource():
    assert {reading.standing for reading in GAME.rules.ruling("overflow").readings} == {"assumed"}


def test_nothing_claims_to_know_how_other_tables_play():
    texts = [ruling.why for ruling in GAME.rules.rulings.values()]
    texts += [text for lesson in lessons_of(GAME) for step in lesson.script.steps for text in texts_of(step)]
    assert [text for text in texts if "some tables" in text("en").lower() or "모임" in text("ko")] == []


def test_every_assumed_rule_has_a_teaching_point():
    pointed = {GAME.rules.full_id(rule) for point in table_of(GAME).points for rule in point.rules}
    assert {rule.id for rule in GAME.rules if rule.standing == "assumed"} <= pointed


@pytest.mark.parametrize("lesson", lessons_of(GAME), ids=lambda lesson: lesson.id)
def test_a_legal_step_off_the_solution_that_fails_is_given_a_reason(lesson):
    def after(index, actions):
        runner = Runner(lesson, index)
        for action in actions:
            runner.play(action)
        return runner

    unexplained = []
    for index, step in enumerate(lesson.script.steps):
        for start in (step.solution[:length] for length in range(len(step.solution))):
            for action in after(index, start).offered():
                work = after(index, [*start, action]).work
                if work.status == "missed" and not work.reply:
                    unexplained.append((index + 1, *start, str(action)))
    assert unexplained == []


@pytest.mark.parametrize(("lesson", "marker"), [("boat", "start"), ("hammer", "englishman")])
def test_nobody_is_past_what_the_learner_is_to_pass_first(lesson, marker):
    state = stage(lesson, 2).start.state
    spaces = {tile: space for space, tile in state.rondel.items()} | dict(state.pieces)
    assert all(state.pieces[who] < spaces[marker] for who in state.seats)


def test_the_first_tile_is_asked_for_as_the_nearest_of_two():
    first = stage("first-turn", 3)
    tiles, rondel = first.start.referee().box.tiles, first.start.state.rondel
    woods = sorted(space for space, tile in rondel.items() if "wood" in tiles[tile].gives and not tiles[tile].cost)
    assert len(woods) == 2 and first.step.solution == (f"take space={woods[0]}",)
    assert_says(first.step.do, "nearest", "가장 가까운")


def test_the_first_tile_goes_on_an_empty_spot_and_shares_its_edge_with_a_tile():
    step = stage("first-turn", 4).step
    assert_says(step.do, "empty spot", "빈자리")
    assert_says(step.tell, "**edge** with a tile", "내 땅과 한 **면**")


def test_the_first_lesson_puts_off_moving_scotsmen_and_not_the_rondel_move():
    assert_says(stage("first-turn", 5).step.do, "Scotsman", "일꾼 이동")


def test_a_scotsman_must_be_near_the_river_s_end_and_not_on_it():
    assert_says(written("place.possible").ask, "near", "이웃")
    assert_says(stage("placing", 3).step.mistakes[0].reply, "near", "이웃")


def test_the_free_river_tile_is_not_called_the_next_space():
    third = stage("round", 3)
    assert third.start.state.pieces["red"] + 1 not in third.start.state.rondel
    assert "바로 앞" not in third.step.do("ko")


def test_the_market_lesson_says_where_the_price_is_written_and_why_cattle_will_not_sell():
    assert_says(stage("market", 1).step.tell, "as it shows", "적힌 수")
    assert_says(stage("market", 4).step.mistakes[0].reply, "no coins left", "남아 있지 않")


def test_the_coins_in_the_market_are_not_all_said_to_be_the_players():
    point = next(point for point in table_of(GAME).points if point.id == "market")
    assert_says(point.say, "stay in the market", "시장에 남습니다")


def test_passing_the_end_counts_as_reaching_it():
    assert_says(told(play(at("finale"), "take space=6"), "end.trigger")[0], "passed", "지나")
    assert_says(table_of(GAME).phases[-1].when, "passed", "지나")


def test_the_turn_companion_activates_diagonals():
    phase = next(phase for phase in table_of(GAME).phases if phase.title("en") == "Activate")
    assert_says(phase.text, "diagonals", "대각선")


def test_the_die_s_usual_mistake_is_one_under_either_reading():
    assert_says(GAME.rules["die.move"].mistake, "Stopping", "멈춥니다")


def test_the_die_lesson_says_what_a_chronicle_is():
    assert_says(stage("die", 2).step.tell, "expansions", "확장")


def test_a_player_s_piece_starts_the_race():
    for text in (GAME.rules["boat.start"].text, stage("boat", 2).step.tell):
        assert_says(text, "player's piece", "플레이어의 말")


def test_boats_are_rewarded_by_order_with_no_word_on_how_much():
    text = GAME.rules["boat.finish"].text
    assert_says(text, "order", "순서")
    assert "better" not in text("en")


def test_a_shop_s_spaces_are_named_by_where_they_are():
    landed = at("glen", {"options": ["cask"], "rondel.2": "shop-b", "players.red.whisky": 2})
    first = play(landed, "stop space=2", "sell-cask space=0")
    second = play(first, "sell-cask space=0")
    taught = (GAME.rules["cask.sell"].text, stage("cask", 5).step.tell)
    for text in (*taught, *told(first, "cask.sell")):
        assert_says(text, "bottom right", "오른쪽 아래")
    for text in (*taught, *told(second, "cask.sell")):
        assert_says(text, "top left", "왼쪽 위")


def test_a_sale_at_a_shop_is_a_choice():
    assert_says(stage("cask", 5).step.tell, "you may sell one cask", "승점을 받을 수 있습니다")


def test_the_englishman_s_price_is_told_as_part_of_the_cost():
    hired = play(at("englishman"), "take space=9")  # 2 for him and 2 for the Estate, once
    assert red(hired).coins == 4 - 2 - 2
    assert_says(told(hired, "hammer.turn")[0], "of that cost", "그 비용 중")


def test_only_the_haggis_rolls_are_kept_to_scorings():
    assert_says(written("haggis.gain").wrong[1].mistake, "For haggis", "해기스")


@pytest.mark.parametrize(("reading", "words"), [("spent", ("spent", "소모")), ("returned", ("taken back", "다시"))])
def test_a_vote_says_what_becomes_of_the_markers(reading, words):
    position = at("gathering", {"moved": "red"} | task("propose"), vote_spent=reading)
    counted = play(position, "propose card=coins", *["vote markers=yes"] * 3)
    assert_says(told(counted, "vote.call")[-1], *words)


def test_the_mob_lesson_names_those_barred_with_two_players():
    barred = [mobster.name for mobster in GAME.new().referee().box.mob.values() if mobster.fewest > 2]
    assert len(barred) == 3
    for name in barred:
        assert_says(stage("mob", 1).step.tell, name("en"), name("ko"))


def test_the_pad_flags_hume_and_has_a_place_for_points_from_events():
    assert_says(pad_prompt("scoring-1"), *ASSUMED)
    assert_says(pad_prompt("final"), "events", "사건")


def test_the_korean_keeps_to_one_term():
    title = next(option.title for option in GAME.about.options if option.id == "mountain")
    assert all("유아독존" in each("ko") for each in (title, find_lesson("glenmore/mountain").title))
    for file in GAME.folder.rglob("*.yaml"):
        shown = [line for line in file.read_text(encoding="utf-8").splitlines() if "words:" not in line]
        assert [line for line in shown if re.search("셋팅|페니 행동|하이랜더의 산", line)] == []
