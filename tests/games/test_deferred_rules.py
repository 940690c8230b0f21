"""Whatever a teach leaves out, the companion has a moment for it."""

from dataclasses import replace

import pytest

from tests.games.test_companions import words_of
from tests.games.twom.test_companion import rare_moments, wander
from tutor.base.text import plain
from tutor.engine import Focus, Party
from tutor.engine.position import Position
from tutor.games import load, shipped_ids
from tutor.uses.night import night_of
from tutor.uses.syllabus import seat, syllabus_of
from tutor.uses.table.in_play import InPlay
from tutor.uses.table.moments import due_on, left_after_set_up, possible_on
from tutor.uses.table.played import begin, played_named
from tutor.uses.teach.plan import make_plan

# Enough to lead off the plainest path: a soldier who falls, a breach and a tie.
ENTRIES = {"first": "heroes", "defender-0": "blue", "settled-military-blue": "1", "settled-military-red": "1"}


def pages_of(syllabus):
    game, seating = syllabus.game, syllabus.seating
    if game.id == "twom":  # its pages wait for dice
        yield from (page for seed in range(12) for page in wander(seed, 60))
        yield from (page for _, page in rare_moments())
        return
    party = Party(tuple(map(plain, "ABCD"[: seating.players])), seating.options, (), tuple(syllabus.phases))
    companion, blank = game.engine.companion, Position(game, None)
    waiting, seen = [companion.start(party, blank.referee())], set()
    while waiting:
        ref = blank.referee()
        page = companion.page(waiting.pop(), party, ref, Focus(settings=ENTRIES))
        if (key := (page.place, page.title, page.lead)) not in seen:
            seen.add(key)
            waiting += [way.memory for way in page.ways if way.kind != "back"]
            yield replace(page, display=replace(page.display, steps=(*ref.told(), *page.display.steps)))


@pytest.mark.parametrize(("name", "players"), [*((name, 3) for name in shipped_ids()), ("glenmore", 2)])
def test_no_rule_that_can_be_deferred_lacks_a_moment(name, players):
    game = load(name)
    options = [option.id for option in game.about.options] * (players > 2)
    syllabus = syllabus_of(game, seat(game, players, options))
    # The others are told before the first turn, which the next test shows.
    later = [rule for rule in left_after_set_up(syllabus, syllabus.rules.values()) if rule.id not in syllabus.core]
    raised = set()
    for page in pages_of(syllabus):
        assert all(words("ko") for words in words_of(page) if words)
        raised |= {rule.id for rule in (*due_on(page, later), *possible_on(page, later))}
    assert later and [rule.id for rule in later if rule.id not in raised] == []


@pytest.mark.usefixtures("app")
@pytest.mark.parametrize("name", shipped_ids())
def test_what_was_needed_from_the_start_is_raised_on_the_first_page(name):
    game = load(name)
    plan = make_plan(game, minutes=5)
    kept = begin(game, night_of(game))
    InPlay(game, kept, played_named(game, kept)).start(plan.deferred)
    table = InPlay(game, kept, played_named(game, kept))
    ticked = {step.rule for _, steps in table.syllabus.checklist for step in steps}
    assert plan.missing_core and set(plan.missing_core) <= {*table.due, *ticked}
