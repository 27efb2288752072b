"""Changing a list of [[tables]] in a layout's text. Each takes its comments along when it moves."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rollsheet.layout.messages import Key
from rollsheet.layout.statements import statements
from rollsheet.layout.write import table_lines

Row = Mapping[str, Any]
Places = Sequence[int | None]  # for each table, its place in the old text; None if it is new
# By the name of each list whose tables were moved, added or deleted.
Origins = Mapping[str, Places]


def places_of(name: str, old: Sequence[Row], new: Sequence[Row], origins: Origins | None) -> Places:
    """Where `origins` is unknown or doesn't fit, only an unchanged table is known again."""
    if origins is not None:
        places = origins.get(name, range(len(old)))
        known = [place for place in places if place is not None]
        is_each_old_once = len(set(known)) == len(known) and set(known) <= set(range(len(old)))
        if len(places) == len(new) and is_each_old_once:
            return places
    if old == new:
        return range(len(old))
    return [old.index(row) if old.count(row) == new.count(row) == 1 else None for row in new]


def update_tables(
    text: str,
    name: str,
    old: Sequence[Row],
    new: Sequence[Row],
    places: Places,
    update_one: Callable[[str, Row, Row, Key], str],
) -> str:
    """`text`, whose [[name]] tables read as `old`, changed to read as `new`."""
    if old == new and list(places) == list(range(len(old))):
        return text
    text = text.removesuffix("\n") + "\n"
    spans = _spans(text, name)
    blocks = [_own_and_loose(text[start:end]) for start, end in spans]
    written = []
    for row, place in zip(new, places, strict=True):
        if place is None:
            written.append("\n".join([f"[[{name}]]", *table_lines(row), ""]))
        else:
            own, loose = blocks[place]
            written.append(update_one(own, old[place], row, (name, 0)) + loose)
    for place, (own, loose) in enumerate(blocks):
        if place not in places and (left := _left_of_deleted(own, loose)):
            # Right against another table, it would read as a comment on that one.
            is_tight = any(text[end : end + 1].strip() for _, end in spans)
            written.insert(place, f"\n{left}\n" if is_tight else left)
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


def _own_and_loose(block: str) -> tuple[str, str]:
    """A table's own lines, and the comments that follow it after a blank line."""
    end = statements(block)[-1].end
    for line in block[end:].split("\n"):
        if not line.strip():
            break
        end += len(line) + 1
    return block[:end], block[end:]


def _left_of_deleted(own: str, loose: str) -> str:
    """A table with a comment stays as a comment, so that it is clear what that was about."""
    found = statements(own)
    has_comment = any(each.has_comment for each in found) or own[found[-1].end :].strip()
    if not has_comment and not own.lstrip().startswith("#"):
        return loose.lstrip("\n")
    return "".join(f"# {line}\n" for line in own.splitlines()) + loose
