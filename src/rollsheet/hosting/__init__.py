"""A room, in which phones play together. Start at `room.py`."""
