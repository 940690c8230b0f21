"""Simulated learners in review and in the placement check."""

from datetime import UTC, datetime

import fsrs
import networkx as nx
import pytest

import tutor
from tests.learning.made_up import DAY, made_up, progress_in, short
from tutor.games import shipped_ids
from tutor.learning.path import what_next
from tutor.learning.progress import Scope, in_order
from tutor.learning.review import due, leads, memory_of, most_likely_forgotten
from tutor.learning.sittings import Placement, Review


def sit(sitting, knows):
    while question := sitting.question:
        sitting.answer(question.answer if knows(question.rule) else (question.answer + 1) % len(question.options))
    return short(result.question.rule for result in sitting.results)


def test_the_schedule_is_that_of_fsrs(ferry):
    progress = progress_in(ferry)
    clock, card = progress.learner.clock, fsrs.Card(card_id=1)
    scheduler = fsrs.Scheduler(learning_steps=(), enable_fuzzing=False)
    gaps = []
    for _ in range(4):
        progress.record({"turn.roll": "good"})
        card, _ = scheduler.review_card(card, fsrs.Rating.Good, datetime.fromtimestamp(clock.now, UTC))
        gaps.append(card.due.timestamp() - clock.now)
        clock.now = card.due.timestamp() - 1
        assert due(progress) == []
        clock.now += 1
        assert due(progress) == ["ferry.turn.roll"]
    assert gaps == sorted(set(gaps))
    progress.record({"turn.roll": "again"})
    assert memory_of(progress, "ferry.turn.roll").due == clock.now + 600


def test_the_refresher_starts_with_what_is_most_likely_forgotten(ferry):
    progress = progress_in(ferry)
    progress.record({"turn.roll": "good", "row.upstream": "good", "row.cost": "hard"})
    progress.learner.clock.now += 20 * DAY
    progress.record({"turn.roll": "good", "end.arrive": "again"})
    progress.learner.clock.now += 2 * DAY
    assert short(most_likely_forgotten(progress)) == ["end.arrive", "row.cost", "row.upstream", "turn.roll"]


def test_what_is_left_out_is_not_reviewed(home):
    game = made_up(home, {"a": "", "x": "a"}, (), {"x": {"option": "extra"}}, options=[{"id": "extra", "title": "X"}])
    progress = progress_in(game)
    progress.record({"a": "good", "x": "good"}, {"scope": Scope(without=("extra",))})
    progress.learner.clock.now += 30 * DAY
    assert due(progress) == ["toy.a"]


def test_one_slip_is_asked_again_and_blames_nothing(home):
    progress = progress_in(made_up(home, dict.fromkeys("abcd", "")))
    answers = iter([False, True, True, True, True])
    assert sit(Review(progress, "abcd"), lambda _rule: next(answers)) == list("abcad")
    assert leads(progress) == []


def test_repeated_misses_go_to_the_weakest_prerequisite_first(home):
    progress = progress_in(made_up(home, {"a": "", "b": "", "c": "ab"}))
    progress.record({"a": "good", "b": "hard"})
    assert sit(Review(progress, "c"), lambda rule: rule != "toy.c") == list("ccba")
    assert [(lead.rule, lead.sure) for lead in leads(progress)] == [("toy.c", True)]


def test_a_lead_left_from_an_earlier_day_can_be_followed(home):
    progress = progress_in(made_up(home, {"a": "", "b": "a", "c": "b"}))
    for _ in range(2):
        progress.record({"c": "again"})
    review = Review(progress, []).follow(leads(progress)[0])
    assert sit(review, lambda rule: rule == "toy.a") == list("bab")
    assert {(lead.rule, lead.sure) for lead in review.leads} == {("toy.b", True)}


@pytest.mark.parametrize("name", shipped_ids())
def test_a_learner_with_one_misconception_is_led_to_that_rule(name):
    """They miss every question on the planted rule and on all that builds on it, and start far from it."""
    game = tutor.load(name)
    graph = game.rules.graph
    for planted in [rule for rule in graph if graph.out_degree(rule)][::7]:
        spoilt = {planted, *nx.descendants(graph, planted)}
        progress = progress_in(game)
        progress.record(dict.fromkeys(graph, "good"))
        progress.learner.clock.now += 10 * DAY
        sit(Review(progress, in_order(game, spoilt)[-1:], seed=1), lambda rule, spoilt=spoilt: rule not in spoilt)
        for _ in range(2):
            if not (lead := leads(progress)[0]).sure:
                sit(Review(progress, []).follow(lead), lambda rule, spoilt=spoilt: rule not in spoilt)
        advice = what_next(progress)
        assert (advice.kind, advice.course.route.goal) == ("trouble", planted)


def test_placement_finds_the_end_of_a_long_chain_in_few_questions(home):
    requires = {f"r{number}": [f"r{number - 1}"] * bool(number) for number in range(40)}
    progress = progress_in(made_up(home, requires))
    known = {f"toy.r{number}" for number in range(27)}
    assert len(sit(Placement(progress), known.__contains__)) < 10
    assert progress.learnt == known


@pytest.mark.parametrize("name", shipped_ids())
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_placement_skips_what_a_returning_player_knows_and_nothing_else(name, share):
    progress = progress_in(game := tutor.load(name))
    known = set(in_order(game, game.rules.graph)[: int(share * len(game.rules))])
    placement = Placement(progress, seed=0)
    assert len(sit(placement, known.__contains__)) <= 10
    assert progress.learnt <= known
    assert len(progress.learnt) >= {0: 0, 0.5: 5, 1: 30}[share]
    while placement.undecided:
        placement.go_on()
        sit(placement, known.__contains__)
    assert progress.learnt == known
    assert set(progress.history) == progress.learnt, "a rule never learnt should not come up in review"
