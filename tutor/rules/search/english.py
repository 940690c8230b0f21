"""English words, cut down so that the forms of one word meet."""

import re
from functools import lru_cache

# Tried in order; each leaves at least three letters, with a vowel among them.
_SUFFIXES = [
    re.compile(rf"(?=.*[aeiouy].*{suffix}$)(.{{{least},}}?){suffix}$")
    for suffix, least in [
        (r"(?:(?<![su])s)", 3),
        (r"(?:ing|(?<!e)ed)", 3),
        (r"(?:ment|ly|(?<=t)ion)", 4),
        (r"e", 3),
    ]
]
_DOUBLED = re.compile(r"([bdgmnprt])\1$")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """`activates`, `activated` and `activation` all give `activat`. A stem need not be a word."""
    for suffix in _SUFFIXES:
        if found := suffix.fullmatch(word):
            word = found[1]
    if len(word) > 3:
        word = _DOUBLED.sub(r"\1", word)
    return word[:-1] + "i" if len(word) > 3 and word.endswith("y") else word
