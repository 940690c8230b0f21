"""What a beat shows: a position, what is played on it at this table, and the sum that explains the result."""

from __future__ import annotations

import fnmatch
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.base.errors import TutorError
from tutor.engine.record import Record
from tutor.engine.showing.scene import Scene
from tutor.engine.showing.views import Meter
from tutor.engine.trace import Step
from tutor.lessons.beat_script import Cut, WrittenBeat, cuts_of, demonstration_for
from tutor.lessons.demonstration import Demonstration, Picture, demonstration
from tutor.uses.house import chosen_house
from tutor.uses.teach.beats import Beat
from tutor.uses.teach.plan import Plan


@dataclass(frozen=True)
class Staging:
    shown: Demonstration
    rules: tuple[str, ...]
    plays: bool
    written: WrittenBeat | None

    def scenes_at(self, seen: Picture) -> list[Scene | None]:
        """One for each part of its picture. A further part stays empty until its things are there."""
        first, *others = cuts_of(self.written)
        scenes = ((cut, cut.scene_at(seen)) for cut in others)
        return [first.scene_at(seen), *(scene if scene and _shows(scene, cut) else None for cut, scene in scenes)]

    @cached_property
    def scenes(self) -> tuple[list[Scene | None], list[Scene | None]]:
        """Before and after."""
        return self.scenes_at(self.shown.before), self.scenes_at(self.shown.after)

    @cached_property
    def lit(self) -> tuple[str, ...]:
        if not self.written or self.written.mark is None:
            return self.shown.lit(self.rules)
        names = sorted({name for scenes in self.scenes for scene in scenes if scene for name in scene.ids()})
        return tuple(name for pattern in self.written.mark for name in fnmatch.filter(names, pattern))

    @cached_property
    def tally(self) -> Step | None:
        """The longest sum that is about its rules."""
        chosen, book = self.written.tally if self.written else None, self.shown.before.position.game.rules
        rules = self.rules if chosen is None else tuple(map(book.full_id, chosen))
        sums = (each for step in self.shown.steps(rules) for each in step.walk() if each.total)
        sums = (each for each in sums if len(each.steps) > (0 if chosen else 1))  # one term only if it was asked for
        about = [each for each in sums if any(inner.rule in rules for inner in (each, *each.steps))]
        return max(about, key=lambda each: (each.rule in rules, len(each.steps)), default=None)

    @property
    def terms_apart(self) -> list[Step]:
        """What the beat asks to have tallied, and is no part of that sum."""
        book = self.shown.before.position.game.rules
        summed = {each.rule for each in self.tally.walk()} if self.tally else set()
        chosen = map(book.full_id, self.written.tally or ()) if self.written else ()
        return self.shown.steps([rule for rule in chosen if rule not in summed])

    @property
    def told(self) -> list[Step]:
        """The first step of each rule that the beat `tells`. Of a sum, its terms."""
        book = self.shown.before.position.game.rules
        steps = [step for each in self.shown.attempts for step in each.trace.walk()]
        rules = map(book.full_id, self.written.tells if self.written else ())
        first = (step for rule in rules for step in [each for each in steps if each.rule == rule][:1])
        return [each for step in first for each in (step.steps if step.total else (step,))]

    @property
    def refusal(self) -> Step | None:
        return next((each.trace.steps[0] for each in self.shown.attempts if each.refused), None)

    @property
    def changes(self) -> list[tuple[Meter, Meter]]:
        """Before and after."""
        wanted = self.written.counts if self.written else ()
        before = {meter.label("en"): meter for meter in self.shown.before.display.meters}
        pairs = ((before.get(meter.label("en")), meter) for meter in self.shown.after.display.meters)
        return [(old, new) for old, new in pairs if old and new.icon in wanted and old.value != new.value]


def _shows(scene: Scene, cut: Cut) -> bool:
    return not cut.frame or any(fnmatch.filter(scene.ids(), pattern) for pattern in cut.frame)


def staging_of(plan: Plan, beat: Beat) -> Staging | None:
    game, players, rules = plan.game, plan.seating.players, tuple(rule.id for rule in beat.rules)
    if beat.script:
        shown = demonstration_for(game, beat.script, players)
    elif beat.reminders or not rules:
        return None
    elif not (shown := demonstration(game, rules[0], players)):
        point = plan.syllabus.points.get(rules[0])
        shown = demonstration(game, game.rules.full_id(point.show), players) if point and point.show else None
        return Staging(shown, rules, False, None) if shown else None
    if not shown:
        return None
    ours = _as_we_play(plan, shown)
    moves = ours and (ours.attempts or ours.before != ours.after)
    # The engine does not play the owner's corrections, so its result would contradict the sentence.
    sound = game.rules.corrected.isdisjoint((*rules, *(beat.script.needs if beat.script else ())))
    meant = rules if beat.seats is None else beat.script and beat.script.written.play
    plays = bool(moves and meant and sound)
    return Staging(ours or shown, rules, plays, beat.script.written if beat.script else None)


def _as_we_play(plan: Plan, shown: Demonstration) -> Demonstration | None:
    """Under the house's readings. None if they allow or refuse other moves than it was made for."""
    if not ((house := chosen_house(plan.game)) and house.readings):
        return shown
    start = shown.before.position.with_readings(house.readings)
    try:
        replay = Record(start, shown.record.moves).replay()
    except TutorError:
        return None
    if [each.refused for each in replay.attempts] != [each.refused for each in shown.attempts]:
        return None
    before, after = replace(shown.before, position=start), replace(shown.after, position=replay.position)
    return replace(shown, before=before, after=after, attempts=replay.attempts, looked_up=after.display.steps)
