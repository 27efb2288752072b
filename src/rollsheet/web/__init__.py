"""Boards as one web page that plays on a phone: writing it, serving it, and reading it back."""
