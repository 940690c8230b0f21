"""The dice on the table: rolled, picked for a reroll and counted."""

from dataclasses import replace

from tutor.engine import Display, Focus, Key, Line, Meter, Piece, Step, Text, joined, plain
from tutor.games.batman.box import Ref
from tutor.games.batman.names import ACTION_ROW, DEFENCE_ROW, mission_of, where, who
from tutor.games.batman.rules.defence import defence_pool
from tutor.games.batman.rules.dice import successes, total
from tutor.games.batman.rules.energy import limit, spare
from tutor.games.batman.rules.rerolls import reroll_space
from tutor.games.batman.state import Die, Roll, State, tile_of
from tutor.games.batman.views.map_scene import cube_meters
from tutor.games.batman.views.sketch import HERO_CUBE, VILLAIN_CUBE, Sketch
from tutor.games.batman.views.tokens import CHALK, GOLD, MIST, NIGHT, PANEL, face_piece, portrait
from tutor.games.batman.voice import say

# A row's scene id, the number in the ids of its dice, its top and its felt.
ROWS = {"action": (ACTION_ROW, 50, 54, "#27454f"), "defence": (DEFENCE_ROW, 262, 256, "#303a5e")}
_TALL = 194
_MOST_CHOICES, _CHOICES_BESIDE_DICE = 7, 5


def draw_dice(state: State, ref: Ref, _focus: Focus) -> Display:
    sketch, roll = Sketch(), state.roll or state.last
    legend = [Key(say("key.die"), "orange", "die", "success"), Key(say("key.free-reroll"), look="none")]
    if not roll:
        return _faces(sketch, ref, legend)
    attack = roll.action in ("melee", "ranged") or roll.stage == "defend" or bool(roll.guard)
    defending = attack and roll.hits is not None and roll.stage in ("free", "paid")
    stages = ["free", "paid", *["defend"] * attack, "done"]
    _stages(sketch, stages, "defend" if defending else roll.stage)
    count = say("dice.sum", n=total(roll.dice)) if roll.hits is None else say("dice.final", n=roll.hits)
    live = None if defending or roll.stage == "done" else roll
    sketch.pieces.append(_roller(state, ref, roll.figure, "action"))
    _row(sketch, "action", _title(state, ref, roll), count, roll.dice, live)
    if attack:
        title = say("dice.defender", who=who(ref, roll.target))
        if tile := ref.box.tiles.get(tile_of(roll.target)):
            title = joined([title, say("dice.fixed", n=tile.defence)])
        count = say("dice.sum", n=total(roll.guard)) if roll.blocked is None else say("dice.blocked", n=roll.blocked)
        waiting = not defending and roll.stage != "done"
        count = say("dice.waiting") if waiting else count
        _row(sketch, "defence", title, count, roll.guard, roll if defending else None)
        sketch.pieces.append(_roller(state, ref, roll.target, "defence"))
        if roll.stage == "defend":
            _defences(sketch, state, ref, roll.target)
        elif tile and not roll.guard:
            for index in range(tile.defence):
                sketch.icon("automatic-defence", 415 + (index - (tile.defence - 1) / 2) * 76, 362, 64, MIST)
        if roll.hits is not None and roll.blocked is not None:
            through = say("dice.through", n=max(roll.hits - roll.blocked, 0))
            sketch.icon("wound-zone", 30, 474, 26, "#ff8a96")
            sketch.write(52, 474, through, 20, align="left", bold=True, id="total:wounds")
    meters: list[Meter] = []
    steps: tuple[Step, ...] = ()
    if state.roll:
        figure, space = roll.roller, "defence" if roll.stage == "defend" else reroll_space(state, ref, roll)
        there, most = state.energy(figure).spaces.get(space, 0), limit(state, ref, figure, space)
        name = say("meter.space", space=say(f"space.{space}"))
        meters = [
            *cube_meters(state, ref, figure),
            Meter(name, there if most is None else say("n-of", n=there, most=most)),
        ]
        steps = (successes(state, ref, roll, total(roll.dice)),) if roll.hits is None and roll.dice else ()
    alt = say(
        "alt.dice", title=_title(state, ref, roll), faces=[die.face for die in roll.in_hand or roll.dice] or say("none")
    )
    scene = sketch.scene(alt, legend, 498 if attack else 256)
    return Display(scene, steps=steps, prompt=say(f"prompt.{roll.stage}"), meters=tuple(meters))


def _title(state: State, ref: Ref, roll: Roll) -> Text:
    name, action = who(ref, roll.figure), say(f"space.{roll.action}")
    if roll.action in ("melee", "ranged"):
        return say(f"attack.{roll.action}", who=name, foe=who(ref, roll.target))
    if goal := mission_of(state, ref).objectives.get(roll.target) if roll.action != "throw" else None:
        return say("dice.test", who=name, action=action, name=goal.name, n=goal.difficulty)
    title = joined([name, action], ": ")
    return joined([title, where(state, ref, roll.target)], " → ") if roll.action == "throw" and roll.target else title


