"""A page told by how it differs from the last. Most of a board is the same after a click, and slow to send."""

import re

_SEAMS = re.compile(r"<(?=g data-|text data-|/svg|/?select)")  # the browser puts the "<" back


class Differences:
    def __init__(self) -> None:
        self._revision = 0
        self._places: dict[str, int] = {}

    def of(self, revision: int, html: str) -> list[int | str]:
        """The revision that it rests on, then each piece: its text, or its place among that revision's pieces."""
        pieces = _SEAMS.split(html)
        told = [self._revision, *(self._places.get(piece, piece) for piece in pieces)]
        self._revision, self._places = revision, {piece: place for place, piece in enumerate(pieces)}
        return told
