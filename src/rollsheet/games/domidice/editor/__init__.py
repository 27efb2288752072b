"""DomiDice in the editor: the grid to draw on, and the generator."""
