"""Lessons as data, and a runner with no user interface."""
