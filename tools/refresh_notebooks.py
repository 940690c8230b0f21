"""Run notebooks and store their text outputs, with no figure or widget state.

python -m tools.refresh_notebooks [NOTEBOOK...]
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

import nbformat
from nbclient import NotebookClient

from tutor.widgets.saving import UNOPENED, lighten

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
NOTEBOOKS = sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb"))


def run_and_saved(file: Path) -> nbformat.NotebookNode:
    """As `tutor notebooks` would save it after Run All."""
    notebook = nbformat.read(file, as_version=4)
    client = NotebookClient(notebook, timeout=600, kernel_name="python3", record_timing=False, coalesce_streams=True)
    # nbclient echoes what `interact` shows back to the kernel, and with ipykernel 7 the next cell can then hang.
    with mock.patch("nbclient.output_widget.OutputWidget.send"):
        client.execute()
    # `interact` shows an error in its own output, and lets the cell succeed.
    for widget in notebook.metadata.get("widgets", {}).values():
        for model in widget["state"].values():
            if errors := [each for each in model["state"].get("outputs", ()) if each["output_type"] == "error"]:
                raise RuntimeError(f"{file.name}: {errors[0]['ename']}: {errors[0]['evalue']}")
    lighten(notebook)
    return notebook


def refresh(file: Path) -> None:
    notebook = run_and_saved(file)
    print(f"{file.name}: {len(json.dumps(notebook, indent=1, ensure_ascii=False).encode()) // 1000} kB with pictures")
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            for output in cell.outputs:
                if "data" in output:
                    output.data = {kind: text for kind, text in output.data.items() if kind == "text/plain"}
                    output.metadata = {}
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
            cell.metadata.pop("trusted", None)
            if any(output.get("data") == {"text/plain": UNOPENED} for output in cell.outputs):
                cell.metadata.setdefault("tags", ["nbval-ignore-output"])
    nbformat.write(notebook, file)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TUTOR_HOME=home, LANGUAGE="en")
        for name in sys.argv[1:] or NOTEBOOKS:
            refresh(Path(name))
