"""Share, Export and Import under a double click and the Back button."""

from tutor.uses.links import tell_site


def twice(tutor, control):
    with tutor.repainting():
        control.dblclick()


def back(tutor):
    with tutor.repainting():
        tutor.page.evaluate("history.back()")


def test_a_double_click_leaves_share_open_and_back_closes_it(direct):
    tell_site("https://club.example/tutor/")
    tutor = direct()
    tutor.go("/ferry/learn")
    tutor.press("lesson:ferry/rowing")
    twice(tutor, tutor.root.locator(".bar .share"))
    assert tutor.root.locator(".link-card textarea").input_value().endswith("/tutor/#/ferry/learn/lesson/rowing")
    back(tutor)
    assert "/lesson/rowing" in tutor.page.url and not tutor.root.locator(".dialog").count()
    back(tutor)
    assert tutor.has("lesson:ferry/rowing")


def test_a_dialog_that_was_closed_or_left_costs_no_press_of_back(direct):
    tutor = direct()
    tutor.go("/ferry/learn")
    tutor.press("lesson:ferry/rowing")
    for _ in range(2):
        with tutor.repainting():
            tutor.root.locator(".bar .share").click()
        tutor.press("dialog:close")
    back(tutor)
    assert tutor.has("lesson:ferry/rowing")
    for name in ("data", "dialog:close", "lesson:ferry/rowing"):
        tutor.press(name)
    back(tutor)
    assert tutor.has("lesson:ferry/rowing") and not tutor.page.evaluate("history.state")


def test_a_link_is_copied_on_plain_http_too(direct):
    tell_site("http://club.example/")
    tutor = direct(permissions=["clipboard-read"])
    tutor.go("/ferry/learn/lesson/rowing")
    tutor.page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")
    with tutor.repainting():
        tutor.root.locator(".bar .share").click()
    tutor.press("link:copy")
    assert tutor.page.evaluate("board.readText()") == "http://club.example/#/ferry/learn/lesson/rowing"


def test_a_double_click_exports_once_and_back_imports_nothing(direct, home, tmp_path):
    tutor, files, house = direct(), [], home / "house-rules" / "ferry" / "club.yaml"
    house.parent.mkdir(parents=True)
    house.write_text("version: 1\ngame: ferry\nhouse: Club\n")
    tutor.app.download = lambda _name, content, _type: files.append(content)
    tutor.go("/ferry/learn")
    tutor.press("data")
    twice(tutor, tutor.control("data:export"))
    assert len(files) == 1
    (tmp_path / "all.zip").write_bytes(files[0])
    house.unlink()

    def offer():
        tutor.control("data:import").set_input_files(tmp_path / "all.zip")
        tutor.control("data:add").wait_for()

    offer()
    back(tutor)
    assert not tutor.has("data:add") and not house.exists()
    tutor.press("data")
    offer()
    twice(tutor, tutor.control("data:add"))
    assert list(house.parent.iterdir()) == [house]
