"""A moving picture of the app in use, with a dot for the pointer."""

import base64
import contextlib
import io
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from tests.browser.harness import FREE_POINT, Tutor

WIDTH, SHORTEST, LAST = 820, 70, 2500  # pixels, and milliseconds of a frame
POINTER = """() => document.body.insertAdjacentHTML("beforeend", `<div id="pointer" style="position: fixed; z-index: 99;
  left: 60%; top: 70%; width: 26px; height: 26px; margin: -16px; border: 3px solid #fff; border-radius: 50%;
  background: #1f2430aa; pointer-events: none; transition: left 0.6s, top 0.6s"></div>`)"""


@contextlib.contextmanager
def filming(tutor: Tutor, file: Path) -> Iterator[None]:
    tools, frames = tutor.page.context.new_cdp_session(tutor.page), list[tuple[int, str]]()

    def keep(frame: dict[str, Any]) -> None:
        frames.append((int(frame["metadata"]["timestamp"] * 1000), frame["data"]))
        tools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    tutor.page.evaluate(POINTER)
    tutor.page.wait_for_timeout(1000)  # else the first frame is of the screen before
    tools.on("Page.screencastFrame", keep)
    tools.send("Page.startScreencast", {"format": "png"})
    yield
    tutor.page.evaluate("pointer.remove()")
    tutor.page.wait_for_timeout(300)
    tools.send("Page.stopScreencast")
    # The last of each moment, so that a picture at rest is never one caught on its way.
    kept = list({at // SHORTEST: (at, data) for at, data in frames}.values())
    pictures = [Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB") for _, data in kept]
    first, *rest = (
        each.resize((WIDTH, each.height * WIDTH // each.width), Image.Resampling.LANCZOS) for each in pictures
    )
    lengths = [max(after - at, 20) for (at, _), (after, _) in itertools.pairwise(kept)]
    first.save(file, save_all=True, append_images=rest, duration=[*lengths, LAST], loop=0, quality=80)


def point_and_click(tutor: Tutor, target: str, *, after: float) -> None:
    """`after` some seconds for reading. It returns when the move has played."""
    tutor.page.wait_for_timeout(after * 1000)
    spot = tutor.control(f"click:{target}").evaluate(FREE_POINT)
    tutor.page.evaluate("([x, y]) => Object.assign(pointer.style, { left: `${x}px`, top: `${y}px` })", spot)
    tutor.page.wait_for_timeout(900)
    tutor.click(target)
    tutor.page.wait_for_function("!document.querySelector('.cover')")
    tutor.page.wait_for_timeout(300)
