"""A kept game as one tab saw it, with the companion's page and the changes that can be made from there."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from tutor.base.errors import TutorError
from tutor.base.frozen import FrozenMap
from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Lang, Text, plain
from tutor.base.validation import adapter, first_cause
from tutor.engine import Companion, Dial, Focus, Page, Party, Referee, Way, seat_names
from tutor.engine.caveats import unplayed
from tutor.engine.game import Game
from tutor.engine.position import Position
from tutor.engine.trace import Trace
from tutor.rules.model import Rule
from tutor.rules.teaching_notes import Seating
from tutor.uses.house import chosen_house
from tutor.uses.syllabus import syllabus_of
from tutor.uses.table.moments import due_on, left_after_set_up, moments_of_phases, possible_on
from tutor.uses.table.played import Played, Turn, change
from tutor.uses.table.rounds import ROUNDS

TOLD_AT_ONCE = 4  # rules that a table will listen to
MOST_UNDONE = 60  # pages


def names_in(played: Played) -> tuple[Text, ...]:
    """A seat with no name goes by its number, and two with one name are told apart."""
    typed = {
        str(seat): Dial("name", plain(""), player.name, "text", group=say("group.team", number=seat))
        for seat, player in enumerate(played.players, 1)
    }
    return tuple(seat_names(typed).values())


class InPlay:
    def __init__(self, game: Game, name: str, played: Played) -> None:
        self.game, self.name, self.played = game, name, played
        self.syllabus = syllabus_of(game, Seating(len(played.players), played.options))
        own = game.engine.companion if game.has_engine else None
        self.companion: Companion[Any, Any] = own or ROUNDS
        phases = (each.model_copy(update={"id": each.id or str(at)}) for at, each in enumerate(self.syllabus.phases))
        roles = tuple(player.role for player in played.players)
        self.party = Party(names_in(played), played.options, roles, tuple(phases))

    # What it shows.

    @property
    def number(self) -> int:
        """Of the page; 0 during set-up."""
        return self.played.forgotten + len(self.played.turns)

    @property
    def settings(self) -> dict[str, str]:
        return dict(self.played.turns[-1].entries) if self.played.turns else {}

    @cached_property
    def memory(self) -> Any:
        try:
            return adapter(self.companion.memory).validate_python(self.played.turns[-1].memory)
        except ValidationError as error:
            cause = first_cause(error, self.companion.memory)
            raise TutorError(say("table.unreadable", file=f"{self.name}.json", cause=cause)) from None

    @cached_property
    def position(self) -> Position:
        """No state, but the group's readings and figures, and then any that this table has entered."""
        house, blank = chosen_house(self.game), Position(self.game, None)
        blank = house.under(blank) if house and self.game.has_engine else blank
        figures = self.companion.figures(self.memory) if self.played.turns else {}
        return blank.with_figures(figures) if figures else blank

    def _referee(self, position: Position) -> Referee[Any]:
        return position.referee() if self.game.has_engine else Referee(self.game.rules, None, {})

    def page_under(self, position: Position) -> Page[Any]:
        ref = self._referee(position)
        page = self.companion.page(self.memory, self.party, ref, Focus(settings=FrozenMap(self.settings)))
        ref.tell(*page.display.steps)
        if self.companion is ROUNDS and page.phases:
            due, moments = moments_of_phases(self.syllabus, self._phase_rules(page))
            page = replace(page, due=due, moments=moments)
        return replace(page, display=replace(page.display, steps=ref.told()))

    def _phase_rules(self, page: Page[Any]) -> list[str]:
        return [rule for phase in self.party.phases if phase.id in page.phases for rule in phase.rests_on]

    @cached_property
    def page(self) -> Page[Any]:
        return self.page_under(self.position)

    @property
    def deciding(self) -> list[str]:
        """The rulings under another reading of which this page would say something else."""

        def said(page: Page[Any]) -> object:
            shown = page.display
            steps = [(step.text, step.value) for each in shown.steps for step in each.walk()]
            return shown.prompt, shown.verdict, steps

        return [
            ruling
            for ruling in Trace(self.game.rules, self.page.display.steps).rulings
            if any(said(self.page_under(other)) != said(self.page) for other in self.position.other_readings(ruling))
        ]

    @property
    def deferred(self) -> list[Rule]:
        return [self.syllabus.rules[rule] for rule in self.played.deferred if rule in self.syllabus.rules]

    @cached_property
    def missed(self) -> list[Rule]:
        """What is easily missed on this page."""
        phases = (phase for phase in self.party.phases if phase.id in self.page.phases)
        return self.syllabus.cited(dict.fromkeys(rule for phase in phases for rule in phase.missed))

    @property
    def corrections(self) -> list[Text]:
        """A lead, and what the owner's rulebook says against this page's result or its phase."""
        rules = self.syllabus.cited(self._phase_rules(self.page))
        said = self.game.rules.instead(rule.id for rule in rules)
        result = unplayed(self.position, Trace(self.game.rules, self.page.display.steps), self.deciding)
        lead = result or [say("badge.differs")] * bool(said)
        return lead + [each for each in said if each not in result]

    @cached_property
    def due(self) -> list[Rule]:
        """The untold rules whose moment has come, and on the first page those needed from the start."""
        now = due_on(self.page, self.untold)
        return [rule for rule in self.untold if rule in now or (self.number == 1 and rule.id in self.syllabus.core)]

    @property
    def possible(self) -> list[Rule]:
        """The other untold rules whose moment may come on this page."""
        return [rule for rule in possible_on(self.page, self.untold) if rule not in self.due]

    @property
    def untold(self) -> list[Rule]:
        return [rule for rule in self.deferred if rule.id not in self.played.told]

    def earlier(self, number: int) -> InPlay:
        """The game as it stood on leaving that page, or the oldest that is kept. It is only to be looked at."""
        turns = self.played.turns[: max(number - self.played.forgotten, 1)] if number else ()
        forgotten = self.played.forgotten if number else 0
        return InPlay(self.game, self.name, self.played.having(turns=turns, forgotten=forgotten, deferred=()))

    @property
    def can_undo(self) -> bool:
        return bool(self.settings) or len(self.played.turns) > bool(self.played.forgotten)

    # Changes.

    def tick(self, key: str, on: bool) -> None:
        change(self.game, self.name, lambda now: now.having(ticks=_marked(now.ticks, [key], on)))

    def tell(self, rules: Iterable[str], told: bool = True) -> None:
        change(self.game, self.name, lambda now: now.having(told=_marked(now.told, rules, told)))

    def start(self, deferred: Iterable[Rule]) -> None:
        first = self._turn(self.companion.start(self.party, self._referee(self.position)))
        left = tuple(rule.id for rule in left_after_set_up(self.syllabus, deferred))
        self._change(lambda now: now.having(turns=(first,), deferred=left))

    def enter(self, key: str, value: str) -> None:
        """Two tabs may fill in one page. Presses on one counter are undone together."""

        def entered(now: Played) -> Played:
            *earlier, turn = now.turns
            entries = turn.entries[:-1] if turn.entries and turn.entries[-1][0] == key else turn.entries
            return now.having(turns=(*earlier, turn.model_copy(update={"entries": (*entries, (key, value))})))

        self._change(entered, only=key)

    def take(self, way: Way[Any]) -> None:
        """A rule is raised once: moving on puts away those that were on show."""
        shown = () if way.kind == "back" else tuple(rule.id for rule in self.due[:TOLD_AT_ONCE])

        def taken(now: Played) -> Played:
            turns = (*now.turns, self._turn(way.memory, shown))
            forgotten = now.forgotten + len(turns[:-MOST_UNDONE])
            return now.having(turns=turns[-MOST_UNDONE:], forgotten=forgotten, told=_marked(now.told, shown, True))

        if way.ready:
            self._change(taken)

    def undo(self) -> None:
        def undone(now: Played) -> Played:
            *earlier, turn = now.turns
            if not turn.entries:
                return _back_to(now, len(earlier))
            return now.having(turns=(*earlier, turn.model_copy(update={"entries": turn.entries[:-1]})))

        if self.can_undo:
            self._change(undone)

    def undo_to(self, number: int) -> None:
        """Takes back every page after that one."""
        self._change(lambda now: _back_to(now, number - now.forgotten))

    def _turn(self, memory: Any, told: tuple[str, ...] = ()) -> Turn:
        stored = adapter(self.companion.memory).dump_python(memory, mode="json", exclude_defaults=True)
        return Turn(memory=stored, told=told)

    def _words(self, text: Text | None) -> dict[Lang, str]:
        return {lang: self.game.pictograms.bare(text(lang), lang) for lang in LANGUAGES} if text else {}

    def _change(self, changed: Callable[[Played], Played], only: str | None = None) -> None:
        """Refused if another tab has changed what it rests on: the page, and its dials or `only` one of them."""

        def seen(table: InPlay) -> object:
            memories = [turn.memory for turn in table.played.turns[-1:]]
            return table.number, memories, table.settings.get(only) if only else table.settings

        def checked(now: Played) -> Played:
            if seen(InPlay(self.game, self.name, now)) != seen(self):
                raise TutorError(say("table.changed-elsewhere"))
            after = InPlay(self.game, self.name, changed(now))
            # A change that leads to no page is not kept.
            place, result = (after.page.place, after.page.result) if after.number else (None, None)
            return after.played.having(place=self._words(place), result=self._words(result))

        change(self.game, self.name, checked)


def _back_to(played: Played, kept: int) -> Played:
    again = [rule for turn in played.turns[kept:] for rule in turn.told]
    return played.having(turns=played.turns[:kept], told=_marked(played.told, again, False))


def _marked(marks: tuple[str, ...], names: Iterable[str], on: bool) -> tuple[str, ...]:
    return tuple(sorted({*marks, *names} if on else set(marks).difference(names)))
