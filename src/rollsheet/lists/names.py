"""The names of `--names`, each with a name for its file."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import OptionError, RollsheetError, WrongTypeError
from rollsheet.files import is_path, read_limited, user_path
from rollsheet.layout.decode import tidy
from rollsheet.lists.headings import Row, heading_row, named_rows
from rollsheet.lists.rows import cleaned, rows_in, rows_in_text
from rollsheet.lists.spelling import name_key
from rollsheet.phrases import at_most, shown

_TAKES = "the path of a list, or a list of names"
_BULLET = re.compile(r"(\d{1,4}[.)]|[-*•–]) (?=\S)")
# What some system refuses in a file's name, hides, or takes for a home folder or an option.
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

    def only(self, name: Name) -> "NameList":
        return self._replace(names=[name])


def parse_names(value: object) -> NameList:
    if is_path(value):
        return _read(user_path(value))
    is_several = isinstance(value, Iterable) and not isinstance(value, bytes | bytearray)
    given = [*value] if is_several and isinstance(value, Iterable) else [None]
    if not all(isinstance(each, str) for each in given):
        raise WrongTypeError.of("names", _TAKES, value)
    names = [(cleaned(tidy(str(each))), f"names[{index}]") for index, each in enumerate(given)]
    try:
        return _checked([pair for pair in names if pair[0]], [])
    except RollsheetError as error:
        raise OptionError("names", f"`names`: {error}") from None


def pasted_names(text: str) -> NameList:
    try:
        return _from_rows(rows_in_text(text), "Names, line {}".format, [])
    except RollsheetError as error:
        raise OptionError("names", f"{str(error)[0].upper()}{str(error)[1:]}") from None


def _read(path: Path) -> NameList:
    data = read_limited(path, limits.LIST_BYTES, "a list of names")
    try:
        rows, notes = rows_in(data)
        return _from_rows(rows, lambda row: f"{path}:{row}", [f"{path}: {x}" for x in notes])
    except RollsheetError as error:
        raise RollsheetError(f"{path}: {error}") from None


def _from_rows(rows: Sequence[Row], place: Callable[[int], str], notes: list[str]) -> NameList:
    if len(rows) == 1 and not heading_row(rows):  # "Ann, Ben, Cy", or else "Lee, Anna"
        number, cells = rows[0].number, [*filter(None, rows[0].cells)]
        rows = [Row(number, [name]) for name in (cells if cells[2:] else [", ".join(cells)])]
    table = named_rows(rows)
    notes += [f"{place(row.number)}: {doubt}" for row, doubt in table.doubts]
    names = [(table.name_in(row), place(row.number)) for row in table.rows]
    return _checked([(_without_bullet(name), where) for name, where in names], notes)


def _without_bullet(name: str) -> str:
    return name[found.end() :] if (found := _BULLET.match(name)) else name


def _checked(given: Sequence[tuple[str, str]], notes: list[str]) -> NameList:
    """Given each name with its place."""
    kept, remarks = [], []
    for name, place in given:
        if not name.strip("-–—_=.?`"):
            remarks.append(f"{place}: this row has no name, and gets no board.")
        elif len(name) > limits.NAME_LENGTH:
            too_long = f'"{shown(name)}" is over {limits.NAME_LENGTH} characters long'
            remarks.append(f"{place}: {too_long}, and gets no board.")
        else:
            kept.append((name, place))
    if not kept:
        raise RollsheetError("this list has no names. Write one name on each line.")
    if len(kept) > limits.NAMES:
        raise RollsheetError(f"this list has {len(kept):,} names; the limit is {limits.NAMES:,}.")
    texts = [*_told_apart([name for name, _ in kept])]
    remarks += [
        f'{place}: "{shown(name)}" is in the list already, so this one is "{shown(text, 50)}".'
        for (name, place), text in zip(kept, texts, strict=True)
        if text != name
    ]
    files = _told_apart([*map(_in_file_name, texts)])
    places = (place for _, place in kept)
    names = [Name(*each) for each in zip(texts, files, places, count(), strict=False)]
    return NameList(names, notes + at_most(remarks))


def _told_apart(names: Sequence[str]) -> Iterator[str]:
    """A second Anna is Anna (2), unless the list has one."""
    taken = set(map(name_key, names))
    numbers: dict[str, Iterator[int]] = {}
    for name in names:
        if (key := name_key(name)) in numbers:
            name = next(x for n in numbers[key] if name_key(x := f"{name} ({n})") not in taken)
        numbers.setdefault(key, count(2))
        yield name


def _in_file_name(name: str) -> str:
    short = name.encode()[:_FILE_NAME_BYTES].decode(errors="ignore")
    safe = _NOT_IN_A_FILE_NAME.sub("_", short).rstrip(". ")
    return f"_{safe}" if _WINDOWS_DEVICE.match(safe) else safe
