"""The script that plays a board on screen, and its controls. Each game brings its own rules."""
