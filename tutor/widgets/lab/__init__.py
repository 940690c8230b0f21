"""The rulings lab: quick checks, a board to build and play on, readings side by side, and house rules."""

from tutor.widgets.lab.front import LabFront, lab_works
from tutor.widgets.lab.pages import open_form, open_front, open_lab, open_ruling

__all__ = ["LabFront", "lab_works", "open_form", "open_front", "open_lab", "open_ruling"]
