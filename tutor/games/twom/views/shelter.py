"""The shelter in cross-section: the lit rooms can be reached, and the dark ones cannot."""

from collections import Counter

from tutor.engine import Display, Focus, FrozenMap, Icon, Key, Piece, Step, Text, joined, plain
from tutor.games.twom.box import Pile, Ref
from tutor.games.twom.component_sets import house, rooms
from tutor.games.twom.names import signed, space_name, things, what_is
from tutor.games.twom.narration.order_of_play import due
from tutor.games.twom.rules.day.shelter import OBSTACLES, TOOLS, barriers, out_of_reach
from tutor.games.twom.rules.evening import FATIGUE
from tutor.games.twom.rules.group.characters import ACTIONS, action_count, actions_of
from tutor.games.twom.rules.setup import BORDERS
from tutor.games.twom.state import State, Task, kind_at
from tutor.games.twom.views.cards import wording
from tutor.games.twom.views.cross_section import CrossSection
from tutor.games.twom.views.people import draw_card, pawn, state_keys
from tutor.games.twom.views.scenery import DARK
from tutor.games.twom.views.sketch import (
    BLOOD,
    CHALK,
    DARK_WOOD,
    FAINT,
    HEIGHT,
    INK,
    LAMP,
    PAPER,
    TABLE,
    WIDTH,
    WOOD,
    Area,
    Sketch,
    capital,
    totals,
)
from tutor.games.twom.views.tokens import draw_tray, fitting_pictogram, pictogram, tiles, token, worth
from tutor.games.twom.voice import say, step

_PICTURES = {
    "guard": "guard-space",
    "floor": "floor-sleeping",
    "outside": "going-outside",
    "poke": "poking-about",
    "idea": "new-idea",
    "door": "locked-door",
    "empty": "fitting",
}
_SHORT = ("guard", "floor", "poke", "door", "empty")  # their full names are wider than a room
_NIGHT_TASKS: dict[str, Task] = {"bed": "bed", "floor": "floor", "guard": "guard", "outside": "scavenge"}
_UNLIT, _DIM = "#5a5652", "#dcd6cc"
_CARDS = Area(6, 453, 818, 62)
_PROMPTS = {"actions": "prompt.shelter", "evening": "prompt.evening"}


def draw_shelter(state: State, ref: Ref, focus: Focus) -> Display:
    sketch, shelter, aside = Sketch(), rooms(state, ref), ref.aside()
    section, walls = CrossSection(shelter), barriers(state, shelter)
    section.draw_surroundings(sketch, state.phase, HEIGHT)
    for space in shelter.kinds:
        _draw_room(sketch, section, state, aside, space, lit=walls.get(space) == ())
    section.draw_floors(sketch, state.phase)
    _draw_storage(sketch, section.storage, state, aside)
    _draw_pawns(sketch, section, state, aside, focus)
    _draw_cards(sketch, state, aside, focus)
    notes = _draw_notes(sketch, state)
    legend = (
        Key(say("key.reachable"), colour=PAPER),
        Key(say("key.unreachable"), colour=_UNLIT),
        Key(say("key.obstacle"), look="bare", icon="rubble", colour=BLOOD),
        Key(say("key.needs"), look="bare", icon="shovel", colour=FAINT),
        Key(say("key.action"), look="circle", colour=LAMP),
        Key(say("key.mark"), look="circle", colour=INK),
        *state_keys(),
    )
    reached = sum(not each for each in walls.values())
    return Display(
        sketch.done(joined([say("alt.shelter", n=reached, of=len(shelter.kinds)), *notes], " · "), *legend),
        steps=_explain(state, ref, focus),
        prompt=say(_PROMPTS[state.stage]) if state.stage in _PROMPTS else say("prompt.due", now=due(state)),
    )


def _draw_notes(sketch: Sketch, state: State) -> list[Text]:
    """In the sky beside the roof."""
    notes = {"round": say("day.round", n=state.round)} if state.phase == "day" else {}
    notes |= {"leader": say("day.leader", n=state.leader)} if state.players > 1 else {}
    for index, (key, words) in enumerate(notes.items()):
        area = Area(WIDTH - 134 - index * 138, 5, 130, 22)
        sketch.plate(key, area, TABLE, rounded=11)
        sketch.write(area.middle, area.level, words, 14, colour=CHALK)
    return list(notes.values())


