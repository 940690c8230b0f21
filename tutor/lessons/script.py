"""What a lesson file holds."""

from __future__ import annotations

from itertools import combinations
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from tutor.base.frozen import Id, Model, Shorthand
from tutor.base.phrases import say
from tutor.base.text import Text, plain
from tutor.base.validation import Version
from tutor.engine.record import PositionSpec
from tutor.engine.showing.views import Focus
from tutor.rules.pictures import Picture

Kind = Literal["tell", "predict", "do", "opponent"]


def _spans(spot: tuple[float, ...]) -> list[tuple[float, float]]:
    """Across, and down."""
    return [(start, round(start + size, 6)) for start, size in zip(spot[:2], spot[2:], strict=True)]


class Option(Shorthand):
    """One answer to a prediction. In a file, its value alone will do."""

    value: str = Field(alias="is")
    say: Text | None = Field(None, description="Its button. Numbers, yes and no need none.")
    at: str | None = Field(None, description="The scene id to point at, in place of a button.")
    spot: tuple[float, ...] | None = Field(None, description="On the picture: left, top, width and height in percent.")
    reply: Text | None = Field(None, description="The reply to this foreseen mistake.")

    short = "is"

    @field_validator("spot")
    @classmethod
    def _on_the_picture(cls, spot: tuple[float, ...] | None) -> tuple[float, ...] | None:
        if spot is not None and not (len(spot) == 4 and all(0 <= start < end <= 100 for start, end in _spans(spot))):
            raise ValueError(say("picture.bad-spot"))
        return spot

    @property
    def label(self) -> Text:
        known = {"yes": Text("Yes", "예"), "no": Text("No", "아니요")}
        return self.say or known.get(self.value.lower()) or plain(self.value.replace("-", "−"))


class Mistake(Model):
    play: tuple[str, ...] = Field(min_length=1, description="Actions that make the mistake.")
    when: tuple[str, ...] = Field((), description="Conditions that catch it however it is made.")
    reply: Text


class LessonStep(Model):
    tell: Text | None = Field(None, description="A sentence or two.")
    predict: Text | None = Field(None, description="A question.")
    do: Text | None = Field(None, description="A move to make.")
    opponent: tuple[str, ...] = Field((), description="Actions that the tutor plays.")

    position: PositionSpec | None = Field(None, description="Start from here, not from where the last step ended.")
    picture: Picture | None = Field(None, description="Shown in the place of a board.")
    view: Id | None = None
    picks: tuple[str, ...] = Field((), description="Scene ids, as if clicked.")
    settings: dict[str, str] = Field({}, description="The view's dials.")
    mark: tuple[str, ...] = Field((), description="Scene ids to ring.")
    chance: tuple[str, ...] = Field((), description="The dice and cards that come up in this step, in order.")
    hints: tuple[Text, ...] = Field((), description="From a nudge to nearly the answer.")
    done: Text | None = Field(None, description="What to take away, shown once the task is solved.")
    reveal: Id | None = Field(None, description="The view to show once the step is done.")
    this_table: dict[Id, Text] = Field({}, description="How this table plays each ruling that the task hangs on.")
    rests_on: tuple[Id, ...] = Field((), description="Rules that it tells and does not play.")

    play: tuple[str, ...] = Field((), description="The actions that a prediction is about.")
    keep: bool = Field(False, description="The lesson goes on from after the predicted actions.")
    answer: str | None = Field(None, description="The query that the engine answers.")
    which: str | None = Field(None, description="A condition that one option meets, with {} for the option.")
    right: str | None = Field(None, description="The answer to a written question, which has no query.")
    asks: tuple[Id, ...] = Field((), description="The rules that a written question is about.")
    options: tuple[Option, ...] = ()

    goal: tuple[str, ...] = Field((), description="Conditions that must all hold.")
    offer: tuple[str, ...] = Field((), description="Patterns for the actions on offer; without any, all are.")
    solution: tuple[str, ...] = ()
    within: int | None = Field(None, ge=1, description="Actions before 'not yet' is said; by default, the solution's.")
    mistakes: tuple[Mistake, ...] = ()

    @property
    def refusals(self) -> list[str]:
        """The rules that its foreseen mistakes break. The solution avoids them, and so never cites them."""
        conditions = (condition.split() for mistake in self.mistakes for condition in mistake.when)
        return [words[1] for words in conditions if len(words) == 2 and words[0] == "refused"]

    @property
    def kind(self) -> Kind:
        return "predict" if self.predict else "do" if self.do else "opponent" if self.opponent else "tell"

    @property
    def is_task(self) -> bool:
        return self.kind in ("predict", "do")

    @property
    def points(self) -> bool:
        """It is a prediction that is answered on the board."""
        return bool(self.options) and all(option.at for option in self.options)

    @property
    def focus(self) -> Focus:
        return Focus(self.picks, self.settings)

    @property
    def revealed_settings(self) -> dict[str, str]:
        """A dial is switched off to keep a view from giving the answer away, so it comes back on afterwards."""
        return {key: value for key, value in self.settings.items() if value != "no"}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.predict, self.do, self.opponent))) > 1:
            raise ValueError(say("check.two-kinds"))
        if not self.is_task and not self.tell:
            raise ValueError(say("check.no-kind"))
        if self.predict and (len(self.options) < 2 or sum(map(bool, (self.answer, self.which, self.right))) != 1):
            raise ValueError(say("check.bare-prediction"))
        if self.right and not self.asks:
            raise ValueError(say("check.no-asks"))
        if self.do and not (self.goal and self.solution):
            raise ValueError(say("check.bare-move"))
        for kind, keys in _BELONGS.items():
            if self.kind != kind and (stray := self.model_fields_set & keys):
                raise ValueError(say("check.stray-key", key=min(stray), kind=kind))
        return self

    @model_validator(mode="after")
    def _fits_its_picture(self) -> Self:
        if self.picture and not (self.kind == "tell" or self.right):
            raise ValueError(say("picture.on-a-board"))
        spots = [(option.value, _spans(option.spot)) for option in self.options if option.spot]
        if spots and not (self.picture and all(option.spot and option.say for option in self.options)):
            raise ValueError(say("picture.spots"))
        for (one, here), (other, there) in combinations(spots, 2):
            if all(max(a[0], b[0]) < min(a[1], b[1]) for a, b in zip(here, there, strict=True)):
                raise ValueError(say("picture.overlap", one=one, other=other))
        return self


_BELONGS = {
    "predict": {"play", "keep", "answer", "which", "right", "asks", "options"},
    "do": {"goal", "offer", "solution", "within", "mistakes"},
}


class LessonFile(Model):
    version: Version
    game: Id | None = Field(None, description="Needed only outside a game's own folder.")
    order: int = Field(1000, description="Its place on the path, lowest first.")
    edition: int = Field(1, ge=1, description="Raise it when steps move, so that saved places are found again.")
    title: Text
    summary: Text
    minutes: int = Field(ge=1, le=60)
    role: Id | None = None
    option: Id | None = None
    teaches: tuple[Id, ...] = ()
    position: PositionSpec | None = None
    steps: tuple[LessonStep, ...] = Field(min_length=1, max_length=200)
