"""Turning a document into typed values, with every mistake tied to its line."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from tutor.rules.errors import DataError, nearest
from tutor.rules.reader import Document
from tutor.rules.text import Lang

T = TypeVar("T")


def _known_version(version: int) -> int:
    if version > 1:
        raise ValueError(f"version {version} was written by a newer Tabletop Tutor: upgrade to open it")
    if version < 1:
        raise ValueError("the version must be 1")
    return version


Version = Annotated[int, AfterValidator(_known_version)]


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def convert(document: Document, shape: type[T], languages: Sequence[Lang] = ()) -> T:
    """`languages` are those that every text must have."""
    try:
        value: T = adapter(shape).validate_python(document.data, context={"languages": languages})
    except ValidationError as error:
        problems = [document.problem(_describe(each, shape), *each["loc"]) for each in _causes(error)]
        raise DataError(*problems) from None
    return value


def first_cause(error: ValidationError, shape: Any) -> str:
    return _describe(_causes(error)[0], shape)


def _causes(error: ValidationError) -> list[ErrorDetails]:
    """A newer version explains all else, and a misspelt key explains the missing one."""
    errors = error.errors(include_url=False)
    if newer := [each for each in errors if each["loc"] == ("version",) and each["type"] == "value_error"]:
        return newer
    return sorted(errors, key=lambda each: each["type"] not in _UNKNOWN_KEY)[:50]


_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "string": "text",
    "tuple": "a list, like [a, b]",
    "list": "a list, like [a, b]",
    "dict": "keys with values",
    "model": "keys with values",
    "dataclass": "keys with values",
}


def _describe(error: ErrorDetails, shape: Any) -> str:
    place = ".".join(str(key) for key in error["loc"] if isinstance(key, str))
    kind, given = error["type"], error["input"]
    if kind in _UNKNOWN_KEY:
        key = str(error["loc"][-1])
        near = nearest(key, set(_keys(adapter(shape).json_schema())) - {key})
        return f"unknown key '{key}'" + (f": did you mean '{near}'?" if near else "")
    if kind == "missing":
        return f"'{place}' is missing"
    cause = error["msg"].removeprefix("Value error, ").replace("Input should", "should")
    family, _, detail = kind.partition("_")
    if family in _EXPECTED and detail in ("type", "parsing"):
        cause = f"should be {_EXPECTED[family]}"
    elif kind == "string_pattern_mismatch":
        cause = "should be an id: letters, digits, dots and dashes"
    if kind != "value_error" and isinstance(given, str):
        cause += f", not '{given[:40]}'"
    return f"{place}: {cause}" if place else cause


def _keys(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from _keys(part)
