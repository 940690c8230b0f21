"""How each thing looks, wherever it is drawn: its colour, its shape and its pictogram."""

from dataclasses import replace

from tutor.engine import Piece, Point, Text, Tone, joined, plain
from tutor.games.batman.box import Colour, Ref, Space
from tutor.games.batman.names import card, who
from tutor.games.batman.state import Die, State, tile_of
from tutor.games.batman.voice import say

NIGHT, PANEL, RIM, CHALK, MIST, GOLD = "#141a2b", "#252e47", "#46537a", "#f4f1e6", "#b4bfd9", "#f6cf57"
HERO, HENCHMAN, LEADER, FALLEN = "#2b74f0", "#d22f4f", "#8f2bb8", "#6b7385"
SPACE_ICONS: dict[Space, str] = {
    "melee": "melee-attack",
    "ranged": "ranged-attack",
    "manipulation": "manipulation",
    "thought": "thought",
    "move": "movement-points",
    "defence": "defence",
    "reroll": "paid-reroll",
}
TOKEN_COLOURS = {"smoke": "#e3e6ee", "flame": "#ff9a3c", "gas": "#a8ec62", "frost": "#a5e3ff"}
DIE_TONES: dict[Colour, Tone] = {"yellow": "yellow", "orange": "orange", "red": "red", "white": "white", "black": "ink"}
_BLACK = "#08090d"
_FACES = {1: "success", 2: "success-2", 3: "success-3", 4: "success-4"}
# Those with a pictogram of their own. What users add gets its letters, or the pictogram of its kind.
CHARACTERS = frozenset(
    ["batman", "batgirl", "catwoman", "robin", "thug", "gunman", "hound", "brute", "hacker", "viper", "croc", "ghoul"]
)
ASSETS = frozenset(["baton", "toolkit", "grenade", "shield", "batarang", "grapnel", "scanner", "sedative", "cape"])
OBJECTIVES = frozenset(["bomb", "alarm", "radio", "antenna", "computer", "trigger", "valve", "note"])


def portrait(ref: Ref, name: str, at: Point, radius: float, fallen: bool = False) -> Piece:
    """Of a hero or a tile. Heroes are round and blue; the villain's figures have six sides."""
    tile, icon = ref.box.tiles.get(name), name if name in CHARACTERS else ""
    colour = FALLEN if fallen else HERO if not tile else LEADER if tile.rank == "leader" else HENCHMAN
    text = None if icon else card(ref, name).short
    return Piece("", at, "blue", "hexagon" if tile else "circle", radius, text, icon=icon, colour=colour)


def figure_piece(state: State, ref: Ref, figure: str, at: Point, radius: float, active: bool = False) -> Piece:
    """Its corner has its number, if it has a twin on the map, and once it is hurt, the life that it has left."""
    hero, name = state.heroes.get(figure), tile_of(figure)
    down = bool(hero and hero.down)
    notes = [figure.removeprefix(name)[1:] * (len(state.figures_of(name)) > 1), "✕" * down]
    if not hero and (wounds := state.wounds.get(figure)):
        notes.append(f"♥{ref.box.tiles[name].life - wounds}")
    corner = joined(filter(None, notes), " ") if any(notes) else None
    look = portrait(ref, figure if hero else name, at, radius, down)
    return replace(look, id=f"figure:{figure}", name=who(ref, figure), active=active, corner=corner)


def asset_piece(ref: Ref, item: str, name: str, at: Point, radius: float) -> Piece:
    """`name` is its scene id. Its corner has its weight or, for a gadget, its size."""
    asset = ref.box.assets[item]
    icon = item if item in ASSETS else "gadget" if asset.gadget else "equipment"
    corner = plain(asset.size if asset.gadget else asset.weight)
    return Piece(name, at, "teal", "square", radius, icon=icon, corner=corner)


def face_piece(name: str, die: Die, at: Point, radius: float) -> Piece:
    """A die that shows its successes."""
    text = plain(die.face) if die.face > len(_FACES) else None
    colour = _BLACK if die.colour == "black" else ""
    return Piece(name, at, DIE_TONES[die.colour], "die", radius, text, icon=_FACES.get(die.face, ""), colour=colour)


def unrolled_piece(die: Die, at: Point, radius: float = 12) -> Piece:
    """A die yet to be rolled, with its colour's letter."""
    corner: Text | None = plain("↻") if die.free else None
    return replace(face_piece("", Die(die.colour), at, radius), text=say(f"letter.{die.colour}"), corner=corner)
