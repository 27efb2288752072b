"""Finding a key among a text's statements, however it is spelled."""

from rollsheet.layout.messages import Key
from rollsheet.layout.statements import Entry, Statement, Token, statements


def name_tokens(text: str, key: Key) -> list[Token]:
    """Find each place where the last part of the key is written."""
    tokens = []
    for entry in _entries_under(text, key):
        parts_after = sum(isinstance(part, str) for part in entry.key[len(key) :])
        if parts_after < len(entry.names):  # Otherwise it is in a heading or a key further out.
            tokens.append(entry.names[-1 - parts_after])
    return tokens


def is_under(key: Key, table: Key) -> bool:
    return key[: len(table)] == table


def statements_under(text: str, key: Key) -> list[Statement]:
    return [statement for statement in statements(text) if is_under(statement.key, key)]


def _entries_under(text: str, key: Key) -> list[Entry]:
    """Find the outermost entries that are this key's, or within its value."""
    outer = _entries_around(text, key)
    entries = outer[-1].inner() if outer else [line.entry for line in statements(text)]
    return [entry for entry in entries if is_under(entry.key, key)]


def _entries_around(text: str, key: Key) -> list[Entry]:
    """List the entries between whose brackets or braces this key belongs, from the outside in."""
    around = []
    entries = [line.entry for line in statements(text)]
    while outer := [each for each in entries if each.bracket and is_under(key[:-1], each.key)]:
        around.append(outer[0])
        entries = outer[0].inner()
    return around


def braces_around(text: str, key: Key) -> Entry | None:
    """Find the inline table in which this key stands, or would stand."""
    around = _entries_around(text, key)
    return around[-1] if around and around[-1].bracket == "{" else None


def has_key(text: str, key: Key) -> bool:
    return bool(_entries_under(text, key))


def entry_of(text: str, key: Key) -> Entry | None:
    """Find the key's value, on a line of its own or between brackets."""
    found = (entry for entry in _entries_under(text, key) if entry.key == key and entry.value)
    return next(found, None)


def assignment_of(text: str, key: Key) -> Statement | None:
    """Find the key's `key = value`, if that is a statement of its own."""
    return next((line for line in statements(text) if line.key == key and line.value), None)


def heading_at(text: str, offset: int) -> Key | None:
    """There is none inside a value, where a line of a map can look like a comment."""
    above = [statement for statement in statements(text) if statement.start <= offset]
    return above[-1].table if above and above[-1].end <= offset else None
