def test_a_learner_closes_the_page_comes_back_resumes_and_reviews(visit, hands):
    first = visit(hands)
    first.press("game:ferry")
    for name in ("start", "next", "act:roll"):
        first.press(name)
    first.click("landing:2")
    first.press("next")
    first.close()

    second = visit(hands, **({"width": 820, "height": 1180} if hands == "touch" else {}))
    assert "step 3 of 5" in second.text(".lesson")
    for name in ("option:3", "next", "watch", "next"):
        second.press(name)
    second.click("landing:5")
    second.press("next")
    assert "You solved 3 of its 3 tasks" in second.text(".lesson")

    second.tab("map")
    second.click("rule:ferry.row.current")
    assert "Leaving a current costs" in second.text(".column") and "✓ Learnt" in second.text(".column")
    assert second.root.locator(".column .scrolls").evaluate("(pane) => pane.scrollHeight <= pane.clientHeight + 1")

    second.tab("review")
    second.press("refresher")
    assert "question 1 of 5" in second.text(".lesson")
    second.key("a") if hands == "keyboard" else second.press("option:0")
    assert second.root.locator(".option.good").count() == 1
    second.key("Enter") if hands == "keyboard" else second.press("next")
    missed = "question 2 of 6" in second.text(".lesson")
    second.press("stop")
    assert f"You got {0 if missed else 1} of 1 right." in second.text()
    second.press("done")
    assert ("missed" in second.text(".memories")) == missed


def test_a_typed_name_makes_a_learner_on_enter_and_not_on_leaving_it(visit):
    page = visit(served=False)
    page.press("learner")
    page.set("learner-new", "Mi")
    assert not page.has("learner:Mi")
    page.control("learner-new").fill("Mina")
    page.control("learner-new").press("Enter")
    page.root.get_by_text("Learner: Mina").wait_for()
    page.press("learner")
    assert page.has("learner:Mina") and not page.has("learner:Mi")
