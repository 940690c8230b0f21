"""How Voilà and JupyterLab are set up, on a laptop or on a hub. Each gets a private folder of its own."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import shutil
import socket
import sys
from pathlib import Path
from typing import Any

from tutor.base.paths import home
from tutor.base.text import Lang

HOST = "127.0.0.1"
# How long a kernel outlives its tab. A notebook's may hold work, so it gets longer.
APP_CULL_SECONDS, NOTEBOOK_CULL_SECONDS = 45, 900
_KERNELS = "tutor.commands.serve.kernels.PatientKernels"
_CONNECTION = {"kernel_websocket_connection_class": "tutor.commands.serve.kernels.PromptConnection"}
_APP_CELL = "from tutor.commands.serve.app_cell import whole_page\nwhole_page({lang!r})"
JUPYTER = (sys.executable, "-m", "tutor.commands.serve.jupyter")
Config = dict[str, dict[str, Any]]


def app_setup(folder: Path, port: int, token: str, lang: Lang | None) -> tuple[list[str], Config]:
    """The words after `JUPYTER`, and their configuration."""
    shutil.copytree(Path(__file__).parent / "voila", folder / "voila" / "templates" / "tutor")
    notebook = folder / "app" / "Tabletop Tutor.ipynb"
    _write(notebook, _notebook(_APP_CELL.format(lang=lang)))
    (folder / "config").mkdir()  # JSON has no bytes
    (folder / "config" / "voila.py").write_text(f"c.Voila.cookie_secret = {_cookie_secret().encode()!r}", "ascii")
    extensions = ["anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8"]
    return ["voila", str(notebook), "--template=tutor"], {
        "Voila": {"ip": HOST, "port": port, "port_retries": 0, "open_browser": False, "token": token} | _CONNECTION,
        "VoilaConfiguration": {"extension_allowlist": extensions, "multi_kernel_manager_class": _KERNELS},
        "MappingKernelManager": {"cull_idle_timeout": APP_CULL_SECONDS, "cull_interval": 10},
    }


def lab_setup(folder: Path, notebooks: Path) -> Config:
    # The offer of news would cover the tutor's buttons, and JupyterLab 4.6's idle debugger logs errors.
    unwanted = ("@jupyterlab/apputils-extension:announcements", "@jupyterlab/debugger-extension")
    _write(folder / "config" / "labconfig" / "page_config.json", {"disabledExtensions": dict.fromkeys(unwanted, True)})
    return {
        "ServerApp": {"root_dir": str(notebooks), "kernel_manager_class": _KERNELS} | _CONNECTION,
        "ContentsManager": {"pre_save_hook": "tutor.widgets.saving.before_saving"},
        "LabApp": {
            "open_browser": False,
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "MappingKernelManager": {"cull_idle_timeout": NOTEBOOK_CULL_SECONDS, "cull_interval": 60},
    }


def configure(folder: Path, config: Config) -> dict[str, str]:
    """Writes it into the folder. Returns the environment variables that lead a server there."""
    # The token goes in a private file: a command line can be read by everyone on the machine.
    _write(folder / "config" / "voila.json", config)
    _write(folder / "config" / "jupyter_server_config.json", config)
    # Another "python3" kernel of the user's would not have the tutor installed.
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    _write(
        folder / "kernels" / "python3" / "kernel.json", {"argv": argv, "display_name": "Python 3", "language": "python"}
    )
    paths = {"JUPYTER_PATH": str(folder), "JUPYTER_CONFIG_PATH": str(folder / "config")}
    # Both are lists, and a hub may keep its own kernels and settings on them.
    paths = {name: os.pathsep.join(filter(None, (own, os.environ.get(name)))) for name, own in paths.items()}
    # Kernels run in other folders, where a relative home would point somewhere else.
    # By the run's name, a reloaded page knows that it may go on serving phones, and a restarted app that it may not.
    return paths | {"TUTOR_HOME": str(home().resolve()), "TUTOR_RUN": secrets.token_hex(8)}


def free_port(wanted: int) -> int:
    with contextlib.suppress(OSError), socket.create_server((HOST, wanted)) as probe:
        return int(probe.getsockname()[1])
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def _cookie_secret() -> str:
    """The same from run to run, as Jupyter's own is, so that a tab which was let in is let in after a restart."""
    file, fresh = home() / ".cookie-secret", secrets.token_hex(32)
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        if len(kept := file.read_text(encoding="ascii", errors="ignore")) == len(fresh):
            return kept
        file.write_text(fresh, encoding="ascii")
    return fresh


def _notebook(source: str) -> dict[str, Any]:
    cell: dict[str, Any] = {
        "cell_type": "code",
        "id": "app",
        "metadata": {},
        "source": source,
        "outputs": [],
        "execution_count": None,
    }
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": [cell]}


def _write(file: Path, data: dict[str, Any]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(data), encoding="utf-8")
