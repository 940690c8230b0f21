"""The facts that the texts must carry in both languages, and the results that must not be credited to the summary."""

import re

import pytest

import tutor
from tests.games.twom.helpers import at, levels, play
from tutor.engine.caveats import caveats
from tutor.engine.chance import Chance
from tutor.games.twom.voice import say
from tutor.lessons.lesson import find_lesson, lessons_of
from tutor.lessons.questions import written_questions
from tutor.lessons.runner import Runner
from tutor.rules.table import read_table

GAME = tutor.load("twom")
TABLE = read_table(GAME.rules, GAME.folder)
PISTOL = {"findings": {"pistol": 1, "ammo": 1}, "group.dara.weapon": "pistol"}
ASSUMED = ("assume", "봅니다")
PRACTICE = ("practice|Our", "연습")


def assert_says(texts, en, ko):
    """One of the texts matches both patterns, each in its language."""
    texts = texts if isinstance(texts, list) else [texts]
    assert any(re.search(en, text("en")) and re.search(ko, text("ko")) for text in texts), (en, ko)


def texts_of(lesson):
    steps = find_lesson(f"twom/{lesson}").script.steps
    own = [text for step in steps for text in (step.tell, step.predict, step.do, step.done, *step.hints)]
    replies = [each.reply for step in steps for each in (*step.options, *step.mistakes)]
    return [text for text in (*own, *replies) if text]


def about(lesson, pattern):
    found = [text for text in texts_of(lesson) if re.search(pattern, text("en"))]
    assert found, pattern
    return found


def last_try(position, *actions):
    """The last action's attempt, which may be refused."""
    action, _, chance = actions[-1].partition("/")
    return play(position, *actions[:-1]).attempt(action, Chance(chance.split(), seed=0))


@pytest.mark.parametrize(
    ("rule", "en", "ko"),
    [
        ("action.rubble", "rubble remains", "돌무더기 잔해"),
        ("action.shelter-card", "lockpick that opens.*discarded", "자물쇠 핀만은 버립"),
        ("action.build", "back.*face up", "뒷면.*앞면"),
        ("dusk.food", "after water", "물 다음"),
        ("evening.no-guard", "333 in the story book", "스크립트 북의 333"),
        ("scavenge.deck", "face up on the discard", "버린 카드 칸에 앞면"),
        ("scavenge.carry", "bottom right", "오른쪽 아래"),
        ("dawn.medicine", "may put", "놓을 수 있"),
        ("dawn.alcohol", "may discard", "버리고.*수 있"),
        ("dawn.fate", "death marks; we take", "죽음 마크.*봅니다"),
        ("dawn.grief", "abandoned", "버려진"),
        ("combat.enemies", "first.*combat chart.*right", "전투 차트의 첫째 칸.*오른쪽"),
        ("combat.flee", "you may flee", "도망갈 수 있"),
    ],
)
def test_a_rule_carries_its_detail(rule, en, ko):
    assert_says(GAME.rules[rule].text, en, ko)


@pytest.mark.parametrize(("rule", "heading"), [("dawn.grief", "우리 안에 있는 죽음"), ("combat.remorse", "적의 죽음")])
def test_a_korean_title_has_the_name_that_players_know(rule, heading):
    assert heading in GAME.rules[rule].title("ko")


def test_a_rule_credited_to_the_summary_keeps_its_assumptions_out_of_its_text():
    assert not [rule.id for rule in GAME.rules if rule.standing == "summary" and "assume" in rule.text("en")]
    assert not re.search("thug|불량배", " ".join(map(GAME.rules["combat.remorse"].text, ("en", "ko"))))


@pytest.mark.parametrize(
    "rule", ["dusk.early", "scavenge.dropped-out", "combat.intruders", "combat.special-faces", "combat.no-retreat"]
)
def test_an_assumed_rule_says_so_and_is_asked_about_as_the_tutors_own(rule):
    assert GAME.rules[rule].standing == "assumed"
    assert_says(GAME.rules[rule].text, "We (assume|take)", "봅니다")
    assert_says([each.ask for each in written_questions(GAME) if each.rule.endswith(rule)], "this tutor", "이 튜터")


