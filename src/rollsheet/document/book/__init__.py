"""A puzzle book: its pages, and their binding. Start at `compose.py`."""
