"""A custom game's part of the editor."""
