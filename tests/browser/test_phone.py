"""The app under a finger, on a phone held either way."""

import pytest

pytest.importorskip("playwright")

from tests.browser.direct import SIZES
from tests.browser.seeing import DETECTOR, tab_screens
from tutor.engine.record import Record
from tutor.lessons.lesson import find_lesson
from tutor.screens.parts.lab_links import open_lab

PHONES = ["phone", "small", "sideways"]
# Whether a finger on its middle would touch it.
IN_REACH = """(node) => {
  const box = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
}"""
# A word in a sentence is as large as the sentence, and a box is pressed by its label.
SMALL_TARGETS = """(root) => [...root.querySelectorAll("button, select, summary, textarea, input:not([type=file])")]
  .filter((node) => node.checkVisibility() && !node.matches(":is(p, li) .link, .term"))
  .map((node) => [node, (node.closest("label") ?? node).getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
  .map(([node, box]) => `${Math.round(box.width)}×${Math.round(box.height)}: ${node.outerHTML.slice(0, 90)}`)"""


class Fingers:
    def __init__(self, tutor):
        self._send = tutor.page.context.new_cdp_session(tutor.page).send
        pane = tutor.root.locator(".pane").bounding_box()
        self._middle = pane["x"] + pane["width"] / 2, pane["y"] + pane["height"] / 2

    def stroke(self, *ways):
        """Each finger goes from one place to another, to the right of the board's middle. They rest, and lift."""
        x, y = self._middle
        for part in (0, 0.25, 0.5, 0.75, 1, 1):
            points = [{"x": x + start + (end - start) * part, "y": y, "id": at} for at, (start, end) in enumerate(ways)]
            self._send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if part else "touchStart", "touchPoints": points}
            )
        self._send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def board(tutor):
    return tutor.root.locator(".canvas").bounding_box()


def river(direct, ferry):
    tutor = direct("small", reduced_motion="reduce")
    open_lab(tutor.app, Record(ferry.position("jetty"), ()), "river")
    tutor.redraw()
    return tutor


@pytest.mark.parametrize("size", PHONES)
def test_each_step_opens_with_its_task_and_its_place_in_reach(direct, size):
    tutor, lesson = direct(size, reduced_motion="reduce"), find_lesson("ferry/rowing")
    tutor.app.open_lesson(lesson)
    tutor.redraw()
    tutor.press("next")
    tutor.press("act:roll")
    for place, to_next_task in (("landing:2", ["next", "option:3", "next", "watch", "next"]), ("landing:5", ["next"])):
        assert tutor.root.locator(".frame").get_attribute("data-shown") == "part"
        assert tutor.root.locator(".lesson .task").evaluate(IN_REACH)
        assert tutor.control(f"click:{place}").evaluate(IN_REACH)
        tutor.click(place)
        assert tutor.control("next").evaluate(IN_REACH)
        for name in to_next_task:
            tutor.press(name)
    assert tutor.has("restart")


def test_an_arrow_leads_to_an_answer_that_is_out_of_sight(direct):
    tutor = direct("phone", reduced_motion="reduce")
    tutor.open("/twom/learn/lesson/actions/2")  # three cards to choose from, and room for two
    left, right = (tutor.root.locator(f".beyond[data-side={side}]") for side in ("left", "right"))
    third, revision = tutor.root.locator(".hits > [data-do$=':nela']"), tutor.app.page.revision
    assert (left.is_visible(), right.is_visible(), third.evaluate(IN_REACH)) == (False, True, False)
    right.tap()
    assert (left.is_visible(), right.is_visible(), third.evaluate(IN_REACH)) == (True, False, True)
    assert tutor.app.page.revision == revision
    tutor.root.locator(".zoom").click()
    assert not (left.is_visible() or right.is_visible())


def test_a_figure_stays_in_sight_when_it_is_picked_and_no_cost_is_shown_twice(direct):
    tutor = direct("phone", reduced_motion="reduce")
    tutor.open("/batman/learn/lesson/movement/7")  # Robin is at the map's edge, and may go nearly anywhere
    tutor.click("figure:robin")
    assert tutor.control("click:figure:robin").evaluate(IN_REACH)
    assert tutor.control("click:figure:batman").evaluate(IN_REACH)
    assert not tutor.root.locator(".pin").count()  # this view has each area's cost on it already


def test_a_drag_pans_and_plays_nothing_and_a_tap_then_plays(direct, ferry):
    tutor = river(direct, ferry)
    before, revision = board(tutor), tutor.app.page.revision
    Fingers(tutor).stroke((60, -60))
    assert board(tutor) == pytest.approx(before | {"x": before["x"] - 120}, abs=1)
    assert tutor.app.page.revision == revision
    panned = board(tutor)["x"]
    with tutor.repainting():
        tutor.page.touchscreen.tap(*tutor._free_point(tutor.control("click:landing:2")))
    assert tutor.app.page.revision > revision and board(tutor)["x"] <= panned


