"""Valid TOML as its statements: where each heading and `key = value` stands, with its comments."""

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

# Between double quotes: a line's end that a backslash removes, or else one character.
_CHARACTER = re.compile(r"\\\s+|(\\(?:x..|u....|U.{8}|.)|.)", re.DOTALL)

# Marks a removed key that is kept for its comment's sake.
SWITCHED_OFF = "#~ "


class Statement(NamedTuple):
    """Positions are offsets in the text."""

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
        """Its key and all inside its value, each with its first token and that of its value."""
        yield self.key, self.first, self.value[0] if self.value else None
        open_keys: list[Key] = []  # of the brackets that are open
        counts: list[int | None] = []  # of each one's entries so far; None in a table
        key = self.key
        names: list[Token] = []
        for before, token, after in zip(self.value, self.value[1:], self.value[2:], strict=False):
            if before[0] in ("[", "{"):
                open_keys.append(key)
                counts.append(0 if before[0] == "[" else None)
            if token[0] in ("]", "}"):
                open_keys.pop()
                counts.pop()
            elif before[0] in ("[", "{", ",") and (count := counts[-1]) is not None:
                key, counts[-1] = (*open_keys[-1], count), count + 1
                yield key, token, token
            elif before[0] in ("{", ",") or (names and before[0] == "."):
                names.append(token)
            elif token[0] == "=":
                key = (*open_keys[-1], *map(name_of, names))
                yield key, names[0], after
                names = []


def statements(text: str) -> list[Statement]:
    found: list[Statement] = []
    table: Key = ()
    latest: dict[Key, int] = {}  # the index of each list's latest [[table]], by its spelling
    for tokens in _grouped(text):
        code = [token for token in tokens if token[0][0] != "#"]
        if not code:
            continue
        before = list(takewhile(lambda token: token[0] != "=", code))
        names = [token for token in before if token[0] not in ("[", "]", ".")]
        value = code[len(before) + 1 :]
        if not value:
            table = _heading_key(names, latest, is_in_list=code[1][0] == "[")
        key = (*table, *map(name_of, names)) if value else table
        start = text.rfind("\n", 0, code[0].start()) + 1
        end = text.find("\n", tokens[-1].end()) + 1 or len(text)
        above = _comments_ending(text[found[-1].end if found else 0 : start])
        top = start - above if found else start  # the very first ones may describe the whole file
        has_comment = above > 0 or len(code) < len(tokens)
        found.append(Statement(key, table, code[0], names, value, top, start, end, has_comment))
    return found


def name_of(token: Token) -> str:
    """A part of a key, however it is quoted."""
    return next(iter(tomli.loads(f"{token[0]} = 0"))).strip().lower()


def offset_in_string(written: str, index: int) -> int:
    """Where a string's character stands, given the string as it is written, with its quotes."""
    quotes = 3 if written.startswith(("'''", '"""')) else 1
    start = quotes + written.startswith("\n", quotes)
    if written[0] == "'":
        return start + index
    characters = _CHARACTER.finditer(written, start)
    starts = [found.start(1) for found in characters if found[1]]
    return starts[min(index, len(starts) - 1)]


def _heading_key(names: list[Token], latest: dict[Key, int], is_in_list: bool) -> Key:
    key: Key = ()
    for name in names:
        spelled = (*key, name[0].strip("'\""))  # to TOML, [[Rows]] is another list than [[rows]]
        key = (*key, name_of(name))
        if is_in_list and name is names[-1]:
            latest[spelled] = latest.get(spelled, -1) + 1
        if spelled in latest:
            key = (*key, latest[spelled])
    return key


def _grouped(text: str) -> Iterator[list[Token]]:
    """A line break ends a statement, except between brackets."""
    group: list[Token] = []
    depth = 0
    for token in TOKEN.finditer(text):
        if group and not depth and "\n" in text[group[-1].end() : token.start()]:
            yield group
            group = []
        group.append(token)
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
    yield group


def _comments_ending(gap: str) -> int:
    """The length of the comment lines that this stretch between statements ends in."""
    lines = reversed(gap.split("\n")[:-1])
    comments = takewhile(lambda line: line.strip() and not _is_switched_off(line), lines)
    return sum(len(line) + 1 for line in comments)


def _is_switched_off(line: str) -> bool:
    """A key behind a #, such as `# start = "Go"`, is no comment on what follows."""
    if line.startswith(SWITCHED_OFF):
        return True
    if "=" in line or "[" in line:  # most comments have neither, and parsing each would be slow
        with suppress(ValueError, RecursionError):
            return bool(tomli.loads(line.strip()[1:500]))
    return False
