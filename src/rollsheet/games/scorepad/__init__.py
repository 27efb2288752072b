"""Score pads for any game: rows of boxes, and formulas that add them up."""
