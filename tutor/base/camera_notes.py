"""Taking out of a picture what a camera wrote into it, such as where it was. Which way is up stays.

By its bytes: the picture is not packed again, and the site has no Pillow.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator

_JPEG = b"\xff\xd8\xff"
_JPEG_NOTES = (0xE1, *range(0xE3, 0xEE), 0xEF, 0xFE)  # the others, E0, E2 and EE, describe its colours
_FRAMES, _SCAN = (0xC0, 0xC1, 0xC2), 0xDA
_PNG_NOTES = (b"eXIf", b"tEXt", b"iTXt", b"zTXt")
_ORIENTATION = b"\x01\x12\0\x03\0\0\0\x01\0"  # an Exif entry up to its value
_TURNED = re.compile(_ORIENTATION + b"([\x01-\x08])|\x12\x01\x03\0\x01\0\0\0([\x01-\x08])")  # in either byte order


def without_camera_notes(content: bytes) -> bytes:
    """Anything but a JPEG, a PNG or a WebP comes back as it is."""
    if content.startswith(_JPEG):
        return bare_jpeg(content, keep_turn=True)
    if content.startswith(b"\x89PNG\r\n"):
        return _png(content)
    return _webp(content) if content.startswith(b"RIFF") and content[8:12] == b"WEBP" else content


def _orientation_alone(exif: bytes) -> bytes:
    turned = _TURNED.search(exif)
    return b"MM\0*\0\0\0\x08\0\x01" + _ORIENTATION + (turned[1] or turned[2]) + bytes(6) if turned else b""


def bare_jpeg(content: bytes, *, keep_turn: bool) -> bytes:
    kept = [content[:2]]
    for kind, part in _jpeg_parts(content):
        if kind not in _JPEG_NOTES:
            kept.append(part)
        elif keep_turn and part.startswith(b"Exif\0\0", 4) and (exif := _orientation_alone(part)):
            kept.append(b"\xff\xe1" + (len(exif) + 8).to_bytes(2, "big") + b"Exif\0\0" + exif)
    return b"".join(kept)


def jpeg_size(content: bytes) -> tuple[int, int] | None:
    """Its width and height, unless it is no JPEG or ends before its picture."""
    parts = dict(_jpeg_parts(content)) if content.startswith(_JPEG) else {}
    frame = next((parts[kind] for kind in _FRAMES if kind in parts), None)
    if frame and parts[_SCAN].startswith(b"\xff\xda"):
        return int.from_bytes(frame[7:9], "big"), int.from_bytes(frame[5:7], "big")
    return None


def _jpeg_parts(content: bytes) -> Iterator[tuple[int, bytes]]:
    """Each with its kind. The last is the picture itself."""
    at = 2
    while at + 4 <= len(content) and content[at] == 0xFF and (kind := content[at + 1]) != _SCAN:
        end = at + 1 if kind == 0xFF else at + 2 + int.from_bytes(content[at + 2 : at + 4], "big")
        yield kind, content[at:end]
        at = end
    # A phone may add a second picture or a film after the end.
    yield _SCAN, b"".join(content[at:].partition(b"\xff\xd9")[:2])


def _png(content: bytes) -> bytes:
    kept, at = [content[:8]], 8
    while at < len(content):
        kind, end = content[at + 4 : at + 8], at + 12 + int.from_bytes(content[at : at + 4], "big")
        if kind not in _PNG_NOTES:
            kept.append(content[at:end])
        elif kind == b"eXIf" and (exif := _orientation_alone(content[at:end])):
            kept += [len(exif).to_bytes(4, "big"), kind, exif, zlib.crc32(kind + exif).to_bytes(4, "big")]
        at = end
    return b"".join(kept)


def _webp(content: bytes) -> bytes:
    """Its header counts and lists its parts, so these are blanked where they stand."""
    kept, at = [content[:12]], 12
    while at < len(content):
        kind, size = content[at : at + 4], int.from_bytes(content[at + 4 : at + 8], "little")
        part = content[at : at + 8 + size + size % 2]
        if kind in (b"EXIF", b"XMP "):
            part = (part[:8] + _orientation_alone(part)).ljust(len(part), b"\0")[: len(part)]
        kept.append(part)
        at += len(part)
    return b"".join(kept)
