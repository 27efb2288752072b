"""Scoring the played files that are dropped on the page."""
