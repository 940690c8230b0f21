"""What the companion remembers. Tokens, decks and the house are in plain sight, so it keeps none of them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.engine import Count, FrozenMap, Text, Value, plain
from tutor.games.twom.state import State
from tutor.games.twom.voice import say

# A page that breaks into the order of the day.
Aside = Literal[
    "", "states", "other", "serve", "join", "leave", "edit", "outside", "poke", "lock", "enemies", "round", "flee"
]
OWN_PARTS = ("characters", "enemies", "dice", "board_dice")  # of the box
LETTERS, MOST_OF_A_LETTER = "abc", 3
# The real dice are not known, so any face that one of its colour could show is taken.
_FACES = {
    "grey": ["miss", "1", "2", "3", "fate"],
    "yellow": ["miss", "1", "2", "3", "hatchet", "fate"],
    "red": ["miss", "1", "2", "3", "4", "shotgun", "empty", "fate"],
}


@dataclass(frozen=True)
class Survivor(Value):
    """The table's own character card."""

    name: str = ""
    prowess: Count = 1
    empathy: Count = 5
    inventory: Count = 5


@dataclass(frozen=True)
class Memory(Value):
    state: State = field(default_factory=State)
    survivors: FrozenMap[str, Survivor] = field(default_factory=FrozenMap)  # the lost too
    aside: Aside = ""
    passed: bool = False  # the journal, on the way to this page
    arms: FrozenMap[str, str] = field(default_factory=FrozenMap)  # what each last chose to hold
    boards: Count = 0
    treated: bool = False  # what this dawn's fate card does to the ill and wounded has been done


def called(memory: Memory, who: str) -> Text:
    """One with no name goes by a number, and so does the second of two with one name."""
    name, before = memory.survivors[who].name, list(memory.survivors.values())[: list(memory.survivors).index(who)]
    if not name:
        return say("companion.survivor", n=len(before) + 1)
    twins = sum(each.name == name for each in before)
    return plain(f"{name} {twins + 1}" if twins else name)


def figures(memory: Memory) -> dict[str, Any]:
    """The table makes an enemy's rerolls itself, by the number on its token, so here enemies have none."""
    characters = {
        who: {
            **vars(card),
            "name": {"en": called(memory, who)("en"), "ko": called(memory, who)("ko")},
            "border": "black",
        }
        for who, card in memory.survivors.items()
    }
    enemies = {letter * count: 0 for letter in LETTERS for count in range(1, MOST_OF_A_LETTER + 1)}
    return {"characters!": characters, "enemies!": enemies, "dice!": _FACES, "board_dice!": {}}
