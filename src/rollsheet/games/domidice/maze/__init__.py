"""A maze as data: its dominoes, its map notation, freehand tiling, and outlines."""
