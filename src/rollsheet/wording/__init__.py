"""Helpers for the sentences that Rollsheet says to its users."""
