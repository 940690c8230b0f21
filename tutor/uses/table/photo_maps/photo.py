"""A photo as the browser hands it over: a JPEG, upright and small."""

from __future__ import annotations

from typing import NamedTuple

from tutor.base.camera_notes import bare_jpeg, jpeg_size
from tutor.base.errors import TutorError
from tutor.base.phrases import say

LONGEST_SIDE = 1920  # pixels
MAX_CHOSEN = 60_000_000  # bytes of the file that is chosen
MAX_STORED = 4_000_000
_SHORTEST_SIDE = 100
_MOST_OBLONG = 8


class Photo(NamedTuple):
    jpeg: bytes
    width: int
    height: int


def bare_photo(jpeg: bytes) -> Photo:
    """With nothing left in it but the picture."""
    if len(jpeg) > MAX_STORED:
        raise TutorError(say("photo.error.large", most=MAX_CHOSEN // 1_000_000))
    if not (size := jpeg_size(jpeg)) or not 0 < max(size) <= LONGEST_SIDE:
        raise TutorError(say("photo.error.unreadable"))
    if min(size) < max(_SHORTEST_SIDE, max(size) / _MOST_OBLONG):
        raise TutorError(say("photo.error.small"))
    return Photo(bare_jpeg(jpeg, keep_turn=False), *size)
