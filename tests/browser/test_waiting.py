"""What a player sees while the tutor does not answer."""

import contextlib

import pytest

pytest.importorskip("playwright")

from tests.browser.harness import Tutor, serving


@contextlib.contextmanager
def paused(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def test_a_wait_shows_a_bar_and_a_long_one_says_what_to_do(browser, home):
    with serving(home) as server:
        tutor = Tutor(browser, server.address).ready()
        with tutor.repainting(), paused(tutor.kernel(server)):
            tutor.root.locator(".bar .tab-lab").click()
            tutor.root.locator(".surface.busy").wait_for()
            tutor.root.locator(".stalled").wait_for()
            assert "reload the page" in tutor.root.locator(".stalled").get_attribute("data-words")
        assert tutor.has("lab:position") and tutor.root.locator(".stalled").is_hidden()
        tutor.close()
