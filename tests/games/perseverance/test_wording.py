"""Facts that the texts must carry in both languages, beside what the engine does."""

import pytest

from tests.games.perseverance.helpers import GAME, at, blue, dinosaurs, each, gained, play, refused, short
from tutor.engine import Focus
from tutor.engine.caveats import caveats
from tutor.learning.syllabus import table_of
from tutor.lessons.lesson import find_lesson
from tutor.lessons.questions import written_questions

RULES = GAME.rules
SALVAGE = "place die=neutral-gather space=salvage-1"
RAPTORS = ["raptor"] * 3


def says(text, en, ko):
    assert en in text("en")
    assert ko in text("ko")


def lacks(text, en, ko):
    assert en not in text("en")
    assert ko not in text("ko")


def notes(position):
    """What stands beside the last action's verdict."""
    return lambda lang: " ".join(note(lang) for note in caveats(position, position.trace))


def step(lesson, number):
    return find_lesson(f"perseverance/{lesson}").script.steps[number - 1]


def corrections(rule):
    asked = [question for question in written_questions(GAME) if question.rule == RULES[rule].id]
    return lambda lang: " ".join(wrong.mistake(lang) for question in asked for wrong in question.wrong)


def attack(stage, column, changes=None, **more):
    """An attack on Military, whose first column is given."""
    state = {"phase": "attack", "attack": {"zone": "military", "stage": stage, **more}, "defence.military-1!": column}
    return at("midday", state | (changes or {}))


def test_followers_from_patrols_and_fights_are_called_the_practice_sets():
    for lang, practice, patrols in (("en", "practice set", "patrols"), ("ko", "연습용", "순찰")):
        stated, invented = GAME.about.goal(lang).split(practice)
        assert (patrols in stated, patrols in invented) == (False, True)


def test_the_price_of_turning_a_die_is_credited_to_the_preview():
    turned = play(at("landing"), "place die=neutral-scout space=fortify-1")
    assert blue(turned).story == 2 - 1
    says(notes(turned), "preview", "프리뷰")
    says(step("drafting", 1).tell, "preview", "프리뷰")


def test_the_strict_reading_of_a_blank_space_says_that_it_looks_only_at_the_zone():
    says(RULES.ruling("blank-space").why, "same zone", "같은 구역")
    no_gather = {"pool.neutral-gather": None, "pool.red-gather": None, "pool.red-talk": 4}
    strict = at("landing", no_gather, blank_space="no-match")
    assert refused(strict, "place die=neutral-drill space=rations-2") == ["draft.blank"]
    assert play(strict, "place die=neutral-drill space=salvage-2").state.dice == {"salvage-2": "neutral"}


def test_the_task_that_the_strict_reading_forbids_says_so():
    stage = find_lesson("perseverance/drafting").stages[5]
    assert refused(stage.start.with_readings({"blank-space": "no-match"}), *stage.step.solution) == ["draft.blank"]
    says(stage.step.done, "rulebook", "룰북")


def test_a_space_with_no_icon_is_labelled_as_taking_any_face():
    scene = at("landing").display("board").scene
    assert sum(label.text("ko") == "아무 면" for label in scene.labels) == 3


def test_a_leader_is_said_to_close_a_space():
    says(RULES["draft.one-die"].text, "leader", "리더")
    assert refused(at("landing", {"players.red.leader": "salvage-1"}), SALVAGE) == ["draft.one-die"]


def test_a_discarded_die_counts_for_nothing():
    says(RULES["draft.no-space"].text, "counts for nothing", "세지 않습니다")
    start = at("midday", {"phase": "secondary", "pool.blue-talk": None, "discarded": {"blue": 1}})
    assert gained(start, play(start, "lead space=pub-1"), "story")[0] == 1 + 2


def test_the_first_lesson_with_a_price_says_that_the_amounts_are_ours():
    assert GAME.components.parts["prices"].standing == "assumed"
    says(step("building", 2).tell, "no amounts", "요약룰에 없어")


