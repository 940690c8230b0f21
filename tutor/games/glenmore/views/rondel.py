"""The main board: the rondel as a ring of spaces, with the order of play in its middle."""

from dataclasses import replace
from functools import lru_cache
from math import pi

from tutor.engine import Art, Display, Focus, Frame, Key, Line, Meter, Piece, Point, Step, joined, plain
from tutor.games.glenmore.box import Ref, Tile
from tutor.games.glenmore.chronicle_state import ENGLISHMAN
from tutor.games.glenmore.facts import jump_steps
from tutor.games.glenmore.names import name, space_name
from tutor.games.glenmore.narration.action import due
from tutor.games.glenmore.rules.chronicles.boat import START_TILE
from tutor.games.glenmore.rules.chronicles.cask import SHOP_SPACES, is_shop
from tutor.games.glenmore.rules.chronicles.mountain import summit
from tutor.games.glenmore.rules.refilling import next_turn, on_show, tiles_left
from tutor.games.glenmore.rules.rondel import Take, gap, has_finished, spaces_ahead, tile_on
from tutor.games.glenmore.state import DIE, STACKS, State
from tutor.games.glenmore.views import in_words
from tutor.games.glenmore.views.landscape import CREAM, TIMBER, highlands, pines, rounded
from tutor.games.glenmore.views.ring import HEIGHT, WIDTH, on_track, outline, ring
from tutor.games.glenmore.views.signs import Sign, Signs
from tutor.games.glenmore.views.sketch import EDGE, GOLD, WHITE, Sketch, answers_dial, count_of, holdings, tone_of
from tutor.games.glenmore.views.tiles import (
    BAND,
    COST,
    COST_EDGE,
    described,
    draw_print,
    draw_scenery,
    draw_veil,
    tile_keys,
)
from tutor.games.glenmore.voice import say

MIDDLE = WIDTH / 2
_TRACK, _LOCH = "#d9c79c", "#27566b"


def draw_rondel(state: State, ref: Ref, focus: Focus) -> Display:
    sketch = Sketch()
    choices = [space for space in spaces_ahead(state) if space in state.rondel] if state.task.kind == "advance" else []
    options = [("none", say("dial.none")), *((str(space), space_name(state, ref, space)) for space in choices)]
    picked = focus.last("space") or ""
    start = picked if picked in map(str, choices) and not _out_of_reach(state, ref, int(picked)) else "none"
    jump = focus.choice("jump", say("dial.jump"), start, options)
    left: list[int] = []
    lost: list[int] = []
    steps: tuple[Step, ...] = ()
    if jump.value != "none":
        left, lost, steps = jump_steps(state, ref, int(jump))
    elif state.task.kind in ("advance", "roll"):
        steps = (next_turn(state),)
    _draw_board(sketch)
    for space, area in enumerate(ring(state.spaces)):
        if str(space) == jump.value:
            sketch.art.append(Art(rounded(area, 7), edge=WHITE, width=10))
        _draw_space(sketch, state, ref, space, area)
        if space in left + lost:
            draw_veil(sketch, f"space:{space}", area)
    _draw_order(sketch, state, ref, answers=answers_dial(focus).on)
    _draw_stacks(sketch, state, ref)
    legend = [Key(say("key.piece"), "red", "circle", "piece"), *tile_keys()]
    legend += [Key(say("key.given-up"), look="none", icon="x")] * bool(left + lost)
    scene = sketch.scene(in_words.rondel(state, ref), legend, HEIGHT)
    holder = name(state.hammer.holder) if state.hammer.holder else say("nobody")
    token = Meter(say("hammer.token"), holder, icon="england-token")
    meters = (*holdings(state, state.who), *[token] * ("hammer" in state.options))
    return Display(scene, steps=steps, prompt=due(state), meters=meters, dials=(jump,) if choices else ())


def _out_of_reach(state: State, ref: Ref, space: int) -> bool:
    """A refused tile is picked too, and striking out all that lies before it would bury the reason."""
    return ref.box.tiles[state.rondel[space]].takeable and any(Take(space).check(state, ref.aside()))


