"""A named learner: choosing one, and exporting, importing and resetting what they have done."""

from __future__ import annotations

import json
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from tutor.learning import preferences
from tutor.learning.store import FILE, Answer, Grade, Mark, Moment, Store
from tutor.rules.errors import TutorError
from tutor.rules.frozen import Model
from tutor.rules.paths import home
from tutor.rules.phrases import say
from tutor.rules.shapes import Version, first_cause
from tutor.rules.text import Text, plain

LONGEST_NAME = 24
MAX_BYTES = 6_000_000
_Word = Annotated[str, Field(max_length=400)]


class ProgressFile(Model):
    """An export. Each row is the database's, without the learner."""

    version: Version
    kind: Literal["tabletop-tutor progress"]
    learner: _Word
    answers: tuple[tuple[_Word, _Word, Grade, Moment, _Word], ...]
    marks: tuple[tuple[_Word, _Word, str, Moment], ...]


@dataclass(frozen=True)
class Learner:
    store: Store
    name: str = ""  # the first learner needs none
    clock: Callable[[], float] = time.time

    @classmethod
    def last(cls) -> Learner:
        """Whoever used the tutor last."""
        name = preferences.recall("learner", "")
        return cls(Store(home() / FILE), name if isinstance(name, str) and name.isprintable() else "")

    @property
    def title(self) -> Text:
        return plain(self.name) if self.name else say("progress.me")

    def everyone(self) -> list[Learner]:
        return [replace(self, name=name) for name in sorted({"", self.name, *self.store.learners()})]

    def named(self, name: str) -> Learner:
        """The learner of that name, whatever its case; a new one is added to the list."""
        name = " ".join(unicodedata.normalize("NFC", name).split())
        if len(name) > LONGEST_NAME or not name.isprintable():
            raise TutorError(say("progress.bad-name", most=LONGEST_NAME))
        for other in self.everyone():
            if other.name.casefold() == name.casefold():
                return other
        self.store.write(Mark(name, "", "joined", "", self.clock()))
        return replace(self, name=name)

    def export(self) -> str:
        answers, marks = self.store.read(self.name)
        rows = {"answers": [row[1:] for row in answers], "marks": [row[1:] for row in marks]}
        return json.dumps(
            {"version": 1, "kind": "tabletop-tutor progress", "learner": self.name, **rows}, ensure_ascii=False
        )

    def imported(self, content: bytes) -> Learner:
        """Adds an export to the learner whom it names, and takes nothing away."""
        if len(content) > MAX_BYTES:
            raise TutorError(say("progress.too-large", most=MAX_BYTES // 1_000_000))
        try:
            file = ProgressFile.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
        except ValidationError as error:
            raise TutorError(say("progress.bad-file", cause=first_cause(error, ProgressFile))) from None
        owner = self.named(file.learner)
        answers = [Answer(owner.name, *row) for row in file.answers]
        self.store.merge([*answers, *(Mark(owner.name, *row) for row in file.marks)])
        return owner

    def reset(self, game: str | None = None) -> None:
        """Forget one game; with none, forget this learner altogether."""
        self.store.erase(self.name, game)
