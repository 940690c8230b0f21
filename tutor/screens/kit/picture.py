"""A display's scene and chart on the screen, scaled to the room that there is."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import htpy as h
from markupsafe import Markup, escape

from tutor.base.phrases import say
from tutor.drawing.chart import chart_alt, chart_figure
from tutor.drawing.display import click_areas, room_for_chart
from tutor.drawing.legend import with_legend
from tutor.drawing.lights import Lights, boxes_of, light_parts
from tutor.drawing.narrow_chart import narrow_chart_figure
from tutor.drawing.plot import plot_figure
from tutor.drawing.svg import ABOVE, BELOW, scene_parts, svg_of
from tutor.engine.showing.scene import Chart, Point, Scene
from tutor.engine.showing.views import Display
from tutor.screens.kit.ui import Ui

_KEY_WIDTH = 290
_FINGER = 24  # half of 44 px, at the scale at which a phone opens a board


def picture(
    ui: Ui,
    display: Display,
    on_click: Callable[[str], object] | None = None,
    lights: Lights | None = None,
    *,
    name: str = "board",
    focus: bool = False,
    beside: Sequence[Chart] = (),
    about: Sequence[Collection[str]] = (),
    replay: h.Node = None,
) -> h.Node:
    """It fills a flex column, such as a card. Two on one screen need different names. `focus` takes the keys.

    A small screen opens on what is lit, and on as much as fits of what it is `about`, the first things first.
    """
    scene, chart, lights = display.scene, display.chart, lights or Lights()
    if not (scene or chart):
        return None
    if chart and ui.narrow:  # it stands under the scene, at its own size
        rest = replace(display, chart=None)
        return h.div(".pictures.scrolls", tabindex="0", style=f"--scene:{scene.height if scene else 0:g}px")[
            picture(ui, rest, on_click, lights, name=name, focus=focus, about=about, replay=replay),
            ui.plot(f"{name}-chart", narrow_chart_figure(chart, ui.lang, beside), aria_label=chart_alt(chart, ui.lang)),
        ]
    drawn: list[h.Node] = []
    width, height = (scene.width, scene.height) if scene else (0, 0)
    if scene:
        drawn.append(_scene(ui, scene, lights, name))
    if chart:
        room = room_for_chart(display)
        figure, place = (
            chart_figure(chart, ui.lang, room.width, room.height, beside),
            f"left:{room.left}px;top:{room.top}px",
        )
        drawn.append(ui.plot(f"{name}-chart", figure, aria_label=chart_alt(chart, ui.lang), style=place))
        width, height = max(width, room.left + room.width), max(height, room.top + room.height)
    keys = None
    if scene and on_click:
        outlines = _outlines(ui, scene, on_click, "click" if name == "board" else f"click-{name}")
        drawn.append(h.svg(".hits", width=str(width), height=str(height))[outlines])
        keys = h.div(".roaming", aria_hidden="true")[h.b, " · ", ui(say("board.keys"))]
    opening = opening_on(ui, scene, [lights.alarms, lights.marks, *about]) if scene else None
    canvas = h.div(".canvas", style=f"width:{width}px;height:{height}px")[drawn]
    key = _key(ui, scene) if scene else None
    # A board that can be played keeps room for Replay, so that it does not jump at the first move.
    tools = h.div(".tools")[replay, keys, key] if replay or keys or key else None
    return h.div(".frame", data_focus=focus, data_about=opening)[pane(canvas), zoom_button(ui), tools]


def pane(canvas: h.Element) -> h.Element:
    # The arrows are for a finger only: the keys and a screen reader reach every place as it is.
    arrows = [h.span(".beyond", data_side=side, aria_hidden="true") for side in ("left", "right", "top", "bottom")]
    return h.div(".pane")[canvas, arrows]


def zoom_button(ui: Ui) -> h.Element:
    label = ui(say("picture.zoom"))
    return h.button(".button.zoom", type="button", aria_label=label, title=label)[
        ui.icon("zoom-out"), ui.icon("zoom-in")
    ]


def opening_on(ui: Ui, scene: Scene, ranks: Sequence[Collection[str]], corner: Point = (0, 0)) -> str:
    """What a small screen opens on. `corner` is where the canvas begins, if the scene is cut."""
    boxes = boxes_of(scene, {name for rank in ranks for name in rank}, ui.lang)
    wanted = [[box for name in dict.fromkeys(rank) for box in boxes.get(name, ())] for rank in ranks]
    return json.dumps(
        [[[round(at - corner[axis % 2]) for axis, at in enumerate(box)] for box in rank] for rank in wanted if rank],
        separators=(",", ":"),
    )


def _scene(ui: Ui, scene: Scene, lights: Lights, name: str) -> h.Element:
    parts = scene_parts(scene, ui.lang, ui.pictograms) | light_parts(scene, ui.lang, lights)
    below, above = (
        Markup(svg_of(scene, parts, layers, f'class="{kind}"')) for kind, layers in (("below", BELOW), ("above", ABOVE))
    )
    plot = replace(scene.plot, width=scene.width, height=scene.height) if scene.plot else None
    return h.div(
        ".scene", role="img", aria_label=ui(scene.alt), style=f"width:{scene.width}px;height:{scene.height}px"
    )[below, ui.plot(f"{name}-scene", plot_figure(plot, ui.lang), aria_hidden="true") if plot else None, above]


def _key(ui: Ui, scene: Scene) -> h.Node:
    if not scene.legend:
        return None
    key = with_legend(Scene(scene.alt, legend=scene.legend, width=_KEY_WIDTH, height=0), ui.lang)
    return h.details(".key")[
        h.summary(".button")[ui(say("picture.key"))],
        h.div(".legend")[Markup(svg_of(key, scene_parts(key, ui.lang, ui.pictograms)))],
    ]


def _outlines(ui: Ui, scene: Scene, on_click: Callable[[str], object], prefix: str) -> Markup:
    """They lie over the picture and take the clicks: they also answer to touch, the keyboard and screen readers."""
    names, polygons = scene.clickable(), []
    for target, points in click_areas(scene, _FINGER * ui.narrow):
        control = ui.on(f"{prefix}:{target}", partial(on_click, target))["data-do"]
        polygons.append(_outline(control, tuple(points), ui(names[target])))
    return Markup("".join(polygons))


@lru_cache(maxsize=512)
def _outline(control: str, points: tuple[Point, ...], name: str) -> str:
    """Written out, since htpy takes ten times as long over hundreds."""
    corners = " ".join([f"{x:.0f},{y:.0f}" for x, y in points])
    return (
        f'<polygon data-do="{escape(control)}" points="{corners}" role="button" tabindex="-1">'
        f"<title>{escape(name)}</title></polygon>"
    )
