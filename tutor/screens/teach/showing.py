"""A beat's picture: a small part of a board, what is played on it, and the tally beside it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import htpy as h
from markupsafe import Markup

from tutor.base.phrases import say
from tutor.base.text import Lang, Text
from tutor.drawing.beats import pins_of
from tutor.drawing.close_up import frame_of, mounted, with_ghosts
from tutor.drawing.lights import Bounds, Lights, light_parts
from tutor.drawing.svg import scene_parts, svg_of
from tutor.engine.position import Position
from tutor.engine.showing.scene import Scene
from tutor.engine.trace import Row, Trace, around
from tutor.lessons.beat_script import cuts_of
from tutor.screens.kit.picture import opening_on, pane, picture, zoom_button
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.replay import Replay
from tutor.uses.teach.staging import Staging

_WORKING = re.compile(r"(?:^|\s)(?!:)\S+(?=: )|.(?=\(.*\)$)")  # a pictogram's name ends in a colon too
_ENLARGED = 2  # beyond the most that a frame enlarges a whole board
_WIDE, _SHARED, _UPRIGHT = 2.5, 1.7, 0.85  # the room for a picture, across by down


@dataclass
class _CloseReplay(Replay):
    draw: Callable[[Position], Scene | None] = field(kw_only=True)

    def _scene(self, position: Position, view: str) -> Scene | None:
        return self.draw(position) if any(each.id == view for each in position.views()) else None


def beat_picture(ui: Ui, staging: Staging, *, played: bool, fresh: bool = False, beside: bool = False) -> h.Node:
    """It plays by itself if it is `fresh`. It is laid out for less room if something stands `beside` it."""
    shown, (before, after) = staging.shown, staging.scenes
    seen, cuts = shown.after if played else shown.before, shown.before.view != shown.after.view
    if not seen.display.scene:
        return picture(ui, seen.display)
    now = after if played else before
    frames = frames_of(staging, [now] if cuts or not staging.plays else [before, after], ui.lang)
    shape = _UPRIGHT if ui.narrow else _SHARED if beside else _WIDE
    scene, refused = mounted(now, frames, shape, ui.lang), played and shown.refused
    if played and not cuts:
        movers = [step.moves[0] for each in shown.attempts for step in each.trace.walk() if step.moves]
        scene = with_ghosts(mounted(before, frames, shape, ui.lang), scene, movers, staging.lit)
    pins = pins_of([staging.tally]) if played and staging.tally else {}
    pins = {name: words for name, words in pins.items() if name in scene.ids()}
    lights = Lights(() if pins else staging.lit, staging.lit * refused, pins=pins)
    parts = scene_parts(scene, ui.lang, ui.pictograms) | light_parts(scene, ui.lang, lights)
    replay = None
    if played and fresh and shown.attempts and not (cuts or refused):

        def draw(position: Position) -> Scene:
            return mounted(staging.scenes_at(replace(shown.before, position=position)), frames, shape, ui.lang)

        replay = _CloseReplay(shown.attempts, seen.view, draw=draw).render(ui, seen.view)
    return _framed(ui, scene, Markup(svg_of(scene, parts)), replay, [*staging.lit, *pins])


def frames_of(staging: Staging, moments: Sequence[Sequence[Scene | None]], lang: Lang) -> list[Bounds]:
    """Each holds its things at every moment, so that nothing jumps when the picture plays."""
    frames = []
    for cut, *scenes in zip(cuts_of(staging.written), *moments, strict=True):
        left, top, right, bottom = frame_of([each for each in scenes if each], cut.frame, staging.lit, lang)
        left, top = left + cut.trim[0], max(top - cut.headroom, 0) + cut.trim[1]
        frames.append((left, top, max(right - cut.trim[2], left), max(bottom - cut.trim[3], top)))
    return frames


def _framed(ui: Ui, scene: Scene, svg: Markup, replay: h.Node, subject: list[str]) -> h.Element:
    scale = 1 if ui.narrow else _ENLARGED
    style = (
        f"width:{scene.width * scale:.0f}px;height:{scene.height * scale:.0f}px;"
        f"--whole:{scene.width:g}px;--tall:{scene.height:g}px;--enlarged:{scale}"
    )
    canvas = h.div(".canvas", style=style)[h.div(".scene", role="img", aria_label=ui(scene.alt))[svg]]
    zoom, about = (zoom_button(ui), opening_on(ui, scene, [subject])) if ui.narrow else (None, None)
    return h.div(".frame.close-up", data_about=about)[pane(canvas), zoom, replay]


def passing_picture(ui: Ui, thing: str, names: Sequence[Text], *, played: bool) -> h.Node:
    """The first player holds it, and then the second."""
    holder = played % len(names)
    seats = [
        h.li(aria_current=at == holder and "true")[h.span(".held")[ui.icon(thing)], ui.icon("user"), h.b[name(ui.lang)]]
        for at, name in enumerate(names)
    ]
    return h.ol(".passing")[seats]


def beat_result(ui: Ui, staging: Staging) -> h.Node:
    """The sum behind what was played, or else the counts that it changed."""
    rows: list[h.Node]
    book = staging.shown.before.position.game.rules
    if tally := staging.tally:
        rows = [_term(ui, row) for row in Trace(book, (tally,)).rows() if not row.depth]
        rows += [
            _term(ui, row) for row in Trace(book, tuple(staging.terms_apart)).rows() if row.number and not row.depth
        ]
    else:
        rows = [
            h.p(".changed")[h.span[new.icon and ui.icon(new.icon), ui(new.label)], h.b[f"{old.value} → {new.value}"]]
            for old, new in staging.changes
        ]
    for step in staging.told:
        row = Trace(book, (step,)).rows()[0]
        rows.append(_term(ui, row, whole=True) if row.number else h.div(".told")[ui.pictured(step.text(ui.lang))])
    if refusal := staging.refusal:
        rows += [h.p(".refused")[ui(say("present.refused"))], h.div(".cause")[ui.pictured(refusal.text(ui.lang))]]
    return rows


def _term(ui: Ui, row: Row, *, whole: bool = False) -> h.Element:
    words = ui.pictured(row.step.text(ui.lang)) if whole else _short(ui, row.step.text)
    cells = [h.b[row.number.removeprefix("=")], h.span[words]]
    leads = bool(around(row.number, ui.lang)[0])
    return h.p(class_={"total": row.number.startswith("="), "trailing": not leads})[cells if leads else cells[::-1]]


def _short(ui: Ui, words: Text) -> h.Node:
    """Without the working that follows a colon or stands in brackets: across a room, a term is only its cause."""
    said = words(ui.lang)
    return ui.pictured(said[: found.end()] if (found := _WORKING.search(said)) else said)