def test_a_pinch_zooms_and_the_button_shows_the_whole_board(direct, ferry):
    tutor = river(direct, ferry)
    opened, pane = board(tutor), tutor.root.locator(".pane").bounding_box()
    Fingers(tutor).stroke((-40, -60), (40, 60))
    assert board(tutor)["width"] == pytest.approx(opened["width"] * 1.5, rel=0.02)
    assert tutor.page.evaluate("visualViewport.scale") == 1
    tutor.root.locator(".zoom").click()
    assert (board(tutor)["x"], board(tutor)["width"]) == pytest.approx((pane["x"], pane["width"]), abs=1)
    tutor.root.locator(".zoom").click()
    assert board(tutor) == pytest.approx(opened, abs=1)


def test_a_tap_between_crowded_pieces_plays_nothing_and_makes_them_as_wide_as_a_finger(direct):
    tutor = direct("small", reduced_motion="reduce")
    tutor.open("/perseverance/learn/lesson/first-turn/6")
    tutor.root.locator(".zoom").click()
    tutor.skip_replay()
    die = tutor.control("click:die:red-gather")  # in the middle of the pool
    one = die.bounding_box()
    assert one["width"] < 30
    revision = tutor.app.page.revision
    tutor.page.touchscreen.tap(one["x"] + one["width"], one["y"] + one["height"] / 2)
    tutor.page.wait_for_function("(die) => die.getBoundingClientRect().width > 43", arg=die.element_handle())
    assert tutor.app.page.revision == revision
    with tutor.repainting():
        tutor.page.touchscreen.tap(*tutor._free_point(die))
    assert tutor.app.screen.board.picks == ("die:red-gather",)
    assert die.bounding_box()["width"] == pytest.approx(one["width"], abs=1)


def test_turning_a_tablet_into_a_phone_moves_the_tabs_to_the_foot(direct):
    tutor = direct()
    for size in PHONES:
        width, height = SIZES[size]
        tutor.page.set_viewport_size({"width": width, "height": height})
        tutor.root.locator(".bar .tab-ask").wait_for()
        for tab in tutor.root.locator(".bar nav button").all():
            box = tab.bounding_box()
            assert box["y"] + box["height"] == pytest.approx(height, abs=3) and tab.evaluate(IN_REACH)
    tutor.page.set_viewport_size({"width": 1366, "height": 768})
    tutor.root.locator(".bar .tab-ask").wait_for(state="detached")


@pytest.mark.parametrize("size", ["small", "sideways"])
def test_every_tab_and_pad_can_be_read_and_pressed(direct, size):
    tutor, faults = direct(size, reduced_motion="reduce"), {}
    tutor.page.add_script_tag(path=DETECTOR)

    def screens():
        for game in ("glenmore", "perseverance"):
            tutor.app.open_game(game)
            yield from (place for place in tab_screens(tutor.app) if "/topic/" not in place)
        for address, *presses in [
            ("/glenmore/table/pad/pad", "dial:page:final"),
            ("/glenmore/table/new",),
            ("/glenmore/table/new", "play", "way:next", "dial:landmarks-1-red=7"),
            ("/perseverance/table/new", "play", "way:attack", "way:military", "dial:trap-0:blue"),
            ("/perseverance/table", "tab:more"),
            ("/ferry/map/rule/row.current",),
            ("/ferry/review", "refresher"),
            ("/ferry/learn/glossary",),
            ("/ferry/learn/lesson/rowing/3", "option:3"),
            ("/ferry/lab", "lab:position=jetty", "click:landing:5"),
            ("/ferry/lab/ruling/spare-oars",),
            ("/ferry/teach", "present", "next"),
            ("/ferry/learn", "ask=rapids"),
        ]:
            tutor.open(address)
            for press in presses:
                tutor.app.press(*press.split("="))
            yield " ".join([address, *presses])

    for place in screens():
        tutor.redraw()
        found = tutor.root.evaluate("(root, width) => faultsIn(root, width, false)", SIZES[size][0])
        for fault in found + tutor.root.evaluate(SMALL_TARGETS):
            faults.setdefault(fault, place)
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())


def test_the_board_keeps_still_between_the_two_taps_of_a_move(direct):
    tutor = direct("phone", reduced_motion="reduce")
    tutor.open("/perseverance/learn/lesson/first-turn/6")
    before, die = board(tutor), tutor.root.locator(".hits > [data-do^='click:die:']").first
    with tutor.repainting():
        tutor.page.touchscreen.tap(*tutor._free_point(die))
    assert board(tutor) == before


def test_an_arrow_leads_to_what_lies_below_a_low_board(direct):
    tutor = direct("small", reduced_motion="reduce")
    tutor.open("/perseverance/learn/lesson/building/4")  # a column at the top is built on from the options at the foot
    wall = tutor.app.screen.board.solution[0]
    option = tutor.control(f"click:{wall.action.actor(wall.before.state)}")
    assert not option.evaluate(IN_REACH)
    tutor.root.locator(".beyond[data-side=bottom]").tap()
    assert option.evaluate(IN_REACH)
