"""Who is who on a score pad, and who is ahead."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from tutor.engine.views import Dial
from tutor.rules.text import Text, joined, plain

Score = TypeVar("Score", bound=int | tuple[int, ...])


def ranked(scores: Mapping[str, Score]) -> list[list[str]]:
    """The players in each place, highest first. A tuple is a score and its tie-breaks; those still tied share."""
    levels = sorted(set(scores.values()), reverse=True)
    return [[player for player, score in scores.items() if score == level] for level in levels]


def seat_names(typed: Mapping[str, Dial]) -> dict[str, Text]:
    """What was typed into each seat's text dial.

    A seat left blank goes by its row's name, the dial's `group`. Two who type the same name get that added.
    """
    names, spelt = {}, [" ".join(dial.value.split()) for dial in typed.values()]
    for (seat, dial), name in zip(typed.items(), spelt, strict=True):
        row = dial.group or plain(seat)
        names[seat] = joined([name, " (", row, ")"], "") if name and spelt.count(name) > 1 else plain(name or row)
    return names
