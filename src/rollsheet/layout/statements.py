"""Where each heading and `key = value` stands in a TOML text, and which comments belong to it.

tomli says whether a text is TOML and what it means, but not where anything stands. Nor does
tomlkit, which even reorders [[rows]] that have another table between them. So this scans the text.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

import tomli

from rollsheet.layout.messages import Key

Token = re.Match[str]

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

# This marks a removed key that is kept for its comment's sake.
SWITCHED_OFF = "#~ "


class Statement(NamedTuple):
    """A heading or a `key = value`. Its positions are offsets in the text."""

    key: Key  # in full and in lower case, with the index of any [[table]] that it is in
    table: Key  # the heading that it stands under; for a heading, its own key
    first: Token
    names: list[Token]  # the parts of the key that are written here
    value: list[Token]  # empty for a heading
    top: int  # the start of the comments right above it
    start: int  # the start of its first line
    end: int  # the start of the line after its last
    has_comment: bool

    def entries(self) -> Iterator[tuple[Key, Token, Token | None]]:
        """Yield its key and each key inside its value, with where it and its value start."""
        yield self.key, self.first, self.value[0] if self.value else None
        # For each open bracket, this has its key and its entries so far. Braces count None.
        brackets: list[tuple[Key, int | None]] = []
        key = self.key
        names: list[Token] = []
        for before, token, after in zip(self.value, self.value[1:], self.value[2:], strict=False):
            if before[0] in ("[", "{"):
                brackets.append((key, 0 if before[0] == "[" else None))
            outer_key, count = brackets[-1] if brackets else (key, None)
            starts_entry = before[0] in ("[", "{", ",")
            if token[0] in ("]", "}"):
                brackets.pop()
            elif starts_entry and count is not None:
                key = (*outer_key, count)
                brackets[-1] = (outer_key, count + 1)
                yield key, token, token
            elif starts_entry or (names and before[0] == "."):
                names.append(token)
            elif token[0] == "=":
                key = (*outer_key, *map(_name, names))
                yield key, names[0], after
                names = []


def statements(text: str) -> list[Statement]:
    """List the statements of a text that is valid TOML."""
    found: list[Statement] = []
    table: Key = ()
    latest: dict[Key, int] = {}  # the index of each list's latest [[table]], by its spelling
    for tokens in _tokens_by_statement(text):
        code = [token for token in tokens if not is_comment(token)]
        if not code:
            continue
        before_value = list(takewhile(lambda token: token[0] != "=", code))
        names = [token for token in before_value if token[0] not in ("[", "]", ".")]
        value = code[len(before_value) + 1 :]
        if value:
            key = (*table, *map(_name, names))
        else:
            key = table = _heading_key(names, latest, is_in_list=code[1][0] == "[")
        start = text.rfind("\n", 0, code[0].start()) + 1
        end = next_line_start(text, tokens[-1].end())
        previous_end = found[-1].end if found else 0
        above = _length_of_last_comments(text[previous_end:start])
        top = start - above if found else start  # The first comments may describe the whole file.
        has_comment = above > 0 or len(code) < len(tokens)
        found.append(Statement(key, table, code[0], names, value, top, start, end, has_comment))
    return found


def is_comment(token: Token) -> bool:
    return token[0].startswith("#")


def next_line_start(text: str, offset: int) -> int:
    line_break = text.find("\n", offset)
    return len(text) if line_break == -1 else line_break + 1


def _name(token: Token) -> str:
    """Read a part of a key, however it is quoted."""
    (name,) = tomli.loads(f"{token[0]} = 0")
    return name.strip().lower()


def _heading_key(names: list[Token], latest: dict[Key, int], is_in_list: bool) -> Key:
    key: Key = ()
    for name in names:
        spelled = (*key, name[0].strip("'\""))  # To TOML, [[Rows]] is another list than [[rows]].
        key = (*key, _name(name))
        if is_in_list and name is names[-1]:
            latest[spelled] = latest.get(spelled, -1) + 1
        if spelled in latest:
            key = (*key, latest[spelled])
    return key


def _tokens_by_statement(text: str) -> Iterator[list[Token]]:
    """A line break ends a statement, except between brackets."""
    group: list[Token] = []
    depth = 0
    for token in TOKEN.finditer(text):
        if group and depth == 0 and "\n" in text[group[-1].end() : token.start()]:
            yield group
            group = []
        group.append(token)
        if token[0] in ("[", "{"):
            depth += 1
        elif token[0] in ("]", "}"):
            depth -= 1
    yield group


def _length_of_last_comments(gap: str) -> int:
    """Measure the comment lines at the end of the text between two statements."""
    length = 0
    for line in reversed(gap.split("\n")[:-1]):
        if not line.strip() or _is_switched_off(line):
            break
        length += len(line) + 1
    return length


def _is_switched_off(line: str) -> bool:
    """A key behind a #, such as `# start = "Go"`, is no comment on what follows."""
    if line.startswith(SWITCHED_OFF):
        return True
    if "=" in line or "[" in line:  # Most comments have neither, and parsing each would be slow.
        with suppress(ValueError, RecursionError):
            return bool(tomli.loads(line.strip()[1:500]))
    return False
