"""What every game is played with: a grid of spaces, dice, and the values that players type."""
