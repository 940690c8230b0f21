"""Cutting Korean into words, whatever its spacing: the cheapest reading as known words, particles and endings."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

VERB = "다-"
LONGEST = 9  # syllables in a word with its first ending

# A short word is weak evidence, since it turns up inside many longer ones.
_WORD, _SHORT_WORD, _SUFFIX, _UNKNOWN, _UNKNOWN_SYLLABLE = 1.0, 1.5, 0.4, 2.5, 0.6

# Conjugation works on letters (NFD), in which a final consonant is a character of its own.
_N, _D, _L, _LM, _M, _B, _S, _SS = "\u11ab\u11ae\u11af\u11b1\u11b7\u11b8\u11ba\u11bb"
_A, _AE, _EO, _YEO, _O, _WA, _WAE, _OE, _U, _WO, _EU, _I = (
    "\u1161\u1162\u1165\u1167\u1169\u116a\u116b\u116c\u116e\u116f\u1173\u1175"
)
_CONTRACTED = {_I: _YEO, _U: _WO, _O: _WA, _OE: _WAE}
_IRREGULAR = {"놓": ("놔", "놨")}


def letters(word: str) -> str:
    return unicodedata.normalize("NFD", word)


def _syllables(word: str) -> str:
    return unicodedata.normalize("NFC", word)


def _is_open(word: str) -> bool:
    return letters(word)[-1] < "\u11a8"


def _takes(form: str, ending: str) -> bool:
    """After a vowel, these endings would have run together with the stem: 지어 is from 짓다, never 지다."""
    return not _is_open(form) or ending[0] not in "아았으은을음" + "어었" * letters(form).endswith(_I)


def forms(verb: str) -> Iterator[tuple[str, bool]]:
    """Each way that a verb's stem is written, and whether that is complete, or needs an ending."""
    word = verb.removesuffix(VERB)
    stem = letters(word)
    head, last = stem[:-1], stem[-1]
    yield word, False
    yield from ((word[:-1] + form, True) for form in _IRREGULAR.get(word[-1], ()))
    if last == _L:
        yield _syllables(head), False
        yield from ((_syllables(head + final), True) for final in (_N, _L, _LM, _B + "니다"))
    elif last == _B:
        yield from forms(_syllables(head) + "우" + VERB)
    elif last in (_S, _D):
        changed = _syllables(head + (_L if last == _D else ""))
        yield from ((changed + ending, ending not in "었았으") for ending in "어아었았으은을음")
    elif _is_open(word):
        yield from ((_syllables(stem + final), True) for final in (_N, _L, _M, _B + "니다"))
        for joined in _with_eo(word):
            yield _syllables(joined), True
            yield _syllables(joined + _SS), False


def _with_eo(word: str) -> list[str]:
    """A stem that ends in a vowel, run together with 어 or 아."""
    stem = letters(word)
    if word.endswith("하"):
        return [stem[:-1] + _AE]
    if stem[-1] == _EU:
        heads = [stem[:-1], *([stem[:-2] + _L + stem[-2]] if word.endswith("르") and len(word) > 1 else [])]
        bright = len(word) > 1 and letters(word[-2])[1] in (_A, _O)
        return [head + (_A if bright else _EO) for head in heads]
    return [stem[:-1] + _CONTRACTED.get(stem[-1], stem[-1])]


def polite_verb(chunk: str) -> str | None:
    """The verb in a word such as 굴립니다 or 받습니다, which is how a rule's text shows its verbs."""
    if len(chunk) > 3 and chunk.endswith("습니다"):
        return chunk[:-3] + VERB
    stem = letters(chunk.removesuffix("니다"))
    if chunk.endswith("니다") and stem.endswith(_B) and not chunk.endswith(("합니다", "됩니다", "입니다")):
        return _syllables(stem[:-1]) + VERB
    return None


@dataclass
class Dictionary:
    particles: frozenset[str]
    endings: frozenset[str]
    tails: frozenset[str]
    filler: frozenset[str]
    nouns: set[str] = field(default_factory=set)
    verbs: dict[str, tuple[tuple[str, bool], ...]] = field(default_factory=dict)  # by written form

    def plus(self, words: Iterable[str]) -> Dictionary:
        grown = replace(self, nouns=set(self.nouns), verbs=dict(self.verbs))
        for word in words:
            if word.endswith(VERB):
                for form, free in forms(word):
                    grown.verbs[form] = (*grown.verbs.get(form, ()), (word, free))
            else:
                grown.nouns.add(word)
        return grown

    def cut(self, chunk: str) -> list[tuple[str, ...]]:
        """For each word, the dictionary words that it may be. One that is not known stands for itself."""
        # For each place: the cheapest way to it, as its cost and its words, by whether it ends in a verb.
        best: list[dict[bool, tuple[float, tuple[tuple[str, ...], ...]]]] = [{} for _ in range(len(chunk) + 1)]
        best[0][False] = (0.0, ())
        for start in range(len(chunk)):
            for end in range(start + 1, min(start + LONGEST, len(chunk)) + 1):
                piece = chunk[start:end]
                readings = self._readings(piece)
                for after_verb, (cost, words) in best[start].items():
                    ways = [(_UNKNOWN + _UNKNOWN_SYLLABLE * len(piece), False, (*words, (piece,)))]
                    if readings:
                        price = _WORD if len(piece) > 1 else _SHORT_WORD
                        price += _SUFFIX * (piece not in self.nouns and piece not in self.verbs)
                        kinds = {
                            each.endswith(VERB) and not piece.endswith("기") for each in readings
                        }  # 기 makes a noun
                        ways += [(price, verb, (*words, readings)) for verb in kinds]
                    if start and (
                        piece in self.endings or piece in self.tails if after_verb else piece in self.particles
                    ):
                        ways.append((_SUFFIX, after_verb, words))
                    for price, verb, longer in ways:
                        if verb not in best[end] or cost + price < best[end][verb][0]:
                            best[end][verb] = (cost + price, longer)
        return list(min(best[-1].values())[1])

    def _readings(self, piece: str) -> tuple[str, ...]:
        verbs = [verb for verb, free in self.verbs.get(piece, ()) if free]
        if piece in self.nouns:
            return (piece,) if len(piece) == 1 or piece in self.filler else (piece, *verbs)
        nouns = []
        for split in range(1, len(piece)):
            head, tail = piece[:split], piece[split:]
            for verb, complete in self.verbs.get(head, ()):
                if tail in self.tails if complete else tail in self.endings and _takes(head, tail):
                    verbs.append(verb)
            if tail in self.particles and head in self.nouns:
                nouns.append(head)
        # 적은 is "the enemy" or "few", and both are kept. A noun with no such rival is left to take its particle apart.
        readings = tuple(dict.fromkeys([*nouns, *verbs])) if verbs else ()
        return tuple(each for each in readings if each not in self.filler) or readings
