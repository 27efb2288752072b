"""Simulated play: a good player, a novice, and what many of their games say about a maze.

All the games are played at once, each in one bit of Python's long integers. Where a single game
would ask "is this domino written?", the code holds the set of games in which it is. Read
`game_sets.py` first, which explains this, and then `games.py`, which plays a turn.
"""
