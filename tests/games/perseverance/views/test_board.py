import pytest

from tests.drawing.crowding import crowding
from tests.games.contract import seeds
from tests.games.perseverance.helpers import GAME, at, play
from tutor.drawing.lights import bounds_of
from tutor.engine import Focus
from tutor.engine.simulate import play_out
from tutor.lessons.lesson import find_lesson


def test_a_lesson_rings_the_wrong_die_and_not_the_right_ones(app):
    tutor = app("perseverance")
    for control in ("lesson:perseverance/first-turn", "click:space:supply-1", "next", "click:officer:steward", "next"):
        tutor.press(control)
    for control in ("watch", "next", "click:die:neutral-scout", "click:space:salvage-1"):
        tutor.press(control)
    assert (tutor.screen.board.alarm, set(tutor.screen.board.marks)) == (True, {"die:neutral-scout", "space:salvage-1"})


def test_no_die_has_a_red_outline_of_its_own_that_could_pass_for_a_ring():
    dice = [region for region in at("landing").display("board").scene.regions if region.id.startswith("die:")]
    assert "die:red-gather" in {die.id for die in dice}
    assert "red" not in {die.outline for die in dice}


def test_a_space_with_no_icon_is_labelled_as_taking_any_face():
    scene = at("landing").display("board").scene
    assert sum(label.text("ko") == "아무 면" for label in scene.labels) == 3


@pytest.mark.parametrize(("position", "en", "ko"), [("landing", "Board", "보드"), ("attack", "Attack", "공격")])
def test_the_patrol_view_sends_the_player_to_the_view_that_has_what_to_click(position, en, ko):
    prompt = at(position).display("patrol").prompt
    assert f"{en} view" in prompt("en") and f"{ko} 화면" in prompt("ko")


def test_the_training_options_are_drawn_in_the_summarys_order():
    scene = play(at("midday"), "place die=neutral-drill space=training-1").display("board").scene
    cards = sorted((each for each in scene.regions if each.id.startswith("option:")), key=lambda each: each.points[0])
    # The summary lists deploying fifth, and the free story sixth.
    assert [card.name("en") for card in cards[4:]] == ["Deploy a soldier", "Gain 1 story"]


@pytest.mark.parametrize("seed", seeds(1, 4))
def test_no_view_is_crowded_in_the_course_of_a_four_player_game(seed):
    for position in list(play_out(GAME.new(4), seed))[::16]:
        picks = Focus(tuple(f"die:{die}" for die in sorted(position.state.pool)[-1:]))
        for view in position.views():
            if scene := position.display(view.id, picks).scene:
                assert crowding(scene, "en") + crowding(scene, "ko") == [], (view.id, position.code)


def on(scene, name):
    """The pictograms and words on one part of a scene, from left to right."""
    left, top, right, bottom = bounds_of(scene, name, "en")
    things = [(each.at, each.name) for each in scene.icons] + [(each.at, each.text("en")) for each in scene.labels]
    return [shown for (x, y), shown in sorted(things) if left <= x <= right and top <= y <= bottom]


@pytest.mark.parametrize(
    ("die", "space", "herd", "price"),
    [
        ("neutral-scout", "fortify-3", ["raptor", "raptor"], {"−1", "story"}),
        ("red-gather", "rations-2", ["raptor", "trampler"], {"−2", "follower"}),
    ],
)
def test_a_picked_die_shows_its_price_beside_a_spaces_dinosaurs(die, space, herd, price):
    plain, priced = (at("landing").display("board", Focus(picks)).scene for picks in ((), (f"die:{die}",)))
    before, after = on(plain, f"space:{space}"), on(priced, f"space:{space}")
    assert before[-2:] == [each for each in after if each in herd] == herd
    assert set(after) - set(before) == price


def test_a_placed_die_slides_from_the_pool_to_its_space():
    attempt = at("landing").attempt("place die=neutral-gather space=rations-1")
    piece, slot = next(step.moves for step in attempt.trace.walk() if step.moves)
    scene = at("landing").display("board").scene
    assert [(each.shape, each.icon) for each in scene.pieces if each.id == piece] == [("die", "gather")]
    assert on(scene, slot) == ["gather"]


def test_all_of_a_game_but_setting_up_and_stopping_short_is_played_by_clicking():
    for position in list(play_out(GAME.new(3), 1))[1:]:
        before, action = position.last.before, position.last.action
        if action.verb not in ("set-up", "done", "leave-rewards"):
            scene = before.display(GAME.engine.follow(before.state)).scene
            assert action.target(before.state) in scene.clickable(), action


def test_single_pieces_can_be_pointed_at_only_during_an_attack_when_no_column_needs_the_click():
    before, during = (at(name).display("attack").scene.clickable() for name in ("brink", "attack"))
    assert not [name for name in before if name.startswith(("defender:", "settlement:"))]
    assert during["defender:protection-2-1"]("en") == "Blue's heavy soldier"
    assert during["settlement:protection-3"]("en") == "Red's settlement"


def test_the_assembly_shows_what_the_vote_pays():
    position = at("assembly").with_figures({"vote_payout": [9, 4]})
    assert on(position.display("assembly").scene, "votes")[-6:] == ["+", "9", "/", "4", "follower", "Most votes"]


@pytest.mark.parametrize(
    ("lesson", "step", "things"),
    [
        ("first-turn", 0, ["die:neutral-gather", "space:supply-1"]),
        ("first-turn", 3, ["die:neutral-gather", "space:salvage-1"]),
        ("drafting", 1, ["die:neutral-gather", "die:neutral-guard", "space:settle-1", "space:fortify-1"]),
        ("drafting", 3, ["die:red-gather", "space:supply-1"]),
    ],
)
def test_a_phone_is_wide_enough_for_the_die_and_the_space_that_an_early_task_needs(lesson, step, things):
    scene = find_lesson(f"perseverance/{lesson}").stages[step].start.display("board").scene
    lefts, _, rights, _ = zip(*(bounds_of(scene, name, "en") for name in things), strict=True)
    assert max(rights) - min(lefts) <= 390


def test_the_assembly_says_what_is_to_be_chosen_and_where():
    assert at("assembly").display("assembly").prompt("en") == "Click Production or Votes under Sustenance."
