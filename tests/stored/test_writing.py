"""What has been confirmed outlasts a kill, a full disk and a second process, whatever kind of file it is in."""

import multiprocessing
import os
import signal

import pytest

from tests.stored.kinds import KINDS, Kind
from tutor.base import locking, preferences
from tutor.base.errors import TutorError
from tutor.base.paths import save
from tutor.uses.learn import database
from tutor.uses.visit import Visit

resource = pytest.importorskip("resource")
processes = multiprocessing.get_context("fork")
TOLD = 3


@pytest.fixture(params=KINDS)
def kind(request):
    KINDS[request.param].put("first")
    return KINDS[request.param]


def exit_codes(*works):
    started = [processes.Process(target=work) for work in works]
    for process in started:
        process.start()
    for process in started:
        process.join()
    return [process.exitcode for process in started]


def put_with_no_room(kind, reaction):
    """The system signals a process whose write passes the limit: that kills it, or else the write fails."""

    def work():
        signal.signal(signal.SIGXFSZ, reaction)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
        try:
            kind.put("lost")
        except TutorError:
            os._exit(TOLD)

    return exit_codes(work)[0]


def test_a_kill_in_mid_write_spoils_nothing_and_leaves_no_lock(kind):
    assert put_with_no_room(kind, signal.SIG_DFL) == -signal.SIGXFSZ
    assert kind.held() == ["first"]
    kind.put("second")
    assert sorted(kind.held()) == ["first", "second"]


def test_a_full_disk_is_told_of_and_spoils_nothing(kind, home):
    assert put_with_no_room(kind, signal.SIG_IGN) == TOLD
    assert kind.held() == ["first"] and not list(home.rglob(".saving-*"))


def test_two_processes_keep_each_others_changes(kind, monkeypatch):
    for module in (locking, database):
        monkeypatch.setattr(module, "PATIENCE", 120)
    words, together = [[f"{who}{number}" for number in range(2, 6)] for who in "ab"], processes.Barrier(2)

    def work(own):
        for word in own:
            together.wait(120)
            kind.put(word)

    assert exit_codes(lambda: work(words[0]), lambda: work(words[1])) == [0, 0]
    assert sorted(kind.held()) == [*words[0], *words[1], "first"]


def test_the_draft_of_a_killed_process_is_cleared_away_and_one_in_use_is_not(home):
    for name in (".saving-old", ".saving-new"):
        save(home / name, "half")
    os.utime(home / ".saving-old", (0, 0))
    save(home / "next", "whole")
    assert sorted(file.name for file in home.iterdir()) == [".saving-new", "next"]


@pytest.mark.parametrize("reaction", [signal.SIG_DFL, signal.SIG_IGN], ids=["killed", "full"])
def test_a_visit_stays_as_it_was_last_saved(reaction):
    def go(address):
        visit.file.address = address
        visit.save()

    visit = Visit()
    go("/ferry/lab")
    put_with_no_room(Kind(go, list), reaction)
    assert Visit(visit.id).file.address == "/ferry/lab"


def test_a_vast_file_of_preferences_is_left_alone(home):
    save(home / "preferences.json", "{}".ljust(20_000_001))
    preferences.remember("game", "ferry")
    assert preferences.problem() and (home / "preferences.json").stat().st_size > 20_000_000
