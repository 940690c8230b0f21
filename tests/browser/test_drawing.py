"""What the browser adds to a figure: drawing it in parts."""

PAINTED = "(shapes) => shapes.map((shape) => Number(shape.dataset.index))"


def test_shapes_that_change_keep_their_order(direct):
    tutor = direct()
    tutor.open("/batman/map/topic/move")
    rules = tutor.root.locator(".hits > *").evaluate_all("(outlines) => outlines.map((each) => each.dataset.do)")
    for rule in rules[:3]:
        tutor.click(rule.removeprefix("click:"))
        order = tutor.root.locator(".shapelayer path").evaluate_all(PAINTED)
        assert len(order) > 3 and order == sorted(order)


def test_a_scene_is_drawn_without_waiting_for_plotly(direct):
    tutor = direct()
    tutor.open("/ferry/learn/lesson/rowing/1")
    assert not tutor.root.locator("[data-plot]").count()
    assert tutor.root.locator(".scene [data-key='pieces boat 1']").is_visible()


def test_a_patched_board_is_the_same_as_one_drawn_afresh(direct):
    tutor = direct(reduced_motion="reduce")
    same = """(scene, html) => {
      const layers = (root) => [...root.querySelectorAll("[data-layer]")].map((layer) => layer.innerHTML).join();
      const page = Object.assign(document.createElement("template"), { innerHTML: html }).content;
      return layers(scene).length > 500 && layers(scene) === layers(page.querySelector(".scene"));
    }"""
    tutor.open("/ferry/lab")
    for press in ("lab:position=jetty", "click:landing:2", "click:landing:5", "language", "click:landing:1"):
        tutor.app.press(*press.split("="))
        tutor.redraw()
        assert tutor.root.locator(".scene").evaluate(same, tutor.app.page.html), press


def test_another_tutor_asks_for_plotly_when_the_one_that_asked_is_closed(direct):
    script = """async () => {
      const { plotly, stopWaiting } = await import("/front/plots.js?afresh"), asked = [];
      const [closed, open] = ["closed", "open"].map((name) => () => asked.push(name));
      Date.now = () => 1e12;
      plotly(closed);
      plotly(open);
      asked.push("closing");
      stopWaiting(closed);
      return asked;
    }"""
    assert direct().page.evaluate(script) == ["closed", "closing", "open"]
