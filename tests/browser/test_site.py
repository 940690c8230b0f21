"""The built site, under a sub-path, on a phone."""

import copy
import gzip
import os
import shutil
import time

import pytest

import tutor
from tests.browser.file_host import hosting
from tutor.games import shipped_ids
from tutor.lessons.lesson import find_lesson, lessons_of
from tutor.screens.tabs import TABS
from tutor.uses.backup.archive import unpack
from tutor.web.site.build import build_site
from tutor.web.site.parts import Unfetchable

PATH = "club/our tutor"
PAD = "/glenmore/table/pad/" + tutor.load("glenmore").engine.forms[0].id
HOUSE = "version: 1\ngame: batman\nhouse: Thursday club\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    try:
        build_site(root / PATH, {}, print)
    except Unfetchable as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"the site is not built: {error}")
    return root


@pytest.fixture
def host(built, tmp_path):
    with hosting(shutil.copytree(built, tmp_path / "host")) as server:
        server.site, server.folder = f"{server.address}/{PATH.replace(' ', '%20')}/", tmp_path / "host" / PATH
        yield server


@pytest.fixture
def phone(browser, host):
    """Opens the site on another phone. None may log an error or ask anything of another host."""
    from tests.browser.hands import HANDS

    phones = []

    def open_phone(address="", prepare=None, **context):
        phones.append(each := HANDS["touch"](browser, "about:blank", 390, 844, reduced_motion="reduce", **context))
        if prepare:
            prepare(each.page)
        each.page.goto(host.site + address)
        return opened(each)

    yield open_phone
    for each in phones:
        each.close()
    # With the host down, the browser's look for a new build fails.
    assert [fault for each in phones for fault in each.faults if host.up or "fetching the script" not in fault] == []


def opened(phone):
    phone.page.wait_for_selector(".surface[data-revision], #failed:not([hidden])")
    assert not phone.page.locator("#failed").count(), phone.page.inner_text("#failed")
    return phone


def another_tab(phone, address):
    from tests.browser.harness import PATIENCE

    other = copy.copy(phone)
    other.page = phone.page.context.new_page()
    other.page.goto(address, timeout=PATIENCE)
    other.page.set_default_timeout(PATIENCE)
    other.root = other.page.locator(".tutor")
    return opened(other)


def reloaded(phone):
    phone.page.wait_for_timeout(300)  # a page is drawn before it is stored
    phone.page.reload()
    return opened(phone)


def until(phone, question):
    """For a question with a promise for an answer, which `wait_for_function` does not wait for."""
    deadline = time.monotonic() + 120
    while not phone.page.evaluate(question):
        assert time.monotonic() < deadline, question
        phone.page.wait_for_timeout(200)


def kept_offline(phone):
    until(phone, "Boolean(navigator.serviceWorker.controller)")


def numbers(phone):
    """Those of the pad's first scoring."""
    fields = phone.root.locator(".lab-form input[data-set][inputmode=numeric]")
    if fields.count() < 3:
        phone.press(phone.root.locator(".dial.pages button").nth(1).get_attribute("data-do"))
    return fields


def score(phone, index, number):
    phone.set(numbers(phone).nth(index).get_attribute("data-set"), number)


def test_the_download_is_under_18_mb_and_has_every_licence(built):
    (build,) = (built / PATH).glob("build-*")
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in build.rglob("*") if file.is_file()) < 18e6
    licences = (build / "licences.txt").read_text("utf-8")
    assert all(name in licences for name in ("Mozilla Public", "Python Software", "Plotly", "NetworkX", "Lucide"))


@pytest.mark.skipif("TUTOR_INSTALLED" not in os.environ, reason="for an install: .ci/installs runs it")
def test_the_command_builds_and_serves_a_site_that_teaches(browser, home, tmp_path):
    from tests.browser.harness import COMMAND, Tutor, serving

    with serving(home, "site", "--serve", command=COMMAND, cwd=tmp_path) as server:
        page = opened(Tutor(browser, server.address + "#/batman/learn/lesson/movement", reduced_motion="reduce"))
        assert page.play_lesson(find_lesson("batman/movement")) > 0
        assert page.page.evaluate("navigator.serviceWorker.ready.then(() => caches.keys())") == []  # a look only
        assert page.faults == []
        page.close()


