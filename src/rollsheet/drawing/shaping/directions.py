"""Which way each character of a line runs, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

from rollsheet.drawing.characters import has_right_to_left


def starts_right_to_left(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def levels_of(line: str, is_right_to_left: bool) -> list[int]:
    """An odd level runs right to left."""
    if not is_right_to_left and not has_right_to_left(line):
        return [0] * len(line)
    from bidi import get_display

    # Only this report has the levels. It gives them last but for the paragraphs, for each byte.
    report = str(get_display(line, base_dir="R" if is_right_to_left else "L", debug=True))
    listed = report[report.rindex("levels:") : report.rindex("paragraphs:")]
    by_byte = [*map(int, re.findall("[0-9]+", listed))]
    starts = accumulate((len(character.encode()) for character in line), initial=0)
    return [by_byte[start] for start, _ in zip(starts, line, strict=False)]


def from_the_left(levels: Sequence[int]) -> list[int]:
    """The order in which runs of these levels stand on the page."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, key=[each >= level for each in levels].__getitem__)
        order = [run for turns, runs in stretches for run in [*runs][:: -1 if turns else 1]]
    return order