def test_paying_for_one_training_option_with_another_is_called_an_assumption():
    start = at("midday", {"players.blue.story": 0})
    after = play(start, "place die=neutral-drill space=training-1", "train option=story", "train option=upgrade")
    assert blue(after).heavy == 1
    says(notes(after), "may pay for the next", "다음 항목의 비용")


def test_a_converted_die_keeping_its_face_is_called_an_assumption():
    after = play(at("midday"), "place die=neutral-talk space=politics-1", "convert die=neutral-guard")
    assert after.state.pool["blue-guard"] == 1
    says(notes(after), "keeps its face", "면은 그대로")


def test_keeping_influence_on_one_officer_is_an_assumed_rule_of_its_own():
    assert RULES["second.one-officer"].standing == "assumed"
    lacks(RULES["second.influence"].text, "one officer", "한 명")
    says(step("secondary", 1).done, "assume", "추정")
    one, two = (play(at("midday"), SALVAGE, f"influence officer=engineer amount={n}") for n in (1, 2))
    assert ["second.one-officer" in short(after.trace) for after in (one, two)] == [False, True]


def test_influence_in_the_dies_zone_is_not_told_as_a_requirement():
    after = play(at("midday"), SALVAGE, "influence officer=engineer")
    said = next(each.text for each in after.trace.walk() if each.rule == "perseverance.officer.zones")
    says(said, "Protection", "보호")
    lacks(said, "die", "주사위")


def test_choosing_among_patrol_cards_is_called_an_assumption():
    after = play(at("landing"), "place die=neutral-scout space=patrol-1", "start-patrol card=nest")
    says(notes(after), "choose among face-up cards", "펼쳐진 카드 중에서")


@pytest.mark.parametrize(("card", "actions"), [("volcano", []), ("river", ["press-on"])])
def test_a_failed_threat_die_taking_a_light_soldier_first_is_called_an_assumption(card, actions):
    start = at("landing", {"phase": "patrol", "players.blue.patrol": {"card": card, "light": 1, "heavy": 1}})
    after = play(start, "resolve-patrol", *actions, chance=["fail"])
    assert (blue(after).patrol.light, blue(after).patrol.heavy) == (0, 1)
    says(notes(after), "light soldier before a heavy", "경무장 군인을 먼저")


def test_a_failed_challenge_winning_no_card_is_called_an_assumption():
    start = at("landing", {"phase": "patrol", "players.blue.patrol": {"card": "nest", "light": 1}})
    after = play(start, "resolve-patrol", chance=["fail"])
    assert blue(after).challenges == 0
    says(notes(after), "no challenge card", "도전 카드는 받지 못하고")


def test_the_table_is_told_that_soldiers_on_patrol_cannot_defend_and_not_that_defending_scores():
    points = {point.id: point.say for point in table_of(GAME).points}
    says(points["patrols"], "cannot defend", "방어에 쓸 수 없")
    lacks(points["attack"], "score", "득점")
    out = at("midday", {"players.blue": {"light": 0, "patrol": {"card": "river", "light": 2, "stage": 2}}})
    assert refused(out, SALVAGE, "deploy column=military-2") == ["second.deploy"]


@pytest.mark.parametrize("stage", ["traps", "walls"])
def test_traps_and_walls_roll_only_if_there_are_any(stage):
    says(RULES[f"attack.{stage}"].text, "If any", "있을 때만")
    bare = at("brink", {f"defence.protection-{n}.{stage}": [] for n in (1, 2)})
    begun = play(bare, SALVAGE, "influence officer=mate")
    reached = begun if stage == "traps" else play(begun, "roll-traps", chance=[0, 0])
    assert reached.state.attack.stage == {"traps": "walls", "walls": "soldiers"}[stage]


