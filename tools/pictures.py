"""Take the README's pictures from the running app: `python -m tools.pictures`."""

import tempfile
from pathlib import Path

from tests.browser.harness import Tutor, chromium, serving
from tools.film import filming, point_and_click

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def shoot(tutor: Tutor, name: str) -> None:
    tutor.page.mouse.move(0, 0)
    tutor.page.wait_for_function("!document.querySelector('.cover')")  # a move has finished playing
    tutor.shot(FOLDER / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, serving(home) as server, chromium() as browser:
        page = Tutor(browser, server.address).ready()
        page.go("/batman/learn/lesson/movement/4")
        for name in ("lesson", "lesson-ko"):
            with filming(page, FOLDER / f"{name}.webp"):
                point_and_click(page, "area:rooftop", after=2)
                point_and_click(page, "area:alley", after=3)
            page.press("again")
            page.switch_language()
        for name, address in {
            "island": "/perseverance/learn/lesson/first-turn/1",
            "house": "/twom/learn/lesson/a-day/1",
            "rondel": "/glenmore/learn/lesson/first-turn/1",
            "sight": "/batman/learn/lesson/sight/1",
            "rule-map": "/batman/map/rule/move.simple",
            "scoring": "/glenmore/learn/lesson/scoring/1",
        }.items():
            page.go(address)
            if name == "scoring":
                page.press("show")
            shoot(page, name)