def _stages(sketch: Sketch, stages: list[str], now: str) -> None:
    pitch = 840 / len(stages)
    for index, stage in enumerate(stages):
        x, on, name = 8 + index * pitch, stage == now, say(f"stage.{stage}")
        sketch.plate(f"stage:{stage}", (x, 9, pitch - 26, 36), name, deep=on, colour=GOLD if on else PANEL, rounded=18)
        words = joined([f"{'▶ ' * on}{index + 1}.", name], " ")
        sketch.write(x + pitch / 2 - 13, 27, words, 15, bold=on, colour=NIGHT if on else MIST)
        if index:
            sketch.lines.append(Line("", ((x - 21, 27), (x - 5, 27)), width=1.5, arrow=True, colour=MIST))


def _roller(state: State, ref: Ref, figure: str, row: str) -> Piece:
    return portrait(ref, figure if figure in state.heroes else tile_of(figure), (36, ROWS[row][2] + 26), 17)


def _row(sketch: Sketch, row: str, title: Text, count: Text, dice: tuple[Die, ...], live: Roll | None) -> None:
    """`live` is the roll, if these are the dice that can be clicked."""
    key, code, top, felt = ROWS[row]
    sketch.plate(key, (8, top, 814, _TALL), colour=felt, rounded=14)
    sketch.write(415, top + 16, title, 16, bold=True)  # over the dice, where a phone is looking
    sketch.write(415, top + 37, count, 16, bold=True, colour=GOLD, id=f"total:{row}")
    across = len(dice) if len(dice) <= 15 else (len(dice) + 1) // 2
    pitch = min(116 if across == len(dice) else 54, 790 / max(across, 1))
    for number, die in enumerate(dice, 1):
        line, place = divmod(number - 1, across)
        x, y = 415 + (place - (across - 1) / 2) * pitch, top + (98 if across == len(dice) else 74 + 70 * line)
        picked, radius = live is not None and number in live.picked, pitch * 0.35
        free = die.free and live is not None and live.stage == "free"
        piece = face_piece(f"die:{number}" if live else f"rolled:{code}-{number}", die, (x, y - 8 * picked), radius)
        name, corner = say("dice.die", n=number) if live else None, plain("↻") if free else None
        sketch.pieces.append(replace(piece, name=name, active=picked, corner=corner, key=f"{row}-die-{number}"))
        if picked:
            ground = x - pitch / 2 + 2, y - radius - 17, pitch - 4, 2 * radius + (70 if pitch > 75 else 44)
            sketch.plate(f"picked:{number}", ground, colour=NIGHT, opacity=0.5)
        if pitch > 75:
            sketch.write(x, y + radius + 19, joined([f"#{number}", say(f"colour.{die.colour}")], " "), colour=MIST)
            if picked or free or die.rerolled:
                note = say("dice.picked" if picked else "dice.free" if free else "dice.rerolled")
                sketch.write(x, y + radius + 39, note, bold=picked, colour=GOLD if picked else CHALK)
        else:
            sketch.write(x, y + radius + 14, joined([f"#{number}", say(f"letter.{die.colour}")], " "), 13, colour=MIST)


def _defences(sketch: Sketch, state: State, ref: Ref, figure: str) -> None:
    """A card for each number of cubes that the defender can spend, beside the dice that cost none."""
    choices = range(min(spare(state, ref, figure, "defence") + 1, _MOST_CHOICES))
    colour, top = HERO_CUBE if figure in state.heroes else VILLAIN_CUBE, ROWS["defence"][2] + 56
    if len(choices) <= _CHOICES_BESIDE_DICE and (free := defence_pool(state, ref, figure, 0).dice):
        sketch.write(22, top + 40, say("dice.for-free"), align="left", colour=MIST)
        sketch.dice(free, 20, top + 70, 110)
    for cubes in choices:
        x = 415 + (cubes - (len(choices) - 1) / 2) * 114
        sketch.plate(f"defend:{cubes}", (x - 52, top, 104, 122), say("defend.label", n=cubes), edge=MIST)
        sketch.icon("defence", x, top + 32, 36)
        spots = ((x + (n - (cubes - 1) / 2) * min(22, 90 / cubes), top + 72) for n in range(cubes))
        sketch.pieces += [Piece("", at, shape="cube", radius=min(9, 38 / cubes), colour=colour) for at in spots]
        sketch.write(x, top + 102, say("odds.cubes", n=cubes), bold=True)


def _faces(sketch: Sketch, ref: Ref, legend: list[Key]) -> Display:
    for row, (colour, faces) in enumerate(ref.box.dice.items()):
        y, pitch, name = 52 + row * 94, min(104, 660 / len(faces)), say("cap", words=say(f"colour.{colour}"))
        sketch.plate(f"faces:{colour}", (8, y - 44, 814, 88), name, colour=ROWS["action"][3], rounded=14)
        sketch.write(28, y, name, 18, align="left", bold=True)
        sketch.pieces += [
            face_piece(f"face:{colour}-{at}", Die(colour, face), (156 + (at + 0.5) * pitch, y), min(33, pitch * 0.42))
            for at, face in enumerate(faces)
        ]
    alt = say("alt.faces")
    return Display(sketch.scene(alt, legend, 10 + 94 * len(ref.box.dice)), prompt=alt)
