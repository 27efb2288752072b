"""A layout together with the file that it came from, so that messages can name their place."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rollsheet.layout.keys import printed_texts
from rollsheet.layout.messages import Finding, Key, with_place
from rollsheet.layout.model import Layout, as_data
from rollsheet.layout.own_files import named_files
from rollsheet.layout.source import Source


@dataclass(frozen=True)
class LoadedLayout:
    """`source` is None for a layout that was made in Python, or generated."""

    layout: Layout
    source: Source | None = None
    repairs: list[Finding] = field(default_factory=list)

    def texts(self) -> dict[Key, str]:
        """Collect the words that the layout brings to the sheet, by key."""
        return printed_texts(as_data(self.layout), type(self.layout))

    def files(self) -> dict[str, str]:
        """Collect the names of its logo and fonts, by key."""
        return named_files(vars(self.layout), type(self.layout))

    def locate(self, findings: Iterable[Finding]) -> list[Finding]:
        return self.source.locate(findings) if self.source else list(findings)

    def note_lines(self, notes: Iterable[Finding]) -> list[str]:
        file = self.source.file if self.source else None
        return [with_place(file, finding) for finding in self.locate(notes)]

    def fault_lines(self, faults: Iterable[Finding]) -> list[str]:
        return self.note_lines(faults) if self.source else [fault.for_python() for fault in faults]
