"""Starting the real servers, and driving the tutor in real Chromium as a player would."""

import contextlib
import copy
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import sync_playwright

# Each new window would spend half a second on its address bar's pop-ups. Chromium takes only the last such list, so
# this one repeats what Playwright turns off to keep its own hold on a page, and the browser off the network.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,AvoidCorsURLLoaderRestartOnRedirect,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay"
)
FLAGS = [
    f"--disable-features={UNWANTED}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 120_000
# TUTOR_INSTALLED names the `tutor` command of an install elsewhere, to test that in place of the checkout.
COMMAND = [os.environ["TUTOR_INSTALLED"]] if "TUTOR_INSTALLED" in os.environ else [sys.executable, "-m", "tutor"]
# A point inside an outline that nothing covers: an area's middle may hold a figure.
FREE_POINT = """(shape) => {
  const box = shape.getBoundingClientRect(), spots = [];
  for (let across = 1; across < 24; across++) for (let down = 1; down < 24; down++) {
    const x = box.left + box.width * across / 24, y = box.top + box.height * down / 24;
    const around = [[0, 0], [2, 2], [-2, -2], [2, -2], [-2, 2]];
    const clear = around.every(([i, j]) => document.elementFromPoint(x + i, y + j) === shape);
    if (clear) spots.push([Math.hypot(across - 12, down - 12), x, y]);
  }
  return spots.sort((one, other) => one[0] - other[0])[0]?.slice(1);
}"""
SKIP_REPLAY = """(root) => {
  if (root.querySelector(".cover")) root.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
  for (const canvas of root.querySelectorAll(".canvas")) for (const glide of canvas.getAnimations()) glide.finish();
}"""


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("TUTOR_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextlib.contextmanager
def serving(home, *words, command=(sys.executable, "-m", "tutor"), cwd=None):
    """Runs `tutor` or `tutor notebooks` with the fifth game plugged in. The process has its `address`."""
    jupyter = {f"JUPYTER{name}_DIR": str(Path(home) / "jupyter" / name) for name in ("_CONFIG", "_DATA")}
    plugin = str(Path(__file__).parent.parent / "fifth_game")
    environment = os.environ | jupyter | {"TUTOR_HOME": str(home), "PYTHONPATH": plugin, "LANGUAGE": "en"}
    port = [] if "--port" in words else ["--port", "0"]
    server = subprocess.Popen(
        [*command, *words, "--no-browser", *port], env=environment, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8"
    )
    try:
        server.address = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        yield server
    finally:
        server.send_signal(signal.SIGINT)
        server.wait(60)
        server.stdout.close()


class Tutor:
    """One page with the tutor on it. `faults` collects console errors and requests that leave the machine."""

    def __init__(self, browser, address, width=1366, height=768, **context):
        self.faults = []
        self.page = browser.new_context(viewport={"width": width, "height": height}, **context).new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("console", self._listen)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._watch)
        self.page.goto(address)
        self.root = self.page.locator(".tutor").first

    def _listen(self, message):
        # A page that is leaving asks Voilà to end its kernel, and may be refused. The idle kernel is ended anyway.
        if message.type == "error" and "/api/shutdown/" not in (place := message.location.get("url", "")):
            self.faults.append(f"{message.text} {place}")

    def _watch(self, request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            self.faults.append(f"outside request: {request.url}")

    def ready(self):
        self._await_revision(1)
        return self

    def beside(self, index):
        """Another tutor on the same page."""
        other = copy.copy(self)
        other.root = self.page.locator(".tutor").nth(index)
        return other

    def run_first_cells(self):
        """In JupyterLab: runs cells from the top until one shows the tutor."""
        for index in itertools.count():
            if "tutor.app(" in self.run_cell(index):
                self.root.scroll_into_view_if_needed()
                return

    def run_cell(self, index):
        """Returns its code."""
        self.page.get_by_text("Python 3 | Idle").wait_for()
        code = self.page.locator(".jp-Notebook .jp-CodeCell").nth(index).locator(".cm-content")
        code.click()
        self.page.keyboard.press("Control+Enter")
        return code.inner_text()

    def kernel(self, server):
        """The one process that runs this page of the app."""
        name = json.loads(self.page.locator("#jupyter-config-data").text_content())["kernelId"]
        children = psutil.Process(server.pid).children(recursive=True)
        (process,) = (child for child in children if name in " ".join(child.cmdline()))
        return process

    def close(self):
        self.page.context.close()

    def _await_revision(self, passed):
        self.root.locator(".surface[data-revision]").wait_for()
        done = "([surface, passed]) => Number(surface.dataset.revision) > passed && !surface.classList.contains('busy')"
        self.page.wait_for_function(done, arg=[self.root.locator(".surface").element_handle(), passed])

    @contextlib.contextmanager
    def repainting(self):
        """Waits until what is done inside the block has been drawn."""
        revision = int(self.root.locator(".surface").get_attribute("data-revision"))
        yield
        self._await_revision(revision)
        assert not self.root.locator(".toast.fault").count(), self.root.locator(".toast").inner_text()

    def control(self, name):
        return self.root.locator(f'.surface :is([data-do="{name}"], [data-set="{name}"])').first

    def has(self, name):
        return bool(self.control(name).count())

    def press(self, name):
        assert self.has(name), f"no control '{name}' on the screen"
        with self.repainting():
            self._press(self.control(name))

    def set(self, name, value):
        """Chooses from a list, or types into a field."""
        assert self.has(name), f"no control '{name}' on the screen"
        with self.repainting():
            if self.control(name).evaluate("(control) => control.matches('select')"):
                self._choose(self.control(name), value)
            else:
                self._type(self.control(name), value, "Tab")

    def key(self, key):
        with self.repainting():
            self.page.keyboard.press(key)

    def click(self, target):
        """A real click on the board, at a scene id."""
        assert self.has(f"click:{target}"), f"'{target}' cannot be clicked"
        self.skip_replay()
        with self.repainting():
            self._pick(self.control(f"click:{target}"))

    def skip_replay(self):
        """Nobody aims at a board that is moving: a replay may pan it, or cut to another view."""
        self.root.evaluate(SKIP_REPLAY)

    def go(self, address):
        with self.repainting():
            self.page.evaluate("(address) => { location.hash = address }", address)

    def tab(self, name):
        """On a phone, most are behind More."""
        if not self.root.locator(f".bar .tab-{name}").count() and self.root.locator(".bar .tab-more").count():
            self.tab("more")
        with self.repainting():
            self._press(self.root.locator(f":is(.bar, .more) .tab-{name}"))

    def ask(self, question):
        """Types a question, or a share code, into the top bar's box, or on a phone under Ask."""
        if not (box := self.root.locator(".bar .ask")).is_visible():
            self.tab("ask")
            box = self.control("ask:question")
        with self.repainting():
            self._type(box, question, "Enter")

    def switch_language(self):
        with self.repainting():
            self._press(self.root.locator(".bar .language"))

    def enlarge(self):
        with self.repainting():
            self._press(self.root.locator(".bar .enlarge"))

    def pick_game(self, title):
        games = self.root.locator(".bar select")
        with self.repainting():
            self._choose(games, games.get_by_text(title, exact=True).evaluate("(option) => option.value"))

    def _press(self, control):
        control.click()

    def _choose(self, control, value):
        control.select_option(value)

    def _type(self, control, words, then):
        control.fill(words)
        control.press(then)

    def _pick(self, outline):
        self.page.mouse.click(*self._free_point(outline))

    def _free_point(self, outline):
        outline.scroll_into_view_if_needed()
        point = outline.evaluate(FREE_POINT) or self._dragged_to(outline)
        assert point, f"'{outline.text_content()}' is covered"
        return point

    def _dragged_to(self, outline):
        """A phone shows only part of a board."""
        frame = outline.locator("xpath=ancestor::*[contains(@class, 'frame')][1]").bounding_box()
        x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
        for _ in range(6):
            box = outline.bounding_box()
            across, down = x - box["x"] - box["width"] / 2, y - box["y"] - box["height"] / 2
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x + max(min(across, 150), -150), y + max(min(down, 80), -80), steps=4)
            self.page.mouse.up()
            if point := outline.evaluate(FREE_POINT):
                return point
        return None

    def text(self, selector=".surface"):
        return self.root.locator(selector).first.inner_text()

    def shot(self, file):
        self.page.screenshot(path=file)

    def act(self, position, action):
        """Plays an action the way that a player would. Returns whether that was by clicking the board."""
        target, actor = action.target(position.state), action.actor(position.state)
        if self.has(f"act:{action}"):
            self.press(f"act:{action}")
            return False
        if not self.has(f"click:{target}"):
            self.set("action", str(action))
            return False
        rivals = {each.actor(position.state) for each in position.choices if each.target(position.state) == target}
        only_picks = all(each.target(position.state) != actor for each in position.legal_actions())
        if len(rivals) > 1 and only_picks and self.has(f"click:{actor}"):
            self.click(actor)
        self.click(target)
        if self.has("choose:cancel"):
            self.press(f"choose:{action}")
        return True

    def play_lesson(self, lesson, look=lambda index, moment: None):
        """Solves an open lesson to its end. Returns how many of its moves were clicks on the board."""
        clicks = 0
        for index, stage in enumerate(lesson.stages):
            look(index, "before")
            if stage.step.points:
                self.click(next(each.at for each in stage.step.options if each.value.lower() == str(stage.answer)))
            elif stage.step.kind == "predict":
                self.press(f"option:{stage.answer}")
            elif stage.step.kind == "opponent":
                self.press("watch")
            elif stage.step.kind == "do":
                clicks += sum(self.act(attempt.before, attempt.action) for attempt in stage.scripted.attempts)
            if stage.step.kind != "tell":
                look(index, "after")
            assert self.has("next"), f"step {index + 1} of {lesson.id} is not solved: {self.text('.lesson')}"
            self.press("next")
        assert self.has("restart")
        return clicks
