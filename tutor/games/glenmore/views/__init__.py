"""The views beside the rondel."""
