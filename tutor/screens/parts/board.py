"""The board card: view buttons, the picture, and the one path from a click to an action."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Lang, Text
from tutor.drawing.beats import MOST_BEATS, pins_of
from tutor.drawing.lights import Lights, bounds_of, boxes_of
from tutor.engine.position import AnyAction, Attempt, Position
from tutor.engine.showing.scene import Scene
from tutor.engine.showing.views import Display, Focus, View
from tutor.engine.trace import Trace
from tutor.screens.kit.dials import dials, meter
from tutor.screens.kit.picture import picture
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.actions import ActionMenu, Play
from tutor.screens.parts.replay import Replay

_A_ROLL = 6  # more dice than this are a pool


def concerned(trace: Trace) -> list[str]:
    return [name for step in trace.walk() for name in step.about]


def _played_between(before: Position, after: Position) -> list[Attempt]:
    """Nothing if `after` does not follow from `before`, as after an undo or an edit."""
    played: list[Attempt] = []
    while after.last and len(played) < MOST_BEATS:
        played.insert(0, after.last)
        if (after := after.last.before) == before:
            return played
    return []


def _stands_among(scene: Scene | None, name: str, places: Iterable[str]) -> bool:
    """As a figure does on a map, and a die in a pool beside the board does not."""
    if not (scene and (own := bounds_of(scene, name, "en", first=True))):
        return False
    boxes = [box for each in boxes_of(scene, places, "en").values() for box in each]
    return all(
        any(box[axis] <= own[axis + 2] for box in boxes) and any(box[axis + 2] >= own[axis] for box in boxes)
        for axis in (0, 1)
    )


def _is_written(scene: Scene | None, place: str, cost: str, lang: Lang) -> bool:
    """Whether the view's own plot already has this cost on the place."""
    if not (scene and scene.plot and (bounds := bounds_of(scene, place, lang))):
        return False
    left, top, right, bottom = bounds
    inside = (each for each in scene.plot.labels if left < each.at[0] < right and top < each.at[1] < bottom)
    return any(each.text(lang) == cost for each in inside)