def test_after_one_visit_every_game_plays_with_no_network(phone, host):
    guest = phone()
    kept_offline(guest)
    host.up = False
    reloaded(guest)
    for name in shipped_ids():
        lesson = lessons_of(tutor.load(name))[0]
        guest.go(f"/{name}/learn/lesson/{lesson.id.partition('/')[2]}")
        assert guest.play_lesson(lesson)
    guest.go("/batman/learn")
    guest.tab("ask")
    guest.set("ask:question", "can I climb a wall")
    assert "limb" in guest.text(".dialog")
    guest.go(PAD)
    score(guest, 1, "3")
    guest.root.locator(".js-plotly-plot").first.wait_for(state="attached")
    assert numbers(reloaded(guest)).nth(1).input_value() == "3"
    guest.go("/twom/learn")
    assert guest.root.locator(".tile.finished").count() == 1


def test_every_tab_of_every_game_opens_in_korean(phone):
    guest = phone(locale="ko-KR")
    assert "레슨" in guest.text()
    for name in shipped_ids():
        for place in (*TABS[1:], "teach/glossary", "teach/cards", "teach/present/5", "learn/tonight", "lab/house"):
            guest.go(f"/{name}/{place}")
            assert not guest.root.locator(".toast").count(), guest.text(".toast")


def test_a_game_at_the_table_outlasts_a_reload(phone):
    guest = phone("#/glenmore/table")
    for control in ("new", "play", "way:next", "dial:landmarks-1-red:more"):
        guest.press(control)
    assert reloaded(guest).control("dial:landmarks-1-red").input_value() == "1"


def test_two_tabs_keep_each_others_work(phone, host):
    one = phone("#" + PAD)
    other = another_tab(one, f"{host.site}#{PAD}")
    for tab, index, number in ((one, 1, "3"), (other, 2, "5")):
        tab.page.bring_to_front()
        score(tab, index, number)
    for tab, name in ((one, "twom"), (other, "batman")):
        lesson = lessons_of(tutor.load(name))[0]
        tab.page.bring_to_front()
        tab.go(f"/{name}/learn/lesson/{lesson.id.partition('/')[2]}")
        tab.play_lesson(lesson)
    one.page.bring_to_front()
    reloaded(one)
    for name in ("twom", "batman"):
        one.go(f"/{name}/learn")
        assert one.root.locator(".tile.finished").count() == 1
    one.go(PAD)
    assert [numbers(one).nth(at).input_value() for at in (1, 2)] == ["3", "5"]


def test_a_new_build_waits_for_the_lesson_and_keeps_the_data(phone, host, tmp_path):
    guest = phone("#" + PAD)
    score(guest, 1, "3")
    kept_offline(guest)
    (tmp_path / "club.yaml").write_text(HOUSE)
    build_site(host.folder, {"house-rules/batman/club.yaml": tmp_path / "club.yaml"}, print)
    guest.go("/batman/learn/lesson/movement")
    until(reloaded(guest), "navigator.serviceWorker.getRegistration().then((each) => Boolean(each.waiting))")
    reloaded(guest).go("/batman/lab/house")
    assert "Thursday club" not in guest.text()
    other = another_tab(guest, f"{host.site}#/batman/learn")
    other.go("/batman/lab/house")
    assert "Thursday club" in other.text()
    other.page.close()
    # The first tab still has the parts that it has not needed yet, though the host has dropped them.
    part = "new URL('pypdf.zip', document.querySelector('link[rel=stylesheet]').href)"
    assert guest.page.evaluate(f"fetch({part}).then((response) => response.ok)")
    guest.go("/batman/learn")
    reloaded(guest).go("/batman/lab/house")
    assert "Thursday club" in guest.text()
    guest.go(PAD)
    assert numbers(guest).nth(1).input_value() == "3"
    assert len(reloaded(guest).page.evaluate("caches.keys()")) == 1


def test_a_link_and_an_export_carry_work_to_another_phone(phone, host, tmp_path):
    mine = phone("#" + PAD)
    score(mine, 1, "3")
    with mine.repainting():
        mine.root.locator(".bar .share").click()
    link = mine.root.locator(".link-card textarea").input_value()
    assert link.startswith(f"{host.site}#/glenmore/lab/code/TT1.") and mine.root.locator(".qr svg").is_visible()
    mine.go("/glenmore/learn")
    mine.press("data")
    with mine.page.expect_download() as download:
        mine.press("data:export")
    download.value.save_as(file := tmp_path / "all.zip")
    assert any(key.startswith("form:glenmore") for key in unpack(file.read_bytes()).index.preferences)

    theirs = phone(link.removeprefix(host.site))
    assert numbers(theirs).nth(1).input_value() == "3"
    assert not any("TT1" in path for path in host.asked)
    theirs.go("/glenmore/learn")
    theirs.press("data")
    with theirs.repainting():
        theirs.control("data:import").set_input_files(file)
    theirs.press("data:add")
    theirs.go(PAD)
    assert numbers(theirs).nth(1).input_value() == "3"


