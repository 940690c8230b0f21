"""Run notebooks and store their text outputs, with no figure or widget state.

python -m tools.refresh_notebooks [NOTEBOOK...]
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def refresh(file: Path) -> None:
    notebook = nbformat.read(file, as_version=4)
    options = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
    NotebookClient(notebook, kernel_name="python3", **options).execute()
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            for output in cell.outputs:
                if "data" in output:
                    output.data = {kind: text for kind, text in output.data.items() if kind == "text/plain"}
                    output.metadata = {}
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    nbformat.write(notebook, file)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TUTOR_HOME=home, LANGUAGE="en")
        for name in sys.argv[1:] or sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb")):
            refresh(Path(name))
