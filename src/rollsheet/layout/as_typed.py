"""Giving an edited text back its own line endings, odd spaces and accents.

A layout is read and edited in its tidy spelling, but what an edit didn't touch must stay as it was.
"""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import mode
from typing import NamedTuple

from rollsheet.layout.decode import BYTE_ORDER_MARK, LINE_BREAKS, tidy

# No accent joins these, so the pieces between them can be tidied one by one.
_BETWEEN_PIECES = re.compile(r"""([ "'#,.])""")


class _Line(NamedTuple):
    typed: str
    tidied: str
    ending: str  # empty for the last line


def as_typed(edited: str, original: str) -> str:
    """Spell what `edited` shares with `original` as it was typed there."""
    if tidy(original) == original:
        return edited
    mark = BYTE_ORDER_MARK if original.startswith(BYTE_ORDER_MARK) else ""
    old, new = _lines(original.removeprefix(mark)), edited.split("\n")
    usual_ending = mode([line.ending for line in old if line.ending] or ["\n"])
    origins = _origins(old, new)
    changed = [old[place] for place in sorted(set(range(len(old))) - set(origins.values()))]

    parts = [mark]
    for place, text in enumerate(new):
        line = old[origins[place]] if place in origins else _respelled(text, changed)
        parts += [line.typed, line.ending or usual_ending]
    result = "".join(parts[:-1])  # The last line has no ending.
    # Two kinds of line ending can meet and read as one. The meaning matters more than the bytes.
    return result if tidy(result) == tidy(edited) else edited


def _lines(text: str) -> list[_Line]:
    parts = re.split(f"({LINE_BREAKS.pattern}|\n)", text)
    endings = [*parts[1::2], ""]
    return [_Line(typed, tidy(typed), end) for typed, end in zip(parts[::2], endings, strict=True)]


def _origins(old: Sequence[_Line], new: Sequence[str]) -> dict[int, int]:
    """Map the index of each new line that reads like an old one to the index of that one."""
    origins = {}
    matcher = SequenceMatcher(None, [line.tidied for line in old], new)
    for old_start, new_start, length in matcher.get_matching_blocks():
        origins.update({new_start + step: old_start + step for step in range(length)})

    # The matcher finds only lines that kept their order, so those that moved are still to find.
    unmatched: dict[str, deque[int]] = defaultdict(deque)
    for place in sorted(set(range(len(old))) - set(origins.values())):
        unmatched[old[place].tidied].append(place)
    for place, text in enumerate(new):
        if place not in origins and unmatched[text]:
            origins[place] = unmatched[text].popleft()
    return origins


def _respelled(text: str, changed: Sequence[_Line]) -> _Line:
    """A changed line keeps the start and the end of the old line that it shares most with."""

    def shared_length(line: _Line) -> int:
        return _same_at_start(text, line.tidied) + _same_at_start(text[::-1], line.tidied[::-1])

    old = max(changed, key=shared_length, default=None)
    if old is None or shared_length(old) == 0:
        return _Line(text, text, "")
    pieces = deque(_BETWEEN_PIECES.split(old.typed))
    start, middle, end = "", text, ""
    while pieces and middle.startswith(tidy(pieces[0])):
        start += pieces[0]
        middle = middle.removeprefix(tidy(pieces.popleft()))
    while pieces and middle.endswith(tidy(pieces[-1])):
        end = pieces[-1] + end
        middle = middle.removesuffix(tidy(pieces.pop()))
    return _Line(start + middle + end, text, old.ending)


def _same_at_start(first: str, second: str) -> int:
    """Count the characters with which both texts begin."""
    shortest = min(len(first), len(second))
    return next((index for index in range(shortest) if first[index] != second[index]), shortest)
