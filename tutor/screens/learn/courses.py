"""Following a course: its lessons and reading cards in turn, and its end."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.lessons.lesson import Lesson
from tutor.rules.model import Rule
from tutor.rules.pictures import illustration
from tutor.screens.kit.host import Host, Path, Screen, number_in
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.parts import first_game_button, home_button, sheet
from tutor.screens.learn.sitting_state import ask_about
from tutor.screens.learn.studying import Marks, Studying, place_at
from tutor.screens.parts.badge import badge
from tutor.screens.parts.term import TermLinks
from tutor.uses.learn.course import Course, Excerpt
from tutor.uses.learn.progress import Place, Progress
from tutor.uses.learn.tonight import sets_up
from tutor.uses.night import reseat_night
from tutor.uses.syllabus import has_table, seat


def follow(host: Host, course: Course) -> None:
    """Open the course at the leg that it has come to."""
    route = course.route
    progress = Progress(host.learner, course.game)
    progress.record(marks=course.marks(progress))
    if route.at == len(route.legs):
        _arrive(host, course)
    else:
        host.show(_leg_screen(host, course), "learn")


def course_at(host: Host, part: str = "", step: str = "") -> Screen | None:
    if not (course := Course.stored(Progress(host.learner, host.game))):
        return None
    if part and (at := min(number_in(part), len(course.route.legs) - 1)) != course.route.at:
        course = course.moved(at)
    if step and (lesson := course.lesson_of(course.route.legs[course.route.at])):
        place = place_at(host, lesson, step).with_work_of(course.route.place)
        return OnCourse(host, lesson, course, place).resumed(step)
    return _leg_screen(host, course)


def _leg_screen(host: Host, course: Course) -> Screen:
    lesson, place = course.lesson_of(course.route.legs[course.route.at]), course.route.place
    return OnCourse(host, lesson, course, None if place == Place() else place) if lesson else Reading(host, course)


class OnCourse(Studying):
    def __init__(self, host: Host, lesson: Lesson, course: Course, place: Place | None) -> None:
        super().__init__(host, lesson, place)
        self.course = course
        self._onward = course.moved(course.route.at + 1)

    @property
    def path(self) -> Path:
        return "course", str(self.course.route.at + 1), self._step_word

    def place(self) -> Text:
        step = say("path.step", step=self.runner.index + 1, steps=len(self.lesson.stages))
        return joined([_part(self.course), step])

    def aside(self) -> Text | None:
        position, tonight = self.runner.position, self.course.route.players
        players = position.players if position and tonight and self.runner.step.is_task else None
        return say("path.other-table", players=players) if players not in (None, tonight) else None

    def following(self) -> tuple[Text, Callable[[], object]]:
        return _next_title(self._onward), partial(follow, self.host, self._onward)

    def restart(self) -> None:
        follow(self.host, self.course.moved(self.course.route.at))

    def next(self) -> None:
        super().next()
        if self.runner.finished and self.course.route.goal is None:
            follow(self.host, self._onward)  # tonight there is no time for a summing-up after each lesson

    def left_at(self) -> Place | None:
        return None if isinstance(self.lesson, Excerpt) else super().left_at()

    def marks(self, here: Place) -> Marks:
        course = self._onward if self.runner.finished else self.course.moved(self.course.route.at, here)
        own = {} if isinstance(self.lesson, Excerpt) else super().marks(here)
        return {**own, **course.marks(self.progress)}


class Reading(Screen):
    """Rules that no lesson teaches, or that there is no time to play."""

    def __init__(self, host: Host, course: Course) -> None:
        super().__init__(host)
        self.course = course
        self.rules = course.route.legs[course.route.at].rules

    @property
    def path(self) -> Path:
        return "course", str(self.course.route.at + 1)

    def render(self, ui: Ui) -> h.Node:
        at = self.course.route.at
        back = partial(follow, self.host, self.course.moved(at - 1))
        return sheet(
            ui,
            say("path.read-title"),
            [_rule(ui, self.host, self.game.rules[rule]) for rule in self.rules],
            [
                ui.button("back", say("lesson.back"), back, disabled=not at),
                ui.button("lessons", say("lesson.all"), self.host.go),
                ui.button("next", say("lesson.next"), self._next, "primary push", data_focus=True),
            ],
            above=_part(self.course),
        )

    def _next(self) -> None:
        progress = Progress(self.host.learner, self.game)
        progress.record({rule: "read" for rule in self.rules if rule not in progress.learnt})
        follow(self.host, self.course.moved(self.course.route.at + 1))


class Arrived(Screen):
    def __init__(self, host: Host, goal: str | None = None) -> None:
        super().__init__(host)
        self.goal = self.game.rules[goal] if goal else None

    @property
    def path(self) -> Path:
        return ("arrived", self.goal.id) if self.goal else ("arrived",)

    def render(self, ui: Ui) -> h.Node:
        if self.goal is None:
            setting_up = [rule for rule in self.game.rules if sets_up(rule)]
            buttons = [home_button(ui, self.host), first_game_button(ui, self.host, "push")]
            return sheet(ui, say("path.ready"), [_rule(ui, self.host, rule) for rule in setting_up], buttons)
        check = partial(ask_about, self.host, self.goal.title, [self.goal.id])
        buttons = [home_button(ui, self.host), ui.button("ask-me", say("map.ask-me"), check, "primary push")]
        return sheet(ui, say("path.arrived", rule=self.goal.title), _rule(ui, self.host, self.goal), buttons)


def legs_list(ui: Ui, course: Course, last: Iterable[Text] = ()) -> h.Element:
    rows = [(course.title_of(leg), course.size_of(leg)) for leg in course.route.legs]
    return h.ol(".legs")[
        [h.li[h.span[ui(title)], h.span(".quiet")[ui(size)]] for title, size in rows],
        [h.li[h.b[ui(title)]] for title in last],
    ]


def _arrive(host: Host, course: Course) -> None:
    host.show(Arrived(host, course.route.goal), "learn")
    if course.route.goal is None and has_table(course.game):
        seating = seat(course.game, course.route.players, course.route.options)
        reseat_night(course.game, seating)
        host.go("new", tab="table")
        host.toast(say("path.ready"))


def _part(course: Course) -> Text:
    return say("path.part", course=course.title, part=course.route.at + 1, parts=len(course.route.legs))


def _next_title(course: Course) -> Text:
    route = course.route
    if route.at == len(route.legs):
        return course.game.rules[route.goal].title if route.goal else say("path.set-up")
    return course.title_of(route.legs[route.at]) if route.legs[route.at].lesson else say("path.read-title")


def _rule(ui: Ui, host: Host, rule: Rule) -> h.Element:
    linked = TermLinks(ui, host, host.game, [rule.id], rule.id)
    return h.div(".read")[
        h.p[h.b[ui(rule.title)], " ", badge(ui, host, host.game, [rule.id], name=f"badge:{rule.id}")],
        ui.paragraph(linked(rule.text)),
        illustration(host.game.folder, rule.picture, ui.lang),
        rule.mistake and h.p(".quiet")[ui(say("rule.mistake")), " ", linked(rule.mistake)],
    ]