def test_a_full_browser_says_so_at_once_and_stores_the_work_when_there_is_room(phone, host):
    def fill(page, size=1):
        page.tools = getattr(page, "tools", None) or page.context.new_cdp_session(page)
        page.tools.send("Storage.overrideQuotaForOrigin", {"origin": host.address, "quotaSize": size})

    guest = phone("#" + PAD, fill, service_workers="block")
    assert "storage is full" in guest.text(".unstored")
    score(guest, 1, "3")
    fill(guest.page, 10**9)
    score(guest, 2, "5")
    guest.root.locator(".unstored").wait_for(state="detached")
    assert numbers(reloaded(guest)).nth(1).input_value() == "3"


def test_a_browser_that_stores_nothing_says_so_and_still_teaches(phone, host):
    refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };\n"
    (worker,) = host.folder.glob("build-*/web/site/front/worker.js")
    worker.write_text(refusal + worker.read_text("utf-8"), "utf-8")
    guest = phone("#/twom/learn")
    assert "will not store" in guest.text(".unstored")
    guest.press("start")
    guest.play_lesson(lessons_of(tutor.load("twom"))[0])


def test_the_games_show_before_python_and_a_missing_part_is_told(browser, host):
    next(host.folder.glob("build-*/pyodide.asm.wasm")).unlink()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.site)
        assert page.locator("#starting .tile").count() == len(shipped_ids())
        page.locator("#failed").wait_for()
        assert "pyodide.asm.wasm" in page.inner_text("#failed")


def test_after_python_crashes_one_tap_brings_the_work_back(phone, host):
    (worker,) = host.folder.glob("build-*/web/site/front/worker.js")
    crash = 'if (message.includes("/crash")) python.runPython("import os; os.abort()"); let told ='
    worker.write_text(worker.read_text("utf-8").replace("let told =", crash), "utf-8")
    guest = phone("#" + PAD, service_workers="block")
    score(guest, 1, "3")
    guest.page.evaluate("location.hash = '/crash'")
    guest.page.get_by_text("The tutor has stopped").wait_for()
    with guest.page.expect_event("load"):
        guest.page.locator("#starting .tile").first.click()
    guest.page.wait_for_selector(".surface[data-revision]")
    guest.go(PAD)
    assert numbers(guest).nth(1).input_value() == "3"
    guest.faults.clear()  # Pyodide logs its crash


def test_it_can_be_put_on_a_home_screen_and_leaves_the_hosts_other_pages_alone(phone, host):
    guest = phone()
    kept_offline(guest)
    (host.folder / "news.txt").write_text("today")
    guest.page.evaluate("caches.open('another site').then((cache) => cache.put('news.txt', new Response('stale')))")
    assert guest.page.evaluate("fetch('news.txt').then((response) => response.text())") == "today"
    errors = guest.page.context.new_cdp_session(guest.page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}


def test_a_rulebook_is_read_in_the_browser_and_kept(phone, host):
    from tests.uses.rulebooks.making import rulebook

    mine = phone("#/batman/learn/box", service_workers="block")
    assert not any("pypdf" in path for path in host.asked)
    # A comment of this length makes it come in parts, and be stored as a large file.
    padded = rulebook().replace(b"startxref", b"%" + b" " * 3_200_000 + b"\nstartxref")
    mine.control("book:add").set_input_files({"name": "Rules.pdf", "mimeType": "application/pdf", "buffer": padded})
    mine.root.get_by_text("Rules is ready to search: 4 pages").wait_for()
    mine.root.locator(".dialog").wait_for(state="detached")
    mine.page.goto(host.site + "#/batman/learn/check/rules/move.climb")
    mine.page.reload()
    opened(mine).press("note:passage:0")
    assert mine.root.locator("mark").inner_text().startswith("A figure that climbs")
