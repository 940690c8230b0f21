"""Where a teach has got to, what only the teacher sees of it, and turning its pages. For any screen or remote."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from tutor.base.phrases import say
from tutor.base.text import Text, plain
from tutor.uses.night import night_of
from tutor.uses.teach.beats import Beat, beats_of, rule_beats
from tutor.uses.teach.staging import Staging, staging_of
from tutor.uses.teach.teach_state import TeachState

_GRACE = 20  # seconds behind the plan that are not worth a word


class Note(NamedTuple):
    lead: Text
    words: Text  # may have `**bold**` and pictograms, unless it was `typed`
    typed: bool = False


@dataclass(frozen=True)
class Prompt:
    """For the teacher alone."""

    place: Text  # "Getting about · 2 of 4"
    now: Note  # the guests' sentence
    upcoming: Note | None  # the next beat's
    notes: tuple[Note, ...]
    onward: Text | None  # the label for `Prompter.onward`; None at the end
    can_go_back: bool
    elapsed: int  # seconds
    started: float | None  # the time at which the clock read 0:00; None while it is paused
    length: int  # the whole plan's seconds
    late: int  # seconds behind the plan, or 0


class Prompter:
    """Make one afresh for each event: all that it changes is in the `TeachState`."""

    def __init__(self, state: TeachState) -> None:
        self.plan, self.night = state.plan, night_of(state.plan.game)
        missed = state.quiz.missed if state.quiz and state.again else ()
        self.again = bool(missed)  # only what the quiz has missed
        self.run = state.again if state.again and missed else state.run
        if missed:
            syllabus = self.plan.syllabus
            order = tuple(rule for rule in syllabus.in_order([*syllabus.rules, *missed]) if rule in missed)
            self.plan = replace(self.plan, order=order)
        self.beats = rule_beats(self.plan, self.plan.rules) if missed else beats_of(self.plan, self.night)
        self.run.screen = min(self.run.screen, len(self.beats) - 1)

    @property
    def beat(self) -> Beat:
        return self.beats[self.run.screen]

    @property
    def staging(self) -> Staging | None:
        return staging_of(self.plan, self.beat)

    @property
    def plays(self) -> bool:
        return bool((staging := self.staging) and staging.plays)

    @property
    def waiting(self) -> bool:
        """The next press plays the picture."""
        return not self.run.played and self.plays

    @property
    def ended(self) -> bool:
        return self.run.screen + 1 == len(self.beats) and not self.waiting

    @cached_property
    def sections(self) -> list[tuple[Text, range]]:
        runs = (list(run) for _, run in groupby(range(len(self.beats)), lambda at: self.beats[at].section))
        return [(self.beats[run[0]].section, range(run[0], run[-1] + 1)) for run in runs]

    @property
    def place(self) -> Text:
        title, span = next(each for each in self.sections if self.run.screen in each[1])
        number = span.index(self.run.screen) + 1
        return say("present.place", title=title, number=number, count=len(span)) if len(span) > 1 else title

    def onward(self) -> None:
        if self.waiting:
            self.run.played = True
        elif not self.ended:
            self.go(self.run.screen + 1)

    def back(self) -> None:
        if self.run.played:
            self.run.played = False
        elif self.run.screen:
            self.go(self.run.screen - 1)
            self.run.played = self.plays

    def go(self, index: int) -> None:
        self.run.screen, self.run.played = max(0, min(index, len(self.beats) - 1)), False

    def pause(self) -> None:
        """Or, if it is paused, start the clock again."""
        self.run.set_clock(not self.run.since)

    def starts(self, index: int) -> int:
        """Seconds into the teach."""
        return sum(beat.seconds for beat in self.beats[:index])

    @property
    def prompt(self) -> Prompt:
        run, beat = self.run, self.beat
        late = run.elapsed - self.starts(run.screen + 1) if beat.part not in ("round", "remember") else 0
        following = self.beats[run.screen + 1 : run.screen + 2]
        return Prompt(
            self.place,
            Note(say("present.now"), beat.sentence, beat.typed),
            next((Note(say("present.upcoming"), each.sentence, each.typed) for each in following), None),
            tuple(self._notes()),
            None if self.ended else say("present.play" if self.waiting else "present.next"),
            bool(run.screen or run.played),
            run.elapsed,
            run.since - run.banked if run.since else None,
            self.starts(len(self.beats)),
            late if late > _GRACE else 0,
        )

    def _notes(self) -> list[Note]:
        beat, plan, notes = self.beat, self.plan, list[Note]()
        if not (self.run.screen or self.again):
            first = (plan.game.about.notice, say("present.say-opening"))
            notes += [Note(say("present.tip"), words) for words in first if words]
        if beat.script and beat.script.written.note:
            notes.append(Note(say("present.tip"), beat.script.written.note))
        if beat.part == "remember":
            return notes + [Note(say("present.left-out"), each.text) for each in plan.concerns if each.kind == "core"]
        if beat.part == "opening" or beat.seats is not None or not beat.rules:
            return notes
        if point := plan.syllabus.points.get(beat.rules[0].id):
            if own := plan.notes.get(point.id):
                notes.append(Note(say("present.yours"), plain(own), typed=True))
            opens = any(span.start == self.run.screen for _, span in self.sections)
            notes += [Note(say("present.tip"), point.say)] if point.say and opens else []
        cues = [*(rule.cue for rule in beat.rules), point and point.cue]
        notes += [Note(say("present.cue"), cue) for cue in cues if cue][:1]
        notes += [Note(say("rule.mistake"), rule.mistake) for rule in beat.rules if rule.mistake]
        return notes + [Note(say("present.rule", title=rule.title), rule.text) for rule in beat.rules]
