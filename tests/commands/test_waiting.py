import json
import os
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")


def on_a_terminal(*words):
    """What the command prints, and what it writes to a terminal that has only its stderr."""
    screen, terminal = pty.openpty()
    done = subprocess.run([sys.executable, "-m", "tutor", *words], stdout=subprocess.PIPE, stderr=terminal, check=True)
    shown = os.read(screen, 100_000).decode()
    os.close(terminal)
    os.close(screen)
    return done.stdout, shown


def test_a_terminal_sees_progress_that_is_wiped_and_the_json_stays_clean():
    printed, shown = on_a_terminal("simulate", "glenmore", "--players", "2", "--games", "2", "--json")
    assert [game["finished"] for game in json.loads(printed)] == [True, True]
    assert "Playing game 1 of 2" in shown and "\n" not in shown
    *_, last, wiping, rest = shown.split("\r")
    assert "Playing game 2 of 2" in last
    assert (wiping, rest) == (" " * len(last), "")


def test_a_pipe_sees_no_progress(run):
    assert run("simulate", "ferry", "--games", 2).stderr == ""
