"""Which way each character of a line runs, by Unicode's bidirectional algorithm."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from rollsheet.drawing.characters import has_right_to_left

_LONGEST_LINE = 500  # fpdf2 overflows the stack on about 1,000 punctuation marks in a row


def starts_right_to_left(text: str) -> bool:
    """Tell whether the first letter is of a script that runs from right to left."""
    for kind in map(unicodedata.bidirectional, text):
        if kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def levels_of(line: str, is_right_to_left: bool) -> list[int]:
    """Give each character its level in Unicode's bidirectional algorithm. Odd ones run leftward."""
    if not is_right_to_left and not has_right_to_left(line):
        return [0] * len(line)
    if len(line) > _LONGEST_LINE:
        start, rest = line[:_LONGEST_LINE], line[_LONGEST_LINE:]
        return levels_of(start, is_right_to_left) + levels_of(rest, is_right_to_left)
    # fpdf2 is slow to load. We use it for this algorithm alone.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    direction = TextDirection.RTL if is_right_to_left else TextDirection.LTR
    characters = BidiParagraph(line, direction).get_characters()
    level_at = {each.character_index: each.embedding_level for each in characters}
    levels = []
    level = 1 if is_right_to_left else 0
    for index in range(len(line)):
        # The algorithm skips joiners and the like. They go with the character before them.
        level = level_at.get(index, level)
        levels.append(level)
    return levels


def from_the_left(levels: Sequence[int]) -> list[int]:
    """Given the level of each run in a line, list the runs' indexes from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        new_order: list[int] = []
        for is_reversed, group in groupby(order, key=lambda run: levels[run] >= level):
            runs = list(group)
            new_order += reversed(runs) if is_reversed else runs
        order = new_order
    return order
