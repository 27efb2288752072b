"""A layout file's text: its TOML, and the line and column of every key and space in it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

import tomli

from rollsheet.grid import Cell
from rollsheet.layout.messages import Finding, Key, LayoutError, LayoutMessage
from rollsheet.layout.picture import trimmed
from rollsheet.layout.syntax_errors import explain_syntax_errors

# Closing quotes are optional so that broken text is still scanned in one pass.
TOKEN = re.compile(
    r"""
      \#[^\n]*
    | '''.*?(?:'{3,5}|\Z)
    | \"\"\"(?:\\.?|[^\\])*?(?:"{3,5}|\Z)
    | '[^'\n]*'?
    | "(?:\\[^\n]|[^"\n])*+"?
    | [\w+-]+
    | \S
    """,
    re.VERBOSE | re.DOTALL,
)
# Enough for a full map whose quotes were forgotten. tomli is quadratic in a key's depth.
_MOST_TOKENS = 4000
_MOST_FINDINGS = 50


class Source:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text

    def parse(self) -> dict[str, Any]:
        too_much = "this file is nested too deeply, or holds far more than any layout does."
        if len(self._tokens) > _MOST_TOKENS:
            raise LayoutError(self.file, [Finding(too_much, 1, 1)])
        try:
            return tomli.loads(self.text)
        except tomli.TOMLDecodeError as error:
            raise LayoutError(self.file, explain_syntax_errors(self.text, str(error))) from None
        except (RecursionError, ValueError):  # ValueError: a number thousands of digits long
            raise LayoutError(self.file, [Finding(too_much, 1, 1)]) from None

    def locate(self, faults: Iterable[LayoutMessage]) -> list[Finding]:
        """The faults with lines and columns, in the order of the file."""
        every = list(faults)
        found = [self.finding(fault) for fault in every[:_MOST_FINDINGS]]
        found.sort(key=lambda finding: (finding.line, finding.column))
        if rest := len(every) - len(found):
            found.append(Finding(f"and {rest:,} more.", found[-1].line, found[-1].column))
        return found

    def finding(self, fault: LayoutMessage) -> Finding:
        key = fault.key
        while key and key not in self._entries:
            key = key[:-1]
        if not key:
            return Finding(fault.message, 1, 1)
        start, value = self._entries[key]
        position = self._position(start)
        if fault.cell is not None and value is not None:
            return Finding(fault.message, *(self._position_in(value, fault.cell) or position))
        return Finding(fault.message, *position)

    def _position(self, offset: int) -> tuple[int, int]:
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)

    def _position_in(self, value: re.Match[str], cell: Cell) -> tuple[int, int] | None:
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
    def _tokens(self) -> list[re.Match[str]]:
        tokens = (token for token in TOKEN.finditer(self.text) if token[0][0] != "#")
        return list(islice(tokens, _MOST_TOKENS + 1))

    @cached_property
    def _entries(self) -> dict[Key, tuple[int, re.Match[str] | None]]:
        return {key: (start, value) for key, start, value in self._keys()}

    def _keys(self) -> Iterator[tuple[Key, int, re.Match[str] | None]]:
        """Each key and table header, with where it starts and the first token of its value."""
        tokens = self._tokens
        tables: list[Key] = [()]
        key: Key = ()
        for index, token in enumerate(tokens):
            if token[0] == "{":
                tables.append(key)
            elif token[0] == "}" and len(tables) > 1:
                tables.pop()
            elif token[0] in ("=", "]") and index:
                first = index - 1
                while first > 1 and tokens[first - 1][0] == ".":
                    first -= 2
                name = tuple(part[0].strip("'\"").lower() for part in tokens[first:index:2])
                if token[0] == "=":
                    key = tables[-1] + name
                    yield key, tokens[first].start(), tokens[min(index + 1, len(tokens) - 1)]
                elif first and self._opens_table(first - 1):
                    tables = [name]
                    yield name, tokens[first - 1].start(), None

    def _opens_table(self, index: int) -> bool:
        return self._tokens[index][0] == "[" and (not index or self._tokens[index - 1][0] != "=")
