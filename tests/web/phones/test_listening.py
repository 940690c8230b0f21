"""When the server listens, what it serves, and its limits."""

import http.client
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import websocket

from tutor.uses.teach.guests import MOST_GUESTS
from tutor.web.phones import host, server
from tutor.web.phones.addresses import ranked
from tutor.web.phones.wire import Closing


def listening():
    return {each.laddr for each in psutil.Process().net_connections() if each.status == psutil.CONN_LISTEN}


def fetch(link, path, method="GET"):
    connection = http.client.HTTPConnection(urlsplit(link).netloc, timeout=60)
    try:
        connection.request(method, path)
        return (response := connection.getresponse()).status, response.read().decode()
    finally:
        connection.close()


def test_it_listens_from_the_invitation_to_the_end_of_the_night(laptop, guest):
    before, teacher = listening(), laptop()
    teacher.press("start")
    assert listening() == before
    teacher.press("stop", "phones:invite")
    ann = guest(teacher.link).press("sit:0")
    assert listening() - before == {("127.0.0.1", urlsplit(ann.link).port)}
    teacher.press("phones:stop")
    assert ann.hung_up() == Closing.ENDED
    assert listening() == before
    tomorrow = teacher.invite().partition("#")[0]
    assert guest(f"{tomorrow}#{urlsplit(ann.link).fragment}", ann.token).closed == Closing.SHUT_OUT


def test_a_phone_that_is_behind_still_hears_that_the_night_has_ended(laptop, guest):
    teacher = laptop()
    ann = guest(teacher.invite(), skip_utf8_validation=True)
    (line,) = teacher.phones._server.lines
    teacher.do(line.send, {"panes": {"quiz": "x" * 20_000_000}, "chosen": None})  # more than the system buffers
    teacher.do(teacher.phones.stop)
    assert ann.hung_up() == Closing.ENDED


def test_a_night_that_nobody_ends_ends_by_itself(laptop, guest):
    before, teacher = listening(), laptop()
    ann = guest(teacher.invite())
    teacher.phones.invitation.until = 0
    assert ann.hung_up() == Closing.ENDED
    teacher.shows("Invite phones")
    assert listening() == before


def test_guests_come_back_to_their_seats_and_scores_after_the_teacher_reloads(laptop, guest):
    first = laptop()
    ann = guest(first.invite()).press("sit:0")
    first.press("start")
    ann.answer(first.quiz.question.answer)
    first.press("reveal", "next")
    ann.answer(1)
    second = laptop(first.app.page.address, first.app.page.visit)
    assert (ann.hung_up(), first.phones.invitation) == (Closing.AGAIN, None)
    again = guest(ann.link, ann.token)
    assert "Question 2 of 5 1 point" in again.text("quiz")
    assert again.chosen == again.option(1)
    again.answer(0)
    assert second.quiz.answers == {0: 0}


def test_another_tab_or_a_restart_listens_only_when_asked(laptop, guest, monkeypatch):
    first = laptop()
    ann = guest(first.invite()).press("sit:0")
    address, visit = first.app.page.address, first.app.page.visit
    assert not laptop(address).phones.invitation
    assert not laptop("/ferry/teach", visit).phones.invitation
    assert not ann.catch_up().closed
    first.close()
    monkeypatch.setenv("TUTOR_RUN", "restarted")
    restarted = laptop(address, visit)
    assert not restarted.phones.invitation
    assert restarted.invite() == ann.link
    assert "Player 1" in guest(ann.link, ann.token).text("top")


def test_a_busy_port_is_passed_over(laptop, guest, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(host, "PORT", busy.getsockname()[1])
        assert "Who are you?" in guest(laptop().invite()).text("seat")


def test_a_spoilt_invitation_is_replaced(laptop, guest, home):
    (home / ".phones").mkdir(parents=True)
    (home / ".phones" / "invitation.json").write_text('{"game": [')
    assert "Who are you?" in guest(laptop().invite()).text("seat")


def test_the_screen_says_what_to_try(laptop, guest):
    addresses = []
    teacher = laptop(addresses=lambda: addresses)
    teacher.press("phones:invite")
    assert "on no network" in teacher.text
    addresses += ["127.0.0.1", "127.0.0.2"]
    teacher.press("phones:invite")
    assert all(advice in teacher.text for advice in ("same Wi-Fi", "firewall", "hotspot"))
    del addresses[0]
    teacher.do(teacher.app.repaint)
    assert "has left the network" in teacher.text
    teacher.press("phones:at:127.0.0.2")
    assert {place.ip for place in listening() if place.port == urlsplit(teacher.link).port} == {"127.0.0.2"}


def test_the_wifi_comes_before_virtual_and_public_addresses():
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.5",
        "wlp3s0": "192.168.0.7",
    }
    assert ranked(list(found.items())) == ["192.168.0.7", "10.0.0.5", "172.17.0.1", "172.20.0.1"]


