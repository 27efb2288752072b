"""The games. Each has a folder, implements `interface.py`, and is listed in `registry.py`."""
