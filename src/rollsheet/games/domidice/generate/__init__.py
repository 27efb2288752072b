"""Making mazes: growing them, and grading them by simulated play.

Start at `search.py` for new mazes, and at `improve.py` for additions to a drawing. A seed must
always give the same maze, so neither the order of random draws nor any tuned number may change.
"""