def test_a_hub_has_no_server(laptop, monkeypatch):
    teacher = laptop()
    assert teacher.do(host.phones_for, teacher.app)
    monkeypatch.setenv("JUPYTERHUB_API_URL", "set by the hub")
    assert teacher.do(host.phones_for, teacher.app) is None


def test_only_a_page_with_nothing_of_the_night_is_served(laptop):
    teacher = laptop()
    teacher.press("team:0 = Annabel")
    link = teacher.invite()
    served = [fetch(link, path) for path in ("/", "/phone.js", "/phone.css", "/screens/front/patching.js")]
    assert {status for status, _ in served} == {200}
    assert sum(len(body) for _, body in served) < 40_000
    assert not any(secret in body for _, body in served for secret in ("Annabel", urlsplit(link).fragment))
    others = ("/api/kernels", "/lab", "/voila/files/x", "/../.phones/invitation.json", "/screens/front/app.js")
    assert {fetch(link, path)[0] for path in others} == {404}
    assert fetch(link, "/", "POST")[0] == 405


@pytest.mark.parametrize("key", ["", "wrong", "열쇠", "remote.", "remote.{key}"])
def test_a_wrong_key_gets_nothing(laptop, guest, key):
    place, _, right = laptop().invite().partition("#")
    stranger = guest(f"{place}#{key.format(key=right)}", "no-token")
    assert (stranger.closed, stranger.heard) == (Closing.SHUT_OUT, "")


@pytest.mark.parametrize("message", ["", "[]", '{"key": 1}', '{"do": "sit:0"}', "[" * 2000, '{"key": "\\ud800"}'])
def test_nonsense_is_hung_up_on(laptop, guest, message):
    stranger = guest(laptop().invite(), hello=False)
    stranger.socket.send(message)
    assert (stranger.hung_up(), stranger.heard) == (Closing.SHUT_OUT, "")


def test_another_sites_page_cannot_connect(laptop, guest):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        guest(laptop().invite(), origin="http://elsewhere.invalid")


def test_a_line_that_gives_no_key_is_closed(laptop, guest, monkeypatch):
    link = laptop().invite()
    monkeypatch.setattr(server, "PATIENCE", 0)
    assert guest(link, hello=False).hung_up() == Closing.AGAIN


def test_messages_have_a_size_and_a_rate(laptop, guest, monkeypatch):
    monkeypatch.setattr(server, "time", SimpleNamespace(monotonic=lambda: 0))
    link = laptop().invite()
    assert guest(link).press("join", "x" * server.LONGEST_MESSAGE).closed == 1009
    hasty = guest(link).press("sit:0")
    for _ in range(server.MOST_MESSAGES - 2):
        assert not hasty.catch_up().closed
    assert hasty.catch_up().closed == guest(link, hasty.token).closed == Closing.TOO_FAST


def test_guests_names_and_connections_have_limits(laptop, guest):
    link = laptop().invite()
    first = guest(link)
    for name, refusal in {" ": "1 to 24", "x" * 25: "1 to 24", "PLAYER 1": "has that name"}.items():
        assert refusal in first.press("join", name).text("seat")
    assert all(guest(link).press("join", f"Guest {number}").token for number in range(MOST_GUESTS))
    assert "room for only 30" in first.press("sit:0").text("seat")
    for _ in range(server.MOST_FROM_ONE_ADDRESS - MOST_GUESTS - 1):
        guest(link)
    with pytest.raises((ConnectionError, websocket.WebSocketConnectionClosedException)):
        guest(link)
