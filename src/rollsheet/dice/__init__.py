"""Dice that a layout describes, and its turns. Pads and custom games share them."""
