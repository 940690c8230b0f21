"""A game's components: the figures on its cards, dice and maps, each part with its standing."""

from __future__ import annotations

import copy
import dataclasses
import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import Field, ValidationError

from tutor.base.errors import DataError, Problem, TutorError, UnknownName
from tutor.base.frozen import FrozenMap, Id, Model
from tutor.base.phrases import say
from tutor.base.reader import name_of, named, read, yaml_files
from tutor.base.text import Lang, Text
from tutor.base.validation import Version, adapter, convert, first_cause
from tutor.engine.patch import patched
from tutor.rules.model import Standing

_BRIEF = 8


class Part(Model):
    name: Text = Field(description="As it reads in 'practice figures for …': 'the dice faces'.")
    standing: Standing
    source: Text | None = None
    figures: Any = None
    folder: Id | None = Field(None, description="Take the figures from this folder, one file each.")

    @property
    def is_brief(self) -> bool:
        """A few numbers, which can be checked in a minute; not a deck."""
        return _count(self.figures) <= _BRIEF


def _count(figures: Any) -> int:
    inside = figures.values() if isinstance(figures, dict) else figures if isinstance(figures, list) else None
    return 1 if inside is None else sum(map(_count, inside))


class ComponentsFile(Model):
    version: Version
    parts: dict[str, Part]


class Components:
    def __init__(self, folder: Path, shape: type[Any], languages: Sequence[Lang]) -> None:
        hints = get_type_hints(shape, include_extras=True)  # with their bounds
        self._shapes = {name: hint for name, hint in hints.items() if not name.startswith("_")}
        self.parts: dict[str, Part] = {}
        values: dict[str, Any] = {}
        for file in named(folder, "components"):
            document = read(file)
            for name, part in convert(document, ComponentsFile, languages).parts.items():
                if name not in self._shapes:
                    raise DataError(document.problem(UnknownName(name, self._shapes), "parts", name))
                if part.folder:
                    files = {name_of(each): read(each) for each in yaml_files(folder / part.folder)}
                    item = self._shapes[name].__args__[1]
                    values[name] = FrozenMap({key: convert(each, item, languages) for key, each in files.items()})
                    part = part.model_copy(update={"figures": {key: each.data for key, each in files.items()}})
                else:
                    values[name] = convert(document.at("parts", name, "figures"), self._shapes[name], languages)
                self.parts[name] = part
        if missing := self._shapes.keys() - values.keys():
            raise DataError(Problem(folder / "components.yaml", 1, say("check.no-parts", parts=sorted(missing))))
        self._shipped = shape(**values)
        self._changed = lru_cache(maxsize=16)(self._build)

    def confirmed(self, pages: Mapping[str, str | None]) -> Components:
        """With these parts checked against the owner's box."""
        checked = copy.copy(self)
        checked.parts = dict(self.parts)
        for name in pages.keys() & self.parts.keys():
            source = say("standing.page", page=pages[name]) if pages[name] else None
            checked.parts[name] = self.parts[name].model_copy(update={"standing": "rulebook", "source": source})
        return checked

    def file_shapes(self) -> dict[str, Any]:
        """The type of one file, for each part that is a folder of them."""
        return {name: self._shapes[name].__args__[1] for name, part in self.parts.items() if part.folder}

    def box(self, changes: Mapping[str, Any]) -> Any:
        """The typed components, with an owner's changed figures laid over the shipped ones."""
        return self._changed(json.dumps(changes)) if changes else self._shipped

    def figures(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """The same as plain data."""
        figures: dict[str, Any] = patched({name: part.figures for name, part in self.parts.items()}, changes)
        return figures

    def changed_parts(self, changes: Mapping[str, Any]) -> set[str]:
        return {path.partition(".")[0].removesuffix("!") for path in changes}

    def _build(self, written: str) -> Any:
        changes = json.loads(written)
        figures, values = self.figures(changes), {}
        for name in self.changed_parts(changes):
            if name not in self.parts:
                raise UnknownName(name, self.parts, say("kind.part"))
            given = _reusing(figures.get(name), self.parts[name].figures, getattr(self._shipped, name))
            try:
                values[name] = adapter(self._shapes[name]).validate_python(given)
            except ValidationError as error:
                cause = first_cause(error, self._shapes[name])
                raise TutorError(say("error.figures", part=self.parts[name].name, cause=cause)) from None
        return dataclasses.replace(self._shipped, **values)


def _reusing(figures: Any, shipped: Any, typed: Any) -> Any:
    """`figures`, with each card or map that is still the `shipped` one in its `typed` form, already checked."""
    if figures is shipped and dataclasses.is_dataclass(typed):
        return typed
    if not (isinstance(figures, dict) and isinstance(shipped, dict)):
        return figures
    inside = typed if isinstance(typed, dict) else getattr(typed, "__dict__", {})
    return {
        key: _reusing(value, shipped[key], inside[key]) if key in shipped and key in inside else value
        for key, value in figures.items()
    }
