"""The names of `--names`, each with a name for its file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import OptionError, RollsheetError, WrongTypeError
from rollsheet.lists.columns import Column, UnclearError, samples
from rollsheet.lists.headings import heading_row
from rollsheet.lists.people import Why
from rollsheet.lists.read import read_grid, rows_in_text
from rollsheet.lists.rows import Grid, Row, cleaned
from rollsheet.lists.spelling import told_apart
from rollsheet.lists.table import find_table, note_on_a_namesake, what_was_read
from rollsheet.lists.words import is_words
from rollsheet.system.files import is_path, read_limited, user_path
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import at_most, listed, shown

_TAKES = "the path of a list, or a list of names"
_MOST_COLUMNS_SHOWN = 40
# Some system refuses these in a file's name, hides the file, or sees a home folder or an option.
_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]|^[.~-]')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$) *($|\.)")
_FILE_NAME_BYTES = 120


class Name(NamedTuple):
    text: str
    in_file_name: str  # safe on every system, and no other's
    place: str  # for a message
    number: int  # from 0


class NameList(NamedTuple):
    names: Sequence[Name]
    notes: Sequence[str] = ()
    takes_turns: bool = False  # each layout is for one name, and not for all
    columns: Sequence[Column] = ()  # all that its table has, for the editor to offer

    def only(self, name: Name) -> "NameList":
        return self._replace(names=[name])


def parse_names(value: object, columns: Sequence[str] = (), sheet: str | None = None) -> NameList:
    if is_path(value):
        return _read(user_path(value), columns, sheet)
    if not isinstance(value, Iterable) or isinstance(value, bytes | bytearray):
        raise WrongTypeError.of("names", _TAKES, value)
    given = list(value)
    if not all(isinstance(each, str) for each in given):
        raise WrongTypeError.of("names", _TAKES, value)
    names = [(cleaned(text), f"names[{index}]") for index, text in enumerate(given)]
    for name, place in names:
        if len(name) > limits.NAME_LENGTH:
            too_long = f'"{shown(name)}" is over {limits.NAME_LENGTH} characters long.'
            raise OptionError("names", f"{place}: {too_long}")
    try:
        return _name_list([(name, place) for name, place in names if name], [])
    except RollsheetError as error:
        raise OptionError("names", f"`names`: {error}") from None


def pasted_names(text: str, columns: Sequence[str] = ()) -> NameList:
    """Read the names in the editor's box. On an `UnclearError`, the editor offers the columns."""
    try:
        return _names_in(Grid(rows_in_text(text)), "the box", columns, is_a_table=False)
    except UnclearError:
        raise
    except RollsheetError as error:
        raise OptionError("names", f"Names: {error}") from None


def _read(path: Path, columns: Sequence[str], sheet: str | None) -> NameList:
    data = read_limited(path, limits.LIST_BYTES, "a list of names")
    try:
        grid = read_grid(data, sheet)
        is_a_table = grid.sheet is not None or path.suffix.lower() in (".csv", ".tsv")
        return _names_in(grid, str(path), columns, is_a_table)
    except UnclearError as error:
        raise RollsheetError("\n".join([f"{path}: {error}", *_how_to_choose(error)])) from None
    except RollsheetError as error:
        raise RollsheetError(f"{path}: {error}") from None


def _how_to_choose(error: UnclearError) -> Iterator[str]:
    for column in error.columns[:_MOST_COLUMNS_SHOWN]:
        yield f"  Column {column.letter}: {column.sample}"
    letters = [column.letter for column in error.columns[:2]]
    yield (
        f"Choose with {option(column=None)}, by the heading or by the letter, as in "
        f"{option(column=letters[0])}. If the first row has headings, a heading is the safer way."
    )
    if len(letters) > 1:
        yield (
            "Several are joined into one name in the order given, as in "
            f"{option(column=letters[::-1])}. If people stand side by side, put them in one column."
        )


def _names_in(grid: Grid, file: str, columns: Sequence[str], is_a_table: bool) -> NameList:
    if not grid.rows:
        raise _no_names(grid)
    if len(grid.rows) == 1 and not columns:
        grid = grid._replace(rows=_as_one_column(grid.rows[0]))
    table = find_table(grid, columns, is_a_table)
    top = table.heading.number if table.heading else 0
    offered = samples([row for row in grid.rows if row.number >= top])
    for row, name, why_not in table.entries:
        if why_not is None:
            continue
        fault = f'row {row.number}, "{shown(name)}", is {why_not.value}.'
        if why_not is Why.ERROR:
            raise RollsheetError(f"{fault} Type the name there, and save the file.")
        if why_not.is_in_doubt and not columns:
            remedy = "Delete what is nobody's, or choose the columns to keep it."
            raise UnclearError(f"{fault} {remedy}", offered)
    taken = [each for each in table.entries if each.may_be_a_person]
    left_out = [each for each in table.entries if not each.may_be_a_person]
    if not taken:
        raise _no_names(grid)
    names = [(each.name, f"{file}, row {each.row.number}") for each in taken]
    found = _name_list(names, what_was_read(file, table, "name", taken, left_out))
    return found._replace(columns=offered if columns or len(offered) > 1 else ())


def _as_one_column(row: Row) -> list[Row]:
    """A list in one line is "Ann, Ben, Cy". Two parts are one name, as in "Lee, Anna"."""
    cells = row.texts
    if heading_row([row]) or not all(map(is_words, cells)):
        return [row]
    return [Row(row.number, [name]) for name in (cells if len(cells) > 2 else [", ".join(cells)])]


def _no_names(grid: Grid) -> RollsheetError:
    if not grid.other_sheets:
        return RollsheetError("this list has no names. Write one name on each line.")
    others = listed([f'"{shown(name)}"' for name in grid.other_sheets[:20]], "or")
    return RollsheetError(
        f'the sheet "{shown(grid.sheet)}" has no names. Choose {others} with {option(sheet=None)}.'
    )


def _name_list(given: Sequence[tuple[str, str]], notes: list[str]) -> NameList:
    """Make the list from pairs of a name and its place, and number any namesakes."""
    if not given:
        raise _no_names(Grid([]))
    if len(given) > limits.NAMES:
        raise RollsheetError(f"this list has {len(given):,} names; the limit is {limits.NAMES:,}.")
    texts = told_apart([name for name, _ in given])
    files = told_apart([in_file_name(text) for text in texts])
    names, renamed = [], []
    for number, (name, place) in enumerate(given):
        names.append(Name(texts[number], files[number], place, number))
        if texts[number] != name:
            renamed.append(note_on_a_namesake(place, name, texts[number]))
    return NameList(names, notes + at_most(renamed))


def in_file_name(name: str) -> str:
    """Spell a name so that every system takes it as a file's."""
    short = name.encode()[:_FILE_NAME_BYTES].decode(errors="ignore")
    safe = _NOT_IN_A_FILE_NAME.sub("_", short).rstrip(". ")
    return f"_{safe}" if _WINDOWS_DEVICE.match(safe) else safe
