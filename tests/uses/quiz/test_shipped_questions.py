"""Every shipped rule can be asked about, and every question can be read."""

import pytest

import tutor
from tests.drawing.crowding import crowding
from tests.games.contract import assert_displays
from tutor.games import shipped_ids
from tutor.lessons.advice import SOURCE_TALK
from tutor.uses.quiz import bank_of

each_game = pytest.mark.parametrize("name", shipped_ids())


@each_game
def test_twenty_rules_have_generators_and_the_rest_written_questions(name):
    bank = bank_of(tutor.load(name))
    assert len(bank.generated) >= 20
    assert [rule.id for rule in bank.game.rules if rule.id not in bank.generated | bank.written] == []


@each_game
def test_generated_questions_are_drawn_explained_and_shareable(name):
    bank, faults = bank_of(tutor.load(name)), set()
    for rule in bank.generated:
        for question in (bank.question(rule, seed) for seed in range(2)):
            assert question.steps and question.display.scene, rule
            assert_displays(question.display)
            assert tutor.from_code(question.record.code).game is bank.game
            for lang in ("en", "ko"):
                assert len({option.text(lang) for option in question.options}) == len(question.options) > 1, rule
                faults |= {f"{rule}: {fault}" for fault in crowding(question.display.scene, lang)}
            faults |= {f"{rule}: no {mark} to ring" for mark in set(question.marks) - question.display.scene.ids()}
            faults |= {f"{rule}: impossible: {step.text}" for step in question.position.violations()}
    assert not faults


@each_game
def test_nobody_is_asked_to_recall_an_assumed_rule(name):
    bank = bank_of(tutor.load(name))
    for rule in (rule for rule in bank.game.rules if rule.standing == "assumed"):
        assert rule.text("ko") in bank.question(rule.id, 0).text("ko"), rule.id


@each_game
def test_no_question_speaks_of_the_sources(name):
    bank, talk = bank_of(tutor.load(name)), set()
    for rule in bank.game.rules:
        question = bank.question(rule.id, 0)
        texts = [question.text, *(text for each in question.options for text in (each.text, each.mistake) if text)]
        talk |= {text(lang) for text in texts for lang in ("en", "ko") if SOURCE_TALK.search(text(lang))}
    assert not talk
