"""Share codes: a version prefix, then compressed JSON in URL-safe base 64."""

import base64
import json
import re
import zlib
from typing import Any

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.base.reader import MAX_DEPTH

VERSION = 1
MAX_LENGTH = 60_000
MAX_UNPACKED = 500_000

# It may stand within a message, and is then known by `eN`, with which zlib's output begins.
_CODE = re.compile(r"(?:^(?i:tt)|TT(?=\d{1,4}\.eN))(\d{1,4})\.(.*)")
# What chat programs and mail put in or around a pasted code.
_LITTER = re.compile(r"[\s\u200b\ufeff>`'\"“”]")


def pack(data: dict[str, Any]) -> str:
    return f"TT{VERSION}.{as_letters(data)}"


def as_letters(data: dict[str, Any]) -> str:
    """With no prefix, for data that has a version of its own."""
    packed = zlib.compress(json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def looks_like_code(words: str) -> bool:
    return bool(_CODE.search(_LITTER.sub("", words[:MAX_LENGTH])))


def unpack(code: str) -> dict[str, Any]:
    if len(code) > MAX_LENGTH:
        raise TutorError(say("error.code-long"))
    match = _CODE.search(_LITTER.sub("", code))
    if not match or not int(match[1]):
        raise TutorError(say("error.code-form"))
    if int(match[1]) > VERSION:
        raise TutorError(say("error.code-newer"))
    return from_letters(match[2])


def from_letters(given: str) -> dict[str, Any]:
    # Words after the code decode to bytes past the end of the compressed data, which are ignored.
    letters, inflater = re.sub(r"[^\w+/-]", "", given, flags=re.ASCII), zlib.decompressobj()
    letters = letters[:-1] if len(letters) % 4 == 1 else letters
    try:
        raw = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_UNPACKED)
        if inflater.unconsumed_tail or len(raw) >= MAX_UNPACKED:
            raise TutorError(say("error.code-long"))
        data = json.loads(raw) if inflater.eof else None
        json.dumps(data, ensure_ascii=False).encode()  # JSON can spell half a character, which nothing can print
    except RecursionError:
        raise TutorError(say("error.code-long")) from None
    except (ValueError, zlib.error):
        data = None
    if not isinstance(data, dict):
        raise TutorError(say("error.code-cut"))
    if _too_deep(data, MAX_DEPTH):
        raise TutorError(say("error.code-long"))
    return data


def _too_deep(data: Any, room: int) -> bool:
    """A dotted key reaches a level further in with each dot."""
    if room < 0:
        return True
    if isinstance(data, dict):
        return any(_too_deep(inner, room - 1 - key.count(".")) for key, inner in data.items())
    return isinstance(data, list) and any(_too_deep(inner, room - 1) for inner in data)
