"""The hero boards: cubes in their zones, and on the action spaces against their limits."""

from dataclasses import replace
from itertools import accumulate, islice
from math import ceil
from typing import get_args

from tutor.engine import Display, Focus, FrozenMap, Key, Line, Text, joined
from tutor.games.batman.box import Asset, HeroBoard, Ref, Space
from tutor.games.batman.limits import MAX_HEROES
from tutor.games.batman.names import dice_words, held_id
from tutor.games.batman.narration.setup import zones
from tutor.games.batman.rules.dice import unrolled
from tutor.games.batman.rules.setup import belt_used, copies_taken
from tutor.games.batman.rules.skills import assets_of, load
from tutor.games.batman.state import Die, Hero, State
from tutor.games.batman.views.board import knack_words
from tutor.games.batman.views.sketch import HERO_CUBE, Sketch, cube_keys
from tutor.games.batman.views.tokens import CHALK, GOLD, MIST, NIGHT, PANEL, RIM, asset_piece, figure_piece
from tutor.games.batman.voice import say

ZONES = ("reserve", "fatigue", "wounds")
SKILLS_A_LINE = 125  # letters
NARROW = (72, 78, 92, 72, 72, 72, 72)  # the spaces' widths, when the boards share the picture
_LINE_ICONS = {"skills": "movement-points", "unplayed": "ban", "gear": "equipment"}


def has_boards(state: State) -> bool:
    return bool(state.heroes) or state.phase == "setup"


def draw_heroes(state: State, ref: Ref, focus: Focus) -> Display:
    picked = focus.last("figure")
    steps = (zones(state, picked),) if picked and picked in state.heroes else ()
    if not state.heroes:  # before the set-up, the boards lie empty
        cast = {figure for mission in ref.box.missions.values() for figure in mission.figures}
        boards = [hero for hero in ref.box.heroes if hero in cast] or ref.box.heroes
        empty = dict.fromkeys(islice(boards, MAX_HEROES), Hero(stance="undeclared"))
        state = replace(state, heroes=FrozenMap(empty))
    sketch, choosing = Sketch(), state.phase == "gadgets"
    if len(state.heroes) == 1 and not choosing:
        height = _whole_board(sketch, state, ref, next(iter(state.heroes)))
    else:
        height = 2
        for hero in state.heroes:
            height += _strip(sketch, state, ref, hero, height, hero == picked)
    if choosing:
        height += _shelf(sketch, state, ref, height + 4)
    legend = [
        Key(say("key.cube"), look="cube", colour=HERO_CUBE),
        Key(say("key.room"), look="cube", colour=NIGHT),
        Key(say("key.bought"), "orange", "die"),
        Key(say("key.free-reroll"), look="none"),
    ]
    key = f"prompt.{state.phase}" if state.phase in ("gadgets", "stance") else "prompt.heroes"
    return Display(sketch.scene(say("alt.heroes"), legend, height), steps=steps, prompt=say(key))


def _heading(sketch: Sketch, state: State, ref: Ref, name: str, y: float, radius: float, picked: bool) -> None:
    """`y` is its middle."""
    hero, board = state.heroes[name], ref.box.heroes[name]
    sketch.pieces.append(figure_piece(state, ref, name, (12 + radius, y), radius, picked))
    notes = [say("hero.down")] * hero.down + [say("hero.dazed")] * hero.dazed
    notes += [say("odds.cubes", n=board.energy)] * (state.phase in ("setup", "gadgets"))
    sketch.write(22 + 2 * radius, y, joined([board.name, *notes]), 18, align="left", bold=True)
    if board.practice and not hero.dazed:  # a longer heading needs the room
        sketch.write(442, y, say("hero.practice"), 13, align="right", colour=MIST)


def _stances(sketch: Sketch, state: State, ref: Ref, name: str, left: float, y: float) -> None:
    """`y` is their middle."""
    hero, board = state.heroes[name], ref.box.heroes[name]
    for x, stance, value in ((left, "active", board.active), (left + 188, "resting", board.resting)):
        on, text = hero.stance == stance, say("hero.stance", stance=say(f"stance.{stance}"), n=value)
        frame, ink = (x, y - 18, 182, 36), NIGHT if on else CHALK
        look = {"colour": GOLD if on else PANEL, "rounded": 18}
        sketch.plate(f"stance:{name}-{stance}", frame, joined([board.name, text]), **look)
        sketch.icon("circle-check" if on else stance, x + 21, y, 20, ink)
        sketch.write(x + 38, y, text, 14, align="left", bold=on, colour=ink)


