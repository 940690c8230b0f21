"""The home page: pick a game, see what to do next, and open any of its lessons.

The screens that it leads to are imported on the press, so that the site can show it sooner.
"""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.engine.game import Game
from tutor.games import shipped_ids
from tutor.lessons.doubts import file_doubts
from tutor.lessons.lesson import Lesson, read_lessons
from tutor.rules.glossary import Gap
from tutor.screens.kit.host import Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.learners import learner_button, store_warning
from tutor.screens.learn.own_data import data_button
from tutor.screens.learn.parts import doubts_note, first_game_button
from tutor.screens.learn.scope import scope_button
from tutor.screens.parts.gaps import gaps_line
from tutor.uses.learn.path import Advice, Standing, path, skipped_tasks, what_next
from tutor.uses.learn.progress import Progress
from tutor.uses.learn.review import due
from tutor.uses.learn.store import storable
from tutor.uses.syllabus import has_glossary


class Home(Screen):
    def render(self, ui: Ui) -> h.Node:
        try:
            page = self._page(ui, Progress(self.host.learner, self.game))
        except TutorError as error:  # the other games stay within reach
            page = [h.h1[ui(self.game.title)], ui.note("bad", ui(say("home.unreadable", cause=error.text)))]
        return h.div(".split.home")[
            h.section(".card")[
                h.h2[ui(say("home.pick"))],
                h.div(".stack.scrolls.grow")[[self._game(ui, game) for game in self.host.games]],
                h.p(".quiet")[ui(say("standing.unofficial"))] if self.game.id in shipped_ids() else None,
            ],
            h.section(".card")[page],
        ]

    def _page(self, ui: Ui, progress: Progress) -> h.Node:
        host, about, lessons = self.host, self.game.about, path(progress)
        faults = [*map(ui, host.broken), *(ui(problem.text) for problem in read_lessons(self.game)[1][:3])]
        gaps: list[Gap] = []
        try:
            gaps += self.game.rules.gaps.values()
            self.game.rules.glossary  # noqa: B018  (reading is the check)
        except TutorError as error:  # the lessons do without either
            faults.append(ui(error.text))
        wanted, advice = progress.scope.rules(self.game), what_next(progress)
        tally = say("path.tally", learnt=len(wanted & progress.learnt), count=len(wanted))
        tiles = [
            self._lesson(ui, progress, lesson, number, standing, lesson is advice.lesson)
            for number, (lesson, standing) in enumerate(lessons.items(), 1)
        ]
        return [
            h.div(".row")[
                h.h1[ui(about.title)], h.div(".row.push")[scope_button(ui, host, progress), learner_button(ui, host)]
            ],
            about.notice and ui.note("", ui(about.notice)),
            [ui.note("bad", ui(say("home.unreadable", cause=fault))) for fault in faults],
            doubts_note(ui, file_doubts(self.game)),
            store_warning(ui, host),
            self._next(ui, progress, advice),
            h.div(".row")[self._other_ways(ui, progress, advice, wanted)],
            h.div(".row.heading")[h.h3[ui(say("path.lessons"))], h.span(".quiet.push")[ui(tally)]],
            h.div(".tiles.scrolls")[tiles] if lessons else h.p[ui(say("home.no-lessons"))],
            gaps_line(ui, host, gaps),
        ]

    def _next(self, ui: Ui, progress: Progress, advice: Advice) -> h.Element:
        label = say("next.continue" if advice.kind in ("course", "resume") else "next.start")

        def drop() -> None:
            assert advice.course
            fresh = Progress(progress.learner, progress.game)
            fresh.record(marks=advice.course.moved(len(advice.course.route.legs)).marks(fresh))

        return h.div(".offer.next")[
            h.div(".grow")[
                h.span(".quiet")[ui(say("next.title"))], h.h2[ui(advice.title)], h.p[ui.rich(advice.reason)]
            ],
            ui.button("drop", say("next.drop"), drop, "link quiet") if advice.kind == "course" else None,
            ui.button("start", label, partial(self._take, advice), "primary"),
        ]

    def _take(self, advice: Advice) -> None:
        from tutor.screens.learn.courses import follow
        from tutor.screens.learn.sitting_state import refresh

        if advice.lesson:
            self._open(advice.lesson)
        elif advice.course:
            follow(self.host, advice.course)
        elif advice.kind == "due":
            self._review()
        else:
            refresh(self.host)

    def _open(self, lesson: Lesson) -> None:
        from tutor.screens.learn.studying import continue_lesson

        continue_lesson(self.host, lesson)

    def _review(self) -> None:
        from tutor.screens.learn.sitting_state import review_due

        review_due(self.host)

    def _place(self) -> None:
        from tutor.screens.learn.sitting_state import open_placement

        open_placement(self.host)

    def _other_ways(self, ui: Ui, progress: Progress, advice: Advice, wanted: set[str]) -> h.Node:
        host, waiting = self.host, len(due(progress)) if advice.kind != "due" else 0
        ways = [
            ui.button("tonight", say("path.tonight-button"), partial(host.go, "tonight")),
            first_game_button(ui, host),
        ]
        if waiting:
            ways.append(ui.button("due", say("path.review-due", count=waiting), self._review))
        if wanted - progress.learnt:
            ways.append(ui.button("placement", say("path.placement"), self._place))
        box = ui.on("box", partial(host.go, "box"))
        ways.append(h.button(".button", box, type="button")[ui.icon("book-check"), " ", ui(say("box.title"))])
        # On a wider screen the Teach tab is in sight.
        links = [ui.button("teach", say("more.teach"), partial(host.open_tab, "teach"), "link")] if ui.narrow else []
        if has_glossary(self.game):
            links.append(ui.button("glossary", say("glossary.title"), partial(host.go, "glossary"), "link"))
        return [ways, h.div(".row.push")[links, data_button(ui, host)]]

    def _game(self, ui: Ui, game: Game) -> h.Element:
        press = ui.on(f"game:{game.id}", partial(self.host.open_game, game.id))
        here = game.id == self.game.id
        return h.button(press, class_=["button tile", {"here": here}], aria_current=here and "true")[
            h.b[ui(game.title)], h.span(".quiet")[ui(game.about.blurb)]
        ]

    def _lesson(
        self, ui: Ui, progress: Progress, lesson: Lesson, number: int, standing: Standing, next_up: bool
    ) -> h.Element:
        if standing == "skipped":
            note = say("path.skipped", count=len(skipped_tasks(progress, lesson)))
        elif standing != "new":
            note = say(f"path.{standing}")
        elif missed := progress.missed.intersection(lesson.teaches):
            note = say("path.missed", count=len(missed))
        else:
            note = say("home.minutes", minutes=lesson.script.minutes)
        press = ui.on(f"lesson:{storable(lesson.id)}", partial(self._open, lesson))
        return h.button(press, class_=["button tile", standing, {"here": next_up}], data_reveal=next_up)[
            h.span(".title")[h.b[f"{number}. {ui(lesson.title)}"], h.span(".standing")[ui(note)]],
            h.span(".quiet")[ui(lesson.script.summary)],
        ]
