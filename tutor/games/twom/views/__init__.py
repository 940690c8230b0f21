"""The views beyond the shelter."""
