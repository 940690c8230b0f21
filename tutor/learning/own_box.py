"""A game's components as a tree of named figures, so that an owner can type in those of their own box."""

from __future__ import annotations

import dataclasses
import types
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tutor.engine.game import Game
from tutor.engine.views import Dial, Focus
from tutor.rules.frozen import FrozenMap
from tutor.rules.phrases import Phrasebook, say
from tutor.rules.text import Lang, Text, joined, plain

Path = tuple[str, ...]
LIMIT = 9999
# Where things are drawn is no figure of the box.
_DRAWING = ("at", "points", "polygon", "outline", "tone", "shape")


@dataclass(frozen=True)
class Figure:
    """A value in the box, or a group of them. `shape` is its type."""

    game: Game
    path: Path
    name: Text
    shape: Any
    value: Any
    optional: bool = False  # it may be left out, as the icon of a space that has none

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @property
    def is_value(self) -> bool:
        return self.optional or isinstance(self.value, int | str | Text)

    @property
    def is_list(self) -> bool:
        """Plain values of one type, as many as the owner likes: a die's faces."""
        arguments = get_args(self.shape)
        return arguments[1:] == (...,) and (_bare(arguments[0]) in (int, str) or bool(_words(arguments[0])))

    def inside(self) -> list[Figure]:
        return [
            Figure(self.game, (*self.path, key), self._name_of(key, value), _bare(shape), value, optional)
            for key, shape, value in _members(self.shape, self.value)
            for optional in [bool(_words(shape)) and type(None) in get_args(shape)]
            if (optional or value is not None) and key not in _DRAWING and not isinstance(value, float)
        ]

    def dial(self, lang: Lang) -> Dial:
        focus, value = Focus(), self.value
        if isinstance(value, bool):
            return focus.switch(self.key, self.name, value)
        if isinstance(value, int):
            return focus.number(self.key, self.name, value, -LIMIT, LIMIT)
        if words := _words(self.shape) or (isinstance(value, str) and _seen(self.game, self.path)):
            names = [(word, word_name(self.game, self.path, word) or _humanised(word)) for word in words]
            return focus.choice(
                self.key, self.name, value or "", [("", say("house.box.nothing"))] * self.optional + names
            )
        return Dial(self.key, self.name, value(lang) if isinstance(value, Text) else value, "text", high=60)

    def parsed(self, typed: str) -> Any:
        if isinstance(self.value, int):
            return typed == "yes" if isinstance(self.value, bool) else int(typed)
        return typed or None if self.optional else typed

    def blank_item(self) -> Any:
        """What a list grows by."""
        item = get_args(self.shape)[0]
        return self.value[-1] if self.value else next(iter(_words(item) or _seen(self.game, self.path)), 0)

    def _name_of(self, key: str, value: Any) -> Text:
        if not self.path:
            return say("house.box.part", name=self.game.components.parts[key].name)
        if isinstance(own := getattr(value, "name", None), Text):
            return own
        if isinstance(self.value, tuple):
            return plain(int(key) + 1)
        return word_name(self.game, self.path, key) or _humanised(key)


def box_figure(game: Game, changes: Mapping[str, Any], path: Path = ()) -> Figure:
    """The figure at a path, or the deepest group on the way that the box still has."""
    figure = Figure(game, (), say("house.box"), game.engine.box, game.components.box(changes))
    for key in path:
        if not (found := [each for each in figure.inside() if each.path[-1] == key]):
            break
        figure = found[0]
    return figure


def with_figure(game: Game, changes: Mapping[str, Any], path: Path, value: Any) -> FrozenMap[str, Any]:
    """The changes with one more. Setting a figure back to the shipped one is no change."""
    parent = box_figure(game, changes, path[:-1])
    if value == 0 and _counts(parent.shape):
        value = None  # a count of 0 is left out, as in the shipped files
    rest = without_figure(changes, path)
    changed = rest.set(".".join(path), value)
    return rest if game.components.box(changed) == game.components.box(rest) else changed


def without_figure(changes: Mapping[str, Any], path: Path) -> FrozenMap[str, Any]:
    return FrozenMap({key: value for key, value in changes.items() if tuple(key.split(".")[: len(path)]) != path})


