"""Who is who on a score pad, and who is ahead."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from tutor.engine.views import Dial
from tutor.rules.text import Text, plain

Score = TypeVar("Score", bound=int | tuple[int, ...])


def ranked(scores: Mapping[str, Score]) -> list[list[str]]:
    """The players in each place, highest first. A tuple is a score and its tie-breaks; those still tied share."""
    levels = sorted(set(scores.values()), reverse=True)
    return [[player for player, score in scores.items() if score == level] for level in levels]


def seat_names(typed: Mapping[str, Dial]) -> dict[str, Text]:
    """What was typed into each seat's text dial. A seat left blank goes by its row's name, the dial's `group`."""
    return {
        seat: plain(dial.value.strip()) if dial.value.strip() else dial.group or plain(seat)
        for seat, dial in typed.items()
    }
