import gc

from tutor.widgets.tutor_widget import TutorWidget


def test_a_whole_page_is_sent_by_its_differences_and_in_full_to_a_browser_that_connects(app):
    opened = app("perseverance")
    widget, pieces = TutorWidget(opened), []
    widget.whole_page = True

    def sent(message):
        """Puts the page together as the browser does, and gives how many letters crossed."""
        before = opened.page.revision
        widget._receive(widget, message, [])
        base, *told = widget.differences
        assert base == (0 if message["type"] == "connect" else before)
        pieces[:] = [pieces[each] if isinstance(each, int) else each for each in told]
        assert "<".join(pieces) == opened.page.html
        return sum(len(each) for each in told if isinstance(each, str))

    sent({"type": "connect", "address": "/perseverance/learn/lesson/first-turn/1"})
    assert sent({"type": "event", "name": "hint"}) < len(opened.page.html) / 5
    assert sent({"type": "connect"}) > len(opened.page.html) * 0.99
    widget.close()


def test_garbage_waits_for_a_clicks_page_but_not_for_slow_work(app):
    opened, collecting = app("ferry"), []
    widget = TutorWidget(opened)
    opened.on_page = lambda _page: collecting.append(gc.isenabled())
    widget._receive(widget, {"type": "event", "name": "start"}, [])
    widget._receive(widget, {"type": "finish"}, [])
    assert collecting == [False, True] and gc.isenabled()
    widget.close()
