"""What a long sitting leaves behind, in the kernel and in the page."""

import itertools
import json
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from bench.rows import Row

if TYPE_CHECKING:
    from tutor.screens.app import App

STEPS, GAMES = 1000, 10
SITTING = "after 1,000 lesson steps and ten coached games, against the first 10 and one game"
PRESS = """async (name) => {
  const surface = document.querySelector(".surface"), drawing = surface.dataset.revision;
  surface.querySelector(`[data-do="${name}"]`).click();
  do await new Promise(requestAnimationFrame);
  while (surface.dataset.revision === drawing || surface.classList.contains("busy"));
}"""


def kernel_rows() -> Iterator[Row]:
    """In a real kernel of its own, so that its memory is what a user's would be."""
    from jupyter_client.manager import start_new_kernel

    manager, client = start_new_kernel(kernel_name="python3")
    said: list[str] = []
    try:
        client.execute_interactive(
            "from bench.memory import sit_in_kernel; sit_in_kernel()",
            output_hook=lambda message: said.append(
                message["content"].get("text") or message["content"].get("evalue", "")
            ),
        )
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    (first, before), (_, warm), (last, after) = json.loads("".join(said))
    yield Row("Live widgets after 1,000 lesson steps, against the first 10", last, first, "", 1)
    yield Row(f"The kernel's memory {SITTING}", after, before, "MB", 1.2)
    yield Row("The same, against when every lesson had been played once", after, warm, "MB", 1.2)


def sit_in_kernel() -> None:
    import psutil
    from ipywidgets.widgets.widget import _instances

    import tutor

    app = tutor.app().app
    marks = _sitting(app, app.press, app.repaint)
    print(json.dumps([(len(_instances), psutil.Process().memory_info().rss / 1e6) for _ in marks]))


def page_rows() -> Iterator[Row]:
    """Each press is a click in the page, and each count follows a full garbage collection."""
    from tests.browser.direct import Direct
    from tests.browser.harness import chromium
    from tutor.screens.app import App

    with chromium() as browser:
        shown = Direct(browser, App(lang="en"))
        tools = shown.page.context.new_cdp_session(shown.page)

        def held() -> float:
            shown.skip_replay()
            tools.send("HeapProfiler.collectGarbage")
            return tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6

        marks = _sitting(shown.app, lambda name: shown.page.evaluate(PRESS, name), shown.redraw)
        before, warm, after = (held() for _ in marks)
        assert not shown.faults, shown.faults
    yield Row(f"The page's JavaScript heap {SITTING}", after, before, "MB", 1.2)
    yield Row("The same, against when every lesson had been played once", after, warm, "MB", 1.2)


def _sitting(app: "App", press: Callable[[str], object], redraw: Callable[[], object]) -> Iterator[None]:
    """Pauses after one game and ten steps, once every lesson has been played, and at the end."""
    from tests.screens.learn.coached import begin, due
    from tutor.lessons.lesson import lessons_of

    def coached(seed: int) -> None:
        app.go(tab="learn", game=app.games[seed % len(app.games)].id)
        begin(app, seed=seed)
        redraw()
        while name := due(app):
            press(name)

    coached(0)
    lessons = [lesson for game in app.games for lesson in lessons_of(game)]
    once = sum(len(lesson.script.steps) for lesson in lessons)
    steps = (
        (lesson, index, stage.step) for lesson in itertools.cycle(lessons) for index, stage in enumerate(lesson.stages)
    )
    for count, (lesson, index, step) in enumerate(itertools.islice(steps, STEPS), 1):
        if index == 0:
            app.open_lesson(lesson)
            redraw()
        if step.kind != "tell":
            press("show" if step.is_task else "watch")
        press("next")
        if count in (10, once):
            yield
    for seed in range(1, GAMES):
        coached(seed)
    yield
