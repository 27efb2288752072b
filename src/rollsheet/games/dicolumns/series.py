"""Whether a series of dice can have made a DiColumns board."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from rollsheet.games.dicolumns.layout import DiColumnsLayout, reroll_names
from rollsheet.playing.dice_series import Roll, Rolls, first_impossible_roll
from rollsheet.playing.grid import Cell

# What is yet to be written in each column, from the bottom up, and in each Re-Roll box.
_Stacks = tuple[tuple[int, ...], ...]


def rolls(layout: DiColumnsLayout) -> Rolls:
    board = layout.board
    return Rolls(1, board.die, board.columns * board.rows + board.rerolls)


def impossible_roll(layout: DiColumnsLayout, series: int, numbers: Mapping[str, int]) -> int | None:
    """`numbers` are by field name, and none of them floats."""
    upward = range(layout.board.rows - 1, -1, -1)
    stacks = [[Cell(row, column).name for row in upward] for column in range(layout.board.columns)]
    stacks += [[name] for name in reroll_names(layout)]
    start = sorted(tuple(numbers[name] for name in names if name in numbers) for names in stacks)
    rolled = list(islice(rolls(layout).endless(series), len(numbers)))
    return first_impossible_roll(tuple(start), rolled, _write) or _one_too_many(rolled, numbers)


def _write(stacks: _Stacks, turn: int, roll: Roll) -> Iterator[_Stacks]:
    for index, stack in enumerate(stacks):
        if stack[:1] == roll:
            yield tuple(sorted([*stacks[:index], stack[1:], *stacks[index + 1 :]]))


def _one_too_many(rolled: list[Roll], numbers: Mapping[str, int]) -> int | None:
    """Counting still works on a board that has too many orders to try."""
    left = Counter(numbers.values())
    for number, (die,) in enumerate(rolled, 1):
        left[die] -= 1
        if left[die] < 0:
            return number
    return None