def _draw_storage(sketch: Sketch, area: Area, state: State, ref: Ref) -> None:
    sketch.plate("storage", area, WOOD, say("storage"), edge=DARK_WOOD)
    sketch.picture("storage", area.x + 34, area.level - 11, 26, CHALK)
    sketch.write(area.x + 34, area.level + 17, say("storage"), 14, bold=True, colour=CHALK)
    in_hand = FrozenMap(Counter(plan.tool for plan in state.plans))
    laid = tiles(ref, "stored", state.storage, gone=in_hand)
    top = area.y + (9 if len(laid) <= 7 else 1)
    draw_tray(sketch, Area(area.x + 68, top, area.width - 72, area.foot - top), laid)


def _draw_room(sketch: Sketch, section: CrossSection, state: State, ref: Ref, space: str, *, lit: bool) -> None:
    area, free, kind = section.room(space), section.beside_ladders(space), kind_at(state, section.plan, space)
    street = kind == "outside" and state.stage != "evening"  # then it is lit, as one of the night's tasks
    wall = "#ffffff" if street else PAPER if lit else _UNLIT
    look = {"rounded": 3, "opacity": 0.25 if street else 1}
    sketch.plate(f"space:{space}", area, wall, space_name(state, ref, space), **look)
    ink = _DIM if not lit or (street and state.phase in DARK) else INK
    faint = FAINT if lit else _DIM
    building = next((plan.build for plan in state.plans if plan.at == space and not plan.done), "")
    fitting, bare = state.built.get(space) or building, kind == "empty" and not building
    picture = "board-up" if space in state.boarded else _PICTURES.get(kind, kind)
    sketch.icons.append(
        Icon(
            fitting_pictogram(fitting) if fitting else picture,
            (free.middle, area.y + area.height * 0.44),
            22 if bare else min(34, area.height * 0.46),
            BLOOD if lit and kind in OBSTACLES else ink,
            0.35 if bare or building else 1,
            f"wall:{space}" if kind in OBSTACLES else "",
        )
    )
    title = capital(ref.box.fittings[fitting].name if fitting else _title(state, ref, space, kind))
    strong, halo = lit and not bare, wall if fitting and free != area else ""  # a long name crosses the ladder
    sketch.write(free.middle, area.foot - 12, title, 14, bold=strong, colour=faint if bare else ink, halo=halo)
    if space != section.plan.kinds[space]:
        sketch.left(free.x + 5, area.y + 11, section.plan.places[space][1] + 1, 14, colour=faint)
    corner_free = sum(_standing(state, who) == space for who in state.group) < 4
    if state.stage == "evening" and lit and corner_free and (task := _NIGHT_TASKS.get(fitting or kind)):
        change = plain("→0") if task == "bed" else signed(FATIGUE[task][1])
        sketch.reading("fatigue", free.right - 35, area.y + 10, change, ink, 14)
    for index, (item, count) in enumerate(_needs(state, ref, space, kind).items()):
        x, y = free.right - 11, area.y + 11 + index * 17
        sketch.picture(pictogram(item), x, y, 15, faint)
        if count > 1:
            sketch.write(x - 9, y, count, 14, align="right", bold=True, colour=faint)


def _title(state: State, ref: Ref, space: str, kind: str) -> Text:
    if kind == "outside" and state.stage == "evening":
        return say("task.scavenge")
    return say(f"room.{kind}") if kind in _SHORT else what_is(state, ref, space)


def _needs(state: State, ref: Ref, space: str, kind: str) -> Pile:
    if kind == "fitting":
        return ref.box.fittings[state.built[space]].uses
    if kind == "hole" and space not in state.boarded:
        return ref.box.shelter.planks
    return FrozenMap({TOOLS[kind]: 1} if kind in TOOLS else {})


def _standing(state: State, who: str) -> str:
    character = state.group[who]
    if state.away(who):
        return ""
    by_task = {"bed": character.bed, "floor": "floor", "scavenge": "outside"}.get(character.task)
    return by_task or next((plan.at for plan in state.plans if plan.who == who and plan.at), "guard")


