"""Boards and other pages in reading order, and how they go onto paper. No output is known here."""
