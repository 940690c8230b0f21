"""A display's scene and chart on the screen, scaled to the room that there is."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

import htpy as h

from tutor.engine.views import Display
from tutor.figures.display import placed_figures
from tutor.figures.scene import click_areas
from tutor.widgets.ui import Ui


def picture(
    ui: Ui,
    display: Display,
    on_click: Callable[[str], object] | None = None,
    marks: Collection[str] = (),
    *,
    alarm: bool = False,
    name: str = "board",
) -> h.Node:
    """It fills a flex column, such as a card. Two on one screen need different names."""
    placed = placed_figures(display, ui.lang, marks, alarm)
    if not placed:
        return None
    width, height = max(each.right for each in placed), max(each.bottom for each in placed)
    plots = [
        ui.plot(f"{name}-{each.kind}", each.figure, aria_label=each.alt, style=f"left:{each.left}px;top:{each.top}px")
        for each in placed
    ]
    hits = None
    if display.scene and on_click:
        # Outlines over the plot take the clicks: they also answer to touch, the keyboard and screen readers.
        names = display.scene.clickable()
        prefix = "click" if name == "board" else f"click-{name}"
        hits = h.svg(".hits", width=str(width), height=str(height))[
            [
                h.polygon(
                    ui.on(f"{prefix}:{target}", partial(on_click, target)),
                    points=" ".join(f"{x:.0f},{y:.0f}" for x, y in points),
                    role="button",
                    tabindex=0,
                )[h.title[ui(names[target])]]
                for target, points in click_areas(display.scene)
            ]
        ]
    canvas = h.div(".canvas", style=f"width:{width}px;height:{height}px")[plots, hits]
    return h.div(".frame", data_zoom="2.2")[canvas]
