"""No test or notebook touches the user's own files, and all of them start in English."""

import gc
import json
import os
import re
import tempfile

import pytest

_home = tempfile.TemporaryDirectory(prefix="tutor-tests-")
os.environ.update(TUTOR_HOME=_home.name, LANGUAGE="en")


def pytest_collectstart(collector):
    """Notebooks keep only their text outputs, so nbval compares only those."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml", "application/vnd.plotly.v1+json")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A notebook that nbval has run this far is still small, as `tutor notebooks` would save it."""
    yield
    # What `interact` shows is inside its widget, which is not saved.
    if (outputs := getattr(item, "test_outputs", None)) and not re.search(r"\binteract\(", item.cell.source):
        from tutor.widgets.saving import lighten

        item.cell.outputs = outputs
        lighten({"cells": [item.cell]})
        assert len(json.dumps(item.parent.nb, indent=1, ensure_ascii=False).encode()) < 400_000


def pytest_collection_finish():
    """Thousands of collected tests are no garbage, and looking through them again is slow."""
    gc.freeze()
    gc.set_threshold(50_000)
