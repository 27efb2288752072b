"""Initials as people paint them in the editor: a stroke from START to FINISH, and branches."""

import random
from itertools import pairwise

import rollsheet

COLUMNS, ROWS = 12, 14
# Corners as (row, column). The first stroke leads from START to FINISH.
LETTERS = {
    "C": [[(1, 9), (1, 2), (12, 2), (12, 9)]],
    "E": [[(1, 9), (1, 2), (12, 2), (12, 9)], [(6, 2), (6, 8)]],
    "G": [[(1, 10), (1, 1), (12, 1), (12, 10), (7, 10), (7, 5)]],
    "J": [[(1, 3), (1, 9), (12, 9), (12, 2), (8, 2)]],
    "L": [[(1, 2), (12, 2), (12, 10)]],
    "S": [[(1, 9), (1, 2), (6, 2), (6, 9), (12, 9), (12, 2)]],
    "U": [[(1, 2), (12, 2), (12, 9), (1, 9)]],
    "H": [[(1, 2), (6, 2), (6, 9), (12, 9)], [(6, 2), (12, 2)], [(6, 9), (1, 9)]],
}
# As painted here, dominoes fit none of these.
RINGED_LETTERS = {
    "B": [
        [(3, 7), (5, 7), (5, 8), (12, 8), (12, 3), (11, 3)],
        [(11, 3), (2, 3), (2, 7), (3, 7)],
        [(5, 3), (5, 7)],
    ],
    "O": [[(1, 2), (1, 9), (12, 9)], [(12, 9), (12, 2), (1, 2)]],
    "P": [[(12, 2), (1, 2), (1, 9), (3, 9)], [(3, 9), (6, 9), (6, 2)]],
}


def spaces_of(stroke):
    for (row, column), (to_row, to_column) in pairwise(stroke):
        for r in range(min(row, to_row), max(row, to_row) + 1):
            yield from ((r, c) for c in range(min(column, to_column), max(column, to_column) + 1))


def paint(strokes, columns=COLUMNS, rows=ROWS):
    drawn = {space: "#" for stroke in strokes for space in spaces_of(stroke)}
    drawn |= {strokes[0][0]: "S", strokes[0][-1]: "F"}
    return "\n".join("".join(drawn.get((r, c), ".") for c in range(columns)) for r in range(rows))


def painted_initials(each):
    """So many of each letter, with three short branches at random places."""
    dice = random.Random(1)
    for strokes in LETTERS.values():
        found = 0
        while found < each:
            branched = list(strokes)
            while len(branched) < len(strokes) + 3:
                branched += _branch(branched, dice)
            try:
                yield rollsheet.load({"game": "domidice", "map": paint(branched)})
                found += 1
            except rollsheet.RollsheetError:
                continue  # dominoes don't fit it


def _branch(strokes, dice):
    """A stroke that touches the drawing only where it begins, if this try finds one."""
    drawn = {space for stroke in strokes for space in spaces_of(stroke)}
    row, column = dice.choice(sorted(set(spaces_of(strokes[0])) - {strokes[0][0], strokes[0][-1]}))
    (down, across), length = dice.choice([(0, 1), (1, 0), (0, -1), (-1, 0)]), dice.randint(2, 4)
    spaces = [(row + down * n, column + across * n) for n in range(1, length + 1)]
    near = {(r + a, c + b) for r, c in spaces for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    fits = all(0 <= r < ROWS and 0 <= c < COLUMNS for r, c in spaces)
    return [[(row, column), spaces[-1]]] if fits and near & drawn == {(row, column)} else []
