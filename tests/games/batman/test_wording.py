"""The facts that the texts must carry in both languages, beside what the engine does."""

from random import Random

import pytest

from tests.games.batman.helpers import GAME, alone, at, cubes, play, reading, refusal
from tutor.engine import Focus
from tutor.learning.syllabus import table_of
from tutor.lessons.lesson import find_lesson
from tutor.lessons.questions import written_questions

TABLE = table_of(GAME)


def carries(text, en, ko):
    return en in text("en") and ko in text("ko")


def rule(name):
    return GAME.rules[name].text


def step(lesson, number):
    return find_lesson(f"batman/{lesson}").script.steps[number - 1]


def question(name):
    return next(each for each in written_questions(GAME) if each.rule.endswith(name))


def chores():
    return [chore for group in TABLE.setup for chore in group.steps if chore.text]


def phase(title):
    return next(each for each in TABLE.phases if each.title("en") == title)


def test_the_player_count_changes_nothing_and_players_are_told():
    for players in (2, 3, 4):
        for mission in ("museum", "harbour"):
            assert set(play(GAME.new(players), f"set-up mission={mission}").state.heroes) == {
                "batman",
                "catwoman",
                "robin",
            }
        assert GAME.new(players).state == GAME.new(2).state
    assert carries(GAME.about.sources, "no player count", "인원수")
    assert carries(GAME.new(2).display("board").prompt, "any player count", "인원수와 상관없이")
    assert [chore.standing for chore in chores() if carries(chore.text, "player count", "인원수")] == ["assumed"]


def test_heroes_are_chosen():
    assert carries(rule("setup.energy"), "Choose a hero", "영웅을 골라")
    assert carries(step("setup", 1).tell, "choose a hero", "영웅을 골라")
    assert any(carries(chore.text, "Choose a hero", "영웅을 정해") for chore in chores())


def test_starting_energy_gives_the_summarys_place_and_no_promise_about_later():
    assert cubes(play(reading(GAME.new(), "start-energy", "fatigue"), "set-up mission=museum")) == (0, 0, 10, 0)
    assert carries(rule("setup.energy"), "all in fatigue", "전부 피로")
    assert carries(step("energy", 1).tell, "strength and his health", "힘이자 체력")
    for text in (rule("setup.energy"), step("energy", 1).tell):
        assert " ever " not in text("en")


def test_a_belt_need_not_be_filled():
    assert play(GAME.new(), "set-up mission=museum", "begin").state.phase == "stance"
    for text in (rule("setup.gadgets"), step("setup", 2).tell):
        assert carries(text, "may", "고를 수 있")


def test_the_hourglass_is_taught():
    for text in (rule("round.order"), step("overview", 2).tell):
        assert carries(text, "hourglass", "파란색이면 영웅")
        assert carries(text, "for the villain", "흰색이면 빌런")
    assert any(name.endswith("round.order") for name in TABLE.phases[0].missed)


def test_the_villain_is_said_to_win_by_an_objective_too():
    hacking = at("museum", {"phase": "villain", "figures.hacker": "balcony", "river": ["hacker"]})
    hacking = hacking.with_state(hacking.state.with_energy("hacker", reserve=1, fatigue=11))
    assert (
        play(hacking, "activate tile=hacker", ("think figure=hacker objective=radio", 2, 1)).state.winner == "villain"
    )
    assert carries(GAME.about.goal, "objective of their own", "자기 목표")
    assert carries(GAME.about.goal, "practice missions", "연습용 미션")
    assert carries(step("overview", 1).tell, "Radio", "송신기")


def test_recovery_values_are_found_by_their_side():
    assert carries(rule("turn.active"), "left", "왼쪽")
    assert carries(rule("turn.resting"), "right", "오른쪽")
    assert carries(phase("Heroes' stance").text, "recovery value", "회복 수치")


