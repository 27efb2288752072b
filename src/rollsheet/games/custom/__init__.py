"""A game that a layout describes: areas to write in, dice, and rows that score them."""
