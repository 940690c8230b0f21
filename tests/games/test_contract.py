import pytest

import tutor
from tests.games.contract import assert_displays, assert_explains, assert_position, play_checked, seeds
from tutor.engine import Focus
from tutor.engine.simulate import play_out
from tutor.games import shipped_ids

GAMES = [*shipped_ids(), "ferry"]
SEATINGS = [(name, players) for name in GAMES for players in tutor.load(name).about.players]


@pytest.mark.parametrize("seed", seeds(1, 6))
@pytest.mark.parametrize(("name", "players"), SEATINGS)
def test_a_random_game_ends_and_keeps_every_promise_on_the_way(name, players, seed):
    end = play_checked(tutor.load(name).new(players), seed, closely=0.06)
    assert end.legal_actions() == []


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_same_game_again(name):
    first, second = ([position.state for position in play_out(tutor.load(name).new(), 7)] for _ in range(2))
    assert first == second


@pytest.mark.parametrize("name", GAMES)
def test_new_and_shipped_positions_keep_the_promises(name):
    game = tutor.load(name)
    for position in [game.new(), *map(game.position, game.position_files())]:
        assert_position(position)


@pytest.mark.parametrize("name", GAMES)
def test_every_reading_explains_itself_and_survives_its_code(name):
    game = tutor.load(name)
    for ruling in game.rules.rulings.values():
        for reading in ruling.readings:
            replay = game.ruling_record(ruling.id).with_readings({ruling.id: reading.id}).replay()
            for attempt in replay.attempts:
                assert_explains(attempt.trace, attempt.after, attempt.before)
            assert tutor.from_code(replay.position.code) == replay.position


@pytest.mark.parametrize("name", GAMES)
def test_every_form_takes_the_ends_of_each_dial(name):
    position = tutor.load(name).new()
    for form in position.game.engine.forms:
        for dial in position.form(form.id, Focus()).dials:
            ends = {
                "number": [dial.low, dial.high],
                "switch": ["yes", "no"],
                "choice": dict(dial.choices),
                "text": [""],
            }
            for value in ends[dial.kind]:
                assert_displays(position.form(form.id, Focus(settings={dial.key: str(value)})))
