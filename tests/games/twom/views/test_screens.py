"""What a click on the board does, and what a solved step leaves on it."""

from itertools import product

import pytest

import tutor
from tests.drawing.crowding import crowding
from tests.games.twom.helpers import at, new_game, play, refusal
from tutor.drawing.beats import film_of, pins_of
from tutor.drawing.display import click_areas
from tutor.engine.record import Record
from tutor.lessons.lesson import lessons_of
from tutor.lessons.runner import Runner
from tutor.screens.parts.board import Board
from tutor.screens.parts.lab_links import open_lab
from tutor.uses.lab.why_not import what_would_work


@pytest.fixture
def lesson(app):
    def opened(name, step):
        shown = app("twom", "en")
        shown.press(f"lesson:twom/{name}")
        for _ in range(step - 1):
            shown.press("skip")
        return shown

    return opened


def test_a_crowded_house_can_still_be_read():
    everything = dict.fromkeys(new_game().referee().box.items, 1)
    worn = {"fatigue": 2, "wounds": 2, "misery": 2, "hunger": 2, "illness": 2}
    group = dict.fromkeys(("dara", "ivo", "nela", "tomo"), worn)
    piles = {"trader": "storage!", "haul": "findings!", "raid": "storage!", "board-evening": "storage!"}
    for name, pile in piles.items():
        position = at(name, {"storage!": {}, "findings!": {}} | {pile: everything, "group": group})
        for view, lang in product(position.views(), ("en", "ko")):
            scene = position.display(view.id).scene
            assert not scene or not crowding(scene, lang), (name, view.id)


def test_every_reroll_that_the_board_invites_in_a_lesson_is_on_offer():
    invited, withheld = 0, []
    for each in lessons_of(tutor.load("twom")):
        for index, stage in enumerate(each.stages):
            runner = Runner(each, index)
            for action in stage.step.solution:
                rerolls = {move for move in runner.position.legal_actions() if move.verb == "reroll"}
                invited += len(rerolls)
                withheld += [(each.id, index + 1, str(move)) for move in rerolls - set(runner.offered())]
                runner.play(action)
    assert invited
    assert withheld == []


def test_rerolling_a_shot_that_would_have_killed_is_played_and_answered(lesson):
    shown = lesson("firearms", 1)
    shown.press("click:dice")
    shown.press("click:die:1")
    assert [attempt.action.verb for attempt in shown.screen.runner.work.outcome.attempts] == ["attack", "reroll"]
    assert "the last roll stands" in shown.page.html


@pytest.mark.parametrize(
    ("name", "step", "view"),
    [
        ("a-day", 5, "day"),
        ("actions", 4, "shelter"),
        ("clearing", 7, "shelter"),
        ("building", 1, "shelter"),
        ("building", 5, "shelter"),
        ("dusk", 3, "supplies"),
        ("evening", 4, "group"),
        ("haul", 4, "night"),
        ("the-long-run", 2, "day"),
        ("the-long-run", 7, "day"),
    ],
)
def test_a_solved_step_shows_the_view_that_its_last_words_are_about(lesson, name, step, view):
    screen = lesson(name, step).screen
    screen.show_me()
    assert screen.board.view(screen.runner.position).id == view


def test_the_hatchets_kill_stays_on_the_board(lesson):
    shown = lesson("firearms", 5)
    for control in ("click:die:2", "click:keep", "click:enemy:a"):
        shown.press(control)
    screen = shown.screen
    assert screen.runner.work.status == "solved"
    assert screen.board.view(screen.runner.position).id == "fight"
    assert not screen.runner.position.state.fight.enemies


@pytest.mark.parametrize("name", ["dusk", "first-day", "fight", "trader", "dawn"])
def test_every_cell_of_the_supplies_view_plays_or_is_refused(name):
    position, tried = at(name), []
    cells = [each for each in position.display("supplies").scene.clickable() if each.startswith("serve:")]
    for cell in cells:
        Board("supplies").click(cell, position, list(position.choices), tried.append)
    assert cells
    assert [action.target(position.state) for action in tried] == cells


def test_meds_at_dusk_are_played_if_there_are_any_and_else_refused():
    ill = {"group.nela.illness": 1}
    assert refusal(at("dusk", ill), "serve who=nela item=meds") == "dawn.medicine"
    given = play(at("dusk", ill | {"storage.meds": 1}), "serve who=nela item=meds")
    assert "meds" in given.state.group["nela"].medicine


def test_a_click_on_a_pawn_picks_the_character_and_not_the_room():
    scene = at("first-day").display("shelter").scene
    x, y = next(piece.at for piece in scene.pieces if piece.text and piece.text("ko") == "넬")
    under = [
        name
        for name, points in click_areas(scene)
        if min(p[0] for p in points) < x + 4 < max(p[0] for p in points)
        and min(p[1] for p in points) < y + 4 < max(p[1] for p in points)
    ]
    assert under == ["space:guard", "person:nela"]  # the last lies on top


def test_a_shortage_of_water_is_mended_with_a_count():
    attempt = at("dusk", {"storage.water": None}).attempt("serve who=nela item=water")
    changes = [each.words("en") for each in what_would_work(attempt) if each.kind == "edit"]
    assert changes[0].endswith("Storage · Water: 0 → 1")


