"""The file that a layout came from, and the line and column of every key and space in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

import tomli

from rollsheet import limits
from rollsheet.layout.keys import printed_texts
from rollsheet.layout.messages import LONGEST_KEY, Finding, Key, LayoutError, with_place
from rollsheet.layout.model import Layout, as_data
from rollsheet.layout.nesting import depth_of
from rollsheet.layout.own_files import named_files
from rollsheet.layout.picture import trimmed
from rollsheet.layout.statements import TOKEN, Token, is_comment, statements
from rollsheet.layout.syntax_errors import explain_syntax_errors
from rollsheet.playing.grid import Cell

_MOST_TOKENS = 130_000  # The largest pad lists 100 values with decimals for each of 200 boxes.
_MOST_KEYS_AND_BRACKETS = 14_000
_MOST_DOTS = 2600  # enough for a map without its quotes; tomli is quadratic in a key's depth
_MOST_FINDINGS = 50

# Between double quotes, this is a line's end that a backslash removes, or else one character.
_CHARACTER = re.compile(r"\\\s+|(\\(?:x..|u....|U.{8}|.)|.)", re.DOTALL)


class Source:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text

    def parse(self) -> dict[str, Any]:
        too_much = "this file is nested too deeply, or holds far more than any layout does."
        if _is_a_flood(self.text):
            raise LayoutError(self.file, [Finding(too_much, line=1, column=1)])
        try:
            return tomli.loads(self.text)
        except tomli.TOMLDecodeError as error:
            raise LayoutError(self.file, explain_syntax_errors(self.text, error)) from None
        except (RecursionError, ValueError):  # ValueError: a number thousands of digits long
            raise LayoutError(self.file, [Finding(too_much, line=1, column=1)]) from None

    def locate(self, findings: Iterable[Finding]) -> list[Finding]:
        """Add lines and columns to the findings, and put them in the order of the file."""
        every = list(findings)
        located = [self.locate_one(finding) for finding in every[:_MOST_FINDINGS]]
        located.sort(key=lambda finding: (finding.line, finding.column))
        if rest := len(every) - len(located):
            located.append(Finding(f"and {rest:,} more.").at(located[-1].line, located[-1].column))
        return located

    def locate_one(self, finding: Finding) -> Finding:
        """A key that the file lacks gets the position of its table."""
        key = finding.key
        while key and key not in self._entries:
            key = key[:-1]
        if not key:
            return finding.at(1, 1)
        start, value = self._entries[key]
        line, column = self._position(start)
        if value and finding.cell is not None:
            line, column = self._position_in(value, finding.cell) or (line, column)
        elif value and finding.span and key == finding.key and value[0].startswith(("'", '"')):
            line, column = self._position(_offset_in_string(value, finding.span[0]))
        return finding.at(line, column)

    def _position(self, offset: int) -> tuple[int, int]:
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)

    def _position_in(self, value: Token, cell: Cell) -> tuple[int, int] | None:
        """Find a space of a picture, unless escapes hide where it stands."""
        written = value[0]
        if written.startswith('"') and "\\" in written:
            return None
        quotes = _quote_length(written)
        picture = trimmed(written[quotes:-quotes])
        line, column = self._position(value.start() + quotes)
        lines_down = picture.top + cell.row
        first_column = 1 if lines_down else column
        return line + lines_down, first_column + picture.indent + cell.column

    @cached_property
    def _entries(self) -> dict[Key, tuple[int, Token | None]]:
        """Map each key and heading to where it starts, and to the first token of its value."""
        entries: dict[Key, tuple[int, Token | None]] = {}
        for statement in statements(self.text):
            for key, first, _, value in statement.entry.with_all_inside():
                # A table with no heading starts at its first key.
                for length in range(1, min(len(key), LONGEST_KEY + 1)):
                    entries.setdefault(key[:length], (first.start(), None))
                entries[key] = first.start(), value[0] if value else None
        return entries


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


def _is_a_flood(text: str) -> bool:
    code = (token[0] for token in TOKEN.finditer(text) if not is_comment(token))
    tokens = list(islice(code, _MOST_TOKENS + 1))
    # One or two dots by themselves, as in 0.5 or legend.a.color, cost nothing.
    dots = sum(a == b == c == "." for a, b, c in zip(tokens, tokens[2:], tokens[4:], strict=False))
    keys_and_brackets = sum(map(tokens.count, "=[{"))
    return (
        len(tokens) > _MOST_TOKENS
        or dots > _MOST_DOTS
        or keys_and_brackets > _MOST_KEYS_AND_BRACKETS
        or depth_of(tokens) > limits.NESTING
    )


def _offset_in_string(string: Token, index: int) -> int:
    """Find a string's character in the file, past the quotes and escapes."""
    written = string[0]
    start = _quote_length(written)
    if written.startswith("\n", start):  # TOML drops a line break right after the quotes.
        start += 1
    if written.startswith("'"):
        return string.start() + start + index
    starts = [found.start(1) for found in _CHARACTER.finditer(written, start) if found[1]]
    return string.start() + starts[min(index, len(starts) - 1)]


def _quote_length(written: str) -> int:
    return 3 if written.startswith(("'''", '"""')) else 1
