"""The teach on the guests' screen: one sentence and one picture at a time, driven by keys or a clicker."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import htpy as h

from tutor.base.markdown import rendered
from tutor.base.phrases import say
from tutor.base.text import Text, count_words
from tutor.engine.caveats import deciding
from tutor.rules.pictures import illustration
from tutor.screens.kit.host import Host, Path, Screen, number_in
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.ask import open_ask
from tutor.screens.parts.badge import badge
from tutor.screens.parts.lab_links import open_lab
from tutor.screens.teach.notes_window import BACK, ONWARD, notes_window
from tutor.screens.teach.showing import beat_picture, beat_result, passing_picture
from tutor.uses.house import chosen_house
from tutor.uses.syllabus import house_notes
from tutor.uses.teach.beats import Beat
from tutor.uses.teach.plan import Plan
from tutor.uses.teach.prompter import Prompter
from tutor.uses.teach.staging import Staging
from tutor.uses.teach.teach_state import Run, teach_state_of

_LONG = 24  # words: a mission, or a rule of the user's that has no `brief`


def teaching_at(host: Host, number: str = "", after: str = "") -> Screen:
    state = teach_state_of(host.visit, host.game)
    state.again = None
    if number:
        state.run.screen, state.run.played = number_in(number), bool(after)
    return Presenter(host)


def teaching_again(host: Host, number: str = "", after: str = "") -> Screen | None:
    """The rules that the group quiz has missed."""
    state = teach_state_of(host.visit, host.game)
    if not (state.quiz and state.quiz.missed):
        return None
    state.again = Run(number_in(number), played=bool(after))
    return Presenter(host)


class Presenter(Screen):
    """Its place is in the teach's state, so that the teacher's phone can turn the pages too."""

    bare = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        prompter = self.prompter
        self._run, self._again = prompter.run, prompter.again
        self._run.played = self._run.played and prompter.plays
        self._run.set_clock(True)
        self._drawn = (self._run.screen, self._run.played)

    @property
    def prompter(self) -> Prompter:
        return Prompter(teach_state_of(self.host.visit, self.game))

    @property
    def plan(self) -> Plan:
        return self.prompter.plan

    @property
    def path(self) -> Path:
        return ("again" if self._again else "present", str(self._run.screen + 1), *["after"] * self._run.played)

    def leave(self) -> None:
        self._run.set_clock(False)
        teach_state_of(self.host.visit, self.game).again = None

    @property
    def way_back(self) -> Text:
        return say("present.way-back")

    def render(self, ui: Ui) -> h.Node:
        prompter, run = self.prompter, self._run
        beat, staging = prompter.beat, prompter.staging
        fresh, self._drawn = self._drawn == (run.screen, False), (run.screen, run.played)
        ui.aside = notes_window(ui, prompter, self.next)
        words = beat.sentence(ui.lang) if beat.typed else ui.rich(beat.sentence)
        beside = self._seats(ui, prompter) if beat.seats is not None else None
        if staging and staging.plays and not beside and (result := beat_result(ui, staging)):
            # Its room is kept from the start, so that the picture does not jump when it is played.
            beside = h.div(".result", role="status")[result if run.played else None]
        if beat.script and (thing := beat.script.written.passes):
            drawn = passing_picture(ui, thing, prompter.night.names, played=run.played)
        else:
            drawn = beat_picture(ui, staging, played=run.played, fresh=fresh, beside=bool(beside)) if staging else None
        if not (drawn or beat.reminders) and len(beat.rules) == 1:
            drawn = illustration(self.game.folder, beat.rules[0].picture, ui.lang)
        looks = {"words-only": not (drawn or beat.reminders), "long": count_words(ui(beat.sentence)) > _LONG}
        page = h.div(class_=["presenter", looks])[
            h.p(".place")[ui(prompter.place)],
            h.h1(aria_live="polite")[words],
            [h.p(".house")["★ ", ui(note)] for note in self._house_notes(beat)],
            h.div(".stage", data_key=f"beat-{run.screen}")[self._reminders(ui, beat), drawn, beside],
            h.footer[self._badge(ui, beat, staging), self._controls(ui, prompter)],
        ]
        return h.div(".room")[page]

    def next(self) -> None:
        prompter, state = self.prompter, teach_state_of(self.host.visit, self.game)
        if not prompter.ended:
            prompter.onward()
            return
        if (quiz := state.quiz) and quiz.finished and not quiz.asked:
            state.quiz = None
        self.host.go("quiz")

    def _house_notes(self, beat: Beat) -> list[Text]:
        house = chosen_house(self.game)
        return list(dict.fromkeys(note for rule in beat.rules for note in house_notes(house, rule)))

    def _seats(self, ui: Ui, prompter: Prompter) -> h.Element:
        night, roles = prompter.night, {role.id: role.title for role in self.game.about.roles}
        spoken_to = prompter.beat.seats or ()
        rows = [
            h.li(aria_current=at in spoken_to and prompter.beat.part != "opening" and "true")[
                h.span[name(ui.lang)], h.small[ui(roles[player.role])] if player.role else None
            ]
            for at, (name, player) in enumerate(zip(night.names, night.players, strict=True))
        ]
        return h.ol(".players")[rows]

    def _reminders(self, ui: Ui, beat: Beat) -> h.Node:
        rows = [h.li[ui.icon(each.icon), h.span[rendered(ui(each.words))]] for each in beat.reminders]
        return h.ul(".reminders")[rows] if rows else None

    def _badge(self, ui: Ui, beat: Beat, staging: Staging | None) -> h.Node:
        rules, book = [rule.id for rule in beat.rules], self.game.rules
        # A sentence that has another wording for a house rule takes a side, whatever its picture plays.
        sided = map(book.ruling, beat.script.written.house if beat.script else ())
        rulings = [each.id for each in sided if each.reading(each.default).standing == "assumed"]
        if not (staging and staging.plays):
            return badge(ui, self.host, self.game, rules, rulings)
        shown = staging.shown
        decided = (name for attempt in shown.attempts for name in deciding(attempt))
        rulings += [name for name in decided if set(rules).intersection(book.ruling(name).rules)]
        return badge(ui, self.host, self.game, rules, rulings, shown.steps(rules), shown.before.position)

    def _controls(self, ui: Ui, prompter: Prompter) -> h.Element:
        def keyed(name: str, key: str, handler: Callable[[], object]) -> h.Element:
            hint = ui(say("present.key", key=key))
            return ui.button(f"present:{name}", say(f"present.{name}"), handler, data_keys=key, title=hint)

        quiz = prompter.ended and not self._again
        label = say("present.to-quiz" if quiz else "present.play" if prompter.waiting else "present.next")
        ends = {"Home": 0, "End": len(prompter.beats) - 1}
        return h.div(".row")[
            [
                h.button(ui.on(f"present:{key.lower()}", partial(prompter.go, at)), hidden=True, data_keys=key)
                for key, at in ends.items()
            ],
            ui.aside_button(say("present.notes"), self._blocked, data_keys="N", title=ui(say("present.notes-hint"))),
            keyed("ask", "A", partial(open_ask, self.host)),
            keyed("lab", "L", self._to_lab) if self.game.has_engine else None,
            keyed("leave", "Escape", partial(self.host.go, *["quiz"] * self._again)),
            ui.button("back", say("present.back"), prompter.back, data_keys=BACK),
            ui.button("quiz" if quiz else "next", label, self.next, "primary", data_keys=ONWARD, data_focus=True),
        ]

    def _blocked(self) -> None:
        self.host.toast(say("present.blocked"), "bad")

    def _to_lab(self) -> None:
        prompter = self.prompter
        if staging := prompter.staging:
            seen = staging.shown.after if self._run.played else staging.shown.before
            open_lab(self.host, seen.position, seen.view, seen.picks, settings=seen.settings)
        else:
            new = self.game.new(prompter.plan.seating.players, prompter.plan.seating.options)
            open_lab(self.host, new.with_state(self.game.engine.usual_set(new.state)))