class Board:
    """What the reader has picked and set. The position belongs to the screen, which passes it in."""

    def __init__(
        self,
        view: str | None = None,
        picks: Iterable[str] = (),
        settings: Mapping[str, str] | None = None,
        marks: Iterable[str] = (),
    ) -> None:
        self.view_id = view
        self.picks = tuple(picks)
        self.settings = dict(settings or {})
        self.marks = tuple(marks)
        self.task_marks: tuple[str, ...] = ()  # they outlast a move or a refusal
        self.solution: Sequence[Attempt] = ()  # what a step will play: a small screen keeps it in sight
        self.alarm = False
        self.exploring = False  # the reader's last act was to look, not to play
        self.idle_click = False  # and there was nothing to play where they clicked
        self.clicked: str | None = None  # what they clicked, if their last act was a click that played nothing
        self.lit: str | None = None  # the line of the explanation that is shown on the board, or a rule's lines
        self.choosing: list[AnyAction] = []
        self.replay: Replay | None = None
        self._pins: dict[str, str] = {}  # the terms of the last move's tally, on their causes

    @property
    def focus(self) -> Focus:
        return Focus(self.picks, dict(self.settings))

    @property
    def alarms(self) -> tuple[str, ...]:
        return self.marks if self.alarm else ()

    def view(self, position: Position) -> View[Any, Any]:
        return position.view(self.view_id if any(view.id == self.view_id for view in position.views()) else None)

    def display(self, position: Position) -> Display:
        return position.display(self.view(position).id, self.focus)

    def unchanged_by_click(self, position: Position, display: Display) -> bool:
        """Whether the view has no answer to the last click, so that the screen must give one."""
        if not (self.exploring and self.clicked) or self.choosing:
            return False
        before = position.display(self.view(position).id, Focus(self.picks[:-1], dict(self.settings)))
        return replace(before, prompt=display.prompt, trial=display.trial) == display

    def moved(self, before: Position, after: Position) -> None:
        """After play: show it, drop the picks, and go to the view for the next decision if that has changed."""
        played = _played_between(before, after)
        self.replay = Replay(played, self.view(before).id, self.focus) if played else None
        self._pins = pins_of(played[-1].trace.steps) if played else {}
        follow = after.game.engine.follow
        if follow(after.state) != follow(before.state):
            self.view_id = follow(after.state)
        actors = {action.actor(after.state) for action in after.choices}
        self.picks = tuple(pick for pick in self.picks if pick in actors)[-1:]
        self.mark(())
        self.exploring, self.idle_click, self.choosing = False, False, []

    def refused(self, attempt: Attempt) -> None:
        """Pick what was clicked, so that the view can draw the refused path, and ring what stood in the way."""
        clicks = (attempt.action.actor(attempt.state), attempt.action.target(attempt.state))
        self.picks = (*(pick for pick in self.picks if pick not in clicks), *filter(None, clicks))
        self.mark(concerned(attempt.trace), alarm=True)
        self.exploring, self.replay, self._pins = False, None, pins_of(attempt.trace.steps)

    def mark(self, marks: Iterable[str], alarm: bool = False, line: str | None = None) -> None:
        self.marks, self.alarm, self.lit = tuple(marks), alarm, line

    def click(self, target: str, position: Position, offered: Sequence[AnyAction], play: Play | None) -> None:
        state = position.state
        playing = play and self.view(position).plays
        matches = [action for action in offered if action.target(state) == target] if playing else []
        actors = {action.actor(state) for action in offered}
        actor = next((pick for pick in reversed(self.picks) if pick in actors), None)
        matches = [action for action in matches if action.actor(state) == actor] or matches
        # A click on one's own piece picks it, unless something can really be done to it.
        if target in actors and not any(position.choices.get(action) for action in matches):
            matches = []
        self.choosing = matches if len(matches) > 1 else []
        if play and len(matches) == 1:
            self._play(matches[0], play)
        else:
            self._pick(target)
            self.clicked = target
            self.idle_click = bool(playing) and not matches and target not in actors

    def card(
        self,
        ui: Ui,
        position: Position,
        display: Display,
        offered: Sequence[AnyAction] = (),
        play: Play | None = None,
        *,
        show_legal: bool = False,
        on_click: Callable[[str], object] | None = None,
        focus: bool = False,
        lit: Mapping[str, str | None] | None = None,
        caption: h.Node = None,
    ) -> h.Element:
        """`show_legal` marks illegal actions; a lesson leaves the learner to find out.

        `on_click` takes over clicks, and `lit` has the things that it is for, each with any sign to pin on it.
        """
        current = self.view(position)
        on_click = on_click or partial(self.click, position=position, offered=offered, play=play)
        menu = ActionMenu(ui, position, partial(self._play, play=play), show_legal) if play else None
        scene = display.scene.clickable() if display.scene else {}
        foot: list[h.Node] = [[meter(ui, each) for each in display.meters], dials(ui, display.dials, self._turn)]
        unclickable = [each for each in offered if not current.plays or each.target(position.state) not in scene]
        acts = menu.buttons(unclickable) if menu else None
        marks = self.marks if self.marks and not self.alarm else (*self.marks, *self.task_marks)
        legal = lit or (self._legal_places(position, offered) if play and current.plays else {})
        pins = {name: ui(cost) for name, cost in legal.items() if cost is not None}
        pins = {name: cost for name, cost in pins.items() if not _is_written(display.scene, name, cost, ui.lang)}
        lights = Lights(marks, self.alarms, legal, pins if legal or self.exploring else self._pins)
        about = self._about(position, display, offered, legal)
        replay = self.replay.render(ui, current.id) if self.replay else None
        listed: h.Node = None
        if menu and offered:
            listed = menu.select(offered)
        elif scene and not ui.narrow:  # a phone needs the room for the board
            listed = ui.select("pick", say("board.pick"), scene.items(), on_click, look="push")
        return h.section(".card.board", data_view=current.id)[
            h.div(".row.views")[self._views(ui, position), h.span(".quiet.push")[ui(position.status)]],
            picture(ui, display, on_click, lights, focus=focus and not self.choosing, about=about, replay=replay)
            or h.div(".grow"),
            caption,
            h.div(".row.foot")[foot, None if acts else listed],
            h.div(".row.acts")[acts, listed] if acts else None,
            self._chooser(ui, menu) if menu and self.choosing else None,
        ]

    def _about(
        self, position: Position, display: Display, offered: Sequence[AnyAction], legal: Collection[str]
    ) -> list[list[str]]:
        """What a small screen should show, the most wanted first."""
        played = self.replay.attempts[-1:] if self.replay and not self.exploring else ()
        ahead = [each for each in self.solution if each.before.state == position.state]
        actions = [*played, *(ahead if offered else ())]
        actors = [each.action.actor(each.before.state) or "" for each in actions]
        targets = [each.action.target(each.before.state) or "" for each in actions]
        pieces = display.scene.pieces if display.scene else ()
        dice = [piece.id for piece in pieces if piece.shape == "die" and not played]
        if len(dice) > _A_ROLL:  # those still to be played, as against those that lie on the board
            dice = sorted({action.actor(position.state) or "" for action in position.choices}.intersection(dice))
        # One's only piece comes before where it goes. One of many, such as a die, comes after.
        alone = len({action.actor(position.state) for action in offered} - {None}) < 2
        return [
            [target for target in targets if target in legal and self.clicked in actors],
            [self.clicked] if self.clicked and _stands_among(display.scene, self.clicked, legal) else [],
            list(legal),
            list(self.picks[-1:]) if self.exploring else [],
            *((actors, targets) if alone else (targets, actors)),
            list(self.picks),
            dice if len(dice) <= _A_ROLL else [],
            [name for each in (*played, *ahead) for name in concerned(each.trace)],
            [piece.id for piece in pieces if piece.active],
            [action.target(position.state) or "" for action in offered if position.choices[action]],
        ]

    def _views(self, ui: Ui, position: Position) -> h.Node:
        current, views = self.view(position), [(view.id, view.title) for view in position.views()]
        if ui.narrow:
            return ui.select("view", say("board.view"), views, self._show, current.id)
        return [
            ui.button(f"view:{name}", title, partial(self._show, name), "on" * (name == current.id))
            for name, title in views
        ]

    def _legal_places(self, position: Position, offered: Sequence[AnyAction]) -> dict[str, Text | int | None]:
        """Where the piece that was just picked may go, each with the least that it costs."""
        state, ref, costs = position.state, position.referee(), dict[str, list[Text | int | None]]()
        for action in offered if self.exploring and self.clicked and not self.idle_click else ():
            if action.actor(state) == self.clicked and position.choices[action] and (place := action.target(state)):
                costs.setdefault(place, []).append(action.pinned_cost(state, ref))
        numbers = {place: [cost for cost in each if isinstance(cost, int)] for place, each in costs.items()}
        return {place: min(numbers[place]) if numbers[place] else each[0] for place, each in costs.items()}

    def _chooser(self, ui: Ui, menu: ActionMenu) -> h.Element:
        cancel = ui.button("choose:cancel", say("board.cancel"), self.choosing.clear, "small push", data_keys="Escape")
        return h.div(".card.chooser", role="dialog")[
            h.div(".row")[h.h3[ui(say("board.which"))], cancel],
            h.div(".row.scrolls")[[menu.button(each, "choose", focus=not at) for at, each in enumerate(self.choosing)]],
        ]

    def _play(self, action: AnyAction, play: Play) -> None:
        self.choosing, self.exploring, self.idle_click = [], False, False
        play(action)

    def _pick(self, target: str) -> None:
        self.picks = (*self.picks, target)
        self._explore()

    def _show(self, view: str) -> None:
        self.view_id, self.choosing = view, []
        self._explore()

    def _turn(self, key: str, value: str) -> None:
        self.settings[key] = value
        self._explore()

    def _explore(self) -> None:
        self.exploring, self.idle_click, self.clicked = True, False, None
        if self.alarm or self.lit:
            self.mark(())
