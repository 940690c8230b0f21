"""Tonight's cards: to read, to print, and to pass on as a link."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.screens.kit.host import Host, Path
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.house_notes import house_warnings
from tutor.screens.parts.share import open_share
from tutor.screens.teach.pages import Page
from tutor.uses.links import site_address
from tutor.uses.night import night_of
from tutor.uses.teach.cards import Occasion, card_html, card_of, card_styles, occasion_of, roles_of
from tutor.uses.teach.handout import make_handout


class Cards(Page):
    """With a `code`, they are the cards of the night that it carries, and nothing of the reader's own counts."""

    name = "cards"

    def __init__(self, host: Host, role: str = "", code: str = "") -> None:
        super().__init__(host)
        self.roles = {each.id: each.title for each in roles_of(self.game.about)}
        self.role = role if role in self.roles else next(iter(self.roles))
        self.code = code
        self.carried = Occasion.read(self.game, code) if code else None

    @property
    def path(self) -> Path:
        return ("cards", self.role, self.code) if self.code else ("cards", self.role)

    @property
    def occasion(self) -> Occasion:
        return self.carried or occasion_of(self.game, night_of(self.game))

    def link(self) -> Path:
        return "teach", "cards", self.role, self.occasion.code

    def render(self, ui: Ui) -> h.Node:
        roles = [
            ui.button(f"role:{role}", title, partial(self._show, role), "on" * (role == self.role))
            for role, title in self.roles.items()
        ]
        teachers = [
            ui.button("cards:print", say("cards.print"), self._print_cards, "primary push"),
            ui.button("cards:crib", say("cards.crib"), self._print_crib),
        ]
        if site_address():
            teachers.append(
                ui.button("cards:share", say("cards.to-phones"), lambda: open_share(self.host, *self.link()))
            )
        cards = h.div(".role-cards")[
            h.style[card_styles()],
            h.div(".row")[
                roles if len(roles) > 1 else None,
                None if self.carried else teachers,
            ],
            None if self.carried else house_warnings(ui, self.game),
            card_html(card_of(self.game, self.occasion, self.role), ui.lang),
        ]
        return cards if self.carried else h.div(".stack")[self._ways(ui), cards]

    def _show(self, role: str) -> None:
        self.role = role

    def _print_cards(self) -> None:
        """One for each seat."""
        self._download("cards", sorted(each.role or self.role for each in night_of(self.game).players))

    def _print_crib(self) -> None:
        self._download("crib", [])

    def _download(self, what: str, roles: list[str]) -> None:
        plan, lang = self.plan, self.host.lang
        file = f"{self.game.id}-{what}-{lang}.html"
        self.host.download(file, make_handout(plan, night_of(self.game), lang, roles, with_crib=not roles), "text/html")
