"""From a question to a ruling, in cells."""

import pytest

import tutor


def test_an_answer_shows_the_ids_that_the_next_cell_needs():
    given = tutor.ask("glenmore", "does an overbuild tile add to my territory's size", "en")
    ruling = tutor.load("glenmore").rules.ruling(given.ids[0])
    assert ruling.id == "glenmore.ruling.overbuild-size" and f"[{ruling.id}]" in repr(given)
    for reading in ruling.readings:
        assert f"[{reading.id}]" in repr(given) and f"{reading.id}: {reading.text}" in repr(ruling)


def test_no_answer_is_said_and_has_no_ids():
    given = tutor.ask("batman", "what does the Batclaw do", "en")
    assert given.ids == [] and repr(given).startswith("The tutor does not cover")
    with pytest.raises(tutor.TutorError, match="'fr'"):
        tutor.ask("batman", "sight", "fr")


def test_a_hero_put_on_the_map_with_no_board_is_told_how_to_get_one():
    yard = tutor.load("batman").position("yard")
    with pytest.raises(tutor.TutorError, match=r"no hero board.*heroes\.robin"):
        yard.with_changes({"figures.robin": "dock"})
    joined = yard.with_changes({"figures.robin": "dock", "heroes.robin": {"reserve": 3, "fatigue": 6}})
    assert not joined.violations().steps
