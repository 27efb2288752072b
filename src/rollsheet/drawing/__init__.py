"""Boards as plain data: shapes, text and fields. Nothing here knows a game or an output."""
