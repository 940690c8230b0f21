def test_a_term_opens_over_the_answers_and_closes_back_to_them(visit, ferry):
    tutor = visit(served=False)
    tutor.pick_game(ferry.title("en"))
    tutor.ask("rolling for oars")
    tutor.press("ask:rule:ferry.turn.roll")
    tutor.root.locator(".dialog summary").first.click()
    for close in (lambda: tutor.key("Escape"), lambda: tutor.key("Enter")):
        tutor.press("term:card:ferry.turn.roll:oar")
        assert "What you pay to row." in tutor.text(".term-card")
        close()
        assert not tutor.has("term:close")
        assert tutor.root.locator(".dialog details[open]").count() == 1
    tutor.key("Escape")
    tutor.press("glossary")
    tutor.control("glossary:filter").fill("나루")
    tutor.key("Enter")
    assert tutor.root.locator(".word").count() == 1
