"""Boards as plain data, and how they are placed on paper. Nothing here knows a game, or PDF."""
