"""A teaching plan: which rules fit the time, in what order, and when to raise the rest."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple, TypeVar

from tutor.engine.game import Game
from tutor.learning.syllabus import MARKS, Syllabus, seat, syllabus_of
from tutor.rules.errors import TutorError, UnknownName
from tutor.rules.frozen import FrozenMap
from tutor.rules.model import Rule
from tutor.rules.phrases import say
from tutor.rules.table import Point, Seating
from tutor.rules.text import Lang, Text, joined

MOST_MINUTES = 600
OPENING_SECONDS = 15  # each for the theme, how to win and the shape of a turn
BASE_GAME = "base"  # as something known: every rule that belongs to no option
RULES_A_SCREEN = 6
LETTERS_A_SCREEN = 900
_SPARE_SECONDS_A_MINUTE = 3  # kept for questions, unless the core rules need them
_NAMED_IN_A_WARNING = 6
_INDENT = " " * 7

T = TypeVar("T")


@dataclass(frozen=True)
class Slide:
    point: Point
    title: Text
    rules: tuple[Rule, ...]
    starts: int  # seconds into the teach

    @property
    def seconds(self) -> int:
        return sum(rule.seconds for rule in self.rules)


class Concern(NamedTuple):
    kind: Literal["core", "time", "order"]
    text: Text


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@dataclass(frozen=True, repr=False)
class Plan:
    """`order` is the ids of the rules to teach. Every edit gives a new plan, and `concerns` says what it broke."""

    game: Game
    seating: Seating
    minutes: int
    known: tuple[str, ...] = ()  # topics, rules, or the base game
    order: tuple[str, ...] = ()
    name: str = ""
    notes: FrozenMap[str, str] = field(default_factory=FrozenMap)  # the teacher's own, by point

    def __repr__(self) -> str:
        return f"{self.game.title}: {self.summary}"

    @property
    def syllabus(self) -> Syllabus:
        return syllabus_of(self.game, self.seating)

    @cached_property
    def known_rules(self) -> frozenset[str]:
        names = set(self.known)
        return frozenset(
            rule.id
            for rule in self.game.rules
            if rule.id in names or rule.topic in names or (BASE_GAME in names and not rule.option)
        )

    @property
    def opening(self) -> list[tuple[Text, Text]]:
        about = self.game.about
        parts = {"theme": about.theme or about.blurb, "goal": about.goal, "turn": about.turn}
        return [(say(f"plan.{part}"), words) for part, words in parts.items() if words]

    @property
    def rules(self) -> list[Rule]:
        return [self.game.rules[rule] for rule in self.order]

    @property
    def seconds(self) -> int:
        return self._length(self.order)

    @property
    def core_minutes(self) -> int:
        """How long the opening and the core rules need."""
        return math.ceil(self._length(self.syllabus.in_order(self._unknown("core"), self.known_rules)) / 60)

    @cached_property
    def deferred(self) -> list[Rule]:
        """What the group neither knows nor will hear, the core rules first."""
        planned = set(self.order)
        left = [rule for tier in ("core", "later", "edge") for rule in self._unknown(tier) if rule not in planned]
        return [self.game.rules[rule] for rule in left]

    @property
    def missing_core(self) -> list[Rule]:
        return [rule for rule in self.deferred if rule.id in self.syllabus.core]

    def moment(self, rule: Rule) -> Text:
        """When to raise a deferred rule."""
        return say("plan.before-play") if rule.id in self.syllabus.core else rule.moment or say("plan.if-it-comes")

    @property
    def moments(self) -> dict[Text, list[Rule]]:
        """Two moments that read the same in either language are one."""
        moments, by_words = dict[Text, list[Rule]](), dict[str, Text]()
        for rule in self.deferred:
            moment = self.moment(rule)
            moment = by_words.get(moment("en")) or by_words.get(moment("ko")) or moment
            by_words |= {moment("en"): moment, moment("ko"): moment}
            moments.setdefault(moment, []).append(rule)
        return moments

    @cached_property
    def slides(self) -> list[Slide]:
        """Neighbouring rules of one point share a screen, as far as large type allows."""
        slides, starts = list[Slide](), self._length(())
        for _, run in groupby(self.rules, lambda rule: self.syllabus.points[rule.id].id):
            parts = _screenfuls(list(run))
            for number, part in enumerate(parts, 1):
                point = self.syllabus.points[part[0].id]
                title = joined([point.title, f"({number}/{len(parts)})"], " ") if len(parts) > 1 else point.title
                slides.append(Slide(point, title, part, starts))
                starts += slides[-1].seconds
        return slides

    @cached_property
    def breaks(self) -> list[tuple[Rule, Rule]]:
        """Each rule that would be taught before one that it requires, with that one."""
        heard, breaks = set(self.known_rules), []
        for rule in self.rules:
            breaks += [(rule, self.game.rules[need]) for need in rule.requires if need not in heard]
            heard.add(rule.id)
        return breaks

    @property
    def concerns(self) -> list[Concern]:
        concerns = []
        if missing := self.missing_core:
            names: list[Text] = [rule.title for rule in missing[:_NAMED_IN_A_WARNING]]
            names += [say("plan.more", count=len(missing) - len(names))] * (len(missing) > len(names))
            left_out = say("plan.core-left-out", rules=names)
            short = say("plan.too-short", minutes=self.minutes, needed=self.core_minutes)
            concerns.append(
                Concern("core", joined([short, left_out], " ") if self.core_minutes > self.minutes else left_out)
            )
        if (over := self.seconds - self.minutes * 60) > 0:
            concerns.append(Concern("time", say("plan.over", over=clock(over), minutes=self.minutes)))
        for rule, need in self.breaks:
            words = "plan.too-early" if need.id in self.order else "plan.needs-dropped"
            concerns.append(Concern("order", say(words, rule=rule.title, need=need.title)))
        return concerns

    @property
    def summary(self) -> Text:
        counts = {"rules": len(self.order), "deferred": len(self.deferred)}
        return say("plan.summary", length=clock(self.seconds), minutes=self.minutes, **counts)

    def outline(self, lang: Lang = "en", *, brief: bool = False) -> str:
        """The running order as text to teach from. `brief` gives the screens' titles alone."""
        lines = [joined([self.game.title, *self.syllabus.heading])(lang), self.summary(lang)]
        lines += [f"! {concern.text(lang)}" for concern in self.concerns]
        gap = "" if brief else "\n"
        for index, (title, words) in enumerate(self.opening):
            lines.append(f"{gap}{clock(index * OPENING_SECONDS):>5}  {title(lang)}")
            lines += [] if brief else [f"{_INDENT}{words(lang)}"]
        for slide in self.slides:
            lines.append(f"{gap}{clock(slide.starts):>5}  {slide.title(lang)}")
            for rule in () if brief else slide.rules:
                lines.append(f"{_INDENT}- {rule.title(lang)}{MARKS[rule.standing]}: {rule.text(lang)}")
            if slide.point.say and not brief:
                lines.append(f"{_INDENT}> {slide.point.say(lang)}")
        if self.deferred and not brief:
            lines.append(f"\n{say('plan.deferred')(lang)}")
            for moment, rules in self.moments.items():
                lines.append(f"  {moment(lang)}: {', '.join(rule.title(lang) for rule in rules)}")
        lines += [] if brief else ["", joined(self.syllabus.footnotes, " ")(lang)]
        return "\n".join(lines).replace("**", "").rstrip()

    def add(self, *rules: str) -> Plan:
        """Each goes beside the rest of its point, and after what it requires."""
        order, points = list(self.order), self.syllabus.points
        rank = {rule: index for index, rule in enumerate(self.syllabus.rules)}
        for rule in map(self.in_play, rules):
            if rule.id in order:
                continue
            places = list(enumerate(order))
            fellows = [(at, other) for at, other in places if points[other] is points[rule.id]]
            earlier = [at + 1 for at, other in fellows or places if rank[other] < rank[rule.id]]
            needed = [at + 1 for at, other in places if other in rule.requires]
            order.insert(max([fellows[0][0] if fellows else 0, *earlier, *needed]), rule.id)
        return replace(self, order=tuple(order))

    def drop(self, *rules: str) -> Plan:
        dropped = {self.game.rules[rule].id for rule in rules}
        return replace(self, order=tuple(rule for rule in self.order if rule not in dropped))

    def move(self, rule: str, places: int) -> Plan:
        """Earlier if `places` is negative."""
        name = self.game.rules[rule].id
        if name not in self.order:
            raise TutorError(say("plan.not-planned", rule=self.game.rules[rule].title))
        return replace(self, order=tuple(_moved(list(self.order), self.order.index(name), places)))

    def move_slide(self, index: int, places: int) -> Plan:
        slides = [self.slides[at] for at in _moved(list(range(len(self.slides))), index, places)]
        return replace(self, order=tuple(rule.id for slide in slides for rule in slide.rules))

    def mended(self) -> Plan:
        """With whatever a rule requires brought in before it."""
        return replace(self, order=tuple(self.syllabus.in_order(self.order, self.known_rules - set(self.order))))

    def refilled(self) -> Plan:
        """Planned afresh: the core rules first, and others only once all of those are in."""
        syllabus, book = self.syllabus, self.game.rules
        chosen, left = set(self.known_rules), self.minutes * 60 - self._length(())
        favoured = {book.full_id(rule): index for index, rule in enumerate(syllabus.table.priority)}
        for tier in ("core", "later", "edge"):
            wanted = self._unknown(tier)
            left -= self.minutes * _SPARE_SECONDS_A_MINUTE if tier == "later" else 0
            for rule in sorted(wanted, key=lambda rule: favoured.get(rule, len(favoured))):
                fitting = self._fitting(rule, chosen, left)
                if tier != "core" and not fitting and rule not in chosen:
                    break  # a small rule from far down the list would only fill the time
                chosen.update(fitting)
                left -= sum(book[each].seconds for each in fitting)
            if not chosen.issuperset(wanted):
                break
        taught = chosen - self.known_rules
        return replace(self, order=tuple(rule for rule in syllabus.rules if rule in taught))

    def _fitting(self, rule: str, chosen: set[str], left: int) -> list[str]:
        """A rule with all that it still needs, or nothing if together they take too long."""

        def too_long(added: str) -> bool:
            nonlocal left
            left -= self.game.rules[added].seconds
            return left < 0

        return self.syllabus.in_order([rule], chosen, too_long)

    def _unknown(self, tier: str) -> list[str]:
        syllabus = self.syllabus
        return [id for id, rule in syllabus.rules.items() if syllabus.tier(rule) == tier and id not in self.known_rules]

    def _length(self, rules: Iterable[str]) -> int:
        return OPENING_SECONDS * len(self.opening) + sum(self.game.rules[rule].seconds for rule in rules)

    def in_play(self, name: str) -> Rule:
        rule = self.game.rules[name]
        if rule.id not in self.syllabus.rules:
            raise TutorError(say("plan.not-in-play", rule=rule.title))
        return rule


