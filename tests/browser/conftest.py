import contextlib
import functools
import os

import pytest


@pytest.fixture(scope="session")
def browser():
    pytest.importorskip("playwright", reason="install the test tools: python3 start.py test")
    from tests.browser.harness import chromium, chromium_path

    if not chromium_path():
        advice = "no Chromium found: install it (Debian: apt-get install chromium), or set TUTOR_CHROMIUM to its path"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, home, app):
    """Gives a function that opens the app in a new page. No page may log an error.

    A server is slow to start, and never learns which hands were used. So only the mouse has one, unless `served` says.
    """
    from tests.browser.direct import connect
    from tests.browser.hands import HANDS
    from tests.browser.harness import serving

    pages = []

    def open_page(hands="mouse", served=None, **options):
        served = hands == "mouse" if served is None else served
        pages.append(HANDS[hands](browser, server().address if served else "about:blank", **options))
        if not served:
            connect(pages[-1].page, app())
        return pages[-1].ready()

    with contextlib.ExitStack() as running:
        server = functools.cache(lambda: running.enter_context(serving(home)))
        yield open_page
        faults = [fault for page in pages for fault in page.faults]
        for page in pages:
            page.close()
    assert faults == []


@pytest.fixture
def direct(browser, app):
    """Gives a function that opens the app with no server. No page may log an error."""
    from tests.browser.direct import Direct

    pages = []

    def open_page(size="laptop", **context):
        pages.append(Direct(browser, app(lang="en"), size, **context))
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()
    assert [fault for page in pages for fault in page.faults] == []


@pytest.fixture(params=["mouse", "keyboard", "touch"])
def hands(request):
    return request.param


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
