"""The views beside the board."""
