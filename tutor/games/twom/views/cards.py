"""A card's face, with its effects put into words."""

from collections.abc import Iterable

from tutor.engine import Piece, Text, joined, plain
from tutor.games.twom.box import Card, Deck, Effect, Option, Ref
from tutor.games.twom.names import thing, things
from tutor.games.twom.rules.card_choices import options
from tutor.games.twom.rules.group.supply import cards
from tutor.games.twom.state import State
from tutor.games.twom.views.sketch import BLOOD, CHALK, FAINT, INK, LAMP, MOSS, PAPER, SLATE, Area, Sketch, capital
from tutor.games.twom.voice import say

DECK_PICTURES: dict[Deck, str] = {
    "events": "event",
    "backs": "shelter-card",
    "visitors": "visitor",
    "locations": "location",
    "exploration": "exploration-card",
    "findings": "findings",
    "residents": "resident",
    "raids": "raid-card",
    "fate": "fate-card",
    "narratives": "narrative-action",
}
_SUBJECTS = {
    ("locations", "flats"): "building-2",
    ("locations", "bakery"): "croissant",
    ("locations", "depot"): "tram-front",
    ("locations", "arcade"): "store",
    ("locations", "clinic"): "hospital",
    ("locations", "gardens"): "trees",
    ("locations", "library"): "library",
    ("events", "ceasefire"): "ceasefire",
    ("narratives", "old-songs"): "music",
    ("narratives", "nap"): "floor-sleeping",
    ("narratives", "window-box"): "flower-2",
    ("narratives", "nursing"): "hand-heart",
    ("narratives", "idea"): "new-idea",
}


def wording(ref: Ref, effects: Iterable[Effect]) -> Text:
    parts = [_effect(ref, effect) for effect in effects]
    return joined(parts, " ") if parts else say("effect.none")


def _effect(ref: Ref, effect: Effect) -> Text:
    key, state = f"effect.{effect.do}", say(f"state.{effect.state}")
    match effect.do:
        case "roll":
            lows = [1, *(option.upto + 1 for option in effect.options)]
            rows = [
                say("effect.range", low=low, high=option.upto, then=wording(ref, option.then))
                for low, option in zip(lows, effect.options, strict=False)
            ]
            return say(key, rows=joined(rows, " "))
        case "treat":
            cures = [say("effect.cure", item=thing(ref, item), n=-count) for item, count in effect.items.items()]
            worse = [say("effect.untreated", n=effect.by)] if effect.by else []
            return say(key, state=state, cures=joined([*cures, *worse], ", "))
        case "raise":
            key = f"{key}.{effect.who}"
        case "fight" if effect.hidden:
            key = "effect.ambush"
    return say(key, n=effect.by, items=things(ref, effect.items), state=state, slot=say(f"slot.{effect.slot}"))


def card_text(ref: Ref, card: Card) -> Text:
    parts = [say("effect.cold", n=card.cold)] if card.cold else []
    if card.objective:
        reward, penalty = wording(ref, card.objective.reward), wording(ref, card.objective.penalty)
        parts.append(say("effect.objective", reward=reward, penalty=penalty))
    return joined([*parts, *([wording(ref, card.then)] if card.then or not parts else [])], " ")


def _option_text(ref: Ref, option: Option) -> Text:
    needs = [say("effect.needs", items=things(ref, option.needs))] if option.needs else []
    pays = [say("effect.lose", items=things(ref, option.pays))] if option.pays else []
    return joined([*needs, *pays, wording(ref, option.then)], " ")


def card_picture(deck: Deck, name: str) -> str:
    return _SUBJECTS.get((deck, name), DECK_PICTURES[deck])


def draw_face(sketch: Sketch, name: str, area: Area, title: Text, text: Text, picture: str = "") -> None:
    """A small card that can be clicked."""
    sketch.plate(name, area, "#fffaf0", title, edge=MOSS)
    top = area.y + (76 if picture else 0)
    if picture:
        sketch.picture(picture, area.middle, area.y + 44, 52)
    sketch.write(area.middle, top + 24, title, 15, bold=True, width=area.width - 10, colour=INK)
    sketch.write(area.middle, (top + 44 + area.foot) / 2, text, 14, width=area.width - 16, colour=INK)


def draw_deck(sketch: Sketch, key: str, area: Area, deck: Deck, name: Text, count: int | None = None) -> None:
    """Face down."""
    for depth in range(min(3 if count is None else count, 4) - 1, 0, -1):
        under = area._replace(x=area.x + 3 * depth, y=area.y + 3 * depth)
        sketch.plate("", under, "#22303c", edge="#9aa6b0")
    sketch.plate(key, area, "#2f4356", name, edge="#c9d2da", opacity=0.35 if count == 0 else 1)
    sketch.picture(DECK_PICTURES[deck], area.middle, area.y + area.height * 0.25, min(44, area.height / 4), CHALK)
    sketch.write(area.middle, area.level + 8, name, 14, bold=True, width=area.width - 10, colour=CHALK)
    if count is not None:
        sketch.write(area.middle, area.foot - 28, count, 28, bold=True, colour=LAMP)


def draw_shown(sketch: Sketch, state: State, ref: Ref, area: Area) -> None:
    """The card last turned up, and its options while they are open."""
    cue = state.agenda[0] if (offered := options(state, ref)) else state.shown
    if not offered:
        area = area._replace(width=min(area.width, 370))  # a phone shows it whole
    if cue is None:
        sketch.plate("card", area, "#000000", edge=CHALK, opacity=0.3)
        sketch.write(area.middle, area.level, say("card.none"), colour=CHALK)
        return
    card, deck = cards(ref, cue.deck)[cue.card], capital(say(f"deck.{cue.deck}"))
    sketch.plate("card", area, PAPER, card.name)
    sketch.plate("", Area(area.x + 6, area.y + 6, area.width - 12, 56), BLOOD if card.red else SLATE, rounded=5)
    sketch.picture(card_picture(cue.deck, cue.card), area.x + 36, area.y + 34, 38, CHALK)
    sketch.left(area.x + 68, area.y + 21, deck, 14, colour=CHALK)
    sketch.left(area.x + 68, area.y + 43, card.name, 18, bold=True, colour=CHALK)
    body = Area(area.x + 8, area.y + 68, area.width - 16, area.height - 76)
    if not offered:
        words = card_text(ref, card)
        size = 17 if len(words("en")) < 90 else 14
        sketch.write(body.middle, body.level - 12 * bool(card.foot), words, size, width=body.width - 20, colour=INK)
    if card.foot and not offered:
        sketch.left(body.x + 4, body.foot - 10, say("card.foot"), 14, colour=FAINT)
        for index, (colour, wounds) in enumerate(card.foot.items()):
            at, face = (body.right - 14 - index * 32, body.foot - 11), plain(str(wounds).replace("-", "−"))
            name = say("card.foot.die", colour=say(f"colour.{colour}"), n=wounds)
            sketch.pieces.append(Piece(f"foot:{colour}", at, colour, "die", 13, face, name))
    for (key, option), place in zip(offered.items(), body.columns(len(offered), gap=6), strict=True):
        draw_face(sketch, f"option:{key}", place, option.say or say("do.choose"), _option_text(ref, option))
