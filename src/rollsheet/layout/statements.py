"""Valid TOML as its statements: where each heading and `key = value` stands, with its comments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

import tomli

from rollsheet.layout.faults import Key
from rollsheet.layout.source import TOKEN

Token = re.Match[str]

# Not a comment on what follows: `# start = "Go"`, or a line that an edit has switched off.
_SWITCHED_OFF = re.compile(r"\s*#(~|\s*[\w.]+\s*=)")


@dataclass(frozen=True)
class Statement:
    """Positions are offsets in the text."""

    key: Key  # in full, and in lower case
    table: Key  # the heading that it stands under; for a heading, its own key
    names: list[Token]  # the parts of the key that are written here
    value: list[Token]  # empty for a heading
    top: int  # the start of the comments right above it
    start: int  # the start of its first line
    end: int  # the start of the line after its last
    has_comment: bool


def statements(text: str) -> list[Statement]:
    found: list[Statement] = []
    table: Key = ()
    for tokens in _grouped(text):
        code = [token for token in tokens if token[0][0] != "#"]
        if not code:
            continue
        before = list(takewhile(lambda token: token[0] != "=", code))
        names = [token for token in before if token[0] not in ("[", "]", ".")]
        value = code[len(before) + 1 :]
        key = (table if value else ()) + tuple(map(name_of, names))
        table = table if value else key
        start = text.rfind("\n", 0, code[0].start()) + 1
        end = text.find("\n", tokens[-1].end()) + 1 or len(text)
        # Comments at the very top describe the file.
        top = start - _comments_ending(text[found[-1].end : start]) if found else start
        has_comment = top < start or len(code) < len(tokens)
        found.append(Statement(key, table, names, value, top, start, end, has_comment))
    return found


def name_of(token: Token) -> str:
    """A part of a key, however it is quoted."""
    return next(iter(tomli.loads(f"{token[0]} = 0"))).strip().lower()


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
    comments = takewhile(lambda line: line.strip() and not _SWITCHED_OFF.match(line), lines)
    return sum(len(line) + 1 for line in comments)
