"""The rules that an edited position can break."""

from collections import Counter
from collections.abc import Iterator

from tutor.engine import Step, TutorError, known
from tutor.games.batman.box import Ref
from tutor.games.batman.names import atlas_of, mission_of, payer, pieces, roster, tile_name, who, zone_ids
from tutor.games.batman.rules.energy import VILLAIN, limit
from tutor.games.batman.rules.order_of_play import out_of_the_game
from tutor.games.batman.rules.river import TILES_A_TURN
from tutor.games.batman.rules.routes import overfull
from tutor.games.batman.rules.setup import belt_used
from tutor.games.batman.rules.skills import load
from tutor.games.batman.state import State, tile_of
from tutor.games.batman.voice import say, step


def validate(state: State, ref: Ref) -> Iterator[Step]:
    _look_up(state, ref)
    rounds = mission_of(state, ref).rounds
    if not 1 <= state.round <= rounds:
        yield step("round.end", say("bad.round", n=rounds))
    for figure in {area: figure for figure, area in state.figures.items()}.values():
        if full := overfull(state, ref, figure, state.figures[figure]):
            yield full
    for figure in (*state.heroes, VILLAIN):
        yield from _cubes(state, ref, figure)
    for hero in state.heroes:
        yield from _hero(state, ref, hero)
    yield from _copies(state, ref)
    yield from _villain(state, ref)
    if state.phase == "stance" and all(hero.stance != "undeclared" for hero in state.heroes.values()):
        yield step("turn.stance", say("bad.declared"))


def _look_up(state: State, ref: Ref) -> None:
    """Raises on the first id that names nothing."""
    areas, mission = atlas_of(state, ref).areas, mission_of(state, ref)
    for area in (
        *state.figures.values(),
        *state.items.values(),
        *state.smoke,
        *state.flame,
        *state.gas,
        *state.frost,
        *(each.area for each in mission.objectives.values()),
    ):
        areas[area]
    for figure in state.figures:
        if figure not in ref.box.heroes:
            known(figure, roster(ref, tile_of(figure)))
        elif figure not in state.heroes:
            raise TutorError(say("bad.no-board", hero=figure, energy=ref.box.heroes[figure].energy))
    rolling = (state.roll.figure, state.roll.roller) if state.roll else ()
    for figure in (*state.heroes, *state.wounds, *state.points, *state.moved, *state.used, *rolling):
        state.figures[figure]
    for tile in (*state.river, *state.gone, *state.activated, *([state.activation.tile] if state.activation else [])):
        tile_name(ref, tile)
    if state.demobilized_tile:
        tile_name(ref, state.demobilized_tile)
    for figure, use in state.used.items():
        ref.box.tiles[tile_of(figure)].forms[use.form]
    for name in state.done:
        mission.objectives[name]
    for name in state.effects:
        mission.effects[name]
    if roll := state.roll:
        if roll.action == "throw":
            ref.box.assets[roll.item]
            areas[roll.target or state.figures[roll.figure]]
        else:
            (mission.objectives if roll.action in ("manipulation", "thought") else state.figures)[roll.target]
    if state.last:
        who(ref, state.last.figure)


def _cubes(state: State, ref: Ref, figure: str) -> Iterator[Step]:
    energy, hero, name = state.energy(figure), state.heroes.get(figure), payer(state, ref, figure)
    has = energy.reserve + energy.fatigue + energy.spent + (hero.wounds if hero else state.villain.lost)
    if has != (due := ref.box.heroes[figure].energy if hero else ref.box.command.energy):
        text = say("bad.cubes", who=name, due=due, has=has)
        yield step("setup.zones" if hero else "villain.upkeep", text, about=zone_ids(state, figure, "reserve"))
    for space, cubes in energy.spaces.items():
        if (most := limit(state, ref, figure, space)) is not None and cubes > most:
            text = say("bad.limit", who=name, n=cubes, space=say(f"space.{space}"), limit=most)
            yield step("energy.exertion", text, about=zone_ids(state, figure, space))


def _hero(state: State, ref: Ref, name: str) -> Iterator[Step]:
    hero, board, about = state.heroes[name], ref.box.heroes[name], pieces([name])
    if (weight := load(state, ref, name)) > board.capacity:
        yield step("asset.capacity", say("bad.load", who=board.name, n=weight, most=board.capacity), about=about)
    if belt_used(state, ref, name) > board.belt:
        yield step("setup.gadgets", say("bad.belt", who=board.name, n=board.belt), about=about)
    if any(ref.box.assets[item].gadget != (item in hero.gadgets) for item in (*hero.equipment, *hero.gadgets)):
        yield step("asset.gadget-bound", say("bad.mixed", who=board.name), about=about)
    if hero.wounds >= board.energy and not hero.down:
        yield step("neutral.hero-when", say("wound.down", who=board.name), about=about)
    if hero.dazed and hero.stance == "active":
        yield step("neutral.hero", say("stance.must-rest", who=board.name), about=about)


def _copies(state: State, ref: Ref) -> Iterator[Step]:
    held = Counter(
        [*state.items, *(item for hero in state.heroes.values() for item in (*hero.equipment, *hero.gadgets))]
    )
    for item, count in held.items():
        asset = ref.box.assets[item]
        if count > asset.copies:
            yield step("setup.gadgets", say("bad.copies", n=asset.copies, item=asset.name))
        if asset.gadget and item in state.items:
            yield step("asset.gadget-bound", say("asset.gadget", item=asset.name))


def _villain(state: State, ref: Ref) -> Iterator[Step]:
    for figure, wounds in state.wounds.items():
        if wounds >= (life := ref.box.tiles[tile_of(figure)].life):
            yield step("neutral.figure", say("wound.out", who=who(ref, figure), life=life), about=pieces([figure]))
    for tile in state.gone:
        if (tile in state.river or state.figures_of(tile)) and (gone := out_of_the_game(state, ref, tile)):
            yield gone
    if len(set(state.river)) < len(state.river) or len(state.river) > len(ref.box.river):
        yield step("river.cost", say("bad.river", n=len(ref.box.river)))
    if len(state.activated) > TILES_A_TURN:
        yield step("villain.two-tiles", say("river.third"))
    if state.activation and state.phase != "villain":
        yield step("round.order", say("bad.activation"))
