"""`rollsheet edit`: a page on this computer for drawing mazes and tuning sheets."""
