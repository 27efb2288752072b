"""A custom game on paper: measuring its parts, arranging them, and drawing them."""
