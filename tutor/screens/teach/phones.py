"""Invite phones: the QR code, who has come, and what to try if nobody can."""

from __future__ import annotations

from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.drawing.qr import qr_svg
from tutor.screens.kit.addresses import address_of
from tutor.screens.kit.host import Host
from tutor.screens.kit.phones import Phones
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.share import link_card
from tutor.uses.night import night_of
from tutor.uses.teach.cards import occasion_of, roles_of
from tutor.uses.teach.guests import REMOTE, Guest, Invitation


def invitation_of(host: Host) -> Invitation | None:
    """While phones are invited to this game."""
    invitation = host.phones and host.phones.invitation
    return invitation if invitation and invitation.game == host.game.id else None


def guests_of(host: Host) -> list[Guest]:
    invitation = invitation_of(host)
    return invitation.present(night_of(host.game)) if invitation else []


def phones_button(ui: Ui, host: Host, look: str = "") -> h.Element:
    """What a phone changes is marked `data_phones`: a page with none of that is not drawn again for it."""
    invited = bool(invitation_of(host))
    label = say("phones.count", count=len(guests_of(host))) if invited else say("phones.invite")
    press = ui.on("phones:invite", partial(_invite, host))
    return h.button(press, class_=["button", look, {"good": invited}], type="button", data_phones=invited)[
        ui.icon("smartphone"), ui(label)
    ]


def _invite(host: Host) -> None:
    if not host.phones:
        host.open_dialog(partial(_cards_link, host))
        return
    if not invitation_of(host):
        host.phones.invite(host.game)
    host.open_dialog(partial(_invitation, host, host.phones))


def _cards_link(host: Host, ui: Ui) -> h.Node:
    game = host.game
    address = address_of(game.id, "teach", "cards", roles_of(game.about)[0].id, occasion_of(game, night_of(game)).code)
    return h.h2[ui(say("phones.invite"))], h.p[ui(say("phones.cards-only"))], link_card(ui, host, address)


def _invitation(host: Host, phones: Phones, ui: Ui) -> h.Node:
    if not (invitation := invitation_of(host)):
        return h.p[ui(say("phones.stopped"))], h.div[phones_button(ui, host, "primary")]

    def stop() -> None:
        phones.stop()
        host.open_dialog(None)
        host.toast(say("phones.stopped"))

    remote = partial(host.open_dialog, partial(_remote, host, phones))
    return h.div(".stack.invitation", data_phones=True)[
        h.h2[ui(say("phones.scan"))],
        h.div(".row.link-card")[
            _code(ui, phones.link(invitation.key)),
            h.div(".stack")[h.ul(".guests")[_places(ui, host, phones, invitation)]],
        ],
        _advice(ui, host, phones, invitation),
        h.div(".row")[
            ui.button("phones:remote", say("phones.remote"), remote),
            ui.button("phones:stop", say("phones.stop"), stop, "push"),
        ],
    ]


def _code(ui: Ui, link: str) -> h.Element:
    return h.div(".stack.code")[
        h.div(".qr", role="img", aria_label=ui(say("link.qr")))[qr_svg(link)], h.p(".quiet.address")[link]
    ]


def _places(ui: Ui, host: Host, phones: Phones, invitation: Invitation) -> h.Node:
    night = night_of(host.game)

    def place(name: Text, guest: Guest | None) -> h.Element:
        if not guest:
            return h.li[h.span(".grow")[name(ui.lang)], h.span(".quiet")[ui(say("phones.no-phone"))]]
        here, spoken = phones.is_connected(guest), ui(say("group.remove", name=name))
        remove = partial(phones.remove, guest)
        return h.li(class_={"here": here}, data_key=guest.id)[
            h.b(".grow")[name(ui.lang)],
            h.span(".quiet")[ui(say("phones.here" if here else "phones.asleep"))],
            ui.button(f"phones:remove:{guest.id}", "✕", remove, "small", aria_label=spoken, title=spoken),
        ]

    return [
        [place(name, invitation.at(seat)) for seat, name in enumerate(night.names)],
        [place(guest.called(night), guest) for guest in invitation.guests if guest.seat is None],
    ]


def _advice(ui: Ui, host: Host, phones: Phones, invitation: Invitation) -> h.Node:
    addresses = phones.addresses()
    others = [
        ui.button(f"phones:at:{each}", say("phones.try", address=each), partial(phones.invite, host.game, each))
        for each in addresses
        if each != invitation.address
    ]
    if invitation.address not in addresses:
        return ui.note("bad stack", ui(say("phones.moved")), h.div(".row")[others], role="alert")
    steps = [say("phones.same-wifi"), say("phones.firewall", port=str(invitation.port)), say("phones.hotspot")]
    return h.details(".note", data_key="phones-advice")[
        h.summary[ui(say("phones.trouble"))],
        h.ol[
            [h.li[ui(step)] for step in steps],
            h.li[ui(say("phones.other-networks")), h.div(".row")[others]] if others else None,
        ],
    ]


def _remote(host: Host, phones: Phones, ui: Ui) -> h.Node:
    if not (invitation := invitation_of(host)):
        return _invitation(host, phones, ui)
    if invitation.remote_token:
        drop = ui.button("phones:drop-remote", say("phones.drop-remote"), phones.drop_remote, "push")
        shown: h.Node = ui.note("good row", ui(say("phones.remote-on")), drop, role="status")
    else:
        shown = (
            h.p[ui(say("phones.remote-about"))],
            h.div(".row.link-card")[_code(ui, phones.link(REMOTE + invitation.remote_key))],
        )
    back = ui.button("phones:back", say("phones.back"), partial(_invite, host), "link")
    return h.div(".stack.invitation", data_phones=True)[h.h2[ui(say("phones.remote"))], shown, h.div[back]]
