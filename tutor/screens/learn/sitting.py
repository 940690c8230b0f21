"""A review or the placement check, one question at a time."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.screens.kit.host import Host, Path, Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.course_offers import open_teach_me
from tutor.screens.learn.parts import chips, sheet
from tutor.screens.learn.sitting_state import SittingState, find_cause, sitting_of
from tutor.screens.parts.lab_links import open_lab
from tutor.screens.parts.question import QuestionView
from tutor.screens.parts.why import why_card
from tutor.uses.learn.path import path
from tutor.uses.learn.review import Lead
from tutor.uses.learn.sittings import Placement, Result, Review


def lead_notes(ui: Ui, host: Host, leads: Iterable[Lead]) -> list[h.Element]:
    """One for each rule that misses lead to."""
    notes = []
    for lead in {lead.rule: lead for lead in sorted(leads, key=lambda each: each.start != each.rule)}.values():
        start, rule = host.game.rules[lead.start].title, host.game.rules[lead.rule].title
        if lead.sure:
            words = say("review.root", rule=rule) if start == rule else say("review.root-of", start=start, rule=rule)
            button = ui.button(f"teach:{lead.rule}", say("map.teach-me"), partial(open_teach_me, host, lead.rule))
        else:
            words = say("review.unexplained", start=start)
            button = ui.button(f"cause:{lead.rule}", say("review.find-cause"), partial(find_cause, host, lead))
        notes.append(ui.note("task row", h.p[ui.rich(words)], button))
    return notes


def questions_screen(host: Host) -> Screen | None:
    state = sitting_of(host, "questions")
    return SittingScreen(host, state) if state else None


def placement_screen(host: Host) -> Screen | None:
    state = sitting_of(host, "placement")
    return SittingScreen(host, state) if state else None


class SittingScreen(Screen):
    def __init__(self, host: Host, state: SittingState) -> None:
        super().__init__(host)
        self.state, self.title, self.sitting = state, state.title, state.sitting
        self._show()

    @property
    def path(self) -> Path:
        return ("placement" if isinstance(self.sitting, Placement) else "questions",)

    @property
    def result(self) -> Result | None:
        return self.sitting.results[-1] if self.state.answered else None

    def _show(self) -> None:
        sitting = self.sitting
        question = self.result.question if self.result else sitting.question
        self.view = QuestionView(question) if question and not self.state.stopped else None
        self._lead = sitting.following if isinstance(sitting, Review) else None

    def _advance(self) -> None:
        self.state.answered = self.state.stopped = False
        self._show()

    def render(self, ui: Ui) -> h.Node:
        view, result, sitting = self.view, self.result, self.sitting
        if view is None:
            return self._summary(ui)
        number = len(sitting.results) + (result is None)
        chosen = [] if result is None or result.chosen is None else [result.chosen]
        right = ui.note("good", h.b[ui(say("review.right"))], role="status") if result and result.right else None
        reason = [right, view.answer(ui, self.host, chosen)] if result else None
        card = h.section(".card.lesson.sitting")[
            self._heading(ui, view, number),
            h.div(".stack.scrolls", data_key=f"question-{number}", data_focus=result is None, aria_live="polite")[
                self._preface(ui, number),
                view.text(ui),
                view.options(ui, self._answer, chosen, revealed=result is not None),
                reason if ui.narrow else None,  # a phone has no room for a second card
            ],
            h.div(".row.controls")[self._control(ui)],
        ]
        return view.page(ui, card, why_card(ui, reason) if reason and not ui.narrow else None)

    def _heading(self, ui: Ui, view: QuestionView, number: int) -> h.Element:
        """On a phone it takes the place of both bars, as a lesson's does."""
        where = ui(say("review.place", title=self.title, number=number, of=max(self.sitting.length, number)))
        lab = (
            ui.button("lab", say("lab.open-in"), partial(self._open_lab, view), "link quiet")
            if (self.result and view.question.record)
            else None
        )
        stop = ui.button("stop", say("review.stop"), self._stop, "link quiet")
        return h.div(".lesson-heading.stack")[
            h.div(".row")[h.h2[where] if ui.narrow else h.span(".quiet")[where], h.span(".row.push")[lab, stop]]
        ]

    def _preface(self, ui: Ui, number: int) -> h.Node:
        if self.result is None and number == 1 and isinstance(self.sitting, Placement):
            return h.p[ui(say("placement.note"))]
        if self.result is None and self._lead and self._lead.rule != self._lead.start:
            return h.p[ui(say("review.following", start=self.game.rules[self._lead.start].title))]
        return None

    def _control(self, ui: Ui) -> h.Element:
        if self.result is None:
            return ui.button("unsure", say("review.unsure"), partial(self._answer, None))
        label = say("lesson.next" if self.sitting.question else "lesson.finish")
        return ui.button("next", label, self._advance, "primary push", data_focus=True)

    def _answer(self, option: int | None) -> None:
        if self.result is None:
            self.sitting.answer(option)
            self.state.answered = True

    def _stop(self) -> None:
        self.view, self.state.stopped = None, True
        if not self.sitting.results:
            self.host.go()

    def _open_lab(self, view: QuestionView) -> None:
        assert view.question.position
        open_lab(self.host, view.question.position)

    def _summary(self, ui: Ui) -> h.Node:
        sitting, results = self.sitting, self.sitting.results
        right = sum(result.right for result in results)
        score = ui.note("good" * (2 * right > len(results)), ui(say("review.score", right=right, count=len(results))))
        body: list[h.Node] = [score if results else None]
        missed = chips(ui, "missed", self.game, sitting.missed, self.host.open_rule)
        again = [h.h3[ui(say("review.to-reread"))], missed] if sitting.missed else None
        more = None
        if isinstance(sitting, Placement):
            body += [again, self._placed(ui, sitting)]
            if sitting.undecided:
                body.append(h.p(".quiet")[ui(say("placement.undecided", count=sitting.undecided))])
                more = ui.button("more", say("placement.more"), partial(self._go_on, sitting))
        elif isinstance(sitting, Review):
            body += [lead_notes(ui, self.host, sitting.leads), again]
        done = ui.button("done", say("review.done"), self.host.go, "primary push", data_focus=True)
        return sheet(ui, self.title, body, [more, done])

    def _go_on(self, placement: Placement) -> None:
        placement.go_on()
        self._advance()

    def _placed(self, ui: Ui, placement: Placement) -> h.Node:
        if not placement.placed:
            return h.p[ui(say("placement.nothing"))]
        skipped = [lesson for lesson, standing in path(placement.progress).items() if standing in ("known", "familiar")]
        return [
            h.p[ui(say("placement.result", count=len(placement.placed)))],
            [h.h3[ui(say("placement.skipped"))], h.ul[[h.li[ui(each.title)] for each in skipped]]] if skipped else None,
        ]
