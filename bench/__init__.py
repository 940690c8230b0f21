"""The speed benchmark: `python3 start.py bench`. Each row is measured beside its baseline in one run."""
