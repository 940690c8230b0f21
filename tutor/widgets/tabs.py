"""The app's tabs, in order."""

from tutor.widgets.home import Home
from tutor.widgets.lab import LabFront, lab_works
from tutor.widgets.learn.map import RuleMap
from tutor.widgets.learn.review import ReviewFront
from tutor.widgets.screen import Tab
from tutor.widgets.teach import Planner

TABS = (
    Tab("learn", Home),
    Tab("map", RuleMap),
    Tab("lab", LabFront, lab_works),
    Tab("review", ReviewFront),
    Tab("teach", Planner),
)