def _bought(board: HeroBoard, space: Space) -> Die | None:
    colour = board.colours.get(space)
    return Die(colour, free=space in board.rerolls) if colour else None


def _whole_board(sketch: Sketch, state: State, ref: Ref, name: str) -> int:
    """One hero, with arrows for the way that cubes go. Gives its height."""
    board, keys = ref.box.heroes[name], cube_keys(name, state.heroes[name])
    _heading(sketch, state, ref, name, 32, 22, False)
    _stances(sketch, state, ref, name, 452, 32)
    for index, space in enumerate(get_args(Space)):
        sketch.space(name, space, (8 + index * 117, 64, 112, 134), keys, board.limits[space], _bought(board, space))
    for index, zone in enumerate(ZONES):
        sketch.zone(name, zone, (8 + index * 284, 232, 246, 122), keys)
    ways = ((131, 229), (131, 203)), ((415, 202), (415, 228)), ((288, 293), (259, 293)), ((542, 293), (571, 293))
    sketch.lines += [Line("", way, width=3, arrow=True, colour=MIST) for way in ways]
    sketch.write(146, 215, say("flow.spend"), 13, align="left", colour=MIST)
    sketch.write(430, 215, say("flow.clear"), 13, align="left", colour=MIST)
    sketch.icon("recovery-value", 273, 272, 20, MIST)
    sketch.icon("wound-zone", 557, 272, 20, MIST)
    return _traits(sketch, state, ref, name)


def _traits(sketch: Sketch, state: State, ref: Ref, name: str) -> int:
    """The foot of a whole board: what is printed on it at the left, and what the hero holds at the right."""
    board, words = ref.box.heroes[name], knack_words(state, ref, name)
    sketch.icon("movement-points", 22, 378)
    sketch.write(40, 378, _burden(ref, name), align="left", id=f"bonus:{name}")
    sketch.icon("automatic-defence", 22, 408)
    sketch.write(40, 408, say("hero.armour"), align="left", id=f"armour:{name}")
    sketch.dice([Die(colour) for colour in board.armour], 172, 408, 300)
    lines = _skill_lines(words or [say("hero.no-knacks")], 66)
    sketch.icon("skill", 22, 438)
    for index, text in enumerate(lines):
        sketch.write(40, 438 + 21 * index, text, align="left", id=f"{'more-' * bool(index)}skills:{name}")
    foot = 438 + 21 * len(lines)
    if board.unplayed:
        unplayed = say("hero.unplayed", names=board.unplayed)
        sketch.write(40, foot, unplayed, 13, align="left", colour=MIST, id=f"unplayed:{name}")
    hero, carried = state.heroes[name], say("hero.carried", n=load(state, ref, name))
    belt = [say("hero.belt-used", n=belt_used(state, ref, name), belt=board.belt)] * bool(board.belt)
    held = (*hero.equipment, *hero.gadgets)
    sketch.plate("", (520, 364, 302, 46 + 68 * max(ceil(len(held) / 4), 1)))
    sketch.icon("encumbrance", 540, 383)
    sketch.write(558, 383, joined([carried, *belt]), align="left", id=f"gear:{name}")
    for index, item in enumerate(held):
        x, y, asset = 560 + index % 4 * 74, 423 + index // 4 * 68, ref.box.assets[item]
        piece = asset_piece(ref, item, held_id(name, item), (x, y), 19)
        sketch.pieces.append(replace(piece, name=joined([asset.name, _effect(asset)])))
        sketch.write(x, y + 36, asset.name, 13)
    return max(foot + 21 * bool(board.unplayed), 418 + 68 * max(ceil(len(held) / 4), 1))


