"""What is wrong with a layout, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from rollsheet.errors import RollsheetError
from rollsheet.playing.grid import Cell
from rollsheet.wording.phrases import shown

# The way to a value, such as ("board", "rows"). A number counts a list's entries from 0.
Key = tuple[str | int, ...]


@dataclass(frozen=True)
class LayoutMessage:
    """A fault or a note on a key of a layout, or on a space of the picture that the key holds.

    `message` speaks of the file. Where that won't do, there are other words for other readers.
    """

    message: str
    key: Key = ()
    cell: Cell | None = None
    on_page: str | None = None  # for someone who sees a box or a grid in the editor
    in_python: str | None = None  # for someone who gave a mapping
    is_unknown_key: bool = False
    meant: Key | None = None  # the key that an unknown one probably stands for
    span: tuple[int, int] | None = None  # the characters at fault in the key's text, from 0
    mends: tuple[tuple[str, str], ...] = ()  # for the editor: a button's caption, and a new formula

    def for_python(self) -> str:
        """With no file there is no line, so the key is the place."""
        within = f"character {self.span[0] + 1}" if self.span else self.cell and self.cell.place
        place = ", ".join(filter(None, [key_path(self.key), within]))
        return self.in_python or (f"{place}: {self.message}" if place else self.message)


def heading_of(table: Key) -> str:
    """Such as `[board]`, or `[[rows]]`."""
    return f"[[{table[0]}]]" if isinstance(table[-1], int) else f"[{table[0]}]"


def key_path(key: Key) -> str:
    """Such as `board.rows`, or `rows[2].label`."""
    parts = (f"[{part}]" if isinstance(part, int) else f".{shown(part)}" for part in key)
    return "".join(parts).removeprefix(".")


@dataclass(frozen=True)
class Finding:
    """A fault or a note on a layout, with its place in the file where there is one."""

    message: str
    line: int | None = None
    column: int | None = None


class BadValueError(ValueError):
    """Carries a fault out of a pydantic validator, with its words for the editor and for Python."""

    def __init__(
        self, message: str, on_page: str | None = None, in_python: str | None = None
    ) -> None:
        super().__init__(message)
        self.on_page, self.in_python = on_page, in_python or message


class FaultsError(ValueError):
    """Carries several faults out of a pydantic validator. Their keys go on from the value's."""

    def __init__(self, faults: Iterable[LayoutMessage]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults[0].message)


class PictureError(FaultsError):
    """All the faults of a picture."""


class LayoutError(RollsheetError):
    def __init__(self, file: str, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__(file, self.findings)  # as arguments, so that it pickles

    def __str__(self) -> str:
        return "\n".join(with_place(self.args[0], finding) for finding in self.findings)


def with_place(file: str | None, finding: Finding) -> str:
    """`file:line:column: message`, less whatever is unknown."""
    place = ":".join(str(part) for part in (file, finding.line, finding.column) if part)
    return f"{place}: {finding.message}" if place else finding.message
