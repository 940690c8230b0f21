"""Links in the installed app."""

import re

import pytest

import tutor

SITE = "https://club.example/tutor/"


def link_on(opened):
    found = re.search(r'data-copy="(http[^"]*)"', opened.page.html)
    return found and found[1]


def test_there_is_no_link_until_the_app_is_told_of_a_site(app):
    opened = app("ferry", "en")
    opened.press("share")
    assert link_on(opened) is None
    opened.press("link:site", " club.example/tutor/#/batman/learn ")
    assert link_on(opened) == f"{SITE}#/ferry" and 'class="qr"' in opened.page.html


@pytest.mark.parametrize(
    "typed", ["javascript://x", "http://127.0.0.1:8866/?token=abc", "https://me:pw@a.example", "a b"]
)
def test_what_is_no_sites_address_is_refused(app, typed):
    opened = app("ferry", "en")
    opened.press("share")
    opened.press("link:site", typed)
    assert "not a site" in opened.page.html and link_on(opened) is None


@pytest.mark.parametrize(
    ("place", "arrival"),
    [
        ("/ferry/learn/lesson/rowing/3", "/ferry/learn/lesson/rowing/"),
        ("/ferry/map/rule/row.cost", "/ferry/map/rule/row.cost"),
        ("/ferry/lab/ruling/spare-oars", "/ferry/lab/ruling/spare-oars"),
    ],
)
def test_a_link_that_is_pasted_in_a_message_leads_back(app, monkeypatch, place, arrival):
    monkeypatch.setenv("TUTOR_SITE", SITE)
    opened, other = app("ferry", "en"), app("twom", "en")
    opened.receive({"type": "go", "address": place})
    opened.press("share")
    other.press("ask", f"Look (at {link_on(opened)}).")
    assert other.page.address.startswith(arrival)


def test_a_positions_link_holds_the_position(app, ferry, monkeypatch):
    monkeypatch.setenv("TUTOR_SITE", SITE)
    position, opened, other = ferry.position("jetty").play("row to=2"), app("ferry"), app("twom")
    opened.press("ask", position.code)
    assert re.search(r'<button[^>]*data-do="share"[^>]* disabled', opened.page.bar)  # the board has its own
    opened.press("lab:keep")
    assert tutor.from_code(link_on(opened)).state == position.state
    other.receive({"type": "go", "address": link_on(opened).partition("#")[2]})
    assert other.screen.workbench.position.state == position.state
