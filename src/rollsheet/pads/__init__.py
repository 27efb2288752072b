"""A pad's rows and how they add up. Score pads and custom games both have them."""
