"""Bare Voilà with one FigureWidget of 30 clickable regions: what the screens are measured against."""

import contextlib
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import nbformat

SOURCE = """
import itertools, ipywidgets, plotly.graph_objects as go
colours = itertools.cycle(["#aedbc6", "#dfe2e8", "#f9d9d4"])

def board():
    regions = [
        go.Scatter(x=[x, x + 1, x + 1, x, x], y=[y, y, y + 1, y + 1, y], fill="toself", mode="lines",
                   hoveron="fills", hoverinfo="none")
        for x in range(6) for y in range(5)
    ]
    figure = go.FigureWidget(regions, dict(width=830, height=470, showlegend=False, margin=dict(l=0, r=0, t=0, b=0)))

    def recolour(trace, points, state):
        if points.xs:
            colour = next(colours)
            with figure.batch_update():
                for region in figure.data:
                    region.fillcolor = colour

    for region in figure.data:
        region.on_click(recolour)
    return figure

button, box = ipywidgets.Button(description="Another"), ipywidgets.Box([board()])
button.on_click(lambda _: setattr(box, "children", [board()]))
ipywidgets.VBox([button, box])
"""


@contextlib.contextmanager
def bare_voila() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, token = probe.getsockname()[1], secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as folder:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(SOURCE)], metadata=kernel)
        nbformat.write(notebook, Path(folder) / "bare.ipynb")
        flags = ["--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1", f"--Voila.token=t{token}"]
        server = subprocess.Popen(
            [sys.executable, "-m", "voila", "bare.ipynb", *flags], cwd=folder, stderr=subprocess.DEVNULL
        )
        try:
            while server.poll() is None:
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/?token=t{token}"
        finally:
            server.terminate()
            server.wait()
