"""Turning a custom game's keys into its design, and finding what is wrong with them."""