def test_an_action_may_be_repeated_but_only_within_its_limit():
    punch = "melee figure=batman foe=thug-1 cubes=2", 0, 0
    assert refusal(play(at("brawl"), punch, "keep", punch, "keep"), punch[0]) == ["energy.exertion"]
    assert carries(rule("energy.exertion"), "may repeat", "여러 번")
    assert carries(question("turn.interleave").right, "limits", "분투 한계")


def test_the_rule_does_not_say_what_the_few_heroes_get_for_a_cube():
    assert carries(rule("move.cubes"), "all but a very few", "예외")
    assert carries(rule("move.cubes"), "may spend", "쓸 수 있")


def test_robins_two_points_a_cube_are_on_his_board_and_in_a_refusal():
    robin, batman = alone("yard", "robin", "warehouse"), alone("yard", "batman", "warehouse")
    for position, hero, shown in ((robin, "robin", True), (batman, "batman", False)):
        labels = position.display("heroes").scene.labels
        assert any(carries(label.text, "2 points a cube", "큐브당 2점") for label in labels) is shown
        far = position.display("movement", Focus((f"figure:{hero}", "area:water-tower")))
        assert any(carries(each.text, "Each cube buys", "큐브 하나에") for each in far.steps) is shown


def test_the_move_check_does_not_pass_over_the_exertion_limit():
    verdict = GAME.new().form("move", Focus(settings={"enemies1": "9"})).verdict
    assert carries(verdict, f"{1 + 9 - 2} cubes", f"큐브 {1 + 9 - 2}개")
    assert carries(verdict, "limit", "분투 한계")


def test_a_die_rerolled_for_free_is_said_to_be_open_to_a_paid_reroll():
    assert carries(rule("dice.paid-reroll"), "even those just rerolled", "방금 다시 굴린 것")


def test_the_colour_of_the_dice_is_read_from_the_hero_board():
    assert carries(step("melee", 1).tell, "melee space on the hero board", "히어로 보드의 근접 공격 칸")


def test_the_companions_attack_has_every_stage_and_cubes_for_heroes_only():
    text = phase("An attack").text
    assert carries(text, "cubes (heroes only)", "큐브(영웅만)")
    assert carries(text, "defence and its rerolls", "방어와 그 재굴림")
    assert carries(text, "neutralizing", "무력화")
    assert carries(next(point.say for point in TABLE.points if point.id == "dice"), "hero's", "영웅의")


def test_a_rule_from_the_summary_names_no_skill_from_elsewhere():
    assert GAME.rules["wound.extra"].standing == "summary"
    assert carries(rule("wound.extra"), "skill or weapon", "스킬이나 무기")
    assert "poison" not in rule("wound.extra")("en")


def test_skills_stay_off_until_the_next_hero_turn_and_that_is_called_a_reading():
    fallen = {"reserve": 0, "fatigue": 0, "wounds": 10, "down": True, "stance": "undeclared"}
    resting = play(at("yard", {"phase": "stance", "heroes.batman": fallen}), "declare hero=batman stance=resting")
    assert any(carries(each.text, "until the next hero turn", "다음 영웅 턴까지") for each in resting.trace)
    villain_turn = play(resting, "end-turn")
    assert villain_turn.state.heroes["batman"].dazed
    assert not play(villain_turn, "end-turn").state.heroes["batman"].dazed
    for text in (rule("neutral.hero"), step("defence", 8).tell):
        assert carries(text, "villain turn that follows", "이어지는 빌런 턴")
        assert carries(text, "s we read it", "봅니다")


@pytest.mark.parametrize("name", ["ranged.unarmed", "neutral.hero-stays", "manip.throw-path"])
def test_what_the_summary_leaves_out_is_assumed(name):
    assert GAME.rules[name].standing == "assumed"
    assert carries(rule(name), "We assume", "추정")