@pytest.mark.parametrize(
    ("name", "state", "actions", "en", "ko"),
    [
        ("first-day", {"round": 2, "group.nela.fatigue": 2}, ["idle who=nela"], "first rounds", "앞 라운드"),
        ("first-day", {"group!": {"dara": {}}}, ["poke who=dara take=wood", "resolve"], "all wood", "한 가지만"),
        ("first-day", {"storage.jewellery": 4, "group!": {"dara": {}}},
         ["place who=dara at=g5", "resolve / suitcase"], "had again", "다시 얻을"),
        ("first-morning", {"day": 5, "chapter": "chapter-1"}, ["draw-event"], "next chapter card", "다음 챕터"),
        ("first-morning", {"day": 11}, ["draw-event / ceasefire"], "three ending", "엔딩 카드"),
        ("exploring", {}, ["head-home"], "stop exploring", "도중에 끝낼"),
        ("raid", {}, ["draw-raid / looters", "defend / miss", "keep"], "dearest", "비싼"),
        ("raid", {}, ["draw-raid / looters", "serve who=dara item=raw-food"], "counts as a fight", "전투로"),
        ("raid", {"boarded": ["u6"]},
         ["draw-raid / looters", "defend / miss", "keep", "block what=wound"], "not used up", "없어지지"),
        ("raid", {"storage": {"pistol": 1, "ammo": 1}},
         ["arm who=dara weapon=pistol", "draw-raid / looters", "defend / 2", "reroll die=1 / 3"], "no ammo", "탄약"),
        ("dawn", {"storage.bandages": 1},
         ["come-home", *["serve who=dara item=bandages"] * 2], "at most one", "하나씩만"),
        ("dawn", {"stage": "narrative"}, ["draw-stories"], "when it applies", "적용 시점"),
        ("first-day", {"stage": "closing", "mourning": True}, ["end-dawn / 10"], "one check", "한 번"),
        ("first-day", {"stage": "closing", "mourning": True}, ["end-dawn / 10"], "grief itself", "다시 판정하지"),
        ("first-day", {}, ["idle who=dara"], "counted afresh", "다시 셉니다"),
        ("evening", {"group!": {"dara": {"task": "guard"}}}, ["nightfall"], "lead once less", "한 번 덜"),
        ("fight", {}, ["attack / fate miss miss", "tempt-fate die=1 / fever", "reroll die=1"],
         "cannot be rerolled", "다시 굴릴 수 없"),
        ("fight", {}, ["arm who=dara weapon=knife"], "every round", "라운드"),
        ("fight", PISTOL, ["attack / 2", "reroll die=1 / 3"], "reroll uses no ammo", "재굴림에는 탄약"),
        ("fight", {"fight": {"thugs": False, "enemies.a.wounds": 2}},
         ["attack / 1 miss miss", "keep", "hit who=a / 10"], "remorse.*fight ends", "전투가 끝났을"),
        ("fight", {"group.dara.wounds": 3, "fight.enemies.a.wounds": 2},
         ["attack / 1 miss 1", "keep", "hit who=a", "hit who=dara / 10"], "roll waits", "전투가 끝난 뒤"),
    ],
)  # fmt: skip
def test_a_result_says_which_detail_is_assumed(name, state, actions, en, ko):
    attempt = last_try(at(name, state), *actions)
    assert_says(caveats(attempt.before, attempt.trace), f"We assume.*{en}", f"추정.*{ko}")


@pytest.mark.parametrize(
    ("name", "state", "actions", "en", "ko"),
    [
        ("fight", PISTOL | {"findings": {"pistol": 1}}, ["attack"], "only if there is none", "없을 때만"),
        ("fight", {"fight.enemies.a.wounds": 2}, ["attack / 1 miss miss", "keep", "hit who=a"], "assumption", "추정"),
        ("first-day", {"stage": "resolving", "fight.enemies.a.weapon": "knife"}, ["flee"], *ASSUMED),
        ("raid", {}, ["draw-raid / looters", "serve who=dara item=raw-food"], "raid", "습격"),
        ("setting-out", {}, ["go to=near", "pack item=water"], "does not include", "들지 않습니다"),
        ("first-day", {"stage": "closing"}, ["end-dawn"], "abandoned", "버려진"),
    ],
)  # fmt: skip
def test_the_engine_gives_the_right_reason(name, state, actions, en, ko):
    assert_says([step.text for step in last_try(at(name, state), *actions).trace.walk()], en, ko)


@pytest.mark.parametrize(
    ("lesson", "claim", "hedge"),
    [
        ("a-day", "last three events", PRACTICE),
        ("actions", "each mark is one action", PRACTICE),
        ("actions", "fatigue 1 has", PRACTICE),
        ("actions", "first round only", ASSUMED),
        ("clearing", "opens next round", ("implies", "추론")),
        ("building", "bring.* into the pile", PRACTICE),
        ("building", "4 jewellery", PRACTICE),
        ("haul", "eat again", ASSUMED),
        ("strong-door", "not used up", ASSUMED),
        ("firearms", "does not reroll", ASSUMED),
        ("aftermath", "but an intruder", ASSUMED),
        ("the-long-run", "ends the old one", ASSUMED),
        ("whole-day", "three marks", PRACTICE),
    ],
)
def test_a_lesson_marks_a_claim_that_no_source_makes(lesson, claim, hedge):
    for text in about(lesson, claim):
        assert_says(text, *hedge)