def test_one_roll_for_each_trap_while_a_dinosaur_stands_is_called_an_assumption():
    start = attack("traps", {"dinosaurs": ["raptor"], "traps": ["blue", "red"]})
    hit, missed = play(start, "roll-traps", chance=[1]), play(start, "roll-traps", chance=[0, 0])
    assert (each(hit, "spent_traps"), each(missed, "spent_traps")) == ([1, 0, 0], [1, 1, 0])
    says(notes(hit), "each trap rolls once", "하나마다 한 번씩")


def test_a_wall_rolling_once_and_staying_up_are_called_assumptions():
    after = play(attack("walls", {"dinosaurs": RAPTORS, "walls": ["red"]}), "roll-walls", chance=[1])
    assert after.state.column("military-1").walls == ("red",)
    assert "attack.trap-spent" in short(after.trace)
    says(RULES["attack.trap-spent"].text, "a wall stays", "벽은 남는다고 추정")
    says(notes(after), "each wall rolls once", "하나마다 한 번씩")


def test_soldiers_fight_in_their_order_of_arrival_and_a_leader_last():
    column = {"dinosaurs": ["raptor", "trampler"], "soldiers": ["red-light", "green-heavy"]}
    assert play(attack("soldiers", column), "fight").state.attack.kills == {"red": 1, "green": 1}
    guarded = attack("soldiers", column | {"soldiers": ["blue-light"]}, {"players.red.leader": "military-1"})
    after = play(guarded, "fight")
    assert after.state.attack.kills == {"blue": 1, "red": 1}
    says(notes(after), "leaders fight last", "리더는 맨 나중")


def test_the_first_soldier_to_arrive_falls_and_survivors_stay():
    after = play(attack("soldiers", {"dinosaurs": RAPTORS, "soldiers": ["red-light", "blue-light"]}), "fight")
    assert after.state.column("military-1").soldiers == ("blue-light",)
    says(RULES["attack.losses"].text, "first to have arrived", "가장 먼저 배치된")
    says(RULES["attack.losses"].text, "survivors stay", "그 자리에 남습니다")


def test_the_turn_companion_has_leaders_fight_too():
    phase = next(phase for phase in table_of(GAME).phases if phase.title("en") == "Dinosaur attack")
    says(phase.text, "leaders", "리더")


def test_who_suffers_a_breach_and_that_the_dinosaurs_leave_are_told_as_assumed():
    start = attack("breach", {"dinosaurs": ["raptor"]}, {"settlements.military": ["red"]})
    after = play(start, "breach")
    assert (gained(start, after), dinosaurs(after, "military")) == ([0, -1, 0], [0, 0])
    assert RULES["attack.amounts"].standing == "assumed"
    harm, gone = (each.text for each in after.trace.walk() if each.rule == "perseverance.attack.amounts")
    says(harm, "Red", "빨강")
    for text in (gone, RULES["attack.amounts"].text):
        says(text, "leave the board", "보드에서 치웁니다")


def test_players_tied_for_most_kills_each_repeating_a_reward_is_called_an_assumption():
    start = attack("rewards", {}, {"players.blue.valor": 2, "players.red.valor": 2}, kills={"blue": 2, "red": 2})
    twice = ["take-reward reward=meat"] * 2
    after = play(start, *twice, "leave-rewards", *twice)
    assert gained(start, after, "food") == [2, 2, 0]
    says(notes(after), "tied for most", "공동 1위")


def test_a_reward_is_once_for_each_player_and_the_most_kills_choose_first():
    start = attack("rewards", {}, {"players.blue.valor": 3, "players.red.valor": 3}, kills={"blue": 1, "red": 2})
    first = play(start, "take-reward reward=meat")
    after = play(first, "leave-rewards", "take-reward reward=meat", "leave-rewards")
    assert (gained(start, first, "food"), gained(start, after, "food")) == ([0, 1, 0], [1, 1, 0])
    assert each(after, "valor") == [2, 2, 0]
    says(step("aftermath", 5).tell, "Each player", "한 사람이")
    says(RULES["attack.best"].text, "Nobody else may repeat", "같은 보상을 두 번 받을 수 없")
    says(RULES["attack.contribution"].text, "killed most chooses first", "많이 잡은 사람부터")


