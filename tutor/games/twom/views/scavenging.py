"""Scavenging: the locations, the unknown deck, the noise, and the haul against what can be carried."""

from tutor.engine import Art, Display, Focus, Key, Line, Meter, Piece, odds
from tutor.games.twom.box import RESOURCES, SLOTS, Ref
from tutor.games.twom.names import location_name, person, thing, things
from tutor.games.twom.narration.order_of_play import due
from tutor.games.twom.rules.scavenging import capacity, deck_size, weight
from tutor.games.twom.state import State
from tutor.games.twom.views.cards import card_picture, draw_deck, draw_shown, wording
from tutor.games.twom.views.people import pawn
from tutor.games.twom.views.scenery import city
from tutor.games.twom.views.sketch import (
    BLOOD,
    CHALK,
    DARK_WOOD,
    FAINT,
    INK,
    LAMP,
    PAPER,
    WOOD,
    Area,
    Sketch,
    capital,
    leader,
    totals,
)
from tutor.games.twom.views.tokens import draw_tray, tiles, token
from tutor.games.twom.voice import say

STREET = 276  # above it is what changes as the night goes on
_CANVAS, _CARRIED, _FREE = "#4f5a3e", "#8fbf73", "#3a4256"
_LOAD = Area(10, 484, 660, 28)


def draw_scavenging(state: State, ref: Ref, focus: Focus) -> Display:
    sketch, shown, aside = Sketch("#1c2030"), totals(focus), ref.aside()
    sketch.art += city("scavenging", STREET, 190)
    legend = [Key(say("key.weight"), look="bare", icon="weight", colour=FAINT)]
    if state.stage == "location":
        _draw_locations(sketch, state, aside)
    elif state.stage == "equipment":
        sketch.plate("storage", Area(10, 50, 810, 208), WOOD, say("storage"), edge=DARK_WOOD)
        sketch.reading("storage", 30, 70, say("night.pack"), CHALK)
        draw_tray(sketch, Area(18, 90, 794, 162), tiles(aside, "stored", state.storage, "weight", state.findings))
    elif state.stage == "haul":
        _draw_resources(sketch, state, aside)
    else:
        draw_deck(sketch, "unknown", Area(12, 12, 124, 174), "exploration", say("meter.unknown"), state.unknown)
        _draw_place(sketch, state, aside, Area(156, 12, 150, 184))
        draw_shown(sketch, state, aside, Area(316, 10, 504, 190))
        _draw_noise(sketch, state, aside, summed=shown.on)
        legend += [Key(say("key.heard"), colour=BLOOD)] if shown.on else []
    _draw_findings(sketch, state, aside)
    prompt = say("prompt.due", now=due(state))
    if shown.on:
        load, room = int(weight(state, ref.aside())), int(capacity(state, ref.aside()))
        draw_load(sketch, _LOAD, load, room)
        if state.stage == "haul" and load > room:
            prompt = say("prompt.too-heavy", load=load, room=room)
    where = Meter(say("meter.location"), location_name(state, ref, state.visiting), icon="location")
    return Display(
        sketch.done(say("alt.night", n=state.unknown, noise=state.noise, items=things(ref, state.findings)), *legend),
        steps=(weight(state, ref), capacity(state, ref)) if shown.on and state.stage == "haul" else (),
        prompt=prompt,
        meters=(*(() if state.stage == "location" else (where,)), *leader(state)),
        dials=(shown,),
    )


def _draw_locations(sketch: Sketch, state: State, ref: Ref) -> None:
    sketch.picture("house", 32, 244, 36, LAMP)
    sketch.art.append(Art("M58 252H690", edge=LAMP, width=3, dash="dot"))
    for slot, name, area in zip(SLOTS, state.locations, Area(50, 14, 770, 208).columns(3, gap=14), strict=False):
        card = ref.box.locations[name]
        sketch.plate(f"location:{slot}", area, PAPER, card.name)
        sketch.plate("", Area(area.x + 6, area.y + 6, area.width - 12, 96), "#394561", rounded=5)
        sketch.picture(card_picture("locations", name), area.middle, area.y + 54, 66, CHALK)
        sketch.write(area.middle, area.y + 121, card.name, 17, bold=True, colour=INK)
        rule = wording(ref, card.then) if card.then else say("night.no-rule")
        sketch.write(area.middle, area.y + 169, rule, 14, width=area.width - 20, colour=INK if card.then else FAINT)
        heading = say("night.slot", slot=say(f"slot.{slot}"), n=deck_size(ref, slot))
        sketch.write(area.middle, 251, heading, 15, bold=True, badge=True, colour=INK)


def _draw_place(sketch: Sketch, state: State, ref: Ref, area: Area) -> None:
    name = dict(zip(SLOTS, state.locations, strict=False)).get(state.visiting, "")
    sketch.picture(card_picture("locations", name), area.middle, area.y + 70, 84, CHALK)
    title = location_name(state, ref, state.visiting)
    sketch.write(area.middle, area.y + 140, title, 16, bold=True, width=area.width, colour=CHALK, halo="#151b2c")


