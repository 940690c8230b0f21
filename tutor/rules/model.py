"""What a game's rule files hold."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import Field

from tutor.base.frozen import Id, Model
from tutor.base.phrases import say
from tutor.base.repr_hooks import Shown
from tutor.base.text import Lang, Text
from tutor.base.validation import Version
from tutor.rules.pictures import Picture

Standing = Literal["summary", "outside", "assumed", "rulebook"]  # "rulebook" is for games that their owners add
Page = Annotated[str, Field(max_length=20, description="In the English rulebook: 43, or 43-44.")]
Tier = Literal["core", "later", "edge"]
TIERS: tuple[Tier, ...] = ("core", "later", "edge")


class Named(Model):
    id: Id
    title: Text


class About(Model):
    """`game.yaml`."""

    version: Version
    title: Text
    blurb: Text = Field(description="One sentence for the home page.")
    theme: Text | None = Field(None, description="Who the players are, as a teacher would open.")
    goal: Text | None = Field(None, description="How to win.")
    turn: Text | None = Field(None, description="The shape of a turn or round.")
    notice: Text | None = Field(None, description="What to know before starting, such as adult themes.")
    sources: Text | None = Field(None, description="What the rules rest on, and its limits.")
    languages: tuple[Lang, ...] = Field(("en", "ko"), min_length=1)
    players: tuple[int, ...] = Field((2, 3, 4), min_length=1)
    topics: tuple[Named, ...] = Field(min_length=1)
    roles: tuple[Named, ...] = ()
    options: tuple[Named, ...] = ()


class Rule(Model, Shown):
    id: Id
    title: Text
    text: Text = Field(description="One to three sentences for a learner.")
    brief: Text | None = Field(None, description="The rule in one sentence of up to 20 words, if `text` is longer.")
    standing: Standing
    source: Text | None = Field(None, description="The kind of source, for a rule whose standing is 'outside'.")
    support: Text | None = Field(None, description="A weaker source that agrees with an assumed rule or detail.")
    lookup: Text | None = Field(None, description="What to look up in the rulebook.")
    page: Page | None = None
    assumes: Text | None = Field(
        None, description="A detail that the source leaves out, and how the engine settles it."
    )
    topic: Id
    tier: Tier
    moment: Text | None = Field(None, description="When in play to raise a 'later' or 'edge' rule.")
    role: Id | None = None
    option: Id | None = None
    seconds: int = Field(20, ge=1, le=600, description="How long it takes to teach aloud.")
    mistake: Text | None = Field(None, description="The usual misunderstanding.")
    cue: Text | None = Field(None, description="What to point at on the real table.")
    words: tuple[str, ...] = Field((), description="What players would search for, in any language.")
    table: bool = Field(False, description="Only a person can follow it, so a question teaches it.")
    requires: tuple[Id, ...] = ()
    overrides: tuple[Id, ...] = ()
    see_also: tuple[Id, ...] = ()
    proposed: tuple[Id, ...] | None = Field(None, description="Rules that it may require, until someone decides.")
    picture: Picture | None = None

    @property
    def line(self) -> Text:
        """For wherever there is room for one sentence. Whatever replaces `text` must clear `brief`."""
        return self.brief or self.text

    @property
    def evidence(self) -> Text | None:
        """Its `support`, worded to stand beside its standing."""
        if self.assumes and self.standing != "assumed":
            return self.support and say("standing.detail-support", support=self.support)
        return self.support and say("standing.support", support=self.support)

    def __repr__(self) -> str:
        return f"{self.title} ({self.standing}): {self.text}"


class Reading(Model):
    id: Id
    text: Text
    standing: Standing = "assumed"
    implied: bool = Field(False, description="Its source leads to it, but never says so.")
    source: Text | None = None

    @property
    def backing(self) -> Text:
        """Its standing, in words."""
        implied = self.implied and self.standing != "assumed"
        return say(f"implied.{self.standing}" if implied else f"standing.{self.standing}")


class Ruling(Model):
    id: Id
    question: Text
    why: Text = Field(description="Why the sources leave it open.")
    lookup: Text | None = None
    page: Page | None = None
    rules: tuple[Id, ...] = Field(min_length=1)
    words: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = Field(min_length=2, description="The first is the default.")
    view: Id | None = Field(None, description="The view that shows the difference best.")
    position: Any = Field(None, description="A position and actions on which the readings differ.")

    @property
    def default(self) -> str:
        return self.readings[0].id

    def reading(self, name: str) -> Reading:
        return next(reading for reading in self.readings if reading.id == name)

    def __repr__(self) -> str:
        return f"{self.question} ({'; '.join(f'{each.id}: {each.text}' for each in self.readings)})"


class RulesFile(Model):
    version: Version
    rules: tuple[Rule, ...]


class RulingsFile(Model):
    version: Version
    rulings: tuple[Ruling, ...]
