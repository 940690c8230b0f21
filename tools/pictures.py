"""Take the README's screenshots from the running app: `python -m tools.pictures`."""

import tempfile
from pathlib import Path

from tests.browser.harness import Tutor, chromium, serving

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def open_step(tutor: Tutor, lesson: str, step: int) -> None:
    tutor.tab("learn")
    if not tutor.has(f"game:{lesson.partition('/')[0]}"):
        tutor.tab("learn")
    tutor.press(f"game:{lesson.partition('/')[0]}")
    tutor.press(f"lesson:{lesson}")
    for _ in range(step - 1):
        tutor.press("skip" if tutor.has("skip") else "next")


def shoot(tutor: Tutor, name: str) -> None:
    tutor.page.mouse.move(0, 0)
    tutor.shot(FOLDER / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, serving(home) as server, chromium() as browser:
        page = Tutor(browser, server.address).ready()
        open_step(page, "batman/movement", 4)
        page.click("area:rooftop")
        shoot(page, "lesson")
        page.switch_language()
        shoot(page, "lesson-ko")
        page.switch_language()
        open_step(page, "batman/sight", 1)
        shoot(page, "sight")
        page.tab("map")
        page.click("topic:move")
        page.click("rule:batman.move.simple")
        shoot(page, "rule-map")
        open_step(page, "glenmore/scoring", 1)
        page.press("option:3")
        shoot(page, "scoring")
