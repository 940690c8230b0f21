"""What is left of a notebook once its kernel has gone."""

from xml.etree import ElementTree

import nbformat
import pytest
from nbconvert import HTMLExporter
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook, new_output

import tutor
from tools.refresh_notebooks import NOTEBOOKS
from tutor.widgets.saving import PLOTLY, STILL, UNOPENED, WIDGET, before_saving

ROOFTOP = tutor.load("batman").position("rooftop")
SLIDER = {WIDGET: {"model_id": "1"}, "text/plain": "IntSlider(value=0)"}


def saved(*cells):
    notebook = new_notebook(cells=[new_code_cell(outputs=outputs) for outputs in cells], metadata={"widgets": {}})
    before_saving(model={"type": "notebook", "content": notebook}, path="mine.ipynb", contents_manager=None)
    nbformat.validate(notebook)
    return notebook


def shown(data, **metadata):
    return new_output("display_data", dict(data), metadata=metadata)


def test_a_widget_gives_way_to_its_picture_or_to_a_line():
    picture = shown({"text/html": "<img>"}, **{STILL: True})
    notebook = saved([shown(SLIDER), picture], [shown(SLIDER)])
    assert [cell.outputs for cell in notebook.cells] == [[picture], [shown({"text/plain": UNOPENED})]]
    assert "widgets" not in notebook.metadata


def test_a_picture_is_kept_in_one_form_and_other_outputs_are_left_alone():
    position = shown(ROOFTOP._repr_mimebundle_() | {"image/png": "AAAA"})
    others = [shown({"image/png": "AAAA"}), new_output("stream", text="words")]
    outputs = saved([position, shown({PLOTLY: {}, "image/png": "AAAA"}), *others]).cells[0].outputs
    assert [set(output.data) for output in outputs[:3]] == [{"text/plain", "image/svg+xml"}, {PLOTLY}, {"image/png"}]
    assert outputs[3].text == "words"


@pytest.mark.parametrize(("kind", "trusted"), [("text/plain", True), ("text/html", False), ("image/svg+xml", False)])
def test_of_cells_that_were_not_run_only_plain_text_is_trusted(kind, trusted, tmp_path):
    notary = NotebookNotary(data_dir=str(tmp_path), db_file=":memory:")
    assert notary.check_cells(saved([shown({kind: "<b>"})])) == trusted


@pytest.mark.parametrize("model", [{"type": "file", "content": "words"}, {"type": "directory"}, {"type": "notebook"}])
def test_what_is_not_a_notebook_is_saved_as_it_is(model):
    before_saving(model=(given := dict(model)), path="x")
    assert given == model


def test_an_export_shows_a_position_a_trace_and_a_board():
    position = ROOFTOP._repr_mimebundle_()
    assert PLOTLY in position and "Terrace" in "".join(ElementTree.fromstring(position["image/svg+xml"]).itertext())
    outputs = [shown(position), shown(ROOFTOP.trace._repr_mimebundle_()), shown(tutor.board(ROOFTOP)._still())]
    page, _ = HTMLExporter().from_notebook_node(new_notebook(cells=[new_code_cell(outputs=outputs)]))
    body = page.partition("<body")[2]
    assert body.count("data:image/svg+xml") == 2 and "for the climb</td>" in body and UNOPENED in body


@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_a_shipped_notebook_is_small(file):
    """Its size after Run All is checked as nbval runs it: see the top `conftest.py`."""
    assert file.stat().st_size < 40_000


def test_a_cell_that_opens_the_tutor_or_a_lesson_needs_no_other():
    cells = [cell.source for file in NOTEBOOKS for cell in nbformat.read(file, 4).cells]
    opening = [source for source in cells if "tutor.lesson(" in source or "tutor.app(" in source]
    assert len(opening) == 2 + 4  # the two start notebooks, and a lesson for each game
    for source in opening:
        exec(source, {})
