"""A user's file as text, however their editor saved it."""

from contextlib import suppress

from tutor.base.errors import TutorError
from tutor.base.text import Text

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252")
_NOT_TEXT = Text("is not a text file: save it as UTF-8", "텍스트 파일이 아닙니다. UTF-8로 저장하세요")


def decoded(raw: bytes) -> str:
    import chardet  # slow to import, and the shipped files do not need it

    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1, no_match_encoding=None)
    if found["encoding"]:
        with suppress(UnicodeDecodeError):  # chardet overlooks a letter cut short at the end
            return raw.decode(found["encoding"])
    raise TutorError(_NOT_TEXT)