def _draw_resources(sketch: Sketch, state: State, ref: Ref) -> None:
    _draw_place(sketch, state, ref, Area(20, 20, 150, 184))
    sketch.write(500, 28, say("night.gather"), 16, bold=True, colour=CHALK)
    for item, area in zip(RESOURCES, Area(190, 50, 620, 150).columns(len(RESOURCES), 170, 14), strict=True):
        sketch.plate(f"gather:{item}", area, PAPER, say("do.gather", item=thing(ref, item)))
        for across, down in ((-34, 66), (34, 66)):
            sketch.pieces.append(token(item, (area.middle + across, area.y + down), 18, opacity=0.55))
        sketch.pieces.append(
            token(item, (area.middle, area.y + 46), 26, key=f"{item}#{state.findings.get(item, 0) + 1}")
        )
        sketch.write(area.middle, area.y + 104, capital(thing(ref, item)), 16, bold=True, colour=INK)
        sketch.reading("weight", area.middle - 8, area.y + 130, ref.box.items[item].weight, FAINT)
    sketch.plate("unknown", Area(250, 222, 500, 36), "#2f4356")
    sketch.picture("shuffle", 272, 240, 18, CHALK)
    sketch.left(292, 240, say("night.reshuffled"), 14, colour=CHALK)


def _draw_noise(sketch: Sketch, state: State, ref: Ref, *, summed: bool) -> None:
    sketch.plate("noise", Area(10, 208, 810, 60), "#262c40", say("meter.noise"), edge="#55607c")
    sketch.reading("ear", 34, 238, say("meter.noise"), CHALK, 16)
    for level, area in enumerate(Area(110, 215, 520, 46).columns(ref.box.noise, gap=4), 1):
        heard = level <= state.noise if summed else level == state.noise
        sketch.plate(f"noise:{level}", area, BLOOD if heard else _FREE, say("night.noise", n=level), rounded=6)
        here = level == state.noise
        sketch.write(area.x + 11 if here else area.middle, area.level, level, 16, bold=True, colour=CHALK)
        if here:
            sketch.pieces.append(
                Piece("", (area.right - 20, area.level), radius=17, icon="noise", colour=LAMP, key="noise marker")
            )
    if summed:
        risk = say("night.risk", n=odds.percent(min(state.noise, 10) / 10))
        sketch.write(725, 238, risk, 14, width=170, colour=CHALK)


def _draw_findings(sketch: Sketch, state: State, ref: Ref) -> None:
    bag, carriers = Area(176, STREET + 8, 644, 192), state.tasked("scavenge")
    sketch.plate("findings", bag, _CANVAS, say("trade.ours.out"), rounded=16, edge="#7d8a63")
    words = say("night.leave" if state.stage == "haul" else "night.findings")
    sketch.picture("findings", bag.x + 22, bag.y + 17, 17, CHALK)
    sketch.left(bag.x + 34, bag.y + 17, words, 14, bold=True, colour=CHALK, hint=state.stage == "haul")
    draw_tray(sketch, Area(bag.x + 8, bag.y + 32, bag.width - 12, 156), tiles(ref, "found", state.findings, "weight"))
    pitch = 196 / max(len(carriers), 3)
    for index, who in enumerate(carriers):
        area, shaken = Area(10, bag.y + index * pitch, 158, pitch - 5), state.group[who].shaken
        sketch.plate(f"person:{who}", area, "#b9b4a8" if shaken else PAPER, person(ref, who))
        sketch.pieces.append(pawn(ref, who, (area.x + 22, area.level), 15, f"face:{who}"))
        sketch.left(area.x + 44, area.level - 12, person(ref, who), 15, bold=True, colour=INK)
        words = say("night.dropped" if shaken else "box.inventory")
        sketch.left(area.x + 44, area.level + 13, words, 14, colour=INK if shaken else FAINT)
        sketch.reading("inventory", area.right - 36, area.level - 12, ref.box.characters[who].inventory, size=16)


def draw_load(sketch: Sketch, area: Area, load: int, room: int) -> None:
    """One notch for each unit of weight."""
    most = max(load, room, 1)
    unit = area.width / most
    sketch.plate("room", area._replace(width=room * unit), _FREE, rounded=4)
    if load:
        sketch.plate("load", area._replace(width=min(load, room) * unit), _CARRIED, rounded=4)
    limit = area.x + room * unit
    if load > room:
        sketch.plate("over", area._replace(x=limit, width=(load - room) * unit), "#d9543f", hatched=True, rounded=4)
    notches = "".join(f"M{area.x + n * unit:.0f} {area.y}v{area.height}" for n in range(1, most if most <= 60 else 0))
    sketch.art.append(Art(notches, edge="#1c2030", width=3, over=True))
    sketch.lines.append(Line("limit", ((limit, area.y - 4), (limit, area.foot + 4)), width=3, colour=LAMP))
    words = say("night.load", n=load, of=room)
    sketch.left(area.right + 12, area.level, words, 16, bold=True, colour="#ff9d8a" if load > room else CHALK)
