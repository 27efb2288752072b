"""A word as a shape: bold letters on a grid, and the places where a corridor may join them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.errors import OptionError, WrongTypeError
from rollsheet.games.domidice.shapes.grid_shape import Dimensions, GridShape, centered
from rollsheet.playing.grid import Cell, pieces
from rollsheet.wording.phrases import character_name, shown

if TYPE_CHECKING:
    from rollsheet.games.domidice.shapes.letters import Letter

_USUAL_HEIGHT = 16  # of a capital, in spaces
_HEIGHT_WITH_SMALL_LETTERS = 21
_LEAST_HEIGHT = 9
_PRINTABLE_GRIDS = [(50, 25), (46, 28), (39, 38)]  # the largest that fit on Letter and on A4
_STEM = 0.21  # the font's, as a share of a capital's height
_STEM_WANTED = 3.6  # spaces: two corridors fit side by side in three
_NARROWEST = 68  # percent; letters may be squeezed to this before the word takes a second line
_TWO_LINES = 0.72  # one line reads best, so it is preferred down to this share of the height of two
_GAP = 2  # spaces between letters, and between lines
_LONG_CROSSING = 3  # spaces more than the shortest one between the same two letters

_Run = list[Cell]  # empty spaces in a straight line, from one piece of a word to another


class Word:
    def __init__(self, word: object) -> None:
        if not isinstance(word, str):
            raise WrongTypeError.of("word", 'text, such as "MIA"', word)
        self.text = " ".join(unicodedata.normalize("NFC", word).split())
        if not 1 <= len(self.text) <= limits.WORD_LENGTH:
            raise OptionError(
                "word",
                f"A maze's word has 1 to {limits.WORD_LENGTH} letters or digits, but "
                f'"{shown(self.text)}" has {len(self.text)}.',
            )
        self._letters = {character: _letter(character) for character in self.text.replace(" ", "")}

    def on_grid(self, size: Dimensions | None) -> GridShape:
        """Set the word as large as fits the size, or as a maze needs. If it can't, it is empty."""
        if size:
            grids, tallest = [size], size[1] * 3 // 2
        elif self.text == self.text.upper():
            grids, tallest = _PRINTABLE_GRIDS, _USUAL_HEIGHT
        else:
            grids, tallest = _PRINTABLE_GRIDS, _HEIGHT_WITH_SMALL_LETTERS

        def legibility(setting: tuple[int, list[str]]) -> float:
            height, lines = setting
            return height * _TWO_LINES if len(lines) > 1 else height

        settings = product(range(tallest, _LEAST_HEIGHT - 1, -1), self._ways_to_break())
        for height, lines in sorted(settings, key=legibility, reverse=True):
            for grid in grids:
                if cells := self._typeset(lines, height, grid):
                    return _centered(cells, size)
        columns, rows = grids[0]
        return GridShape(columns, rows, ())

    def sizes(self) -> list[Dimensions]:
        """List the word's usual grid, and larger ones."""
        usual, side = self.on_grid(None), limits.MAP_SIDE
        return [
            (min(usual.columns * eighths // 8, side), min(usual.rows * eighths // 8, side))
            for eighths in range(8, 30, 2)
        ]

    def _ways_to_break(self) -> list[list[str]]:
        text, middle = self.text, (len(self.text) + 1) // 2
        spaces = [at for at, character in enumerate(text) if character == " "]
        cuts = [*sorted(spaces, key=lambda at: abs(at - middle)), middle]
        two_lines = [[text[:at].strip(), text[at:].strip()] for at in cuts if at < len(text)]
        return [[text], *two_lines]

    def _typeset(self, lines: list[str], height: int, grid: Dimensions) -> list[Cell] | None:
        """Set the lines centered on each other, with capitals of this height, if they fit."""
        columns, rows = grid
        if len(lines) * height > 1.4 * rows:  # not even small letters are that much lower
            return None
        if sum(self._least_rows(line, height) + _GAP for line in lines) - _GAP > rows:
            return None
        for percent in range(100, _NARROWEST - 1, -2):
            squeeze = percent / 100
            thicker = min(max(_STEM_WANTED - _STEM * height * squeeze, 0), 0.04 * height)
            widths = {" ": 1}
            for character, letter in self._letters.items():
                widths[character] = max(round(letter.width * height * squeeze + thicker), 3)
            spans = [sum(widths[character] + _GAP for character in line) - _GAP for line in lines]
            if max(spans) <= columns:
                break
        else:
            return None
        cells: list[Cell] = []
        top = 0
        for line, span in zip(lines, spans, strict=True):
            left, in_line = (max(spans) - span) // 2, []
            for character in line:
                if character != " ":
                    inked = self._letters[character].on_grid(widths[character], height, thicker)
                    in_line += [cell.step(0, left) for cell in inked]
                left += widths[character] + _GAP
            if in_line:
                down = top - min(in_line).row
                cells += [cell.step(down, 0) for cell in in_line]
                top = max(cells).row + 1 + _GAP
        return cells if top - _GAP <= rows else None

    def _least_rows(self, line: str, height: int) -> int:
        """Tell how many rows a line takes at least, without the work of setting it."""
        letters = [self._letters[character] for character in line if character != " "]
        span = max(letter.bottom for letter in letters) - min(letter.top for letter in letters)
        return int(span * height) - 1  # a thin tip may fill no space


def _centered(cells: list[Cell], size: Dimensions | None) -> GridShape:
    width, height = 1 + max(cell.column for cell in cells), 1 + max(cell.row for cell in cells)
    columns, rows = size or (width, height)
    inside = sorted(centered(cells, (width, height), (columns, rows)))
    return GridShape(columns, rows, tuple(inside), crossings=_crossings(inside))


def _letter(character: str) -> "Letter":
    from rollsheet.games.domidice.shapes.letters import read_letter  # it loads fontTools

    letter = read_letter(character) if character.isprintable() else None
    if not letter:
        raise OptionError(
            "word",
            f"The bundled fonts have no {character_name(character)} to make a maze of. "
            "Use Latin, Greek or Cyrillic letters, or digits.",
        )
    return letter


def _crossings(inside: list[Cell]) -> tuple[Cell, ...]:
    """Pick two short straight runs from each piece to the next. More would blur the letters."""
    piece_at = {cell: number for number, piece in enumerate(pieces(inside)) for cell in piece}
    runs: dict[frozenset[int], list[_Run]] = defaultdict(list)
    for cell, number in piece_at.items():
        for run, end in _runs_from(cell, piece_at):
            if piece_at[end] != number:
                runs[frozenset((number, piece_at[end]))].append(run)
    # Join the nearest pieces first. Pieces that are far apart are joined only if nothing else does.
    joined_to = {number: {number} for number in piece_at.values()}
    shortest = {pair: min(map(len, options)) for pair, options in runs.items()}
    crossings: set[Cell] = set()
    for pair in sorted(runs, key=lambda pair: shortest[pair]):
        one, other = pair
        if shortest[pair] <= _GAP + 1 or other not in joined_to[one]:
            short_runs = [run for run in runs[pair] if len(run) <= shortest[pair] + _LONG_CROSSING]
            for run in _two_apart(short_runs):
                crossings.update(run)
            group = joined_to[one] | joined_to[other]
            joined_to |= dict.fromkeys(group, group)
    return tuple(sorted(crossings))


def _two_apart(runs: list[_Run]) -> Sequence[_Run]:
    """Pick the shortest two runs that don't touch, and of such pairs the one furthest apart."""

    def distance(pair: tuple[_Run, _Run]) -> int:
        return min(max(abs(a.row - b.row), abs(a.column - b.column)) for a, b in product(*pair))

    pairs = [pair for pair in combinations(sorted(runs), 2) if distance(pair) > 1]
    if not pairs:
        return [min(runs, key=len)]
    return min(pairs, key=lambda pair: (len(pair[0]) + len(pair[1]), -distance(pair)))


def _runs_from(cell: Cell, inside: dict[Cell, int]) -> Iterator[tuple[_Run, Cell]]:
    """Yield the runs to the right of a cell and below it, each with the cell at which it ends."""
    for down, across in ((0, 1), (1, 0)):
        run: _Run = []
        ahead = cell.step(down, across)
        while ahead not in inside and len(run) < limits.MAP_SIDE:
            run.append(ahead)
            ahead = ahead.step(down, across)
        if run and ahead in inside:
            yield run, ahead