def test_lessons_do_not_teach_a_guess_or_a_practice_figure_as_fact():
    assert carries(step("defence", 5).tell, "We assume", "추정")
    assert carries(step("sight", 2).tell, "We assume", "추정")
    assert carries(step("dredging", 1).tell, "As we read it", "봅니다")
    assert carries(step("sight", 7).mistakes[1].reply, "As we read it", "봅니다")
    recovery = GAME.new().referee().box.command.recovery
    assert carries(step("river", 1).tell, f"{recovery} in this practice set", f"연습 세트에서는 {recovery}")


def test_quiz_replies_claim_no_more_than_the_sources():
    assert carries(question("round.objective").wrong[1].mistake, "if the mission says", "미션이 정하지")
    assert carries(question("energy.spend").wrong[1].mistake, "Spent cubes", "쓴 큐브")
    assert carries(question("melee.full-area").wrong[1].mistake, "full area", "꽉 찼을 때")


def test_sight_is_measured_between_marks_and_never_between_middles():
    assert carries(step("sight", 2).hints[0], "dot", "점")
    view = next(each.title for each in GAME.engine.views if each.id == "sight")
    assert carries(step("sight", 7).hints[0], view("en"), view("ko"))
    for generator in GAME.engine.questions:
        asked = generator(Random(0), GAME.new().referee(), lambda name: GAME.position(name).state)
        assert "middle" not in asked.text("en")
        assert "한가운데" not in asked.text("ko")


def test_a_wrong_move_is_answered_with_its_reason():
    assert carries(step("stances", 6).mistakes[0].reply, "hindering", "방해")
    assert carries(step("defence", 8).mistakes[0].reply, "must rest", "반드시 휴식")


def test_manipulation_says_what_allows_it_and_that_a_tool_is_a_choice():
    for name in ("manip.complex", "manip.automatic"):
        assert carries(rule(name), "mission or a skill", "미션이나 스킬")
    assert carries(rule("manip.complex"), "may use a tool card", "도구 카드를 쓸 수")
    assert carries(step("objectives", 1).done, "tool card", "도구 카드")


def test_a_throw_loses_both_weight_and_hindering():
    for text in (rule("manip.throw"), step("equipment", 5).tell):
        assert carries(text, "weight", "무게")
        assert carries(text, "hindering", "방해")


def test_a_multiplier_counts_the_first_action():
    assert carries(rule("activate.one-kind"), "×4 allows the first and 3 more", "3번 더")
    assert carries(rule("activate.one-kind"), "manipulation or thought", "조작, 사고")
    assert carries(step("gang", 3).tell, "in all", "첫 행동을 포함")


def test_the_pool_holds_figures_that_never_started_on_the_map():
    funded = play(GAME.position("gang"), "activate tile=event", "event event=backup")
    assert "thug-3" in play(funded, "reinforce tile=thug to=dock").state.figures
    for text in (rule("reinforce.spend"), step("reinforcements", 1).done):
        assert carries(text, "did not start on the map", "지도에 놓지 않은")


def test_the_ruling_on_the_villains_limits_reports_a_time_and_not_an_amount():
    assert carries(GAME.rules.ruling("villain-limits").why, "at any time", "원할 때")


def test_the_zero_cube_ruling_covers_tools():
    assert carries(GAME.rules.ruling("zero-cubes").why, "tool", "도구")


def test_reinforcement_areas_are_told_by_a_star_and_not_by_colour_alone():
    labels = GAME.position("gang").display("board").scene.labels
    assert sum(label.text("en") == "★" for label in labels) == len(("gate", "dock"))
    assert carries(step("reinforcements", 3).tell, "★", "★")


@pytest.mark.parametrize("stray", ["리버", "영웅 보드", "도약 레벨", "험지"])
def test_korean_keeps_to_the_summarys_terms(stray):
    """They are 타일 열, 히어로 보드, 점프 레벨 and 어려운 지형. Other names are only for searching."""
    lines = [line for file in GAME.folder.rglob("*.yaml") for line in file.read_text("utf-8").splitlines()]
    assert lines
    assert not [line for line in lines if stray in line and not line.lstrip().startswith("words:")]
