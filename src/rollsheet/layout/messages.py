"""What is wrong with a layout, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from rollsheet.errors import RollsheetError
from rollsheet.playing.grid import Cell
from rollsheet.wording.phrases import shown

# A key is the way to a value, such as ("board", "rows"). A number is an index in a list.
Key = tuple[str | int, ...]

LONGEST_KEY = 6  # such as ("rows", 2, "parts", 1, "symbols", "X")
SIGNS = "symbols"  # The keys of this table are the user's own signs.


@dataclass(frozen=True)
class Finding:
    """A fault or a note on a layout. `message`, `line` and `column` are public.

    It starts with the key that it is about. `Source.locate` then adds its line and column, if the
    layout came from a file.
    """

    message: str  # for someone who edits the file
    key: Key = field(default=(), repr=False)
    cell: Cell | None = field(default=None, repr=False)  # in the picture that the key holds
    # Where `message` won't do, these are for someone in the editor, and someone who gave a mapping.
    on_page: str | None = field(default=None, repr=False)
    in_python: str | None = field(default=None, repr=False)
    is_unknown_key: bool = field(default=False, repr=False)
    meant: Key | None = field(default=None, repr=False)  # what an unknown key probably stands for
    span: tuple[int, int] | None = field(default=None, repr=False)  # of the text at fault, from 0
    # Each is a button for the editor: its caption, and the formula that it puts in.
    mends: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    line: int | None = None
    column: int | None = None

    def at(self, line: int | None, column: int | None) -> "Finding":
        return replace(self, line=line, column=column)

    def within(self, *above: str | int) -> "Finding":
        """Let its key start further up."""
        return replace(self, key=(*above, *self.key))

    def for_python(self) -> str:
        """Word it for a mapping. That has no lines, so the key is given as the place."""
        if self.in_python:
            return self.in_python
        places = [key_path(self.key)] if self.key else []
        if self.span:
            places.append(f"character {self.span[0] + 1}")
        elif self.cell:
            places.append(self.cell.place)
        return f"{', '.join(places)}: {self.message}" if places else self.message


def key_in(table: Key, written: str) -> Key:
    """Give the key that is written so in this table. Only a symbol's sign keeps its case."""
    return (*table, written if holds_signs(table) else written.strip().lower())


def holds_signs(table: Key) -> bool:
    return table[-1:] == (SIGNS,)


def heading_of(table: Key) -> str:
    """Write a table's heading, such as `[board]`, `[[rows]]` or `[areas.legend.a]`."""
    if isinstance(table[-1], str):
        return f"[{'.'.join(shown(part) for part in table if isinstance(part, str))}]"
    return f"[[{table[0]}]]"


def key_path(key: Key) -> str:
    """Write a key as in Python, such as `board.rows` or `rows[2].label`."""
    parts = (f"[{part}]" if isinstance(part, int) else f".{shown(part)}" for part in key)
    return "".join(parts).removeprefix(".")


class BadValueError(ValueError):
    """A validator raises this for one fault, worded for a file, the editor and Python."""

    def __init__(
        self, message: str, on_page: str | None = None, in_python: str | None = None
    ) -> None:
        super().__init__(message)
        self.on_page = on_page
        self.in_python = in_python or message


class FaultsError(ValueError):
    """A validator raises this for faults inside a value. Their keys start at that value."""

    def __init__(self, faults: Iterable[Finding]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults[0].message)


class WholeLayoutError(FaultsError):
    """The same for faults that show when keys meet. Their keys start at the top of the layout."""


class LayoutError(RollsheetError):
    """The user gets this for a file with faults. It has a line for each."""

    def __init__(self, file: str, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__(file, self.findings)  # as arguments, so that it pickles

    def __str__(self) -> str:
        return "\n".join(with_place(self.args[0], finding) for finding in self.findings)


def with_place(file: str | None, finding: Finding) -> str:
    """Write `file:line:column: message`, leaving out whatever is unknown."""
    place = ":".join(str(part) for part in (file, finding.line, finding.column) if part)
    return f"{place}: {finding.message}" if place else finding.message
