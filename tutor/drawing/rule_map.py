"""The rule graph as a Scene: the topics first, and then one topic's rules from prerequisite to dependant."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal

import networkx as nx

from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Lang, Text, joined
from tutor.drawing.display import plotly_figure
from tutor.drawing.layers import Layers, Layout
from tutor.drawing.lettering import LINE_HEIGHT, width_of, wrapped
from tutor.drawing.map_pages import MOST_TOPICS, Atlas, Page, atlas_of
from tutor.drawing.palette import GROUND, INK, SHADES
from tutor.engine.showing.canvas import Canvas
from tutor.engine.showing.scene import WIDTH, Dash, Key, Label, Line, Piece, Point, Region, Scene, Shape, Tone, box
from tutor.engine.showing.views import Display
from tutor.rules.pictograms import Pictograms
from tutor.rules.rulebook import Rulebook
from tutor.uses.learn.progress import State

Relation = Literal["picked", "exception", "before", "after"]
States = Mapping[str, State]

HEIGHT = 560
SIZE, LARGE = 13.5, 16
_MARGIN, _STRIP, _STRIP_COLUMNS, _STRIP_ROWS = 10, 46, 6, 2
_TONES: dict[str, Tone] = {
    "learnt": "green",
    "ready": "yellow",
    "waiting": "grey",
    "left-out": "white",
    "picked": "orange",
    "before": "blue",
    "after": "purple",
    "exception": "red",
}
# Colour never stands alone: a state has its badge at a box's left corner, and a relation at its right.
_BADGES: dict[str, tuple[Shape, Tone]] = {
    "learnt": ("circle", "green"),
    "ready": ("star", "orange"),
    "before": ("square", "blue"),
    "after": ("triangle", "purple"),
    "exception": ("diamond", "red"),
}


def map_figure(rules: Rulebook, name: str | None, lang: Lang) -> Any:
    """As a plotly figure: the topics, one topic, or a rule's topic with that rule picked."""
    atlas = atlas_of(rules)
    if name is None:
        scene = topics_scene(atlas)
    elif name in rules or ("." in name and name not in atlas.pages):
        scene = page_scene(atlas, atlas.page_of[rules[name].id], picked=rules[name].id)
    else:
        scene = page_scene(atlas, atlas.page(name))
    return plotly_figure(Display(scene), lang, Pictograms())


def topics_scene(atlas: Atlas, states: States | None = None, sheet: int = 0) -> Scene:
    """Each topic's box is `topic:<id>`."""
    pages, linked = atlas.sheets[sheet], len(atlas.pages) <= MOST_TOPICS
    titles = [page.title for page in pages]
    if linked:
        layout, size = _fitted(atlas.topics, titles, HEIGHT, 15, extra=30, widest=210)
    else:
        layout, size = _grid(pages)
    drawing = Canvas()
    rules, page_of = atlas.rules, atlas.page_of
    sure = {(page_of[a].id, page_of[b].id) for a, b in rules.prerequisites.edges if not rules.is_proposed(a, b)}
    for edge, points in layout.edges.items():
        drawing.lines.append(Line("", _shifted(points), "grey", 1.5, "solid" if edge in sure else "dot", arrow=True))
    for page in pages:
        _topic_box(drawing, page, _shifted([layout.centres[page.id]])[0], size, states, 15 if linked else SIZE)
    keys = [Key(say("map.topic-arrow"), "grey", "solid")] * bool(layout.edges.keys() & sure)
    keys += [Key(say("proposed.arrow"), "grey", "dot")] * bool(layout.edges.keys() - sure)
    if states is not None:
        keys += [Key(say(f"map.{state}"), _TONES[state], "deep") for state in ("learnt", "ready", "waiting")]
    alt = say("map.topics-alt", topics=titles)
    return _plotted(drawing.scene(alt, keys, width=layout.width + 2 * _MARGIN, height=layout.height + 2 * _MARGIN))


