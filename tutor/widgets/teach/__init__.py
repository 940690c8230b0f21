"""The Teach tab: plan a teach, present it, set up the real box, and quiz the table."""

from tutor.widgets.teach.pages import has_table, open_checklist, open_companion
from tutor.widgets.teach.planner import Planner, open_plan

__all__ = ["Planner", "has_table", "open_checklist", "open_companion", "open_plan"]
