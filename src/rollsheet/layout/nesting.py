"""How deeply a TOML text is nested, found without parsing it.

What Python does with very deep data depends on its version, and in a browser it can crash.
"""

from collections.abc import Sequence
from itertools import pairwise

from rollsheet.layout.statements import CLOSING


def depth_of(tokens: Sequence[str]) -> int:
    """Each open bracket is a level, and so is each dot in a key. The text may be broken."""
    depths = [0]  # outside of all brackets, and then inside each open one
    deepest = dots = 0
    for before, token in pairwise(["", *tokens]):
        if token in CLOSING:
            depths.append(depths[-1] + dots + 1)
            dots = 0
        elif token in CLOSING.values():
            if len(depths) > 1:
                depths.pop()
            dots = 0
        elif token == ".":
            dots = 0 if before == "." else dots + 1  # No key has two in a row, but a map may.
        elif before != "." and token != "=":  # The key has ended.
            dots = 0
        deepest = max(deepest, depths[-1] + dots)
    return deepest
