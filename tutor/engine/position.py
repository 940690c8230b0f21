"""A position: a state, with the readings and figures that it is played under."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from tutor.base.errors import TutorError, UnknownName
from tutor.base.frozen import FrozenMap
from tutor.base.phrases import say
from tutor.base.reader import Document
from tutor.base.recent import Recent
from tutor.base.repr_hooks import Shown
from tutor.base.text import Lang, Text, plain
from tutor.base.validation import adapter, first_cause
from tutor.engine.action import Action, parse_action
from tutor.engine.chance import Chance
from tutor.engine.game_data import GameData
from tutor.engine.map_files import tracer_of
from tutor.engine.patch import lowered, patched
from tutor.engine.photo_maps.tracing import Tracing
from tutor.engine.plain_data import NotedChance, Rows, rows_of_chart, worded
from tutor.engine.referee import Recorder, Referee
from tutor.engine.showing.views import Display, Edit, Figures, Focus, Form, View
from tutor.engine.stray_keys import stray_state
from tutor.engine.trace import Step, Trace

if TYPE_CHECKING:
    import networkx as nx

AnyAction = Action[Any, Any]
FALLS_TRIED = 40
_DISPLAYS = Recent[Display](8)


class IllegalAction(TutorError):
    """`trace` holds every rule in the way, and `rule` is the id of the first."""

    def __init__(self, trace: Trace, text: Text | None = None) -> None:
        self.trace = trace
        self.rule = trace.steps[0].rule
        super().__init__(text or trace.steps[0].text)


@dataclass(frozen=True)
class Attempt:
    """An action tried. When it was refused, `after` is `before`."""

    before: Position
    action: AnyAction
    chance: tuple[str, ...]
    trace: Trace
    state: Any
    spare: tuple[str, ...] = ()  # the results of chance that were given, and that it left

    @property
    def refused(self) -> bool:
        return self.trace.refused

    @property
    def verdict(self) -> Text:
        return say("why.refused" if self.refused else "lab.allowed", action=self.before.label(self.action))

    @cached_property
    def after(self) -> Position:
        return self.before if self.refused else replace(self.before, state=self.state, last=self, refusal=None)


def left_by_all(attempts: Iterable[Attempt]) -> tuple[str, ...]:
    """Of one action under several readings: the given results that none of them used."""
    return min((attempt.spare for attempt in attempts if not attempt.refused), key=len)


def _is_legal(action: AnyAction, state: Any, ref: Referee[Any]) -> bool:
    return next(iter(action.check(state, ref)), None) is None


@dataclass(frozen=True, repr=False)
class Position(Shown):
    game: GameData
    state: Any
    readings: FrozenMap[str, str] = field(default_factory=FrozenMap)  # only those that are not the default
    components: FrozenMap[str, Any] = field(default_factory=FrozenMap, hash=False)  # what differs from the shipped ones
    last: Attempt | None = field(default=None, compare=False)
    refusal: Attempt | None = field(default=None, compare=False)  # on which its share code ended

    def __repr__(self) -> str:
        refused = f"\n{self.refusal.verdict}\n{self.trace}" if self.refusal else ""
        return f"{self.game.title}: {self.status}{refused}"

    def legal_actions(self) -> list[AnyAction]:
        return [action for action, legal in self.choices.items() if legal]

    def tempting_actions(self) -> list[AnyAction]:
        """Illegal actions that a player might well try."""
        return [action for action, legal in self.choices.items() if not legal]

    @cached_property
    def choices(self) -> dict[AnyAction, bool]:
        """Each action on offer, and whether it is legal."""
        ref = self._terse(self._box)
        candidates = dict.fromkeys(self.game.engine.candidates(self.state, ref))
        return {action: _is_legal(action, self.state, ref) for action in candidates}

    def allows(self, action: AnyAction) -> bool:
        return _is_legal(action, self.state, self._terse(self._box))

    def play(self, action: AnyAction | str, *, chance: Iterable[object] = (), seed: int | None = None) -> Position:
        """`chance` lists the dice and cards that come up; the rest are random, from `seed` if there is one."""
        given = [chance] if isinstance(chance, str | int) else list(chance)
        attempt = self.attempt(action, Chance(given, seed))
        if attempt.refused:
            raise IllegalAction(attempt.trace)
        if attempt.spare:
            others = (other for ruling in attempt.trace.rulings for other in self.other_readings(ruling))
            tried = [attempt, *(other.attempt(action, Chance(given, seed=0, strict=False)) for other in others)]
            if unused := left_by_all(tried):
                raise TutorError(say("chance.unused", action=str(attempt.action), results=unused))
        return attempt.after

    def attempt(self, action: AnyAction | str, chance: Chance | None = None) -> Attempt:
        action, chance = self.action(action), chance or Chance()
        ref, before = self.referee(chance), len(chance.results)
        for violation in action.check(self.state, ref):
            ref.tell(violation)
        if violations := ref.told():
            return Attempt(self, action, (), Trace(self.game.rules, violations, refused=True), self.state)
        state = action.apply(self.state, ref)
        trace = Trace(self.game.rules, ref.told())
        return Attempt(self, action, tuple(chance.results[before:]), trace, state, tuple(chance.script))

    def action(self, written: AnyAction | str) -> AnyAction:
        return parse_action(written, self.game.engine.actions) if isinstance(written, str) else written

    def label(self, action: AnyAction) -> Text:
        if action not in self._labels:
            try:
                self._labels[action] = action.label(self.state, self.referee())
            except KeyError as error:
                # A refused action may name anything, and the game has words only for what exists.
                if isinstance(error, TutorError) or self.allows(action):
                    raise
                self._labels[action] = plain(action)
        return self._labels[action]

    @cached_property
    def _labels(self) -> dict[AnyAction, Text]:
        """A screen lists hundreds of actions again at every repaint."""
        return {}

    @property
    def trace(self) -> Trace:
        """The explanation of the action that led here, or of the refusal on which its share code ended."""
        told = self.refusal or self.last
        return told.trace if told else Trace(self.game.rules)

    def history(self) -> list[Attempt]:
        attempts, attempt = [], self.last
        while attempt:
            attempts.append(attempt)
            attempt = attempt.before.last
        return attempts[::-1]

    @property
    def code(self) -> str:
        """A share code, which `tutor.from_code` opens."""
        return self.game.code_of(self)

    @property
    def status(self) -> Text:
        return self.game.engine.status(self.state, self.referee())

    @property
    def result(self) -> Text | None:
        """How the game ended, or None while it goes on."""
        return self.game.engine.result(self.state, self.referee())

    @property
    def players(self) -> int | None:
        """How many sit at this position, or None if it would look the same with any number."""
        return self.game.engine.players(self.state)

    @property
    def seats(self) -> dict[str, Text]:
        """Each seat's id and name, in seating order."""
        return dict(self.game.engine.seats.names(self.state))

    @property
    def deciding(self) -> str | None:
        """The seat that must decide now. None at a step of the table's, and once the game is over."""
        return None if self.result else self.game.engine.seats.due(self.state, self.referee())

    @property
    def winners(self) -> list[str]:
        """The seats that have won: none while the game goes on, or if it beat them all."""
        return list(self.game.engine.seats.winners(self.state)) if self.result else []

    def actions_of(self, seat: str | None) -> list[AnyAction]:
        """The legal actions of one seat, those out of turn too; or, for None, the table's."""
        owner, due = self.game.engine.seats.owner, self.deciding
        return [action for action in self.legal_actions() if (owner(action) or due) == seat]

    def violations(self) -> Trace:
        """The rules that this position breaks. Play never leads to any; editing can."""
        return Trace(self.game.rules, tuple(self.game.engine.validate(self.state, self.referee())), refused=True)

    def snapshot(self, *, brief: bool = False) -> dict[str, Any]:
        """The state as plain data. `brief` leaves out what is at its default."""
        data: dict[str, Any] = adapter(self.game.engine.state).dump_python(
            self.state, mode="json", exclude_defaults=brief
        )
        return data

    def reading(self, ruling: str) -> str:
        found = self.game.rules.ruling(ruling)
        return self.readings.get(found.id, found.default)

    def with_readings(self, readings: Mapping[str, str]) -> Position:
        chosen = self.readings
        for name, reading in readings.items():
            ruling, reading = self.game.rules.ruling(name), str(reading).lower()
            if reading not in (known := [each.id for each in ruling.readings]):
                raise UnknownName(reading, known, say("kind.reading"))
            chosen = chosen.without(ruling.id) if reading == ruling.default else chosen.set(ruling.id, reading)
        return replace(self, readings=chosen, last=None, refusal=None)

    def with_figures(self, changes: Mapping[str, Any]) -> Position:
        figures = self.components.without(*changes).merged(changes)
        self.game.components.box(figures)
        return replace(self, components=figures, last=None, refusal=None)

    def with_state(self, state: Any) -> Position:
        return replace(self, state=state, last=None, refusal=None)

    def with_changes(self, changes: Mapping[str, Any]) -> Position:
        """With its state changed as a position file's `state` changes it: `{"figures.thug-1": "dock"}`."""
        try:  # through JSON, so that tuples and number keys are as a file would have them
            changes = lowered(json.loads(json.dumps(dict(changes))))
        except (TypeError, ValueError):
            raise TutorError(say("notebook.not-changes", given=repr(changes)[:60])) from None
        shape, state = self.game.engine.state, self.snapshot()
        for stray in stray_state(
            Document(Path(), changes, {}), shape, state, self.game.components.figures(self.components)
        ):
            raise TutorError(stray.problem.cause)
        try:
            changed = self.with_state(adapter(shape).validate_python(patched(state, changes)))
        except ValidationError as error:
            raise TutorError(first_cause(error, shape)) from None
        changed.violations()  # a name that is not in the box raises here
        return changed

    def edits(self) -> list[Edit[Any]]:
        return list(self.game.engine.edits(self.state, self.referee()))

    def edited(self, edit: Edit[Any], value: str) -> Position:
        return self.with_result(edit.apply(value))

    def with_result(self, result: Any) -> Position:
        """After an edit, which gives a state or some figures."""
        return self.with_figures(result.changes) if isinstance(result, Figures) else self.with_state(result)

    def views(self) -> list[View[Any, Any]]:
        return [view for view in self.game.engine.views if view.when(self.state)]

    def view(self, name: str | None = None) -> View[Any, Any]:
        """A view by its id; without one, the view for the decision now due."""
        views = {view.id: view for view in self.views()}
        if name is None:
            return views.get(self.game.engine.follow(self.state) or "", next(iter(views.values())))
        if name not in views:
            raise UnknownName(name, views, say("kind.view"))
        return views[name]

    def display(self, view: str | None = None, focus: Focus | None = None) -> Display:
        chosen, asked = self.view(view), focus or Focus()
        key = chosen.id, tuple(asked.picks), repr(asked.settings)
        return _DISPLAYS(self, key, lambda: self._drawn(lambda ref: chosen.draw(self.state, ref, asked)))

    def form(self, name: str, focus: Focus) -> Display:
        """A score pad or quick check, under this position's readings and figures."""
        return self._drawn(lambda ref: self.form_named(name).fill(ref, focus))

    def form_named(self, name: str) -> Form[Any]:
        return FrozenMap({form.id: form for form in self.game.engine.forms})[name]

    def sight_on(self, tracing: Tracing, start: int, end: int) -> Display:
        """The verdict between two areas of a traced map, under this position's readings."""
        return self._drawn(lambda ref: tracer_of(self.game).sight(tracing, ref, start, end))

    def on_map(self, tracing: Tracing, *areas: int) -> Position:
        """A fresh position on a traced map, with figures in these areas or else in its first."""
        if not tracing.areas:
            raise TutorError(say("photo.error.empty"))
        trial = tracer_of(self.game).trial(tracing, self.referee(), areas or tuple(tracing.areas)[:2])
        return self.with_state(trial.state).with_figures(trial.figures)

    def fact(self, name: str, *words: str) -> tuple[int | str | bool, Trace]:
        ref = self.referee()
        value = FrozenMap(self.game.engine.facts)[name](self.state, ref, *words)
        return value, Trace(self.game.rules, ref.told())

    def figure(self, view: str | None = None, *picks: str, lang: Lang = "en", **settings: object) -> Any:
        """A view as a plotly figure. `picks` are scene ids, as if clicked; `settings` set the view's dials."""
        focus = Focus(picks, {key: str(value) for key, value in settings.items()})
        return Shown.figure_of(self.display(view, focus), lang, self.game.pictograms)

    def map_graph(self, figure: str | None = None, *, lang: Lang = "en") -> nx.Graph[str]:
        """The board's places and their links. `figure` names the figure or player whose costs or land it shows."""
        if not (graph := self.game.engine.map_graph):
            raise TutorError(say("notebook.no-map", game=self.game.title))
        return worded(graph(self.state, self.referee(), figure), lang)

    def sight_graph(self, *, lang: Lang = "en") -> nx.Graph[str]:
        """The places, with an edge between each two that see each other."""
        if not (graph := self.game.engine.sight_graph):
            raise TutorError(say("notebook.no-sight", game=self.game.title))
        return worded(graph(self.state, self.referee()), lang)

    def odds_rows(self, action: AnyAction | str, *, lang: Lang = "en") -> Rows:
        """Each line of an action's trace that depends on luck, with its exact chance."""
        return Shown.odds_of(self, self.action(action), lang)

    def chance_rows(self, action: AnyAction | str, *, seed: int = 0, lang: Lang = "en") -> Rows:
        """The dice and cards that one play of an action takes, in the order that `chance` lists them."""
        if (attempt := self.attempt(action, noted := NotedChance(seed=seed))).refused:
            raise IllegalAction(attempt.trace)
        return [{"what": what(lang), "result": result, "outcomes": " ".join(of)} for what, result, of in noted.draws]

    def score_rows(self) -> Rows:
        """The points that each player has so far, by where they came from."""
        if not (points := self.game.engine.points_by_source):
            raise TutorError(say("notebook.no-score", game=self.game.title))
        scores = points(self.state).items()
        return [{"player": who, "source": key, "points": n} for who, each in scores for key, n in each.items()]

    def chart_rows(self, view: str, *picks: str, lang: Lang = "en", **settings: object) -> Rows:
        """The numbers in the chart that `figure` draws from the same arguments."""
        focus = Focus(picks, {key: str(value) for key, value in settings.items()})
        if not (chart := self.display(view, focus).chart):
            raise TutorError(say("notebook.no-chart", view=view))
        return rows_of_chart(chart, lang)

    def disputed_actions(self, ruling: str) -> list[AnyAction]:
        """The actions on offer that end differently under a ruling's readings, in some of a few falls of the dice."""
        offered = dict.fromkeys(action for each in (self, *self.other_readings(ruling)) for action in each.choices)
        return [action for action in offered if self.disputed_attempt(ruling, action)]

    def disputed_attempt(self, ruling: str, action: AnyAction | str) -> Attempt | None:
        """The action, with dice and cards on which the readings part, if some are found."""
        others = list(self.other_readings(ruling))
        for seed in range(FALLS_TRIED):
            own = self.attempt(action, Chance(seed=seed))
            further = seed + FALLS_TRIED  # the same seed would make a second die repeat the first
            tried = [other.attempt(action, Chance(own.chance, further, strict=False)) for other in others]
            if any((each.refused, each.state) != (own.refused, own.state) for each in tried):
                longest = max((own, *tried), key=lambda each: len(each.chance))  # a reading may roll more dice
                return replace(own, chance=longest.chance)
            if not any(each.chance for each in (own, *tried)):
                break
        return None

    def parts_consulted(self, action: AnyAction) -> set[str]:
        """The components that are read on the way to the first rule against an action. No other can lift that rule."""
        read: dict[str, None] = {}
        _is_legal(action, self.state, self._terse(Recorder(self._box, read)))
        return set(read)

    def referee(self, chance: Chance | None = None) -> Referee[Any]:
        return Referee(self.game.rules, self._box, self.readings, chance)

    def _terse(self, box: Any) -> Referee[Any]:
        ref = Referee(self.game.rules, box, self.readings)
        ref.terse = True
        return ref

    @cached_property
    def _box(self) -> Any:
        return self.game.components.box(self.components)

    def other_readings(self, ruling: str) -> Iterator[Position]:
        for reading in self.game.rules.ruling(ruling).readings:
            if reading.id != self.reading(ruling):
                yield self.with_readings({ruling: reading.id})

    def _drawn(self, draw: Callable[[Referee[Any]], Display]) -> Display:
        ref = self.referee()
        display = draw(ref)
        ref.tell(*display.steps)
        steps: tuple[Step, ...] = ref.told()
        return replace(display, steps=steps)
