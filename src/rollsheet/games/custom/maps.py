"""Reading an area's `map`."""

from collections.abc import Iterator

from rollsheet.layout.messages import FaultsError, Finding
from rollsheet.layout.picture import characters, read_rows, strange_characters, trimmed
from rollsheet.playing.grid import Cell

PLAIN = "#"  # a space without a letter

_MOST_STRANGERS = 10  # characters in one map, each of which is a fault
_IN_A_MAP = "Write # for a space, . for none, or a letter for a space of a region."


def rows_of_map(text: str) -> list[str]:
    """Read the map as a rectangle with dots for gaps, unless it has blanks between its spaces."""
    rows = read_rows(text)
    if blanks := list(_blanks_between_spaces(text)):
        raise FaultsError(blanks[:1])
    return rows


def checked_map(text: str, is_hex: bool) -> str:
    """Give the map in its plainest spelling, or raise `FaultsError`."""
    rows = read_rows(text)
    blanks = [*_blanks_between_spaces(text), *(_indents(text) if is_hex else ())]
    if faults := [*blanks[:1], *_faults_of_characters(rows)]:
        raise FaultsError(faults)
    return "\n".join(rows)


def letters_in(checked: str) -> dict[Cell, str]:
    """Give the letter of each space, in reading order."""
    return {cell: letter.lower() for cell, letter in characters(checked.split("\n"))}


def _blanks_between_spaces(text: str) -> Iterator[Finding]:
    for row, line in enumerate(trimmed(text).rows):
        if " " in line.strip():
            yield Finding(
                "a blank between two spaces may be a gap or not. Type the rows without blanks or "
                "indents, and write . for a gap.",
                cell=Cell(row, line.index(" ", len(line) - len(line.lstrip()))),
            )


def _indents(text: str) -> Iterator[Finding]:
    for row, line in enumerate(trimmed(text).rows):
        if line.startswith(" "):
            yield Finding(
                "among hexes, a blank may be a gap or half of one. Remove it, or write . for a "
                "gap. Every second row is set half a space to the right without it.",
                cell=Cell(row, 0),
            )


def _faults_of_characters(rows: list[str]) -> Iterator[Finding]:
    found = dict(characters(rows))
    if not found:
        yield Finding(f"this map has no spaces. {_IN_A_MAP}")
    first_cells = {each: cell for cell, each in reversed(found.items())}
    letters = "".join(each for each in first_cells if each.isalpha() and len(each.lower()) == 1)
    strangers = strange_characters(rows, PLAIN + letters, _IN_A_MAP)
    once_each = {cell for each, cell in first_cells.items() if not each.isdigit()}
    yield from [fault for fault in strangers if fault.cell in once_each][:_MOST_STRANGERS]
    digits = [cell for cell, each in found.items() if each.isdigit()]
    if digits:
        problem = "a map has no digits. Write # for each space, and list what is printed in them"
        yield Finding(f"{problem} in numbers.", cell=digits[0])
    for letter in reversed(letters):
        if letter != letter.lower() and letter.lower() in letters:
            yield Finding(
                f"{letter} and {letter.lower()} count as one letter. Write them alike, or use "
                "another letter.",
                cell=first_cells[letter],
            )