def test_a_click_outside_with_three_in_the_group_goes_for_a_visitor():
    position, tried = play(at("board-first-day"), "idle who=ivo", "idle who=nela"), []
    Board("shelter").click("space:outside", position, list(position.choices), tried.append)
    assert list(map(str, tried)) == ["place who=dara at=outside"]


def test_each_ladder_is_drawn_under_both_of_its_rooms():
    position = at("board-first-day")
    scene = position.display("shelter").scene
    across = {region.id: [x for x, _ in region.points] for region in scene.regions}
    ladders = position.referee().box.board_house.ladders
    assert len(ladders) == 5
    for ends in ladders:
        x = next(line.points[0][0] for line in scene.lines if line.id == f"ladder:{ends[0]}")
        assert [end for end in ends if min(across[f"space:{end}"]) < x < max(across[f"space:{end}"])] == list(ends)


def clicked(position, view, target):
    tried = []
    assert target in position.display(view).scene.clickable()
    Board(view).click(target, position, list(position.choices), tried.append)
    return list(map(str, tried))


@pytest.mark.parametrize(
    ("name", "before", "view", "target", "action"),
    [
        ("board-first-morning", [], "day", "deck:events", "draw-event"),
        ("board-dawn", ["come-home"], "day", "deck:fate", "draw-fate"),
        ("board-dawn", ["come-home", "draw-fate / mending"], "day", "deck:narratives", "draw-stories"),
        ("board-raid", [], "raid", "raid", "draw-raid"),
        ("board-raid", ["draw-raid / looters"], "raid", "dice", "defend"),
        ("board-fight", [], "fight", "dice", "attack"),
        ("board-fight", [], "fight", "exit", "flee"),
        ("board-fight", ["attack / 1 1 1"], "fight", "keep", "keep"),
        ("board-trader", [], "trade", "deal", "deal"),
    ],
)
def test_decks_dice_and_deals_are_played_on_the_board(name, before, view, target, action):
    assert clicked(play(at(name), *before), view, target) == [action]


def test_each_night_task_is_pinned_with_what_it_does_to_that_character():
    evening = at("board-evening", {"group.nela.fatigue": 3, "group.ivo.fatigue": 1})

    def pin(who, to):
        return evening.action(f"assign who={who} to={to}").pinned_cost(evening.state, evening.referee())("en")

    assert [pin("nela", to) for to in ("g6", "floor", "guard")] == ["−3", "−2", "+1"]
    assert pin("ivo", "floor") == "−1"


def test_each_weight_is_pinned_on_its_token():
    _, trace = at("board-haul", {"findings!": {"guitar": 1, "canned-food": 3, "meds": 1}}).fact("weight")
    assert pins_of(trace.steps) == {"found:guitar": "+2", "found:canned-food": "+3"}


def test_in_a_replay_each_die_lands_as_its_owner_rolls():
    rolled = play(at("board-fight"), "attack / 1 2 1")
    film = film_of([rolled.last], lambda position: position.display("fight").scene, "en")
    landings = {
        die: beat.caption("en")
        for beat in film.beats
        for die in ("die:1", "die:2", "die:3")
        if any(die in key for key in beat.changes)
    }
    assert [landings[die].partition(" rolls")[0] for die in sorted(landings)] == ["Dara", "Ivo", "Enemy A"]


@pytest.mark.parametrize("each", lessons_of(tutor.load("twom")), ids=lambda each: each.id)
def test_every_move_of_a_lesson_is_a_click_or_a_button_in_sight(each, app):
    shown = app("twom", "en")
    shown.press(f"lesson:{each.id}")
    for stage in each.stages:
        for attempt in stage.scripted.attempts if stage.step.kind == "do" else ():
            action, state = attempt.action, attempt.before.state
            if f'"act:{action}"' in shown.page.html:
                shown.press(f"act:{action}")
                continue
            for place in filter(None, (action.actor(state), action.target(state))):
                shown.press(f"click:{place}")
            if shown.screen.board.choosing:
                shown.press(f"choose:{action}")
        assert shown.screen.runner.settled == (stage.step.kind == "do")
        shown.press("next" if shown.screen.runner.settled else "skip")


def test_a_haul_that_is_too_heavy_says_by_how_much():
    heavy = at("haul")  # it weighs 9, and the two can carry 7
    assert "weighs 9, and they can carry 7" in heavy.display("night").prompt("en")
    assert "weighs" not in play(heavy, "leave item=shovel", "leave item=knife").display("night").prompt("en")


@pytest.mark.parametrize("narrow", [False, True])
def test_what_is_due_gets_its_buttons_before_what_may_be_done_at_any_time(app, narrow):
    opened = app("twom")
    opened.narrow = narrow
    open_lab(opened, Record(at("raid", {"stage": "crime", "storage": {"water": 3, "raw-food": 3}}), ()))
    opened.repaint()
    assert all(f'data-do="act:crime-wave mix={mix}"' in opened.page.html for mix in ("raids", "residents", "both"))
    assert not (narrow and "act:serve" in opened.page.html)