def make_plan(
    game: Game, minutes: int = 15, players: int | None = None, options: Iterable[str] = (), known: Iterable[str] = ()
) -> Plan:
    if not isinstance(minutes, int) or not 1 <= minutes <= MOST_MINUTES:
        raise TutorError(say("plan.bad-minutes", most=MOST_MINUTES, minutes=str(minutes)[:20]))
    names = tuple(dict.fromkeys(known_name(game, name) for name in known))
    return Plan(game, seat(game, players, options), minutes, names).refilled()


def known_name(game: Game, name: str) -> str:
    name, topics = name.strip().lower(), [BASE_GAME, *(topic.id for topic in game.about.topics)]
    if name in topics:
        return name
    if name not in game.rules:
        short = [rule.id.removeprefix(f"{game.id}.") for rule in game.rules]
        raise UnknownName(name, [*topics, *short], say("plan.kind-known"))
    return game.rules[name].id


def _moved(items: list[T], index: int, places: int) -> list[T]:
    items.insert(max(index + places, 0), items.pop(index))
    return items


def _screenfuls(rules: list[Rule]) -> list[tuple[Rule, ...]]:
    """Even parts, so that no screen is left with a straggler."""
    letters = sum(len(rule.text("en")) for rule in rules)
    count = min(max(math.ceil(len(rules) / RULES_A_SCREEN), math.ceil(letters / LETTERS_A_SCREEN)), len(rules))
    return [tuple(rules[len(rules) * part // count : len(rules) * (part + 1) // count]) for part in range(count)]
