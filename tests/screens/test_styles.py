from pathlib import Path

import tutor.screens


def test_no_selector_reads_the_class_attribute():
    """One such makes Chromium restyle every shape of the board whenever any class changes, as at each click."""
    sheets = list(Path(tutor.screens.__file__).parent.glob("styles/*.css"))
    assert sheets and not [sheet.name for sheet in sheets if "[class" in sheet.read_text("utf-8")]
