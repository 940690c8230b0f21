"""The lab's board: play anything, or build the position, with the explanation beside it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.base.text import Text, joined
from tutor.engine.bot import choose
from tutor.engine.look import Look
from tutor.engine.position import AnyAction, Attempt, Position
from tutor.engine.record import Record, RecordedAction
from tutor.engine.showing.views import Display
from tutor.screens.kit.host import Host, Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.lab.building import build_card, build_click, impossible
from tutor.screens.lab.keeping import Keeping
from tutor.screens.lab.parts import front_button, house_words, readings_list, reasons
from tutor.screens.lab.ruling import compare
from tutor.screens.lab.throwing import throw_card
from tutor.screens.parts.house_notes import house_warnings, warnings
from tutor.screens.parts.lab_state import LabState, lab_state_of
from tutor.screens.parts.why import Explanation, verdict
from tutor.uses.house import chosen_house
from tutor.uses.lab.adopting import adopted, terms, would_change
from tutor.uses.lab.why_not import Remedy, what_would_work

DICE = ("roll", "table", "odds")


def workbench_screen(host: Host) -> Screen | None:
    lab = lab_state_of(host.visit, host.game)
    return WorkbenchScreen(host, lab) if lab else None


class WorkbenchScreen(Screen):
    path = ("board",)
    empty = say("lab.empty")
    shares_itself = True

    def __init__(self, host: Host, lab: LabState) -> None:
        super().__init__(host)
        self.lab, self.workbench = lab, lab.workbench

    def render(self, ui: Ui) -> h.Node:
        self._follow_house()
        position, board = self.workbench.position, self.lab.board
        try:
            display = board.display(position)
            offered = [] if self.lab.building else list(position.choices)
        except Exception as error:
            # A game need not draw a position that it calls impossible, but the way back must stay open.
            if not position.violations() and not isinstance(error, TutorError):
                raise
            left = h.section(".card")[ui.note("bad", ui(say("lab.undrawable"))), impossible(ui, self.host, self.lab)]
            return h.div(".split")[
                left, h.div(".column")[self._controls(ui, None), build_card(ui, self.host, self.lab, Display())]
            ]
        if self.lab.building:
            left = board.card(ui, position, display, on_click=partial(build_click, self.host, self.lab, display))
            return h.div(".split")[
                left, h.div(".column")[self._controls(ui, display), build_card(ui, self.host, self.lab, display)]
            ]
        left = board.card(ui, position, display, offered, self.play, show_legal=True)
        right = throw_card(ui, self.lab, self.workbench.throw) if self.workbench.throw else self._why(ui, display)
        return h.div(".split")[left, h.div(".column")[self._controls(ui, display), right]]

    def play(self, action: AnyAction) -> None:
        self.lab.step(partial(self.workbench.play, action, ask=self.lab.dice != "roll"))

    def explanation(self, display: Display, hurried: bool = False) -> tuple[Explanation, Record]:
        """Of the last action, unless the reader has since looked at something that explains itself."""
        board, position, attempt = self.lab.board, self.workbench.position, self.workbench.attempt
        if attempt and not (board.exploring and (display.steps or display.verdict)):
            told = self.lab.kept("told", attempt, lambda: Explanation.of_attempts([attempt]))
            if attempt.refused:  # whoever opens the code or reads the post did not see what was tried
                told = replace(told, verdict=attempt.verdict)
            look = Look(view=board.view(position).id, explain="action")
            return told, Record(attempt.before, (RecordedAction.of(attempt),), look=look)
        look = Look(view=board.view(position).id, picks=board.picks, settings=board.settings)
        told = Explanation.of_display(
            position, display, lambda at: display if hurried else at.display(look.view, look.focus)
        )
        return told, Record(position, look=look)

    def _controls(self, ui: Ui, display: Display | None) -> h.Element:
        lab, workbench = self.lab, self.workbench
        modes = [
            ui.button(f"lab:{name}", say(f"lab.mode.{name}"), partial(self._switch, on), "on" * (lab.building == on))
            for name, on in (("play", False), ("build", True))
        ]
        history = [
            (str(index), joined([f"{index + 1}.", entry.label], " ")) for index, entry in enumerate(workbench.entries)
        ]
        undo, redo = self.undo_and_redo(ui)
        keep = partial(self._keep, display or Display())
        dice = [(name, say(f"lab.dice.{name}")) for name in DICE]
        return h.section(".card.lab-controls")[
            h.div(".row.lab-line")[
                front_button(ui, self.host), h.h3(".lab-title")[ui(workbench.title)], self._terms(ui)
            ],
            h.div(".row.lab-line")[
                modes,
                ui.select("lab:dice", say("lab.dice"), dice, partial(setattr, lab, "dice"), lab.dice),
                ui.button("lab:keep", say("lab.keep"), keep, disabled=display is None),
            ],
            h.div(".row.lab-line")[
                undo,
                ui.select("lab:history", say("lab.history"), history, self._go, str(workbench.at)),
                redo,
            ],
            self._bot_button(ui) if display and not lab.building and workbench.bot_is_due else None,
            house_warnings(ui, self.game),
        ]

    def _bot_button(self, ui: Ui) -> h.Element:
        """The browser presses it, unless the reader has gone back or is looking at something."""
        workbench, position = self.workbench, self.workbench.position
        label = say("lab.bot-move", seat=position.seats[seat]) if (seat := position.deciding) else say("lab.bot-step")
        busy = workbench.at + 1 < len(workbench.entries) or workbench.refusal or self.lab.board.exploring
        by_itself = not (busy or self.host.dialog)
        return ui.button("lab:bot", label, self._play_for_bot, "primary", data_auto=by_itself)

    def _play_for_bot(self) -> None:
        self.play(choose(self.workbench.position, seed=self.workbench.at))

    def undo_and_redo(self, ui: Ui) -> list[h.Element]:
        workbench = self.workbench
        can_undo = bool(workbench.at or workbench.refusal or workbench.throw)
        can_redo = workbench.at + 1 < len(workbench.entries)
        return [
            ui.button(f"lab:{key}", say(f"lab.{key}"), partial(self.lab.step, go), disabled=not can, data_repeats=True)
            for key, go, can in (("undo", workbench.undo, can_undo), ("redo", workbench.redo, can_redo))
        ]

    def _terms(self, ui: Ui) -> h.Element:
        """Which readings and figures the position is played under."""
        words = terms(chosen_house(self.game), self.workbench.position)
        return ui.button("lab:terms", words, partial(self.host.open_dialog, self._terms_dialog), "chip push")

    def _terms_dialog(self, ui: Ui) -> h.Node:
        position, house = self.workbench.position, chosen_house(self.game)
        components = self.game.components
        changed = [
            part.name
            for name, part in components.parts.items()
            if name in components.changed_parts(position.components)
        ]
        adopt = house and would_change(house, position)
        return [
            h.h2[ui(say("lab.terms"))],
            h.p(".quiet")[ui(say("lab.terms.about"))],
            h.div(".row")[
                ui.button("lab:adopt", say("house.adopt", house=house.name), self._adopt, "primary")
                if house and adopt
                else None,
                ui.button("lab:house", say("house.go"), partial(self.host.go, "house", *self.path)),
            ],
            ui.note("", ui(say("caveat.own", parts=changed))) if changed else None,
            h.div(".stack.scrolls")[readings_list(ui, self.game, lambda each: position.reading(each.id), self._read)],
        ]

    def _why(self, ui: Ui, display: Display) -> h.Element:
        position, attempt = self.workbench.position, self.workbench.attempt
        told, case = self.explanation(display, ui.hurried)
        about_action = attempt if case.moves else None
        # Finding which rulings decide a view means drawing it again under each reading, and can follow.
        unfinished = ui.hurried and not about_action and bool(told.trace.rulings)
        result = position.result
        content = [
            warnings(ui, self.workbench.warnings),
            impossible(ui, self.host, self.lab),
            self._idle_click(ui, display),
            verdict(ui, result, None) if result and result != told.verdict else None,
            reasons(ui, self.host, told, partial(compare, self, case), self.lab.board),
            h.p(".quiet")[ui(self.empty)] if not (told.verdict or told.trace.steps) else None,
        ]
        key = f"why-{self.workbench.at}-{about_action and about_action.action}"
        return h.section(".card.grow.why", data_unfinished=unfinished)[
            h.h3[ui(say("why.title"))], h.div(".stack.scrolls", data_key=key)[content], self._after(ui, about_action)
        ]

    def _idle_click(self, ui: Ui, display: Display) -> h.Node:
        board, position = self.lab.board, self.workbench.position
        name = display.scene.clickable().get(board.clicked or "") if display.scene else None
        if not (name and board.unchanged_by_click(position, display)):
            return None
        why_not = "lab.nothing-there" if board.idle_click else "lesson.picked"
        words = say(why_not if board.view(position).plays else "lesson.nothing-to-show")
        return ui.note("", ui.rich(say("lesson.clicked", name=name, words=words)), role="status")

    def _after(self, ui: Ui, attempt: Attempt | None) -> h.Node:
        """What can be done about an action: mend a refusal, or enter other dice."""
        if attempt and attempt.refused:
            # The search can take a second on a crowded board, and the refusal need not wait for it.
            if ui.hurried and not self.lab.keeps("remedies", attempt):
                return h.p(".quiet", data_unfinished=True)[ui(say("lab.remedies.looking"))]
            found = self.lab.kept("remedies", attempt, partial(what_would_work, attempt))
            buttons = [
                ui.button(
                    f"remedy:{index}", remedy.words, partial(self.lab.step, partial(self._mend, remedy)), "small wide"
                )
                for index, remedy in enumerate(found)
            ]
            if not found:
                return h.p(".quiet")[ui(say("lab.remedies.none"))]
            return h.div(".stack.lab-remedies")[h.h3[ui(say("lab.remedies"))], buttons]
        if attempt and attempt.chance:
            return ui.button("lab:rethrow", say("lab.rethrow"), partial(self.lab.step, self._rethrow), "link")
        return None

    def _mend(self, remedy: Remedy) -> None:
        if remedy.position is not self.workbench.position:
            self.workbench.edit(remedy.position, remedy.words)
        for action in remedy.actions:
            self.workbench.play(action, ask=self.lab.dice != "roll")

    def _rethrow(self) -> None:
        if attempt := self.workbench.position.last:
            self.workbench.undo()
            self.workbench.play(attempt.action, ask=True)

    def _go(self, index: str) -> None:
        self.lab.step(partial(self.workbench.go, int(index)))

    def _switch(self, building: bool) -> None:
        self.lab.building, self.lab.thing = building, None
        self.lab.step(partial(self.workbench.go, self.workbench.at))

    def _keep(self, display: Display) -> None:
        self.host.open_dialog(Keeping(self.host, self.lab, display, lambda: self.explanation(display)[0]).render)

    def _read(self, name: str, reading: str) -> None:
        words = self.game.rules.ruling(name).reading(reading).text
        self._replay(lambda position: position.with_readings({name: reading}), say("lab.reread", reading=words))

    def _adopt(self) -> None:
        if house := chosen_house(self.game):
            self._replay(partial(adopted, house), house_words(house))

    def _follow_house(self) -> None:
        """A position that was played under the house rules keeps up when they are changed."""
        old, new, position = self.lab.house, chosen_house(self.game), self.workbench.position
        self.lab.house = new
        if old != new and (old is None or old.governs(position)):

            def swap(position: Position) -> Position:
                bare = old.taken_from(position) if old else position
                return new.under(bare) if new else bare

            try:
                if swap(position) != position:
                    self._replay(swap, house_words(new))
            except TutorError as error:
                self.host.toast(say("house.unfit", house=new.name if new else "", cause=error.text), "bad")

    def _replay(self, change: Callable[[Position], Position], label: Text) -> None:
        """Change the readings or figures, and try the last action again under them."""
        attempt = self.workbench.attempt
        start = change(attempt.before if attempt else self.workbench.position)
        start.violations()
        record = Record(start, (RecordedAction.of(attempt),) if attempt else (), strict=False)
        board = self.lab.board
        looking, picks, view = board.exploring, board.picks, board.view_id
        self.lab.step(partial(self.workbench.open, record, label, opens=False))
        if looking:  # what was looked up stays on the screen, with its new result
            self.lab.show(Look(view=view, picks=picks, settings=board.settings))
