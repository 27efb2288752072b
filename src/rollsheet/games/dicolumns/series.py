"""Whether a series of dice can have made a DiColumns board."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rollsheet.games.dicolumns.layout import DiColumnsLayout, column_names, reroll_names
from rollsheet.playing.dice_series import Roll, Rolls, first_impossible_roll

# What is yet to be written in each column, from the bottom up, and in each Re-Roll box.
_Stacks = tuple[tuple[int, ...], ...]


def rolls(layout: DiColumnsLayout) -> Rolls:
    board = layout.board
    return Rolls(dice=1, sides=board.die, turns=board.columns * board.rows + board.rerolls)


def impossible_roll(layout: DiColumnsLayout, series: int, numbers: Mapping[str, int]) -> int | None:
    """Find the first roll that can't lead to these numbers, none of which may float."""
    stacks = column_names(layout) + [[name] for name in reroll_names(layout)]
    start = sorted(tuple(numbers[name] for name in names if name in numbers) for names in stacks)
    rolled = rolls(layout).of(series)[: len(numbers)]
    return first_impossible_roll(tuple(start), rolled, _write) or _one_too_many(rolled, numbers)


def _write(stacks: _Stacks, turn: int, roll: Roll) -> Iterator[_Stacks]:
    for index, stack in enumerate(stacks):
        if stack[:1] == roll:
            yield tuple(sorted([*stacks[:index], stack[1:], *stacks[index + 1 :]]))


def _one_too_many(rolled: list[Roll], numbers: Mapping[str, int]) -> int | None:
    """Find a roll whose number has run out. This works even with too many orders to try."""
    left = Counter(numbers.values())
    for number, (die,) in enumerate(rolled, 1):
        left[die] -= 1
        if left[die] < 0:
            return number
    return None
