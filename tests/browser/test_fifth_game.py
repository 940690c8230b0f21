from tutor.lessons.lesson import find_lesson


def test_a_game_from_another_package_plays_in_the_app_by_touch_and_by_keyboard(visit):
    tutor = visit("touch", served=True, width=820, height=1180)
    tutor.press("game:ferry")
    tutor.press("lesson:ferry/rowing")
    tutor.key("Enter")
    tutor.press("act:roll")
    tutor.click("landing:2")
    assert "Entering a current is free." in tutor.text(".lesson")
    tutor.press("again")
    tutor.press("act:roll")
    tutor.control("click:landing:2").focus()
    tutor.key("Enter")
    assert "Entering a current is free." in tutor.text(".lesson")
    tutor.press("again")
    tutor.press("back")
    assert tutor.play_lesson(find_lesson("ferry/rowing")) == 2