def _draw_board(sketch: Sketch) -> None:
    """A road round a loch, with arrows along the shore."""
    sketch.art += highlands(HEIGHT)
    sketch.art += pines((16, 478, 1), (40, 488, 0.8), (814, 476, 1), (792, 488, 0.7))
    sketch.art.append(Art(outline((0, 0)), edge=TIMBER, width=76))
    sketch.art.append(Art(outline((0, 0)), edge=_TRACK, width=70))
    sketch.art.append(Art(outline((72, 57)), "#3b7f96", "#cfe6d8", 3, fade_to=_LOCH))
    for index in range(4):
        angles = (pi * (index / 2 - 0.75 + step / 50) for step in range(-4, 5))
        points = tuple(on_track(angle, (92, 76)) for angle in angles)
        sketch.lines.append(Line(f"way:{index}", points, width=3, arrow=True, colour="#cfe6ee"))


def _draw_space(sketch: Sketch, state: State, ref: Ref, space: int, area: Frame) -> None:
    (x, y, width, height), key, called = area, f"space:{space}", space_name(state, ref, space)
    tile, standing = tile_on(state, ref, space), [piece for piece in state.order() if state.pieces[piece] == space]
    if tile:
        sketch.add(_tile_on(space, state.rondel[space], tile, area))
        _draw_chronicle(sketch, state, ref, space, area)
    elif not standing and state.stage != "setup" and not state.moved and space == gap(state, ref):
        sketch.card(key, area, called, "#5d4a30", edge=TIMBER)
        sketch.icon("ban", x + width / 2, y + height / 2 - 12, 28, colour=_TRACK)
        sketch.write(x + width / 2, y + height / 2 + 19, say("space.gap"), 13, colour=CREAM)
    else:
        sketch.card(key, area, called, "#f1e6c8", edge=TIMBER)
    for index, piece in enumerate(standing):
        if tile or len(standing) > 1:
            pitch = min(34, (width - 36) / max(len(standing) - 1, 1))
            _draw_piece(sketch, state, piece, (x + 18 + pitch * index, y + BAND + 17), 14)
            continue
        _draw_piece(sketch, state, piece, (x + width / 2, y + height * 0.39), height * 0.26)
        purse: Signs = [str(state.players[piece].coins), Sign("coin")] if piece in state.players else []
        has_token = state.plays("hammer") and piece == (state.hammer.holder or ENGLISHMAN)
        sketch.signs(purse + [Sign("england-token")] * has_token, x + width / 2, y + height - 14, 19)


@lru_cache(maxsize=64)  # a click changes few of them
def _tile_on(space: int, tile_id: str, tile: Tile, area: Frame) -> Sketch:
    sketch, key = Sketch(), f"space:{space}"
    draw_scenery(sketch, key, tile_id, tile, area, tile.name, f"river:{space}", name=described(tile, tile.name))
    draw_print(sketch, key, tile, area)
    return sketch


def _piece(key: str, piece: str, at: Point, radius: float) -> Piece:
    if piece == DIE:
        return Piece(key, at, "ink", "die", radius * 0.85, icon="dices")  # pips would pass for its roll
    if piece == ENGLISHMAN:
        return Piece(key, at, "ink", "diamond", radius, icon="englishman")
    return Piece(key, at, tone_of(piece), radius=radius, icon="piece", corner=say(f"initial.{piece}"))


def _draw_piece(sketch: Sketch, state: State, piece: str, at: Point, radius: float) -> None:
    active = piece == state.piece and state.stage == "play"
    sketch.pieces.append(replace(_piece(f"piece:{piece}", piece, at, radius), name=name(piece), active=active))


