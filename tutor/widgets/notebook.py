"""How positions, traces and rules show themselves as a cell's result."""

from __future__ import annotations

from typing import Any

import htpy as h

from tutor.engine.position import Position
from tutor.engine.trace import Trace
from tutor.figures.display import placed_figures
from tutor.learning.preferences import language
from tutor.rules.model import Rule
from tutor.rules.phrases import say
from tutor.rules.text import Lang


def bundle_of(thing: object) -> dict[str, Any]:
    lang = language()
    if isinstance(thing, Position):
        placed = placed_figures(thing.display(), lang)
        return {"application/vnd.plotly.v1+json": placed[0].figure | {"config": {"staticPlot": True}}} if placed else {}
    if isinstance(thing, Trace) and thing.steps:
        return {"text/html": str(_trace(thing, lang))}
    if isinstance(thing, Rule):
        standing = h.i[f" ({say(f'standing.{thing.standing}')(lang)})"]
        return {"text/html": str(h.p[h.b[thing.title(lang)], standing, h.br, thing.text(lang)])}
    return {}


def _trace(trace: Trace, lang: Lang) -> h.Element:
    return h.table[
        [
            h.tr[
                h.td[h.b[row.number]],
                h.td(style=f"text-align:left;padding-left:{row.depth + 0.5}em")[row.step.text(lang)],
                h.td(style="text-align:left;opacity:.7")[trace.rulebook[row.step.rule].title(lang)],
            ]
            for row in trace.rows()
        ]
    ]
