"""Changing a list of [[tables]] in a layout's text. Each takes its comments along when it moves."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any

from rollsheet.layout.messages import Key
from rollsheet.layout.statements import statements
from rollsheet.layout.write import table_lines

Row = Mapping[str, Any]


def update_tables(
    text: str,
    name: str,
    old: Sequence[Row],
    new: Sequence[Row],
    update_one: Callable[[str, Row, Row, Key], str],
) -> str:
    """`text`, whose [[name]] tables read as `old`, changed to read as `new`."""
    text = text.removesuffix("\n") + "\n"
    spans = _spans(text, name)
    blocks = [text[start:end] for start, end in spans]
    origins = _origins(old, new)
    written = [
        update_one(blocks[origins[index]], old[origins[index]], row, (name, 0))
        if index in origins
        else "\n".join([f"[[{name}]]", *table_lines(row), ""])
        for index, row in enumerate(new)
    ]
    for index, block in enumerate(blocks):
        if index not in origins.values() and _has_comment(block):  # kept for the comment's sake
            written.insert(index, "".join(f"# {line}\n" for line in block.splitlines()))
    if not spans:
        return "\n".join([text, *written])
    # Other tables may stand between these, so each goes where one was, and the rest after the last.
    written[len(spans) - 1 :] = filter(None, ["\n".join(written[len(spans) - 1 :])])
    written += [""] * (len(spans) - len(written))
    for (start, end), block in reversed(list(zip(spans, written, strict=True))):
        text = text[:start] + block + (text[end:] if block else text[end:].lstrip("\n"))
    return text


def _spans(text: str, name: str) -> list[tuple[int, int]]:
    """Each table, from the comments above its heading to its last line that isn't blank."""
    headings = [each for each in statements(text) if not each.value]
    spans = []
    for heading in headings:
        if heading.key[0] == name and len(heading.key) == 2:
            later = (h for h in headings if h.start > heading.start and h.key[:2] != heading.key)
            end = next((each.top for each in later), len(text))
            spans.append((heading.top, text.index("\n", len(text[:end].rstrip())) + 1))
    return spans


def _has_comment(block: str) -> bool:
    return block.lstrip().startswith("#") or any(each.has_comment for each in statements(block))


def _origins(old: Sequence[Row], new: Sequence[Row]) -> dict[int, int]:
    """For each new table, the old one that it is most like, if they share a value or a place."""

    def likeness(pair: tuple[int, int]) -> tuple[bool, int, int]:
        now, before = new[pair[0]], old[pair[1]]
        shared = sum(key in before and before[key] == value for key, value in now.items())
        return now == before, shared, -abs(pair[0] - pair[1])

    origins: dict[int, int] = {}
    pairs = product(range(len(new)), range(len(old)))
    for now, before in sorted(pairs, key=likeness, reverse=True):
        is_related = likeness((now, before))[1] or (now == before and len(old) == len(new))
        if is_related and now not in origins and before not in origins.values():
            origins[now] = before
    return origins
