"""The home page: pick a game, and see its lessons."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.engine.game import Game
from tutor.lessons.lesson import Lesson, read_lessons
from tutor.rules.phrases import say
from tutor.widgets.screen import Screen
from tutor.widgets.ui import Ui


class Home(Screen):
    def render(self, ui: Ui) -> h.Node:
        lessons, problems = read_lessons(self.game)
        about = self.game.about
        faults = [*map(ui, self.app.broken), *map(str, problems[:3])]
        start = partial(self.app.open_lesson, lessons[0]) if lessons else None
        return h.div(".split.home")[
            h.section(".card")[
                h.h2[ui(say("home.pick"))],
                h.div(".stack.scrolls.grow")[[self._game(ui, game) for game in self.app.games]],
                h.p(".quiet")[ui(say("standing.unofficial"))],
            ],
            h.section(".card")[
                h.div(".row")[
                    h.h1[ui(about.title)], start and ui.button("start", say("home.start"), start, "primary push")
                ],
                about.notice and ui.note("", ui(about.notice)),
                [ui.note("bad", ui(say("home.unreadable", cause=fault))) for fault in faults],
                h.div(".tiles.scrolls")[[self._lesson(ui, each, number) for number, each in enumerate(lessons, 1)]],
                None if lessons else h.p[ui(say("home.no-lessons"))],
            ],
        ]

    def _game(self, ui: Ui, game: Game) -> h.Element:
        press = ui.on(f"game:{game.id}", partial(self.app.open_game, game.id))
        here = game is self.game
        return h.button(press, class_=["button tile", {"here": here}], aria_current=here and "true")[
            h.b[ui(game.title)], h.span(".quiet")[ui(game.about.blurb)]
        ]

    def _lesson(self, ui: Ui, lesson: Lesson, number: int) -> h.Element:
        minutes = ui(say("home.minutes", minutes=lesson.script.minutes))
        return h.button(".button.tile", ui.on(f"lesson:{lesson.id}", partial(self.app.open_lesson, lesson)))[
            h.b[f"{number}. {ui(lesson.title)}"], h.span(".quiet")[f"{ui(lesson.script.summary)} · {minutes}"]
        ]