def page_scene(atlas: Atlas, page: Page, states: States | None = None, picked: str | None = None) -> Scene:
    """Each rule's box is `rule:<id>`. Neighbours in other topics stand in a strip below."""
    rules, related = atlas.rules, relations(atlas, picked)
    strip = _STRIP * _STRIP_ROWS + 30 if len(atlas.pages) > 1 else 0
    graph, titles = atlas.graph_of(page), [rules[rule].title for rule in page.rules]
    # Large letters where there is room for them, since a notebook's narrow cell shrinks the whole scene.
    for letters in (LARGE, SIZE):
        layout, size = _fitted(graph, titles, HEIGHT - strip, letters)
        if layout.width < WIDTH - _MARGIN and layout.height < HEIGHT - strip - _MARGIN and size[0] >= 9 * letters:
            break
    drawing, width, bottom = Canvas(), layout.width + 2 * _MARGIN, layout.height + 2 * _MARGIN
    lit: list[Line] = []
    for (tail, head), points in layout.edges.items():
        side = _side(atlas, picked, tail, head)
        dash: Dash = "solid" if rules.prerequisites.has_edge(tail, head) else "dash"
        dash = "dot" if rules.is_proposed(tail, head) else dash
        line = Line("", _shifted(points), _TONES[side or "waiting"], 2.5 if side else 1.1, dash, arrow=True)
        (lit if side else drawing.lines).append(line)
    drawing.lines += lit
    places = [(rule, _shifted([layout.centres[rule]])[0], size) for rule in page.rules]
    places += _strip(drawing, _elsewhere(atlas, page, picked), picked, width, bottom)
    shown: list[str | None] = []
    for rule, at, extent in places:
        state, relation = states[rule] if states else None, related.get(rule)
        tone = (_TONES[relation] if relation else "white") if picked else _TONES[state] if state else "white"
        notes = [say(f"map.{each}") for each in (state, relation) if each]
        name = joined([rules[rule].title, *([] if rule in page.rules else [atlas.page_of[rule].title]), *notes])
        _rule_box(drawing, f"rule:{rule}", name, at, extent, tone, state, relation)
        font, bold = letters if rule in page.rules else SIZE, rule == picked
        words = _lettered(rules[rule].title, font, extent[0] - 8, int((extent[1] - 2) / (font * LINE_HEIGHT)), bold)
        drawing.labels.append(Label(at, words, font, bold=bold))
        shown += [state, relation]
    dashes = {line.dash for line in drawing.lines}
    keys = [Key(say("map.arrow"), "grey", "solid")] * ("solid" in dashes or "dot" not in dashes)
    keys += [Key(say("proposed.arrow"), "grey", "dot")] * ("dot" in dashes)
    keys += [Key(say("map.by-way"), "grey", "dash")] * ("dash" in dashes)
    keys += [Key(say(f"map.{kind}"), tone, shape) for kind, (shape, tone) in _BADGES.items() if kind in shown]
    keys += [Key(say("map.waiting"), "grey")] * ("waiting" in shown and not picked)
    keys += [Key(say("map.left-out"), "white", "hatched")] * ("left-out" in shown)
    alt = say("map.page-alt", topic=page.title, rules=titles)
    return _plotted(drawing.scene(alt, keys, width=width, height=bottom + strip))


def relations(atlas: Atlas, picked: str | None) -> dict[str, Relation]:
    """How each rule stands to the picked one, however far away it is."""
    if picked is None:
        return {}
    related: dict[str, Relation] = {rule.id: "before" for rule in atlas.rules if atlas.builds_on(picked, rule.id)}
    related |= {rule.id: "after" for rule in atlas.rules if atlas.builds_on(rule.id, picked)}
    related |= {rule.id: "exception" for rule in atlas.rules.exceptions(picked)}
    return related | {picked: "picked"}


def _side(atlas: Atlas, picked: str | None, tail: str, head: str) -> str | None:
    if picked and (head == picked or atlas.builds_on(picked, head)):
        return "before"
    return "after" if picked and (tail == picked or atlas.builds_on(tail, picked)) else None


def _elsewhere(atlas: Atlas, page: Page, picked: str | None) -> list[str]:
    """The picked rule's nearest neighbours on other pages or, with none picked, what the page builds on."""
    rules = atlas.rules
    if picked:
        exceptions = [rule.id for rule in rules.exceptions(picked)]
        near = [*rules[picked].requires, *exceptions, *rules.prerequisites.successors(picked)]
    else:
        near = [need for rule in page.rules for need in rules[rule].requires]
    return [rule for rule in dict.fromkeys(near) if rule not in page.rules]


def _strip(
    drawing: Canvas, rules: list[str], picked: str | None, width: float, top: float
) -> list[tuple[str, Point, Point]]:
    if not rules:
        return []
    shown, pitch = rules[: _STRIP_COLUMNS * _STRIP_ROWS], (width - _MARGIN) / _STRIP_COLUMNS
    heading = say("map.elsewhere" if picked else "map.builds-on")
    if len(rules) > len(shown):
        heading = joined([heading, say("map.some-of", shown=len(shown), of=len(rules))], " ")
    drawing.lines.append(Line("", ((_MARGIN, top + 2), (width - _MARGIN, top + 2)), "paper", 1))
    drawing.labels.append(Label((_MARGIN, top + 15), heading, 13, "grey", "left"))
    cells = [divmod(index, _STRIP_COLUMNS) for index in range(len(shown))]
    centres = [(_MARGIN / 2 + pitch * (column + 0.5), top + 32 + _STRIP * (row + 0.5)) for row, column in cells]
    return [(rule, at, (pitch - 14, _STRIP - 8)) for rule, at in zip(shown, centres, strict=True)]


def _card(target: str, points: tuple[Point, ...], tone: Tone, name: Text, hatched: bool) -> Region:
    edge = SHADES["paper"].full if tone == "white" else SHADES[tone].deep
    return Region(target, points, tone, name, hatched=hatched, edge=edge, rounded=9)


