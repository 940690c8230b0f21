"""The app's tabs, in order."""

from tutor.widgets.home import Home
from tutor.widgets.screen import Tab

TABS = (Tab("learn", Home),)
