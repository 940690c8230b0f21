"""An answer as one card: a title, a sentence, a picture and a badge."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import htpy as h

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.base.text import joined
from tutor.drawing.beats import pins_of
from tutor.drawing.lights import Lights
from tutor.engine.map_files import traced_form
from tutor.lessons.demonstration import Demonstration, demonstration, has_demonstration
from tutor.rules.glossary import Gap, Term
from tutor.rules.model import Rule, Ruling
from tutor.rules.pictures import illustration
from tutor.rules.search import Hit
from tutor.rules.search.passages import not_rules
from tutor.screens.kit.host import Dialog, Host
from tutor.screens.kit.picture import picture
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.badge import badge
from tutor.screens.parts.demonstration import demonstration_button
from tutor.screens.parts.lab_links import open_ruling
from tutor.screens.parts.noting import Draft, open_note
from tutor.screens.parts.term import TermLinks, term_details, term_picture
from tutor.uses.ask import Answer
from tutor.uses.ask.answers import option_of


@dataclass(frozen=True)
class AnswerCard:
    host: Host
    given: Answer
    read: Callable[[str], object]  # opens a rule in full
    show: Callable[[Dialog], object]  # opens anything else, with a way back

    def __call__(self, ui: Ui) -> h.Node:
        given, lead = self.given, self.given.lead
        if lead is None or isinstance(lead.entry, Gap):
            return h.article(".answer.stack.lacking")[self._lacking(ui, lead)]
        general = given.lacking and not given.warning and say("ask.general", name=given.lacking)
        return h.article(".answer.stack")[
            given.warning and ui.note("task unsure", ui(given.warning)),
            h.h2[term_picture(ui, lead.entry) if isinstance(lead.entry, Term) else None, ui(lead.title)],
            self._option(ui, lead),
            self._sentence(ui, lead),
            [ui.note("house", "★ ", ui.rich(reading)) for reading in given.readings],
            h.p(".quiet")[ui(general)] if general else None,
            self._body(ui, lead),
        ]

    def _lacking(self, ui: Ui, gap: Hit | None) -> h.Node:
        return [
            h.h2[ui(self.given.warning or say("ask.not-covered"))],
            h.p(".quiet")[ui(gap.title)] if gap else None,
            h.p(".sentence")[ui.rich(gap.line if gap else say("ask.rulebook"))],
            self._offer(ui, gap),
        ]

    def _offer(self, ui: Ui, gap: Hit | None) -> h.Node:
        """Not to an audience, and not for what no rulebook holds."""
        if self.host.screen.bare or (gap and gap.entry in not_rules()):
            return None
        return h.div[ui.button("ask:add", say("ask.add"), self._add, "primary" if gap else "")]

    def _add(self) -> None:
        game, name = self.given.game, self.given.lacking
        key = ("terms" if name else "rules", "")
        if name:
            self.host.visit.keep(game, "note", Draft(key=key, title=name))
        open_note(self.host, game, key)

    def _option(self, ui: Ui, lead: Hit) -> h.Node:
        titles = [each.title for each in self.given.game.about.options if each.id == option_of(lead)]
        return [h.p(".quiet")[ui(say("ask.only-with", option=title))] for title in titles]

    def _sentence(self, ui: Ui, lead: Hit) -> h.Node:
        if isinstance(lead.entry, Rule):
            linked = TermLinks(ui, self.host, self.given.game, [lead.id], f"ask:{lead.id}", self.read)
            return ui.paragraph(linked(lead.line), class_="sentence")
        return ui.paragraph(ui.rich(lead.line), class_="sentence")

    def _body(self, ui: Ui, lead: Hit) -> h.Node:
        match lead.entry:
            case Rule() as rule:
                return self._rule(ui, rule)
            case Ruling() as ruling:
                return self._ruling(ui, ruling)
            case Term() as term:
                return self._term(ui, term)
        return self._tool(ui)

    def _ruling(self, ui: Ui, ruling: Ruling) -> h.Node:
        game = self.given.game
        default = h.span(".quiet")[f" ({ui(say('ask.default'))})"]
        readings = [
            h.li[ui.rich(each.text), default if each.id == ruling.default else None] for each in ruling.readings
        ]
        compare = ui.button(
            f"ruling:{ruling.id}", say("lab.compare"), partial(open_ruling, self.host, ruling.id), "small"
        )
        chip = badge(ui, self.host, game, rulings=[ruling.id], name="ask:badge", show=self.show)
        return [
            None if game.rules.note(ruling) else h.ul(".readings")[readings],
            self._tool(ui),
            h.div(".row")[chip, self._page(ui, ruling), compare if game.has_engine and ruling.position else None],
        ]

    def _term(self, ui: Ui, term: Term) -> h.Node:
        game, kind = self.given.game, {"assumed": "unconfirmed", "outside": "outside"}.get(term.standing)

        def details(ui: Ui) -> h.Node:
            return h.h2[ui(term.title)], term_details(ui, self.host, game, term, self.read)

        press = ui.on("ask:badge", partial(self.show, details))
        chip = h.button(".chip.badge", press, type="button", aria_haspopup="dialog")
        rules = [
            ui.button(f"ask:rule:{rule}", game.rules[rule].title, partial(self.read, rule), "small")
            for rule in term.rules
        ]
        return h.div(".row")[kind and chip[ui.icon("contrast"), ui(say(f"badge.{kind}"))], self._page(ui, term), rules]

    def _page(self, ui: Ui, entry: Rule | Ruling | Term) -> h.Node:
        rules = self.given.game.rules
        source = list(filter(None, [rules.note(entry) and say("notes.house"), rules.page_of(entry)]))
        return h.span(".quiet")[ui(joined(source))] if source else None

    def _rule(self, ui: Ui, rule: Rule) -> h.Node:
        game = self.given.game
        exceptions = [
            h.p[
                ui(say("ask.exception")),
                " ",
                ui.button(f"ask:exception:{rule.id}:{other.id}", other.title, partial(self.read, other.id), "link"),
            ]
            for other in game.rules.exceptions(rule.id)
        ]
        asked = {hit.id for hit in self.given.hits}
        rulings = [each.id for each in game.rules.rulings_on(rule.id) if each.id in asked]
        # Finding it may mean playing a lesson, and the sentence must not wait for that.
        waiting = ui.hurried and self._is_demonstrated(rule)
        shown = None if waiting else self._demonstration(rule)
        steps, position = (shown.steps([rule.id]), shown.after.position) if shown else ([], None)
        return [
            exceptions,
            h.div(".shown", data_unfinished=True) if waiting else self._picture(ui, rule, shown),
            self._tool(ui),
            h.div(".row")[
                badge(ui, self.host, game, [rule.id], rulings, steps, position, "ask:badge", self.show),
                self._page(ui, rule),
                ui.button(f"ask:rule:{rule.id}", say("ask.in-full"), partial(self.read, rule.id), "small"),
                demonstration_button(ui, self.host, game, rule),
            ],
        ]

    def _is_demonstrated(self, rule: Rule) -> bool:
        """Not where the owner has changed it, as the engine would show ours. Under a guess, the links matter more."""
        game = self.given.game
        return not (rule.picture or self.given.warning or rule.id in game.rules.reworded) and has_demonstration(
            game, rule.id
        )

    def _demonstration(self, rule: Rule) -> Demonstration | None:
        with suppress(TutorError):
            return demonstration(self.given.game, rule.id) if self._is_demonstrated(rule) else None
        return None

    def _picture(self, ui: Ui, rule: Rule, shown: Demonstration | None) -> h.Node:
        if not shown:
            return illustration(self.given.game.folder, rule.picture, ui.lang) if rule.picture else None
        display, lit = shown.after.display, shown.lit([rule.id])
        if display.scene:
            display = replace(display, scene=replace(display.scene, legend=()), chart=None)
        lights = Lights(lit, lit * shown.refused, pins=pins_of(shown.steps([rule.id])))
        return h.div(".shown")[picture(ui, display, lights=lights, name="answer")]

    def _tool(self, ui: Ui) -> h.Node:
        if not (tool := self.given.tool):
            return None
        on_a_map = tool.id == traced_form(self.given.game)
        label = say("photo.check") if on_a_map else say("ask.open-tool", tool=tool.title)
        press = partial(self.host.go, "pad", tool.id, tab="table", game=self.given.game.id)
        return ui.button(f"ask:tool:{tool.id}", label, press, "primary")
