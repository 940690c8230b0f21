"""The two servers: they open a lesson, need their token, and leave nothing behind."""

import socket
import sys
import urllib.error
import urllib.request
from urllib.parse import urlsplit

import pytest

pytest.importorskip("playwright")
psutil = pytest.importorskip("psutil")

from tests.browser.harness import COMMAND, Tutor, serving  # noqa: E402
from tutor.lessons.lesson import find_lesson  # noqa: E402


def test_the_app_opens_and_plays_the_movement_lesson_by_board_clicks(browser, home, tmp_path):
    lesson = find_lesson("batman/movement")
    with serving(home, command=COMMAND, cwd=tmp_path) as server:
        page = Tutor(browser, server.address).ready()
        page.press("lesson:batman/movement")
        assert page.root.locator(".scene [data-key]").count() > 3
        assert page.page.evaluate(
            "[...document.querySelectorAll('html, .surface')].every(e => e.scrollHeight <= e.clientHeight)"
        )
        assert page.play_lesson(lesson) >= sum(stage.step.kind == "do" for stage in lesson.stages)
        assert page.faults == []
        page.close()


def test_jupyterlab_opens_the_notebooks_and_plays_the_movement_lesson(browser, home, tmp_path):
    with serving(home, "notebooks", command=COMMAND, cwd=tmp_path) as server:
        page = Tutor(browser, server.address)
        page.run_first_cells()
        page.ready().press("lesson:batman/movement")
        assert page.play_lesson(find_lesson("batman/movement")) > 0
        assert page.faults == []
        page.close()
    assert (home / "notebooks" / "01_batman.ipynb").is_file()


def status_and_body(url):
    class Stay(urllib.request.HTTPRedirectHandler):
        def redirect_request(self, *_):
            return None

    try:
        with urllib.request.build_opener(Stay, urllib.request.ProxyHandler({})).open(url, timeout=120) as response:
            return response.status, response.read()
    except urllib.error.HTTPError as error:
        return error.code, b""


@pytest.mark.parametrize("words", [(), ("notebooks",)], ids=["app", "notebooks"])
def test_a_server_takes_a_free_loopback_port_needs_its_token_and_ends_on_ctrl_c(words, home):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        with serving(home, *words, "--port", str(taken)) as server:
            address = urlsplit(server.address)
            assert address.port != taken
            assert status_and_body(server.address)[0] == 200
            assert status_and_body(server.address.partition("?")[0])[0] in (302, 403)
            assert status_and_body(server.address + "wrong")[0] in (302, 403)
            children = psutil.Process(server.pid).children(recursive=True)
            listening = [each for child in children for each in child.net_connections() if each.status == "LISTEN"]
            assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
    assert server.returncode == 0
    assert [child for child in psutil.wait_procs(children, timeout=30)[1] if child.status() != "zombie"] == []


def test_closing_the_tab_ends_its_kernel(browser, home):
    sooner = "from tutor.commands.serve import setups; setups.APP_CULL_SECONDS = 10; import tutor.__main__"
    with serving(home, command=(sys.executable, "-c", sooner)) as server:
        page = Tutor(browser, server.address).ready()
        kernel = page.kernel(server)
        page.page.goto("about:blank")
        assert psutil.wait_procs([kernel], timeout=200)[1] == []
        page.close()
