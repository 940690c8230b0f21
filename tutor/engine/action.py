"""An action: one decision of a player, as a small named value."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Generic, TypeVar, get_origin, get_type_hints

from pydantic import ValidationError

from tutor.base.errors import TutorError, UnknownName
from tutor.base.frozen import Value
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.base.validation import adapter, first_cause
from tutor.engine.inputs import known
from tutor.engine.referee import Referee
from tutor.engine.trace import Step

S = TypeVar("S")
B = TypeVar("B")


class Action(Value, Generic[S, B]):
    """Subclass it as a frozen dataclass. `EndTurn(hero="robin")` is written `end-turn hero=robin`."""

    verb: ClassVar[str]
    any_time: ClassVar[bool] = False  # it is never what the game waits for, so its buttons give way to the others

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "verb" not in vars(cls):
            cls.verb = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()

    def check(self, state: S, ref: Referee[B]) -> Iterator[Step]:
        """Every rule in the way, the plainest first. Nothing means that it is legal."""
        raise NotImplementedError

    def apply(self, state: S, ref: Referee[B]) -> S:
        """The state afterwards, telling the referee each rule that it uses. Only called when legal."""
        raise NotImplementedError

    def label(self, state: S, ref: Referee[B]) -> Text:
        """What a button says. It must work for an illegal action too."""
        raise NotImplementedError

    def target(self, state: S) -> str | None:
        """The scene id that a player clicks to do this."""
        return None

    def actor(self, state: S) -> str | None:
        """The scene id of the piece that does it: picking it first settles which action a click means."""
        return None

    def pinned_cost(self, state: S, ref: Referee[B]) -> Text | int | None:
        """A number or a few letters to pin on its target, once its actor is picked. Only asked when legal."""
        return None

    def arguments(self) -> dict[str, str]:
        return {field.name: _written(getattr(self, field.name)) for field in _fields(self)}

    def matches(self, pattern: str) -> bool:
        """A pattern is an action with arguments left out, and `|` between alternatives."""
        verb, wanted = _split(pattern)
        mine = self.arguments()
        return verb == self.verb and all(mine.get(key) in value.split("|") for key, value in wanted.items())

    def __str__(self) -> str:
        changed = [field.name for field in _fields(self) if getattr(self, field.name) != field.default]
        return " ".join([self.verb, *(f"{name}={_written(getattr(self, name))}" for name in changed)])


def parse_action(written: str, kinds: Iterable[type[Action[Any, Any]]]) -> Action[Any, Any]:
    verb, given = _split(written)
    kind = _kind_of(verb, kinds)
    lists = {name for name, hint in get_type_hints(kind).items() if get_origin(hint) is tuple}
    values = {
        key: [item for item in value.split(",") if item] if key in lists else value for key, value in given.items()
    }
    try:
        action: Action[Any, Any] = adapter(kind).validate_python(values)
    except ValidationError as error:
        raise TutorError(say("error.action", action=written[:80], cause=first_cause(error, kind))) from None
    return action


def check_pattern(pattern: str, kinds: Iterable[type[Action[Any, Any]]]) -> None:
    """A misspelt verb or argument would match nothing, and so give a wrong answer without a word."""
    verb, wanted = _split(pattern)
    names = [field.name for field in _fields(_kind_of(verb, kinds))]
    for key in wanted:
        known(key, names)


def _kind_of(verb: str, kinds: Iterable[type[Action[Any, Any]]]) -> type[Action[Any, Any]]:
    by_verb = {kind.verb: kind for kind in kinds}
    if verb not in by_verb:
        raise UnknownName(verb, by_verb, say("kind.action"))
    return by_verb[verb]


def _fields(action: Any) -> tuple[dataclasses.Field[Any], ...]:
    return dataclasses.fields(action)


def _split(written: str) -> tuple[str, dict[str, str]]:
    verb, *pairs = re.sub(r" ?([=,]) ?(?![\w-]+=)", r"\1", " ".join(written.lower().split())).split() or [""]
    if not all("=" in pair for pair in pairs):
        raise TutorError(say("error.action-form", action=written[:80]))
    given = {key: value for key, _, value in (pair.partition("=") for pair in pairs)}
    if len(given) < len(pairs):
        raise TutorError(say("error.action", action=written[:80], cause=say("check.argument-twice")))
    return verb, given


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(_written, value)) if isinstance(value, tuple) else str(value)
