"""The app's tabs, in order."""

from tutor.widgets.home import Home
from tutor.widgets.lab import LabFront, lab_works
from tutor.widgets.screen import Tab

TABS = (
    Tab("learn", Home),
    Tab("lab", LabFront, lab_works),
)