def word_name(game: Game, path: Path, word: str) -> Text | None:
    """The phrase `box.<parent>.<word>` or `box.<word>`, else an entry's name, else the game's own noun of that key."""
    if word.removeprefix("-").isdecimal():
        return plain(word)
    if "/" in word:  # a pair of ids, such as the two sides of a border
        return joined([word_name(game, path, each) or _humanised(each) for each in word.split("/")], " / ")
    phrases, keys = _phrases(game), [*(f"box.{parent}.{word}" for parent in reversed(path)), f"box.{word}"]
    found = next((phrases[key] for key in keys if key in phrases), None) or _entry_names(game).get(word)
    if found is None and word in ("name", ""):
        return say("house.name" if word else "house.box.nothing")
    alike = (text for key, text in phrases.items() if key.endswith(f".{word}") and _is_noun(text))
    return found or min(alike, key=lambda text: len(text.en), default=None)


def _is_noun(text: Text) -> bool:
    return text.en.count(" ") < 3 and not set(text.en) & set("{.|")


def _humanised(word: str) -> Text:
    return plain(word.replace("_", " ").replace("-", " ").capitalize())


def _members(shape: Any, value: Any) -> Iterator[tuple[str, Any, Any]]:
    arguments = get_args(shape)
    if isinstance(value, Mapping):
        inner = arguments[1] if arguments else Any
        absent = dict.fromkeys(_words(arguments[0]), 0) if _counts(shape) else {}
        yield from ((str(key), inner, each) for key, each in (absent | dict(value)).items())
    elif isinstance(value, tuple):
        shapes = [arguments[0]] * len(value) if arguments[1:] == (...,) else arguments or [Any] * len(value)
        yield from ((str(index), shapes[index], each) for index, each in enumerate(value))
    elif dataclasses.is_dataclass(value) and not isinstance(value, Text):
        hints = get_type_hints(type(value))
        fields = [each.name for each in dataclasses.fields(value) if not each.name.startswith("_")]
        yield from ((name, hints[name], getattr(value, name)) for name in fields)


def _counts(shape: Any) -> bool:
    """A pile of a few known things, such as a price."""
    arguments = get_args(shape)
    return get_origin(shape) is FrozenMap and bool(_words(arguments[0])) and _bare(arguments[1]) is int


def _bare(shape: Any) -> Any:
    """Without its constraints, and without `| None`."""
    if get_origin(shape) is Annotated:
        return _bare(get_args(shape)[0])
    if get_origin(shape) in (Union, types.UnionType):
        kinds = [each for each in get_args(shape) if each is not type(None)]
        return _bare(kinds[0]) if len(kinds) == 1 else shape
    return shape


def _words(shape: Any) -> tuple[str, ...]:
    shape = _bare(shape)
    return get_args(shape) if get_origin(shape) is Literal else ()


def _leaves(shape: Any, value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    yield path, value
    for key, inner, each in _members(shape, value):
        yield from _leaves(_bare(inner), each, (*path, key))


def _field(path: Path) -> tuple[str, str]:
    return path[0], next(key for key in reversed(path) if not key.isdecimal())


def _seen(game: Game, path: Path) -> tuple[str, ...]:
    """A bare string is an id. The owner chooses among those that the shipped box has in the same place."""
    seen = _strings(game).get(_field(path), ())
    return seen if all(word_name(game, path, word) for word in seen) else ()


@cache
def _strings(game: Game) -> dict[tuple[str, str], tuple[str, ...]]:
    strings: dict[tuple[str, str], dict[str, None]] = {}
    for path, value in _leaves(game.engine.box, game.components.box({})):
        if isinstance(value, str):
            strings.setdefault(_field(path), {})[value] = None
    return {place: tuple(words) for place, words in strings.items()}


@cache
def _entry_names(game: Game) -> dict[str, Text]:
    leaves = _leaves(game.engine.box, game.components.box({}))
    return {path[-2]: value for path, value in leaves if path[-1:] == ("name",) and len(path) > 1}


@cache
def _phrases(game: Game) -> dict[str, Text]:
    return Phrasebook(game.folder / "phrases").phrases
