"""Moving, adding and deleting the [[tables]] of a list, each with its comments."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from rollsheet.layout.messages import Key
from rollsheet.layout.origins import Places
from rollsheet.layout.statements import Statement, comments_in, next_line_start, statements
from rollsheet.layout.write import table_lines, toml_key

Row = Mapping[str, Any]  # one of a list of [[tables]]


class _Section(NamedTuple):
    """Runs from the comments above a heading to the last line under it that isn't blank."""

    heading: Statement
    start: int
    end: int


def with_rows(
    text: str, key: Key, rows: Sequence[Row], places: Places, edit: Callable[[str, int, Row], str]
) -> str:
    """Give the list these rows. `edit` changes the lines of the row at an old place to a row."""
    text = _gathered(text.removesuffix("\n") + "\n", key)
    spans = _row_spans(text, key)
    old_blocks = [_split_off_loose_comments(text[span.start : span.end]) for span in spans]
    heading, indent = _style(text, key, spans)
    blocks = []
    for row, place in zip(rows, places, strict=True):
        if place is None:
            blocks.append("\n".join([heading, *table_lines(row, indent=indent), ""]))
        else:
            lines, loose_comments = old_blocks[place]
            blocks.append(edit(lines, place, row) + loose_comments)
    # Right against another table, what is left of a row would read as a comment on that one.
    lacks_blank_lines = any(text[span.end :].partition("\n")[0].strip() for span in spans)
    for place, (lines, loose_comments) in enumerate(old_blocks):
        if place not in places and (left := _left_of_deleted_row(lines, loose_comments)):
            blocks.insert(place, f"\n{left}\n" if lacks_blank_lines else left)
    if not spans:
        return "\n".join([text, *blocks])
    # Other tables may stand between the rows, so each goes where one was, and the rest at the last.
    for index, (_, start, end) in reversed(list(enumerate(spans))):
        block = "\n".join(blocks[index:])
        del blocks[index:]
        before, after = text[:start], text[end:] if block else text[end:].lstrip("\n")
        if not block and not after:
            before = before.rstrip("\n") + "\n"
        text = before + block + after
    return text


def with_section(text: str, key: Key, table: Row) -> str:
    """Add a table under a heading of its own, after the others in the table around it."""
    text = text.removesuffix("\n") + "\n"
    last = [each for each in _sections(text) if each.heading.key[: len(key) - 1] == key[:-1]][-1]
    indent = text[last.heading.start : last.heading.first.start()]
    above = [name[0] for name in last.heading.names[: sum(isinstance(p, str) for p in key[:-1])]]
    heading = f"{indent}[{'.'.join([*above, toml_key(key[-1:])])}]"
    lines = "\n".join(["", heading, *table_lines(table, indent=indent), ""])
    return text[: last.end] + lines + text[last.end :]


def _style(text: str, key: Key, spans: list[_Section]) -> tuple[str, str]:
    """Give a new row's heading and indent. To TOML, [[Rows]] is another list than [[rows]]."""
    if not spans:
        return f"[[{toml_key(key)}]]", ""
    model = spans[-1].heading
    indent = text[model.start : model.first.start()]
    return f"{indent}[[{'.'.join(name[0] for name in model.names)}]]", indent


def _sections(text: str) -> list[_Section]:
    headings = [statement for statement in statements(text) if not statement.value]
    tops = [*(heading.top for heading in headings), len(text)]
    return [
        _Section(heading, top, next_line_start(text, top + len(text[top:next_top].rstrip())))
        for heading, (top, next_top) in zip(headings, pairwise(tops), strict=True)
    ]


def _gathered(text: str, key: Key) -> str:
    """TOML lets another table stand between a row and its [[rows.parts]]. Bring those together."""
    row_end = None
    for before, section in pairwise(_sections(text)):
        if before.heading.key[: len(key)] == key:
            row_end = before.end
        elif row_end and _is_inside_a_row(section, key):
            lines, rest = text[section.start : section.end], text[section.end :]
            return _gathered(f"{text[:row_end]}\n{lines}{text[row_end : before.end]}{rest}", key)
    return text


def _is_inside_a_row(section: _Section, key: Key) -> bool:
    return section.heading.key[: len(key)] == key and len(section.heading.key) > len(key) + 1


def _row_spans(text: str, key: Key) -> list[_Section]:
    """A row's span takes in the sections of the tables within it."""
    spans: list[_Section] = []
    for section in _sections(text):
        if section.heading.key[:-1] == key:
            spans.append(section)
        elif spans and _is_inside_a_row(section, key):
            spans[-1] = spans[-1]._replace(end=section.end)
    return spans


def _split_off_loose_comments(block: str) -> tuple[str, str]:
    """Split a row's own lines from the comments that follow it after a blank line."""
    end = statements(block)[-1].end
    for line in block[end:].split("\n"):
        if not line.strip():
            break
        end += len(line) + 1
    return block[:end], block[end:]


def _left_of_deleted_row(lines: str, loose_comments: str) -> str:
    """A row with a comment stays as a comment, so that it is clear what that was about."""
    if not comments_in(lines):
        return loose_comments.lstrip("\n")
    return "".join(f"# {line}".rstrip() + "\n" for line in lines.splitlines()) + loose_comments