def _rule_box(
    drawing: Canvas,
    target: str,
    name: Text,
    at: Point,
    size: Point,
    tone: Tone,
    state: State | None,
    relation: Relation | None,
) -> None:
    left, top, picked = at[0] - size[0] / 2, at[1] - size[1] / 2, relation == "picked"
    card = _card(target, box(left, top, *size), tone, name, state == "left-out")
    drawing.regions.append(replace(card, deep=True, edge=INK) if picked else card)
    for kind, x in ((state, left + 1), (relation, left + size[0] - 1)):
        if kind in _BADGES:
            shape, colour = _BADGES[kind]
            radius = 7.5 if shape in ("circle", "star") else 6
            drawing.pieces.append(Piece("", (x, top), colour, shape, radius, icon="check" * (kind == "learnt")))


def _topic_box(drawing: Canvas, page: Page, at: Point, size: Point, states: States | None, letters: float) -> None:
    left, top, total = at[0] - size[0] / 2, at[1] - size[1] / 2, len(page.rules)
    counts = Counter(states[rule] for rule in page.rules) if states else Counter[State]()
    left_out = counts["left-out"] == total
    tally = say("map.rule-count", count=total)
    if states:
        tally = say("map.left-out") if left_out else say("map.tally", learnt=counts["learnt"], count=total)
    tone: Tone = "green" if counts["learnt"] == total else "white"
    name = joined([page.title, tally])
    drawing.regions.append(_card(f"topic:{page.id}", box(left, top, *size), tone, name, left_out))
    lines = max(int((size[1] - 32) / (letters * LINE_HEIGHT)), 1)
    title = _lettered(page.title, letters, size[0] - 8, lines, True)
    drawing.labels.append(Label((at[0], at[1] - 13), title, letters, bold=True))
    drawing.labels.append(Label((at[0], top + size[1] - 22), _lettered(tally, 13, size[0], 1, False), 13, "grey"))
    x, unit = left + 8, (size[0] - 16) / total
    for state in ("learnt", "ready", "waiting"):
        if counts[state]:
            bar = box(x, top + size[1] - 13, unit * counts[state], 9)
            drawing.regions.append(Region("", bar, _TONES[state], deep=True, rounded=4.5))
            x += unit * counts[state]


def _fitted(
    graph: nx.DiGraph[str], titles: list[Text], height: float, size: float, extra: float = 0, widest: float = 168
) -> tuple[Layout, Point]:
    """Rightwards or downwards, whichever has to shrink less. Also the size of a box."""
    layers, room = Layers(graph), (WIDTH - 2 * _MARGIN, height - 2 * _MARGIN)
    tries = []
    for down, gap in ((False, 32), (True, 25)):
        count = len(layers.rows)
        width = next(
            (
                width
                for width in range(int(widest), 112, -4)
                if (layers.breadth(width) if down else count * (width + gap + 12) - gap) <= room[0]
            ),
            112,
        )
        lines = max(_lettered(t, size, width - 8, 3, True)(lang).count("\n") + 1 for t in titles for lang in LANGUAGES)
        extent = (width, max(lines * size * LINE_HEIGHT + 5 + extra, 34))
        layout = layers.place(extent, room, down=down, least_gap=gap)
        tries.append((round(max(layout.width / room[0], layout.height / room[1]), 2), down, layout, extent))
    return min(tries, key=lambda each: each[:2])[2:]


def _grid(pages: list[Page]) -> tuple[Layout, Point]:
    columns = 4 if len(pages) <= 28 else 6
    across, down = (WIDTH - 2 * _MARGIN) / columns, 77
    cells = {page.id: divmod(index, columns) for index, page in enumerate(pages)}
    centres = {page: (across * (column + 0.5), down * (row + 0.5)) for page, (row, column) in cells.items()}
    return Layout(centres, {}, across * columns, down * math.ceil(len(pages) / columns)), (across - 8, down - 8)


def _shifted(points: Iterable[Point]) -> tuple[Point, ...]:
    return tuple((x + _MARGIN, y + _MARGIN) for x, y in points)


def _lettered(text: Text, size: float, width: float, lines: int, bold: bool) -> Text:
    """Wrapped to a box, and cut short where an author's title would overflow it."""

    def fit(words: str) -> str:
        rows = wrapped(words, size, width, bold).split("\n")
        rows[lines - 1 :] = [" ".join(rows[lines - 1 :])] if len(rows) >= lines else []
        return "\n".join(map(cut, rows))

    def cut(row: str) -> str:
        row = row[:80]
        while width_of(row, size, bold) > width + 4 and len(row) > 1:
            row = row.removesuffix("…")[:-1].rstrip() + "…"
        return row

    return Text(fit(text("en")), fit(text("ko")))


def _plotted(scene: Scene) -> Scene:
    plot = replace(scene, pieces=(), legend=())
    return replace(scene, regions=(), lines=(), labels=(), background=GROUND, plot=plot)