def _strip(sketch: Sketch, state: State, ref: Ref, name: str, y: float, picked: bool) -> int:
    """One of several heroes. Gives its height."""
    board, keys = ref.box.heroes[name], cube_keys(name, state.heroes[name])
    tall = 104 if len(state.heroes) < 3 else 78
    if y > 2:
        sketch.lines.append(Line("", ((0, y), (830, y)), width=1, colour=RIM))
    _heading(sketch, state, ref, name, y + 23, 16, picked)
    for index, zone in enumerate(ZONES):
        sketch.zone(name, zone, (8 + index * 94, y + 45, 90, tall), keys)
    for index, space in enumerate(get_args(Space)):
        frame = 295 + sum(NARROW[:index]), y + 45, NARROW[index] - 3, tall
        sketch.space(name, space, frame, keys, board.limits[space], _bought(board, space))
    lines = [] if state.phase == "gadgets" else _small_print(state, ref, name)
    height = tall + 70 + 18 * len(lines)
    if state.phase == "stance":  # under the name and the cubes that decide it, so that a phone shows them all
        _stances(sketch, state, ref, name, 8, y + tall + 67)
        return height
    _stances(sketch, state, ref, name, 452, y + 23)
    for index, (kind, text) in enumerate([*lines, ("gear", _gear(state, ref, name))]):
        level = y + tall + 57 + index * 18
        if kind in _LINE_ICONS:
            sketch.icon(_LINE_ICONS[kind], 18, level, 15, MIST)
        sketch.write(32, level, text, 13, align="left", id=f"{kind}:{name}")
    return height


def _burden(ref: Ref, name: str) -> Text:
    board = ref.box.heroes[name]
    drops = [say("hero.drop", bonus=bonus, at=at) for at, bonus in sorted(board.burden.items())]
    bonus = say("hero.bonus", n=board.bonus, drops=joined(drops, ", "))
    return joined([bonus, say("hero.stride", n=board.stride)]) if board.stride > 1 else bonus


def _gear(state: State, ref: Ref, name: str) -> Text:
    board, held = ref.box.heroes[name], assets_of(state, ref, name)
    equipment = [say("hero.item", name=asset.name, n=asset.weight) for asset in held if not asset.gadget]
    gadgets = [asset.name for asset in held if asset.gadget]
    parts = [say("hero.load", n=load(state, ref, name), items=equipment or say("none"))]
    if board.belt:
        parts.append(say("hero.belt", n=belt_used(state, ref, name), belt=board.belt, items=gadgets or say("none")))
    return joined(parts)


def _skill_lines(words: list[Text], letters: int) -> list[Text]:
    """Skills that do not fit on one line run on to another."""
    lines = []
    while words:
        fit = max(sum(length <= letters for length in accumulate(len(word("en")) + 3 for word in words)), 1)
        lines.append(joined(words[:fit]))
        words = words[fit:]
    return lines


def _small_print(state: State, ref: Ref, name: str) -> list[tuple[str, Text]]:
    """The lines under a strip, each with the kind of its scene id."""
    first, *more = _skill_lines([_burden(ref, name), *knack_words(state, ref, name)], SKILLS_A_LINE)
    lines, unplayed = [("skills", first), *(("more-skills", text) for text in more)], ref.box.heroes[name].unplayed
    return [*lines, ("unplayed", say("hero.unplayed", names=unplayed))] if unplayed else lines


def _effect(asset: Asset) -> Text:
    gives = [*dice_words(unrolled(asset)), *[say("gadget.success", n=asset.successes)] * bool(asset.successes)]
    knacks = [say("knack", skill=say(f"skill.{skill}"), n=level) for skill, level in asset.knacks.items()]
    return joined([*([joined([say(f"space.{asset.helps}"), *gives], " ")] if asset.helps else []), *knacks])


def _shelf(sketch: Sketch, state: State, ref: Ref, top: float) -> int:
    """The gadgets to choose from, five to a row. Gives its height."""
    gadgets = {name: asset for name, asset in ref.box.assets.items() if asset.gadget}
    for index, (name, asset) in enumerate(gadgets.items()):
        left, x, y = asset.copies - copies_taken(state, name), 8 + index % 5 * 164, top + index // 5 * 80
        sketch.plate(f"gadget:{name}", (x, y, 158, 74), asset.name, colour="#17444d" if left else PANEL)
        sketch.pieces.append(replace(asset_piece(ref, name, "", (x + 26, y + 25), 18), opacity=1 if left else 0.4))
        sketch.write(x + 56, y + 16, asset.name, align="left", bold=True)
        sketch.write(x + 56, y + 36, say("gadget.stock", size=asset.size, n=left), 13, align="left", colour=MIST)
        sketch.write(x + 79, y + 61, _effect(asset), 13)
    return 6 + 80 * ceil(len(gadgets) / 5)
