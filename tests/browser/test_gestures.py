"""One gesture does one thing."""

import pytest

PLACE = ".lesson .quiet"


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def slow_double_click(tutor, name):
    """The second click comes after the first has been answered, and lands on whatever is there by then."""
    mouse = tutor.page.mouse
    mouse.move(*middle(tutor.control(name)))
    with tutor.repainting():
        mouse.down(), mouse.up()
    mouse.down(click_count=2), mouse.up(click_count=2)


def settled(tutor):
    """Events are answered in order, so once these two are, all before them have been."""
    tutor.switch_language(), tutor.switch_language()


def korean_key(tutor, key, code):
    session = tutor.page.context.new_cdp_session(tutor.page)
    with tutor.repainting():
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


def test_a_double_click_is_one_press_except_on_a_stepper(visit):
    tutor = visit()
    tutor.press("lesson:batman/movement")
    for double_click, step in ((slow_double_click, 2), (lambda tutor, name: tutor.control(name).dblclick(), 3)):
        double_click(tutor, "next" if tutor.has("next") else "skip")
        settled(tutor)
        assert f"step {step} of" in tutor.text(PLACE).lower()

    tutor.press("lessons")
    tutor.press("game:perseverance")
    tutor.tab("table")
    tutor.press("form:assembly")
    stepper = tutor.root.locator(".stepper:has(button:last-child:enabled)").last
    field, before = stepper.locator("input"), int(stepper.locator("input").input_value())
    stepper.locator("button").last.dblclick(delay=150)
    settled(tutor)
    assert int(field.input_value()) == before + 2

    for refused in ("150", "abc"):
        with tutor.repainting():
            field.fill(refused), field.press("Enter")
        assert tutor.root.locator(".toast.bad").is_visible()
        assert int(field.input_value()) == before + 2


def test_a_double_tap_is_one_press(visit):
    tutor = visit("touch")
    tutor.press("lesson:batman/movement")
    point = middle(tutor.control("next" if tutor.has("next") else "skip"))
    tutor.page.touchscreen.tap(*point), tutor.page.touchscreen.tap(*point)
    settled(tutor)
    assert "step 2 of" in tutor.text(PLACE).lower()


@pytest.fixture
def presenting(visit):
    tutor = visit(served=False)
    tutor.tab("teach")
    tutor.press("present")
    return tutor


def test_the_presenters_keys(presenting):
    tutor, keys = presenting, presenting.page.keyboard
    with tutor.repainting():
        keys.down("ArrowRight")
    for _ in range(8):
        keys.down("ArrowRight")  # held
    keys.up("ArrowRight")
    korean_key(tutor, "ㅁ", "KeyA")
    assert tutor.has("ask:question")
    tutor.key("Escape")
    assert tutor.text(".place") == "How to win"

    tutor.press("next")  # plays its picture, and leaves the focus on a button
    tutor.press("back")
    for _ in range(2):  # one plays it again, and one turns the page
        tutor.key("Space")
    assert tutor.text(".place") == "The shape of a turn"

    tutor.key("l")
    tutor.key("Enter")
    assert tutor.text(".place") == "The shape of a turn"


def test_letters_answer_after_the_language_button(visit):
    tutor = visit(served=False)
    tutor.press("placement")
    tutor.switch_language()
    korean_key(tutor, "ㅁ", "KeyA")
    assert tutor.has("next")


def test_a_picture_that_cannot_be_drawn_says_so(visit):
    tutor = visit(served=False)
    tutor.page.evaluate('() => { window.parse = JSON.parse; JSON.parse = (t) => /xaxis":/.test(t) ? null : parse(t) }')
    tutor.tab("map")
    assert tutor.root.locator(".trouble.undrawn").is_visible()
    tutor.faults.clear()