def _draw_pawns(sketch: Sketch, section: CrossSection, state: State, ref: Ref, focus: Focus) -> None:
    """At a room's sides, so that its middle can still be clicked."""
    crowd, tools = Counter[str](), Counter[str]()
    for who in state.group:
        if (space := _standing(state, who)) in section.plan.places:
            room, (above, across) = section.room(space), divmod(crowd[space] % 4, 2)
            spot = room.right - 13 if across else room.x + 13, room.foot - 36 - above * 29
            sketch.pieces.append(pawn(ref, who, spot, active=focus.last("person") == who))
            crowd[space] += 1
    for plan in state.plans:
        if plan.tool and plan.at in section.plan.places:
            tools[plan.tool] += 1
            room = section.beside_ladders(plan.at)
            sketch.pieces.append(
                token(plan.tool, (room.right - 12, room.y + 12), 13, key=f"{plan.tool}#{tools[plan.tool]}")
            )


def _draw_cards(sketch: Sketch, state: State, ref: Ref, focus: Focus) -> None:
    if state.stage == "setup" and not state.group:
        borders = [border for border, count in BORDERS.items() for _ in range(count)]
        for index, (border, area) in enumerate(zip(borders, _CARDS.columns(len(borders)), strict=True), 1):
            sketch.plate(f"starter:{index}", area, BLOOD if border == "red" else "#111111", _border(border))
            sketch.plate("", area.inset(4), "#d9cfb8", rounded=5)
            sketch.reading("character-card", area.x + 30, area.level, capital(_border(border)), FAINT, 16)
    for (who, character), area in zip(state.group.items(), _CARDS.columns(len(state.group), 268), strict=True):
        draw_card(sketch, ref, who, character, area, picked=focus.last("person") == who)
        x, y = area.right - 10, area.level - 16
        if (state.day, state.stage) == (1, "morning"):
            sketch.write(x, y, _border(ref.box.characters[who].border), 14, align="right", colour=FAINT)
        elif character.task != "none":
            sketch.write(x, y, say(f"task.{character.task}"), 14, align="right", bold=True, colour=FAINT)
        elif state.stage == "actions" and totals(focus).on:
            _draw_actions(sketch, state, ref, who, area)


def _draw_actions(sketch: Sketch, state: State, ref: Ref, who: str, area: Area) -> None:
    """One dot for each of the day's rounds: spent, still to come, or lost to a black mark."""
    count, y = action_count(state.group[who], ref), area.level - 16
    spent = state.round - 1 + any(plan.who == who for plan in state.plans)
    if area.width > 230:
        sketch.write(area.right - 78, y, say("card.actions"), 14, align="right", colour=FAINT)
    for index in range(ACTIONS):
        at = area.right - 62 + index * 23, y
        colour, icon = (INK, "") if index >= count else ("#d9cfb8", "check") if index < spent else (LAMP, "hand")
        sketch.pieces.append(Piece(f"action:{who}.{index + 1}", at, radius=10, icon=icon, colour=colour))


def _border(colour: str) -> Text:
    return say("group.border", border=say(f"border.{colour}"))


def _explain(state: State, ref: Ref, focus: Focus) -> tuple[Step, ...]:
    kind, _, name = focus.picks[-1].partition(":") if focus.picks else ("", "", "")
    if kind == "person" and name in state.group and state.phase == "day":
        return (actions_of(state, ref, name),)
    if kind == "stored" and name in state.storage:
        return (step("trade.value", worth(ref, name), about=[f"stored:{name}"]),)
    if kind != "space" or name not in house(state, ref).kinds:
        return ()
    steps = list(out_of_reach(state, ref, name))
    steps = steps or [
        step("shelter.move", say("reach.open", space=space_name(state, ref, name)), about=[f"space:{name}"])
    ]
    if name in state.built and (fitting := ref.box.fittings[state.built[name]]).then:
        text = say("fitting.does", items=things(ref, fitting.uses), then=wording(ref, fitting.then))
        steps.append(step("action.fitting", text))
    elif house(state, ref).kinds[name] == "idea":
        steps.append(step("action.new-idea", say("idea.does")))
    elif kind_at(state, house(state, ref), name) == "empty":
        pile = [each for key, each in ref.box.fittings.items() if each.green or key in state.ideas]
        steps += [step("action.build", say("build.costs", fitting=f.name, items=things(ref, f.cost))) for f in pile]
    return tuple(steps)
