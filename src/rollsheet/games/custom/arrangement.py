"""Reading `arrangement`, which says where the areas and the rows go."""

import re
from collections.abc import Iterator, Sequence
from statistics import mode
from typing import NamedTuple

from rollsheet.errors import did_you_mean, nearest
from rollsheet.layout.messages import FaultsError, Finding
from rollsheet.layout.picture import NOTHING, trimmed
from rollsheet.playing.grid import Cell
from rollsheet.wording.phrases import counted, shown

ROWS = "rows"  # the word for the scoring rows
MOST_WORDS = 24  # in a line, and lines in all


class Block(NamedTuple):
    """A rectangle of the arrangement, counted in words and lines from 0."""

    row: int
    column: int
    height: int
    width: int


class _Word(NamedTuple):
    text: str
    at: Cell  # in words
    typed_at: Cell  # in characters


def lines_of(text: str) -> list[str]:
    """Give the lines without the blank space around them all."""
    return list(trimmed(text).rows)


def blocks_in(text: str, names: Sequence[str] | None) -> dict[str, Block]:
    """Find the block of each name, or raise `FaultsError`. Without names, any word will do."""
    lines = _lines(text)
    if len(lines) > MOST_WORDS or any(len(line) > MOST_WORDS for line in lines):
        raise FaultsError(
            [Finding(f"this is over the limit of {MOST_WORDS} × {MOST_WORDS} words. Use fewer.")]
        )
    places: dict[str, list[_Word]] = {}
    for word in (word for line in lines for word in line if word.text != NOTHING):
        places.setdefault(word.text, []).append(word)
    blocks = {name: _block_around(words) for name, words in places.items()}
    faults = list(_ragged(lines)) or list(_not_rectangles(places, blocks))
    if names is not None:
        faults += _wrong_names(places, names)
    if faults:
        raise FaultsError(faults)
    return blocks


def _lines(text: str) -> list[list[_Word]]:
    typed = [(number, line) for number, line in enumerate(lines_of(text)) if line]
    return [
        [
            _Word(word[0].lower(), Cell(row, column), Cell(number, word.start()))
            for column, word in enumerate(re.finditer(r"\S+", line))
        ]
        for row, (number, line) in enumerate(typed)
    ]


def _block_around(words: list[_Word]) -> Block:
    rows, columns = zip(*(word.at for word in words), strict=True)
    return Block(
        min(rows), min(columns), max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    )


def _ragged(lines: list[list[_Word]]) -> Iterator[Finding]:
    usual = mode(map(len, lines)) if lines else 0
    for line in lines:
        if len(line) != usual:
            yield Finding(
                f"this line has {counted(len(line), 'word')}, but another has {usual}. "
                "Repeat a word to make its part wider, or write . for a gap.",
                cell=line[0].typed_at,
            )


def _not_rectangles(places: dict[str, list[_Word]], blocks: dict[str, Block]) -> Iterator[Finding]:
    for name, words in places.items():
        if len(words) != blocks[name].width * blocks[name].height:
            problem = (
                f"the places of {shown(name)} must make one rectangle, with nothing else in it."
            )
            yield Finding(problem, cell=words[-1].typed_at)


def _wrong_names(places: dict[str, list[_Word]], names: Sequence[str]) -> Iterator[Finding]:
    unknown = [name for name in places if name not in names]
    missing = [name for name in dict.fromkeys(names) if name not in places]
    for name in unknown:
        advice = did_you_mean(name, missing or names)
        problem = f'no area has the id "{shown(name)}". {advice}'
        if name == ROWS:
            problem = "this layout has no [[rows]]. Add some, or remove this word."
        yield Finding(problem, cell=places[name][0].typed_at)
    # A wrong word in the place of a right one is one fault, and not two.
    meant = {nearest(name, missing) for name in unknown}
    for name in missing if len(missing) > len(set(unknown) - {ROWS}) else ():
        if name not in meant:
            what = "the scoring rows have" if name == ROWS else f"the area {name} has"
            yield Finding(f"{what} no place here. Add the word {name}.")
