"""Reading a question as it was meant: mending typos, and spaces that are missing or misplaced."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator

from tutor.rules.search.korean import VERB, letters
from tutor.rules.search.language import Reader, Word, chunks, is_korean

MAX_WORDS = 60
MAX_WORD_LENGTH = 80

_PLAIN_ENDING = re.compile(r"(?<=.{4})(?:s|ed|ing)$")
_ALIKE = set("\u1162\u1166\u1164\u1168\u116b\u116c\u1170")  # ㅐ ㅔ ㅒ ㅖ ㅙ ㅚ ㅞ


class Speller:
    def __init__(self, reader: Reader, stems: set[str]) -> None:
        """`stems` are those in one game's texts."""
        self._reader = reader
        self._own = stems
        self._known = stems | reader.language.stems
        english = {word for word in reader.written | reader.language.written if not is_korean(word)}
        nouns = {stem for stem in self._known if is_korean(stem) and not stem.endswith(VERB)}
        self._spelt = {letters(word): word for word in sorted(english | nouns)}

    def words(self, question: str) -> list[Word]:
        typed = [chunk[:MAX_WORD_LENGTH] for chunk in chunks(question)[:MAX_WORDS]]
        return self._reader.language.words([stems for chunk in self._rejoined(typed) for stems in self._mended(chunk)])

    def _strange(self, chunk: str) -> bool:
        return any(stems[0] not in self._known for stems in self._reader.stems(chunk))

    def _rejoined(self, typed: list[str]) -> Iterator[str]:
        """Two chunks join only where that turns a strange one into one of the game's words, as in `어셈 블리`."""
        while typed:
            chunk = typed.pop(0)
            if typed and is_korean(chunk) == is_korean(typed[0]) and (self._strange(chunk) or self._strange(typed[0])):
                first, *rest = self._reader.stems(chunk + typed[0])
                if not rest and first[0] in self._own and len(first[0]) > len(chunk):
                    chunk += typed.pop(0)
            yield chunk

    def _mended(self, chunk: str) -> list[tuple[str, ...]]:
        cut = self._reader.stems(chunk)
        if chunk.isdigit() or not self._strange(chunk):
            return cut
        if not is_korean(chunk):
            near = self._nearest(chunk) or self._nearest(_PLAIN_ENDING.sub("", chunk))
            return self._reader.stems(near) if near else self._halves(chunk) or cut
        # A typo may have split the word, so try the chunk whole, then without what may be its particles.
        for end in range(len(chunk), 2, -1):
            if (near := self._nearest(chunk[:end])) and not self._strange(near + chunk[end:]):
                return self._reader.stems(near + chunk[end:])
        if all(len(stems[0].removesuffix(VERB)) == 1 for stems in cut if stems[0] in self._known) and len(cut) > 1:
            return [(chunk,)]  # single syllables found inside a strange word are chance
        return [stems if stems[0] in self._known else (self._nearest(stems[0]) or stems[0],) for stems in cut]

    def _halves(self, chunk: str) -> list[tuple[str, ...]]:
        for split in range(3, len(chunk) - 2):
            halves = [self._reader.stems(half)[0] for half in (chunk[:split], chunk[split:])]
            if all(half[0] in self._own for half in halves) and len(chunk) > 6:
                return halves
        return []

    def _nearest(self, stem: str) -> str | None:
        typed = letters(stem)
        close = difflib.get_close_matches(typed, (each for each in self._spelt if each[0] == typed[0]), 5, 0.72)
        slips = [self._spelt[each] for each in close if _is_slip(typed, each, is_korean(stem))]
        return min(slips, key=lambda each: self._reader.language.stem(each) not in self._own, default=None)


def _is_slip(typed: str, meant: str, hangul: bool) -> bool:
    """One slip of the fingers. The shorter the word, the fewer kinds count, since most would make another word."""
    start = next((at for at, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    start = min(len(typed), len(meant)) if start is None else start
    ours, theirs = typed[start:], meant[start:]
    swapped = ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]
    dropped, added, wrong = ours == theirs[1:], ours[1:] == theirs, ours[1:] == theirs[1:]
    if hangul:
        return (wrong and {ours[:1], theirs[:1]} <= _ALIKE) or (len(meant) > 5 and (dropped or added or wrong))
    doubled = (dropped and theirs[:1] == meant[start - 1]) or (added and ours[:1] == typed[start - 1])
    if swapped or doubled:
        return min(len(typed), len(meant)) > 3
    return ((dropped or added) and len(meant) > 4) or (wrong and len(meant) > 5)
