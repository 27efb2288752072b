"""Simulated play: a good player, a novice, and what many of their games say about a maze.

All the games are played at once, each in one bit of Python's long integers. Where a single game
would ask "is this domino written?", the code holds the set of games in which it is, and `&` and
`|` do the work of `and` and `or` for a thousand games in one step. `a ^ (a & b)` is "a and not
b": on long integers it is quicker than `a & ~b`.
"""