def _draw_chronicle(sketch: Sketch, state: State, ref: Ref, space: int, area: Frame) -> None:
    """What lies on a chronicle's own tile."""
    (x, y, width, height), key = area, f"space:{space}"
    middle, foot, strip = x + width / 2, y + height - 13, (x + 3, y + height - 24, width - 6, 21)
    if state.plays("boat") and state.rondel[space] == START_TILE:
        sketch.plate(strip, key=key)
        sketch.icon("boat", x + 15, foot, 17)
        sketch.write(middle + 9, foot, say("boat.note-on" if state.boat.started else "boat.note-off"), 13)
    elif state.plays("mountain") and space == summit(state):
        toll: Signs = [Sign("coin"), "/", Sign("resource")]
        sketch.plate((x + width - 50, y + BAND + 3, 47, 21), COST, COST_EDGE, key)
        sketch.signs(toll, x + width - 26, y + BAND + 14, 16)
        pile = {good: count for good, count in state.mountain.pile.items() if count}
        pitch = min(30, (width - 6) / max(len(pile), 1))
        for index, (good, count) in enumerate(pile.items()):
            at = (middle + pitch * (index - (len(pile) - 1) / 2), foot - 6)
            sketch.good(f"pile:{good}", at, good, min(12, pitch * 0.55), corner=count_of(count))
    elif state.plays("cask") and is_shop(tile_on(state, ref, space)):
        sold = state.cask.sold.get(state.rondel[space], 0)
        for place in range(SHOP_SPACES):
            left = x + width - 25 * (SHOP_SPACES - place) - 1
            sketch.plate((left, foot - 11, 22, 22), "#b45309" if place < sold else CREAM, TIMBER, key)
            sketch.icon("whisky", left + 11, foot, 17, colour=WHITE if place < sold else EDGE)
        fourth: Signs = ["+", Sign("whisky")]
        sketch.plate((x + width - 35, y + BAND + 3, 32, 21), CREAM, TIMBER, key)
        sketch.signs(fourth, x + width - 19, y + BAND + 14, 16)


def _draw_order(sketch: Sketch, state: State, ref: Ref, *, answers: bool) -> None:
    if state.stage == "setup":
        sketch.write(MIDDLE, 165, say("rondel.unset"), 18, bold=True, colour=WHITE)
        return
    heading = say("rondel.turn", who=name(state.piece)) if state.stage == "play" else say("status.over")
    sketch.write(MIDDLE, 135, heading, 21, bold=True, colour=WHITE, id="turn")
    order = state.order() if answers else []
    for index, piece in enumerate(order):
        x, out = MIDDLE + 62 * (index - (len(order) - 1) / 2), has_finished(state, piece)
        queued = _piece(f"order:{piece}", piece, (x, 174), 15)
        sketch.pieces.append(replace(queued, icon="final-scoring", opacity=0.7) if out else queued)
        if index:
            sketch.icon("chevron-right", x - 29, 174, 16, colour=WHITE)
    cards = [ref.box.tiles[tile].name for tile in on_show(state, ref)]
    text = say("rondel.cards", cards=joined(cards, ", ") if cards else plain("–"))
    sketch.write(MIDDLE, 340, text, 14, width=320, id="cards", colour=WHITE)


def _draw_stacks(sketch: Sketch, state: State, ref: Ref) -> None:
    for index, stack in enumerate(STACKS):
        x, y, key, unset = MIDDLE - 192 + 104 * index, 212, f"stack:{stack}", state.stage == "setup"
        left, current = tiles_left(state, stack), stack == state.stack and not unset
        for layer in range(min((left + 3) // 4, 4), 0, -1):
            sketch.art.append(Art(rounded((x, y + 3 * layer, 72, 58), 9), "#c9b486", TIMBER, 1, id=key))
        colour, ink = (GOLD if current else "#f1e6c8", "") if left or unset else (_LOCH, "#cfe6ee")
        sketch.card(key, (x, y, 72, 58), say("rondel.stack", stack=stack.upper()), colour, edge=ink or TIMBER)
        sketch.write(x + 36, y + 20, stack.upper(), 24, bold=True, colour=ink)
        if not unset:
            sketch.write(x + 36, y + 45, say("rondel.left", n=left), 13, bold=current, colour=ink)
        if buried := state.buried.get(stack):
            words = say("rondel.inside" if buried.depth > 0 else "rondel.on-top", tile=ref.box.tiles[buried.tile].name)
            sketch.write(x + 36, y + 86, words, 13, colour=WHITE)
