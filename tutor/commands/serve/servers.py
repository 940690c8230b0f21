"""Running Voilà or JupyterLab for one user: on loopback, behind a token, and gone after Ctrl+C."""

from __future__ import annotations

import contextlib
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
import webbrowser
from collections.abc import Callable
from pathlib import Path

import typer

from tutor.base.phrases import say
from tutor.base.text import Lang
from tutor.commands.serve.notebook_copies import own_notebooks
from tutor.commands.serve.setups import HOST, JUPYTER, Config, app_setup, configure, free_port, lab_setup
from tutor.commands.waiting import working

PORT = 8866
_FIRST_NOTEBOOK = {"en": "00_start_here.ipynb", "ko": "00_start_here_ko.ipynb"}


def serve_app(port: int | None, browser: bool, lang: Lang, chosen: bool) -> None:
    """`chosen`: the language was asked for, so the app does not take the last one used."""

    def arguments(folder: Path, port: int, token: str) -> tuple[list[str], Config]:
        words, config = app_setup(folder, port, token, lang if chosen else None)
        config["VoilaConfiguration"] |= {"preheat_kernel": True, "default_pool_size": 1}
        # The next visit's kernel would take a core from this visit's page.
        return words, config | {"VoilaKernelManager": {"fill_delay": 3}}

    _serve(arguments, "", port, browser, lang)


def serve_notebooks(port: int | None, browser: bool, lang: Lang) -> None:
    own = own_notebooks(lang)
    print(say("cli.notebooks-at", folder=str(own))(lang))

    def arguments(folder: Path, port: int, token: str) -> tuple[list[str], Config]:
        config = lab_setup(folder, own)
        config["ServerApp"] |= {"ip": HOST, "port": port, "port_retries": 0, "allow_root": True}
        return ["jupyterlab"], config | {"IdentityProvider": {"token": token}}

    _serve(arguments, f"lab/tree/{_FIRST_NOTEBOOK[lang]}", port, browser, lang)


def _serve(
    arguments: Callable[[Path, int, str], tuple[list[str], Config]],
    page: str,
    wanted: int | None,
    browser: bool,
    lang: Lang,
) -> None:
    print(say("cli.starting")(lang), flush=True)
    port, token = free_port(PORT if wanted is None else wanted), secrets.token_hex(24)
    if wanted and port != wanted:
        print(say("cli.port-busy", wanted=wanted, port=port)(lang))
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        server = _launch(folder, *arguments(folder, port, token))
        try:
            with working(lang):
                while server.poll() is None and not _answers(port):
                    time.sleep(0.02)
            if server.poll() is None:
                address = f"http://{HOST}:{port}/{page}?token={token}"
                print(say("cli.serving", address=address)(lang), flush=True)
                if browser:
                    webbrowser.open(address)
            if server.wait():
                log = (folder / "log").read_text(encoding="utf-8", errors="replace")
                print(say("cli.server-failed", log=log[-2000:])(lang), file=sys.stderr)
                raise typer.Exit(1)
        except KeyboardInterrupt:
            pass
        finally:
            _stop(server)


def _launch(folder: Path, words: list[str], config: Config) -> subprocess.Popen[bytes]:
    environment = os.environ | configure(folder, config)
    with (folder / "log").open("wb") as log:
        return subprocess.Popen(
            [*JUPYTER, *words],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )


def _stop(server: subprocess.Popen[bytes]) -> None:
    """Asked to end, the server shuts its kernels down first. A second Ctrl+C must not cut that short."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    server.terminate()
    try:
        server.wait(15)
    except subprocess.TimeoutExpired:
        server.kill()
        server.wait()


def _answers(port: int) -> bool:
    with contextlib.suppress(OSError), socket.create_connection((HOST, port), timeout=1):
        return True
    return False