@pytest.mark.parametrize(("lesson", "number"), [("building", 5), ("aftermath", 6)])
def test_lessons_mark_how_contribution_works_as_assumed(lesson, number):
    assert RULES["attack.contribution"].standing == "assumed"
    says(step(lesson, number).done, "assume", "추정")


def test_lessons_name_the_tracks_and_the_reward_tile_that_are_in_the_real_box():
    says(step("aftermath", 4).tell, "tracks on their player boards", "개인 보드의 용맹 트랙")
    says(step("assembly", 3).tell, "reward tile", "보상 타일")


def test_the_checklist_does_not_put_the_breach_tokens_on_the_main_board():
    (group,) = (each for each in table_of(GAME).setup for item in each.steps if "breach tokens" in item.text("en"))
    says(group.title, "Each player", "플레이어마다")


def test_quiz_corrections_claim_no_more_than_the_summary():
    lacks(corrections("setup.resources"), "must be trained", "훈련")
    says(corrections("setup.resources"), "light", "경무장")
    lacks(corrections("officer.zones"), "only", "점수만")


def test_the_last_dies_turn_is_said_to_come_before_the_assembly():
    says(RULES["assembly.trigger"].text, "finish that turn", "차례를 마친 뒤")
    last = at("assembly", {"phase": "draft", "dice.salvage-1": None, "pool": {"neutral-gather": 1}})
    assert play(last, SALVAGE).state.phase == "secondary"


def test_counting_only_the_zones_settlements_is_told_as_our_reading():
    assert blue(play(at("assembly"), "choose reward=votes")).votes == 3
    says(RULES["assembly.first"].text, "We take this to mean", "여기서는 그 구역의")
    says(step("assembly", 3).tell, "we count only", "여기서는 그 구역만")


def test_the_rule_says_whose_pieces_an_officers_second_counts():
    says(RULES["officer.rank"].text, "their own pieces", "자기 조각")
    assert at("officers").fact("officer", "mate", "red")[0] == (7 + 1) // 2


def test_the_rule_that_refuses_an_officer_out_of_turn_gives_their_order():
    assert refused(at("officers"), "score officer=engineer") == ["assembly.order"]
    says(RULES["assembly.order"].text, "left to right", "왼쪽부터")


def test_dinosaurs_and_patrols_are_said_to_outlast_an_assembly():
    before, after = at("closing"), play(at("closing"), "adjourn")
    assert (after.state.defence, blue(after).patrol.card) == (before.state.defence, "river")
    says(RULES["assembly.carry"].text, "dinosaurs and patrols", "공룡, 진행 중인 순찰")


def test_the_pad_says_which_defence_pieces_the_chief_mate_counts():
    assert GAME.components.box({}).mate_pieces == ("defenders", "traps", "walls")
    prompt = GAME.new().form("assembly", Focus(settings={"page": "officers"})).prompt
    says(prompt, "soldiers, a leader, traps and walls", "군인, 리더, 함정, 벽")


@pytest.mark.parametrize(("position", "en", "ko"), [("landing", "Board", "보드"), ("attack", "Attack", "공격")])
def test_the_patrol_view_sends_the_player_to_the_view_that_has_what_to_click(position, en, ko):
    says(at(position).display("patrol").prompt, f"{en} view", f"{ko} 화면")


def test_deploying_is_the_fifth_training_option_and_no_lesson_calls_it_the_last():
    scene = play(at("midday"), "place die=neutral-drill space=training-1").display("board").scene
    shown = [label.text("en") for label in scene.labels]
    # The summary lists deploying fifth, and the free story sixth.
    assert shown[-4:] == ["Deploy a soldier", "pay 1 story", "Gain 1 story", "free"]
    says(step("training", 6).tell, "fifth option", "다섯 번째 항목")
