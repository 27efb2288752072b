"""Making mazes: growing them, and grading them by simulated play."""
