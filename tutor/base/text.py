"""Text in both languages: a template and its values, rendered at the edge."""

from __future__ import annotations

import string
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from pydantic_core import core_schema

Lang = Literal["en", "ko"]
LANGUAGES: tuple[Lang, ...] = ("en", "ko")

# Each Korean particle as (after a consonant, after a vowel).
_PAIRS = [("을", "를"), ("이", "가"), ("은", "는"), ("과", "와"), ("으로", "로"), ("이나", "나"), ("이라", "라")]
_PARTICLES = {form: pair for pair in _PAIRS for form in pair}
_READ_AS = dict(zip("0123456789lmnr", "영일이삼사오육칠팔구엘엠엔알", strict=True))
_RIEUL = 8


@dataclass(frozen=True, slots=True)
class Text:
    """Call it with a language to get a string: `text("ko")`."""

    en: str
    ko: str
    values: tuple[tuple[str, Any], ...] = ()

    def __call__(self, lang: Lang = "en") -> str:
        template = self.ko if lang == "ko" else self.en
        if not self.values:
            return template
        values, said = dict(self.values), ""
        for literal, name, spec, _ in _parsed(template):
            said += literal if name is None else literal + _format(values[name], spec or "", lang)
        return said

    def __str__(self) -> str:
        return self("en")

    def __repr__(self) -> str:
        return f"Text({self('en')!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> core_schema.CoreSchema:
        field = core_schema.typed_dict_field(core_schema.str_schema(), required=False)
        both = core_schema.typed_dict_schema({"en": field, "ko": field}, extra_behavior="forbid")
        return core_schema.with_info_plain_validator_function(
            _read,
            json_schema_input_schema=core_schema.union_schema([core_schema.str_schema(), both]),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda text: {lang: text(lang) for lang in LANGUAGES}
            ),
        )


def plain(words: object) -> Text:
    """Words that are the same in both languages: a number, or a name that someone typed."""
    return words if isinstance(words, Text) else Text(str(words), str(words))


def joined(parts: Iterable[object], separator: str = " · ") -> Text:
    texts = [plain(part) for part in parts]
    return Text(*(separator.join(text(lang) for text in texts) for lang in LANGUAGES))  # type: ignore[arg-type]


@lru_cache(maxsize=4096)
def _parsed(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(string.Formatter().parse(template))


def _format(value: Any, spec: str, lang: Lang) -> str:
    if isinstance(value, int) and "|" in spec:
        one, many = spec.split("|")
        return f"{_words(value, lang)} {one if value == 1 else many}"
    words = _words(value, lang)
    if spec in _PARTICLES:
        return words + _particle(words, *_PARTICLES[spec])
    if spec == "cap":
        return words[:1].upper() + words[1:]
    if spec == "+":
        return f"+{words}" if value > 0 else words
    return format(value, spec) if spec else words


def _words(value: Any, lang: Lang) -> str:
    if isinstance(value, Text):
        return value(lang)
    if isinstance(value, list | tuple):
        items = [_words(item, lang) for item in value]
        if lang == "en" and len(items) > 1:
            return f"{', '.join(items[:-1])} and {items[-1]}"
        return ", ".join(items)
    return str(value).replace("-", "−") if isinstance(value, int) else str(value)


def _particle(word: str, after_consonant: str, after_vowel: str) -> str:
    last = next((letter for letter in reversed(word.lower()) if letter.isalnum()), "")
    last = _READ_AS.get(last, last)
    final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0
    return after_vowel if final == 0 or (final == _RIEUL and after_vowel == "로") else after_consonant


def _read(value: Any, info: core_schema.ValidationInfo) -> Text:
    if isinstance(value, Text):
        return value
    needed = (info.context or {}).get("languages", ())
    if isinstance(value, str):
        if len(needed) > 1:
            raise ValueError(
                Text("the text needs both an 'en' and a 'ko' version", "'en'과 'ko' 글이 모두 있어야 합니다")
            )
        value = dict.fromkeys(LANGUAGES, value)
    if not isinstance(value, dict):
        raise ValueError(
            Text(
                "the text is missing: write words, or 'en:' and 'ko:'",
                "글이 없습니다. 글을 바로 쓰거나 'en:'과 'ko:'를 쓰세요",
            )
        )
    for key, words in value.items():
        if key not in LANGUAGES:
            raise ValueError(
                Text(
                    f"'{key}' is not 'en' or 'ko' (put quotes around text that has a colon, or inside {{ }} a comma)",
                    f"'{key}': 'en'이나 'ko'가 아닙니다(콜론이 든 글과 {{ }} 안에서 쉼표가 든 글은 따옴표로 감싸세요)",
                )
            )
        if words is not None and not isinstance(words, str):
            raise ValueError(
                Text(
                    f"the '{key}' text must be words (put quotes around it)",
                    f"'{key}' 값은 글이어야 합니다(따옴표로 감싸세요)",
                )
            )
    given = {lang: words.strip() for lang, words in value.items() if words and words.strip()}
    for lang in needed:
        if lang not in given:
            raise ValueError(Text(f"the '{lang}' text is missing", f"'{lang}' 글이 없습니다"))
    if not given:
        raise ValueError(Text("the text is empty", "글이 비어 있습니다"))
    either = next(iter(given.values()))
    return Text(given.get("en", either), given.get("ko", either))


def count_words(words: str) -> int:
    """Signs that stand alone are not words."""
    return sum(any(map(str.isalnum, word)) for word in words.split())
