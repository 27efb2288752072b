"""The coach: a strong player for any DiColumns board, which never sees a later roll.

Read `stretches.py` first, then `positions.py` and `player.py`. The scripts of the same names are
the same player for the web page, and tests hold the two to the same moves.
"""
