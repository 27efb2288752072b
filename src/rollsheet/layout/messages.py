"""What is wrong with a layout, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from rollsheet.errors import RollsheetError
from rollsheet.grid import Cell

Key = tuple[str, ...]


@dataclass(frozen=True)
class LayoutMessage:
    """A remark on a key of a layout, or on a space of the picture that the key holds."""

    message: str
    key: Key = ()
    cell: Cell | None = None
    on_page: str | None = None  # the message for someone who sees a box or a grid, not the file
    is_unknown_key: bool = False
    meant: Key | None = None  # the key that an unknown one probably stands for


@dataclass(frozen=True)
class Finding:
    """A remark on a layout, with its place in the file where there is one."""

    message: str
    line: int | None = None
    column: int | None = None


class BadValueError(ValueError):
    """Carries both wordings of a fault out of a pydantic validator."""

    def __init__(self, message: str, on_page: str) -> None:
        super().__init__(message)
        self.on_page = on_page


class PictureError(ValueError):
    """Carries all of a picture's faults out of a pydantic validator."""

    def __init__(self, faults: Iterable[LayoutMessage]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults[0].message)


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
