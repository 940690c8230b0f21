"""One user's server on a JupyterHub: JupyterLab on their notebooks, with the app as a card in its launcher.

The hub runs this module as that user, in place of `jupyterhub-singleuser`.
"""

import contextlib
import os
import runpy
import secrets
import tempfile
from pathlib import Path
from typing import Any

from tutor.base.paths import shared
from tutor.base.preferences import language
from tutor.commands.serve.notebook_copies import own_notebooks
from tutor.commands.serve.setups import JUPYTER, Config, app_setup, configure, lab_setup

_NAME = "tutor"
# A kernel signs its messages but does not hide them, so on a port any account of the machine could listen in.
_PRIVATE_KERNELS: Config = {"KernelManager": {"transport": "ipc"}}


def main() -> None:
    notebooks = own_notebooks(language())
    _link_shared(notebooks / "shared")
    with tempfile.TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True) as name:
        lab, app = Path(name, "lab"), Path(name, "app")
        card = {"ServerProxy": {"servers": {_NAME: _card(app)}}}
        os.environ.update(configure(lab, lab_setup(lab, notebooks) | _PRIVATE_KERNELS | card))
        runpy.run_module("jupyterhub.singleuser", run_name="__main__")


def _link_shared(link: Path) -> None:
    """Shows the teacher's folder in the file browser, unless the user has something of that name."""
    if link.is_symlink():
        link.unlink()
    for folder in shared():
        with contextlib.suppress(FileExistsError):
            link.symlink_to(folder)


def _card(folder: Path) -> dict[str, Any]:
    """For jupyter-server-proxy, which starts Voilà at the first click, and lets only this user through to it."""
    token = secrets.token_hex(24)
    words, config = app_setup(folder, 0, token, None)
    words.append("--Voila.port={port}")  # picked at that click: one that is free now may be taken by then
    return {
        "command": [*JUPYTER, *words, f"--Voila.base_url={{base_url}}{_NAME}/"],
        "environment": configure(folder, config | _PRIVATE_KERNELS),
        # Other accounts can reach the port without the hub, so Voilà wants a token as well.
        "request_headers_override": {"Authorization": f"token {token}"},
        "absolute_url": True,
        "timeout": 120,  # a whole class clicks at once
        "launcher_entry": {"title": "Tabletop Tutor", "icon_path": str(Path(__file__).with_name("card.svg"))},
    }


if __name__ == "__main__":
    main()
