"""An evening in real Chromium, and the handouts as it prints them."""

import re

import pytest

import tutor
from tests.browser.direct import Direct
from tutor.games import shipped_ids
from tutor.uses.night import night_of
from tutor.uses.syllabus import seat
from tutor.uses.teach.cards import roles_of
from tutor.uses.teach.handout import full_handout, make_handout
from tutor.uses.teach.plan import make_plan

SMALLEST_POINTS = """() => Math.min(...[...document.querySelectorAll("body *")].filter((each) => each.textContent)
  .map((each) => parseFloat(getComputedStyle(each).fontSize) * 0.75))"""


@pytest.mark.parametrize("hands", ["mouse", "keyboard"])
def test_plan_present_by_keyboard_and_quiz(visit, hands):
    app = visit(hands, width=1920, height=1080)
    app.pick_game("Glen More II: Chronicles")
    app.tab("teach")
    app.press("option:boat")
    app.set("minutes", "5")
    assert "do not fit in 5 minutes" in app.text(".concern")
    app.set("minutes", "15")

    app.press("present")
    first = app.text("h1")
    for key in ("PageDown", "ArrowRight", "Space"):  # a page, its picture, and a page
        assert app.root.locator("h1").evaluate("(line) => parseFloat(getComputedStyle(line).fontSize)") >= 48
        assert app.root.locator(".scene [data-key]").count()
        app.key(key)
    assert app.text(".place") == "The shape of a turn"
    app.key("Home")
    assert app.text("h1") == first
    app.key("End")
    assert app.text("h1") == "Remember these."
    app.key("ArrowLeft")
    place = app.text(".stage")
    app.key("l")
    app.press("way-back")
    app.key("a")
    app.key("Escape")
    assert app.text(".stage") == place
    app.key("ArrowRight")

    app.key("PageDown")
    app.set("team:0", "<b>민아</b>")
    app.set("count", "3")
    app.press("start")
    for _ in range(3):
        for key in "abab":
            app.key(key)
        app.key("ArrowRight")
        app.key("ArrowRight")
    app.key("PageUp")
    assert "Question 3 of 3" in app.text("h2")
    app.key("PageDown")
    assert "<b>민아</b>" in app.text(".names")
    app.press("again")
    assert app.text(".presenter h1")


def test_plan_present_and_quiz_by_touch(visit):
    app = visit("touch", width=820, height=1180)
    app.switch_language()
    app.control("lesson:batman/round").scroll_into_view_if_needed()
    app.tab("teach")
    assert app.root.locator(".surface").evaluate("(pane) => pane.scrollTop") == 0
    app.set("minutes", "5")
    app.press("present")
    first = app.text("h1")
    app.press("next")
    app.press("present:lab")
    app.press("way-back")
    app.press("present:ask")
    app.press("dialog:close")
    assert app.text(".place") == "이기는 방법" and app.text("h1") != first
    app.press("present:leave")
    app.root.locator("[data-do^='section:']").last.tap()
    app.control("quiz").wait_for()
    app.press("quiz")
    app.set("team:0", "민아")
    app.set("count", "3")
    app.press("start")
    for _ in range(3):
        for name in ("option:0", "option:1", "option:0", "option:1", "reveal", "next"):
            app.press(name)
    assert "민아" in app.text(".names")


@pytest.mark.parametrize("name", shipped_ids())
def test_cards_fill_half_a_page_and_the_crib_one_in_legible_type_and_the_full_handout_filters(browser, name):
    game = tutor.load(name)
    page = browser.new_page(viewport={"width": 718, "height": 1000})  # A4 within its margins
    page.emulate_media(media="print")
    roles, all_options = [role.id for role in roles_of(game.about)], tuple(option.id for option in game.about.options)
    for lang in ("en", "ko"):
        for options in {(), all_options}:
            night = night_of(game).reseated(seat(game, 4, options))
            night = night.model_copy(update={"mission": "Hold the bridge until dawn. " * 7})
            page.set_content(make_handout(make_plan(game, 15, 4, options), night, lang, roles, with_crib=True))
            assert page.evaluate(SMALLEST_POINTS) >= 7.99
            heights = [card.bounding_box()["height"] * 25.4 / 96 for card in page.locator(".role-card").all()]
            assert max(heights) < 127, (lang, options)
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2, (lang, options, paper)
    page.set_content(full_handout(make_plan(game), "ko"))
    rule = list(game.rules)[-1]
    page.fill("input", rule.text("ko").replace("**", ""))
    assert page.locator("li:visible > b:first-child").all_inner_texts()[0].startswith(rule.title("ko"))
    page.fill("input", "zzzz")
    assert (page.locator("section:visible").count(), page.locator("#nothing").is_visible()) == (0, True)
    page.close()


def test_the_teachers_window_turns_the_pages_and_a_blocked_one_is_said(direct):
    app = direct(reduced_motion="reduce")
    app.open("/ferry/teach/present/1")
    app.page.evaluate("() => { window.allowed = window.open; window.open = () => null }")
    app.key("n")
    assert "Allow pop-ups" in app.text(".toast")
    app.page.evaluate("() => { window.open = window.allowed }")
    with app.page.expect_popup() as opened:
        app.control("aside").click()
    notes = opened.value
    assert "take no questions" in notes.locator(".prompter").inner_text()
    assert notes.locator(".clock b").evaluate("(clock) => getComputedStyle(clock).fontSize") == "30px"
    with app.repainting():
        notes.locator('[data-do="notes:next"]').click()
    with app.repainting():
        notes.keyboard.press("PageDown")
    assert app.app.page.address == "/ferry/teach/present/2/after"
    assert notes.locator("h1").inner_text() == app.text("h1")
    assert not any(secret in app.root.evaluate("(root) => root.innerHTML") for secret in ("Next:", "prompter", "1:55"))
    app.press("present:leave")
    assert notes.locator(".surface").evaluate("(surface) => surface.inert")


def test_the_cards_open_in_a_tab_that_prints_and_are_saved_if_it_is_blocked(browser, app):
    teach, sent = Direct(browser, app("ferry")), []
    teach.app.on_download = lambda name, content, media: sent.append({"name": name, "content": content, "media": media})
    teach.open("/ferry/teach/cards")
    teach.press("cards:print")
    page, deliver = teach.page, "async (file) => (await import('/front/transfers.js')).download(file)"
    page.evaluate("""() => {
      const open = window.open;
      window.open = (href) => Object.assign(open(href), {
        print() { window.printed = this.document.querySelectorAll("article").length; },
      });
    }""")
    page.evaluate(deliver, sent[0])
    assert page.wait_for_function("window.printed").json_value() == len(night_of(teach.app.game).players)
    page.evaluate("() => { window.open = () => null; }")
    with page.expect_download() as download:
        page.evaluate(deliver, sent[0])
    assert download.value.suggested_filename == "ferry-cards-en.html"
    page.context.close()