@pytest.mark.parametrize(
    ("lesson", "en", "ko"),
    [
        ("a-day", "journal, the game's rule booklet", "책자인 일지"),
        ("actions", "d10.*ten-sided", "10면.*D10"),
        ("building", "back.*face up", "뒷면.*앞면"),
        ("dusk", "At the meal, hunger rises", "음식 배급에서 배고픔"),
        ("evening", "333.*story book", "스크립트 북의 333"),
        ("night-out", "Discard each card face up", "앞면으로 버리"),
        ("fight", "combat chart.*right", "전투 차트.*오른쪽"),
        ("firearms", "unarmed only if", "없을 때만 비무장"),
        ("aftermath", "abandoned", "버려진"),
    ],
)
def test_a_lesson_carries_its_detail(lesson, en, ko):
    assert_says(texts_of(lesson), en, ko)


def test_nothing_claims_to_know_what_tables_do_or_how_a_campaign_goes():
    texts = [text for lesson in lessons_of(GAME) for text in texts_of(lesson.id.removeprefix("twom/"))]
    texts += [ruling.why for ruling in GAME.rules.rulings.values()]
    claims = {
        "en": "(some|many) tables|gets forgotten|most of your|makes nothing by itself",
        "ko": "모임|가장 자주|물은 대부분",
    }
    assert not [text(lang) for text in texts for lang in claims if re.search(claims[lang], text(lang), re.I)]


def test_the_same_round_reading_is_marked_as_an_inference():
    assert_says(GAME.rules.ruling("same-round").reading("no").backing, "implied.*not stated", "추론")


def test_the_quiz_does_not_deny_that_thirst_raises_hunger():
    assert levels(play(at("dusk"), "end-water / 1 9 9"), "hunger")["dara"] == 2 + 1
    assert_says(say("slip.hunger-rises-anyway"), "At the meal", "음식 배급에서")


def test_the_quiz_does_not_say_that_every_tool_comes_back():
    question = next(each for each in written_questions(GAME) if each.rule.endswith("action.shelter-card"))
    assert_says(question.wrong[0].mistake, "shovel", "삽")


def test_moonshine_leaves_the_one_action_that_the_dawn_lesson_says():
    assert play(at("dawn"), "come-home", "serve who=nela item=moonshine").fact("actions", "nela")[0] == 3 - 2
    assert_says(texts_of("dawn"), "just one action", "한 번밖에")


def test_the_evening_lesson_ends_on_the_fatigue_and_not_on_a_practice_mark():
    stage = find_lesson("twom/evening").stages[-1]
    assert set(levels(stage.end, "fatigue").values()) == {1}
    assert_says(stage.step.done, "1 fatigue", "피로 1")


def test_the_turn_companion_passes_the_journal_in_each_of_the_seven_phases_and_no_other():
    passing = [phase for phase in TABLE.phases if "journal" in phase.text("en") and "일지" in phase.text("ko")]
    assert passing == [phase for phase in TABLE.phases if not phase.aside] and len(passing) == 7


def test_the_list_of_pieces_says_when_to_open_the_story_book():
    assert_says([piece.note for piece in TABLE.pieces if piece.note], "number.*script", "번호.*스크립트")


@pytest.mark.parametrize(
    ("lesson", "step", "actions", "en", "ko"),
    [
        ("clearing", 2, ["place who=dara at=outside"], "same floor", "같은 층"),
        ("dusk", 1, ["serve who=dara item=water", "serve who=nela item=water"], "goes without", "못 마십"),
        ("evening", 1, ["assign who=nela to=scavenge"], "raises fatigue", "피로가 오릅"),
        ("evening", 2, ["assign who=ivo to=guard"], "raises fatigue", "피로가 오릅"),
        ("night-out", 2, ["pack item=shovel", "pack item=lockpick"], "only the shovel", "삽만"),
        ("haul", 2, ["leave item=shovel", "leave item=knife"], "second token", "두 개째"),
        ("aftermath", 1, ["attack", "reroll die=2", "reroll die=1"], "good roll", "좋은 결과"),
        ("trade", 2, ["offer item=cigarette"], "added up", "합쳐"),
        ("whole-day", 3, ["serve who=dara item=canned-food"], "Keep the can", "아껴"),
        ("whole-day", 5, ["go to=near", "set-out"], "still in storage", "아직 저장고"),
    ],
)
def test_a_legal_move_that_misses_the_task_is_told_why(lesson, step, actions, en, ko):
    runner = Runner(find_lesson(f"twom/{lesson}"), step - 1)
    assert [runner.play(action) for action in actions][-1] == "missed"
    assert_says(runner.work.reply, en, ko)
