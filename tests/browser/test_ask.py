def test_asking_from_the_top_bar(visit, ferry):
    tutor = visit(served=False)
    tutor.pick_game(ferry.title("en"))
    for _ in range(2):
        tutor.ask("급류에서는 얼마나 더 내요?")
        assert "Leaving a current costs its strength" in tutor.text(".answer")
        assert tutor.root.locator(".bar .ask").input_value() == ""
        tutor.key("Escape")
        assert not tutor.has("ask:question")
    tutor.ask("pizza")
    assert "has no answer" in tutor.text(".dialog")
    tutor.set("ask:question", "rapids")
    tutor.press("demonstrate:ferry.row.current")
    assert tutor.root.locator(".before-after .scene [data-key^='pieces boat']").count() == 2
    tutor.press("demonstration:lab")
    assert tutor.root.locator(".bar .tab-lab.on").count() == 1
    assert "Currents" in tutor.text()
