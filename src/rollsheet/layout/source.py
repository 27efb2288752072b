"""A layout file's text: its TOML, and the line and column of every key and space in it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import Any

import tomli

from rollsheet.layout.messages import Finding, Key, LayoutError
from rollsheet.layout.picture import trimmed
from rollsheet.layout.statements import TOKEN, Token, offset_in_string, statements
from rollsheet.layout.syntax_errors import explain_syntax_errors
from rollsheet.playing.grid import Cell

_MOST_TOKENS = 20_000
_MOST_DOTS = 2600  # enough for a map without its quotes; tomli is quadratic in a key's depth
_DEEPEST_KEY = 4  # of a fault: an entry of a list, in one of the [[tables]]
_MOST_FINDINGS = 50


class Source:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text

    def parse(self) -> dict[str, Any]:
        too_much = "this file is nested too deeply, or holds far more than any layout does."
        code = (token[0] for token in TOKEN.finditer(self.text) if token[0][0] != "#")
        tokens = list(islice(code, _MOST_TOKENS + 1))
        if len(tokens) > _MOST_TOKENS or tokens.count(".") > _MOST_DOTS:
            raise LayoutError(self.file, [Finding(too_much, line=1, column=1)])
        try:
            return tomli.loads(self.text)
        except tomli.TOMLDecodeError as error:
            raise LayoutError(self.file, explain_syntax_errors(self.text, str(error))) from None
        except (RecursionError, ValueError):  # ValueError: a number thousands of digits long
            raise LayoutError(self.file, [Finding(too_much, line=1, column=1)]) from None

    def locate(self, faults: Iterable[Finding]) -> list[Finding]:
        """The faults with lines and columns, in the order of the file."""
        every = list(faults)
        found = [self.finding(fault) for fault in every[:_MOST_FINDINGS]]
        found.sort(key=lambda finding: (finding.line, finding.column))
        if rest := len(every) - len(found):
            found.append(Finding(f"and {rest:,} more.").at(found[-1].line, found[-1].column))
        return found

    def finding(self, fault: Finding) -> Finding:
        key = fault.key
        while key and key not in self._entries:
            key = key[:-1]
        if not key:
            return fault.at(1, 1)
        start, value = self._entries[key]
        position = self._position(start)
        if fault.cell is not None and value is not None:
            return fault.at(*(self._position_in(value, fault.cell) or position))
        if fault.span and value is not None and key == fault.key:
            position = self._position(value.start() + offset_in_string(value[0], fault.span[0]))
        return fault.at(*position)

    def _position(self, offset: int) -> tuple[int, int]:
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)

    def _position_in(self, value: Token, cell: Cell) -> tuple[int, int] | None:
        """Where a space of a picture stands, unless escapes hide that."""
        written = value[0]
        if written.startswith('"') and "\\" in written:
            return None
        quotes = 3 if written.startswith(("'''", '"""')) else 1
        picture = trimmed(written[quotes:-quotes])
        line, column = self._position(value.start() + quotes)
        down = picture.top + cell.row
        return line + down, (1 if down else column) + picture.indent + cell.column

    @cached_property
    def _entries(self) -> dict[Key, tuple[int, Token | None]]:
        """Where each key and heading starts, and the first token of its value."""
        entries: dict[Key, tuple[int, Token | None]] = {}
        for statement in statements(self.text):
            for key, first, value in statement.entries():
                for length in range(1, min(len(key), _DEEPEST_KEY)):  # a table may have no heading
                    entries.setdefault(key[:length], (first.start(), None))
                entries[key] = first.start(), value
        return entries
